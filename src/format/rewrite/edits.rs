//! Changes to a chunk, recorded against its original bytes and applied all at once.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::ops::Range;

use memchr::memchr_iter;

use super::source::Source;
use crate::syntax::scan;

enum NewText {
    Text(Cow<'static, [u8]>),
    /// Other bytes of the chunk with their own edits applied, between two fixed texts.
    Copy(&'static str, Range<usize>, &'static str),
}

struct TokenEdit {
    start: u32,
    end: u32,
    /// `None` for the commonest edit, which only removes.
    replacement: Option<Box<NewText>>,
}

impl TokenEdit {
    fn bytes(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// Edits may nest. The outer one wins, but a `Copy` of some bytes applies the edits inside them.
pub(super) struct Edits {
    list: Vec<TokenEdit>,
    keeps_lines: bool,
    pub(super) line_break: &'static [u8],
}

impl Edits {
    pub(super) fn new(keeps_lines: bool, line_break: &'static [u8]) -> Self {
        Self { list: Vec::new(), keeps_lines, line_break }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    /// Replaces `bytes` with no regard for their comments or lines.
    pub(super) fn overwrite(&mut self, bytes: Range<usize>, text: impl Into<Cow<'static, [u8]>>) {
        let text = Some(text.into()).filter(|text| !text.is_empty());
        self.push(bytes, text.map(NewText::Text));
    }

    pub(super) fn copy(
        &mut self,
        bytes: Range<usize>,
        (before, from, after): (&'static str, Range<usize>, &'static str),
    ) {
        self.push(bytes, Some(NewText::Copy(before, from, after)));
    }

    fn push(&mut self, bytes: Range<usize>, replacement: Option<NewText>) {
        let (start, end) = (bytes.start as u32, bytes.end as u32);
        self.list.push(TokenEdit { start, end, replacement: replacement.map(Box::new) });
    }

    /// Replaces some tokens. Their comments stay, and so do their line breaks where lines count.
    pub(super) fn replace(&mut self, source: &Source<'_>, bytes: Range<usize>, text: &[u8]) {
        let text = [text, &self.remains(source, &bytes)].concat();
        self.overwrite(bytes, text);
    }

    /// As [`Self::replace`] with nothing; a line that is left empty goes too.
    pub(super) fn remove(&mut self, source: &Source<'_>, bytes: Range<usize>) {
        let (text, remains) = (source.text, self.remains(source, &bytes));
        let is_apart =
            matches!(text.get(bytes.end), None | Some(b' ' | b'\r' | b'\n' | b',' | b')'));
        let next = next_on_line(text, bytes.end);
        match whole_lines(text, &bytes) {
            Some(lines) if !self.keeps_lines => {
                self.overwrite(lines, remains.trim_ascii_start().to_vec())
            }
            _ if !remains.is_empty() => self.overwrite(bytes, remains),
            _ if line_start(text, bytes.start).is_some() && text[next..].starts_with(b"//") => {
                self.overwrite(bytes.start..next, b"")
            }
            // Where columns count, the layout copies the text, spaces and all.
            _ if is_apart => {
                let space = usize::from(text[..bytes.start].ends_with(b" "));
                self.overwrite(bytes.start - space..bytes.end, b"");
            }
            _ => self.overwrite(bytes, b" "),
        }
    }

    fn remains(&self, source: &Source<'_>, bytes: &Range<usize>) -> Vec<u8> {
        if !self.keeps_lines && !source.has_comment(bytes) {
            return Vec::new();
        }
        let counted_breaks = |gap: Range<usize>| match self.keeps_lines {
            true => self.line_break.repeat(memchr_iter(b'\n', &source.text[gap]).count()),
            false => Vec::new(),
        };
        let (mut remains, mut at) = (Vec::new(), bytes.start);
        for comment in source.outline.comments_in(bytes) {
            let comment = comment.start as usize..comment.end as usize;
            remains.extend(counted_breaks(at..comment.start));
            at = match source.text[comment.end..] {
                [b'\r', b'\n', ..] => comment.end + 2,
                _ => comment.end + 1,
            };
            remains.push(b' ');
            remains.extend(&source.text[comment.start..at]);
        }
        remains.extend(counted_breaks(at..bytes.end));
        remains
    }

    pub(super) fn apply(mut self, text: &[u8], out: &mut Vec<u8>) {
        self.list.sort_by_key(|edit| (edit.start, edit.start < edit.end, Reverse(edit.end)));
        // Each entry is the bytes still to write, the next edit to look at, and a closing text.
        let mut pending = vec![(0..text.len(), 0, "")];
        while let Some((rest, next, closing)) = pending.pop() {
            let edit = self.list.get(next).filter(|edit| edit.bytes().start < rest.end);
            let Some((bytes, replacement)) = edit.map(|it| (it.bytes(), it.replacement.as_deref()))
            else {
                out.extend_from_slice(&text[rest]);
                out.extend_from_slice(closing.as_bytes());
                continue;
            };
            out.extend_from_slice(&text[rest.start..bytes.start]);
            let following = match self.list.get(next + 1) {
                Some(inner) if inner.bytes().start < bytes.end => self.first_from(bytes.end),
                _ => next + 1,
            };
            pending.push((bytes.end.min(rest.end)..rest.end, following, closing));
            match replacement {
                None => {}
                Some(NewText::Text(text)) => out.extend_from_slice(text),
                Some(NewText::Copy(before, from, after)) => {
                    out.extend_from_slice(before.as_bytes());
                    pending.push((from.clone(), self.first_from(from.start), after));
                }
            }
        }
    }

    fn first_from(&self, offset: usize) -> usize {
        self.list.partition_point(|edit| edit.bytes().start < offset)
    }
}

fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | 0)
}

/// The start of the line, if only white space comes before `offset` on it.
pub(super) fn line_start(text: &[u8], offset: usize) -> Option<usize> {
    match text[..offset].iter().rposition(|&byte| !is_space(byte)) {
        Some(at) => matches!(text[at], b'\n' | b'\r').then_some(at + 1),
        None => Some(0),
    }
}

/// The offset of whatever next follows `offset` on its line, the line break included.
pub(super) fn next_on_line(text: &[u8], offset: usize) -> usize {
    scan::run_end(text, offset, is_space)
}

fn whole_lines(text: &[u8], bytes: &Range<usize>) -> Option<Range<usize>> {
    let (start, end) = (line_start(text, bytes.start)?, next_on_line(text, bytes.end));
    match text[end..] {
        [] => Some(start..end),
        [b'\r', b'\n', ..] => Some(start..end + 2),
        [b'\r' | b'\n', ..] => Some(start..end + 1),
        _ => None,
    }
}
