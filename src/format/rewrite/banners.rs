//! Aliases that are used across a `// -----` line. Some files have such lines only as decoration,
//! and are never split there, so a definition that a later chunk names must stay.

use hashbrown::HashSet;
use memchr::memchr2_iter;

use super::PlannedChunk;
use super::aliases::is_whole_location;
use crate::syntax::scan;

/// The names that chunks use without defining them. Chunks are visited from last to first.
pub(super) struct Borrowed<'a> {
    by_later_chunks: HashSet<&'a [u8]>,
    /// A location may be defined after its use, and so in any chunk.
    as_locations: HashSet<&'a [u8]>,
    pub(super) any_is_defined: bool,
}

impl<'a> Borrowed<'a> {
    pub(super) fn new(scopes: &[Option<PlannedChunk<'a>>]) -> Self {
        let mut as_locations = HashSet::new();
        for PlannedChunk { source, aliases, .. } in scopes.iter().flatten() {
            let undefined = aliases.uses.iter().filter(|usage| {
                usage.target().is_none() && usage.owner().is_none() && !usage.is_stripped
            });
            let locations = undefined.filter(|usage| is_whole_location(source, usage.at()));
            as_locations.extend(locations.map(|usage| usage.name(source)));
        }
        Self { by_later_chunks: HashSet::new(), as_locations, any_is_defined: false }
    }

    pub(super) fn pin_definitions(&mut self, scope: &mut PlannedChunk<'a>) {
        if self.by_later_chunks.is_empty() && self.as_locations.is_empty() {
            return;
        }
        for index in 0..scope.aliases.definitions.len() {
            let at = scope.aliases.definitions[index].name;
            let name = scope.source.spelling(at);
            if self.by_later_chunks.remove(name) || self.as_locations.contains(name) {
                scope.aliases.pin(
                    index,
                    "another chunk uses it without defining it",
                    scope.source.span(at),
                );
                self.any_is_defined = true;
            }
        }
    }

    pub(super) fn add_uses(&mut self, PlannedChunk { source, aliases, .. }: &PlannedChunk<'a>) {
        let undefined =
            aliases.uses.iter().filter(|it| it.target().is_none() && aliases.survives(it));
        self.by_later_chunks.extend(undefined.map(|usage| usage.name(source)));
    }

    /// For a chunk whose tokens cannot be read, anything that looks like a use counts as one.
    pub(super) fn add_mentions(&mut self, text: &'a [u8]) {
        let (mut used, mut defined) = (HashSet::new(), HashSet::new());
        for at in memchr2_iter(b'#', b'!', text) {
            let end = scan::name_end(text, at + 1);
            let is_definition = text.get(scan::run_end(text, end, scan::is_blank)) == Some(&b'=');
            if is_definition { &mut defined } else { &mut used }.insert(&text[at..end]);
        }
        self.by_later_chunks.extend(used.difference(&defined));
    }
}
