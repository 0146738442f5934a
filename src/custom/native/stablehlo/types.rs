//! Function types over several groups, and the parts of complex numbers.

use crate::custom::Takes;
use smallvec::SmallVec;

use crate::custom::native::forms::types::shaped_like;
use crate::custom::{Inferred, Maker, Reading, Transform, Writing};

use crate::ir::{Type, TypeKind};
use crate::syntax::Error;

pub(super) const COMPLEX_PART: Transform = Transform {
    name: "complex-part",
    takes: &[Takes::Types],
    apply: |maker, given| part_of_complex(maker, given.ty(0)?).map(Inferred::Each),
};

/// The tensor of the parts of complex numbers, and any other type as it is.
pub(super) const REAL_SHAPED: Transform = Transform {
    name: "real-shaped",
    takes: &[Takes::Types],
    apply: |maker, given| part_of_complex(maker, given.ty(0)?).or(given.ty(0)).map(Inferred::Each),
};

fn part_of_complex(maker: &mut Maker<'_>, tensor: Type) -> Option<Type> {
    let TypeKind::Tensor { element, .. } = tensor.kind(maker.module()) else { return None };
    let TypeKind::Complex(part) = element.kind(maker.module()) else { return None };
    shaped_like(maker, tensor, part)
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
