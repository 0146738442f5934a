//! `stablehlo.reduce`, with its region written out or as the name of the one op in it.

use super::types::{read_function_type, write_function_type};
use crate::custom::Takes;
use crate::custom::native::forms::arguments::entry_arguments;
use crate::custom::native::forms::arguments::{read_argument, write_argument};
use crate::custom::{Maker, Reading, RustForm, Writing, only};
use crate::dialect::Argument;
use crate::ir::store::{Node, Tag};
use crate::ir::{Module, NewOp, Owner, Region, Type};
use crate::syntax::Error;

/// `(%x init: %zero) applies stablehlo.add across dimensions = [0] : type`, or without `applies`
/// and with `reducer(%a: type, %b: type) { ops }` at the end.
pub(super) const REDUCE: RustForm<5> = RustForm {
    name: "stablehlo.reduce",
    takes: &[
        Takes::TypedOperands,
        Takes::TypedOperands,
        Takes::Property,
        Takes::Results,
        Takes::Regions,
    ],
    read,
    write,
};

/// What may follow `applies`: the ops whose operands can be swapped.
const COMMUTATIVE: [&str; 7] = [
    "stablehlo.add",
    "stablehlo.multiply",
    "stablehlo.maximum",
    "stablehlo.minimum",
    "stablehlo.and",
    "stablehlo.or",
    "stablehlo.xor",
];
const RETURN: &str = "stablehlo.return";

fn read(
    r: &mut Reading<'_, '_>,
    [inputs, inits, dimensions, results, body]: [usize; 5],
) -> Result<(), Error> {
    let pairs = r.separated(|reader| {
        let input = reader.expect("(").and_then(|()| reader.value_name())?;
        reader.expect("init")?;
        let init = reader.expect(":").and_then(|()| reader.value_name())?;
        reader.expect(")").map(|()| (input, init))
    })?;
    r.add_names(inputs, pairs.iter().map(|pair| pair.0));
    r.add_names(inits, pairs.iter().map(|pair| pair.1));
    let applied = r.eat("applies").then(|| {
        let name = COMMUTATIVE.into_iter().find(|name| r.eat(name));
        name.ok_or_else(|| r.expected("a commutative op, such as `stablehlo.add`"))
    });
    let applied = applied.transpose()?;
    ["across", "dimensions", "="].into_iter().try_for_each(|token| r.expect(token))?;
    r.property(dimensions)?;
    r.attr_dict(false)?;
    r.expect(":")?;
    let start = r.mark();
    read_function_type(r, &[inputs, inits]).map(|types| r.add_types(results, types))?;
    let Some(name) = applied else { return read_reducer(r, body) };
    let ty = scalar_of(&mut Maker::Adds(&mut r.module_mut()), r.types_of(inputs)[0]);
    let ty = ty.ok_or_else(|| r.error_at(start, "expected a tensor as the first input"))?;
    let region = r.nested(|reader| Ok(region_that_applies(name, ty, &mut reader.module_mut())))?;
    r.add_region(body, region);
    Ok(())
}

/// Each pair has an argument from the first half of the block's, and one from the second.
fn read_reducer(r: &mut Reading<'_, '_>, body: usize) -> Result<(), Error> {
    r.expect("reducer")?;
    let mut halves: [Vec<Argument>; 2] = Default::default();
    while r.eat("(") {
        halves[0].push(read_argument(r)?);
        r.expect(",")?;
        halves[1].push(read_argument(r)?);
        r.expect(")")?;
    }
    r.one_region(body, &halves.concat()).map(drop)
}

fn write(
    w: &mut Writing<'_, '_>,
    [inputs, inits, dimensions, results, body]: [usize; 5],
) -> Option<()> {
    let (module, body) = (w.module(), w.take_region(body)?);
    let (values, initial) = (w.take_operands(inputs), w.take_operands(inits));
    let applied = applied_op(w, body, values.first()?.ty(module));
    (values.len() == initial.len()).then_some(())?;
    w.separated(values.iter().zip(initial), |writer, (&input, &init)| {
        writer.text("(").value_name(input).text(" init: ").value_name(init).text(")")
    });
    if let Some(name) = applied {
        w.put(" applies ").put(name);
    }
    w.put(" across dimensions = ").property(dimensions)?;
    w.attr_dict(false);
    write_function_type(w.put(" : "), &[inputs, inits], &[results]);
    if applied.is_some() {
        return Some(());
    }
    let (first, second) = entry_arguments(body, module)?.split_at_checked(values.len())?;
    (first.len() == second.len()).then_some(())?;
    w.newline().text(" reducer");
    for (&left, &right) in first.iter().zip(second) {
        write_argument(write_argument(w.text("("), left).text(", "), right).text(") ");
    }
    w.whole_region(body, true)
}

/// `tensor<f32>` for a `tensor<4x8xf32>`.
fn scalar_of(maker: &mut Maker<'_>, tensor: Type) -> Option<Type> {
    let node = maker.module().nodes().get(tensor.0);
    matches!(node.tag, Tag::TensorType | Tag::UnrankedTensorType).then_some(())?;
    let element = node.parts[0];
    maker.make(Node::new(Tag::TensorType).parts(&[element])).map(Type)
}

fn region_that_applies(name: &str, ty: Type, module: &mut Module) -> Region {
    let (region, block) = (module.push_region(), module.push_block());
    module.attach_block(region, block);
    let operands = [(); 2].map(|()| module.push_value(Owner::Block(block), ty.0, None));
    let [name, terminator] = [name, RETURN].map(|name| module.op_name(name.as_bytes()));
    let op =
        module.push_op(NewOp { operands: &operands, result_types: &[ty.0], ..NewOp::new(name) });
    module.link(op, block, None);
    let results: Vec<_> = op.results(module).collect();
    let terminator = module.push_op(NewOp { operands: &results, ..NewOp::new(terminator) });
    module.link(terminator, block, None);
    region
}

/// The name from which [`region_that_applies`] would make this region.
fn applied_op(w: &Writing<'_, '_>, body: Region, input: Type) -> Option<&'static str> {
    let module = w.module();
    let (ty, block) =
        (scalar_of(&mut Maker::Finds(module, None), input)?, only(body.blocks(module))?);
    let (op, arguments) = (block.first_op(module)?, block.arguments(module));
    let (result, terminator) = (only(op.results(module))?, only(block.ops(module).skip(1))?);
    let fits = arguments.len() == 2
        && arguments.iter().all(|&it| it.ty(module) == ty && !w.has_location(it))
        && op.operands(module) == arguments
        && result.ty(module) == ty
        && terminator.name(module) == RETURN
        && terminator.operands(module) == [result]
        && terminator.results(module).len() == 0
        && [op, terminator].iter().all(|&it| it.regions(module).is_empty() && w.is_plain(it));
    COMMUTATIVE.into_iter().find(|&name| fits && op.name(module) == name)
}
