//! Unchecked changes to ops, blocks and regions, shared by the parser and the builder.

use crate::ir::op::{BlockData, OpData, RegionData, Run, ValueData};
use crate::ir::store::Id;
use crate::ir::{Block, Module, Op, OpName, Owner, Region, SourcePlace, Value, WrittenName};

pub(crate) struct NewOp<'a> {
    pub(crate) name: OpName,
    pub(crate) operands: &'a [Value],
    pub(crate) result_types: &'a [Id],
    pub(crate) successors: &'a [Block],
    pub(crate) regions: &'a [Region],
    pub(crate) properties: Option<Id>,
    pub(crate) attributes: Option<Id>,
    pub(crate) location: Option<Id>,
    pub(crate) place: Option<SourcePlace>,
}

impl NewOp<'_> {
    pub(crate) fn new(name: OpName) -> Self {
        Self {
            name,
            operands: &[],
            result_types: &[],
            successors: &[],
            regions: &[],
            properties: None,
            attributes: None,
            location: None,
            place: None,
        }
    }
}

impl Module {
    /// Makes an op that is in no block yet.
    #[inline]
    pub(crate) fn push_op(&mut self, new: NewOp<'_>) -> Op {
        let op = Op(self.id(self.ops.len()));
        for (index, region) in (0..).zip(new.regions) {
            let region = &mut self.regions[region.0.index()];
            (region.parent, region.index) = (Some(op), index);
        }
        let result = |&ty| {
            ValueData { ty, owner: Owner::Op(op), location: None, name: WrittenName::default() }
                .pack()
        };
        let data = OpData {
            name: new.name,
            operands: Run::append(&mut self.operands, new.operands.iter().copied()),
            results: Run::append(&mut self.values, new.result_types.iter().map(result)),
            successors: Run::append(&mut self.successors, new.successors.iter().copied()),
            regions: Run::append(&mut self.op_regions, new.regions.iter().copied()),
            properties: new.properties,
            attributes: new
                .attributes
                .filter(|&dictionary| !self.nodes().get(dictionary).parts.is_empty()),
            location: new.location,
            parent: None,
            previous: None,
            next: None,
            place: new.place,
        };
        self.ops.push(data.pack());
        op
    }

    pub(crate) fn push_region(&mut self) -> Region {
        self.regions.push(RegionData::default());
        Region(self.id(self.regions.len() - 1))
    }

    /// Makes a block that is in no region yet.
    pub(crate) fn push_block(&mut self) -> Block {
        self.blocks.push(BlockData::default());
        Block(self.id(self.blocks.len() - 1))
    }

    pub(crate) fn attach_block(&mut self, region: Region, block: Block) {
        let blocks = &mut self.regions[region.0.index()].blocks;
        let data = &mut self.blocks[block.0.index()];
        (data.parent, data.index) = (Some(region), blocks.len() as u32);
        blocks.push(block);
    }

    pub(crate) fn push_value(&mut self, owner: Owner, ty: Id, location: Option<Id>) -> Value {
        let value = Value(self.id(self.values.len()));
        self.values.push(ValueData { ty, owner, location, name: WrittenName::default() }.pack());
        if let Owner::Block(block) = owner {
            self.blocks[block.0.index()].arguments.push(value);
        }
        value
    }

    /// Puts `op` in `block` before `next`, or at the end.
    #[inline]
    pub(crate) fn link(&mut self, op: Op, block: Block, next: Option<Op>) {
        let previous = match next {
            Some(next) => next.data(self).previous,
            None => block.data(self).last,
        };
        self.set_previous(block, next, Some(op));
        self.set_next(block, previous, Some(op));
        let stored = &mut self.ops[op.0.index()];
        stored.parent = Some(block.0.unstamped());
        [stored.previous, stored.next] = [previous, next].map(|op| Some(op?.0.unstamped()));
    }

    pub(crate) fn unlink(&mut self, op: Op) {
        let OpData { parent: Some(block), previous, next, .. } = op.data(self) else { return };
        self.set_previous(block, next, previous);
        self.set_next(block, previous, next);
        self.update_op(op, |data| (data.parent, data.previous, data.next) = (None, None, None));
    }

    /// Sets what comes before an op, or with `None` before the end of the block.
    #[inline]
    fn set_previous(&mut self, block: Block, op: Option<Op>, previous: Option<Op>) {
        match op {
            Some(op) => self.ops[op.0.index()].previous = previous.map(|op| op.0.unstamped()),
            None => self.blocks[block.0.index()].last = previous,
        }
    }

    /// Sets what comes after an op, or with `None` after the start of the block.
    #[inline]
    fn set_next(&mut self, block: Block, op: Option<Op>, next: Option<Op>) {
        match op {
            Some(op) => self.ops[op.0.index()].next = next.map(|op| op.0.unstamped()),
            None => self.blocks[block.0.index()].first = next,
        }
    }
}
