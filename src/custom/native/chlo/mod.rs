//! What `chlo.scan` needs beyond its format.

use super::forms::arguments::entry_arguments;
use super::forms::numbers;
use super::stablehlo::{read_function_type, write_function_type};
use crate::custom::Takes;
use crate::custom::{Library, Namer, RustForm};
use crate::ir::{Module, Op, Value};

pub(super) const LIBRARY: Library = Library {
    forms: &[&SCAN_TYPE],
    namers: &[Namer { name: "chlo.scan", name_values: name_arguments }],
    ..Library::EMPTY
};

/// A function type, whose last results are the carries: one for each initial value.
const SCAN_TYPE: RustForm<4> = RustForm {
    name: "chlo.scan",
    takes: &[Takes::Types, Takes::Types, Takes::Types, Takes::Types],
    read: |r, [inputs, inits, outputs, carries]| {
        let (start, types) = (r.mark(), read_function_type(r, &[inputs, inits])?);
        let count = types.len().checked_sub(r.names_of(inits).len());
        let count = count.ok_or_else(|| r.error_at(start, "expected a result for each init"))?;
        r.add_types(outputs, types[..count].iter().copied());
        r.add_types(carries, types[count..].iter().copied());
        Ok(())
    },
    write: |w, [inputs, inits, outputs, carries]| {
        (w.peek_types(inits).len() == w.peek_types(carries).len())
            .then(|| write_function_type(w, &[inputs, inits], &[outputs, carries]))
    },
};

fn name_arguments(op: Op, module: &Module, name: &mut dyn FnMut(Value, &str)) {
    let sizes = op.attribute(module, "operandSegmentSizes");
    let sizes = sizes.and_then(|sizes| numbers::in_array(sizes, 32, module));
    let arguments = op.regions(module).first().and_then(|&body| entry_arguments(body, module));
    if let (Some(&[inputs, _]), Some(arguments)) = (sizes.as_deref(), arguments) {
        for (index, &argument) in (0..).zip(arguments) {
            name(argument, if index < inputs { "input" } else { "carry" });
        }
    }
}
