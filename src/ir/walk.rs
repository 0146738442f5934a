//! A walk over an op and all that it holds, which needs no stack however deep the regions nest.

use super::store::Id;
use super::{Block, Module, Op, Region};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    EnterOp(Op),
    EnterRegion(Region),
    EnterBlock(Block),
    ExitRegion(Region),
    ExitOp(Op),
}

pub(crate) struct Walk<'m> {
    module: &'m Module,
    root: Op,
    next: Option<Event>,
}

impl<'m> Walk<'m> {
    pub(crate) fn new(module: &'m Module, root: Op) -> Self {
        Self { module, root, next: Some(Event::EnterOp(root)) }
    }

    /// Goes on at the end of an op that has just been entered.
    pub(super) fn leave(&mut self, op: Op) {
        self.next = Some(Event::ExitOp(op));
    }

    #[inline(always)]
    fn after(&self, event: Event) -> Option<Event> {
        let module = self.module;
        let region_of = |op: Op, index| {
            op.regions(module).get(index).map_or(Event::ExitOp(op), |&r| Event::EnterRegion(r))
        };
        let block_of = |region: Region, index| {
            region
                .blocks(module)
                .get(index)
                .map_or(Event::ExitRegion(region), |&b| Event::EnterBlock(b))
        };
        let op_in = |block: Block, op: Option<Op>| match op {
            Some(op) => Some(Event::EnterOp(op)),
            None => {
                Some(block_of(block.data(module).parent?, block.data(module).index as usize + 1))
            }
        };
        match event {
            Event::EnterOp(op) => Some(region_of(op, 0)),
            Event::EnterRegion(region) => Some(block_of(region, 0)),
            Event::EnterBlock(block) => op_in(block, block.data(module).first),
            Event::ExitRegion(region) => {
                Some(region_of(region.parent_op(module)?, region.data(module).index as usize + 1))
            }
            Event::ExitOp(op) if op == self.root => None,
            Event::ExitOp(op) => op_in(op.data(module).parent?, op.data(module).next),
        }
    }
}

impl Iterator for Walk<'_> {
    type Item = Event;

    #[inline(always)]
    fn next(&mut self) -> Option<Event> {
        let event = self.next?;
        self.next = self.after(event);
        Some(event)
    }
}

/// How an op or a block uses an interned value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum UsedAs {
    OpLocation,
    ArgumentLocation,
    TypeOrAttribute,
}

/// Visits every use of a type, attribute or location, in the order in which MLIR hands out aliases.
/// Many ops share a dictionary, so `opens` is asked whether to go through its values.
pub(crate) fn visit_uses(
    module: &Module,
    locations: bool,
    mut opens: impl FnMut(Id) -> bool,
    mut visit: impl FnMut(Id, UsedAs),
) {
    for event in Walk::new(module, module.root) {
        match event {
            Event::EnterOp(op) => {
                if let Some(location) = op.data(module).location.filter(|_| locations) {
                    visit(location, UsedAs::OpLocation);
                }
            }
            Event::EnterBlock(block) => visit_arguments(module, block, locations, &mut visit),
            Event::ExitOp(op) => visit_signature(module, op, &mut opens, &mut visit),
            Event::EnterRegion(_) | Event::ExitRegion(_) => {}
        }
    }
}

#[inline]
pub(crate) fn visit_arguments(
    module: &Module,
    block: Block,
    locations: bool,
    visit: &mut impl FnMut(Id, UsedAs),
) {
    for argument in block.arguments(module).iter().map(|value| value.data(module)) {
        visit(argument.ty, UsedAs::TypeOrAttribute);
        if let Some(location) = argument.location.filter(|_| locations) {
            visit(location, UsedAs::ArgumentLocation);
        }
    }
}

/// Visits the types and attributes that an op has in generic form.
#[inline]
pub(crate) fn visit_signature(
    module: &Module,
    op: Op,
    opens: &mut impl FnMut(Id) -> bool,
    visit: &mut impl FnMut(Id, UsedAs),
) {
    for value in op.operands(module).iter().copied().chain(op.results(module)) {
        visit(value.data(module).ty, UsedAs::TypeOrAttribute);
    }
    let data = op.data(module);
    let [properties, attributes] =
        [data.properties, data.attributes].map(|it| it.is_some_and(&mut *opens));
    if properties || attributes {
        visit_attributes(module, op, |id| visit(id, UsedAs::TypeOrAttribute));
    }
}

/// An `opens` for [`visit_uses`], for a caller that needs only the first use of each value.
pub(crate) fn first_times(module: &Module) -> impl FnMut(Id) -> bool + use<> {
    let mut seen = vec![false; module.nodes().len()];
    move |id| !std::mem::replace(&mut seen[id.index()], true)
}

/// Properties and attributes are searched together, in key order.
#[inline]
fn visit_attributes(module: &Module, op: Op, mut visit: impl FnMut(Id)) {
    let data = op.data(module);
    let properties = op.named_properties(module);
    if let Some(other) = data.properties.filter(|_| properties.is_empty()) {
        visit(other);
    }
    if data.attributes.is_none() {
        return properties.values().iter().copied().for_each(visit);
    }
    let mut attributes = op.attributes(module).iter().peekable();
    for (key, property) in properties.iter() {
        while let Some((_, attribute)) = attributes.next_if(|entry| entry.0 < key) {
            visit(attribute.0);
        }
        visit(property.0);
    }
    attributes.for_each(|(_, attribute)| visit(attribute.0));
}

/// Visits once each value that the ops reach, the whole before its parts.
pub(crate) fn visit_reachable(module: &Module, locations: bool, mut visit: impl FnMut(Id)) {
    let mut seen = vec![false; module.nodes().len()];
    let mut pending = Vec::new();
    visit_uses(module, locations, first_times(module), |id, _| {
        pending.push(id);
        while let Some(id) = pending.pop() {
            if !std::mem::replace(&mut seen[id.index()], true) {
                visit(id);
                pending.extend(module.nodes().get(id).parts.iter().rev());
            }
        }
    });
}
