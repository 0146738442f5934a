//! Checking that the reader would put back just what has not been written.

use super::Writing;
use crate::dialect::definition::Arity;

impl Writing<'_, '_> {
    #[inline]
    pub(super) fn finish(mut self) -> Option<()> {
        let is_whole = self.slots_follow()
            && self.done.attributes.is_empty()
            && self.done.owed_locations == 0
            && self.types_follow()
            && self.columns_follow()
            && self.properties_follow()
            && self.regions_and_successors_follow()
            && self.gaps_are_clear();
        is_whole.then_some(())
    }

    #[inline]
    fn slots_follow(&mut self) -> bool {
        let definition = self.definition;
        (0..definition.groups.len()).all(|slot| {
            let (size, done) = (self.ranges[slot].len() as u32, self.done.slots[slot]);
            let is_nested = matches!(definition.groups[slot].arity, Arity::Nested(_));
            (slot >= definition.operand_groups || done.names == size)
                && (definition.format.spelled_types >> slot & 1 == 0 || done.types == size)
                && (!is_nested
                    || self
                        .nested_operands(slot)
                        .is_some_and(|lists| lists.len() == done.lists as usize))
        })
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
        self.definition.properties.iter().enumerate().all(|(index, property)| {
            match self.properties[index] {
                None => property.is_optional && property.default.is_none(),
                Some(_) => {
                    self.done.properties >> index & 1 == 1
                        || self.follows_from_groups(index)
                        || !self.is_set(index)
                }
            }
        })
    }

    #[inline]
    fn regions_and_successors_follow(&self) -> bool {
        let (module, definition) = (self.module(), self.definition);
        let regions_follow = |group: usize| {
            let written = self.done.slots[definition.argument_slot(group)].lists as usize;
            self.peek_regions(group).is_some_and(|regions| match regions[written..] {
                [only] => {
                    definition.regions[group].arity == Arity::One && only.blocks(module).is_empty()
                }
                ref left => left.is_empty(),
            })
        };
        let successors_follow = |group| {
            self.peek_successors(group).is_some_and(|all| all.len() == self.done.successors[group])
        };
        (!definition.regions.is_empty() || self.op.regions(module).is_empty())
            && (!definition.successors.is_empty() || self.op.successors(module).is_empty())
            && (0..definition.regions.len()).all(regions_follow)
            && (0..definition.successors.len()).all(successors_follow)
    }
}
