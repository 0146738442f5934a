//! Erasing and moving an op with all that it holds.

use hashbrown::HashSet;

use super::{Builder, InsertionPoint};
use crate::ir::walk::{Event, Walk};
use crate::ir::{Module, Op, Value, WrittenName};
use crate::syntax::{Error, count, quote};

/// # Erasing, replacing and moving
///
/// Each acts on an op and all that it holds.
impl Builder<'_> {
    /// Removes an op. Nothing outside it may still use a value from it.
    ///
    /// An insertion point just before the op stays in its place.
    pub fn erase_op(&mut self, op: Op) -> Result<(), Error> {
        self.block_of(op, "be erased")?;
        let ops: HashSet<Op> = op.walk(self).collect();
        self.refuse_outside_users(op, &ops, &defined_values(op, self))?;
        if self.point == InsertionPoint::Before(op) {
            self.set_insertion_point(InsertionPoint::After(op))?;
        }
        for erased in ops {
            self.edit().remove_uses(erased);
            self.edit().unlink(erased);
        }
        Ok(())
    }

    /// Makes the users of an op's results use `values`, which must have the same types, and erases it.
    pub fn replace_op(
        &mut self,
        op: Op,
        values: impl IntoIterator<Item = Value>,
    ) -> Result<(), Error> {
        self.block_of(op, "be replaced")?;
        let (values, results): (Vec<_>, _) = (values.into_iter().collect(), op.results(self));
        let (name, own) = (quote(op.name(self)), defined_values(op, self));
        if values.len() != results.len() {
            let (has, given) = (count(results.len(), "result"), values.len());
            return Err(Error::new(format!(
                "{name} has {has}, so it cannot be replaced by {given}"
            )));
        }
        for (old, &new) in results.clone().zip(&values) {
            self.check_replacement(old, new)?;
            if own.contains(&new) {
                return Err(Error::new(format!("{name} cannot be replaced by a value of its own")));
            }
        }
        self.refuse_outside_users(op, &op.walk(self).collect(), &own[values.len()..])?;
        results.zip(values).try_for_each(|(old, new)| self.replace_uses(old, new))?;
        self.erase_op(op)
    }

    fn refuse_outside_users(
        &self,
        op: Op,
        inside: &HashSet<Op>,
        values: &[Value],
    ) -> Result<(), Error> {
        let mut users = values.iter().flat_map(|value| value.uses(self)).map(|(user, _)| user);
        let Some(user) = users.find(|user| !inside.contains(user)) else { return Ok(()) };
        let (op, user) = (quote(op.name(self)), quote(user.name(self)));
        Err(Error::new(format!("{op} cannot be erased while {user} uses it")))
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

/// The results and block arguments in and under an op. Its own results come first.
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
