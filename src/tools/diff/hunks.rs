//! A diff as lines of the two texts.

use std::fmt;
use std::ops::Range;

use bstr::ByteSlice;

use super::alias_names::ShownAliases;
use super::compare::Row;
use super::digest::{Digest, Item};
use super::names::Renaming;
use crate::syntax::{Lines, Text};

/// How many unchanged statements stand on each side of a change.
const CONTEXT: usize = 2;
/// An unchanged statement is shortened to this, since it may be a large constant.
const CONTEXT_BYTES: usize = 1000;

/// Which of the two texts has a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Change {
    /// Both have it. It is given as the new text spells it.
    Unchanged,
    /// Only the old text has it.
    Removed,
    /// Only the new text has it.
    Added,
}

/// Some changed statements of one symbol, and those around them.
///
/// It displays in the unified format, but is not meant for `patch`.
#[derive(Clone, Debug)]
pub struct Hunk {
    symbol: Option<String>,
    first_lines: [u32; 2],
    lines: Vec<DiffLine>,
}

#[derive(Clone, Debug)]
struct DiffLine {
    change: Change,
    text: Text,
    /// Its number in each text that has it.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    numbers: [Option<u32>; 2],
}

impl Hunk {
    /// The symbol that the statements are part of, with its `@`.
    pub fn symbol(&self) -> Option<&str> {
        self.symbol.as_deref()
    }

    /// The line of the old text on which the hunk starts, or after which it is added.
    pub fn old_line(&self) -> u32 {
        self.first_lines[0]
    }

    /// The same for the new text.
    pub fn new_line(&self) -> u32 {
        self.first_lines[1]
    }

    /// Each line, without the line break. A removed line has the names of the new text, where it uses
    /// what is unchanged.
    pub fn lines(&self) -> impl Iterator<Item = (Change, &Text)> {
        self.lines.iter().map(|line| (line.change, &line.text))
    }

    /// For each of its lines, the number in each text that has it.
    #[cfg(feature = "cli")]
    pub(crate) fn line_numbers(&self) -> impl Iterator<Item = [Option<u32>; 2]> {
        self.lines.iter().map(|line| line.numbers)
    }

    /// How many of its lines are of this kind.
    pub fn count(&self, change: Change) -> usize {
        self.lines().filter(|line| line.0 == change).count()
    }

    pub(crate) fn heading(&self) -> String {
        let count = |other| self.lines.len() - self.count(other);
        let ([old, new], symbol) = (self.first_lines, self.symbol().unwrap_or_default());
        let heading = format!(
            "@@ -{old},{} +{new},{} @@ {symbol}",
            count(Change::Added),
            count(Change::Removed)
        );
        heading.trim_end().to_owned()
    }

    fn add(&mut self, change: Change, text: &[u8], first: [Option<u32>; 2]) {
        let shown = match change {
            Change::Unchanged if text.len() > CONTEXT_BYTES => {
                &[&text[..CONTEXT_BYTES], "…".as_bytes()].concat()
            }
            _ => text,
        };
        self.lines.extend((0..).zip(shown.lines()).map(|(below, line)| DiffLine {
            change,
            text: Text(line.to_vec()),
            numbers: first.map(|first| Some(first? + below)),
        }));
    }
}

impl Change {
    pub(crate) fn sign(self) -> char {
        match self {
            Self::Unchanged => ' ',
            Self::Removed => '-',
            Self::Added => '+',
        }
    }
}

impl fmt::Display for Hunk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.heading())?;
        self.lines().try_for_each(|(change, text)| writeln!(f, "{}{text}", change.sign()))
    }
}

/// One hunk for these alias definitions of each side, if there are any.
pub(super) fn of_aliases(
    digests: [&Digest<'_>; 2],
    lines: &[Lines; 2],
    aliases: [Vec<usize>; 2],
    names: &ShownAliases<'_>,
) -> Option<Hunk> {
    let first_lines = [0, 1].map(|side| {
        aliases[side]
            .first()
            .map_or(0, |&it| lines[side].position(digests[side].aliases[it].bytes.start).line)
    });
    let mut hunk = Hunk { symbol: None, first_lines, lines: Vec::new() };
    for (side, change) in [Change::Removed, Change::Added].into_iter().enumerate() {
        let Digest { text, aliases: all, .. } = digests[side];
        for alias in aliases[side].iter().map(|&it| &all[it]) {
            let (line, text) =
                (lines[side].position(alias.bytes.start).line, &text[alias.bytes.clone()]);
            let shown = if side == 0 { names.apply(alias.chunk, text) } else { text.into() };
            hunk.add(change, &shown, [0, 1].map(|it| (it == side).then_some(line)));
        }
    }
    (!hunk.lines.is_empty()).then_some(hunk)
}

pub(super) fn of_rows(
    digests: [&Digest<'_>; 2],
    lines: &[Lines; 2],
    rows: &[Row<'_>],
    aliases: &ShownAliases<'_>,
) -> Vec<Hunk> {
    let (mut hunks, mut passed) = (Vec::new(), [0; 2]);
    let line = |side: usize, row: &Row<'_>| {
        Some(
            lines[side].position(digests[side].pieces[row.pieces[side]?].bytes.start as usize).line,
        )
    };
    let symbol = |row: &Row<'_>| row.item.and_then(Item::symbol).map(|it| it.into_owned());
    let same_symbol = |a: &Row<'_>, b: &Row<'_>| {
        a.item.map(std::ptr::from_ref) == b.item.map(std::ptr::from_ref) || symbol(a) == symbol(b)
    };
    for run in rows.chunk_by(same_symbol) {
        let renaming = Renaming::of(digests, run).unwrap_or_default();
        for stretch in stretches(run) {
            let rows = &run[stretch];
            let first_line =
                |side| rows.iter().find_map(|row| line(side, row)).unwrap_or(passed[side]);
            let symbol = symbol(&rows[0]).map(|name| format!("@{}", name.as_bstr()));
            let mut hunk = Hunk { symbol, first_lines: [0, 1].map(first_line), lines: Vec::new() };
            for together in rows.chunk_by(|a, b| is_changed(a) == is_changed(b)) {
                add_rows(&mut hunk, digests, together, (&renaming, aliases), line);
            }
            hunks.push(hunk);
        }
        passed = [0, 1]
            .map(|side| run.iter().rev().find_map(|row| line(side, row)).unwrap_or(passed[side]));
    }
    hunks
}

fn is_changed(row: &Row<'_>) -> bool {
    row.pieces.contains(&None)
}

/// Of changed rows, those that are removed come first.
fn add_rows(
    hunk: &mut Hunk,
    digests: [&Digest<'_>; 2],
    rows: &[Row<'_>],
    (renaming, aliases): (&Renaming, &ShownAliases<'_>),
    line: impl Fn(usize, &Row<'_>) -> Option<u32>,
) {
    let sides = match is_changed(&rows[0]) {
        true => &[(0, Change::Removed), (1, Change::Added)][..],
        false => &[(1, Change::Unchanged)],
    };
    for &(side, change) in sides {
        for (row, piece) in rows.iter().filter_map(|row| Some((row, row.pieces[side]?))) {
            let first = [line(0, row), line(1, row)];
            let (text, bytes) = (&digests[side].text, digests[side].bytes_of(piece));
            match change {
                Change::Removed => {
                    let text = renaming.apply(text, bytes);
                    hunk.add(change, &aliases.apply(digests[0].chunk_of(piece), &text), first)
                }
                _ => hunk.add(change, &text[bytes], first),
            }
        }
    }
}

/// The changed rows with their context, joined where they meet.
fn stretches(rows: &[Row<'_>]) -> Vec<Range<usize>> {
    let mut stretches = Vec::<Range<usize>>::new();
    for index in (0..rows.len()).filter(|&index| is_changed(&rows[index])) {
        let around = index.saturating_sub(CONTEXT)..rows.len().min(index + CONTEXT + 1);
        match stretches.last_mut() {
            Some(last) if around.start <= last.end => last.end = around.end,
            _ => stretches.push(around),
        }
    }
    stretches
}
