//! A handle to one mention of a name.

use std::fmt;
use std::ops::Range;

use bstr::{BStr, ByteSlice};

use super::{Section, Statement, rename};
use crate::outline::names::{Mention, NameKind};
use crate::syntax::Error;

/// One place where a value, a block, an alias or a symbol is named.
#[derive(Clone, Copy)]
pub struct Name<'a> {
    part: &'a Section<'a>,
    index: usize,
}

impl<'a> Name<'a> {
    pub(super) fn new(part: &'a Section<'a>, index: usize) -> Self {
        Self { part, index }
    }

    pub(super) fn mention(self) -> &'a Mention {
        &self.part.names.mentions[self.index]
    }

    /// What it stands for.
    pub fn kind(self) -> NameKind {
        self.mention().kind
    }

    /// Its bytes, with the sigil but without a result number: the `%a` of `%a#1`.
    pub fn range(self) -> Range<usize> {
        self.part.in_source(self.mention().span())
    }

    /// The text of its [range](Self::range).
    pub fn text(self) -> &'a BStr {
        self.mention().spelling(self.part.chunk.text()).as_bstr()
    }

    /// The innermost statement that holds it.
    pub fn statement(self) -> Statement<'a> {
        Statement::new(self.part, self.mention().statement())
    }

    /// Whether this is where the name is defined.
    pub fn is_definition(self) -> bool {
        self.mention().defines()
    }

    /// Where the name is defined, which may be here. `None` if it is undefined.
    pub fn definition(self) -> Option<Self> {
        self.mention().target().map(|index| Self { index, ..self })
    }

    /// Every use of the same definition, in the order of the text. It searches the definition's scope.
    pub fn uses(self) -> impl Iterator<Item = Self> {
        let Section { outline, names, .. } = self.part;
        let all = self.mention().target().into_iter().flat_map(|it| names.mentions_of(outline, it));
        all.map(move |index| Self { index, ..self }).filter(|name| !name.is_definition())
    }

    /// The ranges and replacements that give the definition and its uses a new name, in the order of
    /// the text. The sigil may be left out.
    ///
    /// # Errors
    /// If the name is undefined, or the new one is not valid or would change what any name means.
    pub fn rename(self, new_name: &str) -> Result<Vec<(Range<usize>, String)>, Error> {
        let edits = rename::edits(self.part.view(), self.index, new_name)?;
        Ok(edits.into_iter().map(|(range, text)| (self.part.in_source(range), text)).collect())
    }
}

impl fmt::Debug for Name<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Name").field(&self.text()).field(&self.range()).finish()
    }
}
