//! Turning many offsets of one text into lines and columns, and back.

use std::ops::Range;

use memchr::{memchr, memchr_iter};

use super::{BYTE_ORDER_MARK, Position, scan};

/// Where each line starts. Lines are counted from 0, and the first starts after any byte order mark.
#[derive(Clone, Debug)]
pub(crate) struct Lines(Vec<u32>);

impl Lines {
    pub(crate) fn of(text: &[u8]) -> Self {
        let first = if text.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len() } else { 0 };
        let starts = memchr_iter(b'\n', text).map(|at| at as u32 + 1);
        Self(std::iter::once(first as u32).chain(starts).collect())
    }

    /// The bytes of a line, without its line feed.
    pub(crate) fn range(&self, text: &[u8], line: usize) -> Range<usize> {
        self.0[line] as usize..self.0.get(line + 1).map_or(text.len(), |&next| next as usize - 1)
    }

    /// As [`Self::range`], for a line that the text may lack.
    pub(crate) fn get(&self, text: &[u8], line: usize) -> Option<Range<usize>> {
        (line < self.0.len()).then(|| self.range(text, line))
    }

    /// The line that holds `offset`.
    pub(crate) fn holding(&self, offset: usize) -> usize {
        self.position(offset).line as usize - 1
    }

    pub(crate) fn position(&self, offset: usize) -> Position {
        let line = self.0.partition_point(|&start| start as usize <= offset).max(1);
        Position { line: line as u32, column: (offset as u32).saturating_sub(self.0[line - 1]) + 1 }
    }
}

/// `span` with its indentation and its line break, if nothing else stands on its lines.
pub(crate) fn with_own_lines(text: &[u8], span: Range<usize>) -> Range<usize> {
    let is_blank = |byte: &&u8| matches!(byte, b' ' | b'\t' | b'\r');
    let start = span.start - text[..span.start].iter().rev().take_while(is_blank).count();
    let end = span.end + text[span.end..].iter().take_while(is_blank).count();
    let is_alone =
        (start == 0 || text[start - 1] == b'\n') && text.get(end).is_none_or(|&it| it == b'\n');
    if is_alone { start..text.len().min(end + 1) } else { span }
}

/// Where `part`, which is a slice of `whole`, starts in it.
pub(crate) fn offset_in(whole: &[u8], part: &[u8]) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

/// Each line that holds `needle`, once, without its line feed.
pub(crate) fn lines_with<'a>(text: &'a [u8], needle: &'a [u8]) -> impl Iterator<Item = &'a [u8]> {
    let (finder, mut rest) = (memchr::memmem::Finder::new(needle), text);
    std::iter::from_fn(move || {
        let at = finder.find(rest)?;
        let start = scan::line_start(rest, at);
        let end = memchr(b'\n', &rest[at..]).map_or(rest.len(), |length| at + length);
        let line = &rest[start..end];
        rest = &rest[end..];
        Some(line)
    })
}
