//! Noticing where a reader would take what comes next for something that was left out.
//!
//! An op that ends in an empty list of operands, for one, would swallow the next op's `%result`.

use super::Writing;
use crate::dialect::opening::{Start, first_token};
use crate::dialect::{Piece, Upcoming};
use crate::ir::spelling::Style;
use crate::ir::store::Tag;
use crate::ir::{Attribute, DialectValue};
use crate::syntax::scan;

/// What comes next in the text.
enum Next<'t> {
    Text(&'t [u8]),
    Type(Tag),
    Attribute(Tag),
    Bool(bool),
}

impl<'w> Writing<'w, '_> {
    /// Says that something optional is absent here, which would have started like this.
    #[inline]
    pub(crate) fn leave_out(&mut self, start: Start<'w>) {
        self.gaps.push((self.place(), start));
    }

    #[inline]
    pub(super) fn gaps_are_clear(&self) -> bool {
        self.gaps.iter().all(|&(place, start)| self.follows(place, start, true) == Some(false))
    }

    /// Whether what was written at a place starts so, unless too little has been written to tell.
    #[inline]
    pub(super) fn comes_at(&self, place: (u32, u32), start: Start<'_>) -> Option<bool> {
        self.follows(place, start, false)
    }

    /// Once the op `is_ended`, what comes after it counts too.
    #[inline]
    fn follows(&self, mut place: (u32, u32), mut start: Start<'_>, is_ended: bool) -> Option<bool> {
        loop {
            let (first, rest) = match start {
                Start::Token(tokens) if tokens.len() > 1 => tokens
                    .split_once(' ')
                    .map_or((start, None), |(first, rest)| (Start::Token(first), Some(rest))),
                _ => (start, None),
            };
            return match (self.upcoming(place), first, rest) {
                (Upcoming::Text(text, offset), Start::Token(token), Some(rest))
                    if starts_like(Next::Text(text), first) =>
                {
                    (place.1, start) = (offset + token.len() as u32, Start::Token(rest));
                    continue;
                }
                (Upcoming::Text(text, _), ..) => Some(starts_like(Next::Text(text), first)),
                (Upcoming::Piece(piece), ..) => Some(starts_like(self.next_in(piece), first)),
                (Upcoming::Nothing, ..) => is_ended.then(|| {
                    self.after_op().into_iter().any(|text| starts_like(Next::Text(text), first))
                }),
            };
        }
    }

    fn next_in(&self, piece: Piece) -> Next<'_> {
        let nodes = self.module().nodes();
        match piece {
            Piece::Value(_) => Next::Text(b"%"),
            Piece::Block(_) => Next::Text(b"^"),
            Piece::Stripped(id, start) => {
                Next::Text(&DialectValue::new(nodes, id).text()[start as usize..])
            }
            Piece::Nested(id, Style::Untyped) if nodes.tag(id) == Tag::DenseArray => {
                Next::Text(b"[")
            }
            Piece::Nested(id, _) if nodes.tag(id) == Tag::Type => {
                Next::Type(nodes.tag(nodes.get(id).payload()))
            }
            Piece::Nested(id, _) if nodes.tag(id).is_type() => Next::Type(nodes.tag(id)),
            Piece::Nested(id, _)
                if nodes.tag(id) == Tag::Integer
                    && self.module().is_signless(nodes.get(id).parts[0], 1) =>
            {
                Next::Bool(Attribute(id).as_bool(self.module()) == Some(true))
            }
            Piece::Nested(id, _) => Next::Attribute(nodes.tag(id)),
            _ => Next::Text(b"{"),
        }
    }

    /// The ways in which the text after the op may start.
    #[inline]
    fn after_op(&self) -> [&[u8]; 2] {
        let module = self.module();
        let is_last_block = || {
            let block = self.op.parent_block(module)?;
            Some(block.parent_region(module)?.blocks(module).last() == Some(&block))
        };
        match self.op.next_op(module) {
            _ if self.shows(self.op.data(module).location) => [b"loc("; 2],
            Some(next) if next.results(module).len() > 0 => [b"%"; 2],
            // It may be in generic form, or leave out its namespace.
            Some(next) => {
                [b"\"", next.name(module).rsplit(|&byte| byte == b'.').next().unwrap_or_default()]
            }
            None if is_last_block() == Some(false) => [b"^"; 2],
            None => [b"}"; 2],
        }
    }
}

#[inline]
fn starts_like(next: Next<'_>, start: Start<'_>) -> bool {
    match (next, start) {
        (Next::Bool(_), Start::Attribute | Start::DialectAttribute) => true,
        (Next::Bool(value), _) => {
            starts_like(Next::Text(if value { b"true" } else { b"false" }), start)
        }
        (Next::Text(text), Start::Token(token)) => scan::starts_with_token(text, token.as_bytes()),
        (Next::Type(tag) | Next::Attribute(tag), Start::Token(token)) => {
            first_token(tag) == Some(token)
        }
        (Next::Type(tag), Start::Word) => !matches!(tag, Tag::DialectType | Tag::FunctionType),
        (Next::Type(_), start) => {
            matches!(start, Start::Type | Start::Attribute | Start::DialectAttribute)
        }
        (Next::Attribute(tag), Start::Number) => matches!(tag, Tag::Integer | Tag::Float),
        (Next::Attribute(tag), Start::Case(_) | Start::Word) => tag == Tag::String,
        (Next::Attribute(_), start) => matches!(start, Start::Attribute | Start::DialectAttribute),
        (Next::Text(text), Start::Word) => {
            text.first().is_some_and(|&first| first == b'"' || scan::is_word_start(first))
        }
        (Next::Text(text), Start::Case(cases)) => {
            text.starts_with(b"\"")
                || scan::word_end(text, 0) > 0
                    && cases.value_of(&text[..scan::word_end(text, 0)]).is_some()
        }
        (Next::Text(text), Start::Number) => {
            matches!(text, [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..])
        }
        (Next::Text(text), Start::Type) => matches!(text, [b'(' | b'!', ..]),
        (Next::Text(text), Start::Attribute | Start::DialectAttribute) => {
            matches!(
                text,
                [b'(' | b'!' | b'[' | b'{' | b'"' | b'@' | b'#' | b'0'..=b'9', ..]
                    | [b'l', b'o', b'c', b'(', ..]
            )
        }
    }
}
