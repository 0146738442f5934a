//! Remembers how statements were laid out.
//!
//! Compiler output repeats itself but for its numbers, and layout sees only how long a number is.
//! So a statement that stands by itself is laid out once for each shape, and after that the same
//! changes to white space are replayed.

use std::ops::Range;

use memchr::memchr_iter;

use crate::outline::Reader;
use crate::syntax::text_map::TextMap;
use crate::syntax::{scan, search};

const SHORTEST_FILE: usize = 256 << 10;
const STATEMENT_BYTES: usize = 4096;
const STATEMENT_LINES: usize = 8;
/// The memo starts afresh when its keys and edits take this much.
const CAPACITY_BYTES: usize = 16 << 20;

/// What came of laying out some whole lines by themselves.
pub(super) enum Alone {
    /// Their layout does not depend on their neighbours, so it can be reused between any two
    /// statements of this kind.
    Done,
    Unbalanced,
    NeedsContext,
}

#[derive(Clone, Copy)]
enum MemoEntry {
    Edits {
        first: u32,
        end: u32,
    },
    /// The statement took this many lines when it was first seen.
    Lines(usize),
    NeedsContext,
}

/// Copies `keep` bytes of the source, skips `skip`, and then writes `insert` from the blanks.
struct SpacingEdit {
    keep: u32,
    skip: u32,
    insert: Range<u32>,
}

/// Whole lines of the source whose layout is known.
pub(super) struct Known {
    pub(super) span: Range<usize>,
    edits: Range<usize>,
}

#[derive(Default)]
pub(in crate::format) struct Memo {
    entries: TextMap<MemoEntry>,
    /// The keys of the entries, one after another.
    keys: Vec<u8>,
    edits: Vec<SpacingEdit>,
    blanks: Vec<u8>,
    key: Vec<u8>,
    scratch: Vec<u8>,
}

impl Memo {
    /// None for a short file, which has too few statements of one shape to repay learning them.
    pub(in crate::format) fn for_file(source: &[u8]) -> Option<Self> {
        // Tests and fuzzers have short texts, and must try the memo.
        (source.len() >= SHORTEST_FILE || cfg!(debug_assertions)).then(Self::default)
    }

    pub(super) fn is_full(&self) -> bool {
        self.keys.len() + self.blanks.len() + size_of_val(&self.edits[..]) > CAPACITY_BYTES
    }

    /// Finds or learns the layout of the statement on the line at `start`, in a region whose
    /// statements are indented by `indent`.
    pub(super) fn statement(
        &mut self,
        text: &[u8],
        start: usize,
        indent: usize,
        lay_out: &mut impl FnMut(&[u8], &mut Vec<u8>) -> Alone,
    ) -> Option<Known> {
        let window = &text[start..text.len().min(start + STATEMENT_BYTES)];
        let mut lines = 1;
        loop {
            let length = (0..lines).fold(0, |at, _| search::first_of(window, at, *b"\n") + 1);
            if length > window.len() {
                return None;
            }
            self.set_key(window, length, indent);
            let entry = match self.entries.get(&self.keys, &self.key) {
                Some(&entry) => entry,
                None => self.learn(window, length, lay_out),
            };
            match entry {
                MemoEntry::Edits { first, end } => {
                    let edits = first as usize..end as usize;
                    return Some(Known { span: start..start + length, edits });
                }
                MemoEntry::Lines(more) if more > lines => lines = more,
                _ => return None,
            }
        }
    }

    pub(super) fn replay(&self, known: &Known, text: &[u8], out: &mut Vec<u8>) {
        let mut at = known.span.start;
        for SpacingEdit { keep, skip, insert } in &self.edits[known.edits.clone()] {
            out.extend_from_slice(&text[at..at + *keep as usize]);
            out.extend_from_slice(&self.blanks[insert.start as usize..insert.end as usize]);
            at += (keep + skip) as usize;
        }
        out.extend_from_slice(&text[at..known.span.end]);
    }

    /// The shape of the first `length` bytes: every digit is a 1, unless it might start a hexadecimal number.
    fn set_key(&mut self, window: &[u8], length: usize, indent: usize) {
        let shape = |(&byte, &next): (&u8, &u8)| {
            if byte.is_ascii_digit() & (next != b'x') { b'1' } else { byte }
        };
        self.key.clear();
        // Whole blocks are done many bytes at a time, so it is quicker to do too much.
        let lines = &window[..window.len().min(length.next_multiple_of(32) + 1)];
        self.key.extend(lines.iter().zip(&lines[1..]).map(shape));
        self.key.truncate(length - 1);
        self.key.extend_from_slice(&(indent as u32).to_le_bytes());
    }

    fn learn(
        &mut self,
        window: &[u8],
        length: usize,
        lay_out: &mut impl FnMut(&[u8], &mut Vec<u8>) -> Alone,
    ) -> MemoEntry {
        let lines = &window[..length];
        let has_lone_return = memchr_iter(b'\r', lines).any(|at| lines[at + 1] != b'\n');
        self.scratch.clear();
        let entry = match lay_out(lines, &mut self.scratch) {
            Alone::Done if !has_lone_return => self.record_edits(lines),
            Alone::Unbalanced => {
                lines_to_balance(window).map_or(MemoEntry::NeedsContext, MemoEntry::Lines)
            }
            _ => MemoEntry::NeedsContext,
        };
        let start = self.keys.len();
        self.keys.extend_from_slice(&self.key);
        self.entries.get_or_insert(&self.keys, start..self.keys.len(), || entry);
        entry
    }

    /// Notes where the white space of `scratch` differs from that of `source`.
    fn record_edits(&mut self, mut source: &[u8]) -> MemoEntry {
        let is_blank = |byte: u8| scan::is_blank(byte) || byte.is_ascii_whitespace();
        let (first, mut result) = (self.edits.len() as u32, &self.scratch[..]);
        while source != result {
            let keep = crate::syntax::scan::common_length(source, result);
            let (old, new) =
                (scan::run_end(source, keep, is_blank), scan::run_end(result, keep, is_blank));
            if old.max(new) == keep {
                return MemoEntry::NeedsContext;
            }
            let start = self.blanks.len() as u32;
            self.blanks.extend_from_slice(&result[keep..new]);
            let insert = start..self.blanks.len() as u32;
            self.edits.push(SpacingEdit { keep: keep as u32, skip: (old - keep) as u32, insert });
            (source, result) = (&source[old..], &result[new..]);
        }
        MemoEntry::Edits { first, end: self.edits.len() as u32 }
    }
}

/// How many lines it takes until one ends with no bracket open.
fn lines_to_balance(window: &[u8]) -> Option<usize> {
    let mut ends = memchr_iter(b'\n', window).take(STATEMENT_LINES);
    ends.position(|end| Reader::is_balanced(&window[..end])).map(|line| line + 1)
}
