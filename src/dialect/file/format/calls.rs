//! The directives that name something outside the format: `custom`, and the sources of `let`.

use super::Compiler;
use crate::dialect::file::notation::{self, Spacing, Term, TermShape};
use crate::dialect::file::{FileFault, Loaded, fault, values};
use crate::dialect::format::{Amount, Condition, Item, Let, LetSource, OpPart};
use crate::dialect::infer::RuleInput;
use crate::dialect::interpreter::Takes;
use crate::dialect::respelling::Respelling;
use crate::dialect::value::ParameterKind;

/// Forms may use forms, so both their depth and their total size are bounded.
const DEEPEST_FORM: usize = 8;
const MOST_FORM_BYTES: usize = 1 << 16;

impl Compiler<'_> {
    pub(super) fn custom<'t>(&mut self, name: &'t str, arguments: &[Term<'t>]) -> Loaded<'t, Item> {
        let named = self.scope.forms(name);
        if let Some(text) = named.iter().find_map(|form| form.applied_to(arguments)) {
            return self.expand(&text).map_err(|inner| {
                let message = format!("in `custom<{name}>`, {}", inner.message);
                FileFault { at: name, message, is_in_form: true }
            });
        }
        let given = arguments
            .iter()
            .map(|argument| self.argument(argument, true))
            .collect::<Result<Vec<_>, _>>()?;
        let natives = self.scope.earlier.interpreter().forms(name);
        let fits = |takes: &[Takes]| {
            takes.len() == given.len()
                && takes.iter().zip(&given).all(|(&wanted, &(sort, _))| {
                    Some(wanted) == sort
                        || (wanted, sort) == (Takes::TypedOperands, Some(Takes::Operands))
                })
        };
        let Some(form) = natives.iter().find(|form| fits(form.takes)) else {
            let is_known = !natives.is_empty() || !named.is_empty();
            return fault(
                name,
                format!(
                    "`custom<{name}>` {}",
                    if is_known { "takes other arguments" } else { "is written in C++" }
                ),
            );
        };
        for (takes, &(_, slot)) in form.takes.iter().zip(&given) {
            if matches!(takes, Takes::TypedOperands | Takes::Results) {
                self.spell(OpPart::Types(slot));
            }
        }
        Ok(Item::Native(form.number, given.into_iter().map(|argument| argument.1).collect()))
    }

    fn expand<'t>(&mut self, text: &'t str) -> Loaded<'t, Item> {
        self.expansion = (self.expansion.0 + 1, self.expansion.1 + text.len());
        if self.expansion.0 > DEEPEST_FORM || self.expansion.1 > MOST_FORM_BYTES {
            return fault(
                text,
                format!(
                    "the forms are past the limit of {DEEPEST_FORM} levels or {MOST_FORM_BYTES} bytes"
                ),
            );
        }
        self.spacing = Spacing::TIGHT;
        let elements = self.elements(&notation::parse(text)?)?;
        self.expansion.0 -= 1;
        Ok(Item::Sequence(elements))
    }

    /// What an argument is to a form in Rust, and its index. Inside `ref(...)` it is only looked at.
    fn argument<'t>(
        &mut self,
        term: &Term<'t>,
        is_spelled: bool,
    ) -> Loaded<'t, (Option<Takes>, usize)> {
        let part = match &term.shape {
            TermShape::Directive(name @ ("ref" | "qualified"), inner) if inner.len() == 1 => {
                return self.argument(&inner[0], is_spelled && *name != "ref");
            }
            TermShape::String(text) => {
                self.format.texts.push((*text).into());
                return Ok((Some(Takes::Text), self.format.texts.len() - 1));
            }
            TermShape::Directive(..) => match self.part(term) {
                Ok(part) => part,
                Err(_) => return Ok((None, 0)),
            },
            _ => self.with_amount(Amount::Rest, |compiler| compiler.part(term))?,
        };
        if is_spelled {
            self.spell(part);
        }
        Ok(match part {
            OpPart::Values(slot) | OpPart::Types(slot) if slot >= self.definition.groups.len() => {
                (None, 0)
            }
            OpPart::Values(slot) if self.definition.is_result(slot) => (Some(Takes::Results), slot),
            OpPart::Values(slot) => (Some(Takes::Operands), slot),
            OpPart::Types(slot) => (Some(Takes::Types), slot),
            OpPart::Property(index) => (Some(Takes::Property), index),
            OpPart::Regions(group) => (Some(Takes::Regions), group),
            OpPart::Successors(group) => (Some(Takes::Successors), group),
            OpPart::Column(_) | OpPart::Entries => (None, 0),
        })
    }

    /// `if(part, "start", ...)`, `unless(...)` or `must(...)`
    pub(super) fn condition<'t>(
        &mut self,
        name: &str,
        term: &Term<'t>,
        starts: &[Term<'t>],
    ) -> Loaded<'t, Item> {
        let part @ (OpPart::Types(_) | OpPart::Property(_)) =
            self.with_amount(Amount::Rest, |compiler| compiler.part(term))?
        else {
            return fault(term.at, "expected a property or `type(...)`");
        };
        let start = |start: &Term<'t>| match start.shape {
            TermShape::String(text) => Ok(unescaped(text).into()),
            _ => fault(start.at, "expected a string"),
        };
        let starts = starts.iter().map(start).collect::<Result<_, _>>()?;
        Ok(Item::Condition(
            Condition { part, starts, is_wanted: name != "unless", is_read: name == "must" }.into(),
        ))
    }

    /// `let(target, source)`
    pub(super) fn assignment<'t>(
        &mut self,
        target: &Term<'t>,
        term: &Term<'t>,
        is_fallback: bool,
    ) -> Loaded<'t, Item> {
        let target = self.part(target)?;
        let source = self.source(target, term)?;
        let suits = match (target, &source) {
            (target, LetSource::Operand(_)) => {
                matches!(target, OpPart::Values(slot) if slot < self.definition.operand_groups)
            }
            (OpPart::Values(slot), LetSource::Arguments(from)) => {
                slot >= self.definition.groups.len() && slot != *from
            }
            (OpPart::Types(_), source) => {
                !is_fallback && !matches!(source, LetSource::Arguments(_))
            }
            (OpPart::Property(_) | OpPart::Column(_), source) => {
                !matches!(source, LetSource::Arguments(_))
            }
            _ => false,
        };
        if !suits {
            return fault(term.at, "this cannot be given to that part");
        }
        // A name is never left to the printer, so the property must be written elsewhere.
        let is_fallback = is_fallback || source.has_name() && matches!(target, OpPart::Property(_));
        if !is_fallback && !source.has_name() {
            self.spell(target);
        }
        Ok(Item::Let(Let { target, source, is_fallback, amount: self.amount }.into()))
    }

    fn source<'t>(&mut self, target: OpPart, term: &Term<'t>) -> Loaded<'t, LetSource> {
        let (name, arguments) = match &term.shape {
            TermShape::Variable(_) => {
                return match self.part(term)? {
                    OpPart::Property(index) => Ok(LetSource::Property(index)),
                    OpPart::Column(column) => Ok(LetSource::Column(column)),
                    OpPart::Values(slot) if slot < self.definition.operand_groups => {
                        Ok(LetSource::Operand(slot))
                    }
                    _ => fault(term.at, "expected a property"),
                };
            }
            TermShape::String(text) => {
                return self
                    .constant(target, &unescaped(text))
                    .or_else(|inner| fault(term.at, inner.message));
            }
            TermShape::Directive("args", _) => {
                return self.argument_slot(term).map(LetSource::Arguments);
            }
            TermShape::Directive("type", _) => ("same", std::slice::from_ref(term)),
            TermShape::Directive(name, arguments) => (*name, &arguments[..]),
            _ => return fault(term.at, "expected a string, `type(...)`, or a transform"),
        };
        match (name, arguments) {
            ("name" | "written", [values]) => {
                let keeps_numbers = name == "written";
                if matches!(values.shape, TermShape::Directive("results", _)) {
                    return Ok(LetSource::Name { slot: None, keeps_numbers });
                } else if let OpPart::Values(slot) = self.part(values)? {
                    return Ok(LetSource::Name { slot: Some(slot), keeps_numbers });
                }
            }
            ("index", [types]) => {
                if let part @ (OpPart::Types(_) | OpPart::Column(_)) = self.part(types)? {
                    return Ok(LetSource::Index(part));
                }
            }
            ("respelt", _) => return self.respelt(target, term, arguments),
            ("at", [types, position]) => {
                if let OpPart::Types(slot) = self.part(types)? {
                    return Ok(LetSource::TypeAt { slot, column: self.spelled_column(position)? });
                }
            }
            _ => {}
        }
        let transform = self.scope.transform(name, arguments.len())?;
        let input = |(wanted, argument): (&Takes, &Term<'t>)| match (
            wanted,
            self.with_amount(Amount::Rest, |compiler| compiler.part(argument))?,
        ) {
            (Takes::Types, OpPart::Types(slot)) => Ok(RuleInput::Types(slot)),
            (Takes::Property, OpPart::Property(index)) => Ok(RuleInput::Property(index)),
            (Takes::Types, _) => fault(argument.at, "expected `type(...)`"),
            _ => fault(argument.at, "expected a property"),
        };
        let inputs = transform.takes.iter().zip(arguments).map(input).collect::<Result<_, _>>()?;
        Ok(LetSource::Derived(transform, inputs))
    }

    /// `respelt(source, ..., "pattern", "template", ...)`
    fn respelt<'t>(
        &mut self,
        target: OpPart,
        whole: &Term<'t>,
        arguments: &[Term<'t>],
    ) -> Loaded<'t, LetSource> {
        let string = |term: &Term<'t>| {
            if let TermShape::String(text) = term.shape {
                Some(unescaped(text).into())
            } else {
                None
            }
        };
        let (sources, strings) =
            arguments.split_at(arguments.iter().take_while(|term| string(term).is_none()).count());
        let pair = |pair: &[Term<'t>]| {
            Some(Respelling { pattern: string(&pair[0])?, template: string(pair.get(1)?)? })
        };
        let Some(pairs) = strings
            .chunks(2)
            .map(pair)
            .collect::<Option<Vec<_>>>()
            .filter(|pairs| !pairs.is_empty())
        else {
            return fault(whole.at, "expected sources, and then pairs of a pattern and a template");
        };
        let sources =
            sources.iter().map(|source| self.source(target, source)).collect::<Result<_, _>>()?;
        Ok(LetSource::Respelt(sources, pairs))
    }

    fn constant<'t>(&self, target: OpPart, text: &'t str) -> Loaded<'t, LetSource> {
        let kind = match target {
            OpPart::Types(_) => return self.scope.ty(text).map(LetSource::Constant),
            OpPart::Column(column) => self.format.columns[column].parameter_kind(),
            _ => None,
        };
        match kind {
            Some(ParameterKind::Type) => self.scope.ty(text).map(LetSource::Constant),
            Some(ParameterKind::Attribute) => self.scope.attribute(text).map(LetSource::Constant),
            Some(kind) => values::literal_item(text, kind).map(LetSource::Item),
            None => self.scope.attribute(text).map(LetSource::Constant),
        }
    }
}

fn unescaped(string: &str) -> String {
    string.replace("\\\"", "\"")
}
