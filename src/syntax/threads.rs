//! Using a second core for a large input.

use std::sync::Mutex;
use std::{panic, thread};

/// Work on fewer bytes is done before a thread would pay.
pub(crate) const LARGE_BYTES: usize = 1 << 20;

/// The results of two jobs on an input of this many `bytes`. If that is small, or no thread can
/// start, they are done in turn.
pub(crate) fn both<A, B: Send>(
    bytes: usize,
    here: impl FnOnce() -> A,
    aside: impl FnOnce() -> B + Send,
) -> (A, B) {
    if bytes < LARGE_BYTES {
        return (here(), aside());
    }
    // A thread that fails to start drops its closure, so the job itself waits outside that.
    let waiting = Mutex::new(Some(aside));
    let run_aside = || {
        let job = waiting.lock().ok().and_then(|mut waiting| waiting.take());
        job.expect("the job is taken only once")()
    };
    thread::scope(|scope| {
        let thread = thread::Builder::new().spawn_scoped(scope, run_aside);
        let first = here();
        match thread {
            Ok(thread) => (first, thread.join().unwrap_or_else(|it| panic::resume_unwind(it))),
            Err(_) => (first, run_aside()),
        }
    })
}
