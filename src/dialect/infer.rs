//! The types that an op's text leaves out, and how they follow from those that it gives.
//!
//! The reader works them out, and the printer checks that they would be worked out right. Both
//! take the same steps, from [`Definition::next_inference`].

use smallvec::SmallVec;

use super::Definition;
use super::definition::Arity;
use super::interpreter::Takes;
use crate::dialect::Constant;
use crate::ir::store::{Id, Node};
use crate::ir::{Attribute, Module, Type};

pub(crate) enum TypeRule {
    /// These slots, a bit for each, have one type.
    Same(u64),
    Derived {
        target: usize,
        transform: &'static Transform,
        inputs: Vec<RuleInput>,
    },
}

#[derive(Clone, Copy)]
pub(crate) enum RuleInput {
    Types(usize),
    Property(usize),
}

/// Works out types from other types and from properties, such as the element type of a memref.
pub(crate) struct Transform {
    pub(crate) name: &'static str,
    /// Each input is [`Takes::Types`] or [`Takes::Property`].
    pub(crate) takes: &'static [Takes],
    pub(crate) apply: fn(&mut Maker<'_>, &Given) -> Option<Inferred>,
}

/// The inputs of a [`Transform`], types and properties each in the order in which it takes them.
#[derive(Default)]
pub(crate) struct Given {
    pub(crate) types: SmallVec<[SmallVec<[Type; 2]>; 2]>,
    pub(crate) properties: SmallVec<[Option<Attribute>; 2]>,
}

impl Given {
    /// The first type of the input at `index`.
    pub(crate) fn ty(&self, index: usize) -> Option<Type> {
        self.types[index].first().copied()
    }
}

pub(crate) enum Inferred {
    /// Every member of the group has this type.
    Each(Type),
    List(Vec<Type>),
}

/// Makes values for the reader. For the printer it only finds them: a value that the module lacks
/// cannot be the one that an op has.
pub(crate) enum Maker<'m> {
    Adds(&'m mut Module),
    /// It also knows the first type that the op has in the place being worked out.
    Finds(&'m Module, Option<Type>),
}

impl Maker<'_> {
    pub(crate) fn module(&self) -> &Module {
        match self {
            Self::Adds(module) => module,
            Self::Finds(module, _) => module,
        }
    }

    /// The caller must know that `node` is a valid value in normal form.
    pub(crate) fn make(&mut self, node: Node<'_>) -> Option<Id> {
        match self {
            Self::Adds(module) => Some(module.store.intern(node)),
            Self::Finds(module, _) => module.store.find(node),
        }
    }
}

/// Where the types of a slot come from.
pub(crate) enum TypeSource<'d> {
    Constant(&'d Constant),
    SameAs(usize),
    Derived(&'static Transform, &'d [RuleInput]),
}

impl Definition {
    /// A bit for each slot.
    #[inline]
    pub(crate) fn all_slots(&self) -> u64 {
        (1 << self.groups.len()) - 1
    }

    /// A slot whose types follow from those of the `known` slots. Only the `filled` have any.
    #[inline]
    pub(crate) fn next_inference(
        &self,
        known: u64,
        filled: u64,
    ) -> Option<(usize, TypeSource<'_>)> {
        let unknown = self.all_slots() & !known;
        if unknown == 0 {
            return None;
        }
        // One type does not tell how many results there are.
        let takes_one_type =
            |slot: &usize| *slot < self.operand_groups || self.groups[*slot].arity == Arity::One;
        let by_constant = bits(unknown).filter(takes_one_type).find_map(|slot| {
            self.groups[slot].ty.as_ref().map(|ty| (slot, TypeSource::Constant(ty)))
        });
        by_constant.or_else(|| {
            self.rules.iter().find_map(|rule| match rule {
                TypeRule::Same(slots) => {
                    let source = bits(slots & known & filled).next()?;
                    Some((bits(slots & unknown).find(takes_one_type)?, TypeSource::SameAs(source)))
                }
                TypeRule::Derived { target, transform, inputs } => {
                    let is_missing =
                        |it: &RuleInput| matches!(it, RuleInput::Types(slot) if unknown >> slot & 1 == 1);
                    (unknown >> target & 1 == 1 && !inputs.iter().any(is_missing))
                        .then_some((*target, TypeSource::Derived(transform, inputs)))
                }
            })
        })
    }
}

pub(crate) fn gather<T: IntoIterator<Item = Type>>(
    inputs: &[RuleInput],
    types: impl Fn(usize) -> T,
    properties: &[Option<Attribute>],
) -> Given {
    let mut given = Given::default();
    for input in inputs {
        match *input {
            RuleInput::Types(slot) => given.types.push(types(slot).into_iter().collect()),
            RuleInput::Property(index) => given.properties.push(properties[index]),
        }
    }
    given
}

/// The positions of the bits that are set.
#[inline]
pub(crate) fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let position = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(position)
    })
}
