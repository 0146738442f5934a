//! Reading properties an item at a time, and the parts that `let` implies.

use super::Reading;
use crate::custom::PropertyKind;
use crate::custom::implied::{NO_ENTRIES, SoFar, unwrapped};
use crate::dialect::definition::Arity;
use crate::dialect::format::{Amount, Column, ColumnHolder, Let, LetSource, OpPart};
use crate::dialect::infer::Maker;
use crate::dialect::opening::Opening;
use crate::dialect::value::{ParameterKind, ValueTokens};
use crate::dialect::{Parameter, ValueName};
use crate::ir::{Attribute, Type};
use crate::syntax::{Error, quote};

impl SoFar for Reading<'_, '_> {
    fn type_count(&self, slot: usize) -> usize {
        self.types.get(slot).len()
    }

    fn type_at(&self, slot: usize, position: usize) -> Type {
        self.types.get(slot)[position]
    }

    fn given_property(&self, index: usize) -> Option<Attribute> {
        self.properties[index]
    }

    fn items(&self, column: usize) -> &[Parameter] {
        &self.columns[column]
    }

    fn written_name(&self, slot: Option<usize>) -> Option<&[u8]> {
        Some(self.name_in_text(slot.and_then(|slot| self.names.get(slot).last().copied())))
    }
}

impl Reading<'_, '_> {
    pub(super) fn column_item(&mut self, index: usize) -> Result<(), Error> {
        let (column, start) = (&self.definition.format.columns[index], self.mark());
        let item = match column.parameter_kind() {
            None if matches!(column.holder, ColumnHolder::Dictionaries) => match self
                .optional_dictionary_id()?
                .map(Attribute)
            {
                Some(it)
                    if it.as_dictionary(&self.module_mut()).is_some_and(|it| !it.is_empty()) =>
                {
                    Parameter::Attribute(it)
                }
                _ => NO_ENTRIES,
            },
            None => Parameter::Attribute(self.value_of_kind(column.property_kind())?),
            Some(ParameterKind::Type) => Parameter::Type(self.ty()?),
            Some(ParameterKind::Attribute) => Parameter::Attribute(self.attribute()?),
            Some(kind) => self.reader.item(kind).ok_or_else(|| {
                self.locate(
                    start,
                    Error::syntax(format!(
                        "expected {}",
                        Opening::describe(kind.openings().iter())
                    )),
                )
            })?,
        };
        self.columns[index].push(item);
        Ok(())
    }

    pub(super) fn position(&mut self, column: usize, slot: usize) -> Result<(), Error> {
        let (start, name) = (self.mark(), self.value_name()?);
        let position = self
            .names
            .get(slot)
            .iter()
            .position(|&earlier| self.reader.is_same_value(earlier, name));
        let position = position
            .ok_or_else(|| self.error_at(start, "expected a value that the op has named before"))?;
        self.give(OpPart::Column(column), Parameter::Integer(position as i64))
    }

    pub(super) fn note_absent(&mut self, part: OpPart, amount: Amount) {
        match (part, amount) {
            (OpPart::Values(slot), Amount::One)
                if matches!(self.definition.arity(slot), Arity::Nested(_)) =>
            {
                self.end_nested_list(slot, 0)
            }
            (OpPart::Column(column), _)
                if matches!(
                    self.definition.format.columns[column].holder,
                    ColumnHolder::Dictionaries
                ) =>
            {
                self.columns[column].push(NO_ENTRIES)
            }
            _ => {}
        }
    }

    pub(super) fn assign(
        &mut self,
        &Let { target, ref source, is_fallback, amount }: &Let,
    ) -> Result<(), Error> {
        if source.has_name() {
            self.note_names();
        }
        match target {
            OpPart::Property(index) if is_fallback && self.properties[index].is_some() => {
                return Ok(());
            }
            OpPart::Column(column) if is_fallback => {
                self.fallbacks |= 1 << self.definition.format.columns[column].property
            }
            _ => {}
        }
        let value = match (source, target) {
            (&LetSource::Arguments(from), OpPart::Values(slot)) => {
                self.add_names(slot, self.names.get(from).to_vec());
                self.add_types(slot, self.types.get(from).to_vec());
                return Ok(());
            }
            (&LetSource::Operand(from), OpPart::Values(slot)) => {
                self.note_names();
                self.add_names(slot, self.names.get(from).last().copied());
                return Ok(());
            }
            (LetSource::Constant(ty), _) if ty.is_type() => {
                Parameter::Type(Type(self.constant(ty)?))
            }
            (LetSource::Constant(value), _) => {
                Parameter::Attribute(Attribute(self.constant(value)?))
            }
            _ => {
                let implied =
                    self.implied(source, amount, &mut Maker::Adds(&mut self.module_mut()));
                match implied.ok_or_else(|| self.does_not_follow(target))? {
                    Parameter::Word(text) if matches!(source, LetSource::Respelt(..)) => {
                        self.item_spelled(text, target)?
                    }
                    value => value,
                }
            }
        };
        match (target, value) {
            (_, Parameter::List(items)) => {
                items.into_iter().try_for_each(|item| self.give(target, item))
            }
            (OpPart::Types(slot), ty) => {
                let untyped = self.names.get(slot).len().saturating_sub(self.type_count(slot));
                (0..self.definition.implied_types(slot, amount, untyped))
                    .try_for_each(|_| self.give(target, ty.clone()))
            }
            (_, value) => self.give(target, value),
        }
    }

    fn item_spelled(&mut self, text: String, target: OpPart) -> Result<Parameter, Error> {
        let kind = match target {
            OpPart::Types(_) => Some(&ParameterKind::Type),
            OpPart::Column(column) => self.definition.format.columns[column].parameter_kind(),
            _ => None,
        };
        Ok(match kind {
            Some(ParameterKind::Type) => Parameter::Type(Type(self.made_value(&text, true)?)),
            Some(ParameterKind::Number | ParameterKind::Word | ParameterKind::Enum(_)) => {
                text.parse().map_or(Parameter::Word(text), Parameter::Integer)
            }
            _ => Parameter::Attribute(Attribute(self.made_value(&text, false)?)),
        })
    }

    pub(super) fn again(&mut self, part: OpPart) -> Result<(), Error> {
        let start = self.mark();
        let is_same = match part {
            OpPart::Values(slot) => {
                let name = self.value_name()?;
                self.names
                    .get(slot)
                    .last()
                    .is_some_and(|&latest| self.reader.is_same_value(latest, name))
            }
            OpPart::Types(slot) => Some(self.ty()?) == self.latest_type(slot),
            _ => false,
        };
        if is_same { Ok(()) } else { Err(self.error_at(start, "expected the same as before")) }
    }

    /// The results get names that stand for nothing, so that a `let` gives each a type.
    pub(super) fn count(&mut self, slot: usize, stored: Option<OpPart>) -> Result<(), Error> {
        let count: u16 = self.integer()?;
        self.add_names(
            slot,
            std::iter::repeat_n(ValueName { start: 0, end: 0, index: 0 }, count.into()),
        );
        stored.map_or(Ok(()), |part| self.give(part, Parameter::Integer(count.into())))
    }

    /// Adds one type or item to a part, or sets a property.
    pub(super) fn give(&mut self, part: OpPart, value: Parameter) -> Result<(), Error> {
        let value = unwrapped(value, &self.module_mut());
        match (part, value) {
            (OpPart::Types(slot), Parameter::Type(ty)) => self.add_type(slot, ty),
            (OpPart::Column(column), item) => self.columns[column].push(item),
            (OpPart::Property(index), value) => {
                let value = self
                    .attribute_for(value, self.kind_of(index))
                    .ok_or_else(|| self.does_not_follow(part))?;
                return self.set_property(index, value);
            }
            _ => return Err(self.does_not_follow(part)),
        }
        Ok(())
    }

    fn attribute_for(&mut self, item: Parameter, kind: &PropertyKind) -> Option<Attribute> {
        match (item, kind) {
            (Parameter::Attribute(attribute), _) => Some(attribute),
            (Parameter::Type(ty), _) => self.module_mut().type_attribute(ty).ok(),
            (Parameter::String(text), _) => Some(self.module_mut().string_attribute(text)),
            (Parameter::Integer(number), PropertyKind::Number(ty)) => {
                let ty = Type(self.constant(ty).ok()?);
                self.module_mut().integer_attribute(number, ty).ok()
            }
            (item, _) => (item == NO_ENTRIES)
                .then(|| self.module_mut().dictionary_attribute::<&str>([]).ok())?,
        }
    }

    /// Makes the properties whose items have been read. Without any, one that may be absent is.
    pub(super) fn join_columns(&mut self) -> Result<(), Error> {
        let (definition, mut lists) = (self.definition, std::mem::take(&mut self.columns));
        let columns = &definition.format.columns;
        for (first, column) in columns.iter().enumerate() {
            if columns[..first].iter().any(|earlier| earlier.property == column.property) {
                continue;
            }
            let mut fields = vec![Vec::new(); column.holder.fields()];
            for (own, items) in
                columns.iter().zip(&mut lists).filter(|(own, _)| own.property == column.property)
            {
                fields[own.field] = std::mem::take(items);
            }
            let (has_items, is_fallback) = (
                fields.iter().flatten().any(|item| *item != NO_ENTRIES),
                self.fallbacks >> column.property & 1 == 1,
            );
            let is_made = match self.properties[column.property] {
                Some(_) => has_items && !is_fallback,
                None => has_items || definition.properties[column.property].is_required(),
            };
            if is_made {
                let value = self
                    .joined(column, fields)
                    .ok_or_else(|| self.does_not_follow(OpPart::Property(column.property)))?;
                self.set_property(column.property, value)?;
            }
        }
        Ok(())
    }

    fn joined(&mut self, column: &Column, mut fields: Vec<Vec<Parameter>>) -> Option<Attribute> {
        match &column.holder {
            ColumnHolder::Array(_) | ColumnHolder::Dictionaries => {
                let items = fields
                    .pop()?
                    .into_iter()
                    .map(|item| self.attribute_for(item, column.property_kind()));
                let items: Vec<_> = items.collect::<Option<_>>()?;
                self.module_mut().array_attribute(&items).ok()
            }
            &ColumnHolder::Integers(width) => {
                let number =
                    |item| if let Parameter::Integer(number) = item { Some(number) } else { None };
                let numbers: Vec<i64> =
                    fields.pop()?.into_iter().map(number).collect::<Option<_>>()?;
                let mut module = self.module_mut();
                let element = module.integer_type(width).ok()?;
                module.integer_array_attribute(element, numbers).ok()
            }
            ColumnHolder::FunctionType => {
                let ty = |item| if let Parameter::Type(ty) = item { Some(ty) } else { None };
                let mut sides = fields
                    .into_iter()
                    .map(|side| side.into_iter().map(ty).collect::<Option<Vec<_>>>());
                let mut module = self.module_mut();
                let ty = module.function_type(&sides.next()??, &sides.next()??).ok()?;
                module.type_attribute(ty).ok()
            }
            ColumnHolder::Value(value) => {
                for (parameter, items) in value.parameters.iter().zip(&mut fields) {
                    for item in items
                        .iter_mut()
                        .filter(|_| matches!(parameter.kind, ParameterKind::Attribute))
                    {
                        *item = Parameter::Attribute(
                            self.attribute_for(item.clone(), &PropertyKind::Any)?,
                        );
                    }
                }
                let mut module = self.module_mut();
                let id = value.make(&fields, &mut module)?;
                if value.tag.is_type() {
                    module.type_attribute(Type(id)).ok()
                } else {
                    Some(Attribute(id))
                }
            }
        }
    }

    fn does_not_follow(&self, part: OpPart) -> Error {
        let definition = self.definition;
        let name = |property: usize| quote(&*definition.properties[property].name);
        let what = match part {
            OpPart::Property(index) => name(index),
            OpPart::Column(column) => name(definition.format.columns[column].property),
            OpPart::Types(slot) if slot < definition.groups.len() => {
                format!("the type of {}", quote(&*definition.groups[slot].name))
            }
            _ => "the type of an argument".into(),
        };
        Error::new(format!("{what} does not follow from what is written"))
    }
}
