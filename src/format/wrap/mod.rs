//! Breaks a line that is over the width.
//!
//! A list is opened one level at a time: its items become lines like any other, and come back here
//! if they are still too long. A second pass thus sees the same lines, and leaves them alone.

mod clauses;
mod document;
mod points;
mod ruler;

use std::ops::Range;

use super::lines::{Indents, aligns_items, is_attributes};
use super::piece::{Code, Piece};
use crate::outline::{Class, Gap, Lead, Role, Tokens};
use document::Printer;
use points::{Kind, Point, Rank};
use ruler::Ruler;

/// A line with this many points takes all its breaks at once. Deciding its rest anew after each
/// list would take quadratic time.
const MANY_POINTS: usize = 256;

/// The width of a string such as `"reduction"`, which needs no line of its own.
const SHORT_STRING: u32 = 12;

pub(super) struct Wrapper {
    width: usize,
    printer: Printer,
    points: Vec<Point>,
    breaks: Vec<usize>,
}

impl Wrapper {
    pub(super) fn new(width: usize) -> Self {
        Self { width, printer: Printer::new(width), points: Vec::new(), breaks: Vec::new() }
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
        if let Some(opener) = clauses::spread_signature(pieces, line.clone()) {
            let closer = pieces.len().min(pieces[opener].partner as usize);
            break_items(tokens.text, pieces, opener + 1..closer, Role::Plain);
            break_around(tokens.text, pieces, opener);
            return true;
        }
        if column + Ruler::exact(pieces).width(line.clone()) <= self.width
            || pieces[line.clone()].iter().any(|piece| piece.keeps_gap)
        {
            return false;
        }
        self.choose_breaks(Code { tokens, pieces }, line.clone(), column, indents);
        for &at in &self.breaks {
            pieces[at].gap = Gap::Break;
            let opener = pieces[at - 1];
            if opener.class.opens() && (opener.partner as usize) < line.end {
                break_items(tokens.text, pieces, at..opener.partner as usize, opener.role);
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
        code: Code<'_>,
        line: Range<usize>,
        column: usize,
        indents: &Indents,
    ) {
        self.points.clear();
        self.breaks.clear();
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
                Rank::Between { kind: Kind::Map, .. } if !rest_fits() => return false,
                // A short list of results is not worth a line of its own, so it stays beside the op's name.
                Rank::Between { kind: Kind::Result, .. } => point.indent.max(self.width / 2),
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

/// Breaks after an opener and before its partner. A `->` that the author put on the next line then
/// joins the closer, which would otherwise stand alone.
fn break_around(text: &[u8], pieces: &mut [Piece], opener: usize) {
    let closer = pieces[opener].partner as usize;
    pieces[opener + 1].gap = Gap::Break;
    if let Some([closer, next]) = pieces.get_mut(closer..closer.saturating_add(2)) {
        closer.gap = Gap::Break;
        if next.class == Class::Arrow
            && !text[closer.end as usize..next.start as usize].contains(&b'/')
        {
            next.gap = Gap::Space;
        }
    }
}

/// Puts each item or statement of an opened list on its own line. Numbers and short strings fill
/// theirs instead.
fn break_items(text: &[u8], pieces: &mut [Piece], items: Range<usize>, role: Role) {
    let is_short = |piece: &Piece| match piece.class {
        Class::Word => matches!(piece.spelling(text), b"true" | b"false"),
        Class::String => piece.width <= SHORT_STRING,
        Class::OpenParen | Class::CloseParen => true,
        class => matches!(class, Class::Number | Class::Minus | Class::Comma),
    };
    if role != Role::Region && pieces[items.clone()].iter().all(is_short) {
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
        at = if pieces[at].class.opens() { pieces[at].partner as usize } else { at }
            .saturating_add(1);
    }
}
