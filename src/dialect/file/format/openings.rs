//! Working out how a run of elements may start.

use super::Compiler;
use crate::dialect::definition::Arity;
use crate::dialect::format::{Amount, ColumnHolder, Element, Item, OpPart, TypeList};
use crate::dialect::opening::{Opening, Start};

impl Element {
    /// Whether it is a form in Rust, which may start with anything.
    fn has_native(&self) -> bool {
        self.any_item(&mut |item| matches!(item, Item::Native(..)))
    }

    /// Whether the test holds for its item, or for one inside it.
    pub(super) fn any_item<'e>(&'e self, test: &mut dyn FnMut(&'e Item) -> bool) -> bool {
        let lists: Vec<&[Self]> = match &self.item {
            Item::Sequence(inside) => vec![inside],
            Item::Optional(group) => vec![&group.present, &group.absent],
            Item::Clauses(clauses) => clauses.iter().map(|clause| &clause.present[..]).collect(),
            Item::Choice(choice) => {
                choice.branches.iter().map(|branch| &branch.elements[..]).collect()
            }
            Item::Repetition(repetition) => vec![&repetition.body],
            _ => Vec::new(),
        };
        test(&self.item) || lists.into_iter().flatten().any(|element| element.any_item(test))
    }

    /// Whether it may stand for any token.
    pub(super) fn is_visible(&self) -> bool {
        match &self.item {
            Item::Sequence(inside) => inside.iter().any(Self::is_visible),
            Item::Blanks(_)
            | Item::Newline
            | Item::Flag(_)
            | Item::Show(_)
            | Item::Let(_)
            | Item::Absent(..)
            | Item::Releases(_)
            | Item::Condition(_) => false,
            _ => true,
        }
    }
}

impl Compiler<'_> {
    /// How the elements may start, and whether they may stand for no text at all.
    pub(super) fn openings(&self, elements: &[Element]) -> (Vec<Opening>, bool) {
        self.openings_within(elements, 3)
    }

    /// It looks at no more than `tokens` literals in a row.
    fn openings_within(&self, elements: &[Element], tokens: usize) -> (Vec<Opening>, bool) {
        let mut all = Vec::new();
        for (index, element) in
            elements.iter().enumerate().filter(|(_, element)| element.is_visible())
        {
            if let (Item::Literal(text), 2..) = (&element.item, tokens)
                && let (next, false) = self.openings_within(&elements[index + 1..], tokens - 1)
                && !elements[index + 1..].iter().any(Element::has_native)
            {
                all.extend(next.iter().map(|opening| opening.after(text)));
                return (all, false);
            }
            let (own, may_be_empty) = self.openings_of(&element.item);
            all.extend(own);
            if !may_be_empty {
                return (all, false);
            }
        }
        (all, true)
    }

    fn openings_of(&self, item: &Item) -> (Vec<Opening>, bool) {
        let definition = self.definition;
        let token = |text, may_be_empty| (vec![Opening::token(text)], may_be_empty);
        let may_be_empty = |arity, amount| match arity {
            Arity::One => false,
            Arity::Nested(_) => true,
            _ => amount == Amount::Rest,
        };
        match *item {
            Item::Literal(ref text) => token(text, false),
            Item::AttrDict { with_keyword } => {
                token(if with_keyword { "attributes" } else { "{" }, true)
            }
            Item::PropDict => token("<", true),
            Item::Values(slot, Amount::Rest)
                if matches!(definition.arity(slot), Arity::Nested(_)) =>
            {
                token("(", true)
            }
            Item::Values(slot, amount) => token("%", may_be_empty(definition.arity(slot), amount)),
            Item::AllOperands => token("%", true),
            Item::Position { .. } | Item::Again(OpPart::Values(_)) => token("%", false),
            Item::Again(_) => (vec![Opening::Class(Start::Type)], false),
            Item::Count { .. } => (vec![Opening::Class(Start::Number)], false),
            Item::Location(_) => token("loc", true),
            Item::Property { ref kind, .. } => (kind.openings(), false),
            Item::Column(column) => match (
                &self.format.columns[column].holder,
                self.format.columns[column].parameter_kind(),
            ) {
                (_, Some(kind)) => (kind.openings(), false),
                (ColumnHolder::Array(kind), _) => (kind.openings(), false),
                _ => token("{", true),
            },
            Item::Regions(group, amount, _) => token(
                "{",
                group.is_none_or(|group| may_be_empty(definition.regions[group].arity, amount)),
            ),
            Item::Successors(group, amount) => token(
                "^",
                group.is_none_or(|group| may_be_empty(definition.successors[group].arity, amount)),
            ),
            Item::Types { of: TypeList::Slot(slot), amount, .. } => {
                let stripped =
                    definition.groups.get(slot).and_then(|group| group.stripped.as_ref());
                let mut all = stripped.map(|value| value.openings()).unwrap_or_default();
                all.push(Opening::Class(Start::Type));
                (all, may_be_empty(definition.arity(slot), amount))
            }
            Item::Types { .. } => (vec![Opening::Class(Start::Type)], true),
            Item::FunctionalType(..) => {
                (vec![Opening::token("("), Opening::Class(Start::Type)], false)
            }

            Item::Sequence(ref elements) => self.openings(elements),
            Item::Optional(ref group) => {
                let (otherwise, may_be_empty) = self.openings(&group.absent);
                ([&group.openings[..], &otherwise].concat(), may_be_empty)
            }
            Item::Clauses(ref clauses) => {
                (clauses.iter().flat_map(|clause| clause.openings.clone()).collect(), true)
            }
            Item::Choice(ref choice) => (
                choice.openings.iter().map(|(opening, _)| opening.clone()).collect(),
                !choice.empty.is_empty(),
            ),
            Item::Repetition(ref repetition) => (repetition.openings[0].clone(), true),
            _ => (Vec::new(), true),
        }
    }
}
