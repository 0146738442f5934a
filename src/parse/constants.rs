//! `dense`, `sparse`, `array` and `dense_resource` attributes.
//!
//! The type comes after the elements but decides how they are read, so it is parsed first, and the
//! elements go straight into bytes.

use std::borrow::Cow;

use memchr::memchr3;
use nom::Parser;
use nom::combinator::{cut, opt};
use nom::sequence::{delimited, preceded, terminated};

use super::attributes::attribute;
use super::context::{build, fail, fail_at};
use super::input::{Input, Parsed};
use super::numbers::{integer_as, number};
use super::tokens::{
    advance, after, key, list, peek, peek_word, separated, string_length, string_literal, t,
};
use super::types::{any_type, type_rule};
use crate::ir::elements::{Layout, Scalar};
use crate::ir::{Attribute, Module, Type};
use crate::syntax::{Error, ErrorKind, scan};

pub(super) fn dense(input: Input<'_>) -> Parsed<'_, Attribute> {
    let (inside, _) = t!("dense" "<").parse_complete(input)?;
    if starts_with_type(inside) {
        return terminated(type_first, t!(">")).parse_complete(inside);
    }
    // Weights run to megabytes, so they are not searched for their end as well as checked.
    if let Some((close, digits)) = hex_string(inside)
        && peek(close) == Some(b'>')
    {
        let (rest, ty) = type_after_elements(close)?;
        if let (_, Some(layout)) = element_layout(inside, ty)? {
            let data = decode_hex(digits);
            let (_, made) =
                build(inside, close, |module| dense_from_hex(module, ty, layout, &data))?;
            return Ok((rest, made));
        }
    }
    let (rest, ty) = type_after_elements(inside)?;
    let (_, made) = terminated(|rest| dense_elements(rest, ty), t!(">")).parse_complete(inside)?;
    Ok((rest, made))
}

fn starts_with_type(inside: Input<'_>) -> bool {
    peek(inside) != Some(b'(') && type_rule(inside).is_some()
}

/// Releases after 22 write `type : attributes`, and early ones wrote `type, elements`.
fn type_first(input: Input<'_>) -> Parsed<'_, Attribute> {
    let (rest, ty) = any_type(input)?;
    let Ok((start, ())) = t!(":")(rest) else { return dense_elements(t!(",")(rest)?.0, ty) };
    let (rest, elements) = attribute(start)?;
    build(start, rest, |module| module.dense_of_attributes(ty, elements))
}

/// A `dense`, `dense_resource` or `sparse` attribute that leaves out its type, which is `ty`.
pub(super) fn elements_of_type(input: Input<'_>, ty: Type) -> Parsed<'_, Attribute> {
    let keyword = peek_word(input);
    let (inside, ()) = t!("<")(advance(input, keyword.len()))?;
    let (close, made) = match keyword {
        b"dense" if starts_with_type(inside) => type_first(inside)?,
        b"dense" => dense_elements(inside, ty)?,
        b"sparse" => sparse_elements(inside, ty)?,
        _ => {
            let (close, name) = key(inside)?;
            build(input, close, |module| module.dense_resource_attribute(ty, name))?
        }
    };
    Ok((t!(">")(close)?.0, made))
}

/// Skips to the `>` that ends a constant, and reads the type after it.
fn type_after_elements(input: Input<'_>) -> Parsed<'_, Type> {
    let (text, mut at) = (input.text, input.at);
    loop {
        at = memchr3(b'>', b'"', b'/', &text[at..]).map_or(text.len(), |length| at + length);
        at = match text.get(at) {
            Some(b'"') => scan::string_end(text, at).map_err(fail)?,
            Some(b'/') => scan::trivia_end(text, at).max(at + 1),
            _ => break,
        };
    }
    let (type_start, _) = t!(">" ":").parse_complete(input.starting_at(at))?;
    let (rest, ty) = any_type(type_start)?;
    build(type_start, rest, |module| module.static_shape(ty).map(|_| ty))
}

/// `None` for elements that are strings.
fn element_layout(input: Input<'_>, ty: Type) -> Parsed<'_, Option<Layout>> {
    build(input, input, |module| {
        let element = module.static_shape(ty)?.element;
        Layout::of(module.nodes(), element).map(|_| module.number_layout(ty)).transpose()
    })
}

fn dense_elements(input: Input<'_>, ty: Type) -> Parsed<'_, Attribute> {
    let (_, layout) = element_layout(input, ty)?;
    let (mut data, mut strings) = (Vec::new(), Vec::new());
    let (rest, shape) = match (layout, peek(input)) {
        (_, Some(b'>')) => (input, None),
        (Some(layout), Some(b'"')) => {
            let (rest, data) = hex_data(input)?;
            return build(input, rest, |module| dense_from_hex(module, ty, layout, &data));
        }
        (Some(layout), _) => nested_lists(input, |input| element(input, layout, &mut data))?,
        (None, _) => nested_lists(input, |input| {
            string_element.map(|string| strings.push(string)).parse_complete(input)
        })?,
    };
    build(input, rest, |module| {
        let wanted = module.static_shape(ty)?;
        match shape {
            Some(shape) if shape != wanted.dimensions => Err(Error::new(format!(
                "the elements have the shape {shape:?}, but the type is `{}`",
                ty.display(module)
            ))),
            None if peek(input) == Some(b'>') && wanted.count() > 0 => {
                Err(Error::new(format!("`{}` needs elements", ty.display(module))))
            }
            _ if layout.is_some() => module.make_dense(ty, &data),
            _ => module.dense_strings_attribute(ty, &strings),
        }
    })
}

/// A string that is `0x` and hexadecimal digits.
pub(super) fn hex_data(input: Input<'_>) -> Parsed<'_, Vec<u8>> {
    if let Some((rest, digits)) = hex_string(input) {
        return Ok((rest, decode_hex(digits)));
    }
    let error = Error::new("expected `0x` and an even number of hexadecimal digits");
    Err(fail_at(input, advance(input, string_length(input)?), error))
}

/// What follows a string of `0x` and pairs of digits, if one comes next, and its digits.
fn hex_string(input: Input<'_>) -> Option<(Input<'_>, &[u8])> {
    let inside = input.rest().strip_prefix(b"\"0x")?;
    let (digits, after) = inside.split_at(scan::hex_digits_end(inside, 0));
    (after.starts_with(b"\"") && digits.len() % 2 == 0)
        .then(|| (advance(input, digits.len() + r#""0x""#.len()), digits))
}

fn decode_hex(digits: &[u8]) -> Vec<u8> {
    let mut data = vec![0; digits.len() / 2];
    faster_hex::hex_decode_unchecked(digits, &mut data);
    data
}

fn dense_from_hex(
    module: &mut Module,
    ty: Type,
    layout: Layout,
    data: &[u8],
) -> Result<Attribute, Error> {
    if !layout.is_packed_in_hex() {
        return module.dense_bytes_attribute(ty, data);
    }
    let (count, length) = (module.static_shape(ty)?.count(), data.len() as u64);
    let has_a_byte_each = data.iter().all(|&byte| byte <= 1) && (length == 1 || length == count);
    // Only one byte for 2 to 8 elements fits both forms.
    let is_packed = length == count.div_ceil(8) && (length > 1 || !module.source.is_after_22());
    match data {
        [0 | 0xFF] => module.dense_bytes_attribute(ty, data),
        [1] if (2..=8).contains(&count) && module.source.release.is_none() => {
            Err(Error::new("this byte is one true element up to MLIR 22, and all true from 23 on: pass `--mlir-version 22` or `23`").with_kind(ErrorKind::CustomSyntax))
        }
        _ if is_packed => {
            module.source.had_packed_bits |= length > 1;
            let bits: Vec<u8> =
                (0..count as usize).map(|index| data[index / 8] >> (index % 8) & 1).collect();
            module.make_dense(ty, &bits)
        }
        _ if has_a_byte_each => {
            module.source.had_unpacked_bits |= length > 1;
            module.make_dense(ty, data)
        }
        _ => Err(Error::new(format!(
            "{count} one-bit elements take {} bytes up to MLIR 22, and then {count} that are each 0 or 1",
            count.div_ceil(8),
        ))),
    }
}

/// One element, or lists of lists of them. Returns the shape of the lists.
fn nested_lists<'a>(
    mut input: Input<'a>,
    mut element: impl FnMut(Input<'a>) -> Parsed<'a, ()>,
) -> Parsed<'a, Option<Vec<i64>>> {
    if peek(input) != Some(b'[') {
        return element(input).map(|(rest, ())| (rest, None));
    }
    let ragged =
        |at| fail_at(at, at, Error::new("the lists of a constant must all have the same shape"));
    let (mut shape, mut open) = (Vec::<Option<i64>>::new(), Vec::new());
    loop {
        while peek(input) == Some(b'[') {
            open.push(0);
            input = advance(input, 1);
        }
        if shape.is_empty() {
            shape.resize(open.len(), None);
        } else if shape.len() != open.len() {
            return Err(ragged(input));
        }
        let mut items = i64::from(peek(input) != Some(b']') || open.last() != Some(&0));
        if items == 1 {
            input = cut(&mut element).parse_complete(input)?.0;
        }
        loop {
            let depth = open.len() - 1;
            open[depth] += items;
            if let (rest, Some(())) = opt(t!(",")).parse_complete(input)? {
                input = rest;
                break;
            }
            if *shape[depth].get_or_insert(open[depth]) != open[depth] && peek(input) == Some(b']')
            {
                return Err(ragged(input));
            }
            (input, items) = (t!("]")(input)?.0, 1);
            open.pop();
            if open.is_empty() {
                return Ok((input, shape.into_iter().collect()));
            }
        }
    }
}

fn element<'a>(input: Input<'a>, layout: Layout, data: &mut Vec<u8>) -> Parsed<'a, ()> {
    match peek(input) {
        Some(b'"') => return wrong_element(input, "numbers"),
        Some(b'(') if !layout.complex => return wrong_element(input, "single numbers"),
        Some(b'0'..=b'9' | b'-' | b't' | b'f') if layout.complex => {
            return wrong_element(input, "pairs such as `(1, 2)`");
        }
        _ => {}
    }
    if !layout.complex {
        return scalar(input, layout.scalar, data);
    }
    let (rest, ()) = delimited(t!("("), |input| scalar(input, layout.scalar, data), t!(","))
        .parse_complete(input)?;
    terminated(|input| scalar(input, layout.scalar, data), t!(")")).parse_complete(rest)
}

fn string_element(input: Input<'_>) -> Parsed<'_, Cow<'_, [u8]>> {
    match peek(input) {
        Some(b'0'..=b'9' | b'-' | b't' | b'f' | b'(') => wrong_element(input, "strings"),
        _ => string_literal(input),
    }
}

fn wrong_element<'a, T>(input: Input<'a>, wanted: &str) -> Parsed<'a, T> {
    Err(fail_at(
        input,
        advance(input, input.rest().len().min(1)),
        Error::new(format!("the elements of this type must be {wanted}")),
    ))
}

fn scalar<'a>(input: Input<'a>, scalar: Scalar, data: &mut Vec<u8>) -> Parsed<'a, ()> {
    if let word @ (b"true" | b"false") = peek_word(input) {
        let rest = advance(input, word.len());
        data.push(u8::from(word == b"true"));
        return if scalar.width() == 1 {
            Ok((rest, ()))
        } else {
            Err(fail_at(input, rest, Error::new("only a one-bit type holds booleans")))
        };
    }
    let (rest, literal) = number(input)?;
    let appended = match scalar {
        Scalar::Float(kind) => literal.float(kind).map(|value| value.append_element(data)),
        Scalar::Integer(width, signedness) => literal
            .integer()
            .and_then(|value| value.fitted(width, signedness))
            .map(|value| value.append_element(width, data)),
    };
    input.context.largest_constant.update(|bytes| bytes.max(data.len()));
    let within_limit = |()| input.context.check_size(&input.context.module.borrow(), data.len());
    appended
        .and_then(within_limit)
        .map(|()| (rest, ()))
        .map_err(|error| fail_at(input, rest, error))
}

pub(super) fn dense_array(input: Input<'_>) -> Parsed<'_, Attribute> {
    let (type_start, _) = t!("array" "<").parse_complete(input)?;
    let (rest, ty) = any_type(type_start)?;
    let (rest, kind) = build(type_start, rest, |module| module.array_scalar(ty))?;
    let mut data = Vec::new();
    let item = |input| match peek_word(input) {
        [] if kind.width() == 1 => wrong_element(input, "`true` or `false`"),
        _ => scalar(input, kind, &mut data),
    };
    let (rest, items): (_, Option<Vec<()>>) =
        terminated(after(t!(":"), separated(item)), t!(">")).parse_complete(rest)?;
    build(input, rest, |module| {
        Ok(module.make_dense_array(ty, items.map_or(0, |items| items.len()), &data))
    })
}

/// `[1, 2]`, which is how an op writes `array<ty: 1, 2>`.
pub(super) fn bracketed_numbers(input: Input<'_>, ty: Type) -> Parsed<'_, Attribute> {
    let (_, kind) = build(input, input, |module| module.array_scalar(ty))?;
    let mut data = Vec::new();
    let (rest, items): (_, Vec<()>) =
        list(t!("["), |input| scalar(input, kind, &mut data), t!("]"))(input)?;
    build(input, rest, |module| Ok(module.make_dense_array(ty, items.len(), &data)))
}

pub(super) fn dense_resource(input: Input<'_>) -> Parsed<'_, Attribute> {
    let (rest, (name, ty)) =
        (delimited(t!("dense_resource" "<"), key, t!(">")), preceded(t!(":"), any_type))
            .parse_complete(input)?;
    build(input, rest, |module| module.dense_resource_attribute(ty, name))
}

pub(super) fn sparse(input: Input<'_>) -> Parsed<'_, Attribute> {
    let (inside, _) = t!("sparse" "<").parse_complete(input)?;
    let (rest, ty) = type_after_elements(inside)?;
    let (_, made) = terminated(|rest| sparse_elements(rest, ty), t!(">")).parse_complete(inside)?;
    Ok((rest, made))
}

fn sparse_elements(inside: Input<'_>, ty: Type) -> Parsed<'_, Attribute> {
    let (values, (mut indices, shape)) = sparse_indices(inside)?;
    let (_, list_type) = build(inside, values, |module| {
        let wanted = module.static_shape(ty)?;
        let rank = wanted.dimensions.len();
        let count = match shape.as_deref() {
            None => {
                indices = vec![indices[0]; rank];
                1
            }
            Some(&[count]) if rank == 1 || count == 0 => count,
            Some(&[count, coordinates]) if coordinates == rank as i64 => count,
            Some(_) => {
                return Err(Error::new(format!("each sparse index must have {rank} coordinates")));
            }
        };
        module.sparse_values_type(Type(wanted.element), count as u64)
    })?;
    let (rest, values) = dense_elements(values, list_type)?;
    build(inside, rest, |module| {
        module.make_sparse(ty, &indices, shape.is_some_and(|shape| shape.len() == 1), values)
    })
}

/// The coordinates, and the shape of the lists that they were written in.
fn sparse_indices(input: Input<'_>) -> Parsed<'_, (Vec<i64>, Option<Vec<i64>>)> {
    let mut indices = Vec::new();
    if peek(input) == Some(b'>') {
        return Ok((input, (indices, Some(vec![0]))));
    }
    let index = |input| integer_as::<i64>.map(|index| indices.push(index)).parse_complete(input);
    let (rest, shape) = nested_lists(input, index)?;
    Ok((t!(",")(rest)?.0, (indices, shape)))
}
