//! Finding a byte sixteen at a time.
//!
//! Most searches end within a few dozen bytes, where a call to `memchr` costs more than the search.

use wide::u8x16;

pub(crate) const LANES: usize = 16;

/// Sixteen bytes of a text. Each test gives a block with all bits set in the lanes that pass.
#[derive(Clone, Copy)]
pub(crate) struct Lanes(u8x16);

impl Lanes {
    #[inline(always)]
    pub(crate) fn any_of<const N: usize>(self, bytes: [u8; N]) -> u8x16 {
        let mut found = u8x16::ZERO;
        for byte in bytes {
            found |= self.0.cmp_eq(u8x16::splat(byte));
        }
        found
    }

    #[inline(always)]
    pub(crate) fn within(self, first: u8, last: u8) -> u8x16 {
        let distance = self.0 - u8x16::splat(first);
        distance.min(u8x16::splat(last - first)).cmp_eq(distance)
    }

    /// The block with the bit set that tells `a` from `A`, and `{` from `[`.
    #[inline(always)]
    pub(crate) fn lowered(self) -> Self {
        Self(self.0 | u8x16::splat(0x20))
    }
}

/// The offset of the first of `bytes` from `at` on, or else the end of the text.
#[inline(always)]
pub(crate) fn first_of<const N: usize>(text: &[u8], at: usize, bytes: [u8; N]) -> usize {
    first_passing(text, at, |block| block.any_of(bytes))
}

#[inline(always)]
pub(crate) fn first_passing(text: &[u8], at: usize, test: impl Fn(Lanes) -> u8x16) -> usize {
    first_lane(text, at, |block| test(block).move_mask() as u16)
}

#[inline(always)]
pub(crate) fn first_failing(text: &[u8], at: usize, test: impl Fn(Lanes) -> u8x16) -> usize {
    first_lane(text, at, |block| !test(block).move_mask() as u16)
}

#[inline(always)]
fn first_lane(text: &[u8], mut at: usize, lanes: impl Fn(Lanes) -> u16) -> usize {
    while let Some(&block) = text.get(at..).and_then(<[u8]>::first_chunk::<LANES>) {
        match lanes(Lanes(u8x16::new(block))) {
            0 => at += LANES,
            found => return at + found.trailing_zeros() as usize,
        }
    }
    let found = lanes(last_bytes(text, at)).trailing_zeros() as usize;
    (at + found).min(text.len())
}

/// The bytes from `at` on, which are too few to fill a block, and zeros after them.
#[inline(never)]
fn last_bytes(text: &[u8], at: usize) -> Lanes {
    let rest = text.get(at..).unwrap_or_default();
    let packed = match text.last_chunk() {
        Some(&last) if !rest.is_empty() => u128::from_le_bytes(last) >> (8 * (LANES - rest.len())),
        _ => rest.iter().rfold(0, |packed, &byte| packed << 8 | u128::from(byte)),
    };
    Lanes(u8x16::new(packed.to_le_bytes()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_a_plain_loop_at_every_length_and_offset() {
        for (length, hit) in (0..40).flat_map(|length| (0..=length).map(move |hit| (length, hit))) {
            let text: Vec<u8> = (0..length).map(|at| if at == hit { b'"' } else { b'a' }).collect();
            for from in 0..=length {
                let expected = if from <= hit { hit } else { length };
                assert_eq!(first_of(&text, from, [b'"', 0]), expected);
                assert_eq!(first_failing(&text, from, |block| block.within(b'a', b'z')), expected);
            }
        }
    }
}
