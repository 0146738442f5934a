//! Aliases that nothing uses, or just one thing.

use super::{Change, Code, Target};
use crate::outline::Form;
use crate::outline::names::NameKind;

/// Also those that only other unused aliases use.
pub(super) fn unused(code: &Code<'_>) -> Vec<Target> {
    let is_alias = |statement: usize| code.form(statement) == Form::Alias;
    let mut is_used = vec![false; code.statements().len()];
    let mut pending: Vec<_> = code.outline().children(0).filter(|&top| !is_alias(top)).collect();
    while let Some(statement) = pending.pop() {
        let mentions =
            &code.mentions()[code.section.names.within(&code.outline().bytes_of(statement))];
        let aliases = mentions.iter().filter(|mention| mention.kind == NameKind::Alias);
        for alias in aliases
            .filter_map(|mention| mention.target())
            .map(|definition| code.statement_of(definition))
        {
            if !std::mem::replace(&mut is_used[alias], true) {
                pending.push(alias);
            }
        }
    }
    code.outline()
        .children(0)
        .filter(|&top| is_alias(top) && !is_used[top])
        .map(Target::whole)
        .collect()
}

/// A target is the one use, where that is in an op. The aliases in its value follow a round later.
pub(super) fn used_once(code: &Code<'_>) -> Vec<Target> {
    let counts = code.use_counts();
    let is_only_use = |&index: &usize| {
        let mention = &code.mentions()[index];
        mention.kind == NameKind::Alias
            && code.is_op(mention.statement())
            && mention.target().is_some_and(|definition| counts[definition] == 1)
    };
    (0..code.mentions().len()).filter(is_only_use).map(Target::whole).collect()
}

pub(super) fn inline(change: &mut Change<'_>, targets: &[Target]) {
    let code = change.code;
    for mention in targets.iter().map(|target| code.mentions()[target.at]) {
        let Some(alias) = mention.target().map(|definition| code.statement_of(definition)) else {
            continue;
        };
        if let Some(value) = code.outline().alias_value(code.text(), alias) {
            change.replace(mention.span(), &code.text()[code.tokens().extent(&value)]);
            change.remove(alias);
        }
    }
}
