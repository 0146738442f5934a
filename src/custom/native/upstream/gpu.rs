//! The functions and launches of `gpu`.

use crate::custom::Takes;
use crate::custom::native::forms::{arguments, functions, numbers};
use crate::custom::{Namer, Reading, RustForm, Start, Writing, only};
use crate::dialect::{Argument, Definition, Dialects, Parameter, Reader, ValueName};
use crate::ir::store::Tag;
use crate::ir::{Type, TypeKind, Value};
use crate::syntax::{Error, Order};

const WORKGROUP_COUNT: &str = "workgroup_attributions";

fn kernel_flag(definition: &Definition) -> &'static str {
    if definition.has_property(b"kernel") { "kernel" } else { "gpu.kernel" }
}

fn name_and_type(reader: &mut Reader<'_>) -> Result<(ValueName, Type), Error> {
    Ok((reader.value_name()?, reader.expect(":").and_then(|()| reader.ty())?))
}

/// Reads `workgroup(%a : type) private(%b : type)`, either of which may be absent.
fn read_buffers(r: &mut Reading<'_, '_>) -> Result<Vec<Argument>, Error> {
    let buffer = |reader: &mut Reader<'_>| {
        name_and_type(reader).and_then(|(name, ty)| reader.argument(name, ty))
    };
    let mut list = |word| if r.eat(word) { r.list("(", ")", buffer) } else { Ok(Vec::new()) };
    let (mut buffers, private) = (list("workgroup")?, list("private")?);
    if !buffers.is_empty() || !r.definition().has_property(WORKGROUP_COUNT.as_bytes()) {
        r.set(WORKGROUP_COUNT, numbers::integer(buffers.len() as i64, 64, &mut r.module_mut())?)?;
    }
    buffers.extend(private);
    Ok(buffers)
}

fn write_buffers(w: &mut Writing<'_, '_>, buffers: &[Value]) -> Option<()> {
    let module = w.module();
    // Where the count is a property, it is left out if it is 0.
    let is_property = w.definition().has_property(WORKGROUP_COUNT.as_bytes());
    let count = match w.take(WORKGROUP_COUNT) {
        Some(count) => {
            numbers::of_width(count, 64, module).filter(|&count| count > 0 || !is_property)?
        }
        None => is_property.then_some(0)?,
    };
    let (workgroup, private) = buffers.split_at_checked(count.try_into().ok()?)?;
    for (start, list) in [(" workgroup(", workgroup), (" private(", private)] {
        if !list.is_empty() {
            w.put(start).separated(list, |writer, &it| {
                writer.value_name(it).text(" : ").ty(it.ty(module)).argument_location(it)
            });
            w.put(")");
        }
    }
    Some(())
}

/// `@name(%a: i8) workgroup(...) kernel attributes {...} { ops }`
pub(super) const FUNCTION: RustForm<1> = RustForm {
    name: "gpu.func",
    takes: &[Takes::Regions],
    read: |r, [body]| {
        let mut signature = functions::read_header(r, false)?;
        signature.arguments.extend(read_buffers(r)?);
        if r.eat("kernel") {
            r.set(kernel_flag(r.definition()), r.module_mut().unit_attribute())?;
        }
        let ty = r.module_mut().function_type(&signature.inputs.types, &signature.results.types)?;
        functions::read_rest(r, ty, &signature, body)
    },
    write: |w, [body]| {
        let (module, body) = (w.module(), w.take_region(body)?);
        let ty = w.take("function_type")?.as_type(module)?;
        let TypeKind::Function { inputs, results } = ty.kind(module) else { return None };
        arguments::entry_arguments(body, module)?;
        let buffers = functions::write_header(w, &inputs, false, &results, body)?;
        write_buffers(w, buffers)?;
        if let Some(flag) = w.take(kernel_flag(w.definition())) {
            (module.nodes().tag(flag.0) == Tag::Unit).then(|| w.put(" kernel"))?;
        }
        functions::write_rest(w, body)
    },
};

/// The levels of a launch in the order of its text. Each has its keyword, and where its three
/// operands start among the form's arguments, and its ids and its sizes among those of the body.
const LEVELS: [(&str, usize, usize, usize); 3] =
    [("clusters", 6, 12, 15), ("blocks", 0, 0, 6), ("threads", 3, 3, 9)];

/// `blocks(%x, %y, %z) in (%nx = %a, %ny = %b, %nz = %c) threads(...) in (...) { ops }`
pub(super) const LAUNCH: RustForm<13> = RustForm {
    name: "gpu.launch",
    takes: &[
        Takes::Operands,
        Takes::Operands,
        Takes::Operands,
        Takes::Operands,
        Takes::Operands,
        Takes::Operands,
        Takes::Operands,
        Takes::Operands,
        Takes::Operands,
        Takes::Operands,
        Takes::Property,
        Takes::Property,
        Takes::Regions,
    ],
    read: read_launch,
    write: write_launch,
};

fn read_launch(r: &mut Reading<'_, '_>, parts: [usize; 13]) -> Result<(), Error> {
    let [sizes @ .., memory, module, function, body] = parts;
    let (index, mut placed) = (r.module_mut().index_type(), Vec::new());
    for (keyword, operands, ids_at, sizes_at) in &LEVELS[usize::from(!r.peek("clusters"))..] {
        r.expect(keyword)?;
        let (start, ids) = (
            r.mark(),
            r.list("(", ")", |reader| {
                reader.value_name().and_then(|name| reader.argument(name, index))
            })?,
        );
        if ids.len() != 3 {
            return Err(r.error_at(start, "expected three values"));
        }
        placed.extend((*ids_at..).zip(ids));
        r.expect("in")?;
        for (axis, before) in ["(", ",", ","].into_iter().enumerate() {
            let name = r.expect(before).and_then(|()| r.value_name())?;
            placed.push((sizes_at + axis, r.argument(name, index)?));
            r.expect("=").and_then(|()| r.one_operand(sizes[operands + axis]))?;
        }
        r.expect(")")?;
    }
    if r.eat("dynamic_shared_memory_size") {
        r.one_operand(memory)?;
    }
    for (keyword, property) in [("module", module), ("function", function)] {
        if r.eat(keyword) {
            r.expect("(").and_then(|()| r.property(property)).and_then(|()| r.expect(")"))?;
        }
    }
    placed.order_by_key(|argument| argument.0);
    let arguments: Vec<_> = placed.into_iter().map(|it| it.1).chain(read_buffers(r)?).collect();
    r.one_region(body, &arguments).map(drop)
}

fn write_launch(w: &mut Writing<'_, '_>, parts: [usize; 13]) -> Option<()> {
    let [sizes @ .., memory, kernel_module, function, body] = parts;
    let (module, body) = (w.module(), w.take_region(body)?);
    let operands = sizes.map(|slot| only(w.take_operands(slot)).copied());
    let levels = &LEVELS[usize::from(operands[6..] == [None; 3])..];
    let (numbers, buffers) =
        arguments::entry_arguments(body, module)?.split_at_checked(6 * levels.len())?;
    numbers
        .iter()
        .all(|&it| arguments::is_index(it, module) && !w.has_location(it))
        .then_some(())?;
    for &(keyword, first, ids_at, sizes_at) in levels {
        w.put(" ").put(keyword).put("(").values(&numbers[ids_at..ids_at + 3]).put(") in ");
        for (axis, before) in ["(", ", ", ", "].into_iter().enumerate() {
            w.put(before).value_name(numbers[sizes_at + axis]);
            w.text(" = ").value_name(operands[first + axis]?);
        }
        w.put(")");
    }
    match w.take_operands(memory) {
        [] => w.leave_out(Start::Token("dynamic_shared_memory_size")),
        size => _ = w.put(" dynamic_shared_memory_size ").values(size),
    }
    for (start, property) in [(" module(", kernel_module), (" function(", function)] {
        if w.peek_property(property).is_some() {
            w.put(start).property(property)?;
            w.put(")");
        }
    }
    write_buffers(w, buffers)?;
    w.put(" ").whole_region(body, true)
}

/// `%thread_id_x`
pub(super) const DIMENSION_NAMER: Namer = Namer {
    name: "gpu.dimension",
    name_values: |op, module, name| {
        let axis = op
            .attribute(module, "dimension")
            .and_then(|it| it.parameter(module, &Dialects::default(), "value"));
        if let (Some(result), Some(Parameter::Word(axis))) = (op.result(module, 0), axis) {
            name(
                result,
                &format!("{}_{axis}", op.name(module).to_string().trim_start_matches("gpu.")),
            );
        }
    },
};
