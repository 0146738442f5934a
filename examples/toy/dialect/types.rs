//! Toy's types.
//!
//! A dialect's type is its `Body`: the text that it prints as, with other types nested in it. So
//! each type has one function that spells it, which the parser and the compiler share.

use mlir_text::dialect::Reader;
use mlir_text::ir::{Body, BodyPart, FloatKind, Type, TypeKind};
use mlir_text::{Error, Module};

/// What a [`Type`] means to Toy. A shape of `None` is not known yet.
pub enum ToyType {
    /// `tensor<2x3xf64>` or `tensor<*xf64>`
    Tensor(Option<Vec<u64>>),
    /// `!toy<"array<2, 3>">` or `!toy<"array">`, whose elements are `f64` too.
    Array(Option<Vec<u64>>),
    /// `!toy.struct<tensor<*xf64>, tensor<*xf64>>`
    Struct(Vec<Type>),
}

impl ToyType {
    /// Takes a type apart, if it is one that Toy works on.
    pub fn of(ty: Type, module: &Module) -> Option<Self> {
        match ty.kind(module) {
            TypeKind::Tensor { shape, element, .. } => {
                let is_f64 = matches!(element.kind(module), TypeKind::Float(FloatKind::F64));
                is_f64.then(|| Self::Tensor(shape.and_then(|shape| shape.into_iter().collect())))
            }
            TypeKind::Dialect(value) if value.namespace() == "toy" => {
                if value.mnemonic() == "struct" {
                    return Some(Self::Struct(value.types().collect()));
                }
                let BodyPart::Text(text) = value.parts().next()? else { return None };
                let shape = array_shape(text.strip_prefix(b"\"")?.strip_suffix(b"\"")?)?;
                Some(Self::Array((!shape.is_empty()).then_some(shape)))
            }
            _ => None,
        }
    }
}

/// A builtin tensor of `f64`, which is unranked if it has no shape.
pub fn tensor(module: &mut Module, shape: Option<&[u64]>) -> Result<Type, Error> {
    let element = module.float_type(FloatKind::F64);
    match shape {
        Some(shape) => module.tensor_type(&fixed(shape), element, None),
        None => module.unranked_tensor_type(element),
    }
}

/// With no dimensions, this is the array whose shape is not known yet.
pub fn array(module: &mut Module, shape: &[u64]) -> Result<Type, Error> {
    let sizes: Vec<_> = shape.iter().map(u64::to_string).collect();
    let text =
        if sizes.is_empty() { "array".into() } else { format!("array<{}>", sizes.join(", ")) };
    module.dialect_type("toy", Body::new().string(text))
}

/// The buffer that holds an array of this shape.
pub fn memref(module: &mut Module, shape: &[u64]) -> Result<Type, Error> {
    let element = module.float_type(FloatKind::F64);
    module.memref_type(&fixed(shape), element, None, None)
}

/// The members are nested as types, not as text, so that `ToyType::of` can read them back.
pub fn structure(module: &mut Module, members: &[Type]) -> Result<Type, Error> {
    if members.is_empty() {
        return Err(Error::new("a struct needs at least one member"));
    }
    let mut body = Body::new();
    for (index, &member) in members.iter().enumerate() {
        if ToyType::of(member, module).is_none() {
            return Err(Error::new(format!("a struct cannot hold `{}`", member.display(module))));
        }
        body.text(if index == 0 { "struct<" } else { ", " }).ty(member);
    }
    module.dialect_type("toy", body.text(">"))
}

/// Reads the rest of a type. An array's body is one string, so its `mnemonic` is empty.
pub fn parse(mnemonic: &str, reader: &mut Reader<'_>) -> Result<Type, Error> {
    if mnemonic == "struct" {
        let members = reader.list("<", ">", Reader::ty)?;
        return structure(&mut reader.module(), &members);
    }
    let text = if mnemonic.is_empty() { reader.string()? } else { Vec::new() };
    let shape = array_shape(&text).ok_or_else(|| {
        Error::new("unknown Toy type")
            .with_help(r#"there are `!toy.struct<...>`, `!toy<"array">` and `!toy<"array<2, 3>">`"#)
    })?;
    array(&mut reader.module(), &shape)
}

fn array_shape(text: &[u8]) -> Option<Vec<u64>> {
    let rest = str::from_utf8(text).ok()?.strip_prefix("array")?;
    if rest.is_empty() {
        return Some(Vec::new());
    }
    let sizes = rest.strip_prefix('<')?.strip_suffix('>')?.split(',');
    sizes.map(|size| size.trim().parse().ok()).collect()
}

fn fixed(shape: &[u64]) -> Vec<Option<u64>> {
    shape.iter().copied().map(Some).collect()
}
