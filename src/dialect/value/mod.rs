//! A dialect's attributes and types: their parameters, and the one spelling of those.
//!
//! A value is stored as its body, so that printing and `==` need no dialect. A definition reads
//! the parameters from a body or from source text, and spells them as a body.

mod cursor;
mod read;
mod spell;

use std::sync::Arc;

pub(crate) use cursor::BodyCursor;
pub(crate) use read::ValueTokens;

use super::Dialects;
use super::enumeration::Enumeration;
use super::opening::{Opening, Start};
use crate::ir::store::{Id, Tag};
use crate::ir::{Attribute, DialectValue, Module, Type};

/// A parameter of a dialect's attribute or type.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Parameter {
    /// `4`
    Integer(i64),
    /// `2.5`
    Float(f64),
    /// A keyword, the case of an enum, or flags with their separator.
    Word(String),
    /// A string or a name, as the bytes that it stands for.
    String(Vec<u8>),
    /// A nested type.
    Type(Type),
    /// A nested attribute.
    Attribute(Attribute),
    /// `1, 2`
    List(Vec<Parameter>),
}

pub(crate) struct ValueDefinition {
    pub(crate) tag: Tag,
    pub(crate) namespace: Box<str>,
    /// The mnemonic, and a space if one follows it.
    pub(crate) head: Box<str>,
    pub(crate) parameters: Vec<ParameterDefinition>,
    /// What follows the mnemonic, with each pair of brackets as one group. It tells where a value
    /// ends that an op writes without its name.
    pub(crate) extent: Vec<ValueElement>,
    /// The same in full, if the value has one spelling.
    pub(crate) layout: Option<Vec<ValueElement>>,
    /// The first release of MLIR that spells it otherwise, and how. Either is read.
    pub(crate) later_layout: Option<(u32, Vec<ValueElement>)>,
}

#[derive(Clone)]
pub(crate) struct ParameterDefinition {
    pub(crate) name: Box<str>,
    pub(crate) kind: ParameterKind,
    pub(crate) is_list: bool,
    pub(crate) is_optional: bool,
    pub(crate) default: Option<Parameter>,
}

#[derive(Clone)]
pub(crate) enum ParameterKind {
    Number,
    Float,
    String,
    /// A keyword, a number or `?`.
    Word,
    /// A string, without quotes if it is a word.
    Name,
    Attribute,
    Type,
    /// `[1, 2]`, or such lists in a list.
    Numbers,
    /// `4x8x`, before a type.
    Shape,
    /// `4x8`
    Sizes,
    /// Anything in angle brackets. It is passed over, and has no value.
    Group,
    Enum(Arc<Enumeration>),
}

/// Part of a value's format. A `bool` tells whether a space goes before it.
pub(crate) enum ValueElement {
    Literal(Box<str>, bool),
    /// This bracket with all that it holds.
    Group(Box<str>),
    /// One item of the parameter with this index.
    Item(usize, bool),
    /// Any number of rounds with commas between them. Each takes an item of every list in it.
    Each(Vec<ValueElement>, bool),
    /// `key = value` for these parameters, in any order.
    Struct(Vec<usize>, bool),
    /// The first list if an anchor is set, or its first element comes next, and otherwise the second.
    Optional {
        present: Vec<ValueElement>,
        absent: Vec<ValueElement>,
        anchors: Vec<usize>,
    },
}

/// The items of each parameter. One that is no list has at most one.
pub(crate) type ParameterItems = Vec<Vec<Parameter>>;

impl ValueDefinition {
    /// The enum, if that is all that the value holds.
    pub(crate) fn cases(&self) -> Option<&Arc<Enumeration>> {
        match &self.parameters[..] {
            [ParameterDefinition { kind: ParameterKind::Enum(cases), is_list: false, .. }]
                if self.layout.is_some() =>
            {
                Some(cases)
            }
            _ => None,
        }
    }

    /// Whether it is an enum that ops write bare, even in a release whose body has brackets.
    pub(crate) fn has_case_outside_body(&self) -> bool {
        self.cases().is_some()
            && self.later_layout.is_some()
            && matches!(self.extent[..], [ValueElement::Item(..)])
    }

    /// How the value may start without its name.
    pub(crate) fn openings(&self) -> Vec<Opening> {
        self.openings_of(self.extent.first())
    }

    fn openings_of(&self, element: Option<&ValueElement>) -> Vec<Opening> {
        match element {
            None => Vec::new(),
            Some(ValueElement::Literal(text, _) | ValueElement::Group(text)) => {
                vec![Opening::token(text)]
            }
            Some(&ValueElement::Item(index, _)) => self.parameters[index].kind.openings(),
            Some(ValueElement::Each(inner, _) | ValueElement::Optional { present: inner, .. }) => {
                self.openings_of(inner.first())
            }
            Some(ValueElement::Struct(fields, _)) => {
                fields.iter().map(|&index| Opening::token(&self.parameters[index].name)).collect()
            }
        }
    }

    /// The body of `id`, if it is a value of this kind with no `: type` after it.
    pub(crate) fn body<'m>(&self, id: Id, module: &'m Module) -> Option<DialectValue<'m>> {
        let value =
            (module.nodes().tag(id) == self.tag).then(|| DialectValue::new(module.nodes(), id))?;
        let is_this_kind =
            value.namespace() == &*self.namespace && value.mnemonic() == self.head.trim_end();
        (is_this_kind && value.attribute_type().is_none()).then_some(value)
    }

    /// The parameters of a stored value, if it is of this kind and fits the definition.
    pub(crate) fn items_of(&self, id: Id, module: &Module) -> Option<ParameterItems> {
        let mut cursor = BodyCursor::new(self.body(id, module)?, module);
        self.read(&mut cursor).filter(|_| cursor.is_at_end())
    }

    /// Whether a parameter has more than a reader would give it unasked.
    pub(crate) fn is_set(&self, index: usize, items: &[Parameter]) -> bool {
        !items.is_empty() && items.first() != self.parameters[index].default.as_ref()
    }
}

impl ParameterKind {
    pub(crate) fn openings(&self) -> Vec<Opening> {
        match self {
            Self::Number | Self::Float | Self::Shape | Self::Sizes => {
                vec![Opening::Class(Start::Number)]
            }
            Self::Numbers => vec![Opening::token("[")],
            Self::String => vec![Opening::token("\"")],
            Self::Word => vec![
                Opening::Class(Start::Word),
                Opening::Class(Start::Number),
                Opening::token("?"),
            ],
            Self::Name => vec![Opening::Class(Start::Word)],
            Self::Attribute => vec![Opening::Class(Start::Attribute)],
            Self::Type => vec![Opening::Class(Start::Type)],
            Self::Group => vec![Opening::token("<")],
            Self::Enum(cases) => vec![Opening::Case(cases.clone())],
        }
    }
}

impl Dialects {
    fn parameters_of(&self, id: Id, module: &Module) -> Option<Vec<(&str, Parameter)>> {
        let tag = module.nodes().tag(id);
        let value = tag.is_dialect().then(|| DialectValue::new(module.nodes(), id))?;
        let definition = self.value_definition(
            tag,
            value.namespace(),
            std::str::from_utf8(value.mnemonic()).ok()?,
        )?;
        let named = definition.parameters.iter().zip(definition.items_of(id, module)?);
        Some(
            named
                .filter_map(|(parameter, mut items)| {
                    let value =
                        if parameter.is_list { Parameter::List(items) } else { items.pop()? };
                    Some((&*parameter.name, value))
                })
                .collect(),
        )
    }
}

impl Attribute {
    /// The parameters of a dialect's attribute by their names, defaults included. `None` if it has
    /// no definition with one spelling, or does not fit it.
    ///
    /// ```
    /// use mlir_text::dialect::Parameter;
    /// use mlir_text::{Dialects, Module, Parser};
    ///
    /// let (mut module, dialects) = (Module::new(), Dialects::default());
    /// let text = "#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>";
    /// let dot = Parser::new().parse_attribute(&mut module, text)?;
    /// let summed = dot.parameter(&module, &dialects, "lhs_contracting_dimensions");
    /// assert_eq!(summed, Some(Parameter::List(vec![Parameter::Integer(1)])));
    /// # Ok::<(), mlir_text::Error>(())
    /// ```
    pub fn parameters<'d>(
        self,
        module: &Module,
        dialects: &'d Dialects,
    ) -> Option<Vec<(&'d str, Parameter)>> {
        dialects.parameters_of(self.0, module.having(self.0))
    }

    /// One of its [`parameters`](Self::parameters).
    pub fn parameter(self, module: &Module, dialects: &Dialects, name: &str) -> Option<Parameter> {
        named(self.parameters(module, dialects)?, name)
    }
}

impl Type {
    /// As [`Attribute::parameters`], for a dialect's type.
    pub fn parameters<'d>(
        self,
        module: &Module,
        dialects: &'d Dialects,
    ) -> Option<Vec<(&'d str, Parameter)>> {
        dialects.parameters_of(self.0, module.having(self.0))
    }

    /// One of its [`parameters`](Self::parameters).
    pub fn parameter(self, module: &Module, dialects: &Dialects, name: &str) -> Option<Parameter> {
        named(self.parameters(module, dialects)?, name)
    }
}

fn named(parameters: Vec<(&str, Parameter)>, name: &str) -> Option<Parameter> {
    parameters.into_iter().find(|parameter| parameter.0 == name).map(|parameter| parameter.1)
}
