//! The ways in which a failing check could be repaired without being weakened.

use std::cmp::Reverse;

use bstr::ByteSlice;

use super::LOOK_AHEAD;
use super::align::{Alignment, ChangedPieces, align};
use super::matcher::{Matcher, State};
use super::rule::Replacement;
use super::strength::{checks_less, is_word};
use super::values::{number_start, value_end};
use super::vocabulary::words;
use crate::syntax::lit::directive::Placement;
use crate::syntax::{Order, scan};
use crate::tools::checks::pattern::{Bindings, Kind, Pattern, escape, is_word_byte, token_length};

/// Only the lines that share the most words with a check are lined up with it.
const MOST_LINES: usize = 24;
const MOST_PROPOSALS: usize = 5;
/// A repair that costs this much more than the cheapest is not considered.
const COST_MARGIN: u32 = 8;
/// For a check that fits a line, changing in a word that the test already had costs this more.
const FAMILIAR_WORD: u32 = 2;
/// Two names that are more alike than this, from 0 to 1, may be one that was changed.
const LIKENESS: f64 = 0.85;
/// A check that keeps no more words than an op has in its name could be about any line.
const NAME_WORDS: usize = 2;

pub(super) struct Proposal {
    pub(super) pattern: String,
    pub(super) cost: u32,
    pub(super) rules: Vec<Replacement>,
}

/// The cheapest first.
pub(super) fn for_current(matcher: &Matcher<'_>, state: &State) -> Vec<Proposal> {
    let Some(index) = matcher.current(state) else { return Vec::new() };
    let (old, pattern) = (&matcher.patterns[index], matcher.parse(index, &matcher.patterns[index]));
    let values = pattern.0.iter().filter_map(|piece| match piece.kind {
        Kind::Use(name) => state.bindings.get(name).map(Vec::as_slice),
        _ => None,
    });
    let words: Vec<_> = pattern.words().map(str::as_bytes).chain(values).collect();
    let mut lines: Vec<_> = matcher.free_lines(state).map(|line| &matcher.output[line]).collect();
    lines.sort_by_cached_key(|line| {
        let own: Vec<_> = line.split(|&byte| !is_word_byte(byte)).collect();
        let shared = words
            .iter()
            .map(|word| usize::from(line.contains_str(word)) + usize::from(own.contains(word)));
        let op =
            own.iter().filter(|word| word.first().is_some_and(u8::is_ascii_alphabetic)).take(4);
        Reverse((
            shared.sum::<usize>(),
            op.clone().any(|word| !matcher.vocabulary.is_checked(word)),
        ))
    });
    let mut proposals: Vec<Proposal> = Vec::new();
    for line in lines.into_iter().take(MOST_LINES) {
        let Some(alignment) = align(&pattern, line, &state.bindings, &matcher.regexes) else {
            continue;
        };
        let attempt =
            Attempt { matcher, index, old, pattern: &pattern, line, bindings: &state.bindings };
        let is_new = |new: &Proposal| proposals.iter().all(|other| other.pattern != new.pattern);
        proposals.extend(attempt.propose(alignment).filter(is_new));
    }
    proposals.order_by_key(|proposal| proposal.cost);
    let cheapest = proposals.first().map_or(0, |proposal| proposal.cost);
    proposals.retain(|proposal| proposal.cost <= cheapest + COST_MARGIN);
    proposals.truncate(MOST_PROPOSALS);
    proposals
}

/// A check and the line that it may have meant.
struct Attempt<'a> {
    matcher: &'a Matcher<'a>,
    index: usize,
    old: &'a str,
    pattern: &'a Pattern<'a>,
    line: &'a [u8],
    bindings: &'a Bindings,
}

impl Attempt<'_> {
    fn propose(&self, mut alignment: Alignment) -> Option<Proposal> {
        let is_familiar = alignment.differences.iter().any(|difference| {
            words(&self.line[difference.bytes.clone()]).any(|word| {
                self.matcher.vocabulary.is_in_test(word) && !self.is_new_name(difference, word)
            })
        });
        if !self.is_credible(&alignment, is_familiar) {
            return None;
        }
        let first = alignment.differences.first_mut()?;
        if first.pieces.start == 0 {
            first.bytes.start = number_start(self.line, first.bytes.clone());
        }
        let last = alignment.differences.last_mut()?;
        let is_open_ended = last.pieces.end == self.pattern.0.len();
        if is_open_ended {
            last.bytes.end = value_end(self.line, last.bytes.clone());
        }
        let (mut pattern, mut rules) = self.rewrite(&alignment.differences)?;
        // `my.op {flag}` must not become a `my.op` that accepts the old output too.
        if self.accepts_the_old(&pattern, &alignment) && is_open_ended {
            let last = alignment.differences.last_mut()?;
            let rest = &self.line[last.bytes.end..];
            let blank = usize::from(rest.starts_with(b" "));
            last.bytes.end +=
                if rest.len() > blank { blank + token_length(&rest[blank..]) } else { 0 };
            // What takes the place of a word is checked whole, or `= 10` would become `= "`.
            if self.pattern.0[last.pieces.clone()].iter().any(|piece| is_word(piece.kind)) {
                last.bytes.end = value_end(self.line, last.bytes.clone());
            }
            (pattern, rules) = (self.rewrite(&alignment.differences)?.0, Vec::new());
            if rest.len() <= blank {
                pattern += if blank > 0 { "{{ *$}}" } else { "{{$}}" };
            }
        }
        let cost = alignment.cost + if is_familiar { FAMILIAR_WORD } else { 0 };
        let is_weaker = self.accepts_the_old(&pattern, &alignment)
            || checks_less(self.pattern, &self.matcher.parse(self.index, &pattern));
        (!is_weaker).then_some(Proposal { pattern, cost, rules })
    }

    /// Whether the test has `word` because its code was brought up to date, and its checks were not.
    fn is_new_name(&self, difference: &ChangedPieces, word: &[u8]) -> bool {
        let Matcher { vocabulary, checks, patterns, .. } = self.matcher;
        let lost =
            self.pattern.0[difference.pieces.clone()].iter().filter_map(|piece| match piece.kind {
                Kind::Text(text) => words(text.as_bytes()).next(),
                _ => None,
            });
        let is_alike =
            |old: &[u8]| strsim::jaro_winkler(&old.to_str_lossy(), &word.to_str_lossy()) > LIKENESS;
        // A later use of the result confirms the line, or else fails.
        let is_followed = || {
            let mut uses = self.pattern.captured_names().map(|name| format!("[[{name}]]"));
            uses.any(|text| {
                patterns[self.index + 1..]
                    .iter()
                    .take(LOOK_AHEAD)
                    .any(|later| later.contains(&text))
            })
        };
        !vocabulary.is_checked(word)
            && lost.clone().any(|old| vocabulary.is_obsolete(old))
            && (vocabulary.is_beside(&checks[self.index], word)
                || lost.clone().any(is_alike)
                || is_followed())
    }

    /// Whether enough of the check stays for this to be the line that it meant, and not just another
    /// that is there while its own is gone.
    fn is_credible(&self, alignment: &Alignment, is_familiar: bool) -> bool {
        let counts = |kind: Kind<'_>| is_word(kind) || matches!(kind, Kind::Use(_));
        let pieces =
            self.pattern.0.iter().zip(&alignment.matched).filter(|(piece, _)| counts(piece.kind));
        let (kept, lost): (Vec<_>, Vec<_>) = pieces.partition(|(_, matched)| matched.is_some());
        let is_pinned =
            matches!(self.matcher.checks[self.index].placement, Placement::Next | Placement::Same);
        let renames_a_live_op = alignment.differences.iter().any(|difference| {
            Replacement::of(self.pattern, difference.pieces.clone(), "").is_some_and(|rule| {
                rule.is_named_in(self.old)
                    && is_familiar
                    && !rule.is_gone_from(&self.matcher.output)
            })
        });
        let is_weak = kept.len() <= NAME_WORDS && is_familiar && !lost.is_empty();
        kept.len() >= lost.len().max(1)
            && (is_pinned || !is_weak && (!renames_a_live_op || kept.len() > NAME_WORDS + 1))
    }

    fn rewrite(&self, differences: &[ChangedPieces]) -> Option<(String, Vec<Replacement>)> {
        let (mut pattern, mut rules, mut done) = (String::new(), Vec::new(), 0);
        let offset = |piece: usize| {
            self.pattern.0.get(piece).map_or(self.old.len(), |piece| piece.span.start)
        };
        for difference in differences {
            let new = self.spell(difference)?;
            pattern += &self.old[done..offset(difference.pieces.start)];
            pattern += &new;
            done = offset(difference.pieces.end);
            let is_general = !new.contains("[[") && (!new.is_empty() || done < self.old.len());
            rules.extend(
                Replacement::of(self.pattern, difference.pieces.clone(), &new)
                    .filter(|_| is_general),
            );
        }
        Some(((pattern + &self.old[done..]).trim().to_owned(), rules))
    }

    /// The new text of a difference. A value in it is named by its capture, if it has one.
    fn spell(&self, ChangedPieces { pieces, bytes }: &ChangedPieces) -> Option<String> {
        let (line, mut spelt, mut done) = (self.line, String::new(), bytes.start);
        if self.matcher.checks[self.index].is_literal {
            return line[bytes.clone()].to_str().ok().map(str::to_owned);
        }
        let has_use =
            self.pattern.0[pieces.clone()].iter().any(|piece| matches!(piece.kind, Kind::Use(_)));
        let names_values = self.pattern.0.iter().any(|piece| !matches!(piece.kind, Kind::Text(_)))
            || !self.old.contains('%');
        for sigil in (bytes.start.saturating_sub(usize::from(has_use))..bytes.end)
            .filter(|&at| line[at] == b'%')
        {
            let end = scan::name_end(line, sigil + 1);
            if !names_values || end > bytes.end || sigil + 1 < done {
                continue;
            }
            let with_sigil = self.capture_of(&line[sigil..end]).filter(|_| sigil >= bytes.start);
            let (start, name) = match with_sigil {
                Some(name) => (sigil, Some(name)),
                None => (sigil + 1, self.capture_of(&line[sigil + 1..end])),
            };
            // A use that became a wildcard would check less.
            let block = name
                .map(|name| format!("[[{name}]]"))
                .or((!has_use).then(|| "{{.*}}".to_owned()))?;
            spelt += &(escape(&line[done..start]) + &block);
            done = end;
        }
        let is_use_lost = has_use
            && done == bytes.start
            && line[bytes.clone()].iter().any(|&byte| is_word_byte(byte));
        (!is_use_lost).then(|| spelt + &escape(&line[done..bytes.end]))
    }

    /// The variable that holds this text, and that was captured last before this check.
    fn capture_of(&self, text: &[u8]) -> Option<&str> {
        let earlier = (0..self.index)
            .rev()
            .take_while(|&index| self.matcher.checks[index].placement != Placement::Label);
        let mut names = earlier.flat_map(|index| {
            self.matcher
                .parse(index, &self.matcher.patterns[index])
                .captured_names()
                .collect::<Vec<_>>()
        });
        names.find(|name| self.bindings.get(*name).is_some_and(|value| value == text))
    }

    /// Whether the new pattern matches a line that the old one describes.
    fn accepts_the_old(&self, new: &str, alignment: &Alignment) -> bool {
        let mut sample = Vec::new();
        for (piece, matched) in self.pattern.0.iter().zip(&alignment.matched) {
            sample.extend_from_slice(match (piece.kind, matched) {
                (_, Some(bytes)) => &self.line[bytes.clone()],
                (Kind::Text(text), None) => text.as_bytes(),
                (Kind::Use(name), None) => self.bindings.get(name).map_or(&[], Vec::as_slice),
                (Kind::Hole { .. }, None) => &[],
            });
        }
        let new = self.matcher.parse(self.index, new);
        new.find(&sample, 0..sample.len(), self.bindings, &self.matcher.regexes).is_some()
    }
}
