//! Using a second core for a large input.

use std::sync::{Mutex, mpsc};
use std::{panic, thread};

/// Work on fewer bytes is done before a thread would pay.
pub(crate) const LARGE_BYTES: usize = 1 << 20;

/// How far a producer may run ahead of its consumer.
const ITEMS_WAITING: usize = 8;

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

/// Runs `produce`, and gives each item that it hands over to `consume`, in order. For an input of
/// many `bytes` the two run side by side. After `consume` fails, later items are dropped.
pub(crate) fn relay<T: Send, R, E: Send>(
    bytes: usize,
    produce: impl FnOnce(&mut dyn FnMut(T)) -> R,
    mut consume: impl FnMut(T) -> Result<(), E> + Send,
) -> (R, Result<(), E>) {
    let attempt = thread::scope(|scope| {
        if bytes < LARGE_BYTES {
            return Err(produce);
        }
        let (sender, items) = mpsc::sync_channel(ITEMS_WAITING);
        let consume_all = || items.into_iter().try_for_each(&mut consume);
        let Ok(thread) = thread::Builder::new().spawn_scoped(scope, consume_all) else {
            return Err(produce);
        };
        let produced = produce(&mut |item| _ = sender.send(item));
        drop(sender);
        Ok((produced, thread.join().unwrap_or_else(|it| panic::resume_unwind(it))))
    });
    attempt.unwrap_or_else(|produce| {
        let mut consumed = Ok(());
        let produced = produce(&mut |item| {
            if consumed.is_ok() {
                consumed = consume(item);
            }
        });
        (produced, consumed)
    })
}
