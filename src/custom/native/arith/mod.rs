//! The names of constants.

use crate::custom::{Library, Namer};
use crate::ir::store::Tag;
use crate::ir::{AttributeKind, Module, Op, Value};

pub(super) const LIBRARY: Library = Library {
    namers: &[
        Namer { name: "arith.constant", name_values: name_constant },
        Namer { name: "arith.muli", name_values: name_multiple_of_vscale },
        Namer { name: "index.constant", name_values: name_index_constant },
    ],
    ..Library::EMPTY
};

/// `%true`, `%c4`, `%c4_i32`, or `%cst` for what is not an integer.
fn name_constant(op: Op, module: &Module, name: &mut dyn FnMut(Value, &str)) {
    let Some(result) = op.result(module, 0) else { return };
    match op.attribute(module, "value").map(|value| value.kind(module)) {
        Some(AttributeKind::Bool(value)) => name(result, if value { "true" } else { "false" }),
        Some(AttributeKind::Integer(value, ty)) if module.nodes().tag(ty.0) == Tag::IndexType => {
            name(result, &format!("c{value}"))
        }
        Some(AttributeKind::Integer(value, ty)) => {
            name(result, &format!("c{value}_{}", ty.display(module)))
        }
        _ => name(result, "cst"),
    }
}

fn name_index_constant(op: Op, module: &Module, name: &mut dyn FnMut(Value, &str)) {
    if let (Some(result), Some(value)) = (op.result(module, 0), integer_value(op, module)) {
        name(result, &format!("idx{value}"));
    }
}

/// `%c4_vscale`
fn name_multiple_of_vscale(op: Op, module: &Module, name: &mut dyn FnMut(Value, &str)) {
    let (&[left, right], Some(result)) = (op.operands(module), op.result(module, 0)) else {
        return;
    };
    let made_by = |value: Value, names: &[&str]| {
        value.defining_op(module).filter(|it| names.iter().any(|name| it.name(module) == *name))
    };
    let factor = [(left, right), (right, left)].into_iter().find_map(|(constant, scale)| {
        made_by(scale, &["vector.vscale"])?;
        integer_value(made_by(constant, &["arith.constant", "index.constant"])?, module)
    });
    if let Some(factor) = factor {
        name(result, &format!("c{factor}_vscale"));
    }
}

fn integer_value(constant: Op, module: &Module) -> Option<i64> {
    constant.attribute(module, "value")?.as_i64(module)
}
