//! The description from which an op is made.

use std::ops::Range;

use super::{Builder, NewOp};
use crate::ir::store::Id;
use crate::ir::{Attribute, Block, Location, Module, Op, Region, Type, Value};
use crate::syntax::Error;

/// Everything that an op is made of. [`insert`](Self::insert) makes just that, and
/// [`build`](Self::build) adds what follows from the op's definition.
#[derive(Clone, Debug)]
#[must_use]
pub struct OpSpec {
    pub(crate) name: Vec<u8>,
    pub(crate) operands: Vec<Value>,
    /// The ranges of `operands` that were given a name.
    pub(crate) operand_groups: Vec<(String, Range<usize>)>,
    pub(crate) results: Vec<Type>,
    pub(super) successors: Vec<Block>,
    pub(crate) regions: Vec<Region>,
    pub(crate) properties: Vec<(Vec<u8>, Attribute)>,
    pub(crate) attributes: Vec<(Vec<u8>, Attribute)>,
    location: Option<Location>,
}

impl OpSpec {
    /// An op with this full name, such as `arith.addi`, and nothing else yet.
    pub fn new(name: impl AsRef<[u8]>) -> Self {
        Self {
            name: name.as_ref().to_vec(),
            operands: Vec::new(),
            operand_groups: Vec::new(),
            results: Vec::new(),
            successors: Vec::new(),
            regions: Vec::new(),
            properties: Vec::new(),
            attributes: Vec::new(),
            location: None,
        }
    }

    /// Adds operands.
    pub fn operands(mut self, operands: impl IntoIterator<Item = Value>) -> Self {
        self.operands.extend(operands);
        self
    }

    /// Adds operands under the name that the op's definition has for them, for [`build`](Self::build).
    /// An op with several groups that vary in size needs this to tell them apart.
    pub fn operand_group(mut self, name: &str, operands: impl IntoIterator<Item = Value>) -> Self {
        let start = self.operands.len();
        self.operands.extend(operands);
        self.operand_groups.push((name.into(), start..self.operands.len()));
        self
    }

    /// Adds a result of each type.
    pub fn results(mut self, types: impl IntoIterator<Item = Type>) -> Self {
        self.results.extend(types);
        self
    }

    /// Adds blocks that the op may branch to.
    pub fn successors(mut self, blocks: impl IntoIterator<Item = Block>) -> Self {
        self.successors.extend(blocks);
        self
    }

    /// Adds regions that belong to no op yet.
    pub fn regions(mut self, regions: impl IntoIterator<Item = Region>) -> Self {
        self.regions.extend(regions);
        self
    }

    /// Adds an entry to `<{...}>`.
    pub fn property(mut self, name: impl AsRef<[u8]>, value: Attribute) -> Self {
        self.properties.push((name.as_ref().to_vec(), value));
        self
    }

    /// Adds entries to `<{...}>`.
    pub fn properties<K: AsRef<[u8]>>(
        self,
        entries: impl IntoIterator<Item = (K, Attribute)>,
    ) -> Self {
        entries.into_iter().fold(self, |spec, (name, value)| spec.property(name, value))
    }

    /// Adds an entry to `{...}`.
    pub fn attribute(mut self, name: impl AsRef<[u8]>, value: Attribute) -> Self {
        self.attributes.push((name.as_ref().to_vec(), value));
        self
    }

    /// Adds entries to `{...}`.
    pub fn attributes<K: AsRef<[u8]>>(
        self,
        entries: impl IntoIterator<Item = (K, Attribute)>,
    ) -> Self {
        entries.into_iter().fold(self, |spec, (name, value)| spec.attribute(name, value))
    }

    /// Sets the `loc(...)`.
    pub fn location(mut self, location: Location) -> Self {
        self.location = Some(location);
        self
    }

    /// [`Builder::insert`], with the builder last, so that the calls that describe the op can use it.
    pub fn insert(self, builder: &mut Builder<'_>) -> Result<Op, Error> {
        builder.insert(self)
    }

    /// [`Builder::insert_value`], with the builder last.
    pub fn insert_value(self, builder: &mut Builder<'_>) -> Result<Value, Error> {
        builder.insert_value(self)
    }
}

impl Module {
    pub(crate) fn check_op_name(name: &[u8]) -> Result<(), Error> {
        if name.is_empty() || name.contains(&0) {
            return Err(Error::new("the name of an op cannot be empty or hold a NUL"));
        }
        Ok(())
    }

    /// Checks a description, and makes an op that is in no block yet.
    pub(crate) fn make_op(&mut self, spec: OpSpec) -> Result<Op, Error> {
        Self::check_op_name(&spec.name)?;
        spec.operands.iter().try_for_each(|&operand| self.own_value(operand))?;
        spec.successors.iter().try_for_each(|&successor| self.own_block(successor))?;
        spec.location.map(|location| self.own_location(location)).transpose()?;
        let mut seen = hashbrown::HashSet::new();
        for &region in &spec.regions {
            self.own_region(region)?;
            if region.parent_op(self).is_some() || !seen.insert(region) {
                return Err(Error::new("a region can belong to only one op, once"));
            }
        }
        let (properties, attributes) = (
            self.optional_dictionary(spec.properties)?,
            self.optional_dictionary(spec.attributes)?,
        );
        let new = NewOp {
            operands: &spec.operands,
            result_types: &self.own_types(spec.results.iter())?,
            successors: &spec.successors,
            regions: &spec.regions,
            properties,
            attributes,
            location: spec.location.map(|location| location.0),
            ..NewOp::new(self.op_name(&spec.name))
        };
        Ok(self.push_op(new))
    }

    /// A dictionary, unless it would be empty.
    pub(crate) fn optional_dictionary(
        &mut self,
        entries: Vec<(Vec<u8>, Attribute)>,
    ) -> Result<Option<Id>, Error> {
        (!entries.is_empty()).then(|| Ok(self.dictionary_attribute(entries)?.0)).transpose()
    }

    pub(crate) fn own_value(&self, value: Value) -> Result<(), Error> {
        self.own(value.0, self.values.len(), "value")
    }

    pub(super) fn own_block(&self, block: Block) -> Result<(), Error> {
        self.own(block.0, self.blocks.len(), "block")
    }

    pub(super) fn own_region(&self, region: Region) -> Result<(), Error> {
        self.own(region.0, self.regions.len(), "region")
    }
}
