//! Ways of writing a property that its kind alone does not give.

use crate::custom::Takes;
use crate::custom::{Reading, RustForm, Writing};
use crate::dialect::Parameter;
use crate::ir::store::Tag;
use crate::ir::{Attribute, AttributeKind, Body, DialectValue, Module};
use crate::syntax::{Error, quote, scan};

/// A map without its keyword: `(d0, d1) -> (d1, d0)`.
pub(super) const BARE_MAP: RustForm<1> = RustForm {
    name: "BareMap",
    takes: &[Takes::Property],
    read: |r, [property]| r.bare_affine_map().and_then(|map| r.set_property(property, map)),
    write: |w, [property]| {
        let AttributeKind::AffineMap(map) = w.take_property(property)?.kind(w.module()) else {
            return None;
        };
        w.text(map.spelling().strip_prefix("affine_map<")?.strip_suffix('>')?);
        Some(())
    },
};

/// The leading dictionary of a structured op, in which each iterator type is a string.
/// It takes the dialect of the iterator types, and the names that belong in the dictionary.
pub(super) const TRAITS: RustForm<2> = RustForm {
    name: "Traits",
    takes: &[Takes::Text, Takes::Text],
    read: read_traits,
    write: write_traits,
};

const ITERATORS: &str = "iterator_types";

fn read_traits(r: &mut Reading<'_, '_>, [dialect, _]: [usize; 2]) -> Result<(), Error> {
    let (start, traits) = (r.mark(), r.attribute()?);
    let mut module = r.module_mut();
    let entries =
        traits.as_dictionary(&module).ok_or_else(|| r.error_at(start, "expected a dictionary"))?;
    for (name, mut value) in
        entries.iter().map(|(name, value)| (name.to_vec(), value)).collect::<Vec<_>>()
    {
        if let Some(items) = value.as_array(&module).filter(|_| name == ITERATORS.as_bytes()) {
            let items = items
                .into_iter()
                .map(|item| iterator_type(item, r.argument_text(dialect), &mut module));
            let items =
                items.collect::<Result<Vec<_>, _>>().map_err(|error| r.locate(start, error))?;
            value = module.array_attribute(&items)?;
        }
        r.set(name, value)?;
    }
    Ok(())
}

fn iterator_type(item: Attribute, dialect: &str, module: &mut Module) -> Result<Attribute, Error> {
    match item.as_string(module).map(|name| name.to_vec()) {
        None => Ok(item),
        Some(name) if scan::is_word(&name) => module.dialect_attribute(
            dialect,
            Body::new().text("iterator_type<").text(name).text(">"),
            None,
        ),
        Some(name) => Err(Error::new(format!("{} is not an iterator type", quote(name)))),
    }
}

fn write_traits(w: &mut Writing<'_, '_>, [dialect, names]: [usize; 2]) -> Option<()> {
    let (module, mut is_first) = (w.module(), true);
    w.put("{");
    for name in w.argument_text(names).split(' ') {
        let index = w.definition().property_index(name.as_bytes());
        let is_implied =
            index.is_some_and(|it| !w.definition().properties[it].shows_default && !w.is_set(it));
        let Some(value) = w.take(name).filter(|_| !is_implied) else { continue };
        w.put(if std::mem::take(&mut is_first) { "" } else { ", " })
            .name(name.as_bytes())
            .text(" = ");
        if name != ITERATORS {
            w.attribute(value);
            continue;
        }
        let items = value
            .as_array(module)?
            .into_iter()
            .map(|item| iterator_name(item, w.argument_text(dialect), w));
        let items: Vec<String> = items.collect::<Option<_>>()?;
        w.text("[").separated(items, |writer, name| writer.string(name)).text("]");
    }
    w.put("}");
    Some(())
}

fn iterator_name(item: Attribute, dialect: &str, w: &Writing<'_, '_>) -> Option<String> {
    let module = w.module();
    let value = Some(item)
        .filter(|it| module.nodes().tag(it.0) == Tag::DialectAttribute)
        .map(|it| DialectValue::new(module.nodes(), it.0))?;
    let is_iterator = value.namespace() == dialect && value.mnemonic() == "iterator_type";
    match item.parameter(module, w.dialects(), "value").filter(|_| is_iterator)? {
        Parameter::Word(name) => Some(name),
        _ => None,
    }
}
