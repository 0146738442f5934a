//! Colours, for an editor that has no grammar of MLIR.

use std::ops::Range;

use lsp_types::Position;
use serde_json::{Value, json};

use super::buffer::Buffer;
use super::formatting::Params;
use super::workspace::File;
use crate::outline::View;
use crate::outline::{Class, Tokens, Zone};

/// In the order of [`legend`].
#[derive(Clone, Copy)]
enum Colour {
    Comment,
    String,
    Number,
    Keyword,
    Type,
    Key,
    Op,
    Value,
    Block,
    Symbol,
    Attribute,
}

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
            for (bytes, colour) in coloured(section.view(), &within) {
                encoder.add(start + bytes.start..start + bytes.end, colour);
            }
        }
    }
    json!({"data": encoder.data})
}

/// The tokens and comments that start within some bytes, in order.
fn coloured(view: View<'_>, within: &Range<usize>) -> Vec<(Range<usize>, Colour)> {
    let tokens = view.tokens();
    let code = tokens.first_from(within.start)..tokens.first_from(within.end);
    let comments = view
        .outline
        .comments_in(within)
        .iter()
        .map(|it| (it.start as usize..it.end as usize, Colour::Comment));
    let mut all: Vec<_> = code
        .filter_map(|at| Some((tokens.span(at), colour(tokens, at)?)))
        .chain(comments)
        .collect();
    all.sort_by_key(|(bytes, _)| bytes.start);
    all
}

fn colour(tokens: Tokens<'_>, at: usize) -> Option<Colour> {
    let (token, spelling) = (&tokens.list[at], tokens.spelling(at));
    Some(match token.class {
        Class::Word | Class::String if token.zone == Zone::Name => Colour::Op,
        Class::Word if tokens.class(at + 1) == Class::Equals => Colour::Key,
        Class::Word if is_type(spelling) => Colour::Type,
        Class::Word => Colour::Keyword,
        Class::String | Class::Path => Colour::String,
        Class::Number => Colour::Number,
        Class::Value => Colour::Value,
        Class::Block => Colour::Block,
        Class::Symbol => Colour::Symbol,
        Class::Reference if tokens.result_number(at - 1).is_some() => Colour::Value,
        Class::Reference | Class::Dialect if spelling[0] == b'!' => Colour::Type,
        Class::Reference | Class::Dialect => Colour::Attribute,
        _ => return None,
    })
}

/// A builtin type, or the rest of a shape such as `x4xf32`.
fn is_type(word: &[u8]) -> bool {
    let (letters, width) =
        word.split_at(word.iter().position(u8::is_ascii_digit).unwrap_or(word.len()));
    match letters {
        b"i" | b"si" | b"ui" | b"f" | b"bf" | b"tf" => !width.is_empty(),
        b"index" | b"none" | b"tensor" | b"memref" | b"vector" | b"tuple" | b"complex" => true,
        [b'x', element @ ..] => matches!(
            element,
            b"" | b"i" | b"si" | b"ui" | b"f" | b"bf" | b"index" | b"vector" | b"complex"
        ),
        _ => false,
    }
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
