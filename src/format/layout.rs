//! Lays out a file, chunk by chunk.

use std::ops::RangeInclusive;

use memchr::memmem;

use super::memo::Memo;
use super::protect::Protector;
use super::relay;
use super::trivia::{Trivia, line_ending};
use super::wrap::Wrapper;
use super::writer::Writer;
use crate::syntax::{
    BYTE_ORDER_MARK, Chunk, Error, ErrorKind, diagnostic_markers, limits, split_whole, splittable,
};

#[derive(Clone, Debug)]
pub(super) struct Options {
    pub(super) width: usize,
    pub(super) lines: Vec<RangeInclusive<u32>>,
    pub(super) split: bool,
}

/// The formatted text, checked to have the tokens and comments of `source`.
pub(super) fn lay_out(source: &[u8], options: &Options) -> Result<Vec<u8>, Error> {
    let chunks = chunks_of(source, options.split)?;
    let Layout { mut out, moved_separator, .. } = lay_out_chunks(source, &chunks, options)?;
    // A separator that has moved to column 0 makes a new chunk, which has rules of its own.
    if moved_separator
        && let Ok(new_chunks) = chunks_of(&out, options.split)
        && new_chunks.len() > chunks.len()
    {
        out = lay_out_chunks(&out, &new_chunks, options)?.out;
    }
    // Without its leading blanks, odd text can look like UTF-16 or have no LF left.
    Ok(if whole(&out, options.split).is_ok() { out } else { source.to_vec() })
}

pub(super) fn chunks_of(source: &[u8], splits: bool) -> Result<Vec<Chunk<'_>>, Error> {
    whole(source, splits).map(|whole| if splits { split_whole(whole) } else { vec![whole] })
}

fn whole(source: &[u8], splits: bool) -> Result<Chunk<'_>, Error> {
    if splits { splittable(source) } else { Chunk::whole(source) }
}

fn lay_out_chunks<'a>(
    source: &[u8],
    chunks: &[Chunk<'_>],
    options: &'a Options,
) -> Result<Layout<'a>, Error> {
    let mut layout = Layout {
        ending: line_ending(source),
        output_limit: limits::output_bytes(source.len()).try_into().unwrap_or(usize::MAX),
        wrapper: (options.width > 0).then(|| Wrapper::new(options.width)),
        protector: Protector::new(&options.lines),
        memo: Memo::default(),
        moves_separators: options.lines.is_empty(),
        moved_separator: false,
        out: Vec::with_capacity(source.len() + source.len() / 4),
    };
    if source.starts_with(BYTE_ORDER_MARK) {
        layout.out.extend_from_slice(BYTE_ORDER_MARK);
    }
    for (index, chunk) in chunks.iter().enumerate() {
        layout.write_separator(chunk);
        let ends_file = index + 1 == chunks.len();
        layout.write_chunk(chunk, ends_file).map_err(|error| error.located_in(chunk))?;
    }
    Ok(layout)
}

struct Layout<'a> {
    ending: &'static [u8],
    output_limit: usize,
    wrapper: Option<Wrapper>,
    protector: Protector<'a>,
    memo: Memo,
    moves_separators: bool,
    moved_separator: bool,
    out: Vec<u8>,
}

impl Layout<'_> {
    fn write_separator(&mut self, chunk: &Chunk<'_>) {
        let line = chunk.separator();
        if line.is_empty() || self.protector.covers_separator(chunk) {
            return self.out.extend_from_slice(line);
        }
        self.out.extend_from_slice(line.trim_ascii_end());
        self.out.extend_from_slice(if line.ends_with(b"\n") {
            line_ending(line)
        } else {
            self.ending
        });
    }

    fn write_chunk(&mut self, chunk: &Chunk<'_>, ends_file: bool) -> Result<(), Error> {
        let (text, start) = (chunk.text(), self.out.len());
        let protected = self.protector.ranges(chunk);
        // FileCheck compares columns as well as lines with `@LINE`.
        if memmem::find(text, b"@LINE").is_some() {
            self.out.extend_from_slice(text);
            return Ok(());
        }
        // `--verify-diagnostics` counts lines.
        let keeps_lines = !diagnostic_markers(text).is_empty();
        let mut trivia = Trivia {
            moves_separators: self.moves_separators,
            moved_separator: false,
            text,
            ending: self.ending,
            keeps_lines,
            starts_file: chunk.separator().is_empty(),
            ends_file,
            output_limit: self.output_limit.saturating_sub(start),
        };
        let result = relay::write_checked(text, &mut self.out, |out, handover| {
            let wrapper = self.wrapper.as_mut().filter(|_| !keeps_lines);
            Writer::new(&mut trivia, wrapper, &protected, out).write_chunk(&mut self.memo, handover)
        });
        match result {
            Err(error) if keeps_lines && error.kind() != ErrorKind::Difference => {
                self.out.truncate(start);
                self.out.extend_from_slice(text);
                Ok(())
            }
            _ => {
                self.moved_separator |= trivia.moved_separator;
                result
            }
        }
    }
}
