//! The `distinct` ids of a text.

use std::ops::Range;

use hashbrown::HashMap;

use crate::ir::Attribute;
use crate::ir::store::Id;

/// An attribute, with the bytes of its first use.
pub(super) type FirstUse = (Attribute, Range<u32>);

#[derive(Default)]
pub(super) struct Distincts {
    /// MLIR counts them from 0 as it prints, and debug info has too many for a hash table to be fast.
    in_order: Vec<FirstUse>,
    others: HashMap<u64, FirstUse>,
    /// Whether one was met before the use that was read first.
    pub(super) was_used_early: bool,
}

impl Distincts {
    pub(super) fn get(&self, id: u64) -> Option<&FirstUse> {
        let index = usize::try_from(id).ok();
        index.and_then(|index| self.in_order.get(index)).or_else(|| self.others.get(&id))
    }

    /// Pairs each attribute with the one that has its id in `others`, if those were all met no later.
    pub(super) fn paired_with(&self, others: &Self) -> Option<Vec<(Id, Id)>> {
        let pair = |(id, (own, own_use)): (u64, &FirstUse)| {
            let (other, other_use) = others.get(id)?;
            (other_use.start <= own_use.start).then_some((own.0, other.0))
        };
        self.all().map(pair).collect()
    }

    pub(super) fn only(&self, is_wanted: impl Fn(Id) -> bool) -> Self {
        let wanted = self.all().filter(|(_, first)| is_wanted(first.0.0));
        let others = wanted.map(|(id, first)| (id, first.clone())).collect();
        Self { others, ..Self::default() }
    }

    fn all(&self) -> impl Iterator<Item = (u64, &FirstUse)> {
        (0..).zip(&self.in_order).chain(self.others.iter().map(|(&id, first)| (id, first)))
    }

    /// Adds an id that it does not have.
    pub(super) fn add(&mut self, id: u64, first: FirstUse) {
        if id == self.in_order.len() as u64 {
            self.in_order.push(first);
        } else {
            self.others.insert(id, first);
        }
    }
}
