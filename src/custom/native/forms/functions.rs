//! Functions and their signatures.

use crate::custom::Takes;
use crate::custom::{Reading, RustForm, Writing};
use crate::dialect::{Argument, Reader};
use crate::ir::store::Tag;
use crate::ir::{Attribute, Dictionary, Module, Region, Type, TypeKind, Value};
use crate::syntax::Error;

const VISIBILITIES: [&str; 3] = ["private", "public", "nested"];

/// `private @name(%a: i8 {...}) -> (i8 {...}) attributes {...} { ops }`
pub(super) const FUNCTION: RustForm<1> = RustForm {
    name: "Function",
    takes: &[Takes::Regions],
    read: |r, [body]| {
        if let Some(visibility) = VISIBILITIES.into_iter().find(|word| r.eat(word)) {
            r.set("sym_visibility", r.module_mut().string_attribute(visibility))?;
        }
        let signature = read_header(r, false)?;
        let ty = r.module_mut().function_type(&signature.inputs.types, &signature.results.types)?;
        read_rest(r, ty, &signature, body)
    },
    write: |w, [body]| {
        let module = w.module();
        if let Some(visibility) = w.take("sym_visibility") {
            w.text(
                plain_string(visibility, module)
                    .filter(|it| VISIBILITIES.iter().any(|word| word.as_bytes() == *it))?,
            );
        }
        let TypeKind::Function { inputs, results } =
            w.take("function_type")?.as_type(module)?.kind(module)
        else {
            return None;
        };
        let body = w.take_region(body)?;
        write_header(w, &inputs, false, &results, body)?.is_empty().then_some(())?;
        write_rest(w, body)
    },
};

fn plain_string(attribute: Attribute, module: &Module) -> Option<&[u8]> {
    let node = module.nodes().get(attribute.0);
    (node.tag == Tag::String && node.parts.is_empty()).then_some(node.bytes)
}

/// The inputs or the results in a signature.
#[derive(Default)]
pub(in crate::custom::native) struct Parameters {
    pub(in crate::custom::native) types: Vec<Type>,
    dictionaries: Vec<Option<Attribute>>,
}

#[derive(Default)]
pub(in crate::custom::native) struct FunctionHeader {
    pub(in crate::custom::native) inputs: Parameters,
    pub(in crate::custom::native) results: Parameters,
    pub(in crate::custom::native) is_variadic: bool,
    /// Whether `{}` declares the function, as leaving out the body does.
    pub(in crate::custom::native) may_be_empty: bool,
    pub(in crate::custom::native) arguments: Vec<Argument>,
}

impl Parameters {
    /// Reads `type {attributes}`, and returns the type.
    fn read_one(&mut self, reader: &mut Reader<'_>) -> Result<Type, Error> {
        let ty = reader.ty()?;
        self.types.push(ty);
        self.dictionaries.push(reader.optional_dictionary_id()?.map(Attribute));
        Ok(ty)
    }

    /// Reads `(type {attributes}, ...)`.
    fn read_list(reader: &mut Reader<'_>) -> Result<Self, Error> {
        let mut parameters = Self::default();
        reader.list("(", ")", |reader| parameters.read_one(reader).map(drop))?;
        Ok(parameters)
    }

    /// Reads what follows the arrow.
    fn read_results(reader: &mut Reader<'_>) -> Result<Self, Error> {
        if reader.peek("(") {
            Self::read_list(reader)
        } else {
            Ok(Self { types: vec![reader.ty()?], dictionaries: Vec::new() })
        }
    }

    /// A dictionary for each parameter, unless all would be empty.
    fn attributes(&self, module: &mut Module) -> Result<Option<Attribute>, Error> {
        let has_entries =
            |it: &Attribute| it.as_dictionary(module).is_some_and(|entries| !entries.is_empty());
        if !self.dictionaries.iter().flatten().any(has_entries) {
            return Ok(None);
        }
        let empty = module.dictionary_attribute::<&str>([])?;
        let all: Vec<Attribute> = self.dictionaries.iter().map(|it| it.unwrap_or(empty)).collect();
        module.array_attribute(&all).map(Some)
    }
}

/// The dictionary of each of `count` parameters, or none, if `list` is what a reader would make.
fn dictionaries(
    list: Option<Attribute>,
    count: usize,
    module: &Module,
) -> Option<Vec<Dictionary<'_>>> {
    let Some(list) = list else { return Some(Vec::new()) };
    let all: Vec<_> = list
        .as_array(module)?
        .into_iter()
        .map(|it| it.as_dictionary(module))
        .collect::<Option<_>>()?;
    (all.len() == count && all.iter().any(|entries| !entries.is_empty())).then_some(all)
}

/// Takes a list that the signature can show. Any other, such as the `[{}, {}]` that JAX gives its
/// functions, is left for `attributes {...}`.
fn take_dictionaries<'a>(w: &mut Writing<'_, 'a>, name: &str, count: usize) -> Vec<Dictionary<'a>> {
    let shown = dictionaries(w.peek(name), count, w.module());
    shown.inspect(|_| _ = w.take(name)).unwrap_or_default()
}

/// Writes `type {attributes}` for each parameter, with commas between them.
fn write_parameters(w: &mut Writing<'_, '_>, types: &[Type], dictionaries: &[Dictionary<'_>]) {
    w.separated(types.iter().enumerate(), |writer, (index, &ty)| {
        writer
            .ty(ty)
            .optional_dictionary(dictionaries.get(index).into_iter().flat_map(|it| it.iter()))
    });
}

/// Writes what follows the arrow.
fn write_results(w: &mut Writing<'_, '_>, types: &[Type], dictionaries: &[Dictionary<'_>]) {
    if dictionaries.is_empty() {
        w.result_types(types.iter().copied());
    } else {
        write_parameters(w.put("("), types, dictionaries);
        w.put(")");
    }
}

/// Reads `@name(...) -> ...`.
pub(in crate::custom::native) fn read_header(
    r: &mut Reading<'_, '_>,
    may_be_variadic: bool,
) -> Result<FunctionHeader, Error> {
    let name = r.symbol()?;
    r.set("sym_name", r.module_mut().string_attribute(name))?;
    let (mut signature, mut are_named) = (FunctionHeader::default(), None);
    r.list("(", ")", |reader| {
        if signature.is_variadic {
            return Err(reader.expected("nothing after `...`"));
        }
        signature.is_variadic = may_be_variadic && reader.eat("...");
        match reader.peek("%") {
            _ if signature.is_variadic => Ok(()),
            is_named if *are_named.get_or_insert(is_named) == is_named => {
                read_input(reader, is_named, &mut signature)
            }
            _ => {
                Err(reader.error_at(reader.mark(), "either every argument has a name or none has"))
            }
        }
    })?;
    if r.eat("->") {
        signature.results = Parameters::read_results(r)?;
    }
    Ok(signature)
}

fn read_input(
    reader: &mut Reader<'_>,
    is_named: bool,
    signature: &mut FunctionHeader,
) -> Result<(), Error> {
    let name = is_named
        .then(|| reader.value_name().and_then(|name| reader.expect(":").map(|()| name)))
        .transpose()?;
    let ty = signature.inputs.read_one(reader)?;
    match name {
        Some(name) => signature.arguments.push(reader.argument(name, ty)?),
        // A declaration has no block argument to keep it on.
        None if reader.peek("loc") => _ = reader.attribute()?,
        None => {}
    }
    Ok(())
}

/// Reads `attributes {...}` and the body, either of which may be absent.
pub(in crate::custom::native) fn read_rest(
    r: &mut Reading<'_, '_>,
    ty: Type,
    signature: &FunctionHeader,
    body: usize,
) -> Result<(), Error> {
    let ty = r.module_mut().type_attribute(ty)?;
    r.set("function_type", ty)?;
    for (key, parameters) in [("arg_attrs", &signature.inputs), ("res_attrs", &signature.results)] {
        let list = parameters.attributes(&mut r.module_mut())?;
        list.map(|list| r.set(key, list)).transpose()?;
    }
    r.attr_dict(true)?;
    if !r.peek_brace() {
        return Ok(());
    }
    let start = r.mark();
    let is_empty = r.one_region(body, &signature.arguments)?.blocks(&r.module_mut()).is_empty();
    if is_empty && !signature.may_be_empty {
        return Err(r
            .error_at(start, "a function's body cannot be empty")
            .with_help("leave out the braces to declare it"));
    }
    Ok(())
}

/// Returns the arguments of the body that come after the inputs.
pub(in crate::custom::native) fn write_header<'a>(
    w: &mut Writing<'_, 'a>,
    inputs: &[Type],
    is_variadic: bool,
    results: &[Type],
    body: Region,
) -> Option<&'a [Value]> {
    let module = w.module();
    let name = plain_string(w.take("sym_name")?, module)?;
    let of_inputs = take_dictionaries(w, "arg_attrs", inputs.len());
    let of_results = take_dictionaries(w, "res_attrs", results.len());
    w.space().symbol(name).text("(");
    let entry = body
        .blocks(module)
        .first()
        .map(|entry| entry.arguments(module).split_at_checked(inputs.len()));
    match entry {
        None => write_parameters(w, inputs, &of_inputs),
        Some(arguments) => {
            let arguments = arguments?.0;
            arguments.iter().map(|it| it.ty(module)).eq(inputs.iter().copied()).then_some(())?;
            let start = w.place();
            w.separated(arguments.iter().enumerate(), |writer, (index, &argument)| {
                let entries = of_inputs.get(index).into_iter().flat_map(|it| it.iter());
                writer
                    .value_name(argument)
                    .text(": ")
                    .ty(inputs[index])
                    .optional_dictionary(entries)
                    .argument_location(argument)
            });
            w.inline_maps_since(start);
        }
    }
    w.put(match (is_variadic, inputs.is_empty()) {
        (false, _) => ")",
        (true, true) => "...)",
        (true, false) => ", ...)",
    });
    if !results.is_empty() {
        write_results(w.put(" -> "), results, &of_results);
    }
    Some(entry.flatten().map_or(&[], |arguments| arguments.1))
}

pub(in crate::custom::native) fn write_rest(w: &mut Writing<'_, '_>, body: Region) -> Option<()> {
    w.attr_dict(true);
    if body.blocks(w.module()).is_empty() { Some(()) } else { w.put(" ").whole_region(body, true) }
}
