//! The spelling of builtin types.

use super::{Sink, Style};
use crate::ir::store::{DYNAMIC, Id, Node, Nodes, Tag};
use crate::ir::types::{integer_type, memref_attributes};
use crate::ir::{FloatKind, Signedness};

pub(super) fn builtin_type(nodes: &Nodes, node: Node<'_>, sink: &mut impl Sink) {
    match node.tag {
        Tag::IntegerType => {
            let (width, signedness) = integer_type(node);
            sink.str(match signedness {
                Signedness::Signless => "i",
                Signedness::Signed => "si",
                Signedness::Unsigned => "ui",
            });
            sink.number(width);
        }
        Tag::IndexType => sink.str("index"),
        Tag::FloatType => sink.str(FloatKind::of(node).name()),
        Tag::NoneType => sink.str("none"),
        Tag::TokenType => sink.str("token"),
        Tag::FunctionType => {
            let (inputs, results) = node.function_parts();
            signature(nodes, inputs.iter().copied(), results.iter().copied(), sink, |sink, id| {
                sink.nested(id, Style::Full)
            });
        }
        _ => container(nodes, node, sink),
    }
}

fn container(nodes: &Nodes, node: Node<'_>, sink: &mut impl Sink) {
    let (opening, memory_space) = match node.tag {
        Tag::ComplexType => ("complex<", None),
        Tag::TupleType => ("tuple<", None),
        Tag::VectorType => ("vector<", None),
        Tag::TensorType => ("tensor<", None),
        Tag::UnrankedTensorType => ("tensor<*x", None),
        Tag::MemRefType => ("memref<", memref_attributes(nodes, node).1),
        _ => ("memref<*x", memref_attributes(nodes, node).1),
    };
    sink.str(opening);
    for (index, &size) in node.words.iter().enumerate() {
        let scalable = node.bytes.get(index) == Some(&1);
        sink.str(if scalable { "[" } else { "" });
        size_or_dynamic(size, sink);
        sink.str(if scalable { "]x" } else { "x" });
    }
    sink.list(node.parts, |sink, &part| {
        sink.nested(part, if Some(part) == memory_space { Style::Element } else { Style::Full });
    });
    sink.str(">");
}

pub(super) fn size_or_dynamic(size: i64, sink: &mut impl Sink) {
    if size == DYNAMIC { sink.str("?") } else { sink.number(size) }
}

/// `(inputs) -> results`, with `each` to spell a type.
#[inline]
pub(crate) fn signature<S: Sink>(
    nodes: &Nodes,
    inputs: impl Iterator<Item = Id>,
    results: impl ExactSizeIterator<Item = Id> + Clone,
    sink: &mut S,
    each: impl Fn(&mut S, Id) + Copy,
) {
    sink.str("(");
    sink.list(inputs, each);
    let lone = results
        .clone()
        .next()
        .filter(|&result| results.len() == 1 && nodes.tag(result) != Tag::FunctionType);
    if let Some(result) = lone {
        sink.str(") -> ");
        each(sink, result);
    } else {
        sink.str(") -> (");
        sink.list(results, each);
        sink.str(")");
    }
}
