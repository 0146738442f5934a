//! Turns the lexer's tokens into the outline's: each gets its class and the gap before it.

use std::ops::Range;

use memchr::{memchr, memchr2};

use super::token::{Class, Gap, Token};
use crate::syntax::token::{LexemeKind, Lexer, is_stray, stray_character};
use crate::syntax::{Error, parallel, scan};

/// The tokens of so many bytes stay in the cache.
const BLOCK_BYTES: usize = 128 << 10;

pub(super) struct Scanner<'a> {
    text: &'a [u8],
    lexer: Lexer<'a>,
    /// Where scanning started. The first token after it counts as starting a line.
    origin: usize,
    previous_end: usize,
    pub(super) comments: Vec<Range<u32>>,
}

/// The tokens of some lines, up to the first error.
struct ScannedLines {
    start: usize,
    tokens: Vec<Token>,
    comments: Vec<Range<u32>>,
    error: Option<Error>,
}

/// Gives `place` every token up to the end or the first error, in blocks, and returns the comments.
pub(super) fn scan_all(
    text: &[u8],
    mut place: impl FnMut(&[Token]) -> Result<(), Error>,
) -> Result<Vec<Range<u32>>, Error> {
    let scan = |lines: Range<usize>| {
        let mut scanner = Scanner::starting_at(&text[..lines.end], lines.start);
        let mut tokens = Vec::with_capacity(lines.len().min(BLOCK_BYTES) / super::BYTES_PER_TOKEN);
        let error = loop {
            match scanner.next(&mut tokens) {
                Ok(Some(token)) => tokens.push(token),
                ended => break ended.err(),
            }
        };
        ScannedLines { start: lines.start, tokens, comments: scanner.comments, error }
    };
    let block_from = |start: usize| {
        let least = text.len().min(start + BLOCK_BYTES);
        start..memchr(b'\n', &text[least..]).map_or(text.len(), |length| least + length + 1)
    };
    let next_block = |last: &Range<usize>| (last.end < text.len()).then(|| block_from(last.end));
    let blocks = std::iter::successors(Some(block_from(0)), next_block);
    let mut comments = Vec::new();
    let mut take = |lines: ScannedLines| {
        comments.extend(lines.comments);
        place(&lines.tokens)?;
        lines.error.map_or(Ok(()), Err)
    };
    // A block may end inside a dialect body, so after an error the rest is scanned in one piece.
    let stopped = parallel::in_order(text.len(), blocks, scan, |lines| match lines.error {
        Some(_) => Err(take(scan(lines.start..text.len()))),
        None => take(lines).map_err(Err),
    });
    stopped.err().unwrap_or(Ok(())).map(|()| comments)
}

impl<'a> Scanner<'a> {
    pub(super) fn starting_at(text: &'a [u8], origin: usize) -> Self {
        let lexer = Lexer::starting_at(text, origin);
        Self { text, lexer, origin, previous_end: origin, comments: Vec::new() }
    }

    /// The next token of code. Every `<` and `>` is given as a bracket, for `Brackets` to judge.
    ///
    /// A path or a substitution shows itself only in its middle, so its start is taken back from
    /// the end of `earlier`.
    #[inline(always)]
    pub(super) fn next(&mut self, earlier: &mut Vec<Token>) -> Result<Option<Token>, Error> {
        loop {
            let Some(lexed) = self.lexer.next().transpose()? else { return Ok(None) };
            let (class, end) = match lexed.kind {
                LexemeKind::Comment => {
                    self.comments.push(lexed.start..lexed.end);
                    continue;
                }
                LexemeKind::Punctuation(byte) => self.punctuation(lexed.start as usize, byte)?,
                kind => (class_of(kind), lexed.end as usize),
            };
            let written = self.gap_before(lexed.start as usize);
            let token = Token::new(class, lexed.start, end as u32, written);
            self.previous_end = end;
            if written == Gap::Tight && matches!(class, Class::Colon | Class::OpenBrace) {
                return Ok(Some(self.with_earlier_parts(token, earlier)));
            }
            return Ok(Some(token));
        }
    }

    /// After an error: where the text that could not be read starts.
    pub(super) fn next_start(&self) -> usize {
        scan::trivia_end(self.text, self.previous_end)
    }

    /// Gives the bytes of `span`, which starts at [`Self::next_start`], as one token.
    pub(super) fn take(&mut self, span: Range<usize>, class: Class) -> Token {
        let written = self.gap_before(span.start);
        self.lexer.skip_to(span.end);
        self.previous_end = span.end;
        Token::new(class, span.start as u32, span.end as u32, written)
    }

    #[inline(always)]
    fn gap_before(&self, start: usize) -> Gap {
        match &self.text[self.previous_end..start] {
            _ if self.previous_end == self.origin => Gap::Break,
            [] => Gap::Tight,
            b" " => Gap::Space,
            gap if gap[0] != b'\n' && memchr2(b'\n', b'\r', gap).is_none() => Gap::Blanks,
            _ => Gap::Break,
        }
    }

    /// The class and the end of the token that starts with `byte`.
    #[inline(always)]
    fn punctuation(&mut self, start: usize, byte: u8) -> Result<(Class, usize), Error> {
        let next = self.text.get(start + 1).copied().unwrap_or(b' ');
        if byte == b'<'
            && let Some(end) = bracketed_path_end(self.text, start)
        {
            self.lexer.skip_to(end);
            return Ok((Class::Path, end));
        }
        let class = match (byte, next) {
            (b':', b':') => Class::Scope,
            (b'<' | b'>' | b'=' | b'!', b'=') | (b'=', b'>') => Class::Comparison,
            _ if is_stray(byte) => return Err(stray_character(self.text, start)),
            _ => return Ok((class_of(LexemeKind::Punctuation(byte)), start + 1)),
        };
        self.lexer.skip_to(start + 2);
        Ok((class, start + 2))
    }

    /// Makes one token of `models/net.py:3:9` at its first colon, and of `@${NAME}` at its brace.
    fn with_earlier_parts(&mut self, token: Token, earlier: &mut Vec<Token>) -> Token {
        let (text, at) = (self.text, token.start as usize);
        let Some(&last) = earlier.last() else { return token };
        let is_path = token.class == Class::Colon;
        let end = match is_path {
            true if is_in_path(&last, text) => line_and_column_end(text, at),
            true => None,
            false => substitution_end(text, at),
        };
        let Some(end) = end else { return token };
        let mut first = earlier.len() - 1;
        while is_path
            && earlier[first].written == Gap::Tight
            && is_in_path(&earlier[first - 1], text)
        {
            first -= 1;
        }
        let start = earlier[first];
        // `[0:8:2]` is a slice.
        if is_path && earlier[first..].iter().all(|part| part.class == Class::Number) {
            return token;
        }
        earlier.truncate(first);
        self.lexer.skip_to(end);
        self.previous_end = end;
        let class = if is_path { Class::Path } else { start.class };
        Token::new(class, start.start, end as u32, start.written)
    }
}

#[inline(always)]
pub(super) fn class_of(kind: LexemeKind) -> Class {
    match kind {
        LexemeKind::Word => Class::Word,
        LexemeKind::Number => Class::Number,
        LexemeKind::String => Class::String,
        LexemeKind::Value => Class::Value,
        LexemeKind::Block => Class::Block,
        LexemeKind::Symbol => Class::Symbol,
        LexemeKind::Reference => Class::Reference,
        LexemeKind::Dialect => Class::Dialect,
        LexemeKind::Arrow => Class::Arrow,
        LexemeKind::MetadataOpen => Class::OpenMetadata,
        LexemeKind::MetadataClose => Class::CloseMetadata,
        LexemeKind::Punctuation(b',') => Class::Comma,
        LexemeKind::Punctuation(b':') => Class::Colon,
        LexemeKind::Punctuation(b'=') => Class::Equals,
        LexemeKind::Punctuation(b'-') => Class::Minus,
        LexemeKind::Punctuation(b'+' | b'*') => Class::Arithmetic,
        LexemeKind::Punctuation(b'(') => Class::OpenParen,
        LexemeKind::Punctuation(b'[') => Class::OpenSquare,
        LexemeKind::Punctuation(b'{') => Class::OpenBrace,
        LexemeKind::Punctuation(b'<') => Class::OpenAngle,
        LexemeKind::Punctuation(b')') => Class::CloseParen,
        LexemeKind::Punctuation(b']') => Class::CloseSquare,
        LexemeKind::Punctuation(b'}') => Class::CloseBrace,
        LexemeKind::Punctuation(b'>') => Class::CloseAngle,
        LexemeKind::Punctuation(_) | LexemeKind::Comment => Class::Other,
    }
}

fn is_in_path(token: &Token, text: &[u8]) -> bool {
    match token.class {
        Class::Word | Class::Number | Class::Minus | Class::Symbol => true,
        // The colon of a drive, as in `C:\net.py`.
        Class::Colon => matches!(text.get(token.span().end), Some(b'/' | b'\\')),
        _ => matches!(token.spelling(text), b"/" | b"\\" | b"." | b"~" | b"+"),
    }
}

/// The end of the `<stdin>:3:9` at `open`, if that is what stands there.
#[inline]
fn bracketed_path_end(text: &[u8], open: usize) -> Option<usize> {
    if open > 0 && scan::is_word_byte(text[open - 1]) {
        return None;
    }
    let close = scan::run_end(text, open + 1, |byte| scan::is_name_byte(byte) || byte == b' ');
    (text.get(close) == Some(&b'>')).then(|| line_and_column_end(text, close + 1))?
}

/// The end of the `:3:9` or `:3:9 to 4:1` at `colon`, if that is what stands there.
fn line_and_column_end(text: &[u8], colon: usize) -> Option<usize> {
    let number_after = |colon: usize| match text[colon..] {
        [b':', b'0'..=b'9', ..] => Some(scan::digits_end(text, colon + 1)),
        _ => None,
    };
    let end = number_after(number_after(colon)?)?;
    let range_end = || number_after(scan::digits_end(text, end + " to ".len()));
    text[end..].starts_with(b" to ").then(range_end).flatten().or(Some(end))
}

/// The end of the word that holds the `${NAME}` whose brace is at `brace`. A test's `RUN` line
/// replaces it, so a space in it would hide it from that command.
fn substitution_end(text: &[u8], brace: usize) -> Option<usize> {
    let close = (text[brace - 1] == b'$').then(|| scan::name_bytes_end(text, brace + 1))?;
    (close > brace + 1 && text.get(close) == Some(&b'}')).then(|| scan::word_end(text, close + 1))
}
