//! An op's format, ready to be followed: names are indices, and every space is decided.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::infer::RuleInput;
use super::opening::Opening;
use super::respelling::Respelling;
use super::value::{ParameterKind, ValueDefinition};
use super::{Constant, Parameter, PropertyKind, Transform};
use crate::ir::Module;

/// The release of MLIR whose spellings hold where none is named.
pub(crate) const USUAL_RELEASE: u32 = 22;

impl Module {
    /// The release of MLIR whose spellings and defaults hold for it.
    #[inline]
    pub(crate) fn release(&self) -> u32 {
        self.source.release.unwrap_or(USUAL_RELEASE)
    }
}

#[derive(Default)]
pub(crate) struct Format {
    pub(crate) elements: Vec<Element>,
    /// The strings given to forms.
    pub(crate) texts: Vec<Box<str>>,
    pub(crate) columns: Vec<Column>,
    /// A bit for each slot whose types the format gives.
    pub(crate) spelled_types: u64,
    /// A bit for each property that it names, and which `attr-dict` so leaves out.
    pub(crate) spelled_properties: u128,
    /// Whether a `prop-dict` follows the `attr-dict`, which must leave the properties to it.
    pub(crate) has_later_prop_dict: bool,
    /// Whether it has all operands, or all result types, in one list. If the op has the sizes of
    /// those groups, they are then written out.
    pub(crate) has_one_list: [bool; 2],
    /// Whether a `<` of its own follows an `attr-dict`, which otherwise takes properties in `<...>`.
    pub(crate) has_later_angle: bool,
    /// Whether releases of MLIR spell it differently.
    pub(crate) has_releases: bool,
}

pub(crate) struct Element {
    pub(crate) item: Item,
    pub(crate) space_before: bool,
}

/// How much of a list an element stands for.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Amount {
    /// All that earlier elements have left.
    #[default]
    Rest,
    /// The next member, or in a list of lists the next list.
    One,
}

pub(crate) enum Item {
    Literal(Box<str>),
    /// Spaces that are printed as they are. With none, only `space_before` counts.
    Blanks(Box<str>),
    Newline,
    AttrDict {
        with_keyword: bool,
    },
    PropDict,
    /// The names of a slot's operands or arguments.
    Values(usize, Amount),
    AllOperands,
    Property {
        index: usize,
        kind: PropertyKind,
        is_qualified: bool,
    },
    /// A unit property that the presence of its group stands for.
    Flag(usize),
    /// A later `attr-dict` shows this property even with its default value.
    Show(usize),
    /// The next item of a column.
    Column(usize),
    /// A value of the slot, whose position there is the next item of the column.
    Position {
        column: usize,
        slot: usize,
    },
    /// The latest value or type of a slot, once more.
    Again(OpPart),
    /// How many results a slot has, as a number, which a property may hold too.
    Count {
        slot: usize,
        stored: Option<OpPart>,
    },
    /// The `loc(...)` of the slot's latest argument.
    Location(usize),
    /// The regions of one group, or of all.
    Regions(Option<usize>, Amount, RegionForm),
    Successors(Option<usize>, Amount),
    Types {
        of: TypeList,
        amount: Amount,
        is_qualified: bool,
    },
    FunctionalType(TypeList, TypeList),
    /// The number of a form in Rust, and an index for each of its arguments.
    Native(usize, Vec<usize>),
    /// A form that is data, with its arguments filled in.
    Sequence(Vec<Element>),
    Optional(Box<OptionalGroup>),
    /// Clauses in any order. Each is an optional group that starts with a keyword.
    Clauses(Vec<OptionalGroup>),
    Choice(Box<Choice>),
    Repetition(Box<Repetition>),
    Let(Box<Let>),
    /// Nothing is left of this part, or its next inner list is empty.
    Absent(OpPart, Amount),
    /// The alternative that holds this is printed only for these releases of MLIR.
    Releases(RangeInclusive<u32>),
    Condition(Box<Condition>),
}

/// `if(part, "start")`: the alternative is printed only if the part is spelled with such a start.
pub(crate) struct Condition {
    /// A property, or the latest type of a slot.
    pub(crate) part: OpPart,
    pub(crate) starts: Vec<Box<str>>,
    /// False for `unless`.
    pub(crate) is_wanted: bool,
    /// True for `must`, which a reader checks too.
    pub(crate) is_read: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum RegionForm {
    #[default]
    Usual,
    /// Its terminator is printed even where it could be left out.
    Whole,
    /// `{}` is one empty block.
    SingleBlock,
}

#[derive(Clone, Copy)]
pub(crate) enum TypeList {
    Slot(usize),
    Operands,
    Results,
}

/// A part of an op. After the slots of its groups, each group of regions has a slot for its arguments.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum OpPart {
    Values(usize),
    Types(usize),
    Property(usize),
    Column(usize),
    Regions(usize),
    Successors(usize),
    /// All that `attr-dict` would show.
    Entries,
}

/// `(present) : (absent)?`
#[derive(Default)]
pub(crate) struct OptionalGroup {
    pub(crate) present: Vec<Element>,
    pub(crate) absent: Vec<Element>,
    /// The group is printed if the op has any of these.
    pub(crate) anchors: Vec<OpPart>,
    /// Whether the anchors are in `absent`, which turns that around.
    pub(crate) is_inverted: bool,
    pub(crate) amount: Amount,
    /// What tells a reader that the group is there. With none, it starts with a form, which is tried.
    pub(crate) openings: Vec<Opening>,
}

/// `(this | that)`
pub(crate) struct Choice {
    pub(crate) branches: Vec<Branch>,
    /// A reader tries the branch of each of these that comes next, in this order.
    pub(crate) openings: Vec<(Opening, usize)>,
    /// The branches that may be empty.
    pub(crate) empty: Vec<usize>,
}

impl Choice {
    /// The branch that a reader takes if none of the openings comes next.
    #[inline]
    pub(crate) fn fallback(&self, release: u32) -> Option<usize> {
        self.empty
            .iter()
            .rfind(|&&branch| self.branches[branch].releases.contains(&release))
            .or(self.empty.last())
            .copied()
    }
}

pub(crate) struct Branch {
    pub(crate) elements: Vec<Element>,
    /// A bit for each property that only other branches name, and so a later `attr-dict` shows.
    pub(crate) unspelled: u128,
    /// The releases of MLIR that write it. It is read in any.
    pub(crate) releases: RangeInclusive<u32>,
    /// The tokens by which an earlier branch that starts alike could go on where this one ends.
    pub(crate) rival_tokens: Vec<Box<str>>,
}

/// `each(body, separator)`
pub(crate) struct Repetition {
    pub(crate) body: Vec<Element>,
    pub(crate) separator: Option<Box<str>>,
    pub(crate) space_before_first: bool,
    /// The property or the column that holds the number of rounds.
    pub(crate) count: Option<OpPart>,
    /// What tells a reader that a first round comes, and that another does.
    pub(crate) openings: [Vec<Opening>; 2],
}

/// `let(target, source)`: a part that the text leaves out.
pub(crate) struct Let {
    pub(crate) target: OpPart,
    pub(crate) source: LetSource,
    /// Whether it gives way to a property that is written, as the printer always has it.
    pub(crate) is_fallback: bool,
    /// With [`Amount::One`], each input of a transform is only the latest type of its slot.
    pub(crate) amount: Amount,
}

pub(crate) enum LetSource {
    Constant(Constant),
    Item(Parameter),
    Derived(&'static Transform, Vec<RuleInput>),
    Property(usize),
    /// The latest item of the column.
    Column(usize),
    /// The type in the slot at the position that is the latest item of the column.
    TypeAt {
        slot: usize,
        column: usize,
    },
    /// The name of the slot's latest value, or else of the op's first result.
    Name {
        slot: Option<usize>,
        keeps_numbers: bool,
    },
    /// The position of a slot's latest type, or of a column's latest item.
    Index(OpPart),
    /// What the first pattern that matches makes of the text of these sources.
    Respelt(Vec<LetSource>, Vec<Respelling>),
    /// The latest operand of a slot.
    Operand(usize),
    /// The arguments that have been declared for another region.
    Arguments(usize),
}

/// A list in a property, or a parameter of one, which is read and written an item at a time.
pub(crate) struct Column {
    pub(crate) property: usize,
    pub(crate) holder: ColumnHolder,
    /// Which parameter of a dialect's value, or which side of a function type.
    pub(crate) field: usize,
}

/// What the items of a column are kept in.
#[derive(Clone)]
pub(crate) enum ColumnHolder {
    Array(Arc<PropertyKind>),
    /// An array of dictionaries, each left out if it is empty. It is absent if they all are.
    Dictionaries,
    /// An `array<iN: ...>` of this width.
    Integers(u32),
    FunctionType,
    Value(Arc<ValueDefinition>),
}

impl ColumnHolder {
    /// Whether these items of a field are more than a reader would give it unasked.
    pub(crate) fn is_set(&self, field: usize, items: &[Parameter]) -> bool {
        if let Self::Value(value) = self { value.is_set(field, items) } else { !items.is_empty() }
    }

    /// How many columns it can have.
    pub(crate) fn fields(&self) -> usize {
        match self {
            Self::FunctionType => 2,
            Self::Value(value) => value.parameters.len(),
            _ => 1,
        }
    }
}

impl Column {
    /// How an item is written, if it is an attribute.
    pub(crate) fn property_kind(&self) -> &PropertyKind {
        match &self.holder {
            ColumnHolder::Array(kind) => kind,
            _ => &PropertyKind::Any,
        }
    }

    /// How an item is written, unless it is an attribute.
    pub(crate) fn parameter_kind(&self) -> Option<&ParameterKind> {
        match &self.holder {
            ColumnHolder::Array(_) | ColumnHolder::Dictionaries => None,
            ColumnHolder::Integers(_) => Some(&ParameterKind::Number),
            ColumnHolder::FunctionType => Some(&ParameterKind::Type),
            ColumnHolder::Value(value) => Some(&value.parameters[self.field].kind),
        }
    }
}

impl LetSource {
    /// Whether it depends on what the text calls a value, which a printer does not choose.
    pub(crate) fn has_name(&self) -> bool {
        match self {
            Self::Respelt(sources, _) => sources.iter().any(Self::has_name),
            _ => matches!(self, Self::Name { .. }),
        }
    }
}
