//! `stablehlo.while`, whose two regions share one declaration of their arguments.

use crate::custom::native::forms::loops::{entry_arguments, read_assignments, write_assignments};
use crate::custom::{Form, Namer, Reading, Writing};
use crate::dialect::Reader;
use crate::ir::{Module, Op, Value};
use crate::syntax::Error;

/// `(%i = %first) : type attributes {...} cond { ops } do { ops }`
pub(super) const WHILE: Form<4> = Form { name: "stablehlo.while", signature: "ORrr", read, write };

fn read(r: &mut Reading<'_, '_>, [operands, results, cond, body]: [usize; 4]) -> Result<(), Error> {
    let carried = read_assignments(r, operands)?;
    let types = match r.names_of(operands) {
        [] => Vec::new(),
        _ => r.expect(":").and_then(|()| r.separated(Reader::ty))?,
    };
    let arguments = carried.with_types(r, operands, &types)?;
    r.add_types(results, types);
    r.attr_dict(true)?;
    for (keyword, region) in [("cond", cond), ("do", body)] {
        r.expect(keyword)?;
        r.one_region(region, &arguments)?;
    }
    Ok(())
}

fn write(w: &mut Writing<'_, '_>, [operands, results, cond, body]: [usize; 4]) -> Option<()> {
    let (module, cond, body) = (w.module(), w.take_region(cond)?, w.take_region(body)?);
    let (tested, carried) = (entry_arguments(cond, module)?, entry_arguments(body, module)?);
    let are_one = |(&left, &right): (&Value, &Value)| {
        left.ty(module) == right.ty(module)
            && w.are_named_alike(left, right)
            && !w.has_location(left)
            && !w.has_location(right)
    };
    (tested.len() == carried.len() && tested.iter().zip(carried).all(are_one)).then_some(())?;
    write_assignments(w, carried, operands)?;
    let types = w.take_types(results);
    types.clone().eq(w.peek_types(operands)).then_some(())?;
    if !carried.is_empty() {
        w.put(" : ").types(types);
    }
    w.attr_dict(true);
    w.newline();
    w.put("cond ").whole_region(cond, true)?;
    w.put(" do ").whole_region(body, true)
}

pub(super) const NAMER: Namer = Namer { name: "stablehlo.while", name_values };

fn name_values(op: Op, module: &Module, name: &mut dyn FnMut(Value, &str)) {
    let arguments = op.regions(module).iter().filter_map(|&it| entry_arguments(it, module));
    arguments.flatten().for_each(|&argument| name(argument, "iterArg"));
}
