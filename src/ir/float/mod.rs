//! Floating-point values of every kind, held as bits.

mod decimal;
mod kind;

pub use kind::FloatKind;

use super::store::{Node, Nodes};
use kind::{Encoding, Specials};

/// A floating-point value. Two are equal when their kinds and bits are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Float {
    kind: FloatKind,
    bits: u128,
}

/// A finite value: `significand * 2^exponent`, with a sign.
#[derive(Clone, Copy)]
struct Finite {
    negative: bool,
    significand: u128,
    exponent: i32,
}

const F80_INTEGER_BIT: u128 = 1 << 63;
const F80_EXPONENT: u128 = 0x7FFF << 64;

impl Float {
    /// The value with this bit pattern, if it fits the width.
    ///
    /// As in MLIR, an `f80` pattern that the hardware never produces is changed to the one that it
    /// stands for.
    pub fn from_bits(kind: FloatKind, mut bits: u128) -> Option<Self> {
        if bits.checked_shr(kind.width()).is_some_and(|above| above != 0) {
            return None;
        }
        if kind == FloatKind::F80 {
            match (bits & F80_EXPONENT != 0, bits & F80_INTEGER_BIT != 0) {
                (true, false) => bits |= F80_EXPONENT,
                (false, true) => bits |= 1 << 64,
                _ => {}
            }
        }
        Some(Self { kind, bits })
    }

    /// The nearest value of this kind, ties to even.
    ///
    /// What is too large becomes infinity; NaN in a kind without one; and the largest value in a
    /// kind with neither. A kind without a sign drops it.
    pub fn from_f64(kind: FloatKind, value: f64) -> Self {
        let double = Self::from(value);
        match double.finite() {
            _ if kind == FloatKind::F64 => double,
            Some(finite) => Self::rounded(kind, finite),
            None => Self::beyond_range(kind, value.is_sign_negative(), value.is_nan()),
        }
    }

    /// The nearest `f64`.
    pub fn to_f64(self) -> f64 {
        match self.finite() {
            _ if self.kind == FloatKind::F64 => f64::from_bits(self.bits as u64),
            Some(finite) => Self::rounded(FloatKind::F64, finite).to_f64(),
            None if self.kind.encoding().specials != Specials::Ieee => f64::NAN,
            None if self == Self::beyond_range(self.kind, false, false) => f64::INFINITY,
            None if self == Self::beyond_range(self.kind, true, false) => f64::NEG_INFINITY,
            None => f64::NAN,
        }
    }

    /// Its kind.
    pub fn kind(self) -> FloatKind {
        self.kind
    }

    /// Its bit pattern.
    pub fn bits(self) -> u128 {
        self.bits
    }

    pub(crate) fn of(nodes: &Nodes, node: Node<'_>) -> Self {
        Self::from_element(FloatKind::of(nodes.get(node.value_type())), node.bytes)
    }

    /// From bytes, lowest first. Bits above the width are ignored.
    pub(crate) fn from_element(kind: FloatKind, bytes: &[u8]) -> Self {
        let mut all = [0; 16];
        all[..bytes.len()].copy_from_slice(bytes);
        let bits = u128::from_le_bytes(all) & (u128::MAX >> (128 - kind.width()));
        Self::from_bits(kind, bits).unwrap_or(Self { kind, bits })
    }

    pub(crate) fn append_element(self, data: &mut Vec<u8>) {
        data.extend_from_slice(&self.bits.to_le_bytes()[..self.kind.width().div_ceil(8) as usize]);
    }

    fn finite(self) -> Option<Finite> {
        let encoding = self.kind.encoding();
        let magnitude = self.bits & encoding.magnitude_mask();
        let negative = magnitude != self.bits;
        if magnitude > encoding.largest()
            || encoding.specials == Specials::NanForNegativeZero && negative && magnitude == 0
        {
            return None;
        }
        let biased = (magnitude >> encoding.stored_bits()) as i32;
        let fraction = magnitude & ((1 << encoding.stored_bits()) - 1);
        let subnormal = biased == 0 && encoding.has_zero();
        Some(Finite {
            negative,
            significand: if subnormal {
                fraction
            } else {
                fraction | 1 << (encoding.precision - 1)
            },
            exponent: biased + i32::from(subnormal)
                - encoding.bias
                - (encoding.precision as i32 - 1),
        })
    }

    /// An inexact significand must have spare low bits, of which the lowest is set.
    fn rounded(kind: FloatKind, value: Finite) -> Self {
        let encoding = kind.encoding();
        let precision = encoding.precision as i32;
        let least_exponent = i32::from(encoding.has_zero()) - encoding.bias - (precision - 1);
        let length = 128 - value.significand.leading_zeros() as i32;
        let mut exponent = (value.exponent + length - precision).max(least_exponent);
        let mut significand = shift_to_even(value.significand, exponent - value.exponent);
        if significand >> precision != 0 {
            (significand, exponent) = (significand >> 1, exponent + 1);
        }
        let normal = significand >> (precision - 1) != 0;
        let biased = if normal { exponent + encoding.bias + precision - 1 } else { 0 };
        let magnitude = (biased as u128) << encoding.stored_bits()
            | significand & ((1 << encoding.stored_bits()) - 1);
        if biased >> encoding.exponent_bits != 0 || magnitude > encoding.largest() {
            return Self::beyond_range(kind, value.negative, false);
        }
        let keeps_sign = magnitude != 0 || encoding.specials != Specials::NanForNegativeZero;
        Self { kind, bits: magnitude | encoding.sign(value.negative && keeps_sign) }
    }

    fn beyond_range(kind: FloatKind, negative: bool, nan: bool) -> Self {
        let encoding: &Encoding = kind.encoding();
        let integer_bit = if kind == FloatKind::F80 { F80_INTEGER_BIT } else { 0 };
        let bits = match encoding.specials {
            Specials::Ieee => {
                (encoding.largest() + 1) | integer_bit | u128::from(nan) << (encoding.precision - 2)
            }
            Specials::NanForAllOnes | Specials::None => encoding.magnitude_mask(),
            Specials::NanForNegativeZero => encoding.sign(true),
        };
        Self { kind, bits: bits | encoding.sign(negative) }
    }
}

/// `value / 2^shift`, rounded to nearest, ties to even.
fn shift_to_even(value: u128, shift: i32) -> u128 {
    match shift {
        _ if value == 0 => 0,
        ..=0 => value << -shift,
        1..=127 => {
            let (kept, lost, half) = (value >> shift, value & ((1 << shift) - 1), 1 << (shift - 1));
            kept + u128::from(lost > half || lost == half && kept & 1 == 1)
        }
        _ => 0,
    }
}

impl From<f32> for Float {
    fn from(value: f32) -> Self {
        Self { kind: FloatKind::F32, bits: value.to_bits().into() }
    }
}

impl From<f64> for Float {
    fn from(value: f64) -> Self {
        Self { kind: FloatKind::F64, bits: value.to_bits().into() }
    }
}
