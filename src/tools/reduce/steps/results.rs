//! The results of functions and ops, with whatever yields them or carries them round a loop.

use super::{Change, Code, Target};
use crate::outline::{Class, Form};
use crate::tools::reduce::change::in_group;
use crate::tools::reduce::lists::{List, ListColumn, ListTable};
use crate::tools::reduce::signature::Signature;

pub(super) fn of_functions(code: &Code<'_>) -> Vec<Target> {
    let count = |op| Signature::of(code, op).map_or(0, |signature| signature.results.len());
    code.statements().flat_map(|op| Target::parts(op, count(op))).collect()
}

pub(super) fn drop_from_functions(change: &mut Change<'_>, targets: &[Target]) {
    let (code, calls) = (change.code, change.code.calls());
    for (function, dropped) in Target::grouped(targets) {
        let Some(Signature { results, .. }) = Signature::of(code, function) else { continue };
        results.edit(change, &dropped, &[]);
        for &call in calls.get(&function).into_iter().flatten() {
            let types = ListTable::of_result_types(code, call);
            if let Some(types) = types.filter(|types| types.len() == results.len()) {
                types.edit(change, &dropped, &[]);
                drop_names(change, call, &dropped);
            }
        }
    }
}

/// An op in custom syntax seldom has a choice in its results, unless its regions yield them.
pub(super) fn of_ops(code: &Code<'_>) -> Vec<Target> {
    let has_choice = |&op: &usize| {
        let has_regions = code.outline().regions_of(op).next().is_some();
        code.is_op(op)
            && (has_regions || code.form(op) == Form::Generic && code.results(op).len() > 1)
    };
    code.statements()
        .filter(has_choice)
        .flat_map(|op| Target::parts(op, code.results(op).len()))
        .collect()
}

pub(super) fn drop_from_ops(change: &mut Change<'_>, targets: &[Target]) {
    let code = change.code;
    for (op, dropped) in Target::grouped(targets) {
        let results = code.results(op);
        let mut table = match code.form(op) {
            Form::Generic => generic_lists(code, op, results.len()),
            _ => custom_lists(code, op, results.len()),
        };
        if table.0.is_empty() {
            continue;
        }
        for child in
            code.outline().regions_of(op).flat_map(|region| code.outline().children(region))
        {
            let lists = match code.form(child) {
                Form::Label if code.is_in_entry(child) => Some(ListTable::of_label(code, child)),
                _ if code.yields(child) => ListTable::of_operands(code, child),
                _ => None,
            };
            // The condition of a loop yields something else.
            let fits = |lists: &ListTable| {
                let values = lists.starts().rev().map(|at| code.value_at(at));
                let mut pairs = values.zip(results.iter().rev());
                lists.len() >= results.len()
                    && pairs.all(|(value, &result)| {
                        value.and_then(|value| code.types_agree(value, result)) != Some(false)
                    })
            };
            table.0.extend(lists.filter(fits).unwrap_or_default().0);
        }
        // What was carried round the loop keeps its first value.
        let carried = code.header_arguments(op).into_iter().rev().zip(results.iter().rev());
        for (argument, &result) in carried {
            if let Some(first) = code.initial_value(argument) {
                change.successors.extend([(argument, first), (result, first)]);
            }
        }
        table.edit(change, &dropped, &[]);
        drop_names(change, op, &dropped);
    }
}

/// The result types, and the operands too if the op hands them to a region.
fn generic_lists(code: &Code<'_>, op: usize, count: usize) -> ListTable {
    let Some(mut table) = ListTable::of_result_types(code, op).filter(|types| types.len() == count)
    else {
        return ListTable::default();
    };
    let first = code
        .outline()
        .regions_of(op)
        .next()
        .and_then(|region| code.outline().children(region).next());
    let is_loop = first
        .is_some_and(|first| code.form(first) == Form::Label && code.results(first).len() >= count);
    let operands =
        ListTable::of_operands(code, op).filter(|operands| is_loop && operands.len() >= count);
    table.0.extend(operands.unwrap_or_default().0);
    table
}

/// The lists in a header that have an item for each result, as in `iter_args(%a = %x) -> (i8)`.
fn custom_lists(code: &Code<'_>, op: usize, count: usize) -> ListTable {
    let tokens = code.tokens();
    let has_arrow = code.outer_tokens(op).any(|at| tokens.class(at) == Class::Arrow);
    let list = |at: usize| match tokens.class(at) {
        Class::Arrow => {
            let is_function_type = tokens.class(tokens.partner(at - 1) - 1) == Class::Colon;
            List::after_arrow(tokens, at, !is_function_type)
        }
        Class::Colon if tokens.class(at + 1) == Class::OpenParen => {
            Some(List::within(tokens, at + 1))
        }
        Class::Colon if !has_arrow => List::after_colon(tokens, at),
        Class::OpenParen
            if tokens.class(at + 1) == Class::Value && tokens.class(at + 2) == Class::Equals =>
        {
            let has_keyword = at - 1 > code.outline().statements[op].name()
                && tokens.class(at - 1) == Class::Word;
            let whole = tokens.extent(&(at - 1..tokens.after(at)));
            Some(List { remains: has_keyword.then_some((whole, "")), ..List::within(tokens, at) })
        }
        _ => None,
    };
    let lists = code.outer_tokens(op).filter_map(list).filter(|list| list.items.len() == count);
    ListTable(lists.map(|list| (ListColumn::Type, list)).collect())
}

/// Rewrites the names before an op's `=`, and numbers the rest of each group anew.
fn drop_names(change: &mut Change<'_>, op: usize, dropped: &[usize]) {
    let (code, mut names, mut index) = (change.code, Vec::new(), 0);
    let results = code.results(op);
    for group in results.chunk_by(|left, right| left.definition == right.definition) {
        let name = code.mentions()[group[0].definition].spelling(code.text());
        let is_dropped = |number: usize| dropped.binary_search(&(index + number)).is_ok();
        let (lost, kept): (Vec<_>, Vec<_>) =
            group.iter().copied().partition(|value| is_dropped(value.number));
        change.lost.extend(lost);
        for (number, &value) in kept.iter().enumerate() {
            change.respelt.insert(value, in_group(name, number, kept.len()));
        }
        match kept.len() {
            0 => {}
            1 => names.push(name.to_vec()),
            size => names.push([name, format!(":{size}").as_bytes()].concat()),
        }
        index += group.len();
    }
    let (tokens, own) = (code.tokens(), &code.outline().statements[op]);
    let equals: &[u8] = if names.is_empty() { b"" } else { b" = " };
    let bytes = tokens.span(own.tokens().start).start..tokens.span(own.name()).start;
    change.edits.push((bytes, [&names.join(&b", "[..]), equals].concat()));
}
