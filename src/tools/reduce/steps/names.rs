//! Long names of symbols, such as mangled ones.

use hashbrown::{HashMap, HashSet};

use super::{Change, Code, Target};
use crate::outline::names::NameKind;

/// A name up to this long is left for people to recognise.
const LONGEST_NAME: usize = 24;

/// A target is the mention that defines the symbol.
pub(super) fn long(code: &Code<'_>) -> Vec<Target> {
    let symbols = code.statements().filter_map(|statement| code.section.names.symbol_of(statement));
    symbols
        .filter(|&symbol| code.mentions()[symbol].span().len() > LONGEST_NAME)
        .map(Target::whole)
        .collect()
}

pub(super) fn shorten(change: &mut Change<'_>, targets: &[Target]) {
    let code = change.code;
    let symbols = || code.mentions().iter().filter(|mention| mention.kind == NameKind::Symbol);
    let taken: HashSet<_> = symbols().map(|mention| mention.key(code.text())).collect();
    let free =
        (0..).map(|number| format!("f{number}")).filter(|name| !taken.contains(name.as_bytes()));
    let names: HashMap<_, _> = targets.iter().map(|target| target.at).zip(free).collect();
    for mention in symbols() {
        let Some(name) = mention.target().and_then(|definition| names.get(&definition)) else {
            continue;
        };
        // The definition of a symbol in generic form is a string.
        let is_string = mention.spelling(code.text()).starts_with(b"\"");
        let new = if is_string { format!("\"{name}\"") } else { format!("@{name}") };
        change.edits.push((mention.span(), new.into_bytes()));
    }
}
