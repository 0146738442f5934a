//! Handles to statements and regions.

use std::fmt;
use std::ops::Range;

use bstr::{BStr, ByteSlice};

use super::{Name, Section};
use crate::outline::names::{Act, NameKind};

/// An op, a block label, an alias definition, or the resources of a file.
#[derive(Clone, Copy)]
pub struct Statement<'a> {
    part: &'a Section<'a>,
    index: usize,
}

/// A pair of braces that holds statements.
#[derive(Clone, Copy)]
pub struct Region<'a> {
    part: &'a Section<'a>,
    index: usize,
}

impl<'a> Statement<'a> {
    pub(super) fn new(part: &'a Section<'a>, index: usize) -> Self {
        Self { part, index }
    }

    /// The op's name as written, without quotes: `return` stays `return`. `None` if it is no op.
    pub fn op_name(self) -> Option<&'a BStr> {
        self.part.outline.op_name(self.part.chunk.text(), self.index).map(BStr::new)
    }

    /// Its bytes, with those of its regions.
    pub fn range(self) -> Range<usize> {
        self.part.in_source(self.part.outline.bytes_of(self.index))
    }

    /// The text of its [range](Self::range).
    pub fn text(self) -> &'a BStr {
        self.part.chunk.text()[self.part.outline.bytes_of(self.index)].as_bstr()
    }

    /// The names before an op's `=`. `%a:2` is one name.
    pub fn results(self) -> impl Iterator<Item = Name<'a>> {
        let is_op = self.op_name().is_some();
        self.names().take_while(move |name| {
            is_op && name.kind() == NameKind::Value && name.mention().act == Act::Defines
        })
    }

    /// The symbol that it defines.
    pub fn symbol(self) -> Option<Name<'a>> {
        self.part.names.symbol_of(self.index).map(|index| Name::new(self.part, index))
    }

    /// Every name that it defines or uses outside its regions, in the order of the text.
    pub fn names(self) -> impl Iterator<Item = Name<'a>> {
        let Section { outline, names, .. } = self.part;
        let own = move |&index: &usize| names.mentions[index].statement() == self.index;
        names
            .within(&outline.bytes_of(self.index))
            .filter(own)
            .map(move |it| Name::new(self.part, it))
    }

    /// Its regions. A `{}` on one line counts as a dictionary, not as a region.
    pub fn regions(self) -> impl Iterator<Item = Region<'a>> {
        self.part.outline.regions_of(self.index).map(move |index| Region { part: self.part, index })
    }

    /// The statement in whose region it stands.
    pub fn parent(self) -> Option<Self> {
        self.part.outline.parent(self.index).map(|index| Self { index, ..self })
    }
}

impl<'a> Region<'a> {
    /// The bytes between its braces.
    pub fn range(self) -> Range<usize> {
        self.part.in_source(self.part.outline.bytes_in(self.index))
    }

    /// The statements that stand directly in it, block labels among them.
    pub fn statements(self) -> impl Iterator<Item = Statement<'a>> {
        self.part.outline.children(self.index).map(move |index| Statement::new(self.part, index))
    }
}

impl fmt::Debug for Statement<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Statement").field(&self.op_name()).field(&self.range()).finish()
    }
}

impl fmt::Debug for Region<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Region").field(&self.range()).finish()
    }
}
