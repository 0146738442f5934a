//! A builder for each op. It returns an [`OpSpec`], for the caller to locate and insert.

use mlir_text::ir::{Attribute, OpSpec, Type, Value};
use mlir_text::{Error, Module};

use super::types::{self, ToyType};

/// `data` is a `dense` attribute, and `ty` a tensor or an array of its shape.
pub fn constant(data: Attribute, ty: Type) -> OpSpec {
    OpSpec::new("toy.constant").attribute("value", data).results([ty])
}

/// One number, as a `!toy<"array<1>">`.
pub fn number(module: &mut Module, value: f64) -> Result<OpSpec, Error> {
    let tensor = types::tensor(module, Some(&[1]))?;
    Ok(constant(module.dense_floats_attribute(tensor, [value])?, types::array(module, &[1])?))
}

/// `members` is an array attribute, with an item for each member of `ty`.
pub fn struct_constant(members: Attribute, ty: Type) -> OpSpec {
    OpSpec::new("toy.struct_constant").attribute("value", members).results([ty])
}

/// The member of a struct at `index`.
pub fn struct_access(module: &mut Module, input: Value, index: usize) -> Result<OpSpec, Error> {
    let member = match ToyType::of(input.ty(module), module) {
        Some(ToyType::Struct(members)) if index < members.len() => members[index],
        _ => return Err(Error::new(format!("the value has no member {index}"))),
    };
    let i64 = module.integer_type(64)?;
    let index = module.integer_attribute(index as u64, i64)?;
    Ok(OpSpec::new("toy.struct_access")
        .operands([input])
        .attribute("index", index)
        .results([member]))
}

pub fn add(module: &mut Module, left: Value, right: Value) -> Result<OpSpec, Error> {
    Ok(OpSpec::new("toy.add").operands([left, right]).results([without_shape(module, left)?]))
}

pub fn mul(module: &mut Module, left: Value, right: Value) -> Result<OpSpec, Error> {
    Ok(OpSpec::new("toy.mul").operands([left, right]).results([without_shape(module, left)?]))
}

pub fn transpose(module: &mut Module, input: Value) -> Result<OpSpec, Error> {
    Ok(OpSpec::new("toy.transpose").operands([input]).results([without_shape(module, input)?]))
}

/// The same elements in the shape of `ty`.
pub fn reshape(input: Value, ty: Type) -> OpSpec {
    OpSpec::new("toy.reshape").operands([input]).results([ty])
}

/// The same data as another type: with or without a known shape, or as a buffer.
pub fn cast(input: Value, ty: Type) -> OpSpec {
    OpSpec::new("toy.cast").operands([input]).results([ty])
}

/// Room for an array of a known shape.
pub fn alloc(ty: Type) -> OpSpec {
    OpSpec::new("toy.alloc").results([ty])
}

/// A call of a function that takes tensors of any shape, and returns `ty`.
pub fn generic_call(module: &mut Module, callee: &str, arguments: &[Value], ty: Type) -> OpSpec {
    OpSpec::new("toy.generic_call")
        .attribute("callee", module.symbol_attribute(callee))
        .operands(arguments.iter().copied())
        .results([ty])
}

pub fn print(input: Value) -> OpSpec {
    OpSpec::new("toy.print").operands([input])
}

pub fn ret(value: Option<Value>) -> OpSpec {
    OpSpec::new("toy.return").operands(value)
}

/// The type of a result whose shape is left for a later pass to infer.
fn without_shape(module: &mut Module, operand: Value) -> Result<Type, Error> {
    match ToyType::of(operand.ty(module), module) {
        Some(ToyType::Array(_)) => types::array(module, &[]),
        _ => types::tensor(module, None),
    }
}
