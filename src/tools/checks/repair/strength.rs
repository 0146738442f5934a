//! The promise that a repair never checks less than its author did.

use std::ops::Range;

use bstr::ByteSlice;

use super::rule::Replacement;
use super::vocabulary::words;
use crate::syntax::Order;
use crate::syntax::lit::directive::Placement;
use crate::tools::checks::Call;
use crate::tools::checks::pattern::{Kind, Pattern, is_word_byte};

/// Whether `new` gives up something that `old` was about, which is how a regression would show.
///
/// Syntax may trade one keyword for punctuation. Any other word that is gone was a flag or an attribute.
pub(super) fn checks_less(old: &Pattern<'_>, new: &Pattern<'_>) -> bool {
    let count = |pattern: &Pattern<'_>, wanted: fn(Kind<'_>) -> bool| {
        pattern.0.iter().filter(|piece| wanted(piece.kind)).count()
    };
    let lost = |wanted| count(old, wanted).saturating_sub(count(new, wanted));
    let lost_words = lost(is_word);
    let loses_brackets = lost(|kind| matches!(kind, Kind::Text("<" | "{" | "(" | "["))) > 0;
    let is_hole = |kind: Kind<'_>| matches!(kind, Kind::Hole { .. });
    let gains_wildcards = count(new, is_hole) > count(old, is_hole);
    let mut new_uses = new.used_names();
    let follows_the_same_values = old.used_names().all(|name| new_uses.any(|other| other == name));
    let is_punctuation = |kind: Kind<'_>| matches!(kind, Kind::Text(text) if !is_word_byte(text.as_bytes()[0]) && !text.trim().is_empty());
    let gains_punctuation = count(new, is_punctuation) > count(old, is_punctuation);
    lost_words > 1
        || lost_words == 1 && (loses_brackets || gains_wildcards || !gains_punctuation)
        || !follows_the_same_values
        || reorders_written_values(old, new)
}

pub(super) fn is_word(kind: Kind<'_>) -> bool {
    matches!(kind, Kind::Text(text) if is_word_byte(text.as_bytes()[0]))
}

/// Whether the values that are named outright, as `%arg1` is, have only changed places.
fn reorders_written_values(old: &Pattern<'_>, new: &Pattern<'_>) -> bool {
    let [mut old, mut new] = [old.written_values(), new.written_values()];
    let differ = old != new;
    old.order_by(Ord::cmp);
    new.order_by(Ord::cmp);
    differ && old == new
}

/// Brings the `-NOT` lines along where an op has only been renamed. Also gives each `-NOT` pattern
/// and `--implicit-check-not` that the repairs may have left unable to fail, in the new text.
pub(super) fn follow_in_negatives(
    test: &[u8],
    calls: &[Call],
    rules: &[Replacement],
) -> (Vec<u8>, Vec<Range<usize>>) {
    let rules: Vec<_> = rules
        .iter()
        .filter(|rule| calls.iter().all(|call| rule.is_outdated_in(&call.output)))
        .collect();
    let (mut text, mut done) = (Vec::new(), 0);
    for span in negatives(test, calls) {
        let old = test[span.clone()].to_str_lossy().into_owned();
        text.extend(
            [
                &test[done..span.start],
                rules.iter().fold(old, |pattern, rule| rule.renamed_in(pattern)).as_bytes(),
            ]
            .concat(),
        );
        done = span.end;
    }
    text.extend(&test[done..]);

    let programs = calls.iter().map(Call::program).collect::<Vec<_>>();
    let implicit = programs.iter().flat_map(|program| program.values_of("implicit-check-not"));
    let implicit =
        implicit.filter_map(|pattern| text.find(pattern).map(|at| at..at + pattern.len()));
    let is_stale = |span: &Range<usize>| {
        let pattern = text[span.clone()].to_str_lossy();
        words(pattern.as_bytes()).next().is_some()
            && rules.iter().any(|rule| rule.concerns(&pattern))
    };
    let mut stale: Vec<_> = implicit.chain(negatives(&text, calls)).filter(is_stale).collect();
    stale.dedup();
    (text, stale)
}

fn negatives(test: &[u8], calls: &[Call]) -> Vec<Range<usize>> {
    let checks = calls.iter().flat_map(|call| call.checks(test));
    let mut spans: Vec<_> =
        checks.filter(|check| check.placement == Placement::Not).map(|check| check.span).collect();
    spans.order_by_key(|span| span.start);
    spans.dedup();
    spans
}
