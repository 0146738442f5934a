//! Eliding large `dense` and `dense_resource` constants.

use std::ops::Range;

use hashbrown::HashSet;

use super::tokens::Tokens;
use super::{Scope, resources};
use crate::syntax::scan;
use crate::syntax::token::Kind;

const ELIDED: &[u8] = b"dense_resource<__elided__>";
const ELIDED_KEY: &[u8] = b"__elided__";

pub(super) fn elide(scope: &mut Scope<'_>, most: u64) {
    let (mut dropped, mut kept) = (HashSet::new(), HashSet::new());
    let mut skip_to = 0;
    for at in 0..scope.tokens.len() {
        let tokens = &scope.tokens;
        let is_resource = tokens.is_word(at, b"dense_resource");
        let is_constant = is_resource || tokens.is_word(at, b"dense");
        let Some(end) = tokens.after_group(at + 1, b'<').filter(|_| is_constant) else { continue };
        let bytes = tokens.extent(&(at..end));
        let may_change = at >= skip_to && !tokens.in_body(at) && !scope.guards.protects(&bytes);
        skip_to = skip_to.max(end);
        if is_resource {
            let key = resources::key(tokens, at + 2);
            let count = type_of(tokens, at..end).and_then(|at| shape(scope, at));
            if may_change && key != ELIDED_KEY && count.is_some_and(|(count, _)| count > most) {
                scope.edits.replace(tokens, bytes, ELIDED);
                dropped.insert(key);
            } else {
                kept.insert(key);
            }
        } else if may_change {
            elide_dense(scope, at..end, most);
        }
    }
    resources::drop_blobs(scope, &(&dropped - &kept));
}

fn elide_dense(scope: &mut Scope<'_>, constant: Range<usize>, most: u64) {
    let tokens = &scope.tokens;
    let is_large = |elements, of_type| varied_count(scope, elements, of_type) > Some(most);
    match (&tokens.items(constant.start + 1)[..], type_of(tokens, constant.clone())) {
        ([elements], Some(of_type)) if is_large(elements, of_type) => {
            scope.edits.replace(tokens, tokens.extent(&constant), ELIDED);
        }
        // The older `dense<TYPE, VALUES>`.
        ([of_type, elements], _) if is_large(elements, of_type.start) => {
            let head = tokens.extent(&(constant.start..of_type.start));
            scope.edits.replace(tokens, head, &[ELIDED, b" : "].concat());
            scope.edits.replace(tokens, tokens.extent(&(of_type.end..constant.end)), b" ");
        }
        _ => {}
    }
}

/// The first token of a constant's type: after it, or before it as in `: memref<4xi8> = dense<..>`.
fn type_of(tokens: &Tokens<'_>, constant: Range<usize>) -> Option<usize> {
    if tokens.is(constant.end, b':') {
        return Some(constant.end + 1);
    }
    let last = constant.start.checked_sub(2).filter(|&last| tokens.is(last + 1, b'='))?;
    let first = if tokens.is(last, b'>') { tokens.partner(last).checked_sub(1)? } else { last };
    tokens.is(first.checked_sub(1)?, b':').then_some(first)
}

/// How many numbers `elements` holds, unless they are all the same or are not numbers.
fn varied_count(scope: &Scope<'_>, elements: &Range<usize>, of_type: usize) -> Option<u64> {
    let tokens = &scope.tokens;
    if tokens.is(elements.start, b'[') {
        // MLIR never makes a splat of `i0` elements.
        let bits = || element_bits(scope, shape(scope, of_type)?.1);
        let (count, varies) = read_list(tokens, elements.clone())?;
        return (varies || bits() == Some(0)).then_some(count);
    }
    let digits = tokens.spelling(elements.start).strip_prefix(b"\"0x")?.strip_suffix(b"\"")?;
    let (count, element) = shape(scope, of_type)?;
    let is_splat = match element_bits(scope, element)? {
        1 => are_equal_bits(digits, count),
        bits => {
            let size = (bits.div_ceil(8) * 2).clamp(1, digits.len().max(1));
            digits.chunks(size).all(|element| element.eq_ignore_ascii_case(&digits[..size]))
        }
    };
    (!is_splat).then_some(count)
}

/// How many numbers a nested list holds, and whether any two differ.
fn read_list(tokens: &Tokens<'_>, list: Range<usize>) -> Option<(u64, bool)> {
    let spellings = |element: Range<usize>| element.map(|at| tokens.spelling(at));
    let (mut count, mut varies, mut first, mut at) = (0, false, None, list.start);
    while at < list.end {
        let end = match tokens.kind(at)? {
            Kind::Punctuation(b'[' | b']' | b',') => {
                at += 1;
                continue;
            }
            Kind::Punctuation(b'-') => at + 2,
            Kind::Punctuation(b'(') | Kind::Number | Kind::Word => tokens.after(at),
            _ => return None,
        };
        varies = varies || !spellings(first.get_or_insert(at..end).clone()).eq(spellings(at..end));
        (count, at) = (count + 1, end);
    }
    Some((count, varies))
}

/// One-bit elements are packed eight to a byte, lowest first.
fn are_equal_bits(digits: &[u8], count: u64) -> bool {
    let bit = |index: u64| {
        let digit = *digits.get(usize::try_from(index / 4).ok()? ^ 1)?;
        Some(char::from(digit).to_digit(16)? >> (index % 4) & 1)
    };
    (0..count).map_while(bit).all(|value| Some(value) == bit(0))
}

/// The number of elements of the shaped type at token `at`, and the offset of its element type.
fn shape(scope: &Scope<'_>, at: usize) -> Option<(u64, usize)> {
    let Scope { tokens, .. } = scope;
    let text = tokens.text;
    let keyword = resolve(scope, at)?;
    tokens.after_group(keyword + 1, b'<').filter(|_| tokens.kind(keyword) == Some(Kind::Word))?;
    let skip = |at, bracket| {
        let at = scan::trivia_end(text, at);
        scan::trivia_end(text, at + usize::from(text.get(at) == Some(&bracket)))
    };
    let (mut count, mut at) = (1u64, tokens.span(keyword + 1).end);
    loop {
        let start = skip(at, b'[');
        let end = scan::digits_end(text, start);
        if start == end {
            return (text.get(start) != Some(&b'?')).then_some((count, start));
        }
        count = count.saturating_mul(str::from_utf8(&text[start..end]).ok()?.parse().ok()?);
        at = skip(skip(end, b']'), b'x');
    }
}

/// The first token of the type at token `at`, seen through aliases.
fn resolve(scope: &Scope<'_>, at: usize) -> Option<usize> {
    let Scope { tokens, aliases, .. } = scope;
    if tokens.kind(at)? != Kind::Reference {
        return Some(at);
    }
    let definition = &aliases.definitions[aliases.named(tokens.spelling(at))?];
    let value = &aliases.definitions[definition.original].value;
    (!value.is_empty()).then_some(value.start)
}

/// The width of the number type at `offset`. A complex number's parts each fill whole bytes.
fn element_bits(scope: &Scope<'_>, offset: usize) -> Option<usize> {
    let tokens = &scope.tokens;
    let word_at = |offset: usize| {
        let start = match tokens.text.get(offset)? {
            b'!' => tokens.span(resolve(scope, tokens.first_from(offset))?).start,
            _ => offset,
        };
        Some((&tokens.text[start..scan::word_end(tokens.text, start)], start))
    };
    match word_at(offset)? {
        (b"complex", start) => {
            let part = tokens.first_from(start + 1) + 1;
            let part = tokens.kind(part).map(|_| tokens.span(part).start)?;
            Some(scalar_bits(word_at(part)?.0)?.next_multiple_of(8) * 2)
        }
        (name, _) => scalar_bits(name),
    }
}

fn scalar_bits(name: &[u8]) -> Option<usize> {
    let width = match name {
        b"index" => return Some(64),
        b"tf32" => return Some(19),
        [b's' | b'u', b'i', width @ ..] | [b'b', b'f', width @ ..] | [b'i' | b'f', width @ ..] => {
            width
        }
        _ => return None,
    };
    let digits = str::from_utf8(&width[..scan::digits_end(width, 0)]).ok()?;
    digits.parse::<u32>().ok().map(|bits| bits as usize)
}
