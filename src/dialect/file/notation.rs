//! The grammar of the format language, which extends that of ODS's `assemblyFormat`.

use nom::branch::alt;
use nom::bytes::complete::{tag, take_till, take_while1};
use nom::character::complete::{char, multispace0};
use nom::combinator::{cut, opt, recognize};
use nom::multi::{many0, separated_list0, separated_list1};
use nom::sequence::{delimited, preceded, terminated};
use nom::{IResult, Parser};

use super::{Loaded, fault};
use crate::dialect::format::Amount;

/// How far groups and directives may nest. Real formats stay below five levels.
const DEEPEST: usize = 16;
/// Clauses are searched one by one. Real formats stay below 4 KiB.
const MOST_BYTES: usize = 1 << 15;

#[derive(Clone)]
pub(super) struct Term<'t> {
    /// Its text, for a message.
    pub(super) at: &'t str,
    pub(super) shape: TermShape<'t>,
    /// Whether a `^` follows it.
    pub(super) is_anchor: bool,
}

#[derive(Clone)]
pub(super) enum TermShape<'t> {
    /// `` `text` ``
    Literal(&'t str),
    /// `$name`
    Variable(&'t str),
    /// `"text"`
    String(&'t str),
    /// `name`, or `name(arguments)`
    Directive(&'t str, Vec<Term<'t>>),
    /// `custom<name>(arguments)`
    Custom(&'t str, Vec<Term<'t>>),
    /// `(present)?`, or `(present) : (absent)?`
    Optional(Vec<Term<'t>>, Vec<Term<'t>>),
    /// `oilist(clause | clause)`
    Clauses(Vec<Vec<Term<'t>>>),
    /// `(this | that)`
    Choice(Vec<Vec<Term<'t>>>),
    /// `each(round)`, perhaps with a literal to put between the rounds, and a part that counts them
    Each(Vec<Term<'t>>, Vec<Term<'t>>),
    /// `one(elements)` or `all(elements)`
    Scoped(Amount, Vec<Term<'t>>),
}

type NotationResult<'t, T> = IResult<&'t str, T>;

pub(super) fn parse(text: &str) -> Loaded<'_, Vec<Term<'_>>> {
    if text.len() > MOST_BYTES {
        return fault(text, format!("the format is past the limit of {MOST_BYTES} bytes"));
    }
    match terms(text.trim_start(), 0) {
        Ok(("", terms)) => Ok(terms),
        Ok((rest, _)) => fault(rest, "expected a literal, a variable, a directive or a group"),
        Err(nom::Err::Error(error) | nom::Err::Failure(error))
            if error.code == nom::error::ErrorKind::TooLarge =>
        {
            fault(
                error.input,
                format!("the format nests deeper than the limit of {DEEPEST} levels"),
            )
        }
        Err(nom::Err::Error(error) | nom::Err::Failure(error)) => {
            fault(error.input, "the format does not go on like this")
        }
        Err(nom::Err::Incomplete(_)) => fault(text, "the format is cut short"),
    }
}

fn terms(input: &str, depth: usize) -> NotationResult<'_, Vec<Term<'_>>> {
    many0(|input| term(input, depth)).parse(input)
}

fn term(input: &str, depth: usize) -> NotationResult<'_, Term<'_>> {
    if depth > DEEPEST {
        return Err(nom::Err::Failure(nom::error::Error::new(
            input,
            nom::error::ErrorKind::TooLarge,
        )));
    }
    let (rest, shape) = alt((
        literal.map(TermShape::Literal),
        preceded(char('$'), cut(name)).map(TermShape::Variable),
        delimited(char('"'), string_inside, cut(mark('"'))).map(TermShape::String),
        |input| group(input, depth + 1),
        |input| directive(input, depth + 1),
    ))
    .parse(input)?;
    let at = input[..input.len() - rest.len()].trim_end();
    let (rest, anchor) = opt(mark('^')).parse(rest)?;
    Ok((rest, Term { at, shape, is_anchor: anchor.is_some() }))
}

fn string_inside(input: &str) -> NotationResult<'_, &str> {
    recognize(many0(alt((tag("\\\""), tag("\\"), take_while1(|c| c != '"' && c != '\\')))))
        .parse(input)
}

fn literal(input: &str) -> NotationResult<'_, &str> {
    delimited(char('`'), take_till(|c| c == '`'), cut(mark('`'))).parse(input)
}

fn branches(input: &str, depth: usize) -> NotationResult<'_, Vec<Vec<Term<'_>>>> {
    delimited(mark('('), separated_list1(mark('|'), |input| terms(input, depth)), cut(mark(')')))
        .parse(input)
}

fn group(input: &str, depth: usize) -> NotationResult<'_, TermShape<'_>> {
    let (rest, mut all) = branches(input, depth)?;
    if all.len() > 1 {
        return Ok((rest, TermShape::Choice(all)));
    }
    let absent = delimited(mark('('), |input| terms(input, depth), mark(')'));
    let (rest, absent) =
        terminated(opt(preceded(mark(':'), cut(absent))), cut(mark('?'))).parse(rest)?;
    Ok((rest, TermShape::Optional(all.swap_remove(0), absent.unwrap_or_default())))
}

/// The directives that take no arguments, and so may have a group after them.
const PLAIN_WORDS: &[&str] = &[
    "operands",
    "results",
    "regions",
    "successors",
    "params",
    "attr-dict",
    "attr-dict-with-keyword",
    "prop-dict",
    "unprinted",
];

fn directive(input: &str, depth: usize) -> NotationResult<'_, TermShape<'_>> {
    let arguments = || {
        cut(delimited(mark('('), separated_list0(mark(','), |input| term(input, depth)), mark(')')))
    };
    match name(input)? {
        (rest, "custom") => (cut(delimited(mark('<'), name, mark('>'))), arguments())
            .map(|(name, arguments)| TermShape::Custom(name, arguments))
            .parse(rest),
        (rest, "oilist") => cut(|input| branches(input, depth)).map(TermShape::Clauses).parse(rest),
        (rest, "each") => {
            let more = many0(preceded(mark(','), |input| term(input, depth)));
            cut(delimited(mark('('), (|input| terms(input, depth), more), mark(')')))
                .map(|(round, more)| TermShape::Each(round, more))
                .parse(rest)
        }
        (rest, word @ ("one" | "all")) => {
            let amount = if word == "one" { Amount::One } else { Amount::Rest };
            cut(delimited(mark('('), |input| terms(input, depth), mark(')')))
                .map(|inside| TermShape::Scoped(amount, inside))
                .parse(rest)
        }
        (rest, word) if rest.starts_with('(') && !PLAIN_WORDS.contains(&word) => {
            arguments().map(|arguments| TermShape::Directive(word, arguments)).parse(rest)
        }
        (rest, word) => Ok((rest, TermShape::Directive(word, Vec::new()))),
    }
}

fn name(input: &str) -> NotationResult<'_, &str> {
    terminated(take_while1(|c: char| c.is_ascii_alphanumeric() || "_-.".contains(c)), multispace0)
        .parse(input)
}

/// A character, and the white space after it.
fn mark<'t>(
    wanted: char,
) -> impl Parser<&'t str, Output = char, Error = nom::error::Error<&'t str>> {
    terminated(char(wanted), multispace0)
}

/// Where MLIR's generated printers put spaces. It is decided from the format alone.
#[derive(Clone, Copy)]
pub(super) struct Spacing {
    wants_space: bool,
    after_punctuation: bool,
}

impl Spacing {
    pub(super) const AFTER_NAME: Self = Self { wants_space: true, after_punctuation: false };

    /// Nothing that comes next gets a space.
    pub(super) const TIGHT: Self = Self { wants_space: false, after_punctuation: true };

    /// Whether a space goes before this literal. `` ` ` `` is a space, and ``` `` ``` prevents one.
    pub(super) fn literal(&mut self, text: &str) -> bool {
        if text.trim().is_empty() {
            *self = Self { wants_space: false, after_punctuation: text.is_empty() };
            return !text.is_empty();
        }
        let hugs = if self.after_punctuation { ">)}]," } else { "<>(){}[]," };
        let space = self.wants_space && !(text.len() == 1 && hugs.contains(text));
        self.wants_space = !(text.len() == 1 && "<({[".contains(text));
        self.after_punctuation = !text.starts_with(|c: char| c == '_' || c.is_ascii_alphabetic());
        space
    }

    /// Whether a space goes before a variable or a directive.
    pub(super) fn item(&mut self) -> bool {
        let space = self.wants_space || !self.after_punctuation;
        *self = Self::AFTER_NAME;
        space
    }

    /// A dictionary brings its own space.
    pub(super) fn dictionary(&mut self) {
        self.after_punctuation = false;
    }
}
