//! StableHLO's forms. Those that are `custom<...>` directives in its `.td` files have their names.

mod constant;
mod convolution;
mod dot;
mod lists;
mod loops;
mod reduce;
mod shapes;
mod types;

pub(super) use types::{read_function_type, write_function_type};

use crate::custom::{Library, Reading, Writing};
use crate::ir::store::Tag;
use crate::ir::{Attribute, Body, DialectValue, Module};
use crate::syntax::Error;

pub(super) const LIBRARY: Library = Library {
    forms: &[
        &constant::CONSTANT,
        &convolution::DIMENSIONS,
        &convolution::WINDOW,
        &dot::DIMENSIONS,
        &dot::PRECISION,
        &dot::PRECISION_AND_ALGORITHM,
        &lists::CALL_TARGET,
        &lists::EXPONENT_AND_MANTISSA,
        &lists::OPERANDS_BEFORE_PROPERTY,
        &lists::SLICE_RANGES,
        &loops::WHILE,
        &reduce::REDUCE,
        &types::COMPLEX,
        &types::PAIRWISE,
        &types::SAME_FOR_ONE,
        &types::SAME_FOR_TWO,
        &types::SAME_FOR_THREE,
        &types::SAME_FOR_ANY,
        &types::SELECT,
        &types::TUPLE,
    ],
    transforms: &[
        shapes::CONCATENATED,
        shapes::CONTRACTED,
        shapes::REDUCED,
        shapes::SLICED,
        shapes::TRANSPOSED,
        types::REAL_SHAPED,
    ],
    namers: &[constant::NAMER, loops::NAMER],
};

/// Makes an attribute of the op's own dialect, as MHLO uses these forms for attributes of its own.
fn own_attribute(r: &Reading<'_, '_>, body: &str) -> Result<Attribute, Error> {
    let name = r.op_name();
    let namespace = name.split('.').next().unwrap_or_default();
    r.module_mut().dialect_attribute(namespace, Body::new().text(body), None)
}

/// The body from which [`own_attribute`] would make this attribute.
fn own_body<'a>(w: &Writing<'_, 'a>, attribute: Attribute) -> Option<&'a str> {
    let namespace = w.op().name(w.module()).split(|&byte| byte == b'.').next()?;
    std::str::from_utf8(plain_body(attribute, namespace, w.module())?).ok()
}

/// The body of an attribute of this dialect, if it is all text and has no type after it.
pub(super) fn plain_body<'m>(
    attribute: Attribute,
    namespace: &[u8],
    module: &'m Module,
) -> Option<&'m [u8]> {
    let node = module.nodes().get(attribute.0);
    (node.tag == Tag::DialectAttribute && node.parts.is_empty()).then_some(())?;
    let value = DialectValue::new(module.nodes(), attribute.0);
    (value.namespace() == namespace).then(|| value.text())
}
