//! `misspelt-op`: a name that its dialect lacks, and that is a slip of the hand from one that it has.
//!
//! Other releases have ops that differ from ours by a letter, as `arith.maxf` and `math.tan` do from
//! `arith.mulf` and `math.tanh`. So only the slips that no such op is known to match are reported.

use bstr::ByteSlice;
use hashbrown::HashMap;

use super::prefixes::Prefixes;
use super::{Finding, Rule};
use crate::Dialects;
use crate::outline::Outline;
use crate::syntax::lines::{lines_with, offset_in};
use crate::syntax::lit::directive::heads;
use crate::syntax::{quote, scan};

/// In a shorter word, any other letter may make another word.
const LONG_WORD: usize = 6;

pub(super) fn in_code(text: &[u8], outline: &Outline) -> Vec<Finding> {
    let mut judged = HashMap::new();
    let finding = |statement: usize| {
        let name = outline.op_name(text, statement)?;
        let meant = judged.entry(name).or_insert_with(|| meant(&outline.dialects, name, false));
        Some(finding(name, offset_in(text, name), meant.as_ref()?))
    };
    (0..outline.statements.len()).filter_map(finding).collect()
}

/// A check that names such an op never matches, and under `-NOT` it never fails.
pub(super) fn in_checks(source: &[u8], prefixes: &Prefixes, dialects: &Dialects) -> Vec<Finding> {
    let mut findings = Vec::new();
    if prefixes.checks.is_empty() && !prefixes.are_incomplete {
        return findings;
    }
    for line in lines_with(source, b"//").filter_map(|line| line.to_str().ok()) {
        let head = match prefixes.directive_in(line) {
            Some(head) => prefixes.enable(head.word).then_some(head),
            None => heads(line).find(|head| prefixes.are_incomplete && head.looks_like_check()),
        };
        let Some(head) = head else { continue };
        let (pattern, mut at) = (&line.as_bytes()[head.span.end..], 0);
        while at < pattern.len() {
            let end = scan::word_end(pattern, at).max(at + 1);
            // After a sigil it is no op, and a regular expression may hold the rest of it.
            let is_whole = (at == 0 || b" \t\"".contains(&pattern[at - 1]))
                && !matches!(
                    pattern[end..],
                    [b'{', b'{', ..] | [b'[', b'[', ..] | [b' ', b'=', ..]
                );
            let name = &pattern[at..end];
            let meant = is_whole.then(|| meant(dialects, name, true)).flatten();
            findings.extend(meant.map(|meant| finding(name, offset_in(source, name), &meant)));
            at = end;
        }
    }
    findings
}

fn finding(name: &[u8], offset: usize, meant: &str) -> Finding {
    let (bytes, message) = (offset..offset + name.len(), format!("there is no op {}", quote(name)));
    Finding::new(Rule::MisspeltOp, bytes.clone(), message, format!("did you mean `{meant}`?"))
        .with_fix(bytes, meant.to_owned())
}

/// The one op that `name` is a slip from. `may_be_cut` says whether the start of a name is enough.
fn meant(dialects: &Dialects, name: &[u8], may_be_cut: bool) -> Option<String> {
    let (namespace, written) = name.split_once_str(".")?;
    if dialects.definition(name).is_some() {
        return None;
    }
    let known = dialects.op_names_of(namespace);
    if may_be_cut && known.iter().any(|op| op.as_bytes().starts_with(written)) {
        return None;
    }
    let mut near = known.iter().filter(|op| is_slip(written, op.as_bytes()));
    let op = near.next().filter(|_| near.next().is_none())?;
    Some(format!("{}.{op}", namespace.as_bstr()))
}

fn is_slip(written: &[u8], op: &[u8]) -> bool {
    let start = written.iter().zip(op).take_while(|(a, b)| a == b).count();
    let same_end = written[start..].iter().rev().zip(op[start..].iter().rev());
    let end = same_end.take_while(|(a, b)| a == b).count();
    let (typed, meant) = (&written[start..written.len() - end], &op[start..op.len() - end]);
    if !typed.iter().chain(meant).all(u8::is_ascii_alphabetic) {
        return false;
    }
    // The word of the op's name that holds the difference.
    let first =
        op[..start].iter().rposition(|byte| !byte.is_ascii_alphabetic()).map_or(0, |at| at + 1);
    let word = &op[first..scan::run_end(op, start, |byte| byte.is_ascii_alphabetic())];
    let is_inside = start > first && start + meant.len() < first + word.len();
    // The letters of a layout, as in `nchw`, come in every order.
    let is_word = word.iter().any(|letter| b"aeiou".contains(letter));
    is_word
        && match (typed, meant) {
            ([a, b], [c, d]) => (a, b) == (d, c) && word.len() > 3,
            ([letter], []) | ([], [letter]) if start > 0 && op[start - 1] == *letter => true,
            ([_], []) | ([], [_]) => is_inside && word.len() >= LONG_WORD,
            // A short ending stands for a type, as in `addf` and `maxsi`.
            ([_], [_]) => is_inside && word.len() >= LONG_WORD && start + 3 < first + word.len(),
            _ => false,
        }
}
