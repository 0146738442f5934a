//! Where each kind of token ends. Every function takes a text and the offset at which to start.

use std::borrow::Cow;

use memchr::{memchr, memchr2, memchr3, memrchr};
use smallvec::SmallVec;

use super::{Error, search};

const WORD_START: u8 = 1;
const WORD: u8 = 2;
const NAME: u8 = 4;
const BLANK: u8 = 8;

static CLASSES: [u8; 256] = {
    let mut classes = [0; 256];
    let mut byte = 0;
    while byte < 256 {
        classes[byte] = match byte as u8 {
            b'a'..=b'z' | b'A'..=b'Z' | b'_' => WORD_START | WORD | NAME,
            b'0'..=b'9' | b'$' | b'.' => WORD | NAME,
            b'-' => NAME,
            b' ' | b'\t' | b'\n' | b'\r' | 0 => BLANK,
            _ => 0,
        };
        byte += 1;
    }
    classes
};

#[inline]
fn is(byte: u8, class: u8) -> bool {
    CLASSES[byte as usize] & class != 0
}

#[inline]
pub(crate) fn is_word_start(byte: u8) -> bool {
    is(byte, WORD_START)
}

#[inline]
pub(crate) fn is_word_byte(byte: u8) -> bool {
    is(byte, WORD)
}

/// Whether `byte` may continue the name after `%`, `^`, `#` or `!`.
#[inline]
pub(crate) fn is_name_byte(byte: u8) -> bool {
    is(byte, NAME)
}

/// White space, which for MLIR includes NUL.
#[inline]
pub(crate) fn is_blank(byte: u8) -> bool {
    is(byte, BLANK)
}

/// Whether `text` starts with the whole of `token`: `to` does not start `total`, nor `-` an arrow.
#[inline]
pub(crate) fn starts_with_token(text: &[u8], token: &[u8]) -> bool {
    // Comparing in place is faster than a call to `memcmp`, for tokens this short.
    let matches = text.len() >= token.len() && token.iter().zip(text).all(|(a, b)| a == b);
    matches
        && match (token, text.get(token.len())) {
            (b"-", Some(b'>')) => false,
            (&[first, ..], Some(&next)) => !(is_word_start(first) && is_word_byte(next)),
            _ => true,
        }
}

/// Whether `text` is a whole bare word, and so needs no quotes as a key or a symbol.
pub(crate) fn is_word(text: &[u8]) -> bool {
    text.first().is_some_and(|&first| is_word_start(first))
        && text.iter().all(|&byte| is_word_byte(byte))
}

#[inline]
pub(crate) fn run_end(text: &[u8], mut at: usize, continues: impl Fn(u8) -> bool) -> usize {
    while at < text.len() && continues(text[at]) {
        at += 1;
    }
    at
}

#[inline]
pub(crate) fn word_end(text: &[u8], at: usize) -> usize {
    alphanumerics_end(text, at, *b"_$.")
}

#[inline(always)]
pub(crate) fn alphanumerics_end<const N: usize>(text: &[u8], at: usize, others: [u8; N]) -> usize {
    search::first_failing(text, at, |block| {
        block.lowered().within(b'a', b'z') | block.within(b'0', b'9') | block.any_of(others)
    })
}

#[inline]
pub(crate) fn name_bytes_end(text: &[u8], at: usize) -> usize {
    alphanumerics_end(text, at, *b"_$.-")
}

/// As [`name_end`], unless a `.` in the name or a `<` after it makes it a dialect's.
#[inline(always)]
pub(crate) fn alias_end(text: &[u8], at: usize) -> Option<usize> {
    let is_number = text.get(at).is_some_and(u8::is_ascii_digit);
    let end = if is_number { digits_end(text, at) } else { alphanumerics_end(text, at, *b"_$-") };
    match text.get(end) {
        Some(b'<') => None,
        Some(b'.') if !is_number => None,
        _ => Some(end),
    }
}

/// The end of the name that starts at `at`, just after its sigil. One that starts with a digit is
/// all digits.
#[inline(always)]
pub(crate) fn name_end(text: &[u8], at: usize) -> usize {
    match text.get(at) {
        Some(b'0'..=b'9') => digits_end(text, at),
        _ => name_bytes_end(text, at),
    }
}

#[inline]
pub(crate) fn digits_end(text: &[u8], at: usize) -> usize {
    search::first_failing(text, at, |block| block.within(b'0', b'9'))
}

#[inline]
pub(crate) fn hex_digits_end(text: &[u8], at: usize) -> usize {
    let is_digit = |it: search::Lanes| it.within(b'0', b'9') | it.lowered().within(b'a', b'f');
    search::first_failing(text, at, is_digit)
}

/// The end of the decimal, hexadecimal or floating-point literal whose first digit is at `at`.
#[inline]
pub(crate) fn number_end(text: &[u8], at: usize) -> usize {
    if matches!(text[at..], [b'0', b'x', digit, ..] if digit.is_ascii_hexdigit()) {
        return hex_digits_end(text, at + 2);
    }
    let whole = digits_end(text, at);
    if text.get(whole) != Some(&b'.') {
        return whole;
    }
    let fraction = digits_end(text, whole + 1);
    match text[fraction..] {
        [b'e' | b'E', b'0'..=b'9', ..] | [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] => {
            digits_end(text, fraction + 2)
        }
        _ => fraction,
    }
}

/// The offset of the line break that ends a comment. For MLIR a lone CR is one too.
#[inline]
pub(crate) fn comment_end(text: &[u8], at: usize) -> usize {
    memchr2(b'\n', b'\r', &text[at..]).map_or(text.len(), |length| at + length)
}

/// The start of the next token that is not a comment.
#[inline]
pub(crate) fn trivia_end(text: &[u8], mut at: usize) -> usize {
    loop {
        match text.get(at) {
            Some(&byte) if is_blank(byte) => at += 1,
            Some(b'/') if text.get(at + 1) == Some(&b'/') => at = comment_end(text, at),
            _ => return at,
        }
    }
}

/// The end of the string whose opening quote is at `open`. Its escapes are not checked.
#[inline]
pub(crate) fn string_end(text: &[u8], open: usize) -> Result<usize, Error> {
    // Only in a long string is `memchr` faster.
    let nearby = &text[..text.len().min(open + 256)];
    let at = search::first_of(nearby, open + 1, *b"\"\\\n");
    if text.get(at) == Some(&b'"') { Ok(at + 1) } else { string_end_from(text, open, at) }
}

fn string_end_from(text: &[u8], open: usize, mut at: usize) -> Result<usize, Error> {
    while let Some(length) = memchr3(b'"', b'\\', b'\n', &text[at..]) {
        at += length;
        match text[at..] {
            [b'"', ..] => return Ok(at + 1),
            [b'\\', escaped, ..] if escaped != b'\n' => at += 2,
            _ => break,
        }
    }
    Err(Error::syntax("string has no closing quote on its line")
        .with_label(open..open + 1, "starts here"))
}

/// The inside of the string at `open`, if there is one and it stands for just its own bytes.
#[inline]
pub(crate) fn plain_string(text: &[u8], open: usize) -> Option<&[u8]> {
    text.get(open).filter(|&&quote| quote == b'"')?;
    let special = |block: search::Lanes| block.any_of(*b"\"\\") | block.within(b'\n', 0x0C);
    let close = search::first_passing(text, open + 1, special);
    (text.get(close) == Some(&b'"')).then(|| &text[open + 1..close])
}

/// The end of the dialect body whose `<` is at `open`.
///
/// As in MLIR, brackets must balance, strings are skipped, `->` is one token, and `//` is text.
pub(crate) fn body_end(text: &[u8], open: usize) -> Result<usize, Error> {
    let mut outer = SmallVec::<[usize; 16]>::new();
    let (mut innermost, mut at) = (open, open + 1);
    loop {
        at = search::first_passing(text, at, |block| {
            block.any_of(*b"<>()\"") | block.lowered().any_of(*b"{}")
        });
        match text.get(at) {
            None => return Err(unclosed(text, innermost)),
            Some(b'"') => at = string_end(text, at)? - 1,
            Some(b'<' | b'(' | b'[' | b'{') => outer.push(std::mem::replace(&mut innermost, at)),
            Some(b'>') if text[at - 1] == b'-' => {}
            Some(&close) if close == closer(text[innermost]) => match outer.pop() {
                Some(next) => innermost = next,
                None => return Ok(at + 1),
            },
            Some(_) if text[at..].starts_with(b">=") => {
                return Err(mismatched(text, innermost, at).with_help("in a dialect body the `>` of `>=` closes a bracket; define the value as an alias"));
            }
            Some(_) => return Err(mismatched(text, innermost, at)),
        }
        at += 1;
    }
}

pub(crate) fn closer(opener: u8) -> u8 {
    match opener {
        b'(' => b')',
        b'[' => b']',
        b'{' => b'}',
        _ => b'>',
    }
}

pub(crate) fn unclosed(text: &[u8], open: usize) -> Error {
    let end = text.trim_ascii_end().len();
    Error::syntax(format!("`{}` is never closed", text[open] as char))
        .with_label(open..open + 1, "opened here")
        .with_label(end..end, format!("expected `{}` by here", closer(text[open]) as char))
}

pub(crate) fn mismatched(text: &[u8], open: usize, close: usize) -> Error {
    let (opener, found) = (text[open], text[close] as char);
    Error::syntax(format!("`{found}` does not match `{}`", opener as char))
        .with_label(close..close + 1, format!("expected `{}`", closer(opener) as char))
        .with_label(open..open + 1, "opened here")
}

/// How many bytes two texts start with alike.
pub(crate) fn common_length(a: &[u8], b: &[u8]) -> usize {
    const STEP: usize = 16;
    let blocks = a.chunks_exact(STEP).zip(b.chunks_exact(STEP)).take_while(|(a, b)| a == b);
    let length = blocks.count() * STEP;
    length + a[length..].iter().zip(&b[length..]).take_while(|(a, b)| a == b).count()
}

/// The line ending that `text` uses first.
pub(crate) fn line_ending(text: &[u8]) -> &'static [u8] {
    match memchr(b'\n', text) {
        Some(at) if text[..at].ends_with(b"\r") => b"\r\n",
        None if text.contains(&b'\r') => b"\r",
        _ => b"\n",
    }
}

/// The offset at which the line that holds `at` starts.
pub(crate) fn line_start(text: &[u8], at: usize) -> usize {
    memrchr(b'\n', &text[..at]).map_or(0, |before| before + 1)
}

/// The offset just past the line that holds `at`.
pub(crate) fn next_line(text: &[u8], at: usize) -> usize {
    memchr(b'\n', &text[at..]).map_or(text.len(), |length| at + length + 1)
}

/// The bytes that the inside of a string literal stands for, or else the offset of its first fault.
pub(crate) fn unescape(inside: &[u8]) -> Result<Cow<'_, [u8]>, usize> {
    let next_special =
        |from: usize| memchr3(b'\\', 0x0B, 0x0C, &inside[from..]).map(|length| from + length);
    let Some(mut special) = next_special(0) else { return Ok(Cow::Borrowed(inside)) };
    let hex = |digit: u8| char::from(digit).to_digit(16).map(|value| value as u8);
    let mut bytes = inside[..special].to_vec();
    loop {
        let (byte, length) = match inside[special..] {
            [b'\\', b'n', ..] => (b'\n', 2),
            [b'\\', b't', ..] => (b'\t', 2),
            [b'\\', escaped @ (b'"' | b'\\'), ..] => (escaped, 2),
            [b'\\', high, low, ..] => {
                (hex(high).zip(hex(low)).map(|(high, low)| high << 4 | low).ok_or(special)?, 3)
            }
            _ => return Err(special),
        };
        bytes.push(byte);
        let rest = special + length;
        special = next_special(rest).unwrap_or(inside.len());
        bytes.extend_from_slice(&inside[rest..special]);
        if special == inside.len() {
            return Ok(Cow::Owned(bytes));
        }
    }
}
