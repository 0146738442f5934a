//! A chunk's outline, with what the rewrites need to know about the place of each token.

use std::ops::{Deref, Range};
use std::sync::OnceLock;

use crate::outline::{Class, Outline, Role, Tokens, Zone};
use crate::syntax::search;

/// What the innermost bracket around a token holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rewriting {
    /// Ops, whose custom syntax may read anything in its own way.
    Operation,
    Attribute,
    /// The inside of `loc(...)`, where a location is written without `loc`.
    Location,
}

pub(super) struct Source<'a> {
    tokens: Tokens<'a>,
    pub(super) outline: &'a Outline,
    /// Only inlining asks for these.
    contexts: OnceLock<Vec<Rewriting>>,
}

impl<'a> Source<'a> {
    pub(super) fn new(text: &'a [u8], outline: &'a Outline) -> Self {
        Self { tokens: outline.tokens(text), outline, contexts: OnceLock::new() }
    }

    fn find_contexts(&self) -> Vec<Rewriting> {
        let tokens = self.tokens;
        let (mut contexts, mut context) =
            (Vec::with_capacity(tokens.list.len()), Rewriting::Operation);
        for (at, token) in tokens.list.iter().enumerate() {
            if token.class.closes() {
                context = contexts[tokens.partner(at)];
            }
            contexts.push(context);
            context = match token.class {
                Class::OpenParen if tokens.word(at - 1) == b"loc" => Rewriting::Location,
                Class::OpenParen | Class::OpenSquare => context,
                Class::OpenBrace if token.role == Role::Region => Rewriting::Operation,
                // Braces of unknown contents, as in `{%size}`, belong to the op's own syntax.
                Class::OpenBrace if token.role == Role::Plain => context,
                class if class.opens() => Rewriting::Attribute,
                _ => context,
            };
        }
        contexts
    }

    /// The indices of all tokens but the two edges.
    pub(super) fn indices(&self) -> Range<usize> {
        1..self.list.len() - 1
    }

    pub(super) fn context(&self, at: usize) -> Rewriting {
        self.contexts.get_or_init(|| self.find_contexts())[at]
    }

    pub(super) fn in_body(&self, at: usize) -> bool {
        self.list[at].zone == Zone::Body
    }

    pub(super) fn has_comment(&self, bytes: &Range<usize>) -> bool {
        // Looking at a few bytes is quicker than searching all the comments.
        search::first_of(&self.text[..bytes.end], bytes.start, *b"/") < bytes.end
            && !self.outline.comments_in(bytes).is_empty()
    }
}

impl<'a> Deref for Source<'a> {
    type Target = Tokens<'a>;

    #[inline]
    fn deref(&self) -> &Tokens<'a> {
        &self.tokens
    }
}
