//! Showing a removed line with the names of the lines around it, which come from the new text.

use std::borrow::Cow;
use std::ops::Range;

use hashbrown::{HashMap, HashSet};

use super::compare::Row;
use super::digest::{Digest, Piece};
use crate::outline::Outline;
use crate::outline::names::{Mention, NameKind, Names};
use crate::syntax::Order;

/// What goes after the sigil of a removed definition whose name would be taken for another's. In an
/// alias, a `.` would name a dialect.
fn old_mark(name: &[u8]) -> &'static [u8] {
    if matches!(name, [b'#' | b'!', ..]) { b"old-" } else { b"old." }
}

pub(super) fn marked_old(name: &[u8]) -> Vec<u8> {
    [&name[..1], old_mark(name), &name[1..]].concat()
}

/// The name that [`marked_old`] made this one from.
#[cfg(feature = "cli")]
pub(crate) fn unmarked(name: &[u8]) -> Option<Vec<u8>> {
    Some([&name[..1], name[1..].strip_prefix(old_mark(name))?].concat())
}

/// Edits to the old text, in order.
#[derive(Default)]
pub(super) struct Renaming(pub(super) Vec<(Range<usize>, Vec<u8>)>);

/// The text that some rows span on one side, with its names resolved.
struct Passage<'d> {
    digest: &'d Digest<'d>,
    offset: usize,
    names: Names,
}

impl<'d> Passage<'d> {
    fn read(digest: &'d Digest<'d>, pieces: impl Iterator<Item = usize> + Clone) -> Option<Self> {
        let bytes =
            digest.bytes_of(pieces.clone().min()?).start..digest.bytes_of(pieces.max()?).end;
        let text = &digest.text[bytes.clone()];
        Some(Self {
            digest,
            offset: bytes.start,
            names: Names::resolve(&Outline::read(text), text),
        })
    }

    /// The values and blocks that a piece names, with their indices.
    fn mentions(&self, piece: usize) -> impl Iterator<Item = (usize, &Mention)> {
        let Range { start, end } = self.digest.bytes_of(piece);
        (self.names.within(&(start - self.offset..end - self.offset)))
            .map(|index| (index, &self.names.mentions[index]))
            .filter(|(_, mention)| matches!(mention.kind, NameKind::Value | NameKind::Block))
    }

    fn definitions(&self, piece: usize) -> Vec<usize> {
        self.mentions(piece)
            .filter(|(_, mention)| mention.defines())
            .map(|(index, _)| index)
            .collect()
    }

    fn spelling(&self, mention: usize) -> &'d [u8] {
        self.names.mentions[mention].spelling(&self.digest.text[self.offset..])
    }
}

impl Renaming {
    /// For the rows of one symbol.
    pub(super) fn of(digests: [&Digest<'_>; 2], rows: &[Row<'_>]) -> Option<Self> {
        let kept = || rows.iter().filter_map(|row| Some([row.pieces[0]?, row.pieces[1]?]));
        let removed =
            || rows.iter().filter(|row| row.pieces[1].is_none()).filter_map(|row| row.pieces[0]);
        let text =
            |side: usize, piece| digests[side].text[digests[side].bytes_of(piece)].trim_ascii();
        if removed().next().is_none() || kept().all(|[old, new]| text(0, old) == text(1, new)) {
            return None;
        }
        let read = |side: usize| {
            Passage::read(digests[side], rows.iter().filter_map(move |row| row.pieces[side]))
        };
        let (old, new) = (read(0)?, read(1)?);
        let mut new_names = HashMap::new();
        for [before, after] in kept() {
            let (before, after) = (old.definitions(before), new.definitions(after));
            if before.len() == after.len() {
                new_names.extend(
                    before.into_iter().zip(after.into_iter().map(|name| new.spelling(name))),
                );
            }
        }
        let mut confusable = confusable(&old, rows, &new_names);
        confusable.extend(hiding_live_names(&old, rows, &new_names));
        let mut edits = Vec::new();
        for (index, mention) in removed().flat_map(|piece| old.mentions(piece)) {
            let name = match mention.target() {
                Some(target) if new_names.contains_key(&target) => new_names[&target].to_vec(),
                Some(target) if confusable.contains(&target) => marked_old(old.spelling(index)),
                _ => continue,
            };
            edits.push((mention.span().start + old.offset..mention.span().end + old.offset, name));
        }
        edits.order_by_key(|(span, _)| span.start);
        Some(Self(edits))
    }

    /// Some bytes of the old text, with the edits in them.
    pub(super) fn apply<'t>(&self, text: &'t [u8], bytes: Range<usize>) -> Cow<'t, [u8]> {
        let before = |offset: usize| self.0.partition_point(|(span, _)| span.start < offset);
        let edits = &self.0[before(bytes.start)..before(bytes.end)];
        if edits.is_empty() {
            return Cow::Borrowed(&text[bytes]);
        }
        let (mut edited, mut copied) = (Vec::new(), bytes.start);
        for (span, name) in edits {
            edited.extend([&text[copied..span.start], name].concat());
            copied = span.end;
        }
        edited.extend(&text[copied..bytes.end]);
        Cow::Owned(edited)
    }
}

/// A reader takes a name for its nearest definition above. These are the removed definitions that
/// would make that wrong for some removed line.
fn confusable(
    old: &Passage<'_>,
    rows: &[Row<'_>],
    new_names: &HashMap<usize, &[u8]>,
) -> HashSet<usize> {
    let shown =
        |definition: usize| new_names.get(&definition).copied().unwrap_or(old.spelling(definition));
    let (mut nearest, mut found) = (HashMap::new(), HashSet::new());
    for (piece, is_removed) in
        rows.iter().filter_map(|row| Some((row.pieces[0]?, row.pieces[1].is_none())))
    {
        let uses = old.mentions(piece).filter(|(_, mention)| is_removed && !mention.defines());
        for meant in uses.filter_map(|(_, mention)| mention.target()) {
            let taken = nearest.get(shown(meant)).copied().unwrap_or(meant);
            match (new_names.contains_key(&meant), new_names.contains_key(&taken)) {
                (true, false) => _ = found.insert(taken),
                (false, true) => _ = found.insert(meant),
                _ => {}
            }
        }
        nearest.extend(
            old.definitions(piece).into_iter().map(|definition| (shown(definition), definition)),
        );
    }
    found
}

/// The removed definitions that have the name of an unchanged one above them, in a region that is still open.
fn hiding_live_names(
    old: &Passage<'_>,
    rows: &[Row<'_>],
    new_names: &HashMap<usize, &[u8]>,
) -> Vec<usize> {
    let (mut live, mut in_order, mut region_starts) = (HashSet::new(), Vec::new(), Vec::new());
    let mut found = Vec::new();
    for piece in rows.iter().filter_map(|row| row.pieces[0]) {
        let Piece { opens_region, closes_region, .. } = old.digest.pieces[piece];
        if closes_region {
            let ended = in_order.drain(region_starts.pop().unwrap_or(0)..);
            ended.for_each(|name| _ = live.remove(name));
        }
        region_starts.extend(opens_region.then_some(in_order.len()));
        for definition in old.definitions(piece) {
            match new_names.get(&definition) {
                Some(&name) => in_order.extend(live.insert(name).then_some(name)),
                None => found.extend(live.contains(old.spelling(definition)).then_some(definition)),
            }
        }
    }
    found
}
