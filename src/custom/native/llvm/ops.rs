//! The parts of LLVM ops that the format language cannot say.

use super::LlvmType;
use crate::custom::Takes;
use crate::custom::native::forms::branches::{self, Switch};
use crate::custom::native::forms::functions;
use crate::custom::native::forms::{numbers, types};
use crate::custom::{Given, Inferred, Library, Maker, Reading, RustForm, Transform, Writing};
use crate::dialect::Parameter;
use crate::ir::Body;
use crate::syntax::Error;

pub(in crate::custom::native) const LIBRARY: Library = Library {
    forms: &[&FUNC, &NO_ZERO, &SWITCH],
    transforms: &[
        Transform { name: "llvm.member", takes: &[Takes::Types, Takes::Property], apply: member },
        Transform { name: "llvm.with-flag", takes: &[Takes::Types], apply: with_flag },
        Transform { name: "llvm.bytes", takes: &[Takes::Property], apply: bytes },
    ],
    ..Library::EMPTY
};

/// The member of an aggregate that a list of positions leads to.
fn member(maker: &mut Maker<'_>, given: &Given) -> Option<Inferred> {
    let module = maker.module();
    let positions = numbers::in_array(given.properties[0]?, 64, module)?;
    let ty = positions.into_iter().try_fold(given.ty(0)?, |outer, position| {
        super::decode::member(outer, position.try_into().ok()?, module)
    })?;
    // Part of a recursive struct is stored with a bare name in it, which cannot stand alone.
    (!module.nodes().facts(ty.0).open).then_some(Inferred::Each(ty))
}

/// `struct<(T, i1)>`
fn with_flag(maker: &mut Maker<'_>, given: &Given) -> Option<Inferred> {
    let pair = LlvmType::Struct {
        name: None,
        members: vec![given.ty(0)?, types::integer(maker, 1)?],
        packed: false,
    };
    made(maker, pair)
}

/// The array that holds the bytes of a string.
fn bytes(maker: &mut Maker<'_>, given: &Given) -> Option<Inferred> {
    let length = given.properties[0]?.as_string(maker.module())?.len() as u64;
    let element = types::integer(maker, 8)?;
    made(maker, LlvmType::Array { length, element })
}

fn made(maker: &mut Maker<'_>, kind: LlvmType) -> Option<Inferred> {
    let ty = match maker {
        Maker::Adds(module) => kind.build(module).ok(),
        Maker::Finds(module, actual) => actual.filter(|&ty| LlvmType::of(ty, module) == Some(kind)),
    };
    ty.map(Inferred::Each)
}

/// `@name(%a: i8, ...) -> i8 vscale_range(1, 16) comdat(@table::@name) attributes {...} { ops }`
const FUNC: RustForm<1> = RustForm {
    name: "llvm.func",
    takes: &[Takes::Regions],
    read: read_function,
    write: write_function,
};

fn read_function(r: &mut Reading<'_, '_>, [body]: [usize; 1]) -> Result<(), Error> {
    let signature =
        functions::FunctionHeader { may_be_empty: true, ..functions::read_header(r, true)? };
    let result = match signature.results.types[..] {
        [] => LlvmType::Void.build(&mut r.module_mut())?,
        [only] => only,
        _ => return Err(Error::new("a function cannot have several results")),
    };
    let function = LlvmType::Function {
        result,
        arguments: signature.inputs.types.clone(),
        variadic: signature.is_variadic,
    };
    let ty = function.build(&mut r.module_mut())?;
    if r.eat("vscale_range") {
        let start = r.mark();
        let [least, most] = r.list("(", ")", |reader| reader.integer::<i32>())?[..] else {
            return Err(r.error_at(start, "expected two integers"));
        };
        let mut module = r.module_mut();
        let [least, most] =
            [least, most].map(|bound| numbers::integer(bound.into(), 32, &mut module));
        let mut body = Body::new();
        body.text("vscale_range<minRange = ")
            .attribute(least?)
            .text(", maxRange = ")
            .attribute(most?)
            .text(">");
        let range = module.dialect_attribute("llvm", &body, None)?;
        r.set("vscale_range", range)?;
    }
    if r.eat("comdat") {
        let comdat = r.expect("(").and_then(|()| r.attribute())?;
        r.expect(")").and_then(|()| r.set("comdat", comdat))?;
    }
    functions::read_rest(r, ty, &signature, body)
}

fn write_function(w: &mut Writing<'_, '_>, [body]: [usize; 1]) -> Option<()> {
    let (module, body) = (w.module(), w.take_region(body)?);
    let LlvmType::Function { result, arguments, variadic } =
        LlvmType::of(w.take("function_type")?.as_type(module)?, module)?
    else {
        return None;
    };
    let result = Some(result).filter(|&ty| LlvmType::of(ty, module) != Some(LlvmType::Void));
    functions::write_header(w, &arguments, variadic, result.as_slice(), body)?
        .is_empty()
        .then_some(())?;
    let bound = |name| match w.peek("vscale_range")?.parameter(module, w.dialects(), name)? {
        Parameter::Attribute(bound) => numbers::of_width(bound, 32, module),
        _ => None,
    };
    if let Some((least, most)) = bound("minRange").zip(bound("maxRange")) {
        w.take("vscale_range");
        w.text(" vscale_range(").number(least).text(", ").number(most).text(")");
    }
    if let Some(comdat) = w.take("comdat") {
        w.text(" comdat(").attribute(comdat).text(")");
    }
    functions::write_rest(w, body)
}

/// Nothing is written. MLIR reads a zero in this property as no property at all.
const NO_ZERO: RustForm<1> = RustForm {
    name: "llvm.no_zero",
    takes: &[Takes::Property],
    read: |r, [property]| {
        if r.property_value(property).is_some_and(|it| it.as_i64(&r.module_mut()) == Some(0)) {
            r.take_property(property);
        }
        Ok(())
    },
    write: |w, [property]| {
        w.peek_property(property).is_none_or(|it| it.as_i64(w.module()) != Some(0)).then_some(())
    },
};

/// `[1: ^bb1, 2: ^bb2(%a : i8)]`, a case on each line.
const SWITCH: RustForm<4> = RustForm {
    name: "llvm.switch",
    takes: &[Takes::Types, Takes::Property, Takes::Successors, Takes::TypedOperands],
    read: |r, [flag, values, blocks, operands]| {
        r.expect("[")?;
        (!r.peek("]"))
            .then(|| Switch { flag, values, blocks, operands }.read_cases(r))
            .transpose()?;
        r.expect("]")
    },
    write: |w, [flag, values, blocks, operands]| {
        w.put("[");
        for (index, (value, block, operands)) in
            (Switch { flag, values, blocks, operands }).take_cases(w)?.into_iter().enumerate()
        {
            w.text(if index > 0 { "," } else { "" }).newline().text("  ").number(value).text(": ");
            branches::write_successor(w, block, operands);
        }
        w.newline().text("]");
        Some(())
    },
};
