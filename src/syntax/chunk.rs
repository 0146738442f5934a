//! Splitting a file into chunks.

use memchr::{memchr, memchr_iter, memmem};

use super::lit;
use super::marker::expects_error;
use super::separator::{self, Border, Separator};
use super::token::LexemeKind::{MetadataClose, MetadataOpen, Punctuation};
use super::token::Lexer;
use super::{Error, limits, scan};

pub(crate) const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

/// A part of a file that is its own scope for values and aliases.
#[derive(Clone, Copy, Debug)]
pub struct Chunk<'a> {
    separator: &'a [u8],
    text: &'a [u8],
    line: u32,
    /// Where the text starts in its file.
    pub(crate) offset: usize,
    /// Whether the separator shares its line with other text.
    pub(crate) is_embedded: bool,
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
        Ok(Self {
            separator: &[],
            text,
            line: 1,
            offset: source.len() - text.len(),
            is_embedded: false,
        })
    }

    /// The line that comes before this chunk, with its line break. The first chunk has none.
    ///
    /// Any text between two chunks that is not MLIR, such as a diagnostic in a pass log, is part of it.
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

    /// Whether it is a dump in a pass log.
    pub(crate) fn is_dump(&self) -> bool {
        super::starts_dump(self.separator)
    }

    /// Whether the chunk holds nothing but white space and comments.
    pub fn is_empty(&self) -> bool {
        scan::trivia_end(self.text, 0) == self.text.len()
    }
}

/// Splits a file into chunks; there is always at least one.
///
/// A chunk ends at `// -----`, at an `IR Dump` header, and at a `//--- name` line for `split-file`.
/// `// -----` is only a comment in a test whose `RUN` lines never split it, and inside brackets that
/// are closed later, unless the chunk expects an error or a `RUN` line splits. Lines that are not MLIR, such as
/// diagnostics, are a part of no chunk.
///
/// # Errors
/// As for [`Chunk::whole`], if there is a separator but the lines end in CR alone, and for a pass log
/// with a prefix on each line.
pub fn split(source: &(impl AsRef<[u8]> + ?Sized)) -> Result<Vec<Chunk<'_>>, Error> {
    chunks_of(source.as_ref(), true, true)
}

/// The chunks of a file as [`split_whole`] finds them, or the whole file unless `splits`.
pub(crate) fn chunks_of(
    source: &[u8],
    splits: bool,
    at_embedded: bool,
) -> Result<Vec<Chunk<'_>>, Error> {
    match splits {
        true => split_whole(splittable(source)?, at_embedded, lit::Commands::of),
        false => Chunk::whole(source).map(|whole| vec![whole]),
    }
}

/// As [`split`], but also where a test that never splits could be split.
pub(crate) fn possible_chunks(source: &[u8]) -> Result<Vec<Chunk<'_>>, Error> {
    let never_whole = |text: &[u8]| lit::Commands { any: false, ..lit::Commands::of(text) };
    split_whole(splittable(source)?, true, never_whole)
}

/// Whether [`chunks_of`] would accept `source`.
pub(crate) fn is_readable(source: &[u8], splits: bool) -> bool {
    if splits { splittable(source) } else { Chunk::whole(source) }.is_ok()
}

/// The whole file, unless [`split`] would refuse it.
fn splittable(source: &[u8]) -> Result<Chunk<'_>, Error> {
    let whole = Chunk::whole(source)?;
    if memchr(b'\n', source).is_none() && memmem::find(source, b"\r// -----").is_some() {
        return Err(ends_in_returns("`// -----` cannot split it"));
    }
    Ok(whole)
}

/// Refuses a text whose lines end in CR alone, for a tool that reads or reports lines.
pub(crate) fn check_line_ends(source: &[u8]) -> Result<(), Error> {
    match scan::line_ending(source.trim_ascii_end()) {
        b"\r" => Err(ends_in_returns("they cannot be told apart")),
        _ => Ok(()),
    }
}

fn ends_in_returns(consequence: &str) -> Error {
    Error::syntax(format!("the lines of this file end in CR alone, so {consequence}"))
        .with_help("save it with LF or CRLF line endings")
}

/// Splits a file that [`splittable`] has accepted. The layout leaves out [`Border::Embedded`]
/// separators, since to it they are comments like any other.
fn split_whole(
    whole: Chunk<'_>,
    at_embedded: bool,
    commands_of: fn(&[u8]) -> lit::Commands,
) -> Result<Vec<Chunk<'_>>, Error> {
    let text = whole.text;
    let commands = std::cell::LazyCell::new(|| commands_of(text));
    let mut found =
        separator::find(text, &|| *commands).map_err(|error| error.located_in(&whole))?;
    found.retain(|(_, kind)| at_embedded || *kind != Border::Embedded);
    let (mut chunks, mut next, mut start) = (Vec::new(), whole, 0);
    // A tool that is told to split pays no heed to brackets.
    if !found.is_empty() && commands.splits != lit::Splits::Yes {
        found = outside_brackets(text, found);
    }
    for (span, kind) in found {
        chunks.push(Chunk { text: &text[start..span.start], ..next });
        let line = next.line + memchr_iter(b'\n', &text[start..span.end]).count() as u32;
        let (offset, is_embedded) = (whole.offset + span.end, kind == Border::Embedded);
        (next, start) =
            (Chunk { separator: &text[span.clone()], line, offset, is_embedded, ..next }, span.end);
    }
    chunks.push(Chunk { text: &text[start..], ..next });
    Ok(chunks)
}

/// Drops each `// -----` that stands inside brackets. If those are never closed it does split, or one
/// half-typed line would run all the later chunks together.
fn outside_brackets(text: &[u8], found: Vec<Separator>) -> Vec<Separator> {
    let (mut kept, mut hidden, mut nesting) = (Vec::new(), Vec::new(), Nesting::new(text));
    for (span, kind) in found {
        // Other output before the marker shows that the IR has ended.
        let is_comment = matches!(kind, Border::Line | Border::Embedded)
            && text[span.clone()].trim_ascii_start().starts_with(b"//");
        if is_comment && !nesting.is_closed_at(span.start) {
            hidden.push((span, kind));
            continue;
        }
        if !hidden.is_empty() && !nesting.is_closed_at(span.start) {
            kept.append(&mut hidden);
        }
        hidden.clear();
        nesting.restart_at(span.end);
        kept.push((span, kind));
    }
    if !hidden.is_empty() && !nesting.is_closed_at(text.len()) {
        kept.append(&mut hidden);
    }
    kept
}

/// Counts the open brackets of a chunk, to tell whether a separator may end it.
struct Nesting<'a> {
    text: &'a [u8],
    lexer: Lexer<'a>,
    /// How far the tokens have been counted, and how far markers have been looked for.
    counted: usize,
    searched: usize,
    /// `None` after an unclosed string or body.
    depth: Option<usize>,
    expects_error: bool,
}

impl<'a> Nesting<'a> {
    fn new(text: &'a [u8]) -> Self {
        let lexer = Lexer::new(text);
        Self { text, lexer, counted: 0, searched: 0, depth: Some(0), expects_error: false }
    }

    fn restart_at(&mut self, start: usize) {
        self.lexer.skip_to(start);
        (self.counted, self.searched) = (start, start);
        (self.depth, self.expects_error) = (Some(0), false);
    }

    /// A chunk that expects an error may leave brackets open on purpose.
    fn is_closed_at(&mut self, offset: usize) -> bool {
        self.expects_error |= expects_error(&self.text[self.searched..offset]);
        self.searched = offset;
        while let Some(depth) = self.depth.filter(|_| !self.expects_error)
            && scan::run_end(self.text, self.counted, scan::is_blank) < offset
            && let Some(token) = self.lexer.next()
        {
            self.depth = token.ok().map(|token| {
                self.counted = token.span().end;
                match token.kind {
                    Punctuation(b'(' | b'[' | b'{') | MetadataOpen => depth + 1,
                    Punctuation(b')' | b']' | b'}') | MetadataClose => depth.saturating_sub(1),
                    _ => depth,
                }
            });
        }
        self.expects_error || self.depth == Some(0) && self.counted <= offset
    }
}

fn refuse_other_encodings(source: &[u8]) -> Result<(), Error> {
    let compressed = |command: &str| {
        Err(Error::syntax("this file is compressed, not text")
            .with_help(format!("unpack it first, or pipe it in with `{command} FILE |`")))
    };
    match source {
        // `mlir-opt` lacks the dialect that these are written in.
        [b'M', b'L', 0xEF, b'R', _, producer @ ..] if producer.starts_with(b"StableHLO") => {
            Err(Error::syntax("this is StableHLO's portable bytecode, not text").with_help(
                "save `exported.mlir_module()` in JAX, or run `stablehlo-translate --deserialize FILE`",
            ))
        }
        _ if is_bytecode(source) => Err(Error::syntax("this is MLIR bytecode, not text")
            .with_help("convert it with your project's `opt` tool, as in `mlir-opt FILE`")),
        [_, _, 0, 0, ..] if memmem::find(source, b"ML\xEFR").is_some() => {
            Err(Error::syntax("this is a serialized JAX export, not text")
                .with_help("in Python, save `jax.export.deserialize(data).mlir_module()`"))
        }
        [0x1F, 0x8B, ..] => compressed("gzip -dc"),
        [0xFD, b'7', b'z', b'X', b'Z', ..] => compressed("xz -dc"),
        [0x28, 0xB5, 0x2F, 0xFD, ..] => compressed("zstd -dc"),
        [b'B', b'Z', b'h', _, b'1', b'A', b'Y', ..] => compressed("bzip2 -dc"),
        [b'P', b'K', 3, 4, ..] => compressed("unzip -p"),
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

pub(crate) fn is_bytecode(source: &[u8]) -> bool {
    source.starts_with(b"ML\xEFR")
}
