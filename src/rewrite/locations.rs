//! Stripping the locations of ops and arguments.

use super::Scope;

pub(super) fn strip(scope: &mut Scope<'_>) {
    let Scope { source, guards, aliases, edits, stripped } = scope;
    let mut uses = aliases.uses.iter_mut().peekable();
    for location in source.outline.trailing_locations(source.text) {
        let bytes = source.extent(&location);
        // A diagnostic is reported at the op's location, so a test may depend on it.
        if guards.protects(&bytes) || guards.expects_diagnostic(&bytes) {
            continue;
        }
        while let Some(usage) = uses.next_if(|usage| usage.at < location.end) {
            usage.is_stripped = usage.at > location.start;
        }
        edits.remove(source, bytes);
        stripped.push(location);
    }
}
