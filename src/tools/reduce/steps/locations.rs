//! The locations of ops and arguments.

use super::{Change, Code, Target};

/// A target is the location's first token, and its length.
pub(super) fn all(code: &Code<'_>) -> Vec<Target> {
    let locations = code.outline().trailing_locations(code.text());
    locations.into_iter().map(|tokens| Target { at: tokens.start, part: tokens.len() }).collect()
}

pub(super) fn remove(change: &mut Change<'_>, targets: &[Target]) {
    targets.iter().for_each(|target| change.cut_tokens(target.at..target.at + target.part));
}
