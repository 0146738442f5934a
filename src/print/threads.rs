//! Using a second core for a large module. Where no thread can start, the work is done in turn.

use std::sync::mpsc;
use std::{io, mem, panic, thread};

use super::pieces::Piece;
use crate::ir::Module;

/// A module that stores less is printed before a thread would pay.
const LARGE_BYTES: usize = 1 << 20;
const PIECES_WAITING: usize = 8;

/// Takes a piece, perhaps by putting another in its place.
pub(super) type Drain<'a> = dyn FnMut(&mut Piece) -> io::Result<()> + 'a;

/// A writer's place among those that take turns to spell the output.
#[derive(Clone, Copy)]
pub(super) struct Lane {
    index: usize,
    of: usize,
}

impl Lane {
    pub(super) const ONLY: Self = Self { index: 0, of: 1 };

    pub(super) fn has_turn(self, turn: usize) -> bool {
        turn % self.of == self.index
    }
}

fn start<'scope, T: Send + 'scope>(
    module: &Module,
    scope: &'scope thread::Scope<'scope, '_>,
    work: impl FnOnce() -> T + Send + 'scope,
) -> Option<thread::ScopedJoinHandle<'scope, T>> {
    let stored = module.footprint() + 64 * module.ops.len();
    (stored >= LARGE_BYTES).then(|| thread::Builder::new().spawn_scoped(scope, work).ok())?
}

fn finish<T>(thread: thread::ScopedJoinHandle<'_, T>) -> T {
    thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
}

/// The results of two jobs that only read `module`.
pub(super) fn both<A, B: Send>(
    module: &Module,
    here: impl FnOnce() -> A,
    aside: impl Fn() -> B + Sync,
) -> (A, B) {
    thread::scope(|scope| {
        let thread = start(module, scope, &aside);
        (here(), thread.map_or_else(&aside, finish))
    })
}

/// Gives `write` the pieces that `spell` makes in up to `lanes` threads, in the order of the text.
pub(super) fn stream(
    module: &Module,
    lanes: usize,
    mut write: impl FnMut(&Piece) -> io::Result<()>,
    spell: impl Fn(Lane, &mut Drain<'_>) -> io::Result<()> + Sync,
) -> io::Result<()> {
    let spell = &spell;
    thread::scope(|scope| {
        let start_lane = |index| {
            let (send_full, full) = mpsc::sync_channel(PIECES_WAITING);
            let (send_empty, empty) = mpsc::channel();
            let speller = start(module, scope, move || {
                // It fails only when nothing more is wanted from it.
                let _ = spell(Lane { index, of: lanes }, &mut |piece| {
                    let piece = mem::replace(piece, empty.try_recv().unwrap_or_default());
                    send_full.send(piece).map_err(|_| io::ErrorKind::BrokenPipe.into())
                });
            });
            Some((speller?, (full, send_empty)))
        };
        let started: Option<(Vec<_>, Vec<_>)> = (0..lanes).map(start_lane).collect();
        let Some((spellers, channels)) = started else {
            return spell(Lane::ONLY, &mut |piece| write(piece));
        };
        let mut lane = 0;
        while let Ok(piece) = channels[lane].0.recv() {
            write(&piece)?;
            let next = if piece.ends_turn { (lane + 1) % lanes } else { lane };
            // The speller may be done, and want no more buffers.
            let _ = channels[lane].1.send(piece);
            lane = next;
        }
        drop(channels);
        spellers.into_iter().for_each(finish);
        Ok(())
    })
}
