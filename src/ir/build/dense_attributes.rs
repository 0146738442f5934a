//! `dense<TYPE : ELEMENTS>`, in which each element is an attribute with a type of its own.

use crate::ir::elements::Layout;
use crate::ir::store::{Id, Node, Nodes, Tag};
use crate::ir::{Attribute, Float, Integer, Module, Type};
use crate::syntax::{Error, limits};

impl Module {
    /// A constant of the shaped type `ty`. `elements` is one for a splat, or arrays that nest as
    /// the type does. With a builtin element type the result is an ordinary `dense`.
    pub(crate) fn dense_of_attributes(
        &mut self,
        ty: Type,
        elements: Attribute,
    ) -> Result<Attribute, Error> {
        let (shape, nodes) = (self.static_shape(ty)?, self.nodes());
        let layout = Layout::of(nodes, shape.element);
        let is_complex = layout.is_some_and(|layout| layout.complex);
        // A complex number is an array too, but holds no others.
        let is_list = |id: Id| nodes.tag(id) == Tag::Array;
        let is_splat = !is_list(elements.0)
            || is_complex && nodes.get(elements.0).parts.first().is_some_and(|&it| !is_list(it));
        let dimensions = if is_splat { &[] } else { shape.dimensions };
        let each = flatten(nodes, vec![elements.0], dimensions)?;
        let Some(layout) = layout else {
            let is_uniform = each.windows(2).all(|pair| pair[0] == pair[1]);
            let splat = each.first().filter(|&&first| is_uniform && !is_list(first));
            let parts = [ty.0, splat.copied().unwrap_or(elements.0)];
            return Ok(self.make_attribute(Node::new(Tag::DenseAttributes).parts(&parts)));
        };
        let (numbers, number_type) = match is_complex {
            true => (flatten(nodes, each, &[2])?, nodes.get(shape.element).element()),
            false => (each, shape.element),
        };
        let mut data = Vec::new();
        for number in numbers.into_iter().map(|id| nodes.get(id)) {
            if number.number_type() != Some(number_type) {
                let wanted = Type(number_type).display(self);
                return Err(Error::new(format!("each number must have the type `{wanted}`")));
            }
            match number.tag {
                Tag::Float => Float::of(nodes, number).append_element(&mut data),
                _ => Integer::from_signed_bytes(number.bytes)
                    .append_element(layout.scalar.width(), &mut data),
            }
        }
        self.make_dense(ty, &data)
    }
}

/// The items of `lists`, taken apart once for each dimension.
fn flatten(nodes: &Nodes, mut lists: Vec<Id>, dimensions: &[i64]) -> Result<Vec<Id>, Error> {
    for &size in dimensions {
        let fits = |list: Node<'_>| list.tag == Tag::Array && list.parts.len() as i64 == size;
        if !lists.iter().all(|&list| fits(nodes.get(list))) {
            return Err(Error::new(format!("the type needs a list of {size} elements here")));
        }
        if lists.len().saturating_mul(size as usize) > nodes.footprint().max(1 << 24) {
            // Aliases can make a short text stand for any number of elements.
            return Err(limits::too_much_ir());
        }
        lists = lists.iter().flat_map(|&list| nodes.get(list).parts).copied().collect();
    }
    Ok(lists)
}
