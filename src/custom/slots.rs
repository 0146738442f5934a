//! A list for each group of an op, in one small buffer.

use smallvec::SmallVec;

use crate::dialect::definition::Ranges;

pub(super) struct Slots<T: Copy> {
    items: SmallVec<[T; 8]>,
    ranges: Ranges,
}

impl<T: Copy> Slots<T> {
    #[inline]
    pub(super) fn new() -> Self {
        Self { items: SmallVec::new(), ranges: Ranges::new() }
    }

    #[inline]
    pub(super) fn get(&self, slot: usize) -> &[T] {
        self.ranges.get(slot).map_or(&[], |it| &self.items[it.start as usize..it.end as usize])
    }

    #[inline]
    pub(super) fn push(&mut self, slot: usize, item: T) {
        while self.ranges.len() <= slot {
            self.ranges.push(0..0);
        }
        let range = &mut self.ranges[slot];
        // A list grows at the end of the buffer, so it moves there first.
        if range.end as usize != self.items.len() {
            let start = self.items.len() as u32;
            range.clone().for_each(|index| self.items.push(self.items[index as usize]));
            range.start = start;
        }
        self.items.push(item);
        range.end = self.items.len() as u32;
    }
}
