//! Lists of sizes and indices.

use smallvec::SmallVec;

use super::numbers;
use crate::custom::implied::SoFar;
use crate::custom::{PropertyKind, Reading, RustForm, Start, Takes, Writing};

use crate::dialect::value::ValueTokens;
use crate::ir::store::DYNAMIC;
use crate::ir::{Module, Type, TypeKind};
use crate::syntax::Error;

/// `[0, %i, 4]`. The numbers are one property, in which the least integer of its type stands for
/// the next operand.
pub(super) const MIXED: RustForm<2> = RustForm {
    name: "DynamicIndexList",
    takes: &[Takes::Operands, Takes::Property],
    read: read_mixed,
    write: write_mixed,
};

/// The width of the numbers, and the one that stands for an operand.
fn width_and_marker(kind: &PropertyKind) -> (u32, i64) {
    match kind {
        PropertyKind::Numbers(element) if element.text() == "i32" => (32, i32::MIN.into()),
        _ => (64, i64::MIN),
    }
}

fn read_mixed(r: &mut Reading<'_, '_>, [operands, property]: [usize; 2]) -> Result<(), Error> {
    let ((width, marker), mut items) =
        (width_and_marker(r.kind_of(property)), SmallVec::<[i64; 8]>::new());
    r.expect("[")?;
    while if items.is_empty() { !r.peek("]") } else { r.eat(",") } {
        let start = r.mark();
        items.push(if r.peek("%") {
            r.one_operand(operands).map(|()| marker)?
        } else {
            let number = r
                .peek_number()
                .then(|| r.integer())
                .ok_or_else(|| r.expected("a value or an integer"))??;
            Some(number)
                .filter(|&it| it != marker)
                .ok_or_else(|| r.error_at(start, "integer is out of range"))?
        });
    }
    r.expect("]")?;
    let array = numbers::array(&items, width, &mut r.module_mut())?;
    r.set_property(property, array)
}

fn write_mixed(w: &mut Writing<'_, '_>, [operands, property]: [usize; 2]) -> Option<()> {
    let (width, marker) = width_and_marker(w.kind_of(property));
    w.put("[");
    for (index, item) in
        numbers::in_array(w.take_property(property)?, width, w.module())?.into_iter().enumerate()
    {
        w.put(if index > 0 { ", " } else { "" });
        if item == marker {
            w.next_values(operands, 1).map(|value| _ = w.values(value))?;
        } else {
            w.number(item);
        }
    }
    w.put("]");
    Some(())
}

/// `{%a, %b}` after a type, with a value for each `?` in its shape. A type that the string names, as
/// `!my.buffer`, has one value: its size.
pub(super) const DYNAMIC_SIZES: RustForm<3> = RustForm {
    name: "DynamicSizes",
    takes: &[Takes::Types, Takes::Operands, Takes::Text],
    read: |r, [typed, sizes, sized]| {
        let (start, ty) = (r.mark(), r.types_of(typed).last().copied());
        let wanted = ty.map_or(0, |ty| dynamic_sizes(ty, r.argument_text(sized), &r.module_mut()));
        if wanted == 0 && !ValueTokens::is_next(&**r, Start::Token("{ %")) {
            return Ok(());
        }
        let count = r.expect("{").and_then(|()| r.operand_list(sizes))?;
        if count != wanted {
            return Err(r.error_at(start, "expected a value for each dynamic size of the type"));
        }
        r.expect("}")
    },
    write: |w, [typed, sizes, sized]| {
        let values = w.next_values(
            sizes,
            dynamic_sizes(w.latest_type(typed)?, w.argument_text(sized), w.module()),
        )?;
        if !values.is_empty() {
            w.trim().text("{");
            w.values(values).put("}");
        }
        Some(())
    },
};

fn dynamic_sizes(ty: Type, sized: &str, module: &Module) -> usize {
    let TypeKind::Dialect(value) = ty.kind(module) else {
        return ty
            .shape(module)
            .map_or(0, |shape| shape.iter().filter(|size| size.is_none()).count());
    };
    let name = format!("!{}.{}", value.namespace(), value.mnemonic());
    if sized.split(' ').any(|word| word == name) {
        1
    } else {
        value.text().windows(2).filter(|pair| pair == b"?x").count()
    }
}

/// `4x?x8`
fn read_sizes(r: &mut Reading<'_, '_>) -> Result<Vec<i64>, Error> {
    Ok(r.bare_dimensions()?
        .into_iter()
        .map(|size| size.map_or(DYNAMIC, |size| size as i64))
        .collect())
}

fn write_sizes(w: &mut Writing<'_, '_>, sizes: &[i64]) -> Option<()> {
    for (index, &size) in sizes.iter().enumerate() {
        w.text(if index > 0 { "x" } else { "" });
        if size == DYNAMIC {
            w.text("?")
        } else {
            w.number(u64::try_from(size).ok()?)
        };
    }
    Some(())
}

/// `16x16x4`, as three properties.
pub(super) const THREE_DIMENSIONS: RustForm<3> = RustForm {
    name: "MNKDimensionList",
    takes: &[Takes::Property, Takes::Property, Takes::Property],
    read: |r, properties| {
        let (start, sizes) = (r.mark(), read_sizes(r)?);
        if sizes.len() != properties.len() {
            return Err(r.error_at(start, "expected three dimensions"));
        }
        properties.into_iter().zip(sizes).try_for_each(|(property, size)| {
            r.set_property(property, numbers::integer(size, 32, &mut r.module_mut())?)
        })
    },
    write: |w, properties| {
        let sizes = properties.map(|it| numbers::of_width(w.take_property(it)?, 32, w.module()));
        write_sizes(w, &sizes.into_iter().collect::<Option<Vec<_>>>()?)
    },
};

/// `4x?x8`, or `[]` for none.
pub(super) const DIMENSIONS: RustForm<1> = RustForm {
    name: "DimensionList",
    takes: &[Takes::Property],
    read: |r, [property]| {
        let sizes = if r.eat("[") { r.expect("]").map(|()| Vec::new()) } else { read_sizes(r) }?;
        r.set_property(property, numbers::array(&sizes, 64, &mut r.module_mut())?)
    },
    write: |w, [property]| match &numbers::in_array(w.take_property(property)?, 64, w.module())?[..]
    {
        [] => {
            w.text("[]");
            Some(())
        }
        sizes => write_sizes(w, sizes),
    },
};
