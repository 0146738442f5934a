//! Reading the log of `--mlir-print-ir-after-all`, to see what each pass did.
//!
//! A log may be far larger than memory, so it is given in parts of any size.
//!
//! ```
//! use mlir_text::log::Log;
//!
//! let mut log = Log::new();
//! let mut dumps = log.push("// -----// IR Dump After A (a) //----- //\nmodule {\n  my.op\n}\n")?;
//! dumps.extend(log.push("// -----// IR Dump After B (b) //----- //\nmodule {\n}\n")?);
//! dumps.extend(log.finish()?);
//!
//! assert_eq!((dumps[1].pass(), dumps[1].changed(), dumps[1].ops()), ("b", Some(true), 1));
//! # Ok::<(), mlir_text::Error>(())
//! ```

mod dump;
mod header;
mod history;

use std::fmt;
use std::sync::Arc;

use bstr::ByteSlice;

use crate::diff::Differ;
use crate::diff::digest::Digest;
use crate::syntax::lines::{lines_with, offset_in};
use crate::syntax::{
    BYTE_ORDER_MARK, Chunk, Error, check_line_ends, dump_end, dump_header, limits, scan,
};
pub use dump::Dump;
use dump::Start;
use header::Header;
pub use header::When;
use history::History;

/// A dump is first searched for its end at this size, and again whenever it has doubled.
const FIRST_SEARCH: usize = 1 << 20;

/// A log that is being read. It keeps only the latest dump of each op.
#[derive(Default)]
pub struct Log {
    differ: Differ,
    history: History,
    /// The last line so far, if it has not ended.
    unfinished: Vec<u8>,
    lines: u64,
    dumps: usize,
    current: Option<Current>,
}

struct Current {
    start: Start,
    text: Vec<u8>,
    /// The size at which to search again. `None` once other output has begun, which is not kept.
    next_search: Option<usize>,
}

impl Log {
    /// An empty log, whose dumps are compared as [`Differ::new`] does.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets how dumps are compared.
    #[must_use]
    pub fn differ(self, differ: Differ) -> Self {
        Self { differ, ..self }
    }

    /// Reads on, and gives the dumps that have ended.
    ///
    /// # Errors
    /// If the log is not text, or one dump or line is past the limit on input.
    pub fn push(&mut self, bytes: impl AsRef<[u8]>) -> Result<Vec<Dump>, Error> {
        let bytes = bytes.as_ref();
        let (ended, rest) = bytes.split_at(scan::line_start(bytes, bytes.len()));
        limits::check_input_size((self.unfinished.len() + rest.len()) as u64)?;
        let mut dumps = Vec::new();
        if !ended.is_empty() {
            let (first, others) = ended.split_at(scan::next_line(ended, 0));
            self.unfinished.extend_from_slice(first);
            let first = std::mem::take(&mut self.unfinished);
            self.read_lines(&first, &mut dumps)?;
            self.read_lines(others, &mut dumps)?;
        }
        self.unfinished.extend_from_slice(rest);
        Ok(dumps)
    }

    /// Ends the log, and gives the dumps that were still open.
    ///
    /// # Errors
    /// As for [`push`](Self::push), and if the lines end in CR alone.
    pub fn finish(mut self) -> Result<Vec<Dump>, Error> {
        let (last, mut dumps) = (std::mem::take(&mut self.unfinished), Vec::new());
        if self.lines == 0 {
            check_line_ends(&last)?;
        }
        self.read_lines(&last, &mut dumps)?;
        dumps.extend(self.end_dump()?);
        Ok(dumps)
    }

    fn read_lines(&mut self, mut text: &[u8], dumps: &mut Vec<Dump>) -> Result<(), Error> {
        if self.lines == 0 {
            Chunk::whole(text)?;
            text = text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text);
        }
        let mut done = 0;
        for (line, header) in lines_with(text, b" IR Dump ").filter_map(find_header) {
            let start = offset_in(text, line);
            self.add_text(&text[done..start])?;
            dumps.extend(self.end_dump()?);
            (self.dumps, self.lines, done) =
                (self.dumps + 1, self.lines + 1, scan::next_line(text, start));
            let header_line = line.trim_ascii_end().to_vec();
            let start = Start { index: self.dumps, line: self.lines, header, header_line };
            self.current =
                Some(Current { start, text: Vec::new(), next_search: Some(FIRST_SEARCH) });
        }
        self.add_text(&text[done..])
    }

    fn add_text(&mut self, added: &[u8]) -> Result<(), Error> {
        self.lines += memchr::memchr_iter(b'\n', added).count() as u64;
        let Some(Current { start, text, next_search }) = &mut self.current else { return Ok(()) };
        let Some(size) = *next_search else { return Ok(()) };
        text.extend_from_slice(added);
        if text.len() >= size {
            let end = dump_end(text);
            *next_search = (end == text.len()).then_some(2 * end);
            text.truncate(end);
        }
        let subject = || format!("in the dump on line {},", start.line);
        limits::check_input_size(text.len() as u64).map_err(|error| error.about(&subject()))
    }

    fn end_dump(&mut self) -> Result<Option<Dump>, Error> {
        let Some(Current { start, mut text, .. }) = self.current.take() else { return Ok(None) };
        let differ = self.differ.clone().for_dumps();
        let cut_and_read = |text: &mut Vec<u8>, end: usize| {
            text.truncate(text[..end].trim_ascii_end().len());
            text.shrink_to_fit();
            // What follows a header may be anything, even bytecode.
            differ.digest(text).unwrap_or_default().with_text(Vec::new())
        };
        let end = dump_end(&text);
        let mut digest = cut_and_read(&mut text, end);
        if let Some(gap) = digest.gap_before_another_module() {
            let end = gap.start + result_start(&text[gap]);
            digest = cut_and_read(&mut text, end);
        }
        let digest = Arc::new(Digest::with_text(digest, text));
        let mut dump = Dump { start, differ, digest, previous: None };
        if dump.is_complete() {
            dump.previous = self.history.record(&dump.digest);
        }
        Ok(Some(dump))
    }
}

/// A dump is one op. A module after it is the tool's result, as `2>&1` puts it in the log. Between the
/// two, the result starts at the first blank line that the dump's resources do not follow.
fn result_start(gap: &[u8]) -> usize {
    let mut lines = gap.lines().skip(1).peekable();
    while let Some(line) = lines.next() {
        if line.is_empty() && lines.peek().is_none_or(|next| !next.starts_with(b"{-#")) {
            return offset_in(gap, line);
        }
    }
    gap.len()
}

/// The header in a line. Other output that did not end its own line may stand before it.
fn find_header(line: &[u8]) -> Option<(&[u8], Header)> {
    let is_output = |at: &usize| !line[..*at].contains_str("//") && !line[..*at].contains(&b'"');
    let line = &line[line.find("// -----// IR Dump").filter(is_output).unwrap_or(0)..];
    Some((line, Header::of(&dump_header(line)?.to_str_lossy())?))
}

impl fmt::Debug for Log {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Log")
            .field("lines", &self.lines)
            .field("dumps", &self.dumps)
            .finish_non_exhaustive()
    }
}
