//! Checking that the reader would put back just what has not been written.

use super::Writing;
use crate::ods::definition::{Arity, Group, Ranges, split_evenly};
use crate::ods::infer::{self, Inferred, Maker, Source};

impl Writing<'_, '_> {
    #[inline]
    pub(super) fn finish(mut self) -> Option<()> {
        let mut filled = 0u64;
        for (slot, range) in self.ranges.iter().enumerate() {
            filled |= u64::from(!range.is_empty()) << slot;
        }
        let operand_slots = (1 << self.definition.operand_groups) - 1;
        let is_whole = filled & operand_slots & !self.done.operands == 0
            && filled & self.definition.format.spelled_types & !self.done.types == 0
            && self.attributes.is_empty()
            && self.types_follow(filled, operand_slots)
            && self.properties_follow()
            && self.regions_and_successors_follow()
            && self.gaps_are_clear();
        is_whole.then_some(())
    }

    #[inline]
    fn types_follow(&mut self, filled: u64, operand_slots: u64) -> bool {
        let (definition, module) = (self.definition, self.module());
        let mut known = definition.format.spelled_types | operand_slots & !filled;
        while let Some((slot, source)) = definition.next_inference(known, filled & known) {
            let mut actual = self.peek_types(slot);
            let inferred = match source {
                Source::Constant(ty) => actual
                    .clone()
                    .next()
                    .filter(|it| self.is_constant(it.0, ty))
                    .map(Inferred::Each),
                Source::SameAs(other) => self.peek_types(other).next().map(Inferred::Each),
                Source::Derived(transform, inputs) => {
                    let given =
                        infer::gather(inputs, |slot| self.peek_types(slot), &self.properties);
                    (transform.apply)(&mut Maker::Finds(module, actual.clone().next()), &given)
                }
            };
            let follows = match inferred {
                Some(Inferred::Each(ty)) => {
                    (slot < definition.operand_groups || actual.len() == 1)
                        && actual.all(|it| it == ty)
                }
                Some(Inferred::List(types)) => actual.eq(types),
                None => false,
            };
            if !follows {
                return false;
            }
            known |= 1 << slot;
        }
        known == definition.all_slots()
    }

    #[inline]
    fn properties_follow(&mut self) -> bool {
        let definition = self.definition;
        // Lists that no syntax has shown read back as no lists at all.
        let lists_follow = (0..definition.operand_groups).all(|slot| {
            !matches!(definition.groups[slot].arity, Arity::Nested(_))
                || self
                    .nested_operands(slot)
                    .is_some_and(|it| it.is_empty() || self.done.operands >> slot & 1 == 1)
        });
        lists_follow
            && definition.properties.iter().enumerate().all(|(index, property)| {
                match self.properties[index] {
                    None => property.is_optional && property.default.is_none(),
                    Some(_) => {
                        self.done.properties >> index & 1 == 1
                            || property.is_derived
                            || !self.is_set(index)
                    }
                }
            })
    }

    #[inline]
    fn regions_and_successors_follow(&self) -> bool {
        let (module, definition) = (self.module(), self.definition);
        let (regions, successors) = (self.op.regions(module), self.op.successors(module));
        let follows =
            |groups: &[Group], total: usize, done: u64, is_implied: &dyn Fn(usize) -> bool| {
                let mut ranges = Ranges::new();
                split_evenly(groups, total, &mut ranges).is_some()
                    && (0..).zip(groups).zip(ranges).all(|((index, group), range)| {
                        done >> index & 1 == 1
                            || range.is_empty()
                            || group.arity == Arity::One && is_implied(range.start as usize)
                    })
            };
        follows(&definition.regions, regions.len(), self.done.regions, &|it| {
            regions[it].blocks(module).is_empty()
        }) && follows(&definition.successors, successors.len(), self.done.successors, &|_| false)
    }
}
