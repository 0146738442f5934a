//! Breaks a line that is over the width.
//!
//! The line becomes a `pretty` document with one text for each stretch that stays whole, and the
//! breaks that `pretty` takes are marked on the pieces. A list is opened one level at a time: its
//! items become lines like any other, and come back here if they are still too long.

use std::convert::Infallible;
use std::ops::Range;

use pretty::{Arena, Doc, DocAllocator, RefDoc, Render, RenderAnnotated};

use super::indent::Indents;
use super::piece::{Class, Code, Gap, Lead, Piece, Role};
use super::points::{self, Kind, Point, Rank};

/// Bounds recursion. What lies deeper is broken when its own line comes up.
const RANKS_AT_ONCE: usize = 16;

pub(super) struct Wrapper {
    width: usize,
    /// `pretty` needs only the lengths of the texts, so they are all slices of this.
    filler: String,
    points: Vec<Point>,
    /// The first piece of each text.
    texts: Vec<usize>,
    breaks: Vec<usize>,
}

impl Wrapper {
    pub(super) fn new(width: usize) -> Self {
        let (points, texts, breaks) = Default::default();
        Self { width, filler: String::new(), points, texts, breaks }
    }

    /// Adds breaks to a line that starts at `column`, and says whether it added any.
    #[inline]
    pub(super) fn wrap(
        &mut self,
        text: &[u8],
        pieces: &mut [Piece],
        line: Range<usize>,
        column: usize,
        indents: &Indents,
    ) -> bool {
        if column + Ruler::exact(pieces).width(line.clone()) <= self.width {
            return false;
        }
        self.choose_breaks(Code { text, pieces }, line.clone(), column, indents);
        for &at in &self.breaks {
            pieces[at].gap = Gap::Break;
            let opener = pieces[at - 1];
            if opener.class.opens() && (opener.partner as usize) < line.end {
                break_items(text, pieces, at..opener.partner as usize, opener.role);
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
        self.texts.clear();
        self.breaks.clear();
        let room = self.width.saturating_sub(indents.level(0).continuation);
        let ruler = Ruler::forgiving(code.pieces, line.clone(), room);
        if column + ruler.width(line.clone()) <= self.width {
            return;
        }
        points::collect(code, line.clone(), indents, &mut self.points);
        let last_indent = self.width - self.width / 5;
        self.points.retain(|point| {
            let least_column = match point.rank {
                Rank::List => 0,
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
        if self.filler.is_empty() {
            self.filler = "x".repeat(self.width + 1);
        }

        let arena = Arena::new();
        let mut builder = Builder {
            arena: &arena,
            ruler,
            width: self.width,
            filler: &self.filler,
            texts: &mut self.texts,
        };
        let place = Place { column, nesting: 0, depth: 0 };
        let margin = builder.filler(column);
        let body = builder.part(line, &self.points, place).doc;
        let doc = builder.join(margin, body);
        let mut sink =
            Sink { texts: &self.texts, breaks: &mut self.breaks, seen: 0, margin: column > 0 };
        let Ok(()) = doc.render_raw(self.width, &mut sink) else { return };
    }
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

/// Measures stretches of a line.
#[derive(Clone, Copy)]
struct Ruler<'a> {
    pieces: &'a [Piece],
    /// A piece that counts as one column.
    forgiven: usize,
}

impl<'a> Ruler<'a> {
    fn exact(pieces: &'a [Piece]) -> Self {
        Self { pieces, forgiven: usize::MAX }
    }

    /// Leaves out the longest piece if it cannot fit in `room` with what must stay beside it, since
    /// no break would cure that.
    fn forgiving(pieces: &'a [Piece], line: Range<usize>, room: usize) -> Self {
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
        if exact.width(start..end) > room { Self { pieces, forgiven: longest } } else { exact }
    }

    #[inline]
    fn width(&self, range: Range<usize>) -> usize {
        let (first, last) = (&self.pieces[range.start], &self.pieces[range.end - 1]);
        let width = last.column + last.width - first.column;
        let forgiven = range.contains(&self.forgiven).then(|| self.pieces[self.forgiven].width - 1);
        (width - forgiven.unwrap_or(0)) as usize
    }
}

#[derive(Clone, Copy)]
struct Place {
    /// Where the part starts if the break before it is taken.
    column: usize,
    /// The indentation in force in the document around it.
    nesting: usize,
    depth: usize,
}

struct Part<'a> {
    doc: RefDoc<'a>,
    /// Whether it fits on one line at its place.
    fits: bool,
    /// Whether it has a list that cannot stay on one line.
    opens_list: bool,
}

struct Builder<'a, 'b> {
    arena: &'a Arena<'a>,
    ruler: Ruler<'b>,
    width: usize,
    filler: &'a str,
    texts: &'b mut Vec<usize>,
}

impl<'a> Builder<'a, '_> {
    fn part(&mut self, range: Range<usize>, points: &[Point], place: Place) -> Part<'a> {
        let fits = place.column + self.ruler.width(range.clone()) <= self.width;
        let whole = fits || place.depth == RANKS_AT_ONCE;
        match if whole { None } else { points.iter().map(|point| point.rank).min() } {
            None => Part { doc: self.text(range), fits, opens_list: false },
            Some(Rank::List) => self.lists(range, points, place),
            Some(rank @ Rank::Between { kind, .. }) => self.fill(range, points, place, rank, kind),
        }
    }

    /// Splits at the points of one rank. Parts share a line while they fit.
    fn fill(
        &mut self,
        range: Range<usize>,
        points: &[Point],
        place: Place,
        rank: Rank,
        kind: Kind,
    ) -> Part<'a> {
        let mut splits = points.iter().filter(|point| point.rank == rank).peekable();
        let mut inner = points.split(|point| point.rank == rank);
        let depth = place.depth + 1;
        let end = splits.peek().map_or(range.end, |point| point.at);
        let mut last =
            self.part(range.start..end, inner.next().unwrap_or(&[]), Place { depth, ..place });
        let (mut doc, mut opens_list) = (last.doc, last.opens_list);
        while let Some((point, inner)) = splits.next().zip(inner.next()) {
            let end = splits.peek().map_or(range.end, |point| point.at);
            let inside = Place { column: point.indent, nesting: point.indent, depth };
            let part = self.part(point.at..end, inner, inside);
            // A part of several lines shares none with its neighbours, but a list that opens up
            // may begin and end beside them.
            // The `->` of `iter_args(...) -> T` belongs with the clause before it.
            let trails = kind == Kind::Types && self.ruler.pieces[point.at].class == Class::Arrow;
            let shares_line = (last.fits || trails) && part.fits;
            let stands_alone = !(shares_line || last.opens_list || part.opens_list);
            let line = self.line(point.at);
            let line = if kind == Kind::Opener || stands_alone { line } else { self.group(line) };
            doc = self.join(doc, self.nest(place.nesting, point.indent, self.join(line, part.doc)));
            opens_list |= part.opens_list || kind == Kind::Opener;
            last = part;
        }
        Part { doc: self.group(doc), fits: false, opens_list }
    }

    fn lists(&mut self, range: Range<usize>, lists: &[Point], place: Place) -> Part<'a> {
        let mut doc = self.text(range.start..lists[0].at);
        for (index, list) in lists.iter().enumerate() {
            let closer = self.ruler.pieces[list.at - 1].partner as usize;
            let items = self.text(list.at..closer);
            let items = self.nest(place.nesting, list.indent, self.join(self.line(list.at), items));
            doc = self.join(doc, self.group(self.join(items, self.line(closer))));
            let rest = self.text(closer..lists.get(index + 1).map_or(range.end, |next| next.at));
            doc = self.join(doc, rest);
        }
        Part { doc, fits: false, opens_list: true }
    }

    fn text(&mut self, range: Range<usize>) -> RefDoc<'a> {
        self.texts.push(range.start);
        self.filler(self.ruler.width(range))
    }

    fn filler(&self, width: usize) -> RefDoc<'a> {
        self.arena.alloc(Doc::BorrowedText(&self.filler[..width.min(self.filler.len())]))
    }

    fn line(&self, before: usize) -> RefDoc<'a> {
        let flat = if self.ruler.pieces[before].gap == Gap::Tight { "" } else { " " };
        let flat = self.arena.alloc(Doc::BorrowedText(flat));
        self.arena.alloc(Doc::FlatAlt(self.arena.alloc(Doc::Hardline), flat))
    }

    fn join(&self, first: RefDoc<'a>, second: RefDoc<'a>) -> RefDoc<'a> {
        self.arena.alloc(Doc::Append(first, second))
    }

    fn group(&self, doc: RefDoc<'a>) -> RefDoc<'a> {
        self.arena.alloc(Doc::Group(doc))
    }

    fn nest(&self, from: usize, to: usize, doc: RefDoc<'a>) -> RefDoc<'a> {
        self.arena.alloc(Doc::Nest(to as isize - from as isize, doc))
    }
}

/// Notes which texts `pretty` starts a line with.
struct Sink<'a> {
    texts: &'a [usize],
    breaks: &'a mut Vec<usize>,
    seen: usize,
    /// Whether the filler for the columns before the line is still to come.
    margin: bool,
}

impl Render for Sink<'_> {
    type Error = Option<Infallible>;

    fn write_str(&mut self, text: &str) -> Result<usize, Self::Error> {
        match text.as_bytes().first() {
            Some(b'x') if self.margin => self.margin = false,
            Some(b'x') => self.seen += 1,
            Some(b'\n') => self.breaks.extend(self.texts.get(self.seen)),
            _ => {}
        }
        Ok(text.len())
    }

    fn fail_doc(&self) -> Self::Error {
        None
    }
}

impl RenderAnnotated<'_, ()> for Sink<'_> {
    fn push_annotation(&mut self, (): &()) -> Result<(), Self::Error> {
        Ok(())
    }

    fn pop_annotation(&mut self) -> Result<(), Self::Error> {
        Ok(())
    }
}
