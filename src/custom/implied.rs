//! What a `let` implies. The reader gives it to the op, and the printer checks that the op has it.

use smallvec::SmallVec;

use crate::dialect::Parameter;
use crate::dialect::format::{Amount, Condition, LetSource, OpPart};
use crate::dialect::infer::{Given, Inferred, Maker, RuleInput};
use crate::ir::spelling::{self, Numbering, Style};
use crate::ir::store::Tag;
use crate::ir::{Attribute, Module, Type};

/// What the text has given up to a point in the format.
pub(super) trait SoFar {
    fn type_count(&self, slot: usize) -> usize;
    fn type_at(&self, slot: usize, position: usize) -> Type;
    fn given_property(&self, index: usize) -> Option<Attribute>;
    fn items(&self, column: usize) -> &[Parameter];

    /// What the text calls the latest value of a slot, or else the op's first result.
    fn written_name(&self, slot: Option<usize>) -> Option<&[u8]>;

    fn latest_type(&self, slot: usize) -> Option<Type> {
        Some(self.type_at(slot, self.type_count(slot).checked_sub(1)?))
    }

    fn meets(
        &self,
        condition: &Condition,
        properties: &[Option<Attribute>],
        module: &Module,
    ) -> bool {
        let id = match condition.part {
            OpPart::Types(slot) => self.latest_type(slot).map(|ty| ty.0),
            OpPart::Property(index) => properties[index].map(|value| value.0),
            _ => None,
        };
        let is_start = |id, start: &str| {
            let spelled =
                spelling::expand(module.nodes(), Numbering::Serial, id, Style::Full, start.len());
            spelled.text.starts_with(start.as_bytes())
        };
        id.is_some_and(|id| condition.starts.iter().any(|start| is_start(id, start)))
            == condition.is_wanted
    }

    /// The value of a source that depends on other parts of the op. What is respelt comes as a word
    /// that holds its text.
    fn implied(
        &self,
        source: &LetSource,
        amount: Amount,
        maker: &mut Maker<'_>,
    ) -> Option<Parameter> {
        Some(match *source {
            LetSource::Item(ref item) => item.clone(),
            LetSource::Property(index) => Parameter::Attribute(self.given_property(index)?),
            LetSource::Column(column) => self.items(column).last()?.clone(),
            LetSource::TypeAt { slot, column } => {
                let position =
                    usize::try_from(integer_in(self.items(column).last()?, maker.module())?)
                        .ok()?;
                Parameter::Type(
                    (position < self.type_count(slot)).then(|| self.type_at(slot, position))?,
                )
            }
            LetSource::Derived(transform, ref inputs) => {
                let mut given = Given::default();
                for input in inputs {
                    match (*input, amount) {
                        (RuleInput::Property(index), _) => {
                            given.properties.push(self.given_property(index))
                        }
                        (RuleInput::Types(slot), Amount::One) => {
                            given.types.push(SmallVec::from_iter(self.latest_type(slot)))
                        }
                        (RuleInput::Types(slot), Amount::Rest) => given.types.push(
                            (0..self.type_count(slot)).map(|at| self.type_at(slot, at)).collect(),
                        ),
                    }
                }
                match (transform.apply)(maker, &given)? {
                    Inferred::Each(ty) => Parameter::Type(ty),
                    Inferred::List(types) => {
                        Parameter::List(types.into_iter().map(Parameter::Type).collect())
                    }
                }
            }
            LetSource::Index(OpPart::Column(column)) => {
                Parameter::Integer(self.items(column).len().checked_sub(1)? as i64)
            }
            LetSource::Index(OpPart::Types(slot)) => {
                Parameter::Integer(self.type_count(slot).checked_sub(1)? as i64)
            }
            LetSource::Name { slot, keeps_numbers } => {
                let name = self.written_name(slot)?;
                Parameter::String(
                    if !keeps_numbers && name.first().is_some_and(u8::is_ascii_digit) {
                        Vec::new()
                    } else {
                        name.into()
                    },
                )
            }
            LetSource::Respelt(ref sources, ref pairs) => {
                let mut texts = Vec::new();
                for source in sources {
                    match self.implied(source, amount, maker)? {
                        Parameter::List(items) => {
                            texts.extend(items.iter().map(|item| text_of(item, maker.module())))
                        }
                        Parameter::String(name) if source.has_name() => {
                            texts.push(String::from_utf8(name).ok())
                        }
                        item => texts.push(text_of(&item, maker.module())),
                    }
                }
                let texts: Vec<String> = texts.into_iter().collect::<Option<_>>()?;
                Parameter::Word(
                    pairs.iter().find_map(|pair| pair.apply(&texts.join(", "), texts.len()))?,
                )
            }
            LetSource::Constant(_)
            | LetSource::Index(_)
            | LetSource::Operand(_)
            | LetSource::Arguments(_) => return None,
        })
    }
}

/// In a column of dictionaries, one that is empty. The module need not hold such an attribute.
pub(super) const NO_ENTRIES: Parameter = Parameter::Word(String::new());

/// The type or the string that an attribute only wraps, and anything else as it is.
pub(super) fn unwrapped(item: Parameter, module: &Module) -> Parameter {
    let Parameter::Attribute(attribute) = item else { return item };
    let node = module.nodes().get(attribute.0);
    match node.tag {
        Tag::Type => Parameter::Type(Type(node.payload())),
        Tag::String if node.parts.is_empty() => Parameter::String(node.bytes.into()),
        _ => item,
    }
}

/// An item as it is written, without aliases, unless that is very long.
pub(super) fn text_of(item: &Parameter, module: &Module) -> Option<String> {
    const MOST_BYTES: usize = 1 << 16;
    let mut text = Vec::new();
    match *item {
        Parameter::Type(Type(id)) | Parameter::Attribute(Attribute(id)) => {
            let spelled =
                spelling::expand(module.nodes(), Numbering::Serial, id, Style::Full, MOST_BYTES);
            text = spelled.complete.then_some(spelled.text)?;
        }
        Parameter::Integer(number) => return Some(number.to_string()),
        Parameter::Word(ref word) => return Some(word.clone()),
        Parameter::String(ref bytes) => {
            spelling::string(bytes, &mut |part| text.extend_from_slice(part))
        }
        _ => return None,
    }
    String::from_utf8(text).ok()
}

fn integer_in(item: &Parameter, module: &Module) -> Option<i64> {
    match *item {
        Parameter::Integer(number) => Some(number),
        Parameter::Attribute(attribute) => attribute.as_i64(module),
        _ => None,
    }
}
