//! The names of values and blocks, and the regions in which they hold.

use std::ops::Range;

use hashbrown::HashMap;

use super::reader::ValueName;
use crate::ir::store::Id;
use crate::ir::{Block, Module, Owner, Type, Value};
use crate::syntax::name_map::{NameMap, Slot};
use crate::syntax::text_map::TextMap;
use crate::syntax::{Error, Order, TypeMismatch, quote};

/// The values that a name stands for. With a count of zero it is not defined.
#[derive(Clone, Copy, Default)]
struct BoundValues {
    first: u32,
    count: u32,
    offset: u32,
}

struct Label {
    block: Block,
    definition: Option<Range<usize>>,
}

#[derive(Default)]
pub(super) struct Scopes {
    bindings: NameMap<BoundValues>,
    /// The names in scope, outermost first.
    defined: Vec<Slot>,
    /// For each open region: where its names start in `defined`, and its block labels.
    regions: Vec<(usize, TextMap<Label>)>,
    /// Uses of names that are not defined yet, each with the value that stands in for it.
    pending: HashMap<Slot, Vec<(ValueName, Value)>>,
    stand_ins: HashMap<Value, Value>,
    pub(super) deepest: usize,
}

impl Scopes {
    /// The value that a name stands for, or a stand-in if it is defined further on.
    #[inline]
    pub(super) fn operand(
        &mut self,
        source: &[u8],
        module: &mut Module,
        name: ValueName,
        ty: Id,
    ) -> Result<Value, Error> {
        let slot = self.bindings.slot(source, name.span());
        let binding = self.bindings[slot];
        if binding.count > 0 {
            return select(source, module, binding, name, ty);
        }
        let stand_in = module.push_value(Owner::Pending, ty, None);
        self.pending.entry(slot).or_default().push((name, stand_in));
        Ok(stand_in)
    }

    /// Binds a name to `count` consecutive values.
    #[inline]
    pub(super) fn define(
        &mut self,
        source: &[u8],
        module: &mut Module,
        span: Range<usize>,
        first: Value,
        count: u32,
    ) -> Result<(), Error> {
        let slot = self.bindings.slot(source, span.clone());
        let binding =
            BoundValues { first: first.0.index() as u32, count, offset: span.start as u32 };
        let earlier = std::mem::replace(&mut self.bindings[slot], binding);
        if earlier.count > 0 {
            let error = Error::new(format!("{} is defined twice", quote(&source[span.clone()])));
            let first = earlier.offset as usize..earlier.offset as usize + span.len();
            return Err(error
                .with_label(span, "defined again here")
                .with_label(first, "first defined here"));
        }
        self.defined.push(slot);
        let name = module.source.add_name(&source[span.start + 1..span.end]);
        module.values[first.0.index()..][..count as usize]
            .iter_mut()
            .for_each(|value| value.name = name);
        if !self.pending.is_empty() {
            for (name, stand_in) in self.pending.remove(&slot).unwrap_or_default() {
                self.stand_ins.insert(
                    stand_in,
                    select(source, module, binding, name, stand_in.ty(module).0)?,
                );
            }
        }
        Ok(())
    }

    /// The block that a label names in the innermost region, made at its first mention.
    pub(super) fn block(
        &mut self,
        source: &[u8],
        module: &mut Module,
        span: Range<usize>,
        defines: bool,
    ) -> Result<Block, Error> {
        let innermost = self.depth();
        let new = || Label { block: module.push_block(), definition: None };
        let label = self.regions[innermost].1.get_or_insert(source, span.clone(), new).0;
        if defines {
            if let Some(first) = label.definition.replace(span.clone()) {
                let error =
                    Error::new(format!("block {} is defined twice", quote(&source[span.clone()])));
                return Err(error
                    .with_label(span, "defined again here")
                    .with_label(first, "first defined here"));
            }
            module.blocks[label.block.0.index()].name =
                module.source.add_name(&source[span.start + 1..span.end]);
        }
        Ok(label.block)
    }

    /// How many regions are open, not counting the top level, which may turn out to be no region.
    pub(super) fn depth(&self) -> usize {
        self.regions.len() - 1
    }

    /// Whether any value is in scope, or has been used without a definition so far.
    pub(super) fn has_values(&self) -> bool {
        !self.defined.is_empty() || !self.pending.is_empty()
    }

    pub(super) fn enter_region(&mut self) {
        self.deepest = self.deepest.max(self.regions.len());
        self.regions.push((self.defined.len(), TextMap::default()));
    }

    pub(super) fn exit_region(&mut self, source: &[u8]) -> Result<(), Error> {
        let Some((first_name, labels)) = self.regions.pop() else { return Ok(()) };
        for slot in self.defined.drain(first_name..) {
            self.bindings[slot] = BoundValues::default();
        }
        match labels
            .iter()
            .filter(|(_, label)| label.definition.is_none())
            .map(|(span, _)| span)
            .min_by_key(|span| span.start)
        {
            Some(span) => {
                Err(Error::new(format!("undefined block {}", quote(&source[span.clone()])))
                    .with_label(span, "not in this region"))
            }
            None => Ok(()),
        }
    }

    /// Ends the top level, and opens it anew for ops that have nothing to do with those so far.
    pub(super) fn start_again(&mut self, source: &[u8], module: &mut Module) -> Result<(), Error> {
        self.exit_region(source)?;
        self.resolve_pending(source, module)?;
        self.stand_ins.clear();
        self.enter_region();
        Ok(())
    }

    /// Puts the real values in place of their stand-ins.
    pub(super) fn resolve_pending(&self, source: &[u8], module: &mut Module) -> Result<(), Error> {
        if let Some(span) = self
            .pending
            .values()
            .flatten()
            .map(|(name, _)| name.span())
            .min_by_key(|span| span.start)
        {
            return Err(Error::new(format!("undefined value {}", quote(&source[span.clone()])))
                .with_label(span, "used here"));
        }
        if !self.stand_ins.is_empty() {
            for slot in 0..module.operands.len() {
                let operand = module.operands[slot];
                if operand.data(module).owner == Owner::Pending {
                    module.operands[slot] =
                        self.stand_ins.get(&operand).copied().unwrap_or(operand);
                }
            }
        }
        Ok(())
    }
}

/// The value of a group that a use picks, which must have the type that the use gives.
#[inline]
fn select(
    source: &[u8],
    module: &Module,
    binding: BoundValues,
    name: ValueName,
    ty: Id,
) -> Result<Value, Error> {
    let value = (name.index < binding.count)
        .then(|| Value(module.id((binding.first + name.index) as usize)));
    match value {
        Some(value) if module.types_match(value.ty(module), Type(ty)) => Ok(value),
        _ => Err(mismatch(
            source,
            module,
            binding,
            name,
            value.map(|value| [Type(ty), value.ty(module)]),
        )),
    }
}

#[cold]
fn mismatch(
    source: &[u8],
    module: &Module,
    binding: BoundValues,
    name: ValueName,
    types: Option<[Type; 2]>,
) -> Error {
    let quoted = quote(&source[name.span()]);
    let error = Error::new(match types.map(|types| types.map(|ty| ty.display(module))) {
        Some([used, defined]) => {
            format!("{quoted} is used as `{used}`, but is defined as `{defined}`")
        }
        None => {
            format!("{quoted} has {} results, so it has no result #{}", binding.count, name.index)
        }
    });
    let error = match types.is_some_and(|[used, defined]| module.types_might_match(used, defined)) {
        true => error.for_types_that_might_match(),
        false => error.with_mismatch(types.map(|types| {
            let [used, defined] = types.map(|ty| ty.display(module).to_string());
            TypeMismatch { offset: name.span().start, used, defined }
        })),
    };
    let definition = binding.offset as usize..binding.offset as usize + name.span().len();
    // The later of the two is where the text stops making sense.
    let mut labels = [(name.span(), "used here"), (definition, "defined here")];
    labels.order_by_key(|label| std::cmp::Reverse(label.0.start));
    labels.into_iter().fold(error, |error, (span, label)| error.with_label(span, label))
}
