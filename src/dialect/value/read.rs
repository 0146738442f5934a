//! Reading a value's parameters, from source text or from a stored body.

use super::{Parameter, ParameterItems, ParameterKind, ValueDefinition, ValueElement};
use crate::dialect::enumeration::Enumeration;
use crate::dialect::opening::Start;
use crate::ir::{Attribute, Type};

/// What parameters are read from. After a `None`, the place is not defined.
pub(crate) trait ValueTokens {
    fn is_next(&self, start: Start<'_>) -> bool;
    fn eat(&mut self, token: &str) -> bool;
    fn word(&mut self) -> Option<&str>;
    /// An integer or a float.
    fn number(&mut self) -> Option<Parameter>;
    /// `4x8x` before a type, or else `4x8`. None of them is `?`.
    fn sizes(&mut self, before_type: bool) -> Option<Vec<Parameter>>;
    fn quoted(&mut self) -> Option<Vec<u8>>;
    fn nested_type(&mut self) -> Option<Type>;
    fn nested_attribute(&mut self) -> Option<Attribute>;
    /// Passes over the bracket that comes next, with all that it holds.
    fn group(&mut self) -> Option<()>;

    fn token(&mut self, token: &str) -> Option<()> {
        self.eat(token).then_some(())
    }

    /// A case of an enum, or several flags.
    fn case(&mut self, cases: &Enumeration) -> Option<i64> {
        let mut all = 0;
        loop {
            all |= if self.is_next(Start::Token("\"")) {
                cases.parse(&self.quoted()?)?
            } else {
                cases.value_of(self.word()?.as_bytes())?
            };
            // Where flags are combined in a string, a separator after one belongs to the op.
            let separator = cases.separator.as_deref().filter(|_| !cases.is_quoted);
            if !separator.is_some_and(|separator| self.eat(separator.trim())) {
                return Some(all);
            }
        }
    }

    /// `[1, 2]`, with lists in it down to this depth.
    fn numbers(&mut self, depth: usize) -> Option<Parameter> {
        self.token("[")?;
        let mut items = Vec::new();
        while !self.eat("]") {
            (items.is_empty() || self.eat(",")).then_some(())?;
            items.push(match depth > 1 && self.is_next(Start::Token("[")) {
                true => self.numbers(depth - 1)?,
                false => self.number().filter(|it| matches!(it, Parameter::Integer(_)))?,
            });
        }
        Some(Parameter::List(items))
    }

    fn item(&mut self, kind: &ParameterKind) -> Option<Parameter> {
        Some(match kind {
            ParameterKind::Number => self.number()?,
            ParameterKind::Float => {
                self.number().filter(|number| matches!(number, Parameter::Float(_)))?
            }
            ParameterKind::Numbers => self.numbers(2)?,
            ParameterKind::Shape => Parameter::List(self.sizes(true)?),
            ParameterKind::Sizes => Parameter::List(self.sizes(false)?),
            ParameterKind::Word if self.eat("?") => Parameter::Word("?".into()),
            ParameterKind::Word if self.is_next(Start::Number) => self.number()?,
            ParameterKind::Word => Parameter::Word(self.word()?.into()),
            ParameterKind::Name if !self.is_next(Start::Token("\"")) => {
                Parameter::String(self.word()?.into())
            }
            ParameterKind::String | ParameterKind::Name => Parameter::String(self.quoted()?),
            ParameterKind::Attribute => Parameter::Attribute(self.nested_attribute()?),
            ParameterKind::Type => Parameter::Type(self.nested_type()?),
            ParameterKind::Group if self.is_next(Start::Token("<")) => {
                self.group().map(|()| Parameter::List(Vec::new()))?
            }
            ParameterKind::Group => return None,
            ParameterKind::Enum(cases) => Parameter::Word(cases.spell(self.case(cases)?)?),
        })
    }
}

impl ValueDefinition {
    /// Reads all that follows the mnemonic of a value with one spelling.
    pub(crate) fn read(&self, tokens: &mut impl ValueTokens) -> Option<ParameterItems> {
        let mut items = vec![Vec::new(); self.parameters.len()];
        let later = self.later_layout.as_ref().map(|later| &later.1);
        let is_next = |later: &&Vec<_>| {
            self.openings_of(later.first()).iter().any(|opening| tokens.is_next(opening.start()))
        };
        self.read_elements(later.filter(is_next).or(self.layout.as_ref())?, tokens, &mut items)?;
        for (parameter, own) in self.parameters.iter().zip(&mut items) {
            if own.is_empty() {
                own.extend(parameter.default.clone());
            }
            if !parameter.is_list && (own.len() > 1 || own.is_empty() && !parameter.is_optional) {
                return None;
            }
        }
        Some(items)
    }

    /// Passes over all that follows the mnemonic.
    pub(crate) fn skip(&self, tokens: &mut impl ValueTokens) -> Option<()> {
        self.read_elements(&self.extent, tokens, &mut vec![Vec::new(); self.parameters.len()])
    }

    fn read_elements(
        &self,
        elements: &[ValueElement],
        tokens: &mut impl ValueTokens,
        items: &mut ParameterItems,
    ) -> Option<()> {
        for element in elements {
            let is_next = |tokens: &_| {
                self.openings_of(Some(element))
                    .iter()
                    .any(|opening| ValueTokens::is_next(tokens, opening.start()))
            };
            match element {
                ValueElement::Literal(text, _) => tokens.token(text)?,
                ValueElement::Group(open) if tokens.is_next(Start::Token(open)) => {
                    tokens.group()?
                }
                ValueElement::Group(_) => return None,
                &ValueElement::Item(index, _) => {
                    items[index].push(tokens.item(&self.parameters[index].kind)?)
                }
                ValueElement::Optional { present, absent, .. } => self.read_elements(
                    if is_next(&*tokens) { present } else { absent },
                    tokens,
                    items,
                )?,
                ValueElement::Each(..) | ValueElement::Struct(..) if !is_next(&*tokens) => {}
                ValueElement::Each(round, _) => {
                    separated(tokens, |tokens| self.read_elements(round, tokens, items))?
                }
                ValueElement::Struct(fields, _) => {
                    separated(tokens, |tokens| self.read_field(fields, tokens, items))?
                }
            }
        }
        Some(())
    }

    /// `key = value`, or `key = [items]`
    fn read_field(
        &self,
        fields: &[usize],
        tokens: &mut impl ValueTokens,
        items: &mut ParameterItems,
    ) -> Option<()> {
        let &index = fields
            .iter()
            .find(|&&index| items[index].is_empty() && tokens.eat(&self.parameters[index].name))?;
        let (parameter, own) = (&self.parameters[index], &mut items[index]);
        tokens.token("=")?;
        if !parameter.is_list {
            own.push(tokens.item(&parameter.kind)?);
            return Some(());
        }
        tokens.token("[")?;
        if !tokens.is_next(Start::Token("]")) {
            separated(tokens, |tokens| tokens.item(&parameter.kind).map(|item| own.push(item)))?;
        }
        tokens.token("]")
    }
}

fn separated<T: ValueTokens>(
    tokens: &mut T,
    mut round: impl FnMut(&mut T) -> Option<()>,
) -> Option<()> {
    loop {
        round(tokens)?;
        if !tokens.eat(",") {
            return Some(());
        }
    }
}
