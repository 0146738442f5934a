//! Showing the aliases of a removed line under the names that the new text has for their values.

use std::borrow::Cow;

use hashbrown::{HashMap, HashSet};

use super::compare::Row;
use super::digest::Digest;
use super::names::{Renaming, marked_old};
use crate::outline::Outline;
use crate::outline::names::{NameKind, Names};

/// By its chunk and its name, what each old alias is shown as, where that is another name.
#[derive(Default)]
pub(super) struct ShownAliases<'d>(HashMap<(usize, &'d [u8]), Vec<u8>>);

impl<'d> ShownAliases<'d> {
    pub(super) fn of([old, new]: [&'d Digest<'_>; 2], rows: &[Row<'_>]) -> Self {
        let (mut by_name, mut by_value) = (HashMap::new(), HashMap::new());
        for alias in &new.aliases {
            let name = &new.text[alias.name.clone()];
            by_name.insert((alias.chunk, name), &alias.value);
            // Values that differ only in their `distinct` ids look alike here.
            let only_name = by_value.entry((alias.chunk, &alias.value));
            only_name.and_modify(|only| *only = None).or_insert(Some(name));
        }
        let mut seen = HashSet::new();
        let keys = old.aliases.iter().map(|alias| (alias.chunk, &alias.value));
        let repeated: HashSet<_> = keys.filter(|&key| !seen.insert(key)).collect();
        let new_chunks = paired_chunks([old, new], rows);
        let shown = old.aliases.iter().filter_map(|alias| {
            let (name, chunk) = (&old.text[alias.name.clone()], new_chunks[alias.chunk]?);
            let is_sure = alias.ids.is_empty() || !repeated.contains(&(alias.chunk, &alias.value));
            let same_value = by_value.get(&(chunk, &alias.value)).copied().flatten();
            let shown = match (by_name.get(&(chunk, name)), same_value.filter(|_| is_sure)) {
                (Some(&value), _) if *value == alias.value => return None,
                (_, Some(new_name)) => new_name.to_vec(),
                (taken, None) => taken.map(|_| marked_old(name))?,
            };
            Some(((alias.chunk, name), shown))
        });
        Self(shown.collect())
    }

    /// `text` is a statement from this chunk of the old text.
    pub(super) fn apply<'t>(&self, chunk: usize, text: &'t [u8]) -> Cow<'t, [u8]> {
        if self.0.is_empty() {
            return Cow::Borrowed(text);
        }
        let mentions = Names::resolve(&Outline::read(text), text).mentions;
        let aliases = mentions.iter().filter(|mention| mention.kind == NameKind::Alias);
        let edits = aliases.filter_map(|mention| {
            Some((mention.span(), self.0.get(&(chunk, mention.spelling(text)))?.clone()))
        });
        Renaming(edits.collect()).apply(text, 0..text.len())
    }
}

/// For each old chunk, the new one that keeps a statement of it, or else that has its place.
fn paired_chunks([old, new]: [&Digest<'_>; 2], rows: &[Row<'_>]) -> Vec<Option<usize>> {
    let [count, new_count] = [old, new].map(|digest| digest.chunk_starts.len() + 1);
    let mut pairs: Vec<_> = (0..count).map(|chunk| (count == new_count).then_some(chunk)).collect();
    for [before, after] in rows.iter().filter_map(|row| Some([row.pieces[0]?, row.pieces[1]?])) {
        if old.pieces[before].starts_op {
            pairs[old.chunk_of(before)] = Some(new.chunk_of(after));
        }
    }
    pairs
}
