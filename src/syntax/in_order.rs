//! Putting numbered items back in order, when they are finished in another.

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

    /// How many items have been given out.
    #[cfg(feature = "cli")]
    pub(crate) fn given(&self) -> usize {
        self.given
    }

    /// The next item, if it has come.
    pub(crate) fn pop(&mut self) -> Option<T> {
        let item = self.early.remove(&(self.given + 1))?;
        self.given += 1;
        Some(item)
    }
}
