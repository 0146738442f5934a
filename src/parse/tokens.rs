//! Parsers for single tokens, and for lists. Each scans with a plain loop and advances the span once.

use std::borrow::Cow;

use nom::Input as _;
use nom::Parser;
use nom::combinator::{cut, opt};
use nom::sequence::{preceded, terminated};

use super::context::{Fault, Input, Parsed, expected, fail};
use crate::syntax::{Error, scan};

/// Skips `length` bytes, and the white space and comments after them.
#[inline]
pub(super) fn advance(input: Input<'_>, length: usize) -> Input<'_> {
    input.take_from(scan::trivia_end(input.fragment(), length))
}

#[inline]
pub(super) fn peek(input: Input<'_>) -> Option<u8> {
    input.fragment().first().copied()
}

/// The bare word that comes next, or nothing.
#[inline]
pub(super) fn peek_word<'a>(input: Input<'a>) -> &'a [u8] {
    let text = *input.fragment();
    if peek(input).is_some_and(scan::is_word_start) {
        &text[..scan::word_end(text, 1)]
    } else {
        &[]
    }
}

/// Punctuation or a keyword, given in backquotes as an error shows it.
#[inline(always)]
pub(super) fn token<'a>(quoted: &'static str) -> impl Fn(Input<'a>) -> Parsed<'a, ()> + Copy {
    #[inline(always)]
    move |input| {
        let text = &quoted.as_bytes()[1..quoted.len() - 1];
        let matches = if scan::is_word_start(text[0]) {
            peek_word(input) == text
        } else {
            input.fragment().starts_with(text)
        };
        if matches { Ok((advance(input, text.len()), ())) } else { expected(input, quoted) }
    }
}

/// Matches punctuation or a keyword.
macro_rules! t {
    ($text:literal) => {
        $crate::parse::tokens::token(concat!("`", $text, "`"))
    };
}
pub(super) use t;

pub(super) fn bare_id(input: Input<'_>) -> Parsed<'_, &[u8]> {
    match peek_word(input) {
        [] => expected(input, "a name"),
        word => Ok((advance(input, word.len()), word)),
    }
}

/// The length of the sigil and name that come next.
#[inline]
pub(super) fn peek_name(input: Input<'_>, sigil: u8) -> Option<usize> {
    (peek(input) == Some(sigil))
        .then(|| scan::name_end(input.fragment(), 1))
        .filter(|&length| length > 1)
}

/// The length of the string literal that comes next, quotes included.
#[inline]
pub(super) fn string_length(input: Input<'_>) -> Result<usize, nom::Err<Fault>> {
    if peek(input) != Some(b'"') {
        return expected(input, "a string");
    }
    let start = input.location_offset();
    Ok(scan::string_end(&input.extra.text[..start + input.len()], start).map_err(fail)? - start)
}

#[inline]
pub(super) fn string_literal(input: Input<'_>) -> Parsed<'_, Cow<'_, [u8]>> {
    let (start, length) = (input.location_offset(), string_length(input)?);
    Ok((advance(input, length), unescape(input.extra.text, start, start + length).map_err(fail)?))
}

/// The bytes that the literal at `start..end` stands for.
#[inline]
pub(super) fn unescape(text: &[u8], start: usize, end: usize) -> Result<Cow<'_, [u8]>, Error> {
    scan::unescape(&text[start + 1..end - 1]).map_err(|offset| {
        let at = start + 1 + offset;
        let problem = if text[at] == b'\\' {
            "unknown escape in a string"
        } else {
            "a string cannot hold a vertical tab or form feed"
        };
        Error::syntax(problem)
            .with_label(at..at + 2, "here")
            .with_help(r#"the escapes are \n, \t, \", \\ and \ with two hexadecimal digits"#)
    })
}

/// A bare word or a string, as the key of a dictionary or a resource.
pub(super) fn key(input: Input<'_>) -> Parsed<'_, Cow<'_, [u8]>> {
    if peek(input) == Some(b'"') {
        string_literal(input)
    } else {
        bare_id.map(Cow::Borrowed).parse_complete(input)
    }
}

/// One or more items with commas between them, in any collection.
#[inline]
pub(super) fn separated<'a, T, C: Default + Extend<T>>(
    mut item: impl FnMut(Input<'a>) -> Parsed<'a, T>,
) -> impl FnMut(Input<'a>) -> Parsed<'a, C> {
    move |mut input| {
        let mut items = C::default();
        loop {
            let (rest, (next, comma)) = (cut(&mut item), opt(t!(","))).parse_complete(input)?;
            items.extend([next]);
            if comma.is_none() {
                return Ok((rest, items));
            }
            input = rest;
        }
    }
}

/// Any number of items with commas between them, in brackets.
#[inline]
pub(super) fn list<'a, T, C: Default + Extend<T>>(
    open: impl Fn(Input<'a>) -> Parsed<'a, ()> + Copy,
    item: impl FnMut(Input<'a>) -> Parsed<'a, T>,
    close: impl Fn(Input<'a>) -> Parsed<'a, ()> + Copy,
) -> impl FnMut(Input<'a>) -> Parsed<'a, C> {
    let mut items = separated(item);
    move |input| match preceded(open, opt(close)).parse_complete(input)? {
        (rest, Some(())) => Ok((rest, C::default())),
        (rest, None) => terminated(&mut items, cut(close)).parse_complete(rest),
    }
}

/// `rule` if `first` comes next, after which it must match.
#[inline]
pub(super) fn after<'a, T>(
    first: impl Fn(Input<'a>) -> Parsed<'a, ()>,
    rule: impl FnMut(Input<'a>) -> Parsed<'a, T>,
) -> impl Parser<Input<'a>, Output = Option<T>, Error = Fault> {
    opt(preceded(first, cut(rule)))
}
