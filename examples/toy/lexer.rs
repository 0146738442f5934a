//! Cuts Toy source into tokens.

use mlir_text::Position;

use crate::{Result, error};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Name,
    Number,
    /// A keyword or punctuation.
    Fixed,
    End,
}

#[derive(Clone, Copy)]
pub struct Token<'s> {
    pub kind: Kind,
    pub text: &'s str,
    pub position: Position,
}

/// The tokens, of which the last is always [`Kind::End`].
pub fn tokens(source: &str) -> Result<Vec<Token<'_>>> {
    let mut tokens = Vec::new();
    let mut position = Position { line: 1, column: 1 };
    let mut rest = source.strip_prefix('\u{feff}').unwrap_or(source);
    while let Some(first) = rest.chars().next() {
        let run = |belongs: fn(char) -> bool| rest.find(|c| !belongs(c)).unwrap_or(rest.len());
        let (kind, length) = match first {
            ' ' | '\t' | '\r' | '\n' => (None, 1),
            '#' => (None, run(|c| c != '\n')),
            '0'..='9' => (Some(Kind::Number), run(is_in_number)),
            '.' if rest[1..].starts_with(|c: char| c.is_ascii_digit()) => {
                (Some(Kind::Number), run(is_in_number))
            }
            'a'..='z' | 'A'..='Z' | '_' => {
                let length = run(|c| c.is_ascii_alphanumeric() || c == '_');
                let is_keyword = matches!(&rest[..length], "def" | "struct" | "var" | "return");
                (Some(if is_keyword { Kind::Fixed } else { Kind::Name }), length)
            }
            _ if "()[]{}<>,;=+-*.".contains(first) => (Some(Kind::Fixed), 1),
            _ => return Err(error(position, format!("unexpected character {first:?}"))),
        };
        tokens.extend(kind.map(|kind| Token { kind, text: &rest[..length], position }));
        rest = &rest[length..];
        position = match first {
            '\n' => Position { line: position.line.saturating_add(1), column: 1 },
            _ => Position { column: position.column.saturating_add(length as u32), ..position },
        };
    }
    tokens.push(Token { kind: Kind::End, text: "", position });
    Ok(tokens)
}

fn is_in_number(c: char) -> bool {
    c.is_ascii_digit() || c == '.'
}
