//! Definitions, references, highlights and renaming.

use lsp_types::{DocumentHighlight, DocumentHighlightKind, Location, Range, ReferenceParams};
use lsp_types::{RenameParams, TextDocumentPositionParams};
use serde_json::{Value, json};

use super::document::OpenChunk;
use super::workspace::File;
use crate::Error;
use crate::outline::Class;
use crate::outline::document::rename;

/// The mention under the cursor. The number in `%a#1` counts as part of it.
pub(super) fn mention_at(section: OpenChunk<'_>, offset: usize) -> Option<usize> {
    let view = section.view();
    view.names.at(offset).or_else(|| {
        let (tokens, at) = (view.tokens(), view.tokens().first_from(offset) - 1);
        let is_number = tokens.class(at) == Class::Reference && offset <= tokens.span(at).end;
        is_number.then(|| tokens.result_number(at - 1))??;
        view.names.at(tokens.span(at - 1).start)
    })
}

fn find<'a>(file: &'a File, params: &TextDocumentPositionParams) -> Option<(OpenChunk<'a>, usize)> {
    let (section, offset) = file.document.locate(params.position)?;
    Some((section, mention_at(section, offset)?))
}

/// Each place that names what the cursor is on, and whether it is the definition.
fn places(file: &File, params: &TextDocumentPositionParams) -> Option<Vec<(Range, bool)>> {
    let (section, index) = find(file, params)?;
    let view = section.view();
    let all = view.names.mentions_of(view.outline, view.names.mentions[index].target()?);
    Some(
        all.map(|it| view.names.mentions[it])
            .map(|it| (section.range(it.span()), it.defines()))
            .collect(),
    )
}

pub(super) fn definition(file: &File, params: TextDocumentPositionParams) -> Option<Location> {
    let (section, index) = find(file, &params)?;
    let mentions = &section.view().names.mentions;
    Some(Location::new(file.uri.clone(), section.range(mentions[mentions[index].target()?].span())))
}

pub(super) fn references(file: &File, params: ReferenceParams) -> Option<Vec<Location>> {
    let wanted = |place: &(Range, bool)| !place.1 || params.context.include_declaration;
    let places = places(file, &params.text_document_position)?.into_iter().filter(wanted);
    Some(places.map(|(range, _)| Location::new(file.uri.clone(), range)).collect())
}

pub(super) fn highlights(
    file: &File,
    params: TextDocumentPositionParams,
) -> Option<Vec<DocumentHighlight>> {
    let kind = |defines| {
        Some(if defines { DocumentHighlightKind::WRITE } else { DocumentHighlightKind::READ })
    };
    Some(
        places(file, &params)?
            .into_iter()
            .map(|(range, it)| DocumentHighlight { range, kind: kind(it) })
            .collect(),
    )
}

pub(super) fn prepare_rename(file: &File, params: TextDocumentPositionParams) -> Option<Range> {
    let (section, index) = find(file, &params)?;
    let mention = section.view().names.mentions[index];
    mention.target().map(|_| section.range(mention.span()))
}

pub(super) fn rename(file: &File, params: RenameParams) -> Result<Value, Error> {
    let found = find(file, &params.text_document_position);
    let (section, index) = found.ok_or_else(|| Error::new("there is no name here"))?;
    let edits = rename::edits(section.view(), index, &params.new_name)?;
    let edits: Vec<_> = edits.into_iter().map(|edit| section.edit(edit)).collect();
    Ok(json!({"changes": {file.uri.as_str(): edits}}))
}
