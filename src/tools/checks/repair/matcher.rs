//! Following FileCheck through the checks of one call, but going on after a failure.

use std::ops::Range;

use bstr::ByteSlice;

use super::rule::Replacement;
use super::vocabulary::Vocabulary;
use crate::syntax::lit::directive::Placement;
use crate::syntax::scan;
use crate::tools::checks::pattern::{Bindings, Match, Pattern, Regexes};
use crate::tools::checks::{Call, Check};

/// A check that matches this many lines late has had lines added before it.
const MOST_ADDED_LINES: usize = 8;
const ANY_LINES: usize = 1000;

pub(super) struct Matcher<'a> {
    pub(super) checks: &'a [Check<'a>],
    /// The pattern of each check, as repaired so far.
    pub(super) patterns: Vec<String>,
    pub(super) output: Vec<u8>,
    pub(super) regexes: Regexes,
    pub(super) vocabulary: Vocabulary<'a>,
    keeps_blanks: bool,
    /// The variables of `-D`.
    given: Bindings,
    /// The indices of the checks that are being followed.
    order: Vec<usize>,
    /// For each check, the end of the match of the next label.
    limits: Vec<usize>,
}

#[derive(Clone, Default)]
pub(super) struct State {
    /// An index into the order of the checks.
    next: usize,
    /// Where the search starts. It stays put throughout a group of `-DAG` checks.
    position: usize,
    pub(super) bindings: Bindings,
    /// The matches of that group so far.
    group: Vec<Range<usize>>,
    /// The `-NOT` checks since the last match.
    forbidden: Vec<usize>,
    /// How many checks were passed over since the last match. Each may stand for a line.
    slack: usize,
    failures: usize,
}

impl<'a> Matcher<'a> {
    pub(super) fn new(call: &Call, checks: &'a [Check<'a>], vocabulary: Vocabulary<'a>) -> Self {
        let given = call.words.iter().filter_map(|word| word.strip_prefix("-D")?.split_once('='));
        Self {
            checks,
            patterns: checks.iter().map(|check| check.pattern.to_owned()).collect(),
            output: call.compared_output(),
            regexes: Regexes::default(),
            vocabulary,
            keeps_blanks: call.has_flag("strict-whitespace"),
            given: given.map(|(name, value)| (name.to_owned(), value.into())).collect(),
            order: Vec::new(),
            limits: Vec::new(),
        }
    }

    /// Chooses whether to follow the labels alone, or every check between its labels.
    pub(super) fn select(&mut self, only_labels: bool) {
        let (count, length) = (self.checks.len(), self.output.len());
        self.order =
            (0..count).filter(|&index| self.checks[index].placement == Placement::Label).collect();
        self.limits = vec![length; count];
        if only_labels {
            return;
        }
        let (mut state, mut limits) = (self.start(), Vec::new());
        while let Some(label) = self.current(&state) {
            if self.step(&mut state, &self.patterns[label]) {
                limits.resize(label + 1, state.position);
            } else {
                self.skip(&mut state);
            }
        }
        limits.resize(count, length);
        (self.order, self.limits) = ((0..count).collect(), limits);
    }

    pub(super) fn start(&self) -> State {
        State { bindings: self.given.clone(), ..State::default() }
    }

    /// The index of the check that is to match next.
    pub(super) fn current(&self, state: &State) -> Option<usize> {
        self.order.get(state.next).copied()
    }

    pub(super) fn parse<'p>(&self, index: usize, pattern: &'p str) -> Pattern<'p> {
        Pattern::parse(pattern, self.checks[index].is_literal, self.keeps_blanks)
    }

    /// The bytes of the output in which the current check may match.
    pub(super) fn window(&self, state: &State) -> Range<usize> {
        let index = self.order[state.next];
        let placement = self.checks[index].placement;
        let group_end =
            state.group.iter().map(|found| found.end).max().filter(|_| placement != Placement::Dag);
        let (start, limit) = (group_end.unwrap_or(state.position), self.limits[index]);
        let lines_on =
            |count: usize| (0..count).fold(start, |at, _| scan::next_line(&self.output, at));
        let window = match placement {
            Placement::Next | Placement::Empty => lines_on(1)..lines_on(2 + state.slack),
            Placement::Same => start..lines_on(1 + state.slack),
            _ => start..limit,
        };
        window.start.min(limit)..window.end.min(limit)
    }

    /// Tries `pattern` as that of the current check, and moves on if it matches.
    pub(super) fn step(&self, state: &mut State, pattern: &str) -> bool {
        let index = self.order[state.next];
        let (pattern, window) = (self.parse(index, pattern), self.window(state));
        let find = |start: usize| {
            pattern.find(&self.output, start..window.end, &state.bindings, &self.regexes)
        };
        let found = match self.checks[index].placement {
            Placement::Not => {
                self.close_group(state);
                state.forbidden.push(index);
                state.next += 1;
                return true;
            }
            Placement::Empty => {
                Some(Match { span: window.start..window.start, captures: Vec::new() })
            }
            Placement::Count(count) => (1..count.min(self.output.len()))
                .fold(find(window.start), |last, _| find(last?.span.end)),
            Placement::Dag => {
                let overlap = |found: &Match| {
                    let mut others = state.group.iter();
                    others
                        .find(|other| other.start < found.span.end && found.span.start < other.end)
                };
                let after = |found: &Match| find(overlap(found)?.end);
                std::iter::successors(find(window.start), after)
                    .find(|found| overlap(found).is_none())
            }
            _ => find(window.start),
        };
        found.map(|found| self.accept(state, found)).is_some()
    }

    fn accept(&self, state: &mut State, found: Match) {
        if self.checks[self.order[state.next]].placement == Placement::Dag {
            state.group.push(found.span);
        } else {
            self.close_group(state);
            self.judge_forbidden(state, found.span.start);
            state.position = found.span.end;
        }
        state.bindings.extend(found.captures);
        (state.next, state.slack) = (state.next + 1, 0);
    }

    fn close_group(&self, state: &mut State) {
        let group = std::mem::take(&mut state.group);
        let (starts, ends) =
            (group.iter().map(|found| found.start), group.iter().map(|found| found.end));
        if let Some((start, end)) = starts.min().zip(ends.max()) {
            self.judge_forbidden(state, start);
            state.position = end;
        }
    }

    fn judge_forbidden(&self, state: &mut State, end: usize) {
        for index in std::mem::take(&mut state.forbidden) {
            let pattern = self.parse(index, &self.patterns[index]);
            let found =
                pattern.find(&self.output, state.position..end, &state.bindings, &self.regexes);
            state.failures += usize::from(found.is_some());
        }
    }

    /// Counts the current check as failed. If it is only further down than it should be, the next
    /// goes on from there.
    pub(super) fn skip(&self, state: &mut State) {
        let index = self.order[state.next];
        state.failures += 1;
        let slack = state.slack;
        state.slack += MOST_ADDED_LINES;
        if self.step(state, &self.patterns[index]) {
            return;
        }
        for name in self.parse(index, &self.patterns[index]).captured_names() {
            state.bindings.remove(name);
        }
        // After a check that could have been anywhere, so may the next line be.
        let is_near = matches!(self.checks[index].placement, Placement::Next | Placement::Same);
        (state.next, state.slack) = (state.next + 1, if is_near { slack + 1 } else { ANY_LINES });
    }

    /// What some rules make of the pattern of a check: all of them at once, and then each alone.
    pub(super) fn by_rules(&self, index: usize, rules: &[Replacement]) -> Vec<String> {
        if self.checks[index].placement == Placement::Not {
            return Vec::new();
        }
        let apply = |pattern: &str, rule: &Replacement, most| {
            rule.apply(pattern, &self.parse(index, pattern), most)
        };
        let old = &self.patterns[index];
        let fitting: Vec<_> = rules.iter().filter(|rule| rule.may_fit(old)).collect();
        let all =
            fitting.iter().fold(old.clone(), |pattern, rule| apply(&pattern, rule, usize::MAX));
        let each =
            fitting.iter().flat_map(|rule| [apply(old, rule, usize::MAX), apply(old, rule, 1)]);
        let mut patterns: Vec<_> =
            std::iter::once(all).chain(each).filter(|pattern| pattern != old).collect();
        patterns.dedup();
        patterns
    }

    /// As [`Self::step`], with the first pattern that the rules give and that matches.
    pub(super) fn step_by_rules(&self, state: &mut State, rules: &[Replacement]) -> Option<String> {
        let patterns = self.by_rules(self.order[state.next], rules);
        patterns.into_iter().find(|pattern| self.step(state, pattern))
    }

    /// How many checks have failed after `count` more, if the rules mend what they can.
    pub(super) fn failures(&self, mut state: State, rules: &[Replacement], count: usize) -> usize {
        for _ in 0..count {
            let Some(index) = self.current(&state) else { return self.finish(state) };
            if !self.step(&mut state, &self.patterns[index])
                && self.step_by_rules(&mut state, rules).is_none()
            {
                self.skip(&mut state);
            }
        }
        state.failures
    }

    pub(super) fn finish(&self, mut state: State) -> usize {
        self.close_group(&mut state);
        self.judge_forbidden(&mut state, self.output.len());
        state.failures
    }

    /// The lines of the current check's window, but for those that its group has matched.
    pub(super) fn free_lines(&self, state: &State) -> impl Iterator<Item = Range<usize>> {
        let window = self.window(state);
        let mut start = window.start;
        let lines =
            self.output[window.start..window.end.max(start)].split_str("\n").map(move |line| {
                start += line.len() + 1;
                start - line.len() - 1..start - 1
            });
        let is_dag = self.checks[self.order[state.next]].placement == Placement::Dag;
        let is_taken = move |line: &Range<usize>| {
            is_dag
                && state
                    .group
                    .iter()
                    .any(|found| line.contains(&found.start) && found.len() * 2 > line.len())
        };
        lines.filter(move |line| !line.is_empty() && !is_taken(line))
    }
}
