//! An op's format, ready to be followed: names are indices, and every space is decided.

#[derive(Default)]
pub(crate) struct Format {
    pub(crate) elements: Vec<Element>,
    /// The strings given to forms.
    pub(crate) texts: Vec<Box<str>>,
    /// A bit for each slot whose types the format gives.
    pub(crate) spelled_types: u64,
    /// A bit for each property that it names, and which `attr-dict` so leaves out.
    pub(crate) spelled_properties: u128,
    pub(crate) has_prop_dict: bool,
}

pub(crate) struct Element {
    pub(crate) item: Item,
    pub(crate) space_before: bool,
}

pub(crate) enum Item {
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
    /// The number of a form in Rust, and an index for each of its arguments.
    Custom(usize, Vec<usize>),
    Optional(Box<OptionalGroup>),
    /// Clauses in any order. Each is an optional group that starts with a keyword.
    Clauses(Vec<OptionalGroup>),
}

#[derive(Clone, Copy)]
pub(crate) enum TypeList {
    Slot(usize),
    Operands,
    Results,
}

/// `(present) : (absent)?`
pub(crate) struct OptionalGroup {
    pub(crate) present: Vec<Element>,
    pub(crate) absent: Vec<Element>,
    /// The group is printed if the op has any of these.
    pub(crate) anchors: Vec<OpPart>,
    /// Whether the anchors are in `absent`, which turns that around.
    pub(crate) is_inverted: bool,
}

impl OptionalGroup {
    /// The element that tells the reader whether the group is present.
    pub(crate) fn first(&self) -> Option<&Item> {
        let mut items = self.present.iter().map(|element| &element.item);
        items.find(|item| !matches!(item, Item::Space | Item::Newline))
    }
}

/// A part of an op.
#[derive(Clone, Copy)]
pub(crate) enum OpPart {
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
