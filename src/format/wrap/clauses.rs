//! The breaks that follow from what a line holds, and are not weighed against others.

use std::ops::Range;

use super::ruler::Ruler;
use crate::format::lines::CONTINUATION;
use crate::format::piece::{BatchView, Piece};
use crate::outline::{Class, Gap, Lead, Zone};

/// Appends the breaks that an overlong line must take. `fits` tells whether it fits up to an index.
pub(super) fn fixed_breaks(
    code: BatchView<'_>,
    line: Range<usize>,
    fits: impl Fn(usize) -> bool,
    breaks: &mut Vec<usize>,
) {
    let pieces = code.pieces;
    let mut at = line.start;
    while at < line.end {
        let (piece, partner) = (&pieces[at], pieces[at].partner());
        // A signature that is too long has one argument on each line, and ends `) -> result`.
        let is_too_long = || !fits(signature_end(code, at..line.end));
        if piece.opens_signature && partner > at + 1 && partner < line.end && is_too_long() {
            return breaks.push(at + 1);
        }
        let ends_signature = piece.class == Class::CloseParen
            && pieces[partner].opens_signature
            && pieces[partner + 1].gap == Gap::Break;
        if ends_signature && at > line.start && at + 1 < line.end && is_too_long() {
            return breaks.push(at);
        }
        if piece.opens_signature || ends_signature {
            // The signature fits, so it is the attributes that must move.
            let end = signature_end(code, at..line.end);
            if end < line.end
                && code.word(end) == b"attributes"
                && pieces[end].gap == Gap::Space
                && fits(end)
            {
                return breaks.push(end);
            }
        }
        // `ins` and `outs` get a line each.
        if matches!(code.word(at), b"ins" | b"outs")
            && code.class(at + 1) == Class::OpenParen
            && !strands_a_closer(code, at, &line)
            && (piece.gap, piece.zone, piece.lead) == (Gap::Space, Zone::Operands, Lead::Continues)
        {
            breaks.push(at);
        }
        at = if piece.class.opens() { partner.saturating_add(1) } else { at + 1 };
    }
}

/// Whether a break before the `->` or `ins` at `at` would leave a closer alone on its line.
pub(super) fn strands_a_closer(code: BatchView<'_>, at: usize, line: &Range<usize>) -> bool {
    at == line.start + 1
        && code.class(line.start).closes()
        && (code.class(at) == Class::Arrow || code.word(at) == b"ins")
}

/// Where the arguments and results of a signature end, within the rest of a line.
fn signature_end(code: BatchView<'_>, rest: Range<usize>) -> usize {
    let mut at = rest.start;
    while at < rest.end
        && !matches!(code.word(at), b"attributes" | b"loc")
        && !code.pieces[at].opens_region()
    {
        at = code.after(at);
    }
    // The `{` of the body stays on the last line of the signature.
    rest.end.min(at.saturating_add(usize::from(code.class(at) == Class::OpenBrace)))
}

/// The opener of a signature that goes on below this line, unless its lines are aligned. Left
/// beside the name, the first argument would not line up with the others.
#[inline]
pub(super) fn spread_signature(pieces: &[Piece], line: Range<usize>) -> Option<usize> {
    if pieces[line.end - 1].class != Class::Comma {
        return None;
    }
    let is_open = |&at: &usize| pieces[at].class.opens() && pieces[at].partner() >= line.end;
    let opener = line.clone().find(is_open).filter(|&at| pieces[at].opens_signature)?;
    let next_line = pieces.get(line.end)?;
    let is_above = |piece: &Piece| {
        next_line.written == Gap::Break && piece.written_column == next_line.written_column
    };
    (!pieces[opener].aligns_items && !is_above(&pieces[opener])).then_some(opener)
}

/// The opener of a signature or a `[` list that is aligned under its first item on this line, if it
/// has no room there but would with one item a line. Wrapping its lines one by one would leave
/// them ragged, or cut an item in two.
#[inline]
pub(super) fn cramped_list(
    pieces: &[Piece],
    line: Range<usize>,
    column: usize,
    width: usize,
) -> Option<usize> {
    if pieces[line.end - 1].class != Class::Comma || pieces[line.start].gap != Gap::Break {
        return None;
    }
    let is_open = |&at: &usize| pieces[at].class.opens() && pieces[at].partner() >= line.end;
    let opener = line.clone().rfind(is_open).filter(|&at| pieces[at].aligns_items)?;
    let (first, closer) = (opener + 1, pieces[opener].partner());
    let is_list = pieces[opener].opens_signature || pieces[opener].class == Class::OpenSquare;
    let aligned = column + (pieces[first].column - pieces[line.start].column) as usize;
    if !is_list || closer >= pieces.len() || aligned <= column + 2 * CONTINUATION {
        return None;
    }
    let (ruler, mut is_cramped) = (Ruler::exact(pieces), false);
    let (mut at, mut item, mut row) = (first, first, first);
    while at < closer {
        let is_comma = pieces[at].class == Class::Comma;
        let next = if pieces[at].class.opens() { pieces[at].partner() } else { at } + 1;
        if pieces[at].spans_lines || pieces[at].gap == Gap::Break && at != item {
            return None;
        }
        if is_comma || next == closer {
            if column + 2 * CONTINUATION + ruler.width(item..next) > width {
                return None;
            }
            row = if pieces[item].gap == Gap::Break { item } else { row };
            is_cramped |= aligned + ruler.width(row..next + usize::from(next == closer)) > width;
            item = next;
        }
        at = next;
    }
    (is_cramped && !pieces[first..closer].iter().any(|piece| piece.keeps_gap)).then_some(opener)
}
