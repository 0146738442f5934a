//! Locations.

use nom::Parser;
use nom::combinator::{cut, opt};
use nom::sequence::{delimited, preceded, separated_pair, terminated};
use smallvec::SmallVec;

use super::attributes::attribute;
use super::context::{build, expected, fail_at, nested};
use super::dialect_values::{alias, dialect_attribute_or_alias, peek_alias};
use super::input::{Input, Parsed};
use super::numbers::integer_as;
use super::reader::TrailingLocation;
use super::tokens::{advance, after, list, peek, peek_word, string_literal, t};
use crate::ir::store::{Id, Tag};
use crate::ir::{Attribute, Location, Module};
use crate::syntax::{Error, Position};

pub(super) fn location_attribute(input: Input<'_>) -> Parsed<'_, Attribute> {
    delimited(t!("loc" "("), location, t!(")")).map(Attribute::from).parse_complete(input)
}

/// The `loc(...)` after an op or an argument, if any. Only here may an alias precede its definition.
#[inline]
pub(super) fn trailing_location(input: Input<'_>) -> Parsed<'_, TrailingLocation> {
    let Ok((after_keyword, ())) = t!("loc")(input) else {
        return Ok((input, TrailingLocation::None));
    };
    let (inside, ()) = t!("(")(after_keyword)?;
    let start = inside.at;
    let (rest, found) = match peek_alias(inside, b'#') {
        Some(name) => {
            (advance(inside, name.len()), TrailingLocation::Alias(start..start + name.len()))
        }
        None => (|input| nested(input, location))
            .map(|location| TrailingLocation::Known(location.0))
            .parse_complete(inside)?,
    };
    Ok((t!(")")(rest)?.0, found))
}

/// Nearly always an alias, which is worth the shortest path.
#[inline]
fn inner_location(input: Input<'_>) -> Parsed<'_, Location> {
    let Some(name) = peek_alias(input, b'#') else { return nested(input, location) };
    let (rest, id) = nested(input, |input| alias(input, name))?;
    let location = as_location(&input.context.module.borrow(), id);
    Ok((rest, location.map_err(|error| fail_at(input, rest, error))?))
}

fn location(input: Input<'_>) -> Parsed<'_, Location> {
    match (peek(input), peek_word(input)) {
        (Some(b'#'), _) => {
            let (rest, attribute) = dialect_attribute_or_alias(input)?;
            build(input, rest, |module| as_location(module, attribute.0))
        }
        (Some(b'"'), _) => file_or_name_location(input),
        (_, b"callsite") => call_site(input),
        (_, b"fused") => fused(input),
        (_, word @ b"unknown") => {
            build(input, advance(input, word.len()), |module| Ok(module.unknown_location()))
        }
        _ => expected(input, "a location"),
    }
}

#[inline(always)]
pub(super) fn as_location(module: &Module, id: Id) -> Result<Location, Error> {
    #[cold]
    fn refusal(module: &Module, id: Id) -> Error {
        Error::new(format!("`{}` is not a location", Attribute(id).display(module)))
    }
    match module.nodes().tag(id) {
        tag if tag.is_location() || tag == Tag::DialectAttribute => Ok(Location(id)),
        _ => Err(refusal(module, id)),
    }
}

fn file_or_name_location(input: Input<'_>) -> Parsed<'_, Location> {
    let (rest, (text, range)) =
        (string_literal, after(t!(":"), file_range)).parse_complete(input)?;
    if let Some((start, end)) = range {
        return build(input, rest, |module| Ok(module.range_location(text, start, end)));
    }
    let (rest, child) =
        opt(delimited(t!("("), cut(inner_location), cut(t!(")")))).parse_complete(rest)?;
    build(input, rest, |module| module.name_location(text, child))
}

fn file_range(input: Input<'_>) -> Parsed<'_, (Position, Position)> {
    let (rest, (line, column)) = (integer_as, after(t!(":"), integer_as)).parse_complete(input)?;
    let start = Position { line, column: column.unwrap_or(0) };
    if column.is_none() || peek_word(rest) != b"to" {
        return Ok((rest, (start, start)));
    }
    let (rest, (end_line, column)) =
        preceded(t!("to"), separated_pair(opt(integer_as), t!(":"), integer_as))
            .parse_complete(rest)?;
    Ok((rest, (start, Position { line: end_line.unwrap_or(line), column })))
}

fn call_site(input: Input<'_>) -> Parsed<'_, Location> {
    let (rest, callee) = preceded(t!("callsite" "("), inner_location).parse_complete(input)?;
    let (rest, caller) = delimited(t!("at"), inner_location, t!(")")).parse_complete(rest)?;
    build(input, rest, |module| module.call_site_location(callee, caller))
}

fn fused(input: Input<'_>) -> Parsed<'_, Location> {
    let (rest, metadata) =
        preceded(t!("fused"), opt(preceded(t!("<"), cut(terminated(attribute, t!(">"))))))
            .parse_complete(input)?;
    let (rest, members): (_, SmallVec<[Location; 4]>) =
        list(t!("["), inner_location, t!("]"))(rest)?;
    build(input, rest, |module| module.fused_location(&members, metadata))
}
