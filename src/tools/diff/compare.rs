//! From two digests to the rows of their diff.

use hashbrown::HashMap;

use super::align::{self, AlignmentKeys};
use super::digest::{Digest, Item};
use super::units::{self, Units};

/// A piece of the old text, of the new, or of both.
#[derive(Clone, Copy)]
pub(super) struct Row<'d> {
    pub(super) pieces: [Option<usize>; 2],
    /// The symbol that it is part of.
    pub(super) item: Option<&'d Item>,
}

/// A piece, and the ordinal of one of its definitions.
type DefinedAt = (usize, u32);

struct DigestComparison<'d> {
    digests: [&'d Digest<'d>; 2],
    units: [Units<'d>; 2],
    /// For each piece of each side, the piece of the same shape that it is lined up with.
    partners: [Vec<Option<u32>>; 2],
    /// For definitions in pieces without a partner, what took their place on the other side.
    replacements: [HashMap<DefinedAt, DefinedAt>; 2],
    rows: Vec<Row<'d>>,
}

/// Every piece of both sides, in the order of the new text.
pub(super) fn rows<'d>(digests: [&'d Digest<'d>; 2]) -> Vec<Row<'d>> {
    let [mut old, mut new] = digests.map(Units::of);
    units::pair(&mut old.list, &mut new.list);
    let mut partners = digests.map(|digest| vec![None; digest.pieces.len()]);
    let mut keys = digests.map(align::keys);
    // The first line of a symbol goes with its body.
    for (&head, &unit) in &old.by_head {
        keys[0][head] = keys[0][head].tagged(unit as u64);
    }
    for (&head, &unit) in &new.by_head {
        keys[1][head] = keys[1][head].tagged(new.list[unit].partner.unwrap_or(0) as u64);
    }
    for (old, new) in old.list.iter().filter_map(|old| Some((old, &new.list[old.partner?]))) {
        let pick = |side: usize, pieces: &[usize]| {
            pieces.iter().map(|&it| keys[side][it]).collect::<Vec<AlignmentKeys>>()
        };
        for (a, b) in align::align(&pick(0, &old.pieces), &pick(1, &new.pieces)) {
            let (a, b) = (old.pieces[a], new.pieces[b]);
            (partners[0][a], partners[1][b]) = (Some(b as u32), Some(a as u32));
        }
    }
    drop(keys);
    let mut comparison = DigestComparison {
        digests,
        units: [old, new],
        partners,
        replacements: Default::default(),
        rows: Vec::new(),
    };
    comparison.add_all();
    comparison.rows
}

/// If no row differs, lists the first piece whose `distinct` ids do.
pub(super) fn list_other_ids([old, new]: [&Digest<'_>; 2], rows: &mut Vec<Row<'_>>) {
    let are_alike = rows.iter().all(|row| row.pieces.iter().all(Option::is_some));
    let Some(piece) = new.first_with_other_ids(old).filter(|_| are_alike) else { return };
    if let Some(at) = rows.iter().position(|row| row.pieces[1] == Some(piece)) {
        let Row { pieces: [old, new], item } = rows[at];
        rows.splice(at..=at, [[old, None], [None, new]].map(|pieces| Row { pieces, item }));
    }
}

/// A pair of units whose rows are being added, and how many pieces of each are done.
struct PairInProgress {
    units: [Option<usize>; 2],
    done: [usize; 2],
}

impl<'d> DigestComparison<'d> {
    fn add_all(&mut self) {
        let mut open = vec![PairInProgress { units: [Some(0); 2], done: [0; 2] }];
        while let Some(cursor) = open.last_mut() {
            let unit = |side: usize| cursor.units[side].map(|unit| &self.units[side].list[unit]);
            let next = [0, 1].map(|side| unit(side)?.pieces.get(cursor.done[side]).copied());
            let is_single =
                |side: usize| next[side].is_some_and(|it| self.partners[side][it].is_none());
            let pieces = match next {
                [None, None] => {
                    open.pop();
                    continue;
                }
                _ if is_single(0) => [next[0], None],
                _ if is_single(1) => [None, next[1]],
                _ => next,
            };
            let outer = unit(1).or(unit(0)).and_then(|unit| unit.item);
            (0..2).for_each(|side| cursor.done[side] += usize::from(pieces[side].is_some()));
            let heads = [0, 1].map(|side| self.units[side].by_head.get(&pieces[side]?).copied());
            let partner = |side: usize| self.units[side].list[heads[side]?].partner;
            let item = |side: usize| heads[side].map_or(outer, |it| self.units[side].list[it].item);
            let (items, partners) = ([item(0), item(1)], [partner(0), partner(1)]);
            // A body is shown once: after its new first line if it has one, and else after its old.
            open.extend(
                heads[1]
                    .map(|new| PairInProgress { units: [partners[1], Some(new)], done: [0; 2] }),
            );
            if heads[0].is_some() && partners[0].is_none() {
                open.push(PairInProgress { units: [heads[0], None], done: [0; 2] });
            }
            match pieces {
                [Some(old), Some(new)] if self.use_alike(old, new) => {
                    self.rows.push(Row { pieces, item: items[1] });
                }
                // Wherever a symbol stood, its old first line is shown just before its new one.
                [Some(_), None] if partners[0].is_some() => {}
                [old, new] => {
                    let old_unit = partners[1].and_then(|unit| self.units[0].list[unit].item);
                    let old = old.or(old_unit.map(|item| item.pieces.start));
                    let item = if old_unit.is_some() { items[1] } else { items[0] };
                    self.rows.extend(old.map(|_| Row { pieces: [old, None], item }));
                    self.rows.extend(new.map(|_| Row { pieces: [None, new], item: items[1] }));
                }
            }
        }
    }

    /// Whether two pieces of one shape use the same values and blocks.
    fn use_alike(&mut self, old: usize, new: usize) -> bool {
        let [before, after] = self.digests;
        before.is_like(old, after, new)
            && before.references_in(old..old + 1).len() == after.references_in(new..new + 1).len()
            && before.uses(old).zip(after.uses(new)).all(|uses| match uses {
                ((Some(a), m), (Some(b), n)) => self.correspond((a, m), (b, n)),
                (a, b) => a == b,
            })
    }

    /// An op is not listed just because it uses a changed one. So a removed definition stands for an
    /// added one, as long as it always does.
    fn correspond(&mut self, old: DefinedAt, new: DefinedAt) -> bool {
        if self.partners[0][old.0].is_some() || self.partners[1][new.0].is_some() {
            return self.partners[0][old.0] == Some(new.0 as u32) && old.1 == new.1;
        }
        let counts = [self.digests[0].pieces[old.0].defined, self.digests[1].pieces[new.0].defined];
        if counts[0] == counts[1] && old.1 != new.1 {
            return false;
        }
        let [forward, backward] = &mut self.replacements;
        *forward.entry(old).or_insert(new) == new && *backward.entry(new).or_insert(old) == old
    }
}
