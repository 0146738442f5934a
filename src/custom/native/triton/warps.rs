//! `ttg.warp_specialize`, whose syntax also stands for the op inside it that holds the partitions.

use crate::custom::Takes;
use crate::custom::native::forms::arguments::entry_arguments;
use crate::custom::native::forms::arguments::{read_argument, write_argument};
use crate::custom::native::forms::numbers;
use crate::custom::{Reading, RustForm, Writing, only};
use crate::dialect::Reader;
use crate::ir::{NewOp, Region};
use crate::syntax::Error;

/// `(%a) default { ops } partition0(%b: i32) num_warps(4) { ops } : (i32) -> ()`
pub(super) const SPECIALIZE: RustForm<4> = RustForm {
    name: "ttg.warp_specialize",
    takes: &[Takes::Property, Takes::Results, Takes::Regions, Takes::Regions],
    read,
    write,
};

const PARTITIONS: &str = "ttg.warp_specialize.partitions";

fn read(
    r: &mut Reading<'_, '_>,
    [warps, results, default, holder]: [usize; 4],
) -> Result<(), Error> {
    let names = r.list("(", ")", Reader::value_name)?;
    r.attr_dict(true)?;
    r.expect("default")?;
    r.one_region(default, &[])?;
    let (counts, regions) = r.nested(read_partitions)?;
    r.expect(":")?;
    let (start, (inputs, outputs)) = (r.mark(), r.function_type()?);
    if inputs.len() != names.len() {
        return Err(r.error_at(start, "expected a type for each operand"));
    }
    let operands = names.into_iter().zip(inputs).map(|(name, ty)| r.operand(name, ty));
    let operands = operands.collect::<Result<Vec<_>, _>>()?;
    r.add_types(results, outputs);

    let mut module = r.module_mut();
    let (region, block) = (module.push_region(), module.push_block());
    module.attach_block(region, block);
    let name = module.op_name(PARTITIONS.as_bytes());
    let op = module.push_op(NewOp { operands: &operands, regions: &regions, ..NewOp::new(name) });
    module.link(op, block, None);
    r.add_region(holder, region);
    r.set_property(warps, numbers::array(&counts, 32, &mut module)?)
}

/// The number of warps and the region of each partition.
fn read_partitions(reader: &mut Reader<'_>) -> Result<(Vec<i64>, Vec<Region>), Error> {
    let (mut counts, mut regions) = (Vec::new(), Vec::new());
    while reader.eat(&format!("partition{}", regions.len())) {
        let arguments = reader.list("(", ")", read_argument)?;
        reader.expect("num_warps")?;
        reader.expect("(")?;
        counts.push(reader.integer::<i32>()?.into());
        reader.expect(")")?;
        regions.push(reader.region(&arguments)?);
    }
    Ok((counts, regions))
}

fn write(w: &mut Writing<'_, '_>, [warps, results, default, holder]: [usize; 4]) -> Option<()> {
    let (module, default) = (w.module(), w.take_region(default)?);
    let counts = numbers::in_array(w.take_property(warps)?, 32, module)?;
    let block = only(w.take_region(holder)?.blocks(module))?;
    let op = only(block.ops(module)).filter(|&op| op.name(module) == PARTITIONS)?;
    let (operands, regions) = (op.operands(module), op.regions(module));
    let is_implied = block.arguments(module).is_empty()
        && op.results(module).len() == 0
        && w.is_plain(op)
        && regions.len() == counts.len();
    is_implied.then_some(())?;
    w.put("(").values(operands).put(")").attr_dict(true);
    w.newline();
    w.put("default ").whole_region(default, false)?;
    for (index, (&region, count)) in regions.iter().zip(counts).enumerate() {
        let arguments = entry_arguments(region, module)?.iter().copied();
        w.newline().text("partition").number(index).text("(").separated(arguments, write_argument);
        w.text(") num_warps(").number(count).text(") ");
        w.whole_region(region, true)?;
    }
    let results = w.take_types(results);
    w.put(" : (").types_of(operands).put(") -> ").result_types(results);
    Some(())
}
