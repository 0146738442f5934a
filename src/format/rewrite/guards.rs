//! What a chunk's comments ask a rewrite to leave alone.

use std::ops::Range;

use memchr::{memchr_iter, memmem};

use super::tokens::Tokens;
use crate::format::protect::protected_ranges;
use crate::syntax::{diagnostic_markers, scan};

pub(super) struct Guards {
    switched_off: Vec<Range<usize>>,
    /// The lines that `@LINE` points at, where columns count too.
    pointed_at: Vec<Range<usize>>,
    /// The lines on which a diagnostic is expected.
    marked: Vec<Range<usize>>,
    /// Both kinds of comment count lines, so none may come or go between them.
    pub(super) keeps_lines: bool,
}

impl Guards {
    pub(super) fn find(tokens: &Tokens<'_>) -> Self {
        let text = tokens.text;
        let pointers: Vec<usize> =
            memmem::find_iter(text, "@LINE").map(|at| at + "@LINE".len()).collect();
        let markers = diagnostic_markers(text);
        let keeps_lines = !markers.is_empty() || !pointers.is_empty();
        let lines = Lines::of(if keeps_lines { text } else { b"" });
        Self {
            switched_off: protected_ranges(text),
            pointed_at: lines.spans(pointers.iter().map(|&at| lines.relative(at))),
            marked: lines.spans(markers.iter().map(|&at| lines.marked_by(tokens, at))),
            keeps_lines,
        }
    }

    pub(super) fn protects(&self, bytes: &Range<usize>) -> bool {
        overlaps(&self.switched_off, bytes) || overlaps(&self.pointed_at, bytes)
    }

    pub(super) fn expects_diagnostic(&self, bytes: &Range<usize>) -> bool {
        overlaps(&self.marked, bytes)
    }
}

fn overlaps(sorted: &[Range<usize>], bytes: &Range<usize>) -> bool {
    let next = sorted.partition_point(|range| range.end <= bytes.start);
    sorted.get(next).is_some_and(|range| range.start < bytes.end)
}

struct Lines<'a> {
    text: &'a [u8],
    /// Where each line starts, and then where the text ends.
    starts: Vec<usize>,
}

impl<'a> Lines<'a> {
    fn of(text: &'a [u8]) -> Self {
        let after_breaks = memchr_iter(b'\n', text).map(|at| at + 1);
        Self { text, starts: [0].into_iter().chain(after_breaks).chain([text.len()]).collect() }
    }

    fn holding(&self, offset: usize) -> usize {
        self.starts.partition_point(|&start| start <= offset) - 1
    }

    /// The line named by the `+2`, `- 1` or nothing that starts at `offset`.
    fn relative(&self, offset: usize) -> Option<usize> {
        let (text, line) = (self.text, self.holding(offset - 1));
        let sign = self.after_spaces(offset);
        let distance = || {
            let start = self.after_spaces(sign + 1);
            str::from_utf8(&text[start..scan::digits_end(text, start)]).ok()?.parse().ok()
        };
        match text.get(sign) {
            Some(b'+') => line.checked_add(distance()?),
            Some(b'-') => line.checked_sub(distance()?),
            _ => Some(line),
        }
    }

    /// The line meant by the marker whose severity starts at `offset`.
    fn marked_by(&self, tokens: &Tokens<'_>, offset: usize) -> Option<usize> {
        let line = self.holding(offset);
        let line_of = |at| tokens.kind(at).map(|_| self.holding(tokens.span(at).start));
        let mut at = scan::run_end(self.text, offset, |byte| byte.is_ascii_lowercase());
        at += if self.text[at..].starts_with(b"-re") { 3 } else { 0 };
        at = self.after_spaces(at);
        match self.text[at..] {
            [b'@', b'b', ..] => line_of(tokens.first_from(self.starts[line + 1])),
            [b'@', b'a', ..] => line_of(tokens.first_from(self.starts[line]).wrapping_sub(1)),
            [b'@', ..] => self.relative(at + 1),
            _ => Some(line),
        }
    }

    fn after_spaces(&self, offset: usize) -> usize {
        scan::run_end(self.text, offset, |byte| byte == b' ')
    }

    fn spans(&self, lines: impl Iterator<Item = Option<usize>>) -> Vec<Range<usize>> {
        let span = |line: usize| Some(*self.starts.get(line)?..*self.starts.get(line + 1)?);
        let mut spans: Vec<_> = lines.flatten().filter_map(span).collect();
        spans.sort_unstable_by_key(|span| span.start);
        spans
    }
}
