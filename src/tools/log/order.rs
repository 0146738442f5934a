//! Putting what is made of each dump back in the order of the log.

use std::collections::BTreeMap;

pub(crate) struct InOrder<T> {
    given: usize,
    early: BTreeMap<usize, T>,
}

impl<T> Default for InOrder<T> {
    fn default() -> Self {
        Self { given: 0, early: BTreeMap::new() }
    }
}

impl<T> InOrder<T> {
    /// Indices count from 1.
    pub(crate) fn insert(&mut self, index: usize, item: T) {
        self.early.insert(index, item);
    }

    /// The next item, if it has come.
    pub(crate) fn pop(&mut self) -> Option<T> {
        let item = self.early.remove(&(self.given + 1))?;
        self.given += 1;
        Some(item)
    }
}
