//! Sharing the work on a large input among the cores. Results never depend on how many there are.
//!
//! Without the feature `parallel`, or with `RAYON_NUM_THREADS=1`, each job runs when its result is needed.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, mpsc};

/// Work on fewer bytes is done before a thread would pay.
pub(crate) const LARGE_BYTES: usize = 1 << 20;

/// How many threads the work on so many bytes may use, the caller's among them.
pub(crate) fn threads_for(bytes: usize) -> usize {
    pool::size_for(bytes).min(bytes / (LARGE_BYTES / 2)).max(1)
}

/// Starts jobs that may borrow from the caller of [`scope`].
pub(crate) struct Jobs<'a, 'env>(Option<&'a dyn Fn(Job<'env, ()>)>);

type Job<'env, T> = Box<dyn FnOnce() -> T + Send + 'env>;

pub(crate) enum Pending<'env, T> {
    /// The channel only tells when the job ends. One for each type of result would be slow to compile.
    Running(mpsc::Receiver<()>, Arc<Mutex<Option<T>>>),
    Postponed(Job<'env, T>),
}

/// Runs `body` on this thread, and then waits for the jobs that it started.
pub(crate) fn scope<'env, R>(bytes: usize, body: impl FnOnce(Jobs<'_, 'env>) -> R) -> R {
    let (mut body, mut result) = (Some(body), None);
    pool::lend(bytes, &mut |jobs| result = body.take().map(|body| body(jobs)));
    result.expect("the body has run")
}

impl<'env> Jobs<'_, 'env> {
    /// For a job whose result nobody waits for. Without another thread, it runs before this returns.
    pub(crate) fn start_now(&self, job: impl FnOnce() + Send + 'env) {
        match self.0 {
            Some(spawn) => spawn(Box::new(job)),
            None => job(),
        }
    }

    pub(crate) fn start<T: Send + 'env>(
        &self,
        job: impl FnOnce() -> T + Send + 'env,
    ) -> Pending<'env, T> {
        let Some(spawn) = self.0 else { return Pending::Postponed(Box::new(job)) };
        let ((running, ended), result) = (mpsc::channel(), Arc::new(Mutex::new(None)));
        let place = Arc::clone(&result);
        spawn(Box::new(move || {
            _ = place.lock().map(|mut place| *place = Some(job()));
            drop(running);
        }));
        Pending::Running(ended, result)
    }
}

impl<T> Pending<'_, T> {
    pub(crate) fn wait(self) -> T {
        match self {
            Self::Running(ended, result) => {
                _ = ended.recv();
                result
                    .lock()
                    .ok()
                    .and_then(|mut it| it.take())
                    .expect("a job ends with its result or a panic")
            }
            Self::Postponed(job) => job(),
        }
    }
}

/// The results of two jobs on an input of so many bytes.
pub(crate) fn both<A, B: Send>(
    bytes: usize,
    here: impl FnOnce() -> A,
    aside: impl FnOnce() -> B + Send,
) -> (A, B) {
    scope(bytes, |jobs| {
        let aside = jobs.start(aside);
        (here(), aside.wait())
    })
}

/// Gives `take` what `make` makes of each item, in order, up to its first error. Only a few results
/// wait at a time.
pub(crate) fn in_order<I: Send, T: Send, E>(
    bytes: usize,
    items: impl IntoIterator<Item = I>,
    make: impl Fn(I) -> T + Sync,
    mut take: impl FnMut(T) -> Result<(), E>,
) -> Result<(), E> {
    let (make, most_waiting) = (&make, 2 * threads_for(bytes));
    scope(bytes, |jobs| {
        let mut waiting = VecDeque::new();
        for item in items {
            waiting.push_back(jobs.start(move || make(item)));
            if waiting.len() > most_waiting {
                waiting.pop_front().map_or(Ok(()), |first| take(first.wait()))?;
            }
        }
        waiting.into_iter().try_for_each(|pending| take(pending.wait()))
    })
}

#[cfg(feature = "parallel")]
mod pool {
    use std::sync::LazyLock;

    use rayon::{ThreadPool, ThreadPoolBuilder};

    use super::{Job, Jobs};

    pub(super) fn size_for(bytes: usize) -> usize {
        for_input(bytes).map_or(1, ThreadPool::current_num_threads)
    }

    pub(super) fn lend<'env>(bytes: usize, body: &mut dyn FnMut(Jobs<'_, 'env>)) {
        let Some(pool) = for_input(bytes) else { return body(Jobs(None)) };
        pool.in_place_scope_fifo(|scope| {
            body(Jobs(Some(&|job: Job<'env, ()>| scope.spawn_fifo(|_| job()))))
        })
    }

    /// The pool is not rayon's global one, whose threads may be waiting for the caller.
    fn for_input(bytes: usize) -> Option<&'static ThreadPool> {
        static POOL: LazyLock<(u32, Option<ThreadPool>)> =
            LazyLock::new(|| (std::process::id(), ThreadPoolBuilder::new().build().ok()));
        let (process, pool) = (bytes >= super::LARGE_BYTES).then(|| &*POOL)?;
        // After a `fork`, as in Python's `multiprocessing`, its threads are gone. And if one of them
        // waited for a job, none might be left to run that.
        let is_usable = |pool: &&ThreadPool| {
            *process == std::process::id() && pool.current_thread_index().is_none()
        };
        pool.as_ref().filter(is_usable).filter(|pool| pool.current_num_threads() > 1)
    }
}

#[cfg(not(feature = "parallel"))]
mod pool {
    use super::Jobs;

    pub(super) fn lend<'env>(_: usize, body: &mut dyn FnMut(Jobs<'_, 'env>)) {
        body(Jobs(None))
    }

    pub(super) fn size_for(_: usize) -> usize {
        1
    }
}
