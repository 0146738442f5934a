//! The cheapest way to turn the tokens of a pattern into those of a line.

use std::ops::Range;

use crate::syntax::scan;
use crate::tools::checks::pattern::{Bindings, Kind, Pattern, Regexes, is_word_byte, token_length};

/// The table has a cell for each piece and byte, so a larger one is not tried.
const MOST_CELLS: usize = 1 << 21;
/// Each stretch of changes costs this, which keeps them together.
const GAP: u32 = 4;
/// Less than dropping a word, since a wildcard next to it would take the new one for nothing.
const SWAP: u32 = 8;
/// Dropping a token costs this many times as much as adding it, since the author chose to check it.
const DROP: u32 = 5;
/// A wildcard after a sigil most likely means one name. This is less than any change costs.
const NOT_ONE_NAME: u32 = 3;

/// Some pieces of the pattern, and the bytes of the line that stand in their place.
#[derive(Clone, Debug)]
pub(super) struct ChangedPieces {
    pub(super) pieces: Range<usize>,
    pub(super) bytes: Range<usize>,
}

pub(super) struct Alignment {
    pub(super) cost: u32,
    pub(super) differences: Vec<ChangedPieces>,
    /// For each piece that stays, the bytes that it matches.
    pub(super) matched: Vec<Option<Range<usize>>>,
}

/// A number of pieces and of bytes that are used up, and whether the last move was a change.
type AlignedSoFar = (usize, usize, bool);

struct CostTable {
    width: usize,
    /// The least cost of each cell, and the cell before it.
    cells: Vec<(u32, u32)>,
}

impl CostTable {
    const START: u32 = u32::MAX;

    fn index(&self, (piece, byte, is_changed): AlignedSoFar) -> usize {
        (piece * self.width + byte) * 2 + usize::from(is_changed)
    }

    fn cell(&self, index: usize) -> AlignedSoFar {
        (index / 2 / self.width, index / 2 % self.width, index % 2 == 1)
    }

    fn offer(&mut self, from: AlignedSoFar, to: AlignedSoFar, price: u32) {
        let (from_index, to_index) = (self.index(from), self.index(to));
        let cost =
            self.cells[from_index].0.saturating_add(price + if to.2 && !from.2 { GAP } else { 0 });
        if cost < self.cells[to_index].0 {
            self.cells[to_index] = (cost, from_index as u32);
        }
    }
}

/// Wildcards and captures always stay. Like a pattern, the alignment may start and end anywhere.
pub(super) fn align(
    pattern: &Pattern<'_>,
    line: &[u8],
    bindings: &Bindings,
    regexes: &Regexes,
) -> Option<Alignment> {
    let (pieces, width) = (&pattern.0, line.len() + 1);
    let size = Some((pieces.len() + 1) * width).filter(|&size| size <= MOST_CELLS)?;
    let mut table = CostTable { width, cells: vec![(u32::MAX, CostTable::START); size * 2] };
    let is_border = |at: usize| {
        at == 0 || at == line.len() || !is_word_byte(line[at - 1]) || !is_word_byte(line[at])
    };
    (0..width).for_each(|at| table.cells[at * 2].0 = u32::from(!is_border(at)));
    let own_names: Vec<_> = pattern.captured_names().collect();
    for (index, piece) in pieces.iter().enumerate() {
        let (wanted, regex) = match piece.kind {
            Kind::Text(text) => (Some(text.as_bytes()), ""),
            Kind::Use(name) => (
                bindings.get(name).filter(|_| !own_names.contains(&name)).map(Vec::as_slice),
                "[^ ]*",
            ),
            Kind::Hole { regex, .. } => (None, regex),
        };
        for (at, is_changed) in (0..width).flat_map(|at| [(at, false), (at, true)]) {
            let (from, rest) = ((index, at, is_changed), &line[at..]);
            if table.cells[table.index(from)].0 == u32::MAX {
                continue;
            }
            let token = (!rest.is_empty()).then(|| &rest[..token_length(rest)]);
            if let Some(token) = token.filter(|_| index > 0) {
                table.offer(from, (index, at + token.len(), true), price(token));
            }
            let Some(wanted) = wanted else {
                let follows_sigil = at > 0 && b"%^@#!".contains(&line[at - 1]);
                let sigil =
                    usize::from(!follows_sigil && regex.starts_with('%') && !rest.is_empty());
                let name_end =
                    (follows_sigil || sigil > 0).then(|| scan::name_bytes_end(line, at + sigil));
                for end in regexes.ends(regex, line, at) {
                    let price = if name_end.is_some_and(|name_end| name_end != end) {
                        NOT_ONE_NAME
                    } else {
                        0
                    };
                    table.offer(from, (index + 1, end, false), price);
                }
                continue;
            };
            if rest.starts_with(wanted) {
                table.offer(
                    from,
                    (index + 1, at + wanted.len(), false),
                    u32::from(!is_border(at + wanted.len())),
                );
            }
            table.offer(from, (index + 1, at, true), DROP * price(wanted));
            if let Some(token) =
                token.filter(|token| is_word(token) && is_word(wanted) && is_border(at))
            {
                let is_alike = token[0].is_ascii_digit() == wanted[0].is_ascii_digit();
                table.offer(from, (index + 1, at + token.len(), true), SWAP + u32::from(!is_alike));
            }
        }
    }
    let last_row = table.index((pieces.len(), 0, false))..table.cells.len();
    let end = last_row
        .min_by_key(|&index| table.cells[index].0)
        .filter(|&index| table.cells[index].0 < u32::MAX)?;
    Some(trace(&table, end, pieces.len()))
}

fn trace(table: &CostTable, end: usize, pieces: usize) -> Alignment {
    let mut alignment = Alignment {
        cost: table.cells[end].0,
        differences: Vec::new(),
        matched: vec![None; pieces],
    };
    let (mut index, mut was_changed) = (end, false);
    while table.cells[index].1 != CostTable::START {
        let before = table.cells[index].1 as usize;
        let (from, to) = (table.cell(before), table.cell(index));
        match alignment.differences.last_mut() {
            _ if !to.2 => alignment.matched[from.0] = Some(from.1..to.1),
            Some(later) if was_changed => {
                (later.pieces.start, later.bytes.start) = (from.0, from.1)
            }
            _ => alignment
                .differences
                .push(ChangedPieces { pieces: from.0..to.0, bytes: from.1..to.1 }),
        }
        (index, was_changed) = (before, to.2);
    }
    alignment.differences.reverse();
    alignment
}

fn is_word(token: &[u8]) -> bool {
    token.first().is_some_and(|&byte| is_word_byte(byte))
}

/// What it costs to add a token.
fn price(token: &[u8]) -> u32 {
    if token.iter().any(|&byte| is_word_byte(byte)) { 2 } else { 1 }
}
