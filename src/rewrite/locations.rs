//! Stripping the locations of ops and arguments.

use memchr::memmem;

use super::Scope;
use crate::syntax::scan;

/// Whether `text` could still have a location to strip. This is much quicker than reading it.
pub(super) fn might_remain(text: &[u8]) -> bool {
    memmem::find_iter(text, "loc").any(|at| {
        let before = text[..at].strip_suffix(b" ").unwrap_or(&text[..at]);
        let is_a_value = matches!(before.last(), Some(b'=' | b'(' | b'[' | b'<' | b','));
        !is_a_value && text.get(scan::trivia_end(text, at + "loc".len())) == Some(&b'(')
    })
}

pub(super) fn strip(scope: &mut Scope<'_>) {
    let Scope { source, guards, aliases, edits, stripped } = scope;
    let mut uses = aliases.uses.iter_mut().peekable();
    *stripped = source.outline.trailing_locations(source.text);
    // A diagnostic is reported at the op's location, so a test may depend on it.
    stripped.retain(|location| {
        let bytes = source.extent(location);
        !guards.protects(&bytes) && !guards.expects_diagnostic(&bytes)
    });
    for location in stripped {
        while let Some(usage) = uses.next_if(|usage| usage.at() < location.end) {
            usage.is_stripped = usage.at() > location.start;
        }
        edits.remove(source, source.extent(location));
    }
}
