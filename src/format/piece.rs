//! A token of code, with what the formatter learns about it. Comments stay in the gaps between.

/// What a piece is, by its spelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Class {
    Word,
    Number,
    String,
    Value,
    Block,
    Symbol,
    Reference,
    Dialect,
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
    /// Any other punctuation, such as a `<` with no `>`.
    Other,
    OpenParen,
    OpenSquare,
    OpenBrace,
    OpenAngle,
    OpenMetadata,
    CloseParen,
    CloseSquare,
    CloseBrace,
    CloseAngle,
    CloseMetadata,
    /// The start or the end of the chunk.
    Edge,
}

impl Class {
    pub(super) fn opens(self) -> bool {
        use Class::*;
        matches!(self, OpenParen | OpenSquare | OpenBrace | OpenAngle | OpenMetadata)
    }

    pub(super) fn closes(self) -> bool {
        use Class::*;
        matches!(self, CloseParen | CloseSquare | CloseBrace | CloseAngle | CloseMetadata)
    }

    /// Whether a statement cannot end here.
    pub(super) fn joins(self) -> bool {
        matches!(self, Self::Comma | Self::Equals | Self::Colon | Self::Arrow)
    }
}

/// What stands before a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gap {
    Tight,
    Space,
    /// Other white space within a line. Only the source has these.
    Blanks,
    /// One or more line breaks, with any comments among them.
    Break,
}

/// What a piece does where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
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

/// How a piece relates to the statement before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lead {
    Continues,
    Statement,
    Label,
}

/// The part of its statement that a piece is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Zone {
    /// Up to and including the `=`.
    Results,
    Name,
    Operands,
    /// From the first `:` or `->`.
    Types,
    /// Inside brackets other than a region's.
    Nested,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Piece {
    pub(super) start: u32,
    pub(super) end: u32,
    /// The index of the matching bracket: 0 if it is in an earlier batch, `u32::MAX` if in a later.
    pub(super) partner: u32,
    /// In characters, up to the first line break.
    pub(super) width: u32,
    /// Where the piece would start if its batch were one line.
    pub(super) column: u32,
    pub(super) class: Class,
    pub(super) written: Gap,
    pub(super) gap: Gap,
    /// Whether a line break is inside the piece or, for an opener, between it and its partner.
    pub(super) spans_lines: bool,
    pub(super) role: Role,
    pub(super) lead: Lead,
    pub(super) zone: Zone,
}

impl Piece {
    pub(super) fn new(class: Class, start: u32, end: u32, written: Gap) -> Self {
        Self {
            start,
            end,
            partner: 0,
            width: end - start,
            column: 0,
            class,
            written,
            gap: written,
            spans_lines: false,
            role: Role::Plain,
            lead: Lead::Continues,
            zone: Zone::Nested,
        }
    }

    pub(super) fn spelling<'a>(&self, text: &'a [u8]) -> &'a [u8] {
        &text[self.start as usize..self.end as usize]
    }

    pub(super) fn opens_region(&self) -> bool {
        self.role == Role::Region && self.class == Class::OpenBrace
    }

    pub(super) fn closes_region(&self) -> bool {
        self.role == Role::Region && self.class == Class::CloseBrace
    }

    pub(super) fn is_multiline_body(&self) -> bool {
        self.spans_lines && self.class == Class::Dialect
    }
}

/// A batch of pieces with the text that they point into.
#[derive(Clone, Copy)]
pub(super) struct Code<'a> {
    pub(super) text: &'a [u8],
    pub(super) pieces: &'a [Piece],
}

impl<'a> Code<'a> {
    pub(super) fn class(self, at: usize) -> Class {
        self.pieces.get(at).map_or(Class::Edge, |piece| piece.class)
    }

    /// The spelling of a bare word, and nothing for any other piece.
    pub(super) fn word(self, at: usize) -> &'a [u8] {
        match self.pieces.get(at) {
            Some(piece) if piece.class == Class::Word => piece.spelling(self.text),
            _ => &[],
        }
    }

    pub(super) fn written_tight(self, at: usize) -> bool {
        self.pieces.get(at).is_some_and(|piece| piece.written == Gap::Tight)
    }
}

/// The number of characters in UTF-8 text.
pub(super) fn width(text: &[u8]) -> usize {
    if text.is_ascii() { text.len() } else { text.iter().filter(|&&b| b & 0xC0 != 0x80).count() }
}

/// The width of the blanks that end at `at`.
pub(super) fn indentation(text: &[u8], at: usize) -> usize {
    const TAB_STOP: usize = 8;
    let blanks =
        text[..at].iter().rev().take_while(|byte| matches!(byte, b' ' | b'\t' | 0)).count();
    text[at - blanks..at].iter().fold(0, |column, &byte| match byte {
        b'\t' => (column / TAB_STOP + 1) * TAB_STOP,
        _ => column + 1,
    })
}
