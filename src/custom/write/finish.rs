//! Checking that the reader would put back just what has not been written.

use super::Writing;
use crate::dialect::definition::{Arity, Group, Ranges, split_evenly};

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
            && self.types_follow()
            && self.properties_follow()
            && self.regions_and_successors_follow()
            && self.gaps_are_clear();
        is_whole.then_some(())
    }

    #[inline]
    fn types_follow(&mut self) -> bool {
        let module = self.module();
        let is_constant = |id, constant: &_| self.writer.is_constant(id, constant);
        self.definition
            .stray_types(self.op, module, &self.ranges, &self.properties, is_constant)
            .is_none()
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
