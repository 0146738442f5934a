//! Measures stretches of a line.

use std::ops::Range;

use crate::format::piece::Piece;
use crate::outline::{Class, Gap, Zone};

#[derive(Clone, Copy)]
pub(super) struct Ruler<'a> {
    pub(super) pieces: &'a [Piece],
    /// The index of a piece that is too long for any line, and so counts as one column.
    forgiven: usize,
}

impl<'a> Ruler<'a> {
    pub(super) fn exact(pieces: &'a [Piece]) -> Self {
        Self { pieces, forgiven: usize::MAX }
    }

    /// Leaves out the longest piece if it cannot fit in `room` with what must stay beside it, since
    /// no break would cure that.
    pub(super) fn forgiving(pieces: &'a [Piece], line: Range<usize>, room: usize) -> Self {
        let longest = line.clone().max_by_key(|&at| pieces[at].width).unwrap_or(line.start);
        let sticks = |at: usize| {
            let (before, piece) = (pieces[at - 1].class, &pieces[at]);
            let in_list = before.opens() && before != Class::OpenAngle;
            piece.gap == Gap::Tight && !in_list && !piece.class.closes()
                || before.joins() && before != Class::Comma
                || matches!(piece.class, Class::Equals | Class::CloseAngle)
        };
        let start = (line.start + 1..=longest).rfind(|&at| !sticks(at)).unwrap_or(line.start);
        let end = (longest + 1..line.end).find(|&at| !sticks(at)).unwrap_or(line.end);
        let exact = Self::exact(pieces);
        // A type that is too long for any line still should not share one with the types before it.
        let follows_a_type = start > line.start
            && pieces[start - 1].class == Class::Comma
            && pieces[start].zone == Zone::Types;
        if exact.width(start..end) > room && !follows_a_type {
            Self { pieces, forgiven: longest }
        } else {
            exact
        }
    }

    #[inline]
    pub(super) fn width(&self, range: Range<usize>) -> usize {
        let (first, last) = (&self.pieces[range.start], &self.pieces[range.end - 1]);
        let width = last.column + last.width - first.column;
        let forgiven = range.contains(&self.forgiven).then(|| self.pieces[self.forgiven].width - 1);
        (width - forgiven.unwrap_or(0)) as usize
    }
}
