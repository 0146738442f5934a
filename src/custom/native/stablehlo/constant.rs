//! `stablehlo.constant`, whose syntax `sdy.constant` shares.

use crate::custom::{Form, Namer, Reading, Writing, only};
use crate::ir::store::Tag;
use crate::ir::{Attribute, Module, Op, Type, Value};
use crate::syntax::Error;

/// `dense<1> : tensor<i8>`. Where the result has another type, as a quantized one does, it is the
/// generic form without the quotes.
pub(super) const CONSTANT: Form<2> =
    Form { name: "stablehlo.constant", signature: "pR", read, write };

fn read(r: &mut Reading<'_, '_>, [property, result]: [usize; 2]) -> Result<(), Error> {
    if r.eat("(") {
        r.expect(")")?;
        r.attr_dict(false)?;
        if r.property_value(property).is_none() {
            return Err(r.expected("a `value` in `<{...}>`"));
        }
        r.expect(":")?;
        let types = super::types::read_function_type(r, &[])?;
        r.add_types(result, types);
        return Ok(());
    }
    r.attr_dict(false)?;
    let (start, value) = (r.mark(), r.attribute()?);
    let ty = type_of_elements(value, &r.module_mut());
    let ty = ty.ok_or_else(|| r.error_at(start, "expected elements, such as `dense<...>`"))?;
    r.add_type(result, ty);
    r.set_property(property, value)
}

fn write(w: &mut Writing<'_, '_>, [property, result]: [usize; 2]) -> Option<()> {
    let (value, ty) = (w.take_property(property)?, only(w.take_types(result))?);
    if type_of_elements(value, w.module())? == ty {
        w.attr_dict(false);
        w.space().attribute(value);
    } else {
        w.text("() <").dictionary([("value", value)]).text(">");
        w.attr_dict(false);
        super::types::write_function_type(w.put(" : "), &[], &[result]);
    }
    Some(())
}

fn type_of_elements(value: Attribute, module: &Module) -> Option<Type> {
    let node = module.nodes().get(value.0);
    matches!(node.tag, Tag::Dense | Tag::DenseStrings | Tag::DenseResource | Tag::Sparse)
        .then(|| Type(node.parts[0]))
}

/// `%c` for integers and booleans, and `%cst` for the rest.
pub(super) const NAMER: Namer = Namer { name: "stablehlo.constant", name_values };

fn name_values(op: Op, module: &Module, name: &mut dyn FnMut(Value, &str)) {
    let Some(result) = op.result(module, 0) else { return };
    let element = result.ty(module).element_type(module);
    let is_integer = element.is_some_and(|ty| module.nodes().tag(ty.0) == Tag::IntegerType);
    name(result, if is_integer { "c" } else { "cst" });
}
