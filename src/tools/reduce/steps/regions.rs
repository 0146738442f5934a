//! Putting what a region holds in the place of its op, and dropping an `else`.

use hashbrown::HashMap;

use super::{Change, Code, Target};
use crate::outline::names::{Act, NameKind};
use crate::outline::{Class, Region};
use crate::tools::reduce::lists::ListTable;

/// A target is an op and one of its regions, which has a single block.
pub(super) fn all(code: &Code<'_>) -> Vec<Target> {
    let outline = code.outline();
    let has_one_block = |&region: &usize| {
        outline.children(region).last().is_some_and(|last| code.is_in_entry(last))
    };
    let ops = code.statements().filter(|&op| code.is_op(op) && !code.is_function(op));
    ops.flat_map(|at| {
        outline.regions_of(at).filter(has_one_block).map(move |part| Target { at, part })
    })
    .collect()
}

pub(super) fn unwrap(change: &mut Change<'_>, targets: &[Target]) {
    let code = change.code;
    let mut namesakes = HashMap::<_, usize>::new();
    for mention in code
        .mentions()
        .iter()
        .filter(|mention| mention.kind == NameKind::Value && mention.defines())
    {
        let scope = code
            .symbol_around(mention.statement())
            .filter(|_| !code.is_function(mention.statement()));
        *namesakes.entry((scope, mention.spelling(code.text()))).or_default() += 1;
    }
    for (op, regions) in Target::grouped(targets) {
        let Some(&region) = regions.last() else { continue };
        let mut inside: Vec<_> =
            code.outline().children(region).filter(|&child| code.is_op(child)).collect();
        let exit = inside.pop_if(|last| code.yields(*last));
        let whole = code.lines_of(op);
        match inside.first().zip(inside.last()) {
            Some((&first, &last)) => {
                change.cut(whole.start..code.lines_of(first).start);
                change.cut(code.lines_of(last).end..whole.end);
                if !code.text()[..code.lines_of(last).end].ends_with(b"\n") {
                    change.insert(code.lines_of(last).end, code.line_break());
                }
            }
            None => change.cut(whole),
        }
        name_successors(change, op, exit);
        // A name that two regions each had for themselves would now clash.
        for index in inside.iter().flat_map(|&child| code.own_mentions(child, NameKind::Value)) {
            let mention = code.mentions()[index];
            let key = (code.symbol_around(mention.statement()), mention.spelling(code.text()));
            if mention.act == Act::Defines && namesakes.get(&key) != Some(&1) {
                change.rename(index);
            }
        }
    }
}

/// A loop's arguments become their first values, and its results what it yielded.
fn name_successors(change: &mut Change<'_>, op: usize, exit: Option<usize>) {
    let code = change.code;
    for argument in code.header_arguments(op) {
        change.successors.extend(code.initial_value(argument).map(|first| (argument, first)));
    }
    let Some(yielded) = exit.and_then(|exit| ListTable::of_operands(code, exit)) else { return };
    for (result, at) in code.results(op).into_iter().rev().zip(yielded.starts().rev()) {
        let value =
            code.value_at(at).filter(|&value| code.types_agree(value, result) != Some(false));
        change.successors.extend(value.map(|value| (result, value)));
    }
}

/// A target is the `else` or `case` before a region, and the number of tokens to its end.
pub(super) fn alternatives(code: &Code<'_>) -> Vec<Target> {
    let tokens = code.tokens();
    let clause = |region: &Region| {
        let opener = region.tokens().start.checked_sub(1)?;
        let is_case = tokens.class(opener.checked_sub(1)?) == Class::Number;
        let at = opener.checked_sub(1 + usize::from(is_case))?;
        matches!(tokens.word(at), b"else" | b"case")
            .then(|| Target { at, part: region.tokens().end + 1 - at })
    };
    code.outline().regions.iter().filter_map(clause).collect()
}

pub(super) fn remove_alternatives(change: &mut Change<'_>, targets: &[Target]) {
    targets.iter().for_each(|target| change.cut_tokens(target.at..target.at + target.part));
}
