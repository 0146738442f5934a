//! `affine.for` and `affine.parallel`.

use super::subscripts::{self, Inputs};
use crate::custom::native::forms::{functions, loops, numbers};
use crate::custom::{Form, PropertyKind, Reading, Writing};
use crate::dialect::AffineOperands;
use crate::ir::store::Tag;
use crate::ir::{AffineExpr, AffineExprKind, Value};
use crate::syntax::{Error, quote};

/// `%i = max #map(%a) to %n step 2 iter_args(%a = %first) -> (f32) { ops }`
pub(super) const FOR: Form<8> = Form {
    name: "affine.for",
    signature: "popopORr",
    read: |r, [lower_map, lower, upper_map, upper, step, operands, results, body]| {
        let index = r.module_mut().index_type();
        let counter = r.value_name().and_then(|name| r.argument(name, index))?;
        r.expect("=").and_then(|()| read_bound(r, "max", lower_map, lower))?;
        r.expect("to").and_then(|()| read_bound(r, "min", upper_map, upper))?;
        r.eat("step").then(|| r.property(step)).transpose()?;
        let mut arguments = loops::read_carried(r, "iter_args", operands, results)?;
        arguments.insert(0, counter);
        r.one_region(body, &arguments).map(drop)
    },
    write: |w, [lower_map, lower, upper_map, upper, step, operands, results, body]| {
        let (module, body) = (w.module(), w.take_region(body)?);
        let (&counter, carried) = loops::entry_arguments(body, module)?.split_first()?;
        loops::is_index(counter, module).then_some(())?;
        w.value_name(counter).argument_location(counter);
        write_bound(w.put(" = "), "max", lower_map, lower)?;
        write_bound(w.put(" to "), "min", upper_map, upper)?;
        if w.is_set(step) {
            w.put(" step ").property(step, false)?;
        }
        loops::write_carried(w, "iter_args", carried, operands, results)?;
        w.put(" ").one_region(body, true)
    },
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

/// The kinds of reduction, in the order of their numbers.
const REDUCTIONS: [&str; 16] = [
    "addf", "addi", "andi", "assign", "maximumf", "maxnumf", "maxs", "maxu", "minimumf", "minnumf",
    "mins", "minu", "mulf", "muli", "ori", "xori",
];

/// `(%i) = (0) to (min(%n, 8)) step (2) reduce ("addf") -> (f32) { ops }`
pub(super) const PARALLEL: Form<9> = Form {
    name: "affine.parallel",
    signature: "oppppppRr",
    read: read_parallel,
    write: write_parallel,
};

fn read_parallel(
    r: &mut Reading<'_, '_>,
    [operands, lower, lower_groups, upper, upper_groups, steps, reductions, results, body]: [usize;
        9],
) -> Result<(), Error> {
    let counters = loops::read_counters(r)?;
    r.expect("=").and_then(|()| read_bounds(r, "max", lower, lower_groups, operands))?;
    r.expect("to").and_then(|()| read_bounds(r, "min", upper, upper_groups, operands))?;
    let step_sizes = if r.eat("step") {
        r.list("(", ")", |reader| {
            let start = reader.mark();
            match *reader.affine_expression(&mut AffineOperands::default())?.kind() {
                AffineExprKind::Constant(step) => Ok(step),
                _ => Err(reader.error_at(start, "expected a constant step")),
            }
        })?
    } else {
        vec![1; counters.len()]
    };
    let mut kinds = Vec::new();
    if r.eat("reduce") {
        kinds = r.list("(", ")", |reader| {
            let (start, name) = (reader.mark(), reader.string()?);
            let kind = REDUCTIONS.iter().position(|known| known.as_bytes() == name);
            kind.map(|it| it as i64).ok_or_else(|| {
                reader.error_at(start, format!("{} is not a reduction", quote(name)))
            })
        })?;
    }
    for (property, values) in [(steps, step_sizes), (reductions, kinds)] {
        let list = numbers::list(&values, &mut r.module_mut())?;
        r.set_property(property, list)?;
    }
    functions::read_arrow(r, [results])?;
    r.one_region(body, &counters).map(drop)
}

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

fn write_parallel(
    w: &mut Writing<'_, '_>,
    [operands, lower, lower_groups, upper, upper_groups, steps, reductions, results, body]: [usize;
        9],
) -> Option<()> {
    let (module, body, values) = (w.module(), w.take_region(body)?, w.take_operands(operands));
    let counters = loops::entry_arguments(body, module)?;
    loops::write_counters(w, counters)?;
    let rest = write_bounds(w.put(" = "), "max", [lower, lower_groups], counters.len(), values)?;
    write_bounds(w.put(" to "), "min", [upper, upper_groups], counters.len(), rest)?
        .is_empty()
        .then_some(())?;
    let steps = numbers::in_list(w.take_property(steps)?, module)?;
    if steps != vec![1; counters.len()] {
        w.text(" step (").separated(steps, |writer, step| writer.number(step)).text(")");
    }
    let kinds = numbers::in_list(w.take_property(reductions)?, module)?;
    let names: Vec<_> = kinds
        .into_iter()
        .map(|kind| REDUCTIONS.get(usize::try_from(kind).ok()?))
        .collect::<Option<_>>()?;
    if !names.is_empty() {
        w.text(" reduce (").separated(names, |writer, name| writer.string(name)).text(")");
    }
    functions::write_arrow_list(w, [results])?;
    w.put(" ").one_region(body, true)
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
    let ((mut inputs, rest), mut results) = (Inputs::of(&map, values)?, &map.results[..]);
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
