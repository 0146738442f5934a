//! Colours, for an editor that has no grammar of MLIR.

use std::ops::Range;

use lsp_types::Position;
use serde_json::{Value, json};

use super::buffer::Buffer;
use super::formatting::Params;
use super::workspace::File;
use crate::outline::Colour;

/// In the order of [`Colour`].
pub(super) fn legend() -> Value {
    let types = [
        "comment",
        "string",
        "number",
        "keyword",
        "type",
        "property",
        "function",
        "variable",
        "enumMember",
        "namespace",
        "macro",
    ];
    json!({"tokenTypes": types, "tokenModifiers": []})
}

pub(super) fn tokens(file: &File, Params { range }: Params) -> Value {
    let buffer = &file.document.buffer;
    let wanted = range.map_or(0..buffer.text().len(), |range| buffer.bytes(range));
    let mut encoder = Encoder { buffer, last: Position::default(), data: Vec::new() };
    for section in file.document.sections() {
        let Range { start, end } = section.bytes();
        let separator = start - section.separator().len()..start;
        if wanted.start < start && separator.start < wanted.end {
            encoder.add(separator, Colour::Comment);
        }
        if wanted.start < end && start < wanted.end {
            let within = wanted.start.saturating_sub(start)..wanted.end - start;
            for (bytes, colour) in section.view().outline.coloured(section.view().text, &within) {
                encoder.add(start + bytes.start..start + bytes.end, colour);
            }
        }
    }
    json!({"data": encoder.data})
}

struct Encoder<'a> {
    buffer: &'a Buffer,
    last: Position,
    data: Vec<u32>,
}

impl Encoder<'_> {
    /// Not every editor takes a token of several lines, so each line gets its own.
    fn add(&mut self, bytes: Range<usize>, colour: Colour) {
        for line in self.buffer.line_of(bytes.start)..=self.buffer.line_of(bytes.end) {
            let line = self.buffer.line(line);
            let part = bytes.start.max(line.start)..bytes.end.min(line.end);
            if !part.is_empty() {
                let lsp_types::Range { start, end } = self.buffer.range(part);
                let last = std::mem::replace(&mut self.last, start);
                let column =
                    start.character - if start.line == last.line { last.character } else { 0 };
                self.data.extend([
                    start.line - last.line,
                    column,
                    end.character - start.character,
                    colour as u32,
                    0,
                ]);
            }
        }
    }
}
