//! A body that the text leaves out, as a list of steps. The reader builds it, and the printer
//! checks that the op has just that.

use crate::custom::{Writing, only};
use crate::dialect::Reader;
use crate::ir::{Attribute, Module, NewOp, Op, Owner, Region, Type, Value};
use crate::syntax::Error;

/// An op with one result.
pub(super) struct BodyStep {
    pub(super) name: String,
    /// Positions among the arguments and then the results of the steps.
    pub(super) operands: Vec<usize>,
    pub(super) ty: Type,
    /// Its properties and attributes, without those that have their default values.
    pub(super) entries: Vec<(Vec<u8>, Attribute)>,
}

pub(super) struct Plan {
    pub(super) arguments: Vec<Type>,
    pub(super) steps: Vec<BodyStep>,
    pub(super) yielded: usize,
}

const YIELD: &str = "linalg.yield";

/// What a body's argument is for an operand: an element of it, or the operand itself.
pub(super) fn argument_type(operand: Type, module: &Module) -> Type {
    let is_vector = module.nodes().tag(operand.0) == crate::ir::store::Tag::VectorType;
    operand.element_type(module).filter(|_| !is_vector).unwrap_or(operand)
}

impl Plan {
    pub(super) fn type_of(&self, position: usize) -> Type {
        self.arguments
            .get(position)
            .copied()
            .unwrap_or_else(|| self.steps[position - self.arguments.len()].ty)
    }

    pub(super) fn build(self, reader: &mut Reader<'_>) -> Result<Region, Error> {
        let mut module = reader.module_mut();
        let (region, block) = (module.push_region(), module.push_block());
        module.attach_block(region, block);
        let mut values: Vec<Value> = self
            .arguments
            .iter()
            .map(|ty| module.push_value(Owner::Block(block), ty.0, None))
            .collect();
        drop(module);
        for step in self.steps {
            let (properties, attributes) =
                crate::custom::sort_entries(reader, step.name.as_bytes(), step.entries)?;
            let (mut module, operands): (_, Vec<Value>) =
                (reader.module_mut(), step.operands.iter().map(|&it| values[it]).collect());
            let name = module.op_name(step.name.as_bytes());
            let op = module.push_op(NewOp {
                operands: &operands,
                result_types: &[step.ty.0],
                properties,
                attributes,
                ..NewOp::new(name)
            });
            module.link(op, block, None);
            values.extend(op.results(&module));
        }
        let mut module = reader.module_mut();
        let name = module.op_name(YIELD.as_bytes());
        let terminator =
            module.push_op(NewOp { operands: &[values[self.yielded]], ..NewOp::new(name) });
        module.link(terminator, block, None);
        Ok(region)
    }

    /// Whether [`build`](Self::build) would make this region.
    pub(super) fn matches(&self, region: Region, w: &mut Writing<'_, '_>) -> Option<()> {
        let module = w.module();
        let block = *only(region.blocks(module))?;
        let (mut values, mut ops) = (block.arguments(module).to_vec(), block.ops(module));
        let has_arguments =
            values.iter().map(|it| it.ty(module)).eq(self.arguments.iter().copied());
        (has_arguments && !values.iter().any(|&it| w.has_location(it))).then_some(())?;
        let is = |op: Op, name: &str, operands: &[usize], values: &[Value]| {
            op.name(module) == name
                && op.regions(module).is_empty()
                && op.operands(module).iter().eq(operands.iter().map(|&it| &values[it]))
        };
        for step in &self.steps {
            let op = ops.next().filter(|&op| is(op, &step.name, &step.operands, &values))?;
            let result = only(op.results(module)).filter(|it| it.ty(module) == step.ty)?;
            let is_plain = op.successors(module).is_empty() && !w.shows(op.data(module).location);
            (is_plain && crate::custom::entries_to_show(w, op)? == step.entries).then_some(())?;
            values.push(result);
        }
        let last = only(ops).filter(|&op| is(op, YIELD, &[self.yielded], &values))?;
        (last.results(module).len() == 0 && w.is_plain(last)).then_some(())
    }
}
