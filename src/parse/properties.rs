//! Giving a known op its properties, wherever generic text wrote them.

use std::sync::Arc;

use super::context::Context;
use crate::dialect::Definition;
use crate::ir::store::{Id, Tag};
use crate::ir::{Dictionary, MODULE_OP, MODULE_PROPERTIES, Module, Op};
use crate::syntax::Error;

/// What says which attributes are properties, for the ops of one name.
pub(super) struct KnownProperties {
    by_rules: &'static [&'static str],
    definition: Option<Arc<Definition>>,
    /// The properties and attributes of the latest such ops that needed no change. Most repeat.
    settled: [Option<[Option<Id>; 2]>; 8],
}

/// `is_generic` is false for an op that its definition has read, and so has settled.
#[inline]
pub(super) fn settle(
    context: &Context<'_>,
    module: &mut Module,
    op: Op,
    is_generic: bool,
) -> Result<(), Error> {
    let mut by_name = context.known_properties.borrow_mut();
    for name in &module.op_names[by_name.len()..] {
        let by_rules = context.dialects.listed_properties(name);
        let definition = context.dialects.definition_in(name, module.release()).cloned();
        by_name.push(KnownProperties { by_rules, definition, settled: [None; 8] });
    }
    let data = op.data(module);
    let (known, entries) = (&mut by_name[data.name.0 as usize], [data.properties, data.attributes]);
    if !known.by_rules.is_empty() {
        return sort_by_rules(known.by_rules, module, op);
    }
    let place = data.properties.map_or(0, Id::index) % known.settled.len();
    let is_new = is_generic && known.settled[place] != Some(entries);
    let Some(definition) = known.definition.as_deref().filter(|_| is_new) else { return Ok(()) };
    if definition.is_settled(op, module) {
        known.settled[place] = Some(entries);
        return Ok(());
    }
    definition.settle(op, module, |constant, module| context.constant(constant, module))
}

/// Moves into `<{...}>` the attributes that the op's rules list as properties. One already there wins.
#[inline]
fn sort_by_rules(names: &[&str], module: &mut Module, op: Op) -> Result<(), Error> {
    let data = op.data(module);
    let is_module = names == MODULE_PROPERTIES && op.name(module) == MODULE_OP;
    if names.is_empty() || !is_module && data.attributes.is_none() {
        return Ok(());
    }
    if data.properties.is_some_and(|properties| module.nodes().tag(properties) != Tag::Dictionary) {
        return Err(Error::new("the properties of this op must be a dictionary"));
    }
    let owned = |dictionary: Dictionary<'_>| {
        dictionary.iter().map(|(key, value)| (key.to_vec(), value)).collect::<Vec<_>>()
    };
    let is_property = |key: &[u8]| names.iter().any(|name| name.as_bytes() == key);
    let (moved, attributes): (Vec<_>, Vec<_>) =
        owned(op.attributes(module)).into_iter().partition(|entry| is_property(&entry.0));
    let mut properties = owned(op.named_properties(module));
    properties.retain(|entry| !is_module || is_property(&entry.0));
    properties.extend(
        moved.into_iter().filter(|entry| op.named_properties(module).get(&entry.0).is_none()),
    );
    let sorted = (module.optional_dictionary(properties)?, module.optional_dictionary(attributes)?);
    module.update_op(op, |data| (data.properties, data.attributes) = sorted);
    Ok(())
}
