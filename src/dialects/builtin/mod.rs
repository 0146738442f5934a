//! The `builtin` dialect: `module`, and the alias names of builtin values.

use std::borrow::Cow;

use super::forms::functions::plain_string;
use crate::dialect::{Dialect, OpRules, Piece, Reader, RegionStyle, Symbols, Writer};
use crate::ir::store::Tag;
use crate::ir::{Attribute, Builder, MODULE_PROPERTIES, Module, Op, OpSpec, Type, TypeKind};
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
        (name == "module").then(|| read_module(reader)).transpose()
    }

    fn print_op(&self, name: &str, op: Op, writer: &mut Writer<'_>) -> bool {
        name == "module" && write_module(op, writer).is_some()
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

/// `module @name attributes {...} { ops }`
fn read_module(reader: &mut Reader<'_>) -> Result<OpSpec, Error> {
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

fn write_module(op: Op, writer: &mut Writer<'_>) -> Option<()> {
    let module = writer.module();
    let (properties, attributes) = (op.named_properties(module), op.attributes(module));
    let (&[region], is_property) =
        (op.regions(module), |key: &[u8]| MODULE_PROPERTIES.iter().any(|it| it.as_bytes() == key))
    else {
        return None;
    };
    let &[body] = region.blocks(module) else { return None };
    let reads_back =
        op.operands(module).len() + op.results(module).len() + op.successors(module).len() == 0
            && op.properties(module).is_some() != properties.is_empty()
            && properties.iter().all(|entry| is_property(entry.0))
            && !attributes.iter().any(|entry| is_property(entry.0));
    if let Some(name) = properties.get("sym_name") {
        writer.text(" ").symbol(plain_string(name, module)?);
    }
    let mut entries: Vec<_> =
        properties.iter().filter(|entry| entry.0 != "sym_name").chain(attributes.iter()).collect();
    entries.sort_by_key(|entry| entry.0);
    writer.text(if entries.is_empty() { "" } else { " attributes" }).optional_dictionary(entries);
    let hides_entry_label = body.arguments(module).is_empty() && body.first_op(module).is_none();
    writer
        .text(" ")
        .piece(Piece::Region(region, RegionStyle { hides_entry_label, hidden_op: None }));
    reads_back.then_some(())
}

/// `attributes {...}`, or nothing.
fn attributes_clause(reader: &mut Reader<'_>) -> Result<Vec<(Vec<u8>, Attribute)>, Error> {
    match reader.eat("attributes") {
        true if reader.peek("{") => reader.optional_dictionary(),
        true => Err(reader.expected("`{`")),
        false => Ok(Vec::new()),
    }
}
