//! Adding, changing and erasing ops.

use std::ops::{Deref, DerefMut};

use hashbrown::{HashMap, HashSet};

use super::{OpSpec, foreign};
use crate::ir::store::{Id, Tag};
use crate::ir::walk::{Event, Walk};
use crate::ir::{Attribute, Block, Dictionary, Location, Module, Op, Owner, Region, Type, Value};
use crate::syntax::{Error, quote};

/// Where a [`Builder`] puts new ops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InsertionPoint {
    /// After the last op of a block.
    End(Block),
    /// Just before an op.
    Before(Op),
}

/// Edits the ops of a [`Module`], whose constructors for types and attributes it also offers.
///
/// Misuse is an error, and changes nothing. Rules that hold only for a finished module, such as
/// dominance, are left to [`verify`](crate::verify).
pub struct Builder<'m> {
    module: &'m mut Module,
    point: InsertionPoint,
    /// For each value, its users with the position of the operand. Made when first needed, and may
    /// hold uses that have since been changed or erased.
    uses: Option<HashMap<Value, Vec<(Op, usize)>>>,
}

impl<'m> Builder<'m> {
    /// A builder that inserts at the end of the module's body.
    pub fn new(module: &'m mut Module) -> Self {
        module.edited = true;
        Self { point: InsertionPoint::End(module.body()), module, uses: None }
    }

    /// Where new ops go.
    pub fn insertion_point(&self) -> InsertionPoint {
        self.point
    }

    /// Sets where new ops go.
    pub fn set_insertion_point(&mut self, point: InsertionPoint) -> Result<(), Error> {
        self.resolve(point)?;
        self.point = point;
        Ok(())
    }

    /// Makes an op at the insertion point.
    pub fn insert(&mut self, spec: OpSpec) -> Result<Op, Error> {
        let (block, next) = self.resolve(self.point)?;
        if !spec.regions.is_empty()
            && self.enclosing(block).any(|region| spec.regions.contains(&region))
        {
            return Err(Error::new("an op cannot be inserted into its own region"));
        }
        let op = self.module.make_op(spec)?;
        self.module.link(op, block, next);
        (0..op.operands(self).len()).for_each(|index| self.note_use(op, index));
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
        Ok(Value(Id::new(op.data(self).results.start as usize)))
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
        self.own_region(region)?;
        let types = self.own_types(argument_types.iter())?;
        let block = self.module.push_block();
        self.module.attach_block(region, block);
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
        location: Option<Location>,
    ) -> Result<Value, Error> {
        self.own_block(block).and(self.own_type(ty))?;
        location.map(|location| self.own_location(location)).transpose()?;
        Ok(self.module.push_value(Owner::Block(block), ty.0, location.map(|location| location.0)))
    }

    /// Sets an entry of an op's `{...}`, or removes it if `value` is `None`.
    pub fn set_attribute(
        &mut self,
        op: Op,
        name: impl AsRef<[u8]>,
        value: impl Into<Option<Attribute>>,
    ) -> Result<(), Error> {
        let old = self.live(op)?.data(self).attributes;
        self.module.ops[op.0.index()].attributes =
            self.module.with_entry(old, name.as_ref(), value.into())?;
        Ok(())
    }

    /// Sets an entry of an op's `<{...}>`, or removes it if `value` is `None`.
    pub fn set_property(
        &mut self,
        op: Op,
        name: impl AsRef<[u8]>,
        value: impl Into<Option<Attribute>>,
    ) -> Result<(), Error> {
        let old = self.live(op)?.data(self).properties;
        if old.is_some_and(|old| self.nodes().tag(old) != Tag::Dictionary) {
            return Err(Error::new("the op's properties are not a dictionary"));
        }
        self.module.ops[op.0.index()].properties =
            self.module.with_entry(old, name.as_ref(), value.into())?;
        Ok(())
    }

    /// Sets or removes an op's `loc(...)`.
    pub fn set_location(
        &mut self,
        op: Op,
        location: impl Into<Option<Location>>,
    ) -> Result<(), Error> {
        let location = location.into();
        self.live(op)?;
        location.map(|location| self.own_location(location)).transpose()?;
        self.module.ops[op.0.index()].location = location.map(|location| location.0);
        Ok(())
    }

    /// Changes one operand. This is the way to use a value that is defined further on.
    pub fn set_operand(&mut self, op: Op, index: usize, value: Value) -> Result<(), Error> {
        self.own_value(value)?;
        let slot = self.live(op)?.data(self).operands.range().nth(index);
        self.module.operands
            [slot.ok_or_else(|| Error::new(format!("the op has no operand {index}")))?] = value;
        self.note_use(op, index);
        Ok(())
    }

    /// Makes every user of `old` use `new`, which must have the same type.
    pub fn replace_uses(&mut self, old: Value, new: Value) -> Result<(), Error> {
        self.own_value(old).and(self.own_value(new))?;
        if old.ty(self) != new.ty(self) {
            let (old, new) = (old.ty(self).display(self), new.ty(self).display(self));
            return Err(Error::new(format!(
                "a value of type `{old}` cannot be replaced by one of type `{new}`"
            )));
        }
        self.users(old).into_iter().try_for_each(|(op, index)| self.set_operand(op, index, new))
    }

    /// Removes an op and all that it holds. Nothing outside it may still use a value from it.
    pub fn erase(&mut self, op: Op) -> Result<(), Error> {
        let block = self
            .live(op)?
            .parent_block(self)
            .ok_or_else(|| Error::new("the root op cannot be erased"))?;
        let (mut ops, mut values) = (HashSet::new(), Vec::new());
        for event in Walk::new(self, op) {
            match event {
                Event::EnterOp(inner) => {
                    ops.insert(inner);
                    values.extend(inner.results(self));
                }
                Event::EnterBlock(block) => values.extend(block.arguments(self)),
                _ => {}
            }
        }
        for value in values {
            if let Some(&(user, _)) = self.users(value).iter().find(|(user, _)| !ops.contains(user))
            {
                return Err(Error::new(format!(
                    "{} cannot be erased while {} uses it",
                    quote(op.name(self)),
                    quote(user.name(self))
                )));
            }
        }
        if self.point == InsertionPoint::Before(op) {
            self.point =
                op.data(self).next.map_or(InsertionPoint::End(block), InsertionPoint::Before);
        }
        ops.into_iter().for_each(|erased| self.module.unlink(erased));
        Ok(())
    }

    fn live(&self, op: Op) -> Result<Op, Error> {
        let data = self.ops.get(op.0.index()).ok_or_else(|| foreign("op"))?;
        if data.parent.is_none() && op != self.root {
            return Err(Error::new("the op has been erased"));
        }
        Ok(op)
    }

    /// The block of an insertion point, and the op that follows it.
    fn resolve(&self, point: InsertionPoint) -> Result<(Block, Option<Op>), Error> {
        match point {
            InsertionPoint::End(block) => {
                self.own_block(block)?;
                block.parent_op(self).map(|parent| self.live(parent)).transpose()?;
                Ok((block, None))
            }
            InsertionPoint::Before(op) => {
                let block = self
                    .live(op)?
                    .parent_block(self)
                    .ok_or_else(|| Error::new("nothing can come before the root op"))?;
                Ok((block, Some(op)))
            }
        }
    }

    fn enclosing(&self, block: Block) -> impl Iterator<Item = Region> {
        std::iter::successors(block.data(self).parent, |region| {
            region.parent_op(self)?.parent_block(self)?.data(self).parent
        })
    }

    fn note_use(&mut self, op: Op, index: usize) {
        if let Some(uses) = &mut self.uses {
            uses.entry(op.operands(self.module)[index]).or_default().push((op, index));
        }
    }

    fn users(&mut self, value: Value) -> Vec<(Op, usize)> {
        if self.uses.is_none() {
            self.uses = Some(HashMap::new());
            for op in (0..self.ops.len()).map(|index| Op(Id::new(index))) {
                (0..op.operands(self).len()).for_each(|index| self.note_use(op, index));
            }
        }
        let module = &*self.module;
        let Some(users) = self.uses.as_mut().and_then(|uses| uses.get_mut(&value)) else {
            return Vec::new();
        };
        let is_current = |op: Op, index| {
            op.parent_block(module).is_some() && op.operands(module).get(index) == Some(&value)
        };
        users.retain(|&(op, index)| op.0.index() < module.ops.len() && is_current(op, index));
        users.clone()
    }
}

impl Module {
    /// A dictionary with one entry set or removed, or `None` if that leaves it empty.
    fn with_entry(
        &mut self,
        dictionary: Option<Id>,
        name: &[u8],
        value: Option<Attribute>,
    ) -> Result<Option<Id>, Error> {
        let others =
            Dictionary::new(self.nodes(), dictionary).iter().filter(|entry| entry.0 != name);
        let entries: Vec<_> = others
            .map(|(key, value)| (key.to_vec(), value))
            .chain(value.map(|value| (name.to_vec(), value)))
            .collect();
        self.optional_dictionary(entries)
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
