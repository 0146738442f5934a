//! Making and changing IR. Each constructor checks its arguments and returns the normal form, so
//! the parser and the user's code make the same values.

mod attributes;
mod blocks;
mod builder;
mod constants;
mod copy;
mod dense_attributes;
mod dialect_values;
mod edit;
mod locations;
mod merge;
mod op_spec;
mod operands;
mod rearrange;
mod structure;
mod types;

pub use builder::{Builder, InsertionPoint};
pub(crate) use merge::{Copies, Moves, TakenOps, TakenSoFar};
pub use op_spec::OpSpec;
pub(crate) use structure::NewOp;

use super::store::{Id, Tag};
use super::{Attribute, Block, Location, Module, Op, Owner, Region, Type, Value};
use crate::syntax::Error;

fn foreign(what: &str) -> Error {
    Error::new(format!("the {what} belongs to another module"))
}

impl Module {
    /// Checks that an id is one of the `count` that this module has of its kind.
    fn own(&self, id: Id, count: usize, kind: &str) -> Result<(), Error> {
        if self.made(id) && id.index() < count { Ok(()) } else { Err(foreign(kind)) }
    }

    fn tag_of(&self, id: Id) -> Option<Tag> {
        (self.made(id) && id.index() < self.nodes().len()).then(|| self.nodes().tag(id))
    }

    pub(crate) fn own_type(&self, ty: Type) -> Result<Tag, Error> {
        self.tag_of(ty.0).filter(|tag| tag.is_type()).ok_or_else(|| foreign("type"))
    }

    pub(crate) fn own_attribute(&self, attribute: Attribute) -> Result<Tag, Error> {
        self.tag_of(attribute.0).filter(|tag| !tag.is_type()).ok_or_else(|| foreign("attribute"))
    }

    pub(crate) fn own_location(&self, location: Location) -> Result<Tag, Error> {
        self.tag_of(location.0)
            .filter(|&tag| tag.is_location() || tag == Tag::DialectAttribute)
            .ok_or_else(|| foreign("location"))
    }

    pub(crate) fn live_op(&self, op: Op) -> Result<(), Error> {
        self.own(op.0, self.ops.len(), "op")?;
        if op.data(self).parent.is_none() && op != self.root {
            return Err(Error::new("the op has been erased"));
        }
        Ok(())
    }

    /// Erasing unlinks the ops at every depth, so the nearest op tells.
    fn outlives(&self, what: &str, holder: Option<Op>) -> Result<(), Error> {
        let live = holder.map_or(Ok(()), |op| self.live_op(op));
        live.map_err(|_| Error::new(format!("the {what} has been erased with its op")))
    }

    pub(crate) fn live_region(&self, region: Region) -> Result<(), Error> {
        self.own_region(region)?;
        self.outlives("region", region.parent_op(self))
    }

    pub(crate) fn live_block(&self, block: Block) -> Result<(), Error> {
        self.own_block(block)?;
        block.parent_region(self).ok_or_else(|| Error::new("the block has been erased"))?;
        self.outlives("block", block.parent_op(self))
    }

    pub(crate) fn live_value(&self, value: Value) -> Result<(), Error> {
        self.own_value(value)?;
        if value.data(self).owner == Owner::Erased {
            return Err(Error::new("the argument has been erased"));
        }
        let holder = value.defining_op(self).or_else(|| value.parent_block(self)?.parent_op(self));
        self.outlives("value", holder)
    }
}
