//! Turning the text of an op's format into elements, and checking that it gives the whole op.

mod calls;
mod groups;
mod openings;
mod parts;

use super::notation::{self, Spacing, Term, TermShape};
use super::{FileScope, Loaded, fault};
use crate::dialect::format::{Amount, Element, Format, Item, OpPart, RegionForm};
use crate::dialect::{Definition, PropertyKind, infer};
use crate::syntax::quote;

struct Compiler<'c> {
    definition: &'c Definition,
    scope: &'c FileScope<'c>,
    format: Format,
    spacing: Spacing,
    /// Every part that the elements so far have named, in order.
    named: Vec<OpPart>,
    /// The parts that are written whole on the way to this element.
    written: Vec<OpPart>,
    /// What a variable stands for here: inside `each` or `one`, one member.
    amount: Amount,
    /// The kinds that `kind(...)` has given to properties, each with its text.
    kinds: Vec<(usize, PropertyKind, Box<str>)>,
    has_attr_dict: bool,
    /// How many forms are being filled in, and how many bytes all forms have come to.
    expansion: (usize, usize),
}

pub(super) fn compile<'t>(
    text: &'t str,
    definition: &mut Definition,
    scope: &FileScope<'_>,
) -> Loaded<'t, ()> {
    let terms = notation::parse(text)?;
    let mut compiler = Compiler {
        definition,
        scope,
        format: Format::default(),
        spacing: Spacing::AFTER_NAME,
        named: Vec::new(),
        written: Vec::new(),
        amount: Amount::Rest,
        kinds: Vec::new(),
        has_attr_dict: false,
        expansion: (0, 0),
    };
    let elements = compiler.elements(&terms)?;
    definition.format = Format { elements, ..compiler.format };
    let mut known = definition.format.spelled_types;
    while let Some((slot, _)) = definition.next_inference(known, known) {
        known |= 1 << slot;
    }
    match infer::bits(definition.all_slots() & !known).next() {
        Some(slot) => fault(
            text,
            format!(
                "the type of {} is neither written nor inferred",
                quote(&*definition.groups[slot].name)
            ),
        ),
        None => Ok(()),
    }
}

const NOTHING: &str = "";

impl Compiler<'_> {
    fn elements<'t>(&mut self, terms: &[Term<'t>]) -> Loaded<'t, Vec<Element>> {
        terms.iter().map(|term| self.element(term)).collect()
    }

    fn element<'t>(&mut self, term: &Term<'t>) -> Loaded<'t, Element> {
        let mut space_before = false;
        let item = match term.shape {
            TermShape::Literal("\\n") => Item::Newline,
            TermShape::Literal(text) if text.trim().is_empty() => {
                space_before = self.spacing.literal(text) && text.len() == 1;
                Item::Blanks(if text.len() > 1 { text } else { NOTHING }.into())
            }
            // A string is a literal that was given to a form.
            TermShape::Literal(text) | TermShape::String(text)
                if !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_graphic()) =>
            {
                space_before = self.spacing.literal(text);
                self.format.has_later_angle |= self.has_attr_dict && text == "<";
                Item::Literal(text.into())
            }
            TermShape::Optional(ref present, ref absent) => {
                Item::Optional(self.optional_group(term, present, absent)?.into())
            }
            TermShape::Clauses(ref clauses) => Item::Clauses(
                clauses.iter().map(|clause| self.clause(term, clause)).collect::<Result<_, _>>()?,
            ),
            TermShape::Choice(ref branches) => self.choice(term, branches)?,
            TermShape::Each(ref round, ref more) => self.repetition(term, round, more)?,
            TermShape::Scoped(amount, ref inside) => {
                Item::Sequence(self.with_amount(amount, |compiler| compiler.elements(inside))?)
            }
            TermShape::Directive(name, ref arguments) => {
                match self.unspaced_directive(name, arguments)? {
                    Some(item) => item,
                    None => return self.spaced(term),
                }
            }
            _ => return self.spaced(term),
        };
        Ok(Element { item, space_before })
    }

    /// A directive that writes nothing, or that brings its own space.
    fn unspaced_directive<'t>(
        &mut self,
        name: &str,
        arguments: &[Term<'t>],
    ) -> Loaded<'t, Option<Item>> {
        let release = |term: &Term<'t>| {
            term.at
                .parse::<u32>()
                .or_else(|_| fault(term.at, "expected a release of MLIR, such as 24"))
        };
        self.format.has_releases |= matches!(name, "since" | "before");
        Ok(Some(match (name, arguments) {
            ("attr-dict" | "attr-dict-with-keyword", []) => {
                self.spacing.dictionary();
                self.has_attr_dict = true;
                self.named.push(OpPart::Entries);
                Item::AttrDict { with_keyword: name != "attr-dict" }
            }
            ("prop-dict", []) => {
                self.spacing.dictionary();
                self.format.has_later_prop_dict |= self.has_attr_dict;
                Item::PropDict
            }
            ("since", [first]) => Item::Releases(release(first)?..=u32::MAX),
            ("before", [next]) => Item::Releases(0..=release(next)?.saturating_sub(1)),
            ("unprinted", []) => Item::Releases(0..=0),
            ("show", [property]) => {
                match self.with_amount(Amount::Rest, |compiler| compiler.part(property))? {
                    OpPart::Property(index) => Item::Show(index),
                    _ => return fault(property.at, "expected a property"),
                }
            }
            ("none", [part]) => Item::Absent(self.part(part)?, self.amount),
            ("loc", [arguments]) => Item::Location(self.argument_slot(arguments)?),
            ("let" | "default", [target, source]) => {
                self.assignment(target, source, name == "default")?
            }
            ("if" | "unless" | "must", [part, starts @ ..]) => {
                self.condition(name, part, starts)?
            }
            ("kind", [property, kind]) => {
                self.set_kind(property, kind)?;
                Item::Blanks(NOTHING.into())
            }
            _ => return Ok(None),
        }))
    }

    fn spaced<'t>(&mut self, term: &Term<'t>) -> Loaded<'t, Element> {
        let before = self.spacing;
        let space_before = self.spacing.item();
        let item = self.item(term, false)?;
        if self.is_optional_dictionary(&item) {
            self.spacing = before;
            self.spacing.dictionary();
            return Ok(Element { item, space_before: false });
        }
        self.spacing = Spacing::AFTER_NAME;
        Ok(Element { item, space_before })
    }

    fn item<'t>(&mut self, term: &Term<'t>, is_qualified: bool) -> Loaded<'t, Item> {
        let (definition, amount) = (self.definition, self.amount);
        let (name, arguments) = match &term.shape {
            TermShape::Variable(_) | TermShape::Directive("args", _) => {
                return self.variable(term, is_qualified);
            }
            TermShape::Custom(name, arguments) => return self.custom(name, arguments),
            TermShape::Directive(name, arguments) => (*name, &arguments[..]),
            _ => {
                return fault(
                    term.at,
                    "expected a literal without spaces, a variable or a directive",
                );
            }
        };
        Ok(match (name, arguments) {
            ("operands", []) => {
                (0..definition.operand_groups)
                    .try_for_each(|slot| self.write_whole(OpPart::Values(slot), term))?;
                self.format.has_one_list[0] = true;
                Item::AllOperands
            }
            ("regions", []) if !definition.regions.is_empty() => {
                Item::Regions(None, Amount::Rest, RegionForm::Usual)
            }
            ("successors", []) if !definition.successors.is_empty() => {
                Item::Successors(None, Amount::Rest)
            }
            ("qualified", [inner]) => self.item(inner, true)?,
            ("enum", [inner]) => match self.item(inner, false)? {
                Item::Property { index, kind: PropertyKind::Stripped(value), is_qualified }
                    if value.cases().is_some() =>
                {
                    let kind = PropertyKind::Keyword { value, is_quoted: false };
                    Item::Property { index, kind, is_qualified }
                }
                item @ Item::Property { kind: PropertyKind::Enum(_), .. } => item,
                _ => return fault(inner.at, "expected a property that holds an enum"),
            },
            ("type", [inner]) => {
                Item::Types {
                    of: self.spelled_types(inner)?,
                    amount,
                    // A directive's C++ reads a type in full.
                    is_qualified: is_qualified || self.expansion.0 > 0,
                }
            }
            ("functional-type", [inputs, results]) => {
                Item::FunctionalType(self.spelled_types(inputs)?, self.spelled_types(results)?)
            }
            ("whole" | "single-block", [region]) => match self.item(region, false)? {
                Item::Regions(group, amount, _) => Item::Regions(
                    group,
                    amount,
                    if name == "whole" { RegionForm::Whole } else { RegionForm::SingleBlock },
                ),
                _ => return fault(region.at, "expected a region"),
            },
            ("again", [inner]) => match self.part(inner)? {
                part @ OpPart::Types(_) => Item::Again(part),
                part @ OpPart::Values(slot) if !definition.is_result(slot) => Item::Again(part),
                _ => return fault(inner.at, "expected operands or arguments, or `type(...)`"),
            },
            ("count", [types, stored @ ..]) if stored.len() < 2 => match self.part(types)? {
                OpPart::Types(slot) if definition.is_result(slot) => Item::Count {
                    slot,
                    stored: stored.first().map(|it| self.counter(it)).transpose()?,
                },
                _ => return fault(types.at, "expected `type(...)` of results"),
            },
            ("position", [column, values]) => match self.part(values)? {
                OpPart::Values(slot) => {
                    Item::Position { column: self.spelled_column(column)?, slot }
                }
                _ => return fault(values.at, "expected operands or arguments"),
            },
            _ => return fault(term.at, "this directive is unknown, or does not suit the op"),
        })
    }

    fn with_amount<T>(&mut self, amount: Amount, compile: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.amount, amount);
        let made = compile(self);
        self.amount = outer;
        made
    }

    fn write_whole<'t>(&mut self, part: OpPart, term: &Term<'t>) -> Loaded<'t, ()> {
        if self.written.contains(&part) {
            return fault(term.at, format!("the format writes {} twice", quote(term.at)));
        }
        self.written.push(part);
        self.spell(part);
        Ok(())
    }

    fn variable<'t>(&mut self, term: &Term<'t>, is_qualified: bool) -> Loaded<'t, Item> {
        let (part, amount) = (self.part(term)?, self.amount);
        let is_scratch = matches!(part, OpPart::Property(index) if self.definition.properties[index].is_scratch());
        if amount == Amount::Rest && !is_scratch {
            self.write_whole(part, term)?
        } else {
            self.spell(part)
        }
        Ok(match part {
            OpPart::Values(slot) if self.definition.is_result(slot) => {
                return fault(term.at, "a result can stand only in `type(...)`");
            }
            OpPart::Values(slot) | OpPart::Types(slot) => Item::Values(slot, amount),
            OpPart::Property(index) => {
                Item::Property { index, kind: self.kind_of(index).clone(), is_qualified }
            }
            OpPart::Column(column) if amount == Amount::Rest && self.is_list(column) => {
                self.all_items(column)
            }
            OpPart::Column(column) => Item::Column(column),
            OpPart::Regions(group) => Item::Regions(Some(group), amount, RegionForm::Usual),
            OpPart::Successors(group) => Item::Successors(Some(group), amount),
            OpPart::Entries => Item::AttrDict { with_keyword: false },
        })
    }
}
