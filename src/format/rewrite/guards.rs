//! What a chunk's comments ask a rewrite to leave alone.

use std::ops::Range;

use super::source::Source;
use crate::syntax::{Lines, Order, diagnostic_markers, lit, scan};

pub(super) struct Guards {
    switched_off: Vec<Range<usize>>,
    /// The lines that a check points at, where columns count too.
    pointed_at: Vec<Range<usize>>,
    /// The lines on which a diagnostic is expected.
    marked: Vec<Range<usize>>,
    /// Both kinds of comment count lines, so none may come or go between them.
    pub(super) keeps_lines: bool,
}

impl Guards {
    pub(super) fn find(
        source: &Source<'_>,
        switched_off: Vec<Range<usize>>,
        counted: &lit::Counted,
    ) -> Self {
        let text = source.text;
        let pointers: Vec<usize> = lit::line_pointers(text).collect();
        let markers = diagnostic_markers(text);
        let keeps_lines = !markers.is_empty() || !pointers.is_empty() || counted.is_crossed;
        let lines = Lines::of(if keeps_lines { text } else { b"" });
        Self {
            switched_off,
            pointed_at: spans(
                text,
                &lines,
                pointers
                    .iter()
                    .map(|&at| relative_line(text, &lines, at))
                    .chain(counted.targets.iter().copied().map(Some)),
            ),
            marked: spans(text, &lines, markers.iter().map(|&at| marked_line(source, &lines, at))),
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

/// The line named by the `+2`, `- 1` or nothing that starts at `offset`.
fn relative_line(text: &[u8], lines: &Lines, offset: usize) -> Option<usize> {
    lines.holding(offset - 1).checked_add_signed(lit::distance(text, offset)?)
}

/// The line meant by the marker whose severity starts at `offset`.
fn marked_line(source: &Source<'_>, lines: &Lines, offset: usize) -> Option<usize> {
    let (text, line) = (source.text, lines.holding(offset));
    let line_of = |at| source.indices().contains(&at).then(|| lines.holding(source.span(at).start));
    let mut at = scan::run_end(text, offset, |byte| byte.is_ascii_lowercase());
    at += if text[at..].starts_with(b"-re") { 3 } else { 0 };
    at = scan::run_end(text, at, |byte| byte == b' ');
    match text[at..] {
        [b'@', b'b', ..] => line_of(source.first_from(lines.get(text, line)?.end)),
        [b'@', b'a', ..] => line_of(source.first_from(lines.get(text, line)?.start) - 1),
        [b'@', ..] => relative_line(text, lines, at + 1),
        _ => Some(line),
    }
}

fn spans(
    text: &[u8],
    lines: &Lines,
    chosen: impl Iterator<Item = Option<usize>>,
) -> Vec<Range<usize>> {
    let mut spans: Vec<_> = chosen.filter_map(|line| lines.get(text, line?)).collect();
    spans.order_by_key(|span| span.start);
    spans
}
