//! An op's format, ready to be followed: names are indices, and every space is decided.

use super::AnyForm;

#[derive(Default)]
pub(super) struct Format {
    pub(super) elements: Vec<Element>,
    /// The strings given to forms.
    pub(super) texts: Vec<Box<str>>,
    /// A bit for each slot whose types the format gives.
    pub(super) spelled_types: u64,
    /// A bit for each property that it names, and which `attr-dict` so leaves out.
    pub(super) spelled_properties: u128,
    pub(super) has_prop_dict: bool,
}

pub(super) struct Element {
    pub(super) item: Item,
    pub(super) space_before: bool,
}

pub(super) enum Item {
    Literal(Box<str>),
    /// Only its `space_before` counts.
    Space,
    Newline,
    AttrDict {
        with_keyword: bool,
    },
    PropDict,
    Operands(usize),
    AllOperands,
    Property {
        index: usize,
        is_qualified: bool,
    },
    /// A unit property that the presence of its group stands for.
    Flag(usize),
    Regions(Option<usize>),
    Successors(Option<usize>),
    Types {
        of: TypeList,
        is_qualified: bool,
    },
    FunctionalType(TypeList, TypeList),
    Custom(&'static dyn AnyForm, Vec<usize>),
    Optional(Box<OptionalGroup>),
    /// Clauses in any order. Each is an optional group that starts with a keyword.
    Clauses(Vec<OptionalGroup>),
}

#[derive(Clone, Copy)]
pub(super) enum TypeList {
    Slot(usize),
    Operands,
    Results,
}

/// `(present) : (absent)?`
pub(super) struct OptionalGroup {
    pub(super) present: Vec<Element>,
    pub(super) absent: Vec<Element>,
    /// The group is printed if the op has any of these.
    pub(super) anchors: Vec<Part>,
    /// Whether the anchors are in `absent`, which turns that around.
    pub(super) is_inverted: bool,
}

impl OptionalGroup {
    /// The element that tells the reader whether the group is present.
    pub(super) fn first(&self) -> Option<&Item> {
        let mut items = self.present.iter().map(|element| &element.item);
        items.find(|item| !matches!(item, Item::Space | Item::Newline))
    }
}

/// A part of an op.
#[derive(Clone, Copy)]
pub(super) enum Part {
    Slot(usize),
    Property(usize),
    Regions(usize),
    Successors(usize),
}

/// How something starts, as far as a reader looks ahead to see whether it is there.
#[derive(Clone, Copy)]
pub(crate) enum Start<'d> {
    Token(&'d str),
    Type,
    Attribute,
    Number,
    /// A string, or a case of this enum.
    Case(&'d super::enumeration::Enumeration),
}
