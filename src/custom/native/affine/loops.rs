//! The bounds of `affine.for` and `affine.parallel`.

use super::subscripts::{self, MapInputs};
use crate::custom::Takes;
use crate::custom::native::forms::numbers;
use crate::custom::{PropertyKind, Reading, RustForm, Writing};
use crate::dialect::{AffineOperands, Reader};
use crate::ir::store::Tag;
use crate::ir::{AffineExpr, AffineExprKind, Value};
use crate::syntax::Error;

pub(super) const BOUND: RustForm<3> = RustForm {
    name: "affine.bound",
    takes: &[Takes::Text, Takes::Property, Takes::Operands],
    read: |r, [combiner, map, operands]| read_bound(r, r.argument_text(combiner), map, operands),
    write: |w, [combiner, map, operands]| write_bound(w, w.argument_text(combiner), map, operands),
};

/// A number, a value, or a map with its inputs. `combiner` comes before one of several results.
fn read_bound(
    r: &mut Reading<'_, '_>,
    combiner: &str,
    property: usize,
    operands: usize,
) -> Result<(), Error> {
    r.eat(combiner);
    let map = if r.peek("%") {
        r.one_operand(operands)?;
        r.module_mut().affine_map_attribute(0, 1, &[AffineExpr::symbol(0)])?
    } else if r.peek_number() {
        let bound = AffineExpr::constant(r.integer()?);
        r.module_mut().affine_map_attribute(0, 0, &[bound])?
    } else {
        let map = r.value_of_kind(&PropertyKind::Builtin(Tag::AffineMap))?;
        subscripts::read_inputs(r, Some(map), operands).map(|()| map)?
    };
    r.set_property(property, map)
}

fn write_bound(
    w: &mut Writing<'_, '_>,
    combiner: &str,
    property: usize,
    operands: usize,
) -> Option<()> {
    let (map, attribute) = (subscripts::take_map(w, property)?, w.peek_property(property)?);
    let lone =
        crate::custom::only(&map.results).filter(|_| map.dimensions == 0).map(AffineExpr::kind);
    match (lone, map.symbols, w.take_operands(operands)) {
        (Some(&AffineExprKind::Constant(bound)), 0, []) => _ = w.number(bound),
        (Some(AffineExprKind::Symbol(_)), 1, &[value]) => _ = w.value_name(value),
        _ => {
            if map.results.len() != 1 {
                w.put(combiner).put(" ");
            }
            w.attribute(attribute);
            subscripts::write_inputs(w, attribute, operands)?;
        }
    }
    Some(())
}

/// `= (0) to (min(%n, 8)) step (2)`, for the counters that have been declared for a region.
pub(super) const RANGES: RustForm<7> = RustForm {
    name: "affine.ranges",
    takes: &[
        Takes::Regions,
        Takes::Operands,
        Takes::Property,
        Takes::Property,
        Takes::Property,
        Takes::Property,
        Takes::Property,
    ],
    read: |r, [body, operands, lower, lower_groups, upper, upper_groups, steps]| {
        r.expect("=").and_then(|()| read_bounds(r, "max", lower, lower_groups, operands))?;
        r.expect("to").and_then(|()| read_bounds(r, "min", upper, upper_groups, operands))?;
        let step = |reader: &mut Reader<'_>| {
            let start = reader.mark();
            match *reader.affine_expression(&mut AffineOperands::default())?.kind() {
                AffineExprKind::Constant(step) => Ok(step),
                _ => Err(reader.error_at(start, "expected a constant step")),
            }
        };
        let sizes = if r.eat("step") {
            r.list("(", ")", step)?
        } else {
            vec![1; r.declared_arguments(body)]
        };
        let list = numbers::list(&sizes, &mut r.module_mut())?;
        r.set_property(steps, list)
    },
    write: |w, [body, operands, lower, lower_groups, upper, upper_groups, steps]| {
        let (count, values) = (w.declared_arguments(body), w.take_operands(operands));
        let rest = write_bounds(w.put("= "), "max", [lower, lower_groups], count, values)?;
        write_bounds(w.put(" to "), "min", [upper, upper_groups], count, rest)?
            .is_empty()
            .then_some(())?;
        let steps = numbers::in_list(w.take_property(steps)?, w.module())?;
        if steps != vec![1; count] {
            w.text(" step (").separated(steps, |writer, step| writer.number(step)).text(")");
        }
        Some(())
    },
};

/// All the expressions go in one map, and `groups` tells how many belong to each counter.
fn read_bounds(
    r: &mut Reading<'_, '_>,
    combiner: &str,
    map: usize,
    groups: usize,
    slot: usize,
) -> Result<(), Error> {
    let mut operands = AffineOperands::default();
    let lists = r.list("(", ")", |reader| {
        operands.bound += 1;
        match reader.eat(combiner) {
            true => reader.list("(", ")", |reader| reader.affine_expression(&mut operands)),
            false => Ok(vec![reader.affine_expression(&mut operands)?]),
        }
    })?;
    let mut module = r.module_mut();
    let (made, names) = subscripts::finish_map(&lists.concat(), operands, &mut module)?;
    let element = module.integer_type(32)?;
    let ty = module.tensor_type(&[Some(lists.len() as u64)], element, None)?;
    r.add_names(slot, names);
    r.set_property(map, made)?;
    r.set_property(
        groups,
        module.dense_integers_attribute(ty, lists.iter().map(|list| list.len() as i64))?,
    )
}

/// Uses as many of `values` as the map takes, and returns the others.
fn write_bounds<'v>(
    w: &mut Writing<'_, '_>,
    combiner: &str,
    [map, groups]: [usize; 2],
    count: usize,
    values: &'v [Value],
) -> Option<&'v [Value]> {
    let (module, map, groups) =
        (w.module(), subscripts::take_map(w, map)?, w.take_property(groups)?);
    numbers::flat_shape(groups, Tag::TensorType, module)
        .filter(|it| it.0 == count && module.is_signless(it.1.0, 32))?;
    let ((mut inputs, rest), mut results) = (MapInputs::of(&map, values)?, &map.results[..]);
    w.put("(");
    for (index, size) in numbers::in_elements(groups, module)?.into_iter().enumerate() {
        let group = results.split_off(..usize::try_from(size).ok()?)?;
        w.put(if index > 0 { ", " } else { "" });
        if size == 1 {
            inputs.write_list(w, group)?;
        } else {
            inputs.write_list(w.put(combiner).put("("), group)?;
            w.put(")");
        }
    }
    w.put(")");
    (results.is_empty() && inputs.are_all_used()).then_some(rest)
}
