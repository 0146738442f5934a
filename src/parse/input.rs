//! The two inputs of the rules: a located span for statements, and a cursor for their tokens.
//!
//! A `LocatedSpan` counts line breaks whenever it moves, which for every token would be a fifth of
//! the parser's work. So it moves from statement to statement, and tells each op its position.

use std::iter::{Copied, Enumerate};
use std::num::NonZeroUsize;
use std::slice;

use nom::{IResult, Input as _};
use nom_locate::LocatedSpan;

use super::context::{Context, Fault};
use crate::ir::SourcePlace;
use crate::syntax::{Position, scan, search};

pub(super) type Span<'a> = LocatedSpan<&'a [u8], &'a Context<'a>>;
/// A span that can pass to another thread.
pub(super) type Place<'a> = LocatedSpan<&'a [u8]>;
pub(super) type Spanned<'a, T> = IResult<Span<'a>, T, Fault>;
pub(super) type Parsed<'a, T> = IResult<Input<'a>, T, Fault>;

#[derive(Clone, Copy)]
pub(super) struct Input<'a> {
    /// The chunk from its start, up to the end of what the rule may read.
    pub(super) text: &'a [u8],
    pub(super) at: usize,
    pub(super) context: &'a Context<'a>,
}

impl<'a> Input<'a> {
    /// The tokens from the start of `span` on.
    #[inline]
    pub(super) fn of(span: Span<'a>) -> Self {
        Self { text: span.extra.text, at: span.location_offset(), context: span.extra }
    }

    #[inline]
    pub(super) fn rest(self) -> &'a [u8] {
        self.text.get(self.at..).unwrap_or_default()
    }

    /// The text with a little of what follows it, since a search is slow in its last few bytes.
    #[inline]
    pub(super) fn padded(self) -> &'a [u8] {
        self.context.text.get(..self.text.len() + search::LANES).unwrap_or(self.text)
    }

    #[inline]
    pub(super) fn starting_at(self, at: usize) -> Self {
        Self { at, ..self }
    }

    #[inline]
    pub(super) fn ending_at(self, end: usize) -> Self {
        Self { text: &self.text[..end], ..self }
    }
}

/// Moves `span` forwards to `input`.
#[inline]
pub(super) fn catch_up<'a>(span: Span<'a>, input: Input<'a>) -> Span<'a> {
    span.take_from(input.at - span.location_offset())
}

/// Runs a rule over the tokens of a statement.
#[inline]
pub(super) fn statement<'a, T>(
    span: Span<'a>,
    rule: impl FnOnce(Input<'a>) -> Parsed<'a, T>,
) -> Spanned<'a, T> {
    rule(Input::of(span)).map(|(rest, value)| (catch_up(span, rest), value))
}

/// The place of the first `length` bytes of `name`, in the statement that starts `span`.
#[inline]
pub(super) fn place<'a>(span: Span<'a>, name: Input<'a>, length: usize) -> SourcePlace {
    let (context, start) = (span.extra, name.at);
    // Seeing that there is no line break on the way costs less than moving the span.
    let next_break =
        search::first_of(name.ending_at(start).padded(), span.location_offset(), [b'\n']);
    let line = if next_break < start { catch_up(span, name) } else { span }.location_line();
    // Searching once a line keeps a file that is all one line linear.
    if context.line_start.get().0 != line {
        let line_start = scan::line_start(context.text, start);
        context.line_start.set((line, line_start));
    }
    let position = Position {
        line: line + context.first_line - 1,
        column: (start - context.line_start.get().1 + 1) as u32,
    };
    SourcePlace { start: start as u32, end: (start + length) as u32, position }
}

impl<'a> nom::Input for Input<'a> {
    type Item = u8;
    type Iter = Copied<slice::Iter<'a, u8>>;
    type IterIndices = Enumerate<Self::Iter>;

    fn input_len(&self) -> usize {
        self.rest().len()
    }

    fn take(&self, length: usize) -> Self {
        self.ending_at(self.at + length)
    }

    fn take_from(&self, length: usize) -> Self {
        self.starting_at(self.at + length)
    }

    fn take_split(&self, length: usize) -> (Self, Self) {
        (self.take_from(length), self.take(length))
    }

    fn position<P: Fn(u8) -> bool>(&self, predicate: P) -> Option<usize> {
        self.iter_elements().position(predicate)
    }

    fn iter_elements(&self) -> Self::Iter {
        self.rest().iter().copied()
    }

    fn iter_indices(&self) -> Self::IterIndices {
        self.iter_elements().enumerate()
    }

    fn slice_index(&self, count: usize) -> Result<usize, nom::Needed> {
        let missing = NonZeroUsize::new(count.saturating_sub(self.input_len()));
        missing.map_or(Ok(count), |missing| Err(nom::Needed::Size(missing)))
    }
}
