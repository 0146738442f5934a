//! The `distinct` ids of a text.

use std::ops::Range;

use hashbrown::HashMap;

use crate::ir::Attribute;

/// An attribute, with the bytes of its first use.
pub(super) type FirstUse = (Attribute, Range<u32>);

#[derive(Clone, Default)]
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

    /// Adds an id that it does not have.
    pub(super) fn add(&mut self, id: u64, first: FirstUse) {
        if id == self.in_order.len() as u64 {
            self.in_order.push(first);
        } else {
            self.others.insert(id, first);
        }
    }
}
