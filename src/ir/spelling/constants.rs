//! The spelling of floats, and of `dense`, `sparse` and `array` constants.

use super::{Sink, Style};
use crate::ir::elements::{Layout, Scalar, StaticShape};
use crate::ir::store::{Id, Nodes, Tag};
use crate::ir::{Elements, Float, Integer};

/// A constant with more elements prints in hexadecimal.
const LONGEST_LIST: u64 = 100;

/// Spells a float, and tells whether it was in decimal.
pub(super) fn float(value: Float, sink: &mut impl Sink) -> bool {
    let survives_f64 = || Float::from_f64(value.kind(), value.to_f64()).bits() == value.bits();
    let decimal = value
        .to_decimal()
        .filter(|_| value.kind().width() <= 64 || !sink.guards_wide_floats() || survives_f64());
    let is_decimal = decimal.is_some();
    sink.str(&decimal.unwrap_or_else(|| format!("0x{:X}", value.bits())));
    is_decimal
}

pub(super) fn dense_array(nodes: &Nodes, id: Id, style: Style, sink: &mut impl Sink) {
    let (elements, is_typed) = (Elements::of(nodes, id), style != Style::Untyped);
    sink.str(if is_typed { "array<" } else { "[" });
    if is_typed {
        sink.nested(elements.node.element(), Style::Full);
        sink.str(if elements.is_empty() { "" } else { ": " });
    }
    sink.list(0..elements.len() as usize, |sink, index| element(elements, index, sink));
    sink.str(if is_typed { ">" } else { "]" });
}

/// A `dense`, `dense_resource` or `sparse` attribute up to its type.
pub(super) fn shaped_literal(nodes: &Nodes, id: Id, sink: &mut impl Sink) {
    let node = nodes.get(id);
    match node.tag {
        Tag::DenseResource => {
            sink.str("dense_resource<");
            sink.name(node.bytes);
        }
        Tag::Sparse => {
            sink.str("sparse<");
            sparse(nodes, id, sink);
        }
        _ => {
            sink.str("dense<");
            dense(nodes, id, sink);
        }
    }
    sink.str(">");
}

fn dense(nodes: &Nodes, id: Id, sink: &mut impl Sink) {
    let elements = Elements::of(nodes, id);
    match elements.layout {
        _ if elements.is_splat() => element(elements, 0, sink),
        _ if elements.is_empty() => {}
        Some(layout)
            if elements.len() > LONGEST_LIST && layout.is_packed_in_hex() && sink.packs_bits() =>
        {
            let pack = |bits: &[u8]| bits.iter().rev().fold(0, |byte, bit| byte << 1 | bit);
            hex_string(&elements.node.bytes.chunks(8).map(pack).collect::<Vec<u8>>(), sink);
        }
        Some(_) if elements.len() > LONGEST_LIST => hex_string(elements.node.bytes, sink),
        _ => {
            let dimensions = nodes.get(elements.node.value_type()).words;
            nested_lists(dimensions, sink, |sink, index| element(elements, index, sink));
        }
    }
}

fn sparse(nodes: &Nodes, id: Id, sink: &mut impl Sink) {
    let node = nodes.get(id);
    let (flat, indices) = node.sparse_indices();
    let count = Elements::of(nodes, node.values()).len() as i64;
    let rank =
        StaticShape::of(nodes, node.value_type()).map_or(0, |shape| shape.dimensions.len() as i64);
    match indices {
        _ if count == 0 => return,
        // A splat reads back as one index, so repeated indices stay a list.
        [first, rest @ ..] if count == 1 && rest.iter().all(|other| other == first) => {
            sink.number(*first)
        }
        [] => nested_lists(&[count], sink, |sink, _| sink.str("[]")),
        _ => nested_lists(&[count, rank][..if flat { 1 } else { 2 }], sink, |sink, index| {
            sink.number(indices[index])
        }),
    }
    sink.str(", ");
    dense(nodes, node.values(), sink);
}

/// Lays out items in row-major order, with a bracket for each dimension, none of which is zero.
fn nested_lists<S: Sink>(dimensions: &[i64], sink: &mut S, item: impl Fn(&mut S, usize)) {
    let mut position = vec![0; dimensions.len()];
    let mut wrapped = dimensions.len();
    for index in 0.. {
        (0..wrapped).for_each(|_| sink.str("["));
        item(sink, index);
        let carries = |(at, size): &mut (&mut i64, &i64)| {
            **at = (**at + 1) % *size;
            **at == 0
        };
        wrapped = position
            .iter_mut()
            .zip(dimensions)
            .rev()
            .map_while(|mut axis| carries(&mut axis).then_some(()))
            .count();
        (0..wrapped).for_each(|_| sink.str("]"));
        if wrapped == dimensions.len() {
            break;
        }
        sink.str(", ");
    }
}

fn element(elements: Elements<'_>, index: usize, sink: &mut impl Sink) {
    let Some(layout @ Layout { scalar, complex }) = elements.layout else {
        return sink.string(elements.node.string(index));
    };
    let bytes = &elements.node.bytes[index * layout.size()..][..layout.size()];
    if complex {
        let (real, imaginary) = bytes.split_at(scalar.size());
        sink.str("(");
        number(scalar, real, sink);
        sink.str(",");
        number(scalar, imaginary, sink);
        sink.str(")");
    } else {
        number(scalar, bytes, sink);
    }
}

fn number(scalar: Scalar, bytes: &[u8], sink: &mut impl Sink) {
    match scalar {
        _ if sink.is_full() => {}
        Scalar::Integer(1, _) => sink.str(if bytes == [0] { "false" } else { "true" }),
        Scalar::Integer(width, signedness) => {
            Integer::from_element(bytes, width, signedness).spell(&mut |text| sink.text(text))
        }
        Scalar::Float(kind) => _ = float(Float::from_element(kind, bytes), sink),
    }
}

/// `"0x..."`, in pieces that a sink can pass on as they come.
pub(crate) fn hex_string(bytes: &[u8], sink: &mut impl Sink) {
    const PIECE: usize = 16 << 10;
    let mut digits = vec![0; 2 * bytes.len().min(PIECE)];
    sink.str("\"0x");
    for piece in bytes.chunks(PIECE) {
        if sink.is_full() {
            break;
        }
        let digits = faster_hex::hex_encode_upper(piece, &mut digits[..2 * piece.len()]);
        sink.str(digits.expect("there are two digits for each byte"));
        sink.pause();
    }
    sink.str("\"");
}
