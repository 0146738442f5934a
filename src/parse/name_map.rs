//! A map from names such as `%12`, `%arg3` and `#loc7041`, which is fast for what compilers write.
//!
//! A name that ends in a number indexes a table that belongs to its stem. Unlike a hash table of
//! every name, that is visited nearly in order, and so stays in the cache.

use std::ops::Range;

use super::text_map::TextMap;

/// Where a name's value is kept. It stays the same for as long as the map lives.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Slot {
    table: u32,
    index: u32,
}

/// The table of the names that are hashed whole.
const HASHED: u32 = 0;
/// Later stems are rare enough not to matter, and each table could be large.
const MOST_STEMS: usize = 64;

pub(super) struct NameMap<V> {
    tables: Vec<Vec<V>>,
    /// One for each table after the first.
    stems: Vec<Stem>,
    hashed: TextMap<u32>,
    /// How many entries the numbered tables hold.
    numbered: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Stem {
    packed: u64,
    start: u32,
    length: u32,
}

impl<V> Default for NameMap<V> {
    fn default() -> Self {
        Self { tables: Vec::new(), stems: Vec::new(), hashed: TextMap::default(), numbered: 0 }
    }
}

/// The stem of a name, and the number that ends it, unless that is long or has a leading zero.
#[inline]
fn split(name: &[u8]) -> Option<(&[u8], u32)> {
    let (mut stem, mut number, mut scale) = (name, 0, 1);
    while let [before @ .., digit @ b'0'..=b'9'] = stem {
        if scale > 10_000_000 {
            return None;
        }
        (stem, number, scale) = (before, number + u32::from(digit - b'0') * scale, scale * 10);
    }
    (scale == 10 || scale > 10 && number >= scale / 10).then_some((stem, number))
}

/// The last eight bytes, which with the length tell nearly all stems apart.
#[inline]
fn pack(stem: &[u8]) -> u64 {
    match stem.last_chunk() {
        Some(&last) => u64::from_be_bytes(last),
        None => stem.iter().fold(0, |packed, &byte| packed << 8 | u64::from(byte)),
    }
}

impl<V: Default + Clone> NameMap<V> {
    #[inline]
    fn table_of(&self, source: &[u8], stem: &[u8]) -> Option<u32> {
        let packed = pack(stem);
        let is_it = |known: &Stem| {
            known.packed == packed
                && known.length as usize == stem.len()
                && (stem.len() <= 8 || source[known.start as usize..].starts_with(stem))
        };
        self.stems.iter().position(is_it).map(|position| position as u32 + 1)
    }

    /// The slot of a name that has been given one.
    #[inline]
    pub(super) fn find(&self, source: &[u8], name: &[u8]) -> Option<Slot> {
        let numbered = split(name)
            .and_then(|(stem, index)| Some(Slot { table: self.table_of(source, stem)?, index }));
        match numbered {
            Some(slot) if (slot.index as usize) < self.tables[slot.table as usize].len() => {
                Some(slot)
            }
            _ => self.hashed.get(source, name).map(|&index| Slot { table: HASHED, index }),
        }
    }

    /// The slot of the name at `span`. A new one holds the default value.
    #[inline]
    pub(super) fn slot(&mut self, source: &[u8], span: Range<usize>) -> Slot {
        self.find(source, &source[span.clone()]).unwrap_or_else(|| self.add(source, span))
    }

    fn add(&mut self, source: &[u8], span: Range<usize>) -> Slot {
        if self.tables.is_empty() {
            self.tables.push(Vec::new());
        }
        if let Some(slot) = self.add_numbered(source, span.clone()) {
            return slot;
        }
        let table = &mut self.tables[HASHED as usize];
        table.push(V::default());
        let index = *self.hashed.get_or_insert(source, span, || table.len() as u32 - 1).0;
        Slot { table: HASHED, index }
    }

    fn add_numbered(&mut self, source: &[u8], span: Range<usize>) -> Option<Slot> {
        let (stem, index) = split(&source[span.clone()])?;
        let table = self.table_of(source, stem).or_else(|| {
            (self.stems.len() < MOST_STEMS).then(|| {
                self.stems.push(Stem {
                    packed: pack(stem),
                    start: span.start as u32,
                    length: stem.len() as u32,
                });
                self.tables.push(Vec::new());
                self.stems.len() as u32
            })
        })?;
        let entries = &mut self.tables[table as usize];
        let growth = index as usize + 1 - entries.len();
        // The tables must not outgrow the input. The room left only shrinks, and by at least as much
        // as a table grows, so a name that is refused here never comes to lie inside its table.
        if self.numbered + growth > source.len() / 16 {
            return None;
        }
        self.numbered += growth;
        entries.resize(index as usize + 1, V::default());
        Some(Slot { table, index })
    }
}

impl<V> std::ops::Index<Slot> for NameMap<V> {
    type Output = V;

    #[inline]
    fn index(&self, slot: Slot) -> &V {
        &self.tables[slot.table as usize][slot.index as usize]
    }
}

impl<V> std::ops::IndexMut<Slot> for NameMap<V> {
    #[inline]
    fn index_mut(&mut self, slot: Slot) -> &mut V {
        &mut self.tables[slot.table as usize][slot.index as usize]
    }
}
