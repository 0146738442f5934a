//! Stripping the locations of ops and arguments.

use std::ops::Range;

use memchr::memmem;

use super::edits::Edits;
use super::guards::Guards;
use super::source::Source;
use crate::syntax::scan;

/// Whether `text` could still have a location to strip. This is much quicker than reading it.
pub(super) fn might_remain(text: &[u8]) -> bool {
    memmem::find_iter(text, "loc").any(|at| {
        let before = text[..at].strip_suffix(b" ").unwrap_or(&text[..at]);
        let is_a_value = matches!(before.last(), Some(b'=' | b'(' | b'[' | b'<' | b','));
        !is_a_value && text.get(scan::trivia_end(text, at + "loc".len())) == Some(&b'(')
    })
}

/// Records the removal of each location that may go, and returns their tokens.
pub(super) fn strip(source: &Source<'_>, guards: &Guards, edits: &mut Edits) -> Vec<Range<usize>> {
    let mut stripped = source.outline.trailing_locations(source.text);
    stripped.retain(|location| {
        let bytes = source.extent(location);
        // A diagnostic is reported at the op's location, so a test may depend on it.
        let goes = !guards.protects(&bytes) && !guards.expects_diagnostic(&bytes);
        if goes {
            edits.remove(source, bytes);
        }
        goes
    });
    stripped
}
