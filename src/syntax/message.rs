//! Pieces of messages, and of what other programs say.

use std::borrow::Cow;

use bstr::ByteSlice;

use super::excerpt::LABEL_BYTES;
use super::scan;

/// `text` with a visible stand-in for each character that could steer a terminal.
pub(crate) fn printable(text: &str) -> String {
    let stand_in = |c: char| match c {
        '\t' => ' ',
        '\0'..='\x1f' => char::from_u32(0x2400 + c as u32).unwrap_or('?'),
        '\x7f'..='\u{9f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '\u{fffd}',
        _ => c,
    };
    text.chars().map(stand_in).collect()
}

/// The start of some input, in backquotes, for use in a message.
pub(crate) fn quote(bytes: impl AsRef<[u8]>) -> String {
    let bytes = bytes.as_ref();
    let shown = String::from_utf8_lossy(&bytes[..bytes.len().min(LABEL_BYTES)]);
    let rest = if bytes.len() > LABEL_BYTES { "…" } else { "" };
    format!("`{shown}{rest}`")
}

/// "1 file", "2 files".
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Drops each `ESC [ ... letter`. MLIR writes that byte as `\1B` wherever it is a part of the IR.
pub(crate) fn without_colours(text: &[u8]) -> Cow<'_, [u8]> {
    if !text.contains(&0x1B) {
        return Cow::Borrowed(text);
    }
    let mut parts = text.split_str("\x1B[");
    let mut plain = parts.next().unwrap_or_default().to_vec();
    for part in parts {
        let end = scan::run_end(part, 0, |byte| byte.is_ascii_digit() || byte == b';');
        plain.extend_from_slice(
            &part[end + usize::from(part.get(end).is_some_and(u8::is_ascii_alphabetic))..],
        );
    }
    Cow::Owned(plain)
}
