//! Writes a chunk line by line.

use std::ops::Range;

use memchr::memrchr;

use super::indent::Indents;
use super::memo::{Alone, Memo};
use super::piece::{Code, Gap, Piece, Role, width};
use super::reader::{Batch, Reader};
use super::relay::{BLOCK_BYTES, Handover};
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
        let indents = Indents::new(0);
        Self { trivia, wrapper, protected, out, indents, indent: 0, after_protected: false }
    }

    pub(super) fn write_chunk(
        mut self,
        memo: &mut Memo,
        mut handover: Option<&mut Handover<'_>>,
    ) -> Result<(), Error> {
        let text = self.trivia.text;
        let mut reader = Reader::new(text);
        let mut structure = Structure::new(text, !self.trivia.keeps_lines);
        let may_replay = !self.trivia.keeps_lines && self.protected.is_empty();
        while let Some(mut batch) = reader.next_batch()? {
            structure.annotate(&mut batch)?;
            self.write_batch(&mut batch)?;
            if let [before, first, _] = batch.pieces[batch.end - 1..]
                && may_replay
                && structure.is_in_shallow_region()
                && let Some(line) = self.replay(memo, &before, &first, &mut handover)
            {
                reader.skip_to(line);
            }
        }
        Ok(())
    }

    fn write_batch(&mut self, batch: &mut Batch<'_>) -> Result<(), Error> {
        let mut at = 1;
        while at < batch.end {
            at = self.write_line(batch, at);
            if self.out.len() > self.trivia.output_limit {
                return Err(too_much_indentation(&batch.pieces[at - 1]));
            }
        }
        Ok(())
    }

    /// Writes known statements from the line of `first` on, and returns the line to go on from.
    /// That is a known one too: only the next statement shows that one has ended.
    fn replay(
        &mut self,
        memo: &mut Memo,
        before: &Piece,
        first: &Piece,
        handover: &mut Option<&mut Handover<'_>>,
    ) -> Option<usize> {
        let (text, indent) = (self.trivia.text, self.indents.level(0).content);
        let start = memrchr(b'\n', &text[before.end as usize..first.start as usize])?;
        let start = before.end as usize + start + 1;
        if memo.is_full() {
            *memo = Memo::default();
        }
        let (ending, wrapper) = (self.trivia.ending, &mut self.wrapper);
        let mut lay_out = |text: &[u8], out: &mut Vec<u8>| {
            let mut trivia = Trivia::of_statement(text, ending);
            Writer::new(&mut trivia, wrapper.as_deref_mut(), &[], out).write_alone(indent)
        };
        let mut known = memo.statement(text, start, indent, &mut lay_out)?;
        while !memo.is_full()
            && self.out.len() <= self.trivia.output_limit
            && let Some(next) = memo.statement(text, known.span.end, indent, &mut lay_out)
        {
            if known.span.start == start {
                self.trivia
                    .write(&Between { before, after: first, indent, content: indent }, self.out);
                self.out.truncate(self.out.len() - indent);
            }
            memo.replay(&known, text, self.out);
            known = next;
            if let Some(hand_over) = handover
                && self.out.len() >= BLOCK_BYTES
            {
                self.trivia.output_limit = self.trivia.output_limit.saturating_sub(self.out.len());
                hand_over(known.span.start, self.out);
            }
        }
        (known.span.start > start).then_some(known.span.start)
    }

    /// Writes some whole lines as statements that are indented by `indent`.
    fn write_alone(mut self, indent: usize) -> Alone {
        let text = self.trivia.text;
        let (mut reader, mut structure) = (Reader::new(text), Structure::nested(text));
        let (mut starts, mut ends) = (None, false);
        self.indents = Indents::new(indent);
        loop {
            let mut batch = match reader.next_batch() {
                Ok(Some(batch)) => batch,
                Ok(None) => break,
                Err(_) => return Alone::Unbalanced,
            };
            if structure.annotate(&mut batch).and_then(|()| self.write_batch(&mut batch)).is_err() {
                return Alone::NeedsContext;
            }
            starts.get_or_insert_with(|| {
                Code { text, pieces: batch.pieces }.starts_line_statement(1, || true)
            });
            let last = &batch.pieces[batch.pieces.len() - 2];
            ends = !last.class.joins() || last.role == Role::LabelColon;
        }
        self.out.truncate(self.out.len().saturating_sub(indent));
        if starts == Some(true) && ends && !reader.awaits_angle() {
            Alone::Done
        } else {
            Alone::NeedsContext
        }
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
