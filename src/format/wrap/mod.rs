//! Breaks a line that is over the width.
//!
//! A list is opened one level at a time: its items become lines like any other, and come back here
//! if they are still too long. A second pass thus sees the same lines, and leaves them alone.

mod document;
mod points;
mod ruler;

use std::ops::Range;

use super::lines::Indents;
use super::piece::{Code, Piece};
use crate::outline::{Class, Gap, Lead, Role, Tokens};
use document::Printer;
use points::{Kind, Point, Rank};
use ruler::Ruler;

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
        if let Some(first) = first_of_spread_arguments(pieces, line.clone()) {
            pieces[first].gap = Gap::Break;
            return true;
        }
        if column + Ruler::exact(pieces).width(line.clone()) <= self.width {
            return false;
        }
        self.choose_breaks(Code { tokens, pieces }, line.clone(), column, indents);
        for &at in &self.breaks {
            pieces[at].gap = Gap::Break;
            let opener = pieces[at - 1];
            if opener.class.opens() && (opener.partner as usize) < line.end {
                break_items(tokens.text, pieces, at..opener.partner as usize, opener.role);
                // What follows the list is decided on the line that its closer starts.
                pieces[opener.partner as usize].gap = Gap::Break;
                break;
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
        points::collect(code, line.clone(), indents, &mut self.points);
        let last_indent = self.width - self.width / 5;
        self.points.retain(|point| {
            let rest_fits = || point.indent + ruler.width(point.at..line.end) <= self.width;
            let least_column = match point.rank {
                Rank::List => 0,
                Rank::Between { kind: Kind::Map, .. } if !rest_fits() => return false,
                // A few results stay with their op.
                Rank::Between { kind: Kind::Result, .. } => point.indent.max(self.width / 2),
                Rank::Between { .. } => point.indent,
            };
            point.indent <= last_indent
                && column + ruler.width(line.start..point.at) >= least_column
        });
        if self.points.is_empty() {
            return;
        }
        self.printer.print(ruler, line, &self.points, column, &mut self.breaks);
    }
}

/// The first argument of a signature that goes on below this line. Left beside the name, it would
/// not line up with the others.
#[inline]
fn first_of_spread_arguments(pieces: &[Piece], line: Range<usize>) -> Option<usize> {
    if pieces[line.end - 1].class != Class::Comma {
        return None;
    }
    let line_pieces = &pieces[line.clone()];
    let is_open = |piece: &Piece| piece.class.opens() && piece.partner as usize >= line.end;
    let opener = line_pieces.iter().position(is_open)?;
    let class = |offset: usize| line_pieces.get(opener + offset - 1).map(|piece| piece.class);
    // As in `@f(%a:`, `@f(in %a:` and `@f(out a:`.
    let is_signature = opener > 0
        && (class(0), class(1)) == (Some(Class::Symbol), Some(Class::OpenParen))
        && (class(3) == Some(Class::Colon)
            || (class(2), class(4)) == (Some(Class::Word), Some(Class::Colon)));
    is_signature.then_some(line.start + opener + 1)
}

/// Puts each item or statement of an opened list on its own line. Numbers fill theirs instead.
fn break_items(text: &[u8], pieces: &mut [Piece], items: Range<usize>, role: Role) {
    let is_numeric = |piece: &Piece| match piece.class {
        Class::Word => matches!(piece.spelling(text), b"true" | b"false"),
        Class::OpenParen | Class::CloseParen => true,
        class => matches!(class, Class::Number | Class::Minus | Class::Comma),
    };
    if role != Role::Region && pieces[items.clone()].iter().all(is_numeric) {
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
        at = 1 + if pieces[at].class.opens() { pieces[at].partner as usize } else { at };
    }
}
