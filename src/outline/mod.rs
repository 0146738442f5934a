//! The structure of a chunk in any dialect, damaged or not: brackets, statements and regions.
//!
//! This is the only place that matches brackets, finds where a statement ends, or tells a region
//! from a dictionary. Tokens pass through these stages:
//!
//! 1. `scanner` gives each its class, and `brackets` pairs them. In damaged text, `repair` drives
//!    the two.
//! 2. `structure` follows statements and regions, by the rules in `guess` and `frame`.
//! 3. `statements` collects those into the arrays of an [`Outline`].
//!
//! The formatter needs one statement at a time, so it uses [`Reader`] and [`Structure`] directly.

mod brackets;
#[cfg(feature = "cli")]
mod colours;
pub(crate) mod document;
pub(crate) mod editor;
mod frame;
mod guess;
mod locations;
pub(crate) mod names;
mod ops;
mod protect;
mod reader;
mod repair;
mod roles;
mod scanner;
mod segments;
mod statements;
mod structure;
#[cfg(test)]
mod tests;
mod token;
mod written_types;

use std::ops::Range;

use crate::dialect::Dialects;
use crate::syntax::{Error, Order};
use brackets::Brackets;
#[cfg(feature = "cli")]
pub(crate) use colours::Colour;
pub(crate) use document::{Section, View};
pub(crate) use frame::{Form, Frame, Syntax};
pub(crate) use protect::Protector;
pub(crate) use reader::{Batch, Reader, USUAL_BATCH_TOKENS};
pub(crate) use roles::WrittenOp;
pub(crate) use segments::Segment;
use statements::Collector;
pub(crate) use statements::{Region, Statement, misspelt_name};
pub(crate) use structure::{Lead, Structure};
pub(crate) use token::{Class, Gap, Role, Token, Tokens, Zone, indentation};

/// Compiler output has a token in every four or five bytes.
const BYTES_PER_TOKEN: usize = 4;

/// Something that is not MLIR in any dialect.
#[derive(Clone, Debug)]
pub(crate) struct Damage {
    pub(crate) span: Range<usize>,
    /// Its labels count from the start of the chunk, and it has no position yet.
    pub(crate) error: Error,
}

/// Every opener has a closer here. Where the text lacks one, it is an empty token.
#[derive(Clone, Debug)]
pub(crate) struct Outline {
    tokens: Vec<Token>,
    /// Each statement comes before those that it holds.
    pub(crate) statements: Vec<Statement>,
    /// In the order of their `{`, after the chunk itself.
    pub(crate) regions: Vec<Region>,
    /// The bytes of each comment outside dialect bodies, up to its line break.
    pub(crate) comments: Vec<Range<u32>>,
    /// In the order of the text.
    pub(crate) damage: Vec<Damage>,
    /// The definitions that tell the roles of its ops. They are the built-in ones at first.
    pub(crate) dialects: Dialects,
}

impl Outline {
    /// Reads the text of one chunk.
    pub(crate) fn read(text: &[u8]) -> Self {
        Self::read_sound(text, false).unwrap_or_else(|_| {
            let repair::Mended { mut tokens, comments, damage } = repair::read(text);
            let mut collector = Collector::new(text);
            let end = tokens.len();
            collector.damage = damage;
            collector.place_up_to(&mut tokens, end);
            collector.damage.order_by_key(|damage| damage.span.start);
            Self::of(tokens, comments, collector)
        })
    }

    /// As [`Self::read`], with other definitions than the built-in ones.
    pub(crate) fn read_with(text: &[u8], dialects: &Dialects) -> Self {
        let mut outline = Self { dialects: dialects.clone(), ..Self::read(text) };
        // The layout knows a function only by its name, but a definition may make any op one.
        let mut index = 0;
        while let Some(statement) = outline.statements.get(index) {
            let is_custom = statement.form == Form::Custom && statement.results().is_empty();
            let is_function = statement.form == Form::Function
                || is_custom && outline.roles(text, index).is_function();
            // No function stands in another.
            let next = if is_function { statement.next() } else { index + 1 };
            if is_function {
                outline.statements[index].form = Form::Function;
            }
            index = next;
        }
        outline
    }

    /// Reads a text whose brackets and strings are closed, and gives the first fault of any other.
    ///
    /// With `opens_bodies`, a [`Class::Dialect`] token is only the name, and its body follows it.
    pub(crate) fn read_sound(text: &[u8], opens_bodies: bool) -> Result<Self, Error> {
        let mut brackets = Brackets::new(text, text.len() / BYTES_PER_TOKEN + 2);
        let mut collector = Collector::new(text);
        let place = |block: &[Token]| {
            if !opens_bodies {
                return brackets.push_all(block, |tokens, end| collector.place_up_to(tokens, end));
            }
            for &token in block {
                if token.class == Class::Dialect {
                    brackets.push_opened(token);
                } else if let Some(end) = brackets.push_in_batch(token)? {
                    collector.place_up_to(&mut brackets.tokens, end);
                }
            }
            Ok(())
        };
        let comments = scanner::scan_all(text, place)?;
        let end = reader::last_batch(text, &mut brackets)?;
        collector.place_up_to(&mut brackets.tokens, end);
        Ok(Self::of(brackets.tokens, comments, collector))
    }

    fn of(
        tokens: Vec<Token>,
        comments: Vec<Range<u32>>,
        Collector { statements, regions, damage, .. }: Collector<'_>,
    ) -> Self {
        Self { tokens, statements, regions, comments, damage, dialects: Dialects::default() }
    }

    /// The tokens, given the text that was read.
    pub(crate) fn tokens<'a>(&'a self, text: &'a [u8]) -> Tokens<'a> {
        Tokens { text, list: &self.tokens }
    }

    /// The indices of the statements that stand directly in a region.
    pub(crate) fn children(&self, region: usize) -> impl Iterator<Item = usize> {
        let all = self.regions[region].statements();
        let within = move |index: &usize| *index < all.end;
        let first = Some(self.regions[region].statements().start).filter(within);
        std::iter::successors(first, move |&index| {
            Some(self.statements[index].next()).filter(within)
        })
    }

    /// The indices of the regions that a statement holds directly.
    pub(crate) fn regions_of(&self, statement: usize) -> impl Iterator<Item = usize> {
        let first_after = move |token: usize| {
            let index = self.regions.partition_point(|region| region.tokens().start <= token);
            (self.regions.get(index)?.owner() == Some(statement)).then_some(index)
        };
        let first = first_after(self.statements[statement].tokens().start);
        std::iter::successors(first, move |&index| first_after(self.regions[index].tokens().end))
    }

    /// The comments that start within `bytes`.
    pub(crate) fn comments_in(&self, bytes: &Range<usize>) -> &[Range<u32>] {
        let before = |offset| self.comments.partition_point(|it| (it.start as usize) < offset);
        &self.comments[before(bytes.start)..before(bytes.end)]
    }
}
