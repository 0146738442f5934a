//! An open file. Each chunk is read when it is first needed, and again after an edit that may
//! change it.

use std::cell::OnceCell;
use std::ops::Range;

use bstr::ByteSlice;
use lsp_types::{TextDocumentContentChangeEvent, TextEdit};

use super::buffer::{Buffer, ColumnUnit};
use crate::lint::{Finding, Linter};
use crate::outline::names::Names;
use crate::outline::{Outline, Reader, View};
use crate::syntax::lines::offset_in;
use crate::syntax::{foreign, is_readable, scan};

/// A line without any of these cannot move the border between two chunks.
const BORDER_MARKS: [&str; 5] = ["---", "IR Dump", "RUN:", "DEFINE:", "END."];

pub(super) struct OpenText {
    pub(super) buffer: Buffer,
    linter: Linter,
    parts: OnceCell<Vec<CachedChunk>>,
}

struct CachedChunk {
    separator: Range<usize>,
    bytes: Range<usize>,
    read: OnceCell<(Outline, Names)>,
    findings: OnceCell<Vec<Finding>>,
}

/// A chunk in its document. The offsets of its view count from its own start.
#[derive(Clone, Copy)]
pub(super) struct OpenChunk<'a> {
    buffer: &'a Buffer,
    linter: &'a Linter,
    part: &'a CachedChunk,
}

impl CachedChunk {
    fn may_be_open(&self, text: &[u8]) -> bool {
        match self.read.get() {
            Some((outline, _)) => !outline.damage.is_empty(),
            None => !Reader::is_balanced(&text[self.bytes.clone()]),
        }
    }
}

impl OpenText {
    pub(super) fn new(text: String, encoding: ColumnUnit) -> Self {
        Self { buffer: Buffer::new(text, encoding), linter: Linter::new(), parts: OnceCell::new() }
    }

    /// Its definitions bear on the outline too, so every chunk is read again.
    pub(super) fn set_linter(&mut self, linter: Linter) {
        (self.linter, self.parts) = (linter, OnceCell::new());
    }

    pub(super) fn change(&mut self, change: &TextDocumentContentChangeEvent) {
        let bytes =
            change.range.map_or(0..self.buffer.text().len(), |range| self.buffer.bytes(range));
        let parts = self.parts.take().filter(|_| !self.has_border_mark(&bytes));
        let was_open = parts.as_ref().is_some_and(|parts| {
            parts.len() > 1
                && parts.iter().any(|part| part.may_be_open(self.buffer.text().as_bytes()))
        });
        let had_output = parts.as_ref().is_some_and(|parts| {
            let mut separators =
                parts.iter().map(|part| &self.buffer.text()[part.separator.clone()]);
            separators.any(|separator| foreign::first_in(separator.as_bytes()).is_some())
        });
        self.buffer.replace(bytes.clone(), &change.text);
        let edited = bytes.start..bytes.start + change.text.len();
        let Some(mut parts) = parts.filter(|_| !self.has_border_mark(&edited)) else { return };
        let Some(index) =
            parts.iter().position(|it| it.bytes.start <= bytes.start && bytes.end <= it.bytes.end)
        else {
            return;
        };
        let shift = |offset: &mut usize| *offset = *offset - bytes.len() + edited.len();
        shift(&mut parts[index].bytes.end);
        (parts[index].read, parts[index].findings) = Default::default();
        for CachedChunk { separator, bytes, .. } in &mut parts[index + 1..] {
            for range in [separator, bytes] {
                shift(&mut range.start);
                shift(&mut range.end);
            }
        }
        let text = self.buffer.text().as_bytes();
        let edited = &text[parts[index].bytes.clone()];
        // Whether a separator splits depends on the brackets that are open around it.
        let hides_separator = edited.contains_str("// -----") || was_open;
        // A chunk ends where its text stops being MLIR, so any edit can move such a border.
        let has_output =
            text.contains_str("IR Dump") || had_output || foreign::first_in(edited).is_some();
        if !hides_separator && !has_output && is_readable(text, true) {
            self.parts = parts.into();
        }
    }

    fn has_border_mark(&self, bytes: &Range<usize>) -> bool {
        // Not the editor's lines: a lone CR ends one of those, but not a separator's line.
        let text = self.buffer.text().as_bytes();
        let lines = &text[scan::line_start(text, bytes.start)..scan::next_line(text, bytes.end)];
        BORDER_MARKS.iter().any(|mark| lines.contains_str(mark))
    }

    /// There is none if the text is not MLIR at all.
    pub(super) fn sections(&self) -> impl Iterator<Item = OpenChunk<'_>> {
        let parts = self.parts.get_or_init(|| {
            let source = self.buffer.text().as_bytes();
            let part = |chunk: crate::Chunk<'_>| {
                let start = offset_in(source, chunk.text());
                let (separator, bytes) =
                    (start - chunk.separator().len()..start, start..start + chunk.text().len());
                CachedChunk { separator, bytes, read: OnceCell::new(), findings: OnceCell::new() }
            };
            crate::split(source).unwrap_or_default().into_iter().map(part).collect()
        });
        parts.iter().map(|part| OpenChunk { buffer: &self.buffer, linter: &self.linter, part })
    }

    /// The chunk at a position, and the offset in it.
    pub(super) fn locate(&self, position: lsp_types::Position) -> Option<(OpenChunk<'_>, usize)> {
        let offset = self.buffer.offset(position);
        let section =
            self.sections().find(|it| (it.bytes().start..=it.bytes().end).contains(&offset))?;
        Some((section, offset - section.bytes().start))
    }

    pub(super) fn findings(&self) -> Vec<Finding> {
        let of_section = |section: OpenChunk<'_>| {
            let found = section.part.findings.get_or_init(|| {
                self.linter.check_chunk(section.view(), section.separator().as_bytes())
            });
            found.iter().map(|it| it.clone().moved(section.bytes().start)).collect::<Vec<_>>()
        };
        self.linter
            .finish(self.buffer.text().as_bytes(), self.sections().flat_map(of_section).collect())
    }
}

impl<'a> OpenChunk<'a> {
    pub(super) fn bytes(self) -> Range<usize> {
        self.part.bytes.clone()
    }

    pub(super) fn separator(self) -> &'a str {
        &self.buffer.text()[self.part.separator.clone()]
    }

    pub(super) fn view(self) -> View<'a> {
        let text = &self.buffer.text().as_bytes()[self.bytes()];
        let (outline, names) = self.part.read.get_or_init(|| {
            let outline = self.linter.outline(text);
            let names = Names::resolve(&outline, text);
            (outline, names)
        });
        View { text, outline, names }
    }

    /// Some bytes of the chunk, as the protocol counts them.
    pub(super) fn range(self, bytes: Range<usize>) -> lsp_types::Range {
        self.buffer.range(self.part.bytes.start + bytes.start..self.part.bytes.start + bytes.end)
    }

    pub(super) fn edit(self, (bytes, text): (Range<usize>, String)) -> TextEdit {
        TextEdit::new(self.range(bytes), text)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const PARTS: [&str; 12] =
        ["\n", "\r", "\r\n", "é", "🚀", "// -----\n", "%a = my.op", " %a", " {", "}", "-", " "];

    fn text(length: Range<usize>) -> impl Strategy<Value = String> {
        prop::collection::vec(prop::sample::select(&PARTS[..]), length)
            .prop_map(|parts| parts.concat())
    }

    /// The bytes of each chunk, before and after a blank replaces the first character of a line.
    fn borders_around_edit(text: &str, line: u32) -> [Vec<(usize, usize)>; 2] {
        let mut document = OpenText::new(text.into(), ColumnUnit::Utf16);
        let borders =
            |it: &OpenText| it.sections().map(|it| (it.bytes().start, it.bytes().end)).collect();
        let (before, position) = (borders(&document), lsp_types::Position::new);
        let range = Some(lsp_types::Range::new(position(line, 0), position(line, 1)));
        let text = " ".into();
        document.change(&TextDocumentContentChangeEvent { range, range_length: None, text });
        [before, borders(&document)]
    }

    #[test]
    fn an_edit_before_a_lone_return_can_move_the_separator_after_it() {
        let [before, after] = borders_around_edit("my.op\nx\r  // -----\nmy.op\n", 1);
        assert_eq!(before, [(0, 10), (19, 25)]);
        assert_eq!(after, [(0, 6), (19, 25)]);
    }

    #[test]
    fn an_edit_in_a_dump_can_move_its_end() {
        let log = "// -----// IR Dump After A (a) //----- //\nmodule {\n}\n\nPassed: 3 tests\n";
        let [before, after] = borders_around_edit(log, 2);
        assert_eq!(before, [(0, 0), (42, 54), (70, 70)]);
        assert_eq!(after, [(0, 0), (42, 70)]);
    }

    #[test]
    fn an_edit_can_leave_a_text_that_is_not_mlir() {
        let [before, after] = borders_around_edit("é\0b\0", 0);
        assert_eq!((before, after), (vec![(0, 5)], vec![]));
    }

    proptest! {
        #[test]
        fn an_edited_document_counts_like_one_that_was_opened_so(
            start in text(0..30),
            edits in prop::collection::vec((0..8u32, 0..9u32, 0..2u32, 0..9u32, text(0..4)), 1..6),
        ) {
            let mut document = OpenText::new(start, ColumnUnit::Utf16);
            for (line, column, lines, end, text) in edits {
                document.findings();
                let position = lsp_types::Position::new;
                let range = Some(lsp_types::Range::new(position(line, column), position(line + lines, end)));
                document.change(&TextDocumentContentChangeEvent { range, range_length: None, text });
            }
            let (edited, text) = (&document.buffer, document.buffer.text());
            let fresh = Buffer::new(text.to_owned(), ColumnUnit::Utf16);
            for (offset, _) in text.char_indices().filter(|&(at, c)| c != '\n' || !text[..at].ends_with('\r')) {
                prop_assert_eq!(edited.position(offset), fresh.position(offset));
                prop_assert_eq!(edited.offset(edited.position(offset)), offset);
            }
            for section in document.sections() {
                prop_assert!(section.bytes().start == 0 || section.separator().contains("// -----"));
                let View { text, names, .. } = section.view();
                let spans = |names: &Names| names.mentions.iter().map(|it| it.span()).collect::<Vec<_>>();
                prop_assert_eq!(spans(names), spans(&Names::resolve(&Outline::read(text), text)));
            }
        }
    }
}
