//! Appending short texts. Copying a fixed length and cutting it is faster than a short `memcpy`.

use std::ops::Range;

/// A part is copied fastest if the text goes on for this long from its start.
pub(super) const PADDED: usize = 32;

#[inline(always)]
pub(super) fn part(out: &mut Vec<u8>, text: &[u8], part: Range<usize>) {
    let (from, length) = (&text[part.start..], part.len());
    match from.first_chunk::<PADDED>() {
        Some(padded) if length <= PADDED => {
            let end = out.len() + length;
            out.extend_from_slice(padded);
            out.truncate(end);
        }
        _ => out.extend_from_slice(&from[..length]),
    }
}

/// Names end in numbers, so these are a tenth of all that printing does.
#[inline(always)]
pub(super) fn number(out: &mut Vec<u8>, number: u32) {
    if !(1..100_000_000).contains(&number) {
        return any_number(out, number);
    }
    // Cuts all parts in two at once: eight digits into fours, those into pairs, and those into ones.
    let fours = u64::from(number / 10_000) | u64::from(number % 10_000) << 32;
    let hundreds = ((fours * 10_486) >> 20) & 0x7F_0000_007F;
    let pairs = hundreds | (fours - 100 * hundreds) << 16;
    let tens = ((pairs * 103) >> 10) & 0x000F_000F_000F_000F;
    let ones = tens | (pairs - 10 * tens) << 8;
    let leading_zeros = ones.trailing_zeros() as usize / 8;
    let end = out.len() + 8 - leading_zeros;
    out.extend_from_slice(&((ones | 0x3030_3030_3030_3030) >> (8 * leading_zeros)).to_le_bytes());
    out.truncate(end);
}

#[cold]
fn any_number(out: &mut Vec<u8>, number: u32) {
    out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
}

#[cfg(test)]
mod tests {
    #[test]
    fn writes_every_group_of_four_digits_in_both_halves() {
        let values = (0..10_000).flat_map(|it| [it, it * 10_000, it * 10_001]);
        for value in values.chain([100_000_000, u32::MAX]) {
            let mut out = b"%".to_vec();
            super::number(&mut out, value);
            assert_eq!(out, format!("%{value}").into_bytes());
        }
    }
}
