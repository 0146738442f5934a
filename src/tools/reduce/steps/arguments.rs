//! The arguments of functions and blocks, with what is passed to them.

use hashbrown::{HashMap, HashSet};

use super::blocks::Edge;
use super::{Change, Code, Target};
use crate::outline::Form;
use crate::tools::reduce::lists::ListTable;
use crate::tools::reduce::signature::Signature;
use crate::tools::reduce::values::Value;

/// The label of an entry block belongs to its op, so only a function's can change.
fn table(code: &Code<'_>, statement: usize) -> Option<ListTable> {
    if code.form(statement) == Form::Label && !code.is_in_entry(statement) {
        return Some(ListTable::of_label(code, statement));
    }
    Signature::of(code, statement).map(|signature| signature.arguments)
}

/// Each argument, with its value. Those of a declaration have none.
fn all(code: &Code<'_>) -> Vec<(Target, Option<Value>)> {
    let mut all = Vec::new();
    for at in code.statements() {
        let Some(table) = table(code, at) else { continue };
        let values = table.starts().map(|token| code.value_at(token));
        all.extend(Target::parts(at, table.len()).zip(values));
    }
    all
}

pub(super) fn unused(code: &Code<'_>) -> Vec<Target> {
    let counts = code.use_counts();
    let is_unused = |value: &Option<Value>| value.is_none_or(|value| counts[value.definition] == 0);
    all(code).into_iter().filter(|(_, value)| is_unused(value)).map(|(target, _)| target).collect()
}

/// Those of a block, and those of a function that has an earlier one of the same type.
pub(super) fn replaceable(code: &Code<'_>) -> Vec<Target> {
    let mut seen = HashSet::new();
    let is_replaceable = |(target, value): &(Target, Option<Value>)| {
        let ty = value.and_then(|value| code.type_of(value));
        code.form(target.at) == Form::Label || ty.is_some_and(|ty| !seen.insert((target.at, ty)))
    };
    all(code).into_iter().filter(is_replaceable).map(|(target, _)| target).collect()
}

pub(super) fn remove(change: &mut Change<'_>, targets: &[Target]) {
    let (code, calls) = (change.code, change.code.calls());
    let mut of_labels = HashMap::new();
    for (owner, dropped) in Target::grouped(targets) {
        let Some(arguments) = table(code, owner) else { continue };
        arguments.edit(change, &dropped, &[]);
        for &call in calls.get(&owner).into_iter().flatten() {
            let operands = ListTable::of_operands(code, call)
                .filter(|operands| operands.len() == arguments.len());
            operands.unwrap_or_default().edit(change, &dropped, &[]);
        }
        if code.form(owner) == Form::Label {
            of_labels.insert(owner, dropped);
        }
    }
    for branch in code.statements().filter(|&op| !of_labels.is_empty() && code.branches(op)) {
        let edges = Edge::all_of(code, branch).unwrap_or_default();
        let dropped = |edge: &Edge| -> Vec<_> {
            of_labels
                .get(&edge.label)
                .into_iter()
                .flatten()
                .map(|index| edge.operands.start + index)
                .collect()
        };
        match edges.first() {
            // The successors of a generic op share one list.
            Some(first) if code.form(branch) == Form::Generic => {
                first.table.edit(change, &edges.iter().flat_map(dropped).collect::<Vec<_>>(), &[]);
            }
            _ => edges.iter().for_each(|edge| edge.table.edit(change, &dropped(edge), &[])),
        }
    }
}

pub(super) fn generic_operands(code: &Code<'_>) -> Vec<Target> {
    let is_free =
        |&op: &usize| code.form(op) == Form::Generic && !code.yields(op) && !code.branches(op);
    let count = |op| ListTable::of_operands(code, op).map_or(0, |operands| operands.len());
    code.statements().filter(is_free).flat_map(|op| Target::parts(op, count(op))).collect()
}

pub(super) fn drop_operands(change: &mut Change<'_>, targets: &[Target]) {
    for (op, dropped) in Target::grouped(targets) {
        ListTable::of_operands(change.code, op).unwrap_or_default().edit(change, &dropped, &[]);
    }
}
