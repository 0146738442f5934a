//! A token of code, and what the outline learns about it. Comments stay in the gaps between tokens.

use std::ops::Range;

/// What a token is, by its spelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Class {
    /// `func.func`, `i32`, `x4xf32`
    Word,
    Number,
    String,
    /// `%name`
    Value,
    /// `^name`
    Block,
    /// `@name` or `@"name"`
    Symbol,
    /// `#name` or `!name` with no body: an alias, a result number, or `#dialect.name`.
    Reference,
    /// `#name<...>` or `!name<...>`, body and all.
    Dialect,
    /// `models/net.py:3:9`, as `--mlir-pretty-debuginfo` prints a location.
    Path,
    Comma,
    Equals,
    Colon,
    Arrow,
    Minus,
    /// `+` or `*`
    Arithmetic,
    /// `>=`, `<=`, `==`, `!=` or `=>`
    Comparison,
    /// `::`
    Scope,
    /// Any other punctuation, such as a `<` with no `>`, and text that could not be read.
    Other,
    OpenParen,
    OpenSquare,
    OpenBrace,
    OpenAngle,
    /// `{-#`
    OpenMetadata,
    CloseParen,
    CloseSquare,
    CloseBrace,
    CloseAngle,
    /// `#-}`
    CloseMetadata,
    /// The empty token at the start and at the end of a chunk.
    Edge,
}

impl Class {
    #[inline]
    pub(crate) fn opens(self) -> bool {
        use Class::*;
        matches!(self, OpenParen | OpenSquare | OpenBrace | OpenAngle | OpenMetadata)
    }

    #[inline]
    pub(crate) fn closes(self) -> bool {
        use Class::*;
        matches!(self, CloseParen | CloseSquare | CloseBrace | CloseAngle | CloseMetadata)
    }

    /// Whether something must follow, so that a statement cannot end with this token.
    #[inline]
    pub(crate) fn joins(self) -> bool {
        matches!(self, Self::Comma | Self::Equals | Self::Colon | Self::Arrow)
    }

    #[inline]
    pub(super) fn is_bracket(self) -> bool {
        self.opens() || self.closes()
    }

    /// The bracket that closes this one.
    #[inline]
    pub(super) fn closer(self) -> Self {
        match self {
            Self::OpenParen => Self::CloseParen,
            Self::OpenSquare => Self::CloseSquare,
            Self::OpenBrace => Self::CloseBrace,
            Self::OpenMetadata => Self::CloseMetadata,
            _ => Self::CloseAngle,
        }
    }
}

/// What stands between a token and the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gap {
    Tight,
    /// Exactly one space.
    Space,
    /// Any other white space within a line.
    Blanks,
    /// One or more line breaks, with any comments among them.
    Break,
    /// The token is a closer that damaged text lacks. It is empty, and follows the one before at once.
    Missing,
}

/// What a token does where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Plain,
    /// The colon before an op's types.
    TypeColon,
    /// The colon that ends a block label.
    LabelColon,
    /// Either brace of a region.
    Region,
    /// Either brace of a dictionary.
    Dictionary,
    /// Either parenthesis around the regions of a generic op.
    Regions,
}

/// The part of its statement that a token is in. A bracket counts as outside what it encloses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Zone {
    /// Up to and including the `=`.
    Results,
    Name,
    Operands,
    /// From the first `:` or `->`.
    Types,
    /// Inside brackets other than a region's.
    Nested,
    /// Inside a dialect body, in an outline that was read with its bodies open.
    Body,
}

/// A large text has millions of these, and most of the time to read it goes on their memory.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    pub(crate) start: u32,
    /// A bracket has a partner, and its class tells its length.
    end_or_partner: u32,
    /// Change it with [`Self::with_class`].
    pub(crate) class: Class,
    /// The gap before the token in the source.
    pub(crate) written: Gap,
    pub(crate) role: Role,
    pub(crate) zone: Zone,
}

impl Token {
    #[inline]
    pub(super) fn new(class: Class, start: u32, end: u32, written: Gap) -> Self {
        let end_or_partner = if class.is_bracket() { 0 } else { end };
        Self { start, end_or_partner, class, written, role: Role::Plain, zone: Zone::Nested }
    }

    /// The same bytes as a token of another class.
    #[inline]
    pub(super) fn with_class(self, class: Class) -> Self {
        Self { end_or_partner: if class.is_bracket() { 0 } else { self.end() }, class, ..self }
    }

    #[inline]
    pub(crate) fn end(&self) -> u32 {
        let length = match self.class {
            _ if self.written == Gap::Missing => 0,
            Class::OpenMetadata | Class::CloseMetadata => "{-#".len() as u32,
            _ => 1,
        };
        if self.class.is_bracket() { self.start + length } else { self.end_or_partner }
    }

    /// For a bracket, the index of the other of its pair. A reader that goes batch by batch gives 0
    /// if that is in an earlier batch, and `u32::MAX` if it is in a later one.
    #[inline]
    pub(crate) fn partner(&self) -> usize {
        if self.class.is_bracket() { self.end_or_partner as usize } else { 0 }
    }

    #[inline]
    pub(super) fn set_partner(&mut self, index: u32) {
        debug_assert!(self.class.is_bracket());
        self.end_or_partner = index;
    }

    #[inline]
    pub(crate) fn span(&self) -> Range<usize> {
        self.start as usize..self.end() as usize
    }

    #[inline]
    pub(crate) fn spelling<'a>(&self, text: &'a [u8]) -> &'a [u8] {
        &text[self.span()]
    }

    #[inline]
    pub(crate) fn opens_region(&self) -> bool {
        self.role == Role::Region && self.class == Class::OpenBrace
    }

    #[inline]
    pub(crate) fn closes_region(&self) -> bool {
        self.role == Role::Region && self.class == Class::CloseBrace
    }
}

/// Tokens by index, with the text that they point into. The first and the last are edges, and so
/// is anything past them.
#[derive(Clone, Copy)]
pub(crate) struct Tokens<'a> {
    pub(crate) text: &'a [u8],
    pub(crate) list: &'a [Token],
}

impl<'a> Tokens<'a> {
    #[inline]
    pub(crate) fn class(self, at: usize) -> Class {
        self.list.get(at).map_or(Class::Edge, |token| token.class)
    }

    #[inline]
    pub(crate) fn span(self, at: usize) -> Range<usize> {
        self.list[at].span()
    }

    #[inline]
    pub(crate) fn spelling(self, at: usize) -> &'a [u8] {
        self.list[at].spelling(self.text)
    }

    /// The spelling of a bare word, and nothing for any other token.
    #[inline]
    pub(crate) fn word(self, at: usize) -> &'a [u8] {
        match self.list.get(at) {
            Some(token) if token.class == Class::Word => token.spelling(self.text),
            _ => &[],
        }
    }

    /// The bytes from the first to the last of some tokens, of which there is at least one.
    #[inline]
    pub(crate) fn extent(self, tokens: &Range<usize>) -> Range<usize> {
        self.span(tokens.start).start..self.span(tokens.end - 1).end
    }

    #[inline]
    pub(crate) fn written_tight(self, at: usize) -> bool {
        self.list.get(at).is_some_and(|token| token.written == Gap::Tight)
    }

    /// The other bracket of a pair. Any other token is its own partner.
    #[inline]
    pub(crate) fn partner(self, at: usize) -> usize {
        if self.class(at).is_bracket() { self.list[at].partner() } else { at }
    }

    /// The index after the token at `at`, or after its partner if it opens a bracket.
    #[inline]
    pub(crate) fn after(self, at: usize) -> usize {
        self.partner(at).max(at).saturating_add(1)
    }

    /// The index after the brackets that open at `at`, if they are of this class.
    #[inline]
    pub(crate) fn after_group(self, at: usize, opener: Class) -> Option<usize> {
        (self.class(at) == opener).then(|| self.after(at))
    }

    /// The items between the commas of the brackets that open at `opener`.
    pub(crate) fn items(self, opener: usize) -> Vec<Range<usize>> {
        let (mut items, mut start, mut at) = (Vec::new(), opener + 1, opener + 1);
        while at <= self.partner(opener) {
            if self.class(at) == Class::Comma || at == self.partner(opener) {
                items.extend((start < at).then_some(start..at));
                start = at + 1;
            }
            at = self.after(at);
        }
        items
    }

    /// The index of the first token that starts at or after `offset`.
    pub(crate) fn first_from(self, offset: usize) -> usize {
        self.list.partition_point(|token| (token.start as usize) < offset).max(1)
    }
}

/// The width of the blanks that end at `at`.
pub(crate) fn indentation(text: &[u8], at: usize) -> usize {
    const TAB_STOP: usize = 8;
    let blanks =
        text[..at].iter().rev().take_while(|byte| matches!(byte, b' ' | b'\t' | 0)).count();
    text[at - blanks..at].iter().fold(0, |column, &byte| match byte {
        b'\t' => (column / TAB_STOP + 1) * TAB_STOP,
        _ => column + 1,
    })
}
