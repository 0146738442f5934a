//! The text that stays as it is: by `// ir-fmt: off`, `on` and `skip`, or outside the chosen lines.
//!
//! Statements are protected whole, but apart from the statements in their regions.

use std::ops::{Range, RangeInclusive};

use memchr::{memchr_iter, memchr2, memmem};

use super::piece::{Class, Code, Gap, Lead, Role};
use super::reader::Reader;
use super::structure::Structure;
use crate::syntax::token::{Kind, Lexer};
use crate::syntax::{Chunk, Error, split_whole};

const DIRECTIVE: &[u8] = b"ir-fmt:";

/// The byte ranges of `text` that its comments protect, in order and apart. Each starts and ends
/// between tokens.
pub(super) fn protected_ranges(text: &[u8]) -> Vec<Range<usize>> {
    let mut protector = Protector::new(&[]);
    let mut ranges = Vec::new();
    if memmem::find(text, DIRECTIVE).is_some() {
        for chunk in Chunk::whole(text).map(split_whole).unwrap_or_default() {
            let offset = chunk.text().as_ptr().addr() - text.as_ptr().addr();
            let found = protector.ranges(&chunk);
            ranges.extend(found.into_iter().map(|range| range.start + offset..range.end + offset));
        }
    }
    ranges
}

/// Finds the protected ranges of each chunk in turn, since `off` lasts beyond its chunk.
pub(super) struct Protector<'a> {
    /// The lines to format; all of them if there is none.
    lines: &'a [RangeInclusive<u32>],
    off: bool,
}

impl<'a> Protector<'a> {
    pub(super) fn new(lines: &'a [RangeInclusive<u32>]) -> Self {
        Self { lines, off: false }
    }

    /// Whether the separator before the next chunk is protected.
    pub(super) fn covers_separator(&self, chunk: &Chunk<'_>) -> bool {
        self.off || !self.chooses(chunk.line().saturating_sub(1))
    }

    fn chooses(&self, line: u32) -> bool {
        self.lines.is_empty() || self.lines.iter().any(|lines| lines.contains(&line))
    }

    /// The protected ranges of the chunk's text, in order and apart.
    pub(super) fn ranges(&mut self, chunk: &Chunk<'_>) -> Vec<Range<usize>> {
        let text = chunk.text();
        let (ranges, skips) = self.directives(text);
        if ranges.is_empty() && skips.is_empty() && self.lines.is_empty() {
            return ranges;
        }
        let Ok(mut units) = units(text) else { return std::iter::once(0..text.len()).collect() };
        let mut unchosen = Vec::new();
        if !self.lines.is_empty() {
            let mut chosen = self.chosen_bytes(chunk);
            chosen.extend(overlapped(&units, &chosen).collect::<Vec<_>>());
            unchosen.extend(complement(merged(chosen), text.len()));
        }
        join_guessed(&mut units);
        let widened: Vec<_> = overlapped(&units, &ranges).collect();
        merged([ranges, widened, skipped(text, &units, &skips), unchosen].concat())
    }

    /// The ranges from `off` to `on`, and the offsets of the `skip` comments.
    fn directives(&mut self, text: &[u8]) -> (Vec<Range<usize>>, Vec<usize>) {
        let (mut ranges, mut skips) = (Vec::new(), Vec::new());
        let mut off = self.off.then_some(0);
        if memmem::find(text, DIRECTIVE).is_some() {
            let tokens = Lexer::new(text).map_while(Result::ok);
            for span in tokens.filter(|token| token.kind == Kind::Comment).map(|token| token.span())
            {
                let comment = text[span.clone()][2..].trim_ascii_start();
                let Some(rest) = comment.strip_prefix(DIRECTIVE) else { continue };
                // A reason may follow the word.
                match rest.trim_ascii_start().split(|byte| !byte.is_ascii_alphanumeric()).next() {
                    Some(b"off") => off = off.or(Some(span.start)),
                    Some(b"on") => ranges.extend(off.take().map(|start| start..span.end)),
                    Some(b"skip") => skips.push(span.start),
                    _ => {}
                }
            }
        }
        self.off = off.is_some();
        ranges.extend(off.map(|start| start..text.len()));
        (ranges, skips)
    }

    fn chosen_bytes(&self, chunk: &Chunk<'_>) -> Vec<Range<usize>> {
        let text = chunk.text();
        let starts = std::iter::once(0).chain(memchr_iter(b'\n', text).map(|at| at + 1));
        let starts: Vec<usize> = starts.collect();
        let start_of = |line: u64| {
            let index = line.saturating_sub(chunk.line().into());
            starts.get(index as usize).copied().unwrap_or(text.len())
        };
        let bytes = |lines: &RangeInclusive<u32>| {
            start_of((*lines.start()).into())..start_of(u64::from(*lines.end()) + 1)
        };
        merged(self.lines.iter().map(bytes).filter(|bytes| !bytes.is_empty()).collect())
    }
}

/// The lines from a statement, a label or a region's `}` up to the next of these.
struct Unit {
    span: Range<usize>,
    /// How many regions are open at its start and at its end.
    regions: (usize, usize),
    /// Whether only its indentation tells it from a continuation of the unit before.
    guessed: bool,
}

fn units(text: &[u8]) -> Result<Vec<Unit>, Error> {
    let (mut reader, mut structure) = (Reader::new(text), Structure::new(text, false));
    let (mut units, mut regions) = (Vec::<Unit>::new(), 0);
    while let Some(mut batch) = reader.next_batch()? {
        structure.annotate(&mut batch)?;
        let code = Code { text, pieces: batch.pieces };
        for at in (1..batch.end).filter(|&at| code.class(at) != Class::Edge) {
            let (before, piece) = (&code.pieces[at - 1], &code.pieces[at]);
            let (start, end) = (piece.start as usize, piece.end as usize);
            regions -= usize::from(piece.closes_region());
            if piece.written == Gap::Break
                && (piece.lead != Lead::Continues || piece.closes_region())
            {
                let is_first = before.opens_region() || before.role == Role::LabelColon;
                let guessed = piece.class == Class::Word
                    && !is_first
                    && !code.starts_line_statement(at, || true);
                units.push(Unit { span: start..end, regions: (regions, regions), guessed });
            }
            regions += usize::from(piece.opens_region());
            if let Some(unit) = units.last_mut() {
                (unit.span.end, unit.regions.1) = (end, regions);
            }
        }
    }
    Ok(units)
}

/// If only one of two such units moved, the next pass could guess otherwise.
fn join_guessed(units: &mut Vec<Unit>) {
    units.dedup_by(|next, kept| {
        if next.guessed {
            (kept.span.end, kept.regions.1) = (next.span.end, next.regions.1);
        }
        next.guessed
    });
}

/// The spans of the units that overlap any of `ranges`, which are in order and apart.
fn overlapped(units: &[Unit], ranges: &[Range<usize>]) -> impl Iterator<Item = Range<usize>> {
    units.iter().map(|unit| unit.span.clone()).filter(|span| {
        let next = ranges.partition_point(|range| range.end <= span.start);
        ranges.get(next).is_some_and(|range| range.start < span.end)
    })
}

/// For each `skip`, the statement that it ends a line of, stands in, or stands before.
fn skipped(text: &[u8], units: &[Unit], skips: &[usize]) -> Vec<Range<usize>> {
    let mut ranges = Vec::<Range<usize>>::new();
    for &skip in skips {
        let mut index = units.partition_point(|unit| unit.span.end <= skip);
        let trails = |unit: &Unit| memchr2(b'\n', b'\r', &text[unit.span.end..skip]).is_none();
        if index > 0 && trails(&units[index - 1]) {
            index -= 1;
        }
        let Some(first) = units.get(index) else { continue };
        if ranges.last().is_some_and(|last| last.contains(&first.span.start)) {
            continue;
        }
        let last = units[index..].iter().find(|unit| unit.regions.1 <= first.regions.0);
        ranges.push(first.span.start..last.unwrap_or(first).span.end);
    }
    ranges
}

fn merged(mut ranges: Vec<Range<usize>>) -> Vec<Range<usize>> {
    ranges.sort_unstable_by_key(|range| range.start);
    ranges.dedup_by(|next, kept| {
        let touches = next.start <= kept.end;
        if touches {
            kept.end = kept.end.max(next.end);
        }
        touches
    });
    ranges
}

fn complement(ranges: Vec<Range<usize>>, length: usize) -> impl Iterator<Item = Range<usize>> {
    let ranges = ranges.into_iter().chain(std::iter::once(length..length));
    let gaps = ranges.scan(0, |end, range| Some(std::mem::replace(end, range.end)..range.start));
    gaps.filter(|gap| !gap.is_empty())
}
