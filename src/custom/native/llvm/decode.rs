//! Reading an LLVM type's parameters back from its canonical body.

use super::LlvmType;
use super::encode::llvm_value;
use crate::ir::{Module, Type};
use crate::syntax::scan;

pub(super) fn decode(ty: Type, module: &Module) -> Option<LlvmType> {
    let value = llvm_value(ty, module)?;
    let types: Vec<Type> = value.types().collect();
    // The text around the nested types, after the mnemonic: `<4 x >` for an array.
    let (name, rest) = split_name(&value.text()[value.mnemonic().len()..])?;
    let rest = std::str::from_utf8(rest).ok()?;
    let mut numbers =
        rest.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse::<u64>().ok());
    Some(match (&**value.mnemonic(), &types[..]) {
        (b"ptr", []) => {
            LlvmType::Pointer { address_space: numbers.next().unwrap_or(0).try_into().ok()? }
        }
        (b"ptr", &[pointee]) => LlvmType::TypedPointer {
            pointee,
            address_space: numbers.next().unwrap_or(0).try_into().ok()?,
        },
        (b"byte", []) => LlvmType::Byte(numbers.next()?.try_into().ok()?),
        (b"array", &[element]) => LlvmType::Array { length: numbers.next()?, element },
        (b"vec", &[element]) => {
            LlvmType::Vector { length: numbers.next()?, scalable: rest.contains('?'), element }
        }
        (b"func", &[result, ref arguments @ ..]) => LlvmType::Function {
            result,
            arguments: arguments.to_vec(),
            variadic: rest.contains("..."),
        },
        (b"struct", []) if rest == ">" => LlvmType::StructReference(name?),
        (b"struct", []) if rest == ", opaque>" => LlvmType::OpaqueStruct(name?),
        (b"struct", _) => {
            LlvmType::Struct { name, members: types, packed: rest.contains("packed") }
        }
        (b"target", _) => LlvmType::Target {
            name: name?,
            types,
            integers: numbers.map(|number| number.try_into().ok()).collect::<Option<_>>()?,
        },
        (keyword, _) => return LlvmType::of_keyword(keyword),
    })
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

/// The string after the `<`, if there is one, and the text that follows.
fn split_name(text: &[u8]) -> Option<(Option<Vec<u8>>, &[u8])> {
    if !text.starts_with(b"<\"") {
        return Some((None, text));
    }
    let end = scan::string_end(text, 1).ok()?;
    Some((Some(scan::unescape(&text[2..end - 1]).ok()?.into_owned()), &text[end..]))
}
