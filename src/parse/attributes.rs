//! Builtin attributes, other than constants, affine structures and locations.

use std::borrow::Cow;

use nom::Parser;
use nom::combinator::{cut, opt};
use nom::multi::many0;
use nom::sequence::{delimited, preceded, terminated};
use smallvec::SmallVec;

use super::affine::{affine_map, affine_set, bare_map_or_set};
use super::constants::{dense, dense_array, dense_resource, elements_of_type, sparse};
use super::context::{Fault, build, expected, fail, fail_at, nested, span};
use super::dialect_values::{alias, dialect_attribute_or_alias, peek_alias};
use super::input::{Input, Parsed};
use super::locations::location_attribute;
use super::memo::{ReadAs, remembered};
use super::numbers::{Number, integer_as, number};
use super::tokens::{advance, after, key, list, peek, peek_word, pushing, string_literal, t};
use super::types::{any_type, type_rule};
use crate::ir::elements::Scalar;
use crate::ir::{Attribute, FloatKind, Module, Signedness, Type};
use crate::syntax::{Error, quote, scan, search};

type AttributeRule = for<'a> fn(Input<'a>) -> Parsed<'a, Attribute>;

#[inline]
pub(super) fn attribute(input: Input<'_>) -> Parsed<'_, Attribute> {
    match attribute_rule(input) {
        Some(rule) => nested(input, rule),
        None => expected(input, "an attribute"),
    }
}

/// The rule for the attribute that comes next, if one does.
#[inline]
pub(super) fn attribute_rule(input: Input<'_>) -> Option<AttributeRule> {
    Some(match (peek(input), peek_word(input)) {
        (Some(b'#'), _) => dialect_attribute_or_alias,
        (Some(b'0'..=b'9' | b'-'), _) => number_attribute,
        (Some(b'"'), _) => string_attribute,
        (Some(b'['), _) => array,
        (Some(b'{'), _) => dictionary,
        (Some(b'@'), _) => symbol_reference,
        (Some(b'('), _) => function_type_or_bare_map,
        (_, b"loc") => location_attribute,
        (_, b"true" | b"false" | b"unit") => keyword_attribute,
        (_, b"array") => dense_array,
        (_, b"dense") => dense,
        (_, b"dense_resource") => dense_resource,
        (_, b"sparse") => sparse,
        (_, b"affine_map") => affine_map,
        (_, b"affine_set") => affine_set,
        (_, b"strided") => strided,
        (_, b"distinct") => distinct,
        _ if type_rule(input).is_some() => type_attribute,
        _ => return None,
    })
}

/// An attribute whose type the op's syntax gives, so that no `: type` follows it.
pub(super) fn attribute_of_type(input: Input<'_>, ty: Type) -> Parsed<'_, Attribute> {
    match (peek(input), peek_word(input)) {
        (Some(b'0'..=b'9' | b'-'), _) => {
            let (rest, literal) = number(input)?;
            build(input, rest, |module| typed_number(module, literal, Some(ty)))
        }
        (_, b"dense" | b"dense_resource" | b"sparse") => {
            nested(input, |input| elements_of_type(input, ty))
        }
        _ => attribute(input),
    }
}

fn keyword_attribute(input: Input<'_>) -> Parsed<'_, Attribute> {
    let word = peek_word(input);
    build(input, advance(input, word.len()), |module| {
        Ok(if word == b"unit" {
            module.unit_attribute()
        } else {
            module.bool_attribute(word == b"true")
        })
    })
}

fn type_attribute(input: Input<'_>) -> Parsed<'_, Attribute> {
    let (rest, ty) = any_type(input)?;
    build(input, rest, |module| module.type_attribute(ty))
}

/// Early releases wrote maps and sets without a keyword. The rule that gets further is believed.
fn function_type_or_bare_map(input: Input<'_>) -> Parsed<'_, Attribute> {
    let stopped_at = |result: &Parsed<'_, Attribute>| match result {
        Err(
            nom::Err::Error(Fault::Expected(at, _)) | nom::Err::Failure(Fault::Expected(at, _)),
        ) => *at,
        _ => u32::MAX,
    };
    let as_type = type_attribute(input);
    if stopped_at(&as_type) == u32::MAX {
        return as_type;
    }
    let as_map = bare_map_or_set(input);
    if stopped_at(&as_map) > stopped_at(&as_type)
        && (as_map.is_ok() || type_rule(advance(input, 1)).is_none())
    {
        as_map
    } else {
        as_type
    }
}

fn number_attribute(input: Input<'_>) -> Parsed<'_, Attribute> {
    let (rest, (literal, ty)) = (number, after(t!(":"), any_type)).parse_complete(input)?;
    build(input, rest, |module| typed_number(module, literal, ty))
}

fn typed_number(
    module: &mut Module,
    literal: Number<'_>,
    ty: Option<Type>,
) -> Result<Attribute, Error> {
    match ty.map(|ty| (ty, Scalar::of(module.nodes(), ty.0))) {
        Some((_, Some(Scalar::Float(kind)))) => Ok(module.float_attribute(literal.float(kind)?)),
        Some((ty, _)) => module.integer_attribute(literal.integer()?, ty),
        None if literal.is_float() => Ok(module.float_attribute(literal.float(FloatKind::F64)?)),
        None => {
            let ty = module.make_integer_type(64, Signedness::Signless);
            module.integer_attribute(literal.integer()?, ty)
        }
    }
}

fn string_attribute(input: Input<'_>) -> Parsed<'_, Attribute> {
    let (rest, (text, ty)) = (string_literal, after(t!(":"), any_type)).parse_complete(input)?;
    build(input, rest, |module| match ty {
        Some(ty) => module.typed_string_attribute(text, ty),
        None => Ok(module.string_attribute(text)),
    })
}

fn array(input: Input<'_>) -> Parsed<'_, Attribute> {
    let mut items = SmallVec::<[Attribute; 16]>::new();
    let (rest, ()) = list(t!("["), pushing(alias_or_attribute, &mut items), t!("]"))(input)?;
    build(input, rest, |module| module.array_attribute(&items))
}

/// Long arrays are mostly of aliases, which are worth the shortest path.
#[inline(always)]
fn alias_or_attribute(input: Input<'_>) -> Parsed<'_, Attribute> {
    let Some(name) = peek_alias(input, b'#') else { return attribute(input) };
    nested(input, |input| alias(input, name)).map(|(rest, id)| (rest, Attribute(id)))
}

struct DictionaryEntry<'a> {
    offset: usize,
    key: Cow<'a, [u8]>,
    value: Attribute,
}

pub(super) fn dictionary(input: Input<'_>) -> Parsed<'_, Attribute> {
    let mut entries = SmallVec::<[DictionaryEntry<'_>; 16]>::new();
    let (rest, ()) = list(t!("{"), pushing(dictionary_entry, &mut entries), t!("}"))(input)?;
    build(input, rest, |module| {
        let made =
            module.dictionary_attribute(entries.iter().map(|entry| (&entry.key, entry.value)));
        made.map_err(|error| at_repeated_key(error, &entries))
    })
}

/// Early releases wrote `:` for `=`.
#[inline(always)]
fn dictionary_entry(input: Input<'_>) -> Parsed<'_, DictionaryEntry<'_>> {
    let (rest, key) = key(input)?;
    let (rest, value) = match peek(rest) {
        Some(b'=' | b':') => entry_value(advance(rest, 1))?,
        _ => build(input, rest, |module| Ok(module.unit_attribute()))?,
    };
    Ok((rest, DictionaryEntry { offset: input.at, key, value }))
}

/// Short values such as `8 : i64` repeat even in dictionaries that do not.
#[inline]
fn entry_value(input: Input<'_>) -> Parsed<'_, Attribute> {
    const LONGEST_REMEMBERED: usize = 48;
    if matches!(peek(input), Some(b'[' | b'"')) || peek_alias(input, b'#').is_some() {
        return alias_or_attribute(input);
    }
    let text = &input.rest()[..input.rest().len().min(LONGEST_REMEMBERED)];
    // A string could name a struct, which reads differently inside that struct.
    let end = search::first_of(text, 0, [b',', b'}', b'"', b'[']);
    let length = matches!(text.get(end), Some(b',' | b'}')).then_some(end);
    remembered(input, ReadAs::Attribute, length, |input| {
        attribute(input).map(|(rest, value)| (rest, value.0))
    })
    .map(|(rest, id)| (rest, Attribute(id)))
}

#[cold]
fn at_repeated_key(error: Error, entries: &[DictionaryEntry<'_>]) -> Error {
    let mut seen = hashbrown::HashMap::new();
    let place = |entry: &DictionaryEntry<'_>| entry.offset..entry.offset + entry.key.len();
    for entry in entries {
        if entry.key.is_empty() {
            return error.or_at(place(entry));
        }
        if let Some(first) = seen.insert(&entry.key, entry) {
            let error = Error::new(format!("duplicate key {}", quote(&entry.key)));
            return error
                .with_label(place(entry), "repeated here")
                .with_label(place(first), "first defined here");
        }
    }
    error
}

fn symbol_reference(input: Input<'_>) -> Parsed<'_, Attribute> {
    let (rest, (root, mut path)) =
        (symbol, many0(preceded(t!(":" ":"), cut(symbol)))).parse_complete(input)?;
    path.insert(0, root);
    build(input, rest, |module| module.nested_symbol_attribute(&path))
}

pub(super) fn symbol(input: Input<'_>) -> Parsed<'_, Cow<'_, [u8]>> {
    match *input.rest() {
        [b'@', first, ..] if first == b'"' || scan::is_word_start(first) => key(advance(input, 1)),
        _ => expected(input, "a symbol such as `@name`"),
    }
}

fn strided(input: Input<'_>) -> Parsed<'_, Attribute> {
    let stride =
        |input| t!("?").map(|()| None).or(integer_as::<i64>.map(Some)).parse_complete(input);
    let offset = opt(preceded((t!(","), cut((t!("offset"), t!(":")))), cut(stride)));
    let (rest, (strides, offset)): (_, (Vec<_>, _)) =
        delimited(t!("strided" "<"), (list(t!("["), stride, t!("]")), offset), t!(">"))
            .parse_complete(input)?;
    build(input, rest, |module| module.strided_attribute(&strides, offset.unwrap_or(Some(0))))
}

pub(super) fn distinct(input: Input<'_>) -> Parsed<'_, Attribute> {
    let (after_id, id) =
        delimited(t!("distinct" "["), integer_as::<u64>, t!("]")).parse_complete(input)?;
    let (rest, payload) = match (t!("<"), opt(t!(">"))).parse_complete(after_id)? {
        (rest, ((), Some(()))) => build(input, rest, |module| Ok(module.unit_attribute()))?,
        (rest, ((), None)) => terminated(attribute, t!(">")).parse_complete(rest)?,
    };
    let (mut module, mut distincts) =
        (input.context.module.borrow_mut(), input.context.distincts.borrow_mut());
    let here = span(input, after_id);
    let Some((made, first)) = distincts.get(id) else {
        let made =
            module.distinct_attribute(payload).map_err(|error| fail_at(input, rest, error))?;
        distincts.add(id, (made, here.start as u32..here.end as u32));
        return Ok((rest, made));
    };
    if module.nodes().get(made.0).parts != [payload.0] {
        let error = Error::new(format!("`distinct[{id}]` already has a different payload"));
        return Err(fail(
            error
                .with_label(here, "here")
                .with_label(first.start as usize..first.end as usize, "first defined here"),
        ));
    }
    let (made, is_early) = (*made, here.start < first.start as usize);
    distincts.was_used_early |= is_early;
    Ok((rest, made))
}
