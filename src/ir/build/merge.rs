//! Taking over the ops of a module that read another part of the same text.

use std::mem::{replace, swap};

use smallvec::SmallVec;

use crate::ir::op::{BlockData, OpData, RegionData, Run, ValueData};
use crate::ir::store::{Id, Node, Tag};
use crate::ir::{Block, Module, Op, OpName, Region, Value};

/// Ops that were taken out of a module, with the types, attributes and op names that it made since the
/// last were taken. They refer to those as that module does, so they serve only to be copied.
pub(crate) struct TakenOps(Module);

/// How much a module had made when its ops were last taken.
#[derive(Clone, Copy, Default)]
pub(crate) struct TakenSoFar {
    pub(crate) values: usize,
    op_names: usize,
}

/// What the types, attributes and op names of another module are in this one.
#[derive(Default)]
pub(crate) struct Copies {
    ids: Vec<Id>,
    /// For each value of this module, whether it is among them.
    is_copy: Vec<bool>,
    op_names: Vec<OpName>,
}

impl Copies {
    #[inline]
    pub(crate) fn of(&self, id: Id) -> Id {
        self.ids[id.index()]
    }
}

/// Where the ops, blocks, regions and values of another module go. Its root, with the root's
/// region and block, comes first in each list and stays behind.
#[derive(Clone, Copy)]
pub(crate) struct Moves {
    /// The block that takes the place of its body.
    body: Block,
    ops: usize,
    blocks: usize,
    regions: usize,
    values: usize,
}

impl Moves {
    #[inline]
    fn moved(self, id: Id, by: usize) -> Id {
        self.body.0.stamp().id(id.index() + by)
    }

    #[inline]
    pub(crate) fn op(self, op: Op) -> Op {
        Op(self.moved(op.0, self.ops))
    }

    #[inline]
    pub(crate) fn value(self, value: Value) -> Value {
        Value(self.moved(value.0, self.values))
    }

    #[inline]
    fn block(self, block: Block) -> Block {
        if block.0.index() == 0 { self.body } else { Block(self.moved(block.0, self.blocks)) }
    }

    fn region(self, region: Region) -> Region {
        Region(self.moved(region.0, self.regions))
    }
}

impl Module {
    /// Takes out all the ops, with what the text said of them. Types and attributes stay, and keep their ids.
    pub(crate) fn take_ops(&mut self, so_far: &mut TakenSoFar) -> TakenOps {
        let now = TakenSoFar { values: self.nodes().len(), op_names: self.op_names.len() };
        let earlier = replace(so_far, now);
        let mut taken = Self::with_store(self.store.since(earlier.values));
        swap(&mut self.ops, &mut taken.ops);
        swap(&mut self.blocks, &mut taken.blocks);
        swap(&mut self.regions, &mut taken.regions);
        swap(&mut self.values, &mut taken.values);
        swap(&mut self.operands, &mut taken.operands);
        swap(&mut self.successors, &mut taken.successors);
        swap(&mut self.op_regions, &mut taken.op_regions);
        swap(&mut self.source, &mut taken.source);
        self.source.release = taken.source.release;
        self.uses.forget();
        (taken.op_names, taken.edited) = (self.op_names[earlier.op_names..].to_vec(), self.edited);
        TakenOps(taken)
    }

    /// Makes here what came with some ops, which are the next after those that `copies` has seen. `known`
    /// pairs some values, in their order, with what they are here: each stand-in and each `distinct`.
    ///
    /// Gives `None` if they would not be what this module had read itself: if a `distinct` attribute is
    /// new or differs, if one is here already with other facts, or if two become one.
    pub(crate) fn intern_all(
        &mut self,
        TakenOps(other): &TakenOps,
        known: &[(Id, Id)],
        copies: &mut Copies,
    ) -> Option<()> {
        copies.op_names.extend(other.op_names.iter().map(|name| self.op_name(name)));
        let mut known = known.iter().peekable();
        copies.is_copy.resize(self.nodes().len() + other.nodes().len(), false);
        for id in other.nodes().ids() {
            let (original, facts) = (other.nodes().get(id), other.nodes().facts(id));
            let parts: SmallVec<[Id; 16]> =
                original.parts.iter().map(|&it| copies.of(it)).collect();
            let is_distinct = original.tag == Tag::Distinct;
            let copy = match known.next_if(|pair| pair.0.index() == copies.ids.len()) {
                Some(&(_, copy)) if is_distinct && *parts != *self.nodes().get(copy).parts => {
                    return None;
                }
                Some(&(_, copy)) => copy,
                None if is_distinct => return None,
                None => self.store.intern_copy(Node { parts: &parts, ..original }, facts),
            };
            if self.nodes().facts(copy) != facts || replace(&mut copies.is_copy[copy.index()], true)
            {
                return None;
            }
            copies.ids.push(copy);
        }
        Some(())
    }

    /// Appends some ops to `body`, after [`Self::intern_all`].
    pub(crate) fn append_ops(
        &mut self,
        body: Block,
        TakenOps(other): &TakenOps,
        copies: &Copies,
    ) -> Moves {
        let moves = Moves {
            body,
            ops: self.ops.len() - 1,
            blocks: self.blocks.len() - 1,
            regions: self.regions.len() - 1,
            values: self.values.len(),
        };
        let (operands, successors) = (self.operands.len(), self.successors.len());
        let op_regions = self.op_regions.len() - 1;
        let copy = |id: Option<Id>| id.map(|id| copies.of(id));
        let moved_op = |op: OpData| OpData {
            name: copies.op_names[op.name.0 as usize],
            operands: shifted(op.operands, operands),
            results: shifted(op.results, moves.values),
            successors: shifted(op.successors, successors),
            regions: shifted(op.regions, op_regions),
            properties: copy(op.properties),
            attributes: copy(op.attributes),
            location: copy(op.location),
            parent: op.parent.map(|it| moves.block(it)),
            previous: op.previous.map(|it| moves.op(it)),
            next: op.next.map(|it| moves.op(it)),
            place: op.place,
        };
        let stamp = other.nodes().stamp;
        self.ops.extend(other.ops[1..].iter().map(|op| moved_op(op.unpack(stamp)).pack()));
        self.append_all_but_ops(other, copies, moves);

        let appended = other.body().data(other);
        if let (Some(first), Some(last)) = (appended.first, appended.last) {
            self.link_run(moves.op(first), moves.op(last), body);
        }
        self.source.had_packed_bits |= other.source.had_packed_bits;
        self.source.had_unpacked_bits |= other.source.had_unpacked_bits;
        self.edited |= other.edited;
        self.uses.forget();
        moves
    }

    fn append_all_but_ops(&mut self, other: &Self, copies: &Copies, moves: Moves) {
        let renamed = self.source.append_names(&other.source);
        let moved_value = |value: ValueData| ValueData {
            ty: copies.of(value.ty),
            owner: value.owner.map(|op| moves.op(op), |block| moves.block(block)),
            location: value.location.map(|id| copies.of(id)),
            name: renamed(value.name),
        };
        self.values.extend(
            other.values.iter().map(|value| moved_value(value.unpack(other.nodes().stamp)).pack()),
        );
        self.blocks.extend(other.blocks[1..].iter().map(|block| BlockData {
            arguments: block.arguments.iter().map(|&it| moves.value(it)).collect(),
            first: block.first.map(|it| moves.op(it)),
            last: block.last.map(|it| moves.op(it)),
            parent: block.parent.map(|it| moves.region(it)),
            index: block.index,
            name: renamed(block.name),
        }));
        self.regions.extend(other.regions[1..].iter().map(|region| RegionData {
            blocks: region.blocks.iter().map(|&it| moves.block(it)).collect(),
            parent: region.parent.map(|it| moves.op(it)),
            index: region.index,
        }));
        self.operands.extend(other.operands.iter().map(|&it| moves.value(it)));
        self.successors.extend(other.successors.iter().map(|&it| moves.block(it)));
        self.op_regions.extend(other.op_regions[1..].iter().map(|&it| moves.region(it)));
    }

    /// Puts ops that are linked to one another at the end of `block`.
    fn link_run(&mut self, first: Op, last: Op, block: Block) {
        let second = first.next_op(self);
        self.link(first, block, None);
        self.update_op(first, |data| data.next = second);
        self.blocks[block.0.index()].last = Some(last);
    }
}

#[inline]
fn shifted(run: Run, by: usize) -> Run {
    Run { start: run.start + by as u32, end: run.end + by as u32 }
}
