//! Writes the statements whose layout the memo knows, without reading their tokens.

use memchr::memrchr;

use super::comments::Between;
use super::memo::{Alone, Memo};
use super::{Indents, LineWriter};
use crate::format::checked::{BLOCK_BYTES, Handover};
use crate::format::file::ChunkStyle;
use crate::format::piece::Piece;
use crate::outline::{Reader, Role, Tokens, USUAL_BATCH_TOKENS};

impl LineWriter<'_> {
    /// Writes known statements from the line of `first` on, and returns the line to go on from.
    ///
    /// The last known statement is left to the caller, since the line after it might continue it.
    pub(super) fn replay(
        &mut self,
        memo: &mut Memo,
        before: &Piece,
        first: &Piece,
        handover: &mut Option<&mut Handover<'_>>,
    ) -> Option<usize> {
        let (text, indent, comments) = (self.text, self.indents.level(0).content, self.comments());
        let start = memrchr(b'\n', &text[before.end() as usize..first.start as usize])?;
        let start = before.end() as usize + start + 1;
        if memo.is_full() {
            *memo = Memo::default();
        }
        let style = ChunkStyle {
            starts_file: false,
            ends_file: false,
            output_limit: usize::MAX,
            ..self.style
        };
        let wrapper = &mut self.wrapper;
        let mut lay_out = |text: &[u8], out: &mut Vec<u8>| {
            LineWriter::new(text, style, wrapper.as_deref_mut(), &[], out).write_alone(indent)
        };
        let mut known = memo.statement(text, start, indent, &mut lay_out)?;
        while !memo.is_full()
            && self.out.len() <= self.style.output_limit
            && let Some(next) = memo.statement(text, known.span.end, indent, &mut lay_out)
        {
            if known.span.start == start {
                comments
                    .write(&Between { before, after: first, indent, content: indent }, self.out);
                self.out.truncate(self.out.len() - indent);
            }
            memo.replay(&known, text, self.out);
            known = next;
            if let Some(hand_over) = handover
                && self.out.len() >= BLOCK_BYTES
            {
                self.style.output_limit = self.style.output_limit.saturating_sub(self.out.len());
                hand_over(known.span.start, self.out);
            }
        }
        (known.span.start > start).then_some(known.span.start)
    }

    /// Writes some whole lines as statements that are indented by `indent`.
    fn write_alone(mut self, indent: usize) -> Alone {
        let text = self.text;
        let (mut reader, mut gaps) = (Reader::new(text), self.gaps().nested());
        let mut pieces = Vec::with_capacity(USUAL_BATCH_TOKENS);
        let (mut starts, mut ends) = (None, false);
        self.indents = Indents::new(indent);
        loop {
            let mut batch = match reader.next_batch() {
                Ok(Some(batch)) => batch,
                Ok(None) => break,
                Err(_) => return Alone::Unbalanced,
            };
            let settled = gaps.settle(&mut batch, &mut pieces);
            if settled.and_then(|()| self.write_batch(&batch, &mut pieces)).is_err() {
                return Alone::NeedsContext;
            }
            starts.get_or_insert_with(|| {
                Tokens { text, list: batch.tokens }.starts_line_statement(1, || true)
            });
            let last = &batch.tokens[batch.tokens.len() - 2];
            ends = !last.class.joins() || last.role == Role::LabelColon;
        }
        self.out.truncate(self.out.len().saturating_sub(indent));
        if starts == Some(true) && ends && !reader.awaits_angle() && gaps.warnings.is_empty() {
            Alone::Done
        } else {
            Alone::NeedsContext
        }
    }
}
