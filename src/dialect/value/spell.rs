//! Making a value from its parameters, in its one spelling.

use super::{Parameter, ParameterItems, ParameterKind, ValueDefinition, ValueElement};
use crate::ir::store::Id;
use crate::ir::{Body, Float, Module};
use crate::syntax::scan;

impl ParameterKind {
    /// Appends an item, unless it is not of this kind.
    pub(crate) fn spell(&self, item: &Parameter, body: &mut Body) -> Option<()> {
        match (self, item) {
            (Self::Number | Self::Numbers | Self::Word, &Parameter::Integer(number)) => {
                body.text(itoa::Buffer::new().format(number))
            }
            (Self::Float, &Parameter::Float(number)) => {
                body.text(Float::from(number).to_decimal()?)
            }
            (Self::Enum(cases), Parameter::Word(case)) if cases.needs_quotes(case) => {
                body.string(case)
            }
            (Self::Word | Self::Enum(_), Parameter::Word(word)) => body.text(word),
            (Self::Name, Parameter::String(name)) if scan::is_word(name) => body.text(name),
            (Self::String | Self::Name, Parameter::String(text)) => body.string(text),
            (Self::Type, &Parameter::Type(ty)) => body.ty(ty),
            (Self::Attribute, &Parameter::Attribute(attribute)) => body.attribute(attribute),
            (Self::Numbers, Parameter::List(items)) => {
                self.spell_all(items, ", ", body.text("["))?.text("]")
            }
            (Self::Sizes, Parameter::List(sizes)) => Self::Number.spell_all(sizes, "x", body)?,
            (Self::Shape, Parameter::List(sizes)) => Self::Number
                .spell_all(sizes, "x", body)?
                .text(if sizes.is_empty() { "" } else { "x" }),
            _ => return None,
        };
        Some(())
    }

    fn spell_all<'b>(
        &self,
        items: &[Parameter],
        separator: &str,
        body: &'b mut Body,
    ) -> Option<&'b mut Body> {
        for (index, item) in items.iter().enumerate() {
            self.spell(item, body.text(if index > 0 { separator } else { "" }))?;
        }
        Some(body)
    }
}

impl ValueDefinition {
    /// `None` if the format has no place for an item, or lacks one.
    pub(crate) fn make(&self, items: &ParameterItems, module: &mut Module) -> Option<Id> {
        let left = items.iter().map(|own| &own[..]).collect();
        let mut speller = Speller { definition: self, left, body: Body::new() };
        speller.body.text(self.head.trim_end());
        let later = self.later_layout.as_ref().filter(|later| module.release() >= later.0);
        speller.elements(later.map(|later| &later.1).or(self.layout.as_ref())?)?;
        if (0..items.len()).any(|index| speller.is_set(index)) {
            return None;
        }
        module.make_dialect_value(self.tag, self.namespace.as_bytes(), &speller.body, None).ok()
    }
}

struct Speller<'s> {
    definition: &'s ValueDefinition,
    /// The items of each parameter that are still to be written.
    left: Vec<&'s [Parameter]>,
    body: Body,
}

impl Speller<'_> {
    fn is_set(&self, index: usize) -> bool {
        self.definition.is_set(index, self.left[index])
    }

    fn item(&mut self, index: usize) -> Option<()> {
        let parameter = &self.definition.parameters[index];
        let item = self.left[index].split_off_first().or(parameter.default.as_ref())?;
        parameter.kind.spell(item, &mut self.body)
    }

    /// Writes what goes before a round: a comma, or for the first perhaps a space.
    fn separate(&mut self, round: usize, space_before: bool) {
        self.body.text(if round > 0 {
            ", "
        } else if space_before {
            " "
        } else {
            ""
        });
    }

    fn elements(&mut self, elements: &[ValueElement]) -> Option<()> {
        for element in elements {
            match *element {
                ValueElement::Literal(ref text, space_before) => {
                    self.separate(0, space_before);
                    self.body.text(&**text);
                }
                ValueElement::Group(_) => return None,
                ValueElement::Item(index, space_before) => {
                    self.separate(0, space_before);
                    self.item(index)?;
                }
                ValueElement::Each(ref inner, space_before) => {
                    let first_list = inner.iter().find_map(|element| match element {
                        &ValueElement::Item(index, _) => Some(index),
                        _ => None,
                    })?;
                    for round in 0..self.left[first_list].len() {
                        self.separate(round, space_before);
                        self.elements(inner)?;
                    }
                }
                ValueElement::Struct(ref fields, space_before) => {
                    let parameters = &self.definition.parameters;
                    let is_required =
                        |index: usize| !parameters[index].is_list && !parameters[index].is_optional;
                    let shown: Vec<_> = fields
                        .iter()
                        .filter(|&&index| self.is_set(index) || is_required(index))
                        .collect();
                    for (round, &index) in shown.into_iter().enumerate() {
                        self.separate(round, space_before);
                        self.field(index)?;
                    }
                }
                ValueElement::Optional { ref present, ref absent, ref anchors } => {
                    let is_present = anchors.iter().any(|&anchor| self.is_set(anchor));
                    self.elements(if is_present { present } else { absent })?
                }
            }
        }
        Some(())
    }

    fn field(&mut self, index: usize) -> Option<()> {
        let parameter = &self.definition.parameters[index];
        self.body.text(&*parameter.name).text(" = ");
        if !parameter.is_list {
            return self.item(index);
        }
        self.body.text("[");
        for round in 0..self.left[index].len() {
            self.separate(round, false);
            self.item(index)?;
        }
        self.body.text("]");
        Some(())
    }
}
