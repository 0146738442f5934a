//! The rules of `func` ops.

use crate::dialect::Symbols;
use crate::ir::{AttributeKind, Module, Op, Type, TypeKind, Value};
use crate::syntax::{Error, count, quote};

pub(super) fn function(op: Op, module: &Module) -> Result<(), Error> {
    if op.parent_op(module).is_some_and(|parent| parent.name(module) == "func.func") {
        return Err(Error::new("cannot be directly inside another `func.func`")
            .with_help("move it out, or put a `module` around it"));
    }
    let string = |name| op.attribute(module, name).map(|attribute| attribute.as_string(module));
    string("sym_name").flatten().ok_or_else(|| Error::new("needs a string `sym_name`"))?;
    let (inputs, results) = signature(declared_type(op, module)?, module)?;
    parameter_attributes(op, module, "arg_attrs", inputs.len())?;
    parameter_attributes(op, module, "res_attrs", results.len())?;
    let is_public = match string("sym_visibility").map(|text| text.map(|text| &**text)) {
        None | Some(Some(b"public")) => true,
        Some(Some(b"private" | b"nested")) => false,
        _ => return Err(Error::new("needs a visibility of `public`, `private` or `nested`")),
    };
    match op.regions(module)[0].blocks(module).first() {
        Some(entry) => same_types(
            "entry block argument",
            entry.arguments(module).iter().copied(),
            &inputs,
            module,
        ),
        None if is_public => Err(Error::new("is a declaration, so it cannot be public")
            .with_help("add `private`, or a body")),
        None => Ok(()),
    }
}

fn parameter_attributes(op: Op, module: &Module, name: &str, count: usize) -> Result<(), Error> {
    let has_dialect_keys = |item: &crate::ir::Attribute| match item.kind(module) {
        AttributeKind::Dictionary(entries) => entries.iter().all(|(key, _)| key.contains(&b'.')),
        _ => false,
    };
    match op.attribute(module, name).map(|list| list.kind(module)) {
        None => Ok(()),
        Some(AttributeKind::Array(items))
            if items.len() == count && items.iter().all(has_dialect_keys) =>
        {
            Ok(())
        }
        _ => Err(Error::new(format!(
            "needs `{name}` to be {count} dictionaries whose keys start with a dialect's name"
        ))),
    }
}

pub(super) fn return_op(op: Op, module: &Module) -> Result<(), Error> {
    let function = op.parent_op(module).filter(|parent| parent.name(module) == "func.func");
    let function = function.ok_or_else(|| Error::new("must be directly inside a `func.func`"))?;
    // A function without a signature is reported in its own turn.
    let Ok((_, results)) = declared_type(function, module).and_then(|ty| signature(ty, module))
    else {
        return Ok(());
    };
    same_types("operand", op.operands(module).iter().copied(), &results, module)
}

pub(super) fn call(op: Op, module: &Module, symbols: &Symbols<'_>) -> Result<(), Error> {
    let callee = named_function_type(op, "callee", module, symbols)?;
    callee.map_or(Ok(()), |ty| matches_signature(op, op.operands(module), ty, module))
}

pub(super) fn call_indirect(op: Op, module: &Module) -> Result<(), Error> {
    let (callee, arguments) = op.operands(module).split_at(1);
    matches_signature(op, arguments, callee[0].ty(module), module)
}

pub(super) fn constant(op: Op, module: &Module, symbols: &Symbols<'_>) -> Result<(), Error> {
    let named = named_function_type(op, "value", module, symbols)?;
    named.map_or(Ok(()), |ty| same_types("result", op.results(module), &[ty], module))
}

fn matches_signature(
    op: Op,
    arguments: &[Value],
    callee: Type,
    module: &Module,
) -> Result<(), Error> {
    let (inputs, results) = signature(callee, module)?;
    same_types("operand", arguments.iter().copied(), &inputs, module)?;
    same_types("result", op.results(module), &results, module)
}

/// `None` if the function may be in a part of the module that the text does not show.
fn named_function_type(
    op: Op,
    key: &str,
    module: &Module,
    symbols: &Symbols<'_>,
) -> Result<Option<Type>, Error> {
    let name = op.attribute(module, key).and_then(|symbol| symbol.as_symbol(module));
    let name =
        name.ok_or_else(|| Error::new(format!("needs `{key}` to be a symbol such as `@name`")))?;
    let found = symbols.lookup(op, name);
    if found.is_none() && module.source.is_fragment {
        return Ok(None);
    }
    let function = found.filter(|found| found.name(module) == "func.func");
    let function = function.ok_or_else(|| {
        Error::new(format!("names {}, but no `func.func` has that name", quote(name)))
    })?;
    declared_type(function, module)
        .map(Some)
        .map_err(|_| Error::new(format!("names {}, which has no `function_type`", quote(name))))
}

fn declared_type(function: Op, module: &Module) -> Result<Type, Error> {
    let ty =
        function.attribute(module, "function_type").and_then(|attribute| attribute.as_type(module));
    ty.ok_or_else(|| Error::new("needs a `function_type`"))
}

fn signature(ty: Type, module: &Module) -> Result<(Vec<Type>, Vec<Type>), Error> {
    match ty.kind(module) {
        TypeKind::Function { inputs, results } => Ok((inputs, results)),
        _ => Err(Error::new(format!("needs a function type, not `{}`", ty.display(module)))),
    }
}

fn same_types(
    what: &str,
    values: impl ExactSizeIterator<Item = Value>,
    declared: &[Type],
    module: &Module,
) -> Result<(), Error> {
    if values.len() != declared.len() {
        return Err(Error::new(format!(
            "has {}, but the function's signature has {}",
            count(values.len(), what),
            declared.len()
        )));
    }
    let mut types = values.map(|value| value.ty(module)).zip(declared).enumerate();
    let differing = types.find(|&(_, (actual, &declared))| !module.types_match(actual, declared));
    let Some((index, (actual, &declared))) = differing else { return Ok(()) };
    let error = Error::new(format!(
        "has `{}` as {what} {index}, but the function's signature has `{}`",
        actual.display(module),
        declared.display(module)
    ));
    let might_match = module.types_might_match(actual, declared);
    Err(if might_match { error.for_types_that_might_match() } else { error })
}
