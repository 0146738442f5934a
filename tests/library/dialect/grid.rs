//! A dialect that uses every hook of `Dialect`.

use std::borrow::Cow;
use std::collections::HashSet;

use mlir_text::dialect::{Dialect, OpRules, Reader, Symbols};
use mlir_text::ir::{Attribute, Body, Builder, InsertionPoint, Op, OpSpec, Region, Type, TypeKind};
use mlir_text::{Error, Module};

pub struct Grid;

/// `!grid.tile<4x?xf32, layout>`
pub fn tile(
    module: &mut Module,
    shape: &[Option<u64>],
    element: Type,
    layout: Option<Attribute>,
) -> Result<Type, Error> {
    if matches!(element.kind(module), TypeKind::None) {
        return Err(Error::new("a tile cannot hold `none`"));
    }
    let mut body = Body::new();
    body.text("tile<");
    for size in shape {
        body.text(size.map_or("?x".into(), |size| format!("{size}x")));
    }
    body.ty(element);
    if let Some(layout) = layout {
        body.text(", ").attribute(layout);
    }
    module.dialect_type("grid", body.text(">"))
}

/// `#grid.order<rows>`
pub fn order(module: &mut Module, order: &str) -> Result<Attribute, Error> {
    if !matches!(order, "rows" | "columns") {
        return Err(Error::new("the order is `rows` or `columns`"));
    }
    module.dialect_attribute("grid", Body::new().text(format!("order<{order}>")), None)
}

impl Dialect for Grid {
    fn namespace(&self) -> &str {
        "grid"
    }

    fn parse_type(&self, mnemonic: &str, reader: &mut Reader<'_>) -> Result<Option<Type>, Error> {
        if mnemonic != "tile" {
            return Ok(None);
        }
        reader.expect("<")?;
        let (shape, element) = (reader.dimensions()?, reader.ty()?);
        let layout = reader.eat(",").then(|| reader.attribute()).transpose()?;
        reader.expect(">")?;
        tile(&mut reader.module(), &shape, element, layout).map(Some)
    }

    fn parse_attribute(
        &self,
        mnemonic: &str,
        reader: &mut Reader<'_>,
    ) -> Result<Option<Attribute>, Error> {
        reader.expect("<")?;
        let mut body = Body::new();
        match mnemonic {
            "order" => {
                let (start, word) = (reader.mark(), reader.keyword()?);
                reader.expect(">")?;
                let made = order(&mut reader.module(), word);
                return made.map(Some).map_err(|error| reader.locate(start, error));
            }
            "cell" => cell(reader, body.text("cell<"))?,
            "tree" => tree(reader, body.text("tree<"))?,
            _ => return Ok(None),
        }
        reader.expect(">")?;
        reader.module().dialect_attribute("grid", body.text(">"), None).map(Some)
    }

    fn parse_op(&self, name: &str, reader: &mut Reader<'_>) -> Result<Option<OpSpec>, Error> {
        let (spec, index) = (OpSpec::new(format!("grid.{name}")), reader.module().index_type());
        let size = |reader: &mut Reader<'_>| {
            reader.value_name().and_then(|name| reader.operand(name, index))
        };
        Ok(Some(match name {
            "add" => add(reader, spec)?,
            "claim" => claim(reader).map(|()| spec)?,
            "defer" => {
                let (value, region) =
                    (size(reader)?, Builder::new(&mut reader.module()).create_region());
                end_with(reader, region, OpSpec::new("grid.yield").operands([value]))?;
                spec.regions([region])
            }
            "jump" => spec.successors([reader.successor()?]),
            "kernel" => kernel(reader, spec)?,
            "launch" => {
                let (kernel, sizes) = (reader.symbol()?, reader.list("(", ")", size)?);
                spec.property("kernel", reader.module().symbol_attribute(kernel)).operands(sizes)
            }
            "scope" => {
                let region = reader.region(&[])?;
                end_with(reader, region, OpSpec::new("grid.yield"))?;
                spec.regions([region])
            }
            "yield" => spec,
            _ => return Ok(None),
        }))
    }

    fn op_rules(&self, name: &str) -> Option<OpRules> {
        let rules = OpRules::new();
        Some(match name {
            "add" => rules.operands(2).results(1),
            "jump" => rules.successors(1).terminator(),
            "kernel" => rules.regions(1).isolated().properties(&["sym_name"]),
            "launch" => rules.operand_range(1..=3),
            "scope" => rules.regions(1),
            "yield" => rules.terminator(),
            _ => return None,
        })
    }

    fn verify_op(
        &self,
        name: &str,
        op: Op,
        module: &Module,
        symbols: &Symbols<'_>,
    ) -> Result<(), Error> {
        let kernel = || symbols.lookup(op, op.attribute(module, "kernel")?.as_symbol(module)?);
        if name == "launch" && kernel().is_none() {
            return Err(Error::new("names no kernel"));
        }
        match op.walk(module).find(|inner| inner.name(module) == "grid.claim") {
            Some(claim) if name == "scope" => Err(claim.error(module, "cannot hold a claim")),
            _ => Ok(()),
        }
    }

    fn alias_kinds(&self) -> &[(&str, &str)] {
        &[("tile", "tile"), ("order", "order")]
    }

    fn attribute_alias(&self, attribute: Attribute, module: &Module) -> Option<Cow<'_, str>> {
        (attribute.to_text(module).ok()? == "#grid.order<columns>").then_some("columns".into())
    }

    fn type_alias(&self, ty: Type, module: &Module) -> Option<Cow<'_, str>> {
        (ty.to_text(module).ok()? == "!grid.tile<i8>").then_some("scalar".into())
    }
}

/// `"label", 1, 2.5, @symbol, attribute`
fn cell(reader: &mut Reader<'_>, body: &mut Body) -> Result<(), Error> {
    body.string(reader.string()?);
    reader.expect(",")?;
    body.text(format!(", {}", reader.integer::<i8>()?));
    reader.expect(",")?;
    body.text(format!(", {:?}, ", reader.float()?));
    reader.expect(",")?;
    let symbol = reader.symbol()?;
    body.attribute(reader.module().symbol_attribute(symbol));
    reader.expect(",")?;
    body.text(", ").attribute(reader.attribute()?);
    Ok(())
}

/// Balanced parentheses.
fn tree(reader: &mut Reader<'_>, body: &mut Body) -> Result<(), Error> {
    while reader.eat("(") {
        reader.nested(|reader| tree(reader, body.text("(")))?;
        reader.expect(")")?;
        body.text(")");
    }
    Ok(())
}

/// `%a, %b {...} : type`
fn add(reader: &mut Reader<'_>, spec: OpSpec) -> Result<OpSpec, Error> {
    let (names, attributes) =
        (reader.separated(Reader::value_name)?, reader.optional_dictionary()?);
    reader.expect(":")?;
    let ty = reader.ty()?;
    let operands = names.into_iter().map(|name| reader.operand(name, ty));
    Ok(spec.operands(operands.collect::<Result<Vec<_>, _>>()?).attributes(attributes).results([ty]))
}

/// `@name(%a: type) { ops }`
fn kernel(reader: &mut Reader<'_>, spec: OpSpec) -> Result<OpSpec, Error> {
    let name = reader.symbol()?;
    let arguments = reader.list("(", ")", |reader| {
        let name = reader.value_name()?;
        reader.expect(":")?;
        let ty = reader.ty()?;
        reader.argument(name, ty)
    })?;
    let body = reader.region(&arguments)?;
    Ok(spec.property("sym_name", reader.module().string_attribute(name)).regions([body]))
}

/// A word that no other `claim` of the chunk has.
fn claim(reader: &mut Reader<'_>) -> Result<(), Error> {
    #[derive(Default)]
    struct Claimed(HashSet<String>);

    let (start, word) = (reader.mark(), reader.keyword()?);
    if reader.with_state(|claimed: &mut Claimed, _| claimed.0.insert(word.into())) {
        return Ok(());
    }
    Err(reader.error_at(start, format!("`{word}` is claimed twice")))
}

/// Adds a terminator that the syntax leaves out.
fn end_with(reader: &mut Reader<'_>, region: Region, terminator: OpSpec) -> Result<(), Error> {
    let mut module = reader.module();
    let mut builder = Builder::new(&mut module);
    let last = region.blocks(&builder).last().copied();
    let block = last.map_or_else(|| builder.append_block(region, &[]), Ok)?;
    builder.set_insertion_point(InsertionPoint::End(block))?;
    builder.insert(terminator).map(drop)
}
