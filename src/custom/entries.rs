//! The properties and attributes of another op than the one being read or written, as one list.
//!
//! A form needs this where its syntax stands for a whole op, as in `linalg.map { arith.addf }`.

use crate::dialect::{Reader, Writer};
use crate::ir::store::Id;
use crate::ir::{Attribute, Op};
use crate::syntax::{Error, Order};

type OwnedEntries = Vec<(Vec<u8>, Attribute)>;

/// The properties and the attributes of an op of this name, with its default values added.
pub(crate) fn sort_entries(
    reader: &mut Reader<'_>,
    name: &[u8],
    mut entries: OwnedEntries,
) -> Result<(Option<Id>, Option<Id>), Error> {
    let definition = reader
        .dialects()
        .definition_in(name, reader.module_mut().release())
        .cloned()
        .unwrap_or_default();
    for (key, default) in definition.defaults() {
        if !entries.iter().any(|entry| entry.0 == key.as_bytes()) {
            entries.push((key.into(), Attribute(reader.constant(default)?)));
        }
    }
    let (properties, attributes) =
        entries.into_iter().partition(|entry| definition.has_property(&entry.0));
    let mut module = reader.module_mut();
    Ok((module.optional_dictionary(properties)?, module.optional_dictionary(attributes)?))
}

/// The shortest list, sorted by name, from which [`sort_entries`] makes those of `op`.
pub(crate) fn entries_to_show(writer: &mut Writer<'_>, op: Op) -> Option<OwnedEntries> {
    let module = writer.module();
    let definition = writer
        .dialects()
        .definition_in(op.name(module), module.release())
        .cloned()
        .unwrap_or_default();
    let (properties, attributes) = (op.named_properties(module), op.attributes(module));
    let is_sorted = op.properties(module).is_some() != properties.is_empty()
        && properties.iter().all(|entry| definition.has_property(entry.0))
        && !attributes.iter().any(|entry| definition.has_property(entry.0));
    let mut entries: OwnedEntries = properties
        .iter()
        .chain(attributes.iter())
        .map(|(key, value)| (key.to_vec(), value))
        .collect();
    for (key, default) in definition.defaults() {
        let index = entries.iter().position(|entry| entry.0 == key.as_bytes())?;
        if writer.is_constant(entries[index].1.0, default) {
            entries.remove(index);
        }
    }
    entries.order_by(|left, right| left.0.cmp(&right.0));
    is_sorted.then_some(entries)
}
