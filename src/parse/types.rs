//! Builtin types.

use nom::Parser;
use nom::combinator::{cut, opt};
use nom::sequence::{delimited, preceded, terminated};
use smallvec::SmallVec;

use super::attributes::attribute;
use super::context::{build, expected, fail_at, nested};
use super::dialect_values::dialect_type_or_alias;
use super::input::{Input, Parsed};
use super::memo::{ReadAs, remembered};
use super::numbers::decimal;
use super::tokens::{advance, after, list, peek, peek_word, t};
use crate::ir::{Attribute, FloatKind, Module, Signedness, Type, is_builtin_layout};
use crate::syntax::{Error, scan};

type Types = SmallVec<[Type; 4]>;
type TypeParser = for<'a> fn(Input<'a>) -> Parsed<'a, Type>;

pub(super) fn any_type(input: Input<'_>) -> Parsed<'_, Type> {
    match type_rule(input) {
        Some(rule) => nested(input, rule),
        None => expected(input, "a type"),
    }
}

/// A type in an op's custom syntax. A dialect's long types repeat heavily there, and are remembered.
pub(super) fn type_of_op(input: Input<'_>) -> Parsed<'_, Type> {
    let text = input.rest();
    let name_end = (peek(input) == Some(b'!')).then(|| scan::name_end(text, 1));
    let length = name_end.and_then(|end| match text.get(end) {
        Some(b'<') => scan::body_end(text, end).ok(),
        _ => Some(end),
    });
    if length.is_none() {
        return any_type(input);
    }
    // The same text may be remembered from a dictionary, so it is read as an attribute here too.
    let (rest, id) = remembered(input, ReadAs::Attribute, length, |input| {
        attribute.map(|it| it.0).parse_complete(input)
    })?;
    match Attribute(id).as_type(&input.context.module.borrow()) {
        Some(ty) => Ok((rest, ty)),
        None => expected(input, "a type"),
    }
}

/// The rule for the type that comes next, if one does.
pub(super) fn type_rule(input: Input<'_>) -> Option<TypeParser> {
    Some(match peek_word(input) {
        [] if peek(input) == Some(b'(') => function_type,
        [] if peek(input) == Some(b'!') => dialect_type_or_alias,
        b"tensor" => tensor_type,
        b"memref" => memref_type,
        b"vector" => vector_type,
        b"complex" => complex_type,
        b"tuple" => tuple_type,
        b"index" | b"none" | b"token" => keyword_type,
        word if integer_width(word).is_some() => integer_type,
        word if FloatKind::named(word).is_some() => keyword_type,
        _ => return None,
    })
}

fn integer_width(word: &[u8]) -> Option<(&[u8], Signedness)> {
    let (digits, signedness) = match word {
        [b'i', digits @ ..] => (digits, Signedness::Signless),
        [b's', b'i', digits @ ..] => (digits, Signedness::Signed),
        [b'u', b'i', digits @ ..] => (digits, Signedness::Unsigned),
        _ => return None,
    };
    (!digits.is_empty() && digits.iter().all(u8::is_ascii_digit)).then_some((digits, signedness))
}

fn integer_type(input: Input<'_>) -> Parsed<'_, Type> {
    let word = peek_word(input);
    let Some((digits, signedness)) = integer_width(word) else {
        return expected(input, "an integer type");
    };
    let width = decimal(digits).try_into().unwrap_or(u32::MAX);
    build(input, advance(input, word.len()), |module| module.integer_type_with(width, signedness))
}

fn keyword_type(input: Input<'_>) -> Parsed<'_, Type> {
    let word = peek_word(input);
    build(input, advance(input, word.len()), |module| {
        Ok(match FloatKind::named(word) {
            Some(kind) => module.float_type(kind),
            None if word == b"index" => module.index_type(),
            None if word == b"none" => module.none_type(),
            None => module.token_type(),
        })
    })
}

pub(super) fn function_type(input: Input<'_>) -> Parsed<'_, Type> {
    let (rest, inputs) = terminated(type_list, t!("->")).parse_complete(input)?;
    let (rest, results) = match peek(rest) {
        Some(b'(') => type_list(rest)?,
        _ => any_type.map(|only| Types::from_slice(&[only])).parse_complete(rest)?,
    };
    build(input, rest, |module| module.function_type(&inputs, &results))
}

fn type_list(input: Input<'_>) -> Parsed<'_, Types> {
    list(t!("("), any_type, t!(")"))(input)
}

fn complex_type(input: Input<'_>) -> Parsed<'_, Type> {
    let (rest, element) = delimited(t!("complex" "<"), any_type, t!(">")).parse_complete(input)?;
    build(input, rest, |module| module.complex_type(element))
}

fn tuple_type(input: Input<'_>) -> Parsed<'_, Type> {
    let (rest, members): (_, Types) =
        preceded(t!("tuple"), list(t!("<"), any_type, t!(">"))).parse_complete(input)?;
    build(input, rest, |module| module.tuple_type(&members))
}

type Extents = SmallVec<[Option<u64>; 4]>;

fn tensor_type(input: Input<'_>) -> Parsed<'_, Type> {
    let (rest, (shape, element)) =
        preceded(t!("tensor" "<"), (shape, any_type)).parse_complete(input)?;
    let (rest, encoding) = terminated(after(t!(","), attribute), t!(">")).parse_complete(rest)?;
    build(input, rest, |module| match (shape, encoding) {
        (Some(shape), _) => module.tensor_type(&shape, element, encoding),
        (None, None) => module.unranked_tensor_type(element),
        (None, Some(_)) => Err(Error::new("an unranked tensor cannot have an encoding")),
    })
}

fn memref_type(input: Input<'_>) -> Parsed<'_, Type> {
    let (rest, (shape, element)) =
        preceded(t!("memref" "<"), (shape, any_type)).parse_complete(input)?;
    let (rest, first) = after(t!(","), attribute).parse_complete(rest)?;
    let (rest, second) = terminated(after(t!(","), attribute), t!(">")).parse_complete(rest)?;
    build(input, rest, |module| make_memref(module, shape, element, [first, second]))
}

fn make_memref(
    module: &mut Module,
    shape: Option<Extents>,
    element: Type,
    attributes: [Option<Attribute>; 2],
) -> Result<Type, Error> {
    let is_layout = |attribute: Attribute| is_builtin_layout(module.nodes().tag(attribute.0));
    let [layout, memory_space] = match attributes {
        [_, Some(second)] if is_layout(second) => {
            return Err(Error::new("a memref's layout must come before its memory space"));
        }
        [Some(lone), None] if !is_layout(lone) => [None, Some(lone)],
        _ => attributes,
    };
    match (shape, layout) {
        (Some(shape), _) => module.memref_type(&shape, element, layout, memory_space),
        (None, None) => module.unranked_memref_type(element, memory_space),
        (None, Some(_)) => Err(Error::new("an unranked memref cannot have a layout")),
    }
}

fn vector_type(input: Input<'_>) -> Parsed<'_, Type> {
    let (mut rest, _) = t!("vector" "<").parse_complete(input)?;
    let (mut shape, mut scalable) = (SmallVec::<[u64; 4]>::new(), SmallVec::<[bool; 4]>::new());
    let mut fixed_or_scalable = opt(terminated(
        delimited(t!("["), cut(size), cut(t!("]")))
            .map(|size| (size, true))
            .or(size.map(|size| (size, false))),
        cut(times),
    ));
    while let (next, Some((size, is_scalable))) = fixed_or_scalable.parse_complete(rest)? {
        shape.push(size);
        scalable.push(is_scalable);
        rest = next;
    }
    let (rest, element) = terminated(any_type, t!(">")).parse_complete(rest)?;
    build(input, rest, |module| module.vector_type(&shape, &scalable, element))
}

/// `*x`, or the dimensions of a ranked type.
fn shape(input: Input<'_>) -> Parsed<'_, Option<Extents>> {
    match after(t!("*"), times).parse_complete(input)? {
        (rest, Some(())) => Ok((rest, None)),
        _ => dimensions.map(Some).parse_complete(input),
    }
}

pub(super) fn dimensions(mut input: Input<'_>) -> Parsed<'_, Extents> {
    let mut shape = Extents::new();
    let mut dimension = opt(terminated(size.map(Some).or(t!("?").map(|()| None)), cut(times)));
    while let (rest, Some(size)) = dimension.parse_complete(input)? {
        shape.push(size);
        input = rest;
    }
    Ok((input, shape))
}

/// Always decimal: `0x4xf32` has the dimensions 0 and 4.
fn size(input: Input<'_>) -> Parsed<'_, u64> {
    let length = scan::digits_end(input.rest(), 0);
    if length == 0 {
        return expected(input, "a dimension");
    }
    let (rest, size) = (advance(input, length), decimal(&input.rest()[..length]));
    if size > i64::MAX as u64 {
        return Err(fail_at(input, rest, Error::new("a dimension must be below 2^63")));
    }
    Ok((rest, size))
}

/// The `x` after a dimension, which may be the first letter of a longer word.
fn times(input: Input<'_>) -> Parsed<'_, ()> {
    if peek(input) == Some(b'x') { Ok((advance(input, 1), ())) } else { expected(input, "`x`") }
}
