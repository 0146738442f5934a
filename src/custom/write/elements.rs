//! Writing the elements of a format.

use smallvec::SmallVec;

use super::Writing;
use crate::dialect::Writer;
use crate::dialect::definition::{Arity, Group, Ranges, split_evenly};
use crate::dialect::format::{Element, Item, OpPart, OptionalGroup, Start, TypeList};
use crate::ir::{Block, Region, Type};

impl<'w> Writing<'w, '_> {
    pub(super) fn elements(&mut self, elements: &'w [Element]) -> Option<()> {
        for element in elements {
            if element.space_before {
                self.space();
            }
            self.item(&element.item)?;
        }
        Some(())
    }

    fn item(&mut self, item: &'w Item) -> Option<()> {
        match *item {
            Item::Literal(ref text) => _ = self.text(&**text),
            Item::Space => {}
            Item::Newline => _ = self.newline(),
            Item::AttrDict { with_keyword } => self.attr_dict(with_keyword),
            Item::PropDict => self.prop_dict(),
            Item::Operands(slot) => self.operands(slot)?,
            Item::AllOperands => {
                let (groups, operands) =
                    (self.definition.operands(), self.op.operands(self.module()));
                self.is_split_evenly(groups, 0, operands.len())?;
                self.done.operands = u64::MAX;
                self.values(operands).end_list(Arity::Many, operands.len(), Start::Token("%"));
            }
            Item::Property { index, is_qualified } => self.property(index, is_qualified)?,
            Item::Flag(index) => self.take_flag(index)?.then_some(())?,
            Item::Regions(group) => self.regions(group)?,
            Item::Successors(group) => self.successors(group)?,
            Item::Types { of: TypeList::Slot(slot), is_qualified } => {
                self.slot_types(slot, is_qualified)?
            }
            Item::Types { of, .. } => {
                let types = self.take_list(of)?;
                self.types(types.iter().copied()).end_list(Arity::Many, types.len(), Start::Type);
            }
            Item::FunctionalType(inputs, results) => {
                let (inputs, results) = (self.take_list(inputs)?, self.take_list(results)?);
                self.put("(").types(inputs).put(") -> ").result_types(results.iter().copied());
            }
            Item::Custom(form, ref arguments) => {
                crate::custom::native::FORMS[form].write(self, arguments)?
            }
            Item::Optional(ref group) => self.optional_group(group)?,
            Item::Clauses(ref clauses) => {
                clauses.iter().try_for_each(|clause| self.optional_group(clause))?
            }
        }
        Some(())
    }

    fn optional_group(&mut self, group: &'w OptionalGroup) -> Option<()> {
        if group.anchors.iter().any(|&part| self.has(part)) != group.is_inverted {
            return self.elements(&group.present);
        }
        if let Some(start) = group.first().and_then(|first| self.start_of(first)) {
            self.leave_out(start);
        }
        self.elements(&group.absent)
    }

    /// Whether the op has something here that the reader would not give it unasked.
    #[inline]
    fn has(&mut self, part: OpPart) -> bool {
        let module = self.module();
        match part {
            OpPart::Slot(slot) => match self.definition.groups[slot].arity {
                Arity::Nested(_) => {
                    self.nested_operands(slot).is_none_or(|lists| !lists.is_empty())
                }
                _ => !self.ranges[slot].is_empty(),
            },
            OpPart::Property(index) => self.is_set(index),
            OpPart::Regions(group) => {
                let is_one = self.definition.regions[group].arity == Arity::One;
                let mut regions = self.peek_regions(group).unwrap_or_default().iter();
                regions.any(|region| !is_one || !region.blocks(module).is_empty())
            }
            OpPart::Successors(group) => {
                self.peek_successors(group).is_some_and(|it| !it.is_empty())
            }
        }
    }

    #[inline]
    fn operands(&mut self, slot: usize) -> Option<()> {
        let (arity, operands) = (self.definition.groups[slot].arity, self.take_operands(slot));
        if let Arity::Nested(_) = arity {
            return self.lists_in_parentheses(slot, |writing, list| _ = writing.values(list));
        }
        self.values(operands).end_list(arity, operands.len(), Start::Token("%"));
        Some(())
    }

    #[inline]
    fn slot_types(&mut self, slot: usize, is_qualified: bool) -> Option<()> {
        let (group, types) = (&self.definition.groups[slot], self.take_types(slot));
        match (group.arity, &group.stripped) {
            (Arity::Nested(_), _) => {
                self.lists_in_parentheses(slot, |writing, list| _ = writing.types_of(list))?
            }
            (Arity::One, Some(stripped))
                if !is_qualified && stripped.write(types.clone().next()?.0, self) => {}
            (arity, _) => self.types(types.clone()).end_list(arity, types.len(), Start::Type),
        }
        Some(())
    }

    fn lists_in_parentheses(
        &mut self,
        slot: usize,
        write: fn(&mut Self, &[crate::ir::Value]),
    ) -> Option<()> {
        let lists = self.nested_operands(slot)?;
        for (index, list) in lists.iter().enumerate() {
            write(self.put(if index > 0 { ", (" } else { "(" }), list);
            self.put(")");
        }
        self.end_list(Arity::Many, lists.len(), Start::Token("("));
        Some(())
    }

    /// Notes what a reader would take for more of a list that has just been written.
    #[inline]
    fn end_list(&mut self, arity: Arity, length: usize, item: Start<'w>) {
        match (arity, length) {
            (Arity::One, _) | (Arity::Optional, 1..) => {}
            (_, 0) => self.leave_out(item),
            _ => self.leave_out(Start::Token(",")),
        }
    }

    fn take_list(&mut self, list: TypeList) -> Option<SmallVec<[Type; 4]>> {
        let definition = self.definition;
        let slots = match list {
            TypeList::Slot(slot) => slot..slot + 1,
            TypeList::Operands => 0..definition.operand_groups,
            TypeList::Results => {
                let total = self.op.results(self.module()).len();
                self.is_split_evenly(definition.results(), definition.operand_groups, total)?;
                definition.operand_groups..definition.groups.len()
            }
        };
        Some(slots.flat_map(|slot| self.take_types(slot)).collect())
    }

    /// A reader that finds several groups in one list can only divide it evenly.
    fn is_split_evenly(&self, groups: &[Group], first_slot: usize, total: usize) -> Option<()> {
        let mut even = Ranges::new();
        split_evenly(groups, total, &mut even)?;
        self.ranges[first_slot..].starts_with(&even).then_some(())
    }

    fn regions(&mut self, group: Option<usize>) -> Option<()> {
        let (arity, regions): (_, &[Region]) = match group {
            Some(group) => (self.definition.regions[group].arity, self.take_regions(group)?),
            None => {
                self.done.regions = u64::MAX;
                (Arity::Many, self.op.regions(self.module()))
            }
        };
        for (index, &region) in regions.iter().enumerate() {
            self.put(if index > 0 { ", " } else { "" }).one_region(region, false)?;
        }
        self.end_list(arity, regions.len(), Start::Token("{"));
        Some(())
    }

    fn successors(&mut self, group: Option<usize>) -> Option<()> {
        let (arity, blocks): (_, &[Block]) = match group {
            Some(group) => (self.definition.successors[group].arity, self.take_successors(group)?),
            None => {
                self.done.successors = u64::MAX;
                (Arity::Many, self.op.successors(self.module()))
            }
        };
        self.separated(blocks.iter().copied(), Writer::successor);
        self.end_list(arity, blocks.len(), Start::Token("^"));
        Some(())
    }
}
