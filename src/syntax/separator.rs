//! Recognising the lines that may divide a file, and the text between chunks that is not MLIR.

use std::ops::Range;

use bstr::ByteSlice;
use memchr::memmem;

use super::{lit, marker, scan};

const MARKER: &[u8] = b"// -----";

/// The kinds of place at which a file may be split.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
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
}

/// The places where `text` may be split, in order. Each runs to the end of its line.
pub(super) fn find(text: &[u8]) -> Vec<(Range<usize>, Kind)> {
    let (dashes, headers) =
        (memmem::find_iter(text, "---"), memmem::find_iter(text, "*** IR Dump "));
    let mut starts: Vec<usize> = dashes.chain(headers).collect();
    if starts.is_empty() {
        return Vec::new();
    }
    starts.sort_unstable();
    let commands = lit::Commands::of(text);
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
fn in_line(line: &[u8], commands: lit::Commands) -> Option<(usize, Kind)> {
    if dump_header(line).is_some() {
        return Some((0, Kind::Dump));
    }
    if is_marker(&line[scan::run_end(line, 0, scan::is_blank)..]) {
        return Some((0, Kind::Line));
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
    splits.then_some((comment.start, Kind::Embedded))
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

fn is_space(&byte: &u8) -> bool {
    scan::is_blank(byte) || byte.is_ascii_whitespace()
}

fn part(line: &[u8], commands: lit::Commands) -> Option<Kind> {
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
        Kind::Part
    } else {
        Kind::ForeignPart
    })
}

/// If `line` is the header of a dump in a pass log, its title: `After CSE (cse)`.
///
/// In the older `// *** IR Dump After CSE *** ('func' operation: @f)` the stars stay in the title
/// if anything follows them.
pub(crate) fn dump_header(line: &[u8]) -> Option<&[u8]> {
    let openings = [&b"// -----// IR Dump"[..], b"// *** IR Dump ", b"*** IR Dump "];
    let title = openings.iter().find_map(|opening| line.strip_prefix(*opening))?.trim_ascii();
    let bare = [&b"//----- //"[..], b"***"].iter().find_map(|rule| title.strip_suffix(*rule));
    Some(bare.unwrap_or(title).trim_ascii())
}

/// Where the IR stops and other output starts, in the text after a dump's header.
pub(crate) fn dump_end(text: &[u8]) -> usize {
    let (mut at, mut is_complete, mut after_blank, mut in_region) = (0, false, false, false);
    for line in text.lines_with_terminator() {
        let code = &line[..line.iter().rposition(|byte| !is_space(byte)).map_or(0, |it| it + 1)];
        let is_indented = code.first().is_none_or(is_space);
        if !is_indented
            && (is_diagnostic(code) || is_complete && after_blank && !starts_as_mlir(code))
        {
            return at;
        }
        after_blank = code.is_empty();
        if !after_blank {
            // Outside a region, an indented line is the rest of a wrapped statement.
            in_region = in_region && is_indented || code.ends_with(b"{") || code.starts_with(b"^");
            is_complete = !in_region && !matches!(code.last(), Some(b'(' | b',' | b':'));
        }
        at += line.len();
    }
    at
}

/// Whether `line` starts as `a.mlir:2:7: error: `, `loc("a":2:7): note: ` or `warning: ` does.
fn is_diagnostic(line: &[u8]) -> bool {
    let has_severity = |message: &[u8]| {
        [&b"error: "[..], b"warning: ", b"note: ", b"remark: "]
            .iter()
            .any(|it| message.starts_with(it))
    };
    let is_place = |place: &[u8]| {
        place.starts_with(b"loc(") || !place.contains(&b'"') && !place.contains_str("//")
    };
    has_severity(line)
        || line
            .find_iter(": ")
            .find(|&at| has_severity(&line[at + 2..]))
            .is_some_and(|at| is_place(&line[..at]))
}

fn starts_as_mlir(line: &[u8]) -> bool {
    let (word, rest) = line.split_at(scan::word_end(line, 0));
    let is_op = scan::is_word(word)
        && (word.contains(&b'.') && !word.ends_with(b".") || word == b"module" || word == b"func");
    is_op && matches!(rest.first(), None | Some(b' ' | b'(' | b'{'))
        || matches!(line[0], b'#' | b'!' | b'%' | b'"' | b'^' | b'{' | b'}')
        || line.starts_with(b"//")
}

/// Whether the chunk after this separator is a dump in a pass log.
pub(crate) fn starts_dump(separator: &[u8]) -> bool {
    separator.lines().next_back().and_then(dump_header).is_some()
}
