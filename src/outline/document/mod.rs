//! A whole text of any dialect: its chunks, each with its outline and names.

mod name;
pub(crate) mod rename;
mod statement;
mod view;

use std::fmt;
use std::ops::Range;

use crate::dialect::Dialects;
use crate::outline;
use crate::outline::names::Names;
use crate::syntax::lines::offset_in;
use crate::syntax::{Chunk, Error, conflict, split};
pub use name::Name;
pub use statement::{Region, Statement};
pub(crate) use view::View;

/// The structure of a file. Damaged text has one too. Every range counts bytes of the source.
pub struct Document<'a> {
    parts: Vec<Section<'a>>,
}

/// One chunk, read.
pub(crate) struct Section<'a> {
    pub(crate) chunk: Chunk<'a>,
    /// Where the chunk's text starts in the source.
    pub(crate) offset: usize,
    pub(crate) outline: outline::Outline,
    pub(crate) names: Names,
}

impl<'a> Section<'a> {
    pub(crate) fn read(source: &'a [u8], chunk: Chunk<'a>) -> Self {
        Self::with_outline(source, chunk, outline::Outline::read(chunk.text()))
    }

    /// As [`Self::read`], with other definitions than the built-in ones.
    pub(crate) fn read_with(source: &'a [u8], chunk: Chunk<'a>, dialects: &Dialects) -> Self {
        Self::with_outline(source, chunk, outline::Outline::read_with(chunk.text(), dialects))
    }

    fn with_outline(source: &'a [u8], chunk: Chunk<'a>, outline: outline::Outline) -> Self {
        let names = Names::resolve(&outline, chunk.text());
        Self { chunk, offset: offset_in(source, chunk.text()), outline, names }
    }

    pub(crate) fn view(&self) -> View<'_> {
        View { text: self.chunk.text(), outline: &self.outline, names: &self.names }
    }

    /// For a tool that would give a wrong answer on text that is not whole.
    pub(crate) fn refuse_damage(&self) -> Result<(), Error> {
        let damage = || self.outline.damage.first().map(|damage| damage.error.clone());
        let error = conflict::find(self.chunk.text()).map(|(_, error)| error).or_else(damage);
        error.map_or(Ok(()), |error| Err(error.located_in(&self.chunk)))
    }

    pub(crate) fn in_source(&self, range: Range<usize>) -> Range<usize> {
        range.start + self.offset..range.end + self.offset
    }
}

impl<'a> Document<'a> {
    /// Reads a file. Each of its [chunks](crate::split) has names of its own.
    ///
    /// # Errors
    /// If the source is bytecode, UTF-16, or too large.
    pub fn read(source: &'a (impl AsRef<[u8]> + ?Sized)) -> Result<Self, Error> {
        let source = source.as_ref();
        Ok(Self { parts: split(source)?.into_iter().map(|it| Section::read(source, it)).collect() })
    }

    #[cfg(feature = "cli")]
    pub(crate) fn sections(&self) -> &[Section<'a>] {
        &self.parts
    }

    /// The statements that stand in no region.
    pub fn statements(&self) -> impl Iterator<Item = Statement<'_>> {
        self.parts
            .iter()
            .flat_map(|part| part.outline.children(0).map(|it| Statement::new(part, it)))
    }

    /// Every statement, each before those that it holds.
    pub fn walk(&self) -> impl Iterator<Item = Statement<'_>> {
        self.parts.iter().flat_map(|part| {
            (0..part.outline.statements.len()).map(|index| Statement::new(part, index))
        })
    }

    /// The name that holds the byte at `offset`, or ends just before it.
    pub fn name_at(&self, offset: usize) -> Option<Name<'_>> {
        let part = self.parts[..self.parts.partition_point(|it| it.offset <= offset)].last()?;
        Some(Name::new(part, part.names.at(offset - part.offset)?))
    }
}

impl fmt::Debug for Document<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.statements()).finish()
    }
}
