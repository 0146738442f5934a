//! Checking LLVM types, and writing them in their canonical spelling.

use hashbrown::HashSet;

use super::recursion::{self, StructNames};
use super::{KEYWORD_TYPES, LlvmType, NAMESPACE};
use crate::ir::spelling::{self, Numbering, Style};
use crate::ir::{
    Body, BodyPart, DialectValue, FloatKind, Module, Recursion, Signedness, Type, TypeKind,
};
use crate::syntax::Error;

pub(super) fn llvm_value(ty: Type, module: &Module) -> Option<DialectValue<'_>> {
    let nodes = module.nodes();
    Some(ty.0)
        .filter(|&id| nodes.tag(id).is_dialect())
        .map(|id| DialectValue::new(nodes, id))
        .filter(|value| value.namespace() == NAMESPACE)
}

/// Refuses nested types that LLVM does not allow in their place.
pub(super) fn check(kind: &LlvmType, module: &Module) -> Result<(), Error> {
    const NOT_DATA: &[&str] = &["void", "label", "metadata", "token", "func"];
    let refuse = |types: &[Type], refused: &[&str], place: &str| {
        types.iter().try_for_each(|&ty| {
            // The builtin `token` would read back as LLVM's own.
            let is_builtin_token = module.own_type(ty)? == crate::ir::store::Tag::TokenType;
            let is_refused = llvm_value(ty, module).is_some_and(|value| {
                let is_scalable = || value.text().starts_with(b"vec<?");
                refused.iter().any(|&keyword| {
                    value.mnemonic() == keyword || keyword == "scalable vec" && is_scalable()
                })
            });
            if is_builtin_token || is_refused {
                return Err(Error::new(format!("`{}` cannot be {place}", ty.display(module))));
            }
            Ok(())
        })
    };
    let data = |types: &[Type], place| {
        refuse(types, NOT_DATA, place).and(refuse(types, &["scalable vec"], place))
    };
    match *kind {
        LlvmType::TypedPointer { pointee, .. } => {
            refuse(&[pointee], &["void", "label", "metadata", "token"], "pointed to")
        }
        LlvmType::Byte(0) => Err(Error::new("an LLVM byte needs at least one bit")),
        LlvmType::Array { element, .. } => data(&[element], "the element of an LLVM array"),
        LlvmType::Struct { ref members, .. } => data(members, "a member of an LLVM struct"),
        LlvmType::Target { ref types, .. } => {
            refuse(types, &[], "a parameter of an LLVM target type")
        }
        LlvmType::Function { result, ref arguments, .. } => {
            refuse(&[result], &["func", "label", "metadata"], "the result of an LLVM function")?;
            refuse(arguments, &["void", "func"], "an argument of an LLVM function")
        }
        LlvmType::Vector { length, scalable, element } => {
            refuse(&[element], &[], "the element of an LLVM vector")?;
            check_vector(length, scalable, element, module)
        }
        _ => Ok(()),
    }
}

fn check_vector(length: u64, scalable: bool, element: Type, module: &Module) -> Result<(), Error> {
    let is_builtin = matches!(
        element.kind(module),
        TypeKind::Integer { signedness: Signedness::Signless, .. } | TypeKind::Float(_)
    );
    if length == 0 || length > u32::MAX.into() {
        Err(Error::new("the length of an LLVM vector must be positive, and below 2^32"))
    } else if is_builtin && !scalable {
        Err(Error::new("`!llvm.vec` cannot hold builtin integers or floats")
            .with_help("use the builtin `vector`"))
    } else if is_builtin
        || llvm_value(element, module)
            .is_some_and(|value| value.mnemonic() == "ptr" || value.mnemonic() == "ppc_fp128")
    {
        Ok(())
    } else {
        Err(Error::new(format!(
            "`{}` cannot be the element of an LLVM vector",
            element.display(module)
        )))
    }
}

/// Makes the type. `foreign` names the enclosing structs that hold more than LLVM's own types.
pub(super) fn encode(
    kind: &LlvmType,
    module: &mut Module,
    foreign: &StructNames,
) -> Result<Type, Error> {
    let mut body = Body::new();
    write(kind, &mut body, |body, ty| match llvm_value(ty, module) {
        Some(value) if value.mnemonic() != "ppc_fp128" && is_native(ty, module, foreign) => {
            body.short_type(ty)
        }
        _ => body.ty(ty),
    });
    body.recursion = match kind {
        LlvmType::StructReference(_) => Recursion::Refers,
        LlvmType::Struct { name: Some(name), members, .. }
            if recursion::refers_only_to(name, members, module) =>
        {
            Recursion::Closes
        }
        _ => Recursion::None,
    };
    module.dialect_type(NAMESPACE, &body)
}

fn write(kind: &LlvmType, body: &mut Body, nested: impl Fn(&mut Body, Type) -> &mut Body) {
    let list = |body: &mut Body, types: &[Type]| {
        for (index, &ty) in types.iter().enumerate() {
            nested(body.text(if index > 0 { ", " } else { "" }), ty);
        }
    };
    match *kind {
        LlvmType::Pointer { address_space: 0 } => body.text("ptr"),
        LlvmType::Pointer { address_space } => body.text(format!("ptr<{address_space}>")),
        LlvmType::TypedPointer { pointee, address_space: 0 } => {
            nested(body.text("ptr<"), pointee).text(">")
        }
        LlvmType::TypedPointer { pointee, address_space } => {
            nested(body.text("ptr<"), pointee).text(format!(", {address_space}>"))
        }
        LlvmType::Byte(width) => body.text(format!("byte<{width}>")),
        LlvmType::Array { length, element } => {
            nested(body.text(format!("array<{length} x ")), element).text(">")
        }
        LlvmType::Vector { length, scalable, element } => nested(
            body.text(if scalable { "vec<? x " } else { "vec<" }).text(format!("{length} x ")),
            element,
        )
        .text(">"),
        LlvmType::Function { result, ref arguments, variadic } => {
            list(nested(body.text("func<"), result).text(" ("), arguments);
            body.text(if variadic && !arguments.is_empty() { ", " } else { "" }).text(if variadic {
                "...)>"
            } else {
                ")>"
            })
        }
        LlvmType::Struct { ref name, ref members, packed } => {
            body.text("struct<");
            if let Some(name) = name {
                body.string(name).text(", ");
            }
            list(body.text(if packed { "packed (" } else { "(" }), members);
            body.text(")>")
        }
        LlvmType::OpaqueStruct(ref name) => body.text("struct<").string(name).text(", opaque>"),
        LlvmType::StructReference(ref name) => body.text("struct<").string(name).text(">"),
        LlvmType::Target { ref name, ref types, ref integers } => {
            body.text("target<").string(name);
            types.iter().for_each(|&ty| _ = body.text(", ").ty(ty));
            integers.iter().for_each(|integer| _ = body.text(format!(", {integer}")));
            body.text(">")
        }
        _ => body
            .text(KEYWORD_TYPES.iter().find(|entry| entry.1 == *kind).map_or("", |entry| entry.0)),
    };
}

/// Whether a type holds, at every depth, only what LLVM IR has. Only such a type drops its prefix.
pub(super) fn is_native(ty: Type, module: &Module, foreign: &StructNames) -> bool {
    use FloatKind::{BF16, F16, F32, F64, F80, F128};
    let (mut pending, mut seen) = (vec![ty], HashSet::new());
    while let Some(ty) = pending.pop() {
        match ty.kind(module) {
            TypeKind::Integer { signedness: Signedness::Signless, .. }
            | TypeKind::Float(BF16 | F16 | F32 | F64 | F80 | F128) => {}
            TypeKind::Vector { shape, element, .. } if shape.len() == 1 => pending.push(element),
            TypeKind::Dialect(value) if value.namespace() == "ptr" && is_in_llvm(ty, module) => {}
            TypeKind::Dialect(value) if value.namespace() == NAMESPACE => {
                if !foreign.is_empty()
                    && matches!(LlvmType::of(ty, module), Some(LlvmType::StructReference(name)) if foreign.contains(&name))
                {
                    return false;
                }
                // A nested type that has dropped its prefix is known to be native.
                let long =
                    value.parts().filter(|part| !matches!(part, BodyPart::Text(_))).enumerate();
                for (index, part) in long {
                    match part {
                        BodyPart::Type(_) if value.nested(index).short => {}
                        BodyPart::Type(nested)
                            if value.mnemonic() != "target" && has_kept_prefix(nested, module) =>
                        {
                            return false;
                        }
                        BodyPart::Type(nested) => {
                            pending.extend(seen.insert(nested).then_some(nested))
                        }
                        _ => return false,
                    }
                }
            }
            _ => return false,
        }
    }
    true
}

/// Whether a `!ptr` type points into an address space of LLVM, which may be written as an alias.
fn is_in_llvm(pointer: Type, module: &Module) -> bool {
    const START: &[u8] = b"!ptr.ptr<#llvm.";
    let spelled =
        spelling::expand(module.nodes(), Numbering::Serial, pointer.0, Style::Full, START.len());
    spelled.text.starts_with(START)
}

fn has_kept_prefix(nested: Type, module: &Module) -> bool {
    llvm_value(nested, module).is_some_and(|value| value.mnemonic() != "ppc_fp128")
}
