//! The attributes of `tosa`.

use crate::custom::{PropertyKind, RustForm, Takes};
use crate::ir::Attribute;
use crate::syntax::Order;

/// A dictionary in which every key has `=`, and one enum may be just the name of its case.
/// It takes that property and its name.
pub(super) const ATTRIBUTES: RustForm<2> = RustForm {
    name: "tosa.attributes",
    takes: &[Takes::Property, Takes::Text],
    read: |r, [property, name]| {
        if !r.eat("{") || r.eat("}") {
            return Ok(());
        }
        loop {
            let key = if r.peek("\"") { r.string()? } else { r.keyword()?.into() };
            r.expect("=")?;
            if let PropertyKind::Stripped(value) = r.kind_of(property)
                && key == r.argument_text(name).as_bytes()
                && !r.peek("#")
            {
                value.read_keyword(r).and_then(|id| r.set_property(property, Attribute(id)))?;
            } else {
                r.attribute().and_then(|value| r.set(key, value))?;
            }
            if !r.eat(",") {
                return r.expect("}");
            }
        }
    },
    write: |w, [property, name]| {
        let case = match (w.is_set(property), w.take_property(property), w.kind_of(property)) {
            (true, Some(case), PropertyKind::Stripped(value)) => Some(w.case_in(case.0, value)?),
            (true, ..) => return None,
            _ => None,
        };
        let (name, others) = (w.argument_text(name).as_bytes(), w.take_entries());
        let mut entries: Vec<_> = others.into_iter().map(|it| (it.0, Ok(it.1))).collect();
        entries.extend(case.map(|case| (name, Err(case))));
        entries.order_by_key(|entry| entry.0);
        if !entries.is_empty() {
            w.put(" {").separated(entries, |writer, (key, value)| {
                let writer = writer.name(key).text(" = ");
                match value {
                    Ok(value) => writer.attribute(value),
                    Err(case) => writer.text(&*case),
                }
            });
            w.put("}");
        }
        Some(())
    },
};
