//! Completing the names in scope, and the names of ops.

use std::collections::BTreeMap;

use bstr::ByteSlice;
use lsp_types::TextDocumentPositionParams;
use lsp_types::{CompletionItem, CompletionItemKind, CompletionList, CompletionTextEdit};

use super::workspace::File;
use crate::outline::View;
use crate::outline::names::Mention;
use crate::outline::names::NameKind;
use crate::syntax::scan::is_name_byte;

/// With more, the editor is told to ask again as more is typed.
const MOST_ITEMS: usize = 1000;
const DETAIL_BYTES: usize = 120;

/// Each name, with the statement that defines it.
type Completions = BTreeMap<String, Option<usize>>;

pub(super) fn complete(file: &File, params: TextDocumentPositionParams) -> Option<CompletionList> {
    let (section, offset) = file.document.locate(params.position)?;
    let view = section.view();
    let comment = view.outline.comments_in(&(0..offset)).last();
    if comment.is_some_and(|comment| offset <= comment.end as usize) {
        return None;
    }
    let word =
        offset - view.text[..offset].iter().rev().take_while(|&&it| is_name_byte(it)).count();
    let (kind, item_kind) = match view.text[..word].last() {
        Some(b'%') => (Some(NameKind::Value), CompletionItemKind::VARIABLE),
        Some(b'^') => (Some(NameKind::Block), CompletionItemKind::REFERENCE),
        Some(b'#' | b'!') => (Some(NameKind::Alias), CompletionItemKind::CONSTANT),
        Some(b'@') => (Some(NameKind::Symbol), CompletionItemKind::FUNCTION),
        _ => (None, CompletionItemKind::METHOD),
    };
    let typed = word - usize::from(kind.is_some())..offset;
    let mut found = match kind {
        Some(kind) => names(view, kind, typed.start),
        None => ops(file, view, word)?,
    };
    // The editor filters better, so it gets every name unless they are too many.
    let is_incomplete = found.len() > MOST_ITEMS;
    found
        .retain(|name, _| !is_incomplete || name.as_bytes().starts_with(&view.text[typed.clone()]));
    let item = |(label, statement): (String, Option<usize>)| CompletionItem {
        kind: Some(item_kind),
        detail: statement.map(|it| &view.text[view.head(it)]).map(|head| {
            head[..head.len().min(DETAIL_BYTES)]
                .lines()
                .next()
                .unwrap_or_default()
                .as_bstr()
                .to_string()
        }),
        text_edit: Some(CompletionTextEdit::Edit(section.edit((typed.clone(), label.clone())))),
        label,
        ..CompletionItem::default()
    };
    Some(CompletionList {
        is_incomplete,
        items: found.into_iter().take(MOST_ITEMS).map(item).collect(),
    })
}

fn names(view: View<'_>, kind: NameKind, sigil: usize) -> Completions {
    let View { text, outline, names } = view;
    let outer = text[..sigil]
        .strip_suffix(b"::")
        .and_then(|before| names.mentions[names.at(before.len())?].target());
    let place = outer.and_then(|it| outline.regions_of(names.mentions[it].statement()).next());
    let place = place.map(|region| outline.bytes_in(region).start);
    let region = outline.region_at(place.unwrap_or(sigil));
    let is_offered = |mention: &&Mention| match kind {
        // A value may be used before its definition, but that is seldom meant.
        NameKind::Value => {
            mention.span().end < sigil
                && (mention.defines_inside() || outline.bytes_of(mention.statement()).end < sigil)
        }
        NameKind::Alias => {
            text[mention.span().start] == text[sigil] && mention.span().start != sigil
        }
        NameKind::Symbol if place.is_none() => mention.span().start != sigil,
        _ => {
            outline.statements[mention.statement()].region() == region
                && mention.span().start != sigil
        }
    };
    let entry = |mention: &Mention| {
        let name = mention.spelling(text).as_bstr();
        (
            if name.starts_with(b"\"") { format!("@{name}") } else { name.to_string() },
            Some(mention.statement()),
        )
    };
    names.in_scope(outline, kind, place.unwrap_or(sigil)).filter(is_offered).map(entry).collect()
}

/// The ops that have a definition or are in this chunk, if an op's name may start at `word`.
fn ops(file: &File, view: View<'_>, word: usize) -> Option<Completions> {
    let View { text, outline, .. } = view;
    let before = text[..word].strip_suffix(b"\"").unwrap_or(&text[..word]);
    let line = before.rsplit(|&byte| byte == b'\n').next()?.trim_ascii();
    let follows_results = line.starts_with(b"%") && line.find_byte(b'=') == Some(line.len() - 1);
    if !(line.is_empty() || follows_results) {
        return None;
    }
    let is_being_typed = |&it: &usize| {
        outline.tokens(text).span(outline.statements[it].name()).start == before.len()
    };
    let used = (0..outline.statements.len())
        .filter(|it| !is_being_typed(it))
        .filter_map(|it| outline.op_name(text, it));
    let used =
        used.collect::<hashbrown::HashSet<_>>().into_iter().map(|name| name.as_bstr().to_string());
    let defined = file.with_any_config(|config| config.dialects.op_names());
    Some(used.chain(defined).map(|name| (name, None)).collect())
}
