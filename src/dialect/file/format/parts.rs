//! What the variables of a format name.

use super::Compiler;
use crate::dialect::PropertyKind;
use crate::dialect::definition::{Group, SCRATCH};
use crate::dialect::file::notation::{Term, TermShape};
use crate::dialect::file::{Loaded, fault, properties};
use crate::dialect::format::{Amount, Column, ColumnHolder, Item, OpPart, TypeList};
use crate::ir::store::Tag;
use crate::syntax::quote;

impl Compiler<'_> {
    /// What `$x`, `$x.field`, `args($region)` or `type(...)` of those names.
    pub(super) fn part<'t>(&mut self, term: &Term<'t>) -> Loaded<'t, OpPart> {
        let definition = self.definition;
        let name = match &term.shape {
            TermShape::Variable(name) => *name,
            TermShape::Directive("args", _) => return self.argument_slot(term).map(OpPart::Values),
            TermShape::Directive("type", inner) if inner.len() == 1 => {
                return self.type_slot(&inner[0]).map(OpPart::Types);
            }

            _ => return fault(term.at, "expected a variable"),
        };
        let scratch = || definition.property_index(format!("{SCRATCH}{name}").as_bytes());
        if let Some(index) = definition.property_index(name.as_bytes()).or_else(scratch) {
            let holder = list_holder(self.kind_of(index)).filter(|_| self.amount == Amount::One);
            return Ok(
                holder.map_or(OpPart::Property(index), |holder| self.column(index, holder, 0))
            );
        }
        let found = (among(&definition.groups, name).map(OpPart::Values))
            .or_else(|| among(&definition.regions, name).map(OpPart::Regions))
            .or_else(|| among(&definition.successors, name).map(OpPart::Successors))
            .or_else(|| self.field(name));
        found
            .map_or_else(|| fault(term.at, format!("the op has nothing named {}", quote(name))), Ok)
    }

    /// `property.parameter`, or `property.inputs` or `property.results` of a function type.
    fn field(&mut self, name: &str) -> Option<OpPart> {
        let (property, field) = name.rsplit_once('.')?;
        let index = self.definition.property_index(property.as_bytes())?;
        let (holder, field) = match self.kind_of(index) {
            PropertyKind::Stripped(value) if value.layout.is_some() => (
                ColumnHolder::Value(value.clone()),
                value.parameters.iter().position(|parameter| *parameter.name == *field)?,
            ),
            PropertyKind::Any | PropertyKind::Builtin(Tag::Type) => (
                ColumnHolder::FunctionType,
                ["inputs", "results"].iter().position(|side| *side == field)?,
            ),
            _ => return None,
        };
        Some(self.column(index, holder, field))
    }

    fn column(&mut self, property: usize, holder: ColumnHolder, field: usize) -> OpPart {
        let columns = &mut self.format.columns;
        let known =
            columns.iter().position(|column| (column.property, column.field) == (property, field));
        OpPart::Column(known.unwrap_or_else(|| {
            columns.push(Column { property, holder, field });
            columns.len() - 1
        }))
    }

    pub(super) fn spelled_column<'t>(&mut self, term: &Term<'t>) -> Loaded<'t, usize> {
        let part @ OpPart::Column(column) =
            self.with_amount(Amount::One, |compiler| compiler.part(term))?
        else {
            return fault(term.at, "expected a property that is a list");
        };
        self.spell(part);
        Ok(column)
    }

    pub(super) fn is_list(&self, column: usize) -> bool {
        match &self.format.columns[column] {
            Column { holder: ColumnHolder::Value(value), field, .. } => {
                value.parameters[*field].is_list
            }
            _ => true,
        }
    }

    pub(super) fn is_optional_dictionary(&self, item: &Item) -> bool {
        matches!(*item, Item::Column(column) if matches!(self.format.columns[column].holder, ColumnHolder::Dictionaries))
    }

    /// Notes that the text gives a part.
    pub(super) fn spell(&mut self, part: OpPart) {
        self.named.push(part);
        match part {
            OpPart::Property(index) => self.format.spelled_properties |= 1 << index,
            OpPart::Column(column) => {
                self.format.spelled_properties |= 1 << self.format.columns[column].property
            }
            OpPart::Types(slot) if slot < self.definition.groups.len() => {
                self.format.spelled_types |= 1 << slot
            }
            _ => {}
        }
    }

    /// The slot of `args($region)`.
    pub(super) fn argument_slot<'t>(&self, term: &Term<'t>) -> Loaded<'t, usize> {
        if let TermShape::Directive("args", inner) = &term.shape
            && let [Term { shape: TermShape::Variable(name), .. }] = inner[..]
            && let Some(group) = among(&self.definition.regions, name)
        {
            return Ok(self.definition.argument_slot(group));
        }
        fault(term.at, "expected `args($region)`")
    }

    /// What stands in `type(...)`.
    fn type_list<'t>(&self, term: &Term<'t>) -> Loaded<'t, TypeList> {
        // A property may share its name with a result, which is then the one meant here.
        let slot = match &term.shape {
            TermShape::Directive("operands", _) => return Ok(TypeList::Operands),
            TermShape::Directive("results", _) => return Ok(TypeList::Results),
            TermShape::Directive("qualified", inner) if inner.len() == 1 => {
                return self.type_list(&inner[0]);
            }
            TermShape::Directive("args", _) => Some(self.argument_slot(term)?),
            TermShape::Variable(name) => among(&self.definition.groups, name),
            _ => None,
        };
        slot.map_or_else(
            || fault(term.at, "expected an operand, a result, `operands` or `results`"),
            |slot| Ok(TypeList::Slot(slot)),
        )
    }

    /// The same, where it must be one group.
    fn type_slot<'t>(&self, term: &Term<'t>) -> Loaded<'t, usize> {
        match self.definition.slots_of(self.type_list(term)?) {
            slots if slots.len() == 1 => Ok(slots.start),
            _ => fault(term.at, "expected one group of operands or results"),
        }
    }

    pub(super) fn spelled_types<'t>(&mut self, term: &Term<'t>) -> Loaded<'t, TypeList> {
        let list = self.type_list(term)?;
        let slots = self.definition.slots_of(list);
        for part in slots.clone().map(OpPart::Types) {
            if self.amount == Amount::One {
                self.spell(part)
            } else {
                self.write_whole(part, term)?
            }
        }
        if self.amount == Amount::One && slots.len() == 1 {
            return Ok(TypeList::Slot(slots.start));
        }
        self.format.has_one_list[1] |= matches!(list, TypeList::Results);
        Ok(list)
    }

    pub(super) fn kind_of(&self, property: usize) -> &PropertyKind {
        let given = self.kinds.iter().rfind(|given| given.0 == property);
        given.map_or(&self.definition.properties[property].kind, |given| &given.1)
    }

    /// `kind($property, "KIND")`. `keyword` and `quoted` alone are of the attribute that it has.
    pub(super) fn set_kind<'t>(&mut self, property: &Term<'t>, kind: &Term<'t>) -> Loaded<'t, ()> {
        let part = self.with_amount(Amount::Rest, |compiler| compiler.part(property))?;
        let (OpPart::Property(index), &TermShape::String(text)) = (part, &kind.shape) else {
            return fault(property.at, "expected a property, and its kind as a string");
        };
        if self.format.columns.iter().any(|column| column.property == index)
            && !self.kinds.iter().any(|given| given.0 == index && *given.2 == *text)
        {
            return fault(property.at, "its kind must be given before any of its items");
        }
        let kind = match (text, self.kind_of(index)) {
            (
                "keyword" | "quoted",
                PropertyKind::Stripped(value) | PropertyKind::Keyword { value, .. },
            ) if value.cases().is_some() => {
                PropertyKind::Keyword { value: value.clone(), is_quoted: text == "quoted" }
            }
            _ => properties::kind(text, self.scope)?,
        };
        self.kinds.push((index, kind, text.into()));
        Ok(())
    }
}

fn among(groups: &[Group], name: &str) -> Option<usize> {
    groups.iter().position(|group| *group.name == *name)
}

fn list_holder(kind: &PropertyKind) -> Option<ColumnHolder> {
    Some(match kind {
        PropertyKind::List(item) => ColumnHolder::Array(item.clone()),
        PropertyKind::Builtin(Tag::Array) => ColumnHolder::Array(PropertyKind::Any.into()),
        PropertyKind::Dictionaries => ColumnHolder::Dictionaries,
        PropertyKind::Numbers(element) => {
            ColumnHolder::Integers(element.text().strip_prefix('i')?.parse().ok()?)
        }
        _ => return None,
    })
}
