//! How far a changed value goes. A check may start and end anywhere, so nothing else bounds a
//! change at its edge, and a part of a value would match many others.

use std::ops::Range;

use crate::syntax::scan;

/// Where the value that some bytes of a line end in is over, with its strings and brackets.
pub(super) fn value_end(line: &[u8], bytes: Range<usize>) -> usize {
    let (mut at, mut depth) = (0, 0usize);
    while let Some(&byte) = line.get(at) {
        if at >= bytes.end && depth == 0 && (bytes.is_empty() || !goes_on(line, at)) {
            return at;
        }
        if byte == b'"' {
            let end = scan::string_end(line, at).unwrap_or(at + 1);
            // A check that ended inside a string was about its start.
            if at < bytes.start && bytes.end < end {
                return bytes.end;
            }
            at = end;
            continue;
        }
        match byte {
            _ if at < bytes.start => {}
            b'<' | b'(' | b'[' | b'{' => depth += 1,
            b'>' if line[..at].ends_with(b"-") => {}
            b'>' | b')' | b']' | b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        at += 1;
    }
    line.len()
}

/// Whether the byte at `at` belongs to the same value as the one before it.
fn goes_on(line: &[u8], at: usize) -> bool {
    match (line[at - 1], line[at]) {
        (_, b'<') | (b'-', b'>') | (b'@', b'"') | (b'e' | b'E', b'+') => true,
        (before, byte) => {
            scan::is_name_byte(byte) && (scan::is_name_byte(before) || b"@#!%^+".contains(&before))
        }
    }
}

/// Where the number starts that some bytes start in the middle of, if they do.
pub(super) fn number_start(line: &[u8], bytes: Range<usize>) -> usize {
    let is_in_number = |byte: &&u8| byte.is_ascii_digit() || b".-+e".contains(byte);
    let start = bytes.start - line[..bytes.start].iter().rev().take_while(is_in_number).count();
    let is_number = line[bytes.clone()].first().is_some_and(u8::is_ascii_digit)
        && !line[..start].last().is_some_and(|&byte| scan::is_word_byte(byte));
    if is_number { start } else { bytes.start }
}
