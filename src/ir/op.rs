//! Operations, regions, blocks and values, and how to read them.

use std::ops::Range;

use bstr::BStr;

use super::store::{Id, Tag};
use super::walk::{Event, Walk};
use super::{Attribute, Dictionary, Location, Module, OpName, SourcePlace, Type, WrittenName};
use crate::syntax::{Error, Position};

/// An operation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Op(pub(crate) Id);

/// A list of blocks that belongs to an op.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Region(pub(crate) Id);

/// A list of ops, with arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Block(pub(crate) Id);

/// A result of an op or an argument of a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Value(pub(crate) Id);

/// A run of entries in one of the module's lists.
#[derive(Clone, Copy, Default)]
pub(crate) struct Run {
    pub(crate) start: u32,
    pub(crate) end: u32,
}

impl Run {
    #[inline]
    pub(crate) fn append<T>(list: &mut Vec<T>, items: impl IntoIterator<Item = T>) -> Self {
        let start = list.len() as u32;
        list.extend(items);
        Self { start, end: list.len() as u32 }
    }

    #[inline]
    pub(crate) fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

#[derive(Clone, Copy)]
pub(crate) struct OpData {
    pub(crate) name: OpName,
    pub(crate) operands: Run,
    pub(crate) results: Run,
    pub(crate) successors: Run,
    pub(crate) regions: Run,
    pub(crate) properties: Option<Id>,
    /// A dictionary that is not empty.
    pub(crate) attributes: Option<Id>,
    pub(crate) location: Option<Id>,
    pub(crate) parent: Option<Block>,
    pub(crate) previous: Option<Op>,
    pub(crate) next: Option<Op>,
    pub(crate) place: Option<SourcePlace>,
}

#[derive(Clone, Default)]
pub(crate) struct RegionData {
    pub(crate) blocks: Vec<Block>,
    pub(crate) parent: Option<Op>,
    /// Its position among the parent's regions.
    pub(crate) index: u32,
}

#[derive(Clone, Default)]
pub(crate) struct BlockData {
    pub(crate) arguments: Vec<Value>,
    pub(crate) first: Option<Op>,
    pub(crate) last: Option<Op>,
    pub(crate) parent: Option<Region>,
    /// Its position among the parent's blocks.
    pub(crate) index: u32,
    pub(crate) name: WrittenName,
}

#[derive(Clone, Copy)]
pub(crate) struct ValueData {
    pub(crate) ty: Id,
    pub(crate) owner: Owner,
    /// Only a block argument has one.
    pub(crate) location: Option<Id>,
    /// Shared by the results of one group.
    pub(crate) name: WrittenName,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Owner<OpId = Op, BlockId = Block> {
    Op(OpId),
    Block(BlockId),
    /// The parser's stand-in for a value that is used before its definition.
    Pending,
    /// It was an argument, and has been erased.
    Erased,
}

impl<OpId, BlockId> Owner<OpId, BlockId> {
    #[inline(always)]
    pub(super) fn map<A, B>(
        self,
        op: impl FnOnce(OpId) -> A,
        block: impl FnOnce(BlockId) -> B,
    ) -> Owner<A, B> {
        match self {
            Self::Op(id) => Owner::Op(op(id)),
            Self::Block(id) => Owner::Block(block(id)),
            Self::Pending => Owner::Pending,
            Self::Erased => Owner::Erased,
        }
    }
}

impl Op {
    #[inline(always)]
    pub(crate) fn data(self, module: &Module) -> OpData {
        module.ops[module.nodes().stamp.index_of(self.0)].unpack(module.nodes().stamp)
    }

    /// The full name, such as `func.call`.
    pub fn name(self, module: &Module) -> &BStr {
        BStr::new(&module.op_names[self.data(module.having(self.0)).name.0 as usize])
    }

    /// The values that it uses.
    #[inline]
    pub fn operands(self, module: &Module) -> &[Value] {
        &module.operands[self.data(module.having(self.0)).operands.range()]
    }

    /// The values that it defines.
    #[inline]
    pub fn results(self, module: &Module) -> impl ExactSizeIterator<Item = Value> + Clone + use<> {
        let stamp = module.nodes().stamp;
        self.data(module.having(self.0)).results.range().map(move |index| Value(stamp.id(index)))
    }

    /// The result at `index`, if there are that many.
    pub fn result(self, module: &Module, index: usize) -> Option<Value> {
        self.results(module).nth(index)
    }

    /// The blocks that it may branch to.
    #[inline]
    pub fn successors(self, module: &Module) -> &[Block] {
        &module.successors[self.data(module.having(self.0)).successors.range()]
    }

    /// The regions that it holds.
    #[inline]
    pub fn regions(self, module: &Module) -> &[Region] {
        &module.op_regions[self.data(module.having(self.0)).regions.range()]
    }

    /// What stands between `<` and `>`, which is nearly always a dictionary.
    pub fn properties(self, module: &Module) -> Option<Attribute> {
        self.data(module.having(self.0)).properties.map(Attribute)
    }

    /// The attribute dictionary, without the properties.
    pub fn attributes(self, module: &Module) -> Dictionary<'_> {
        Dictionary::new(module.nodes(), self.data(module.having(self.0)).attributes)
    }

    /// The properties if they are a dictionary, and otherwise an empty one.
    pub(crate) fn named_properties(self, module: &Module) -> Dictionary<'_> {
        let nodes = module.nodes();
        Dictionary::new(
            nodes,
            self.data(module).properties.filter(|&id| nodes.tag(id) == Tag::Dictionary),
        )
    }

    /// The property of this name, or else the attribute.
    pub fn attribute(self, module: &Module, name: impl AsRef<[u8]>) -> Option<Attribute> {
        self.named_properties(module.having(self.0))
            .get(&name)
            .or_else(|| self.attributes(module).get(&name))
    }

    /// Its `loc(...)`. An op written or built without one has none.
    pub fn location(self, module: &Module) -> Option<Location> {
        self.data(module.having(self.0)).location.map(Location)
    }

    /// Where its name stands in the text that it was parsed from.
    pub fn position(self, module: &Module) -> Option<Position> {
        self.data(module.having(self.0)).place.map(|place| place.position)
    }

    /// The block that holds it. The root has none, nor has an op that was erased.
    pub fn parent_block(self, module: &Module) -> Option<Block> {
        self.data(module.having(self.0)).parent
    }

    /// The op that holds it.
    pub fn parent_op(self, module: &Module) -> Option<Op> {
        self.parent_block(module)?.parent_op(module)
    }

    /// The op before it in its block.
    pub fn previous_op(self, module: &Module) -> Option<Op> {
        self.data(module.having(self.0)).previous
    }

    /// The op after it in its block.
    pub fn next_op(self, module: &Module) -> Option<Op> {
        self.data(module.having(self.0)).next
    }

    /// This op and every op inside it, in the order of the text.
    pub fn walk(self, module: &Module) -> impl Iterator<Item = Op> {
        Walk::new(module.having(self.0), self).filter_map(|event| match event {
            Event::EnterOp(op) => Some(op),
            _ => None,
        })
    }

    /// An error at this op: at its place in the parsed text, or else where its location points.
    ///
    /// [`Error::with_source`] adds an excerpt.
    pub fn error(self, module: &Module, message: impl Into<String>) -> Error {
        self.blame(module.having(self.0), Error::new(message), "this op")
    }

    /// Places an error at this op: in its source, or else at its file location. An error that has
    /// a position already keeps it.
    pub(crate) fn blame(self, module: &Module, error: Error, label: &str) -> Error {
        if error.position().is_some() {
            return error;
        }
        if let Some(place) = self.data(module).place {
            let error = error.with_label(place.span(), label).counted_from(module.source.offset);
            return error.with_position(place.position);
        }
        match self.location(module).and_then(|location| location.file_position(module)) {
            Some((file, position)) => {
                error.with_position(position).with_file_name(file.to_string())
            }
            None => error,
        }
    }
}

impl Region {
    #[inline]
    pub(crate) fn data(self, module: &Module) -> &RegionData {
        &module.regions[module.nodes().stamp.index_of(self.0)]
    }

    /// Its blocks, of which the first is the entry.
    #[inline]
    pub fn blocks(self, module: &Module) -> &[Block] {
        &self.data(module.having(self.0)).blocks
    }

    /// Whether an op branches to the entry block, which only a module that fails to verify has.
    pub(crate) fn entry_has_predecessor(self, module: &Module) -> bool {
        let blocks = self.blocks(module);
        let mut ops = blocks.iter().flat_map(|block| block.ops(module));
        !module.successors.is_empty() && ops.any(|op| op.successors(module).contains(&blocks[0]))
    }

    /// The op that holds it, once it has been given to one.
    pub fn parent_op(self, module: &Module) -> Option<Op> {
        self.data(module.having(self.0)).parent
    }
}

impl Block {
    #[inline]
    pub(crate) fn data(self, module: &Module) -> &BlockData {
        &module.blocks[module.nodes().stamp.index_of(self.0)]
    }

    /// The values that it defines.
    pub fn arguments(self, module: &Module) -> &[Value] {
        &self.data(module.having(self.0)).arguments
    }

    /// The ops directly inside it.
    pub fn ops(self, module: &Module) -> impl Iterator<Item = Op> {
        std::iter::successors(self.data(module.having(self.0)).first, |op| op.data(module).next)
    }

    /// Its first op.
    pub fn first_op(self, module: &Module) -> Option<Op> {
        self.data(module.having(self.0)).first
    }

    /// Its last op, which is the terminator where there is one.
    pub fn last_op(self, module: &Module) -> Option<Op> {
        self.data(module.having(self.0)).last
    }

    /// The region that holds it. While parsing, a block that is not defined yet has none.
    pub fn parent_region(self, module: &Module) -> Option<Region> {
        self.data(module.having(self.0)).parent
    }

    /// The op that holds it.
    pub fn parent_op(self, module: &Module) -> Option<Op> {
        self.parent_region(module)?.parent_op(module)
    }
}

impl Value {
    #[inline(always)]
    pub(crate) fn data(self, module: &Module) -> ValueData {
        module.values[module.nodes().stamp.index_of(self.0)].unpack(module.nodes().stamp)
    }

    /// Its type.
    #[inline]
    pub fn ty(self, module: &Module) -> Type {
        Type(self.data(module.having(self.0)).ty)
    }

    /// The op whose result it is. A block argument has none.
    pub fn defining_op(self, module: &Module) -> Option<Op> {
        match self.data(module.having(self.0)).owner {
            Owner::Op(op) => Some(op),
            _ => None,
        }
    }

    /// The block whose argument it is, or that holds the op whose result it is.
    #[inline]
    pub fn parent_block(self, module: &Module) -> Option<Block> {
        match self.data(module.having(self.0)).owner {
            Owner::Op(op) => op.parent_block(module),
            Owner::Block(block) => Some(block),
            Owner::Pending | Owner::Erased => None,
        }
    }

    /// The `loc(...)` of a block argument, or of the op whose result this is.
    pub fn location(self, module: &Module) -> Option<Location> {
        self.data(module.having(self.0))
            .location
            .map(Location)
            .or_else(|| self.defining_op(module)?.location(module))
    }

    /// The name that the source gave it, without the `%`.
    pub fn name(self, module: &Module) -> Option<&BStr> {
        module.source.name(self.data(module.having(self.0)).name).map(BStr::new)
    }
}
