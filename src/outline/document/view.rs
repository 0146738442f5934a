//! A chunk's text, outline and names, borrowed together.

use std::ops::Range;

use crate::outline::names::Names;
use crate::outline::{Outline, Tokens};

/// One chunk, read.
#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub(crate) text: &'a [u8],
    pub(crate) outline: &'a Outline,
    pub(crate) names: &'a Names,
}

impl<'a> View<'a> {
    pub(crate) fn tokens(self) -> Tokens<'a> {
        self.outline.tokens(self.text)
    }

    /// The bytes of a statement up to the `{` of its first region.
    pub(crate) fn head(self, statement: usize) -> Range<usize> {
        let whole = self.outline.bytes_of(statement);
        let first = self.outline.regions_of(statement).next();
        whole.start..first.map_or(whole.end, |region| self.outline.bytes_in(region).start)
    }
}
