//! Symbols. One is known in the region of the op that defines it, and in the regions inside that.
//!
//! Custom syntax writes a definition and a use alike: `my.global @a` and `my.export @a`. So the `@`
//! after an op's name defines only if the op stands where symbols do, and no other
//! statement there is a likelier definition.

use std::borrow::Cow;
use std::ops::Range;

use hashbrown::HashMap;

use super::{Act, Names, Resolving, Seen};
use crate::outline::{Class, Form, Role};
use crate::syntax::token::LexemeKind;
use crate::syntax::{body, scan, search};

/// How sure it is that a statement defines its symbol. The surest comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    Certain,
    HasRegion,
    Possible,
}

/// The defining mention, by region and name.
type SymbolDefinitions<'a> = HashMap<(usize, Cow<'a, [u8]>), usize>;

/// Whether the string at `at` is the value of the op's own `sym_name`.
pub(super) fn is_sym_name(source: Resolving<'_>, statement: usize, at: usize) -> bool {
    let tokens = source.tokens;
    tokens.class(at - 1) == Class::Equals
        && matches!(tokens.spelling(at - 2), b"sym_name" | b"\"sym_name\"")
        && source.outline.statements[statement].form != Form::Alias
}

/// The bytes of each symbol in the dialect type or attribute that spans `whole`, last first.
pub(super) fn in_body(text: &[u8], whole: Range<usize>) -> Vec<Range<usize>> {
    if search::first_of(&text[..whole.end], whole.start, *b"@") == whole.end {
        return Vec::new();
    }
    let tokens = body::tokens(text, scan::name_end(text, whole.start + 1)..whole.end);
    let names = tokens
        .filter(|it| matches!(it.kind, LexemeKind::Word | LexemeKind::String))
        .map(|it| it.span());
    let mut symbols: Vec<_> =
        names.filter(|it| text[it.start - 1] == b'@').map(|it| it.start - 1..it.end).collect();
    symbols.reverse();
    symbols
}

pub(super) fn resolve(names: &mut Names, source: Resolving<'_>, seen: &Seen) {
    let table = define(names, source, seen);
    let (outline, text) = (source.outline, source.tokens.text);
    let mut previous = None;
    for &index in &seen.symbols {
        let mention = names.mentions[index];
        let outer = previous
            .replace(index)
            .map(|it| names.mentions[it])
            .filter(|outer| text[outer.span().end..mention.span().start].trim_ascii() == b"::");
        if mention.defines() {
            continue;
        }
        let key = mention.key(text);
        let find = |region: usize| table.get(&(region, Cow::Borrowed(&*key))).copied();
        let found = match outer {
            Some(outer) => outer.target().and_then(|outer| {
                outline.regions_of(names.mentions[outer].statement()).find_map(find)
            }),
            // A module's attributes may name what is inside it.
            None => regions_around(source, mention.statement())
                .chain(outline.regions_of(mention.statement()).take(1))
                .find_map(find),
        };
        found.into_iter().for_each(|definition| names.refer(index, definition));
    }
}

fn regions_around(source: Resolving<'_>, statement: usize) -> impl Iterator<Item = usize> {
    source.outline.outwards(statement).map(move |it| source.outline.statements[it].region())
}

fn define<'a>(names: &mut Names, source: Resolving<'a>, seen: &Seen) -> SymbolDefinitions<'a> {
    let (outline, text) = (source.outline, source.tokens.text);
    let symbol_regions = symbol_regions(&seen.has_values, source);
    let claim = |&index: &usize| Some((claim(names, source, index, &symbol_regions)?, index));
    let mut claims: Vec<_> = seen.symbols.iter().filter_map(claim).collect();
    claims.sort_unstable();
    let (mut table, mut by_statement) = (SymbolDefinitions::new(), HashMap::new());
    for (claim, index) in claims {
        let (statement, key) = (names.mentions[index].statement(), names.mentions[index].key(text));
        let find = |region: usize| table.get(&(region, Cow::Borrowed(&*key))).copied();
        // An op may have the name of one that holds it, as an executable's entry point does.
        let holds_it = |&other: &usize| {
            let other = names.mentions[other].statement();
            (other..outline.statements[other].next()).contains(&statement)
        };
        let is_use = claim != Claim::Certain
            && regions_around(source, statement).filter_map(find).any(|it| !holds_it(&it));
        if is_use || by_statement.try_insert(statement, index).is_err() {
            continue;
        }
        names.define(index, Act::Defines);
        let first = *table.entry((outline.statements[statement].region(), key)).or_insert(index);
        if first != index
            && outline.parent(statement).is_none_or(|it| source.roles(it).is_symbol_table())
        {
            names.redefinitions.push((index, first));
        }
    }
    names.symbols = by_statement.into_iter().collect();
    names.symbols.sort_unstable();
    names.holds_symbols = symbol_regions;
    table
}

fn claim(
    names: &Names,
    source: Resolving<'_>,
    index: usize,
    symbol_regions: &[bool],
) -> Option<Claim> {
    let (outline, tokens, mention) = (source.outline, source.tokens, &names.mentions[index]);
    let (owner, span) = (mention.statement(), mention.span());
    let (statement, roles) = (&outline.statements[owner], source.roles(owner));
    if tokens.text[span.start] == b'"' {
        return Some(Claim::Certain);
    }
    if !matches!(statement.form, Form::Function | Form::Custom)
        || roles.name.is_empty()
        || roles.is_call()
    {
        return None;
    }
    let at = first_after_keywords(source, statement.name() + 1)?;
    if tokens.span(at) != span || tokens.class(at + 1) == Class::Scope {
        return None;
    }
    if statement.form == Form::Function || outline.is_module(tokens.text, owner) {
        return Some(Claim::Certain);
    }
    if !statement.results().is_empty() {
        return None;
    }
    let among_symbols = symbol_regions[statement.region()];
    match outline.regions_of(owner).next() {
        _ if among_symbols && roles.is_global() => Some(Claim::Certain),
        Some(_) => Some(Claim::HasRegion),
        None => among_symbols.then_some(Claim::Possible),
    }
}

/// Passes what may stand before a symbol that is being defined: `"private" constant`, `cc_10`,
/// `thread_local(localexec)`, `{type = private}`.
fn first_after_keywords(source: Resolving<'_>, mut at: usize) -> Option<usize> {
    const MOST_KEYWORDS: usize = 12;
    let tokens = source.tokens;
    for _ in 0..MOST_KEYWORDS {
        match tokens.class(at) {
            Class::Word | Class::String => at += 1,
            Class::OpenParen | Class::OpenAngle if tokens.class(at + 1) != Class::Value => {
                at = tokens.after(at);
            }
            Class::OpenBrace if tokens.list[at].role == Role::Dictionary => at = tokens.after(at),
            _ => break,
        }
    }
    (tokens.class(at) == Class::Symbol).then_some(at)
}

/// For each region, whether it holds symbols and not code. Code is in a function, or in an op that
/// takes or gives values.
fn symbol_regions(has_values: &[bool], source: Resolving<'_>) -> Vec<bool> {
    let outline = source.outline;
    let mut holds_symbols = vec![true; outline.regions.len()];
    for (index, region) in outline.regions.iter().enumerate() {
        let Some(owner) = region.owner() else { continue };
        let roles = source.roles(owner);
        let is_code = has_values[owner] || roles.holds_code();
        holds_symbols[index] =
            roles.is_module() || !is_code && holds_symbols[outline.statements[owner].region()];
    }
    holds_symbols
}
