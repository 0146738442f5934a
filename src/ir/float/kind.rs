//! The floating-point types and their encodings.

use crate::ir::store::Node;

/// A floating-point type. Each is named as in MLIR.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FloatKind {
    /// `f32`
    F32,
    /// `f64`
    F64,
    /// `f16`
    F16,
    /// `bf16`
    BF16,
    /// `tf32`
    TF32,
    /// `f80`
    F80,
    /// `f128`
    F128,
    /// `f4E2M1FN`
    F4E2M1FN,
    /// `f6E2M3FN`
    F6E2M3FN,
    /// `f6E3M2FN`
    F6E3M2FN,
    /// `f8E3M4`
    F8E3M4,
    /// `f8E4M3`
    F8E4M3,
    /// `f8E4M3FN`
    F8E4M3FN,
    /// `f8E4M3FNUZ`
    F8E4M3FNUZ,
    /// `f8E4M3B11FNUZ`
    F8E4M3B11FNUZ,
    /// `f8E5M2`
    F8E5M2,
    /// `f8E5M2FNUZ`
    F8E5M2FNUZ,
    /// `f8E8M0FNU`
    F8E8M0FNU,
    /// `f8E5M3FNU`, of releases after 22
    F8E5M3FNU,
}

/// Which bit patterns are not numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Specials {
    Ieee,
    NanForAllOnes,
    NanForNegativeZero,
    None,
}

pub(super) struct Encoding {
    kind: FloatKind,
    name: &'static str,
    width: u32,
    pub(super) exponent_bits: u32,
    /// Bits of the significand, the integer bit included.
    pub(super) precision: u32,
    pub(super) bias: i32,
    pub(super) specials: Specials,
}

/// In the order of `FloatKind`.
static ENCODINGS: [Encoding; 19] = {
    const fn row(
        kind: FloatKind,
        name: &'static str,
        [width, exponent_bits, precision]: [u32; 3],
        bias: i32,
        specials: Specials,
    ) -> Encoding {
        Encoding { kind, name, width, exponent_bits, precision, bias, specials }
    }
    use {FloatKind::*, Specials::*};
    [
        row(F32, "f32", [32, 8, 24], 127, Ieee),
        row(F64, "f64", [64, 11, 53], 1023, Ieee),
        row(F16, "f16", [16, 5, 11], 15, Ieee),
        row(BF16, "bf16", [16, 8, 8], 127, Ieee),
        row(TF32, "tf32", [19, 8, 11], 127, Ieee),
        row(F80, "f80", [80, 15, 64], 16383, Ieee),
        row(F128, "f128", [128, 15, 113], 16383, Ieee),
        row(F4E2M1FN, "f4E2M1FN", [4, 2, 2], 1, None),
        row(F6E2M3FN, "f6E2M3FN", [6, 2, 4], 1, None),
        row(F6E3M2FN, "f6E3M2FN", [6, 3, 3], 3, None),
        row(F8E3M4, "f8E3M4", [8, 3, 5], 3, Ieee),
        row(F8E4M3, "f8E4M3", [8, 4, 4], 7, Ieee),
        row(F8E4M3FN, "f8E4M3FN", [8, 4, 4], 7, NanForAllOnes),
        row(F8E4M3FNUZ, "f8E4M3FNUZ", [8, 4, 4], 8, NanForNegativeZero),
        row(F8E4M3B11FNUZ, "f8E4M3B11FNUZ", [8, 4, 4], 11, NanForNegativeZero),
        row(F8E5M2, "f8E5M2", [8, 5, 3], 15, Ieee),
        row(F8E5M2FNUZ, "f8E5M2FNUZ", [8, 5, 3], 16, NanForNegativeZero),
        row(F8E8M0FNU, "f8E8M0FNU", [8, 8, 1], 127, NanForAllOnes),
        row(F8E5M3FNU, "f8E5M3FNU", [8, 5, 4], 15, NanForAllOnes),
    ]
};

impl FloatKind {
    /// Every kind.
    pub fn all() -> impl Iterator<Item = Self> {
        ENCODINGS.iter().map(|encoding| encoding.kind)
    }

    /// Its keyword, such as `bf16`.
    pub fn name(self) -> &'static str {
        self.encoding().name
    }

    /// The number of bits in a value.
    pub fn width(self) -> u32 {
        self.encoding().width
    }

    pub(crate) fn has_sign(self) -> bool {
        self.encoding().exponent_bits + self.encoding().stored_bits() < self.width()
    }

    pub(crate) fn named(name: &[u8]) -> Option<Self> {
        Self::all().find(|kind| kind.name().as_bytes() == name)
    }

    pub(crate) fn of(float_type: Node<'_>) -> Self {
        ENCODINGS[float_type.words[0] as usize].kind
    }

    pub(super) fn encoding(self) -> &'static Encoding {
        &ENCODINGS[self as usize]
    }
}

impl Encoding {
    /// Only `f8E8M0FNU` has none.
    pub(super) fn has_zero(&self) -> bool {
        self.precision > 1
    }

    /// Bits of the significand that are stored. Only `f80` stores the integer bit.
    pub(super) fn stored_bits(&self) -> u32 {
        self.precision - u32::from(self.kind != FloatKind::F80)
    }

    pub(super) fn magnitude_mask(&self) -> u128 {
        (1 << (self.exponent_bits + self.stored_bits())) - 1
    }

    pub(super) fn sign(&self, negative: bool) -> u128 {
        u128::from(negative && self.kind.has_sign()) << (self.width - 1)
    }

    /// The bits of the largest finite value.
    pub(super) fn largest(&self) -> u128 {
        match self.specials {
            Specials::Ieee => self.magnitude_mask() - (1 << self.stored_bits()),
            Specials::NanForAllOnes => self.magnitude_mask() - 1,
            Specials::NanForNegativeZero | Specials::None => self.magnitude_mask(),
        }
    }
}
