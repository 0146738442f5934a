//! What is inside a dialect body, the `<...>` of `#dialect.name<...>` or `!dialect.name<...>`.
//!
//! To find the end of a body, MLIR takes `//` as text: see [`scan::body_end`]. But a dialect reads
//! its body with the ordinary lexer, for which `//` starts a comment. So an alias that
//! such a comment names does not count as used.

use std::ops::Range;

use super::token::{LexemeKind, Lexer, Token, is_stray, stray_character};
use super::{Error, scan, search};

/// The end of the comment at `at`, if one starts there. `text` ends with the body.
#[inline]
pub(crate) fn comment_end(text: &[u8], at: usize) -> Option<usize> {
    text[at..].starts_with(b"//").then(|| scan::comment_end(text, at))
}

/// Whether a comment runs to the end of `text`, a piece of a body that starts at a token.
pub(crate) fn ends_in_comment(text: &[u8]) -> bool {
    let mut at = 0;
    while let Some(token) = token_at(text, search::first_of(text, at, *b"\"/")) {
        at = token.end as usize;
        if token.kind == LexemeKind::Comment && at == text.len() {
            return true;
        }
    }
    false
}

/// The bytes of each `#name` or `!name` that could be an alias, in the body of the dialect type or
/// attribute that spans `whole`.
pub(crate) fn aliases(text: &[u8], whole: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let (inside, mut at) = (&text[..whole.end], whole.start + 1);
    std::iter::from_fn(move || {
        loop {
            let start = search::first_of(inside, at, *b"\"#!/");
            let token = token_at(inside, start)?;
            at = token.end as usize;
            if token.kind == LexemeKind::Reference && !inside[start..at].contains(&b'.') {
                return Some(start..at);
            }
        }
    })
}

/// The tokens of a body, its own `<` and `>` included. A nested [`LexemeKind::Dialect`] token is only the
/// name, and numbers are words.
pub(crate) fn tokens(text: &[u8], body: Range<usize>) -> impl Iterator<Item = Token> {
    let (inside, mut at) = (&text[..body.end - 1], body.start);
    let end = body.end as u32;
    let within = std::iter::from_fn(move || {
        let token = token_at(inside, scan::run_end(inside, at, scan::is_blank))?;
        at = token.end as usize;
        Some(token)
    });
    within.chain([Token { kind: LexemeKind::Punctuation(b'>'), start: end - 1, end }])
}

#[inline]
fn token_at(text: &[u8], at: usize) -> Option<Token> {
    let (kind, end) = match *text.get(at..)? {
        [] => return None,
        [b'"', ..] => (LexemeKind::String, scan::string_end(text, at).unwrap_or(text.len())),
        [b'#' | b'!', name, ..] if scan::is_name_byte(name) => match scan::name_end(text, at + 1) {
            end if text.get(end) == Some(&b'<') => (LexemeKind::Dialect, end),
            end => (LexemeKind::Reference, end),
        },
        [first, ..] if scan::is_word_byte(first) => (LexemeKind::Word, scan::word_end(text, at)),
        [b'-', b'>', ..] => (LexemeKind::Arrow, at + 2),
        // A name may have taken the `-` of an arrow.
        [b'>', ..] if text[at - 1] == b'-' => (LexemeKind::Arrow, at + 1),
        [byte, ..] => match comment_end(text, at) {
            Some(end) => (LexemeKind::Comment, end),
            None => (LexemeKind::Punctuation(byte), at + 1),
        },
    };
    Some(Token { kind, start: at as u32, end: end as u32 })
}

/// The end of the bracket at `open`, in a value that an op writes stripped. Unlike a body, that is
/// made of ordinary tokens, so a bracket in a comment does not count.
pub(crate) fn stripped_end(text: &[u8], open: usize) -> Result<usize, Error> {
    let (mut innermost, mut outer) = (open, Vec::new());
    for token in Lexer::starting_at(text, open + 1) {
        let Token { kind, start, end } = token?;
        let at = start as usize;
        match kind {
            LexemeKind::Punctuation(b'<' | b'(' | b'[' | b'{') => {
                outer.push(std::mem::replace(&mut innermost, at))
            }
            // A name may have taken the `-` of an arrow.
            LexemeKind::Punctuation(b'>') if text[at - 1] == b'-' => {}
            LexemeKind::Punctuation(byte) if byte == scan::closer(text[innermost]) => {
                let Some(next) = outer.pop() else { return Ok(end as usize) };
                innermost = next;
            }
            LexemeKind::Punctuation(b'>' | b')' | b']' | b'}')
            | LexemeKind::MetadataOpen
            | LexemeKind::MetadataClose => return Err(scan::mismatched(text, innermost, at)),
            LexemeKind::Punctuation(byte) if is_stray(byte) => {
                return Err(stray_character(text, at));
            }
            _ => {}
        }
    }
    Err(scan::unclosed(text, innermost))
}

/// Each run of white space and comments with a line break in it, in a value that an op writes
/// stripped. Those inside a dialect's value are left out, as the formatter makes none there.
pub(crate) fn line_breaks(text: &[u8], within: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let text = &text[..within.end];
    let has_break = |bytes: &[u8]| memchr::memchr2(b'\n', b'\r', bytes).is_some();
    let mut at = if has_break(&text[within.start..]) { within.start } else { within.end };
    std::iter::from_fn(move || {
        loop {
            let start = at;
            at = match *text.get(start)? {
                b'"' => scan::string_end(text, start).ok()?,
                b'#' | b'!' => match scan::name_bytes_end(text, start + 1) {
                    end if text.get(end) == Some(&b'<') => scan::body_end(text, end).ok()?,
                    end => end,
                },
                _ => match scan::trivia_end(text, start) {
                    end if has_break(&text[start..end]) => {
                        at = end;
                        return Some(start..end);
                    }
                    end => end.max(start + 1),
                },
            };
        }
    })
}

/// The end of the string, the brackets, the arrow or the byte at `at`.
pub(crate) fn unit_end(text: &[u8], at: usize) -> Option<usize> {
    match text[at..] {
        [] | [b'>' | b')' | b']' | b'}', ..] => None,
        [b'"', ..] => scan::string_end(text, at).ok(),
        [b'<' | b'(' | b'[' | b'{', ..] => scan::body_end(text, at).ok(),
        [b'-', b'>', ..] => Some(at + 2),
        _ => Some(at + 1),
    }
}

/// `f32` in `!my.box<f32, 4>`, for a value that no definition gives parameters.
pub(crate) fn first_parameter(value: &[u8]) -> Option<&[u8]> {
    let start = value.iter().position(|&byte| byte == b'<')? + 1;
    let mut ends = std::iter::successors(Some(start), |&at| unit_end(value, at));
    let end = ends.find(|&at| matches!(value.get(at), Some(b',' | b'>')))?;
    Some(value[start..end].trim_ascii())
}
