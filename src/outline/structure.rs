//! Follows statements and regions from token to token, and gives each token its role and zone.

use super::WrittenOp;
use super::frame::{Form, Frame, Syntax};
use super::token::{Class, Gap, Role, Token, Tokens, Zone, indentation};
use crate::syntax::limits;

/// How a token relates to the statement before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lead {
    Continues,
    /// It starts a statement other than a label. The edge that ends a chunk counts as one.
    Statement,
    Label,
}

pub(crate) struct Structure<'a> {
    text: &'a [u8],
    frame: Frame,
    outer: Vec<Frame>,
}

impl<'a> Structure<'a> {
    pub(crate) fn new(text: &'a [u8]) -> Self {
        Self { text, frame: Frame::TOP, outer: Vec::new() }
    }

    /// What is known inside the innermost open bracket.
    #[inline]
    pub(crate) fn frame(&self) -> &Frame {
        &self.frame
    }

    /// What is known just outside the innermost open bracket.
    #[inline]
    pub(crate) fn outer_frame(&self) -> &Frame {
        self.outer.last().unwrap_or(&Frame::TOP)
    }

    /// Just inside a region, the indentation in the source of the statement that holds it.
    pub(crate) fn owner_indentation(&self) -> u32 {
        self.outer.iter().rfind(|frame| frame.is_region()).map_or(0, |frame| frame.indentation)
    }

    /// How many brackets are open.
    #[inline]
    pub(crate) fn depth(&self) -> usize {
        self.outer.len()
    }

    /// Whether [`Self::place`] would change nothing, as for most tokens in brackets.
    #[inline(always)]
    pub(super) fn passes_over(&self, token: &Token) -> bool {
        let class = token.class;
        !(self.frame.is_region() || class.is_bracket() || class == Class::Edge)
    }

    /// Moves past the token at `at`, and sets its role and zone. Tokens must come in order.
    #[inline(always)]
    pub(crate) fn place(&mut self, list: &mut [Token], at: usize) -> Lead {
        let (tokens, token) = (Tokens { text: self.text, list }, &list[at]);
        let (mut lead, mut role, mut zone) = (Lead::Continues, token.role, token.zone);
        if zone == Zone::Body {
            return lead;
        } else if token.class.closes() {
            role = self.close(token);
            zone = self.frame.zone;
        } else if self.frame.is_region() {
            lead = self.advance_statement(tokens, at);
            role = self.pass_separator(tokens, at).unwrap_or(role);
            zone = self.frame.zone;
        }
        if token.class.opens() {
            let mut inner = self.frame.inner(tokens, at);
            // Callers may recurse into regions, so their depth has a limit.
            if self.outer.len() >= limits::OPEN_BRACKETS {
                inner.role = Role::Plain;
            }
            role = inner.role;
            self.outer.push(std::mem::replace(&mut self.frame, inner));
        }
        (list[at].role, list[at].zone) = (role, zone);
        lead
    }

    /// Returns the closer's role.
    #[inline]
    fn close(&mut self, closer: &Token) -> Role {
        let inner = std::mem::replace(&mut self.frame, self.outer.pop().unwrap_or(Frame::TOP));
        if inner.is_region() && closer.written == Gap::Break {
            // The lines after a region are compared with its `}`, if that is left of the op.
            let statement = match self.outer.last_mut() {
                Some(outer) if self.frame.role == Role::Regions => outer,
                _ => &mut self.frame,
            };
            statement.indentation =
                statement.indentation.min(written_indentation(self.text, closer));
        } else if closer.class == Class::CloseMetadata {
            self.frame.form = None;
        }
        inner.role
    }

    #[inline(always)]
    fn advance_statement(&mut self, tokens: Tokens<'_>, at: usize) -> Lead {
        let mut lead = Lead::Continues;
        if self.starts_statement(tokens, at) {
            lead = self.start_statement(tokens, at);
        } else if self.frame.zone == Zone::Name {
            self.frame.zone = Zone::Operands;
        } else if self.frame.zone == Zone::Results && tokens.class(at - 1) == Class::Equals {
            self.name_statement(tokens, at);
        }
        lead
    }

    /// Moves past a colon or an arrow that starts the types or ends a label, and returns its role.
    #[inline(always)]
    fn pass_separator(&mut self, tokens: Tokens<'_>, at: usize) -> Option<Role> {
        match tokens.class(at) {
            _ if self.frame.zone == Zone::Results => None,
            Class::Colon if self.frame.form == Some(Form::Label) => {
                self.frame.form = None;
                Some(Role::LabelColon)
            }
            Class::Colon if !is_keyword_colon(tokens, at) && !is_range_colon(tokens, at) => {
                self.frame.zone = Zone::Types;
                Some(Role::TypeColon)
            }
            Class::Arrow => {
                self.frame.zone = Zone::Types;
                None
            }
            _ => None,
        }
    }

    #[inline(always)]
    fn starts_statement(&self, tokens: Tokens<'_>, at: usize) -> bool {
        let (frame, token) = (&self.frame, &tokens.list[at]);
        let deeper = || written_indentation(self.text, token) > frame.indentation;
        let may_end = frame.zone == Zone::Types
            || frame.form == Some(Form::Alias)
            || tokens.list[at - 1].closes_region();
        frame.form.is_none()
            || token.class == Class::Edge
            || token.written == Gap::Break && tokens.starts_line_statement(at, deeper)
            || tokens.starts_statement(at, may_end)
            || frame.is_row && token.written == Gap::Break && tokens.starts_row(at) && !deeper()
    }

    fn start_statement(&mut self, tokens: Tokens<'_>, at: usize) -> Lead {
        self.frame.indentation = written_indentation(self.text, &tokens.list[at]);
        self.frame.is_row = tokens.is_keyword(at);
        let (form, zone) = if tokens.results_end(at).is_some() {
            (Form::Custom, Zone::Results)
        } else if tokens.is_alias_definition(at) {
            (Form::Alias, Zone::Name)
        } else if tokens.is_label(at) {
            (Form::Label, Zone::Name)
        } else if tokens.class(at) == Class::OpenMetadata {
            (Form::Metadata, Zone::Name)
        } else {
            self.name_statement(tokens, at);
            return Lead::Statement;
        };
        (self.frame.form, self.frame.syntax, self.frame.zone) = (Some(form), Syntax::Builtin, zone);
        if form == Form::Label { Lead::Label } else { Lead::Statement }
    }

    fn name_statement(&mut self, tokens: Tokens<'_>, at: usize) {
        let name = tokens.word(at);
        let (form, syntax) = if tokens.is_generic_name(at) {
            (Form::Generic, Syntax::Builtin)
        } else if WrittenOp::alone(name).is_function() {
            (Form::Function, Syntax::Custom)
        } else {
            (Form::Custom, Syntax::Custom)
        };
        (self.frame.form, self.frame.syntax, self.frame.zone) = (Some(form), syntax, Zone::Name);
    }
}

fn written_indentation(text: &[u8], token: &Token) -> u32 {
    match token.written {
        Gap::Break => indentation(text, token.start as usize).try_into().unwrap_or(u32::MAX),
        _ => u32::MAX,
    }
}

/// Whether the colon at `at` is one of those in `%from:%to:%step`.
fn is_range_colon(tokens: Tokens<'_>, at: usize) -> bool {
    tokens.class(at + 1) == Class::Value && tokens.written_tight(at) && tokens.written_tight(at + 1)
}

/// Whether the colon at `at` follows a keyword, as in `offset: [0]`, and so brings in no types.
fn is_keyword_colon(tokens: Tokens<'_>, at: usize) -> bool {
    tokens.written_tight(at)
        && !matches!(tokens.word(at - 1), b"" | b"true" | b"false")
        && (tokens.list[at - 1].zone != Zone::Name || tokens.word(at - 1) == b"default")
}
