//! Filling regions, and splitting and removing blocks and their arguments.

use hashbrown::HashSet;

use super::rearrange::defined_values;
use super::{Builder, InsertionPoint};
use crate::ir::{Block, Op, Owner, Region, Type, Value};
use crate::syntax::{Error, quote};

/// # Regions and blocks
impl Builder<'_> {
    /// Makes a region of one block, and has `fill` insert its ops, given the block's arguments.
    /// Afterwards the insertion point is where it was.
    pub fn build_region(
        &mut self,
        argument_types: &[Type],
        fill: impl FnOnce(&mut Self, &[Value]) -> Result<(), Error>,
    ) -> Result<Region, Error> {
        let region = self.create_region();
        let block = self.append_block(region, argument_types)?;
        let (outer, arguments) = (self.point, block.arguments(self).to_vec());
        self.point = InsertionPoint::End(block);
        let filled = fill(self, &arguments);
        self.point = outer;
        filled.map(|()| region)
    }

    /// Moves `first` and the ops after it to a new block, which follows theirs. The old block is
    /// left for you to give a terminator.
    pub fn split_block(&mut self, first: Op) -> Result<Block, Error> {
        let old = self.block_of(first, "start a block")?;
        let region = old.parent_region(self).filter(|_| old != self.body());
        let region = region.ok_or_else(|| Error::new("the module's body cannot be split"))?;
        let (new, mut next) = (self.module.push_block(), Some(first));
        self.edit().attach_block(region, new);
        let position = old.data(self).index as usize + 1;
        self.module.regions[region.0.index()].blocks[position..].rotate_right(1);
        self.renumber_blocks(region);
        while let Some(op) = next {
            next = op.next_op(self);
            self.edit().unlink(op);
            self.edit().link(op, new, None);
        }
        Ok(new)
    }

    /// Removes a block with its ops. Nothing outside it may still branch to it or use its values.
    pub fn erase_block(&mut self, block: Block) -> Result<(), Error> {
        self.live_block(block)?;
        let region = block.parent_region(self).filter(|_| block != self.body());
        let region = region.ok_or_else(|| Error::new("the module's body cannot be erased"))?;
        let ops: HashSet<Op> = block.ops(self).flat_map(|op| op.walk(self)).collect();
        let values = block
            .ops(self)
            .flat_map(|op| defined_values(op, self))
            .chain(block.arguments(self).iter().copied());
        let siblings = region.blocks(self).iter().flat_map(|other| other.ops(self));
        let branches = siblings.filter(|op| op.successors(self).contains(&block));
        if let Some(user) = values
            .flat_map(|value| value.uses(self))
            .map(|used| used.0)
            .chain(branches)
            .find(|user| !ops.contains(user))
        {
            return Err(Error::new(format!(
                "the block cannot be erased while {} uses it",
                quote(user.name(self))
            )));
        }
        for op in ops {
            self.edit().remove_uses(op);
            self.edit().unlink(op);
        }
        let data = &mut self.module.blocks[block.0.index()];
        data.parent = None;
        for argument in std::mem::take(&mut data.arguments) {
            self.module.update_value(argument, |data| data.owner = Owner::Erased);
        }
        self.edit().regions[region.0.index()].blocks.retain(|&other| other != block);
        self.renumber_blocks(region);
        Ok(())
    }

    /// Removes an argument that nothing uses. Branches to its block are yours to change.
    pub fn erase_argument(&mut self, argument: Value) -> Result<(), Error> {
        self.live_value(argument)?;
        let Owner::Block(block) = argument.data(self).owner else {
            return Err(Error::new("the value is not a block argument"));
        };
        if let Some((user, _)) = argument.uses(self).next() {
            return Err(Error::new(format!(
                "the argument cannot be erased while {} uses it",
                quote(user.name(self))
            )));
        }
        self.edit().blocks[block.0.index()].arguments.retain(|&other| other != argument);
        self.module.update_value(argument, |data| data.owner = Owner::Erased);
        Ok(())
    }

    fn renumber_blocks(&mut self, region: Region) {
        for (index, block) in (0..).zip(&self.module.regions[region.0.index()].blocks) {
            self.module.blocks[block.0.index()].index = index;
        }
    }
}
