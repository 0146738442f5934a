//! The names of values, blocks and ops.

use hashbrown::HashSet;

use super::{Printer, scoped_names};
use crate::dialect::ValueNaming;
use crate::ir::walk::{Event, Walk};
use crate::ir::{Block, Module, Op, Region, Value, spelling};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Stem {
    /// Its op is not in the module, which the verifier would refuse.
    #[default]
    Missing,
    Number(u32),
    Argument(u32),
    Written,
    /// A name from the op's definition, as an index into [`PrintedNames::hints`].
    Hint(u32),
}

#[derive(Clone, Copy, Default)]
pub(super) struct ValueLabel {
    pub(super) stem: Stem,
    /// Its position in a group of several results.
    pub(super) index: Option<u32>,
}

pub(super) struct PrintedNames {
    /// As was asked for, unless this module cannot have it.
    pub(super) naming: ValueNaming,
    pub(super) values: Vec<ValueLabel>,
    /// The `N` of each block's `^bbN`, unless it keeps its written name.
    pub(super) blocks: Vec<Option<u32>>,
    pub(super) hints: Vec<String>,
    /// Each op name of the module, in quotes.
    pub(super) quoted_ops: Vec<Vec<u8>>,
    /// Each branch as its target and its source, sorted by target and then in the order of the text.
    edges: Vec<(Block, Block)>,
}

impl PrintedNames {
    pub(super) fn new(module: &Module, options: &Printer) -> Self {
        let keep_names = options.naming == ValueNaming::Written;
        let quote = |name: &[u8]| {
            let mut quoted = Vec::with_capacity(name.len() + 2);
            spelling::string(name, &mut |text| quoted.extend_from_slice(text));
            quoted
        };
        let names = Self {
            naming: options.naming,
            values: vec![ValueLabel::default(); module.values.len()],
            blocks: vec![None; module.blocks.len()],
            hints: Vec::new(),
            quoted_ops: module.op_names.iter().map(|name| quote(name)).collect(),
            edges: Vec::new(),
        };
        let mut namer = Numberer {
            module,
            names,
            keep_names,
            next_number: 0,
            next_argument: 0,
            taken: HashSet::new(),
            renamed: HashSet::new(),
        };
        if keep_names {
            namer.prepare_to_keep_names();
        }
        // MLIR takes regions off a stack, so the last of two siblings is numbered first.
        namer.results(module.root);
        let mut regions = module.root.regions(module).to_vec();
        while let Some(region) = regions.pop() {
            namer.region(region, &mut regions);
        }
        namer.names.edges.sort_by_key(|edge| edge.0.0);
        let reuses_names = options.custom && options.naming == ValueNaming::Reused;
        if reuses_names && !scoped_names::rename(module, &options.dialects, &mut namer.names) {
            return Self::new(module, &Printer { naming: ValueNaming::Unique, ..options.clone() });
        }
        namer.names
    }

    pub(super) fn predecessors(
        &self,
        block: Block,
    ) -> impl ExactSizeIterator<Item = Block> + use<'_> {
        let edges = &self.edges[self.edges.partition_point(|edge| edge.0.0 < block.0)..];
        edges[..edges.iter().take_while(|edge| edge.0 == block).count()].iter().map(|edge| edge.1)
    }
}

struct Numberer<'m> {
    module: &'m Module,
    names: PrintedNames,
    keep_names: bool,
    next_number: u32,
    next_argument: u32,
    /// Written names, which numbers must avoid.
    taken: HashSet<&'m [u8]>,
    /// Values whose written name might now be mistaken for another's.
    renamed: HashSet<Value>,
}

impl Numberer<'_> {
    fn prepare_to_keep_names(&mut self) {
        let module = self.module;
        self.taken.extend(module.values.iter().filter_map(|value| module.source.name(value.name)));
        if !module.edited {
            return;
        }
        // A use that an edit put before its definition could be captured by a namesake in between.
        let mut defined = vec![false; module.values.len()];
        for event in Walk::new(module, module.root) {
            match event {
                Event::EnterBlock(block) => {
                    block.arguments(module).iter().for_each(|value| defined[value.0.index()] = true)
                }
                Event::ExitOp(op) => {
                    self.renamed.extend(
                        op.operands(module).iter().filter(|value| !defined[value.0.index()]),
                    );
                    op.results(module).for_each(|value| defined[value.0.index()] = true);
                }
                _ => {}
            }
        }
    }

    fn keeps_name(&self, value: Value) -> bool {
        self.keep_names && value.name(self.module).is_some() && !self.renamed.contains(&value)
    }

    #[inline]
    fn next_stem(&mut self, is_entry_argument: bool) -> Stem {
        let (prefix, next) = if is_entry_argument {
            ("arg", &mut self.next_argument)
        } else {
            ("", &mut self.next_number)
        };
        while !self.taken.is_empty() && self.taken.contains(format!("{prefix}{next}").as_bytes()) {
            *next += 1;
        }
        *next += 1;
        if is_entry_argument { Stem::Argument(*next - 1) } else { Stem::Number(*next - 1) }
    }

    fn region(&mut self, region: Region, nested: &mut Vec<Region>) {
        let module = self.module;
        self.block_names(region.blocks(module));
        for (position, &block) in region.blocks(module).iter().enumerate() {
            for &argument in block.arguments(module) {
                let stem = if self.keeps_name(argument) {
                    Stem::Written
                } else {
                    self.next_stem(position == 0)
                };
                self.names.values[argument.0.index()] = ValueLabel { stem, index: None };
            }
            for op in block.ops(module) {
                self.results(op);
                self.names
                    .edges
                    .extend(op.successors(module).iter().map(|&target| (target, block)));
                nested.extend(op.regions(module));
            }
        }
    }

    fn block_names(&mut self, blocks: &[Block]) {
        let written = |block: &Block| {
            self.module.source.name(block.data(self.module).name).filter(|_| self.keep_names)
        };
        let taken: HashSet<&[u8]> = blocks.iter().filter_map(written).collect();
        let mut numbers = (0..)
            .filter(|number| taken.is_empty() || !taken.contains(format!("bb{number}").as_bytes()));
        for block in blocks.iter().filter(|block| written(block).is_none()) {
            self.names.blocks[block.0.index()] = numbers.next();
        }
    }

    #[inline]
    fn results(&mut self, op: Op) {
        let module = self.module;
        let results = op.data(module).results.range();
        if results.is_empty() {
            return;
        }
        let labels = |stem, count: usize| {
            (0..count as u32)
                .map(move |index| ValueLabel { stem, index: (count > 1).then_some(index) })
        };
        if self.keep_names && op.results(module).all(|value| self.keeps_name(value)) {
            let groups =
                module.values[results.clone()].chunk_by(|left, right| left.name == right.name);
            let grouped = groups.flat_map(|group| labels(Stem::Written, group.len()));
            self.names.values[results]
                .iter_mut()
                .zip(grouped)
                .for_each(|(slot, label)| *slot = label);
        } else {
            let numbered = labels(self.next_stem(false), results.len());
            self.names.values[results]
                .iter_mut()
                .zip(numbered)
                .for_each(|(slot, label)| *slot = label);
        }
    }
}
