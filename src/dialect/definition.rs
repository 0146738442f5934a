//! What is known of an op: its parts, how its types follow from one another, and its format.

use std::fmt::Write as _;
use std::ops::Range;
use std::sync::Arc;

use smallvec::SmallVec;

use super::enumeration::Enumeration;
use super::format::{Amount, Format, TypeList};
use super::infer::TypeRule;
use super::value::ValueDefinition;
use super::{Constant, Namer, OpRoles};
use crate::ir::store::Tag;
use crate::ir::{Attribute, Module, Op, Value};

/// It starts the name of a property that only a format sees, and that no op has.
pub(crate) const SCRATCH: char = '~';
pub(crate) const OPERAND_SIZES: &str = "operandSegmentSizes";
pub(crate) const RESULT_SIZES: &str = "resultSegmentSizes";
/// The names that those two had up to MLIR 16, and that it still reads.
const OLD_SIZES: [&str; 2] = ["operand_segment_sizes", "result_segment_sizes"];

#[derive(Default)]
pub(crate) struct Definition {
    pub(crate) support: Support,
    pub(crate) roles: OpRoles,
    /// The operand groups and then the result groups. An index into this list is called a slot.
    pub(crate) groups: Vec<Group>,
    pub(crate) operand_groups: usize,
    pub(crate) regions: Vec<Group>,
    pub(crate) successors: Vec<Group>,
    /// Sorted by name.
    pub(crate) properties: Vec<Property>,

    /// The properties that hold the sizes of the operand groups and of the result groups.
    pub(crate) sizes: [Option<usize>; 2],
    pub(crate) rules: Vec<TypeRule>,
    /// The op that ends each region when the text leaves it out.
    pub(crate) terminator: Option<Box<str>>,
    /// Whether `{}` is a region with one empty block.
    pub(crate) single_block: bool,
    pub(crate) default_dialect: Option<Arc<str>>,
    pub(crate) hints: Vec<Hint>,
    pub(crate) format: Format,
    /// The first release of MLIR that it is for, and the definition for those before.
    pub(super) earlier: Option<(u32, Arc<Definition>)>,
    /// The text of its entry, for a later entry that patches it.
    pub(super) fields: String,
}

/// Operands, results, regions or successors that share a name.
pub(crate) struct Group {
    pub(crate) name: Box<str>,
    pub(crate) arity: Arity,
    /// The type of each, if it is always the same.
    pub(crate) ty: Option<Constant>,
    /// The kind of type that the syntax writes without its name.
    pub(crate) stripped: Option<Arc<ValueDefinition>>,
    /// Whether a type without a `!` is the dialect's own, and not the builtin one that it looks like.
    pub(crate) is_of_dialect: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arity {
    One,
    Optional,
    Many,
    /// A list of lists, whose lengths are in this property.
    Nested(usize),
}

impl Arity {
    #[inline]
    pub(crate) fn allows(self, count: usize) -> bool {
        match self {
            Self::One => count == 1,
            Self::Optional => count <= 1,
            Self::Many | Self::Nested(_) => true,
        }
    }
}

pub(crate) struct Property {
    pub(crate) name: Box<str>,
    pub(crate) kind: PropertyKind,
    pub(crate) is_optional: bool,
    /// What the reader gives an op whose text leaves it out.
    pub(crate) default: Option<Constant>,

    /// Whether `attr-dict` shows it even when it has its default value.
    pub(crate) shows_default: bool,
    /// Whether it holds the sizes of groups, which follow from the rest of the text.
    pub(crate) is_derived: bool,
    /// Whether it is kept in `{...}`, as all were before MLIR 17.
    pub(crate) is_attribute: bool,
}

/// How a property is written where the format names it.
#[derive(Clone)]
pub(crate) enum PropertyKind {
    /// Any attribute, in full.
    Any,
    /// A builtin attribute of one sort, in full.
    Builtin(Tag),
    /// A string, written as `@name`.
    Name,
    /// A number of this type, without the type.
    Number(Constant),
    /// `array<i64: 1, 2>` with this element type, written as `[1, 2]`.
    Numbers(Constant),
    /// An integer, written as the name of its case.
    Enum(Arc<Enumeration>),
    /// A dialect's attribute or type, without its name.
    Stripped(Arc<ValueDefinition>),
    /// A dialect's attribute that holds an enum, written as the name of its case alone.
    Keyword { value: Arc<ValueDefinition>, is_quoted: bool },
    /// A string, written without quotes if it is a word.
    Word,
    /// An array whose items are of this kind.
    List(Arc<PropertyKind>),
    /// The same, without brackets if it has one item.
    Some(Arc<PropertyKind>),
    /// A dictionary for each parameter of a function, or nothing if all are empty.
    Dictionaries,
}

pub(crate) enum Hint {
    /// A name for a result group. Without one, the op's own name serves.
    Results(usize, Option<Box<str>>),
    Code(&'static Namer),
}

/// Where each group's members are among those of all the groups.
pub(crate) type Ranges = SmallVec<[Range<u32>; 8]>;

impl Definition {
    #[inline]
    pub(crate) fn operands(&self) -> &[Group] {
        &self.groups[..self.operand_groups]
    }

    #[inline]
    pub(crate) fn results(&self) -> &[Group] {
        &self.groups[self.operand_groups..]
    }

    pub(crate) fn is_result(&self, slot: usize) -> bool {
        (self.operand_groups..self.groups.len()).contains(&slot)
    }

    /// The slot for the arguments of a group of regions.
    #[inline]
    pub(crate) fn argument_slot(&self, regions: usize) -> usize {
        self.groups.len() + regions
    }

    #[inline]
    pub(crate) fn arity(&self, slot: usize) -> Arity {
        self.groups.get(slot).map_or(Arity::Many, |group| group.arity)
    }

    /// How many members of a slot get the one type of a `let`, if `untyped` have names but no type.
    pub(crate) fn implied_types(&self, slot: usize, amount: Amount, untyped: usize) -> usize {
        let is_one = amount == Amount::One
            || self.arity(slot) == Arity::One
            || self.is_result(slot) && untyped == 0;
        if is_one { 1 } else { untyped }
    }

    pub(crate) fn slots_of(&self, list: TypeList) -> Range<usize> {
        match list {
            TypeList::Slot(slot) => slot..slot + 1,
            TypeList::Operands => 0..self.operand_groups,
            TypeList::Results => self.operand_groups..self.groups.len(),
        }
    }

    #[inline]
    pub(crate) fn property_index(&self, name: &[u8]) -> Option<usize> {
        let found = self.properties.iter().position(|it| it.name.as_bytes() == name);
        found.or_else(|| Some(self.renamed_sizes().find(|it| it.0.as_bytes() == name)?.1))
    }

    /// The old name and the index of each property that holds sizes.
    #[inline]
    pub(super) fn renamed_sizes(&self) -> impl Iterator<Item = (&'static str, usize)> {
        let named = OLD_SIZES.into_iter().zip(self.sizes).filter_map(|(old, it)| Some((old, it?)));
        named.filter(|&(_, index)| !self.properties[index].is_attribute)
    }

    #[cfg(feature = "cli")]
    pub(super) fn reads_more_than(&self, other: &Self) -> bool {
        let has_more = self.format.has_releases || self.properties.len() > other.properties.len();
        self.support.is_readable() && (has_more || !other.support.is_readable())
    }

    /// Whether it is of the same op as `other`. It may have more properties that are optional.
    #[cfg(feature = "cli")]
    pub(super) fn has_parts_of(&self, other: &Self) -> bool {
        let arities = |of: &Self| {
            let lists = [of.operands(), of.results(), &of.regions, &of.successors];
            lists.map(|groups| {
                groups.iter().map(|group| std::mem::discriminant(&group.arity)).collect::<Vec<_>>()
            })
        };
        let has =
            |of: &Self, property: &Property| of.property_index(property.name.as_bytes()).is_some();
        arities(self) == arities(other)
            && other.properties.iter().all(|property| has(self, property))
            && self
                .properties
                .iter()
                .all(|property| !property.is_required() || has(other, property))
    }

    /// The index of each property in a list of names with spaces between them.
    pub(crate) fn properties_named(&self, names: &str) -> Vec<usize> {
        names.split(' ').filter_map(|name| self.property_index(name.as_bytes())).collect()
    }

    /// The name of each property that has a default value, and that value.
    pub(crate) fn defaults(&self) -> impl Iterator<Item = (&str, &Constant)> {
        self.properties.iter().filter_map(|it| Some((&*it.name, it.default.as_ref()?)))
    }

    pub(crate) fn has_property(&self, name: &[u8]) -> bool {
        self.property_index(name).is_some_and(|index| !self.properties[index].is_attribute)
    }

    /// The range of each operand group among the op's operands, and then of each result group.
    #[inline]
    pub(crate) fn ranges(&self, op: Op, module: &Module) -> Option<Ranges> {
        let mut ranges = Ranges::new();
        let totals = [op.operands(module).len(), op.results(module).len()];
        for (side, groups) in [self.operands(), self.results()].into_iter().enumerate() {
            match self.sizes[side] {
                None => split_evenly(groups, totals[side], &mut ranges)?,
                Some(property) => {
                    let sizes = op.attribute(module, &*self.properties[property].name)?;
                    split_by_sizes(groups, totals[side], sizes_in(sizes, module)?, &mut ranges)?
                }
            }
        }
        Some(ranges)
    }
}

/// Divides `total` members among groups. Those that vary in size get equal shares.
#[inline]
pub(crate) fn split_evenly(groups: &[Group], total: usize, ranges: &mut Ranges) -> Option<()> {
    let fixed = groups.iter().filter(|group| group.arity == Arity::One).count();
    let share = total.checked_sub(fixed)?.checked_div(groups.len() - fixed).unwrap_or(0);
    let sizes = groups.iter().map(|it| if it.arity == Arity::One { 1 } else { share as u32 });
    split_by_sizes(groups, total, sizes, ranges)
}

#[inline]
pub(crate) fn split_by_sizes(
    groups: &[Group],
    total: usize,
    sizes: impl ExactSizeIterator<Item = u32>,
    ranges: &mut Ranges,
) -> Option<()> {
    (sizes.len() == groups.len()).then_some(())?;
    let mut end = 0u32;
    for (group, size) in groups.iter().zip(sizes) {
        let start = end;
        end = start.checked_add(size).filter(|_| group.arity.allows(size as usize))?;
        ranges.push(start..end);
    }
    (end as usize == total).then_some(())
}

/// The numbers of an `array<i32: ...>`.
pub(crate) fn sizes_in(
    sizes: Attribute,
    module: &Module,
) -> Option<impl ExactSizeIterator<Item = u32>> {
    let node = module.nodes().get(sizes.0);
    let is_i32_array = node.tag == Tag::DenseArray && module.is_signless(node.element(), 32);
    is_i32_array.then(|| node.bytes.as_chunks().0.iter().map(|&bytes| u32::from_le_bytes(bytes)))
}

impl Definition {
    /// Whether [`name_values`](Self::name_values) may name anything.
    pub(crate) fn has_hints(&self) -> bool {
        !self.hints.is_empty()
    }

    /// Suggests names for the op's results, and for the arguments of its regions.
    pub(crate) fn name_values(&self, op: Op, module: &Module, name: &mut dyn FnMut(Value, &str)) {
        for hint in &self.hints {
            match hint {
                Hint::Code(namer) => (namer.name_values)(op, module, name),
                Hint::Results(slot, given) => {
                    let range = self.ranges(op, module).map(|ranges| ranges[*slot].clone());
                    let first =
                        range.and_then(|mut range| op.result(module, range.next()? as usize));
                    let own =
                        op.name(module).rsplit(|&byte| byte == b'.').next().unwrap_or_default();
                    if let Some(first) = first {
                        name(first, given.as_deref().unwrap_or(&String::from_utf8_lossy(own)));
                    }
                }
            }
        }
    }

    pub(super) fn describe(&self) -> String {
        let groups = |groups: &[Group]| groups.iter().map(Group::describe).collect::<Vec<_>>();
        let own = self
            .properties
            .iter()
            .filter(|property| !property.is_derived && !property.is_scratch());
        let lists = [
            ("operands", groups(self.operands())),
            ("results", groups(self.results())),
            ("properties", own.map(Property::describe).collect()),
            ("regions", groups(&self.regions)),
            ("successors", groups(&self.successors)),
        ];
        let mut text = String::new();
        for (title, items) in lists.into_iter().filter(|list| !list.1.is_empty()) {
            _ = writeln!(text, "{title}: {}", items.join(", "));
        }
        let format = self.fields.lines().rev().find_map(|field| field.strip_prefix(" format "));
        text.extend(
            format.filter(|_| self.support.is_readable()).map(|format| format!("format: {format}")),
        );
        text.trim_end().into()
    }
}

impl Group {
    fn describe(&self) -> String {
        let arity = match self.arity {
            Arity::One => "",
            Arity::Optional => "?",
            Arity::Many | Arity::Nested(_) => "...",
        };
        let ty = self.ty.as_ref().map(|ty| format!(": {}", ty.text()));
        format!("{}{arity}{}", self.name, ty.unwrap_or_default())
    }
}

impl Property {
    #[inline]
    pub(crate) fn is_scratch(&self) -> bool {
        self.name.starts_with(SCRATCH)
    }

    /// Whether nothing stands in for it where it is left out.
    pub(crate) fn is_required(&self) -> bool {
        !self.is_optional && self.default.is_none()
    }

    fn describe(&self) -> String {
        match &self.default {
            Some(default) => format!("{} = {}", self.name, default.text()),
            None => format!("{}{}", self.name, if self.is_optional { "?" } else { "" }),
        }
    }
}

/// How well a definition knows its op's custom syntax.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Support {
    #[default]
    Full,

    /// It is not known, for this reason.
    Unreadable(String),
}

impl Support {
    pub(crate) fn is_readable(&self) -> bool {
        !matches!(self, Self::Unreadable(_))
    }
}
