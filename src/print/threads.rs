//! Using a second core for a large module. Where no thread can start, the work is done in turn.

use std::sync::mpsc;
use std::{io, mem, panic, thread};

use crate::ir::Module;

/// A module that stores less is printed before a thread would pay.
const LARGE_BYTES: usize = 1 << 20;
const PIECES_WAITING: usize = 8;

/// Takes the text of a buffer, perhaps by putting another buffer in its place.
pub(super) type Drain<'a> = dyn FnMut(&mut Vec<u8>) -> io::Result<()> + 'a;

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

/// Writes to `out` each piece that `spell` makes, while it makes the next.
pub(super) fn stream(
    module: &Module,
    mut out: impl io::Write,
    spell: impl Fn(&mut Drain<'_>) -> io::Result<()> + Sync,
) -> io::Result<()> {
    let spell = &spell;
    thread::scope(|scope| {
        let (send_full, full) = mpsc::sync_channel(PIECES_WAITING);
        let (send_empty, empty) = mpsc::channel();
        let speller = start(module, scope, move || {
            spell(&mut |buffer| {
                let piece = mem::replace(buffer, empty.try_recv().unwrap_or_default());
                send_full.send(piece).map_err(|_| io::ErrorKind::BrokenPipe.into())
            })
        });
        let mut write = |piece: &mut Vec<u8>| out.write_all(piece).map(|()| piece.clear());
        let Some(speller) = speller else { return spell(&mut write) };
        for mut piece in full {
            write(&mut piece)?;
            // The speller may be done, and want no more buffers.
            let _ = send_empty.send(piece);
        }
        finish(speller)
    })
}
