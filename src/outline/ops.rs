//! What the outline can tell about a statement as an op.

use std::borrow::Cow;
use std::ops::Range;

use super::{Class, Form, Outline, WrittenOp};

impl Outline {
    /// The op's name as written, without quotes. `None` for a statement that is no op.
    #[inline]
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

    /// A statement that is no op has no role.
    pub(crate) fn roles<'a>(&'a self, text: &'a [u8], statement: usize) -> WrittenOp<'a> {
        WrittenOp {
            name: self.op_name(text, statement).unwrap_or_default(),
            dialects: Some(&self.dialects),
        }
    }

    /// The op's name with its dialect. One that is written without, such as `return`, gets that of
    /// the op around it.
    pub(crate) fn full_op_name<'a>(
        &self,
        text: &'a [u8],
        statement: usize,
    ) -> Option<Cow<'a, [u8]>> {
        let name = self.op_name(text, statement)?;
        let dialect = match name {
            _ if name.contains(&b'.') => None,
            b"module" | b"unrealized_conversion_cast" => Some(&b"builtin"[..]),
            _ => self.implied_dialect(text, statement),
        };
        Some(dialect.map_or(name.into(), |dialect| [dialect, name].join(&b'.').into()))
    }

    fn implied_dialect<'a>(&'a self, text: &'a [u8], statement: usize) -> Option<&'a [u8]> {
        let (own, parent) = (self.roles(text, statement), self.parent(statement)?);
        let function = self.outwards(parent).find(|&outer| self.roles(text, outer).is_function());
        // Older releases took these from the function at any depth, and `func` had no dialect.
        let owner = function.filter(|&function| {
            own.is_call() || own.name == b"return" || self.roles(text, function).dialect().is_none()
        });
        let mut around = self.outwards(owner.unwrap_or(parent));
        around
            .find_map(|outer| self.roles(text, outer).dialect())
            .filter(|name| *name != b"builtin")
    }

    /// Whether this is MLIR's own `module`.
    pub(crate) fn is_module(&self, text: &[u8], statement: usize) -> bool {
        self.roles(text, statement).is_builtin_module()
    }

    /// The tokens of the value that a statement gives an alias, if it does.
    pub(crate) fn alias_value(&self, text: &[u8], statement: usize) -> Option<Range<usize>> {
        let Range { start, end } =
            Some(&self.statements[statement]).filter(|it| it.form == Form::Alias)?.tokens();
        // Before 2022, the value of a type alias followed the word `type`.
        let first = start + 2 + usize::from(self.tokens(text).word(start + 2) == b"type");
        (first < end).then_some(first..end)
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

    /// The innermost region that holds `offset`.
    #[cfg(feature = "cli")]
    pub(crate) fn region_at(&self, offset: usize) -> usize {
        let holds = |bytes: Range<usize>| (bytes.start..=bytes.end).contains(&offset);
        (0..self.regions.len()).rfind(|&region| holds(self.bytes_in(region))).unwrap_or(0)
    }

    /// The bytes between the braces of a region.
    pub(crate) fn bytes_in(&self, region: usize) -> Range<usize> {
        let tokens = self.regions[region].tokens();
        let end = if region == 0 { usize::MAX } else { self.tokens[tokens.end].start as usize };
        self.tokens[tokens.start - 1].end() as usize..end
    }
}
