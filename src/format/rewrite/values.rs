//! Where the value of an alias definition ends, and how it behaves among other tokens.

use super::tokens::Tokens;
use crate::syntax::token::Kind;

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
pub(super) fn read(tokens: &Tokens<'_>, at: usize) -> Option<(Shape, usize)> {
    let (shape, end) = untyped(tokens, at)?;
    if !tokens.is(end, b':') {
        return Some((shape, end));
    }
    Some((Shape::Typed, untyped(tokens, end + 1)?.1))
}

fn untyped(tokens: &Tokens<'_>, at: usize) -> Option<(Shape, usize)> {
    Some(match tokens.kind(at)? {
        Kind::Punctuation(b'(') => parenthesized(tokens, at)?,
        Kind::Punctuation(b'[' | b'{') => (Shape::Closed, tokens.after(at)),
        Kind::Punctuation(b'-') if tokens.kind(at + 1)? == Kind::Number => (Shape::Open, at + 2),
        Kind::Number | Kind::String => (Shape::Open, at + 1),
        Kind::Symbol => (Shape::Open, after_symbols(tokens, at)),
        _ => named(tokens, at)?,
    })
}

fn named(tokens: &Tokens<'_>, at: usize) -> Option<(Shape, usize)> {
    let with_parameters = |at| tokens.after_group(at, b'<').unwrap_or(at);
    Some(match (tokens.kind(at)?, tokens.spelling(at)) {
        (Kind::Word, b"loc") => (Shape::Location, tokens.after_group(at + 1, b'(')?),
        (Kind::Word, b"distinct") => {
            (Shape::Closed, with_parameters(tokens.after_group(at + 1, b'[')?))
        }
        (Kind::Word, b"array") => (Shape::Typed, with_parameters(at + 1)),
        (Kind::Word, _) | (Kind::Dialect, [b'!', ..]) => (Shape::Closed, with_parameters(at + 1)),
        (Kind::Dialect, _) => (Shape::Open, with_parameters(at + 1)),
        (Kind::Reference, name @ [b'#', ..]) if name.contains(&b'.') => (Shape::Open, at + 1),
        (Kind::Reference, _) => (Shape::Closed, at + 1),
        _ => return None,
    })
}

/// A function type, or a map or set in the older spelling that has no keyword.
fn parenthesized(tokens: &Tokens<'_>, at: usize) -> Option<(Shape, usize)> {
    let inputs_end = tokens.after(at);
    let joint = tokens.after_group(inputs_end, b'[').unwrap_or(inputs_end);
    let group = tokens.after_group(joint + 1, b'(');
    match tokens.kind(joint)? {
        Kind::Punctuation(b':') => Some((Shape::Closed, group?)),
        Kind::Arrow => {
            Some((Shape::Function, group.or_else(|| Some(named(tokens, joint + 1)?.1))?))
        }
        _ => None,
    }
}

fn after_symbols(tokens: &Tokens<'_>, mut at: usize) -> usize {
    while tokens.is(at + 1, b':')
        && tokens.is(at + 2, b':')
        && tokens.kind(at + 3) == Some(Kind::Symbol)
    {
        at += 3;
    }
    at + 1
}
