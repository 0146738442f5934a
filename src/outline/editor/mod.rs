//! Editing a text of any dialect statement by statement. Every other byte stays.
//!
//! Edits wait in `pending`, and the text is read again only when a question depends on them. So a
//! pass over many statements costs one reading, not one for each edit.

mod edits;
mod pending;
mod queries;
mod renames;
mod words;

use std::fmt;
use std::ops::Range;

use super::document::View;
use super::names::Names;
use super::{Outline, Section};
use crate::dialect::Dialects;
use crate::ir::Stamp;
use crate::syntax::scan::{line_start, next_line};
use crate::syntax::{Error, Lines, split};
use pending::PendingEdits;
pub use queries::StatementKind;

/// A text that can be searched and changed.
///
/// ```
/// use mlir_text::Dialects;
/// use mlir_text::navigate::Editor;
///
/// let mut editor = Editor::new("%a = my.one  // keep\nmy.print %a\n", &Dialects::default())?;
/// let print = editor.walk(None)?[1];
/// editor.insert_before(print, "my.flush")?;
/// editor.rename_op("my.one", "my.two", false)?;
/// assert_eq!(editor.line(print)?, 3);
/// assert_eq!(editor.text()?, b"%a = my.two  // keep\nmy.flush\nmy.print %a\n");
/// # Ok::<(), mlir_text::Error>(())
/// ```
///
/// A method that takes a statement fails if that has been erased, or is of another editor.
pub struct Editor {
    dialects: Dialects,
    /// The text without the pending edits. Every offset counts its bytes.
    text: Vec<u8>,
    lines: Lines,
    chunks: Vec<ReadChunk>,
    /// Where the statement with each number is, unless it is gone.
    places: Vec<Option<StatementPlace>>,
    pending: PendingEdits,
    stamp: Stamp,
}

/// A statement of an [`Editor`]. It stays valid while others are edited.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct StatementId {
    number: usize,
    stamp: Stamp,
}

struct ReadChunk {
    bytes: Range<usize>,
    outline: Outline,
    names: Names,
    /// The number of each statement.
    numbers: Vec<usize>,
}

#[derive(Clone, Copy)]
struct StatementPlace {
    chunk: usize,
    statement: usize,
}

impl Editor {
    /// Reads a text. `dialects` tells which names the ops define.
    ///
    /// # Errors
    /// If it is bytecode, UTF-16, or too large.
    pub fn new(text: impl Into<Vec<u8>>, dialects: &Dialects) -> Result<Self, Error> {
        let mut editor = Self {
            dialects: dialects.clone(),
            text: Vec::new(),
            lines: Lines::of(b""),
            chunks: Vec::new(),
            places: Vec::new(),
            pending: PendingEdits::default(),
            stamp: Stamp::fresh(),
        };
        editor.read(text.into(), &[]).map(|()| editor)
    }

    /// The whole text, as edited.
    ///
    /// # Errors
    /// If the edits have made it too large.
    pub fn text(&mut self) -> Result<&[u8], Error> {
        self.commit().map(|()| self.text.as_slice())
    }

    /// Whether a statement is still there.
    pub fn has(&self, statement: StatementId) -> bool {
        self.place(statement).is_ok()
    }

    /// `survivors` has the offset in `text` and the number of each statement that goes on, in order.
    fn read(&mut self, text: Vec<u8>, survivors: &[(usize, usize)]) -> Result<(), Error> {
        let read = |chunk| {
            let Section { chunk, offset, outline, names } =
                Section::read_with(&text, chunk, &self.dialects);
            ReadChunk {
                bytes: offset..offset + chunk.text().len(),
                outline,
                names,
                numbers: Vec::new(),
            }
        };
        self.chunks = split(&text)?.into_iter().map(read).collect();
        self.places.fill(None);
        for (index, chunk) in self.chunks.iter_mut().enumerate() {
            for statement in 0..chunk.outline.statements.len() {
                let start = chunk.bytes.start + chunk.outline.bytes_of(statement).start;
                let known = survivors.binary_search_by_key(&start, |survivor| survivor.0);
                let number = known.map_or(self.places.len(), |at| survivors[at].1);
                self.places.resize(self.places.len().max(number + 1), None);
                self.places[number] = Some(StatementPlace { chunk: index, statement });
                chunk.numbers.push(number);
            }
        }
        (self.lines, self.text, self.pending) = (Lines::of(&text), text, PendingEdits::default());
        Ok(())
    }

    /// Applies the pending edits.
    fn commit(&mut self) -> Result<(), Error> {
        if self.pending.is_empty() {
            return Ok(());
        }
        let numbers = self.chunks.iter().flat_map(|chunk| &chunk.numbers);
        let starts =
            numbers.filter_map(|&number| Some((self.bytes(self.places[number]?).start, number)));
        let mut survivors: Vec<_> = starts.collect();
        let text = self.pending.apply(&self.text, &mut survivors);
        self.read(text, &survivors)
    }

    fn place(&self, statement: StatementId) -> Result<StatementPlace, Error> {
        if statement.stamp != self.stamp {
            return Err(Error::new("the statement belongs to another document"));
        }
        self.places[statement.number]
            .ok_or_else(|| Error::new("the statement has been erased or replaced"))
    }

    /// The place of a statement, once no pending edit touches its lines.
    fn settled(&mut self, statement: StatementId) -> Result<StatementPlace, Error> {
        let bytes = self.bytes(self.place(statement)?);
        if self.pending.touches(&self.whole_lines(&bytes)) {
            self.commit()?;
        }
        self.place(statement)
    }

    /// The place of a statement, once no edit at all is pending.
    fn current(&mut self, statement: StatementId) -> Result<StatementPlace, Error> {
        self.commit().and_then(|()| self.place(statement))
    }

    fn id(&self, chunk: usize, statement: usize) -> StatementId {
        StatementId { number: self.chunks[chunk].numbers[statement], stamp: self.stamp }
    }

    fn view(&self, chunk: usize) -> View<'_> {
        let ReadChunk { bytes, outline, names, .. } = &self.chunks[chunk];
        View { text: &self.text[bytes.clone()], outline, names }
    }

    fn in_text(&self, chunk: usize, bytes: Range<usize>) -> Range<usize> {
        let offset = self.chunks[chunk].bytes.start;
        offset + bytes.start..offset + bytes.end
    }

    fn bytes(&self, StatementPlace { chunk, statement }: StatementPlace) -> Range<usize> {
        self.in_text(chunk, self.chunks[chunk].outline.bytes_of(statement))
    }

    fn whole_lines(&self, bytes: &Range<usize>) -> Range<usize> {
        line_start(&self.text, bytes.start)..next_line(&self.text, bytes.end)
    }
}

impl fmt::Debug for Editor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Editor").finish_non_exhaustive()
    }
}

impl fmt::Debug for StatementId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("StatementId").field(&self.number).finish()
    }
}
