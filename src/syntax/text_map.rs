//! A map whose keys are spans of the source, so that it neither copies nor borrows them.

use std::hash::BuildHasher;
use std::ops::Range;

use hashbrown::{DefaultHashBuilder, HashTable};

/// Widens a stored hash, as a `HashTable` reads both ends of one.
#[inline]
pub(crate) fn spread(hash: u32) -> u64 {
    u64::from(hash) * 0x1_0000_0001
}

#[derive(Clone)]
struct TextEntry<V> {
    hash: u32,
    start: u32,
    end: u32,
    value: V,
}

#[derive(Clone)]
pub(crate) struct TextMap<V> {
    table: HashTable<TextEntry<V>>,
    hasher: DefaultHashBuilder,
}

impl<V> Default for TextMap<V> {
    fn default() -> Self {
        Self { table: HashTable::new(), hasher: DefaultHashBuilder::default() }
    }
}

impl<V> TextEntry<V> {
    fn span(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

impl<V> TextMap<V> {
    #[inline]
    pub(crate) fn get(&self, source: &[u8], key: &[u8]) -> Option<&V> {
        let hash = self.hasher.hash_one(key) as u32;
        self.table
            .find(spread(hash), |entry| entry.hash == hash && source[entry.span()] == *key)
            .map(|entry| &entry.value)
    }

    /// The value for the text at `span`, made if it is new, and the span at which it was first seen.
    #[inline]
    pub(crate) fn get_or_insert(
        &mut self,
        source: &[u8],
        span: Range<usize>,
        make: impl FnOnce() -> V,
    ) -> (&mut V, Range<usize>) {
        let key = &source[span.clone()];
        let hash = self.hasher.hash_one(key) as u32;
        let slot = self.table.entry(
            spread(hash),
            |entry| entry.hash == hash && source[entry.span()] == *key,
            |entry| spread(entry.hash),
        );
        let entry = slot
            .or_insert_with(|| TextEntry {
                hash,
                start: span.start as u32,
                end: span.end as u32,
                value: make(),
            })
            .into_mut();
        let first = entry.span();
        (&mut entry.value, first)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (Range<usize>, &V)> {
        self.table.iter().map(|entry| (entry.span(), &entry.value))
    }
}
