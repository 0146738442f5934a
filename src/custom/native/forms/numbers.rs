//! Lists of integers as attributes, for forms that write the numbers in a way of their own.

use crate::ir::store::Tag;
use crate::ir::{Attribute, Module, Type};
use crate::syntax::Error;

/// The numbers of an `array<iN: ...>` whose elements have this width.
pub(in crate::custom::native) fn in_array(
    array: Attribute,
    width: u32,
    module: &Module,
) -> Option<Vec<i64>> {
    let node = module.nodes().get(array.0);
    (node.tag == Tag::DenseArray && module.is_signless(node.element(), width)).then_some(())?;
    in_elements(array, module)
}

/// The numbers of an `array` or a `dense` attribute. The caller must know that there are not many.
pub(in crate::custom::native) fn in_elements(
    elements: Attribute,
    module: &Module,
) -> Option<Vec<i64>> {
    elements.as_elements(module)?.integers()?.map(|number| number.to_i64()).collect()
}

pub(in crate::custom::native) fn array(
    numbers: &[i64],
    width: u32,
    module: &mut Module,
) -> Result<Attribute, Error> {
    let element = module.integer_type(width)?;
    module.integer_array_attribute(element, numbers.iter().copied())
}

/// The numbers of a list such as `[1, 2]`, whose items are `i64`.
pub(in crate::custom::native) fn in_list(list: Attribute, module: &Module) -> Option<Vec<i64>> {
    list.as_array(module)?.into_iter().map(|item| of_width(item, 64, module)).collect()
}

pub(in crate::custom::native) fn list(
    numbers: &[i64],
    module: &mut Module,
) -> Result<Attribute, Error> {
    let items = numbers.iter().map(|&number| integer(number, 64, module));
    let items = items.collect::<Result<Vec<_>, _>>()?;
    module.array_attribute(&items)
}

/// The value of an integer attribute, if its type is signless and has this width.
pub(in crate::custom::native) fn of_width(
    integer: Attribute,
    width: u32,
    module: &Module,
) -> Option<i64> {
    let ty = module.nodes().get(integer.0).number_type()?;
    integer.as_i64(module).filter(|_| module.is_signless(ty, width))
}

pub(in crate::custom::native) fn integer(
    value: i64,
    width: u32,
    module: &mut Module,
) -> Result<Attribute, Error> {
    let ty = module.integer_type(width)?;
    module.integer_attribute(value, ty)
}

/// The length and the element type of a `dense` attribute whose type has this tag and rank 1.
pub(in crate::custom::native) fn flat_shape(
    dense: Attribute,
    tag: Tag,
    module: &Module,
) -> Option<(usize, Type)> {
    let nodes = module.nodes();
    let ty =
        nodes.get(*nodes.get(dense.0).parts.first().filter(|_| nodes.tag(dense.0) == Tag::Dense)?);
    match (ty.words, ty.parts) {
        (&[length], &[element]) if ty.tag == tag && !ty.bytes.contains(&1) => {
            Some((length as usize, Type(element)))
        }
        _ => None,
    }
}
