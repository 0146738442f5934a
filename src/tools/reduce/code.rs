//! One chunk, and what the steps ask about its statements.

use std::cell::OnceCell;
use std::ops::Range;

use super::Reducer;
use super::types::FoundTypes;
use crate::outline::names::{Mention, NameKind};
use crate::outline::{Class, Form, Outline, Section, Tokens};
use crate::syntax::lines::with_own_lines;
use crate::syntax::scan;

pub(super) struct Code<'a> {
    pub(super) section: Section<'a>,
    /// Whether the file has no other chunk.
    pub(super) is_alone: bool,
    pub(super) reducer: &'a Reducer,
    pub(super) types: OnceCell<FoundTypes>,
    labels: OnceCell<Vec<Option<u32>>>,
}

impl<'a> Code<'a> {
    pub(super) fn new(section: Section<'a>, is_alone: bool, reducer: &'a Reducer) -> Self {
        Self { section, is_alone, reducer, types: OnceCell::new(), labels: OnceCell::new() }
    }

    pub(super) fn text(&self) -> &'a [u8] {
        self.section.chunk.text()
    }

    pub(super) fn line_break(&self) -> &'static [u8] {
        scan::line_ending(self.text())
    }

    pub(super) fn outline(&self) -> &Outline {
        &self.section.outline
    }

    pub(super) fn tokens(&self) -> Tokens<'_> {
        self.section.view().tokens()
    }

    pub(super) fn mentions(&self) -> &[Mention] {
        &self.section.names.mentions
    }

    pub(super) fn statements(&self) -> Range<usize> {
        0..self.outline().statements.len()
    }

    pub(super) fn form(&self, statement: usize) -> Form {
        self.outline().statements[statement].form
    }

    pub(super) fn region_of(&self, statement: usize) -> usize {
        self.outline().statements[statement].region()
    }

    /// Empty for a statement that is no op.
    pub(super) fn op_name(&self, statement: usize) -> &'a [u8] {
        self.outline().op_name(self.text(), statement).unwrap_or_default()
    }

    pub(super) fn is_op(&self, statement: usize) -> bool {
        matches!(self.form(statement), Form::Generic | Form::Function | Form::Custom)
    }

    pub(super) fn is_function(&self, statement: usize) -> bool {
        self.form(statement) == Form::Function
            || self.outline().roles(self.text(), statement).is_function()
    }

    pub(super) fn defines_symbol(&self, statement: usize) -> bool {
        self.section.names.symbol_of(statement).is_some()
    }

    /// The nearest statement around this one that is a function or another symbol.
    pub(super) fn symbol_around(&self, statement: usize) -> Option<usize> {
        let mut outer = self.outline().outwards(statement).skip(1);
        outer.find(|&outer| self.is_function(outer) || self.defines_symbol(outer))
    }

    /// Whether the op ends its block, and looks like a terminator. It may be an ordinary op before
    /// a terminator that the syntax leaves out.
    pub(super) fn closes_block(&self, statement: usize) -> bool {
        let (outline, own) = (self.outline(), &self.outline().statements[statement]);
        let is_last = own.next() == outline.regions[own.region()].statements().end
            || self.form(own.next()) == Form::Label;
        let is_in_code =
            || outline.parent(statement).is_some_and(|op| !outline.is_module(self.text(), op));
        let is_plain = || {
            own.results().is_empty()
                && outline.regions_of(statement).next().is_none()
                && !self.defines_symbol(statement)
        };
        is_last && self.is_op(statement) && is_in_code() && (is_plain() || self.branches(statement))
    }

    pub(super) fn branches(&self, statement: usize) -> bool {
        self.is_op(statement) && self.own_mentions(statement, NameKind::Block).next().is_some()
    }

    /// Whether the op gives its operands to the op around it.
    pub(super) fn yields(&self, statement: usize) -> bool {
        self.outline().roles(self.text(), statement).yields() && self.closes_block(statement)
    }

    /// The label of the block that a statement is in, or that it is.
    pub(super) fn label_of(&self, statement: usize) -> Option<usize> {
        let labels = self.labels.get_or_init(|| {
            let mut latest = vec![None; self.outline().regions.len()];
            let label = |statement: usize| {
                let latest = &mut latest[self.region_of(statement)];
                if self.form(statement) == Form::Label {
                    *latest = Some(statement as u32);
                }
                *latest
            };
            self.statements().map(label).collect()
        });
        labels[statement].map(|label| label as usize)
    }

    /// Whether a statement is in the first block of its region.
    pub(super) fn is_in_entry(&self, statement: usize) -> bool {
        let first = self.outline().regions[self.region_of(statement)].statements().start;
        self.label_of(statement).is_none_or(|label| label == first)
    }

    /// The bytes of a statement, with its lines if it has them to itself.
    pub(super) fn lines_of(&self, statement: usize) -> Range<usize> {
        let bytes = self.outline().bytes_of(statement);
        let after =
            bytes.end..self.tokens().span(self.outline().statements[statement].tokens().end).start;
        if let Some(comment) = self.outline().comments_in(&after).first()
            && !self.text()[bytes.end..comment.start as usize].contains(&b'\n')
        {
            let commented = with_own_lines(self.text(), bytes.start..comment.end as usize);
            if commented.end > comment.end as usize {
                return commented;
            }
        }
        with_own_lines(self.text(), bytes)
    }

    /// The tokens after a statement's name and before its location.
    pub(super) fn after_name(&self, statement: usize) -> Range<usize> {
        let (tokens, own) = (self.tokens(), &self.outline().statements[statement]);
        let (start, end) = (own.name() + 1, own.tokens().end);
        let keyword = tokens.partner(end - 1).saturating_sub(1);
        start..if keyword >= start && tokens.word(keyword) == b"loc" { keyword } else { end }
    }

    /// The tokens after a statement's name that stand in no brackets. An opener stands for its pair.
    pub(super) fn outer_tokens(&self, statement: usize) -> impl Iterator<Item = usize> {
        self.tokens().outer(self.after_name(statement))
    }

    /// The first token of the value of a generic op's property or attribute.
    pub(super) fn attribute(&self, op: usize, name: &[u8]) -> Option<usize> {
        let tokens = self.tokens();
        let opener = |at: usize| match tokens.class(at) {
            Class::OpenBrace => Some(at),
            Class::OpenAngle if tokens.class(at + 1) == Class::OpenBrace => Some(at + 1),
            _ => None,
        };
        let mut entries =
            self.outer_tokens(op).filter_map(opener).flat_map(|opener| tokens.items(opener));
        entries
            .find(|entry| entry.len() > 2 && tokens.word(entry.start) == name)
            .map(|entry| entry.start + 2)
    }

    /// The names of one kind that a statement has outside its regions.
    pub(super) fn own_mentions(
        &self,
        statement: usize,
        kind: NameKind,
    ) -> impl Iterator<Item = usize> {
        let (outline, names) = (self.outline(), &self.section.names);
        let whole = outline.bytes_of(statement);
        let regions = outline.regions_of(statement).map(|region| outline.bytes_in(region));
        let mut start = whole.start;
        let stretches = regions.chain(std::iter::once(whole.end..whole.end));
        stretches
            .flat_map(move |region| {
                names.within(&(std::mem::replace(&mut start, region.end)..region.start))
            })
            .filter(move |&index| names.mentions[index].kind == kind)
    }
}
