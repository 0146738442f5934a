//! Writing properties an item at a time, and checking the parts that `let` implies.

use super::Writing;
use crate::custom::implied::{NO_ENTRIES, SoFar, text_of, unwrapped};
use crate::custom::{PropertyKind, Start};
use crate::dialect::Parameter;
use crate::dialect::format::{Column, ColumnHolder, Let, LetSource, OpPart};
use crate::dialect::infer::Maker;
use crate::dialect::value::ParameterKind;
use crate::ir::store::Tag;
use crate::ir::{Attribute, Body, Module, Type, TypeKind, Value};

impl SoFar for Writing<'_, '_> {
    #[inline]
    fn type_count(&self, slot: usize) -> usize {
        self.done.slots[slot].types as usize
    }

    #[inline]
    fn type_at(&self, slot: usize, position: usize) -> Type {
        let module = self.module();
        match self.definition.is_result(slot) {
            true => self
                .op
                .result(module, self.range(slot).start + position)
                .expect("it is in the slot")
                .ty(module),
            false => self.peek_operands(slot)[position].ty(module),
        }
    }

    fn given_property(&self, index: usize) -> Option<Attribute> {
        self.properties[index]
            .filter(|_| (self.done.properties & !self.done.by_items) >> index & 1 == 1)
    }

    fn items(&self, column: usize) -> &[Parameter] {
        self.columns[column].as_ref().map_or(&[], |items| &items[..self.done.columns[column]])
    }

    fn written_name(&self, _: Option<usize>) -> Option<&[u8]> {
        None
    }
}

/// The items of every field of a property, if it is of the holder's shape.
fn fields_of(
    holder: &ColumnHolder,
    value: Attribute,
    module: &Module,
) -> Option<Vec<Vec<Parameter>>> {
    let types = |types: Vec<Type>| types.into_iter().map(Parameter::Type).collect();
    Some(match holder {
        ColumnHolder::Array(_) => {
            vec![value.as_array(module)?.into_iter().map(Parameter::Attribute).collect()]
        }
        ColumnHolder::Dictionaries => {
            let item = |it: Attribute| {
                Some(if it.as_dictionary(module)?.is_empty() {
                    NO_ENTRIES
                } else {
                    Parameter::Attribute(it)
                })
            };
            let items: Vec<_> =
                value.as_array(module)?.into_iter().map(item).collect::<Option<_>>()?;
            vec![items.iter().any(|item| *item != NO_ENTRIES).then_some(items)?]
        }
        &ColumnHolder::Integers(width) => {
            let node = module.nodes().get(value.0);
            (node.tag == Tag::DenseArray && module.is_signless(node.element(), width))
                .then_some(())?;
            let number =
                |number: i64| Parameter::Integer(if width == 1 { number.abs() } else { number });
            vec![
                value
                    .as_elements(module)?
                    .integers()?
                    .map(|it| it.to_i64().map(number))
                    .collect::<Option<_>>()?,
            ]
        }
        ColumnHolder::FunctionType => match value.as_type(module)?.kind(module) {
            TypeKind::Function { inputs, results } => vec![types(inputs), types(results)],
            _ => return None,
        },
        ColumnHolder::Value(definition) => {
            definition.items_of(value.as_type(module).map_or(value.0, |ty| ty.0), module)?
        }
    })
}

impl<'w> Writing<'w, '_> {
    /// Takes each property that the format writes by items apart, once for all its columns.
    pub(super) fn split_columns(&mut self) {
        let columns = &self.definition.format.columns;
        self.columns = vec![Some(Vec::new()); columns.len()];
        for (first, &Column { property, ref holder, .. }) in columns.iter().enumerate() {
            let own =
                || columns.iter().enumerate().filter(|(_, column)| column.property == property);
            let Some(value) =
                self.properties[property].filter(|_| own().all(|(index, _)| index >= first))
            else {
                continue;
            };
            let is_written = |(field, items): (usize, &Vec<Parameter>)| {
                own().any(|(_, column)| column.field == field) || !holder.is_set(field, items)
            };
            match fields_of(holder, value, self.module())
                .filter(|fields| fields.iter().enumerate().all(is_written))
            {
                Some(mut fields) => own().for_each(|(index, column)| {
                    self.columns[index] = Some(std::mem::take(&mut fields[column.field]))
                }),
                // Dictionaries that no reader would make, as `[{}, {}]`, are left for `attr-dict`.
                None if matches!(holder, ColumnHolder::Dictionaries) => {
                    self.done.unspelled |= 1 << property
                }
                None => own().for_each(|(index, _)| self.columns[index] = None),
            }
        }
    }

    /// Whether a reader would join the items that were written into the op's properties. One
    /// that is required it makes even of none.
    #[inline]
    pub(super) fn columns_follow(&mut self) -> bool {
        let (definition, whole) = (self.definition, self.done.properties & !self.done.by_items);
        definition.format.columns.iter().enumerate().all(
            |(index, &Column { property, ref holder, field })| {
                let is_joined = self.done.by_items >> property & 1 == 1
                    || definition.properties[property].is_required();
                if whole >> property & 1 == 1 || !is_joined {
                    return true;
                }
                self.done.properties |= 1 << property;
                let is_whole =
                    self.items_left(index).is_some_and(|left| !holder.is_set(field, left));
                is_whole
                    && (self.done.columns[index] > 0
                        || !matches!(holder, ColumnHolder::Dictionaries))
            },
        )
    }

    pub(super) fn items_left(&self, column: usize) -> Option<&[Parameter]> {
        self.columns[column].as_ref()?.get(self.done.columns[column]..)
    }

    pub(super) fn next_item(&mut self, index: usize) -> Option<Parameter> {
        let Column { property, ref holder, .. } = self.definition.format.columns[index];
        if matches!(holder, ColumnHolder::Dictionaries) && self.columns[index].as_ref()?.is_empty()
        {
            return Some(NO_ENTRIES);
        }
        let item = self
            .items_left(index)?
            .first()
            .filter(|_| self.given_property(property).is_none())?
            .clone();
        self.done.columns[index] += 1;
        self.done.steps += 1;
        self.done.properties |= 1 << property;
        self.done.by_items |= 1 << property;
        Some(item)
    }

    pub(super) fn column_item(&mut self, index: usize) -> Option<()> {
        let column = &self.definition.format.columns[index];
        match (self.next_item(index)?, column.parameter_kind()) {
            (Parameter::Attribute(entries), None)
                if matches!(column.holder, ColumnHolder::Dictionaries) =>
            {
                let entries = entries.as_dictionary(self.module())?;
                self.optional_dictionary(entries.iter());
            }
            (Parameter::Attribute(item), _) => self.value_of_kind(column.property_kind(), item)?,
            (Parameter::Type(ty), _) => _ = self.ty(ty),
            (_, None) => self.leave_out(Start::Token("{")),
            (item, Some(kind)) => {
                let mut spelled = Body::new();
                kind.spell(&item, &mut spelled)?;
                self.text(&spelled.text);
                if let ParameterKind::Enum(cases) = kind {
                    self.end_flags(cases);
                }
            }
        }
        Some(())
    }

    /// The value of a property, or the next item of a column, from which a reader would make it.
    pub(crate) fn take_integer(&mut self, part: OpPart) -> Option<i64> {
        let (item, kind) = match part {
            OpPart::Property(index) => {
                (Parameter::Attribute(self.take_property(index)?), self.kind_of(index))
            }
            OpPart::Column(column) => {
                (self.next_item(column)?, self.definition.format.columns[column].property_kind())
            }
            _ => return None,
        };
        match (item, kind) {
            (Parameter::Integer(number), _) => Some(number),
            (Parameter::Attribute(value), PropertyKind::Number(ty)) => {
                let own = self.module().nodes().get(value.0).number_type()?;
                value.as_i64(self.module()).filter(|_| self.is_constant(own, ty))
            }
            _ => None,
        }
    }

    pub(super) fn position(&mut self, column: usize, slot: usize) -> Option<()> {
        let position = usize::try_from(self.take_integer(OpPart::Column(column))?).ok()?;
        let named = self.peek_operands(slot).get(..self.done.slots[slot].names as usize)?;
        let value = *named.get(position)?;
        // A reader finds the first mention.
        (!named[..position].contains(&value)).then(|| _ = self.value_name(value))
    }

    pub(super) fn check_implied(
        &mut self,
        &Let { target, ref source, is_fallback, amount }: &Let,
    ) -> Option<()> {
        match target {
            OpPart::Property(index) if is_fallback => return self.given_property(index).map(drop),
            OpPart::Column(column) if is_fallback => {
                let property = self.definition.format.columns[column].property;
                self.done.shown |= 1 << property;
                return self.properties[property].map(drop);
            }
            _ => {}
        }
        let module = self.module();
        let implied = match (source, target) {
            (&LetSource::Arguments(from), OpPart::Values(slot)) => {
                return self.share_arguments(slot, from);
            }
            (&LetSource::Operand(from), OpPart::Values(slot)) => {
                let latest = self.latest_value(from)?;
                return (self.next_values(slot, 1)? == [latest]).then_some(());
            }
            (LetSource::Constant(_), _) => None,
            (_, OpPart::Types(slot)) => {
                let next = (self.type_count(slot) < self.size_of(slot))
                    .then(|| self.type_at(slot, self.type_count(slot)));
                Some(self.implied(source, amount, &mut Maker::Finds(module, next))?)
            }
            (_, OpPart::Property(index)) => {
                let own = self.properties[index].and_then(|value| value.as_type(module));
                Some(self.implied(source, amount, &mut Maker::Finds(module, own))?)
            }
            _ => Some(self.implied(source, amount, &mut Maker::Finds(module, None))?),
        };
        let count = match (&implied, target) {
            (Some(Parameter::List(items)), _) => items.len(),
            (_, OpPart::Types(slot)) => {
                let untyped =
                    (self.done.slots[slot].names as usize).saturating_sub(self.type_count(slot));
                self.definition.implied_types(slot, amount, untyped)
            }
            _ => 1,
        };
        for position in 0..count {
            let actual = match target {
                OpPart::Types(slot) => Parameter::Type(self.next_types(slot, 1)?[0]),
                OpPart::Property(index) if self.given_property(index).is_none() => {
                    Parameter::Attribute(self.take_property(index)?)
                }
                OpPart::Column(column) => self.next_item(column)?,
                _ => return None,
            };
            let agrees = match (&implied, source, actual) {
                (Some(Parameter::Word(text)), LetSource::Respelt(..), actual) => {
                    text_of(&actual, module).as_ref() == Some(text)
                }
                (Some(Parameter::List(items)), _, actual) => {
                    unwrapped(actual, module) == items[position]
                }
                (Some(item), _, actual) => {
                    unwrapped(actual, module) == unwrapped(item.clone(), module)
                }
                (
                    None,
                    LetSource::Constant(constant),
                    Parameter::Type(Type(id)) | Parameter::Attribute(Attribute(id)),
                ) => self.is_constant(id, constant),
                _ => false,
            };
            agrees.then_some(())?;
        }
        Some(())
    }

    fn latest_value(&self, slot: usize) -> Option<Value> {
        self.peek_operands(slot)
            .get((self.done.slots[slot].names as usize).checked_sub(1)?)
            .copied()
    }

    pub(super) fn again(&mut self, part: OpPart) -> Option<()> {
        match part {
            OpPart::Values(slot) => {
                self.latest_value(slot).map(|latest| _ = self.value_name(latest))?
            }
            OpPart::Types(slot) => self.latest_type(slot).map(|ty| _ = self.ty(ty))?,
            _ => return None,
        }
        Some(())
    }

    pub(super) fn count(&mut self, slot: usize, stored: Option<OpPart>) -> Option<()> {
        let count = u16::try_from(self.size_of(slot)).ok()?;
        self.done.slots[slot].names = count.into();
        self.number(count);
        stored.is_none_or(|part| self.take_integer(part) == Some(count.into())).then_some(())
    }

    /// Checks that one declaration serves the arguments of two regions.
    fn share_arguments(&mut self, slot: usize, from: usize) -> Option<()> {
        let (module, declared) = (self.module(), self.done.slots[from]);
        let theirs = self
            .peek_operands(from)
            .get(..declared.names as usize)
            .filter(|_| declared.names == declared.types)?;
        let are_first = self.done.slots[slot].names == 0;
        let own = self.next_values(slot, theirs.len())?;
        self.next_types(slot, theirs.len())?;
        let are_one = |(&own, &theirs): (&Value, &Value)| {
            own.ty(module) == theirs.ty(module) && self.are_named_alike(own, theirs)
        };
        (are_first && own.iter().zip(theirs).all(are_one)).then_some(())
    }
}
