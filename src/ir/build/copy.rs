//! Copying an op with all that it holds, within a module or from another.

use std::collections::{BTreeSet, HashMap};

use hashbrown::HashSet;

use super::rearrange::defined_values;
use super::{Builder, NewOp};
use crate::ir::op::OpData;
use crate::ir::store::{Id, Node, Tag};
use crate::ir::walk::{Event, Walk};
use crate::ir::{Attribute, Block, Module, Op, Owner, Region, Value};
use crate::syntax::{Error, quote};

/// # Copying
impl Builder<'_> {
    /// Makes a copy of an op, and of all that it holds, at the insertion point.
    ///
    /// Where the original uses a key of `mapping`, the copy uses its value. Each value that the
    /// original defines is added with its copy, so that a run of ops can be cloned one by one.
    pub fn clone_op(&mut self, op: Op, mapping: &mut HashMap<Value, Value>) -> Result<Op, Error> {
        self.live_op(op)?;
        let (block, next) = self.resolve(self.point)?;
        outside_values(op, self)
            .filter_map(|value| mapping.get(&value))
            .try_for_each(|&it| self.live_value(it))?;
        let parts = snapshot(op, self);
        let copy = paste(parts, self.module, mapping);
        self.edit().link(copy, block, next);
        Ok(copy)
    }

    /// As [`clone_op`](Self::clone_op), for an op of another module. Its types, attributes and
    /// blobs come along, and `mapping` must have every value that it uses from outside itself.
    ///
    /// Each call makes new `distinct` attributes, so copy ops that share one in a single call.
    pub fn copy_op_from(
        &mut self,
        source: &Module,
        op: Op,
        mapping: &mut HashMap<Value, Value>,
    ) -> Result<Op, Error> {
        source.own(op.0, source.ops.len(), "op")?;
        let (block, next) = self.resolve(self.point)?;
        let unmapped =
            || Error::new("the op uses a value from outside itself that `mapping` lacks");
        outside_values(op, source)
            .try_for_each(|value| self.live_value(*mapping.get(&value).ok_or_else(unmapped)?))?;
        if !op.successors(source).is_empty() {
            return Err(Error::new("an op that branches cannot be copied without its region"));
        }
        let mut parts = snapshot(op, source);
        let copies = self.module.copy_values(
            source,
            parts.iter_mut().flat_map(CopiedPart::ids).map(|id| *id).collect(),
        )?;
        for part in &mut parts {
            part.ids().into_iter().for_each(|id| *id = copies[id]);
            if let CopiedPart::Op(copy) = part {
                copy.data.name = self.module.op_name(copy.original.name(source));
                // A place counts in the text of its own module.
                copy.data.place = None;
            }
        }
        let copy = paste(parts, self.module, mapping);
        self.edit().link(copy, block, next);
        Ok(copy)
    }
}

/// The values that an op, or one inside it, uses without defining them.
fn outside_values(op: Op, module: &Module) -> impl Iterator<Item = Value> {
    let inside: HashSet<Value> = defined_values(op, module).into_iter().collect();
    op.walk(module)
        .flat_map(|inner| inner.operands(module))
        .copied()
        .filter(move |value| !inside.contains(value))
}

/// An op or a block, held apart from its module so that the same module can take the copy.
enum CopiedPart {
    Op(OpCopy),
    Block { original: Block, region: Option<Region>, arguments: Vec<(Value, Id, Option<Id>)> },
}

struct OpCopy {
    original: Op,
    data: OpData,
    operands: Vec<Value>,
    results: Vec<(Value, Id)>,
    successors: Vec<Block>,
    regions: Vec<Region>,
}

impl CopiedPart {
    /// Its types, attributes and locations.
    fn ids(&mut self) -> Vec<&mut Id> {
        match self {
            Self::Op(OpCopy { data, results, .. }) => {
                let own = [&mut data.properties, &mut data.attributes, &mut data.location]
                    .into_iter()
                    .flatten();
                own.chain(results.iter_mut().map(|result| &mut result.1)).collect()
            }
            Self::Block { arguments, .. } => arguments
                .iter_mut()
                .flat_map(|(_, ty, location)| location.iter_mut().chain([ty]))
                .collect(),
        }
    }
}

fn snapshot(root: Op, module: &Module) -> Vec<CopiedPart> {
    let part = |event| match event {
        Event::EnterOp(op) => Some(CopiedPart::Op(OpCopy {
            original: op,
            data: op.data(module),
            operands: op.operands(module).into(),
            results: op.results(module).map(|value| (value, value.ty(module).0)).collect(),
            successors: op.successors(module).into(),
            regions: op.regions(module).into(),
        })),
        Event::EnterBlock(block) => Some(CopiedPart::Block {
            original: block,
            region: block.parent_region(module),
            arguments: block
                .arguments(module)
                .iter()
                .map(|&it| (it, it.data(module).ty, it.data(module).location))
                .collect(),
        }),
        _ => None,
    };
    Walk::new(module, root).filter_map(part).collect()
}

/// Makes the ops and blocks, and returns the outermost op, which is in no block yet.
fn paste(parts: Vec<CopiedPart>, module: &mut Module, values: &mut HashMap<Value, Value>) -> Op {
    let (mut copies, mut new_regions, mut new_blocks) =
        (Vec::new(), HashMap::new(), HashMap::new());
    for part in parts {
        match part {
            CopiedPart::Op(OpCopy {
                data,
                operands,
                results,
                successors,
                regions: originals,
                ..
            }) => {
                let regions: Vec<Region> = originals.iter().map(|_| module.push_region()).collect();
                let copy = module.push_op(NewOp {
                    operands: &operands,
                    result_types: &results.iter().map(|result| result.1).collect::<Vec<_>>(),
                    successors: &successors,
                    regions: &regions,
                    properties: data.properties,
                    attributes: data.attributes,
                    location: data.location,
                    place: data.place,
                    name: data.name,
                });
                if let Some(&block) = data.parent.and_then(|parent| new_blocks.get(&parent)) {
                    module.link(copy, block, None);
                }
                new_regions.extend(originals.into_iter().zip(regions));
                values.extend(results.into_iter().map(|result| result.0).zip(copy.results(module)));
                copies.push(copy);
            }
            CopiedPart::Block { original, region, arguments } => {
                let copy = module.push_block();
                region
                    .into_iter()
                    .for_each(|region| module.attach_block(new_regions[&region], copy));
                for (argument, ty, location) in arguments {
                    values.insert(argument, module.push_value(Owner::Block(copy), ty, location));
                }
                new_blocks.insert(original, copy);
            }
        }
    }
    // Only now is everything known, as a use may come before its definition.
    for &copy in &copies {
        let (operands, successors) =
            (copy.data(module).operands.range(), copy.data(module).successors.range());
        module.operands[operands].iter_mut().for_each(|it| *it = *values.get(it).unwrap_or(it));
        module.successors[successors]
            .iter_mut()
            .for_each(|it| *it = *new_blocks.get(it).unwrap_or(it));
        module.add_uses(copy);
    }
    copies[0]
}

impl Module {
    /// The values under `roots` and the roots themselves, parts before the whole.
    pub(crate) fn reachable_from(&self, mut roots: Vec<Id>) -> BTreeSet<Id> {
        let mut found = BTreeSet::new();
        while let Some(id) = roots.pop() {
            if found.insert(id) {
                roots.extend(self.nodes().get(id).parts);
            }
        }
        found
    }

    /// Makes these values of another module in this one, and returns the copy of each.
    fn copy_values(&mut self, source: &Module, roots: Vec<Id>) -> Result<HashMap<Id, Id>, Error> {
        let (needed, mut keys) = (source.reachable_from(roots), Vec::new());
        needed.iter().for_each(|&id| {
            source.resources.visit_named(source.nodes().get(id), |key| keys.push(key))
        });
        let blob = |key: &[u8]| &source.resources.blobs[key];
        if let Some(key) = keys
            .iter()
            .find(|key| self.resources.blobs.get(**key).is_some_and(|own| own != blob(key)))
        {
            return Err(Error::new(format!(
                "the two modules have different blobs named {}",
                quote(key)
            )));
        }
        self.resources.blobs.extend(keys.into_iter().map(|key| (key.to_vec(), blob(key).clone())));
        let mut copies = HashMap::new();
        for id in needed {
            let original = source.nodes().get(id);
            let parts: Vec<Id> = original.parts.iter().map(|part| copies[part]).collect();
            let node = Node { parts: &parts, ..original };
            let copy = match node.tag {
                Tag::Distinct => self.distinct_attribute(Attribute(parts[0]))?.0,
                _ => self.store.intern_copy(node, source.nodes().facts(id)),
            };
            copies.insert(id, copy);
        }
        Ok(copies)
    }
}
