//! The markers of a merge that was never resolved.

use std::ops::Range;

use memchr::memchr_iter;

use super::{Error, scan};

const LENGTH: usize = 7;

/// The first marker in `text`, with its error.
pub(crate) fn find(text: &[u8]) -> Option<(Range<usize>, Error)> {
    // One marker may be all that a hasty resolution left.
    let mut starts = std::iter::once(0).chain(memchr_iter(b'\n', text).map(|at| at + 1));
    let start = starts.find(|&at| match text[at..].first_chunk::<LENGTH>() {
        Some(&marker @ [byte @ (b'<' | b'=' | b'>'), ..]) => {
            marker == [byte; LENGTH] && is_marker(&text[at..])
        }
        _ => false,
    })?;
    let span = start..start + LENGTH;
    let error = Error::syntax("this is the marker of a merge conflict")
        .or_at(span.clone())
        .with_help("resolve the conflict first");
    Some((span, error))
}

/// A row of `>` could close nested types too, but no label follows those.
fn is_marker(rest: &[u8]) -> bool {
    let line = rest[..scan::next_line(rest, 0)].trim_ascii_end();
    match (line[0], &line[scan::run_end(line, 0, |byte| byte == line[0])..]) {
        (b'=', label) => label.is_empty() && line.len() == LENGTH,
        (b'>', label) => matches!(label, [b' ', first, ..] if first.is_ascii_alphanumeric()),
        (_, label) => matches!(label, [] | [b' ', ..]),
    }
}
