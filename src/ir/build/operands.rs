//! Changing many operands at once.

use super::Builder;
use crate::ir::op::Run;
use crate::ir::{Module, Op, Value};
use crate::syntax::Error;

/// # Operands
impl Builder<'_> {
    /// Gives an op a new list of operands, of any length. If it has a property that holds the sizes
    /// of its operand groups, that is yours to change.
    pub fn set_operands(&mut self, op: Op, operands: &[Value]) -> Result<(), Error> {
        self.block_of(op, "have operands")?;
        operands.iter().try_for_each(|&operand| self.live_value(operand))?;
        self.edit().remove_uses(op);
        self.module.ops[op.0.index()].operands =
            Run::append(&mut self.module.operands, operands.iter().copied());
        self.module.add_uses(op);
        Ok(())
    }

    /// Makes every user of `old` use `new`, which must have the same type.
    pub fn replace_uses(&mut self, old: Value, new: Value) -> Result<(), Error> {
        self.replace_uses_if(old, new, |_, _| true)
    }

    /// As [`replace_uses`](Self::replace_uses), in the users for which `wanted` is true.
    ///
    /// To put an op after a value, spare that op: `|user, _| user != op`.
    pub fn replace_uses_if(
        &mut self,
        old: Value,
        new: Value,
        mut wanted: impl FnMut(Op, &Module) -> bool,
    ) -> Result<(), Error> {
        self.check_replacement(old, new)?;
        for (op, index) in old.uses(self).filter(|used| wanted(used.0, self)).collect::<Vec<_>>() {
            self.edit().change_use(op, index, new);
        }
        Ok(())
    }

    pub(super) fn check_replacement(&self, old: Value, new: Value) -> Result<(), Error> {
        self.live_value(old).and(self.live_value(new))?;
        if old.ty(self) != new.ty(self) {
            let (old, new) = (old.ty(self).display(self), new.ty(self).display(self));
            return Err(Error::new(format!(
                "a value of type `{old}` cannot be replaced by one of type `{new}`"
            )));
        }
        Ok(())
    }
}
