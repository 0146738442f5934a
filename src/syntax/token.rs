//! Tokens of any dialect, comments included. White space is the gap between two of them.

use std::ops::Range;

use super::{Error, scan};

/// The search for the end of an unclosed body may run to the end of the text. After this many
/// errors it stops early, or the time would be quadratic.
const FULL_SEARCHES: usize = 32;
const SHORT_SEARCH_BYTES: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LexemeKind {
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
    /// From `//` up to the line break.
    Comment,
    /// `->`
    Arrow,
    /// `{-#`
    MetadataOpen,
    /// `#-}`
    MetadataClose,
    /// Any other single byte.
    Punctuation(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Token {
    pub(crate) kind: LexemeKind,
    pub(crate) start: u32,
    pub(crate) end: u32,
}

impl Token {
    pub(crate) fn span(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// Yields the tokens of a text. After an error it goes on from the next byte.
#[derive(Clone)]
pub(crate) struct Lexer<'a> {
    text: &'a [u8],
    at: usize,
    errors: usize,
}

impl<'a> Lexer<'a> {
    pub(crate) fn new(text: &'a [u8]) -> Self {
        Self::starting_at(text, 0)
    }

    pub(crate) fn starting_at(text: &'a [u8], at: usize) -> Self {
        Self { text, at, errors: 0 }
    }

    pub(crate) fn skip_to(&mut self, at: usize) {
        self.at = at;
    }
}

impl Iterator for Lexer<'_> {
    type Item = Result<Token, Error>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let start = scan::run_end(self.text, self.at, scan::is_blank);
        if start >= self.text.len() {
            return None;
        }
        self.at = start + 1;
        let longest_body =
            if self.errors < FULL_SEARCHES { usize::MAX } else { SHORT_SEARCH_BYTES };
        let found = token_at(self.text, start, longest_body).inspect_err(|_| self.errors += 1);
        Some(found.map(|(kind, end)| {
            self.at = end;
            Token { kind, start: start as u32, end: end as u32 }
        }))
    }
}

#[inline(always)]
fn token_at(text: &[u8], start: usize, longest_body: usize) -> Result<(LexemeKind, usize), Error> {
    let next = start + 1;
    Ok(match text[start..] {
        [first, ..] if scan::is_word_start(first) => (LexemeKind::Word, scan::word_end(text, next)),
        [b'0'..=b'9', ..] => (LexemeKind::Number, scan::number_end(text, start)),
        [b'"', ..] => (LexemeKind::String, scan::string_end(text, start)?),
        [b'%', name, ..] if scan::is_name_byte(name) => {
            (LexemeKind::Value, scan::name_end(text, next))
        }
        [b'^', name, ..] if scan::is_name_byte(name) => {
            (LexemeKind::Block, scan::name_end(text, next))
        }
        [b'@', b'"', ..] => (LexemeKind::Symbol, scan::string_end(text, next)?),
        [b'@', name, ..] if scan::is_word_byte(name) => {
            (LexemeKind::Symbol, scan::word_end(text, next))
        }
        [b'#', b'-', b'}', ..] => (LexemeKind::MetadataClose, start + 3),
        [b'{', b'-', b'#', ..] => (LexemeKind::MetadataOpen, start + 3),
        [b'#' | b'!', name, ..] if scan::is_name_byte(name) => match scan::name_end(text, next) {
            end if text.get(end) == Some(&b'<') => {
                let reach = text.len().min(end.saturating_add(longest_body));
                (LexemeKind::Dialect, scan::body_end(&text[..reach], end)?)
            }
            end => (LexemeKind::Reference, end),
        },
        [b'/', b'/', ..] => (LexemeKind::Comment, scan::comment_end(text, start)),
        [b'-', b'>', ..] => (LexemeKind::Arrow, start + 2),
        _ => (LexemeKind::Punctuation(text[start]), next),
    })
}

/// Whether a [`LexemeKind::Punctuation`] is no part of MLIR at all.
#[inline]
pub(crate) fn is_stray(byte: u8) -> bool {
    !byte.is_ascii_graphic()
}

#[cold]
pub(crate) fn stray_character(text: &[u8], at: usize) -> Error {
    let window = &text[at..text.len().min(at + 4)];
    let character = window.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
    let (name, length) = match character {
        Some(character) => (format!("U+{:04X}", character as u32), character.len_utf8()),
        None => (format!("byte 0x{:02X}", text[at]), 1),
    };
    let problem = match text[at] {
        0x1B => "starts a terminal's colour or control code",
        0x80.. => "is not ASCII",
        _ => "is a control character",
    };
    Error::syntax(format!("{name} {problem}"))
        .with_label(at..at + length, "here")
        .with_help("MLIR allows it only in a string, a comment or a dialect body")
}
