//! A map from names such as `%12`, `%arg3` and `#loc7041`, which is fast for what compilers write.
//!
//! A name that ends in a number indexes a table that belongs to its stem. Unlike a hash table of
//! every name, that is visited nearly in order, and so stays in the cache.

use std::ops::Range;

use super::text_map::TextMap;

/// Where a name's value is kept. It stays the same for as long as the map lives.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Slot {
    table: u32,
    index: u32,
}

/// The table of the names that are hashed whole.
const HASHED: u32 = 0;
/// Later stems are rare enough not to matter, and each table could be large.
const MOST_STEMS: usize = 64;

#[derive(Clone)]
pub(crate) struct NameMap<V> {
    tables: Vec<Vec<V>>,
    /// One for each table after the first.
    stems: Vec<NameStem>,
    /// The table of the last stem to be given one, of those that fall in each bucket.
    shortcuts: [u8; 256],
    hashed: TextMap<u32>,
    /// How many entries the numbered tables hold.
    numbered: usize,
}

#[derive(Clone, Copy)]
struct NameStem {
    /// Its last eight bytes, which with the length tell nearly all stems apart.
    ending: u64,
    start: u32,
    length: u32,
}

/// Those of a map, in the order of their tables.
pub(crate) struct Stems(Vec<NameStem>);

impl<V: Clone> Default for NameMap<V> {
    fn default() -> Self {
        Self {
            tables: vec![Vec::new()],
            stems: Vec::new(),
            shortcuts: [0; 256],
            hashed: TextMap::default(),
            numbered: 0,
        }
    }
}

/// The eight bytes before `end`, the last one highest, with zeros for any before the source's start.
#[inline]
fn bytes_before(source: &[u8], end: usize) -> u64 {
    match source[..end].last_chunk() {
        Some(&last) => u64::from_le_bytes(last),
        None => source[..end].iter().fold(0, |packed, &byte| packed >> 8 | u64::from(byte) << 56),
    }
}

/// The stem of a name, and the number that ends it, unless that is long or has a leading zero.
#[inline(always)]
fn split(source: &[u8], name: Range<usize>) -> Option<(NameStem, u32)> {
    const EACH: u64 = u64::MAX / 0xFF;
    // A name is ASCII and starts with a sigil, so the digits end within it and no sum carries there.
    let values = bytes_before(source, name.end) & (EACH * 0x7F) ^ (EACH * b'0' as u64);
    let digits = (((values + EACH * 0x76) & (EACH * 0x80)).leading_zeros() / 8) as usize;
    let stem_end = name.end - digits;
    if !(1..name.len().min(8)).contains(&digits) || digits > 1 && source[stem_end] == b'0' {
        return None;
    }
    // Adds up neighbours: digits into pairs, pairs into fours, and those into the number.
    let ones = values & u64::MAX << (64 - 8 * digits);
    let pairs = (ones.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    let number = (fours.wrapping_mul(10_000 << 32 | 1) >> 32) as u32;

    let length = stem_end - name.start;
    let ending = bytes_before(source, stem_end) >> (8 * 8usize.saturating_sub(length));
    Some((NameStem { ending, start: name.start as u32, length: length as u32 }, number))
}

impl NameStem {
    #[inline]
    fn bucket(self) -> usize {
        (self.ending.wrapping_add(self.length.into()).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 56)
            as usize
    }

    #[inline]
    fn is(self, other: Self, source: &[u8]) -> bool {
        let word = |stem: Self, at: usize| source[stem.start as usize + at..].first_chunk::<8>();
        let mut before_ending = (0..(self.length as usize).saturating_sub(8)).step_by(8);
        self.ending == other.ending
            && self.length == other.length
            && before_ending.all(|at| word(self, at) == word(other, at))
    }
}

impl<V: Default + Copy> NameMap<V> {
    #[inline(always)]
    fn table_of(&self, source: &[u8], stem: NameStem) -> Option<u32> {
        let table = self.shortcuts[stem.bucket()];
        if self.stems[usize::from(table).checked_sub(1)?].is(stem, source) {
            return Some(table.into());
        }
        self.search_stems(source, stem)
    }

    #[cold]
    fn search_stems(&self, source: &[u8], stem: NameStem) -> Option<u32> {
        self.stems.iter().position(|known| known.is(stem, source)).map(|index| index as u32 + 1)
    }

    /// The value of the name at `span`. It is the default if the name has not been given one.
    #[inline(always)]
    pub(crate) fn get(&self, source: &[u8], span: Range<usize>) -> V {
        if let Some((stem, index)) = split(source, span.clone())
            && let Some(table) = self.table_of(source, stem)
            && let Some(&value) = self.tables[table as usize].get(index as usize)
        {
            return value;
        }
        self.get_hashed(source, span)
    }

    #[inline(never)]
    fn get_hashed(&self, source: &[u8], span: Range<usize>) -> V {
        let index = self.hashed.get(source, &source[span]);
        index.map(|&index| self[Slot { table: HASHED, index }]).unwrap_or_default()
    }

    /// The slot of the name at `span`. A new one holds the default value.
    #[inline(always)]
    pub(crate) fn slot(&mut self, source: &[u8], span: Range<usize>) -> Slot {
        if let Some((stem, index)) = split(source, span.clone())
            && let Some(table) = self.table_of(source, stem).or_else(|| self.add_stem(stem))
            && self.make_room(Slot { table, index }, source.len() / 16)
        {
            return Slot { table, index };
        }
        self.hashed_slot(source, span)
    }

    pub(crate) fn stems(&self) -> Stems {
        Stems(self.stems.clone())
    }

    /// How many of its first stems another map has in the same order.
    pub(crate) fn common_stems(&self, others: &Stems, source: &[u8]) -> usize {
        self.stems.iter().zip(&others.0).take_while(|(a, b)| a.is(**b, source)).count()
    }

    /// Whether a slot of such a map is the one for the same name here.
    #[inline]
    pub(crate) fn has_slot(&self, Slot { table, index }: Slot, common_stems: usize) -> bool {
        (1..=common_stems).contains(&(table as usize))
            && (index as usize) < self.tables[table as usize].len()
    }

    #[inline(never)]
    fn hashed_slot(&mut self, source: &[u8], span: Range<usize>) -> Slot {
        let table = &mut self.tables[HASHED as usize];
        let add = || {
            table.push(V::default());
            table.len() as u32 - 1
        };
        Slot { table: HASHED, index: *self.hashed.get_or_insert(source, span, add).0 }
    }

    #[cold]
    fn add_stem(&mut self, stem: NameStem) -> Option<u32> {
        (self.stems.len() < MOST_STEMS).then(|| {
            self.stems.push(stem);
            self.tables.push(Vec::new());
            self.shortcuts[stem.bucket()] = self.stems.len() as u8;
            self.stems.len() as u32
        })
    }

    /// Grows a numbered table to hold `slot`, unless all of them would then pass `most` entries.
    ///
    /// The room left only shrinks, and by at least as much as a table grows, so a slot that is
    /// refused never comes to lie inside its table.
    #[inline(always)]
    fn make_room(&mut self, slot: Slot, most: usize) -> bool {
        let entries = &mut self.tables[slot.table as usize];
        let growth = (slot.index as usize + 1).saturating_sub(entries.len());
        let fits = growth == 0 || self.numbered + growth <= most;
        if fits && growth > 0 {
            self.numbered += growth;
            entries.resize(slot.index as usize + 1, V::default());
        }
        fits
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn splits_a_name_into_its_stem_and_number() {
        for (name, expected) in [
            ("%0", Some((1, 0))),
            ("%arg10", Some((4, 10))),
            ("#di_file9876543", Some((8, 9_876_543))),
            ("%a1_90", Some((4, 90))),
            ("%x", None),
            ("12", None),
            ("%07", None),
            ("%12345678", None),
        ] {
            for before in ["", "99", "\u{ff}9999999"] {
                let source = format!("{before}{name}1");
                let found = split(source.as_bytes(), before.len()..source.len() - 1);
                assert_eq!(found.map(|(stem, number)| (stem.length, number)), expected, "{source}");
            }
        }
    }
}
