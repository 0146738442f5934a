//! Ids together with their module, which read without being given it.

use std::fmt;
use std::hash::{Hash, Hasher};

use bstr::BStr;

use super::walk::{Event, Walk};
use super::{
    Attribute, AttributeKind, Block, Elements, Location, LocationKind, Module, Op, Region, Type,
    TypeKind, Value,
};
use crate::syntax::{Error, Position};

/// An id and the module that has it. It comes from [`Module::get`] or [`Module::ops`].
///
/// It borrows the module, so it cannot go stale. To edit, keep its [`id`](Self::id).
#[derive(Clone, Copy)]
pub struct Ref<'m, Id> {
    module: &'m Module,
    id: Id,
}

/// An [`Op`] with its module.
pub type OpRef<'m> = Ref<'m, Op>;
/// A [`Region`] with its module.
pub type RegionRef<'m> = Ref<'m, Region>;
/// A [`Block`] with its module.
pub type BlockRef<'m> = Ref<'m, Block>;
/// A [`Value`] with its module.
pub type ValueRef<'m> = Ref<'m, Value>;
/// A [`Type`] with its module. It displays as its spelling.
pub type TypeRef<'m> = Ref<'m, Type>;
/// An [`Attribute`] with its module. It displays as its spelling.
pub type AttributeRef<'m> = Ref<'m, Attribute>;
/// A [`Location`] with its module. It displays as its spelling.
pub type LocationRef<'m> = Ref<'m, Location>;

/// Any of the ids that a module makes.
pub trait Handle: Copy {
    /// Checks that `module` made it, and has not erased it.
    fn check(self, module: &Module) -> Result<(), Error>;
}

macro_rules! handles {
    ($($id:ident by $check:ident),*) => {$(
        impl Handle for $id {
            fn check(self, module: &Module) -> Result<(), Error> {
                module.$check(self).map(drop)
            }
        }
    )*};
}

handles!(
    Op by live_op, Region by live_region, Block by live_block, Value by live_value,
    Type by own_type, Attribute by own_attribute, Location by own_location
);

impl Module {
    /// What an id stands for.
    ///
    /// # Errors
    /// If it is of another module, or has been erased.
    pub fn get<Id: Handle>(&self, id: Id) -> Result<Ref<'_, Id>, Error> {
        id.check(self).map(|()| Ref { module: self, id })
    }

    /// Every op, the root first, in the order of the text.
    pub fn ops(&self) -> Ops<'_> {
        Ref { module: self, id: self.root }.walk()
    }
}

impl<'m, Id: Copy> Ref<'m, Id> {
    /// The bare id, which borrows nothing.
    pub fn id(self) -> Id {
        self.id
    }

    /// The module that has it.
    pub fn module(self) -> &'m Module {
        self.module
    }

    fn to<Other>(self, id: Other) -> Ref<'m, Other> {
        Ref { module: self.module, id }
    }

    fn each<Other: Copy>(self, ids: &'m [Other]) -> impl ExactSizeIterator<Item = Ref<'m, Other>> {
        ids.iter().map(move |&id| self.to(id))
    }
}

impl<'m> OpRef<'m> {
    /// The full name, such as `func.call`.
    pub fn name(self) -> &'m BStr {
        self.id.name(self.module)
    }

    /// The values that it uses.
    pub fn operands(self) -> impl ExactSizeIterator<Item = ValueRef<'m>> {
        self.each(self.id.operands(self.module))
    }

    /// The operand at `index`, if there are that many.
    pub fn operand(self, index: usize) -> Option<ValueRef<'m>> {
        self.id.operands(self.module).get(index).map(|&value| self.to(value))
    }

    /// The values that it defines.
    pub fn results(self) -> impl ExactSizeIterator<Item = ValueRef<'m>> {
        self.id.results(self.module).map(move |value| self.to(value))
    }

    /// The result at `index`, if there are that many.
    pub fn result(self, index: usize) -> Option<ValueRef<'m>> {
        self.id.result(self.module, index).map(|value| self.to(value))
    }

    /// The blocks that it may branch to.
    pub fn successors(self) -> impl ExactSizeIterator<Item = BlockRef<'m>> {
        self.each(self.id.successors(self.module))
    }

    /// The regions that it holds.
    pub fn regions(self) -> impl ExactSizeIterator<Item = RegionRef<'m>> {
        self.each(self.id.regions(self.module))
    }

    /// The property of this name, or else the attribute.
    pub fn attribute(self, name: impl AsRef<[u8]>) -> Option<AttributeRef<'m>> {
        self.id.attribute(self.module, name).map(|attribute| self.to(attribute))
    }

    /// All that [`attribute`](Self::attribute) finds: the properties, and then the other attributes.
    pub fn attributes(self) -> impl Iterator<Item = (&'m BStr, AttributeRef<'m>)> {
        let properties = self.id.named_properties(self.module);
        let others = self.id.attributes(self.module).iter();
        let others = others.filter(move |(name, _)| properties.get(name).is_none());
        properties.iter().chain(others).map(move |(name, value)| (name, self.to(value)))
    }

    /// Its `loc(...)`, if it has one.
    pub fn location(self) -> Option<LocationRef<'m>> {
        self.id.location(self.module).map(|location| self.to(location))
    }

    /// Where its name stands in the text that it was parsed from.
    pub fn position(self) -> Option<Position> {
        self.id.position(self.module)
    }

    /// The block that holds it. The root has none.
    pub fn parent_block(self) -> Option<BlockRef<'m>> {
        self.id.parent_block(self.module).map(|block| self.to(block))
    }

    /// The op that holds it.
    pub fn parent_op(self) -> Option<Self> {
        self.id.parent_op(self.module).map(|op| self.to(op))
    }

    /// The op before it in its block.
    pub fn previous_op(self) -> Option<Self> {
        self.id.previous_op(self.module).map(|op| self.to(op))
    }

    /// The op after it in its block.
    pub fn next_op(self) -> Option<Self> {
        self.id.next_op(self.module).map(|op| self.to(op))
    }

    /// This op and every op inside it, each before those that it holds.
    pub fn walk(self) -> Ops<'m> {
        Ops { module: self.module, events: Walk::new(self.module, self.id), last: None }
    }

    /// This op and every op inside it, each after those that it holds.
    pub fn walk_post_order(self) -> impl Iterator<Item = Self> {
        Walk::new(self.module, self.id).filter_map(move |event| match event {
            Event::ExitOp(op) => Some(self.to(op)),
            _ => None,
        })
    }

    /// As [`Op::error`].
    pub fn error(self, message: impl Into<String>) -> Error {
        self.id.error(self.module, message)
    }
}

/// A walk over ops in the order of the text, which can leave out what an op holds.
pub struct Ops<'m> {
    module: &'m Module,
    events: Walk<'m>,
    last: Option<Op>,
}

impl Ops<'_> {
    /// Goes on after the op that came last, without entering its regions.
    pub fn skip_regions(&mut self) {
        if let Some(op) = self.last {
            self.events.leave(op);
        }
    }
}

impl<'m> Iterator for Ops<'m> {
    type Item = OpRef<'m>;

    fn next(&mut self) -> Option<OpRef<'m>> {
        self.last = self.events.find_map(|event| match event {
            Event::EnterOp(op) => Some(op),
            _ => None,
        });
        self.last.map(|id| Ref { module: self.module, id })
    }
}

impl<'m> RegionRef<'m> {
    /// Its blocks, of which the first is the entry.
    pub fn blocks(self) -> impl ExactSizeIterator<Item = BlockRef<'m>> {
        self.each(self.id.blocks(self.module))
    }

    /// The op that holds it, once it has been given to one.
    pub fn parent_op(self) -> Option<OpRef<'m>> {
        self.id.parent_op(self.module).map(|op| self.to(op))
    }
}

impl<'m> BlockRef<'m> {
    /// The values that it defines.
    pub fn arguments(self) -> impl ExactSizeIterator<Item = ValueRef<'m>> {
        self.each(self.id.arguments(self.module))
    }

    /// The ops directly inside it.
    pub fn ops(self) -> impl Iterator<Item = OpRef<'m>> {
        self.id.ops(self.module).map(move |op| self.to(op))
    }

    /// Its last op, which is the terminator where there is one.
    pub fn last_op(self) -> Option<OpRef<'m>> {
        self.id.last_op(self.module).map(|op| self.to(op))
    }

    /// The region that holds it.
    pub fn parent_region(self) -> Option<RegionRef<'m>> {
        self.id.parent_region(self.module).map(|region| self.to(region))
    }

    /// The op that holds it.
    pub fn parent_op(self) -> Option<OpRef<'m>> {
        self.id.parent_op(self.module).map(|op| self.to(op))
    }
}

impl<'m> ValueRef<'m> {
    /// Its type.
    pub fn ty(self) -> TypeRef<'m> {
        self.to(self.id.ty(self.module))
    }

    /// The op whose result it is. A block argument has none.
    pub fn defining_op(self) -> Option<OpRef<'m>> {
        self.id.defining_op(self.module).map(|op| self.to(op))
    }

    /// The block whose argument it is, or that holds the op whose result it is.
    pub fn parent_block(self) -> Option<BlockRef<'m>> {
        self.id.parent_block(self.module).map(|block| self.to(block))
    }

    /// As [`Value::uses`].
    pub fn uses(self) -> impl Iterator<Item = (OpRef<'m>, usize)> {
        self.id.uses(self.module).map(move |(op, position)| (self.to(op), position))
    }

    /// The `loc(...)` of a block argument, or of the op whose result this is.
    pub fn location(self) -> Option<LocationRef<'m>> {
        self.id.location(self.module).map(|location| self.to(location))
    }

    /// The name that the source gave it, without the `%`.
    pub fn name(self) -> Option<&'m BStr> {
        self.id.name(self.module)
    }
}

impl<'m> TypeRef<'m> {
    /// What it is, with its parts.
    pub fn kind(self) -> TypeKind<'m> {
        self.id.kind(self.module)
    }

    /// The dimensions of a vector, or of a tensor or memref that is ranked. `None` is `?`.
    pub fn shape(self) -> Option<Vec<Option<u64>>> {
        self.id.shape(self.module)
    }

    /// The type of the elements of a tensor, a memref or a vector.
    pub fn element_type(self) -> Option<Self> {
        self.id.element_type(self.module).map(|ty| self.to(ty))
    }
}

impl<'m> AttributeRef<'m> {
    /// What it is, with its parts.
    pub fn kind(self) -> AttributeKind<'m> {
        self.id.kind(self.module)
    }

    /// Its text, if it is a string.
    pub fn as_string(self) -> Option<&'m BStr> {
        self.id.as_string(self.module)
    }

    /// The name without its `@`, if it is a symbol that is not nested.
    pub fn as_symbol(self) -> Option<&'m BStr> {
        self.id.as_symbol(self.module)
    }

    /// Its value, if it is an integer that fits.
    pub fn as_i64(self) -> Option<i64> {
        self.id.as_i64(self.module)
    }

    /// Its elements, if it is `dense<...>` or `array<...>`.
    pub fn as_elements(self) -> Option<Elements<'m>> {
        self.id.as_elements(self.module)
    }

    /// The type that it holds, if it is a type attribute.
    pub fn as_type(self) -> Option<TypeRef<'m>> {
        self.id.as_type(self.module).map(|ty| self.to(ty))
    }
}

impl<'m> LocationRef<'m> {
    /// What it is, with its parts.
    pub fn kind(self) -> LocationKind<'m> {
        self.id.kind(self.module)
    }

    /// The first file and position in it, looking through names, callees and fused members.
    pub fn file_position(self) -> Option<(&'m BStr, Position)> {
        self.id.file_position(self.module)
    }
}

macro_rules! spelt {
    ($($id:ident),*) => {$(
        impl fmt::Display for Ref<'_, $id> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.id.display(self.module).fmt(f)
            }
        }
    )*};
}

spelt!(Type, Attribute, Location);

impl<Id: PartialEq> PartialEq for Ref<'_, Id> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.module, other.module) && self.id == other.id
    }
}

impl<Id: Eq> Eq for Ref<'_, Id> {}

impl<Id: Hash> Hash for Ref<'_, Id> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

impl<Id: fmt::Debug> fmt::Debug for Ref<'_, Id> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.id.fmt(f)
    }
}

impl fmt::Debug for Ops<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Ops").field("last", &self.last).finish_non_exhaustive()
    }
}
