//! Result types that follow from an op's dimensions. The text spells them, so these serve builders.

use crate::custom::Takes;

use crate::custom::native::forms::numbers;
use crate::custom::{Given, Inferred, Maker, Transform};
use crate::dialect::{Dialects, Parameter};
use crate::ir::Type;
use crate::ir::store::{Id, Node, Tag};

pub(super) const TRANSPOSED: Transform = Transform {
    name: "transposed",
    takes: &[Takes::Types, Takes::Property],
    apply: |maker, given| {
        let (shape, element) = parts(maker, given.ty(0)?)?;
        let order = array(maker, given, 0).filter(|order| order.len() == shape.len())?;
        tensor(maker, &pick(&shape, &order)?, element).map(Inferred::Each)
    },
};

/// From a tensor, and the starts, limits and strides.
pub(super) const SLICED: Transform = Transform {
    name: "sliced",
    takes: &[Takes::Types, Takes::Property, Takes::Property, Takes::Property],
    apply: |maker, given| {
        let (shape, element) = parts(maker, given.ty(0)?)?;
        let [starts, limits, strides] =
            [0, 1, 2].map(|index| array(maker, given, index).filter(|it| it.len() == shape.len()));
        let size = |((start, limit), stride): ((i64, i64), i64)| {
            let length = u64::try_from(limit.checked_sub(start)?).ok()?;
            (stride > 0).then(|| length.div_ceil(stride as u64) as i64)
        };
        let sizes = starts?.into_iter().zip(limits?).zip(strides?).map(size);
        tensor(maker, &sizes.collect::<Option<Vec<_>>>()?, element).map(Inferred::Each)
    },
};

pub(super) const CONCATENATED: Transform = Transform {
    name: "concatenated",
    takes: &[Takes::Types, Takes::Property],
    apply: |maker, given| {
        let (mut shape, element) = parts(maker, given.ty(0)?)?;
        let axis = numbers::of_width(given.properties[0]?, 64, maker.module())?;
        let axis = usize::try_from(axis).ok().filter(|&axis| axis < shape.len())?;
        for &ty in &given.types[0][1..] {
            shape[axis] = match (shape[axis], *parts(maker, ty)?.0.get(axis)?) {
                (unknown @ ..0, _) | (_, unknown @ ..0) => unknown,
                (so_far, size) => so_far.checked_add(size)?,
            };
        }
        tensor(maker, &shape, element).map(Inferred::Each)
    },
};

/// The inputs without the reduced dimensions, with the elements of the initial values.
pub(super) const REDUCED: Transform = Transform {
    name: "reduced",
    takes: &[Takes::Types, Takes::Types, Takes::Property],
    apply: |maker, given| {
        let shape = without(&parts(maker, given.ty(0)?)?.0, &array(maker, given, 0)?)?;
        let results = given.types[1].iter().map(|&init| {
            let element = parts(maker, init)?.1;
            tensor(maker, &shape, element)
        });
        results.collect::<Option<_>>().map(Inferred::List)
    },
};

/// The batch dimensions, and then those of each side that are not summed over.
pub(super) const CONTRACTED: Transform = Transform {
    name: "contracted",
    takes: &[Takes::Types, Takes::Types, Takes::Property],
    apply: |maker, given| {
        let (lhs, element) = parts(maker, given.ty(0)?)?;
        let (rhs, _) = parts(maker, given.ty(1)?).filter(|it| it.1 == element)?;
        let (dot, dialects) = (given.properties[0]?, Dialects::default());
        let list = |name| match dot.parameter(maker.module(), &dialects, name)? {
            Parameter::List(items) => items
                .into_iter()
                .map(|item| if let Parameter::Integer(it) = item { Some(it) } else { None })
                .collect(),
            _ => None::<Vec<i64>>,
        };
        let (lhs_batch, rhs_batch) =
            (list("lhs_batching_dimensions")?, list("rhs_batching_dimensions")?);
        let (lhs_summed, rhs_summed) =
            (list("lhs_contracting_dimensions")?, list("rhs_contracting_dimensions")?);
        let shape = [
            pick(&lhs, &lhs_batch)?,
            without(&lhs, &[lhs_batch, lhs_summed].concat())?,
            without(&rhs, &[rhs_batch, rhs_summed].concat())?,
        ];
        tensor(maker, &shape.concat(), element).map(Inferred::Each)
    },
};

/// The sizes and the element of a ranked tensor without an encoding. An unknown size is negative.
fn parts(maker: &Maker<'_>, ty: Type) -> Option<(Vec<i64>, Id)> {
    let node = maker.module().nodes().get(ty.0);
    (node.tag == Tag::TensorType && node.parts.len() == 1)
        .then(|| (node.words.to_vec(), node.parts[0]))
}

fn tensor(maker: &mut Maker<'_>, shape: &[i64], element: Id) -> Option<Type> {
    maker.make(Node::new(Tag::TensorType).parts(&[element]).words(shape)).map(Type)
}

fn array(maker: &Maker<'_>, given: &Given, index: usize) -> Option<Vec<i64>> {
    numbers::in_array(given.properties[index]?, 64, maker.module())
}

fn pick(shape: &[i64], dimensions: &[i64]) -> Option<Vec<i64>> {
    dimensions.iter().map(|&it| shape.get(usize::try_from(it).ok()?).copied()).collect()
}

fn without(shape: &[i64], dimensions: &[i64]) -> Option<Vec<i64>> {
    pick(shape, dimensions)?;
    let kept = (0..).zip(shape).filter(|(index, _)| !dimensions.contains(index));
    Some(kept.map(|(_, &size)| size).collect())
}
