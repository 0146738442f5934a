//! The bodies of symbols, which are paired by name and then compared each on its own.

use std::collections::VecDeque;

use hashbrown::HashMap;

use super::digest::{Digest, Item};
use super::fingerprint::{Hasher, combine};

/// What an op with a symbol holds, without its first line and without the units inside it. Unit 0 is
/// the rest of the text.
#[derive(Default)]
pub(super) struct Unit<'d> {
    pub(super) item: Option<&'d Item>,
    pub(super) pieces: Vec<usize>,
    pub(super) partner: Option<usize>,
    name: u64,
    /// The hash of its name and of those around it.
    path: u64,
    /// The shape of its first line, which lacks the number of a private function.
    head: u64,
    body: u64,
}

pub(super) struct Units<'d> {
    pub(super) list: Vec<Unit<'d>>,
    /// The unit that each piece starts, if any.
    pub(super) by_head: HashMap<usize, usize>,
}

impl<'d> Units<'d> {
    pub(super) fn of(digest: &'d Digest<'_>) -> Self {
        let mut units = Self {
            list: vec![Unit { partner: Some(0), ..Unit::default() }],
            by_head: HashMap::new(),
        };
        let has_body = |item: &&Item| item.symbol.is_some() && item.pieces.len() > 1;
        let (mut items, mut open) = (digest.items.iter().filter(has_body).peekable(), Vec::new());
        let mut hasher = Hasher::new();
        for (index, piece) in digest.pieces.iter().enumerate() {
            while open.pop_if(|(end, _)| *end <= index).is_some() {}
            let unit = &mut units.list[open.last().map_or(0, |&(_, unit)| unit)];
            unit.pieces.push(index);
            unit.body = combine(unit.body, piece.shape);
            if let Some(item) = items.next_if(|item| item.pieces.start == index) {
                hasher.token(&item.symbol().unwrap_or_default(), false);
                let name = hasher.finish().value();
                let path = combine(unit.path, name);
                open.push((item.pieces.end, units.list.len()));
                units.by_head.insert(index, units.list.len());
                units.list.push(Unit {
                    item: Some(item),
                    name,
                    path,
                    head: piece.shape,
                    ..Unit::default()
                });
            }
        }
        units
    }
}

/// Several chunks may each have a `@main`, so equal bodies are paired first. In the end, a symbol that
/// was moved or renamed finds its partner too.
pub(super) fn pair<'d>(old: &mut [Unit<'d>], new: &mut [Unit<'d>]) {
    pair_by(old, new, |unit| combine(unit.path, unit.body));
    pair_by(old, new, |unit| combine(unit.head, unit.body));
    pair_by(old, new, |unit| unit.path);
    pair_by(old, new, |unit| unit.name);
    pair_by(old, new, |unit| unit.body);
    pair_by(old, new, |unit| unit.head);
    let unpaired = |units: &[Unit<'_>]| units.iter().filter(|unit| unit.partner.is_none()).count();
    if (unpaired(old), unpaired(new)) == (1, 1) {
        pair_by(old, new, |_| 0);
    }
}

fn pair_by<'d>(old: &mut [Unit<'d>], new: &mut [Unit<'d>], key: impl Fn(&Unit<'d>) -> u64) {
    let mut waiting = HashMap::<u64, VecDeque<usize>>::new();
    for (index, unit) in old.iter().enumerate().filter(|it| it.1.partner.is_none()) {
        waiting.entry(key(unit)).or_default().push_back(index);
    }
    for (index, unit) in new.iter_mut().enumerate().filter(|it| it.1.partner.is_none()) {
        unit.partner = waiting.get_mut(&key(unit)).and_then(VecDeque::pop_front);
        unit.partner.into_iter().for_each(|partner| old[partner].partner = Some(index));
    }
}
