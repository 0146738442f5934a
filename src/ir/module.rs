//! The module, which owns everything.

use std::ops::Range;

use hashbrown::HashMap;

use super::elements::Scalar;
use super::op::{BlockData, RegionData};
use super::resources::Resources;
use super::spelling::{self, Numbering, Style};
use super::store::{Id, Nodes, Store};
use super::stored::{StoredOp, StoredValue};
use super::uses::UseIndex;
use super::{Block, NewOp, Op, Region, Signedness, Type, Value};
use crate::syntax::{Error, Position, Text, limits};

pub(crate) const MODULE_OP: &str = "builtin.module";
pub(crate) const MODULE_PROPERTIES: &[&str] = &["sym_name", "sym_visibility"];

/// A `builtin.module` op and all that it holds.
///
/// `==` is structural and takes linear time. It covers locations, the bits of floats and the
/// resources in use. It ignores source positions and the names of values, blocks and aliases.
#[derive(Clone)]
pub struct Module {
    pub(crate) store: Store,
    pub(crate) root: Op,
    pub(crate) ops: Vec<StoredOp>,
    pub(crate) blocks: Vec<BlockData>,
    pub(crate) regions: Vec<RegionData>,
    pub(crate) values: Vec<StoredValue>,
    pub(crate) operands: Vec<Value>,
    pub(crate) successors: Vec<Block>,
    pub(crate) op_regions: Vec<Region>,
    pub(crate) op_names: Vec<Box<[u8]>>,
    op_name_ids: HashMap<Box<[u8]>, OpName>,
    pub(crate) uses: UseIndex,
    pub(crate) resources: Resources,
    pub(crate) distinct_count: i64,
    pub(crate) source: SourceFacts,
    /// Whether ops were changed after parsing, so that written names may no longer fit.
    pub(crate) edited: bool,
}

/// What the text said beyond its meaning.
#[derive(Clone, Default)]
pub(crate) struct SourceFacts {
    pub(crate) length: usize,
    /// Where the chunk starts in its file.
    pub(crate) offset: usize,
    /// Whether it is one op's dump in a pass log, which lacks the symbols around that op.
    pub(crate) is_fragment: bool,
    /// The release of MLIR that it is from, if the user said so.
    pub(crate) release: Option<u32>,
    /// Which forms its hexadecimal one-bit data had: eight elements to a byte, or one.
    pub(crate) had_packed_bits: bool,
    pub(crate) had_unpacked_bits: bool,
    /// How many interned values the parser made. Later ones were built.
    pub(crate) parsed_values: usize,
    pub(crate) aliases: Vec<AliasDefinition>,
    names: Vec<u8>,
}

#[derive(Clone, Copy)]
pub(crate) struct AliasDefinition {
    pub(crate) name: WrittenName,
    pub(crate) value: Id,
    /// Whether it came after the last op.
    pub(crate) trailing: bool,
}

/// A name without its sigil. The default is no name.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct WrittenName {
    start: u32,
    end: u32,
}

impl SourceFacts {
    /// Whether one-bit data prints eight elements to a byte: as it was read, or else as its release has it.
    pub(crate) fn packs_bits(&self) -> bool {
        !self.had_unpacked_bits && (self.had_packed_bits || !self.is_after_22())
    }

    pub(crate) fn is_after_22(&self) -> bool {
        self.release > Some(22)
    }

    #[inline]
    pub(crate) fn add_name(&mut self, name: &[u8]) -> WrittenName {
        let start = self.names.len() as u32;
        self.names.extend_from_slice(name);
        WrittenName { start, end: self.names.len() as u32 }
    }

    /// Takes over the names of `other`, and returns what each of them is here.
    pub(super) fn append_names(
        &mut self,
        other: &Self,
    ) -> impl Fn(WrittenName) -> WrittenName + use<> {
        let by = self.add_name(&other.names).start;
        move |name| match name.start < name.end {
            true => WrittenName { start: name.start + by, end: name.end + by },
            false => name,
        }
    }

    pub(crate) fn name(&self, name: WrittenName) -> Option<&[u8]> {
        (name.start < name.end).then(|| &self.names[name.start as usize..name.end as usize])
    }
}

/// Where an op's name stands in its chunk.
#[derive(Clone, Copy)]
pub(crate) struct SourcePlace {
    pub(crate) start: u32,
    pub(crate) end: u32,
    pub(crate) position: Position,
}

impl SourcePlace {
    pub(crate) fn span(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// An index into `Module::op_names`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OpName(pub(crate) u32);

impl Module {
    /// A module with one empty block.
    pub fn new() -> Self {
        Self::with_store(Store::default())
    }

    pub(super) fn with_store(store: Store) -> Self {
        let mut module = Self {
            root: Op(store.nodes.stamp.id(0)),
            store,
            ops: Vec::new(),
            blocks: Vec::new(),
            regions: Vec::new(),
            values: Vec::new(),
            operands: Vec::new(),
            successors: Vec::new(),
            op_regions: Vec::new(),
            op_names: Vec::new(),
            op_name_ids: HashMap::new(),
            uses: UseIndex::default(),
            resources: Resources::default(),
            distinct_count: 0,
            source: SourceFacts::default(),
            edited: false,
        };
        let (region, body) = (module.push_region(), module.push_block());
        module.attach_block(region, body);
        let name = module.op_name(MODULE_OP.as_bytes());
        module.root = module.push_op(NewOp { regions: &[region], ..NewOp::new(name) });
        module
    }

    /// Makes room for what a text of this length usually holds. Growing from nothing is a tenth of
    /// the work on a short test, and next to none on a long text.
    pub(crate) fn reserve_for(&mut self, text_length: usize) {
        let ops = 8 + text_length.min(1 << 16) / 128;
        self.store.reserve(3 * ops);
        self.ops.reserve(ops);
        self.values.reserve(2 * ops);
        self.operands.reserve(2 * ops);
        self.op_name_ids.reserve(ops.min(28));
        self.op_names.reserve(ops.min(28));
        self.source.names.reserve(8 * ops);
    }

    /// The `builtin.module` op.
    pub fn root(&self) -> Op {
        self.root
    }

    /// The block that holds the top-level ops.
    pub fn body(&self) -> Block {
        // The parser wraps a lone module op that has no block, and the builder removes none.
        self.root.regions(self)[0].blocks(self)[0]
    }

    /// Every op, the root first, in the order of the text.
    pub fn walk(&self) -> impl Iterator<Item = Op> {
        self.root.walk(self)
    }

    /// Whether two types are equal, or differ only by white space in the body of a dialect's type.
    /// Without that dialect there is no telling whether it matters.
    pub fn types_match(&self, left: Type, right: Type) -> bool {
        left == right
            || spelling::same_but_for_spacing(
                self.having(left.0).having(right.0).nodes(),
                left.0,
                right.0,
            )
    }

    /// Whether two types differ at most in ways that a dialect may ignore, such as `2.0` for `2.00`.
    pub(crate) fn types_might_match(&self, left: Type, right: Type) -> bool {
        spelling::might_be_same(self.nodes(), left.0, right.0)
    }

    pub(super) fn spell_out(&self, id: Id) -> Result<Text, Error> {
        let limit =
            limits::output_bytes(self.having(id).source.length.max(self.nodes().footprint()));
        let limit = usize::try_from(limit).unwrap_or(usize::MAX);
        let spelled = spelling::expand(self.nodes(), Numbering::Serial, id, Style::Full, limit);
        if !spelled.complete {
            return Err(limits::exceeded(
                "without aliases, the value is past the limit on size or on nesting".into(),
            ));
        }
        Ok(Text(spelled.text))
    }

    #[inline]
    pub(crate) fn nodes(&self) -> &Nodes {
        &self.store.nodes
    }

    /// The id of the op, block, region or value at this index.
    #[inline]
    pub(crate) fn id(&self, index: usize) -> Id {
        self.nodes().stamp.id(index)
    }

    /// This module, for reading an id that a caller gave. Every public reader starts here.
    #[inline(always)]
    #[track_caller]
    pub(crate) fn having(&self, id: Id) -> &Self {
        assert!(self.made(id), "this id belongs to another module");
        self
    }

    /// False for an id of another module.
    pub(crate) fn made(&self, id: Id) -> bool {
        self.nodes().stamp.made(id)
    }

    /// Whether `ty` is `i32` or the like, of this width.
    pub(crate) fn is_signless(&self, ty: Id, width: u32) -> bool {
        Scalar::of(self.nodes(), ty) == Some(Scalar::Integer(width, Signedness::Signless))
    }

    pub(crate) fn op_name(&mut self, name: &[u8]) -> OpName {
        *self.op_name_ids.entry_ref(name).or_insert_with(|| {
            self.op_names.push(name.into());
            OpName(self.op_names.len() as u32 - 1)
        })
    }

    /// The bytes of its source, or roughly those that it stores if they are more.
    pub(crate) fn size(&self) -> usize {
        self.source.length.max(self.footprint() + 4 * self.operands.len() + 16 * self.ops.len())
    }

    /// Roughly the bytes that an input can make us store many times over.
    pub(crate) fn footprint(&self) -> usize {
        self.nodes().footprint() + 16 * self.values.len()
    }
}

impl Default for Module {
    fn default() -> Self {
        Self::new()
    }
}

impl PartialEq for Module {
    fn eq(&self, other: &Self) -> bool {
        super::compare::are_equal(self, other)
    }
}

impl Eq for Module {}
