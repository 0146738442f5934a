//! The indentation of each line, from the brackets that earlier lines left open.
//!
//! The author's breaks and those that wrapping adds are indented by the same rules.

use std::ops::Range;

use crate::format::piece::{BatchView, Piece};
use crate::outline::{Class, Gap, Lead, Role, WrittenOp};

const BLOCK: usize = 2;
pub(in crate::format) const CONTINUATION: usize = 4;

/// Rows of a nested list line up under the first row if it starts no further right than this.
const LAST_ALIGNED_COLUMN: usize = 60;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Holds {
    Statements,
    /// Items between commas.
    Items,
    /// Braces of unknown contents, where a line starts an item unless the author indented it.
    Lines,
}

/// A bracket that is open at the end of a line.
#[derive(Clone, Copy)]
pub(in crate::format) struct Level {
    holds: Holds,
    /// The indentation of a line that starts a statement or an item.
    pub(in crate::format) content: usize,
    /// The indentation of a continuation line.
    pub(in crate::format) continuation: usize,
    /// The indentation of a line that starts with the closer.
    closer: usize,
    /// The indentation of the innermost statement.
    statement: usize,
    /// Where its opener ends in the source. An index would hold only within one batch.
    pub(super) opener: u32,
    /// Whether the opener ends its line, and is not a region's.
    is_block: bool,
    /// The columns of the opener in the source and in the output, if commas stand under it.
    commas: Option<(u32, usize)>,
    /// The column in the source of the last item that started a line there.
    written_item: Option<u32>,
}

impl Level {
    fn region(closer: usize, content: usize) -> Self {
        let continuation = content + CONTINUATION;
        Self {
            holds: Holds::Statements,
            content,
            continuation,
            closer,
            statement: content,
            opener: 0,
            is_block: false,
            commas: None,
            written_item: None,
        }
    }

    pub(super) fn holds_statements(&self) -> bool {
        self.holds == Holds::Statements
    }

    /// The column of the opener, if `first` is a comma that the author put under it.
    pub(super) fn comma_column(&self, first: &Piece) -> Option<usize> {
        let is_under =
            |commas: &(u32, usize)| first.class == Class::Comma && first.written_column == commas.0;
        self.commas.filter(is_under).map(|commas| commas.1)
    }

    /// Whether a line that starts with `first` may stay under `anchor`. The lines of a
    /// block are indented, so any alignment with what stands outside it is chance.
    pub(super) fn may_align_with(&self, anchor: &Piece, first: &Piece) -> bool {
        !self.is_block || anchor.start >= self.opener && !first.class.closes()
    }
}

pub(in crate::format) struct Indents {
    innermost: Level,
    outer: Vec<Level>,
}

impl Indents {
    /// Starts in a region whose statements are indented by `content`.
    pub(in crate::format) fn new(content: usize) -> Self {
        Self { innermost: Level::region(content.saturating_sub(BLOCK), content), outer: Vec::new() }
    }

    /// The level that remains after `closed` brackets are closed.
    pub(in crate::format) fn level(&self, closed: usize) -> &Level {
        self.outer.get(self.outer.len().wrapping_sub(closed)).unwrap_or(&self.innermost)
    }

    /// The usual indentation of a line that starts with `first`.
    pub(in crate::format) fn start_line(&mut self, before: &Piece, first: &Piece) -> usize {
        let level = &mut self.innermost;
        let written = (first.written == Gap::Break).then_some(first.written_column);
        // Items need no commas between them if the author made them level.
        let is_level = written.is_some() && written == level.written_item && !before.class.joins();
        let is_new_line = level.holds == Holds::Lines
            && written.is_some()
            && level.written_item.is_none_or(|item| written <= Some(item));
        let starts_item =
            before.class == Class::Comma || before.class.opens() || is_level || is_new_line;
        match (first.lead, level.holds) {
            (Lead::Statement, _) => level.content,
            (Lead::Label, _) => level.closer,
            _ if first.class.closes() => level.closer,
            _ if first.opens_region() && !first.is_level() => level.statement,
            (_, Holds::Items | Holds::Lines) if starts_item => {
                level.written_item = written;
                level.continuation = level.content + CONTINUATION;
                level.content
            }
            // In `ins(%a, %b : T, T)`, the colon does not belong to the last item.
            (_, Holds::Items) if first.class == Class::Colon && before.class == Class::Value => {
                level.content
            }
            _ => level.continuation,
        }
    }

    /// Notes that the current line is not where [`Self::start_line`] put it, so that the next one
    /// cannot be judged by comparing their columns.
    pub(super) fn forget_item(&mut self) {
        self.innermost.written_item = None;
    }

    /// Opens and closes the brackets of a line that is indented by `base`. It starts in the column
    /// `origin`, which differs only after a dialect body of several lines.
    pub(in crate::format) fn pass(
        &mut self,
        code: BatchView<'_>,
        line: Range<usize>,
        mut base: usize,
        origin: usize,
    ) {
        let (pieces, indent, mut at) = (code.pieces, base, line.start);
        // Whether the line is nothing but openers so far.
        let mut leading = pieces[at].gap == Gap::Break;
        while at < line.end {
            let piece = &pieces[at];
            if piece.class.closes() {
                base = base.min(self.innermost.closer);
                self.innermost = self.outer.pop().unwrap_or(self.innermost);
            } else if piece.class.opens() && piece.partner() < line.end {
                at = piece.partner();
            } else if piece.class.opens() {
                let next = &pieces[at + 1];
                let ends_line = at + 1 == line.end && next.gap == Gap::Break;
                let column =
                    origin + (next.column.saturating_sub(pieces[line.start].column)) as usize;
                let rows = piece.class == Class::OpenSquare && next.class == Class::OpenSquare;
                let aligns =
                    leading || aligns_items(code, at) || rows && column <= LAST_ALIGNED_COLUMN;
                // A block inside a dictionary goes as deep as the dictionary's own lines, unless the
                // author closed it nearer to the op.
                let is_nearer =
                    piece.closer_offset.is_some_and(|offset| usize::from(offset) < CONTINUATION);
                // A region does not follow the tail of a clause that wrapping has cut off.
                let is_cut_off = base < indent && pieces[line.start].written != Gap::Break;
                let is_level = piece.is_level() && !(is_cut_off && piece.opens_region());
                if is_level || is_nearer && base == indent + CONTINUATION {
                    base = indent;
                } else if self.innermost.holds_statements()
                    && indent == self.innermost.content
                    && closes_among_clauses(code, at)
                {
                    base = self.innermost.continuation;
                }
                let content = match ends_line {
                    true if is_block(pieces, at) => base + BLOCK,
                    false if aligns => column,
                    _ => base + CONTINUATION,
                };
                let mut level = self.open(piece, base, content, is_level);
                (level.opener, level.is_block) = (piece.end(), ends_line && !piece.opens_region());
                let own_column = origin + (piece.column - pieces[line.start].column) as usize;
                level.commas = piece.leads_commas.then_some((piece.written_column, own_column));
                if piece.role == Role::Dictionary {
                    base = level.content;
                }
                self.outer.push(std::mem::replace(&mut self.innermost, level));
                at += 1;
                continue;
            }
            leading = false;
            at += 1;
        }
    }

    fn open(&self, opener: &Piece, base: usize, content: usize, is_level: bool) -> Level {
        let statement = self.innermost.statement;
        if opener.role == Role::Region {
            let closer = if is_level { base } else { statement };
            return Level::region(closer, closer + BLOCK);
        }
        let unknown = opener.class == Class::OpenBrace && opener.role == Role::Plain;
        let holds = if unknown { Holds::Lines } else { Holds::Items };
        Level {
            holds,
            content,
            continuation: content,
            closer: base,
            statement,
            opener: 0,
            is_block: false,
            commas: None,
            written_item: None,
        }
    }
}

/// Whether the lines of a list start under its first item, wherever its opener stands.
pub(in crate::format) fn aligns_items(code: BatchView<'_>, opener: usize) -> bool {
    let piece = &code.pieces[opener];
    // Aligning the items of an `attributes {` that stands this far right would leave no room for them.
    let is_near_the_margin = || {
        let keyword = &code.pieces[opener - 1];
        let ends_region = |it: &Piece| it.closes_region() && it.gap == Gap::Break;
        keyword.gap == Gap::Break
            || WrittenOp::alone(code.word(opener.wrapping_sub(2))).is_any_module()
            || code.pieces.get(opener.wrapping_sub(2)).is_some_and(ends_region)
    };
    piece.aligns_items || is_attributes(code, opener) && is_near_the_margin()
}

/// Whether `opener` is the brace in `attributes {`.
pub(in crate::format) fn is_attributes(code: BatchView<'_>, opener: usize) -> bool {
    code.pieces[opener].role == Role::Dictionary && code.word(opener - 1) == b"attributes"
}

/// Whether a bracket that ends its line is laid out as a region is: `{` or `[`, with the closer at
/// the start of a line. MLIR prints resources and the cases of a switch so.
fn is_block(pieces: &[Piece], opener: usize) -> bool {
    let closer = pieces.get(pieces[opener].partner());
    !matches!(pieces[opener].class, Class::OpenParen | Class::OpenAngle)
        && closer.is_none_or(|closer| closer.gap == Gap::Break)
}

/// Whether the author indented a block's closer, alone on its line, and went on with the op below
/// it. Level with the op, the closer would read as its end.
fn closes_among_clauses(code: BatchView<'_>, opener: usize) -> bool {
    let (piece, next) = (&code.pieces[opener], code.after(opener));
    piece.closer_offset.is_some_and(|offset| offset > 0)
        && piece.role != Role::Region
        && is_block(code.pieces, opener)
        && code.starts_continuation(next)
        && code.pieces[next].written == Gap::Break
}
