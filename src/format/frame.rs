//! What is known inside one pair of brackets.

use super::piece::{Class, Code, Role, Zone};

/// How much of the grammar is known, and so how much spacing is normalised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Syntax {
    /// An op's own syntax.
    Custom,
    /// Inside an unknown keyword's `<...>`.
    Foreign,
    /// Generic ops, dictionaries, and builtin types and attributes.
    Builtin,
    /// The arguments of a function or a block.
    Signature,
    Affine,
    Location,
    /// Inside `dense<...>` or `sparse<...>`.
    Elements,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    /// The next piece starts a statement.
    Ended,
    Label,
    Alias,
    Generic,
    Function,
    Custom,
}

/// For a region, `syntax`, `form`, `zone` and `indentation` describe its current statement.
#[derive(Clone, Copy, Debug)]
pub(super) struct Frame {
    pub(super) opener: Class,
    pub(super) role: Role,
    pub(super) spans_lines: bool,
    pub(super) syntax: Syntax,
    pub(super) form: Form,
    pub(super) zone: Zone,
    /// As the author wrote it; `u32::MAX` if the statement did not start its line.
    pub(super) indentation: u32,
}

impl Frame {
    pub(super) const TOP: Self = Self {
        opener: Class::Edge,
        role: Role::Region,
        spans_lines: true,
        syntax: Syntax::Custom,
        form: Form::Ended,
        zone: Zone::Nested,
        indentation: 0,
    };

    pub(super) fn is_region(&self) -> bool {
        self.role == Role::Region
    }

    /// The frame that the bracket at `at` opens inside this one.
    #[inline]
    pub(super) fn inner(&self, code: Code<'_>, at: usize) -> Self {
        let piece = &code.pieces[at];
        let (role, syntax) = match piece.class {
            Class::OpenParen => self.parenthesis(code, at),
            Class::OpenBrace => self.brace(code, at),
            Class::OpenAngle => (Role::Plain, self.angle(code, at)),
            Class::OpenMetadata => (Role::Dictionary, Syntax::Builtin),
            _ => (Role::Plain, self.inherited()),
        };
        Self { opener: piece.class, role, spans_lines: piece.spans_lines, syntax, ..Self::TOP }
    }

    fn inherited(&self) -> Syntax {
        if self.syntax == Syntax::Signature { Syntax::Builtin } else { self.syntax }
    }

    fn parenthesis(&self, code: Code<'_>, at: usize) -> (Role, Syntax) {
        match (self.form, code.class(at - 1)) {
            (Form::Label, _) | (Form::Function, Class::Symbol) => (Role::Plain, Syntax::Signature),
            (_, Class::Word) if code.word(at - 1) == b"loc" => (Role::Plain, Syntax::Location),
            (Form::Generic | Form::Custom, before)
                if before != Class::Block && code.class(at + 1) == Class::OpenBrace =>
            {
                (Role::Regions, self.syntax)
            }
            _ => (Role::Plain, self.inherited()),
        }
    }

    fn brace(&self, code: Code<'_>, at: usize) -> (Role, Syntax) {
        let role = if self.role == Role::Regions && self.syntax == Syntax::Builtin {
            Role::Region
        } else {
            let takes_regions = matches!(self.form, Form::Custom | Form::Function)
                && code.word(at - 1) != b"attributes";
            code.brace_role(at, takes_regions || self.role == Role::Regions)
        };
        match role {
            _ if self.syntax == Syntax::Foreign => (role, Syntax::Foreign),
            Role::Dictionary => (role, Syntax::Builtin),
            _ => (role, Syntax::Custom),
        }
    }

    fn angle(&self, code: Code<'_>, at: usize) -> Syntax {
        match code.word(at - 1) {
            b"tensor" | b"memref" | b"vector" | b"tuple" | b"complex" | b"array" | b"strided"
            | b"dense_resource" | b"opaque" | b"fused" => Syntax::Builtin,
            b"dense" | b"sparse" => Syntax::Elements,
            b"affine_map" | b"affine_set" => Syntax::Affine,
            // Properties, `distinct[0]<...>`, and the element type in `4xcomplex<f32>`.
            word if word.ends_with(b"xcomplex") || word.ends_with(b"xvector") => Syntax::Builtin,
            b"" if self.syntax == Syntax::Builtin && code.class(at - 1).closes() => Syntax::Builtin,
            _ => Syntax::Foreign,
        }
    }
}
