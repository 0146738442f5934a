//! The canonical spelling of types, attributes and locations.
//!
//! It belongs to the IR because equality needs it: two dialect bodies are equal when their bytes
//! are, with each nested value spelled out. Each function here spells one level, and leaves it to
//! a [`Sink`] to spell what is nested, or to put an alias in its place.

mod attributes;
mod constants;
mod expand;
mod fingerprint;
mod types;

pub(crate) use attributes::is_bool;
pub(crate) use constants::hex_string;
pub(crate) use expand::{Numbering, confirm_same, describe, expand, same_but_for_spacing};
pub(crate) use fingerprint::Fingerprints;
pub(crate) use types::signature;

use super::DialectValue;
use super::store::{Id, Nodes, Tag};
use crate::syntax::{scan, search};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Style {
    Full,
    /// In an array or as a memory space, where `: i64` and `: f64` are left out.
    Element,
    /// A location without the `loc(...)` around it.
    Location,
    /// A dialect's value without its namespace.
    Data,
}

pub(crate) trait Sink: Sized {
    fn text(&mut self, text: &[u8]);

    fn nested(&mut self, id: Id, style: Style);

    /// Writes the number in `distinct[...]`.
    fn distinct_number(&mut self, id: Id);

    /// Writes what comes before the body of a dialect's value, such as `#llvm.`.
    #[inline]
    fn prefix(&mut self, sigil: u8, namespace: &[u8], last: u8) {
        self.text(&[sigil]);
        self.text(namespace);
        self.text(&[last]);
    }

    /// Writes the body of a dialect's value.
    fn body(&mut self, nodes: &Nodes, id: Id) {
        body(nodes, id, self);
    }

    /// A chance to pass on what has been written so far.
    fn pause(&mut self) {}

    /// Whether the sink wants no more, so that a long constant need not be spelled.
    fn is_full(&self) -> bool {
        false
    }

    #[inline]
    fn str(&mut self, text: &str) {
        self.text(text.as_bytes());
    }

    #[inline]
    fn number(&mut self, number: impl itoa::Integer) {
        self.str(itoa::Buffer::new().format(number));
    }

    fn string(&mut self, bytes: &[u8]) {
        string(bytes, &mut |text| self.text(text));
    }

    /// A key or the name of a symbol, in quotes unless it is a bare word.
    fn name(&mut self, name: &[u8]) {
        if scan::is_word(name) { self.text(name) } else { self.string(name) }
    }

    #[inline]
    fn list<T>(&mut self, items: impl IntoIterator<Item = T>, mut each: impl FnMut(&mut Self, T)) {
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.str(", ");
            }
            each(self, item);
        }
    }
}

/// Spells the outermost level of a value.
pub(crate) fn spell(nodes: &Nodes, id: Id, style: Style, sink: &mut impl Sink) {
    let node = nodes.get(id);
    match node.tag {
        tag if tag.is_dialect() && style == Style::Data => sink.body(nodes, id),
        tag if tag.is_dialect() => dialect_value(nodes, id, sink),
        tag if tag.is_type() => types::builtin_type(nodes, node, sink),
        tag if tag.is_location() && style == Style::Location => attributes::location(node, sink),
        _ => attributes::builtin_attribute(nodes, id, style, sink),
    }
}

fn dialect_value(nodes: &Nodes, id: Id, sink: &mut impl Sink) {
    let (value, dotted) = (DialectValue::new(nodes, id), nodes.traits(id).dotted);
    let sigil = if nodes.tag(id) == Tag::DialectType { b'!' } else { b'#' };
    sink.prefix(sigil, value.namespace(), if dotted { b'.' } else { b'<' });
    sink.body(nodes, id);
    if !dotted {
        sink.str(">");
    }
    if let Some(ty) = value.attribute_type() {
        sink.str(" : ");
        sink.nested(ty.0, Style::Full);
    }
}

fn body(nodes: &Nodes, id: Id, sink: &mut impl Sink) {
    body_with(DialectValue::new(nodes, id), sink, |sink, _, id, style| sink.nested(id, style));
}

/// Spells a body's text, and calls `nested` with the index, id and style of each value in it.
#[inline]
pub(crate) fn body_with<S: Sink>(
    value: DialectValue<'_>,
    sink: &mut S,
    mut nested: impl FnMut(&mut S, usize, Id, Style),
) {
    for index in 0..value.nested_count() {
        let part = value.nested(index);
        sink.text(value.text_before(index));
        nested(sink, index, part.id, if part.short { Style::Data } else { Style::Full });
    }
    sink.text(value.text_before(value.nested_count()));
}

/// Spells a string literal.
pub(crate) fn string(bytes: &[u8], write: &mut impl FnMut(&[u8])) {
    const DIGITS: &[u8; 16] = b"0123456789ABCDEF";
    write(b"\"");
    let mut rest = bytes;
    loop {
        let plain = |block: search::Block| block.within(b' ', b'~') & !block.any_of(*b"\"\\");
        let at = search::first_failing(rest, 0, plain);
        if at == rest.len() {
            break;
        }
        write(&rest[..at]);
        match usize::from(rest[at]) {
            0x5C => write(b"\\\\"),
            byte => write(&[b'\\', DIGITS[byte >> 4], DIGITS[byte & 15]]),
        }
        rest = &rest[at + 1..];
    }
    write(rest);
    write(b"\"");
}
