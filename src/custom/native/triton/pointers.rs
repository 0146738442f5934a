//! Triton's pointer types.

use crate::custom::Takes;
use crate::custom::native::forms::types::shaped_like;
use crate::custom::{Inferred, Transform};
use crate::dialect::{Dialect, Reader};
use crate::ir::store::Tag;
use crate::ir::{Body, Module, Type, TypeKind};
use crate::syntax::{Error, quote};

/// `!triton.ptr<T>`, the only type of Triton's first dialect.
pub(in crate::custom::native) struct FirstTritonTypes;

/// `!tt.ptr<T>` and `!tt.ptr<T, space>`. Its other types stay text.
pub(in crate::custom::native) struct TritonTypes;

impl Dialect for FirstTritonTypes {
    fn namespace(&self) -> &str {
        "triton"
    }

    fn parse_type(&self, mnemonic: &str, reader: &mut Reader<'_>) -> Result<Option<Type>, Error> {
        if mnemonic != "ptr" {
            return Err(Error::new(format!("unknown Triton type {}", quote(mnemonic)))
                .with_help("the only one is `!triton.ptr<T>`"));
        }
        pointer(self.namespace(), false, reader).map(Some)
    }
}

impl Dialect for TritonTypes {
    fn namespace(&self) -> &str {
        "tt"
    }

    fn parse_type(&self, mnemonic: &str, reader: &mut Reader<'_>) -> Result<Option<Type>, Error> {
        (mnemonic == "ptr").then(|| pointer(self.namespace(), true, reader)).transpose()
    }
}

fn pointer(
    namespace: &str,
    has_address_spaces: bool,
    reader: &mut Reader<'_>,
) -> Result<Type, Error> {
    let mut body = Body::new();
    reader.expect("<")?;
    body.text("ptr<").ty(reader.ty()?);
    if has_address_spaces && reader.eat(",") {
        address_space(reader, &mut body)?;
    }
    reader.expect(">")?;
    reader.module().dialect_type(namespace, body.text(">"))
}

fn address_space(reader: &mut Reader<'_>, body: &mut Body) -> Result<(), Error> {
    if !reader.peek("\"") {
        // Releases differ on the default number, so one that is written stays.
        body.text(format!(", {}", reader.integer::<u32>()?));
        return Ok(());
    }
    let name = reader.string()?;
    if name != b"global" {
        body.text(", ").string(name);
    }
    Ok(())
}

/// What a pointer points to, or for a tensor of pointers, the tensor of that.
pub(super) const POINTEE: Transform = Transform {
    name: "pointee",
    takes: &[Takes::Types],
    apply: |maker, given| {
        let (module, ty) = (maker.module(), given.ty(0)?);
        let Some(element) = ty.element_type(module) else {
            return pointee(ty, module).map(Inferred::Each);
        };
        let pointee = pointee(element, module).filter(|it| is_loaded_alone(*it, module))?;
        (module.nodes().tag(ty.0) == Tag::TensorType).then_some(())?;
        shaped_like(maker, ty, pointee).map(Inferred::Each)
    },
};

fn pointee(ty: Type, module: &Module) -> Option<Type> {
    let TypeKind::Dialect(value) = ty.kind(module) else { return None };
    value.types().next().filter(|_| value.namespace() == "tt" && value.mnemonic() == "ptr")
}

/// Whether it is a number or a pointer, of which there can be a tensor.
fn is_loaded_alone(ty: Type, module: &Module) -> bool {
    matches!(module.nodes().tag(ty.0), Tag::IntegerType | Tag::FloatType | Tag::DialectType)
}
