//! Finding the `expected-...` markers of `mlir-opt --verify-diagnostics`.

use std::ops::Range;

use memchr::{memchr2, memmem, memrchr2};

use super::scan;

const KEYWORD: &[u8] = b"expected-error";

/// The offset of the severity in each marker that has `//` before it on its line, even in a body.
///
/// The layout and the rewrites must agree on these: a rewrite spares the lines that they mark, so
/// the layout must keep those lines whole.
pub(crate) fn diagnostic_markers(text: &[u8]) -> Vec<usize> {
    const PREFIX: &[u8] = b"expected-";
    const SEVERITIES: [&[u8]; 4] = [b"error", b"warning", b"note", b"remark"];
    let (mut markers, mut searched, mut in_comment) = (Vec::new(), 0, false);
    for at in memmem::find_iter(text, PREFIX) {
        let line_break =
            memrchr2(b'\n', b'\r', &text[searched..at]).map(|before| searched + before);
        let on_this_line = &text[line_break.unwrap_or(searched)..at];
        in_comment =
            in_comment && line_break.is_none() || memmem::find(on_this_line, b"//").is_some();
        searched = at + PREFIX.len();
        if in_comment && SEVERITIES.iter().any(|severity| text[searched..].starts_with(severity)) {
            markers.push(searched);
        }
    }
    markers
}

/// Whether a comment holds a whole `expected-error` marker.
///
/// This goes by lines and not by tokens: such a text is invalid on purpose, and a marker may stand
/// inside a dialect body.
pub(super) fn expects_error(mut text: &[u8]) -> bool {
    while let Some(at) = memmem::find(text, KEYWORD) {
        let start = scan::line_start(text, at);
        let end = scan::next_line(text, at);
        if has_marked_comment(&text[start..end]) {
            return true;
        }
        text = &text[end..];
    }
    false
}

fn has_marked_comment(line: &[u8]) -> bool {
    comments(line)
        .map(|span| &line[span])
        .any(|comment| memmem::find_iter(comment, KEYWORD).any(|at| is_marker(&comment[at..])))
}

/// The comments of one line, found without knowing the lines before it. There are several only if
/// a lone CR ends one.
pub(crate) fn comments(line: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let (mut at, mut quotes_pair) = (0, true);
    std::iter::from_fn(move || {
        loop {
            let start = at + memchr2(b'"', b'/', &line[at..])?;
            at = start + 1;
            match line[start..] {
                [b'"', ..] if quotes_pair => match scan::string_end(line, start) {
                    Ok(end) => at = end,
                    Err(_) => quotes_pair = false,
                },
                [b'/', b'/', ..] => {
                    at = scan::comment_end(line, start);
                    return Some(start..at);
                }
                _ => {}
            }
        }
    })
}

/// The keyword, an optional `-re`, an optional place such as `@+1` or `@below`, and `{{`.
fn is_marker(text: &[u8]) -> bool {
    let rest = &text[KEYWORD.len()..];
    let rest = match rest.strip_prefix(b"-re").unwrap_or(rest).trim_ascii_start() {
        [b'@', b'+' | b'-', lines @ ..] => &lines[scan::digits_end(lines, 0)..],
        [b'@', place @ ..] => &place[scan::word_end(place, 0)..],
        rest => rest,
    };
    rest.trim_ascii_start().starts_with(b"{{")
}
