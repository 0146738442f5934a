//! The spelling of builtin attributes and locations.

use super::types::size_or_dynamic;
use super::{Sink, Style, constants};
use crate::ir::elements::Scalar;
use crate::ir::store::{Id, Node, Nodes, Tag};
use crate::ir::{AffineMap, AffineSet, Float, FloatKind, Integer, Signedness};

pub(super) fn builtin_attribute(nodes: &Nodes, id: Id, style: Style, sink: &mut impl Sink) {
    let node = nodes.get(id);
    match node.tag {
        Tag::Unit => sink.str("unit"),
        Tag::Type => sink.nested(node.payload(), Style::Full),
        Tag::Array => {
            sink.str("[");
            sink.list(node.parts, |sink, &item| sink.nested(item, Style::Element));
            sink.str("]");
        }
        Tag::Dictionary => dictionary(nodes, node, sink),
        Tag::Symbol => {
            for (index, name) in node.strings().enumerate() {
                sink.str(if index == 0 { "@" } else { "::@" });
                sink.name(name);
            }
        }
        Tag::Strided => strided(node, sink),
        Tag::AffineMap => sink.str(&AffineMap::of(node).spelling()),
        Tag::AffineSet => sink.str(&AffineSet::of(node).spelling()),
        Tag::DenseArray => constants::dense_array(nodes, id, style, sink),
        Tag::DenseAttributes => {
            sink.str("dense<");
            sink.nested(node.value_type(), Style::Full);
            sink.str(" : ");
            sink.nested(node.values(), Style::Full);
            sink.str(">");
        }
        Tag::Distinct => {
            sink.str("distinct[");
            sink.distinct_number(id);
            sink.str("]<");
            if nodes.tag(node.payload()) != Tag::Unit {
                sink.nested(node.payload(), Style::Full);
            }
            sink.str(">");
        }
        tag if tag.is_location() => {
            sink.str("loc(");
            location(node, sink);
            sink.str(")");
        }
        _ => {
            if literal(nodes, id, style, sink) && style != Style::Untyped {
                sink.str(" : ");
                sink.nested(node.value_type(), Style::Full);
            }
        }
    }
}

/// Spells what stands before an attribute's type, and tells whether the type must follow.
fn literal(nodes: &Nodes, id: Id, style: Style, sink: &mut impl Sink) -> bool {
    let node = nodes.get(id);
    let implied = |default: Scalar| {
        style == Style::Element && Scalar::of(nodes, node.value_type()) == Some(default)
    };
    match node.tag {
        Tag::Integer if is_bool(nodes, node) => {
            sink.str(if node.bytes == [0] { "false" } else { "true" });
            false
        }
        Tag::Integer => {
            Integer::from_signed_bytes(node.bytes).spell(&mut |text| sink.text(text));
            !implied(Scalar::Integer(64, Signedness::Signless))
        }
        Tag::Float => {
            !(constants::float(Float::of(nodes, node), sink)
                && implied(Scalar::Float(FloatKind::F64)))
        }
        Tag::String => {
            sink.string(node.bytes);
            !node.parts.is_empty()
        }
        _ => {
            constants::shaped_literal(nodes, id, sink);
            true
        }
    }
}

pub(crate) fn is_bool(nodes: &Nodes, integer: Node<'_>) -> bool {
    Scalar::of(nodes, integer.value_type()) == Some(Scalar::Integer(1, Signedness::Signless))
}

fn dictionary(nodes: &Nodes, node: Node<'_>, sink: &mut impl Sink) {
    sink.str("{");
    sink.list(node.strings().zip(node.parts), |sink, (key, &value)| {
        sink.name(key);
        if nodes.tag(value) != Tag::Unit {
            sink.str(" = ");
            sink.nested(value, Style::Full);
        }
    });
    sink.str("}");
}

fn strided(node: Node<'_>, sink: &mut impl Sink) {
    let (offset, strides) = node.offset_and_strides();
    sink.str("strided<[");
    sink.list(strides, |sink, &stride| size_or_dynamic(stride, sink));
    sink.str("]");
    if offset != 0 {
        sink.str(", offset: ");
        size_or_dynamic(offset, sink);
    }
    sink.str(">");
}

pub(super) fn location(node: Node<'_>, sink: &mut impl Sink) {
    match node.tag {
        Tag::FileLocation => file_location(node, sink),
        Tag::NameLocation => {
            sink.string(node.bytes);
            if let [child] = *node.parts {
                sink.str("(");
                sink.nested(child, Style::Location);
                sink.str(")");
            }
        }
        Tag::CallSiteLocation => {
            sink.str("callsite(");
            sink.nested(node.call_site().0, Style::Location);
            sink.str(" at ");
            sink.nested(node.call_site().1, Style::Location);
            sink.str(")");
        }
        Tag::FusedLocation => {
            let (metadata, members) = node.fused_parts();
            sink.str("fused");
            if let [metadata] = *metadata {
                sink.str("<");
                sink.nested(metadata, Style::Full);
                sink.str(">");
            }
            sink.str("[");
            sink.list(members, |sink, &member| sink.nested(member, Style::Location));
            sink.str("]");
        }
        _ => sink.str("unknown"),
    }
}

fn file_location(node: Node<'_>, sink: &mut impl Sink) {
    let (start, end) = node.words.split_at(2);
    sink.string(node.bytes);
    for &number in start {
        sink.str(":");
        sink.number(number);
    }
    if start != end {
        sink.str(" to ");
        if start[0] != end[0] {
            sink.number(end[0]);
        }
        sink.str(":");
        sink.number(end[1]);
    }
}
