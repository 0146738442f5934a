//! How each token is highlighted, in an editor or on a page.

use std::ops::Range;

use super::{Class, Outline, Tokens, Zone};
use crate::syntax::Order;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Colour {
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

impl Outline {
    /// The tokens and comments that start within some bytes, in order.
    pub(crate) fn coloured(
        &self,
        text: &[u8],
        within: &Range<usize>,
    ) -> Vec<(Range<usize>, Colour)> {
        let tokens = self.tokens(text);
        let code = tokens.first_from(within.start)..tokens.first_from(within.end);
        let code = code.filter_map(|at| Some((tokens.span(at), colour(tokens, at)?)));
        let comments = self.comments_in(within).iter();
        let comments = comments.map(|it| (it.start as usize..it.end as usize, Colour::Comment));
        let mut all: Vec<_> = code.chain(comments).collect();
        all.order_by_key(|(bytes, _)| bytes.start);
        all
    }
}

fn colour(tokens: Tokens<'_>, at: usize) -> Option<Colour> {
    let (token, spelling) = (&tokens.list[at], tokens.spelling(at));
    Some(match token.class {
        Class::Word | Class::String if token.zone == Zone::Name => Colour::Op,
        Class::Word if tokens.class(at + 1) == Class::Equals => Colour::Key,
        Class::Word if is_type(spelling) => Colour::Type,
        Class::Word => Colour::Keyword,
        Class::String | Class::Path => Colour::String,
        Class::Number if tokens.written_tight(at + 1) && tokens.word(at + 1).starts_with(b"x") => {
            Colour::Type
        }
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
