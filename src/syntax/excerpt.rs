//! The few source bytes that a diagnostic shows: short on any line, and safe for a terminal.

use std::ops::Range;

use memchr::{memchr, memchr_iter, memrchr};
use miette::{LabeledSpan, MietteError, MietteSpanContents, SourceCode, SourceSpan, SpanContents};

use super::{Chunk, Position};

const CONTEXT_BYTES: usize = 70;
const LABEL_BYTES: usize = 80;

/// `text` with a visible stand-in for each character that could steer a terminal.
pub(super) fn printable(text: &str) -> String {
    let stand_in = |c: char| match c {
        '\t' => ' ',
        '\0'..='\x1f' => char::from_u32(0x2400 + c as u32).unwrap_or('?'),
        '\x7f'..='\u{9f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '\u{fffd}',
        _ => c,
    };
    text.chars().map(stand_in).collect()
}

/// The start of some input, in backquotes, for use in a message.
pub(crate) fn quote(bytes: impl AsRef<[u8]>) -> String {
    let bytes = bytes.as_ref();
    let shown = String::from_utf8_lossy(&bytes[..bytes.len().min(LABEL_BYTES)]);
    let rest = if bytes.len() > LABEL_BYTES { "…" } else { "" };
    format!("`{shown}{rest}`")
}

/// A stand-in source for `miette`: one line for each label, which reports its real position.
#[derive(Clone, Default)]
pub(super) struct Excerpts {
    pub(super) file_name: Option<String>,
    pub(super) labels: Vec<LabeledSpan>,
    text: String,
    lines: Vec<(Range<usize>, Position)>,
}

impl Excerpts {
    pub(super) fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// Copies the surroundings of each label, and returns the position of the first.
    pub(super) fn cut(
        &mut self,
        chunk: &Chunk<'_>,
        labels: &[(Range<usize>, String)],
    ) -> Option<Position> {
        for (span, label) in labels {
            self.add(chunk, span, label);
        }
        self.lines.first().map(|line| line.1)
    }

    fn add(&mut self, chunk: &Chunk<'_>, span: &Range<usize>, label: &str) {
        let source = chunk.text();
        let start = span.start.min(source.len());
        let line_start = memrchr(b'\n', &source[..start]).map_or(0, |at| at + 1);
        let line_end = memchr(b'\n', &source[start..]).map_or(source.len(), |at| start + at);
        let line_end = start + source[start..line_end].trim_ascii_end().len();
        let end = span.end.clamp(start, line_end.min(start + LABEL_BYTES));
        let shown =
            line_start.max(start.saturating_sub(CONTEXT_BYTES))..line_end.min(end + CONTEXT_BYTES);

        let first = self.text.len();
        let text = &mut self.text;
        let mut push = |range: Range<usize>| {
            text.push_str(&printable(&String::from_utf8_lossy(&source[range])));
            text.len()
        };
        let mut marked = push(shown.start..start)..push(start..end);
        push(end..shown.end);
        if shown.start > line_start {
            text.insert(first, '…');
            marked = marked.start + '…'.len_utf8()..marked.end + '…'.len_utf8();
        }
        text.push_str(if shown.end < line_end { "…\n" } else { " \n" });

        let label = Some(label.to_owned());
        self.labels.push(if self.lines.is_empty() {
            LabeledSpan::new_primary_with_span(label, marked)
        } else {
            LabeledSpan::new_with_span(label, marked)
        });
        let line = chunk.line() + memchr_iter(b'\n', &source[..line_start]).count() as u32;
        let column = (start - line_start + 1) as u32;
        self.lines.push((first..self.text.len(), Position { line, column }));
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
        let (range, position) =
            self.lines.iter().find(|line| holds(&line.0)).ok_or(MietteError::OutOfBounds)?;
        let data = self.text[range.clone()].as_bytes();
        let (line, column) = (position.line as usize - 1, position.column as usize - 1);
        let span = range.clone().into();
        Ok(Box::new(match &self.file_name {
            Some(name) => MietteSpanContents::new_named(name.clone(), data, span, line, column, 1),
            None => MietteSpanContents::new(data, span, line, column, 1),
        }))
    }
}
