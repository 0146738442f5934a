//! The `builtin` dialect: `module`, casts, and the alias names of builtin values.

use std::borrow::Cow;

use super::{Dialect, OpRules, Reader, Symbols, ValueName};
use crate::ir::store::Tag;
use crate::ir::{Attribute, Builder, Module, Op, OpSpec, Type, TypeKind, Value};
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

    fn parse_op(&self, name: &str, reader: &mut Reader<'_>) -> Result<Option<OpSpec>, Error> {
        match name {
            "module" => module(reader).map(Some),
            "unrealized_conversion_cast" => cast(reader).map(Some),
            _ => Ok(None),
        }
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
            Tag::Distinct if nodes.tag(nodes.get(attribute.0).parts[0]) != Tag::Unit => "distinct",
            tag if tag.is_location() => "loc",
            _ => return None,
        }))
    }

    fn type_alias(&self, ty: Type, module: &Module) -> Option<Cow<'_, str>> {
        matches!(ty.kind(module), TypeKind::Tuple(members) if members.len() > LONGEST_INLINE_TUPLE)
            .then_some("tuple".into())
    }
}

/// `module @name attributes {...} { ops }`
fn module(reader: &mut Reader<'_>) -> Result<OpSpec, Error> {
    let mut spec = OpSpec::new("builtin.module");
    if reader.peek("@") {
        let name = reader.symbol()?;
        spec = spec.attribute("sym_name", reader.module().string_attribute(name));
    }
    spec = spec.attributes(attributes_clause(reader)?);
    let region = reader.region(&[])?;
    let mut module = reader.module();
    if region.blocks(&module).is_empty() {
        Builder::new(&mut module).append_block(region, &[])?;
    }
    Ok(spec.regions([region]))
}

/// `unrealized_conversion_cast %a : i8 to i16 {...}`
fn cast(reader: &mut Reader<'_>) -> Result<OpSpec, Error> {
    let operands = typed_operands(reader)?;
    reader.expect("to")?;
    let results = reader.separated(Reader::ty)?;
    Ok(OpSpec::new("builtin.unrealized_conversion_cast")
        .operands(operands)
        .results(results)
        .attributes(reader.optional_dictionary()?))
}

/// `attributes {...}`, or nothing.
pub(super) fn attributes_clause(
    reader: &mut Reader<'_>,
) -> Result<Vec<(Vec<u8>, Attribute)>, Error> {
    match reader.eat("attributes") {
        true if reader.peek("{") => reader.optional_dictionary(),
        true => Err(reader.expected("`{`")),
        false => Ok(Vec::new()),
    }
}

/// `%a, %b : i8, i8`, or nothing.
pub(super) fn typed_operands(reader: &mut Reader<'_>) -> Result<Vec<Value>, Error> {
    if !reader.peek("%") {
        return Ok(Vec::new());
    }
    let names = reader.separated(Reader::value_name)?;
    reader.expect(":")?;
    let types = reader.separated(Reader::ty)?;
    operands(reader, names, types)
}

pub(super) fn operands(
    reader: &mut Reader<'_>,
    names: Vec<ValueName>,
    types: Vec<Type>,
) -> Result<Vec<Value>, Error> {
    if names.len() != types.len() {
        return Err(Error::new(format!(
            "the numbers of operands and of their types differ: {} and {}",
            names.len(),
            types.len()
        )));
    }
    names.into_iter().zip(types).map(|(name, ty)| reader.operand(name, ty)).collect()
}
