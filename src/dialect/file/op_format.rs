//! Turning the text of an op's format into elements, and checking that it gives the whole op.

use super::notation::{self, Shape, Spacing, Term};
use super::{Loaded, Scope, fault};
use crate::dialect::definition::Group;
use crate::dialect::format::{Element, Format, Item, OpPart, OptionalGroup, TypeList};
use crate::dialect::{Definition, PropertyKind, infer};
use crate::ir::store::Tag;
use crate::syntax::quote;

struct Compiler<'c> {
    definition: &'c Definition,
    scope: &'c Scope<'c>,
    format: Format,
    spacing: Spacing,
    /// Every part that the elements so far have named, in order.
    named: Vec<OpPart>,
}

pub(super) fn compile<'t>(
    text: &'t str,
    definition: &mut Definition,
    scope: &Scope<'_>,
) -> Loaded<'t, ()> {
    let terms = notation::parse(text)?;
    let mut compiler = Compiler {
        definition,
        scope,
        format: Format::default(),
        spacing: Spacing::AFTER_NAME,
        named: Vec::new(),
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

impl Compiler<'_> {
    fn elements<'t>(&mut self, terms: &[Term<'t>]) -> Loaded<'t, Vec<Element>> {
        terms.iter().map(|term| self.element(term)).collect()
    }

    fn element<'t>(&mut self, term: &Term<'t>) -> Loaded<'t, Element> {
        let (item, space_before) = match term.shape {
            Shape::Literal("\\n") => (Item::Newline, false),
            Shape::Literal(text) if text.trim().is_empty() => {
                (Item::Space, self.spacing.literal(text))
            }
            Shape::Literal(text) if text.bytes().all(|it| it.is_ascii_graphic()) => {
                (Item::Literal(text.into()), self.spacing.literal(text))
            }
            Shape::Optional(ref present, ref absent) => {
                (Item::Optional(self.optional_group(term, present, absent)?.into()), false)
            }
            Shape::Clauses(ref clauses) => {
                let clauses = clauses.iter().map(|clause| self.clause(term, clause));
                (Item::Clauses(clauses.collect::<Result<_, _>>()?), false)
            }
            Shape::Directive(name @ ("attr-dict" | "attr-dict-with-keyword" | "prop-dict"), _) => {
                self.spacing.dictionary();
                self.format.has_prop_dict |= name == "prop-dict";
                (
                    if name == "prop-dict" {
                        Item::PropDict
                    } else {
                        Item::AttrDict { with_keyword: name != "attr-dict" }
                    },
                    false,
                )
            }
            _ => (self.item(term, false)?, self.spacing.item()),
        };
        Ok(Element { item, space_before })
    }

    fn item<'t>(&mut self, term: &Term<'t>, is_qualified: bool) -> Loaded<'t, Item> {
        let definition = self.definition;
        Ok(match &term.shape {
            Shape::Variable(_) => match self.part(term, true)? {
                OpPart::Slot(slot) if slot < definition.operand_groups => Item::Operands(slot),
                OpPart::Slot(_) => return fault(term.at, "a result can stand only in `type(...)`"),
                OpPart::Property(index) => Item::Property { index, is_qualified },
                OpPart::Regions(group) => Item::Regions(Some(group)),
                OpPart::Successors(group) => Item::Successors(Some(group)),
            },
            Shape::Custom(name, arguments) => self.custom(name, arguments)?,
            Shape::Directive(name, arguments) => match (*name, &arguments[..]) {
                ("operands", []) => {
                    self.named.extend((0..definition.operand_groups).map(OpPart::Slot));
                    Item::AllOperands
                }
                ("regions", []) if !definition.regions.is_empty() => Item::Regions(None),
                ("successors", []) if !definition.successors.is_empty() => Item::Successors(None),
                ("qualified", [inner]) => self.item(inner, true)?,
                ("type", [inner]) => Item::Types { of: self.type_list(inner, true)?, is_qualified },
                ("functional-type", [inputs, results]) => Item::FunctionalType(
                    self.type_list(inputs, true)?,
                    self.type_list(results, true)?,
                ),
                _ => return fault(term.at, "this directive is unknown, or does not suit the op"),
            },
            _ => {
                return fault(
                    term.at,
                    "expected a literal without spaces, a variable or a directive",
                );
            }
        })
    }

    /// What a variable names. Inside `ref(...)` it is not spelled here, only looked at.
    fn part<'t>(&mut self, term: &Term<'t>, is_spelled: bool) -> Loaded<'t, OpPart> {
        let Shape::Variable(name) = term.shape else {
            return fault(term.at, "expected a variable");
        };
        let definition = self.definition;
        let among = |groups: &[Group]| groups.iter().position(|group| *group.name == *name);
        let found = (definition.property_index(name.as_bytes()).map(OpPart::Property))
            .or_else(|| among(&definition.groups).map(OpPart::Slot))
            .or_else(|| among(&definition.regions).map(OpPart::Regions))
            .or_else(|| among(&definition.successors).map(OpPart::Successors));
        let Some(part) = found else {
            return fault(term.at, format!("the op has nothing named {}", quote(name)));
        };
        if is_spelled {
            self.named.push(part);
            if let OpPart::Property(index) = part {
                self.format.spelled_properties |= 1 << index;
            }
        }
        Ok(part)
    }

    fn type_list<'t>(&mut self, term: &Term<'t>, is_spelled: bool) -> Loaded<'t, TypeList> {
        let (operands, all) = (self.definition.operand_groups, self.definition.groups.len());
        let (list, slots) = match &term.shape {
            Shape::Directive("operands", _) => (TypeList::Operands, 0..operands),
            Shape::Directive("results", _) => (TypeList::Results, operands..all),
            Shape::Directive("qualified", inner) if inner.len() == 1 => {
                return self.type_list(&inner[0], is_spelled);
            }
            // A property may share its name with a result, which is then the one meant here.
            Shape::Variable(name)
                if self.definition.groups.iter().any(|group| *group.name == **name) =>
            {
                let slot = self
                    .definition
                    .groups
                    .iter()
                    .position(|group| *group.name == **name)
                    .unwrap_or_default();
                (TypeList::Slot(slot), slot..slot + 1)
            }
            _ => return fault(term.at, "expected an operand, a result, `operands` or `results`"),
        };
        for slot in slots.filter(|_| is_spelled) {
            self.format.spelled_types |= 1 << slot;
            self.named.push(OpPart::Slot(slot));
        }
        Ok(list)
    }

    fn custom<'t>(&mut self, name: &'t str, arguments: &[Term<'t>]) -> Loaded<'t, Item> {
        let given = arguments
            .iter()
            .map(|argument| self.argument(argument, true))
            .collect::<Result<Vec<_>, _>>()?;
        let fits = |signature: &str| {
            signature.len() == given.len()
                && signature.chars().zip(&given).all(|(wanted, &(letter, _))| {
                    wanted == letter || (wanted, letter) == ('O', 'o')
                })
        };
        let forms = self.scope.earlier.interpreter().forms(name);
        let problem = if !forms.is_empty() { "takes other arguments" } else { "is written in C++" };
        let Some(&(form, signature)) = forms.iter().find(|form| fits(form.1)) else {
            return fault(name, format!("`custom<{name}>` {problem}"));
        };
        for (letter, &(_, slot)) in signature.chars().zip(&given) {
            self.format.spelled_types |= if "OR".contains(letter) { 1 << slot } else { 0 };
        }
        Ok(Item::Custom(form, given.into_iter().map(|argument| argument.1).collect()))
    }

    /// The letter that a form's signature has for an argument, and its index.
    fn argument<'t>(&mut self, term: &Term<'t>, is_spelled: bool) -> Loaded<'t, (char, usize)> {
        let (operands, all) = (self.definition.operand_groups, self.definition.groups.len());
        Ok(match &term.shape {
            Shape::Directive("ref", inner) if inner.len() == 1 => {
                self.argument(&inner[0], false)?
            }
            Shape::Directive("qualified", inner) if inner.len() == 1 => {
                self.argument(&inner[0], is_spelled)?
            }
            Shape::Directive("type", inner) if inner.len() == 1 => {
                match self.type_list(&inner[0], is_spelled)? {
                    TypeList::Slot(slot) => ('t', slot),
                    TypeList::Operands if operands == 1 => ('t', 0),
                    TypeList::Results if all == operands + 1 => ('t', operands),
                    _ => ('?', 0),
                }
            }
            Shape::Directive(..) => ('?', 0),
            Shape::String(text) => {
                self.format.texts.push((*text).into());
                ('x', self.format.texts.len() - 1)
            }
            _ => match self.part(term, is_spelled)? {
                OpPart::Slot(slot) => (if slot < operands { 'o' } else { 'R' }, slot),
                OpPart::Property(index) => ('p', index),
                OpPart::Regions(group) => ('r', group),
                OpPart::Successors(group) => ('s', group),
            },
        })
    }

    fn optional_group<'t>(
        &mut self,
        whole: &Term<'t>,
        present: &[Term<'t>],
        absent: &[Term<'t>],
    ) -> Loaded<'t, OptionalGroup> {
        let mut group = OptionalGroup {
            present: Vec::new(),
            absent: Vec::new(),
            anchors: Vec::new(),
            is_inverted: false,
        };
        for (terms, is_absent) in [(present, false), (absent, true)] {
            for (position, term) in terms.iter().enumerate() {
                let (before, mut element) = (self.named.len(), self.element(term)?);
                if term.is_anchor {
                    (group.anchors, group.is_inverted) = (self.named[before..].to_vec(), is_absent);
                }
                let is_first = !is_absent && group.first().is_none();
                match element.item {
                    Item::Property { index, .. }
                        if term.is_anchor && position > 0 && self.is_unit(index) =>
                    {
                        element = Element { item: Item::Flag(index), space_before: false }
                    }
                    // MLIR cannot tell that a stripped attribute is there, so it would not read one.
                    Item::Property { index, ref mut is_qualified } if is_first => {
                        *is_qualified |= matches!(
                            self.definition.properties[index].kind,
                            PropertyKind::Stripped(_)
                        )
                    }
                    _ => {}
                }
                if is_absent { group.absent.push(element) } else { group.present.push(element) }
            }
        }
        if group.anchors.is_empty() {
            return fault(
                whole.at,
                "an optional group needs an anchor: a variable with `^` after it",
            );
        }
        if matches!(
            group.first(),
            None | Some(
                Item::Optional(_)
                    | Item::Clauses(_)
                    | Item::AttrDict { .. }
                    | Item::PropDict
                    | Item::Flag(_)
            )
        ) {
            return fault(
                whole.at,
                "an optional group must start with a literal, a variable, `type` or `custom`",
            );
        }
        Ok(group)
    }

    fn clause<'t>(&mut self, whole: &Term<'t>, terms: &[Term<'t>]) -> Loaded<'t, OptionalGroup> {
        let before = self.named.len();
        // Whatever came before a clause, its keyword stands apart.
        self.spacing = Spacing::AFTER_NAME;
        let mut present = self.elements(terms)?;
        match &mut present[..] {
            [Element { item: Item::Literal(_), space_before }, rest @ ..] => {
                *space_before = true;
                if let [only] = rest
                    && let Item::Property { index, .. } = only.item
                    && self.is_unit(index)
                {
                    *only = Element { item: Item::Flag(index), space_before: false };
                }
            }
            _ => return fault(whole.at, "each clause of an `oilist` must start with a literal"),
        }
        Ok(OptionalGroup {
            present,
            absent: Vec::new(),
            anchors: self.named[before..].to_vec(),
            is_inverted: false,
        })
    }

    fn is_unit(&self, property: usize) -> bool {
        matches!(self.definition.properties[property].kind, PropertyKind::Builtin(Tag::Unit))
    }
}
