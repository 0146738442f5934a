//! Splitting a file at `// -----` lines and pass-dump headers.

use std::ops::Range;

use memchr::{memchr, memchr_iter, memmem};

use super::marker::expects_error;
use super::token::{Kind, Lexer};
use super::{Error, limits, scan};

const MARKER: &[u8] = b"// -----";
const DUMP_HEADER: &[u8] = b"// -----// IR Dump";
pub(crate) const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

/// A part of a file that is its own scope for values and aliases.
#[derive(Clone, Copy, Debug)]
pub struct Chunk<'a> {
    separator: &'a [u8],
    text: &'a [u8],
    line: u32,
}

impl<'a> Chunk<'a> {
    /// A whole file as one chunk, in which `// -----` is only a comment.
    ///
    /// # Errors
    /// If the file is bytecode, UTF-16, or too large.
    pub fn whole(source: &'a (impl AsRef<[u8]> + ?Sized)) -> Result<Self, Error> {
        let source = source.as_ref();
        refuse_other_encodings(source)?;
        limits::check_input_size(source.len() as u64)?;
        let text = source.strip_prefix(BYTE_ORDER_MARK).unwrap_or(source);
        Ok(Self { separator: &[], text, line: 1 })
    }

    /// The line that comes before this chunk, with its line break. The first chunk has none.
    pub fn separator(&self) -> &'a [u8] {
        self.separator
    }

    /// The text, without the separator or a byte order mark.
    pub fn text(&self) -> &'a [u8] {
        self.text
    }

    /// The line of the file on which the text starts, counted from 1.
    pub fn line(&self) -> u32 {
        self.line
    }

    /// Whether the chunk is invalid on purpose: a comment holds a marker such as
    /// `expected-error @+1 {{message}}`.
    pub fn expects_error(&self) -> bool {
        expects_error(self.text)
    }

    /// Whether the chunk holds nothing but white space and comments.
    pub fn is_empty(&self) -> bool {
        scan::trivia_end(self.text, 0) == self.text.len()
    }
}

/// Splits a file into chunks; there is always at least one.
///
/// A line that is exactly `// -----`, or an `// -----// IR Dump` header, ends a chunk. Inside open
/// brackets it is only a comment, unless the chunk expects an error.
///
/// # Errors
/// As for [`Chunk::whole`], and if there is a separator but the lines end in CR alone.
pub fn split(source: &(impl AsRef<[u8]> + ?Sized)) -> Result<Vec<Chunk<'_>>, Error> {
    splittable(source.as_ref()).map(split_whole)
}

/// The whole file, unless [`split`] would refuse it.
pub(crate) fn splittable(source: &[u8]) -> Result<Chunk<'_>, Error> {
    let whole = Chunk::whole(source)?;
    if memchr(b'\n', source).is_none() && memmem::find(source, b"\r// -----").is_some() {
        return Err(Error::syntax(
            "the lines of this file end in CR alone, so `// -----` cannot split it",
        )
        .with_help("save it with LF or CRLF line endings"));
    }
    Ok(whole)
}

pub(crate) fn split_whole(mut rest: Chunk<'_>) -> Vec<Chunk<'_>> {
    let text = rest.text;
    let mut chunks = Vec::new();
    let (mut start, mut scanned, mut depth, mut invalid) = (0, 0, 0, false);
    for separator in separators(text) {
        let passed = &text[scanned..separator.start];
        scanned = separator.end;
        invalid |= expects_error(passed);
        if !invalid {
            depth = depth_after(passed, depth);
            if depth > 0 {
                continue;
            }
        }
        chunks.push(Chunk { text: &text[start..separator.start], ..rest });
        let line = rest.line + memchr_iter(b'\n', &text[start..separator.end]).count() as u32;
        (start, depth, invalid) = (separator.end, 0, false);
        rest = Chunk { separator: &text[separator], text: &text[start..], line };
    }
    chunks.push(rest);
    chunks
}

fn separators(text: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let line_starts =
        memmem::find_iter(text, MARKER).filter(|&at| at == 0 || text[at - 1] == b'\n');
    line_starts.map(|at| at..scan::next_line(text, at)).filter(|it| is_separator(&text[it.clone()]))
}

/// Whether `line` would end a chunk, in column 0 and outside brackets.
pub(crate) fn is_separator(line: &[u8]) -> bool {
    let is_space = |&byte: &u8| scan::is_blank(byte) || byte.is_ascii_whitespace();
    line.strip_prefix(MARKER).is_some_and(|rest| rest.iter().all(is_space))
        || line.starts_with(DUMP_HEADER)
}

/// How many brackets are open after `text`. An unclosed string or body counts as one.
fn depth_after(text: &[u8], mut depth: usize) -> usize {
    for token in Lexer::new(text) {
        match token.map(|token| token.kind) {
            Ok(Kind::Punctuation(b'(' | b'[' | b'{') | Kind::MetadataOpen) => depth += 1,
            Ok(Kind::Punctuation(b')' | b']' | b'}') | Kind::MetadataClose) => {
                depth = depth.saturating_sub(1)
            }
            Ok(_) => {}
            Err(_) => return depth + 1,
        }
    }
    depth
}

fn refuse_other_encodings(source: &[u8]) -> Result<(), Error> {
    match source {
        [b'M', b'L', 0xEF, b'R', ..] => Err(Error::syntax("this is MLIR bytecode, not text")
            .with_help("convert it with `mlir-opt FILE`")),
        [0xFF, 0xFE, ..]
        | [0xFE, 0xFF, ..]
        | [1..=127, 0, 1..=127, 0, ..]
        | [0, 1..=127, 0, 1..=127, ..] => {
            Err(Error::syntax("this file is UTF-16, which MLIR does not read")
                .with_help("save it as UTF-8"))
        }
        _ => Ok(()),
    }
}
