//! Reading an op by its definition.

mod columns;
mod elements;
mod finish;
mod groups;
mod properties;

use std::ops::{Deref, DerefMut};

use smallvec::SmallVec;

use super::Definition;
use super::slots::Slots;
use crate::dialect::{Argument, Parameter, Reader, ValueName};
use crate::ir::store::Id;
use crate::ir::{Attribute, Block, NewOp, Op, OpName, Region, Type};
use crate::syntax::Error;

/// A reader, and the parts of the op that it has found so far. Forms add to them.
pub(crate) struct Reading<'r, 'a> {
    reader: &'r mut Reader<'a>,
    definition: &'r Definition,
    name: OpName,
    names: Slots<ValueName>,
    types: Slots<Type>,
    /// The types of all operands, where the format gives them in one list.
    operand_types: Option<SmallVec<[Type; 4]>>,
    /// All operands and all result types, where they come in one list that written sizes divide.
    operand_names: Option<Vec<ValueName>>,
    result_types: Option<Vec<Type>>,
    /// The slot and the position of each declared argument that has a location.
    locations: Vec<(usize, usize, Argument)>,
    /// The items of each column of the format.
    columns: Vec<Vec<Parameter>>,
    /// A bit for each property whose items give way to a value that is written whole.
    fallbacks: u128,
    /// The slot and the length of each list in a list of lists of operands.
    nested_lengths: Vec<(usize, u32)>,
    properties: SmallVec<[Option<Attribute>; 16]>,
    /// A dictionary that was read and holds no property, so that it serves as it is.
    dictionary: Option<Id>,
    /// Any other attributes.
    attributes: Vec<(Vec<u8>, Attribute)>,
    /// Each with the index of its group.
    regions: SmallVec<[(usize, Region); 2]>,
    successors: SmallVec<[(usize, Block); 2]>,
}

pub(super) fn op(
    definition: &Definition,
    reader: &mut Reader<'_>,
    name: OpName,
) -> Result<Op, Error> {
    let mut reading = Reading {
        reader,
        definition,
        name,
        names: Slots::new(),
        types: Slots::new(),
        operand_types: None,
        operand_names: None,
        result_types: None,
        locations: Vec::new(),
        fallbacks: 0,
        columns: vec![Vec::new(); definition.format.columns.len()],
        nested_lengths: Vec::new(),
        properties: SmallVec::from_elem(None, definition.properties.len()),
        dictionary: None,
        attributes: Vec::new(),
        regions: SmallVec::new(),
        successors: SmallVec::new(),
    };
    reading.elements(&definition.format.elements)?;
    reading.finish()
}

impl<'r> Reading<'r, '_> {
    pub(crate) fn definition(&self) -> &'r Definition {
        self.definition
    }

    /// The op's full name.
    pub(crate) fn op_name(&self) -> String {
        String::from_utf8_lossy(&self.module_mut().op_names[self.name.0 as usize]).into_owned()
    }

    /// A string that the format gives to a form.
    pub(crate) fn argument_text(&self, index: usize) -> &'r str {
        &self.definition.format.texts[index]
    }

    #[inline]
    pub(crate) fn add_name(&mut self, slot: usize, name: ValueName) {
        self.names.push(slot, name);
    }

    pub(crate) fn add_names(&mut self, slot: usize, names: impl IntoIterator<Item = ValueName>) {
        names.into_iter().for_each(|name| self.add_name(slot, name));
    }

    #[inline]
    pub(crate) fn add_type(&mut self, slot: usize, ty: Type) {
        self.types.push(slot, ty);
    }

    pub(crate) fn add_types(&mut self, slot: usize, types: impl IntoIterator<Item = Type>) {
        types.into_iter().for_each(|ty| self.add_type(slot, ty));
    }

    pub(crate) fn names_of(&self, slot: usize) -> &[ValueName] {
        self.names.get(slot)
    }

    /// How many arguments have been declared for the next region of a group.
    pub(crate) fn declared_arguments(&self, group: usize) -> usize {
        self.names.get(self.definition.argument_slot(group)).len()
    }

    /// The types that have been read for a slot.
    pub(crate) fn types_of(&self, slot: usize) -> &[Type] {
        self.types.get(slot)
    }

    /// Reads `%name`.
    #[inline]
    pub(crate) fn one_operand(&mut self, slot: usize) -> Result<(), Error> {
        self.value_name().map(|name| self.add_name(slot, name))
    }

    /// Reads `%a, %b`, or nothing, and tells how many there were.
    #[inline]
    pub(crate) fn operand_list(&mut self, slot: usize) -> Result<usize, Error> {
        let mut count = 0;
        while if count == 0 { self.peek("%") } else { self.eat(",") } {
            self.one_operand(slot)?;
            count += 1;
        }
        Ok(count)
    }

    /// Reads one or more types with commas between them.
    #[inline]
    pub(crate) fn type_list(&mut self, slot: usize) -> Result<(), Error> {
        loop {
            self.ty().map(|ty| self.add_type(slot, ty))?;
            if !self.eat(",") {
                return Ok(());
            }
        }
    }

    /// Reads `(%a, %b : i8, i8)` or `()` if it comes next, and tells how many operands it had.
    pub(crate) fn typed_operands_in_parentheses(&mut self, slot: usize) -> Result<usize, Error> {
        if !self.eat("(") {
            return Ok(0);
        }
        let (before, count) = (self.types_of(slot).len(), self.operand_list(slot)?);
        if count > 0 {
            self.expect(":")?;
            self.type_list(slot)?;
        }
        if self.types_of(slot).len() - before != count {
            return Err(self.expected("a type for each operand"));
        }
        self.expect(")").map(|()| count)
    }

    /// Says that the last `length` operands of the slot are one list in a list of lists.
    pub(crate) fn end_nested_list(&mut self, slot: usize, length: usize) {
        self.nested_lengths.push((slot, length as u32));
    }

    pub(crate) fn one_successor(&mut self, group: usize) -> Result<(), Error> {
        self.successor().map(|block| self.successors.push((group, block)))
    }

    /// Reads a region, and gives it the block and the terminator that the text may leave out.
    pub(crate) fn one_region(
        &mut self,
        group: usize,
        arguments: &[Argument],
    ) -> Result<Region, Error> {
        let region = self.region(arguments)?;
        let (definition, mut module) = (self.definition, self.module_mut());
        if region.blocks(&module).is_empty()
            && (definition.single_block || definition.terminator.is_some())
        {
            let block = module.push_block();
            module.attach_block(region, block);
        }
        if let (Some(name), Some(&block)) = (&definition.terminator, region.blocks(&module).last())
            && block.last_op(&module).is_none_or(|last| last.name(&module) != &**name)
        {
            let mut regions = Vec::new();
            for _ in 0..self.dialects().implied_regions(name.as_bytes()) {
                let (region, inside) = (module.push_region(), module.push_block());
                module.attach_block(region, inside);
                regions.push(region);
            }
            let name = module.op_name(name.as_bytes());
            let terminator = module.push_op(NewOp { regions: &regions, ..NewOp::new(name) });
            module.link(terminator, block, None);
        }
        self.add_region(group, region);
        Ok(region)
    }

    pub(crate) fn add_region(&mut self, group: usize, region: Region) {
        self.regions.push((group, region));
    }
}

impl<'a> Deref for Reading<'_, 'a> {
    type Target = Reader<'a>;

    #[inline]
    fn deref(&self) -> &Reader<'a> {
        self.reader
    }
}

impl DerefMut for Reading<'_, '_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Self::Target {
        self.reader
    }
}
