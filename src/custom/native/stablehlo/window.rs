//! The window of a convolution.

use crate::custom::Takes;

use crate::custom::native::forms::numbers;
use crate::custom::{PropertyKind, Reading, RustForm, Writing};
use crate::dialect::Reader;
use crate::ir::store::Tag;
use crate::ir::{Attribute, Module, TypeKind};
use crate::syntax::Error;

/// `stride = [2], pad = [[0, 1]], lhs_dilate = [1], rhs_dilate = [1], reverse = [false]`, or some.
pub(super) const WINDOW: RustForm<5> = RustForm {
    name: "WindowAttributes",
    takes: &[Takes::Property, Takes::Property, Takes::Property, Takes::Property, Takes::Property],
    read: read_window,
    write: write_window,
};

const KEYS: [&str; 5] = ["stride", "pad", "lhs_dilate", "rhs_dilate", "reverse"];

fn read_window(r: &mut Reading<'_, '_>, properties: [usize; 5]) -> Result<(), Error> {
    while !r.peek("}") {
        let found = KEYS.into_iter().zip(properties).find(|(key, _)| r.eat(key));
        let (key, property) = found.ok_or_else(|| {
            r.expected("`stride`, `pad`, `lhs_dilate`, `rhs_dilate` or `reverse`")
        })?;
        r.expect("=")?;
        let value = match (key, r.kind_of(property)) {
            ("pad", _) => read_padding(r)?,
            (_, kind @ PropertyKind::Numbers(_)) => r.value_of_kind(kind)?,
            // MHLO has the same directive for `dense` attributes.
            _ => return Err(Error::new(format!("`{key}` is known only as an `array`"))),
        };
        r.set_property(property, value)?;
        if !r.eat(",") {
            break;
        }
    }
    Ok(())
}

fn write_window(w: &mut Writing<'_, '_>, properties: [usize; 5]) -> Option<()> {
    let mut separator = "";
    for (key, property) in KEYS.into_iter().zip(properties) {
        let Some(value) = w.take_property(property) else { continue };
        w.text(std::mem::replace(&mut separator, ", ")).text(key).text(" = ");
        match (key, w.kind_of(property)) {
            ("pad", _) => {
                let padding = padding_in(value, w.module())?;
                w.text(format!("{:?}", padding.as_chunks::<2>().0));
            }
            (_, kind @ PropertyKind::Numbers(_)) => w.value_of_kind(kind, value)?,
            _ => return None,
        }
    }
    Some(())
}

fn read_padding(reader: &mut Reader<'_>) -> Result<Attribute, Error> {
    let pairs = reader.list("[", "]", |reader| {
        let low = reader.expect("[").and_then(|()| reader.integer::<i64>())?;
        let high = reader.expect(",").and_then(|()| reader.integer())?;
        reader.expect("]").map(|()| [low, high])
    })?;
    let mut module = reader.module_mut();
    let element = module.integer_type(64)?;
    let ty = module.tensor_type(&[Some(pairs.len() as u64), Some(2)], element, None)?;
    module.dense_integers_attribute(ty, pairs.concat())
}

/// The numbers of a `dense<...> : tensor<Nx2xi64>`.
fn padding_in(padding: Attribute, module: &Module) -> Option<Vec<i64>> {
    /// A splat of a few bytes could otherwise stand for more text than fits in memory.
    const MOST_DIMENSIONS: u64 = 64;
    let node = Some(module.nodes().get(padding.0)).filter(|node| node.tag == Tag::Dense)?;
    match crate::ir::Type(node.parts[0]).kind(module) {
        TypeKind::Tensor { shape: Some(shape), element, encoding: None }
            if matches!(shape[..], [Some(..=MOST_DIMENSIONS), Some(2)])
                && module.is_signless(element.0, 64) =>
        {
            numbers::in_elements(padding, module)
        }
        _ => None,
    }
}
