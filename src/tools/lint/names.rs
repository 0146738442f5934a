//! The rules about names: `undefined-*`, `redefined` and `unused-alias`.

use super::{Finding, Rule};
use crate::outline::View;
use crate::outline::names::{Mention, NameKind, Names, nearest};
use crate::outline::{Class, Outline};
use crate::syntax::lines::with_own_lines;
use crate::syntax::{quote, starts_dump};

/// Looking for a similar name takes a pass over the chunk, so only the first findings get one.
const MOST_SUGGESTIONS: usize = 20;

pub(super) fn check(
    View { text, outline, names }: View<'_>,
    separator: &[u8],
    wanted: &[Rule],
) -> Vec<Finding> {
    let mut findings = Vec::new();
    // The dump of one function lacks what the module around it defines.
    let is_fragment =
        starts_dump(separator) && !outline.top_ops(text).any(|op| outline.is_module(text, op));
    for (index, mention) in names.mentions.iter().enumerate().filter(|it| it.1.target().is_none()) {
        let (rule, noun) = match mention.kind {
            NameKind::Value => (Rule::UndefinedValue, "value"),
            NameKind::Block => (Rule::UndefinedBlock, "block"),
            NameKind::Alias if !is_fragment => (Rule::UndefinedAlias, "alias"),
            NameKind::Symbol if !is_fragment && is_callee(outline, text, mention) => {
                (Rule::UndefinedSymbol, "function")
            }
            _ => continue,
        };
        let message = format!("{noun} {} is not defined", quote(mention.spelling(text)));
        let advice =
            (findings.len() < MOST_SUGGESTIONS).then(|| advise(outline, text, names, index));
        let help =
            advice.flatten().unwrap_or_else(|| format!("define the {noun}, or correct its name"));
        findings.push(Finding::new(rule, mention.span(), message, help));
    }
    // Where a brace is missing, scopes run together, and unread text may hold a use.
    if outline.damage.is_empty() {
        findings.extend(names.redefinitions.iter().map(|&(second, first)| {
            let (second, first) = (&names.mentions[second], &names.mentions[first]);
            let message = format!("{} is already defined", quote(second.spelling(text)));
            Finding::new(Rule::Redefined, second.span(), message, "rename one of the two".into())
                .with_related(first.span(), "it is first defined here")
        }));
        if wanted.contains(&Rule::UnusedAlias) {
            findings.extend(unused_aliases(outline, text, names));
        }
    }
    findings
}

fn is_callee(outline: &Outline, text: &[u8], mention: &Mention) -> bool {
    let (tokens, statement) = (outline.tokens(text), mention.statement());
    let at = tokens.first_from(mention.span().start);
    outline.roles(text, statement).needs_its_callee()
        && (tokens.class(at + 1) == Class::OpenParen
            || tokens.class(at - 1) == Class::Equals && tokens.word(at - 2) == b"callee")
}

fn advise(outline: &Outline, text: &[u8], names: &Names, index: usize) -> Option<String> {
    let mention = &names.mentions[index];
    let visible = names.in_scope(outline, mention.kind, mention.span().start);
    let others = visible.filter(|it| it.statement() != mention.statement());
    if let Some(near) = nearest(mention.spelling(text), others.map(|it| it.spelling(text))) {
        return Some(format!("did you mean {}?", quote(near)));
    }
    let is_namesake = |it: &Mention| it.defines() && it.spelling(text) == mention.spelling(text);
    let advice = "this name is defined elsewhere, but only for another region";
    names.mentions.iter().any(is_namesake).then(|| advice.to_owned())
}

fn unused_aliases(outline: &Outline, text: &[u8], names: &Names) -> Vec<Finding> {
    let aliases = || names.mentions.iter().enumerate().filter(|it| it.1.kind == NameKind::Alias);
    let mut is_used = vec![false; names.mentions.len()];
    let targets = aliases().filter(|it| !it.1.defines()).filter_map(|it| it.1.target());
    targets.for_each(|target| is_used[target] = true);
    let unused = aliases().filter(|(index, mention)| mention.defines() && !is_used[*index]);
    let finding = |(_, mention): (usize, &Mention)| {
        let message = format!("alias {} is never used", quote(mention.spelling(text)));
        let definition = with_own_lines(text, outline.bytes_of(mention.statement()));
        Finding::new(Rule::UnusedAlias, mention.span(), message, "remove its definition".into())
            .with_fix(definition, String::new())
    };
    unused.map(finding).collect()
}
