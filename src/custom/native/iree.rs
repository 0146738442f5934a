//! The operands of IREE's `vm.call.variadic`.

use super::forms::numbers;
use crate::custom::{Library, Reading, RustForm, Takes, Writing};
use crate::ir::store::Tag;
use crate::ir::{Module, Type, TypeKind};
use crate::syntax::Error;

pub(super) const LIBRARY: Library = Library { forms: &[&SEGMENTS], ..Library::EMPTY };

/// `(%a, [%b, %c], [(%d, %e)]) {...} : (i8, i8 ..., tuple<i8, i1> ...)`. The properties have the
/// number of items and the type of each segment.
const SEGMENTS: RustForm<3> = RustForm {
    name: "vm.segments",
    takes: &[Takes::TypedOperands, Takes::Property, Takes::Property],
    read,
    write,
};

/// The size of a segment that is one value, and not a list.
const SINGLE: i64 = -1;

/// The types of the values in one item of a list.
fn members(ty: Type, module: &Module) -> Vec<Type> {
    if let TypeKind::Tuple(members) = ty.kind(module) { members } else { vec![ty] }
}

fn read(
    r: &mut Reading<'_, '_>,
    [operands, sizes_property, types_property]: [usize; 3],
) -> Result<(), Error> {
    let mut names = Vec::new();
    let segments = r.list("(", ")", |reader| {
        if !reader.peek("[") {
            names.push(reader.value_name()?);
            return Ok(None);
        }
        let widths = reader.list("[", "]", |reader| {
            let item = if reader.peek("(") {
                reader.list("(", ")", |it| it.value_name())?
            } else {
                vec![reader.value_name()?]
            };
            names.extend(&item);
            Ok(item.len())
        });
        widths.map(Some)
    })?;
    r.add_names(operands, names);
    r.attr_dict(false)?;
    let start = r.expect(":").map(|()| r.mark())?;
    let types = r.list("(", ")", |reader| Ok((reader.ty()?, reader.eat("..."))))?;
    let mut module = r.module_mut();
    let fits = |(widths, &(ty, is_list)): (&Option<Vec<usize>>, &(Type, bool))| {
        widths.is_some() == is_list
            && widths.iter().flatten().all(|&width| width == members(ty, &module).len())
    };
    if segments.len() != types.len() || !segments.iter().zip(&types).all(fits) {
        return Err(r.error_at(start, "expected a type for each segment, with `...` for a list"));
    }
    for (widths, &(ty, _)) in segments.iter().zip(&types) {
        r.add_types(
            operands,
            widths.as_ref().map_or(vec![ty], |items| members(ty, &module).repeat(items.len())),
        );
    }
    let element = module.integer_type(16)?;
    let vector = module.vector_type(&[segments.len() as u64], &[], element)?;
    let sizes =
        segments.iter().map(|widths| widths.as_ref().map_or(SINGLE, |items| items.len() as i64));
    r.set_property(sizes_property, module.dense_integers_attribute(vector, sizes)?)?;
    let types =
        types.iter().map(|&(ty, _)| module.type_attribute(ty)).collect::<Result<Vec<_>, _>>()?;
    r.set_property(types_property, module.array_attribute(&types)?)
}

fn write(w: &mut Writing<'_, '_>, [operands, sizes, types]: [usize; 3]) -> Option<()> {
    let (module, mut left, sizes) =
        (w.module(), w.take_typed_operands(operands), w.take_property(sizes)?);
    let types: Vec<Type> = w
        .take_property(types)?
        .as_array(module)?
        .into_iter()
        .map(|ty| ty.as_type(module))
        .collect::<Option<_>>()?;
    numbers::flat_shape(sizes, Tag::VectorType, module)
        .filter(|shape| shape.0 == types.len() && module.is_signless(shape.1.0, 16))?;
    let sizes = numbers::in_elements(sizes, module)?;
    let mut take = |wanted: &[Type]| {
        left.split_off(..wanted.len())
            .filter(|values| values.iter().map(|it| it.ty(module)).eq(wanted.iter().copied()))
    };
    w.put("(");
    for (index, (&size, &ty)) in sizes.iter().zip(&types).enumerate() {
        w.put(if index > 0 { ", " } else { "" });
        if size == SINGLE {
            w.values(take(&[ty])?);
            continue;
        }
        let (item, [open, close]) = (
            members(ty, module),
            if module.nodes().tag(ty.0) == Tag::TupleType { ["(", ")"] } else { [""; 2] },
        );
        w.put("[");
        for round in 0..u16::try_from(size).ok()? {
            w.put(if round > 0 { ", " } else { "" }).put(open).values(take(&item)?).put(close);
        }
        w.put("]");
    }
    w.put(")").attr_dict(false);
    w.put(" : (").separated(sizes.iter().zip(types), |writer, (&size, ty)| {
        writer.ty(ty).text(if size == SINGLE { "" } else { " ..." })
    });
    w.put(")");
    left.is_empty().then_some(())
}
