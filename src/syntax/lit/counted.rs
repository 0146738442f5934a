//! Checks that count lines and columns, which pin the text around them.

use bstr::ByteSlice;
use hashbrown::HashSet;
use memchr::{memchr_iter, memmem};

use super::Commands;
use crate::syntax::{Chunk, Lines, Order, marker, scan};

/// How the checks of a test count lines, where they count beyond the chunk that holds them.
#[derive(Clone, Default)]
pub(crate) struct Counted {
    /// Whether a count runs through this chunk, so that it may neither gain nor lose a line.
    pub(crate) is_crossed: bool,
    /// The lines of this chunk, from 0, at which a count ends. Columns matter there too.
    pub(crate) targets: Vec<usize>,
}

/// For each chunk, how it is affected by checks that spell out a line and column, and by any
/// `@LINE` that reaches over a separator.
pub(crate) fn counted(source: &[u8], commands: Commands, chunks: &[Chunk<'_>]) -> Vec<Counted> {
    let chunk_of = |line: usize| chunks.partition_point(|it| it.line() as usize <= line).max(1) - 1;
    // The line from which each count starts, and the line at which it ends.
    let mut counts = if commands.any { spelled_out_positions(source, chunks) } else { Vec::new() };
    if commands.counts_lines {
        counts.push((1, usize::MAX));
    }
    for (index, chunk) in chunks.iter().enumerate().filter(|_| chunks.len() > 1) {
        let mut pointers = line_pointers(chunk.text()).peekable();
        let Some(lines) = pointers.peek().map(|_| Lines::of(chunk.text())) else { continue };
        let count = |at: usize| {
            let line = chunk.line() as usize + lines.holding(at - 1);
            Some((line, line.checked_add_signed(distance(chunk.text(), at)?)?))
        };
        counts.extend(pointers.filter_map(count).filter(|&(_, target)| chunk_of(target) != index));
    }
    let mut counted = vec![Counted::default(); chunks.len()];
    // Going through the counts in order marks each chunk once, which keeps the time linear.
    counts.order_by_key(|&(from, target)| from.min(target));
    let mut unmarked = 0;
    for (from, target) in counts {
        let (first, last) = (chunk_of(from.min(target)), chunk_of(from.max(target)));
        (first.max(unmarked)..=last).for_each(|index| counted[index].is_crossed = true);
        unmarked = unmarked.max(last + 1);
        let index = chunk_of(target);
        let line = target.checked_sub(chunks[index].line() as usize);
        counted[index].targets.extend(line.filter(|_| target != usize::MAX));
    }
    counted
}

/// The offset after each `@LINE`.
pub(crate) fn line_pointers(text: &[u8]) -> impl Iterator<Item = usize> {
    memmem::find_iter(text, "@LINE").map(|at| at + "@LINE".len())
}

/// The number of lines meant by the `+2`, `- 1` or nothing that starts at `offset`.
pub(crate) fn distance(text: &[u8], offset: usize) -> Option<isize> {
    let after_spaces = |at| scan::run_end(text, at, |byte| byte == b' ');
    let sign = after_spaces(offset);
    match text.get(sign) {
        Some(b'+') => Some(number(text, after_spaces(sign + 1))?.0 as isize),
        Some(b'-') => (number(text, after_spaces(sign + 1))?.0 as isize).checked_neg(),
        _ => Some(0),
    }
}

/// The number at `start`, and the offset after it.
fn number(text: &[u8], start: usize) -> Option<(u32, usize)> {
    let end = scan::digits_end(text, start);
    Some((text.get(start..end)?.to_str().ok()?.parse().ok()?, end))
}

/// For each `6:7` in a comment that points at the start of some code, the lines that it counts from
/// and to. One that the code spells too, as in `loc("a.py":6:7)`, just repeats
/// that location, and counts no lines.
fn spelled_out_positions(source: &[u8], chunks: &[Chunk<'_>]) -> Vec<(usize, usize)> {
    let lines = Lines::of(source);
    let (mut checked, mut echoed, mut chunk) = (Vec::new(), HashSet::new(), 0);
    let (mut checked_lines, mut echoed_lines) = (Vec::new(), HashSet::new());
    for (index, line) in source.lines_with_terminator().enumerate() {
        chunk +=
            usize::from(chunks.get(chunk + 1).is_some_and(|it| it.line() as usize <= index + 1));
        if !may_name_a_line(line) {
            continue;
        }
        let code = marker::comments(line).next().map_or(line.len(), |comment| comment.start);
        echoed.extend(positions(&line[..code]));
        echoed_lines.extend(line_numbers(&line[..code]));
        checked_lines.extend(line_numbers(&line[code..]));
        checked.extend(positions(&line[code..]).map(|position| (position, chunks[chunk].line())));
    }
    let starts_code = |line: usize, column: usize| {
        let text = &source[lines.get(source, line.checked_sub(1)?)?];
        let (before, rest) = text.split_at_checked(column.checked_sub(1)?)?;
        let starts_token = before.last().is_none_or(|byte| b" \t(".contains(byte))
            && (scan::is_word_start(*rest.first()?) || b"%\"^#!".contains(&rest[0]));
        Some(starts_token && !before.contains_str("//"))
    };
    let holds_code = |line: usize| {
        let text = line.checked_sub(1).and_then(|index| lines.get(source, index));
        text.is_some_and(|text| scan::trivia_end(&source[text.clone()], 0) < text.len())
    };
    echoed_lines.extend(echoed.iter().map(|&(line, _)| line));
    checked_lines.retain(|&line| !echoed_lines.contains(&line) && holds_code(line as usize));
    let mut counts: Vec<_> = checked_lines.into_iter().map(|line| (1, line as usize)).collect();
    for ((line, column), first_line) in checked.into_iter().filter(|it| !echoed.contains(&it.0)) {
        let (line, first_line) = (line as usize, first_line as usize);
        // With `--split-input-file`, lines may count from the separator.
        let readings = [(1, line), (first_line, line + first_line.saturating_sub(2))];
        counts.extend(
            readings.into_iter().filter(|it| starts_code(it.1, column as usize) == Some(true)),
        );
    }
    counts
}

/// Few lines pass this quick test.
fn may_name_a_line(text: &[u8]) -> bool {
    let is_sign = |at: usize| {
        text.get(at + 1).is_some_and(u8::is_ascii_digit)
            || text[..at].trim_ascii_end().ends_with(b"line")
    };
    memchr::memchr2_iter(b':', b'=', text).any(is_sign)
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

/// Each line that `text` names without a column: `test.mlir:12`, `{{.*}}:12:`, `%s:12` or `line: 12`.
fn line_numbers(text: &[u8]) -> impl Iterator<Item = u32> {
    memchr::memchr2_iter(b':', b'=', text).filter_map(|sign| {
        let before = &text[..sign];
        let is_word = before.trim_ascii_end().ends_with(b"line");
        let follows_file = text[sign] == b':'
            && [".mlir", ".mlir\"", "}}", "}}\"", "%s"].iter().any(|end| before.ends_with_str(end));
        let start = if is_word { scan::run_end(text, sign + 1, scan::is_blank) } else { sign + 1 };
        let (line, end) = number(text, start).filter(|_| is_word || follows_file)?;
        let has_column = matches!(text[end..], [b':', b'0'..=b'9', ..]);
        // In `%{{.*}}:2 =` the number counts results.
        let counts_results = text[end..].trim_ascii_start().starts_with(b"=");
        (!has_column && !counts_results).then_some(line)
    })
}
