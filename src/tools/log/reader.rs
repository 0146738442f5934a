//! From the bytes of a log to its dumps, whatever was put before and between their lines.

use std::sync::{Arc, LazyLock};

use bstr::ByteSlice;
use memchr::memmem::Finder;

use super::dump::{Digester, Dump, DumpStart};
use super::header::Header;
use super::input::CompilerInput;
use super::judge::Judge;
use crate::syntax::dump::{Extent, Prefix, header_start};
use crate::syntax::{
    BYTE_ORDER_MARK, Chunk, Error, check_line_ends, dump_header, foreign, limits, scan,
    without_colours,
};

/// Past this many writers, the one that has been silent longest is taken to have ended.
const MOST_WRITERS: usize = 64;
const LONGEST_ERROR: usize = 1000;

#[derive(Default)]
pub(super) struct DumpCutter {
    pub(super) digester: Digester,
    pub(super) input: Option<CompilerInput>,
    /// The file that is being read, if the log has several.
    pub(super) file: Option<Arc<str>>,
    pub(super) dumps: usize,
    /// The last line so far, if it has not ended.
    unfinished: Vec<u8>,
    lines: u64,
    /// The last is the one that printed the latest header.
    writers: Vec<LogWriter>,
    /// Whether the number in the prefix has turned out to count lines or seconds, and not to name a writer.
    numbers_run_on: bool,
    /// The first error before any header.
    early_error: Option<Vec<u8>>,
    judged: Vec<Dump>,
}

/// One process that writes to the log. Several may take turns, each with its number in a prefix.
#[derive(Default)]
struct LogWriter {
    /// That prefix, without the blanks at its end. It is empty for any other lines.
    tag: Vec<u8>,
    prefix: Option<Prefix>,
    current: Option<Current>,
    /// The first error since its last header.
    error: Option<Vec<u8>>,
    judge: Judge,
}

/// The dump that is being read.
struct Current {
    start: DumpStart,
    text: Vec<u8>,
    extent: Extent,
    has_ended: bool,
}

impl DumpCutter {
    pub(super) fn push(&mut self, bytes: &[u8]) -> Result<Vec<Dump>, Error> {
        let (ended, rest) = bytes.split_at(scan::line_start(bytes, bytes.len()));
        limits::check_input_size((self.unfinished.len() + rest.len()) as u64)?;
        if !ended.is_empty() {
            let (first, others) = ended.split_at(scan::next_line(ended, 0));
            self.unfinished.extend_from_slice(first);
            let first = std::mem::take(&mut self.unfinished);
            self.read_lines(&first)?;
            self.read_lines(others)?;
        }
        self.unfinished.extend_from_slice(rest);
        Ok(std::mem::take(&mut self.judged))
    }

    /// Ends a file, after which another may follow.
    pub(super) fn end_file(&mut self) -> Result<Vec<Dump>, Error> {
        let last = std::mem::take(&mut self.unfinished);
        if self.lines == 0 {
            Chunk::whole(&last).and_then(|_| check_line_ends(&last))?;
        }
        self.read_lines(&last)?;
        (0..self.writers.len()).for_each(|writer| self.end_dump(writer));
        self.lines = 0;
        Ok(std::mem::take(&mut self.judged))
    }

    pub(super) fn finish(&mut self) -> Result<Vec<Dump>, Error> {
        let mut judged = self.end_file()?;
        for writer in self.writers.drain(..) {
            writer.judge.finish(writer.error.map(shown), &mut judged);
        }
        Ok(judged)
    }

    fn read_lines(&mut self, mut text: &[u8]) -> Result<(), Error> {
        static TITLE: LazyLock<Finder<'_>> = LazyLock::new(|| Finder::new(" IR Dump "));
        if self.lines == 0 {
            Chunk::whole(text)?;
            text = text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text);
        }
        let text = without_colours(text);
        let mut titles = TITLE.find_iter(&text).peekable();
        let mut end = 0;
        for line in text.lines_with_terminator() {
            (self.lines, end) = (self.lines + 1, end + line.len());
            let has_title = std::iter::from_fn(|| titles.next_if(|&at| at < end)).count() > 0;
            match has_title.then(|| find_header(line)).flatten() {
                Some((start, header)) => self.start_dump(line.split_at(start), header),
                None => self.add_line(line)?,
            }
        }
        Ok(())
    }

    fn start_dump(&mut self, (prefix, line): (&[u8], &[u8]), header: Header) {
        let tag = Prefix::writer_of(prefix)
            .filter(|_| !self.numbers_run_on)
            .map_or(&[][..], |_| prefix.trim_ascii_end());
        let index = self.take_turn(tag);
        let writer = &mut self.writers[index];
        writer.prefix = (!prefix.is_empty()).then(|| Prefix::new(prefix));
        let early =
            self.early_error.take().map(|line| writer.own_part(&line).unwrap_or(&line).to_vec());
        let error = writer.error.take().or(early).filter(|_| header.failed).map(shown);
        let (header_line, file) = (line.trim_ascii_end().to_vec(), self.file.clone());
        let start = DumpStart { index: 0, file, line: self.lines, header, header_line, error };
        writer.current =
            Some(Current { start, text: Vec::new(), extent: Extent::default(), has_ended: false });
    }

    /// Makes the writer with this tag the latest, and ends its last dump.
    fn take_turn(&mut self, tag: &[u8]) -> usize {
        let known = self.writers.iter().position(|writer| writer.tag == tag);
        let leaving = known.or((self.writers.len() == MOST_WRITERS).then_some(0));
        let mut writer = LogWriter { tag: tag.to_vec(), ..LogWriter::default() };
        if let Some(index) = leaving {
            self.end_dump(index);
            let old = self.writers.remove(index);
            match known {
                Some(_) => writer = old,
                None => old.judge.finish(old.error.map(shown), &mut self.judged),
            }
        }
        self.writers.push(writer);
        self.writers.len() - 1
    }

    fn add_line(&mut self, line: &[u8]) -> Result<(), Error> {
        let own = |(index, writer): (usize, &LogWriter)| Some((index, writer.own_part(line)?));
        let found = self.writers.iter().enumerate().rev().find_map(own);
        if found.is_none()
            && let Some(writer) = self.writers.last_mut().filter(|it| it.is_continued_by(line))
        {
            writer.tag.clear();
            self.numbers_run_on = true;
            return self.add_line(line);
        }
        let follows_header = self.writers.last().and_then(|writer| writer.current.as_ref());
        let follows_header =
            follows_header.is_some_and(|current| current.start.line + 1 == self.lines);
        let is_of_latest = found.is_some_and(|(index, _)| index + 1 == self.writers.len());
        if follows_header && !is_of_latest && !self.is_of_another_writer(line) {
            self.drop_prefix();
            return self.add_line(line);
        }
        let Some((index, line)) = found else {
            let error =
                self.writers.last_mut().map_or(&mut self.early_error, |writer| &mut writer.error);
            note_error(error, line);
            return Ok(());
        };
        let writer = &mut self.writers[index];
        if let Some(current) = writer.current.as_mut().filter(|current| !current.has_ended) {
            if current.extent.is_interrupted_by(line) {
                return Ok(());
            }
            current.has_ended = !current.extent.takes(line);
            if !current.has_ended {
                current.text.extend_from_slice(line);
                let subject = || format!("in the dump on line {},", current.start.line);
                let size = limits::check_input_size(current.text.len() as u64);
                return size.map_err(|error| error.about(&subject()));
            }
        }
        note_error(&mut writer.error, line);
        Ok(())
    }

    /// Whether `line` has the latest writer's prefix, but for the number in it.
    fn is_of_another_writer(&self, line: &[u8]) -> bool {
        let prefix = self.writers.last().and_then(|writer| writer.prefix.as_ref());
        prefix.is_some_and(|prefix| prefix.length_in(line).is_some())
    }

    /// What stood before the latest header was only other output that did not end its line.
    fn drop_prefix(&mut self) {
        let current = self.writers.last_mut().and_then(|writer| writer.current.take());
        let index = self.take_turn(b"");
        (self.writers[index].prefix, self.writers[index].current) = (None, current);
    }

    fn end_dump(&mut self, writer: usize) {
        let writer = &mut self.writers[writer];
        let Some(Current { mut start, text, extent, .. }) = writer.current.take() else { return };
        // LLVM prints its own IR under the header that MLIR once had.
        if start.header_line.starts_with(b"***") && !extent.has_op() {
            return;
        }
        self.dumps += 1;
        start.index = self.dumps;
        let dump = self.digester.dump(start, text);
        if let Some(input) = self.input.take_if(|_| dump.is_complete()) {
            writer.judge.start_from(input, &dump, &self.digester);
        }
        writer.judge.take(dump, &self.digester, &mut self.judged);
    }
}

impl LogWriter {
    /// Whether a line with a number that no writer has goes on with this one's unfinished dump.
    fn is_continued_by(&self, line: &[u8]) -> bool {
        let rest = self.prefix.as_ref().and_then(|prefix| Some(&line[prefix.length_in(line)?..]));
        let current =
            self.current.as_ref().filter(|current| !current.has_ended && !self.tag.is_empty());
        current.zip(rest).is_some_and(|(current, rest)| current.extent.awaits(rest))
    }

    /// `line` without its prefix, if it is this writer's.
    #[inline]
    fn own_part<'l>(&self, line: &'l [u8]) -> Option<&'l [u8]> {
        match &self.prefix {
            None => self.tag.is_empty().then_some(line),
            Some(prefix) if line.starts_with(&self.tag) => Some(&line[prefix.length_in(line)?..]),
            Some(_) => None,
        }
    }
}

fn find_header(line: &[u8]) -> Option<(usize, Header)> {
    let start = header_start(line)?;
    Some((start, Header::of(&dump_header(&line[start..])?.to_str_lossy())?))
}

fn note_error(first: &mut Option<Vec<u8>>, line: &[u8]) {
    if first.is_none() && foreign::severity(line) == Some("error") {
        *first = Some(line[..line.len().min(LONGEST_ERROR)].to_vec());
    }
}

fn shown(error: Vec<u8>) -> String {
    error.trim_ascii().to_str_lossy().into_owned()
}
