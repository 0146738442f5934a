//! Reading one type or attribute from a text of its own, into a module that exists.

use super::context::{Context, expected, report};
use super::depth::{self, Depth};
use super::input::{Input, Parsed};
use super::tokens::advance;
use super::{Parser, attributes, types};
use crate::dialect::Dialects;
use crate::ir::store::Id;
use crate::ir::{Attribute, Module, Type};
use crate::syntax::{Chunk, Error};

type FragmentRule = for<'a> fn(Input<'a>) -> Parsed<'a, Id>;

pub(super) fn type_id(input: Input<'_>) -> Parsed<'_, Id> {
    types::any_type(input).map(|(rest, ty)| (rest, ty.0))
}

pub(super) fn attribute_id(input: Input<'_>) -> Parsed<'_, Id> {
    attributes::attribute(input).map(|(rest, attribute)| (rest, attribute.0))
}

/// Runs `rule` over the whole of `text`.
pub(super) fn read(
    module: &mut Module,
    text: &[u8],
    dialects: &Dialects,
    depth: &Depth,
    rule: FragmentRule,
) -> Result<Id, Error> {
    let chunk = Chunk::whole(text)?;
    let context = Context::new(&chunk, dialects, depth);
    std::mem::swap(module, &mut context.module.borrow_mut());
    let start = advance(Input { text: context.text, at: 0, context: &context }, 0);
    let parsed = rule(start).and_then(|(rest, id)| match rest.rest() {
        [] => Ok(id),
        _ => expected(rest, "the end of the text"),
    });
    std::mem::swap(module, &mut context.module.borrow_mut());
    parsed.map_err(|failed| report(context.text, failed).located_in(&chunk))
}

impl Parser {
    /// Reads a type, such as `tensor<4xf32>`, into `module`. The text can name no alias.
    ///
    /// # Errors
    /// If the text is not exactly one type.
    pub fn parse_type(&self, module: &mut Module, text: impl AsRef<[u8]>) -> Result<Type, Error> {
        self.fragment(module, text.as_ref(), type_id).map(Type)
    }

    /// Reads an attribute, such as `dense<1.0> : tensor<4xf32>`, into `module`. The text can name
    /// no alias, and each `distinct` id in it is a new one.
    ///
    /// # Errors
    /// If the text is not exactly one attribute.
    pub fn parse_attribute(
        &self,
        module: &mut Module,
        text: impl AsRef<[u8]>,
    ) -> Result<Attribute, Error> {
        self.fragment(module, text.as_ref(), attribute_id).map(Attribute)
    }

    fn fragment(&self, module: &mut Module, text: &[u8], rule: FragmentRule) -> Result<Id, Error> {
        depth::with_enough_stack(|depth| read(module, text, &self.dialects, depth, rule))
    }
}
