//! Recognising the lines that may divide a file, and the text between chunks that is not MLIR.

use std::ops::Range;

use bstr::ByteSlice;
use memchr::memmem;

use super::dump::{Prefix, dump_end, dump_header, header_start};
use super::foreign::{self, is_space};
use super::{Error, lit, marker, scan};

const MARKER: &[u8] = b"// -----";

/// The kinds of place at which a file may be split.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Border {
    /// `// -----` alone on its line.
    Line,
    /// `// -----` after code, inside a longer comment, or with a title. `mlir-opt` splits there too.
    Embedded,
    /// The header of a dump in a pass log.
    Dump,
    /// `//--- name.mlir`, which starts a part for LLVM's `split-file`.
    Part,
    /// The same, for a part in another language.
    ForeignPart,
    /// Lines that are not MLIR, such as a diagnostic. It may be empty, between a dump and the result.
    Output,
}

pub(super) type Separator = (Range<usize>, Border);

/// The places where `text` may be split, in order. Each runs to the end of a line.
pub(super) fn find(
    text: &[u8],
    commands: &impl Fn() -> lit::Commands,
) -> Result<Vec<Separator>, Error> {
    let mut marked = marked_lines(text, commands);
    refuse_prefixes(text, &marked)?;
    let starts_as_log = marked.iter().find(|(_, kind)| *kind != Border::Embedded);
    let mut before = match starts_as_log {
        Some((_, Border::Dump)) => Border::Dump,
        _ => Border::Line,
    };
    marked.push((text.len()..text.len(), Border::Line));
    let (mut found, mut start) = (Vec::new(), 0);
    for (mut span, kind) in marked {
        match before {
            Border::Dump if kind == Border::Embedded => continue,
            Border::ForeignPart if !matches!(kind, Border::Part | Border::ForeignPart) => continue,
            Border::ForeignPart => {}
            _ => add_output(&mut found, text, start..span.start, before == Border::Dump),
        }
        // What is not MLIR becomes a part of the separator after it.
        let joins = |(last, kind): &mut Separator| {
            *kind == Border::ForeignPart || *kind == Border::Output && last.end == span.start
        };
        if let Some((foreign, _)) = found.pop_if(joins) {
            span.start = foreign.start;
        }
        (start, before) = (span.end, kind);
        found.extend((!span.is_empty()).then_some((span, kind)));
    }
    if let Some((span, Border::ForeignPart)) = found.last_mut() {
        span.end = text.len();
    }
    Ok(found)
}

/// Adds the stretches of other output that lie `within` two marked lines.
fn add_output(found: &mut Vec<Separator>, text: &[u8], within: Range<usize>, in_log: bool) {
    let (text, mut at) = (&text[..within.end], within.start);
    loop {
        let rest = &text[at..];
        let length = if in_log { Some(dump_end(rest)) } else { foreign::first_in(rest) };
        let Some(length) = length.filter(|&length| length < rest.len()) else { return };
        // Only a module that follows some IR may have nothing before it.
        let start = at + length;
        let first = if in_log && length > 0 { start } else { scan::next_line(text, start) };
        at = first.max(start + foreign::end(&text[start..], in_log));
        found.push((start..at, Border::Output));
    }
}

/// Only `log` takes a prefix away, since the other tools report columns and keep every byte.
fn refuse_prefixes(text: &[u8], marked: &[Separator]) -> Result<(), Error> {
    for (span, _) in marked.iter().filter(|(_, kind)| *kind == Border::Dump) {
        let length = header_start(&text[span.clone()]).unwrap_or(0);
        let next = &text[span.end..scan::next_line(text, span.end)];
        let prefix = span.start..span.start + length;
        if length > 0
            && Prefix::new(&text[prefix.clone()]).length_in(next).is_some_and(|length| length > 0)
        {
            return Err(Error::syntax(
                "each line of this log has a prefix, such as a time or a colour",
            )
            .or_at(prefix)
            .with_help("`mlir-text log` reads it, and its `--split` writes the plain dumps"));
        }
    }
    Ok(())
}

fn marked_lines(text: &[u8], commands: &impl Fn() -> lit::Commands) -> Vec<Separator> {
    let (dashes, headers) =
        (memmem::find_iter(text, "---"), memmem::find_iter(text, "*** IR Dump "));
    let mut starts: Vec<usize> = dashes.chain(headers).collect();
    if starts.is_empty() {
        return Vec::new();
    }
    starts.sort_unstable();
    let commands = commands();
    let (mut found, mut passed) = (Vec::new(), 0);
    for at in starts {
        if at >= passed {
            let start = scan::line_start(text, at);
            passed = scan::next_line(text, at);
            let separator = in_line(&text[start..passed], commands);
            found.extend(separator.map(|(offset, kind)| (start + offset..passed, kind)));
        }
    }
    found
}

/// The separator in `line`, if it has one, with the offset at which it starts.
fn in_line(line: &[u8], commands: lit::Commands) -> Option<(usize, Border)> {
    let indentation = scan::run_end(line, 0, scan::is_blank);
    if header_start(line).is_some_and(|start| start == 0 || start > indentation) {
        return Some((0, Border::Dump));
    }
    if is_marker(&line[indentation..]) {
        return (!commands.read_it_whole()).then_some((0, Border::Line));
    }
    if let Some(kind) = part(line, commands) {
        return Some((0, kind));
    }
    let comment =
        marker::comments(line).last().filter(|it| line[it.end..].trim_ascii().is_empty())?;
    let title = line[comment.clone()].split_once_str(MARKER)?.1.trim_ascii_end();
    // A banner such as `// ----- Types -----` would be an error if `mlir-opt` did split there.
    let is_banner =
        !matches!(title.first(), None | Some(b' ' | b'\t' | b'/')) || title.ends_with(b"-");
    let splits = commands.splits == lit::Splits::Yes || !(commands.any || is_banner);
    splits.then_some((comment.start, Border::Embedded))
}

/// Whether a comment might end a chunk if it were moved to column 0.
pub(crate) fn starts_chunk_in_column_0(comment: &[u8]) -> bool {
    is_marker(comment)
        || dump_header(comment).is_some()
        || part(comment, lit::Commands::default()).is_some()
}

/// Whether `text` is `// -----` and nothing else.
pub(crate) fn is_marker(text: &[u8]) -> bool {
    text.strip_prefix(MARKER).is_some_and(|rest| rest.iter().all(is_space))
}

fn part(line: &[u8], commands: lit::Commands) -> Option<Border> {
    let name = match line {
        [b'/', b'/', rest @ ..] => rest,
        [b'#' | b';', rest @ ..] if commands.split_file => rest,
        _ => return None,
    };
    let name = name.strip_prefix(b"--- ")?.trim_ascii();
    let extension = name.rsplit_once_str(".").map(|(_, extension)| extension);
    let is_file_name = !name.contains(&b' ') && extension.is_some_and(scan::is_word);
    let is_mlir = matches!(extension, Some(b"mlir" | b"ttir" | b"ttgir"));
    (commands.split_file || is_file_name).then_some(if is_mlir {
        Border::Part
    } else {
        Border::ForeignPart
    })
}
