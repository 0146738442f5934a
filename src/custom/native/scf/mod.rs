//! The loops of `scf`, and the cases of its switch.

use super::forms::loops::{self, Carried};
use super::forms::{functions, lists, numbers};
use crate::custom::{Form, Library, Reading, Writing, only};
use crate::dialect::{Argument, Piece, RegionStyle};
use crate::ir::{NewOp, Op, Region};
use crate::syntax::Error;

pub(super) const LIBRARY: Library =
    Library { forms: &[&FOR, &WHILE, &FORALL, &PARALLEL, &CASES], ..Library::EMPTY };

/// `%i = %lower to %upper step %step iter_args(%a = %first) -> (f32) : i32 { ops }`
const FOR: Form<6> = Form {
    name: "scf.for",
    signature: "OooORr",
    read: |r, [lower, upper, step, operands, results, body]| {
        let counter = r.value_name()?;
        for (word, slot) in [("=", lower), ("to", upper), ("step", step)] {
            r.expect(word).and_then(|()| r.one_operand(slot))?;
        }
        let mut arguments = loops::read_carried(r, "iter_args", operands, results)?;
        let ty = if r.eat(":") { r.ty()? } else { r.module_mut().index_type() };
        r.add_type(lower, ty);
        arguments.insert(0, Argument::new(counter, ty));
        r.one_region(body, &arguments).map(drop)
    },
    write: |w, [lower, upper, step, operands, results, body]| {
        let (module, body, ty) = (w.module(), w.take_region(body)?, only(w.take_types(lower))?);
        let (&counter, carried) = loops::entry_arguments(body, module)?.split_first()?;
        (counter.ty(module) == ty && !w.has_location(counter)).then_some(())?;
        w.value_name(counter);
        for (word, slot) in [(" = ", lower), (" to ", upper), (" step ", step)] {
            let value = *only(w.take_operands(slot))?;
            w.text(word).value_name(value);
        }
        loops::write_carried(w, "iter_args", carried, operands, results)?;
        if !loops::is_index(counter, module) {
            w.text(" : ").ty(ty);
        }
        w.put(" ").one_region(body, true)
    },
};

/// `(%a = %first) : (f32) -> i32 { ops }`
const WHILE: Form<3> = Form {
    name: "scf.while",
    signature: "ORr",
    read: |r, [operands, results, before]| {
        let carried =
            if r.peek("(") { loops::read_assignments(r, operands)? } else { Carried::NONE };
        let (inputs, result_types) = r.expect(":").and_then(|()| r.function_type())?;
        r.add_types(results, result_types);
        let arguments = carried.with_types(r, operands, &inputs)?;
        r.one_region(before, &arguments).map(drop)
    },
    write: |w, [operands, results, before]| {
        let before = w.take_region(before)?;
        let arguments = loops::entry_arguments(before, w.module())?;
        if !arguments.is_empty() {
            loops::write_assignments(w, arguments, operands)?;
        }
        let results = w.take_types(results);
        w.put(" : (").types_of(arguments).put(") -> ").result_types(results);
        w.put(" ").one_region(before, true)
    },
};

/// `(%i) = (%lower) to (%upper) step (%step) init (%first) -> f32 { ops }`
const PARALLEL: Form<6> = Form {
    name: "scf.parallel",
    signature: "ooooRr",
    read: |r, [lower, upper, step, operands, results, body]| {
        let counters = loops::read_counters(r)?;
        let list = |r: &mut Reading<'_, '_>, slot| {
            let count = r.expect("(").and_then(|()| r.operand_list(slot))?;
            r.expect(")").map(|()| count)
        };
        for (word, slot) in [("=", lower), ("to", upper), ("step", step)] {
            let start = r.expect(word).map(|()| r.mark())?;
            if list(r, slot)? != counters.len() {
                return Err(r.error_at(start, "expected a value for each counter"));
            }
        }
        r.eat("init").then(|| list(r, operands)).transpose()?;
        functions::read_arrow(r, [results])?;
        r.one_region(body, &counters).map(drop)
    },
    write: |w, [lower, upper, step, operands, results, body]| {
        let body = w.take_region(body)?;
        let counters = loops::entry_arguments(body, w.module())?;
        loops::write_counters(w, counters)?;
        for (word, slot) in [(" = (", lower), (" to (", upper), (" step (", step)] {
            let values =
                Some(w.take_operands(slot)).filter(|values| values.len() == counters.len())?;
            w.put(word).values(values).put(")");
        }
        if let values @ [_, ..] = w.take_operands(operands) {
            w.put(" init (").values(values).put(")");
        }
        functions::write_arrow(w, [results])?;
        w.put(" ").whole_region(body, true)
    },
};

/// `(%i) in (%n) shared_outs(%a = %first) -> (tensor<?xf32>) { ops }`, or with `= (..) to (..) step (..)`.
const FORALL: Form<9> =
    Form { name: "scf.forall", signature: "opopopORr", read: read_forall, write: write_forall };

const IN_PARALLEL: &str = "scf.forall.in_parallel";

fn read_forall(
    r: &mut Reading<'_, '_>,
    [lower, lowers, upper, uppers, step, steps, outputs, results, body]: [usize; 9],
) -> Result<(), Error> {
    let mut arguments = loops::read_counters(r)?;
    let count = arguments.len();
    let bounds = |r: &mut Reading<'_, '_>, word, operands, numbers| {
        let start = r.expect(word).map(|()| r.mark())?;
        let is_whole = lists::read(r, operands, numbers, lists::ROUND)? == count;
        if is_whole { Ok(()) } else { Err(r.error_at(start, "expected a bound for each counter")) }
    };
    if r.peek("in") {
        bounds(r, "in", upper, uppers)?;
        for (property, value) in [(lowers, 0), (steps, 1)] {
            let array = numbers::array(&vec![value; count], 64, &mut r.module_mut())?;
            r.set_property(property, array)?;
        }
    } else {
        bounds(r, "=", lower, lowers)
            .and_then(|()| bounds(r, "to", upper, uppers))
            .and_then(|()| bounds(r, "step", step, steps))?;
    }
    arguments.extend(loops::read_carried(r, "shared_outs", outputs, results)?);
    let body = r.one_region(body, &arguments)?;
    let mut module = r.module_mut();
    if let Some(&block) = body.blocks(&module).last()
        && block.last_op(&module).is_none_or(|last| last.name(&module) != IN_PARALLEL)
    {
        let (region, inside, name) =
            (module.push_region(), module.push_block(), module.op_name(IN_PARALLEL.as_bytes()));
        module.attach_block(region, inside);
        let terminator = module.push_op(NewOp { regions: &[region], ..NewOp::new(name) });
        module.link(terminator, block, None);
    }
    Ok(())
}

fn write_forall(
    w: &mut Writing<'_, '_>,
    [lower, lowers, upper, uppers, step, steps, outputs, results, body]: [usize; 9],
) -> Option<()> {
    let (module, body) = (w.module(), w.take_region(body)?);
    let arguments = loops::entry_arguments(body, module)?;
    let (counters, shared) =
        arguments.split_at(arguments.len().checked_sub(w.peek_operands(outputs).len())?);
    loops::write_counters(w, counters)?;
    let mut is_all = |property, value| {
        w.take_property(property).and_then(|it| numbers::in_array(it, 64, module))
            == Some(vec![value; counters.len()])
    };
    let clauses: &[_] = match is_all(lowers, 0) & is_all(steps, 1) {
        true => &[(" in ", upper, uppers)],
        false => &[(" = ", lower, lowers), (" to ", upper, uppers), (" step ", step, steps)],
    };
    for &(word, operands, numbers) in clauses {
        (lists::write(w.put(word), operands, numbers, lists::ROUND)? == counters.len())
            .then_some(())?;
    }
    loops::write_carried(w, "shared_outs", shared, outputs, results)?;
    let terminator =
        only(body.blocks(module))?.last_op(module).filter(|op| op.name(module) == IN_PARALLEL)?;
    let hidden_op =
        (shared.is_empty() && is_implied_in_parallel(w, terminator)).then_some(terminator);
    let style = RegionStyle { hidden_op, ..w.region_style(body, true)? };
    w.put(" ").piece(Piece::Region(body, style));
    Some(())
}

fn is_implied_in_parallel(w: &Writing<'_, '_>, op: Op) -> bool {
    let module = w.module();
    let is_empty = |region: &Region| {
        only(region.blocks(module))
            .is_some_and(|it| it.first_op(module).is_none() && it.arguments(module).is_empty())
    };
    w.is_bare(op)
        && only(op.regions(module)).is_some_and(is_empty)
        && op.previous_op(module).is_none_or(|it| it.name(module) != IN_PARALLEL)
}

/// `case 2 { ops }`, a case on each line.
const CASES: Form<2> = Form {
    name: "scf.cases",
    signature: "pr",
    read: |r, [cases, regions]| {
        let mut values = Vec::new();
        while r.eat("case") {
            values.push(r.integer()?);
            r.one_region(regions, &[])?;
        }
        let array = numbers::array(&values, 64, &mut r.module_mut())?;
        r.set_property(cases, array)
    },
    write: |w, [cases, regions]| {
        let (values, regions) =
            (numbers::in_array(w.take_property(cases)?, 64, w.module())?, w.take_regions(regions)?);
        (values.len() == regions.len()).then_some(())?;
        values.into_iter().zip(regions).try_for_each(|(value, &region)| {
            w.newline().text("case ").number(value).text(" ");
            w.whole_region(region, false)
        })
    },
};
