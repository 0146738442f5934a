//! The elements that hold others: optional groups, clauses, alternatives and repetitions.

use std::cmp::Reverse;

use super::Compiler;
use crate::dialect::PropertyKind;
use crate::dialect::file::notation::{Spacing, Term, TermShape};
use crate::dialect::file::{Loaded, fault};
use crate::dialect::format::{
    Amount, Branch, Choice, Element, Item, OpPart, OptionalGroup, Repetition,
};
use crate::dialect::opening::Opening;
use crate::ir::store::Tag;
use crate::syntax::Order;

/// Each is compared with all before it.
const MOST_ALTERNATIVES: usize = 64;

impl Compiler<'_> {
    pub(super) fn optional_group<'t>(
        &mut self,
        whole: &Term<'t>,
        present: &[Term<'t>],
        absent: &[Term<'t>],
    ) -> Loaded<'t, OptionalGroup> {
        let (mut group, before, mut written) = (
            OptionalGroup { amount: self.amount, ..OptionalGroup::default() },
            self.written.len(),
            Vec::new(),
        );
        for (terms, is_absent) in [(present, false), (absent, true)] {
            for (position, term) in terms.iter().enumerate() {
                let (named, mut element) = (self.named.len(), self.element(term)?);
                if term.is_anchor {
                    group.anchors.extend(&self.named[named..]);
                    group.is_inverted = is_absent;
                }
                let is_first = !is_absent && !group.present.iter().any(Element::is_visible);
                match &mut element.item {
                    &mut Item::Property {
                        index, kind: PropertyKind::Builtin(Tag::Unit), ..
                    } if term.is_anchor && position > 0 => {
                        element = Element { item: Item::Flag(index), space_before: false }
                    }
                    // MLIR cannot tell that a stripped attribute is there, so it would not read one.
                    Item::Property { kind: PropertyKind::Stripped(_), is_qualified, .. } => {
                        *is_qualified |= is_first
                    }
                    _ => {}
                }
                if is_absent { group.absent.push(element) } else { group.present.push(element) }
            }
            written.extend(self.written.drain(before..));
        }
        self.written.extend(written);
        if group.anchors.is_empty() {
            return fault(
                whole.at,
                "an optional group needs an anchor: a variable with `^` after it",
            );
        }
        match group.present.iter().find(|element| element.is_visible()) {
            None
            | Some(Element {
                item: Item::Optional(_) | Item::Clauses(_) | Item::AttrDict { .. } | Item::PropDict,
                ..
            }) => {
                return fault(
                    whole.at,
                    "an optional group must start with a literal, a variable, `type` or `custom`",
                );
            }

            Some(first) => group.openings = self.openings(std::slice::from_ref(first)).0,
        }
        Ok(group)
    }

    pub(super) fn clause<'t>(
        &mut self,
        whole: &Term<'t>,
        terms: &[Term<'t>],
    ) -> Loaded<'t, OptionalGroup> {
        let before = self.named.len();
        // Whatever came before a clause, its keyword stands apart.
        self.spacing = Spacing::AFTER_NAME;
        let mut present = self.elements(terms)?;
        let [Element { item: Item::Literal(keyword), space_before }, rest @ ..] = &mut present[..]
        else {
            return fault(whole.at, "each clause of an `oilist` must start with a literal");
        };
        *space_before = true;
        if let [only] = rest
            && let Item::Property { index, kind: PropertyKind::Builtin(Tag::Unit), .. } = only.item
        {
            *only = Element { item: Item::Flag(index), space_before: false };
        }
        let (openings, anchors) = (vec![Opening::token(keyword)], self.named[before..].to_vec());
        Ok(OptionalGroup { present, anchors, openings, ..OptionalGroup::default() })
    }

    pub(super) fn choice<'t>(
        &mut self,
        whole: &Term<'t>,
        alternatives: &[Vec<Term<'t>>],
    ) -> Loaded<'t, Item> {
        if alternatives.len() > MOST_ALTERNATIVES {
            return fault(
                whole.at,
                format!("the group is past the limit of {MOST_ALTERNATIVES} alternatives"),
            );
        }
        let (entering, before, outer) =
            (self.spacing, self.written.len(), self.format.spelled_properties);
        let mut choice = Choice { branches: Vec::new(), openings: Vec::new(), empty: Vec::new() };
        let (mut leaving, mut written, mut spelled) = (entering, Vec::new(), 0);
        for (index, terms) in alternatives.iter().enumerate() {
            (self.spacing, self.format.spelled_properties) = (entering, 0);
            let elements = self.elements(terms)?;
            if elements.iter().any(Element::is_visible) {
                leaving = self.spacing;
            }
            let (openings, may_be_empty) = self.openings(&elements);
            let is_rival = |earlier: &usize| {
                let mut theirs = choice.openings.iter().filter(|(_, branch)| branch == earlier);
                theirs.any(|(theirs, _)| openings.iter().any(|own| own.is_like(theirs)))
            };
            let own_tokens = literals(&elements);
            let rivals = (0..index)
                .filter(is_rival)
                .flat_map(|rival| literals(&choice.branches[rival].elements));
            let rival_tokens =
                rivals.filter(|token| !own_tokens.contains(token)).map(Into::into).collect();
            let releases = elements.iter().fold(0..=u32::MAX, |all, element| match &element.item {
                Item::Releases(only) => *all.start().max(only.start())..=*all.end().min(only.end()),
                _ => all,
            });
            choice.openings.extend(openings.into_iter().map(|opening| (opening, index)));
            choice.empty.extend(may_be_empty.then_some(index));
            written.extend(self.written.drain(before..));
            spelled |= self.format.spelled_properties;
            choice.branches.push(Branch {
                elements,
                unspelled: !self.format.spelled_properties & !outer,
                releases,
                rival_tokens,
            });
        }
        choice.branches.iter_mut().for_each(|branch| branch.unspelled &= spelled);
        choice.openings.order_by_key(|(opening, _)| Reverse(opening.strength()));
        (self.spacing, self.format.spelled_properties) = (leaving, outer | spelled);
        self.written.extend(written);
        Ok(Item::Choice(choice.into()))
    }

    pub(super) fn repetition<'t>(
        &mut self,
        whole: &Term<'t>,
        round: &[Term<'t>],
        more: &[Term<'t>],
    ) -> Loaded<'t, Item> {
        let (mut separator, mut count) = (None, None);
        for term in more {
            match term.shape {
                TermShape::Literal(text) if separator.is_none() && !text.trim().is_empty() => {
                    separator = Some(text)
                }
                TermShape::Variable(_) if count.is_none() => count = Some(self.counter(term)?),
                _ => {
                    return fault(
                        term.at,
                        "expected a separator, or a property that counts the rounds",
                    );
                }
            }
        }
        let space_before_first = separator.is_some() && self.spacing.item();
        self.spacing = if separator.is_some() { Spacing::TIGHT } else { Spacing::AFTER_NAME };
        let body = self.with_amount(Amount::One, |compiler| compiler.elements(round))?;
        self.spacing = Spacing::AFTER_NAME;
        let repetition = Repetition { space_before_first, count, ..self.repeated(body, separator) };
        if repetition.openings[0].is_empty() {
            return fault(whole.at, "each round must start with a literal, a variable or `type`");
        }
        Ok(Item::Repetition(repetition.into()))
    }

    pub(super) fn counter<'t>(&mut self, term: &Term<'t>) -> Loaded<'t, OpPart> {
        let part @ (OpPart::Property(_) | OpPart::Column(_)) = self.part(term)? else {
            return fault(term.at, "expected a property");
        };
        self.spell(part);
        Ok(part)
    }

    /// The items of a column, with commas between them.
    pub(super) fn all_items(&self, column: usize) -> Item {
        let body = vec![Element { item: Item::Column(column), space_before: false }];
        Item::Repetition(self.repeated(body, Some(",")).into())
    }

    fn repeated(&self, body: Vec<Element>, separator: Option<&str>) -> Repetition {
        let first = self.openings(&body).0;
        let again = first
            .iter()
            .map(|opening| separator.map_or_else(|| opening.clone(), |token| opening.after(token)))
            .collect();
        Repetition {
            body,
            separator: separator.map(Into::into),
            space_before_first: false,
            count: None,
            openings: [first, again],
        }
    }
}

fn literals(elements: &[Element]) -> Vec<&str> {
    let mut all = Vec::new();
    for element in elements {
        element.any_item(&mut |item| {
            all.extend(if let Item::Literal(text) = item { Some(&**text) } else { None });
            false
        });
    }
    all
}
