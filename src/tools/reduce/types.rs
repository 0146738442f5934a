//! The type of a value, as text that can be written into its chunk.
//!
//! An argument's type is written beside it. A result's comes from the parser, or else from the
//! project's own tool, or else from a guess: a wrong one only wastes a run of the test.

use std::borrow::Cow;
use std::ops::Range;

use bstr::ByteSlice;
use hashbrown::HashMap;

use super::code::Code;
use super::values::Value;
use crate::ir::{LocationKind, Module, Op};
use crate::outline::Class;
use crate::syntax::{Lines, Position};
use crate::tools::type_aliases::TypeAliases;

/// The types that a parser has found. Empty if the chunk could not be read.
#[derive(Default)]
pub(super) struct FoundTypes {
    spellings: Vec<Option<Vec<u8>>>,
    /// By a value's definition and number, an index into `spellings`.
    of_value: HashMap<(u32, u32), u32>,
}

impl FoundTypes {
    fn of(code: &Code<'_>) -> Self {
        let parser = code.reducer.parser.clone().verify(false);
        if let Ok(module) = parser.parse(code.text()) {
            return Self::from_module(code, &module, |op| op.position(&module));
        }
        let print = code.reducer.prints_generic.as_ref();
        let generic = print.and_then(|print| print(&without_locations(code)));
        let Some(Ok(module)) = generic.map(|text| parser.parse(text)) else {
            return Self::default();
        };
        Self::from_module(code, &module, |op| match op.location(&module)?.kind(&module) {
            LocationKind::File { start, .. } => Some(start),
            _ => None,
        })
    }

    /// `position` tells where in the chunk the name of an op stands.
    fn from_module(
        code: &Code<'_>,
        module: &Module,
        position: impl Fn(Op) -> Option<Position>,
    ) -> Self {
        let (lines, aliases) =
            (Lines::of(code.text()), TypeAliases::of(code.outline(), code.text()));
        let statement_at = |Position { line, column }| {
            let line = lines.get(code.text(), (line as usize).checked_sub(1)?)?;
            let name = code.tokens().first_from((line.start + column as usize).checked_sub(1)?);
            code.outline().statements.binary_search_by_key(&name, |statement| statement.name()).ok()
        };
        let (mut types, mut indices) = (Self::default(), HashMap::new());
        for op in module.walk() {
            let Some(statement) = position(op).and_then(statement_at) else { continue };
            let entry = op.regions(module).first().and_then(|region| region.blocks(module).first());
            let arguments = entry.map_or(Vec::new(), |block| block.arguments(module).to_vec());
            let results = (code.results(statement), op.results(module).collect());
            for (written, read) in [results, (code.header_arguments(statement), arguments)] {
                // An op that the syntax implies has the position of its parent, but not its values.
                let pairs = written.iter().zip(&read).filter(|_| written.len() == read.len());
                for (value, ty) in pairs.map(|(value, read)| (value, read.ty(module))) {
                    let index = *indices.entry(ty).or_insert_with(|| {
                        let text = ty.to_text(module).ok();
                        types.spellings.push(text.map(|text| aliases.put_back(text.as_ref())));
                        types.spellings.len() as u32 - 1
                    });
                    types
                        .of_value
                        .entry((value.definition as u32, value.number as u32))
                        .or_insert(index);
                }
            }
        }
        types
    }

    fn get(&self, value: Value) -> Option<&[u8]> {
        let index = self.of_value.get(&(value.definition as u32, value.number as u32))?;
        self.spellings[*index as usize].as_deref()
    }
}

/// The chunk with blanks for its locations, so that a tool gives each op its place in the text.
fn without_locations(code: &Code<'_>) -> Vec<u8> {
    let mut text = code.text().to_vec();
    for location in code.outline().trailing_locations(code.text()) {
        let bytes = text[code.tokens().extent(&location)].iter_mut();
        bytes.filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
    }
    text
}

impl Code<'_> {
    pub(super) fn type_of(&self, value: Value) -> Option<Cow<'_, [u8]>> {
        let (tokens, at) = (self.tokens(), self.token_of(value.definition));
        if tokens.class(at + 1) == Class::Colon
            && let Some(written) = tokens.type_at(at + 2)
        {
            return Some(self.spelt(&written));
        }
        let known = self.types.get_or_init(|| FoundTypes::of(self)).get(value);
        known.map(Cow::Borrowed).or_else(|| self.guess_type(value))
    }

    /// `None` if the type of either is not known.
    pub(super) fn types_agree(&self, left: Value, right: Value) -> Option<bool> {
        Some(is_same_type(&self.type_of(left)?, &self.type_of(right)?))
    }

    fn spelt(&self, tokens: &Range<usize>) -> Cow<'_, [u8]> {
        Cow::Borrowed(&self.text()[self.tokens().extent(tokens)])
    }

    fn guess_type(&self, value: Value) -> Option<Cow<'_, [u8]>> {
        let statement = self.statement_of(value.definition);
        if self.mentions()[value.definition].defines_inside() {
            // `iter_args(%a = %x)` has the type of `%x`, and a bare `%i = 0 to 8` counts.
            return match self.initial_value(value) {
                Some(first) if first < value && self.initial_value(first).is_none() => {
                    self.type_of(first)
                }
                Some(_) => None,
                None => Some(Cow::Borrowed(b"index")),
            };
        }
        let (tokens, results) = (self.tokens(), self.results(statement));
        let outer: Vec<_> = self.outer_tokens(statement).collect();
        let last =
            |is_wanted: &dyn Fn(usize) -> bool| outer.iter().copied().rfind(|&at| is_wanted(at));
        let colon = last(&|at| tokens.class(at) == Class::Colon);
        let arrow = last(&|at| {
            tokens.class(at) == Class::Arrow
                || colon.is_some_and(|colon| at > colon)
                    && matches!(tokens.word(at), b"to" | b"into")
        });
        let start = arrow.or(colon)? + 1;
        let listed = match tokens.class(start) {
            Class::OpenParen if arrow.is_some() => tokens.items(start),
            _ => tokens.types_at(start),
        };
        let skipped = listed.len().checked_sub(results.len())?;
        let ty = &listed[skipped + results.iter().position(|&result| result == value)?];
        let name = self.op_name(statement);
        if arrow.is_none() && name.contains_str("cmp") && ty.len() == 1 {
            return Some(Cow::Borrowed(b"i1"));
        }
        let is_indexed = outer.iter().any(|&at| tokens.class(at) == Class::OpenSquare);
        if arrow.is_none() && is_indexed && ty.len() > 1 {
            let element = self.text()[tokens.extent(ty)].split_once_str("<")?.1;
            let element = element.split(|byte| b",>".contains(byte)).next()?;
            return Some(Cow::Borrowed(
                element.trim_start_with(|c| c.is_ascii_digit() || "x?".contains(c)),
            ));
        }
        Some(self.spelt(ty))
    }

    /// The `%x` for the `%a` of a header's `(%a = %x)`.
    pub(super) fn initial_value(&self, argument: Value) -> Option<Value> {
        let (tokens, at) = (self.tokens(), self.token_of(argument.definition));
        let is_listed = matches!(tokens.class(at - 1), Class::OpenParen | Class::Comma);
        let own = self.mentions()[argument.definition];
        if !own.defines_inside() || !is_listed || tokens.class(at + 1) != Class::Equals {
            return None;
        }
        self.value_at(at + 2)
    }
}

pub(super) fn is_same_type(left: &[u8], right: &[u8]) -> bool {
    let is_ink = |byte: &&u8| !byte.is_ascii_whitespace();
    left.iter().filter(is_ink).eq(right.iter().filter(is_ink))
}
