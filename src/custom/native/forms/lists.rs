//! Lists that mix numbers and values, such as `[0, %i, 4]`.
//!
//! The numbers are one property, in which the least integer of its type stands for the next operand.

use super::numbers;
use crate::custom::{Form, PropertyKind, Reading, Writing};
use crate::syntax::Error;

pub(super) const MIXED: Form<2> = Form {
    name: "DynamicIndexList",
    signature: "op",
    read: |r, [operands, numbers]| read(r, operands, numbers, SQUARE).map(drop),
    write: |w, [operands, numbers]| write(w, operands, numbers, SQUARE).map(drop),
};

/// Upstream passes two pieces of C++: no scalable flags, and the kind of bracket.
pub(super) const MIXED_IN_BRACKETS: Form<4> = Form {
    name: "DynamicIndexList",
    signature: "opxx",
    read: |r, [operands, numbers, _, brackets]| {
        read(r, operands, numbers, named(r.argument_text(brackets))).map(drop)
    },
    write: |w, [operands, numbers, _, brackets]| {
        write(w, operands, numbers, named(w.argument_text(brackets))).map(drop)
    },
};

/// `[0, %i : !my.handle]`
pub(super) const MIXED_WITH_TYPES: Form<3> = Form {
    name: "DynamicIndexList",
    signature: "opt",
    read: |r, [operands, numbers, _]| {
        read(r, operands, numbers, Style { has_types: true, ..SQUARE }).map(drop)
    },
    write: |w, [operands, numbers, _]| {
        write(w, operands, numbers, Style { has_types: true, ..SQUARE }).map(drop)
    },
};

/// `[0, [4], %i]`, where a second property tells which items have brackets of their own.
pub(super) const MIXED_SCALABLE: Form<3> = Form {
    name: "DynamicIndexList",
    signature: "opp",
    read: |r, [operands, numbers, flags]| {
        read(r, operands, numbers, Style { scalable: Some(flags), ..SQUARE }).map(drop)
    },
    write: |w, [operands, numbers, flags]| {
        write(w, operands, numbers, Style { scalable: Some(flags), ..SQUARE }).map(drop)
    },
};

#[derive(Clone, Copy)]
pub(in crate::custom::native) struct Style {
    open: &'static str,
    close: &'static str,
    has_types: bool,
    scalable: Option<usize>,
}

pub(in crate::custom::native) const SQUARE: Style =
    Style { open: "[", close: "]", has_types: false, scalable: None };
pub(in crate::custom::native) const ROUND: Style = Style { open: "(", close: ")", ..SQUARE };

fn named(brackets: &str) -> Style {
    if brackets.ends_with("Paren") { ROUND } else { SQUARE }
}

/// The width of the numbers, and the one that stands for an operand.
fn width_and_marker(kind: &PropertyKind) -> (u32, i64) {
    match kind {
        PropertyKind::Numbers(element) if element.text() == "i32" => (32, i32::MIN.into()),
        _ => (64, i64::MIN),
    }
}

/// Returns the length of the list.
pub(in crate::custom::native) fn read(
    r: &mut Reading<'_, '_>,
    operands: usize,
    property: usize,
    style: Style,
) -> Result<usize, Error> {
    let (width, marker) = width_and_marker(r.kind_of(property));
    let mut items = smallvec::SmallVec::<[i64; 8]>::new();
    let mut flags = Vec::new();
    r.expect(style.open)?;
    while if items.is_empty() { !r.peek(style.close) } else { r.eat(",") } {
        let is_scalable = style.scalable.is_some() && r.eat("[");
        flags.extend(style.scalable.map(|_| i64::from(is_scalable)));
        let start = r.mark();
        if !r.peek("%") {
            let number = r
                .peek_number()
                .then(|| r.integer())
                .ok_or_else(|| r.expected("a value or an integer"))??;
            items.push(
                Some(number)
                    .filter(|&it| it != marker)
                    .ok_or_else(|| r.error_at(start, "integer is out of range"))?,
            );
        } else {
            r.one_operand(operands)?;
            if style.has_types {
                r.expect(":").and_then(|()| r.ty()).map(|ty| r.add_type(operands, ty))?;
            }
            items.push(marker);
        }
        if is_scalable {
            r.expect("]")?;
        }
    }
    r.expect(style.close)?;
    if let Some(property) = style.scalable {
        r.set_property(property, numbers::array(&flags, 1, &mut r.module_mut())?)?;
    }
    let array = numbers::array(&items, width, &mut r.module_mut())?;
    r.set_property(property, array).map(|()| items.len())
}

pub(in crate::custom::native) fn write(
    w: &mut Writing<'_, '_>,
    operands: usize,
    property: usize,
    style: Style,
) -> Option<usize> {
    let (module, (width, marker)) = (w.module(), width_and_marker(w.kind_of(property)));
    let items = numbers::in_array(w.take_property(property)?, width, module)?;
    let mut values =
        if style.has_types { w.take_typed_operands(operands) } else { w.take_operands(operands) }
            .iter();
    let flags = match style.scalable {
        Some(it) => numbers::in_array(w.take_property(it)?, 1, module)
            .filter(|it| it.len() == items.len())?,
        None => Vec::new(),
    };
    w.put(style.open);
    for (index, &item) in items.iter().enumerate() {
        w.put(if index > 0 { ", " } else { "" });
        let is_scalable = flags.get(index).is_some_and(|&flag| flag != 0);
        if is_scalable {
            w.put("[");
        }
        if item != marker {
            w.number(item);
        } else {
            // MLIR 22 cannot read a value in brackets of its own.
            let value = *values.next().filter(|_| !is_scalable)?;
            w.value_name(value);
            if style.has_types {
                w.text(" : ").ty(value.ty(module));
            }
        }
        if is_scalable {
            w.put("]");
        }
    }
    w.put(style.close);
    values.next().is_none().then_some(items.len())
}
