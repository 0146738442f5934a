//! The `builtin` dialect: its rules, and the alias names of builtin values.

use std::borrow::Cow;

use crate::dialect::{Dialect, OpRules, Reader, Symbols};
use crate::ir::store::Tag;
use crate::ir::{Attribute, Module, Op, Type, TypeKind};
use crate::syntax::Error;

/// A longer tuple gets an alias.
const LONGEST_INLINE_TUPLE: usize = 16;

pub(super) struct Builtin;

impl Dialect for Builtin {
    fn namespace(&self) -> &str {
        "builtin"
    }

    fn parse_type(&self, _: &str, _: &mut Reader<'_>) -> Result<Option<Type>, Error> {
        Err(Error::new("builtin types are written without `!builtin`"))
    }

    fn parse_attribute(&self, _: &str, _: &mut Reader<'_>) -> Result<Option<Attribute>, Error> {
        Err(Error::new("builtin attributes are written without `#builtin`"))
    }

    fn op_rules(&self, name: &str) -> Option<OpRules> {
        // The verifier knows the rules of `module` without any dialect.
        (name == "unrealized_conversion_cast")
            .then(|| OpRules::new().result_range(1..=usize::MAX).regions(0).successors(0))
    }

    fn verify_op(&self, name: &str, _: Op, _: &Module, _: &Symbols<'_>) -> Result<(), Error> {
        match name {
            "module" | "unrealized_conversion_cast" => Ok(()),
            _ => Err(Error::new("is not an op of the builtin dialect")),
        }
    }

    fn attribute_alias(&self, attribute: Attribute, module: &Module) -> Option<Cow<'_, str>> {
        let nodes = module.nodes();
        Some(Cow::Borrowed(match nodes.tag(attribute.0) {
            Tag::AffineMap => "map",
            Tag::AffineSet => "set",
            Tag::Distinct if nodes.tag(nodes.get(attribute.0).payload()) != Tag::Unit => "distinct",
            tag if tag.is_location() => "loc",
            _ => return None,
        }))
    }

    fn type_alias(&self, ty: Type, module: &Module) -> Option<Cow<'_, str>> {
        matches!(ty.kind(module), TypeKind::Tuple(members) if members.len() > LONGEST_INLINE_TUPLE)
            .then_some("tuple".into())
    }
}
