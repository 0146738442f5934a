//! Whether an op fits its definition, and the one form that an op which fits is kept in.

use smallvec::SmallVec;

use super::definition::{Group, OPERAND_SIZES, Property, Ranges, split_evenly};
use super::infer::{self, Inferred, Maker, TypeSource};
use super::{Constant, Definition, Dialects, OpRole, PropertyKind};
use crate::ir::store::{Id, Tag};
use crate::ir::{Attribute, Dictionary, Module, Op, Type, Value};
use crate::syntax::{Error, count, quote};

/// A slot whose types are not those that a reader would give it.
pub(crate) struct StrayTypes {
    slot: usize,
    /// False if the reader could not have worked them out at all.
    is_certain: bool,
}

impl Dialects {
    /// Why an op does not fit its definition or that of an op around it, as words to put after its name.
    pub(crate) fn misfit(&self, op: Op, module: &Module) -> Option<String> {
        self.own_misfit(op, module).or_else(|| {
            let mut operands = op.operands(module).iter();
            let isolated = operands.find_map(|&it| self.isolated_between(it, op, module))?;
            Some(format!("uses a value from outside {}", quote(isolated.name(module))))
        })
    }

    /// An op that may use no outer value, and that holds `user` but not `value`.
    fn isolated_between(&self, value: Value, user: Op, module: &Module) -> Option<Op> {
        let home = value.parent_block(module)?.parent_region(module)?;
        let around = |op: &Op| {
            let region = op.parent_block(module)?.parent_region(module)?;
            region.parent_op(module).filter(|_| region != home)
        };
        std::iter::successors(around(&user), around)
            .find(|op| self.roles(op.name(module)).has(OpRole::Isolated))
    }

    fn misplacement(&self, op: Op, module: &Module) -> Option<&'static str> {
        let (name, parent) = (op.name(module), op.parent_op(module)?.name(module));
        // An imported function may need no terminator.
        let needs_one = || self.is_built_in(parent) && self.roles(parent).has(OpRole::Function);
        match (self.roles(name).has(OpRole::Terminator), op.next_op(module)) {
            (true, Some(_)) => Some("is a terminator, so it must end its block"),
            (false, None) if self.is_built_in(name) && needs_one() => {
                Some("is not a terminator, so it cannot end a block of a function")
            }
            _ => None,
        }
    }

    fn own_misfit(&self, op: Op, module: &Module) -> Option<String> {
        let definition = self
            .definition_in(op.name(module), module.release())
            .filter(|found| found.has_parts())?;
        if let Some(problem) = definition.stray_part(op, module) {
            return Some(problem);
        }
        let ranges = definition.ranges(op, module)?;
        let properties: Vec<_> = definition
            .properties
            .iter()
            .map(|property| op.attribute(module, &*property.name))
            .collect();
        let is_constant = |id, constant: &Constant| constant.spells(id, module);
        let stray = definition
            .support
            .is_readable()
            .then(|| definition.stray_types(op, module, &ranges, &properties, is_constant));
        if let Some(StrayTypes { slot, is_certain: true }) = stray.flatten() {
            let name = quote(&*definition.groups[slot].name);
            return Some(format!("has a type for {name} that its definition does not allow"));
        }
        if let Some(problem) = self.misplacement(op, module) {
            return Some(problem.into());
        }
        let terminator = definition.terminator.as_deref()?;
        let mut last_blocks =
            op.regions(module).iter().filter_map(|region| region.blocks(module).last());
        let lacks_it = last_blocks
            .any(|block| block.last_op(module).is_none_or(|last| last.name(module) != terminator));
        lacks_it.then(|| format!("needs {} at the end of each region", quote(terminator)))
    }
}

impl Definition {
    /// False for an entry that only says why the op cannot be read.
    pub(crate) fn has_parts(&self) -> bool {
        self.support.is_readable()
            || self.groups.len() + self.properties.len() + self.regions.len() > 0
    }

    /// What is wrong with the op's numbers of parts, or with its properties.
    fn stray_part(&self, op: Op, module: &Module) -> Option<String> {
        let own = op.named_properties(module);
        if op.properties(module).is_some_and(|all| all.as_dictionary(module).is_none()) {
            return Some("needs a dictionary as its properties".into());
        }
        if let Some((name, _)) = own.iter().find(|entry| !self.has_property(entry.0)) {
            return Some(format!("has no property {}", quote(name)));
        }
        for property in &self.properties {
            match op.attribute(module, &*property.name) {
                None if property.is_required() => {
                    return Some(format!("needs the property {}", quote(&*property.name)));
                }
                Some(value) if !property.kind.admits(value, module) => {
                    return Some(format!(
                        "cannot have `{}` as {}",
                        value.display(module),
                        quote(&*property.name)
                    ));
                }
                _ => {}
            }
        }
        let differ =
            |[old, new]: &[&str; 2]| op.attribute(module, old) != op.attribute(module, new);
        if let Some([old, new]) = self.old_sizes(op, module).find(differ) {
            return Some(format!("has other sizes in `{old}` than in `{new}`"));
        }
        if self.ranges(op, module).is_none() {
            let (operands, results) = (op.operands(module).len(), op.results(module).len());
            return Some(format!(
                "cannot have {} and {}",
                count(operands, "operand"),
                count(results, "result")
            ));
        }
        let stray = |groups: &[Group], total, what| {
            split_evenly(groups, total, &mut Ranges::new())
                .is_none()
                .then(|| format!("cannot have {}", count(total, what)))
        };
        stray(&self.regions, op.regions(module).len(), "region")
            .or_else(|| stray(&self.successors, op.successors(module).len(), "successor"))
    }

    /// The types of one slot. `ranges` are the op's.
    #[inline]
    pub(crate) fn types_of<'m>(
        &self,
        slot: usize,
        op: Op,
        module: &'m Module,
        ranges: &Ranges,
    ) -> impl ExactSizeIterator<Item = Type> + Clone + use<'m> {
        let (is_operand, first_result) =
            (slot < self.operand_groups, op.data(module).results.start as usize);
        (ranges[slot].start as usize..ranges[slot].end as usize).map(move |index| {
            if is_operand {
                op.operands(module)[index].ty(module)
            } else {
                Type(Value(module.id(first_result + index)).data(module).ty)
            }
        })
    }

    /// Checks the types that the format leaves out, taking the steps that a reader takes.
    #[inline]
    pub(crate) fn stray_types(
        &self,
        op: Op,
        module: &Module,
        ranges: &Ranges,
        properties: &[Option<Attribute>],
        mut is_constant: impl FnMut(Id, &Constant) -> bool,
    ) -> Option<StrayTypes> {
        let types = |slot| self.types_of(slot, op, module, ranges);
        let filled = (0..)
            .zip(ranges)
            .fold(0, |all, (slot, range)| all | u64::from(!range.is_empty()) << slot);
        let mut known = self.format.spelled_types | ((1 << self.operand_groups) - 1) & !filled;
        while let Some((slot, source)) = self.next_inference(known, filled & known) {
            let (mut actual, first) = (types(slot), types(slot).next());
            let inferred = match source {
                TypeSource::Constant(ty) => match first.filter(|first| is_constant(first.0, ty)) {
                    None => return Some(StrayTypes { slot, is_certain: true }),
                    first => first.map(Inferred::Each),
                },
                TypeSource::SameAs(other) => types(other).next().map(Inferred::Each),
                TypeSource::Derived(transform, inputs) => (transform.apply)(
                    &mut Maker::Finds(module, first),
                    &infer::gather(inputs, types, properties),
                ),
            };
            let is_certain = inferred.is_some();
            let follows = match inferred {
                Some(Inferred::Each(ty)) => {
                    (slot < self.operand_groups || actual.len() == 1) && actual.all(|own| own == ty)
                }
                Some(Inferred::List(list)) => actual.eq(list),
                None => false,
            };
            if !follows {
                return Some(StrayTypes { slot, is_certain });
            }
            known |= 1 << slot;
        }
        infer::bits(self.all_slots() & !known)
            .next()
            .map(|slot| StrayTypes { slot, is_certain: false })
    }

    /// Whether [`settle`](Self::settle) has nothing to move or to add.
    pub(crate) fn is_settled(&self, op: Op, module: &Module) -> bool {
        let own = op.named_properties(module);
        !op.attributes(module).iter().any(|entry| self.has_property(entry.0))
            && self.old_sizes(op, module).next().is_none()
            && !self.lacks_sizes_of_nothing(op, module)
            && self
                .properties
                .iter()
                .all(|it| it.supplied_default().is_none() || own.get(&*it.name).is_some())
    }

    /// Moves the op's own attributes into its properties and supplies the defaults, as `mlir-opt`
    /// does. An op that does not fit may be from another release, and stays as it is.
    pub(crate) fn settle(
        &self,
        op: Op,
        module: &mut Module,
        mut make: impl FnMut(&Constant, &mut Module) -> Result<Id, Error>,
    ) -> Result<(), Error> {
        if self.is_settled(op, module) {
            return Ok(());
        }
        let written = op.data(module);
        self.rename_old_sizes(op, module)?;
        self.supply_sizes_of_nothing(op, module)?;
        if self.stray_part(op, module).is_some() {
            module.update_op(op, |data| *data = written);
            return Ok(());
        }
        let mut properties = SmallVec::<[_; 8]>::new();
        for property in self.properties.iter().filter(|property| !property.is_attribute) {
            let value = match (op.attribute(module, &*property.name), property.supplied_default()) {
                (None, Some(default)) => Some(Attribute(make(default, module)?)),
                (written, _) => written,
            };
            properties.extend(value.map(|value| (&*property.name, value)));
        }
        let others = op.attributes(module).iter().filter(|entry| !self.has_property(entry.0));
        let others = others.map(|(name, value)| (name.to_vec(), value)).collect();
        let settled =
            (Some(module.dictionary_attribute(properties)?.0), module.optional_dictionary(others)?);
        module.update_op(op, |data| (data.properties, data.attributes) = settled);
        Ok(())
    }

    /// Generic text need not give the sizes of an op's operand groups if they are all zero.
    fn lacks_sizes_of_nothing(&self, op: Op, module: &Module) -> bool {
        self.sizes[0].is_some_and(|index| !self.properties[index].is_attribute)
            && op.operands(module).is_empty()
            && op.attribute(module, OPERAND_SIZES).is_none()
    }

    fn supply_sizes_of_nothing(&self, op: Op, module: &mut Module) -> Result<(), Error> {
        if !self.lacks_sizes_of_nothing(op, module) {
            return Ok(());
        }
        let zeros = module.make_sizes(&vec![0; self.operand_groups])?;
        let others = op.attributes(module).iter().map(|(name, value)| (name.to_vec(), value));
        let all = others.chain([(OPERAND_SIZES.into(), zeros)]).collect();
        let all = module.optional_dictionary(all)?;
        module.update_op(op, |data| data.attributes = all);
        Ok(())
    }

    /// The old name and today's, for each list of sizes that the op has under its old name.
    fn old_sizes(&self, op: Op, module: &Module) -> impl Iterator<Item = [&str; 2]> {
        let written = self.renamed_sizes().filter(move |it| op.attribute(module, it.0).is_some());
        written.map(|(old, index)| [old, &*self.properties[index].name])
    }

    fn rename_old_sizes(&self, op: Op, module: &mut Module) -> Result<(), Error> {
        let is_alone = |[_, new]: &[&str; 2]| op.attribute(module, new).is_none();
        for [old, new] in self.old_sizes(op, module).filter(is_alone).collect::<Vec<_>>() {
            let renamed = |entries: Dictionary<'_>| -> Vec<_> {
                let name =
                    |name: &[u8]| if name == old.as_bytes() { new.into() } else { name.to_vec() };
                entries.iter().map(|entry| (name(entry.0), entry.1)).collect()
            };
            let [own, others] = [op.named_properties(module), op.attributes(module)].map(renamed);
            let (own, others) =
                (module.optional_dictionary(own)?, module.optional_dictionary(others)?);
            module.update_op(op, |data| {
                (data.properties, data.attributes) = (own.or(data.properties), others)
            });
        }
        Ok(())
    }
}

impl Property {
    /// The value that MLIR gives it even in generic form.
    fn supplied_default(&self) -> Option<&Constant> {
        self.default.as_ref().filter(|_| !self.is_optional && !self.is_attribute)
    }
}

impl PropertyKind {
    /// Whether the value is of the sort that this kind holds.
    fn admits(&self, value: Attribute, module: &Module) -> bool {
        let tag = module.nodes().tag(value.0);
        match self {
            Self::Any => true,
            // A flag that C++ stores as a boolean prints as one.
            Self::Builtin(Tag::Unit) => tag == Tag::Unit || value.as_bool(module).is_some(),
            Self::Builtin(wanted) => tag == *wanted,
            Self::List(_) | Self::Some(_) | Self::Dictionaries => tag == Tag::Array,
            Self::Stripped(value) if value.tag.is_type() => tag == Tag::Type,
            Self::Name | Self::Word => tag == Tag::String,
            Self::Enum(cases) => {
                let ty = module.nodes().get(value.0).number_type();
                ty.is_some_and(|ty| cases.ty.spells(ty, module))
                    && value.as_i64(module).is_some_and(|it| cases.spell(it).is_some())
            }
            Self::Number(_) => matches!(tag, Tag::Integer | Tag::Float),
            Self::Numbers(_) => tag == Tag::DenseArray,
            Self::Stripped(kind) | Self::Keyword { value: kind, .. } => match kind.cases() {
                Some(_) => kind.items_of(value.0, module).is_some(),
                None => tag == Tag::DialectAttribute,
            },
        }
    }
}
