//! What loops share: counters, and values that are carried from one round to the next.

use crate::custom::{Reading, Writing};
use crate::dialect::{Argument, Reader, ValueName};
use crate::ir::store::Tag;
use crate::ir::{Module, Region, Type, Value};
use crate::syntax::Error;

/// Reads `(%i, %j)`, which are of type `index`.
pub(in crate::custom::native) fn read_counters(
    r: &mut Reading<'_, '_>,
) -> Result<Vec<Argument>, Error> {
    let index = r.module_mut().index_type();
    r.list("(", ")", |reader| reader.value_name().and_then(|name| reader.argument(name, index)))
}

pub(in crate::custom::native) fn write_counters(
    w: &mut Writing<'_, '_>,
    counters: &[Value],
) -> Option<()> {
    let module = w.module();
    counters.iter().all(|&it| is_index(it, module) && !w.has_location(it)).then_some(())?;
    w.put(" (").values(counters).put(")");
    Some(())
}

pub(in crate::custom::native) fn is_index(value: Value, module: &Module) -> bool {
    module.nodes().tag(value.ty(module).0) == Tag::IndexType
}

/// The arguments of a region's entry block.
pub(in crate::custom::native) fn entry_arguments(
    region: Region,
    module: &Module,
) -> Option<&[Value]> {
    Some(region.blocks(module).first()?.arguments(module))
}

/// Arguments that were assigned their first values, and whose types are yet to come.
pub(in crate::custom::native) struct Carried(Vec<Argument>);

/// Reads `(%a = %first, %b = %second)`. The right sides are operands of the slot.
pub(in crate::custom::native) fn read_assignments(
    r: &mut Reading<'_, '_>,
    slot: usize,
) -> Result<Carried, Error> {
    let unknown = r.module_mut().none_type();
    let assignment = |reader: &mut Reader<'_>| -> Result<(Argument, ValueName), Error> {
        let argument = reader.value_name().and_then(|name| reader.argument(name, unknown))?;
        reader.expect("=")?;
        Ok((argument, reader.value_name()?))
    };
    let (arguments, operands): (Vec<_>, Vec<_>) = r.list("(", ")", assignment)?.into_iter().unzip();
    r.add_names(slot, operands);
    Ok(Carried(arguments))
}

impl Carried {
    pub(in crate::custom::native) const NONE: Self = Self(Vec::new());

    /// Gives the types to the operands of the slot, and returns the arguments with them.
    pub(in crate::custom::native) fn with_types(
        self,
        r: &mut Reading<'_, '_>,
        slot: usize,
        types: &[Type],
    ) -> Result<Vec<Argument>, Error> {
        if types.len() != self.0.len() {
            return Err(Error::new(format!(
                "the numbers of carried values and of their types differ: {} and {}",
                self.0.len(),
                types.len()
            )));
        }
        r.add_types(slot, types.iter().copied());
        Ok(self
            .0
            .into_iter()
            .zip(types)
            .map(|(argument, &ty)| Argument { ty, ..argument })
            .collect())
    }
}

/// Reads `keyword(%a = %first) -> (type)`, or nothing, and returns the arguments.
pub(in crate::custom::native) fn read_carried(
    r: &mut Reading<'_, '_>,
    keyword: &str,
    operands: usize,
    results: usize,
) -> Result<Vec<Argument>, Error> {
    if !r.eat(keyword) {
        return Ok(Vec::new());
    }
    let carried = read_assignments(r, operands)?;
    let types = r.expect("->").and_then(|()| r.result_types())?;
    r.add_types(results, types.iter().copied());
    carried.with_types(r, operands, &types)
}

/// Writes `(%a = %first, %b = %second)`.
pub(in crate::custom::native) fn write_assignments(
    w: &mut Writing<'_, '_>,
    arguments: &[Value],
    slot: usize,
) -> Option<()> {
    let (module, operands) = (w.module(), w.take_typed_operands(slot));
    let pairs = arguments.iter().copied().zip(operands.iter().copied());
    (arguments.len() == operands.len()
        && pairs.clone().all(|(it, first)| it.ty(module) == first.ty(module)))
    .then_some(())?;
    w.text("(")
        .separated(pairs, |writer, (it, first)| {
            writer.value_name(it).argument_location(it).text(" = ").value_name(first)
        })
        .text(")");
    Some(())
}

pub(in crate::custom::native) fn write_carried(
    w: &mut Writing<'_, '_>,
    keyword: &str,
    arguments: &[Value],
    operands: usize,
    results: usize,
) -> Option<()> {
    let types = w.take_types(results);
    (types.clone().eq(w.peek_types(operands)) && types.len() == arguments.len()).then_some(())?;
    if !arguments.is_empty() {
        write_assignments(w.put(" ").put(keyword), arguments, operands)?;
        w.put(" -> (").types(types).put(")");
    }
    Some(())
}
