//! Lays out a file, chunk by chunk.

use std::ops::RangeInclusive;

use memchr::{memchr_iter, memmem};

use super::checked;
use super::formatter::refuse_conflict;
use super::lines::{LineWriter, Memo};
use super::wrap::Wrapper;
use crate::outline::Protector;
use crate::syntax::scan::{self, line_ending};
use crate::syntax::{
    BYTE_ORDER_MARK, Chunk, Error, ErrorKind, chunks_of, diagnostic_markers, dump_header,
    hides_header, is_marker, is_readable, limits, lit, parallel,
};

/// A larger text comes from a compiler, which aligns nothing, and is laid out only once.
const HANDWRITTEN_BYTES: usize = 1 << 20;
const MORE_PASSES: usize = 3;

#[derive(Clone, Debug)]
pub(super) struct Options {
    pub(super) width: usize,
    pub(super) lines: Vec<RangeInclusive<u32>>,
    pub(super) split: bool,
    pub(super) reflow: bool,
}

/// What the options and the rest of the file mean for the lines of one chunk.
#[derive(Clone, Copy)]
pub(super) struct ChunkStyle {
    /// The line ending for the breaks that the source lacks.
    pub(super) ending: &'static [u8],
    /// Whether no line may be added or removed.
    pub(super) keeps_lines: bool,
    pub(super) keeps_trailing_blanks: bool,
    /// Whether to forget the line breaks inside each statement.
    pub(super) reflows: bool,
    /// Whether the file is split into chunks.
    pub(super) splits: bool,
    pub(super) starts_file: bool,
    pub(super) ends_file: bool,
    /// Writing may stop once the output is longer than this.
    pub(super) output_limit: usize,
}

/// The formatted text, checked to have the tokens and comments of `source`, and any warnings.
pub(super) fn lay_out(source: &[u8], options: &Options) -> Result<(Vec<u8>, Vec<Error>), Error> {
    let (mut text, warnings) = lay_out_once(source, options)?;
    // A line can land under a token by chance, and then reads as aligned on purpose. In ragged text
    // that may move the lines after it, so a result is laid out again until it stays.
    let may_move = source.len() <= HANDWRITTEN_BYTES && options.lines.is_empty() && text != source;
    for _ in 0..if may_move { MORE_PASSES } else { 0 } {
        match lay_out_once(&text, options) {
            Ok((again, _)) if again != text => text = again,
            // In a log, the layout of broken code decides where it ends and other output starts.
            Err(error) if error.kind() == ErrorKind::Syntax => {
                return Ok((source.to_vec(), warnings));
            }
            _ => break,
        }
    }
    // A row of `<` that comes to start a line would read as the marker of a conflict.
    let is_refused = text != source && refuse_conflict(&text, options.split).is_err();
    Ok((if is_refused { source.to_vec() } else { text }, warnings))
}

fn lay_out_once(source: &[u8], options: &Options) -> Result<(Vec<u8>, Vec<Error>), Error> {
    let chunks = || chunks_of(source, options.split, false);
    let (chunks, commands) = parallel::both(source.len(), chunks, || lit::Commands::of(source));
    let chunks = chunks?;
    let mut layout = FileLayout {
        style: ChunkStyle {
            ending: line_ending(source),
            keeps_trailing_blanks: commands.strict_whitespace,
            output_limit: limits::output_bytes(source.len()).try_into().unwrap_or(usize::MAX),
            reflows: options.reflow,
            splits: options.split,
            keeps_lines: false,
            starts_file: false,
            ends_file: false,
        },
        wrapper: (options.width > 0).then(|| Wrapper::new(options.width)),
        protector: Protector::new(&options.lines),
        memo: Memo::for_file(source),
        out: Vec::with_capacity(source.len() + source.len() / 4),
        warnings: Vec::new(),
    };
    if source.starts_with(BYTE_ORDER_MARK) {
        layout.out.extend_from_slice(BYTE_ORDER_MARK);
    }
    let counted = lit::counted(source, commands, &chunks);
    for (index, (chunk, counted)) in chunks.iter().zip(counted).enumerate() {
        (layout.style.starts_file, layout.style.ends_file) =
            (index == 0, index + 1 == chunks.len());
        layout.write_separator(chunk, counted.is_crossed);
        layout.write_chunk(chunk, counted.is_crossed).map_err(|error| error.located_in(chunk))?;
    }
    // Trimming odd text can leave bytes that we would refuse to read, such as a UTF-16 mark at the
    // start. Such a file is left as it was.
    let is_readable = is_readable(&layout.out, options.split);
    Ok((if is_readable { layout.out } else { source.to_vec() }, layout.warnings))
}

struct FileLayout<'a> {
    style: ChunkStyle,
    wrapper: Option<Wrapper>,
    protector: Protector<'a>,
    memo: Option<Memo>,
    out: Vec<u8>,
    warnings: Vec<Error>,
}

impl FileLayout<'_> {
    /// Trims a marker or a header. Anything else between two chunks is not ours to lay out.
    fn write_separator(&mut self, chunk: &Chunk<'_>, is_counted: bool) {
        let line = chunk.separator();
        let unindented = &line[scan::run_end(line, 0, scan::is_blank)..];
        let is_ours = (is_marker(unindented) || dump_header(line).is_some())
            && memchr_iter(b'\n', line).count() <= 1;
        if !is_ours || is_counted || self.protector.covers_separator(chunk) {
            return self.out.extend_from_slice(line);
        }
        self.out.extend_from_slice(unindented.trim_ascii_end());
        let ending = if line.ends_with(b"\n") { line_ending(line) } else { self.style.ending };
        self.out.extend_from_slice(ending);
    }

    fn write_chunk(&mut self, chunk: &Chunk<'_>, is_counted: bool) -> Result<(), Error> {
        let (text, start) = (chunk.text(), self.out.len());
        // FileCheck compares columns as well as lines with `@LINE`. `--mlir-pretty-debuginfo` gives each
        // caller a line, with one blank before it.
        let needs_columns =
            || lit::line_pointers(text).next().is_some() || memmem::find(text, b"\n at ").is_some();
        // `--verify-diagnostics` counts lines, and a new line break must not split the file.
        let keeps_lines = || !diagnostic_markers(text).is_empty() || hides_header(text);
        let own_rules = || (self.protector.ranges(chunk), keeps_lines());
        let ((protected, keeps_lines), needs_columns) =
            parallel::both(text.len(), own_rules, needs_columns);
        let unknown = std::mem::take(&mut self.protector.warnings);
        self.warn(chunk, unknown);
        if is_counted || needs_columns {
            self.out.extend_from_slice(text);
            return Ok(());
        }
        let style =
            ChunkStyle { keeps_lines, reflows: self.style.reflows && !keeps_lines, ..self.style };
        let style = ChunkStyle { output_limit: style.output_limit.saturating_sub(start), ..style };
        let mut warnings = Vec::new();
        let result = checked::write_checked(text, &mut self.out, |out, handover| {
            let wrapper = self.wrapper.as_mut().filter(|_| !keeps_lines);
            let writer = LineWriter::new(text, style, wrapper, &protected, out);
            writer.write_chunk(self.memo.as_mut(), handover).map(|found| warnings = found)
        });
        match result {
            // A chunk that expects a diagnostic may be wrong on purpose.
            Err(error) if keeps_lines && error.kind() != ErrorKind::Difference => {
                self.out.truncate(start);
                self.out.extend_from_slice(text);
            }
            Ok(()) if !keeps_lines => self.warn(chunk, warnings),
            result => result?,
        }
        Ok(())
    }

    fn warn(&mut self, chunk: &Chunk<'_>, warnings: Vec<Error>) {
        let room = limits::WARNINGS - self.warnings.len();
        self.warnings.extend(warnings.into_iter().take(room).map(|it| it.located_in(chunk)));
    }
}
