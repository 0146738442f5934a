//! Which ops use each value.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use super::store::Id;
use super::{Module, Op, Value};

/// A value, an op that uses it, and the position of the operand.
type OperandUse = (Id, Id, u32);

/// Every use by an op that is in a block. It is made when first asked for, so that parsing and
/// printing never pay for it, and from then on the builder keeps it exact.
#[derive(Clone, Default)]
pub(crate) struct UseIndex(OnceLock<BTreeSet<OperandUse>>);

impl UseIndex {
    pub(crate) fn forget(&mut self) {
        self.0.take();
    }
}

impl Value {
    /// Each op that uses it, with the position of the operand, in the order the ops were made.
    ///
    /// The first call indexes the whole module. Later ones are cheap, also between edits.
    pub fn uses(self, module: &Module) -> impl Iterator<Item = (Op, usize)> {
        let index = module.having(self.0).uses.0.get_or_init(|| {
            let ops = (0..module.ops.len()).map(|index| Op(module.id(index)));
            ops.filter(|op| op.parent_block(module).is_some())
                .flat_map(|op| uses_by(op, op.operands(module)))
                .collect()
        });
        let uses =
            index.range((self.0, module.id(0), 0)..).take_while(move |used| used.0 == self.0);
        uses.map(|&(_, op, position)| (Op(op), position as usize))
    }
}

fn uses_by(op: Op, operands: &[Value]) -> impl Iterator<Item = OperandUse> {
    (0..).zip(operands).map(move |(position, value)| (value.0, op.0, position))
}

impl Module {
    pub(super) fn add_uses(&mut self, op: Op) {
        let operands = &self.operands[op.data(self).operands.range()];
        if let Some(index) = self.uses.0.get_mut() {
            index.extend(uses_by(op, operands));
        }
    }

    pub(super) fn remove_uses(&mut self, op: Op) {
        let operands = &self.operands[op.data(self).operands.range()];
        if let Some(index) = self.uses.0.get_mut() {
            uses_by(op, operands).for_each(|used| _ = index.remove(&used));
        }
    }

    /// Changes an operand that `op` is known to have.
    pub(super) fn change_use(&mut self, op: Op, position: usize, value: Value) {
        let slot = op.data(self).operands.range().start + position;
        let old = std::mem::replace(&mut self.operands[slot], value);
        if let Some(index) = self.uses.0.get_mut() {
            index.remove(&(old.0, op.0, position as u32));
            index.insert((value.0, op.0, position as u32));
        }
    }
}
