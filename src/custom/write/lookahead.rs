//! Noticing where a reader would take what comes next for something that was left out.
//!
//! An op that ends in an empty list of operands, for one, would swallow the next op's `%result`.

use super::Writing;
use crate::custom::PropertyKind;
use crate::dialect::definition::Arity;
use crate::dialect::format::{Item, Start};
use crate::dialect::{Piece, Upcoming};
use crate::ir::DialectValue;
use crate::ir::spelling::Style;
use crate::ir::store::Tag;
use crate::syntax::scan;

/// The token that every builtin attribute of this sort starts with.
pub(in crate::custom) fn first_token(tag: Tag) -> Option<&'static str> {
    Some(match tag {
        Tag::String => "\"",
        Tag::Symbol => "@",
        Tag::Array => "[",
        Tag::Dictionary => "{",
        Tag::FunctionType => "(",
        _ => return None,
    })
}

/// What comes next in the text.
enum Next<'t> {
    Text(&'t [u8]),
    Type(Tag),
    Attribute(Tag),
}

impl<'w> Writing<'w, '_> {
    /// Says that something optional is absent here, which would have started like this.
    #[inline]
    pub(crate) fn leave_out(&mut self, start: Start<'w>) {
        self.gaps.push((self.place(), start));
    }

    #[inline]
    pub(super) fn start_of(&self, item: &'w Item) -> Option<Start<'w>> {
        Some(match *item {
            Item::Literal(ref text) => Start::Token(text),
            Item::Operands(slot)
                if matches!(self.definition.groups[slot].arity, Arity::Nested(_)) =>
            {
                Start::Token("(")
            }
            Item::Operands(_) | Item::AllOperands => Start::Token("%"),
            Item::Regions(_) => Start::Token("{"),
            Item::Successors(_) => Start::Token("^"),
            Item::Types { .. } | Item::FunctionalType(..) => Start::Type,
            Item::Property { index, .. } => match self.kind_of(index) {
                PropertyKind::Builtin(Tag::Type) => Start::Type,
                PropertyKind::Builtin(tag) => {
                    first_token(*tag).map_or(Start::Attribute, Start::Token)
                }
                PropertyKind::Name => Start::Token("@"),
                PropertyKind::Number(_) => Start::Number,
                PropertyKind::Numbers(_) => Start::Token("["),
                PropertyKind::Enum(cases) => Start::Case(cases),
                PropertyKind::Keyword(value) => Start::Case(value.cases()?),
                PropertyKind::Any | PropertyKind::Stripped(_) => Start::Attribute,
            },
            _ => return None,
        })
    }

    #[inline]
    pub(super) fn gaps_are_clear(&self) -> bool {
        self.gaps.iter().all(|&(place, start)| match self.upcoming(place) {
            Upcoming::Text(text) => !starts_like(Next::Text(text), start),
            Upcoming::Piece(piece) => !starts_like(self.next_in(piece), start),
            Upcoming::Nothing => {
                self.after_op().into_iter().all(|text| !starts_like(Next::Text(text), start))
            }
        })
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
        (Next::Text(text), Start::Token(token)) => scan::starts_with_token(text, token.as_bytes()),
        (Next::Type(tag) | Next::Attribute(tag), Start::Token(token)) => {
            first_token(tag) == Some(token)
        }
        (Next::Type(_), start) => matches!(start, Start::Type | Start::Attribute),
        (Next::Attribute(tag), Start::Number) => matches!(tag, Tag::Integer | Tag::Float),
        (Next::Attribute(tag), Start::Case(_)) => tag == Tag::String,
        (Next::Attribute(_), start) => matches!(start, Start::Attribute),
        (Next::Text(text), Start::Case(cases)) => {
            text.starts_with(b"\"")
                || scan::word_end(text, 0) > 0
                    && cases.value_of(&text[..scan::word_end(text, 0)]).is_some()
        }
        (Next::Text(text), Start::Number) => {
            matches!(text, [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..])
        }
        (Next::Text(text), Start::Type) => matches!(text, [b'(' | b'!', ..]),
        (Next::Text(text), Start::Attribute) => {
            matches!(
                text,
                [b'(' | b'!' | b'[' | b'{' | b'"' | b'@' | b'#' | b'0'..=b'9', ..]
                    | [b'l', b'o', b'c', b'(', ..]
            )
        }
    }
}
