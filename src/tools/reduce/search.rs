//! The order in which candidates are tried.
//!
//! A step is first applied to all its targets at once, then to each half, each quarter, and so on.
//! It goes backwards through the text, so that users go before what they use. Rounds of all the steps
//! repeat until one of them finds nothing.

use std::borrow::Cow;
use std::hash::{DefaultHasher, Hasher};
use std::ops::Range;

use hashbrown::HashMap;

use super::draft::{Draft, Faults, StepTarget};
use super::steps::STEPS;
use super::{Progress, Reducer};
use crate::syntax::Error;

/// In the first round a step ends after this many failures in a row, since a later step may make
/// its work easier. The limit grows whenever a round stalls.
const FIRST_PATIENCE: usize = 16;

/// No further candidate joins those that are tested at once if they are this large, to bound the memory.
const BATCH_BYTES: usize = 16 << 20;

type Test<'a> = dyn Fn(&[u8]) -> Result<bool, Error> + Sync + 'a;
type Watch<'a> = dyn FnMut(Progress<'_>) -> Result<(), Error> + 'a;

pub(super) fn run(
    reducer: &Reducer,
    source: &[u8],
    test: &Test<'_>,
    watch: &mut Watch<'_>,
) -> Result<Vec<u8>, Error> {
    let faults = Faults::of(source, reducer)?;
    let mut search = Search { reducer, test, watch, faults, verdicts: HashMap::new(), runs: 0 };
    if search.first_interesting(&[source])?.is_none() {
        return Err(Error::new("the input is not interesting, so there is nothing to reduce"));
    }
    let (mut best, mut patience) = (Cow::Borrowed(source), FIRST_PATIENCE);
    search.report(&best, true, STEPS[0].name)?;
    loop {
        let (length, mut cursor) =
            (best.len(), RoundPosition { patience, ..RoundPosition::default() });
        while let Some(smaller) = search.improve(&best, &mut cursor)? {
            best = Cow::Owned(smaller);
            search.report(&best, true, STEPS[cursor.step].name)?;
        }
        if best.len() == length && !cursor.has_given_up {
            return search.lay_out(best.into_owned(), source.len());
        }
        if best.len() > length - length / 10 || best.len() == length {
            patience = patience.saturating_mul(8);
        }
    }
}

/// A place in a round.
#[derive(Clone, Copy, Default)]
struct RoundPosition {
    step: usize,
    /// How many targets go at once, or 0 before the step's first candidate.
    width: usize,
    /// The targets from this one on have been tried at this width.
    end: usize,
    failures: usize,
    patience: usize,
    has_given_up: bool,
}

impl RoundPosition {
    /// The next targets to try, of the `count` that the step now has. `None` if the step is done.
    fn advance(&mut self, count: usize) -> Option<Range<usize>> {
        self.end = self.end.min(count);
        if self.width == 0 {
            (self.width, self.end) = (count, count);
        } else if self.end == 0 && self.width > 1 {
            (self.width, self.end) = (self.width.min(count).div_ceil(2), count);
        }
        self.has_given_up |= self.end > 0 && self.failures >= self.patience;
        if self.end == 0 || self.failures >= self.patience {
            *self = Self { step: self.step + 1, width: 0, failures: 0, ..*self };
            return None;
        }
        let targets = self.end.saturating_sub(self.width)..self.end;
        self.end = targets.start;
        Some(targets)
    }
}

struct Search<'a, 'w> {
    reducer: &'a Reducer,
    test: &'a Test<'a>,
    watch: &'a mut Watch<'w>,
    /// What is wrong with the best text. A candidate may be no worse.
    faults: Faults,
    /// What the test said of each text, by the text's fingerprint.
    verdicts: HashMap<(u64, usize), bool>,
    runs: usize,
}

impl Search<'_, '_> {
    /// The next interesting candidate from `cursor` on, which is left just after it.
    fn improve(
        &mut self,
        best: &[u8],
        cursor: &mut RoundPosition,
    ) -> Result<Option<Vec<u8>>, Error> {
        let draft = Draft::read(best, self.reducer)?;
        let mut places = None;
        loop {
            // Each candidate is what would come next if all before it failed, so the number of jobs
            // cannot change which one wins.
            let (mut batch, mut bytes) = (Vec::new(), 0);
            while batch.len() < self.reducer.jobs.get()
                && bytes < BATCH_BYTES
                && let Some((candidate, faults)) = self.next_candidate(&draft, cursor, &mut places)
            {
                bytes += candidate.len();
                batch.push((candidate, *cursor, faults));
            }
            let Some((_, first, _)) = batch.first() else { return Ok(None) };
            self.report(best, false, STEPS[first.step].name)?;
            let texts: Vec<_> = batch.iter().map(|(text, ..)| text.as_slice()).collect();
            if let Some(index) = self.first_interesting(&texts)? {
                let (text, after, faults) = batch.swap_remove(index);
                self.faults = faults;
                *cursor = RoundPosition { failures: 0, ..after };
                return Ok(Some(text));
            }
        }
    }

    /// The next candidate that is worth a run. `places` holds the targets of the cursor's step.
    fn next_candidate(
        &self,
        draft: &Draft<'_>,
        cursor: &mut RoundPosition,
        places: &mut Option<Vec<StepTarget>>,
    ) -> Option<(Vec<u8>, Faults)> {
        loop {
            let step = STEPS.get(cursor.step)?;
            let all = places.get_or_insert_with(|| draft.places(step));
            let Some(chosen) = cursor.advance(all.len()) else {
                *places = None;
                continue;
            };
            let Some(candidate) = draft.changed(step, &all[chosen]) else { continue };
            cursor.failures += 1;
            if self.verdicts.get(&fingerprint(&candidate)) != Some(&false)
                && let Some(faults) = self.faults.unless_worse(&candidate, self.reducer)
            {
                return Some((candidate, faults));
            }
        }
    }

    /// Runs the test, all at once, on those of the texts that it has not seen.
    fn first_interesting(&mut self, texts: &[&[u8]]) -> Result<Option<usize>, Error> {
        let prints: Vec<_> = texts.iter().map(|text| fingerprint(text)).collect();
        let is_new = |&index: &usize| {
            !self.verdicts.contains_key(&prints[index]) && !prints[..index].contains(&prints[index])
        };
        let (new, test): (Vec<usize>, _) = ((0..texts.len()).filter(is_new).collect(), self.test);
        let verdicts = match new[..] {
            [only] => vec![test(texts[only])],
            _ => std::thread::scope(|scope| {
                let start = |&index: &usize| scope.spawn(move || test(texts[index]));
                let threads: Vec<_> = new.iter().map(start).collect();
                let ended = threads.into_iter().map(|thread| thread.join());
                ended
                    .map(|end| end.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                    .collect()
            }),
        };
        self.runs += new.len();
        for (index, verdict) in new.into_iter().zip(verdicts) {
            self.verdicts.insert(prints[index], verdict?);
        }
        Ok(prints.iter().position(|print| self.verdicts[print]))
    }

    /// Formats the result, unless that makes it longer than `most_bytes` or no longer interesting.
    fn lay_out(&mut self, best: Vec<u8>, most_bytes: usize) -> Result<Vec<u8>, Error> {
        let formatter = self.reducer.formatter.clone();
        for formatter in [formatter.clone().reflow(true), formatter.width(0)] {
            let Ok(formatted) = formatter.format(&best) else { break };
            let text = formatted.into_text().into_bytes();
            if text.len() <= most_bytes && self.first_interesting(&[&text])?.is_some() {
                self.report(&text, text != best, "layout")?;
                return Ok(text);
            }
        }
        self.report(&best, false, "layout")?;
        Ok(best)
    }

    fn report(&mut self, best: &[u8], is_new: bool, step: &'static str) -> Result<(), Error> {
        (self.watch)(Progress { best, is_new, runs: self.runs, step })
    }
}

fn fingerprint(text: &[u8]) -> (u64, usize) {
    let mut hasher = DefaultHasher::new();
    hasher.write(text);
    (hasher.finish(), text.len())
}
