//! Collects tokens, and matches their brackets.
//!
//! `()`, `[]`, `{}` and `{-# #-}` must balance. A `<` or `>` is a bracket only if it finds its
//! partner inside the same pair of those, since custom syntax also uses them as operators.

use std::ops::Range;

use super::scanner::class_of;
use super::token::{Class, Gap, Token, Zone};
use crate::syntax::token::LexemeKind;
use crate::syntax::{Error, body, quote, scan};

/// How many tokens of the next statement, `%name` and `=`, show that a batch has ended.
const LOOKAHEAD: usize = 2;

#[derive(Clone, Copy)]
pub(super) struct Opener {
    pub(super) class: Class,
    pub(super) start: u32,
    index: u32,
}

pub(super) struct Brackets<'a> {
    text: &'a [u8],
    pub(super) tokens: Vec<Token>,
    pub(super) open: Vec<Opener>,
    /// How many of `open` are among the tokens that have been forgotten.
    forgotten: usize,
    /// The index of each `<` that may yet find its `>`, with the length of `open` at it.
    angles: Vec<(u32, usize)>,
}

impl<'a> Brackets<'a> {
    pub(super) fn new(text: &'a [u8], capacity: usize) -> Self {
        let mut tokens = Vec::with_capacity(capacity);
        tokens.push(Token::new(Class::Edge, 0, 0, Gap::Tight));
        Self { text, tokens, open: Vec::new(), forgotten: 0, angles: Vec::new() }
    }

    /// Adds a token, unless it closes a bracket that is not the innermost open one.
    #[inline(always)]
    pub(super) fn push(&mut self, token: Token) -> Result<(), Error> {
        self.tokens.push(token);
        self.pair(self.tokens.len() - 1).inspect_err(|_| _ = self.tokens.pop())
    }

    /// Adds many tokens. At the end of each batch, `on_batch` gets that index and the tokens that
    /// [`Self::push_in_batch`] would have so far.
    pub(super) fn push_all(
        &mut self,
        block: &[Token],
        mut on_batch: impl FnMut(&mut [Token], usize),
    ) -> Result<(), Error> {
        let first = self.tokens.len();
        self.tokens.extend_from_slice(block);
        for (at, token) in (first..).zip(block) {
            if token.class.is_bracket() {
                self.pair(at)?;
            } else if token.class == Class::Equals && self.ends_batch_at(at) {
                on_batch(&mut self.tokens[..=at], at + 1 - LOOKAHEAD);
            }
        }
        Ok(())
    }

    /// Notes the token at `at` if it is a bracket. Those before it have had their turn.
    #[inline(always)]
    fn pair(&mut self, at: usize) -> Result<(), Error> {
        let (token, index) = (&mut self.tokens[at], at as u32);
        match token.class {
            Class::OpenAngle => {
                self.angles.push((index, self.open.len()));
                *token = token.with_class(Class::Other);
            }
            Class::CloseAngle => match self.angles.pop_if(|angle| angle.1 == self.open.len()) {
                Some((opener, _)) => self.link(opener, Class::OpenAngle, index),
                None => *token = token.with_class(Class::Other),
            },
            class if class.opens() => {
                token.set_partner(u32::MAX);
                self.open.push(Opener { class, start: token.start, index });
            }
            class if class.closes() => self.close(class, index)?,
            _ => {}
        }
        Ok(())
    }

    /// As [`Self::push`]. If the token shows that a batch has ended, returns the index of that end.
    #[inline(always)]
    pub(super) fn push_in_batch(&mut self, token: Token) -> Result<Option<usize>, Error> {
        self.push(token)?;
        let ends = token.class == Class::Equals && self.ends_batch();
        Ok(ends.then(|| self.tokens.len() - LOOKAHEAD))
    }

    /// Adds a dialect's type or attribute as its name and then the tokens of its body.
    pub(super) fn push_opened(&mut self, whole: Token) {
        let name_end = scan::name_end(self.text, whole.start as usize + 1);
        self.tokens.push(Token::new(whole.class, whole.start, name_end as u32, whole.written));
        let mut open = Vec::new();
        let tokens = body::tokens(self.text, name_end..whole.end() as usize);
        for lexed in tokens.filter(|lexed| lexed.kind != LexemeKind::Comment) {
            let (index, class) = (self.tokens.len() as u32, class_of(lexed.kind));
            let is_tight = self.tokens[index as usize - 1].end() == lexed.start;
            let written = if is_tight { Gap::Tight } else { Gap::Blanks };
            let mut token = Token::new(class, lexed.start, lexed.end, written);
            token.zone = Zone::Body;
            // The body's brackets balance, but a comment may hide some of them.
            self.tokens.push(if class.is_bracket() {
                token.with_class(Class::Other)
            } else {
                token
            });
            if class.opens() {
                open.push((index, class));
            } else if class.closes() {
                open.truncate(if lexed.end == whole.end() { 1 } else { open.len() });
                let may_close = open.len() > 1 || lexed.end == whole.end();
                if let Some((opener, class)) = open.pop_if(|it| may_close && it.1.closer() == class)
                {
                    self.tokens[index as usize] = token;
                    self.link(opener, class, index);
                }
            }
        }
    }

    /// Adds the edge that ends the text. Its gap is whatever follows the last token.
    pub(super) fn finish(&mut self) {
        let length = self.text.len() as u32;
        self.tokens.push(Token::new(Class::Edge, length, length, Gap::Break));
    }

    /// Whether the last tokens are a `%name =` or `#name =` that opens a line and a statement.
    /// Nothing before them depends on what comes later, as no `<` waits beyond this point.
    #[inline]
    pub(super) fn ends_batch(&mut self) -> bool {
        self.ends_batch_at(self.tokens.len() - 1)
    }

    #[inline]
    fn ends_batch_at(&mut self, last: usize) -> bool {
        let [_, .., before, name, equals] = &self.tokens[..=last] else { return false };
        let ends = equals.class == Class::Equals
            && name.written == Gap::Break
            && matches!(name.class, Class::Value | Class::Reference)
            && !(before.class.joins() || before.class == Class::OpenBrace)
            && self.open.last().is_none_or(|opener| opener.class == Class::OpenBrace);
        if ends {
            self.angles.clear();
        }
        ends
    }

    /// Drops all tokens but the lookahead and the one before it.
    pub(super) fn forget_batch(&mut self) {
        self.tokens.drain(..self.tokens.len().saturating_sub(LOOKAHEAD + 1));
        self.forgotten = self.open.len();
    }

    /// Whether a later `>` could still find a `<`.
    pub(super) fn awaits_angle(&self) -> bool {
        !self.angles.is_empty()
    }

    #[inline]
    fn close(&mut self, closer: Class, index: u32) -> Result<(), Error> {
        let Some(opener) = self.open.pop_if(|opener| opener.class.closer() == closer) else {
            return Err(self.unmatched(closer, self.tokens[index as usize].span()));
        };
        let depth = self.open.len();
        while self.angles.pop_if(|angle| angle.1 > depth).is_some() {}
        if depth < self.forgotten {
            self.forgotten = depth;
        } else {
            self.link(opener.index, opener.class, index);
        }
        Ok(())
    }

    /// Pairs two tokens, of which the first gets this class.
    #[inline]
    fn link(&mut self, opener: u32, class: Class, closer: u32) {
        let first = &mut self.tokens[opener as usize];
        *first = first.with_class(class);
        first.set_partner(closer);
        self.tokens[closer as usize].set_partner(opener);
    }

    /// The error for a closer that does not match the innermost open bracket.
    #[cold]
    pub(super) fn unmatched(&self, closer: Class, span: Range<usize>) -> Error {
        let found = quote(&self.text[span.clone()]);
        match self.open.last() {
            Some(opener) if opener.class.closer() != closer => {
                let start = opener.start as usize;
                if opener.class != Class::OpenMetadata {
                    return scan::mismatched(self.text, start, span.start);
                }
                Error::syntax(format!("{found} does not match `{{-#`"))
                    .with_label(span, "expected `#-}`")
                    .with_label(start..start + 3, "opened here")
            }
            _ => Error::syntax(format!("{found} closes nothing")).with_label(span, "not opened"),
        }
    }
}
