//! Edits that have not been applied yet. No two of them overlap.

use std::collections::BTreeMap;
use std::ops::Range;

use bstr::ByteSlice;

/// The new text for some bytes, by where those start and end.
#[derive(Default)]
pub(super) struct PendingEdits(BTreeMap<(usize, usize), Vec<u8>>);

impl PendingEdits {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn add(&mut self, bytes: Range<usize>, new: Vec<u8>) {
        self.0.entry((bytes.start, bytes.end)).or_default().extend(new);
    }

    /// Whether an edit changes some of these whole lines, or adds to them.
    pub(super) fn touches(&self, lines: &Range<usize>) -> bool {
        // An addition at the very end of a text belongs to its last line.
        let last = self.0.range(..=(lines.end, lines.end)).next_back();
        last.is_some_and(|(&(start, end), _)| end > lines.start || start == lines.start)
    }

    /// What the edits before `offset` make of its line number.
    pub(super) fn moved_line(&self, text: &[u8], offset: usize, line: usize) -> usize {
        let breaks = |text: &[u8]| text.find_iter("\n").count();
        let earlier = self.0.range(..(offset, 0));
        earlier
            .fold(line, |line, (&(start, end), new)| line + breaks(new) - breaks(&text[start..end]))
    }

    /// The edited text. The offsets in `marks`, which are in order, move along. One at the start of
    /// replaced bytes stays at the start of what replaces them.
    pub(super) fn apply(&self, text: &[u8], marks: &mut [(usize, usize)]) -> Vec<u8> {
        let (mut edited, mut done) = (Vec::with_capacity(text.len()), 0);
        let mut marks = marks.iter_mut().map(|mark| &mut mark.0).peekable();
        let end_of_text = (&(text.len(), text.len()), &Vec::new());
        for (&(start, end), new) in self.0.iter().chain([end_of_text]) {
            while let Some(mark) = marks.next_if(|mark| **mark < end) {
                *mark = edited.len() + (*mark).min(start) - done;
            }
            edited.extend_from_slice(&text[done..start]);
            edited.extend_from_slice(new);
            done = end;
        }
        edited
    }
}
