//! Changing the parts of an op that exists.

use super::Builder;
use crate::ir::store::{Id, Tag};
use crate::ir::{Attribute, Block, Dictionary, Location, Module, Op, Type, Value};
use crate::syntax::Error;

/// # Changing an op
impl Builder<'_> {
    /// Sets an entry of an op's `{...}`, or removes it if `value` is `None`.
    ///
    /// If the op has a property of this name, that is what changes, as it is what
    /// [`Op::attribute`] reads.
    pub fn set_attribute(
        &mut self,
        op: Op,
        name: impl AsRef<[u8]>,
        value: impl Into<Option<Attribute>>,
    ) -> Result<(), Error> {
        self.live_op(op)?;
        let mut value = value.into();
        if op.named_properties(self).get(&name).is_some() {
            // An attribute that the property hid must not show in its place.
            self.set_property(op, &name, value.take())?;
        }
        let old = op.data(self).attributes;
        let new = self.module.with_entry(old, name.as_ref(), value)?;
        self.edit().update_op(op, |data| data.attributes = new);
        Ok(())
    }

    /// Sets an entry of an op's `<{...}>`, or removes it if `value` is `None`.
    pub fn set_property(
        &mut self,
        op: Op,
        name: impl AsRef<[u8]>,
        value: impl Into<Option<Attribute>>,
    ) -> Result<(), Error> {
        self.live_op(op)?;
        let old = op.data(self).properties;
        if old.is_some_and(|old| self.nodes().tag(old) != Tag::Dictionary) {
            return Err(Error::new("the op's properties are not a dictionary"));
        }
        let new = self.module.with_entry(old, name.as_ref(), value.into())?;
        self.edit().update_op(op, |data| data.properties = new);
        Ok(())
    }

    /// Sets or removes an op's `loc(...)`.
    pub fn set_location(
        &mut self,
        op: Op,
        location: impl Into<Option<Location>>,
    ) -> Result<(), Error> {
        let location = location.into();
        self.live_op(op)?;
        location.map(|location| self.own_location(location)).transpose()?;
        self.edit().update_op(op, |data| data.location = location.map(|location| location.0));
        Ok(())
    }

    /// Changes one operand. This is the way to use a value that is defined further on.
    pub fn set_operand(&mut self, op: Op, index: usize, value: Value) -> Result<(), Error> {
        self.live_op(op).and(self.live_value(value))?;
        if index >= op.operands(self).len() {
            return Err(Error::new(format!("the op has no operand {index}")));
        }
        self.edit().change_use(op, index, value);
        Ok(())
    }

    /// Changes one of the blocks that an op may branch to.
    pub fn set_successor(&mut self, op: Op, index: usize, block: Block) -> Result<(), Error> {
        self.live_op(op).and(self.live_block(block))?;
        let slot = op.data(self).successors.range().nth(index);
        let slot = slot.ok_or_else(|| Error::new(format!("the op has no successor {index}")))?;
        self.edit().successors[slot] = block;
        Ok(())
    }

    /// Changes the type of a result or of a block argument, for its users too.
    pub fn set_type(&mut self, value: Value, ty: Type) -> Result<(), Error> {
        self.live_value(value).and(self.own_type(ty))?;
        self.edit().update_value(value, |data| data.ty = ty.0);
        Ok(())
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
        let old = Dictionary::new(self.nodes(), dictionary);
        if old.get(name) == value {
            return Ok(dictionary);
        }
        let others = old.iter().filter(|entry| entry.0 != name);
        let entries: Vec<_> = others
            .map(|(key, value)| (key.to_vec(), value))
            .chain(value.map(|value| (name.to_vec(), value)))
            .collect();
        self.optional_dictionary(entries)
    }
}
