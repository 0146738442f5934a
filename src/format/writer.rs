//! Writes a chunk line by line.

use std::ops::Range;

use memchr::memrchr;

use super::indent::Indents;
use super::piece::{Gap, Piece, width};
use super::reader::{Batch, Reader};
use super::structure::Structure;
use super::trivia::{Between, Trivia, pad};
use super::wrap::Wrapper;
use crate::syntax::{Error, limits};

pub(super) struct Writer<'a, 'b> {
    trivia: &'a mut Trivia<'b>,
    wrapper: Option<&'a mut Wrapper>,
    /// The protected ranges that the writer has not passed.
    protected: &'a [Range<usize>],
    out: &'a mut Vec<u8>,
    indents: Indents,
    indent: usize,
    after_protected: bool,
}

impl<'a, 'b> Writer<'a, 'b> {
    pub(super) fn new(
        trivia: &'a mut Trivia<'b>,
        wrapper: Option<&'a mut Wrapper>,
        protected: &'a [Range<usize>],
        out: &'a mut Vec<u8>,
    ) -> Self {
        let indents = Indents::new();
        Self { trivia, wrapper, protected, out, indents, indent: 0, after_protected: false }
    }

    pub(super) fn write_chunk(mut self) -> Result<(), Error> {
        let text = self.trivia.text;
        let mut reader = Reader::new(text);
        let mut structure = Structure::new(text, !self.trivia.keeps_lines);
        while let Some(mut batch) = reader.next_batch()? {
            structure.annotate(&mut batch)?;
            let mut at = 1;
            while at < batch.end {
                at = self.write_line(&mut batch, at);
                if self.out.len() > self.trivia.output_limit {
                    return Err(too_much_indentation(&batch.pieces[at - 1]));
                }
            }
        }
        Ok(())
    }

    /// Writes the line that starts at `start`, and returns its end. A line also ends inside a
    /// dialect body that has a line break, so the next one may start with no break of its own.
    fn write_line(&mut self, batch: &mut Batch<'_>, start: usize) -> usize {
        let (before, first) = (batch.pieces[start - 1], batch.pieces[start]);
        let text = self.trivia.text;
        let column = if first.gap == Gap::Break {
            self.indent = self.indents.start_line(&before, &first);
            self.indent
        } else {
            let body = before.spelling(text);
            let last_line = &body[memrchr(b'\n', body).map_or(0, |at| at + 1)..];
            width(last_line) + usize::from(first.gap == Gap::Space)
        };
        let protected = self.write_gap(&before, &first);

        let mut end = line_end(&batch.pieces[..batch.end], start);
        if protected {
            self.copy(first.start, batch.pieces[end - 1].end);
        } else {
            while let Some(wrapper) = &mut self.wrapper
                && wrapper.wrap(text, batch.pieces, start..end, column, &self.indents)
            {
                end = line_end(&batch.pieces[..end], start);
            }
            self.write_pieces(&batch.pieces[start..end]);
        }
        self.indents.pass(batch.pieces, start..end, self.indent);
        end
    }

    /// Returns whether the line after the gap is protected.
    fn write_gap(&mut self, before: &Piece, after: &Piece) -> bool {
        let (start, end) = (before.end as usize, after.start as usize);
        while let [passed, rest @ ..] = self.protected
            && passed.end < start
        {
            self.protected = rest;
        }
        let near = || self.protected.iter().take_while(|range| range.start <= end);
        let protected = near().any(|range| range.contains(&end));
        let content = self.indents.level(0).content;
        let between = Between { before, after, indent: self.indent, content };
        if near().next().is_some() {
            self.trivia.copy(&between, (self.after_protected, protected), self.out);
        } else if after.gap == Gap::Break {
            self.trivia.write(&between, self.out);
        } else {
            pad(self.out, usize::from(after.gap == Gap::Space));
        }
        self.after_protected = protected;
        protected
    }

    /// Copies the source in stretches, as most gaps are already right.
    fn write_pieces(&mut self, line: &[Piece]) {
        let (mut start, mut end) = (line[0].start, line[0].end);
        for piece in &line[1..] {
            if piece.gap != piece.written {
                self.copy(start, end);
                pad(self.out, usize::from(piece.gap == Gap::Space));
                start = piece.start;
            }
            end = piece.end;
        }
        self.copy(start, end);
    }

    fn copy(&mut self, start: u32, end: u32) {
        self.out.extend_from_slice(&self.trivia.text[start as usize..end as usize]);
    }
}

fn line_end(pieces: &[Piece], start: usize) -> usize {
    let ends_line = |pair: &[Piece]| pair[1].gap == Gap::Break || pair[0].is_multiline_body();
    pieces[start..].windows(2).position(ends_line).map_or(pieces.len(), |length| start + length + 1)
}

#[cold]
fn too_much_indentation(last: &Piece) -> Error {
    limits::exceeded("indenting this deeply would pass the output limit".to_owned())
        .with_label(last.start as usize..last.end as usize, "passed here")
}
