//! Reading an LLVM type's parameters back from its canonical body.

use super::LlvmType;
use super::encode::llvm_value;
use crate::dialect::value::{BodyCursor, ValueTokens};
use crate::ir::{Module, Type};

pub(super) fn decode(ty: Type, module: &Module) -> Option<LlvmType> {
    let value = llvm_value(ty, module)?;
    let body = &mut BodyCursor::new(value, module);
    body.eat("<");
    Some(match &**value.mnemonic() {
        b"ptr" => {
            let pointee = body.nested_type().inspect(|_| _ = body.eat(","));
            let address_space = body.integer().unwrap_or(0);
            pointee.map_or(LlvmType::Pointer { address_space }, |pointee| LlvmType::TypedPointer {
                pointee,
                address_space,
            })
        }
        b"byte" => LlvmType::Byte(body.integer()?),
        b"array" => LlvmType::Array {
            length: body.integer()?,
            element: body.token("x").and(body.nested_type())?,
        },
        b"vec" => {
            let scalable = body.eat("?") && body.eat("x");
            LlvmType::Vector {
                scalable,
                length: body.integer()?,
                element: body.token("x").and(body.nested_type())?,
            }
        }
        b"func" => {
            let result = body.nested_type()?;
            let arguments = body.token("(").map(|()| type_list(body))?;
            LlvmType::Function { result, arguments, variadic: body.eat("...") }
        }
        b"struct" => match body.quoted() {
            Some(name) if !body.eat(",") => LlvmType::StructReference(name),
            Some(name) if body.eat("opaque") => LlvmType::OpaqueStruct(name),
            name => LlvmType::Struct {
                name,
                packed: body.eat("packed"),
                members: body.token("(").map(|()| type_list(body))?,
            },
        },
        b"target" => {
            let name = body.quoted().inspect(|_| _ = body.eat(","))?;
            let types = type_list(body);
            let integers =
                std::iter::from_fn(|| body.integer().inspect(|_| _ = body.eat(","))).collect();
            LlvmType::Target { name, types, integers }
        }
        keyword => return LlvmType::of_keyword(keyword),
    })
}

/// The types that come next, each with any comma after it.
fn type_list(body: &mut BodyCursor<'_>) -> Vec<Type> {
    std::iter::from_fn(|| body.nested_type().inspect(|_| _ = body.eat(","))).collect()
}

/// The member of a struct, or the element of an array, at this position. It reads no text but an
/// array's length, so it stays cheap for a large struct.
pub(super) fn member(aggregate: Type, position: usize, module: &Module) -> Option<Type> {
    let value = llvm_value(aggregate, module)?;
    if value.mnemonic() == "struct" {
        let id = (position < value.nested_count()).then(|| value.nested(position).id);
        return id.filter(|&id| module.nodes().tag(id).is_type()).map(Type);
    }
    match decode(aggregate, module)? {
        LlvmType::Array { length, element } if (position as u64) < length => Some(element),
        _ => None,
    }
}
