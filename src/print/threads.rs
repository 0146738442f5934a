//! Using a second core for a large module. Where no thread can start, the work is done in turn.

use std::{panic, thread};

use crate::ir::Module;

/// A module that stores less is printed before a thread would pay.
const LARGE_BYTES: usize = 1 << 20;

/// The results of two jobs that only read `module`.
pub(super) fn both<A, B: Send>(
    module: &Module,
    here: impl FnOnce() -> A,
    aside: impl Fn() -> B + Sync,
) -> (A, B) {
    let is_large = module.footprint() + 64 * module.ops.len() >= LARGE_BYTES;
    thread::scope(|scope| {
        let thread = is_large.then(|| thread::Builder::new().spawn_scoped(scope, &aside).ok());
        let first = here();
        match thread.flatten() {
            Some(thread) => (first, thread.join().unwrap_or_else(|it| panic::resume_unwind(it))),
            None => (first, aside()),
        }
    })
}
