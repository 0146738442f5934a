//! The few source bytes that a diagnostic shows: short on any line, and safe for a terminal.

use std::ops::Range;

use memchr::{memchr, memchr_iter};
use miette::{LabeledSpan, MietteError, MietteSpanContents, SourceCode, SourceSpan, SpanContents};

use super::{Chunk, Position, printable, scan};

const CONTEXT_BYTES: usize = 70;
pub(super) const LABEL_BYTES: usize = 80;

/// A stand-in source for `miette`: a line for each label, or for labels that stand close together.
#[derive(Clone, Default)]
pub(super) struct Excerpts {
    pub(super) file_name: Option<String>,
    pub(super) labels: Vec<LabeledSpan>,
    text: String,
    /// For each label, its line in `text` and its real position.
    lines: Vec<(Range<usize>, Position)>,
}

/// A label's bytes, cut to a short part of one line.
struct ExcerptMark {
    span: Range<usize>,
    line: Range<usize>,
}

impl ExcerptMark {
    fn new(source: &[u8], span: &Range<usize>) -> Self {
        let start = span.start.min(source.len());
        let line_start = scan::line_start(source, start);
        let line_end = memchr(b'\n', &source[start..]).map_or(source.len(), |at| start + at);
        let line_end = start + source[start..line_end].trim_ascii_end().len();
        let end = span.end.clamp(start, line_end.min(start + LABEL_BYTES));
        Self { span: start..end, line: line_start..line_end }
    }

    fn is_near(&self, other: &Self) -> bool {
        self.line == other.line && self.span.start.abs_diff(other.span.start) <= LABEL_BYTES
    }
}

impl Excerpts {
    pub(super) fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub(super) fn move_down(&mut self, lines: u32) {
        self.lines.iter_mut().for_each(|line| line.1.line += lines);
    }

    /// Copies the surroundings of each label, and returns the position of the first.
    pub(super) fn cut(
        &mut self,
        chunk: &Chunk<'_>,
        labels: &[(Range<usize>, String)],
    ) -> Option<Position> {
        let marks: Vec<_> = labels
            .iter()
            .map(|(span, label)| (ExcerptMark::new(chunk.text(), span), label))
            .collect();
        for together in marks.chunk_by(|(a, _), (b, _)| a.is_near(b)) {
            self.add(chunk, together);
        }
        self.lines.first().map(|line| line.1)
    }

    fn add(&mut self, chunk: &Chunk<'_>, marks: &[(ExcerptMark, &String)]) {
        let (source, ExcerptMark { span, line }) = (chunk.text(), &marks[0].0);
        let cover = |all: Range<usize>, (mark, _): &(ExcerptMark, _)| {
            all.start.min(mark.span.start)..all.end.max(mark.span.end)
        };
        let all = marks.iter().fold(span.clone(), cover);
        let shown = line.start.max(all.start.saturating_sub(CONTEXT_BYTES))
            ..line.end.min(all.end + CONTEXT_BYTES);
        let up_to = |end| printable(&String::from_utf8_lossy(&source[shown.start..end]));

        let first = self.text.len();
        self.text.push_str(if shown.start > line.start { "…" } else { "" });
        let origin = self.text.len();
        self.text.push_str(&up_to(shown.end));
        self.text.push_str(if shown.end < line.end { "…\n" } else { " \n" });

        // A label may start or end in the middle of a character.
        let offset = |at| {
            let at = (origin + up_to(at).len()).min(self.text.len() - 1);
            (origin..=at).rfind(|&at| self.text.is_char_boundary(at)).unwrap_or(origin)
        };
        let number = chunk.line() + memchr_iter(b'\n', &source[..line.start]).count() as u32;
        for (ExcerptMark { span, .. }, label) in marks {
            let (label, marked) = (Some(label.to_string()), offset(span.start)..offset(span.end));
            self.labels.push(if self.lines.is_empty() {
                LabeledSpan::new_primary_with_span(label, marked)
            } else {
                LabeledSpan::new_with_span(label, marked)
            });
            let column = (span.start - line.start + 1) as u32;
            self.lines.push((first..self.text.len(), Position { line: number, column }));
        }
    }
}

impl SourceCode for Excerpts {
    fn read_span<'a>(
        &'a self,
        span: &SourceSpan,
        _: usize,
        _: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        // A span over two excerpts is refused, so that `miette` draws them apart.
        let holds = |line: &Range<usize>| {
            line.contains(&span.offset()) && span.offset() + span.len() < line.end
        };
        let candidates = self.lines.iter().zip(&self.labels).filter(|(line, _)| holds(&line.0));
        let ((range, position), _) = candidates
            .min_by_key(|(_, label)| label.offset().abs_diff(span.offset()))
            .ok_or(MietteError::OutOfBounds)?;
        let data = self.text[range.clone()].as_bytes();
        let (line, column) = (position.line as usize - 1, position.column as usize - 1);
        let span = range.clone().into();
        Ok(Box::new(match &self.file_name {
            Some(name) => MietteSpanContents::new_named(name.clone(), data, span, line, column, 1),
            None => MietteSpanContents::new(data, span, line, column, 1),
        }))
    }
}
