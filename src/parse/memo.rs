//! What texts gave when they were last read. Signatures and properties repeat heavily.
//!
//! Each text has one place in a small table and may lose it to another. So the many texts that
//! never come again cannot push the table out of the cache.

use std::cell::Cell;
use std::hash::{BuildHasher, Hasher};

use foldhash::fast::FixedState;

use super::input::{Input, Parsed};
use super::tokens::advance;
use crate::ir::store::{Id, Unstamped};
use crate::syntax::{scan, search};

const MOST_ENTRIES: usize = 1 << 14;
const SOURCE_BYTES_PER_ENTRY: usize = 64;

/// What a text is read as. A text that one rule accepts may be an error to another.
#[derive(Clone, Copy)]
pub(super) enum ReadAs {
    Attribute,
    Dictionary,
    Properties,
    Signature,
}

#[derive(Clone, Copy)]
struct ReadText {
    /// The top two bits are the [`ReadAs`].
    hash: u32,
    start: u32,
    end: u32,
    id: Unstamped,
}

pub(super) struct ReadTexts {
    /// Their number is a power of two.
    entries: Vec<Cell<Option<ReadText>>>,
    /// Texts before this offset are forgotten.
    valid_from: Cell<u32>,
}

impl ReadTexts {
    pub(super) fn new(source: &[u8]) -> Self {
        let count = (source.len() / SOURCE_BYTES_PER_ENTRY).next_power_of_two().min(MOST_ENTRIES);
        Self { entries: vec![Cell::new(None); count], valid_from: Cell::new(0) }
    }

    pub(super) fn forget_before(&self, offset: usize) {
        self.valid_from.set(offset as u32);
    }

    /// Forgets every text, so that reading can go back to this offset.
    pub(super) fn restart_at(&self, offset: usize) {
        self.entries.iter().for_each(|entry| entry.set(None));
        self.forget_before(offset);
    }

    /// Whether the text at this offset would read the same now.
    #[inline]
    pub(super) fn still_holds(&self, offset: usize) -> bool {
        offset >= self.valid_from.get() as usize
    }
}

/// Runs a rule, unless the next `length` bytes were lately read as the whole of it.
///
/// `length` is a guess: if it is wrong, nothing is remembered. The caller must know that no text
/// after it could extend the rule.
#[inline(always)]
pub(super) fn remembered<'a>(
    input: Input<'a>,
    read_as: ReadAs,
    length: Option<usize>,
    rule: impl FnOnce(Input<'a>) -> Parsed<'a, Id>,
) -> Parsed<'a, Id> {
    let Some(key) = length.map(|length| &input.rest()[..length]) else { return rule(input) };
    let (source, memo) = (input.context.text, &input.context.memo);
    let mut hasher = FixedState::default().build_hasher();
    hasher.write(key);
    let hash = (read_as as u32) << 30 | hasher.finish() as u32 >> 2;
    let place = &memo.entries[hash as usize & (memo.entries.len() - 1)];
    let (start, end) = (input.at as u32, (input.at + key.len()) as u32);
    if let Some(known) = place.get()
        && known.hash == hash
        && memo.still_holds(known.start as usize)
        && source[known.start as usize..known.end as usize] == *key
    {
        // The latest copy of the text is the one most likely to be in the cache.
        place.set(Some(ReadText { start, end, ..known }));
        let id = input.context.module.borrow().nodes().stamp.on(known.id);
        return Ok((advance(input, key.len()), id));
    }
    let (rest, id) = rule(input)?;
    if rest.at == scan::trivia_end(source, end as usize) && !has_comment(key) {
        place.set(Some(ReadText { hash, start, end, id: id.unstamped() }));
    }
    Ok((rest, id))
}

fn has_comment(text: &[u8]) -> bool {
    text[search::first_of(text, 0, [b'/'])..].windows(2).any(|pair| pair == b"//")
}
