//! An editor's text, and the protocol's way of counting in it.

use std::cell::Cell;
use std::ops::Range;

use lsp_types::Position;
use memchr::memchr2_iter;

/// What a column counts.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum ColumnUnit {
    Utf8,
    #[default]
    Utf16,
}

impl ColumnUnit {
    fn length(self, text: &str) -> u32 {
        (if self == Self::Utf8 || text.is_ascii() {
            text.len()
        } else {
            text.encode_utf16().count()
        }) as u32
    }
}

pub(super) struct Buffer {
    text: String,
    encoding: ColumnUnit,
    /// Where each line starts. For the protocol, a lone CR ends a line too.
    starts: Vec<usize>,
    /// The last answer of `position`, to count on from. One line may have a million tokens.
    last: Cell<(usize, Position)>,
}

fn line_starts(text: &[u8], within: Range<usize>) -> impl Iterator<Item = usize> {
    let after =
        memchr2_iter(b'\n', b'\r', &text[within.clone()]).map(move |at| within.start + at + 1);
    after.filter(|&start| text[start - 1] == b'\n' || text.get(start) != Some(&b'\n'))
}

impl Buffer {
    pub(super) fn new(text: String, encoding: ColumnUnit) -> Self {
        let starts = [0].into_iter().chain(line_starts(text.as_bytes(), 0..text.len())).collect();
        Self { text, encoding, starts, last: Cell::default() }
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn replace(&mut self, bytes: Range<usize>, new: &str) {
        self.text.replace_range(bytes.clone(), new);
        // A CR just before the edit may gain or lose its LF.
        let (from, to) = (bytes.start.saturating_sub(1), bytes.start + new.len());
        let stale = self.line_of(from) + 1..self.line_of(bytes.end) + 1;
        self.starts[stale.end..]
            .iter_mut()
            .for_each(|start| *start = *start - bytes.len() + new.len());
        self.starts.splice(stale, line_starts(self.text.as_bytes(), from..to));
        self.last.take();
    }

    pub(super) fn line_of(&self, offset: usize) -> usize {
        self.starts.partition_point(|&start| start <= offset) - 1
    }

    /// The bytes of a line, without its line break. Past the last line, it is the end of the text.
    pub(super) fn line(&self, line: usize) -> Range<usize> {
        let start_of = |line: usize| self.starts.get(line).copied().unwrap_or(self.text.len());
        let start = start_of(line);
        start..start + self.text[start..start_of(line + 1)].trim_end_matches(['\n', '\r']).len()
    }

    /// A position past the end of its line means that end.
    pub(super) fn offset(&self, position: Position) -> usize {
        let (line, mut column) = (self.line(position.line as usize), 0);
        let passes = |&(_, c): &(usize, char)| {
            column += self.encoding.length(c.encode_utf8(&mut [0; 4]));
            column > position.character
        };
        self.text[line.clone()]
            .char_indices()
            .find(passes)
            .map_or(line.end, |(at, _)| line.start + at)
    }

    pub(super) fn bytes(&self, range: lsp_types::Range) -> Range<usize> {
        let (start, end) = (self.offset(range.start), self.offset(range.end));
        start.min(end)..start.max(end)
    }

    pub(super) fn position(&self, offset: usize) -> Position {
        let offset = (0..=offset.min(self.text.len()))
            .rfind(|&it| self.text.is_char_boundary(it))
            .unwrap_or(0);
        let (line, (known, position)) = (self.line_of(offset), self.last.get());
        let length = |bytes: Range<usize>| self.encoding.length(&self.text[bytes]);
        let character = match position.line as usize == line {
            true if known <= offset => position.character + length(known..offset),
            true => position.character - length(offset..known),
            false => length(self.starts[line]..offset),
        };
        self.last.set((offset, Position::new(line as u32, character)));
        self.last.get().1
    }

    pub(super) fn range(&self, bytes: Range<usize>) -> lsp_types::Range {
        lsp_types::Range::new(self.position(bytes.start), self.position(bytes.end))
    }
}
