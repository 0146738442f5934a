//! The custom syntax of `func` ops.

use crate::dialect::builtin::{attributes_clause, operands, typed_operands};
use crate::dialect::{Argument, Reader};
use crate::ir::{Attribute, Builder, OpSpec, Type, TypeKind};
use crate::syntax::Error;

/// An input or result in a signature.
struct Parameter {
    ty: Type,
    attributes: Vec<(Vec<u8>, Attribute)>,
    argument: Option<Argument>,
}

/// `func.func private @name(%a: i8 {...}) -> (i8 {...}) attributes {...} { ops }`
pub(super) fn function(reader: &mut Reader<'_>) -> Result<OpSpec, Error> {
    let (spec, arguments) = function_header(reader)?;
    if !reader.peek("{") || reader.peek("{-#") {
        return Ok(spec.regions([Builder::new(&mut reader.module()).create_region()]));
    }
    let start = reader.mark();
    let body = reader.region(&arguments)?;
    if body.blocks(&reader.module()).is_empty() {
        return Err(reader
            .error_at(start, "a function's body cannot be empty")
            .with_help("leave out the braces to declare it"));
    }
    Ok(spec.regions([body]))
}

fn function_header(reader: &mut Reader<'_>) -> Result<(OpSpec, Vec<Argument>), Error> {
    let mut spec = OpSpec::new("func.func");
    if let Some(visibility) =
        ["private", "public", "nested"].into_iter().find(|word| reader.eat(word))
    {
        spec = spec.attribute("sym_visibility", reader.module().string_attribute(visibility));
    }
    let name = reader.symbol()?;
    let mut named = None;
    let inputs = reader.list("(", ")", |reader| match reader.peek("%") {
        has_name if *named.get_or_insert(has_name) == has_name => parameter(reader, has_name),
        _ => Err(reader.error_at(reader.mark(), "either every argument has a name or none has")),
    })?;
    let results = match reader.eat("->") {
        true if reader.peek("(") => reader.list("(", ")", |reader| parameter(reader, false))?,
        true => vec![Parameter { ty: reader.ty()?, attributes: Vec::new(), argument: None }],
        false => Vec::new(),
    };
    spec = spec.attributes(attributes_clause(reader)?);

    let mut module = reader.module();
    let types = |parameters: &[Parameter]| {
        parameters.iter().map(|parameter| parameter.ty).collect::<Vec<_>>()
    };
    let ty = module.function_type(&types(&inputs), &types(&results))?;
    spec = spec
        .attribute("sym_name", module.string_attribute(name))
        .attribute("function_type", module.type_attribute(ty)?);
    for (key, parameters) in [("arg_attrs", &inputs), ("res_attrs", &results)] {
        if parameters.iter().any(|parameter| !parameter.attributes.is_empty()) {
            let each = parameters
                .iter()
                .map(|parameter| module.dictionary_attribute(parameter.attributes.iter().cloned()));
            let dictionaries = each.collect::<Result<Vec<_>, _>>()?;
            spec = spec.attribute(key, module.array_attribute(&dictionaries)?);
        }
    }
    Ok((spec, inputs.into_iter().filter_map(|input| input.argument).collect()))
}

fn parameter(reader: &mut Reader<'_>, has_name: bool) -> Result<Parameter, Error> {
    let name = has_name
        .then(|| reader.value_name().and_then(|name| reader.expect(":").map(|()| name)))
        .transpose()?;
    let (ty, attributes) = (reader.ty()?, reader.optional_dictionary()?);
    if name.is_none() && reader.peek("loc") {
        // A declaration has no block argument to keep it on.
        reader.attribute()?;
    }
    Ok(Parameter {
        ty,
        attributes,
        argument: name.map(|name| reader.argument(name, ty)).transpose()?,
    })
}

/// `return {...} %a, %b : i8, i8`
pub(super) fn return_op(reader: &mut Reader<'_>) -> Result<OpSpec, Error> {
    Ok(OpSpec::new("func.return")
        .attributes(reader.optional_dictionary()?)
        .operands(typed_operands(reader)?))
}

/// `call @name(%a) {...} : (i8) -> i8`
pub(super) fn call(reader: &mut Reader<'_>) -> Result<OpSpec, Error> {
    let callee = symbol(reader)?;
    call_arguments(OpSpec::new("func.call").attribute("callee", callee), None, reader)
}

/// `call_indirect %f(%a) {...} : (i8) -> i8`
pub(super) fn call_indirect(reader: &mut Reader<'_>) -> Result<OpSpec, Error> {
    let callee = reader.value_name()?;
    call_arguments(OpSpec::new("func.call_indirect"), Some(callee), reader)
}

fn call_arguments(
    spec: OpSpec,
    callee: Option<crate::dialect::ValueName>,
    reader: &mut Reader<'_>,
) -> Result<OpSpec, Error> {
    let names = reader.list("(", ")", Reader::value_name)?;
    let spec = spec.attributes(reader.optional_dictionary()?);
    reader.expect(":")?;
    let (start, ty) = (reader.mark(), reader.ty()?);
    let signature = match ty.kind(&reader.module()) {
        TypeKind::Function { inputs, results } => Some((inputs, results)),
        _ => None,
    };
    let (inputs, results) =
        signature.ok_or_else(|| reader.error_at(start, "expected a function type"))?;
    let callee = callee.map(|name| reader.operand(name, ty)).transpose()?;
    Ok(spec.operands(callee).operands(operands(reader, names, inputs)?).results(results))
}

/// `constant {...} @name : (i8) -> i8`
pub(super) fn constant(reader: &mut Reader<'_>) -> Result<OpSpec, Error> {
    let spec = OpSpec::new("func.constant")
        .attributes(reader.optional_dictionary()?)
        .attribute("value", symbol(reader)?);
    reader.expect(":")?;
    Ok(spec.results([reader.ty()?]))
}

fn symbol(reader: &mut Reader<'_>) -> Result<Attribute, Error> {
    let name = reader.symbol()?;
    Ok(reader.module().symbol_attribute(name))
}
