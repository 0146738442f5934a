//! What structured ops write: `ins` and `outs`, and the bodies of `map` and `reduce`.

use crate::custom::Takes;

use super::plan::{BodyStep, Plan, argument_type};

use crate::custom::native::forms::arguments::{entry_arguments, read_argument, write_argument};
use crate::custom::{Reading, RustForm, Start, Writing, entries_to_show};

use crate::ir::{AffineExpr, Attribute, AttributeKind, Module, Type};
use crate::syntax::{Error, Order, scan};

/// `ins(%a : f32) outs(%b : memref<f32>)`, either of which may be absent. Attributes may come first.
pub(super) const OPERANDS: RustForm<2> = RustForm {
    name: "linalg.operands",
    takes: &[Takes::TypedOperands, Takes::TypedOperands],
    read: read_operands,
    write: write_operands,
};

fn read_operands(r: &mut Reading<'_, '_>, [inputs, outputs]: [usize; 2]) -> Result<(), Error> {
    r.attr_dict(false)?;
    for (word, slot) in [("ins", inputs), ("outs", outputs)] {
        if r.eat(word) {
            if r.peek("(") {
                r.typed_operands_in_parentheses(slot).map(drop)
            } else {
                r.expect("(")
            }?;
        }
    }
    Ok(())
}

fn write_operands(w: &mut Writing<'_, '_>, [inputs, outputs]: [usize; 2]) -> Option<()> {
    w.leave_out(Start::Token("{"));
    for (word, slot) in [(" ins", inputs), (" outs", outputs)] {
        if let values @ [_, ..] = w.take_typed_operands(slot) {
            w.put(word).typed_operands_in_parentheses(values);
        }
    }
    Some(())
}

/// `indexing_maps = [...] {...} ins(...) outs(...)`, where maps that are all identities may be left out.
pub(super) const ELEMENTWISE: RustForm<3> = RustForm {
    name: "linalg.elementwise",
    takes: &[Takes::Property, Takes::TypedOperands, Takes::TypedOperands],
    read: |r, [maps, inputs, outputs]| {
        r.eat("indexing_maps")
            .then(|| r.expect("=").and_then(|()| r.property(maps)))
            .transpose()?;
        read_operands(r, [inputs, outputs])?;
        if r.property_value(maps).is_some() {
            return Ok(());
        }
        let (mut module, count) =
            (r.module_mut(), r.types_of(inputs).len() + r.types_of(outputs).len());
        let rank = r
            .types_of(outputs)
            .last()
            .and_then(|ty| ty.shape(&module))
            .ok_or_else(|| Error::new("the output needs a shape"))?
            .len() as u32;
        let identity = module.affine_map_attribute(
            rank,
            0,
            &(0..rank).map(AffineExpr::dimension).collect::<Vec<_>>(),
        )?;
        r.set_property(maps, module.array_attribute(&vec![identity; count])?)
    },
    write: |w, [maps, inputs, outputs]| {
        let module = w.module();
        let rank = w.peek_types(outputs).last()?.shape(module)?.len() as u32;
        let is_usual = |map: &Attribute| matches!(map.kind(module), AttributeKind::AffineMap(map) if map.is_identity() && (map.dimensions, map.symbols) == (rank, 0));
        let all = w.take_property(maps)?.as_array(module)?;
        if all.len() != w.op().operands(module).len() || !all.iter().all(is_usual) {
            w.put(" indexing_maps = ").property(maps)?;
        }
        w.attr_dict(false);
        write_operands(w, [inputs, outputs])
    },
};

/// `{ arith.addf } ins(...) outs(...)`, or `ins(...) outs(...) (%in: f32, %init: f32) { ops }`
pub(super) const MAP: RustForm<3> = RustForm {
    name: "linalg.map",
    takes: &[Takes::TypedOperands, Takes::TypedOperands, Takes::Regions],
    read: |r, [inputs, outputs, body]| read_with_body(r, [inputs, outputs, body], None),
    write: |w, [inputs, outputs, body]| write_with_body(w, [inputs, outputs, body], None),
};

/// As `linalg.map`, with `dimensions = [0]` after the operands.
pub(super) const REDUCE: RustForm<4> = RustForm {
    name: "linalg.reduce",
    takes: &[Takes::TypedOperands, Takes::TypedOperands, Takes::Property, Takes::Regions],
    read: |r, [inputs, outputs, dimensions, body]| {
        read_with_body(r, [inputs, outputs, body], Some(dimensions))
    },
    write: |w, [inputs, outputs, dimensions, body]| {
        write_with_body(w, [inputs, outputs, body], Some(dimensions))
    },
};

/// The body that `{ op }` stands for. A reduction gives the op its running value first, and a map
/// does not give it the output at all.
fn plan_of_one_op(
    name: String,
    entries: Vec<(Vec<u8>, Attribute)>,
    operands: &[Type],
    is_reduction: bool,
    module: &Module,
) -> Option<Plan> {
    let arguments: Vec<Type> =
        operands.iter().map(|&operand| argument_type(operand, module)).collect();
    let last = arguments.len().checked_sub(1)?;
    let operands = is_reduction.then_some(last).into_iter().chain(0..last).collect();
    Some(Plan {
        steps: vec![BodyStep { name, operands, ty: arguments[last], entries }],
        yielded: last + 1,
        arguments,
    })
}

fn read_with_body(
    r: &mut Reading<'_, '_>,
    [inputs, outputs, body]: [usize; 3],
    dimensions: Option<usize>,
) -> Result<(), Error> {
    let payload = r.eat("{").then(|| {
        let payload = (r.keyword()?.to_owned(), r.optional_dictionary()?);
        r.expect("}").map(|()| payload)
    });
    let payload = payload.transpose()?;
    read_operands(r, [inputs, outputs])?;
    dimensions
        .map(|it| r.expect("dimensions").and_then(|()| r.expect("=")).and_then(|()| r.property(it)))
        .transpose()?;
    r.attr_dict(false)?;
    let Some((name, entries)) = payload else {
        let arguments = r.list("(", ")", read_argument)?;
        return r.one_region(body, &arguments).map(drop);
    };
    let operands = [r.types_of(inputs), r.types_of(outputs)].concat();
    let plan = plan_of_one_op(name, entries, &operands, dimensions.is_some(), &r.module_mut());
    plan.ok_or_else(|| Error::new("the op needs an output"))?
        .build(r)
        .map(|region| r.add_region(body, region))
}

fn write_with_body(
    w: &mut Writing<'_, '_>,
    [inputs, outputs, body]: [usize; 3],
    dimensions: Option<usize>,
) -> Option<()> {
    let (module, body) = (w.module(), w.take_region(body)?);
    let operands: Vec<Type> = w.peek_types(inputs).chain(w.peek_types(outputs)).collect();
    let first = body.blocks(module).first()?.first_op(module)?;
    let name = Some(first.name(module)).filter(|name| scan::is_word(name));
    let plan = name.zip(entries_to_show(w, first)).and_then(|(name, entries)| {
        plan_of_one_op(name.to_string(), entries, &operands, dimensions.is_some(), module)
    });
    let short = plan.filter(|plan| plan.matches(body, w).is_some());
    match &short {
        Some(plan) => {
            // MLIR leaves out only the default of `fastmath` here.
            let is_shown = |entry: &(&crate::ir::BStr, _)| {
                entry.0 != "fastmath" || plan.steps[0].entries.iter().any(|it| it.0 == b"fastmath")
            };
            let mut entries: Vec<_> = first
                .named_properties(module)
                .iter()
                .filter(is_shown)
                .chain(first.attributes(module).iter())
                .collect();
            entries.order_by_key(|entry| entry.0);
            w.text("{ ").text(&plan.steps[0].name).optional_dictionary(entries).text(" }");
        }
        None => w.leave_out(Start::Token("{")),
    }
    write_operands(w, [inputs, outputs])?;
    dimensions.map_or(Some(()), |it| w.put(" dimensions = ").property(it))?;
    w.attr_dict(false);
    if short.is_some() {
        return Some(());
    }
    w.trim().piece(crate::dialect::Piece::Indent).newline().text("(");
    w.separated(entry_arguments(body, module)?.iter().copied(), write_argument);
    w.put(") ").whole_region(body, true)
}
