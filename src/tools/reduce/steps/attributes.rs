//! The entries of dictionaries, and optional words such as `private` and `fastmath<fast>`.

use super::{Change, Code, Target};
use crate::outline::{Class, Form, Role};
use crate::tools::reduce::lists::List;

/// A target is the `{` of a dictionary, and an entry. An empty dictionary counts as having one.
pub(super) fn entries(code: &Code<'_>) -> Vec<Target> {
    let tokens = code.tokens();
    let outside_resources =
        code.outline().children(0).filter(|&top| code.form(top) != Form::Metadata);
    let all = outside_resources.flat_map(|top| code.outline().statements[top].tokens());
    let openers = all.filter(|&at| {
        tokens.class(at) == Class::OpenBrace && tokens.list[at].role == Role::Dictionary
    });
    openers.flat_map(|at| Target::parts(at, tokens.items(at).len().max(1))).collect()
}

pub(super) fn remove_entries(change: &mut Change<'_>, targets: &[Target]) {
    let tokens = change.code.tokens();
    for (opener, dropped) in Target::grouped(targets) {
        let (list, end) = (List::within(tokens, opener), tokens.after(opener));
        if dropped.len() < list.items.len() {
            list.edit(change, &dropped, &[]);
        } else if tokens.word(opener - 1) == b"attributes" {
            change.cut_tokens(opener - 1..end);
        } else if tokens.class(opener - 1) == Class::OpenAngle && tokens.class(opener - 2).closes()
        {
            change.cut_tokens(opener - 1..tokens.after(opener - 1));
        } else if tokens.class(opener - 1).joins() || tokens.class(opener - 1).opens() {
            // It is a value, so something must stay.
            list.edit(change, &dropped, &[]);
        } else {
            change.cut_tokens(opener..end);
        }
    }
}

/// A target is a first token and a length.
pub(super) fn keywords(code: &Code<'_>) -> Vec<Target> {
    let (tokens, mut targets) = (code.tokens(), Vec::new());
    for op in code.statements().filter(|&op| matches!(code.form(op), Form::Custom | Form::Function))
    {
        let is_symbol = code.defines_symbol(op);
        let is_module = code.outline().is_module(code.text(), op);
        let mut is_leading = true;
        for at in code
            .outer_tokens(op)
            .take_while(|&at| !matches!(tokens.class(at), Class::Colon | Class::Arrow))
        {
            is_leading &= tokens.class(at) == Class::Word;
            let flags = tokens.after_group(at + 1, Class::OpenAngle);
            let end = match tokens.class(at) {
                Class::Word if is_leading && is_symbol && flags.is_none() => Some(at + 1),
                Class::Word if !is_leading && !is_symbol => flags,
                Class::Symbol if is_module => Some(at + 1),
                _ => None,
            };
            targets.extend(end.map(|end| Target { at, part: end - at }));
        }
    }
    targets
}

pub(super) fn remove_keywords(change: &mut Change<'_>, targets: &[Target]) {
    targets.iter().for_each(|target| change.cut_tokens(target.at..target.at + target.part));
}
