//! Turns a line into a `pretty` document, and reports the breaks that `pretty` takes.
//!
//! The document has one text for each stretch that stays whole.

use std::ops::Range;

use pretty::{Arena, Doc, DocAllocator, RefDoc, Render, RenderAnnotated};

use super::points::{BreakKind, Point, Rank};
use super::ruler::Ruler;
use crate::outline::{Class, Gap};

/// Limits recursion. Brackets nested deeper stay whole for now, and are broken when the shorter
/// line that then holds them is wrapped in its turn.
const RANKS_AT_ONCE: usize = 16;

/// The width of `: index`.
const SHORT_TYPE: usize = 7;

pub(super) struct LineBreaker {
    width: usize,
    /// `pretty` needs only the lengths of the texts, so they are all slices of this.
    filler: String,
    /// The first piece of each text.
    texts: Vec<usize>,
}

impl LineBreaker {
    pub(super) fn new(width: usize) -> Self {
        Self { width, filler: String::new(), texts: Vec::new() }
    }

    /// Appends to `breaks` the pieces that should start lines. The line starts at `column`.
    pub(super) fn print(
        &mut self,
        ruler: Ruler<'_>,
        line: Range<usize>,
        points: &[Point],
        column: usize,
        breaks: &mut Vec<usize>,
    ) {
        self.texts.clear();
        if self.filler.is_empty() {
            self.filler = "x".repeat(self.width + 1);
        }

        let arena = Arena::new();
        let mut builder = DocBuilder {
            arena: &arena,
            ruler,
            width: self.width,
            filler: &self.filler,
            texts: &mut self.texts,
        };
        let place = BreakPlace { column, nesting: 0, depth: 0 };
        let margin = builder.filler(column);
        let body = builder.part(line, points, place).doc;
        let doc = builder.join(margin, body);
        let mut sink = BreakSink { texts: &self.texts, breaks, seen: 0, margin: column > 0 };
        // Neither the sink nor this kind of document can fail.
        let _ = doc.render_raw(self.width, &mut sink);
    }
}

#[derive(Clone, Copy)]
struct BreakPlace {
    /// Where the part starts if the break before it is taken.
    column: usize,
    /// The indentation in force in the document around it.
    nesting: usize,
    depth: usize,
}

struct Stretch<'a> {
    doc: RefDoc<'a>,
    /// Whether it fits on one line at its place.
    fits: bool,
    /// Whether it has a list that cannot stay on one line.
    opens_list: bool,
}

struct DocBuilder<'a, 'b> {
    arena: &'a Arena<'a>,
    ruler: Ruler<'b>,
    width: usize,
    filler: &'a str,
    texts: &'b mut Vec<usize>,
}

impl<'a> DocBuilder<'a, '_> {
    fn part(&mut self, range: Range<usize>, points: &[Point], place: BreakPlace) -> Stretch<'a> {
        let fits = place.column + self.ruler.width(range.clone()) <= self.width;
        let whole = fits || place.depth == RANKS_AT_ONCE;
        match if whole { None } else { points.iter().map(|point| point.rank).min() } {
            None => Stretch { doc: self.text(range), fits, opens_list: false },
            Some(Rank::List) => self.lists(range, points, place),
            Some(rank @ Rank::Between { kind, .. }) => self.fill(range, points, place, rank, kind),
        }
    }

    /// Splits at the points of one rank. Parts share a line while they fit.
    fn fill(
        &mut self,
        range: Range<usize>,
        points: &[Point],
        place: BreakPlace,
        rank: Rank,
        kind: BreakKind,
    ) -> Stretch<'a> {
        let mut splits = points.iter().filter(|point| point.rank == rank).peekable();
        let mut inner = points.split(|point| point.rank == rank);
        let depth = place.depth + 1;
        let end = splits.peek().map_or(range.end, |point| point.at);
        let mut last =
            self.part(range.start..end, inner.next().unwrap_or(&[]), BreakPlace { depth, ..place });
        let (mut doc, mut opens_list) = (last.doc, last.opens_list);
        while let Some((point, inner)) = splits.next().zip(inner.next()) {
            let end = splits.peek().map_or(range.end, |point| point.at);
            let inside = BreakPlace { column: point.indent, nesting: point.indent, depth };
            let part = self.part(point.at..end, inner, inside);
            // The `->` of `iter_args(...) -> T` belongs with the clause before it, and a type as short
            // as `: index` is not worth a line.
            let trails = kind == BreakKind::Types
                && (self.ruler.pieces[point.at].class == Class::Arrow
                    || self.ruler.width(point.at..end) <= SHORT_TYPE);
            let shares_line = (last.fits || trails) && part.fits;
            // A part of several lines shares none with its neighbours. But a list that opens up may
            // begin and end beside them, unless they are items of another list.
            let hugs = kind != BreakKind::Item && (last.opens_list || part.opens_list);
            let stands_alone = !(shares_line || hugs) || point.hangs && !part.fits;
            let line = self.line(point.at);
            let line = if matches!(kind, BreakKind::Opener | BreakKind::Slice) || stands_alone {
                line
            } else {
                self.group(line)
            };
            doc = self.join(doc, self.nest(place.nesting, point.indent, self.join(line, part.doc)));
            opens_list |= part.opens_list || kind == BreakKind::Opener;
            last = part;
        }
        Stretch { doc: self.group(doc), fits: false, opens_list }
    }

    fn lists(&mut self, range: Range<usize>, lists: &[Point], place: BreakPlace) -> Stretch<'a> {
        let mut doc = self.text(range.start..lists[0].at);
        for (index, list) in lists.iter().enumerate() {
            let closer = self.ruler.pieces[list.at - 1].partner();
            let items = self.text(list.at..closer);
            let items = self.nest(place.nesting, list.indent, self.join(self.line(list.at), items));
            doc = self.join(doc, self.group(self.join(items, self.line(closer))));
            let rest = self.text(closer..lists.get(index + 1).map_or(range.end, |next| next.at));
            doc = self.join(doc, rest);
        }
        Stretch { doc, fits: false, opens_list: true }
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
struct BreakSink<'a> {
    texts: &'a [usize],
    breaks: &'a mut Vec<usize>,
    seen: usize,
    /// Whether the filler for the columns before the line is still to come.
    margin: bool,
}

impl Render for BreakSink<'_> {
    type Error = ();

    fn write_str(&mut self, text: &str) -> Result<usize, Self::Error> {
        match text.as_bytes().first() {
            Some(b'x') if self.margin => self.margin = false,
            Some(b'x') => self.seen += 1,
            Some(b'\n') => self.breaks.extend(self.texts.get(self.seen)),
            _ => {}
        }
        Ok(text.len())
    }

    fn fail_doc(&self) {}
}

impl RenderAnnotated<'_, ()> for BreakSink<'_> {
    fn push_annotation(&mut self, (): &()) -> Result<(), Self::Error> {
        Ok(())
    }

    fn pop_annotation(&mut self) -> Result<(), Self::Error> {
        Ok(())
    }
}
