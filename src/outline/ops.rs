//! What the outline can tell about a statement as an op.

use std::ops::Range;

use super::{Class, Form, Outline};

impl Outline {
    /// The op's name as written, without quotes. `None` for a statement that is no op.
    pub(crate) fn op_name<'a>(&self, text: &'a [u8], statement: usize) -> Option<&'a [u8]> {
        let statement = &self.statements[statement];
        let token = self.tokens[statement.name()];
        match (statement.form, token.class, token.spelling(text)) {
            (Form::Generic, _, [b'"', name @ .., b'"']) => Some(name),
            // These start a clause of the op before them.
            (_, _, b"case" | b"default" | b"else") => None,
            (Form::Function | Form::Custom, Class::Word, name) => Some(name),
            _ => None,
        }
    }

    /// Whether this is MLIR's own `module`.
    pub(crate) fn is_module(&self, text: &[u8], statement: usize) -> bool {
        matches!(self.op_name(text, statement), Some(b"module" | b"builtin.module"))
    }

    /// The ops that stand at the top of the chunk.
    pub(crate) fn top_ops(&self, text: &[u8]) -> impl Iterator<Item = usize> {
        self.children(0).filter(move |&statement| self.op_name(text, statement).is_some())
    }

    /// The statement in whose region this one stands.
    pub(crate) fn parent(&self, statement: usize) -> Option<usize> {
        self.regions[self.statements[statement].region()].owner()
    }

    /// The statement itself, and then each one around it.
    pub(crate) fn outwards(&self, statement: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(statement), |&inner| self.parent(inner))
    }

    /// The bytes of a statement, with those of its regions.
    pub(crate) fn bytes_of(&self, statement: usize) -> Range<usize> {
        self.tokens(&[]).extent(&self.statements[statement].tokens())
    }

    /// The bytes between the braces of a region.
    pub(crate) fn bytes_in(&self, region: usize) -> Range<usize> {
        let tokens = self.regions[region].tokens();
        let end = if region == 0 { usize::MAX } else { self.tokens[tokens.end].start as usize };
        self.tokens[tokens.start - 1].end as usize..end
    }
}
