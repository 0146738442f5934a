//! How a part of a format starts, which is all that a reader looks at to see whether it is there.
//!
//! The printer goes by the same list, to see that nothing which it leaves out could be read in.

use std::sync::Arc;

use super::PropertyKind;
use super::enumeration::Enumeration;
use crate::ir::store::Tag;
use crate::syntax::quote;

#[derive(Clone)]
pub(crate) enum Opening {
    /// Tokens in a row, with a space between them.
    Tokens(Box<str>),
    Case(Arc<Enumeration>),
    Class(Start<'static>),
}

/// An [`Opening`] that is borrowed, or that a form in Rust gives.
#[derive(Clone, Copy)]
pub(crate) enum Start<'d> {
    Token(&'d str),
    /// A string, or a case of this enum.
    Case(&'d Enumeration),
    Number,
    /// Any bare word, or a string.
    Word,
    Type,
    Attribute,
    /// We look for a `#`, but MLIR takes any attribute here.
    DialectAttribute,
}

impl Opening {
    pub(crate) fn token(text: &str) -> Self {
        Self::Tokens(text.into())
    }

    #[inline]
    pub(crate) fn start(&self) -> Start<'_> {
        match self {
            Self::Tokens(text) => Start::Token(text),
            Self::Case(cases) => Start::Case(cases),
            Self::Class(start) => *start,
        }
    }

    pub(crate) fn is_like(&self, other: &Self) -> bool {
        match (self.start(), other.start()) {
            (Start::Token(own), Start::Token(other)) => own == other,
            (Start::Case(own), Start::Case(other)) => std::ptr::eq(own, other),
            (own, other) => std::mem::discriminant(&own) == std::mem::discriminant(&other),
        }
    }

    /// What should have come next, for a message.
    pub(crate) fn describe<'o>(all: impl Iterator<Item = &'o Self>) -> String {
        let mut names = Vec::new();
        for opening in all {
            let name = match opening.start() {
                Start::Token("%") => "a value".into(),
                Start::Token("\"") => "a string".into(),
                Start::Token(tokens) => quote(tokens.trim_end_matches(" %")),
                Start::Case(_) | Start::Word => "a keyword".into(),
                Start::Number => "a number".into(),
                Start::Type => "a type".into(),
                Start::Attribute | Start::DialectAttribute => "an attribute".into(),
            };
            if !names.contains(&name) {
                names.push(name);
            }
        }
        names.join(" or ")
    }

    /// Of two that both come next, the more telling wins.
    pub(crate) fn strength(&self) -> usize {
        match self.start() {
            Start::Token(text) => 2 + text.split(' ').count(),
            Start::Case(_) | Start::Number | Start::DialectAttribute => 2,
            Start::Type => 1,
            Start::Word | Start::Attribute => 0,
        }
    }

    /// The same with a token before it, as far as that can be said.
    pub(crate) fn after(&self, token: &str) -> Self {
        match self.start() {
            Start::Token(text) if self.strength() < 5 => {
                Self::Tokens(format!("{token} {text}").into())
            }
            _ => Self::token(token),
        }
    }
}

/// The token that every builtin attribute or type of this sort starts with.
pub(crate) fn first_token(tag: Tag) -> Option<&'static str> {
    Some(match tag {
        Tag::String => "\"",
        Tag::Symbol => "@",
        Tag::Array => "[",
        Tag::Dictionary => "{",
        Tag::FunctionType => "(",
        Tag::DialectAttribute | Tag::AffineMap | Tag::AffineSet => "#",
        _ => return None,
    })
}

impl PropertyKind {
    pub(crate) fn openings(&self) -> Vec<Opening> {
        let tokens = |texts: &[&str]| texts.iter().map(|text| Opening::token(text)).collect();
        match self {
            Self::Builtin(Tag::Type) => vec![Opening::Class(Start::Type)],
            Self::Builtin(tag) => match first_token(*tag) {
                None | Some("#") => vec![Opening::Class(Start::Attribute)],
                Some(token) => tokens(&[token, "#"]),
            },
            Self::Any => vec![Opening::Class(Start::Attribute)],
            Self::Name => tokens(&["@"]),
            Self::Word => vec![Opening::Class(Start::Word)],
            Self::Number(_) => {
                [vec![Opening::Class(Start::Number)], tokens(&["true", "false"])].concat()
            }
            Self::Numbers(_) | Self::List(_) | Self::Dictionaries => tokens(&["["]),
            Self::Some(item) => [tokens(&["["]), item.openings()].concat(),
            Self::Enum(cases) => vec![Opening::Case(cases.clone())],
            Self::Stripped(value) => {
                [vec![Opening::Class(Start::DialectAttribute)], value.openings()].concat()
            }
            Self::Keyword { value, .. } => {
                value.cases().cloned().map(Opening::Case).into_iter().collect()
            }
        }
    }
}
