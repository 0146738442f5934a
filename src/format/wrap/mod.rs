//! Breaks a line that is over the width.
//!
//! A list is opened one level at a time: its items become lines like any other, and come back here
//! if they are still too long. A second pass thus sees the same lines, and leaves them alone.

mod clauses;
mod document;
mod points;
mod ruler;

use std::ops::Range;

use super::lines::{CONTINUATION, Indents, aligns_items, is_attributes};
use super::piece::{BatchView, Piece};
use crate::outline::{Class, Gap, Lead, Role, Tokens, Zone};
use document::LineBreaker;
use points::{BreakKind, Point, Rank};
use ruler::Ruler;

/// A line with this many points takes all its breaks at once. Deciding its rest anew after each
/// list would take quadratic time.
const MANY_POINTS: usize = 256;

/// The width of an item such as `"reduction"` or `tensor<i32>`, which needs no line of its own.
const SHORT_ITEM: u32 = 12;

/// Fewer rows than this are one line that ran over, and not groups of items.
const GROUPED_ROWS: usize = 3;

pub(super) struct Wrapper {
    width: usize,
    printer: LineBreaker,
    points: Vec<Point>,
    breaks: Vec<usize>,
}

impl Wrapper {
    pub(super) fn new(width: usize) -> Self {
        Self { width, printer: LineBreaker::new(width), points: Vec::new(), breaks: Vec::new() }
    }

    /// Adds breaks to a line that starts at `column`, and says whether it added any.
    #[inline]
    pub(super) fn wrap(
        &mut self,
        tokens: Tokens<'_>,
        pieces: &mut [Piece],
        line: Range<usize>,
        column: usize,
        indents: &Indents,
    ) -> bool {
        let room = self.width.saturating_sub(column + CONTINUATION);
        if let Some(opener) = clauses::spread_signature(pieces, line.clone()) {
            spread(tokens.text, pieces, opener, room);
            return true;
        }
        let cramped = clauses::cramped_list(pieces, line.clone(), column, self.width);
        self.breaks.clear();
        if column + Ruler::exact(pieces).width(line.clone()) > self.width
            && !pieces[line.clone()].iter().any(|piece| piece.keeps_gap)
        {
            self.choose_breaks(BatchView { tokens, pieces }, line.clone(), column, indents);
        }
        // A break before the list may give it room.
        if let Some(opener) = cramped.filter(|&it| self.breaks.first().is_none_or(|&at| at > it)) {
            spread(tokens.text, pieces, opener, room);
            return true;
        }
        for &at in &self.breaks {
            pieces[at].gap = Gap::Break;
            let opener = pieces[at - 1];
            if opener.class.opens() && opener.partner() < line.end {
                break_items(tokens.text, pieces, at..opener.partner(), opener.role);
                break_around(tokens.text, pieces, at - 1);
                // What follows the list is decided on the line that its closer starts.
                if self.points.len() < MANY_POINTS {
                    break;
                }
            }
        }
        !self.breaks.is_empty()
    }

    fn choose_breaks(
        &mut self,
        code: BatchView<'_>,
        line: Range<usize>,
        column: usize,
        indents: &Indents,
    ) {
        self.points.clear();
        let room = self.width.saturating_sub(indents.level(0).continuation);
        let ruler = Ruler::forgiving(code.pieces, line.clone(), room);
        if column + ruler.width(line.clone()) <= self.width {
            return;
        }
        let fits = |end: usize| column + ruler.width(line.start..end) <= self.width;
        clauses::fixed_breaks(code, line.clone(), fits, &mut self.breaks);
        if !self.breaks.is_empty() {
            return;
        }
        points::collect(code, line.clone(), indents, &mut self.points);
        let last_indent = self.width - self.width / 5;
        self.points.retain(|point| {
            let rest_fits = || point.indent + ruler.width(point.at..line.end) <= self.width;
            let least_column = match point.rank {
                Rank::List => 0,
                Rank::Between { kind: BreakKind::Map, .. } if !rest_fits() => return false,
                // A short list of results is not worth a line of its own, so it stays beside the op's name.
                Rank::Between { kind: BreakKind::Result, .. } => point.indent.max(self.width / 2),
                Rank::Between { .. } => point.indent,
            };
            point.indent <= last_indent
                && column + ruler.width(line.start..point.at) >= least_column
        });
        if self.points.is_empty() {
            return;
        }
        self.printer.print(ruler, line.clone(), &self.points, column, &mut self.breaks);
        // The column of an aligned list is known only once the line that opens it is settled.
        if self.points.len() < MANY_POINTS
            && let Some(aligned) =
                line.into_iter().find(|&at| aligns_items(code, at) || is_attributes(code, at))
        {
            self.breaks.truncate(self.breaks.partition_point(|&at| at <= aligned).max(1));
        }
    }
}

/// Opens a list that goes on below the line of its opener. Each item gets a line, unless the author
/// grouped them in rows that fit in `room`.
fn spread(text: &[u8], pieces: &mut [Piece], opener: usize, room: usize) {
    let closer = pieces.len().min(pieces[opener].partner());
    pieces[opener].aligns_items = false;
    let rows = || pieces[opener + 1..closer].chunk_by(|_, next| next.gap != Gap::Break);
    let fits = |row: &[Piece]| Ruler::exact(row).width(0..row.len()) <= room;
    if rows().count() < GROUPED_ROWS || !rows().all(fits) {
        break_items(text, pieces, opener + 1..closer, Role::Plain);
    }
    break_around(text, pieces, opener);
}

/// Breaks after an opener and before its partner. Types that the author put on the next line then
/// join the closer, which would otherwise stand alone.
fn break_around(text: &[u8], pieces: &mut [Piece], opener: usize) {
    let closer = pieces[opener].partner();
    pieces[opener + 1].gap = Gap::Break;
    let Some([closer, next, rest @ ..]) = pieces.get_mut(closer..) else { return };
    closer.gap = Gap::Break;
    if next.class != Class::Arrow && next.role != Role::TypeColon {
        return;
    }
    let join = |before: &Piece, piece: &mut Piece| {
        if !text[before.end() as usize..piece.start as usize].contains(&b'/') {
            piece.gap = Gap::Space;
        }
    };
    let starts_type = |piece: &&mut Piece| {
        use Class::{Dialect, OpenParen, Reference, Word};
        matches!(piece.class, Word | Dialect | Reference | OpenParen)
    };
    if next.gap == Gap::Break {
        join(closer, next);
    } else if let Some(first) = rest.first_mut().filter(starts_type) {
        join(next, first);
    }
}

/// Puts each item or statement of an opened list on its own line. Numbers, short strings and short
/// types fill theirs instead.
fn break_items(text: &[u8], pieces: &mut [Piece], items: Range<usize>, role: Role) {
    let is_short = |piece: &Piece| match piece.class {
        Class::Word => matches!(piece.spelling(text), b"true" | b"false"),
        Class::String => piece.width <= SHORT_ITEM,
        Class::OpenParen | Class::CloseParen => true,
        class => matches!(class, Class::Number | Class::Minus | Class::Comma),
    };
    // The type in `1.0 : f32` is part of its number.
    let is_type = |at: usize| {
        let colon = at - usize::from(pieces[at].class == Class::Word);
        pieces[colon].class == Class::Colon && pieces[colon - 1].class == Class::Number
    };
    let are_short_types = || {
        let opener = &pieces[items.start - 1];
        let is_short = |item: &[Piece]| {
            item.is_empty() || Ruler::exact(item).width(0..item.len()) <= SHORT_ITEM as usize
        };
        (opener.class, opener.zone) == (Class::OpenParen, Zone::Types)
            && pieces[items.clone()].iter().all(|it| it.class != Class::Value)
            && pieces[items.clone()].split(|it| it.class == Class::Comma).all(is_short)
    };
    if role != Role::Region
        && (items.clone().all(|at| is_short(&pieces[at]) || is_type(at)) || are_short_types())
    {
        return;
    }
    let mut at = items.start;
    while at < items.end {
        let starts = match role {
            Role::Region => pieces[at].lead != Lead::Continues,
            _ => pieces[at - 1].class == Class::Comma && pieces[at].gap == Gap::Space,
        };
        if starts {
            pieces[at].gap = Gap::Break;
        }
        at = if pieces[at].class.opens() { pieces[at].partner() } else { at }.saturating_add(1);
    }
}
