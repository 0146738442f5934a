//! Parsers for single tokens, and for lists.

use std::borrow::Cow;

use nom::Parser;
use nom::combinator::{cut, opt};
use nom::sequence::{preceded, terminated};
use smallvec::SmallVec;

use super::context::{Fault, expected, fail};
use super::input::{Input, Parsed};
use crate::syntax::{Error, scan};

/// Skips `length` bytes, and the white space and comments after them.
#[inline(always)]
pub(super) fn advance(input: Input<'_>, length: usize) -> Input<'_> {
    input.starting_at(scan::trivia_end(input.text, input.at + length))
}

#[inline]
pub(super) fn peek(input: Input<'_>) -> Option<u8> {
    input.text.get(input.at).copied()
}

/// The bare word that comes next, or nothing.
#[inline]
pub(super) fn peek_word<'a>(input: Input<'a>) -> &'a [u8] {
    let text = input.rest();
    if peek(input).is_some_and(scan::is_word_start) {
        &text[..scan::word_end(text, 1)]
    } else {
        &[]
    }
}

/// Matches the tokens in a row. Each is punctuation or a keyword, in backquotes as an error shows it.
#[inline(always)]
pub(super) fn tokens<'a, const N: usize>(
    input: Input<'a>,
    quoted: [&'static str; N],
) -> Parsed<'a, ()> {
    let (text, mut at) = (input.text, input.at);
    for quoted in quoted {
        let token = &quoted.as_bytes()[1..quoted.len() - 1];
        let continues = || {
            scan::is_word_start(token[0])
                && text.get(at + token.len()).is_some_and(|&next| scan::is_word_byte(next))
        };
        if !text[at..].starts_with(token) || continues() {
            return Err(nom::Err::Error(Fault::Expected(at as u32, quoted)));
        }
        at = scan::trivia_end(text, at + token.len());
    }
    Ok((input.starting_at(at), ()))
}

/// A parser for punctuation or keywords: `t!("loc" "(")`.
macro_rules! t {
    ($($text:literal)+) => {{
        #[inline(always)]
        fn token(input: $crate::parse::input::Input<'_>) -> $crate::parse::input::Parsed<'_, ()> {
            $crate::parse::tokens::tokens(input, [$(concat!("`", $text, "`")),+])
        }
        token
    }};
}
pub(super) use t;

#[inline]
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
        .then(|| scan::name_end(input.text, input.at + 1) - input.at)
        .filter(|&length| length > 1)
}

/// The length of the string literal that comes next, quotes included.
#[inline]
pub(super) fn string_length(input: Input<'_>) -> Result<usize, nom::Err<Fault>> {
    if peek(input) != Some(b'"') {
        return expected(input, "a string");
    }
    Ok(scan::string_end(input.text, input.at).map_err(fail)? - input.at)
}

#[inline]
pub(super) fn string_literal(input: Input<'_>) -> Parsed<'_, Cow<'_, [u8]>> {
    if let Some(inside) = scan::plain_string(input.text, input.at) {
        return Ok((advance(input, inside.len() + 2), Cow::Borrowed(inside)));
    }
    let (start, length) = (input.at, string_length(input)?);
    Ok((advance(input, length), unescape(input.context.text, start, start + length).map_err(fail)?))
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
#[inline]
pub(super) fn key(input: Input<'_>) -> Parsed<'_, Cow<'_, [u8]>> {
    if peek(input) == Some(b'"') {
        string_literal(input)
    } else {
        bare_id.map(Cow::Borrowed).parse_complete(input)
    }
}

/// A collection for the items of a list.
pub(super) trait Items<T>: Default {
    fn add(&mut self, item: T);
}

impl<T> Items<T> for Vec<T> {
    fn add(&mut self, item: T) {
        self.push(item);
    }
}

impl Items<()> for () {
    #[inline]
    fn add(&mut self, (): ()) {}
}

impl<A: smallvec::Array> Items<A::Item> for SmallVec<A> {
    #[inline]
    fn add(&mut self, item: A::Item) {
        self.push(item);
    }
}

/// Adds what `item` reads to `items`. A list that is returned is copied at every step of the way.
#[inline(always)]
pub(super) fn pushing<'a, T>(
    item: impl Fn(Input<'a>) -> Parsed<'a, T>,
    items: &mut impl Items<T>,
) -> impl FnMut(Input<'a>) -> Parsed<'a, ()> {
    #[inline(always)]
    move |input| item(input).map(|(rest, next)| (rest, items.add(next)))
}

/// One or more items with commas between them, in any collection.
#[inline]
pub(super) fn separated<'a, T, C: Items<T>>(
    mut item: impl FnMut(Input<'a>) -> Parsed<'a, T>,
) -> impl FnMut(Input<'a>) -> Parsed<'a, C> {
    move |mut input| {
        let mut items = C::default();
        loop {
            let (rest, next) = cut(&mut item).parse_complete(input)?;
            items.add(next);
            if peek(rest) != Some(b',') {
                return Ok((rest, items));
            }
            input = advance(rest, 1);
        }
    }
}

/// Any number of items with commas between them, in brackets.
#[inline]
pub(super) fn list<'a, T, C: Items<T>>(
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
