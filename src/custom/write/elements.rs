//! Writing the elements of a format.

use smallvec::SmallVec;

use super::Writing;
use crate::custom::implied::SoFar;
use crate::custom::{PropertyKind, Start};
use crate::dialect::definition::{Arity, Ranges, split_evenly};
use crate::dialect::format::{Amount, Element, Item, RegionForm, TypeList};
use crate::dialect::{Piece, RegionStyle};
use crate::ir::store::Tag;
use crate::ir::{Region, Type, Value};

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
            Item::Literal(ref text) | Item::Blanks(ref text) => _ = self.text(&**text),
            Item::Newline => _ = self.newline(),
            Item::AttrDict { with_keyword } => self.attr_dict(with_keyword),
            Item::PropDict => self.prop_dict(),
            Item::Values(slot, amount) => self.slot_values(slot, amount)?,
            Item::AllOperands => {
                let operands = self.op.operands(self.module());
                self.can_be_divided(0)?;
                (0..self.definition.operand_groups).for_each(|slot| _ = self.take_operands(slot));
                self.values(operands).end_list(Arity::Many, operands.len(), Start::Token("%"));
            }
            Item::Property { index, ref kind, is_qualified } => {
                // In a repetition it may have had its turn.
                (self.done.properties >> index & 1 == 0).then_some(())?;
                self.done.steps += 1;
                let value = self.take_property(index)?;
                match kind {
                    PropertyKind::Stripped(_) | PropertyKind::List(_) if is_qualified => {
                        self.value_of_kind(&PropertyKind::Any, value)
                    }
                    PropertyKind::Numbers(_) if is_qualified => {
                        self.value_of_kind(&PropertyKind::Builtin(Tag::DenseArray), value)
                    }
                    kind => self.value_of_kind(kind, value),
                }?
            }
            Item::Flag(index) => self.take_flag(index)?.then_some(())?,
            Item::Show(index) => self.done.shown |= 1 << index,
            Item::Column(column) => self.column_item(column)?,
            Item::Position { column, slot } => self.position(column, slot)?,
            Item::Again(part) => self.again(part)?,
            Item::Count { slot, stored } => self.count(slot, stored)?,
            Item::Location(slot) => self.location(slot)?,
            Item::Regions(group, amount, form) => self.regions(group, amount, form)?,
            Item::Successors(group, amount) => self.successors(group, amount)?,
            Item::Types { of: TypeList::Slot(slot), amount, is_qualified } => {
                self.slot_types(slot, amount, is_qualified)?
            }
            Item::Types { of, .. } => {
                let types = self.take_list(of)?;
                self.types(types.iter().copied()).end_list(Arity::Many, types.len(), Start::Type);
            }
            Item::FunctionalType(inputs, results) => {
                let (inputs, results) = (self.take_list(inputs)?, self.take_list(results)?);
                self.put("(").types(inputs).put(") -> ").result_types(results.iter().copied());
            }
            Item::Native(form, ref arguments) => {
                crate::custom::native::FORMS[form].write(self, arguments)?
            }
            Item::Sequence(ref elements) => self.elements(elements)?,
            Item::Optional(ref group) => self.optional_group(group)?,
            Item::Clauses(ref clauses) => {
                clauses.iter().try_for_each(|clause| self.optional_group(clause))?
            }
            Item::Choice(ref choice) => self.choice(choice)?,
            Item::Repetition(ref repetition) => self.repetition(repetition)?,
            Item::Let(ref assignment) => self.check_implied(assignment)?,
            Item::Absent(part, amount) => self.check_absent(part, amount)?,
            Item::Releases(ref releases) => {
                releases.contains(&self.module().release()).then_some(())?
            }
            Item::Condition(ref condition) => {
                self.meets(condition, &self.properties, self.module()).then_some(())?
            }
        }
        Some(())
    }

    #[inline]
    fn slot_values(&mut self, slot: usize, amount: Amount) -> Option<()> {
        let left = self.size_of(slot).checked_sub(self.done.slots[slot].names as usize)?;
        let (arity, count) = match (self.definition.arity(slot), amount) {
            (Arity::Nested(_), Amount::Rest) => {
                self.take_operands(slot);
                self.done.slots[slot].lists =
                    self.lists_in_parentheses(slot, |writing, list| _ = writing.values(list))?;
                return Some(());
            }
            (Arity::Nested(_), Amount::One) => (Arity::Many, self.next_list(slot)?),
            (Arity::One, _) | (_, Amount::One) => (Arity::One, 1),
            (arity, Amount::Rest) => (arity, left),
        };
        let values = self.next_values(slot, count)?;
        self.values(values).end_list(arity, count, Start::Token("%"));
        Some(())
    }

    /// Ticks off the next list in a list of lists, and returns its length.
    pub(super) fn next_list(&mut self, slot: usize) -> Option<usize> {
        let length = self.next_length(slot)?;
        self.done.slots[slot].lists += 1;
        self.done.steps += 1;
        Some(length)
    }

    #[inline]
    fn slot_types(&mut self, slot: usize, amount: Amount, is_qualified: bool) -> Option<()> {
        let written = self.type_count(slot);
        let (arity, count) = match (self.definition.arity(slot), amount) {
            (Arity::Nested(_), Amount::Rest) => {
                _ = self.take_types(slot);
                return self
                    .lists_in_parentheses(slot, |writing, list| _ = writing.types_of(list))
                    .map(drop);
            }
            (Arity::Nested(_), Amount::One) => {
                (Arity::Many, (self.done.slots[slot].names as usize).checked_sub(written)?)
            }
            (Arity::One, _) | (_, Amount::One) => (Arity::One, 1),
            (arity, Amount::Rest) => (arity, self.size_of(slot).checked_sub(written)?),
        };
        let types = self.next_types(slot, count)?;
        let group = self
            .definition
            .groups
            .get(slot)
            .filter(|group| group.arity == Arity::One && !is_qualified);
        if group.is_some_and(|group| group.is_of_dialect)
            && self.module().nodes().tag(types[0].0) != Tag::DialectType
        {
            return None;
        }
        if !group
            .and_then(|group| group.stripped.as_ref())
            .is_some_and(|it| it.write_stripped(types[0].0, self))
        {
            self.types(types).end_list(arity, count, Start::Type);
        }
        Some(())
    }

    /// Returns the number of lists.
    fn lists_in_parentheses(&mut self, slot: usize, write: fn(&mut Self, &[Value])) -> Option<u32> {
        let lists = self.nested_operands(slot)?;
        for (index, list) in lists.iter().enumerate() {
            write(self.put(if index > 0 { ", (" } else { "(" }), list);
            self.put(")");
        }
        self.end_list(Arity::Many, lists.len(), Start::Token("("));
        Some(lists.len() as u32)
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
        if let TypeList::Results = list {
            self.can_be_divided(1)?;
        }
        let mut all = SmallVec::new();
        for slot in self.definition.slots_of(list) {
            all.extend_from_slice(
                &self.next_types(slot, self.size_of(slot).checked_sub(self.type_count(slot))?)?,
            );
        }
        Some(all)
    }

    /// A reader that finds all operands or results in one list divides it evenly, unless it is
    /// given their sizes.
    fn can_be_divided(&self, side: usize) -> Option<()> {
        let (definition, mut even) = (self.definition, Ranges::new());
        if definition.sizes[side].is_some() {
            return Some(());
        }
        let slots = definition.slots_of([TypeList::Operands, TypeList::Results][side]);
        let ranges = &self.ranges[slots.clone()];
        split_evenly(
            &definition.groups[slots],
            ranges.last().map_or(0, |last| last.end as usize),
            &mut even,
        )?;
        (*ranges == *even).then_some(())
    }

    fn location(&mut self, slot: usize) -> Option<()> {
        let latest = (self.done.slots[slot].names as usize).checked_sub(1);
        if let Some(&argument) = latest.and_then(|latest| self.peek_operands(slot).get(latest)) {
            self.done.owed_locations =
                self.done.owed_locations.checked_sub(self.has_location(argument).into())?;
            self.argument_location(argument);
        }
        Some(())
    }

    fn regions(&mut self, group: Option<usize>, amount: Amount, form: RegionForm) -> Option<()> {
        let groups = &self.definition.regions;
        let (mut count, is_one) =
            (0, amount == Amount::One || group.is_some_and(|it| groups[it].arity == Arity::One));
        for group in group.map_or(0..groups.len(), |group| group..group + 1) {
            let left = self
                .peek_regions(group)?
                .get(self.done.slots[self.definition.argument_slot(group)].lists as usize..)?;
            for &region in if is_one { left.get(..1)? } else { left } {
                self.put(if count > 0 { ", " } else { "" }).declared_region(group, region, form)?;
                count += 1;
            }
        }
        self.end_list(if is_one { Arity::One } else { Arity::Many }, count, Start::Token("{"));
        Some(())
    }

    /// Writes the next region of a group. Either all its arguments have been declared, or none.
    fn declared_region(&mut self, group: usize, region: Region, form: RegionForm) -> Option<()> {
        let slot = self.definition.argument_slot(group);
        let (size, done) = (self.size_of(slot) as u32, &mut self.done.slots[slot]);
        let is_declared = done.names > 0;
        (done.names == done.types && (!is_declared || done.names == size)).then_some(())?;
        if self.definition.regions[group].arity != Arity::One {
            (done.names, done.types) = (0, 0);
        }
        done.lists += 1;
        self.done.steps += 1;
        let mut style = self.region_style(region, is_declared)?;
        if form == RegionForm::SingleBlock {
            let (module, blocks) = (self.module(), region.blocks(self.module()));
            style.hides_entry_label |=
                blocks.first()?.first_op(module).is_none() && blocks.len() == 1 && size == 0;
        }
        let hidden_op = style.hidden_op.filter(|_| form == RegionForm::Usual);
        self.piece(Piece::Region(region, RegionStyle { hidden_op, ..style }));
        Some(())
    }

    fn successors(&mut self, group: Option<usize>, amount: Amount) -> Option<()> {
        let groups = &self.definition.successors;
        let (mut count, is_one) =
            (0, amount == Amount::One || group.is_some_and(|it| groups[it].arity == Arity::One));
        for group in group.map_or(0..groups.len(), |group| group..group + 1) {
            let left = self.peek_successors(group)?.get(self.done.successors[group]..)?;
            for &block in if is_one { left.get(..1)? } else { left } {
                self.text(if count > 0 { ", " } else { "" }).successor(block);
                self.done.successors[group] += 1;
                count += 1;
            }
        }
        self.done.steps += count;
        self.end_list(if is_one { Arity::One } else { Arity::Many }, count, Start::Token("^"));
        Some(())
    }
}
