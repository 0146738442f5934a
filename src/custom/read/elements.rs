//! Following the elements of a format through the text.

use smallvec::SmallVec;

use super::Reading;
use crate::custom::implied::SoFar;
use crate::dialect::definition::{Arity, Group, Ranges, sizes_in, split_by_sizes, split_evenly};
use crate::dialect::format::{Amount, Element, Item, RegionForm, TypeList};
use crate::dialect::{Argument, Reader, ValueName};
use crate::ir::Type;
use crate::ir::store::Tag;
use crate::syntax::{Error, quote};

type ListedTypes = SmallVec<[Type; 4]>;

impl Reading<'_, '_> {
    pub(super) fn elements(&mut self, elements: &[Element]) -> Result<(), Error> {
        elements.iter().try_for_each(|element| self.item(&element.item))
    }

    fn item(&mut self, item: &Item) -> Result<(), Error> {
        let definition = self.definition;
        match *item {
            Item::Literal(ref text) => self.expect(text),
            Item::Condition(ref condition)
                if condition.is_read
                    && !self.meets(condition, &self.properties, &self.module_mut()) =>
            {
                Err(Error::new(format!(
                    "expected what starts with {}",
                    quote(condition.starts.join("` or `"))
                )))
            }
            Item::Blanks(_)
            | Item::Newline
            | Item::Show(_)
            | Item::Releases(_)
            | Item::Condition(_) => Ok(()),
            Item::AttrDict { with_keyword } => self.attr_dict(with_keyword),
            Item::PropDict => self.property_list(),
            Item::Values(slot, amount) => self.values(slot, amount),
            Item::AllOperands => self.all_operands(),
            Item::Property { index, ref kind, .. } => {
                self.value_of_kind(kind).and_then(|value| self.set_property(index, value))
            }
            Item::Column(column) => self.column_item(column),
            Item::Position { column, slot } => self.position(column, slot),
            Item::Again(part) => self.again(part),
            Item::Count { slot, stored } => self.count(slot, stored),
            Item::Location(slot) => self.location(slot),
            Item::Flag(index) => {
                let unit = self.module_mut().unit_attribute();
                self.set_property(index, unit)
            }
            Item::Regions(group, amount, form) => {
                self.members(&definition.regions, group, amount, "{", |reading, group| {
                    reading.declared_region(group, form)
                })
            }
            Item::Successors(group, amount) => {
                self.members(&definition.successors, group, amount, "^", Self::one_successor)
            }
            Item::Types { of: TypeList::Slot(slot), amount, is_qualified } => {
                self.types(slot, amount, is_qualified)
            }
            Item::Types { of, .. } => {
                let types = self.peek_type().then(|| self.separated(Reader::ty)).transpose()?;
                self.assign_types(of, &types.unwrap_or_default())
            }
            Item::FunctionalType(inputs, results) => {
                let (input_types, result_types) = self.function_type()?;
                self.assign_types(inputs, &input_types)?;
                self.assign_types(results, &result_types)
            }
            Item::Native(form, ref arguments) => {
                crate::custom::native::FORMS[form].read(self, arguments)
            }
            Item::Sequence(ref elements) => self.elements(elements),
            Item::Optional(ref group) => self.optional_group(group),
            Item::Clauses(ref clauses) => self.clauses(clauses),
            Item::Choice(ref choice) => self.choice(choice),
            Item::Repetition(ref repetition) => self.repetition(repetition),
            Item::Let(ref assignment) => self.assign(assignment),
            Item::Absent(part, amount) => {
                self.note_absent(part, amount);
                Ok(())
            }
        }
    }

    /// Reads a function type, and returns its inputs and its results.
    pub(crate) fn function_type(&mut self) -> Result<(ListedTypes, ListedTypes), Error> {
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

    #[inline]
    fn values(&mut self, slot: usize, amount: Amount) -> Result<(), Error> {
        let inner_list = |reading: &mut Self| {
            reading.operand_list(slot).map(|length| reading.end_nested_list(slot, length))
        };
        match (self.definition.arity(slot), amount) {
            (Arity::Nested(_), Amount::One) => inner_list(self),
            (Arity::Nested(_), Amount::Rest) => self.lists_in_parentheses(inner_list),
            (Arity::Optional, Amount::Rest) if !self.peek("%") => Ok(()),
            (Arity::Many, Amount::Rest) => self.operand_list(slot).map(drop),
            _ => self.one_operand(slot),
        }
    }

    #[inline]
    fn types(&mut self, slot: usize, amount: Amount, is_qualified: bool) -> Result<(), Error> {
        let own = self
            .definition
            .groups
            .get(slot)
            .filter(|group| group.is_of_dialect && group.arity == Arity::One);
        if let Some(group) = own.filter(|_| !(self.peek("!") || is_qualified && self.peek_type())) {
            let stripped = group
                .stripped
                .as_ref()
                .ok_or_else(|| self.expected("a type of the dialect with its prefix"))?;
            return stripped.read_stripped(self).map(|id| self.add_type(slot, Type(id)));
        }
        let inner_list =
            |reading: &mut Self| if reading.peek_type() { reading.type_list(slot) } else { Ok(()) };
        match (self.definition.arity(slot), amount) {
            (Arity::Nested(_), Amount::Rest) => self.lists_in_parentheses(inner_list),
            (Arity::Nested(_), _) | (Arity::Many, Amount::Rest) => inner_list(self),
            (Arity::Optional, Amount::Rest) if !self.peek_type() => Ok(()),
            _ => self.ty().map(|ty| self.add_type(slot, ty)),
        }
    }

    fn all_operands(&mut self) -> Result<(), Error> {
        let names = self
            .peek("%")
            .then(|| self.separated(Reader::value_name))
            .transpose()?
            .unwrap_or_default();
        if self.definition.sizes[0].is_none() {
            return self.divide_names(&names);
        }
        self.operand_names = Some(names);
        Ok(())
    }

    fn assign_types(&mut self, list: TypeList, types: &[Type]) -> Result<(), Error> {
        match list {
            TypeList::Slot(slot) => self.add_types(slot, types.iter().copied()),
            TypeList::Operands => self.operand_types = Some(types.into()),
            TypeList::Results if self.definition.sizes[1].is_some() => {
                self.result_types = Some(types.into())
            }
            TypeList::Results => self.divide_results(types)?,
        }
        Ok(())
    }

    pub(super) fn divide_names(&mut self, names: &[ValueName]) -> Result<(), Error> {
        for (slot, range) in self.divide(0, names.len())?.into_iter().enumerate() {
            self.add_names(slot, names[range.start as usize..range.end as usize].iter().copied());
        }
        Ok(())
    }

    pub(super) fn divide_results(&mut self, types: &[Type]) -> Result<(), Error> {
        for (slot, range) in (self.definition.operand_groups..).zip(self.divide(1, types.len())?) {
            self.add_types(slot, types[range.start as usize..range.end as usize].iter().copied());
        }
        Ok(())
    }

    /// Divides the operands or the results among their groups, by the sizes if those are written.
    fn divide(&self, side: usize, total: usize) -> Result<Ranges, Error> {
        let (definition, module, mut ranges) = (self.definition, self.module_mut(), Ranges::new());
        let (groups, what) =
            [(definition.operands(), "operands"), (definition.results(), "results")][side];
        let divided = match definition.sizes[side].and_then(|property| self.properties[property]) {
            Some(sizes) => sizes_in(sizes, &module)
                .and_then(|sizes| split_by_sizes(groups, total, sizes, &mut ranges)),
            None => split_evenly(groups, total, &mut ranges),
        };
        divided
            .map(|()| ranges)
            .ok_or_else(|| Error::new(format!("the op cannot have {total} {what}")))
    }

    fn location(&mut self, slot: usize) -> Result<(), Error> {
        if let Some(&name) = self.names.get(slot).last().filter(|_| self.peek("loc")) {
            let unknown = self.module_mut().none_type();
            let located = self.argument(name, unknown)?;
            self.locations.push((slot, self.names.get(slot).len() - 1, located));
        }
        Ok(())
    }

    /// Reads a region, with the arguments that have been declared for it.
    fn declared_region(&mut self, group: usize, form: RegionForm) -> Result<(), Error> {
        let slot = self.definition.argument_slot(group);
        let (names, types) = (self.names.get(slot), self.types.get(slot));
        if names.len() != types.len() {
            return Err(Error::new(format!(
                "the numbers of arguments and of their types differ: {} and {}",
                names.len(),
                types.len()
            )));
        }
        let mut arguments: Vec<_> =
            names.iter().zip(types).map(|(&name, &ty)| Argument::new(name, ty)).collect();
        for (_, position, located) in self.locations.extract_if(.., |location| location.0 == slot) {
            arguments[position].location = located.location;
        }
        if self.definition.regions[group].arity != Arity::One {
            self.names.clear(slot);
            self.types.clear(slot);
        }
        let (region, mut module) = (self.one_region(group, &arguments)?, self.module_mut());
        if form == RegionForm::SingleBlock && region.blocks(&module).is_empty() {
            let block = module.push_block();
            module.attach_block(region, block);
        }
        Ok(())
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

    /// Reads the regions or successors of one group, or of all, each of which starts with `sigil`.
    fn members(
        &mut self,
        groups: &[Group],
        group: Option<usize>,
        amount: Amount,
        sigil: &str,
        member: impl Fn(&mut Self, usize) -> Result<(), Error>,
    ) -> Result<(), Error> {
        if let Some(group) =
            group.filter(|&group| groups[group].arity == Arity::One || amount == Amount::One)
        {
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
