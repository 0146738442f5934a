//! What the comments of a `lit` test demand of the text around them.

use bstr::ByteSlice;
use hashbrown::HashSet;
use memchr::{memchr_iter, memmem};

use super::{Chunk, Lines, marker, scan};

/// What a file's `RUN:` lines do with it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Commands {
    /// Whether it has any.
    pub(crate) any: bool,
    pub(crate) split_input: bool,
    pub(crate) split_file: bool,
    /// Whether FileCheck compares blanks, even those that end a line.
    pub(crate) strict_whitespace: bool,
}

impl Commands {
    pub(crate) fn of(text: &[u8]) -> Self {
        let has = |word: &str| memmem::find(text, word.as_bytes()).is_some();
        if !has("RUN:") {
            return Self::default();
        }
        Self {
            any: true,
            split_input: has("split-input-file"),
            split_file: has("split-file"),
            strict_whitespace: has("strict-whitespace"),
        }
    }
}

/// For each chunk, whether it must stay byte for byte because a check counts lines across it: one
/// that spells out a line and column, or an `@LINE` that reaches over a separator.
pub(crate) fn frozen_chunks(source: &[u8], commands: Commands, chunks: &[Chunk<'_>]) -> Vec<bool> {
    if commands.any && spells_out_a_position(source, chunks) {
        return vec![true; chunks.len()];
    }
    // For each chunk, the last one that must stay with it.
    let mut reach: Vec<Option<usize>> = vec![None; chunks.len()];
    for (index, chunk) in chunks.iter().enumerate().filter(|_| chunks.len() > 1) {
        let mut pointers = line_pointers(chunk.text()).peekable();
        let Some(lines) = pointers.peek().map(|_| Lines::of(chunk.text())) else { continue };
        for at in pointers {
            let line = i64::from(chunk.line()) + lines.holding(at - 1) as i64;
            let target = line.saturating_add(distance(chunk.text(), at).unwrap_or(0));
            let other =
                chunks.partition_point(|it| i64::from(it.line()) <= target).saturating_sub(1);
            if other != index {
                reach[index.min(other)] = reach[index.min(other)].max(Some(index.max(other)));
            }
        }
    }
    let mut last = None;
    let is_frozen = |(index, reach)| {
        last = last.max(reach);
        last >= Some(index)
    };
    reach.into_iter().enumerate().map(is_frozen).collect()
}

/// The offset after each `@LINE`.
pub(crate) fn line_pointers(text: &[u8]) -> impl Iterator<Item = usize> {
    memmem::find_iter(text, "@LINE").map(|at| at + "@LINE".len())
}

/// The number of lines meant by the `+2`, `- 1` or nothing that starts at `offset`.
pub(crate) fn distance(text: &[u8], offset: usize) -> Option<i64> {
    let after_spaces = |at| scan::run_end(text, at, |byte| byte == b' ');
    let sign = after_spaces(offset);
    match text.get(sign) {
        Some(b'+') => Some(number(text, after_spaces(sign + 1))?.0.into()),
        Some(b'-') => Some(-i64::from(number(text, after_spaces(sign + 1))?.0)),
        _ => Some(0),
    }
}

/// The number at `start`, and the offset after it.
fn number(text: &[u8], start: usize) -> Option<(u32, usize)> {
    let end = scan::digits_end(text, start);
    Some((text.get(start..end)?.to_str().ok()?.parse().ok()?, end))
}

/// Whether a comment holds a `6:7` that points at the start of some code. One that the code spells
/// too, as in `loc("a.py":6:7)`, is only an echo.
fn spells_out_a_position(source: &[u8], chunks: &[Chunk<'_>]) -> bool {
    let lines = Lines::of(source);
    let (mut checked, mut echoed, mut chunk) = (Vec::new(), HashSet::new(), 0);
    for (index, line) in source.lines_with_terminator().enumerate() {
        chunk +=
            usize::from(chunks.get(chunk + 1).is_some_and(|it| it.line() as usize <= index + 1));
        let code = marker::comments(line).next().map_or(line.len(), |comment| comment.start);
        echoed.extend(positions(&line[..code]));
        checked.extend(positions(&line[code..]).map(|position| (position, chunks[chunk].line())));
    }
    let starts_code = |line: usize, column: usize| {
        let text = &source[lines.get(source, line.checked_sub(1)?)?];
        let (before, rest) = text.split_at_checked(column.checked_sub(1)?)?;
        let starts_token = before.last().is_none_or(|byte| b" \t(".contains(byte))
            && (scan::is_word_start(*rest.first()?) || b"%\"^#!".contains(&rest[0]));
        Some(starts_token && !before.contains_str("//"))
    };
    checked.into_iter().filter(|it| !echoed.contains(&it.0)).any(|((line, column), first_line)| {
        // With `--split-input-file`, lines may count from the separator.
        let lines = [line as usize, (line as usize + first_line as usize).saturating_sub(2)];
        lines.into_iter().any(|line| starts_code(line, column as usize) == Some(true))
    })
}

/// Each `LINE:COLUMN` in `text`, but for those in a slice such as `[0:4]` or a name such as `%0:2`.
fn positions(text: &[u8]) -> impl Iterator<Item = (u32, u32)> {
    memchr_iter(b':', text).filter_map(|colon| {
        let digits = text[..colon].iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
        let before = &text[..colon - digits];
        let (line, (column, end)) = (number(text, before.len())?.0, number(text, colon + 1)?);
        let starts = before.ends_with(b":") || before.ends_with(b": ") || before.ends_with(b"}}");
        (starts && !matches!(text.get(end), Some(b']' | b'.'))).then_some((line, column))
    })
}
