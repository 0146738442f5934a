//! The builder: its insertion point, and adding ops, regions and blocks.

use std::fmt;
use std::ops::{Deref, DerefMut};

use super::OpSpec;
use crate::ir::{Block, Location, Module, Op, Owner, Region, Type, Value};
use crate::syntax::Error;

/// Where a [`Builder`] puts ops. Those inserted one after another end up in that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum InsertionPoint {
    /// Before the ops that a block has now.
    Start(Block),
    /// After the last op of a block.
    End(Block),
    /// Just before an op.
    Before(Op),
    /// Between an op and the one that now follows it.
    After(Op),
}

/// Edits the ops of a [`Module`], whose constructors for types and attributes it also offers.
///
/// Misuse, such as naming an op that was erased, is an error and changes nothing. Rules that hold
/// only for a finished module, such as dominance, are left to [`verify`](crate::verify).
pub struct Builder<'m> {
    pub(super) module: &'m mut Module,
    /// Always `End` or `Before`.
    pub(super) point: InsertionPoint,
}

impl<'m> Builder<'m> {
    /// A builder that inserts at the end of the module's body.
    pub fn new(module: &'m mut Module) -> Self {
        Self { point: InsertionPoint::End(module.body()), module }
    }

    /// Where new ops go, as [`End`](InsertionPoint::End) or [`Before`](InsertionPoint::Before).
    pub fn insertion_point(&self) -> InsertionPoint {
        self.point
    }

    /// Sets where new ops go.
    pub fn set_insertion_point(&mut self, point: InsertionPoint) -> Result<(), Error> {
        let (block, next) = self.resolve(point)?;
        self.point = next.map_or(InsertionPoint::End(block), InsertionPoint::Before);
        Ok(())
    }

    /// Makes an op at the insertion point.
    pub fn insert(&mut self, spec: OpSpec) -> Result<Op, Error> {
        let (block, next) = self.resolve(self.point)?;
        spec.operands.iter().try_for_each(|&operand| self.live_value(operand))?;
        spec.successors.iter().try_for_each(|&successor| self.live_block(successor))?;
        if !spec.regions.is_empty()
            && self.enclosing(block).any(|region| spec.regions.contains(&region))
        {
            return Err(Error::new("an op cannot be inserted into its own region"));
        }
        let op = self.module.make_op(spec)?;
        self.edit().link(op, block, next);
        self.module.add_uses(op);
        Ok(op)
    }

    /// Makes an op at the insertion point, and returns its only result.
    pub fn insert_value(&mut self, spec: OpSpec) -> Result<Value, Error> {
        if spec.results.len() != 1 {
            return Err(Error::new(format!(
                "the op must have one result, not {}",
                spec.results.len()
            )));
        }
        let op = self.insert(spec)?;
        Ok(Value(self.id(op.data(self).results.start as usize)))
    }

    /// Makes an empty region, to be given to an op before or after it is filled.
    pub fn create_region(&mut self) -> Region {
        self.module.push_region()
    }

    /// Adds a block at the end of a region, with an argument of each type.
    pub fn append_block(
        &mut self,
        region: Region,
        argument_types: &[Type],
    ) -> Result<Block, Error> {
        self.live_region(region)?;
        let types = self.own_types(argument_types.iter())?;
        let block = self.module.push_block();
        self.edit().attach_block(region, block);
        for ty in types {
            self.module.push_value(Owner::Block(block), ty, None);
        }
        Ok(block)
    }

    /// Adds an argument to a block.
    pub fn add_argument(
        &mut self,
        block: Block,
        ty: Type,
        location: impl Into<Option<Location>>,
    ) -> Result<Value, Error> {
        let location = location.into();
        self.live_block(block).and(self.own_type(ty))?;
        location.map(|location| self.own_location(location)).transpose()?;
        Ok(self.edit().push_value(Owner::Block(block), ty.0, location.map(|location| location.0)))
    }

    /// The module, for a change to its ops that has passed every check.
    pub(crate) fn edit(&mut self) -> &mut Module {
        self.module.edited = true;
        self.module
    }

    /// The block that holds an op. `action` is what is refused for the root, which has none.
    pub(super) fn block_of(&self, op: Op, action: &str) -> Result<Block, Error> {
        self.live_op(op)?;
        op.parent_block(self).ok_or_else(|| Error::new(format!("the root op cannot {action}")))
    }

    /// The block of an insertion point, and the op that follows it.
    pub(super) fn resolve(&self, point: InsertionPoint) -> Result<(Block, Option<Op>), Error> {
        let beside = |op| self.block_of(op, "have an op beside it");
        Ok(match point {
            InsertionPoint::Start(block) => {
                self.live_block(block)?;
                (block, block.first_op(self))
            }
            InsertionPoint::End(block) => self.live_block(block).map(|()| (block, None))?,
            InsertionPoint::Before(op) => (beside(op)?, Some(op)),
            InsertionPoint::After(op) => (beside(op)?, op.next_op(self)),
        })
    }

    /// The regions around a block, from the inside out.
    pub(super) fn enclosing(&self, block: Block) -> impl Iterator<Item = Region> {
        std::iter::successors(block.parent_region(self), |region| {
            region.parent_op(self)?.parent_block(self)?.parent_region(self)
        })
    }
}

impl Deref for Builder<'_> {
    type Target = Module;

    fn deref(&self) -> &Module {
        self.module
    }
}

impl DerefMut for Builder<'_> {
    fn deref_mut(&mut self) -> &mut Module {
        self.module
    }
}

impl fmt::Debug for Builder<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Builder").field("insertion_point", &self.point).finish_non_exhaustive()
    }
}
