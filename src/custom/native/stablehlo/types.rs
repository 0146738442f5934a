//! Signatures that are short where the types follow from one another, and function types otherwise.

use smallvec::SmallVec;

use crate::custom::native::forms::types::shaped_like;
use crate::custom::{Form, Inferred, Maker, Reading, Transform, Writing, only};
use crate::ir::store::Tag;
use crate::ir::{Type, TypeKind};
use crate::syntax::Error;

pub(super) const SAME_FOR_ONE: Form<2> = same("tt");
pub(super) const SAME_FOR_TWO: Form<3> = same("ttt");
pub(super) const SAME_FOR_THREE: Form<4> = same("tttt");

/// One type, if the operands and the result all have it.
const fn same<const N: usize>(signature: &'static str) -> Form<N> {
    Form {
        name: "SameOperandsAndResultType",
        signature,
        read: |r, slots| read_same(r, &slots),
        write: |w, slots| write_same(w, &slots),
    }
}

pub(super) const SAME_FOR_ANY: Form<3> = Form {
    name: "VariadicSameOperandsAndResultType",
    signature: "ott",
    read: |r, [_, operands, result]| read_same(r, &[operands, result]),
    write: |w, [_, operands, result]| write_same(w, &[operands, result]),
};

/// The last of the slots is the result.
fn read_same(r: &mut Reading<'_, '_>, slots: &[usize]) -> Result<(), Error> {
    let Some(ty) = read_short_type(r, slots)? else { return Ok(()) };
    let (operands, result) = slots.split_at(slots.len() - 1);
    for &slot in operands {
        r.add_types(slot, std::iter::repeat_n(ty, r.names_of(slot).len()));
    }
    r.add_type(result[0], ty);
    Ok(())
}

fn write_same(w: &mut Writing<'_, '_>, slots: &[usize]) -> Option<()> {
    let (operands, result) = take_signature(w, slots)?;
    let is_short = operands.iter().all(|&ty| ty == result);
    write_signature(w, is_short.then_some(&[result]), &operands, result);
    Some(())
}

/// The type of the result, if the operands are its real and imaginary parts.
pub(super) const COMPLEX: Form<3> = Form {
    name: "ComplexOpType",
    signature: "ttt",
    read: |r, slots @ [real, imaginary, result]| {
        let start = r.mark();
        let Some(ty) = read_short_type(r, &slots)? else { return Ok(()) };
        let part = part_of_complex(&mut Maker::Adds(&mut r.module_mut()), ty);
        let part = part.ok_or_else(|| r.error_at(start, "expected a tensor of complex numbers"))?;
        r.add_type(real, part);
        r.add_type(imaginary, part);
        r.add_type(result, ty);
        Ok(())
    },
    write: |w, slots| {
        let (operands, result) = take_signature(w, &slots)?;
        let part = part_of_complex(&mut Maker::Finds(w.module(), None), result);
        let is_short = part.is_some_and(|part| operands[..] == [part; 2]);
        write_signature(w, is_short.then_some(&[result]), &operands, result);
        Some(())
    },
};

/// The tensor of the parts of complex numbers, and any other type as it is.
pub(super) const REAL_SHAPED: Transform = Transform {
    name: "real-shaped",
    signature: "t",
    apply: |maker, given| part_of_complex(maker, given.ty(0)?).or(given.ty(0)).map(Inferred::Each),
};

fn part_of_complex(maker: &mut Maker<'_>, tensor: Type) -> Option<Type> {
    let TypeKind::Tensor { element, .. } = tensor.kind(maker.module()) else { return None };
    let TypeKind::Complex(part) = element.kind(maker.module()) else { return None };
    shaped_like(maker, tensor, part)
}

/// The types of the condition and of the result, if both choices have the result's.
pub(super) const SELECT: Form<4> = Form {
    name: "SelectOpType",
    signature: "tttt",
    read: |r, slots| {
        let Some(condition) = read_short_type(r, &slots)? else { return Ok(()) };
        r.add_type(slots[0], condition);
        let ty = r.expect(",").and_then(|()| r.ty())?;
        slots[1..].iter().for_each(|&slot| r.add_type(slot, ty));
        Ok(())
    },
    write: |w, slots| {
        let (operands, result) = take_signature(w, &slots)?;
        let short = [*operands.first()?, result];
        write_signature(w, (operands[1..] == [result; 2]).then_some(&short), &operands, result);
        Some(())
    },
};

/// The type of a tuple, whose members are those of the operands.
pub(super) const TUPLE: Form<2> = Form {
    name: "TupleOpType",
    signature: "tt",
    read: |r, [operands, result]| {
        let (start, ty) = (r.mark(), r.ty()?);
        let TypeKind::Tuple(members) = ty.kind(&r.module_mut()) else {
            return Err(r.error_at(start, "expected a tuple type"));
        };
        r.add_types(operands, members);
        r.add_type(result, ty);
        Ok(())
    },
    write: |w, slots| {
        let (operands, result) = take_signature(w, &slots)?;
        let TypeKind::Tuple(members) = result.kind(w.module()) else { return None };
        (members[..] == operands[..]).then(|| _ = w.ty(result))
    },
};

/// One list of types, for the operands and for the results.
pub(super) const PAIRWISE: Form<2> = Form {
    name: "PairwiseOpType",
    signature: "tt",
    read: |r, [operands, results]| {
        r.type_list(operands)?;
        let types = r.types_of(operands).to_vec();
        r.add_types(results, types);
        Ok(())
    },
    write: |w, [operands, results]| {
        let types = w.take_types(operands);
        (types.len() > 0 && w.take_types(results).eq(types.clone())).then(|| _ = w.types(types))
    },
};

/// Reads a type and returns it, or else a function type, which it divides among the slots.
fn read_short_type(r: &mut Reading<'_, '_>, slots: &[usize]) -> Result<Option<Type>, Error> {
    let (start, ty) = (r.mark(), r.ty()?);
    if r.module_mut().nodes().tag(ty.0) != Tag::FunctionType {
        return Ok(Some(ty));
    }
    r.rewind(start);
    let (operands, result) = slots.split_at(slots.len() - 1);
    let results = read_function_type(r, operands)?;
    r.add_types(result[0], results);
    Ok(None)
}

/// Reads a function type, gives its inputs to the operands of the slots, and returns its results.
pub(in crate::custom::native) fn read_function_type(
    r: &mut Reading<'_, '_>,
    slots: &[usize],
) -> Result<SmallVec<[Type; 4]>, Error> {
    let (start, (inputs, results)) = (r.mark(), r.function_type()?);
    let count: usize = slots.iter().map(|&slot| r.names_of(slot).len()).sum();
    if inputs.len() != count {
        return Err(r.error_at(start, "expected a type for each operand"));
    }
    let mut inputs = inputs.into_iter();
    for &slot in slots {
        r.add_types(slot, inputs.by_ref().take(r.names_of(slot).len()));
    }
    Ok(results)
}

/// Writes `(types) -> types` for the members of these slots.
pub(in crate::custom::native) fn write_function_type(
    w: &mut Writing<'_, '_>,
    operands: &[usize],
    results: &[usize],
) {
    let (operands, results) = (take_all(w, operands), take_all(w, results));
    w.put("(").types(operands).put(") -> ").result_types(results.iter().copied());
}

fn take_all(w: &mut Writing<'_, '_>, slots: &[usize]) -> SmallVec<[Type; 4]> {
    slots.iter().flat_map(|&slot| w.take_types(slot)).collect()
}

fn take_signature(w: &mut Writing<'_, '_>, slots: &[usize]) -> Option<(SmallVec<[Type; 4]>, Type)> {
    let (&result, operands) = slots.split_last()?;
    Some((take_all(w, operands), only(w.take_types(result))?))
}

fn write_signature(w: &mut Writing<'_, '_>, short: Option<&[Type]>, inputs: &[Type], result: Type) {
    let nodes = w.module().nodes();
    match short.filter(|types| nodes.tag(types[0].0) != Tag::FunctionType) {
        Some(types) => w.types(types.iter().copied()),
        None => {
            w.put("(").types(inputs.iter().copied()).put(") -> ").result_types([result].into_iter())
        }
    };
}
