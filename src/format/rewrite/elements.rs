//! Counting the elements of a written constant, and telling whether they are all the same.

use std::ops::Range;

use super::source::Source;
use crate::outline::Class;
use crate::syntax::scan;

/// The type of an element, or of each half of a complex one.
#[derive(Clone, Copy)]
pub(super) struct WrittenScalar<'a> {
    name: &'a [u8],
    bits: usize,
    is_complex: bool,
}

impl<'a> WrittenScalar<'a> {
    pub(super) fn named(name: &'a [u8], is_complex: bool) -> Option<Self> {
        let bits = match name {
            b"index" => 64,
            b"tf32" => 19,
            [b's' | b'u', b'i', width @ ..]
            | [b'b', b'f', width @ ..]
            | [b'i' | b'f', width @ ..] => {
                str::from_utf8(&width[..scan::digits_end(width, 0)]).ok()?.parse::<u32>().ok()?
                    as usize
            }
            _ => return None,
        };
        Some(Self { name, bits, is_complex })
    }

    /// The same number for literals that are the same value of this type, as `255` and `-1` of `i8`.
    fn value(self, is_negative: bool, literal: &[u8]) -> Option<u128> {
        let literal = str::from_utf8(literal).ok()?;
        let hexadecimal =
            literal.strip_prefix("0x").map(|digits| u128::from_str_radix(digits, 16).ok());
        let fraction_bits = match self.name {
            b"f64" => 52,
            b"f32" => 23,
            b"f16" | b"tf32" => 10,
            b"bf16" => 7,
            [b'f', ..] => return None,
            _ => {
                let magnitude = match literal {
                    "true" | "false" => u128::from(literal == "true"),
                    _ => hexadecimal.unwrap_or_else(|| literal.parse().ok())?,
                };
                let value = if is_negative { magnitude.wrapping_neg() } else { magnitude };
                return value.checked_shl(128usize.checked_sub(self.bits)? as u32);
            }
        };
        let value = match (hexadecimal, self.name) {
            (None, _) => literal.parse::<f64>().ok()? * if is_negative { -1.0 } else { 1.0 },
            (Some(bits), b"f64") => f64::from_bits(bits?.try_into().ok()?),
            (Some(bits), b"f32") => f32::from_bits(bits?.try_into().ok()?).into(),
            _ => return None,
        };
        let dropped = 52 - fraction_bits;
        Some((u128::from(value.to_bits()) + (1 << dropped >> 1)) >> dropped)
    }
}

/// The tokens of each element of a nested list.
pub(super) fn of_list(
    source: &Source<'_>,
    list: Range<usize>,
) -> impl Iterator<Item = Range<usize>> {
    let mut at = list.start;
    std::iter::from_fn(move || {
        let divides = |at| matches!(source.class(at), Class::Comma | Class::CloseSquare);
        let start =
            (at..list.end).find(|&at| !divides(at) && source.class(at) != Class::OpenSquare)?;
        at = start;
        while at < list.end && !divides(at) {
            at = source.after(at);
        }
        Some(start..at)
    })
}

pub(super) fn list_is_splat(
    source: &Source<'_>,
    list: Range<usize>,
    scalar: Option<WrittenScalar<'_>>,
) -> bool {
    let parts = |element: Range<usize>| {
        element.filter(|&at| source.class(at) != Class::Minus).map(move |at| {
            let written = (source.class(at - 1) == Class::Minus, source.spelling(at));
            scalar.and_then(|scalar| scalar.value(written.0, written.1)).ok_or(written)
        })
    };
    let mut elements = of_list(source, list);
    let Some(first) = elements.next() else { return false };
    // MLIR never makes a splat of `i0` elements.
    scalar.is_none_or(|scalar| scalar.bits > 0)
        && elements.all(|element| parts(element).eq(parts(first.clone())))
}

/// `digits` is the data of a `"0x..."` with `count` elements.
pub(super) fn hex_is_splat(digits: &[u8], count: u64, scalar: WrittenScalar<'_>) -> bool {
    // Up to MLIR 22, one-bit elements are packed eight to a byte, lowest first.
    if scalar.bits == 1 && !scalar.is_complex && digits.len() as u64 / 2 != count {
        let bit = |index: u64| {
            let digit = *digits.get(usize::try_from(index / 4).ok()? ^ 1)?;
            Some(char::from(digit).to_digit(16)? >> (index % 4) & 1)
        };
        return (0..count).map_while(bit).all(|value| Some(value) == bit(0));
    }
    let size = (scalar.bits.div_ceil(8) * 2) << usize::from(scalar.is_complex);
    let size = size.clamp(1, digits.len().max(1));
    digits.chunks(size).all(|element| element.eq_ignore_ascii_case(&digits[..size]))
}
