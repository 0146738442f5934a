//! Finding a byte sixteen at a time.
//!
//! Most searches end within a few dozen bytes, where a call to `memchr` costs more than the search.

use wide::u8x16;

pub(crate) const LANES: usize = 16;

/// Sixteen bytes of a text. Each test gives a block with all bits set in the lanes that pass.
#[derive(Clone, Copy)]
pub(crate) struct Block(u8x16);

impl Block {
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
pub(crate) fn first_passing(text: &[u8], at: usize, test: impl Fn(Block) -> u8x16) -> usize {
    first_lane(text, at, |block| test(block).move_mask() as u16)
}

#[inline(always)]
pub(crate) fn first_failing(text: &[u8], at: usize, test: impl Fn(Block) -> u8x16) -> usize {
    first_lane(text, at, |block| !test(block).move_mask() as u16)
}

/// The start of the text, and of each later line whose first byte passes `test`.
#[inline(always)]
pub(crate) fn line_starts(
    text: &[u8],
    test: impl Fn(Block) -> u8x16,
) -> impl Iterator<Item = usize> {
    let block = |at: usize| match text.get(at..).and_then(<[u8]>::first_chunk::<LANES>) {
        Some(&block) => Block(u8x16::new(block)),
        None => last_bytes(text, at),
    };
    let next = move |&start: &usize| {
        (start..text.len()).step_by(LANES).find_map(|at| {
            let found = (block(at).any_of(*b"\n") & test(block(at + 1))).move_mask();
            (found != 0).then(|| at + found.trailing_zeros() as usize + 1)
        })
    };
    std::iter::successors(Some(0), next)
}

#[inline(always)]
fn first_lane(text: &[u8], mut at: usize, lanes: impl Fn(Block) -> u16) -> usize {
    while let Some(&block) = text.get(at..).and_then(<[u8]>::first_chunk::<LANES>) {
        match lanes(Block(u8x16::new(block))) {
            0 => at += LANES,
            found => return at + found.trailing_zeros() as usize,
        }
    }
    let found = lanes(last_bytes(text, at)).trailing_zeros() as usize;
    (at + found).min(text.len())
}

/// The bytes from `at` on, which are too few to fill a block, and zeros after them.
#[inline(never)]
fn last_bytes(text: &[u8], at: usize) -> Block {
    let rest = text.get(at..).unwrap_or_default();
    let packed = match text.last_chunk() {
        Some(&last) if !rest.is_empty() => u128::from_le_bytes(last) >> (8 * (LANES - rest.len())),
        _ => rest.iter().rfold(0, |packed, &byte| packed << 8 | u128::from(byte)),
    };
    Block(u8x16::new(packed.to_le_bytes()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_lines_that_start_with_a_byte_at_every_offset() {
        for length in 0..40 {
            let text = "a".repeat(length) + "\nb\n\nab\nb";
            let starts: Vec<_> = line_starts(text.as_bytes(), |it| it.any_of(*b"b")).collect();
            assert_eq!(starts, [0, length + 1, length + 7]);
        }
    }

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
