//! The symbols of a document, and what can be folded.

use bstr::ByteSlice;
use lsp_types::{DocumentSymbol, FoldingRange, FoldingRangeKind, Range, SymbolKind};
use serde::de::IgnoredAny;

use super::document::OpenChunk;
use super::workspace::File;
use crate::outline::Form;
use crate::syntax::{Order, dump_header};

fn symbol(name: String, kind: SymbolKind, range: Range, selection_range: Range) -> DocumentSymbol {
    #[expect(deprecated, reason = "the field must be given, though it is not used")]
    DocumentSymbol {
        name,
        detail: None,
        kind,
        tags: None,
        deprecated: None,
        range,
        selection_range,
        children: None,
    }
}

/// In a file with several chunks, those are the top level.
pub(super) fn symbols(file: &File, _: IgnoredAny) -> Vec<DocumentSymbol> {
    let sections: Vec<_> = file.document.sections().collect();
    if let [only] = sections[..] {
        return symbols_in(only);
    }
    let buffer = &file.document.buffer;
    let chunk = |(index, section): (usize, OpenChunk<'_>)| {
        let (bytes, header) =
            (section.bytes(), section.separator().lines().next_back().unwrap_or_default());
        let title = dump_header(header.as_bytes()).filter(|title| !title.is_empty());
        if title.is_none() && section.view().outline.statements.is_empty() {
            return None;
        }
        let name = title
            .map_or_else(|| format!("chunk {}", index + 1), |title| title.as_bstr().to_string());
        let start =
            buffer.line(buffer.line_of(bytes.start - usize::from(!header.is_empty()))).start;
        let (range, first) = (buffer.range(start..bytes.end), buffer.range(start..start));
        Some(DocumentSymbol {
            children: Some(symbols_in(section)),
            ..symbol(name, SymbolKind::NAMESPACE, range, first)
        })
    };
    sections.into_iter().enumerate().filter_map(chunk).collect()
}

fn symbols_in(section: OpenChunk<'_>) -> Vec<DocumentSymbol> {
    let view = section.view();
    // From the last to the first, so that a symbol finds those inside it complete.
    let mut done = Vec::<(usize, DocumentSymbol)>::new();
    for &(statement, mention) in view.names.symbols.iter().rev() {
        let (mention, end) =
            (view.names.mentions[mention], view.outline.statements[statement].next());
        let children: Vec<_> =
            std::iter::from_fn(|| done.pop_if(|it| it.0 < end).map(|it| it.1)).collect();
        let op_name = view.outline.op_name(view.text, statement).unwrap_or_default();
        let kind = match view.outline.regions_of(statement).next() {
            _ if view.outline.roles(view.text, statement).holds_code() => SymbolKind::FUNCTION,
            Some(_) => SymbolKind::MODULE,
            None => SymbolKind::VARIABLE,
        };
        let name = format!("@{}", mention.key(view.text).as_bstr());
        let bare = symbol(
            name,
            kind,
            section.range(view.outline.bytes_of(statement)),
            section.range(mention.span()),
        );
        let detail = Some(op_name.as_bstr().to_string());
        done.push((statement, DocumentSymbol { detail, children: Some(children), ..bare }));
    }
    done.into_iter().rev().map(|it| it.1).collect()
}

/// Chunks, regions, blocks, the resources, and runs of comments or of aliases.
pub(super) fn folds(file: &File, _: IgnoredAny) -> Vec<FoldingRange> {
    let (buffer, mut folds) = (&file.document.buffer, Vec::new());
    let mut fold = |first: usize, last: usize, kind: Option<FoldingRangeKind>| {
        let (start_line, end_line) = (first as u32, last as u32);
        folds.extend((first < last).then(|| FoldingRange {
            start_line,
            end_line,
            kind,
            ..Default::default()
        }));
    };
    for section in file.document.sections() {
        let (view, bytes) = (section.view(), section.bytes());
        let (outline, line) = (view.outline, |offset: usize| buffer.line_of(bytes.start + offset));
        if !section.separator().is_empty() {
            fold(
                buffer.line_of(bytes.start - 1),
                buffer.line_of(bytes.end - 1),
                Some(FoldingRangeKind::Region),
            );
        }
        for region in 0..outline.regions.len() {
            if region > 0 {
                // The line of the `}` stays in view, since another region may open on it.
                let inside = outline.bytes_in(region);
                fold(line(inside.start), line(inside.end).saturating_sub(1), None);
            }
            let form = |statement: usize| outline.statements[statement].form;
            let is_apart =
                |statement: usize| matches!(form(statement), Form::Alias | Form::Metadata);
            let continues = |&a: &usize, &b: &usize| {
                form(b) != Form::Label && (form(a) == form(b) || !is_apart(a) && !is_apart(b))
            };
            for run in outline.children(region).collect::<Vec<_>>().chunk_by(continues) {
                if is_apart(run[0]) || form(run[0]) == Form::Label {
                    fold(
                        line(outline.bytes_of(run[0]).start),
                        line(outline.bytes_of(run[run.len() - 1]).end),
                        None,
                    );
                }
            }
        }
        let stands_alone = |&start: &usize| {
            view.text[buffer.line(line(start)).start.saturating_sub(bytes.start)..start]
                .trim_ascii()
                .is_empty()
        };
        let comments: Vec<_> = outline
            .comments
            .iter()
            .map(|it| it.start as usize)
            .filter(stands_alone)
            .map(line)
            .collect();
        for run in comments.chunk_by(|a, b| a + 1 == *b) {
            fold(run[0], run[run.len() - 1], Some(FoldingRangeKind::Comment));
        }
    }
    folds.order_by_key(|fold| fold.start_line);
    folds
}
