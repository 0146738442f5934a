//! Where the value of an alias definition ends, and how it behaves among other tokens.

use super::source::Source;
use crate::outline::Class;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    /// Reads the same whatever surrounds it.
    Closed,
    /// Would take a `:` that follows as its own: `1`, `"a"`, `@a`, `#my.attribute`.
    Open,
    /// States a type that custom syntax may imply instead: `1 : i32`, `array<i32: 1>`.
    Typed,
    /// `(i32) -> i32`
    Function,
    /// `loc(...)`
    Location,
}

/// The shape of the attribute or type that starts at token `at`, and the index after it.
pub(super) fn read(source: &Source<'_>, at: usize) -> Option<(Shape, usize)> {
    let (shape, end) = untyped(source, at)?;
    if source.class(end) != Class::Colon {
        return Some((shape, end));
    }
    Some((Shape::Typed, untyped(source, end + 1)?.1))
}

fn untyped(source: &Source<'_>, at: usize) -> Option<(Shape, usize)> {
    Some(match source.class(at) {
        Class::OpenParen => parenthesized(source, at)?,
        Class::OpenSquare | Class::OpenBrace => (Shape::Closed, source.after(at)),
        Class::Minus if source.class(at + 1) == Class::Number => (Shape::Open, at + 2),
        Class::Number | Class::String => (Shape::Open, at + 1),
        Class::Symbol => (Shape::Open, after_symbols(source, at)),
        _ => named(source, at)?,
    })
}

fn named(source: &Source<'_>, at: usize) -> Option<(Shape, usize)> {
    let with_parameters = |at| source.after_group(at, Class::OpenAngle).unwrap_or(at);
    Some(match (source.class(at), source.spelling(at)) {
        (Class::Word, b"loc") => (Shape::Location, source.after_group(at + 1, Class::OpenParen)?),
        (Class::Word, b"distinct") => {
            (Shape::Closed, with_parameters(source.after_group(at + 1, Class::OpenSquare)?))
        }
        (Class::Word, b"array") => (Shape::Typed, with_parameters(at + 1)),
        (Class::Word, _) | (Class::Dialect, [b'!', ..]) => (Shape::Closed, with_parameters(at + 1)),
        (Class::Dialect, _) => (Shape::Open, with_parameters(at + 1)),
        (Class::Reference, name @ [b'#', ..]) if name.contains(&b'.') => (Shape::Open, at + 1),
        (Class::Reference, _) => (Shape::Closed, at + 1),
        _ => return None,
    })
}

/// A function type, or a map or set in the older spelling that has no keyword.
fn parenthesized(source: &Source<'_>, at: usize) -> Option<(Shape, usize)> {
    let inputs_end = source.after(at);
    let joint = source.after_group(inputs_end, Class::OpenSquare).unwrap_or(inputs_end);
    let group = source.after_group(joint + 1, Class::OpenParen);
    match source.class(joint) {
        Class::Colon => Some((Shape::Closed, group?)),
        Class::Arrow => {
            Some((Shape::Function, group.or_else(|| Some(named(source, joint + 1)?.1))?))
        }
        _ => None,
    }
}

fn after_symbols(source: &Source<'_>, mut at: usize) -> usize {
    while source.class(at + 1) == Class::Scope && source.class(at + 2) == Class::Symbol {
        at += 2;
    }
    at + 1
}
