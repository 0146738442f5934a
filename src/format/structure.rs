//! Finds statements and regions, and settles every gap that does not depend on the width.

use super::frame::{Form, Frame, Syntax};
use super::piece::{Class, Code, Gap, Lead, Piece, Role, Zone, indentation};
use super::reader::Batch;
use super::spacing::{self, Want};
use crate::syntax::{Error, limits};

pub(super) struct Structure<'a> {
    text: &'a [u8],
    /// Whether line breaks may be added.
    adds_lines: bool,
    frame: Frame,
    outer: Vec<Frame>,
    /// What the last piece wants after it.
    pending: Want,
    most_brackets: usize,
}

impl<'a> Structure<'a> {
    pub(super) fn new(text: &'a [u8], adds_lines: bool) -> Self {
        Self {
            text,
            adds_lines,
            frame: Frame::TOP,
            outer: Vec::new(),
            pending: Want::Keep,
            most_brackets: limits::OPEN_BRACKETS,
        }
    }

    /// For statements that stand where [`Self::is_in_shallow_region`] holds.
    pub(super) fn nested(text: &'a [u8]) -> Self {
        Self { most_brackets: limits::OPEN_BRACKETS / 2, ..Self::new(text, true) }
    }

    pub(super) fn is_in_shallow_region(&self) -> bool {
        self.frame.is_region() && self.outer.len() <= limits::OPEN_BRACKETS / 2
    }

    pub(super) fn annotate(&mut self, batch: &mut Batch<'_>) -> Result<(), Error> {
        let mut column = 0u32;
        for at in 1..batch.end {
            let code = Code { text: self.text, pieces: batch.pieces };
            let mut piece = code.pieces[at];
            let (before, after) = self.place(code, at, &mut piece)?;
            if piece.gap != Gap::Break {
                piece.gap = spacing::gap(code, at, before.max(self.pending));
            }
            self.pending = after;
            piece.column = column + u32::from(piece.gap != Gap::Tight);
            column = piece.column + piece.width;
            batch.pieces[at] = piece;
        }
        Ok(())
    }

    /// Gives the piece its role, and returns what it wants before and after it.
    #[inline]
    fn place(
        &mut self,
        code: Code<'_>,
        at: usize,
        piece: &mut Piece,
    ) -> Result<(Want, Want), Error> {
        if piece.class.closes() {
            return Ok(self.close(code, at, piece));
        }
        if self.frame.is_region() {
            self.advance_statement(code, at, piece);
        }
        if !piece.class.opens() {
            return Ok(spacing::around(code, at, piece, &self.frame));
        }
        if self.outer.len() == self.most_brackets {
            return Err(limits::too_many_brackets().or_at(piece.start as usize..piece.end as usize));
        }
        let inner = self.frame.inner(code, at);
        piece.role = inner.role;
        let wants = spacing::around_opener(code, at, &self.frame, &inner);
        self.outer.push(std::mem::replace(&mut self.frame, inner));
        Ok(wants)
    }

    #[inline]
    fn close(&mut self, code: Code<'_>, at: usize, piece: &mut Piece) -> (Want, Want) {
        let inner = std::mem::replace(&mut self.frame, self.outer.pop().unwrap_or(Frame::TOP));
        (piece.role, piece.zone) = (inner.role, self.frame.zone);
        if inner.is_region() {
            if inner.spans_lines && self.adds_lines {
                piece.gap = Gap::Break;
            }
            if piece.written == Gap::Break {
                let statement = match self.outer.last_mut() {
                    Some(outer) if self.frame.role == Role::Regions => outer,
                    _ => &mut self.frame,
                };
                statement.indentation = written_indentation(self.text, piece);
            }
        } else if piece.class == Class::CloseMetadata && self.frame.is_region() {
            self.frame.form = Form::Ended;
        }
        spacing::around_closer(code, at, &inner)
    }

    #[inline]
    fn advance_statement(&mut self, code: Code<'_>, at: usize, piece: &mut Piece) {
        if self.starts_statement(code, at) {
            self.start_statement(code, at, piece);
        } else if self.frame.zone == Zone::Name {
            self.frame.zone = Zone::Operands;
        } else if self.frame.zone == Zone::Results && code.class(at - 1) == Class::Equals {
            self.name_statement(code, at);
        }
        match piece.class {
            _ if self.frame.zone == Zone::Results => {}
            Class::Colon if self.frame.form == Form::Label => {
                (piece.role, self.frame.form) = (Role::LabelColon, Form::Ended);
            }
            Class::Colon if !is_keyword_colon(code, at) => {
                (piece.role, self.frame.zone) = (Role::TypeColon, Zone::Types);
            }
            Class::Arrow => self.frame.zone = Zone::Types,
            _ => {}
        }
        piece.zone = self.frame.zone;
    }

    #[inline]
    fn starts_statement(&self, code: Code<'_>, at: usize) -> bool {
        let (frame, piece) = (&self.frame, &code.pieces[at]);
        let deeper = || written_indentation(self.text, piece) > frame.indentation;
        let may_end = frame.zone == Zone::Types
            || frame.form == Form::Alias
            || code.pieces[at - 1].closes_region();
        frame.form == Form::Ended
            || piece.class == Class::Edge
            || piece.written == Gap::Break && code.starts_line_statement(at, deeper)
            || code.starts_statement(at, may_end)
    }

    fn start_statement(&mut self, code: Code<'_>, at: usize, piece: &mut Piece) {
        self.frame.indentation = written_indentation(self.text, piece);
        piece.lead = Lead::Statement;
        if self.frame.spans_lines && self.adds_lines {
            piece.gap = Gap::Break;
        }
        let frame = &mut self.frame;
        if code.results_end(at).is_some() {
            (frame.form, frame.syntax, frame.zone) = (Form::Custom, Syntax::Builtin, Zone::Results);
        } else if code.is_alias_definition(at) {
            (frame.form, frame.syntax, frame.zone) = (Form::Alias, Syntax::Builtin, Zone::Name);
        } else if code.is_label(at) {
            (frame.form, frame.syntax, frame.zone) = (Form::Label, Syntax::Builtin, Zone::Name);
            piece.lead = Lead::Label;
        } else {
            self.name_statement(code, at);
        }
    }

    fn name_statement(&mut self, code: Code<'_>, at: usize) {
        let name = code.word(at);
        self.frame.zone = Zone::Name;
        (self.frame.form, self.frame.syntax) = if code.is_generic_name(at) {
            (Form::Generic, Syntax::Builtin)
        } else if name == b"func" || name.ends_with(b".func") {
            (Form::Function, Syntax::Custom)
        } else {
            (Form::Custom, Syntax::Custom)
        };
    }
}

fn written_indentation(text: &[u8], piece: &Piece) -> u32 {
    match piece.written {
        Gap::Break => indentation(text, piece.start as usize).try_into().unwrap_or(u32::MAX),
        _ => u32::MAX,
    }
}

/// As in `offset: [0]`.
fn is_keyword_colon(code: Code<'_>, at: usize) -> bool {
    code.written_tight(at)
        && !matches!(code.word(at - 1), b"" | b"true" | b"false")
        && (code.pieces[at - 1].zone != Zone::Name || code.word(at - 1) == b"default")
}
