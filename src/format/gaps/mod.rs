//! Makes pieces of a batch of tokens, and settles every gap that does not depend on the width.

mod deliberate;
mod padding;
mod spacing;

use std::ops::Range;

use super::file::ChunkStyle;
use super::piece::{Piece, width};
use crate::outline::{
    Batch, Class, Gap, Lead, Role, Structure, Syntax, Token, Tokens, Zone, indentation,
    misspelt_name,
};
use crate::syntax::{Error, limits, scan};
use deliberate::Closers;
use spacing::Want;

/// How far behind an op's name its signature may start, as in `llvm.func internal fastcc @f(`.
const SIGNATURE_REACH: usize = 8;

pub(super) struct Gaps<'a> {
    text: &'a [u8],
    style: ChunkStyle,
    protected: &'a [Range<usize>],
    structure: Structure<'a>,
    closers: Closers<'a>,
    /// For each open region, whether each of its statements gets a line.
    regions: Vec<bool>,
    /// The indentation of the current line of the source.
    written_indent: u32,
    in_metadata: bool,
    /// What the last piece wants after it.
    pending: Want,
    most_brackets: usize,
    pub(super) warnings: Vec<Error>,
}

impl<'a> Gaps<'a> {
    pub(super) fn new(text: &'a [u8], style: ChunkStyle, protected: &'a [Range<usize>]) -> Self {
        Self {
            text,
            style,
            protected,
            structure: Structure::new(text),
            closers: Closers::new(text),
            regions: Vec::new(),
            written_indent: 0,
            in_metadata: false,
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
        let may_be_padded = measure(self.text, batch.tokens, pieces);
        if may_be_padded && !self.style.reflows {
            padding::mark(self.text, pieces);
        }
        let mut column = 0u32;
        for at in 1..batch.end {
            let (before, after) = self.place(batch.tokens, pieces, at)?;
            let (tokens, want) =
                (Tokens { text: self.text, list: batch.tokens }, before.max(self.pending));
            let (previous, piece) = (&tokens.list[at - 1], &mut pieces[at]);
            if self.style.reflows {
                self.reflow(tokens, at, piece, want);
            } else if piece.gap != Gap::Break && !piece.keeps_gap {
                piece.gap = spacing::gap(tokens, at, want);
            }
            self.pending = after;
            let gap = if piece.gap == Gap::Blanks {
                piece.start - previous.end()
            } else {
                u32::from(piece.gap != Gap::Tight)
            };
            piece.column = column + gap;
            column = piece.column + piece.width;
        }
        Ok(())
    }

    /// Gives a piece its place in the outline, and returns what it wants before and after it.
    #[inline(always)]
    fn place(
        &mut self,
        list: &mut [Token],
        pieces: &mut [Piece],
        at: usize,
    ) -> Result<(Want, Want), Error> {
        let (around, piece) = (*self.structure.frame(), &mut pieces[at]);
        piece.lead = self.structure.place(list, at);
        (piece.token.role, piece.token.zone) = (list[at].role, list[at].zone);
        let tokens = Tokens { text: self.text, list };
        if piece.written == Gap::Break {
            self.written_indent = piece.written_column;
        }
        if piece.lead != Lead::Continues || piece.closes_region() {
            if !self.style.keeps_lines && self.regions.last() != Some(&false) {
                piece.gap = Gap::Break;
            }
            self.regions.pop_if(|_| piece.closes_region());
        }
        if piece.class.closes() {
            return Ok(spacing::around_closer(tokens, at, &around));
        } else if piece.class.opens() {
            self.open(tokens, pieces, at)?;
            let (outer, inner) = (self.structure.outer_frame(), self.structure.frame());
            return Ok(spacing::around_opener(tokens, at, outer, inner));
        }
        if piece.class == Class::Word
            && piece.zone == Zone::Results
            && self.warnings.len() < limits::WARNINGS
        {
            self.warnings.push(misspelt_name(tokens, at - 1).error);
        }
        Ok(spacing::around(tokens, at, self.structure.frame()))
    }

    #[inline]
    fn open(&mut self, tokens: Tokens<'_>, pieces: &mut [Piece], at: usize) -> Result<(), Error> {
        let opener = pieces[at];
        if self.structure.depth() > self.most_brackets {
            return Err(limits::too_many_brackets().or_at(opener.span()));
        }
        if opener.opens_region() {
            // A region of one word, as in `linalg.map { arith.addf }`, is only a name.
            let opens_up = self.style.reflows && opener.partner() > at + 2;
            self.regions.push(opener.spans_lines || opens_up);
        } else if opener.class == Class::OpenParen && tokens.class(at - 1) == Class::Symbol {
            // Other ops have signatures too, as in `hw.module @f(in %a: i1)`.
            let colon = at + 2 + usize::from(tokens.class(at + 1) == Class::Word);
            let is_near_name = tokens.list[..at]
                .iter()
                .rev()
                .take(SIGNATURE_REACH)
                .any(|it| it.zone == Zone::Name);
            pieces[at].opens_signature = opener.zone == Zone::Operands
                && is_near_name
                && (self.structure.frame().syntax == Syntax::Signature
                    || tokens.class(colon) == Class::Colon
                    || tokens.class(at + 2) == Class::Colon);
        }
        if !opener.spans_lines || self.style.reflows {
            return Ok(());
        }
        if !opener.opens_region() {
            deliberate::mark_alignment(pieces, at, self.written_indent);
        }
        let may_be_level = match opener.role {
            Role::Region => self.hangs_below_its_op(pieces, at),
            _ => opener.partner() < pieces.len(),
        };
        if may_be_level {
            pieces[at].closer_offset = self.closers.offset(pieces, at, self.written_indent);
        }
        Ok(())
    }

    /// Whether a region opens on an indented continuation line, and its body starts no further left.
    fn hangs_below_its_op(&self, pieces: &[Piece], opener: usize) -> bool {
        self.written_indent > self.structure.owner_indentation()
            && pieces.get(opener + 1).is_some_and(|first| {
                let is_outdented = matches!(first.class, Class::Block | Class::CloseBrace);
                first.written_column + u32::from(is_outdented) > self.written_indent
            })
    }

    /// Settles a gap as if the statement had been written on one line.
    fn reflow(&mut self, tokens: Tokens<'_>, at: usize, piece: &mut Piece, want: Want) {
        let before = &tokens.list[at - 1];
        let (start, end) = (before.end() as usize, piece.start as usize);
        let protected = self.protected.partition_point(|range| range.end < start);
        let stays = piece.lead != Lead::Continues
            || piece.closes_region()
            || self.in_metadata
            || self.text[start..end].contains(&b'/')
            || self.protected.get(protected).is_some_and(|range| range.start <= end);
        self.in_metadata = piece.class == Class::OpenMetadata
            || self.in_metadata && piece.class != Class::CloseMetadata;
        if piece.gap == Gap::Break && stays {
            return;
        }
        // Wrapping may put a break just inside a bracket, and the space there is then lost.
        let hugs = before.class.opens() && !before.opens_region()
            || piece.class.closes() && !piece.closes_region();
        piece.gap = spacing::gap(tokens, at, if hugs { Want::Tight } else { want });
        if piece.written == Gap::Break {
            // Later stages must not take the forgotten break for the author's choice.
            piece.token.written = Gap::Blanks;
        }
    }
}

/// Makes a piece of each token, finds its column in the source, and finds out which brackets span
/// lines. Returns whether a number has more space before it than usual.
fn measure(text: &[u8], tokens: &[Token], pieces: &mut Vec<Piece>) -> bool {
    pieces.clear();
    // The column of a token is its offset less `origin`.
    let (mut last_break, mut origin, mut may_be_padded) = (0, 0u32, false);
    for (at, &token) in tokens.iter().enumerate() {
        pieces.push(Piece::new(token, text));
        let piece = &mut pieces[at];
        match token.written {
            Gap::Break => {
                last_break = at;
                origin = token.start.wrapping_sub(indentation(text, token.start as usize) as u32);
            }
            Gap::Tight => {}
            gap if matches!(token.class, Class::Number | Class::Minus) && at > 0 => {
                may_be_padded |= gap == Gap::Blanks || tokens[at - 1].class == Class::OpenSquare;
            }
            _ => {}
        }
        piece.written_column = token.start.wrapping_sub(origin);
        origin = origin.wrapping_add(token.end() - token.start - piece.width);
        if piece.is_multiline_body() {
            let spelling = token.spelling(text);
            let last_line = scan::line_start(spelling, spelling.len());
            origin = token.end().wrapping_sub(width(&spelling[last_line..]) as u32);
            last_break = at;
        }
        // The first token is from the batch before, where its partner has stayed.
        if token.class.closes() && at > 0 {
            pieces[token.partner()].spans_lines = last_break > token.partner();
        }
    }
    may_be_padded
}
