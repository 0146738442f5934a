//! Finding a name in text that has no tokens: the body of a dialect's value, or a check's pattern.

use std::ops::Range;

use bstr::ByteSlice;

use crate::syntax::scan;

#[derive(Clone, Copy)]
pub(super) struct Wanted<'a> {
    pub(super) old: &'a str,
    pub(super) new: &'a str,
    pub(super) place: Only,
}

/// Where a word counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Only {
    Anywhere,
    AsKey,
    /// At the start, or after the `=` of results.
    AsOp,
    /// As all that a `-LABEL` line has, but for a signature.
    AsLabel,
}

impl<'a> Wanted<'a> {
    pub(super) fn anywhere(old: &'a str, new: &'a str) -> Self {
        Self { old, new, place: Only::Anywhere }
    }

    /// Each edit of a whole word in `text[within]` that `accepts`, given what is before and after it.
    fn edits(
        self,
        text: &[u8],
        within: Range<usize>,
        accepts: impl Fn(&[u8], &[u8]) -> bool,
    ) -> Vec<(Range<usize>, String)> {
        let part = &text[within.clone()];
        let has_sigil = !scan::is_word(self.old.as_bytes());
        let starts = part.find_iter(self.old).filter(|&at| {
            let (before, after) = (&part[..at], &part[at + self.old.len()..]);
            let continues = |&byte: &u8| scan::is_word_byte(byte) || b"%^@#!".contains(&byte);
            (has_sigil || !before.last().is_some_and(continues))
                && !after.first().is_some_and(|&byte| scan::is_word_byte(byte))
                && accepts(before, after)
        });
        let edit = |at: usize| {
            (within.start + at..within.start + at + self.old.len(), self.new.to_owned())
        };
        starts.map(edit).collect()
    }
}

pub(super) fn in_code(
    text: &[u8],
    within: Range<usize>,
    wanted: Wanted<'_>,
) -> Vec<(Range<usize>, String)> {
    wanted.edits(text, within, |before, after| {
        let is_key =
            || innermost_bracket(before) == Some(b'{') && is_between_separators(before, after);
        innermost_bracket(before) != Some(b'"') && (wanted.place != Only::AsKey || is_key())
    })
}

/// A pattern is often a fragment, so a key may lack its brace.
pub(super) fn in_pattern(
    text: &[u8],
    within: Range<usize>,
    wanted: Wanted<'_>,
) -> Vec<(Range<usize>, String)> {
    wanted.edits(text, within, |before, after| {
        let is_capture =
            before.ends_with(b"[[") && (after.starts_with(b":") || after.starts_with(b"]]"));
        let is_quoted_whole = before.ends_with(b"\"") && after.starts_with(b"\"");
        let is_key = || {
            let follows_wildcard = before.trim_ascii_end().ends_with(b"}}");
            match innermost_bracket(before) {
                Some(b'{') => is_between_separators(before, after),
                None => {
                    is_between_separators(before, after)
                        && (follows_wildcard || !before.contains(&b'%'))
                }
                Some(_) => false,
            }
        };
        let is_in_string = innermost_bracket(before) == Some(b'"') && !is_quoted_whole;
        let is_placed = match wanted.place {
            Only::Anywhere => true,
            Only::AsKey => is_key(),
            Only::AsLabel => {
                before.trim_ascii().is_empty() && matches!(after.trim_ascii(), [] | [b'(', ..])
            }
            Only::AsOp => {
                innermost_bracket(before).is_none()
                    && (before.trim_ascii().is_empty() || before.ends_with(b"= "))
            }
        };
        !is_capture && !is_in_string && is_placed
    })
}

fn is_between_separators(before: &[u8], after: &[u8]) -> bool {
    let (before, after) = (before.trim_ascii_end(), after.trim_ascii_start());
    (before.ends_with(b"}}") || before.last().is_none_or(|byte| b"{,".contains(byte)))
        && (after.starts_with(b"{{") || after.first().is_none_or(|byte| b"=,}".contains(byte)))
}

/// The last bracket or quote that `text` leaves open.
fn innermost_bracket(text: &[u8]) -> Option<u8> {
    let (mut open, mut bytes) = (Vec::new(), text.iter().copied().peekable());
    while let Some(byte) = bytes.next() {
        match (open.last(), byte) {
            (_, b'\\') => _ = bytes.next(),
            (Some(b'"'), b'"') => _ = open.pop(),
            (Some(b'"'), _) => {}
            (_, b'-') => _ = bytes.next_if_eq(&b'>'),
            (_, b'"' | b'(' | b'[' | b'{' | b'<') => open.push(byte),
            (Some(&opener), _) if scan::closer(opener) == byte => _ = open.pop(),
            _ => {}
        }
    }
    open.pop()
}
