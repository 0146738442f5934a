//! Floats to and from decimal digits, by MLIR's rules.

use num_bigint::BigUint;

use super::{Finite, Float, FloatKind};

/// Past this power of ten, every kind has overflowed or underflowed.
const DECIMAL_RANGE: i64 = 5000;

impl Float {
    /// The value of a literal such as `1.5e3`, which has no sign.
    ///
    /// MLIR rounds to `f64` first. So do we, except for the kinds that would lose bits by it.
    pub(crate) fn from_decimal(kind: FloatKind, literal: &str, negative: bool) -> Option<Self> {
        if kind.width() > 64 {
            return Some(Self::rounded(kind, exact_value(literal, negative)?));
        }
        let value: f64 = literal.parse().ok()?;
        Some(Self::from_f64(kind, if negative { -value } else { value }))
    }

    /// The decimal that MLIR prints, unless it prints the bits.
    pub(crate) fn to_decimal(self) -> Option<String> {
        let value = self.finite()?;
        let reads_back =
            |text: &String| Self::from_decimal(self.kind, text, value.negative) == Some(self);
        let full_precision = 2 + 59 * self.kind.encoding().precision as usize / 196;
        let text =
            Some(Digits::new(value, 6).padded_scientific()).filter(reads_back).or_else(|| {
                Digits::new(value, full_precision).natural(full_precision).filter(reads_back)
            })?;
        Some(if value.negative { format!("-{text}") } else { text })
    }
}

/// The literal's value to more bits than any kind holds, with the lowest set if some were lost.
fn exact_value(literal: &str, negative: bool) -> Option<Finite> {
    let (number, exponent) = literal.split_once(['e', 'E']).unwrap_or((literal, "0"));
    let (whole, fraction) = number.split_once('.')?;
    let far = if exponent.starts_with('-') { i32::MIN } else { i32::MAX };
    let digits = format!("{whole}{fraction}");
    let mut numerator = BigUint::parse_bytes(digits.as_bytes(), 10)?;
    let length = digits.trim_start_matches('0').len() as i64;
    let power = i64::from(exponent.parse().unwrap_or(far)) - fraction.len() as i64;
    let power = power.clamp(-DECIMAL_RANGE - length, DECIMAL_RANGE);
    let mut denominator = BigUint::from(10u8).pow(power.unsigned_abs() as u32);
    if power >= 0 {
        numerator *= std::mem::replace(&mut denominator, BigUint::from(1u8));
    }
    let shift = 120 + denominator.bits() as i64 - numerator.bits() as i64;
    let (numerator, denominator) = (numerator << shift.max(0), denominator << (-shift).max(0));
    let quotient = &numerator / &denominator;
    let inexact = &quotient * &denominator != numerator;
    Some(Finite {
        negative,
        significand: u128::try_from(quotient).ok()? | u128::from(inexact),
        exponent: -shift as i32,
    })
}

/// `digits * 10^exponent`, with no trailing zeros.
struct Digits {
    digits: String,
    exponent: i32,
}

impl Digits {
    /// LLVM's digits, which are truncated before they are rounded, and so are not always the nearest.
    fn new(value: Finite, precision: usize) -> Self {
        if value.significand == 0 {
            return Self { digits: "0".into(), exponent: 0 };
        }
        let zeros = value.significand.trailing_zeros();
        let (odd, binary) =
            (BigUint::from(value.significand >> zeros), value.exponent + zeros as i32);
        let scaled = if binary >= 0 {
            odd << binary
        } else {
            odd * BigUint::from(5u8).pow(binary.unsigned_abs())
        };
        let excess =
            (scaled.bits() as usize).saturating_sub((196 * precision).div_ceil(59)) * 59 / 196;
        let mut digits = (scaled / BigUint::from(10u8).pow(excess as u32)).to_string();
        let mut exponent = binary.min(0) + excess as i32;
        if digits.len() > precision {
            let rounds_up = digits.as_bytes()[precision] >= b'5';
            exponent += (digits.len() - precision) as i32;
            let kept = digits
                .bytes()
                .take(precision)
                .fold(0, |kept, digit| kept * 10 + u128::from(digit - b'0'));
            digits = (kept + u128::from(rounds_up)).to_string();
        }
        let significant = digits.trim_end_matches('0').len();
        exponent += (digits.len() - significant) as i32;
        digits.truncate(significant);
        Self { digits, exponent }
    }

    /// The power of ten of the first digit.
    fn magnitude(&self) -> i32 {
        self.exponent + self.digits.len() as i32 - 1
    }

    /// `d.dddddde+XX`
    fn padded_scientific(&self) -> String {
        let (first, rest) = self.digits.split_at(1);
        format!("{first}.{rest:0<6}e{:+03}", self.magnitude())
    }

    /// Plain digits where they need little padding. A whole number would lack the point.
    fn natural(&self, precision: usize) -> Option<String> {
        let magnitude = self.magnitude();
        if self.exponent > 3 || magnitude >= precision as i32 || magnitude < -3 {
            let (first, rest) = self.digits.split_at(1);
            Some(format!("{first}.{rest:0<1}E{magnitude:+}"))
        } else if self.exponent >= 0 {
            None
        } else if magnitude >= 0 {
            let (whole, fraction) = self.digits.split_at(magnitude as usize + 1);
            Some(format!("{whole}.{fraction}"))
        } else {
            Some(format!("0.{}{}", "0".repeat((-magnitude - 1) as usize), self.digits))
        }
    }
}
