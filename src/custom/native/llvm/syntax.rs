//! Reading LLVM types.

use super::{LlvmType, recursion};
use crate::dialect::{Mark, Reader};
use crate::ir::Type;
use crate::syntax::{Error, quote};

/// The names of the structs whose bodies are being read.
#[derive(Default)]
struct Enclosing(Vec<Vec<u8>>);

pub(super) fn after_keyword(keyword: &str, reader: &mut Reader<'_>) -> Result<Type, Error> {
    let parameters = match keyword {
        "ptr" if reader.peek("<") => pointer,
        "array" => llvm_array,
        "byte" => byte,
        "vec" => vector,
        "func" => llvm_function,
        "struct" => structure,
        "target" => target,
        _ => return without_parameters(keyword)?.build(&mut reader.module()),
    };
    reader.expect("<")?;
    let start = reader.mark();
    let kind = parameters(reader)?;
    reader.expect(">")?;
    build(&kind, start, reader)
}

fn without_parameters(keyword: &str) -> Result<LlvmType, Error> {
    match keyword {
        "ptr" => Ok(LlvmType::Pointer { address_space: 0 }),
        _ => LlvmType::of_keyword(keyword.as_bytes()).ok_or_else(|| {
            Error::new(format!("unknown LLVM type {}", quote(keyword)))
                .with_help("builtin types such as `i32` are written without `!llvm`")
        }),
    }
}

/// Any type, where LLVM's own may leave out `!llvm.`.
fn nested_type(reader: &mut Reader<'_>) -> Result<Type, Error> {
    if reader.peek_type() && !reader.peek("token") {
        return reader.ty();
    }
    let start = reader.mark();
    let keyword = reader.keyword().map_err(|_| reader.expected("a type"))?;
    reader
        .nested(|reader| after_keyword(keyword, reader))
        .map_err(|error| reader.locate(start, error))
}

fn pointer(reader: &mut Reader<'_>) -> Result<LlvmType, Error> {
    if reader.peek_number() {
        return Ok(LlvmType::Pointer { address_space: reader.integer()? });
    }
    let pointee = nested_type(reader)?;
    Ok(LlvmType::TypedPointer {
        pointee,
        address_space: if reader.eat(",") { reader.integer()? } else { 0 },
    })
}

fn byte(reader: &mut Reader<'_>) -> Result<LlvmType, Error> {
    reader.integer().map(LlvmType::Byte)
}

fn llvm_array(reader: &mut Reader<'_>) -> Result<LlvmType, Error> {
    let length = reader.integer()?;
    reader.expect("x").map_err(|error| error.with_help("put a space on each side of the `x`"))?;
    Ok(LlvmType::Array { length, element: nested_type(reader)? })
}

fn vector(reader: &mut Reader<'_>) -> Result<LlvmType, Error> {
    let start = reader.mark();
    let (length, scalable) = match *reader.dimensions()? {
        [Some(length)] => (length, false),
        [None, Some(length)] => (length, true),
        _ => return Err(reader.error_at(start, "expected `N x type` or `? x N x type`")),
    };
    Ok(LlvmType::Vector { length, scalable, element: nested_type(reader)? })
}

fn llvm_function(reader: &mut Reader<'_>) -> Result<LlvmType, Error> {
    let result = nested_type(reader)?;
    let mut variadic = false;
    let arguments = reader.list("(", ")", |reader| {
        if variadic {
            return Err(reader.expected("nothing after `...`"));
        }
        variadic = reader.eat("...");
        (!variadic).then(|| nested_type(reader)).transpose()
    })?;
    Ok(LlvmType::Function {
        result,
        arguments: arguments.into_iter().flatten().collect(),
        variadic,
    })
}

fn target(reader: &mut Reader<'_>) -> Result<LlvmType, Error> {
    let (name, mut types, mut integers) = (reader.string()?, Vec::new(), Vec::new());
    while reader.eat(",") {
        if integers.is_empty() && !reader.peek_number() {
            types.push(nested_type(reader)?);
        } else {
            integers.push(reader.integer()?);
        }
    }
    Ok(LlvmType::Target { name, types, integers })
}

fn structure(reader: &mut Reader<'_>) -> Result<LlvmType, Error> {
    if reader.peek("opaque") {
        return Err(reader.error_at(reader.mark(), "only a struct with a name can be opaque"));
    }
    if !reader.peek("\"") {
        return members(None, reader);
    }
    let (start, name) = (reader.mark(), reader.string()?);
    let is_enclosing = reader.with_state(|names: &mut Enclosing, _| names.0.contains(&name));
    match (reader.eat(","), is_enclosing) {
        (false, true) => Ok(LlvmType::StructReference(name)),
        (false, false) => {
            Err(reader.error_at(start, "a struct may leave out its body only inside that body"))
        }
        (true, true) => {
            Err(reader.error_at(start, "this name is already that of an enclosing struct"))
        }
        (true, false) if reader.eat("opaque") => Ok(LlvmType::OpaqueStruct(name)),
        (true, false) => {
            reader.with_state(|names: &mut Enclosing, _| names.0.push(name.clone()));
            let kind = members(Some(name), reader);
            reader.with_state(|names: &mut Enclosing, _| names.0.pop());
            kind
        }
    }
}

fn members(name: Option<Vec<u8>>, reader: &mut Reader<'_>) -> Result<LlvmType, Error> {
    let packed = reader.eat("packed");
    Ok(LlvmType::Struct { name, members: reader.list("(", ")", nested_type)?, packed })
}

/// Makes the type, and checks that a name has one body throughout the chunk.
fn build(kind: &LlvmType, place: Mark, reader: &mut Reader<'_>) -> Result<Type, Error> {
    let built = kind.build(&mut reader.module());
    let ty = built.map_err(|error| reader.locate(place, error))?;
    let (LlvmType::Struct { name: Some(name), .. } | LlvmType::OpaqueStruct(name)) = kind else {
        return Ok(ty);
    };
    let (earlier, first) = reader.first_type_named(name, ty, place);
    if recursion::same_definition(earlier, ty, &mut reader.module())? {
        return Ok(ty);
    }
    let is_opaque = |kind: Option<&LlvmType>| matches!(kind, Some(LlvmType::OpaqueStruct(_)));
    let was_opaque = is_opaque(LlvmType::of(earlier, &reader.module()).as_ref());
    let problem = match (was_opaque, is_opaque(Some(kind))) {
        (false, true) => "has a body, so it cannot be opaque",
        (true, _) => "is opaque, so it cannot have a body",
        (false, false) => "already has a different body",
    };
    let error = reader.error_at(place, format!("struct {} {problem}", quote(name)));
    Err(reader.label(first, "first defined here", error))
}
