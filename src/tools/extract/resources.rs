//! Cutting a `{-# ... #-}` section down to the resources that are named.

use std::ops::Range;

use hashbrown::HashSet;

use crate::outline::names::symbol_key;
use crate::outline::{Class, Tokens};
use crate::syntax::{body, scan};

/// The section that opens at `opener`, without the dialects' resources that the `kept` tokens do not
/// name. `None` if nothing is left of it.
pub(in crate::tools) fn needed(
    tokens: Tokens<'_>,
    opener: usize,
    kept: &[Range<usize>],
) -> Option<Vec<u8>> {
    let named = words(tokens, kept);
    let whole = |item: Range<usize>| Some(tokens.text[tokens.extent(&item)].to_vec());
    let entry = |item: Range<usize>| {
        named.contains(&symbol_key(tokens.spelling(item.start))).then(|| whole(item))?
    };
    // Both a section and a dialect's part of it are `name: {...}`.
    let group = |item: Range<usize>, keep: &dyn Fn(Range<usize>) -> Option<Vec<u8>>| {
        if tokens.after_group(item.start + 2, Class::OpenBrace) != Some(item.end) {
            return whole(item);
        }
        let heading =
            &tokens.text[tokens.span(item.start).start..tokens.span(item.start + 2).start];
        Some([heading, &list(tokens, item.start + 2, keep)?].concat())
    };
    list(tokens, opener, &|section| match tokens.word(section.start) {
        b"dialect_resources" => group(section, &|dialect| group(dialect, &entry)),
        _ => whole(section),
    })
}

/// The brackets at `opener`, around what `keep` makes of their items. `None` if that is nothing.
fn list(
    tokens: Tokens<'_>,
    opener: usize,
    keep: &dyn Fn(Range<usize>) -> Option<Vec<u8>>,
) -> Option<Vec<u8>> {
    let gap_before = |at: usize| &tokens.text[tokens.span(at - 1).end..tokens.span(at).start];
    let with_gap = |item: Range<usize>| Some([gap_before(item.start), &keep(item)?].concat());
    let items: Vec<_> = tokens.items(opener).into_iter().filter_map(with_gap).collect();
    let closer = tokens.partner(opener);
    let parts =
        [tokens.spelling(opener), &items.join(&b','), gap_before(closer), tokens.spelling(closer)];
    (!items.is_empty()).then(|| parts.concat())
}

/// Every word and string of some tokens, since a dialect may name a resource in any way.
fn words<'a>(tokens: Tokens<'a>, ranges: &[Range<usize>]) -> HashSet<std::borrow::Cow<'a, [u8]>> {
    let mut words = HashSet::new();
    for at in ranges.iter().cloned().flatten() {
        match tokens.class(at) {
            Class::Word | Class::String => _ = words.insert(symbol_key(tokens.spelling(at))),
            Class::Dialect => {
                let Range { start, end } = tokens.span(at);
                let inside = body::tokens(tokens.text, scan::name_end(tokens.text, start + 1)..end);
                words.extend(inside.map(|token| symbol_key(&tokens.text[token.span()])));
            }
            _ => {}
        }
    }
    words
}
