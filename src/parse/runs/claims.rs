//! Who reads which run. That is settled as the threads go, since cores differ in speed.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// About how many runs can be taken over in the time that it takes to read one.
const TAKEN_OVER_PER_READ: usize = 4;

pub(super) struct Claims {
    /// The bytes in which the ops of each run start, in order.
    pub(super) runs: Vec<Range<usize>>,
    /// How many runs the main reader is to have for itself, before one that a helper takes.
    lead: usize,
    so_far: Mutex<ClaimedSoFar>,
    is_over: AtomicBool,
}

#[derive(Default)]
struct ClaimedSoFar {
    /// The helper of each run, up to the last that has one.
    helpers: Vec<Option<usize>>,
    /// How many runs the main reader has come to.
    reached: usize,
}

impl Claims {
    pub(super) fn new(runs: Vec<Range<usize>>, lead: usize) -> Self {
        Self { runs, lead, so_far: Mutex::default(), is_over: AtomicBool::new(false) }
    }

    /// The next run for a helper that has read up to `offset`.
    pub(super) fn claim(&self, helper: usize, offset: usize) -> Option<Range<usize>> {
        let ClaimedSoFar { helpers, reached } = &mut *self.lock();
        // The main reader goes in order, so it would sit waiting if it had nothing to do first.
        let ahead = helpers.get(*reached..).unwrap_or_default();
        let free = ahead.iter().filter(|helper| helper.is_none()).count();
        let work = free + (ahead.len() - free) / TAKEN_OVER_PER_READ;
        let first = helpers.len().max(*reached) + self.lead.saturating_sub(work);
        let index = (first..self.runs.len()).find(|&index| self.runs[index].start >= offset)?;
        helpers.resize(index, None);
        helpers.push(Some(helper));
        Some(self.runs[index].clone())
    }

    /// The helper of the run that the main reader has come to. If it has none, it will get none.
    pub(super) fn reach(&self, run: usize) -> Option<usize> {
        let mut so_far = self.lock();
        so_far.reached = run + 1;
        so_far.helpers.get(run).copied().flatten()
    }

    pub(super) fn end(&self) {
        self.is_over.store(true, Ordering::Relaxed);
    }

    pub(super) fn is_over(&self) -> bool {
        self.is_over.load(Ordering::Relaxed)
    }

    fn lock(&self) -> MutexGuard<'_, ClaimedSoFar> {
        self.so_far.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_helper_leaves_the_main_reader_runs_to_read_first() {
        let claims = Claims::new((0..8).map(|start| start..start + 1).collect(), 2);
        let claim = |offset| claims.claim(0, offset).map(|run| run.start);
        assert_eq!([claim(0), claim(3)], [Some(2), Some(3)]);
        assert_eq!(claims.reach(0), None);
        assert_eq!(claim(4), Some(5));
        assert_eq!([1, 2, 3].map(|run| claims.reach(run)), [None, Some(0), Some(0)]);
        assert_eq!([claim(6), claim(8)], [Some(7), None]);
    }
}
