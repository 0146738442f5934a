//! What is known inside one pair of brackets.

use super::token::{Class, Role, Tokens, Zone};

/// Whose grammar some tokens follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Syntax {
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

/// The kinds of statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// `^bb1(%a: i8):`
    Label,
    /// `#name = ...` or `!name = ...`
    Alias,
    /// An op with a quoted name: `"my.op"(%a) : (i8) -> ()`.
    Generic,
    /// An op in custom syntax whose name is `func` or ends in `.func`.
    Function,
    /// Any other op in custom syntax, or a clause such as `case 1 {...}` that starts a line.
    Custom,
    /// `{-# ... #-}`
    Metadata,
}

/// For a region, `syntax` and the fields after it describe its current statement.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    pub(crate) opener: Class,
    pub(crate) role: Role,
    pub(crate) syntax: Syntax,
    /// `None` between statements, and in brackets that hold none.
    pub(crate) form: Option<Form>,
    pub(crate) zone: Zone,
    /// Whether the statement starts with a keyword, and so may be one row of a list.
    pub(super) is_row: bool,
    /// The statement's indentation in the source, or `u32::MAX` if it did not start its line.
    pub(crate) indentation: u32,
}

impl Frame {
    pub(super) const TOP: Self = Self {
        opener: Class::Edge,
        role: Role::Region,
        syntax: Syntax::Custom,
        form: None,
        zone: Zone::Nested,
        is_row: false,
        indentation: 0,
    };

    #[inline]
    pub(crate) fn is_region(&self) -> bool {
        self.role == Role::Region
    }

    /// The frame that the bracket at `at` opens inside this one.
    #[inline]
    pub(super) fn inner(&self, tokens: Tokens<'_>, at: usize) -> Self {
        let token = &tokens.list[at];
        let (role, syntax) = match token.class {
            Class::OpenParen => self.parenthesis(tokens, at),
            Class::OpenBrace => self.brace(tokens, at),
            Class::OpenAngle => (Role::Plain, self.angle(tokens, at)),
            Class::OpenMetadata => (Role::Dictionary, Syntax::Builtin),
            _ => (Role::Plain, self.inherited()),
        };
        Self { opener: token.class, role, syntax, ..Self::TOP }
    }

    fn inherited(&self) -> Syntax {
        if self.syntax == Syntax::Signature { Syntax::Builtin } else { self.syntax }
    }

    fn parenthesis(&self, tokens: Tokens<'_>, at: usize) -> (Role, Syntax) {
        match (self.form, tokens.class(at - 1)) {
            (Some(Form::Label), _) | (Some(Form::Function), Class::Symbol) => {
                (Role::Plain, Syntax::Signature)
            }
            (_, Class::Word) if tokens.word(at - 1) == b"loc" => (Role::Plain, Syntax::Location),
            (Some(Form::Generic | Form::Custom), before)
                if before != Class::Block && tokens.class(at + 1) == Class::OpenBrace =>
            {
                (Role::Regions, self.syntax)
            }
            _ => (Role::Plain, self.inherited()),
        }
    }

    fn brace(&self, tokens: Tokens<'_>, at: usize) -> (Role, Syntax) {
        let role = if self.role == Role::Regions && self.syntax == Syntax::Builtin {
            Role::Region
        } else {
            let takes_regions = matches!(self.form, Some(Form::Custom | Form::Function))
                && tokens.word(at - 1) != b"attributes";
            tokens.brace_role(at, takes_regions || self.role == Role::Regions)
        };
        match role {
            _ if self.syntax == Syntax::Foreign => (role, Syntax::Foreign),
            Role::Dictionary => (role, Syntax::Builtin),
            _ => (role, Syntax::Custom),
        }
    }

    fn angle(&self, tokens: Tokens<'_>, at: usize) -> Syntax {
        match tokens.word(at - 1) {
            b"tensor" | b"memref" | b"vector" | b"tuple" | b"complex" | b"array" | b"strided"
            | b"dense_resource" | b"opaque" | b"fused" => Syntax::Builtin,
            b"dense" | b"sparse" => Syntax::Elements,
            b"affine_map" | b"affine_set" => Syntax::Affine,
            // Properties, `distinct[0]<...>`, and the element type in `4xcomplex<f32>`.
            word if word.ends_with(b"xcomplex") || word.ends_with(b"xvector") => Syntax::Builtin,
            b"" if self.syntax == Syntax::Builtin && tokens.class(at - 1).closes() => {
                Syntax::Builtin
            }
            _ => Syntax::Foreign,
        }
    }
}
