//! Changing just the tokens of failing checks that differ from the output.
//!
//! `matcher` follows FileCheck through the checks. Where one fails, `align` lines it up with the
//! lines that it may have meant, and the repair after which the fewest later checks fail is taken.
//! That repair becomes a `rule`, which is tried first on the next failures: a change to a tool
//! nearly always shows in many places, and some checks are too short to tell it by themselves.

mod align;
mod matcher;
mod proposals;
mod rule;
mod strength;
mod values;
mod vocabulary;

use std::ops::Range;

use super::Call;
use crate::syntax::Order;
use matcher::{Matcher, State};
use rule::Replacement;
use vocabulary::Vocabulary;

/// A repair is judged by this many checks after it.
const LOOK_AHEAD: usize = 200;

pub(crate) struct Repaired {
    pub(crate) text: Vec<u8>,
    /// Each forbidden pattern that has a spelling which is gone, so that it may no longer match.
    pub(crate) stale: Vec<Range<usize>>,
}

/// Repairs what it can. The result has as many lines as `test`.
pub(crate) fn repair(test: &[u8], calls: &[Call]) -> Repaired {
    let (mut text, mut rules) = (test.to_vec(), Vec::new());
    for call in calls {
        text = repair_for(&text, test, call, &mut rules);
    }
    let (text, stale) = strength::follow_in_negatives(&text, calls, &rules);
    Repaired { text, stale }
}

fn repair_for(text: &[u8], original: &[u8], call: &Call, rules: &mut Vec<Replacement>) -> Vec<u8> {
    let checks = call.checks(text);
    let mut matcher =
        Matcher::new(call, &checks, Vocabulary::new(text, &call.checks(original), &call.output));
    // Labels are found first, whatever the other checks do, and they bound the search of those.
    for only_labels in [true, false] {
        matcher.select(only_labels);
        let known = rules.len();
        // A rule that was learnt late may mend a check that was passed over.
        if mend(&mut matcher, rules) > 0 && rules.len() > known {
            mend(&mut matcher, rules);
        }
    }
    mend_false_matches(&mut matcher, rules);
    let (mut repaired, mut done) = (Vec::new(), 0);
    for (check, pattern) in checks.iter().zip(&matcher.patterns) {
        repaired.extend([&text[done..check.span.start], pattern.as_bytes()].concat());
        done = check.span.end;
    }
    repaired.extend(&text[done..]);
    repaired
}

/// Goes through the checks once, and gives the number of those that still fail.
fn mend(matcher: &mut Matcher<'_>, rules: &mut Vec<Replacement>) -> usize {
    let mut state = matcher.start();
    while let Some(index) = matcher.current(&state) {
        if matcher.step(&mut state, &matcher.patterns[index]) {
            continue;
        }
        let repair = matcher.step_by_rules(&mut state, rules).or_else(|| {
            let (pattern, learnt) = best_repair(matcher, &state, rules)?;
            rules.extend(learnt);
            matcher.step(&mut state, &pattern);
            Some(pattern)
        });
        match repair {
            Some(pattern) => matcher.patterns[index] = pattern,
            None => matcher.skip(&mut state),
        }
    }
    matcher.finish(state)
}

/// The one repair of the current check that does best, if it does better than none.
fn best_repair(
    matcher: &Matcher<'_>,
    state: &State,
    rules: &[Replacement],
) -> Option<(String, Vec<Replacement>)> {
    let mut scored = Vec::new();
    for proposal in proposals::for_current(matcher, state) {
        let mut after = state.clone();
        if matcher.step(&mut after, &proposal.pattern) {
            let rules = [&proposal.rules, rules].concat();
            scored.push(((matcher.failures(after, &rules, LOOK_AHEAD), proposal.cost), proposal));
        }
    }
    scored.order_by_key(|(score, _)| *score);
    let mut scored = scored.into_iter();
    let (score, best) = scored.next()?;
    let mut without = state.clone();
    matcher.skip(&mut without);
    let is_ambiguous = scored.next().is_some_and(|(second, _)| second == score);
    let is_better = score.0 < matcher.failures(without, &[&best.rules, rules].concat(), LOOK_AHEAD);
    (is_better && !is_ambiguous).then_some((best.pattern, best.rules))
}

/// A check of the old `memref.alloc` may go on to match a `memref.alloca` further down, so that
/// it is the checks after it that fail.
fn mend_false_matches(matcher: &mut Matcher<'_>, rules: &[Replacement]) {
    let failures = |matcher: &Matcher<'_>| matcher.failures(matcher.start(), &[], usize::MAX);
    let mut fewest = failures(matcher);
    for index in 0..matcher.patterns.len() {
        let pattern = &matcher.patterns[index];
        let renames = rules.iter().filter(|rule| fewest > 0 && rule.is_named_in(pattern));
        let renames: Vec<_> =
            renames.filter(|rule| rule.is_gone_from(&matcher.output)).cloned().collect();
        let Some(renamed) = matcher.by_rules(index, &renames).into_iter().next() else { continue };
        let old = std::mem::replace(&mut matcher.patterns[index], renamed);
        match failures(matcher) {
            count if count < fewest => fewest = count,
            _ => matcher.patterns[index] = old,
        }
    }
}

/// How many checks fail, as far as we can tell without FileCheck.
#[cfg(any(test, fuzzing))]
pub(super) fn failures(test: &[u8], call: &Call) -> usize {
    let checks = call.checks(test);
    let mut matcher = Matcher::new(call, &checks, Vocabulary::new(test, &checks, &call.output));
    matcher.select(false);
    matcher.failures(matcher.start(), &[], usize::MAX)
}
