//! Keeps a continuation line under the token that its author aligned it with.
//!
//! Any token on an earlier line of the statement may be such an anchor. If the formatter itself
//! happens to put a line under one, a second pass keeps it there, so the result is stable.

use std::ops::Range;

use super::indent::Level;
use crate::format::piece::Piece;
use crate::outline::{Class, Gap, Lead};

/// Nobody aligns further right than this.
const COLUMNS: usize = 256;

/// The width of `: `.
pub(in crate::format) const AFTER_COLON: usize = 2;

#[derive(Clone, Copy, Default)]
struct Anchor {
    /// The index of its piece; 0 for none.
    at: usize,
    /// Its column in the output.
    column: usize,
}

/// The anchors of the current statement.
#[derive(Default)]
pub(super) struct Anchors {
    /// For each column of the source, the latest token that started there.
    by_written_column: Vec<Anchor>,
    /// The column of the last anchored line, and the opener around it. What
    /// wrapping cuts off that line stays in that column.
    inherited: Option<(usize, u32)>,
    /// The same for the first type after a colon that starts a line. The other types go under it.
    under_types: Option<(usize, u32)>,
}

impl Anchors {
    pub(super) fn clear(&mut self) {
        self.by_written_column.clear();
        (self.inherited, self.under_types) = (None, None);
    }

    /// Adds the anchors of a line that starts at `indent`. Of brackets that it closes again, only
    /// the opener and the first item count.
    pub(super) fn add_line(&mut self, pieces: &[Piece], line: Range<usize>, indent: usize) {
        let mut add = |at: usize| {
            let (piece, written) = (&pieces[at], pieces[at].written_column as usize);
            if written < COLUMNS {
                let length = self.by_written_column.len().max(written + 1);
                self.by_written_column.resize(length, Anchor::default());
                let column = indent + (piece.column - pieces[line.start].column) as usize;
                self.by_written_column[written] = Anchor { at, column };
            }
        };
        let mut at = line.start;
        while at < line.end {
            let (piece, closer) = (&pieces[at], pieces[at].partner());
            let stays_open = piece.class.opens() && closer >= line.end;
            let follows_a_gap = piece.gap != Gap::Tight || pieces[at - 1].class.opens();
            let is_list = piece.class.opens() && piece.class != Class::OpenAngle;
            // Lines that merely start in the same column are not aligned.
            if at > line.start && (follows_a_gap || is_list || stays_open) {
                add(at);
            }
            if is_list && !stays_open && closer > at + 1 {
                add(at + 1);
            }
            at = if piece.class.opens() && !stays_open { closer + 1 } else { at + 1 };
        }
    }

    /// The indentation of the continuation line that starts at `at`, if it is anchored.
    pub(super) fn indent(&mut self, pieces: &[Piece], at: usize, level: &Level) -> Option<usize> {
        let first = &pieces[at];
        if first.written != Gap::Break {
            let inherited = if pieces[at - 1].class == Class::Comma {
                self.under_types.or(self.inherited)
            } else {
                self.inherited
            };
            return inherited
                .filter(|it| it.1 == level.opener && !first.class.closes())
                .map(|it| it.0);
        }
        let anchored =
            self.above(first).filter(|anchor| level.may_align_with(&pieces[anchor.at], first));
        self.inherited = anchored.map(|anchor| (anchor.column, level.opener));
        let column = level.comma_column(first).or(anchored.map(|anchor| anchor.column));
        column.or_else(|| self.by_bracket(pieces, at, level))
    }

    /// Notes the indentation that the line which starts at `at` was given.
    pub(super) fn start_line(&mut self, pieces: &[Piece], at: usize, indent: usize, level: &Level) {
        if pieces[at].class == Class::Colon
            && pieces.get(at + 1).is_some_and(|it| it.gap == Gap::Space)
        {
            self.under_types = Some((indent + AFTER_COLON, level.opener));
        } else if pieces[at].written == Gap::Break || pieces[at - 1].class != Class::Comma {
            self.under_types = None;
        }
    }

    /// For a clause whose bracket is aligned, as that of `outs(` may be with that of `ins(`.
    fn by_bracket(&self, pieces: &[Piece], at: usize, level: &Level) -> Option<usize> {
        let (word, bracket) = (&pieces[at], pieces.get(at + 1)?);
        let opens_clause = |word: &Piece, bracket: &Piece| {
            word.class == Class::Word
                && bracket.class == Class::OpenParen
                && bracket.gap != Gap::Break
        };
        let anchor = self.above(bracket).filter(|_| opens_clause(word, bracket))?;
        let indent = anchor.column.checked_sub((bracket.column - word.column) as usize)?;
        let (upper_word, upper_bracket) = (&pieces[anchor.at - 1], &pieces[anchor.at]);
        // Lines that start in one column have their brackets in one by chance.
        let is_alike = opens_clause(upper_word, upper_bracket)
            && (upper_word.gap != Gap::Break
                || upper_word.lead == Lead::Continues
                    && upper_word.written == Gap::Break
                    && upper_word.written_column > word.written_column);
        (is_alike && level.holds_statements() && indent > level.content).then_some(indent)
    }

    fn above(&self, piece: &Piece) -> Option<Anchor> {
        self.by_written_column.get(piece.written_column as usize).copied().filter(|it| it.at > 0)
    }
}
