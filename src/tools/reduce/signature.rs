//! Every list in a function that changes with its arguments or its results.

use super::code::Code;
use super::lists::{List, ListColumn, ListTable};
use crate::outline::{Class, Form};

pub(super) struct Signature {
    pub(super) arguments: ListTable,
    /// With the operands of each `return`.
    pub(super) results: ListTable,
    /// The `return` of a function that has just one block.
    pub(super) only_exit: Option<usize>,
    pub(super) is_variadic: bool,
    pub(super) has_one_result_at_most: bool,
}

impl Signature {
    /// `None` for what is no function, or spells its signature in a way of its own.
    pub(super) fn of(code: &Code<'_>, function: usize) -> Option<Self> {
        let (tokens, outline) = (code.tokens(), code.outline());
        let (arguments, mut results) = match code.form(function) {
            Form::Function => custom(code, function)?,
            Form::Generic if code.is_function(function) => generic(code, function)?,
            _ => return None,
        };
        let body: Vec<_> = outline
            .regions_of(function)
            .take(1)
            .flat_map(|region| outline.children(region))
            .collect();
        for &exit in body.iter().filter(|&&statement| code.yields(statement)) {
            let operands = ListTable::of_operands(code, exit)
                .filter(|operands| operands.len() == results.len())?;
            results.0.extend(operands.0);
        }
        let only_exit =
            body.last().copied().filter(|&last| code.yields(last) && code.is_in_entry(last));
        let is_variadic = arguments.starts().any(|at| tokens.spelling(at).starts_with(b"."));
        let has_one_result_at_most = code.op_name(function) == b"llvm.func";
        Some(Self { arguments, results, only_exit, is_variadic, has_one_result_at_most })
    }
}

/// `func.func @f(%a: i8) -> i8`
fn custom(code: &Code<'_>, function: usize) -> Option<(ListTable, ListTable)> {
    let tokens = code.tokens();
    let opener = code.outer_tokens(function).find(|&at| tokens.class(at) == Class::Symbol)? + 1;
    let after = tokens.after_group(opener, Class::OpenParen)?;
    let results = if tokens.class(after) == Class::Arrow {
        List::after_arrow(tokens, after, true)?
    } else {
        List { place: (tokens.span(after - 1).end, " -> ", ""), is_bare: true, ..List::default() }
    };
    Some((
        ListTable(vec![(ListColumn::Both, List::within(tokens, opener))]),
        ListTable(vec![(ListColumn::Type, results)]),
    ))
}

/// `"func.func"() <{function_type = (i8) -> i8}> ({ ^bb0(%a: i8): ... })`
fn generic(code: &Code<'_>, function: usize) -> Option<(ListTable, ListTable)> {
    let (tokens, outline) = (code.tokens(), code.outline());
    let inputs = code.attribute(function, b"function_type")?;
    let arrow = tokens.after_group(inputs, Class::OpenParen)?;
    let (mut arguments, mut results) = (ListTable::default(), ListTable::default());
    let body = outline.regions_of(function).next();
    if let Some((body, first)) = body.and_then(|body| Some((body, outline.children(body).next()?)))
    {
        let absent =
            List { place: (outline.bytes_in(body).start, " ^entry(", "):"), ..List::default() };
        arguments = match code.form(first) {
            Form::Label => ListTable::of_label(code, first),
            _ => ListTable(vec![(ListColumn::Both, absent)]),
        };
    }
    arguments.0.push((ListColumn::Type, List::within(tokens, inputs)));
    results.0.push((ListColumn::Type, List::after_arrow(tokens, arrow, false)?));
    for (table, name) in [(&mut arguments, &b"arg_attrs"[..]), (&mut results, b"res_attrs")] {
        let opener =
            code.attribute(function, name).filter(|&at| tokens.class(at) == Class::OpenSquare);
        table.0.extend(opener.map(|opener| (ListColumn::Attributes, List::within(tokens, opener))));
    }
    Some((arguments, results))
}
