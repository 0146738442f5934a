//! Ops and values as a module keeps them: without the stamp in each id, which would make them a third
//! larger. Reading one unpacks only the fields that are used.

use super::id::{Id, Stamp, Unstamped};
use super::op::{OpData, Run, ValueData};
use super::{Block, Module, Op, OpName, Owner, SourcePlace, Value, WrittenName};

#[derive(Clone, Copy)]
pub(crate) struct StoredOp {
    name: OpName,
    pub(super) operands: Run,
    results: Run,
    successors: Run,
    regions: Run,
    properties: Option<Unstamped>,
    attributes: Option<Unstamped>,
    location: Option<Unstamped>,
    pub(super) parent: Option<Unstamped>,
    pub(super) previous: Option<Unstamped>,
    pub(super) next: Option<Unstamped>,
    pub(crate) place: Option<SourcePlace>,
}

#[derive(Clone, Copy)]
pub(crate) struct StoredValue {
    ty: Unstamped,
    owner: Owner<Unstamped, Unstamped>,
    location: Option<Unstamped>,
    pub(crate) name: WrittenName,
}

impl OpData {
    #[inline(always)]
    pub(super) fn pack(self) -> StoredOp {
        StoredOp {
            name: self.name,
            operands: self.operands,
            results: self.results,
            successors: self.successors,
            regions: self.regions,
            properties: self.properties.map(Id::unstamped),
            attributes: self.attributes.map(Id::unstamped),
            location: self.location.map(Id::unstamped),
            parent: self.parent.map(|block| block.0.unstamped()),
            previous: self.previous.map(|op| op.0.unstamped()),
            next: self.next.map(|op| op.0.unstamped()),
            place: self.place,
        }
    }
}

impl StoredOp {
    #[inline(always)]
    pub(super) fn unpack(&self, stamp: Stamp) -> OpData {
        let id = |stored: Option<Unstamped>| stored.map(|stored| stamp.on(stored));
        OpData {
            name: self.name,
            operands: self.operands,
            results: self.results,
            successors: self.successors,
            regions: self.regions,
            properties: id(self.properties),
            attributes: id(self.attributes),
            location: id(self.location),
            parent: id(self.parent).map(Block),
            previous: id(self.previous).map(Op),
            next: id(self.next).map(Op),
            place: self.place,
        }
    }
}

impl ValueData {
    #[inline(always)]
    pub(super) fn pack(self) -> StoredValue {
        StoredValue {
            ty: self.ty.unstamped(),
            owner: self.owner.map(|op| op.0.unstamped(), |block| block.0.unstamped()),
            location: self.location.map(Id::unstamped),
            name: self.name,
        }
    }
}

impl StoredValue {
    #[inline(always)]
    pub(super) fn unpack(&self, stamp: Stamp) -> ValueData {
        ValueData {
            ty: stamp.on(self.ty),
            owner: self.owner.map(|op| Op(stamp.on(op)), |block| Block(stamp.on(block))),
            location: self.location.map(|location| stamp.on(location)),
            name: self.name,
        }
    }
}

impl Module {
    #[inline(always)]
    pub(crate) fn update_op(&mut self, op: Op, update: impl FnOnce(&mut OpData)) {
        let mut data = op.data(self);
        update(&mut data);
        self.ops[op.0.index()] = data.pack();
    }

    #[inline(always)]
    pub(crate) fn update_value(&mut self, value: Value, update: impl FnOnce(&mut ValueData)) {
        let mut data = value.data(self);
        update(&mut data);
        self.values[value.0.index()] = data.pack();
    }
}
