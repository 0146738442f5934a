//! Writes a chunk line by line.

mod anchors;
mod comments;
mod indent;
mod memo;
mod replay;

use std::ops::Range;

use super::checked::Handover;
use super::file::ChunkStyle;
use super::gaps::Gaps;
use super::piece::{BatchView, Piece, width};
use super::wrap::Wrapper;
use crate::outline::{Batch, Gap, Lead, Reader, Role, Tokens, USUAL_BATCH_TOKENS};
use crate::syntax::{Error, limits, scan};
pub(super) use anchors::AFTER_COLON;
use anchors::Anchors;
use comments::{Between, Comments, pad};
pub(super) use indent::{CONTINUATION, Indents, aligns_items, is_attributes};
pub(super) use memo::Memo;

pub(super) struct LineWriter<'a> {
    text: &'a [u8],
    style: ChunkStyle,
    wrapper: Option<&'a mut Wrapper>,
    /// The protected ranges that the writer has not passed.
    protected: &'a [Range<usize>],
    out: &'a mut Vec<u8>,
    indents: Indents,
    anchors: Anchors,
    /// The indentation of the current line.
    indent: usize,
    after_protected: bool,
}

impl<'a> LineWriter<'a> {
    pub(super) fn new(
        text: &'a [u8],
        style: ChunkStyle,
        wrapper: Option<&'a mut Wrapper>,
        protected: &'a [Range<usize>],
        out: &'a mut Vec<u8>,
    ) -> Self {
        let (indents, anchors) = (Indents::new(0), Anchors::default());
        Self {
            text,
            style,
            wrapper,
            protected,
            out,
            indents,
            anchors,
            indent: 0,
            after_protected: false,
        }
    }

    /// Writes the whole text, and returns the warnings about it.
    pub(super) fn write_chunk(
        mut self,
        mut memo: Option<&mut Memo>,
        mut handover: Option<&mut Handover<'_>>,
    ) -> Result<Vec<Error>, Error> {
        let (mut reader, mut gaps) = (Reader::new(self.text), self.gaps());
        let mut pieces = Vec::with_capacity(USUAL_BATCH_TOKENS);
        let may_replay = !self.style.keeps_lines && self.protected.is_empty();
        while let Some(mut batch) = reader.next_batch()? {
            gaps.settle(&mut batch, &mut pieces)?;
            self.write_batch(&batch, &mut pieces)?;
            if let [before, first, _] = pieces[batch.end - 1..]
                && may_replay
                && gaps.is_in_shallow_region()
                && let Some(memo) = &mut memo
                && let Some(line) = self.replay(memo, &before, &first, &mut handover)
            {
                reader.skip_to(line);
            }
        }
        Ok(gaps.warnings)
    }

    fn gaps(&self) -> Gaps<'a> {
        Gaps::new(self.text, self.style, self.protected)
    }

    fn comments(&self) -> Comments<'a> {
        Comments { text: self.text, style: self.style }
    }

    fn write_batch(&mut self, batch: &Batch<'_>, pieces: &mut [Piece]) -> Result<(), Error> {
        let mut at = 1;
        self.anchors.clear();
        while at < batch.end {
            at = self.write_line(batch, pieces, at);
            if self.out.len() > self.style.output_limit {
                return Err(too_much_indentation(&pieces[at - 1]));
            }
        }
        Ok(())
    }

    /// Writes the line that starts at `start`, and returns its end. A line also ends inside a
    /// dialect body that has a line break, so the next one may start with no break of its own.
    fn write_line(&mut self, batch: &Batch<'_>, pieces: &mut [Piece], start: usize) -> usize {
        let (before, first) = (pieces[start - 1], pieces[start]);
        let (text, tokens) = (self.text, Tokens { text: self.text, list: batch.tokens });
        let column = if first.gap == Gap::Break {
            self.indent = self.indentation(pieces, start);
            self.indent
        } else {
            let body = before.spelling(text);
            let last_line = &body[scan::line_start(body, body.len())..];
            width(last_line) + usize::from(first.gap == Gap::Space)
        };
        let protected = self.write_gap(&before, &first);

        let mut end = line_end(&pieces[..batch.end], start);
        if protected {
            self.copy(first.start, pieces[end - 1].end());
        } else {
            while let Some(wrapper) = &mut self.wrapper
                && wrapper.wrap(tokens, pieces, start..end, column, &self.indents)
            {
                end = line_end(&pieces[..end], start);
            }
            self.write_pieces(&pieces[start..end]);
        }
        self.indents.pass(BatchView { tokens, pieces }, start..end, self.indent, column);
        let goes_on = pieces[..batch.end].get(end).is_some_and(|next| next.lead == Lead::Continues);
        if goes_on && !self.style.reflows {
            self.anchors.add_line(pieces, start..end, column);
        }
        end
    }

    /// The indentation of the line that starts at `at`.
    fn indentation(&mut self, pieces: &[Piece], at: usize) -> usize {
        let usual = self.indents.start_line(&pieces[at - 1], &pieces[at]);
        if pieces[at].lead != Lead::Continues || pieces[at].role == Role::Region {
            self.anchors.clear();
            return usual;
        }
        let level = self.indents.level(0);
        let indent = self.anchors.indent(pieces, at, level).unwrap_or(usual);
        self.anchors.start_line(pieces, at, indent, level);
        if indent != usual && usual == level.content {
            self.indents.forget_item();
        }
        indent
    }

    /// Writes the gap before a line, and returns whether that line is protected.
    fn write_gap(&mut self, before: &Piece, after: &Piece) -> bool {
        let (start, end) = (before.end() as usize, after.start as usize);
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
            self.comments().copy(&between, (self.after_protected, protected), self.out);
        } else if after.gap == Gap::Break {
            self.comments().write(&between, self.out);
        } else {
            pad(self.out, usize::from(after.gap == Gap::Space));
        }
        self.after_protected = protected;
        protected
    }

    /// Copies the source in stretches, as most gaps are already right.
    fn write_pieces(&mut self, line: &[Piece]) {
        let (mut start, mut end) = (line[0].start, line[0].end());
        for piece in &line[1..] {
            if piece.gap != piece.written {
                self.copy(start, end);
                pad(self.out, usize::from(piece.gap == Gap::Space));
                start = piece.start;
            }
            end = piece.end();
        }
        self.copy(start, end);
    }

    fn copy(&mut self, start: u32, end: u32) {
        self.out.extend_from_slice(&self.text[start as usize..end as usize]);
    }
}

fn line_end(pieces: &[Piece], start: usize) -> usize {
    let ends_line = |pair: &[Piece]| pair[1].gap == Gap::Break || pair[0].is_multiline_body();
    pieces[start..].windows(2).position(ends_line).map_or(pieces.len(), |length| start + length + 1)
}

#[cold]
fn too_much_indentation(last: &Piece) -> Error {
    limits::exceeded("indenting this deeply would pass the output limit".to_owned())
        .with_label(last.span(), "passed here")
}
