//! Erasing and moving an op with all that it holds.

use hashbrown::HashSet;

use super::{Builder, InsertionPoint};
use crate::ir::walk::{Event, Walk};
use crate::ir::{Module, Op, Value, WrittenName};
use crate::syntax::{Error, quote};

/// # Erasing and moving
///
/// Each acts on an op and all that it holds.
impl Builder<'_> {
    /// Removes an op. Nothing outside it may still use a value from it.
    ///
    /// An insertion point just before the op stays in its place.
    pub fn erase_op(&mut self, op: Op) -> Result<(), Error> {
        self.block_of(op, "be erased")?;
        let ops: HashSet<Op> = op.walk(self).collect();
        let outside_user = defined_values(op, self)
            .into_iter()
            .find_map(|value| value.uses(self).find(|(user, _)| !ops.contains(user)));
        if let Some((user, _)) = outside_user {
            let (op, user) = (quote(op.name(self)), quote(user.name(self)));
            return Err(Error::new(format!("{op} cannot be erased while {user} uses it")));
        }
        if self.point == InsertionPoint::Before(op) {
            self.set_insertion_point(InsertionPoint::After(op))?;
        }
        for erased in ops {
            self.edit().remove_uses(erased);
            self.edit().unlink(erased);
        }
        Ok(())
    }

    /// Moves an op to the insertion point. Its values lose the names that the source gave them.
    pub fn move_op(&mut self, op: Op) -> Result<(), Error> {
        self.block_of(op, "be moved")?;
        let (block, next) = self.resolve(self.point)?;
        if self.enclosing(block).any(|region| region.parent_op(self) == Some(op)) {
            return Err(Error::new("an op cannot be moved into its own region"));
        }
        if next == Some(op) {
            // It is there already, and what comes next belongs after it.
            return self.set_insertion_point(InsertionPoint::After(op));
        }
        // The new scope may have other values of the same names.
        for value in defined_values(op, self) {
            self.module.values[value.0.index()].name = WrittenName::default();
        }
        self.edit().unlink(op);
        self.edit().link(op, block, next);
        Ok(())
    }
}

/// The results and block arguments in and under an op.
pub(super) fn defined_values(op: Op, module: &Module) -> Vec<Value> {
    let mut values = Vec::new();
    for event in Walk::new(module, op) {
        match event {
            Event::EnterOp(inner) => values.extend(inner.results(module)),
            Event::EnterBlock(block) => values.extend(block.arguments(module)),
            _ => {}
        }
    }
    values
}
