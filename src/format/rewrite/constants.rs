//! Eliding large `dense` and `dense_resource` constants.

use std::ops::Range;

use hashbrown::HashSet;

use super::elements::{self, WrittenScalar};
use super::source::Source;
use super::{PlannedChunk, resources};
use crate::outline::Class;
use crate::syntax::{elision, scan};

pub(super) fn elide(scope: &mut PlannedChunk<'_>, most: u64) {
    let (mut dropped, mut kept) = (HashSet::new(), HashSet::new());
    let mut skip_to = 0;
    for at in scope.source.indices() {
        let source = &scope.source;
        let is_resource = source.word(at) == b"dense_resource";
        let is_constant = is_resource || source.word(at) == b"dense";
        let Some(end) = source.after_group(at + 1, Class::OpenAngle).filter(|_| is_constant) else {
            continue;
        };
        let bytes = source.extent(&(at..end));
        let may_change = at >= skip_to && !source.in_body(at) && !scope.guards.protects(&bytes);
        skip_to = skip_to.max(end);
        if is_resource {
            let key = resources::key(source, at + 2);
            let count = type_of(source, at..end).and_then(|at| shape(scope, at));
            if may_change
                && key != elision::KEY
                && count.is_some_and(|(count, _)| elision::applies(count, most, || false))
            {
                scope.edits.replace(source, bytes, &elided());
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

fn elide_dense(scope: &mut PlannedChunk<'_>, constant: Range<usize>, most: u64) {
    let source = &scope.source;
    let (inside, is_large) = (constant.start + 2..constant.end - 1, |elements, of_type| {
        is_large(scope, elements, of_type, most)
    });
    let type_end =
        source.after_group(inside.start + 1, Class::OpenAngle).unwrap_or(inside.start + 1);
    // MLIR 23 may write `dense<TYPE : ELEMENTS>`, and early releases wrote `dense<TYPE, ELEMENTS>`.
    if matches!(source.class(type_end), Class::Colon | Class::Comma)
        && !source.class(inside.start).opens()
    {
        if is_large(type_end + 1..inside.end, inside.start) {
            let head = source.extent(&(constant.start..inside.start));
            scope.edits.replace(source, head, &[&elided()[..], b" : "].concat());
            scope.edits.replace(source, source.extent(&(type_end..constant.end)), b" ");
        }
    } else if type_of(source, constant.clone()).is_some_and(|of_type| is_large(inside, of_type)) {
        scope.edits.replace(source, source.extent(&constant), &elided());
    }
}

fn elided() -> Vec<u8> {
    [b"dense_resource<", elision::KEY, b">"].concat()
}

/// The first token of a constant's type: after it, or before it as in `: memref<4xi8> = dense<..>`.
fn type_of(source: &Source<'_>, constant: Range<usize>) -> Option<usize> {
    if source.class(constant.end) == Class::Colon {
        return Some(constant.end + 1);
    }
    let last =
        constant.start.checked_sub(2).filter(|&last| source.class(last + 1) == Class::Equals)?;
    let first = if source.class(last) == Class::CloseAngle {
        source.partner(last).checked_sub(1)?
    } else {
        last
    };
    (source.class(first.checked_sub(1)?) == Class::Colon).then_some(first)
}

/// Whether a `dense` constant with these tokens of data is to go. Strings stay.
fn is_large(scope: &PlannedChunk<'_>, data: Range<usize>, of_type: usize, most: u64) -> bool {
    let (source, shape) = (&scope.source, shape(scope, of_type));
    let scalar = shape.and_then(|(_, element)| scalar_at(scope, element));
    if source.class(data.start) == Class::OpenSquare {
        let is_number = |element: Range<usize>| source.class(element.start) != Class::String;
        let count =
            elements::of_list(source, data.clone()).take_while(|it| is_number(it.clone())).count();
        return elision::applies(count as u64, most, || {
            elements::list_is_splat(source, data, scalar)
        });
    }
    let digits =
        source.spelling(data.start).strip_prefix(b"\"0x").and_then(|it| it.strip_suffix(b"\""));
    digits.zip(shape.zip(scalar)).is_some_and(|(digits, ((count, _), scalar))| {
        elision::applies(count, most, || elements::hex_is_splat(digits, count, scalar))
    })
}

/// The number of elements of the shaped type at token `at`, and the offset of its element type.
fn shape(scope: &PlannedChunk<'_>, at: usize) -> Option<(u64, usize)> {
    let PlannedChunk { source, .. } = scope;
    let text = source.text;
    let keyword = resolve(scope, at)?;
    source
        .after_group(keyword + 1, Class::OpenAngle)
        .filter(|_| source.class(keyword) == Class::Word)?;
    let skip = |at, bracket| {
        let at = scan::trivia_end(text, at);
        scan::trivia_end(text, at + usize::from(text.get(at) == Some(&bracket)))
    };
    let (mut count, mut at) = (1u64, source.span(keyword + 1).end);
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
fn resolve(scope: &PlannedChunk<'_>, at: usize) -> Option<usize> {
    let PlannedChunk { source, aliases, .. } = scope;
    if source.class(at) != Class::Reference {
        return Some(at);
    }
    let definition = &aliases.definitions[aliases.named(source.span(at))?];
    let value = &aliases.definitions[definition.original].value;
    (!value.is_empty()).then_some(value.start)
}

/// The number type at `offset`, if it is one.
fn scalar_at<'a>(scope: &PlannedChunk<'a>, offset: usize) -> Option<WrittenScalar<'a>> {
    let source = &scope.source;
    let word_at = |offset: usize| {
        let start = match source.text.get(offset)? {
            b'!' => source.span(resolve(scope, source.first_from(offset))?).start,
            _ => offset,
        };
        Some((&source.text[start..scan::word_end(source.text, start)], start))
    };
    match word_at(offset)? {
        (b"complex", start) => {
            let part = source.list.get(source.first_from(start + 1) + 1)?;
            WrittenScalar::named(word_at(part.start as usize)?.0, true)
        }
        (name, _) => WrittenScalar::named(name, false),
    }
}
