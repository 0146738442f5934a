//! Using a second core for a large input.

use std::cell::Cell;
use std::sync::{LazyLock, Mutex, mpsc};
use std::{panic, thread};

/// Work on fewer bytes is done before a thread would pay.
pub(crate) const LARGE_BYTES: usize = 1 << 20;

/// How far a producer may run ahead of its consumer.
const ITEMS_WAITING: usize = 8;

/// Whether a second thread is worth starting for an input of this many bytes.
pub(crate) fn pays(bytes: usize) -> bool {
    static HAS_CORES: LazyLock<bool> =
        LazyLock::new(|| thread::available_parallelism().is_ok_and(|cores| cores.get() > 1));
    bytes >= LARGE_BYTES && *HAS_CORES
}

/// Runs `here`, and gives it a way to wait for the result of `aside`, which runs on a second
/// thread. That result comes only once, and not at all if no thread can start.
pub(crate) fn meanwhile<A, B: Send>(
    aside: impl FnOnce() -> B + Send,
    here: impl FnOnce(&dyn Fn() -> Option<B>) -> A,
) -> A {
    thread::scope(|scope| {
        let thread = Cell::new(thread::Builder::new().spawn_scoped(scope, aside).ok());
        here(&|| Some(thread.take()?.join().unwrap_or_else(|it| panic::resume_unwind(it))))
    })
}

/// The results of two jobs on an input of this many `bytes`. If that is small, or no thread can
/// start, they are done in turn.
pub(crate) fn both<A, B: Send>(
    bytes: usize,
    here: impl FnOnce() -> A,
    aside: impl FnOnce() -> B + Send,
) -> (A, B) {
    if !pays(bytes) {
        return (here(), aside());
    }
    let job = Job::new(aside);
    let run_aside = || job.take()();
    meanwhile(run_aside, |wait| (here(), wait().unwrap_or_else(run_aside)))
}

/// Runs `produce`, and gives each item that it hands over to `consume`, in order. For an input of
/// many `bytes` the two run side by side. Once `consume` has failed, items are dropped.
pub(crate) fn relay<T: Send, R: Send, E>(
    bytes: usize,
    produce: impl FnOnce(&mut dyn FnMut(T)) -> R + Send,
    mut consume: impl FnMut(T) -> Result<(), E>,
) -> (R, Result<(), E>) {
    let job = Job::new(produce);
    if pays(bytes) {
        let (sender, items) = mpsc::sync_channel(ITEMS_WAITING);
        let job = &job;
        let produce = move || job.take()(&mut |item| _ = sender.send(item));
        let ended = meanwhile(produce, |wait| {
            let consumed = items.into_iter().try_for_each(&mut consume);
            Some((wait()?, consumed))
        });
        if let Some(ended) = ended {
            return ended;
        }
    }
    let mut consumed = Ok(());
    let produced = job.take()(&mut |item| {
        if consumed.is_ok() {
            consumed = consume(item);
        }
    });
    (produced, consumed)
}

/// A thread that fails to start drops its closure, so the job itself waits outside that.
struct Job<F>(Mutex<Option<F>>);

impl<F> Job<F> {
    fn new(job: F) -> Self {
        Self(Mutex::new(Some(job)))
    }

    fn take(&self) -> F {
        let job = self.0.lock().ok().and_then(|mut waiting| waiting.take());
        job.expect("the job is taken only once")
    }
}
