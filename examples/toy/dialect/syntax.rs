//! The custom syntax of Toy's ops, as the tutorial spells them.
//!
//! | Op | After its name |
//! |---|---|
//! | `constant` | `dense<1.0> : tensor<f64>` |
//! | `struct_constant` | `[members] : type` |
//! | `struct_access` | `%a[0] : type -> type` |
//! | `add`, `mul` | `%a, %b : type`, or a function type if the types differ |
//! | `transpose`, `reshape` | `(%a : type) to type` |
//! | `cast` | `%a : type to type` |
//! | `generic_call` | `@f(%a, %b) : (type, type) -> type` |
//! | `alloc` | `: type` |
//! | `print`, `return` | `%a : type`, which `return` may leave out |

use mlir_text::dialect::{Reader, ValueName, Writer};
use mlir_text::ir::{Attribute, AttributeKind, Op, OpSpec, Type, TypeKind, Value};
use mlir_text::{Error, Module};

use super::ops;

pub fn parse(name: &str, reader: &mut Reader<'_>) -> Result<Option<OpSpec>, Error> {
    let spec = OpSpec::new(format!("toy.{name}"));
    Ok(Some(match name {
        "constant" => {
            let (start, data) = (reader.mark(), reader.attribute()?);
            let ty = type_of_data(data, &reader.module());
            ops::constant(data, ty.ok_or_else(|| reader.error_at(start, "expected `dense<...>`"))?)
        }
        "struct_constant" => ops::struct_constant(reader.attribute()?, type_after(":", reader)?),
        "struct_access" => {
            let input = reader.value_name()?;
            reader.expect("[")?;
            let index = reader.integer::<i64>()?;
            reader.expect("]")?;
            let ty = type_after(":", reader)?;
            let spec = spec.operands([reader.operand(input, ty)?]);
            let i64 = reader.module().integer_type(64)?;
            let index = reader.module().integer_attribute(index, i64)?;
            spec.attribute("index", index).results([type_after("->", reader)?])
        }
        "add" | "mul" => {
            let names = reader.separated(Reader::value_name)?;
            parse_signature(spec, &names, reader)?
        }
        "transpose" | "reshape" => {
            reader.expect("(")?;
            let input = typed_operand(reader)?;
            reader.expect(")")?;
            spec.operands([input]).results([type_after("to", reader)?])
        }
        "cast" => ops::cast(typed_operand(reader)?, type_after("to", reader)?),
        "generic_call" => {
            let callee = reader.symbol()?;
            let spec = spec.attribute("callee", reader.module().symbol_attribute(callee));
            let names = reader.list("(", ")", Reader::value_name)?;
            parse_signature(spec, &names, reader)?
        }
        "alloc" => ops::alloc(type_after(":", reader)?),
        "print" => ops::print(typed_operand(reader)?),
        "return" => ops::ret(reader.peek("%").then(|| typed_operand(reader)).transpose()?),
        _ => return Ok(None),
    }))
}

/// `None` if the syntax cannot say all that the op holds. The op then prints in generic form.
pub fn print(name: &str, op: Op, writer: &mut Writer<'_>) -> Option<()> {
    let module = writer.module();
    let has_nothing_else = op.properties(module).is_none()
        && op.regions(module).is_empty()
        && op.successors(module).is_empty();
    has_nothing_else.then_some(())?;
    let results: Vec<Type> = op.results(module).map(|result| result.ty(module)).collect();
    let attributes: Vec<_> = op.attributes(module).iter().collect();
    match (name, op.operands(module), &results[..], &attributes[..]) {
        ("constant", [], &[ty], &[(key, data)]) if key == "value" => {
            (type_of_data(data, module)? == ty).then_some(writer)?.text(" ").attribute(data)
        }
        ("struct_constant", [], &[ty], &[(key, members)]) if key == "value" => {
            members.as_array(module)?;
            writer.text(" ").attribute(members).text(" : ").ty(ty)
        }
        ("struct_access", &[input], &[ty], &[(key, index)]) if key == "index" => {
            let AttributeKind::Integer(_, index_type) = index.kind(module) else { return None };
            (index_type.display(module).to_string() == "i64").then_some(())?;
            writer.text(" ").value_name(input).text(format!("[{}] : ", index.as_i64(module)?));
            writer.ty(input.ty(module)).text(" -> ").ty(ty)
        }
        ("add" | "mul", operands @ &[left, right], &[ty], []) if !is_function(ty, module) => {
            writer.text(" ").value_name(left).text(", ").value_name(right);
            if operands.iter().all(|operand| operand.ty(module) == ty) {
                writer.text(" : ").ty(ty)
            } else {
                print_signature(operands, ty, writer)
            }
        }
        ("transpose" | "reshape", &[input], &[ty], []) => {
            print_typed(input, writer.text("(")).text(") to ").ty(ty)
        }
        ("cast", &[input], &[ty], []) => print_typed(input, writer.text(" ")).text(" to ").ty(ty),
        ("generic_call", operands, &[ty], &[(key, callee)])
            if key == "callee" && !is_function(ty, module) =>
        {
            writer.text(" ").symbol(callee.as_symbol(module)?).text("(");
            writer.separated(operands.iter().copied(), Writer::value_name).text(")");
            print_signature(operands, ty, writer)
        }
        ("alloc", [], &[ty], []) => writer.text(" : ").ty(ty),
        ("print" | "return", &[input], [], []) => print_typed(input, writer.text(" ")),
        // The result of a later op would be read as the operand.
        ("return", [], [], []) if op.next_op(module).is_none() => writer,
        _ => return None,
    };
    Some(())
}

fn type_after(token: &str, reader: &mut Reader<'_>) -> Result<Type, Error> {
    reader.expect(token)?;
    reader.ty()
}

/// `%a : type`
fn typed_operand(reader: &mut Reader<'_>) -> Result<Value, Error> {
    let (name, ty) = (reader.value_name()?, type_after(":", reader)?);
    reader.operand(name, ty)
}

fn print_typed<'w, 'a>(value: Value, writer: &'w mut Writer<'a>) -> &'w mut Writer<'a> {
    let ty = value.ty(writer.module());
    writer.value_name(value).text(" : ").ty(ty)
}

/// `: (type, type) -> type`, or one type for the operands and the result.
fn parse_signature(
    spec: OpSpec,
    names: &[ValueName],
    reader: &mut Reader<'_>,
) -> Result<OpSpec, Error> {
    let (start, ty) = (reader.mark(), type_after(":", reader)?);
    let (inputs, results) = match ty.kind(&reader.module()) {
        TypeKind::Function { inputs, results, .. } => (inputs, results),
        _ => (vec![ty; names.len()], vec![ty]),
    };
    if inputs.len() != names.len() {
        return Err(reader.error_at(start, "expected a type for each operand"));
    }
    let operands = names.iter().zip(inputs).map(|(&name, ty)| reader.operand(name, ty));
    Ok(spec.operands(operands.collect::<Result<Vec<_>, _>>()?).results(results))
}

fn print_signature<'w, 'a>(
    operands: &[Value],
    result: Type,
    writer: &'w mut Writer<'a>,
) -> &'w mut Writer<'a> {
    let module = writer.module();
    let inputs = operands.iter().map(|operand| operand.ty(module));
    writer.text(" : (").separated(inputs, Writer::ty).text(") -> ").ty(result)
}

fn is_function(ty: Type, module: &Module) -> bool {
    matches!(ty.kind(module), TypeKind::Function { .. })
}

fn type_of_data(data: Attribute, module: &Module) -> Option<Type> {
    match data.kind(module) {
        AttributeKind::Dense(_, ty) => Some(ty),
        _ => None,
    }
}
