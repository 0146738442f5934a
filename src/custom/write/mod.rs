//! Writing an op by its definition.
//!
//! Each part of the op is ticked off as it is written. At the end, what is left must be just what
//! the reader would put back. So a format or a form that overlooks a part cannot lose it.

mod columns;
mod elements;
mod finish;
mod groups;
mod lookahead;
mod properties;

use std::ops::{Deref, DerefMut, Range};

use bstr::BStr;

use smallvec::SmallVec;

use super::implied::SoFar;
use super::{Definition, Start};
use crate::dialect::definition::{Arity, Ranges, sizes_in, split_evenly};
use crate::dialect::{Parameter, Piece, RegionStyle, Writer};
use crate::ir::store::Tag;
use crate::ir::{Attribute, Block, Op, Region, Type, Value};

/// A writer, and the parts of the op that it has yet to write. Forms take from them.
pub(crate) struct Writing<'w, 'a> {
    writer: &'w mut Writer<'a>,
    definition: &'w Definition,
    op: Op,
    ranges: Ranges,
    properties: SmallVec<[Option<Attribute>; 16]>,
    /// The items of each column of the format, unless its property is not of that shape.
    columns: Vec<Option<Vec<Parameter>>>,
    done: Done<'a>,
    /// Places where something optional was left out, and what must so not come next.
    gaps: SmallVec<[((u32, u32), Start<'w>); 8]>,
}

/// How far the writing has come.
struct Done<'a> {
    slots: SmallVec<[SlotDone; 8]>,
    /// How many successors of each group have been written, and how many items of each column.
    successors: SmallVec<[usize; 2]>,
    columns: SmallVec<[usize; 4]>,
    /// A bit for each property that has been written.
    properties: u128,
    /// Those of them that are written an item at a time.
    by_items: u128,
    /// Those that the format names only in alternatives which were not taken.
    unspelled: u128,
    /// Those that `attr-dict` is to show even with their default values.
    shown: u128,
    /// The attributes that are not properties, and have not been written.
    attributes: SmallVec<[(&'a BStr, Attribute); 4]>,
    /// How many declared arguments have a location that is yet to be written.
    owed_locations: usize,
    /// It grows with each member or item, which shows that a round has come further.
    steps: usize,
}

impl Done<'_> {
    /// A derived `clone` would copy each list an item at a time.
    #[inline]
    fn copy(&self) -> Self {
        Self {
            slots: SmallVec::from_slice(&self.slots),
            successors: SmallVec::from_slice(&self.successors),
            columns: SmallVec::from_slice(&self.columns),
            attributes: SmallVec::from_slice(&self.attributes),
            ..*self
        }
    }
}

/// How many of a slot's members have been written.
#[derive(Clone, Copy, Default)]
struct SlotDone {
    names: u32,
    types: u32,
    /// The inner lists of a list of lists, or for a slot of arguments, the regions of its group.
    lists: u32,
}

pub(super) fn op<'w>(definition: &'w Definition, op: Op, writer: &'w mut Writer<'_>) -> Option<()> {
    let mut writing = Writing {
        ranges: definition.ranges(op, writer.module())?,
        writer,
        definition,
        op,
        properties: SmallVec::from_elem(None, definition.properties.len()),
        columns: Vec::new(),
        done: Done {
            slots: SmallVec::from_elem(
                SlotDone::default(),
                definition.argument_slot(definition.regions.len()),
            ),
            successors: SmallVec::from_elem(0, definition.successors.len()),
            columns: SmallVec::from_elem(0, definition.format.columns.len()),
            properties: 0,
            by_items: 0,
            unspelled: 0,
            shown: 0,
            attributes: SmallVec::new(),
            owed_locations: 0,
            steps: 0,
        },
        gaps: SmallVec::new(),
    };
    writing.sort_entries()?;
    if !definition.format.columns.is_empty() {
        writing.split_columns();
    }
    writing.elements(&definition.format.elements)?;
    writing.finish()
}

impl<'w, 'a> Writing<'w, 'a> {
    pub(crate) fn definition(&self) -> &'w Definition {
        self.definition
    }

    pub(crate) fn op(&self) -> Op {
        self.op
    }

    /// A string that the format gives to a form.
    pub(crate) fn argument_text(&self, index: usize) -> &'w str {
        &self.definition.format.texts[index]
    }

    #[inline]
    fn range(&self, slot: usize) -> Range<usize> {
        self.ranges[slot].start as usize..self.ranges[slot].end as usize
    }

    /// The operands or arguments of a slot, without ticking them off.
    #[inline]
    pub(crate) fn peek_operands(&self, slot: usize) -> &'a [Value] {
        let module = self.module();
        let Some(group) = slot.checked_sub(self.definition.groups.len()) else {
            return self.op.operands(module).get(self.range(slot)).unwrap_or_default();
        };
        // Arguments are those of the next region of the group.
        let regions = self.peek_regions(group).unwrap_or_default();
        let is_one = self.definition.regions[group].arity == Arity::One;
        let region = regions.get(if is_one { 0 } else { self.done.slots[slot].lists as usize });
        region
            .and_then(|region| region.blocks(module).first())
            .map_or(&[], |entry| entry.arguments(module))
    }

    #[inline]
    fn size_of(&self, slot: usize) -> usize {
        self.ranges.get(slot).map_or_else(|| self.peek_operands(slot).len(), |range| range.len())
    }

    /// Ticks off the names of the next members of a slot.
    #[inline]
    pub(crate) fn next_values(&mut self, slot: usize, count: usize) -> Option<&'a [Value]> {
        let values =
            self.peek_operands(slot).get(self.done.slots[slot].names as usize..)?.get(..count)?;
        self.done.slots[slot].names += count as u32;
        self.done.steps += count;
        if slot >= self.definition.groups.len() {
            self.done.owed_locations += values.iter().filter(|&&it| self.has_location(it)).count();
        }
        Some(values)
    }

    /// Ticks off the types of the next members of a slot.
    #[inline]
    fn next_types(&mut self, slot: usize, count: usize) -> Option<SmallVec<[Type; 4]>> {
        let start = self.type_count(slot);
        (start + count <= self.size_of(slot)).then_some(())?;
        self.done.slots[slot].types += count as u32;
        self.done.steps += count;
        let mut types = SmallVec::new();
        (start..start + count).for_each(|position| types.push(self.type_at(slot, position)));
        Some(types)
    }

    /// The types of a slot, without ticking them off.
    #[inline]
    pub(crate) fn peek_types(
        &self,
        slot: usize,
    ) -> impl ExactSizeIterator<Item = Type> + Clone + use<'a> {
        self.definition.types_of(slot, self.op, self.module(), &self.ranges)
    }

    /// The operands of a slot, which the caller must write.
    #[inline]
    pub(crate) fn take_operands(&mut self, slot: usize) -> &'a [Value] {
        self.done.slots[slot].names = self.size_of(slot) as u32;
        self.peek_operands(slot)
    }

    /// The types of a slot, which the caller must write, or know that its reader works out.
    #[inline]
    pub(crate) fn take_types(
        &mut self,
        slot: usize,
    ) -> impl ExactSizeIterator<Item = Type> + Clone + use<'a> {
        self.done.slots[slot].types = self.size_of(slot) as u32;
        self.peek_types(slot)
    }

    /// The operands of a slot, whose names and types are both the caller's to write.
    pub(crate) fn take_typed_operands(&mut self, slot: usize) -> &'a [Value] {
        self.done.slots[slot].types = self.size_of(slot) as u32;
        self.take_operands(slot)
    }

    /// The lists in a list of lists of operands, whose names and types are the caller's to write.
    pub(crate) fn take_nested_operands(&mut self, slot: usize) -> Option<Vec<&'a [Value]>> {
        self.take_typed_operands(slot);
        let lists = self.nested_operands(slot)?;
        self.done.slots[slot].lists = lists.len() as u32;
        Some(lists)
    }

    fn nested_operands(&mut self, slot: usize) -> Option<Vec<&'a [Value]>> {
        let Arity::Nested(property) = self.definition.groups[slot].arity else { return None };
        let (mut rest, lengths) = (self.peek_operands(slot), self.take_property(property)?);
        let lists =
            sizes_in(lengths, self.module())?.map(|length| rest.split_off(..length as usize));
        lists.collect::<Option<_>>().filter(|_| rest.is_empty())
    }

    /// The length of the next list in a list of lists.
    fn next_length(&self, slot: usize) -> Option<usize> {
        let Arity::Nested(property) = self.definition.arity(slot) else { return None };
        let mut lengths = sizes_in(self.properties[property]?, self.module())?;
        lengths.nth(self.done.slots[slot].lists as usize).map(|length| length as usize)
    }

    fn members<T>(
        groups: &[crate::dialect::definition::Group],
        group: usize,
        all: &'a [T],
    ) -> Option<&'a [T]> {
        let mut ranges = Ranges::new();
        split_evenly(groups, all.len(), &mut ranges)?;
        Some(&all[ranges[group].start as usize..ranges[group].end as usize])
    }

    fn peek_regions(&self, group: usize) -> Option<&'a [Region]> {
        Self::members(&self.definition.regions, group, self.op.regions(self.module()))
    }

    fn peek_successors(&self, group: usize) -> Option<&'a [Block]> {
        Self::members(&self.definition.successors, group, self.op.successors(self.module()))
    }

    pub(crate) fn take_regions(&mut self, group: usize) -> Option<&'a [Region]> {
        let regions = self.peek_regions(group)?;
        let done = &mut self.done.slots[self.definition.argument_slot(group)];
        // The caller declares the arguments itself.
        (done.names + done.types == 0).then(|| done.lists = regions.len() as u32)?;
        Some(regions)
    }

    /// The only region of a group.
    pub(crate) fn take_region(&mut self, group: usize) -> Option<Region> {
        only(self.take_regions(group)?.iter().copied())
    }

    pub(crate) fn take_successors(&mut self, group: usize) -> Option<&'a [Block]> {
        let blocks = self.peek_successors(group)?;
        self.done.successors[group] = blocks.len();
        Some(blocks)
    }

    /// Writes `%a, %b`.
    #[inline]
    pub(crate) fn values(&mut self, values: &[Value]) -> &mut Self {
        self.separated(values, |writer, &value| writer.value_name(value));
        self
    }

    /// Writes `i8, i16`.
    #[inline]
    pub(crate) fn types(&mut self, types: impl IntoIterator<Item = Type>) -> &mut Self {
        self.separated(types, Writer::ty);
        self
    }

    /// Writes the types of these values.
    pub(crate) fn types_of(&mut self, values: &[Value]) -> &mut Self {
        let module = self.module();
        self.types(values.iter().map(|value| value.ty(module)))
    }

    /// Writes keywords, punctuation and spaces. Unlike the writer's own, it can be followed by
    /// the methods here.
    #[inline]
    pub(crate) fn put(&mut self, text: &str) -> &mut Self {
        match text.strip_prefix(' ') {
            Some(rest) => self.writer.space().text(rest),
            None => self.writer.text(text),
        };
        self
    }

    /// Writes `(%a, %b : i8, i8)`, unless there are no operands.
    pub(crate) fn typed_operands_in_parentheses(&mut self, values: &[Value]) -> &mut Self {
        if !values.is_empty() {
            self.put("(").values(values).put(" : ").types_of(values).put(")");
        }
        self
    }

    /// Writes what follows an arrow: one type alone, and any other number in parentheses.
    pub(crate) fn result_types(
        &mut self,
        types: impl ExactSizeIterator<Item = Type> + Clone,
    ) -> &mut Self {
        let nodes = self.module().nodes();
        match only(types.clone()).filter(|ty| nodes.tag(ty.0) != Tag::FunctionType) {
            Some(_) => self.types(types),
            None => self.put("(").types(types).put(")"),
        }
    }

    /// Writes a region with its terminator. `is_declared` says that the caller has written the
    /// arguments of its entry block.
    pub(crate) fn whole_region(&mut self, region: Region, is_declared: bool) -> Option<()> {
        let style = RegionStyle { hidden_op: None, ..self.region_style(region, is_declared)? };
        self.piece(Piece::Region(region, style));
        Some(())
    }

    /// How to write a region without the terminator and the label that the reader would put back.
    fn region_style(&self, region: Region, is_declared: bool) -> Option<RegionStyle> {
        let (module, definition) = (self.module(), self.definition);
        let implies_block = definition.single_block || definition.terminator.is_some();
        let blocks = region.blocks(module);
        let (Some(entry), Some(last)) = (blocks.first(), blocks.last()) else {
            return (!implies_block).then(RegionStyle::default);
        };
        let (has_arguments, is_empty) =
            (!entry.arguments(module).is_empty(), entry.first_op(module).is_none());
        let hides_entry_label = if has_arguments {
            is_declared
        } else {
            implies_block && is_empty && blocks.len() == 1
        };
        if hides_entry_label
            && (is_empty && blocks.len() > 1 || region.entry_has_predecessor(module))
        {
            return None;
        }
        let Some(name) = definition.terminator.as_deref() else {
            return Some(RegionStyle { hides_entry_label, hidden_op: None });
        };
        let terminator = last.last_op(module).filter(|op| op.name(module) == name)?;
        let is_implied = blocks.len() == 1
            && self.has_implied_regions(terminator)
            && self.is_bare(terminator)
            && terminator.previous_op(module).is_none_or(|before| before.name(module) != name);
        Some(RegionStyle { hides_entry_label, hidden_op: is_implied.then_some(terminator) })
    }

    /// Whether a terminator has just the regions that a reader gives one which is left out.
    fn has_implied_regions(&self, terminator: Op) -> bool {
        let (module, regions) = (self.module(), terminator.regions(self.module()));
        let is_empty = |region: &Region| {
            only(region.blocks(module))
                .is_some_and(|it| it.first_op(module).is_none() && it.arguments(module).is_empty())
        };
        regions.len() == self.dialects().implied_regions(terminator.name(module))
            && regions.iter().all(is_empty)
    }

    /// How many arguments have been declared for the next region of a group.
    pub(crate) fn declared_arguments(&self, group: usize) -> usize {
        self.done.slots[self.definition.argument_slot(group)].names as usize
    }

    /// Whether an op has nothing to show but its name and its regions.
    pub(crate) fn is_bare(&self, op: Op) -> bool {
        op.operands(self.module()).is_empty()
            && op.results(self.module()).len() == 0
            && self.is_plain(op)
    }

    /// Whether an op has no successors, properties, attributes or location to show.
    pub(crate) fn is_plain(&self, op: Op) -> bool {
        let (module, data) = (self.module(), op.data(self.module()));
        op.successors(module).is_empty()
            && data.attributes.is_none()
            && data.properties.is_none()
            && !self.shows(data.location)
    }

    /// Whether a block argument has a location to show, for which its syntax may have no room.
    pub(crate) fn has_location(&self, argument: Value) -> bool {
        self.shows(argument.data(self.module()).location)
    }
}

/// The one item, if there is exactly one.
pub(crate) fn only<T>(items: impl IntoIterator<Item = T>) -> Option<T> {
    let mut items = items.into_iter();
    items.next().filter(|_| items.next().is_none())
}

impl<'a> Deref for Writing<'_, 'a> {
    type Target = Writer<'a>;

    #[inline]
    fn deref(&self) -> &Writer<'a> {
        self.writer
    }
}

impl DerefMut for Writing<'_, '_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Self::Target {
        self.writer
    }
}
