//! Number literals, and their values in a given type.

use nom::Parser;
use nom::combinator::opt;

use super::context::{expected, fail_at};
use super::input::{Input, Parsed};
use super::tokens::{advance, peek, t};
use crate::ir::{Float, FloatKind, Integer};
use crate::syntax::{Error, limits, scan};

#[derive(Clone, Copy)]
pub(super) struct Number<'a> {
    negative: bool,
    digits: &'a [u8],
}

/// A decimal, hexadecimal or floating-point literal, with or without a minus sign.
#[inline]
pub(super) fn number(start: Input<'_>) -> Parsed<'_, Number<'_>> {
    let (input, minus) = opt(t!("-")).parse_complete(start)?;
    if !peek(input).is_some_and(|first| first.is_ascii_digit()) {
        return expected(input, "a number");
    }
    let digits = &input.rest()[..scan::number_end(input.rest(), 0)];
    let rest = advance(input, digits.len());
    if digits.len() > limits::LITERAL_LENGTH {
        let message =
            format!("a number is past the limit of {} characters", limits::LITERAL_LENGTH);
        return Err(fail_at(start, rest, limits::exceeded(message)));
    }
    Ok((rest, Number { negative: minus.is_some(), digits }))
}

pub(super) fn integer(input: Input<'_>) -> Parsed<'_, Integer> {
    match number(input) {
        Ok((rest, number)) if !number.is_float() => {
            Ok((rest, number.integer().map_err(|error| fail_at(input, rest, error))?))
        }
        Err(failure @ nom::Err::Failure(_)) => Err(failure),
        _ => expected(input, "an integer"),
    }
}

/// An integer that fits `T`.
#[inline]
pub(super) fn integer_as<T: TryFrom<i128>>(input: Input<'_>) -> Parsed<'_, T> {
    let (rest, value) = match short_decimal(input) {
        Some((rest, value)) => (rest, Some(value.into())),
        None => integer(input).map(|(rest, value)| (rest, value.to_i128()))?,
    };
    match value.and_then(|value| value.try_into().ok()) {
        Some(value) => Ok((rest, value)),
        None => Err(fail_at(input, rest, Error::new("integer is out of range"))),
    }
}

/// Nearly every line, column and id is a few plain digits.
#[inline(always)]
fn short_decimal(input: Input<'_>) -> Option<(Input<'_>, u64)> {
    let (digits, after) = input.rest().split_at(scan::digits_end(input.rest(), 0));
    let is_plain = (1..19).contains(&digits.len()) && !matches!(after.first(), Some(b'.' | b'x'));
    is_plain.then(|| (advance(input, digits.len()), decimal(digits)))
}

/// The value of decimal digits, or `u64::MAX` if it is more.
pub(super) fn decimal(digits: &[u8]) -> u64 {
    digits.iter().fold(0, |value: u64, digit| {
        value.saturating_mul(10).saturating_add(u64::from(digit - b'0'))
    })
}

impl Number<'_> {
    pub(super) fn is_float(self) -> bool {
        self.digits.contains(&b'.')
    }

    pub(super) fn integer(self) -> Result<Integer, Error> {
        match Integer::from_literal(self.digits, self.negative) {
            Some(value) if self.negative && value.is_zero() => {
                Err(Error::new("an integer cannot be `-0`"))
            }
            Some(value) => Ok(value),
            None => Err(Error::new("expected an integer, as the type is not a float")),
        }
    }

    pub(super) fn float(self, kind: FloatKind) -> Result<Float, Error> {
        if self.digits.starts_with(b"0x") {
            if self.negative {
                return Err(Error::new("a float's bit pattern cannot have a minus sign"));
            }
            let bits = self.integer()?.to_u128().and_then(|bits| Float::from_bits(kind, bits));
            return bits.ok_or_else(|| {
                Error::new(format!("the bit pattern is too wide for `{}`", kind.name()))
            });
        }
        if self.negative && !kind.has_sign() {
            return Err(Error::new(format!("`{}` has no negative values", kind.name())));
        }
        let literal = std::str::from_utf8(self.digits).ok().filter(|_| self.is_float());
        literal
            .and_then(|literal| Float::from_decimal(kind, literal, self.negative))
            .ok_or_else(|| Error::new("a float needs a decimal point").with_help("add `.0`"))
    }
}
