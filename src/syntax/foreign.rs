//! Lines in a file that are not MLIR: diagnostics, reports, `lit` directives without `//`, and the other output
//! in a log. No tool reads or changes them.

use bstr::ByteSlice;
use memchr::memchr_iter;

use super::{lit, scan};

/// What a line starts with, as far as the line alone can tell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LineStart {
    Comment,
    Alias,
    /// `{-#`
    Resources,
    Module,
    Op,
    Other,
}

impl LineStart {
    pub(super) fn of(line: &[u8]) -> Self {
        let after_name = || line[scan::name_bytes_end(line, 1)..].trim_ascii_start();
        match line {
            [b'/', b'/', ..] => Self::Comment,
            [b'{', b'-', b'#', ..] => Self::Resources,
            [b'#' | b'!', ..] if after_name().starts_with(b"=") => Self::Alias,
            [b'%', ..] if matches!(after_name(), [b'=' | b':' | b',', ..]) => Self::Op,
            _ if line.starts_with(b"\"builtin.module\"") => Self::Module,
            [b'"', ..] if line.contains_str("\"(") => Self::Op,
            _ => Self::of_word(line),
        }
    }

    fn of_word(line: &[u8]) -> Self {
        let (word, rest) = line.split_at(scan::word_end(line, 0));
        let next = rest.trim_ascii_start();
        if matches!(word, b"module" | b"builtin.module") {
            let goes_on = matches!(next, [] | [b'{' | b'@', ..]) || next.starts_with(b"attributes");
            return if goes_on { Self::Module } else { Self::Other };
        }
        let is_name = word.contains(&b'.') && !word.ends_with(b".") || word == b"func";
        let is_whole = rest.first().is_none_or(|byte| is_space(byte) || b"({<".contains(byte));
        if scan::is_word(word) && is_name && is_whole { Self::Op } else { Self::Other }
    }
}

pub(super) fn is_space(&byte: &u8) -> bool {
    scan::is_blank(byte) || byte.is_ascii_whitespace()
}

/// Whether `line` starts as `a.mlir:2:7: error: `, `loc("a":2:7): note: ` or `warning: ` does.
pub(super) fn is_diagnostic(line: &[u8]) -> bool {
    severity(line).is_some()
}

/// The word that says how grave a diagnostic is, if `line` starts one.
pub(crate) fn severity(line: &[u8]) -> Option<&'static str> {
    let named_by = |message: &[u8]| {
        let has = |word: &&str| {
            message.strip_prefix(word.as_bytes()).is_some_and(|rest| rest.starts_with(b": "))
        };
        ["error", "warning", "note", "remark"].into_iter().find(has)
    };
    named_by(line).or_else(|| {
        let colons = memchr_iter(b':', line).filter(|&at| line.get(at + 1) == Some(&b' '));
        let (at, word) = colons.filter_map(|at| Some((at, named_by(&line[at + 2..])?))).next()?;
        is_place(&line[..at]).then_some(word)
    })
}

/// Whether `line` starts what a program prints when it crashes, or one of LLVM's reports.
fn starts_report(line: &[u8]) -> bool {
    const OPENINGS: [&str; 10] = [
        "===---",
        "Aborted",
        "Assertion failed",
        "Fatal Python error",
        "LLVM ERROR",
        "PLEASE submit",
        "Segmentation fault",
        "Stack dump",
        "Traceback (",
        "UNREACHABLE executed",
    ];
    let (name, rest) = line.split_at(scan::word_end(line, 0));
    let is_exception = name.ends_with(b"Error") && rest.starts_with(b": ");
    let is_assertion = line.split_once_str(": Assertion ").is_some_and(|it| is_place(it.0));
    is_exception || is_assertion || OPENINGS.iter().any(|it| line.starts_with(it.as_bytes()))
}

/// Whether `text` may say where a message is from, rather than be code before a string or a comment.
fn is_place(text: &[u8]) -> bool {
    text.starts_with(b"loc(") || !text.contains(&b'"') && !text.contains_str("//")
}

/// The start of the first diagnostic, report or bare directive that stands at the margin.
pub(crate) fn first_in(text: &[u8]) -> Option<usize> {
    let mut starts = std::iter::once(0).chain(memchr_iter(b'\n', text).map(|at| at + 1));
    starts.find(|&start| {
        // Nearly every line is passed over by its first bytes, which keeps large files fast.
        let is_candidate = match text[start..] {
            [] | [b' ' | b'\t' | b'\n' | b'\r' | b'%' | b'"' | b'^' | b'!' | b'}', ..] => false,
            [b'/', b'/', ..] => false,
            [b'#', next, ..] => next == b' ',
            [b'a'..=b'z', ..] => matches!(
                text.get(scan::word_end(text, start)),
                Some(b':' | b'/' | b'\\' | b'-' | b'(')
            ),
            _ => true,
        };
        is_candidate && {
            let line = &text[start..scan::next_line(text, start)];
            is_diagnostic(line) || starts_report(line) || lit::is_bare_directive(line)
        }
    })
}

/// Where MLIR starts again, in a `text` that starts with other output. In a log, only a whole module
/// counts, such as the result that the tool prints at the end.
pub(super) fn end(text: &[u8], in_log: bool) -> usize {
    let mut lines = text.lines_with_terminator().peekable();
    let (mut at, mut first_alias, mut is_quoted) = (0, None, false);
    while let Some(line) = lines.next() {
        // A diagnostic repeats a line of its source above a caret, and may show a whole op.
        is_quoted |=
            lines.peek().is_some_and(|next| next.trim_ascii().trim_end_with(|c| c == '~') == b"^");
        match LineStart::of(line) {
            _ if is_quoted || is_diagnostic(line) => first_alias = None,
            LineStart::Module => return first_alias.unwrap_or(at),
            LineStart::Alias if in_log => first_alias = first_alias.or(Some(at)),
            LineStart::Other => first_alias = None,
            _ if in_log => first_alias = None,
            _ => return at,
        }
        is_quoted = line.trim_ascii_end().ends_with(b"see current operation:");
        at += line.len();
    }
    at
}
