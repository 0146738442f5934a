//! Functions, globals and the like.

use super::{Change, Code, Target};
use crate::outline::names::NameKind;

pub(super) fn all(code: &Code<'_>) -> Vec<Target> {
    let mut holds_symbols = vec![false; code.statements().len()];
    let symbols = || code.statements().filter(|&statement| code.defines_symbol(statement));
    for parent in symbols().filter_map(|symbol| code.outline().parent(symbol)) {
        holds_symbols[parent] = true;
    }
    // The module around everything would make each run of targets that holds it fail.
    let tops = code.outline().top_ops(code.text()).count();
    let is_everything = |symbol| tops == 1 && code.region_of(symbol) == 0 && holds_symbols[symbol];
    symbols().filter(|&symbol| !is_everything(symbol)).map(Target::whole).collect()
}

/// Removes the calls to them too, or else a call graph could only be taken apart from its root.
pub(super) fn remove_with_users(change: &mut Change<'_>, targets: &[Target]) {
    let code = change.code;
    targets.iter().for_each(|target| change.remove(target.at));
    let is_target =
        |statement| targets.binary_search_by_key(&statement, |target| target.at).is_ok();
    for mention in code.mentions().iter().filter(|mention| mention.kind == NameKind::Symbol) {
        let user = mention.statement();
        if mention.target().is_some_and(|definition| is_target(code.statement_of(definition)))
            && code.is_op(user)
            && code.outline().regions_of(user).next().is_none()
            && !code.defines_symbol(user)
            && !code.branches(user)
        {
            change.remove(user);
        }
    }
}
