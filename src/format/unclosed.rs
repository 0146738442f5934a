//! Guesses which bracket was left open, since the last closers of a file go to the wrong openers.

use super::piece::indentation;
use crate::syntax::token::{Kind, Lexer};
use crate::syntax::{Error, scan};

/// The error for the bracket at `open`, which is still open at the end of `text`.
#[cold]
pub(super) fn error(text: &[u8], open: usize) -> Error {
    let error = scan::unclosed(text, open);
    match suspect(text, open) {
        Some(at) => error.with_label(at..at + 1, "by the indentation, this one lacks its `}`"),
        None => error,
    }
}

/// The first `{` after `open` whose `}` lines up with the brace around it instead.
fn suspect(text: &[u8], open: usize) -> Option<usize> {
    // Each open brace, with the indentation of its line.
    let mut braces = Vec::new();
    let (mut indent, mut last_end) = (0, 0);
    for token in Lexer::new(text).map_while(Result::ok) {
        let span = token.span();
        let starts_line = last_end == 0 || text[last_end..span.start].contains(&b'\n');
        if starts_line {
            indent = indentation(text, span.start);
        }
        last_end = span.end;
        match token.kind {
            Kind::Punctuation(b'{') => braces.push((span.start, indent)),
            Kind::Punctuation(b'}') => {
                let (at, own) = braces.pop()?;
                let lines_up = braces.last().is_some_and(|outer| outer.1 == indent);
                if at > open && starts_line && own > indent && lines_up {
                    return Some(at);
                }
            }
            _ => {}
        }
    }
    None
}
