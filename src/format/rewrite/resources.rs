//! Dropping the blobs of elided constants from the `{-# #-}` section.

use std::ops::Range;

use hashbrown::HashSet;

use super::PlannedChunk;
use super::source::Source;
use crate::outline::Class;

/// The dictionaries that lead to the builtin blobs.
const PATH: [&[u8]; 2] = [b"dialect_resources", b"builtin"];

/// The key at token `at`, which may be quoted.
pub(super) fn key<'a>(source: &Source<'a>, at: usize) -> &'a [u8] {
    match source.spelling(at) {
        [b'"', inside @ .., b'"'] => inside,
        word => word,
    }
}

pub(super) fn drop_blobs(scope: &mut PlannedChunk<'_>, keys: &HashSet<&[u8]>) {
    let PlannedChunk { source, guards, edits, .. } = scope;
    let mut at = 0;
    while at < source.list.len() && !keys.is_empty() {
        let section = at..source.after(at);
        if source.class(at) == Class::OpenMetadata && !guards.protects(&source.extent(&section)) {
            let removals = removals(source, at, &PATH, keys).unwrap_or_else(|| vec![section]);
            removals.iter().for_each(|range| edits.remove(source, source.extent(range)));
        }
        at = source.after(at);
    }
}

/// The tokens to remove from the dictionary that opens at `open`; `None` if that empties it.
fn removals(
    source: &Source<'_>,
    open: usize,
    path: &[&[u8]],
    keys: &HashSet<&[u8]>,
) -> Option<Vec<Range<usize>>> {
    let entries = source.items(open);
    let mut ranges = Vec::new();
    let mut goes = |entry: &Range<usize>| match path {
        [] => keys.contains(key(source, entry.start)),
        [name, rest @ ..]
            if key(source, entry.start) == *name
                && source.class(entry.start + 2) == Class::OpenBrace =>
        {
            removals(source, entry.start + 2, rest, keys)
                .map(|inner| ranges.extend(inner))
                .is_none()
        }
        _ => false,
    };
    let (gone, staying): (Vec<_>, Vec<_>) = entries.into_iter().partition(|entry| goes(entry));
    let Some(last) = staying.last() else { return gone.is_empty().then_some(ranges) };
    // Each entry takes the comma after it along, so the one that ends up last must lose its own.
    if gone.last().is_some_and(|entry| entry.start > last.start) {
        ranges.push(last.end..last.end + 1);
    }
    ranges.extend(
        gone.iter().map(|it| it.start..it.end + usize::from(source.class(it.end) == Class::Comma)),
    );
    Some(ranges)
}
