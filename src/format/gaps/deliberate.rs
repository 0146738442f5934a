//! Finds the brackets that the author laid out on purpose, from the columns of the source.

use std::cell::OnceCell;

use crate::format::lines::CONTINUATION;
use crate::format::piece::Piece;
use crate::outline::{Class, Gap, Outline, Role, Token, indentation};

/// Marks a list that goes on below its opener, if its next line is aligned with the first.
/// `indent` is that of the opener's line in the source.
pub(super) fn mark_alignment(pieces: &mut [Piece], opener: usize, indent: u32) {
    let end = pieces.len().min(pieces[opener].partner());
    let mut at = opener + 1;
    while at < end && pieces[at].written != Gap::Break {
        at = if pieces[at].class.opens() { pieces[at].partner().saturating_add(1) } else { at + 1 };
    }
    if at >= end || at == opener + 1 {
        return;
    }
    let next_line = pieces[at];
    let first = pieces[opener + 1].written_column;
    // Entries to the right of the first were under it once, before the op got a shorter name.
    let was_aligned = pieces[opener].role == Role::Dictionary
        && next_line.written_column > first
        && first > indent + CONTINUATION as u32;
    pieces[opener].aligns_items = next_line.written_column == first || was_aligned;
    // In a list whose commas stand under its opener, a space lines the first item up with the rest.
    pieces[opener].leads_commas = next_line.class == Class::Comma
        && next_line.written_column == pieces[opener].written_column
        && pieces[opener + 1].written != Gap::Blanks
        && !pieces[opener + 1..at].iter().any(|piece| piece.spans_lines);
    pieces[opener + 1].keeps_gap |= pieces[opener].leads_commas;
}

/// Looks up where brackets close, even beyond the current batch.
pub(super) struct Closers<'a> {
    text: &'a [u8],
    /// Made on first use: it takes a pass over the whole text, and few texts need it.
    outline: OnceCell<Option<Outline>>,
}

impl<'a> Closers<'a> {
    pub(super) fn new(text: &'a [u8]) -> Self {
        Self { text, outline: OnceCell::new() }
    }

    /// If the bracket at `opener` ends a line that is indented by `indent`, and its partner starts
    /// a line, how much deeper that one is indented.
    pub(super) fn offset(&self, pieces: &[Piece], opener: usize, indent: u32) -> Option<u8> {
        pieces.get(opener + 1).filter(|first| first.written == Gap::Break)?;
        let closer = match pieces.get(pieces[opener].partner()) {
            Some(closer) => closer.token,
            None => self.later_closer(&pieces[opener])?,
        };
        let column = (closer.written == Gap::Break)
            .then(|| indentation(self.text, closer.start as usize))?;
        column.checked_sub(indent as usize)?.try_into().ok()
    }

    fn later_closer(&self, opener: &Piece) -> Option<Token> {
        let outline = self.outline.get_or_init(|| Outline::read_sound(self.text, false).ok());
        let tokens = outline.as_ref()?.tokens(self.text);
        Some(tokens.list[tokens.partner(tokens.first_from(opener.start as usize))])
    }
}
