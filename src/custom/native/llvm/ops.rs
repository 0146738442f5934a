//! The parts of LLVM ops that the format language cannot say.

use super::LlvmType;
use crate::custom::native::forms::branches::{self, Switch};
use crate::custom::native::forms::functions::{self, Parameters, plain_string};
use crate::custom::native::forms::{numbers, types};
use crate::custom::{Form, Given, Inferred, Library, Maker, Reading, Transform, Writing};
use crate::ir::{Attribute, AttributeKind, Body, Module, Type};
use crate::syntax::Error;

pub(in crate::custom::native) const LIBRARY: Library = Library {
    forms: &[
        &FUNC,
        &GLOBAL,
        &NO_ZERO,
        &CALLEE,
        &BUNDLES,
        &SIGNATURE,
        &CLAUSES,
        &SWITCH,
        &INDIRECT_BRANCH,
    ],
    transforms: &[
        Transform { name: "llvm.member", signature: "tp", apply: member },
        Transform { name: "llvm.with-flag", signature: "t", apply: with_flag },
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
    let ty = match maker {
        Maker::Adds(module) => pair.build(module).ok(),
        Maker::Finds(module, actual) => actual.filter(|&ty| LlvmType::of(ty, module) == Some(pair)),
    };
    ty.map(Inferred::Each)
}

/// `@name(%a: i8, ...) -> i8 vscale_range(1, 16) comdat(@table::@name) attributes {...} { ops }`
const FUNC: Form<1> =
    Form { name: "llvm.func", signature: "r", read: read_function, write: write_function };

fn read_function(r: &mut Reading<'_, '_>, [body]: [usize; 1]) -> Result<(), Error> {
    let signature = functions::Signature { may_be_empty: true, ..functions::read_header(r, true)? };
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
        let range = r.module_mut().dialect_attribute(
            "llvm",
            Body::new().text(vscale_range(least, most)),
            None,
        )?;
        r.set("vscale_range", range)?;
    }
    if r.eat("comdat") {
        let comdat = r.expect("(").and_then(|()| r.attribute())?;
        r.expect(")").and_then(|()| r.set("comdat", comdat))?;
    }
    functions::read_rest(r, ty, &signature, body)
}

fn vscale_range(least: i32, most: i32) -> String {
    format!("vscale_range<minRange = {least} : i32, maxRange = {most} : i32>")
}

fn vscale_bounds(range: Attribute, module: &Module) -> Option<(i32, i32)> {
    let AttributeKind::Dialect(value) = range.kind(module) else { return None };
    let text = std::str::from_utf8(value.text()).ok()?;
    let mut numbers = text.split(' ').filter_map(|word| word.parse().ok());
    let (least, most) = (numbers.next()?, numbers.next()?);
    let is_plain = value.namespace() == "llvm" && module.nodes().get(range.0).parts.is_empty();
    (is_plain && text == vscale_range(least, most)).then_some((least, most))
}

fn write_function(w: &mut Writing<'_, '_>, [body]: [usize; 1]) -> Option<()> {
    let (module, body) = (w.module(), w.take_region(body)?);
    let LlvmType::Function { result, arguments, variadic } =
        LlvmType::of(w.take("function_type")?.as_type(module)?, module)?
    else {
        return None;
    };
    let result = Some(result).filter(|&ty| LlvmType::of(ty, module) != Some(LlvmType::Void));
    functions::write_header(w, &arguments, variadic, result.as_slice(), body)?;
    if let Some((least, most)) =
        w.op().attribute(module, "vscale_range").and_then(|it| vscale_bounds(it, module))
    {
        w.take("vscale_range");
        w.text(" vscale_range(").number(least).text(", ").number(most).text(")");
    }
    if let Some(comdat) = w.take("comdat") {
        w.text(" comdat(").attribute(comdat).text(")");
    }
    functions::write_rest(w, body)
}

/// `: type { ops }`. A string's type may be left out.
const GLOBAL: Form<3> = Form {
    name: "llvm.global",
    signature: "ppr",
    read: |r, [property, value, initializer]| {
        let ty = if r.eat(":") {
            let ty = r.ty()?;
            r.peek_brace().then(|| r.one_region(initializer, &[])).transpose().map(|_| ty)?
        } else {
            let mut module = r.module_mut();
            let length =
                r.property_value(value).and_then(|it| Some(it.as_string(&module)?.len() as u64));
            let length = length.ok_or_else(|| r.expected("`:` and a type"))?;
            LlvmType::Array { length, element: module.integer_type(8)? }.build(&mut module)?
        };
        r.set_property(property, r.module_mut().type_attribute(ty)?)
    },
    write: |w, [property, value, initializer]| {
        let (module, initializer) = (w.module(), w.take_region(initializer)?);
        let (ty, is_empty) =
            (w.take_property(property)?.as_type(module)?, initializer.blocks(module).is_empty());
        let text = w.peek_property(value).and_then(|value| value.as_string(module));
        let is_implied = text.is_some_and(|text| {
            matches!(LlvmType::of(ty, module), Some(LlvmType::Array { length, element }) if length == text.len() as u64 && module.is_signless(element.0, 8))
        });
        if !(is_implied && is_empty) {
            w.put(" : ").ty(ty);
        }
        if is_empty { Some(()) } else { w.put(" ").whole_region(initializer, false) }
    },
};

/// Nothing is written. MLIR reads a zero in this property as no property at all.
const NO_ZERO: Form<1> = Form {
    name: "llvm.no_zero",
    signature: "p",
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

/// `@name(%a, %b)`, or `%pointer(%a, %b)`
const CALLEE: Form<2> = Form {
    name: "llvm.callee",
    signature: "po",
    read: |r, [callee, operands]| {
        if r.peek("%") {
            r.one_operand(operands)?;
        } else {
            let name = r.symbol()?;
            r.set_property(callee, r.module_mut().symbol_attribute(name))?;
        }
        r.expect("(").and_then(|()| r.operand_list(operands)).and_then(|_| r.expect(")"))
    },
    write: |w, [callee, operands]| {
        let (module, mut arguments) = (w.module(), w.take_operands(operands));
        match w.take_property(callee) {
            Some(callee) => w.symbol(callee.as_symbol(module)?),
            None => w.value_name(*arguments.split_off_first()?),
        };
        w.put("(").values(arguments).put(")");
        Some(())
    },
};

/// `(i8 {...}) -> (i8 {...})`, after the type of the pointer if the call has no named callee.
const SIGNATURE: Form<5> = Form {
    name: "llvm.signature",
    signature: "ptRpp",
    read: |r, [callee, operands, results, of_inputs, of_results]| {
        if r.property_value(callee).is_none() {
            r.ty().map(|pointer| r.add_type(operands, pointer))?;
            r.expect(",")?;
        }
        let inputs = Parameters::read_list(r)?;
        let outputs = r.expect("->").and_then(|()| Parameters::read_results(r))?;
        for (slot, property, parameters) in
            [(operands, of_inputs, inputs), (results, of_results, outputs)]
        {
            let list = parameters.attributes(&mut r.module_mut())?;
            list.map(|list| r.set_property(property, list)).transpose()?;
            r.add_types(slot, parameters.types);
        }
        Ok(())
    },
    write: |w, [callee, operands, results, of_inputs, of_results]| {
        let (module, mut inputs) = (w.module(), w.take_types(operands));
        if w.peek_property(callee).is_none() {
            w.ty(inputs.next()?).text(", ");
        }
        let (inputs, outputs): (Vec<Type>, Vec<Type>) =
            (inputs.collect(), w.take_types(results).collect());
        let of_inputs = functions::dictionaries(w.take_property(of_inputs), inputs.len(), module)?;
        let of_results =
            functions::dictionaries(w.take_property(of_results), outputs.len(), module)?;
        functions::write_parameters(w.put("("), &inputs, &of_inputs);
        functions::write_results(w.put(") -> "), &outputs, &of_results);
        Some(())
    },
};

/// `["tag"(%a : i8), "other"()]`, or nothing.
const BUNDLES: Form<2> = Form {
    name: "llvm.bundles",
    signature: "Op",
    read: |r, [operands, property]| {
        if !r.eat("[") || r.eat("]") {
            return Ok(());
        }
        let mut tags = Vec::new();
        while tags.is_empty() || r.eat(",") {
            tags.push(r.string().map(|tag| r.module_mut().string_attribute(tag))?);
            if !r.peek("(") {
                return r.expect("(");
            }
            r.typed_operands_in_parentheses(operands)
                .map(|count| r.end_nested_list(operands, count))?;
        }
        r.expect("]")?;
        r.set_property(property, r.module_mut().array_attribute(&tags)?)
    },
    write: |w, [operands, property]| {
        let (module, lists) = (w.module(), w.take_nested_operands(operands)?);
        let Some(tags) = w.take_property(property) else { return lists.is_empty().then_some(()) };
        let tags =
            tags.as_array(module).filter(|tags| tags.len() == lists.len() && !tags.is_empty())?;
        for (index, (tag, list)) in tags.into_iter().zip(lists).enumerate() {
            w.put(if index == 0 { " [" } else { ", " }).string(plain_string(tag, module)?);
            if list.is_empty() {
                w.put("()")
            } else {
                w.typed_operands_in_parentheses(list)
            };
        }
        w.put("]");
        Some(())
    },
};

/// `(catch %a : !llvm.ptr) (filter %b : !llvm.array<0 x ptr>)`. The type tells the two apart.
const CLAUSES: Form<1> = Form {
    name: "llvm.clauses",
    signature: "O",
    read: |r, [slot]| {
        while r.eat("(") {
            if !r.eat("filter") {
                r.expect("catch")?;
            }
            r.one_operand(slot).and_then(|()| r.expect(":"))?;
            r.ty().map(|ty| r.add_type(slot, ty)).and_then(|()| r.expect(")"))?;
        }
        Ok(())
    },
    write: |w, [slot]| {
        let module = w.module();
        for &value in w.take_typed_operands(slot) {
            let is_filter =
                matches!(LlvmType::of(value.ty(module), module), Some(LlvmType::Array { .. }));
            w.put(if is_filter { " (filter " } else { " (catch " })
                .value_name(value)
                .text(" : ")
                .ty(value.ty(module))
                .text(")");
        }
        Some(())
    },
};

/// `[1: ^bb1, 2: ^bb2(%a : i8)]`, a case on each line.
const SWITCH: Form<4> = Form {
    name: "llvm.switch",
    signature: "tpsO",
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

/// `[^bb1, ^bb2(%a : i8)]`, a block on each line.
const INDIRECT_BRANCH: Form<2> = Form {
    name: "llvm.indirectbr",
    signature: "sO",
    read: |r, [blocks, operands]| {
        let mut is_first = r.expect("[").map(|()| true)?;
        while if std::mem::take(&mut is_first) { !r.peek("]") } else { r.eat(",") } {
            branches::read_successor(r, blocks, operands)
                .map(|count| r.end_nested_list(operands, count))?;
        }
        r.expect("]")
    },
    write: |w, [blocks, operands]| {
        let (blocks, lists) = (w.take_successors(blocks)?, w.take_nested_operands(operands)?);
        w.put("[");
        for (index, (&block, list)) in blocks.iter().zip(&lists).enumerate() {
            w.text(if index > 0 { "," } else { "" }).newline();
            branches::write_successor(w, block, list);
        }
        if !blocks.is_empty() {
            w.newline();
        }
        w.put("]");
        (blocks.len() == lists.len()).then_some(())
    },
};
