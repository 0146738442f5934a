//! The indentation of each line, from the brackets that earlier lines left open.
//!
//! The author's breaks and those that wrapping adds are indented by the same rules.

use std::ops::Range;

use crate::format::piece::Piece;
use crate::outline::{Class, Gap, Lead, Role};

const BLOCK: usize = 2;
pub(in crate::format) const CONTINUATION: usize = 4;

/// Rows of a nested list line up under the first row if it starts no further right than this.
const LAST_ALIGNED_COLUMN: usize = 60;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Holds {
    Statements,
    /// Items between commas.
    Items,
    /// Braces of unknown contents, where any line may start an item.
    Lines,
}

/// A bracket that is open at the end of a line.
#[derive(Clone, Copy)]
pub(in crate::format) struct Level {
    holds: Holds,
    /// Of a line that starts a statement or an item.
    pub(in crate::format) content: usize,
    /// Of any other line.
    pub(in crate::format) continuation: usize,
    closer: usize,
    /// Of the innermost statement.
    statement: usize,
}

impl Level {
    fn region(closer: usize, content: usize) -> Self {
        let continuation = content + CONTINUATION;
        Self { holds: Holds::Statements, content, continuation, closer, statement: content }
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

    /// The indentation of a line that starts with `first`.
    pub(in crate::format) fn start_line(&mut self, before: &Piece, first: &Piece) -> usize {
        let level = &mut self.innermost;
        match (first.lead, level.holds) {
            (Lead::Statement, _) => level.content,
            (Lead::Label, _) => level.closer,
            _ if first.class.closes() => level.closer,
            _ if first.opens_region() => level.statement,
            (_, Holds::Items) if before.class == Class::Comma || before.class.opens() => {
                level.continuation = level.content + CONTINUATION;
                level.content
            }
            // As in `ins(%a, %b : T, T)`, where the colon does not belong to the last item.
            (_, Holds::Items) if first.class == Class::Colon && before.class == Class::Value => {
                level.content
            }
            _ => level.continuation,
        }
    }

    /// Opens and closes the brackets of a line that is indented by `base`.
    pub(in crate::format) fn pass(
        &mut self,
        pieces: &[Piece],
        line: Range<usize>,
        mut base: usize,
    ) {
        let (indent, mut at) = (base, line.start);
        // Whether the line is nothing but openers so far.
        let mut leading = pieces[at].gap == Gap::Break;
        while at < line.end {
            let piece = &pieces[at];
            if piece.class.closes() {
                base = base.min(self.innermost.closer);
                self.innermost = self.outer.pop().unwrap_or(self.innermost);
            } else if piece.class.opens() && (piece.partner as usize) < line.end {
                at = piece.partner as usize;
            } else if piece.class.opens() {
                let next = &pieces[at + 1];
                let column =
                    indent + (piece.column + piece.width - pieces[line.start].column) as usize;
                let rows = piece.class == Class::OpenSquare && next.class == Class::OpenSquare;
                let aligns = leading || rows && column <= LAST_ALIGNED_COLUMN;
                let ends_line = at + 1 == line.end && next.gap == Gap::Break;
                let content = match ends_line {
                    true if is_block(pieces, at) => base + BLOCK,
                    false if aligns => column,
                    _ => base + CONTINUATION,
                };
                let level = self.open(piece, base, content);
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

    fn open(&self, opener: &Piece, base: usize, content: usize) -> Level {
        let statement = self.innermost.statement;
        if opener.role == Role::Region {
            return Level::region(statement, statement + BLOCK);
        }

        let unknown = opener.class == Class::OpenBrace && opener.role == Role::Plain;
        let holds = if unknown { Holds::Lines } else { Holds::Items };
        Level { holds, content, continuation: content, closer: base, statement }
    }
}

/// Whether a bracket that ends its line is laid out as a region is: `{` or `[`, with the closer at
/// the start of a line. MLIR prints resources and the cases of a switch so.
fn is_block(pieces: &[Piece], opener: usize) -> bool {
    let closer = pieces.get(pieces[opener].partner as usize);
    !matches!(pieces[opener].class, Class::OpenParen | Class::OpenAngle)
        && closer.is_none_or(|closer| closer.gap == Gap::Break)
}
