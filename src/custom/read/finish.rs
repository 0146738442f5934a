//! Making the op: what the text left out is worked out, and the operands are looked up.

use smallvec::SmallVec;

use super::Reading;
use crate::dialect::definition::{Arity, Group};
use crate::dialect::infer::{self, Inferred, Maker, TypeSource};
use crate::ir::store::Id;
use crate::ir::{Attribute, Dictionary, NewOp, Op, Region, Type, Value};
use crate::syntax::{Error, Order, quote};

impl Reading<'_, '_> {
    pub(super) fn finish(mut self) -> Result<Op, Error> {
        let definition = self.definition;
        if !self.columns.is_empty() {
            self.join_columns()?;
        }
        self.operand_names.take().map(|names| self.divide_names(&names)).transpose()?;
        self.result_types.take().map(|types| self.divide_results(&types)).transpose()?;
        self.add_defaults()?;
        self.divide_operand_types()?;
        self.infer_types()?;
        let (mut operands, mut results) =
            (SmallVec::<[Value; 8]>::new(), SmallVec::<[Id; 4]>::new());
        for (slot, group) in definition.groups.iter().enumerate() {
            let (names, types) = (self.names.get(slot), self.types.get(slot));
            if slot >= definition.operand_groups {
                check_count(group, types.len())?;
                types.iter().for_each(|ty| results.push(ty.0));
                continue;
            }
            check_count(group, names.len())?;
            check_pairs(names.len(), types.len())?;
            for (&name, &ty) in names.iter().zip(types) {
                operands.push(self.reader.operand(name, ty)?);
            }
        }
        self.add_sizes()?;
        let regions = self.all_regions()?;
        self.successors.order_by_key(|successor| successor.0);
        let successors: SmallVec<[_; 2]> = self.successors.iter().map(|it| it.1).collect();
        let (properties, attributes) = self.dictionaries()?;
        Ok(self.module_mut().push_op(NewOp {
            operands: &operands,
            result_types: &results,
            successors: &successors,
            regions: &regions,
            properties,
            attributes,
            ..NewOp::new(self.name)
        }))
    }

    #[inline]
    fn add_defaults(&mut self) -> Result<(), Error> {
        for (value, property) in self.properties.iter_mut().zip(&self.definition.properties) {
            if let (None, Some(default)) = (&value, &property.default) {
                *value = Some(Attribute(self.reader.constant(default)?));
            }
        }
        Ok(())
    }

    #[inline]
    fn divide_operand_types(&mut self) -> Result<(), Error> {
        let Some(types) = self.operand_types.take() else { return Ok(()) };
        let slots = 0..self.definition.operand_groups;
        check_pairs(slots.clone().map(|slot| self.names.get(slot).len()).sum(), types.len())?;
        let mut types = types.into_iter();
        slots
            .for_each(|slot| self.add_types(slot, types.by_ref().take(self.names.get(slot).len())));
        Ok(())
    }

    #[inline]
    fn infer_types(&mut self) -> Result<(), Error> {
        let definition = self.definition;
        let (mut known, mut filled) = (definition.format.spelled_types, 0);
        for slot in 0..definition.groups.len() {
            let is_absent = slot < definition.operand_groups && self.names.get(slot).is_empty();
            filled |= u64::from(!self.types.get(slot).is_empty()) << slot;
            known |= u64::from(is_absent) << slot;
        }
        while let Some((slot, source)) = definition.next_inference(known, filled) {
            let inferred = match source {
                TypeSource::Constant(ty) => Some(Inferred::Each(Type(self.constant(ty)?))),
                TypeSource::SameAs(other) => {
                    self.types.get(other).first().copied().map(Inferred::Each)
                }
                TypeSource::Derived(transform, inputs) => {
                    let types = |slot| self.types.get(slot).iter().copied();
                    let given = infer::gather(inputs, types, &self.properties);
                    (transform.apply)(&mut Maker::Adds(&mut self.module_mut()), &given)
                }
            };
            match inferred.ok_or_else(|| not_inferred(&definition.groups[slot]))? {
                Inferred::List(types) => self.add_types(slot, types),
                Inferred::Each(ty) => {
                    let count = self.names.get(slot).len().max(1);
                    (0..count).for_each(|_| self.add_type(slot, ty));
                }
            }
            known |= 1 << slot;
            filled |= u64::from(!self.types.get(slot).is_empty()) << slot;
        }
        match infer::bits(definition.all_slots() & !known).next() {
            Some(slot) => Err(not_inferred(&definition.groups[slot])),
            None => Ok(()),
        }
    }

    /// Sets the properties that hold the sizes of groups. Text may repeat them, if it agrees.
    #[inline]
    fn add_sizes(&mut self) -> Result<(), Error> {
        let definition = self.definition;
        let sides =
            [0..definition.operand_groups, definition.operand_groups..definition.groups.len()];
        for (property, slots) in definition.sizes.into_iter().zip(sides) {
            if let Some(property) = property {
                let sizes = slots.map(|slot| self.types.get(slot).len() as u32).collect();
                self.set_sizes(property, sizes)?;
            }
        }
        for (slot, group) in definition.operands().iter().enumerate() {
            if let Arity::Nested(property) = group.arity {
                let lengths = self.nested_lengths.iter().filter(|it| it.0 == slot).map(|it| it.1);
                self.set_sizes(property, lengths.collect())?;
            }
        }
        Ok(())
    }

    fn set_sizes(&mut self, property: usize, sizes: SmallVec<[u32; 8]>) -> Result<(), Error> {
        let value = self.reader.module_mut().make_sizes(&sizes)?;
        match self.properties[property].replace(value) {
            Some(written) if written != value => Err(Error::new(format!(
                "{} does not agree with the operands and results",
                quote(&*self.definition.properties[property].name)
            ))),
            _ => Ok(()),
        }
    }

    /// The regions in the order of the definition. One that the text left out is empty.
    #[inline]
    fn all_regions(&mut self) -> Result<SmallVec<[Region; 2]>, Error> {
        let mut regions = SmallVec::new();
        for (index, group) in self.definition.regions.iter().enumerate() {
            let before = regions.len();
            regions.extend(self.regions.iter().filter(|it| it.0 == index).map(|it| it.1));
            if regions.len() == before && group.arity == Arity::One {
                regions.push(self.module_mut().push_region());
            }
            check_count(group, regions.len() - before)?;
        }
        if regions.len() < self.regions.len() {
            return Err(Error::new("the op cannot have so many regions"));
        }
        Ok(regions)
    }

    /// The properties and the attributes.
    #[inline]
    fn dictionaries(&mut self) -> Result<(Option<Id>, Option<Id>), Error> {
        let mut module = self.reader.module_mut();
        let mut own = SmallVec::<[_; 8]>::new();
        for (property, value) in self.definition.properties.iter().zip(&self.properties) {
            match *value {
                Some(_) if property.is_scratch() => {}
                Some(value) if property.is_attribute => {
                    self.attributes.push((property.name.as_bytes().into(), value))
                }
                Some(value) => own.push((property.name.as_bytes(), value)),
                None => {}
            }
        }
        let properties = (!own.is_empty())
            .then(|| module.dictionary_attribute(own))
            .transpose()?
            .map(|all| all.0);
        if self.attributes.is_empty() {
            return Ok((properties, self.dictionary));
        }
        let mut attributes = std::mem::take(&mut self.attributes);
        let written = Dictionary::new(module.nodes(), self.dictionary).iter();
        attributes.extend(written.map(|(name, value)| (name.to_vec(), value)));
        Ok((properties, module.optional_dictionary(attributes)?))
    }
}

#[inline]
fn check_count(group: &Group, count: usize) -> Result<(), Error> {
    match group.arity.allows(count) {
        true => Ok(()),
        false => Err(Error::new(format!("the op cannot have {count} of {}", quote(&*group.name)))),
    }
}

#[inline]
fn check_pairs(operands: usize, types: usize) -> Result<(), Error> {
    if operands == types {
        return Ok(());
    }
    Err(Error::new(format!(
        "the numbers of operands and of their types differ: {operands} and {types}"
    )))
}

fn not_inferred(group: &Group) -> Error {
    Error::new(format!("the type of {} does not follow from the types given", quote(&*group.name)))
}
