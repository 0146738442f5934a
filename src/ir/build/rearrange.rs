//! Erasing, moving and cloning an op with all that it holds.

use std::collections::HashMap;

use hashbrown::HashSet;

use super::{Builder, InsertionPoint, NewOp};
use crate::ir::walk::{Event, Walk};
use crate::ir::{Block, Module, Op, Owner, Region, Value, WrittenName};
use crate::syntax::{Error, quote};

/// # Erasing, moving and cloning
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
            self.module.remove_uses(erased);
            self.module.unlink(erased);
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
        self.module.unlink(op);
        self.module.link(op, block, next);
        Ok(())
    }

    /// Makes a copy of an op at the insertion point.
    ///
    /// Where the original uses a key of `mapping`, the copy uses its value. Each value that the
    /// original defines is added with its copy, so that a run of ops can be cloned one by one.
    pub fn clone_op(&mut self, op: Op, mapping: &mut HashMap<Value, Value>) -> Result<Op, Error> {
        self.live_op(op)?;
        let (block, next) = self.resolve(self.point)?;
        let inside: HashSet<Value> = defined_values(op, self).into_iter().collect();
        op.walk(self)
            .flat_map(|inner| inner.operands(self))
            .filter_map(|operand| mapping.get(operand).filter(|_| !inside.contains(operand)))
            .try_for_each(|&replacement| self.live_value(replacement))?;

        let mut copier = Copier {
            module: self.module,
            values: mapping,
            regions: HashMap::new(),
            blocks: HashMap::new(),
        };
        let copy = copier.tree(op);
        self.module.link(copy, block, next);
        Ok(copy)
    }
}

/// The results and block arguments in and under an op.
fn defined_values(op: Op, module: &Module) -> Vec<Value> {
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

/// Each map takes an original to its copy.
struct Copier<'a> {
    module: &'a mut Module,
    values: &'a mut HashMap<Value, Value>,
    regions: HashMap<Region, Region>,
    blocks: HashMap<Block, Block>,
}

impl Copier<'_> {
    /// Copies an op and all that it holds. The copy is in no block yet.
    fn tree(&mut self, root: Op) -> Op {
        let mut copies = Vec::new();
        for event in Walk::new(self.module, root).collect::<Vec<_>>() {
            match event {
                Event::EnterOp(op) => copies.push(self.op(op)),
                Event::EnterBlock(block) => self.block(block),
                _ => {}
            }
        }
        // Only now is everything known, as a use may come before its definition.
        copies.iter().for_each(|&copy| self.redirect(copy));
        copies[0]
    }

    fn op(&mut self, op: Op) -> Op {
        let module = &mut *self.module;
        let (data, originals) = (op.data(module).clone(), op.regions(module).to_vec());
        let regions: Vec<_> = originals.iter().map(|_| module.push_region()).collect();
        let (operands, successors) = (op.operands(module).to_vec(), op.successors(module).to_vec());
        let result_types: Vec<_> = op.results(module).map(|value| value.ty(module).0).collect();
        let copy = module.push_op(NewOp {
            operands: &operands,
            result_types: &result_types,
            successors: &successors,
            regions: &regions,
            properties: data.properties,
            attributes: data.attributes,
            location: data.location,
            place: data.place,
            ..NewOp::new(data.name)
        });
        if let Some(&block) = data.parent.and_then(|parent| self.blocks.get(&parent)) {
            module.link(copy, block, None);
        }
        self.regions.extend(originals.into_iter().zip(regions));
        self.values.extend(op.results(module).zip(copy.results(module)));
        copy
    }

    fn block(&mut self, block: Block) {
        let module = &mut *self.module;
        let copy = module.push_block();
        if let Some(region) = block.parent_region(module) {
            module.attach_block(self.regions[&region], copy);
        }
        for argument in block.arguments(module).to_vec() {
            let (ty, location) = (argument.data(module).ty, argument.data(module).location);
            self.values.insert(argument, module.push_value(Owner::Block(copy), ty, location));
        }
        self.blocks.insert(block, copy);
    }

    fn redirect(&mut self, copy: Op) {
        let data = copy.data(self.module);
        let (operands, successors) = (data.operands.range(), data.successors.range());
        for operand in &mut self.module.operands[operands] {
            *operand = *self.values.get(operand).unwrap_or(operand);
        }
        for successor in &mut self.module.successors[successors] {
            *successor = *self.blocks.get(successor).unwrap_or(successor);
        }
        self.module.add_uses(copy);
    }
}
