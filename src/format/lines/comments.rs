//! Writes what stands between two lines of code: comments, blank lines and line endings.

use std::ops::Range;

use memchr::{memchr_iter, memchr2, memrchr2};

use crate::format::file::ChunkStyle;
use crate::format::piece::Piece;
use crate::outline::{Class, Gap, Lead, Role, indentation};
use crate::syntax::scan::{self, line_ending};
use crate::syntax::starts_chunk_in_column_0;

pub(super) fn pad(out: &mut Vec<u8>, columns: usize) {
    out.resize(out.len() + columns, b' ');
}

/// The line breaks in a stretch of white space. For MLIR a lone CR is one too.
#[derive(Clone, Copy)]
struct Breaks {
    count: usize,
    ending: &'static [u8],
}

impl Breaks {
    fn of(blanks: &[u8]) -> Self {
        let ending = line_ending(blanks);
        Self { count: memchr_iter(ending[ending.len() - 1], blanks).count(), ending }
    }
}

struct Comment {
    before: Breaks,
    column: usize,
    span: Range<usize>,
    /// Whether it could split the file if it were moved to column 0.
    separates: bool,
}

/// The two lines of code around a gap, and where things in it belong.
pub(super) struct Between<'a> {
    pub(super) before: &'a Piece,
    pub(super) after: &'a Piece,
    /// The indentation of `after`.
    pub(super) indent: usize,
    /// The indentation of a statement or item here.
    pub(super) content: usize,
}

impl Between<'_> {
    fn span(&self) -> Range<usize> {
        self.before.end() as usize..self.after.start as usize
    }

    fn starts_chunk(&self) -> bool {
        self.before.class == Class::Edge
    }

    /// If so, a comment in column 0 is level with its code, and not set apart from it.
    fn after_starts_in_column_0(&self) -> bool {
        self.after.written == Gap::Break && self.after.written_column == 0
    }
}

/// Writes the gaps of one text.
pub(super) struct Comments<'a> {
    pub(super) text: &'a [u8],
    pub(super) style: ChunkStyle,
}

impl Comments<'_> {
    /// Writes the gap, up to and including the indentation of the next line.
    #[inline]
    pub(super) fn write(&self, between: &Between<'_>, out: &mut Vec<u8>) {
        match &self.text[between.span()] {
            [b'\n', rest @ ..] if !between.starts_chunk() && rest.iter().all(|&b| b == b' ') => {
                out.push(b'\n');
            }
            _ => self.write_lines(between, out),
        }
        pad(out, between.indent);
    }

    /// Writes a gap that borders on protected text. The lines wholly inside it are copied.
    pub(super) fn copy(&self, between: &Between<'_>, protected: (bool, bool), out: &mut Vec<u8>) {
        let Range { mut start, end } = between.span();
        let gap = &self.text[start..end];
        let last_line = memrchr2(b'\n', b'\r', gap).map(|at| start + at + 1);
        if let Some(length) = memchr2(b'\n', b'\r', gap)
            && !(protected.0 || between.starts_chunk())
        {
            self.write_trailing_comment(between, out);
            start += length;
        }
        match last_line.or(between.starts_chunk().then_some(start)) {
            Some(line) if !protected.1 && between.after.class != Class::Edge => {
                out.extend_from_slice(&self.text[start..line]);
                pad(out, between.indent);
            }
            _ => out.extend_from_slice(&self.text[start..end]),
        }
    }

    fn write_lines(&self, between: &Between<'_>, out: &mut Vec<u8>) {
        let trailing = self.write_trailing_comment(between, out);
        let start = trailing.as_ref().map_or(between.span().start, |span| span.end);
        let (mut comments, last) = self.own_line_comments(start..between.span().end);
        // At the start of a chunk, no line is waiting for its end.
        let mut first = between.starts_chunk();
        let same_run =
            |a: &Comment, b: &Comment| b.before.count == 1 && !a.separates && !b.separates;
        for run in comments.chunk_by_mut(same_run) {
            self.level_tabs(run);
            let least = run.iter().map(|comment| comment.column).min().unwrap_or(0);
            let target = match &trailing {
                _ if least == 0 && (run[0].separates || !between.after_starts_in_column_0()) => 0,
                // An indented separator must stay indented, or it could split the file.
                _ if run[0].separates && self.style.splits => between.content.max(1),
                Some(trailing) if self.continues(trailing, &run[0], least) => {
                    column_of(out, out.len() - self.spelling(trailing).len())
                }
                _ => self.comment_indent(between, least),
            };
            for comment in run {
                self.write_breaks(comment.before, std::mem::take(&mut first), out);
                pad(out, comment.column - least + target);
                out.extend_from_slice(self.spelling(&comment.span));
                if out.len() > self.style.output_limit {
                    return;
                }
            }
        }
        let ends_file = self.style.ends_file && between.after.class == Class::Edge;
        let count = if ends_file && !self.style.keeps_lines {
            last.count.min(usize::from(!first))
        } else {
            last.count
        };
        self.write_breaks(Breaks { count, ..last }, first, out);
    }

    /// The width of a tab is not known, so one is taken to be no deeper than the rest of its run.
    fn level_tabs(&self, run: &mut [Comment]) {
        let has_tab = |comment: &Comment| {
            let before = self.text[..comment.span.start].iter().rev();
            before.copied().find(|&byte| byte != b' ') == Some(b'\t')
        };
        let least =
            |tab: bool| run.iter().filter(|it| has_tab(it) == tab).map(|it| it.column).min();
        let Some(tabbed) = least(true) else { return };
        let excess = least(false).map_or(0, |spaced| tabbed.saturating_sub(spaced));
        run.iter_mut().filter(|it| has_tab(it)).for_each(|it| it.column -= excess);
    }

    fn write_breaks(&self, breaks: Breaks, starts_chunk: bool, out: &mut Vec<u8>) {
        if breaks.count == 0 && !starts_chunk {
            return out.extend_from_slice(self.style.ending);
        }
        let most = match starts_chunk {
            _ if self.style.keeps_lines => usize::MAX,
            true => usize::from(!self.style.starts_file),
            false => 2,
        };
        for _ in 0..breaks.count.min(most) {
            out.extend_from_slice(breaks.ending);
        }
    }

    fn write_trailing_comment(
        &self,
        between: &Between<'_>,
        out: &mut Vec<u8>,
    ) -> Option<Range<usize>> {
        let gap = between.span();
        let start = scan::run_end(self.text, gap.start, |byte| matches!(byte, b' ' | b'\t' | 0));
        if between.starts_chunk() || start == gap.end || self.text[start] != b'/' {
            return None;
        }
        let spaces = match &self.text[gap.start..start] {
            [] | [_] => 1,
            // MLIR prints two spaces before a label's `// pred:`.
            _ if between.before.role == Role::LabelColon => 2,
            blanks if self.style.reflows || blanks.iter().any(|&byte| byte != b' ') => 1,
            // Two spaces are more often a habit than a column.
            [_, _] => same_distance(&self.text[..gap.start], 2, out).min(2),
            blanks => same_distance(&self.text[..gap.start], blanks.len(), out),
        };
        pad(out, spaces);
        let span = start..scan::comment_end(self.text, start);
        out.extend_from_slice(self.spelling(&span));
        Some(span)
    }

    /// The comments in `gap`, and the breaks after the last.
    fn own_line_comments(&self, gap: Range<usize>) -> (Vec<Comment>, Breaks) {
        let (mut comments, mut at) = (Vec::new(), gap.start);
        loop {
            let start = scan::run_end(self.text, at, scan::is_blank);
            let before = Breaks::of(&self.text[at..start]);
            if start >= gap.end {
                return (comments, before);
            }
            let is_first = at == 0;
            at = scan::comment_end(self.text, start);
            let separates = starts_chunk_in_column_0(&self.text[start..at]);
            // Without the stray CR before it, the comment would stand in column 0 and split the file.
            let drops_return =
                self.text[..start].ends_with(b"\r") && (before.ending != b"\r" || is_first);
            let column = indentation(self.text, start) + usize::from(separates && drops_return);
            comments.push(Comment { before, column, span: start..at, separates });
        }
    }

    fn comment_indent(&self, between: &Between<'_>, written: usize) -> usize {
        let after = between.after;
        // A comment level with a label or a closer is about that, as `// CHECK: } else {` is.
        let ends_block = match after.lead == Lead::Label || after.closes_region() {
            true => written > after.written_column as usize || after.written != Gap::Break,
            false => {
                let is_level =
                    after.written == Gap::Break && written == after.written_column as usize;
                after.class.closes() && !is_level
            }
        };
        if ends_block { between.content } else { between.indent }
    }

    /// Whether a comment is lined up under the trailing comment of the line before.
    fn continues(&self, trailing: &Range<usize>, comment: &Comment, least: usize) -> bool {
        comment.before.count == 1
            && comment.column == least
            && scan::run_end(self.text, trailing.end, scan::is_blank) == comment.span.start
            && comment.column == column_of(self.text, trailing.start)
    }

    fn spelling(&self, comment: &Range<usize>) -> &[u8] {
        let written = &self.text[comment.clone()];
        if self.style.keeps_trailing_blanks { written } else { written.trim_ascii_end() }
    }
}

/// The spaces that keep a trailing comment as far from the start of its code as it was, so that a
/// column of comments stays one. `written` and `out` both end with that code.
fn same_distance(written: &[u8], spaces: usize, out: &[u8]) -> usize {
    let [old, new] = [written, out]
        .map(|text| text[text.len() - column_of(text, text.len())..].trim_ascii_start());
    let ink = |line: &[u8]| line.iter().filter(|&&byte| !scan::is_blank(byte)).count();
    let is_same_line = ink(old) == ink(new);
    if is_same_line { (old.len() + spaces).saturating_sub(new.len()).max(1) } else { 1 }
}

fn column_of(text: &[u8], at: usize) -> usize {
    at - memrchr2(b'\n', b'\r', &text[..at]).map_or(0, |end| end + 1)
}
