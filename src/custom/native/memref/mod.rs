//! `memref.global` and `memref.dma_start`.

use super::forms::arguments::is_index;
use crate::custom::Takes;
use crate::custom::{Library, Reading, RustForm, Writing};
use crate::dialect::{Piece, Reader};
use crate::ir::spelling::Style;
use crate::ir::store::Tag;
use crate::ir::{Module, Type, TypeKind};
use crate::syntax::Error;

pub(super) const LIBRARY: Library = Library { forms: &[&GLOBAL, &DMA_START], ..Library::EMPTY };

/// `memref<2xi8> = dense<[1, 2]>`, or `= uninitialized`, or the type alone.
const GLOBAL: RustForm<2> = RustForm {
    name: "memref.global",
    takes: &[Takes::Property, Takes::Property],
    read: |r, [ty_property, initial]| {
        let (start, ty) = (r.mark(), r.ty()?);
        let (shape, element) = shape_of(ty, &r.module_mut())
            .ok_or_else(|| r.error_at(start, "expected a memref with a shape"))?;
        r.set_property(ty_property, r.module_mut().type_attribute(ty)?)?;
        if !r.eat("=") {
            return Ok(());
        }
        let value = if r.eat("uninitialized") {
            r.module_mut().unit_attribute()
        } else {
            let tensor = r.module_mut().tensor_type(&shape, element, None)?;
            r.attribute_of_type(tensor)?
        };
        r.set_property(initial, value)
    },
    write: |w, [ty, initial]| {
        let module = w.module();
        let ty = w.take_property(ty)?.as_type(module)?;
        let wanted = shape_of(ty, module)?;
        w.ty(ty);
        let Some(value) = w.take_property(initial) else { return Some(()) };
        let node = module.nodes().get(value.0);
        match node.tag {
            Tag::Unit => w.text(" = uninitialized"),
            Tag::Dense | Tag::DenseStrings | Tag::DenseResource | Tag::Sparse => {
                let TypeKind::Tensor { shape, element, encoding: None } =
                    Type(node.value_type()).kind(module)
                else {
                    return None;
                };
                ((shape?, element) == wanted).then_some(())?;
                w.text(" = ").piece(Piece::Nested(value.0, Style::Untyped))
            }
            _ => return None,
        };
        Some(())
    },
};

fn shape_of(memref: Type, module: &Module) -> Option<(Vec<Option<u64>>, Type)> {
    match memref.kind(module) {
        TypeKind::MemRef { shape, element, .. } => Some((shape?, element)),
        _ => None,
    }
}

/// `%from[%i], %to[%j], %count, %tag[%k], %stride, %each : memref<...>, memref<...>, memref<...>`
const DMA_START: RustForm<1> = RustForm {
    name: "memref.dma_start",
    takes: &[Takes::TypedOperands],
    read: read_dma_start,
    write: write_dma_start,
};

fn read_dma_start(r: &mut Reading<'_, '_>, [slot]: [usize; 1]) -> Result<(), Error> {
    let mut buffers = Vec::new();
    for is_buffer in [true, true, false, true] {
        if !buffers.is_empty() {
            r.expect(",")?;
        }
        buffers.extend(is_buffer.then(|| r.names_of(slot).len()));
        r.one_operand(slot)?;
        if is_buffer {
            r.list("[", "]", Reader::value_name).map(|indices| r.add_names(slot, indices))?;
        }
    }
    r.eat(",").then(|| r.operand_list(slot)).transpose()?;
    read_buffer_types(r, slot, &buffers)
}

/// Reads `: type, type` for the operands at these positions. All the others are indices.
pub(super) fn read_buffer_types(
    r: &mut Reading<'_, '_>,
    slot: usize,
    buffers: &[usize],
) -> Result<(), Error> {
    let index = r.module_mut().index_type();
    let mut types = vec![index; r.names_of(slot).len()];
    for (count, &position) in buffers.iter().enumerate() {
        types[position] = r.expect(if count == 0 { ":" } else { "," }).and_then(|()| r.ty())?;
    }
    r.add_types(slot, types);
    Ok(())
}

fn write_dma_start(w: &mut Writing<'_, '_>, [slot]: [usize; 1]) -> Option<()> {
    let module = w.module();
    let (mut rest, mut buffers) = (w.take_typed_operands(slot), Vec::new());
    let are_indices = |values: &[_]| values.iter().all(|&value| is_index(value, module));
    for is_buffer in [true, true, false, true] {
        let first = *rest.split_off_first()?;
        w.text(if buffers.is_empty() { "" } else { ", " }).value_name(first);
        if is_buffer {
            let indices = rest
                .split_off(..shape_of(first.ty(module), module)?.0.len())
                .filter(|it| are_indices(it))?;
            w.put("[").values(indices).put("]");
            buffers.push(first);
        } else {
            is_index(first, module).then_some(())?;
        }
    }
    w.put(if rest.is_empty() { "" } else { ", " }).values(rest).put(" : ").types_of(&buffers);
    are_indices(rest).then_some(())
}
