//! A list for each group of an op.

use smallvec::SmallVec;

pub(super) struct Slots<T>(SmallVec<[SmallVec<[T; 2]>; 5]>);

impl<T> Slots<T> {
    #[inline]
    pub(super) fn new() -> Self {
        Self(SmallVec::new())
    }

    #[inline]
    pub(super) fn get(&self, slot: usize) -> &[T] {
        self.0.get(slot).map_or(&[], |list| list)
    }

    #[inline]
    pub(super) fn push(&mut self, slot: usize, item: T) {
        while self.0.len() <= slot {
            self.0.push(SmallVec::new());
        }
        self.0[slot].push(item);
    }

    pub(super) fn clear(&mut self, slot: usize) {
        self.0.get_mut(slot).map(SmallVec::clear);
    }

    pub(super) fn lengths(&self) -> Vec<usize> {
        self.0.iter().map(SmallVec::len).collect()
    }

    /// Drops what was added since it had these [`lengths`](Self::lengths).
    pub(super) fn go_back(&mut self, lengths: &[usize]) {
        self.0.truncate(lengths.len());
        self.0.iter_mut().zip(lengths).for_each(|(list, &length)| list.truncate(length));
    }
}
