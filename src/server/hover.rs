//! What is shown for the name or the op under the cursor.

use std::ops::Range;

use bstr::ByteSlice;
use lsp_types::{Hover, HoverContents, MarkupContent, MarkupKind, TextDocumentPositionParams};

use super::names::mention_at;
use super::workspace::File;
use crate::Parser;
use crate::outline::View;
use crate::outline::names::NameKind;
use crate::tools::value_types::ValueTypes;

/// A larger chunk is not parsed just to learn the type of one value.
const LARGEST_PARSED: usize = 4 << 20;
const SHOWN_BYTES: usize = 2000;

pub(super) fn hover(
    file: &File,
    params: TextDocumentPositionParams,
    shows_markdown: bool,
) -> Option<Hover> {
    let (section, offset) = file.document.locate(params.position)?;
    let view = section.view();
    let (bytes, blocks) = match mention_at(section, offset) {
        Some(index) => (view.names.mentions[index].span(), about_name(file, view, index)?),
        None => about_op(file, view, offset)?,
    };
    let (kind, blocks) = match shows_markdown {
        true => (MarkupKind::Markdown, blocks.iter().map(|block| fenced(block)).collect()),
        false => (MarkupKind::PlainText, blocks),
    };
    let contents = HoverContents::Markup(MarkupContent { kind, value: blocks.join("\n\n") });
    Some(Hover { contents, range: Some(section.range(bytes)) })
}

fn about_name(file: &File, view: View<'_>, index: usize) -> Option<Vec<String>> {
    let mention = view.names.mentions[index];
    let definition = mention.target()?;
    let summary = match mention.kind {
        NameKind::Value => {
            let parser = file.with_any_config(|it| Parser::new().dialects(it.dialects.clone()));
            let types =
                ValueTypes::new(view, (view.text.len() <= LARGEST_PARSED).then_some(parser));
            types.of(index).map(|ty| format!("{}: {ty}", mention.spelling(view.text).as_bstr()))
        }
        NameKind::Alias => view.source_position(definition),
        _ => None,
    };
    let head = &view.text[view.head(view.names.mentions[definition].statement())];
    Some(summary.iter().map(String::as_bytes).chain([head]).map(shortened).collect())
}

fn about_op(file: &File, view: View<'_>, offset: usize) -> Option<(Range<usize>, Vec<String>)> {
    let (tokens, statements) = (view.tokens(), &view.outline.statements);
    let statement =
        statements.partition_point(|it| tokens.span(it.name()).start <= offset).checked_sub(1)?;
    let bytes = Some(tokens.span(statements[statement].name())).filter(|it| offset <= it.end)?;
    let name = view.outline.full_op_name(view.text, statement)?.to_str_lossy().into_owned();
    Some((bytes, vec![file.with_any_config(|config| config.dialects.describe_op(&name))?]))
}

fn shortened(text: &[u8]) -> String {
    let rest = if text.len() > SHOWN_BYTES { "…" } else { "" };
    format!("{}{rest}", text[..text.len().min(SHOWN_BYTES)].as_bstr())
}

/// The fence is longer than any run of backquotes in the text, so the text stays text.
fn fenced(text: &str) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}mlir\n{text}\n{fence}")
}
