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

#[inline(always)]
pub(super) fn number(out: &mut Vec<u8>, number: u32) {
    out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
}
