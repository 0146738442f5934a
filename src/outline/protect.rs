//! The text that stays as it is: by `// ir-fmt: off`, `on` and `skip`, or outside the chosen lines.
//!
//! Statements are protected whole, but apart from the statements in their regions.

use std::ops::{Range, RangeInclusive};

use memchr::{memchr_iter, memchr2, memmem};

use super::{Class, Gap, Outline, Role};
use crate::syntax::{Chunk, Error, Order, limits, quote};

const DIRECTIVE: &[u8] = b"ir-fmt:";

/// Finds the protected ranges of each chunk in turn, since `off` lasts beyond its chunk.
pub(crate) struct Protector<'a> {
    /// The lines to format; all of them if there is none.
    lines: &'a [RangeInclusive<u32>],
    off: bool,
    /// About mistyped directives, with labels that count from the start of their chunk.
    pub(crate) warnings: Vec<Error>,
}

impl<'a> Protector<'a> {
    pub(crate) fn new(lines: &'a [RangeInclusive<u32>]) -> Self {
        Self { lines, off: false, warnings: Vec::new() }
    }

    /// Whether the separator before the next chunk is protected.
    pub(crate) fn covers_separator(&self, chunk: &Chunk<'_>) -> bool {
        self.off || !self.chooses(chunk.line().saturating_sub(1))
    }

    fn chooses(&self, line: u32) -> bool {
        self.lines.is_empty() || self.lines.iter().any(|lines| lines.contains(&line))
    }

    /// The protected ranges of the chunk's text, in order and apart. Each starts and ends between
    /// tokens.
    pub(crate) fn ranges(&mut self, chunk: &Chunk<'_>) -> Vec<Range<usize>> {
        let text = chunk.text();
        let has_directives = memmem::find(text, DIRECTIVE).is_some();
        let whole = || std::iter::once(0..text.len()).collect();
        if !has_directives && self.lines.is_empty() {
            return if self.off { whole() } else { Vec::new() };
        }
        let outline = Outline::read_sound(text, false);
        let is_sound = outline.is_ok();
        let outline = outline.unwrap_or_else(|_| Outline::read(text));
        let (ranges, skips) = self.directives(text, &outline);
        if ranges.is_empty() && skips.is_empty() && self.lines.is_empty() {
            return ranges;
        } else if !is_sound {
            return whole();
        }
        let mut units = units(text, &outline);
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
    fn directives(&mut self, text: &[u8], outline: &Outline) -> (Vec<Range<usize>>, Vec<usize>) {
        let (mut ranges, mut skips) = (Vec::new(), Vec::new());
        let mut off = self.off.then_some(0);
        for span in outline.comments.iter().map(|it| it.start as usize..it.end as usize) {
            let comment = text[span.clone()][2..].trim_ascii_start();
            let Some(rest) = comment.strip_prefix(DIRECTIVE) else { continue };
            // A reason may follow the word.
            let mut words = rest.trim_ascii_start().split(|byte| !byte.is_ascii_alphanumeric());
            match words.next().unwrap_or_default() {
                b"off" => off = off.or(Some(span.start)),
                b"on" => ranges.extend(off.take().map(|start| start..span.end)),
                b"skip" => skips.push(span.start),
                word if self.warnings.len() < limits::WARNINGS => {
                    let warning =
                        Error::new(format!("{} is not an `ir-fmt:` directive", quote(word)));
                    self.warnings.push(warning.or_at(span).with_help("use `off`, `on` or `skip`"));
                }
                _ => {}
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
struct ProtectedUnit {
    span: Range<usize>,
    /// How many regions are open at its start and at its end.
    regions: (usize, usize),
    /// Whether only its indentation tells it from a continuation of the unit before.
    guessed: bool,
}

fn units(text: &[u8], outline: &Outline) -> Vec<ProtectedUnit> {
    let tokens = outline.tokens(text);
    let mut statements = outline.statements.iter().peekable();
    let (mut units, mut regions) = (Vec::<ProtectedUnit>::new(), 0);
    for at in 1..tokens.list.len() - 1 {
        let (before, token) = (&tokens.list[at - 1], &tokens.list[at]);
        let statement = statements.next_if(|statement| statement.tokens().start == at);
        regions -= usize::from(token.closes_region());
        if token.written == Gap::Break && (statement.is_some() || token.closes_region()) {
            let is_first = before.opens_region() || before.role == Role::LabelColon;
            let guessed = token.class == Class::Word
                && !is_first
                && !tokens.starts_line_statement(at, || true);
            units.push(ProtectedUnit { span: token.span(), regions: (regions, regions), guessed });
        }
        regions += usize::from(token.opens_region());
        if let Some(unit) = units.last_mut() {
            (unit.span.end, unit.regions.1) = (token.end() as usize, regions);
        }
    }
    units
}

/// Joins each guessed unit to the one before it. If only one of the two were re-indented, the next
/// pass could guess otherwise.
fn join_guessed(units: &mut Vec<ProtectedUnit>) {
    units.dedup_by(|next, kept| {
        if next.guessed {
            (kept.span.end, kept.regions.1) = (next.span.end, next.regions.1);
        }
        next.guessed
    });
}

/// The spans of the units that overlap any of `ranges`, which are in order and apart.
fn overlapped(
    units: &[ProtectedUnit],
    ranges: &[Range<usize>],
) -> impl Iterator<Item = Range<usize>> {
    units.iter().map(|unit| unit.span.clone()).filter(|span| {
        let next = ranges.partition_point(|range| range.end <= span.start);
        ranges.get(next).is_some_and(|range| range.start < span.end)
    })
}

/// For each `skip`, the statement that it ends a line of, stands in, or stands before.
fn skipped(text: &[u8], units: &[ProtectedUnit], skips: &[usize]) -> Vec<Range<usize>> {
    let mut ranges = Vec::<Range<usize>>::new();
    for &skip in skips {
        let mut index = units.partition_point(|unit| unit.span.end <= skip);
        let trails =
            |unit: &ProtectedUnit| memchr2(b'\n', b'\r', &text[unit.span.end..skip]).is_none();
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
    ranges.order_by_key(|range| range.start);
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
