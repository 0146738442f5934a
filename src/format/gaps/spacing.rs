//! Whether a space stands between two pieces on one line.
//!
//! Each piece says what it wants on either side, and the stronger wish wins.

use crate::outline::{Class, Form, Frame, Gap, Role, Syntax, Tokens, Zone};
use crate::syntax::scan;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Want {
    /// A space if the author left any.
    Keep,
    Space,
    Tight,
}

use Want::{Keep, Space, Tight};

/// The gap before the piece at `at`, which does not start a line.
#[inline]
pub(super) fn gap(tokens: Tokens<'_>, at: usize, want: Want) -> Gap {
    let written_tight = tokens.list[at].written == Gap::Tight;
    let tight = match want {
        Keep => written_tight,
        Space => written_tight && splits_word(tokens, at),
        Tight => written_tight || !would_fuse(tokens, at),
    };
    if tight { Gap::Tight } else { Gap::Space }
}

fn bytes_around(tokens: Tokens<'_>, at: usize) -> (u8, u8) {
    (
        tokens.text[tokens.list[at - 1].end() as usize - 1],
        tokens.text[tokens.list[at].start as usize],
    )
}

/// Whether the gap before `at` lies within what reads as one word, as between `4` and `xf32`.
fn splits_word(tokens: Tokens<'_>, at: usize) -> bool {
    let (left, right) = bytes_around(tokens, at);
    scan::is_word_byte(left) && scan::is_word_byte(right)
}

/// Whether closing the gap could make one token or operator of two.
fn would_fuse(tokens: Tokens<'_>, at: usize) -> bool {
    splits_word(tokens, at)
        || matches!(
            bytes_around(tokens, at),
            (b'-' | b'=', b'>')
                | (b'<' | b'>' | b'=' | b'!', b'=')
                | (b':', b':')
                | (b'{', b'-')
                | (b'-', b'}')
        )
}

/// What a piece other than a bracket wants before and after it.
#[inline]
pub(super) fn around(tokens: Tokens<'_>, at: usize, frame: &Frame) -> (Want, Want) {
    match tokens.class(at) {
        Class::Comma => (Tight, after_comma(tokens, at, frame)),
        Class::Arrow => (Space, Space),
        Class::Equals => around_equals(tokens, at, frame),
        Class::Colon => around_colon(tokens, at, frame),
        _ if frame.syntax == Syntax::Affine => around_affine(tokens, at),
        Class::Word if tokens.class(at + 1) == Class::OpenParen && tokens.word(at) == b"loc" => {
            (if frame.syntax == Syntax::Foreign { Keep } else { Space }, Keep)
        }
        Class::Word if tokens.word(at) == b"attributes" && tokens.class(at - 1).closes() => {
            (Space, Keep)
        }
        Class::Minus if frame.syntax == Syntax::Elements || frame.role == Role::Dictionary => {
            let negates =
                tokens.class(at + 1) == Class::Number && tokens.class(at - 1) != Class::Word;
            (Keep, if negates { Tight } else { Keep })
        }
        _ => (Keep, Keep),
    }
}

fn after_comma(tokens: Tokens<'_>, at: usize, frame: &Frame) -> Want {
    match frame.syntax {
        Syntax::Foreign if tokens.class(at + 1) != Class::Value => Keep,
        // MLIR prints a complex number as `(1,2)`.
        Syntax::Elements if frame.opener == Class::OpenParen => Keep,
        _ => Space,
    }
}

fn around_equals(tokens: Tokens<'_>, at: usize, frame: &Frame) -> (Want, Want) {
    let tight = tokens.written_tight(at) && tokens.written_tight(at + 1);
    match frame.syntax {
        Syntax::Custom | Syntax::Foreign
            if tight
                && matches!(tokens.class(at - 1), Class::Word | Class::String)
                && !tokens.class(at + 1).closes() =>
        {
            (Tight, Tight)
        }
        _ => (Space, Space),
    }
}

fn around_colon(tokens: Tokens<'_>, at: usize, frame: &Frame) -> (Want, Want) {
    let (before, colon) = (tokens.class(at - 1), &tokens.list[at]);
    match (colon.role, frame.syntax) {
        (Role::TypeColon, _) => (Space, Space),
        (Role::LabelColon, _) => (Tight, Space),
        _ if colon.zone == Zone::Results => (Tight, Tight),
        (_, Syntax::Custom | Syntax::Foreign) => (Keep, Keep),
        (_, Syntax::Location) if before == Class::Word => (Space, Tight),
        (_, Syntax::Location) => (Tight, Tight),
        (_, Syntax::Signature) if before == Class::Value => (Tight, Space),
        _ if frame.role == Role::Dictionary && is_key(tokens, at - 1) => (Tight, Space),
        // A colon stays with its keyword, as in `array<i32: 1>` and `offset: ?`.
        _ if !matches!(tokens.word(at - 1), b"" | b"true" | b"false") => (Tight, Space),
        _ => (Space, Space),
    }
}

fn is_key(tokens: Tokens<'_>, at: usize) -> bool {
    tokens.class(at) != Class::Value
        && matches!(tokens.class(at - 1), Class::OpenBrace | Class::Comma)
}

fn around_affine(tokens: Tokens<'_>, at: usize) -> (Want, Want) {
    let is_operator = |at| matches!(tokens.word(at), b"floordiv" | b"ceildiv" | b"mod");
    let after_operand = match tokens.class(at - 1) {
        Class::Word => !is_operator(at - 1),
        before => matches!(before, Class::Number | Class::Value) || before.closes(),
    };
    match tokens.class(at) {
        Class::Minus if !after_operand => (Keep, Tight),
        Class::Minus | Class::Arithmetic | Class::Comparison => (Space, Space),
        Class::Word if is_operator(at) => (Space, Space),
        _ => (Keep, Keep),
    }
}

#[inline]
pub(super) fn around_opener(
    tokens: Tokens<'_>,
    at: usize,
    outer: &Frame,
    inner: &Frame,
) -> (Want, Want) {
    let before = tokens.class(at - 1);
    let generic = outer.form == Some(Form::Generic) && outer.zone != Zone::Types;
    match inner.opener {
        Class::OpenParen => match inner.syntax {
            _ if generic && before == Class::String => (Tight, Tight),
            _ if generic && inner.role == Role::Regions => (Space, Tight),
            Syntax::Signature => (Tight, Tight),
            Syntax::Location if before == Class::String => (Tight, Tight),
            Syntax::Location if matches!(tokens.word(at - 1), b"loc" | b"callsite") => {
                (Tight, Tight)
            }
            _ => (Keep, Tight),
        },
        Class::OpenSquare => {
            let follows =
                before == Class::CloseParen && (generic || outer.syntax == Syntax::Affine);
            (if follows { Tight } else { Keep }, Tight)
        }
        Class::OpenAngle => match inner.syntax {
            Syntax::Foreign if tokens.class(at + 1) == Class::OpenBrace => (Keep, Tight),
            Syntax::Foreign => (Keep, Keep),
            _ if generic && before.closes() => (Space, Tight),
            _ => (Tight, Tight),
        },
        Class::OpenBrace if inner.is_region() => (Space, Space),
        Class::OpenBrace if inner.role == Role::Dictionary && inner.syntax != Syntax::Foreign => {
            let keyword = before == Class::Word && outer.syntax == Syntax::Custom;
            (if keyword && tokens.word(at - 1) != b"attributes" { Keep } else { Space }, Tight)
        }
        _ => (Keep, Keep),
    }
}

#[inline]
pub(super) fn around_closer(tokens: Tokens<'_>, at: usize, inner: &Frame) -> (Want, Want) {
    match inner.opener {
        Class::OpenParen | Class::OpenSquare => (Tight, Keep),
        Class::OpenAngle
            if tokens.class(at - 1) == Class::CloseBrace
                && tokens.partner(at - 1) == tokens.partner(at) + 1 =>
        {
            (Tight, Keep)
        }
        _ if inner.syntax == Syntax::Foreign => (Keep, Keep),
        Class::OpenAngle => (Tight, Keep),
        Class::OpenBrace if inner.is_region() => {
            (if tokens.class(at - 1) == Class::OpenBrace { Tight } else { Space }, Space)
        }
        Class::OpenBrace if inner.role == Role::Dictionary => {
            (Tight, if tokens.class(at + 1) == Class::Word { Space } else { Keep })
        }
        _ => (Keep, Keep),
    }
}
