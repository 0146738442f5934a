//! Whether a space stands between two pieces on one line.
//!
//! Each piece says what it wants on either side, and the stronger wish wins.

use super::frame::{Form, Frame, Syntax};
use super::piece::{Class, Code, Gap, Piece, Role, Zone};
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
pub(super) fn gap(code: Code<'_>, at: usize, want: Want) -> Gap {
    let written_tight = code.pieces[at].written == Gap::Tight;
    let tight = match want {
        Keep => written_tight,
        Space => written_tight && splits_word(code, at),
        Tight => written_tight || !would_fuse(code, at),
    };
    if tight { Gap::Tight } else { Gap::Space }
}

fn bytes_around(code: Code<'_>, at: usize) -> (u8, u8) {
    (code.text[code.pieces[at - 1].end as usize - 1], code.text[code.pieces[at].start as usize])
}

/// As between `4` and `xf32`.
fn splits_word(code: Code<'_>, at: usize) -> bool {
    let (left, right) = bytes_around(code, at);
    scan::is_word_byte(left) && scan::is_word_byte(right)
}

/// Whether closing the gap could make one token or operator of two.
fn would_fuse(code: Code<'_>, at: usize) -> bool {
    splits_word(code, at)
        || matches!(
            bytes_around(code, at),
            (b'-' | b'=', b'>')
                | (b'<' | b'>' | b'=' | b'!', b'=')
                | (b':', b':')
                | (b'{', b'-')
                | (b'-', b'}')
        )
}

/// For a piece that is not a bracket.
#[inline]
pub(super) fn around(code: Code<'_>, at: usize, piece: &Piece, frame: &Frame) -> (Want, Want) {
    match piece.class {
        Class::Comma => (Tight, after_comma(code, at, frame)),
        Class::Arrow => (Space, Space),
        Class::Equals => around_equals(code, at, frame),
        Class::Colon => around_colon(code, at, piece, frame),
        _ if frame.syntax == Syntax::Affine => around_affine(code, at),
        Class::Word if code.class(at + 1) == Class::OpenParen && code.word(at) == b"loc" => {
            (if frame.syntax == Syntax::Foreign { Keep } else { Space }, Keep)
        }
        Class::Word if code.word(at) == b"attributes" && code.class(at - 1).closes() => {
            (Space, Keep)
        }
        Class::Minus if frame.syntax == Syntax::Elements || frame.role == Role::Dictionary => {
            let negates = code.class(at + 1) == Class::Number && code.class(at - 1) != Class::Word;
            (Keep, if negates { Tight } else { Keep })
        }
        _ => (Keep, Keep),
    }
}

fn after_comma(code: Code<'_>, at: usize, frame: &Frame) -> Want {
    match frame.syntax {
        Syntax::Foreign if code.class(at + 1) != Class::Value => Keep,
        // MLIR prints a complex number as `(1,2)`.
        Syntax::Elements if frame.opener == Class::OpenParen => Keep,
        _ => Space,
    }
}

fn around_equals(code: Code<'_>, at: usize, frame: &Frame) -> (Want, Want) {
    let tight = code.written_tight(at) && code.written_tight(at + 1);
    match frame.syntax {
        Syntax::Custom | Syntax::Foreign
            if tight && code.class(at - 1) == Class::Word && !code.class(at + 1).closes() =>
        {
            (Tight, Tight)
        }
        _ => (Space, Space),
    }
}

fn around_colon(code: Code<'_>, at: usize, piece: &Piece, frame: &Frame) -> (Want, Want) {
    let before = code.class(at - 1);
    match (piece.role, frame.syntax) {
        (Role::TypeColon, _) => (Space, Space),
        (Role::LabelColon, _) => (Tight, Space),
        _ if piece.zone == Zone::Results => (Tight, Tight),
        (_, Syntax::Custom | Syntax::Foreign) => (Keep, Keep),
        (_, Syntax::Location) if before == Class::Word => (Space, Tight),
        (_, Syntax::Location) => (Tight, Tight),
        (_, Syntax::Signature) if before == Class::Value => (Tight, Space),
        _ if frame.role == Role::Dictionary && is_key(code, at - 1) => (Tight, Space),
        // `array<i32: 1>` and `offset: ?`
        _ if !matches!(code.word(at - 1), b"" | b"true" | b"false") => (Tight, Space),
        _ => (Space, Space),
    }
}

fn is_key(code: Code<'_>, at: usize) -> bool {
    matches!(code.class(at - 1), Class::OpenBrace | Class::Comma)
}

fn around_affine(code: Code<'_>, at: usize) -> (Want, Want) {
    let is_operator = |at| matches!(code.word(at), b"floordiv" | b"ceildiv" | b"mod");
    let after_operand = match code.class(at - 1) {
        Class::Word => !is_operator(at - 1),
        before => matches!(before, Class::Number | Class::Value) || before.closes(),
    };
    match code.class(at) {
        Class::Minus if !after_operand => (Keep, Tight),
        Class::Minus | Class::Arithmetic | Class::Comparison => (Space, Space),
        Class::Word if is_operator(at) => (Space, Space),
        _ => (Keep, Keep),
    }
}

#[inline]
pub(super) fn around_opener(
    code: Code<'_>,
    at: usize,
    outer: &Frame,
    inner: &Frame,
) -> (Want, Want) {
    let before = code.class(at - 1);
    let generic = outer.form == Form::Generic && outer.zone != Zone::Types;
    match inner.opener {
        Class::OpenParen => match inner.syntax {
            _ if generic && before == Class::String => (Tight, Tight),
            _ if generic && inner.role == Role::Regions => (Space, Tight),
            Syntax::Signature => (Tight, Tight),
            Syntax::Location if before == Class::String => (Tight, Tight),
            Syntax::Location if matches!(code.word(at - 1), b"loc" | b"callsite") => (Tight, Tight),
            _ => (Keep, Tight),
        },
        Class::OpenSquare => {
            let follows =
                before == Class::CloseParen && (generic || outer.syntax == Syntax::Affine);
            (if follows { Tight } else { Keep }, Tight)
        }
        Class::OpenAngle => match inner.syntax {
            Syntax::Foreign => (Keep, Keep),
            _ if generic && before.closes() => (Space, Tight),
            _ => (Tight, Tight),
        },
        Class::OpenBrace if inner.is_region() => (Space, Space),
        Class::OpenBrace if inner.role == Role::Dictionary && inner.syntax != Syntax::Foreign => {
            let keyword = before == Class::Word && outer.syntax == Syntax::Custom;
            (if keyword && code.word(at - 1) != b"attributes" { Keep } else { Space }, Tight)
        }
        _ => (Keep, Keep),
    }
}

#[inline]
pub(super) fn around_closer(code: Code<'_>, at: usize, inner: &Frame) -> (Want, Want) {
    match inner.opener {
        Class::OpenParen | Class::OpenSquare => (Tight, Keep),
        _ if inner.syntax == Syntax::Foreign => (Keep, Keep),
        Class::OpenAngle => (Tight, Keep),
        Class::OpenBrace if inner.is_region() => {
            (if code.class(at - 1) == Class::OpenBrace { Tight } else { Space }, Space)
        }
        Class::OpenBrace if inner.role == Role::Dictionary => {
            (Tight, if code.class(at + 1) == Class::Word { Space } else { Keep })
        }
        _ => (Keep, Keep),
    }
}
