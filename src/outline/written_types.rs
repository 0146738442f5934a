//! Where a type that is written in the text ends.

use std::ops::Range;

use super::{Class, Tokens};

impl Tokens<'_> {
    /// The tokens of the type that starts at `at`.
    pub(crate) fn type_at(self, at: usize) -> Option<Range<usize>> {
        let simple = |at: usize| match self.class(at) {
            Class::Word => Some(self.after_group(at + 1, Class::OpenAngle).unwrap_or(at + 1)),
            Class::Dialect | Class::Reference | Class::OpenParen => Some(self.after(at)),
            _ => None,
        };
        let end = simple(at)?;
        let is_function = self.class(at) == Class::OpenParen && self.class(end) == Class::Arrow;
        Some(at..if is_function { simple(end + 1)? } else { end })
    }

    /// The tokens of each type in the list with commas that starts at `at`.
    pub(crate) fn types_at(self, at: usize) -> Vec<Range<usize>> {
        let next = |ty: &Range<usize>| {
            self.type_at(ty.end + 1).filter(|_| self.class(ty.end) == Class::Comma)
        };
        std::iter::successors(self.type_at(at), next).collect()
    }

    /// Those of some tokens that stand in no brackets. An opener stands for its pair.
    pub(crate) fn outer(self, within: Range<usize>) -> impl Iterator<Item = usize> {
        let all = std::iter::successors(Some(within.start), move |&at| Some(self.after(at)));
        all.take_while(move |&at| at < within.end)
    }
}
