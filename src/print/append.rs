//! Appending short texts. Copying a fixed length and cutting it is faster than a short `memcpy`.

use std::ops::Range;

/// A part is copied fastest if the text goes on for this long from its start.
pub(super) const PADDED: usize = 32;

#[inline(always)]
pub(super) fn part(out: &mut Vec<u8>, text: &[u8], part: Range<usize>) {
    let (from, length) = (&text[part.start..], part.len());
    match from.first_chunk::<PADDED>() {
        Some(padded) if length <= PADDED => start_of(out, padded, length),
        _ => out.extend_from_slice(&from[..length]),
    }
}

#[inline(always)]
pub(super) fn number(out: &mut Vec<u8>, number: u32) {
    if number >= 100_000_000 {
        return out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
    }
    // Halves all groups at once: eight digits into fours, fours into pairs, and pairs into digits.
    let fours = u64::from(number / 10_000) | u64::from(number % 10_000) << 32;
    let hundreds = ((fours * 5243) >> 19) & 0x7F_0000_007F;
    let pairs = hundreds | (fours - 100 * hundreds) << 16;
    let tens = ((pairs * 103) >> 10) & 0x000F_000F_000F_000F;
    let digits = tens | (pairs - 10 * tens) << 8;
    let zeros = (digits | 1 << 56).trailing_zeros() / 8;
    let text = (digits | u64::from_le_bytes([b'0'; 8])) >> (8 * zeros);
    start_of(out, &text.to_le_bytes(), 8 - zeros as usize);
}

#[inline(always)]
fn start_of<const N: usize>(out: &mut Vec<u8>, padded: &[u8; N], length: usize) {
    let end = out.len() + length;
    out.extend_from_slice(padded);
    out.truncate(end);
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_number_is_spelled_in_decimal() {
        let in_both_halves = (0..10_000).flat_map(|four| [four, four * 10_000, four * 10_001]);
        for number in in_both_halves.chain([100_000_000, u32::MAX]) {
            let mut out = b"%".to_vec();
            super::number(&mut out, number);
            assert_eq!(out, format!("%{number}").into_bytes());
        }
    }
}
