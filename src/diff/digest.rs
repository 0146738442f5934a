//! A text reduced to what a comparison needs, which is much smaller than its outline.

use std::borrow::Cow;
use std::ops::Range;

use super::fingerprint::Fingerprint;
use crate::outline::names::symbol_key;

/// One [segment](crate::outline::Segment) of a statement, or a separator between chunks.
#[derive(Clone, Debug)]
pub(crate) struct Piece {
    /// The hash of its tokens, with aliases written out and the names of values and blocks blanked.
    pub(super) shape: u64,
    /// Its bytes, with the indentation if it starts a line.
    pub(super) bytes: Range<u32>,
    /// Where its part of `Digest::references` ends.
    pub(super) references_end: u32,
    /// How many values or blocks it defines.
    pub(super) defined: u32,
    pub(super) starts_op: bool,
    pub(super) opens_region: bool,
    pub(super) closes_region: bool,
}

/// A use of a value or a block. It says where the definition is, so no name is needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Reference {
    /// From the piece that uses to the piece that defines.
    pub(super) distance: i32,
    /// Which of that piece's definitions it is.
    pub(super) ordinal: u32,
}

/// An op that has a symbol or is a module, or stands at the top of a pass's dump.
#[derive(Clone, Debug)]
pub(crate) struct Item {
    pub(crate) pieces: Range<usize>,
    pub(crate) op_name: Box<[u8]>,
    /// As it is written, with its `@` or its quotes.
    pub(super) symbol: Option<Box<[u8]>>,
}

impl Item {
    pub(crate) fn at(&self, pieces: Range<usize>) -> Self {
        Self { pieces, ..self.clone() }
    }

    pub(crate) fn symbol(&self) -> Option<Cow<'_, [u8]>> {
        self.symbol.as_deref().map(symbol_key)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct AliasValue {
    pub(super) whole: Fingerprint,
    /// Inside another location, a location is written without its `loc(...)`.
    pub(super) in_location: Fingerprint,
}

#[derive(Clone, Debug)]
pub(super) struct Alias {
    pub(super) chunk: usize,
    pub(super) name: Range<usize>,
    pub(super) bytes: Range<usize>,
    pub(super) value: AliasValue,
    /// The aliases that its value names.
    pub(super) parts: Vec<u32>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Digest<'a> {
    pub(crate) text: Cow<'a, [u8]>,
    pub(super) pieces: Vec<Piece>,
    pub(super) references: Vec<Reference>,
    /// Each comes before those that it holds.
    pub(crate) items: Vec<Item>,
    pub(super) aliases: Vec<Alias>,
    /// Each piece that names an alias, and that alias.
    pub(super) alias_uses: Vec<(u32, u32)>,
    pub(crate) is_damaged: bool,
}

impl Digest<'_> {
    pub(crate) fn all(&self) -> Range<usize> {
        0..self.pieces.len()
    }

    pub(crate) fn op_count(&self, pieces: Range<usize>) -> usize {
        self.pieces[pieces].iter().filter(|piece| piece.starts_op).count()
    }

    pub(super) fn references_in(&self, pieces: Range<usize>) -> &[Reference] {
        let end_of =
            |count: usize| self.pieces[..count].last().map_or(0, |it| it.references_end as usize);
        &self.references[end_of(pieces.start)..end_of(pieces.end)]
    }

    /// For each use in a piece, the piece that defines it and the ordinal there. The definition may
    /// be missing from a part that was cut out.
    pub(super) fn uses(&self, piece: usize) -> impl Iterator<Item = (Option<usize>, u32)> {
        self.references_in(piece..piece + 1).iter().map(move |it| {
            let target = piece.checked_add_signed(it.distance as isize);
            (target.filter(|&target| target < self.pieces.len()), it.ordinal)
        })
    }

    /// Whether this is the same IR as some pieces of `other`.
    pub(crate) fn equals(&self, other: &Digest<'_>, pieces: Range<usize>) -> bool {
        let shape = |piece: &Piece| piece.shape;
        self.pieces.iter().map(shape).eq(other.pieces[pieces.clone()].iter().map(shape))
            && self.references == other.references_in(pieces)
    }

    /// For each alias, whether the pieces that `counts` accepts name it, directly or not.
    pub(super) fn aliases_used(&self, counts: impl Fn(usize) -> bool) -> Vec<bool> {
        let mut is_used = vec![false; self.aliases.len()];
        for &(_, alias) in self.alias_uses.iter().filter(|it| counts(it.0 as usize)) {
            is_used[alias as usize] = true;
        }
        for (index, alias) in self.aliases.iter().enumerate().rev() {
            if is_used[index] {
                alias.parts.iter().for_each(|&part| is_used[part as usize] = true);
            }
        }
        is_used
    }

    /// Adds some pieces of `other` with their text, but not its items or aliases.
    pub(crate) fn append(&mut self, other: &Digest<'_>, pieces: Range<usize>) {
        let added = &other.pieces[pieces.clone()];
        let (Some(first), Some(last)) = (added.first(), added.last()) else { return };
        let references = other.references_in(pieces);
        self.references.extend_from_slice(references);
        let text = self.text.to_mut();
        text.extend((!text.is_empty()).then_some(b'\n'));
        text.extend_from_slice(&other.text[first.bytes.start as usize..last.bytes.end as usize]);
        // Both are counted back from their ends.
        let byte = |offset: u32| text.len() as u32 - (last.bytes.end - offset);
        self.pieces.extend(added.iter().map(|piece| Piece {
            bytes: byte(piece.bytes.start)..byte(piece.bytes.end),
            references_end: self.references.len() as u32
                - (last.references_end - piece.references_end),
            ..piece.clone()
        }));
    }

    /// The same digest for a text that it owns.
    pub(crate) fn with_text(self, text: Vec<u8>) -> Digest<'static> {
        let Self { pieces, references, items, aliases, alias_uses, is_damaged, .. } = self;
        Digest {
            text: Cow::Owned(text),
            pieces,
            references,
            items,
            aliases,
            alias_uses,
            is_damaged,
        }
    }
}
