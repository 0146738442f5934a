//! The rules of Toy's ops. `OpRules` has checked the counts, so indexing operands is safe.

use std::collections::HashSet;

use mlir_text::dialect::Symbols;
use mlir_text::ir::{AttributeKind, Op, Type, TypeKind, Value};
use mlir_text::{Error, Module};

use super::types::ToyType;

pub fn constant(name: &str, op: Op, module: &Module) -> Result<(), Error> {
    let value = op.attribute(module, "value").ok_or_else(|| Error::new("needs a `value`"))?;
    let ty = result_type(op, module);
    let is_struct = matches!(ToyType::of(ty, module), Some(ToyType::Struct(_)));
    require(is_struct == (name == "struct_constant"), "has the wrong kind of result")?;
    // Aliases can nest and share values without bound, so this neither recurses nor repeats.
    let (mut pending, mut seen) = (vec![(value, ty)], HashSet::new());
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

pub fn struct_access(op: Op, module: &Module) -> Result<(), Error> {
    let Some(ToyType::Struct(members)) = ToyType::of(op.operands(module)[0].ty(module), module)
    else {
        return Err(Error::new("needs a struct"));
    };
    let index = op.attribute(module, "index").and_then(|index| index.as_i64(module));
    let member = index.and_then(|index| members.get(usize::try_from(index).ok()?));
    let member = member.ok_or_else(|| Error::new("needs the `index` of a member"))?;
    require(*member == result_type(op, module), "must have the type of its member")
}

pub fn call(op: Op, module: &Module, symbols: &Symbols<'_>) -> Result<(), Error> {
    let name = match op.attribute(module, "callee").map(|callee| callee.kind(module)) {
        Some(AttributeKind::Symbol(path)) if path.len() == 1 => path[0],
        Some(AttributeKind::String(name, _)) => name,
        _ => return Err(Error::new("needs a `callee`")),
    };
    let (inputs, _) = signature(symbols.lookup(op, name), module)
        .ok_or_else(|| Error::new(format!("calls `{name}`, which is not a function")))?;
    passes(op.operands(module), &inputs, module)
}

pub fn ret(op: Op, module: &Module) -> Result<(), Error> {
    let (_, results) = signature(op.parent_op(module), module)
        .ok_or_else(|| Error::new("must be directly inside a function"))?;
    passes(op.operands(module), &results, module)
}

/// The ops that work on tensors or arrays alone. Shapes that are not known yet pass.
pub fn shapes(name: &str, op: Op, module: &Module) -> Result<(), Error> {
    let mut shapes = Vec::new();
    for value in op.operands(module).iter().copied().chain(op.results(module)) {
        let ty = value.ty(module);
        shapes.push(match ToyType::of(ty, module) {
            Some(ToyType::Tensor(shape) | ToyType::Array(shape)) => shape,
            // Lowering leaves buffers to be printed and cast.
            _ if matches!(name, "print" | "cast")
                && matches!(ty.kind(module), TypeKind::MemRef { .. }) =>
            {
                None
            }
            _ => return Err(Error::new(format!("cannot work on `{}`", ty.display(module)))),
        });
    }
    let count = |shape: &[u64]| shape.iter().try_fold(1u64, |count, &size| count.checked_mul(size));
    match (name, &shapes[..]) {
        // A lone number, which has no dimensions, stands for any shape.
        ("add", [Some(left), Some(right), _]) => require(
            left == right || left.is_empty() || right.is_empty(),
            format!("cannot add the shapes {left:?} and {right:?}"),
        ),
        ("reshape", [_, None]) | ("alloc", [None]) => Err(Error::new("needs a known shape")),
        ("reshape", [Some(from), Some(to)]) => require(
            from.is_empty() || count(from) == count(to),
            format!("cannot turn the shape {from:?} into {to:?}"),
        ),
        ("transpose", [Some(from), Some(to)]) => {
            require(from.iter().rev().eq(to), "must reverse the dimensions")
        }
        ("cast", [Some(from), Some(to)]) => require(from == to, "cannot change a known shape"),
        _ => Ok(()),
    }
}

fn passes(values: &[Value], declared: &[Type], module: &Module) -> Result<(), Error> {
    let counts = format!("has {} operands, but the function has {}", values.len(), declared.len());
    require(values.len() == declared.len(), counts)?;
    for (value, &declared) in values.iter().zip(declared) {
        if !compatible(value.ty(module), declared, module) {
            let [found, declared] = [value.ty(module), declared].map(|ty| ty.display(module));
            return Err(Error::new(format!("has `{found}` where the function has `{declared}`")));
        }
    }
    Ok(())
}

fn compatible(left: Type, right: Type, module: &Module) -> bool {
    use ToyType::{Array, Tensor};
    match (ToyType::of(left, module), ToyType::of(right, module)) {
        (Some(Tensor(left) | Array(left)), Some(Tensor(right) | Array(right))) => {
            left.zip(right).is_none_or(|(left, right)| left == right)
        }
        (Some(_), Some(_)) => left == right,
        _ => false,
    }
}

fn signature(function: Option<Op>, module: &Module) -> Option<(Vec<Type>, Vec<Type>)> {
    match function?.attribute(module, "function_type")?.as_type(module)?.kind(module) {
        TypeKind::Function { inputs, results, .. } => Some((inputs, results)),
        _ => None,
    }
}

fn result_type(op: Op, module: &Module) -> Type {
    op.result(module, 0).expect("the op's rules ask for one result").ty(module)
}

fn require(holds: bool, message: impl Into<String>) -> Result<(), Error> {
    if holds { Ok(()) } else { Err(Error::new(message)) }
}
