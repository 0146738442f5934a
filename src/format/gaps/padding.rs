//! Keeps the spaces that line up the columns of a matrix.

use std::ops::Range;

use crate::format::piece::Piece;
use crate::outline::{Class, Gap};

/// Numbers and commas on one line, with the `[` before them if it is on that line too.
struct PaddedRow {
    pieces: Range<usize>,
    cells: Vec<SignedNumber>,
}

/// A number with its sign.
#[derive(Clone, Copy)]
struct SignedNumber {
    /// The offsets in its row of its start, its decimal point or else its end, and its end.
    edges: [u32; 3],
    /// The number of spaces before it.
    padding: u32,
}

/// Marks the gaps of each matrix in which two rows line up only thanks to extra spaces.
pub(super) fn mark(text: &[u8], pieces: &mut [Piece]) {
    let (mut rows, mut is_padded, mut at) = (Vec::<PaddedRow>::new(), false, 1);
    while at < pieces.len() {
        if let Some(row) = PaddedRow::read(text, pieces, at) {
            let starts_line = |above: &PaddedRow| {
                pieces[above.pieces.end..=at].iter().any(|it| it.written == Gap::Break)
            };
            is_padded |=
                rows.last().is_some_and(|above| starts_line(above) && row.is_padded_like(above));
            at = row.pieces.end;
            rows.push(row);
            continue;
        }
        if !matches!(pieces[at].class, Class::OpenSquare | Class::CloseSquare | Class::Comma) {
            for row in rows.drain(..).filter(|_| is_padded) {
                pieces[row.pieces][1..].iter_mut().for_each(|piece| piece.keeps_gap = true);
            }
            is_padded = false;
        }
        at += 1;
    }
}

impl PaddedRow {
    fn read(text: &[u8], pieces: &[Piece], start: usize) -> Option<Self> {
        let is_bracketed = pieces[start].class == Class::OpenSquare;
        if !is_bracketed && pieces[start].written != Gap::Break {
            return None;
        }
        let (origin, mut cells, mut at) =
            (pieces[start].start, Vec::new(), start + usize::from(is_bracketed));
        while let Some(piece) = pieces.get(at).filter(|it| {
            at == start || has_only_spaces_before(text, pieces, at) && it.written != Gap::Break
        }) {
            match piece.class {
                Class::Number => {
                    let first = if at > start && pieces[at - 1].class == Class::Minus {
                        at - 1
                    } else {
                        at
                    };
                    let point = piece.spelling(text).iter().position(|&byte| byte == b'.');
                    let point = point.map_or(piece.end(), |length| piece.start + length as u32);
                    let edges = [pieces[first].start, point, piece.end()].map(|edge| edge - origin);
                    let padding = if first == start {
                        0
                    } else {
                        pieces[first].start - pieces[first - 1].end()
                    };
                    cells.push(SignedNumber { edges, padding });
                }
                Class::Minus | Class::Comma => {}
                Class::CloseSquare if is_bracketed => {
                    at += 1;
                    break;
                }
                _ => break,
            }
            at += 1;
        }
        (!cells.is_empty()).then_some(Self { pieces: start..at, cells })
    }

    fn is_padded_like(&self, other: &Self) -> bool {
        let pairs = || self.cells.iter().zip(&other.cells);
        (0..3).any(|edge| pairs().all(|(a, b)| a.edges[edge] == b.edges[edge]))
            && pairs().any(|(a, b)| a.padding != b.padding)
    }
}

fn has_only_spaces_before(text: &[u8], pieces: &[Piece], at: usize) -> bool {
    text[pieces[at - 1].end() as usize..pieces[at].start as usize].iter().all(|&byte| byte == b' ')
}
