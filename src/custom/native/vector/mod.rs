//! The ops of `vector` whose types or attributes follow from their other parts.

use super::forms::types::{self, vector_parts};
use crate::custom::Takes;
use crate::custom::{Given, Inferred, Library, Maker, Reading, RustForm, Transform, Writing, only};
use crate::dialect::Piece;
use crate::ir::{AffineExpr, AffineExprKind, AffineMap, AttributeKind, Module, NewOp, Type, Value};
use crate::syntax::{Error, Order};

pub(super) const LIBRARY: Library = Library {
    forms: &[&TRANSFER, &MASKED],
    transforms: &[
        Transform {
            name: "outer-product",
            takes: &[Takes::Types, Takes::Types],
            apply: outer_product,
        },
        Transform {
            name: "transfer-mask",
            takes: &[Takes::Types, Takes::Property],
            apply: transfer_mask,
        },
    ],
    ..Library::EMPTY
};

/// The first dimension of each side. A scalar on the right adds none.
fn outer_product(maker: &mut Maker<'_>, given: &Given) -> Option<Inferred> {
    let (left, element) = vector_parts(maker, given.ty(0)?)?;
    let mut dimensions = vec![*left.first()?];
    if let Some((right, _)) = vector_parts(maker, given.ty(1)?) {
        dimensions.push(*right.first()?);
    }
    types::vector(maker, &dimensions, element).map(Inferred::Each)
}

/// A mask has the vector's dimensions in the order of the memory, without those that are broadcast.
fn transfer_mask(maker: &mut Maker<'_>, given: &Given) -> Option<Inferred> {
    let AttributeKind::AffineMap(map) = given.properties[0]?.kind(maker.module()) else {
        return None;
    };
    let sizes = vector_parts(maker, given.ty(0)?)?.0;
    let mut read: Vec<(u32, (i64, u8))> = (map.results.iter().zip(sizes))
        .filter_map(|(result, size)| {
            if let AffineExprKind::Dimension(from) = *result.kind() {
                Some((from, size))
            } else {
                None
            }
        })
        .collect();
    read.order_by_key(|dimension| dimension.0);
    let dimensions: Vec<_> =
        if read.is_empty() { vec![(1, 0)] } else { read.into_iter().map(|it| it.1).collect() };
    let i1 = types::integer(maker, 1)?;
    types::vector(maker, &dimensions, i1).map(Inferred::Each)
}

/// `{...} : memref<...>, vector<...>`, where the usual map and `in_bounds` may be left out.
const TRANSFER: RustForm<3> = RustForm {
    name: "vector.transfer",
    takes: &[Takes::Types, Takes::Types, Takes::Text],
    read: read_transfer,
    write: write_transfer,
};

/// The map that reads the innermost dimensions in their order.
fn usual_map(base: Type, vector: Type, module: &Module) -> Option<AffineMap> {
    let (rank, shape) = (base.shape(module)?.len(), vector.shape(module)?);
    let inner = base.element_type(module)?.shape(module).map_or(0, |shape| shape.len());
    let results = match (rank, &shape[..]) {
        (0, [Some(1)]) => vec![AffineExpr::constant(0)],
        _ => (rank.checked_sub(shape.len().checked_sub(inner)?)?..rank)
            .map(|it| AffineExpr::dimension(it as u32))
            .collect(),
    };
    Some(AffineMap { dimensions: rank as u32, symbols: 0, results })
}

fn read_transfer(
    r: &mut Reading<'_, '_>,
    [base_slot, vector_slot, order]: [usize; 3],
) -> Result<(), Error> {
    r.attr_dict(false)?;
    let first = r.expect(":").and_then(|()| r.ty())?;
    let second = r.expect(",").and_then(|()| r.ty())?;
    let (base, vector) =
        if r.argument_text(order) == "base first" { (first, second) } else { (second, first) };
    r.add_type(base_slot, base);
    r.add_type(vector_slot, vector);
    let mut module = r.module_mut();
    if r.get("permutation_map").is_none() {
        let map = usual_map(base, vector, &module)
            .ok_or_else(|| Error::new("these types need a `permutation_map`"))?;
        r.set("permutation_map", module.affine_map_attribute(map.dimensions, 0, &map.results)?)?;
    }
    if let (Some(AttributeKind::AffineMap(map)), None) =
        (r.get("permutation_map").map(|it| it.kind(&module)), r.get("in_bounds"))
    {
        let unknown = vec![module.bool_attribute(false); map.results.len()];
        r.set("in_bounds", module.array_attribute(&unknown)?)?;
    }
    Ok(())
}

fn write_transfer(w: &mut Writing<'_, '_>, [base, vector, order]: [usize; 3]) -> Option<()> {
    let (module, base, vector) =
        (w.module(), only(w.take_types(base))?, only(w.take_types(vector))?);
    let AttributeKind::AffineMap(map) = w.op().attribute(module, "permutation_map")?.kind(module)
    else {
        return None;
    };
    let flags = w.op().attribute(module, "in_bounds")?.as_array(module)?;
    if flags.len() == map.results.len()
        && flags.iter().all(|flag| flag.as_bool(module) == Some(false))
    {
        w.take("in_bounds");
    }
    // MLIR shows the map that reads one element of a memory without dimensions.
    if map.results.len() <= map.dimensions as usize && usual_map(base, vector, module) == Some(map)
    {
        w.take("permutation_map");
    }
    w.attr_dict(false);
    let types =
        if w.argument_text(order) == "base first" { [base, vector] } else { [vector, base] };
    w.put(" : ").types(types);
    Some(())
}

const YIELD: &str = "vector.yield";

/// `{ op }`, whose results are yielded.
const MASKED: RustForm<1> = RustForm {
    name: "vector.masked",
    takes: &[Takes::Regions],
    read: |r, [group]| {
        let region = r.one_region(group, &[])?;
        let mut module = r.module_mut();
        let block = *only(region.blocks(&module))
            .ok_or_else(|| Error::new("the region must have one block"))?;
        let last = block.last_op(&module);
        if last.is_none_or(|last| last.name(&module) != YIELD) {
            let lone = last.filter(|_| block.first_op(&module) == last);
            let operands: Vec<Value> =
                lone.into_iter().flat_map(|op| op.results(&module)).collect();
            let name = module.op_name(YIELD.as_bytes());
            let terminator = module.push_op(NewOp { operands: &operands, ..NewOp::new(name) });
            module.link(terminator, block, None);
        }
        Ok(())
    },
    write: |w, [group]| {
        let (module, region) = (w.module(), w.take_region(group)?);
        let block = *only(region.blocks(module))?;
        let (first, last) =
            (block.first_op(module)?, block.last_op(module).filter(|op| op.name(module) == YIELD)?);
        let yields_first = first.next_op(module) == Some(last)
            && first.name(module) != YIELD
            && first.results(module).eq(last.operands(module).iter().copied())
            && !first.operands(module).iter().any(|it| it.defining_op(module) == Some(first))
            && w.is_plain(last)
            && last.results(module).len() + last.regions(module).len() == 0;
        let fits_a_line = block.arguments(module).is_empty()
            && first.regions(module).is_empty()
            && !w.shows(first.data(module).location);
        if !fits_a_line || !(yields_first || first == last && first.results(module).len() == 0) {
            return w.whole_region(region, false);
        }
        w.text("{ ").piece(Piece::InlineOp(first)).text(" }");
        Some(())
    },
};
