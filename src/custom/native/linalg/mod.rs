//! The structured ops of `linalg`.

mod bodies;
mod maps;
mod plan;
mod structured;

use crate::custom::{Library, Namer};
use crate::ir::{Module, Op, Value};

pub(super) const LIBRARY: Library = Library {
    forms: &[
        &structured::OPERANDS,
        &maps::LATE_ATTRIBUTES,
        &structured::ELEMENTWISE,
        &structured::MAP,
        &structured::REDUCE,
        &bodies::BODY,
        &maps::ATTRIBUTES,
    ],
    namers: &[Namer { name: "linalg.arguments", name_values: name_arguments }],
    ..Library::EMPTY
};

/// `%in` for each input, and `%out` or `%init` for the others.
fn name_arguments(op: Op, module: &Module, name: &mut dyn FnMut(Value, &str)) {
    let Some(arguments) = op
        .regions(module)
        .first()
        .and_then(|&it| super::forms::arguments::entry_arguments(it, module))
    else {
        return;
    };
    let sizes = op
        .attribute(module, "operandSegmentSizes")
        .and_then(|it| super::forms::numbers::in_array(it, 32, module));
    let (inputs, output) = match sizes.as_deref() {
        Some(&[inputs, _]) => (inputs as usize, "out"),
        _ if op.name(module) == "linalg.map" => {
            (op.operands(module).len().saturating_sub(1), "init")
        }
        _ => (op.operands(module).len() / 2, "init"),
    };
    for (index, &argument) in arguments.iter().enumerate() {
        name(argument, if index < inputs { "in" } else { output });
    }
}
