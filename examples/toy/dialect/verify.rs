//! The rules of Toy's ops. A shape that is not known yet passes wherever any shape might.
//!
//! `OpRules` has checked the counts, so indexing operands and results is safe. The verifier puts
//! the op's name before each message, and points it at the op.

use std::collections::HashSet;

use mlir_text::dialect::Symbols;
use mlir_text::ir::{AttributeKind, Op, Type, TypeKind, Value};
use mlir_text::{Error, Module};

use super::types::ToyType;

pub fn constant(op: Op, module: &Module) -> Result<(), Error> {
    shape(result_type(op, module), module)?;
    value_fits_result(op, module)
}

pub fn struct_constant(op: Op, module: &Module) -> Result<(), Error> {
    members(result_type(op, module), module)?;
    value_fits_result(op, module)
}

pub fn struct_access(op: Op, module: &Module) -> Result<(), Error> {
    let members = members(operand_type(op, 0, module), module)?;
    let index = op.attribute(module, "index").and_then(|index| index.as_i64(module));
    let member = index.and_then(|index| members.get(usize::try_from(index).ok()?));
    let member = member.ok_or_else(|| Error::new("needs the `index` of a member"))?;
    require(*member == result_type(op, module), "must have the type of its member")
}

pub fn add(op: Op, module: &Module) -> Result<(), Error> {
    let [Some(left), Some(right), _] = &shapes(op, module)?[..] else { return Ok(()) };
    // A lone number, which has no dimensions, stands for any shape.
    let fits = left == right || left.is_empty() || right.is_empty();
    require(fits, format!("cannot add the shapes {left:?} and {right:?}"))
}

/// Whether the product is by element or of matrices is for a later pass, so any shapes will do.
pub fn mul(op: Op, module: &Module) -> Result<(), Error> {
    shapes(op, module).map(drop)
}

pub fn transpose(op: Op, module: &Module) -> Result<(), Error> {
    let [Some(from), Some(to)] = &shapes(op, module)?[..] else { return Ok(()) };
    require(from.iter().rev().eq(to), "must reverse the dimensions")
}

pub fn reshape(op: Op, module: &Module) -> Result<(), Error> {
    let count = |shape: &[u64]| shape.iter().try_fold(1u64, |count, &size| count.checked_mul(size));
    match &shapes(op, module)?[..] {
        [_, None] => Err(Error::new("needs a known shape")),
        [Some(from), Some(to)] => require(
            from.is_empty() || count(from) == count(to),
            format!("cannot turn the shape {from:?} into {to:?}"),
        ),
        _ => Ok(()),
    }
}

pub fn alloc(op: Op, module: &Module) -> Result<(), Error> {
    require(shape(result_type(op, module), module)?.is_some(), "needs a known shape")
}

pub fn cast(op: Op, module: &Module) -> Result<(), Error> {
    let from = shape_or_buffer(operand_type(op, 0, module), module)?;
    let to = shape_or_buffer(result_type(op, module), module)?;
    require(from.zip(to).is_none_or(|(from, to)| from == to), "cannot change a known shape")
}

pub fn print(op: Op, module: &Module) -> Result<(), Error> {
    shape_or_buffer(operand_type(op, 0, module), module).map(drop)
}

pub fn generic_call(op: Op, module: &Module, symbols: &Symbols<'_>) -> Result<(), Error> {
    let name = op
        .attribute(module, "callee")
        .and_then(|callee| callee.as_symbol(module).or(callee.as_string(module)))
        .ok_or_else(|| Error::new("needs a `callee`"))?;
    let (inputs, _) = symbols
        .lookup(op, name)
        .and_then(|function| signature(function, module))
        .ok_or_else(|| Error::new(format!("calls `{name}`, which is not a function")))?;
    values_fit(op.operands(module), &inputs, module)
}

pub fn ret(op: Op, module: &Module) -> Result<(), Error> {
    let (_, results) = op
        .parent_op(module)
        .and_then(|function| signature(function, module))
        .ok_or_else(|| Error::new("must be directly inside a function"))?;
    values_fit(op.operands(module), &results, module)
}

/// A tensor needs `dense` data of its shape, and a struct needs an array with each member's value.
fn value_fits_result(op: Op, module: &Module) -> Result<(), Error> {
    let value = op.attribute(module, "value").ok_or_else(|| Error::new("needs a `value`"))?;
    // Aliases can nest and share values without bound, so this neither recurses nor repeats.
    let (mut pending, mut seen) = (vec![(value, result_type(op, module))], HashSet::new());
    while let Some((value, ty)) = pending.pop() {
        match (value.kind(module), ToyType::of(ty, module)) {
            (AttributeKind::Array(items), Some(ToyType::Struct(members)))
                if items.len() == members.len() =>
            {
                pending.extend(items.into_iter().zip(members).filter(|&pair| seen.insert(pair)));
            }
            (AttributeKind::Dense(_, data), _) if compatible(data, ty, module) => {}
            _ => {
                return Err(Error::new(format!("has a value that is no `{}`", ty.display(module))));
            }
        }
    }
    Ok(())
}

/// Checks the arguments of a call, or what is returned, against the function's signature.
fn values_fit(values: &[Value], declared: &[Type], module: &Module) -> Result<(), Error> {
    let (given, wanted) = (values.len(), declared.len());
    let noun = if given == 1 { "value" } else { "values" };
    require(given == wanted, format!("passes {given} {noun}, but the function declares {wanted}"))?;
    for (value, &declared) in values.iter().zip(declared) {
        if !compatible(value.ty(module), declared, module) {
            let [found, declared] = [value.ty(module), declared].map(|ty| ty.display(module));
            return Err(Error::new(format!("has `{found}` where the function has `{declared}`")));
        }
    }
    Ok(())
}

fn compatible(left: Type, right: Type, module: &Module) -> bool {
    match (shape(left, module), shape(right, module)) {
        (Ok(Some(left)), Ok(Some(right))) => left == right,
        (Ok(_), Ok(_)) => true,
        _ => left == right && ToyType::of(left, module).is_some(),
    }
}

/// The shapes of the operands, and then that of the result.
fn shapes(op: Op, module: &Module) -> Result<Vec<Option<Vec<u64>>>, Error> {
    let values = op.operands(module).iter().copied().chain(op.results(module));
    values.map(|value| shape(value.ty(module), module)).collect()
}

fn shape(ty: Type, module: &Module) -> Result<Option<Vec<u64>>, Error> {
    match ToyType::of(ty, module) {
        Some(ToyType::Tensor(shape) | ToyType::Array(shape)) => Ok(shape),
        _ => Err(Error::new(format!("cannot work on `{}`", ty.display(module)))),
    }
}

/// Lowering leaves buffers to be printed and cast.
fn shape_or_buffer(ty: Type, module: &Module) -> Result<Option<Vec<u64>>, Error> {
    match ty.kind(module) {
        TypeKind::MemRef { shape, .. } => Ok(shape.and_then(|shape| shape.into_iter().collect())),
        _ => shape(ty, module),
    }
}

fn members(ty: Type, module: &Module) -> Result<Vec<Type>, Error> {
    match ToyType::of(ty, module) {
        Some(ToyType::Struct(members)) => Ok(members),
        _ => Err(Error::new(format!("needs a struct, not `{}`", ty.display(module)))),
    }
}

fn signature(function: Op, module: &Module) -> Option<(Vec<Type>, Vec<Type>)> {
    match function.attribute(module, "function_type")?.as_type(module)?.kind(module) {
        TypeKind::Function { inputs, results, .. } => Some((inputs, results)),
        _ => None,
    }
}

fn operand_type(op: Op, index: usize, module: &Module) -> Type {
    op.operands(module)[index].ty(module)
}

fn result_type(op: Op, module: &Module) -> Type {
    op.result(module, 0).expect("the op's rules ask for one result").ty(module)
}

fn require(holds: bool, message: impl Into<String>) -> Result<(), Error> {
    if holds { Ok(()) } else { Err(Error::new(message)) }
}
