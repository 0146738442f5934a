//! Makes pieces of a batch of tokens, and settles every gap that does not depend on the width.

mod spacing;

use super::piece::Piece;
use crate::outline::{Batch, Class, Gap, Lead, Structure, Token, Tokens, Zone, misspelt_name};
use crate::syntax::{Error, limits};
use spacing::Want;

pub(super) struct Gaps<'a> {
    text: &'a [u8],
    structure: Structure<'a>,
    /// Whether line breaks may be added.
    adds_lines: bool,
    /// For each open region, whether it spans lines. If so, each of its statements gets a line.
    regions: Vec<bool>,
    /// What the last piece wants after it.
    pending: Want,
    most_brackets: usize,
    pub(super) warnings: Vec<Error>,
}

impl<'a> Gaps<'a> {
    pub(super) fn new(text: &'a [u8], adds_lines: bool) -> Self {
        Self {
            text,
            structure: Structure::new(text),
            adds_lines,
            regions: Vec::new(),
            pending: Want::Keep,
            most_brackets: limits::OPEN_BRACKETS,
            warnings: Vec::new(),
        }
    }

    /// For statements that stand where [`Self::is_in_shallow_region`] holds.
    pub(super) fn nested(self) -> Self {
        Self { most_brackets: limits::OPEN_BRACKETS / 2, ..self }
    }

    pub(super) fn is_in_shallow_region(&self) -> bool {
        self.structure.frame().is_region() && self.structure.depth() <= limits::OPEN_BRACKETS / 2
    }

    /// Replaces `pieces` by those of the batch.
    pub(super) fn settle(
        &mut self,
        batch: &mut Batch<'_>,
        pieces: &mut Vec<Piece>,
    ) -> Result<(), Error> {
        measure(self.text, batch.tokens, pieces);
        let mut column = 0u32;
        for (at, piece) in pieces.iter_mut().enumerate().take(batch.end).skip(1) {
            let (before, after) = self.place(batch.tokens, at, piece)?;
            if piece.gap != Gap::Break {
                let tokens = Tokens { text: self.text, list: batch.tokens };
                piece.gap = spacing::gap(tokens, at, before.max(self.pending));
            }
            self.pending = after;
            piece.column = column + u32::from(piece.gap != Gap::Tight);
            column = piece.column + piece.width;
        }
        Ok(())
    }

    /// Gives the piece its place in the outline, and returns what it wants before and after it.
    #[inline(always)]
    fn place(
        &mut self,
        list: &mut [Token],
        at: usize,
        piece: &mut Piece,
    ) -> Result<(Want, Want), Error> {
        let around = *self.structure.frame();
        piece.lead = self.structure.place(list, at);
        piece.token = list[at];
        let tokens = Tokens { text: self.text, list };
        if piece.lead != Lead::Continues || piece.closes_region() {
            if self.adds_lines && self.regions.last() != Some(&false) {
                piece.gap = Gap::Break;
            }
            self.regions.pop_if(|_| piece.closes_region());
        }
        if piece.class.closes() {
            return Ok(spacing::around_closer(tokens, at, &around));
        }
        if piece.class == Class::Word
            && piece.zone == Zone::Results
            && self.warnings.len() < limits::WARNINGS
        {
            self.warnings.push(misspelt_name(tokens, at - 1).error);
        }
        if !piece.class.opens() {
            return Ok(spacing::around(tokens, at, self.structure.frame()));
        }
        if self.structure.depth() > self.most_brackets {
            return Err(limits::too_many_brackets().or_at(piece.span()));
        }
        self.regions.extend(piece.opens_region().then_some(piece.spans_lines));
        Ok(spacing::around_opener(tokens, at, self.structure.outer_frame(), self.structure.frame()))
    }
}

/// Makes a piece of each token, and finds out which brackets span lines.
fn measure(text: &[u8], tokens: &[Token], pieces: &mut Vec<Piece>) {
    pieces.clear();
    let mut last_break = 0;
    for (at, &token) in tokens.iter().enumerate() {
        let piece = Piece::new(token, text);
        if piece.gap == Gap::Break || piece.is_multiline_body() {
            last_break = at;
        }
        // The first token is from the batch before, where its partner has stayed.
        if token.class.closes() && at > 0 {
            pieces[token.partner as usize].spans_lines = last_break > token.partner as usize;
        }
        pieces.push(piece);
    }
}
