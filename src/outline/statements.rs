//! The statements and regions of a whole chunk, as flat arrays in the order of the text.

use std::ops::Range;

use super::Damage;
use super::frame::Form;
use super::structure::{Lead, Structure};
use super::token::{Class, Token, Tokens, Zone};
use crate::syntax::{Error, limits, quote};

/// An op, a block label, an alias definition or the resources, with any regions that it holds.
#[derive(Clone, Debug)]
pub(crate) struct Statement {
    pub(crate) form: Form,
    tokens: Range<u32>,
    name: u32,
    region: u32,
    next: u32,
}

impl Statement {
    /// Its tokens, with those of its regions. There is at least one.
    pub(crate) fn tokens(&self) -> Range<usize> {
        self.tokens.start as usize..self.tokens.end as usize
    }

    /// The token that names the op, the block or the alias. After a `%x =` with nothing behind it,
    /// this is the `=`.
    pub(crate) fn name(&self) -> usize {
        self.name as usize
    }

    /// The tokens before the op's name: `%a, %b:2 =`, or none.
    pub(crate) fn results(&self) -> Range<usize> {
        self.tokens.start as usize..self.name as usize
    }

    /// The index of the region that it stands in.
    pub(crate) fn region(&self) -> usize {
        self.region as usize
    }

    /// The index of the first statement after it and after all that it holds.
    pub(crate) fn next(&self) -> usize {
        self.next as usize
    }
}

/// A pair of braces that holds statements. Region 0 is the chunk itself, between its two edges.
#[derive(Clone, Debug)]
pub(crate) struct Region {
    owner: Option<u32>,
    opener: u32,
    closer: u32,
    statements: Range<u32>,
}

impl Region {
    /// The index of the statement that holds it.
    pub(crate) fn owner(&self) -> Option<usize> {
        self.owner.map(|owner| owner as usize)
    }

    /// The tokens between its braces.
    pub(crate) fn tokens(&self) -> Range<usize> {
        self.opener as usize + 1..self.closer as usize
    }

    /// The indices of its statements, at any depth.
    pub(crate) fn statements(&self) -> Range<usize> {
        self.statements.start as usize..self.statements.end as usize
    }
}

/// Builds the arrays while [`Structure`] moves through the tokens.
pub(super) struct Collector<'a> {
    text: &'a [u8],
    structure: Structure<'a>,
    /// The next token to place.
    at: usize,
    /// The innermost open region, and the statement in it that has not ended.
    region: usize,
    statement: Option<usize>,
    pub(super) statements: Vec<Statement>,
    pub(super) regions: Vec<Region>,
    pub(super) damage: Vec<Damage>,
}

impl<'a> Collector<'a> {
    pub(super) fn new(text: &'a [u8]) -> Self {
        Self {
            text,
            structure: Structure::new(text),
            at: 1,
            region: 0,
            statement: None,
            statements: Vec::new(),
            regions: vec![Region { owner: None, opener: 0, closer: 0, statements: 0..0 }],
            damage: Vec::new(),
        }
    }

    /// Places the tokens before `end` that have not been placed yet.
    pub(super) fn place_up_to(&mut self, list: &mut [Token], end: usize) {
        for at in std::mem::replace(&mut self.at, end)..end {
            if self.structure.passes_over(&list[at]) {
                continue;
            }
            let lead = self.structure.place(list, at);
            let token = &list[at];
            if token.class == Class::Edge || token.closes_region() {
                self.end_region(at);
                continue;
            }
            if lead == Lead::Statement && self.is_clause(Tokens { text: self.text, list }, at) {
                list[at].zone = Zone::Operands;
                continue;
            }
            if lead != Lead::Continues {
                self.start_statement(at);
            }
            match token.zone {
                Zone::Name if !token.class.closes() => self.name_statement(token, at),
                Zone::Results if token.class == Class::Equals => self.name_statement(token, at),
                Zone::Results if token.class == Class::Word => {
                    let tokens = Tokens { text: self.text, list };
                    self.damage.push(misspelt_name(tokens, at - 1));
                }
                _ => {}
            }
            if token.opens_region() {
                self.start_region(at);
            } else if token.class.opens() && self.structure.depth() == limits::OPEN_BRACKETS + 1 {
                let error = limits::too_many_brackets().or_at(token.span());
                self.damage.push(Damage { span: token.span(), error });
            }
        }
    }

    /// The formatter keeps such a clause level with its op, but it is no statement of its own.
    fn is_clause(&self, tokens: Tokens<'_>, at: usize) -> bool {
        let above = self.statement.map(|index| self.statements[index].form);
        above == Some(Form::Custom) && tokens.is_level_clause(at)
    }

    fn start_statement(&mut self, at: usize) {
        self.end_statement(at);
        let (at, region) = (at as u32, self.region as u32);
        self.statement = Some(self.statements.len());
        let form = Form::Custom;
        self.statements.push(Statement { form, tokens: at..at, name: at, region, next: 0 });
    }

    fn name_statement(&mut self, token: &Token, at: usize) {
        let frame =
            if token.class.opens() { self.structure.outer_frame() } else { self.structure.frame() };
        if let Some((index, form)) = self.statement.zip(frame.form) {
            (self.statements[index].name, self.statements[index].form) = (at as u32, form);
        }
    }

    fn end_statement(&mut self, at: usize) {
        let next = self.statements.len() as u32;
        if let Some(index) = self.statement.take() {
            (self.statements[index].tokens.end, self.statements[index].next) = (at as u32, next);
        }
    }

    fn start_region(&mut self, at: usize) {
        let (owner, first) = (self.statement.take(), self.statements.len() as u32);
        self.region = self.regions.len();
        let owner = owner.map(|owner| owner as u32);
        self.regions.push(Region { owner, opener: at as u32, closer: 0, statements: first..first });
    }

    fn end_region(&mut self, at: usize) {
        self.end_statement(at);
        let region = &mut self.regions[self.region];
        (region.closer, region.statements.end) = (at as u32, self.statements.len() as u32);
        self.statement = region.owner();
        self.region = self.statement.map_or(0, |owner| self.statements[owner].region());
    }
}

/// For a result such as `%2nd`, whose `%2` is at `at`.
#[cold]
pub(crate) fn misspelt_name(tokens: Tokens<'_>, at: usize) -> Damage {
    let span = tokens.extent(&(at..at + 2));
    let error = Error::syntax(format!("{} is not a name", quote(&tokens.text[span.clone()])))
        .with_label(span.clone(), "MLIR ends this name after its digits")
        .with_help("a name is all digits, or starts with a letter");
    Damage { span, error }
}
