//! A piece is a token of the outline together with its place in the layout.

use std::ops::Deref;

use memchr::memchr;

use crate::outline::{Class, Gap, Lead, Role, Token, Tokens};

#[derive(Clone, Copy, Debug)]
pub(super) struct Piece {
    pub(super) token: Token,
    /// In characters, up to the first line break.
    pub(super) width: u32,
    /// Where the piece would start if its batch were one line.
    pub(super) column: u32,
    /// Its column in the source.
    pub(super) written_column: u32,
    /// The gap before it in the output. [`Gap::Blanks`] keeps the blanks of the source.
    pub(super) gap: Gap,
    pub(super) lead: Lead,
    /// Whether a line break is inside the piece or, for an opener, between it and its partner.
    pub(super) spans_lines: bool,
    /// For an opener, whether the lines of its list start under its first item.
    pub(super) aligns_items: bool,
    /// For an opener, whether the lines of its list start with commas that stand under it.
    pub(super) leads_commas: bool,
    /// For an opener that ends a line, and whose partner starts one, how much deeper the author
    /// indented the second of the two.
    pub(super) closer_offset: Option<u8>,
    /// Whether it opens the arguments of a function, or of something like one.
    pub(super) opens_signature: bool,
    /// Whether the spaces before it line something up, and so stay.
    pub(super) keeps_gap: bool,
}

impl Piece {
    #[inline]
    pub(super) fn new(token: Token, text: &[u8]) -> Self {
        let (mut columns, mut spans_lines) = (token.end() - token.start, token.class.opens());
        if matches!(token.class, Class::String | Class::Symbol | Class::Dialect) {
            let mut spelling = token.spelling(text);
            if token.class == Class::Dialect
                && let Some(length) = memchr(b'\n', spelling)
            {
                (spelling, spans_lines) = (spelling[..length].trim_ascii_end(), true);
            }
            columns = width(spelling) as u32;
        }
        let (gap, lead) = (token.written, Lead::Continues);
        Self {
            token,
            width: columns,
            column: 0,
            gap,
            lead,
            spans_lines,
            aligns_items: false,
            leads_commas: false,
            written_column: 0,
            closer_offset: None,
            opens_signature: false,
            keeps_gap: false,
        }
    }

    /// Whether the author closed this bracket level with the line that it ends.
    pub(super) fn is_level(&self) -> bool {
        self.closer_offset == Some(0)
    }

    pub(super) fn is_multiline_body(&self) -> bool {
        self.spans_lines && self.class == Class::Dialect
    }
}

impl Deref for Piece {
    type Target = Token;

    #[inline]
    fn deref(&self) -> &Token {
        &self.token
    }
}

/// A batch, both as the outline's tokens and as pieces. The indices are the same.
#[derive(Clone, Copy)]
pub(super) struct BatchView<'a> {
    pub(super) tokens: Tokens<'a>,
    pub(super) pieces: &'a [Piece],
}

impl BatchView<'_> {
    /// Whether the piece at `at` continues its op from the start of a line, and is no region's brace.
    pub(super) fn starts_continuation(&self, at: usize) -> bool {
        let goes_on = |piece: &Piece| {
            piece.lead == Lead::Continues
                && piece.role != Role::Region
                && piece.class != Class::Edge
        };
        // Tokens of the next batch have not been marked yet, so a statement there does not show as one.
        self.pieces.get(at).is_some_and(goes_on) && !self.starts_line_statement(at, || true)
    }
}

impl<'a> Deref for BatchView<'a> {
    type Target = Tokens<'a>;

    #[inline]
    fn deref(&self) -> &Tokens<'a> {
        &self.tokens
    }
}

/// The number of characters in UTF-8 text.
pub(super) fn width(text: &[u8]) -> usize {
    if text.is_ascii() { text.len() } else { text.iter().filter(|&&b| b & 0xC0 != 0x80).count() }
}
