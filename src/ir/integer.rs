//! Integers of any width.

use std::fmt;

use num_bigint::{BigInt, Sign};
use smallvec::SmallVec;

use super::Signedness;
use crate::syntax::{Error, limits};

/// A whole number of any size. It converts from every primitive integer.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Integer(Repr);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Repr {
    Small(i128),
    /// Never a value that `Small` could hold.
    Big(BigInt),
}

impl Integer {
    /// From two's complement bytes, lowest first.
    pub fn from_signed_bytes(bytes: &[u8]) -> Self {
        if bytes.len() > 16 {
            return Self::from_big(BigInt::from_signed_bytes_le(bytes));
        }
        let negative = bytes.last().is_some_and(|&top| top >= 0x80);
        let mut all = [if negative { 0xFF } else { 0 }; 16];
        all[..bytes.len()].copy_from_slice(bytes);
        Self(Repr::Small(i128::from_le_bytes(all)))
    }

    /// The shortest two's complement bytes, lowest first.
    pub fn to_signed_bytes(&self) -> Vec<u8> {
        self.signed_bytes().into_vec()
    }

    /// The value, if it fits.
    pub fn to_i64(&self) -> Option<i64> {
        self.to_i128()?.try_into().ok()
    }

    /// The value, if it fits.
    pub fn to_i128(&self) -> Option<i128> {
        match self.0 {
            Repr::Small(value) => Some(value),
            Repr::Big(_) => None,
        }
    }

    fn from_big(value: BigInt) -> Self {
        Self(i128::try_from(&value).map_or(Repr::Big(value), Repr::Small))
    }

    fn to_big(&self) -> BigInt {
        match &self.0 {
            Repr::Small(value) => BigInt::from(*value),
            Repr::Big(value) => value.clone(),
        }
    }

    /// The value of a decimal or `0x` literal.
    pub(crate) fn from_literal(literal: &[u8], negative: bool) -> Option<Self> {
        let (digits, radix) =
            literal.strip_prefix(b"0x").map_or((literal, 10), |digits| (digits, 16));
        if digits.len() < 16 {
            let step = |value: u64, &digit: &u8| {
                Some(value * u64::from(radix) + u64::from(char::from(digit).to_digit(radix)?))
            };
            let magnitude = i128::from(digits.iter().try_fold(0, step)?);
            return Some(Self(Repr::Small(if negative { -magnitude } else { magnitude })));
        }
        let magnitude = BigInt::parse_bytes(digits, radix)?;
        Some(Self::from_big(if negative { -magnitude } else { magnitude }))
    }

    pub(crate) fn to_u128(&self) -> Option<u128> {
        match &self.0 {
            Repr::Small(value) => (*value).try_into().ok(),
            Repr::Big(value) => value.try_into().ok(),
        }
    }

    pub(crate) fn is_zero(&self) -> bool {
        self.0 == Repr::Small(0)
    }

    fn is_negative(&self) -> bool {
        match &self.0 {
            Repr::Small(value) => *value < 0,
            Repr::Big(value) => value.sign() == Sign::Minus,
        }
    }

    /// The bits of its two's complement, without the sign bit.
    fn bits(&self) -> u64 {
        match &self.0 {
            Repr::Small(value) => u64::from(128 - (value ^ (value >> 127)).leading_zeros()),
            Repr::Big(value) if self.is_negative() => (!value).bits(),
            Repr::Big(value) => value.bits(),
        }
    }

    pub(crate) fn signed_bytes(&self) -> SmallVec<[u8; 16]> {
        match &self.0 {
            Repr::Small(value) => {
                SmallVec::from_buf_and_len(value.to_le_bytes(), self.bits() as usize / 8 + 1)
            }
            Repr::Big(value) => value.to_signed_bytes_le().into(),
        }
    }

    /// The value as a type holds it: a signless type reads its top bit as the sign.
    pub(crate) fn fitted(self, width: u32, signedness: Signedness) -> Result<Self, Error> {
        let (bits, width, negative) = (self.bits(), u64::from(width), self.is_negative());
        if bits > limits::INTEGER_VALUE_BITS {
            let limit = limits::INTEGER_VALUE_BITS;
            return Err(limits::exceeded(format!(
                "an integer value is past the limit of {limit} bits"
            )));
        }
        match signedness {
            _ if self.is_zero() => Ok(self),
            Signedness::Unsigned if !negative && bits <= width => Ok(self),
            Signedness::Signed | Signedness::Signless if bits < width => Ok(self),
            Signedness::Signless if !negative && bits == width => Ok(self.less_power_of_two(width)),
            _ => Err(Error::new("integer is out of range for its type")),
        }
    }

    fn less_power_of_two(self, exponent: u64) -> Self {
        match self.0 {
            Repr::Small(value) if exponent < 127 => Self(Repr::Small(value - (1 << exponent))),
            _ => Self::from_big(self.to_big() - (BigInt::from(1) << exponent)),
        }
    }

    /// Appends it as a dense element: whole bytes, lowest first, zero above the width.
    pub(crate) fn append_element(&self, width: u32, data: &mut Vec<u8>) {
        let (start, size) = (data.len(), width.div_ceil(8) as usize);
        data.extend_from_slice(&self.signed_bytes());
        data.resize(start + size, if self.is_negative() { 0xFF } else { 0 });
        clear_padding(&mut data[start..], width);
    }

    pub(crate) fn from_element(bytes: &[u8], width: u32, signedness: Signedness) -> Self {
        let mut extended = SmallVec::<[u8; 17]>::from_slice(bytes);
        extended.push(0);
        let unsigned = Self::from_signed_bytes(&extended);
        if signedness != Signedness::Unsigned && width > 0 && unsigned.bits() == u64::from(width) {
            unsigned.less_power_of_two(width.into())
        } else {
            unsigned
        }
    }

    pub(crate) fn spell(&self, write: &mut impl FnMut(&[u8])) {
        match self.to_i64() {
            Some(value) => write(itoa::Buffer::new().format(value).as_bytes()),
            None => write(self.to_string().as_bytes()),
        }
    }
}

/// Zeroes the bits of one element that lie above its width.
pub(crate) fn clear_padding(element: &mut [u8], width: u32) {
    if let Some(top) = element.last_mut().filter(|_| !width.is_multiple_of(8)) {
        *top &= (1 << (width % 8)) - 1;
    }
}

impl fmt::Display for Integer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Repr::Small(value) => value.fmt(f),
            Repr::Big(value) => value.fmt(f),
        }
    }
}

macro_rules! integer_from {
    ($($primitive:ty),*) => {$(
        impl From<$primitive> for Integer {
            fn from(value: $primitive) -> Self {
                Self(Repr::Small(value as i128))
            }
        }
    )*};
}

integer_from!(i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, usize);

impl From<u128> for Integer {
    fn from(value: u128) -> Self {
        Self::from_big(value.into())
    }
}
