//! Following the elements of a format through the text.

use smallvec::SmallVec;

use super::Reading;
use crate::dialect::Reader;
use crate::dialect::definition::{Arity, Group, Ranges, split_evenly};
use crate::dialect::format::{Element, Item, OptionalGroup, TypeList};
use crate::ir::Type;
use crate::ir::store::Tag;
use crate::syntax::Error;

type Types = SmallVec<[Type; 4]>;

impl Reading<'_, '_> {
    pub(super) fn elements(&mut self, elements: &[Element]) -> Result<(), Error> {
        elements.iter().try_for_each(|element| self.item(&element.item))
    }

    fn item(&mut self, item: &Item) -> Result<(), Error> {
        let definition = self.definition;
        match *item {
            Item::Literal(ref text) => self.expect(text),
            Item::Space | Item::Newline => Ok(()),
            Item::AttrDict { with_keyword } => self.attr_dict(with_keyword),
            Item::PropDict => self.property_list(),
            Item::Operands(slot) => self.operands(slot),
            Item::AllOperands => self.all_operands(),
            Item::Property { index, .. } => self.property(index),
            Item::Flag(index) => {
                let unit = self.module_mut().unit_attribute();
                self.set_property(index, unit)
            }
            Item::Regions(group) => {
                self.members(&definition.regions, group, "{", |reading, group| {
                    reading.one_region(group, &[]).map(drop)
                })
            }
            Item::Successors(group) => {
                self.members(&definition.successors, group, "^", Self::one_successor)
            }
            Item::Types { of: TypeList::Slot(slot), .. } => self.types(slot),
            Item::Types { of, .. } => {
                let types = self.peek_type().then(|| self.separated(Reader::ty)).transpose()?;
                self.assign_types(of, &types.unwrap_or_default())
            }
            Item::FunctionalType(inputs, results) => {
                let (input_types, result_types) = self.function_type()?;
                self.assign_types(inputs, &input_types)?;
                self.assign_types(results, &result_types)
            }
            Item::Custom(form, ref arguments) => {
                crate::custom::native::FORMS[form].read(self, arguments)
            }
            Item::Optional(ref group) => self.optional_group(group).map(drop),
            Item::Clauses(ref clauses) => self.clauses(clauses),
        }
    }

    /// Reads a function type, and returns its inputs and its results.
    pub(crate) fn function_type(&mut self) -> Result<(Types, Types), Error> {
        let (start, ty) = (self.mark(), self.ty()?);
        let module = self.module_mut();
        let node = module.nodes().get(ty.0);
        if node.tag != Tag::FunctionType {
            return Err(self.error_at(start, "expected a function type"));
        }
        let (inputs, results) = node.function_parts();
        Ok((
            inputs.iter().copied().map(Type).collect(),
            results.iter().copied().map(Type).collect(),
        ))
    }

    fn optional_group(&mut self, group: &OptionalGroup) -> Result<bool, Error> {
        // A form reads nothing where its syntax is absent, so it is simply tried.
        if let Some(first @ Item::Custom(..)) = group.first() {
            let start = self.mark();
            self.item(first)?;
            let is_present = self.mark() != start;
            let after = group.present.iter().position(|it| std::ptr::eq(&it.item, first));
            let rest = &group.present[after.map_or(0, |index| index + 1)..];
            return self
                .elements(if is_present { rest } else { &group.absent })
                .map(|()| is_present);
        }
        let is_present = group.first().is_some_and(|first| self.is_next(first));
        self.elements(if is_present { &group.present } else { &group.absent }).map(|()| is_present)
    }

    #[inline]
    fn is_next(&self, item: &Item) -> bool {
        match *item {
            Item::Literal(ref text) => self.peek(text),
            Item::Operands(slot)
                if matches!(self.definition.groups[slot].arity, Arity::Nested(_)) =>
            {
                self.peek("(")
            }
            Item::Operands(_) | Item::AllOperands => self.peek("%"),
            Item::Property { index, .. } => self.property_is_next(index),
            Item::Regions(_) => self.peek_brace(),
            Item::Successors(_) => self.peek("^"),
            Item::Types { .. } | Item::FunctionalType(..) => self.peek_type(),
            _ => false,
        }
    }

    fn clauses(&mut self, clauses: &[OptionalGroup]) -> Result<(), Error> {
        let mut waiting: SmallVec<[&OptionalGroup; 8]> = clauses.iter().collect();
        let is_next = |reading: &Self, clause: &OptionalGroup| {
            clause.first().is_some_and(|it| reading.is_next(it))
        };
        while let Some(index) = waiting.iter().position(|clause| is_next(self, clause)) {
            self.elements(&waiting.remove(index).present)?;
        }
        Ok(())
    }

    #[inline]
    fn operands(&mut self, slot: usize) -> Result<(), Error> {
        match self.definition.groups[slot].arity {
            Arity::Optional if !self.peek("%") => Ok(()),
            Arity::One | Arity::Optional => self.one_operand(slot),
            Arity::Many => self.operand_list(slot).map(drop),
            Arity::Nested(_) => self.lists_in_parentheses(|reading| {
                reading.operand_list(slot).map(|length| reading.end_nested_list(slot, length))
            }),
        }
    }

    fn lists_in_parentheses(
        &mut self,
        list: impl Fn(&mut Self) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut is_first = true;
        while if std::mem::take(&mut is_first) { self.peek("(") } else { self.eat(",") } {
            self.expect("(")?;
            list(self)?;
            self.expect(")")?;
        }
        Ok(())
    }

    fn all_operands(&mut self) -> Result<(), Error> {
        let names = self.peek("%").then(|| self.separated(Reader::value_name)).transpose()?;
        let names = names.unwrap_or_default();
        for (slot, range) in
            divide(self.definition.operands(), names.len(), "operands")?.into_iter().enumerate()
        {
            self.add_names(slot, names[range.start as usize..range.end as usize].iter().copied());
        }
        Ok(())
    }

    #[inline]
    fn types(&mut self, slot: usize) -> Result<(), Error> {
        let group = &self.definition.groups[slot];
        match (group.arity, &group.stripped) {
            (Arity::One, Some(stripped)) if !self.peek_type() => {
                stripped.read(self).map(|id| self.add_type(slot, Type(id)))
            }
            (Arity::Optional | Arity::Many, _) if !self.peek_type() => Ok(()),
            (Arity::One | Arity::Optional, _) => self.ty().map(|ty| self.add_type(slot, ty)),
            (Arity::Many, _) => self.type_list(slot),
            (Arity::Nested(_), _) => self.lists_in_parentheses(|reading| {
                if reading.peek(")") { Ok(()) } else { reading.type_list(slot) }
            }),
        }
    }

    fn assign_types(&mut self, list: TypeList, types: &[Type]) -> Result<(), Error> {
        match list {
            TypeList::Slot(slot) => self.add_types(slot, types.iter().copied()),
            TypeList::Operands => self.operand_types = Some(types.into()),
            TypeList::Results => {
                let ranges = divide(self.definition.results(), types.len(), "results")?;
                for (slot, range) in (self.definition.operand_groups..).zip(ranges) {
                    self.add_types(
                        slot,
                        types[range.start as usize..range.end as usize].iter().copied(),
                    );
                }
            }
        }
        Ok(())
    }

    /// Reads the regions or successors of one group, or of all, each of which starts with `sigil`.
    fn members(
        &mut self,
        groups: &[Group],
        group: Option<usize>,
        sigil: &str,
        member: impl Fn(&mut Self, usize) -> Result<(), Error>,
    ) -> Result<(), Error> {
        if let Some(group) = group.filter(|&group| groups[group].arity == Arity::One) {
            return member(self, group);
        }
        let mut count = 0;
        while if count == 0 { self.peek(sigil) && !self.peek("{-#") } else { self.eat(",") } {
            // Only the last group may vary in size, so it takes what the others leave.
            member(self, group.unwrap_or(count.min(groups.len().saturating_sub(1))))?;
            count += 1;
        }
        Ok(())
    }
}

fn divide(groups: &[Group], total: usize, what: &str) -> Result<Ranges, Error> {
    let mut ranges = Ranges::new();
    let divided = split_evenly(groups, total, &mut ranges).map(|()| ranges);
    divided.ok_or_else(|| Error::new(format!("the op cannot have {total} {what}")))
}
