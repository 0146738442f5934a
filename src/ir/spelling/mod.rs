//! The canonical spelling of types, attributes and locations.
//!
//! It belongs to the IR because equality needs it: two dialect bodies are equal when their bytes
//! are, with each nested value spelled out. Each function here spells one level, and leaves it to
//! a [`Sink`] to spell what is nested, or to put an alias in its place.

mod attributes;
mod constants;
mod expand;
mod fingerprint;
mod same_bytes;
mod types;

pub(crate) use attributes::is_bool;
pub(crate) use constants::hex_string;
pub(crate) use expand::{
    Numbering, describe, expand, might_be_same, same_but_for_spacing, same_tokens, without_spacing,
};
pub(crate) use fingerprint::Fingerprints;
pub(crate) use same_bytes::{SamePairs, same_bytes};
pub(crate) use types::signature;

use super::DialectValue;
use super::store::{Id, Nodes};
use crate::syntax::{scan, search};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Style {
    Full,
    /// In an array or as a memory space, where `: i64` and `: f64` are left out.
    Element,
    /// A constant without its `: type`, which an op's custom syntax gives.
    Untyped,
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

    /// Writes the body of a dialect's value.
    fn body(&mut self, value: DialectValue<'_>) {
        body_with(value, 0, self, |sink, _, id, style| sink.nested(id, style));
    }

    /// A chance to pass on what has been written so far.
    fn pause(&mut self) {}

    /// Whether a float that no `f64` holds is spelled as its bits. MLIR reads a decimal through
    /// `f64`, and would lose the rest.
    fn guards_wide_floats(&self) -> bool {
        false
    }

    /// Whether hexadecimal data holds eight one-bit elements to a byte, as up to MLIR 22.
    fn packs_bits(&self) -> bool {
        true
    }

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
#[inline]
pub(crate) fn spell(nodes: &Nodes, id: Id, style: Style, sink: &mut impl Sink) {
    match nodes.tag(id) {
        tag if tag.is_dialect() => dialect_value(nodes, id, style, sink),
        tag if tag.is_type() => types::builtin_type(nodes, nodes.get(id), sink),
        tag if tag.is_location() && style == Style::Location => {
            attributes::location(nodes.get(id), sink)
        }
        _ => attributes::builtin_attribute(nodes, id, style, sink),
    }
}

fn dialect_value(nodes: &Nodes, id: Id, style: Style, sink: &mut impl Sink) {
    let (value, dotted) = (DialectValue::new(nodes, id), nodes.facts(id).dotted);
    if style == Style::Data {
        return sink.body(value);
    }
    sink.text(&[value.sigil()]);
    sink.text(value.namespace());
    sink.text(&[if dotted { b'.' } else { b'<' }]);
    sink.body(value);
    if !dotted {
        sink.str(">");
    }
    if let Some(ty) = value.attribute_type() {
        sink.str(" : ");
        sink.nested(ty.0, Style::Full);
    }
}

/// Spells a body's text from byte `start` on, and calls `nested` with the index, id and style of each value in it.
#[inline]
pub(crate) fn body_with<S: Sink>(
    value: DialectValue<'_>,
    start: usize,
    sink: &mut S,
    mut nested: impl FnMut(&mut S, usize, Id, Style),
) {
    let (text, mut written) = (value.text(), start);
    for index in 0..value.nested_count() {
        let part = value.nested(index);
        sink.text(&text[written..part.offset]);
        written = part.offset;
        nested(sink, index, part.id, if part.short { Style::Data } else { Style::Full });
    }
    sink.text(&text[written..]);
}

/// Spells a string literal.
pub(crate) fn string(bytes: &[u8], write: &mut impl FnMut(&[u8])) {
    const DIGITS: &[u8; 16] = b"0123456789ABCDEF";
    write(b"\"");
    let mut rest = bytes;
    loop {
        let plain = |block: search::Lanes| block.within(b' ', b'~') & !block.any_of(*b"\"\\");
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
