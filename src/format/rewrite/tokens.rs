//! A chunk's tokens, those inside dialect bodies included, with their brackets paired.

use std::ops::Range;

use crate::syntax::scan;
use crate::syntax::token::{Kind, Lexer};

/// What the innermost bracket around a token holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Context {
    /// Ops, whose custom syntax may read anything in its own way.
    Operation,
    Attribute,
    /// The inside of `loc(...)`, where a location is written without `loc`.
    Location,
}

struct Token {
    kind: Kind,
    context: Context,
    in_body: bool,
    start: u32,
    end: u32,
    /// The index of the other bracket of its pair; otherwise its own.
    partner: u32,
}

/// Tokens by index. Looking past either end, as with `at.wrapping_sub(1)`, finds nothing.
///
/// A [`Kind::Dialect`] token here is only the name; its body follows.
pub(super) struct Tokens<'a> {
    pub(super) text: &'a [u8],
    tokens: Vec<Token>,
    comments: Vec<Range<usize>>,
}

impl<'a> Tokens<'a> {
    /// `None` if a string or a bracket is left open.
    pub(super) fn read(text: &'a [u8]) -> Option<Self> {
        let mut this = Self { text, tokens: Vec::new(), comments: Vec::new() };
        for token in Lexer::new(text) {
            let token = token.ok()?;
            match token.kind {
                Kind::Comment => this.comments.push(token.span()),
                Kind::Dialect => this.push_dialect(token.span())?,
                kind => this.push(kind, token.span(), false),
            }
        }
        this.pair_brackets()?;
        this.assign_contexts();
        Some(this)
    }

    pub(super) fn len(&self) -> usize {
        self.tokens.len()
    }

    pub(super) fn kind(&self, at: usize) -> Option<Kind> {
        self.tokens.get(at).map(|token| token.kind)
    }

    pub(super) fn kind_before(&self, at: usize) -> Option<Kind> {
        self.kind(at.wrapping_sub(1))
    }

    pub(super) fn is(&self, at: usize, punctuation: u8) -> bool {
        self.kind(at) == Some(Kind::Punctuation(punctuation))
    }

    pub(super) fn is_word(&self, at: usize, word: &[u8]) -> bool {
        self.kind(at) == Some(Kind::Word) && self.spelling(at) == word
    }

    pub(super) fn span(&self, at: usize) -> Range<usize> {
        self.tokens[at].start as usize..self.tokens[at].end as usize
    }

    /// The bytes from the first to the last of some tokens.
    pub(super) fn extent(&self, tokens: &Range<usize>) -> Range<usize> {
        self.span(tokens.start).start..self.span(tokens.end - 1).end
    }

    pub(super) fn spelling(&self, at: usize) -> &'a [u8] {
        &self.text[self.span(at)]
    }

    pub(super) fn context(&self, at: usize) -> Context {
        self.tokens[at].context
    }

    pub(super) fn in_body(&self, at: usize) -> bool {
        self.tokens[at].in_body
    }

    pub(super) fn partner(&self, at: usize) -> usize {
        self.tokens[at].partner as usize
    }

    /// The index after the token at `at`, and after its whole group if it opens one.
    pub(super) fn after(&self, at: usize) -> usize {
        self.partner(at).max(at) + 1
    }

    /// The index after the group that `bracket` opens at `at`, if it does.
    pub(super) fn after_group(&self, at: usize, bracket: u8) -> Option<usize> {
        (self.is(at, bracket) && self.partner(at) > at).then(|| self.after(at))
    }

    /// The comma-separated items in the group that opens at `open`.
    pub(super) fn items(&self, open: usize) -> Vec<Range<usize>> {
        let (mut items, mut start, mut at) = (Vec::new(), open + 1, open + 1);
        while at <= self.partner(open) {
            if self.is(at, b',') || at == self.partner(open) {
                items.extend((start < at).then_some(start..at));
                start = at + 1;
            }
            at = self.after(at);
        }
        items
    }

    pub(super) fn comments_in(&self, bytes: &Range<usize>) -> &[Range<usize>] {
        let before = |offset| self.comments.partition_point(|comment| comment.start < offset);
        &self.comments[before(bytes.start)..before(bytes.end)]
    }

    /// The index of the first token that starts at or after `offset`.
    pub(super) fn first_from(&self, offset: usize) -> usize {
        self.tokens.partition_point(|token| (token.start as usize) < offset)
    }

    fn push(&mut self, kind: Kind, span: Range<usize>, in_body: bool) {
        let (start, end, partner) = (span.start as u32, span.end as u32, self.len() as u32);
        self.tokens.push(Token { kind, context: Context::Operation, in_body, start, end, partner });
    }

    fn push_dialect(&mut self, span: Range<usize>) -> Option<()> {
        let text = &self.text[..span.end];
        let mut at = scan::name_end(text, span.start + 1);
        self.push(Kind::Dialect, span.start..at, false);
        while at < text.len() {
            let (kind, end) = body_token(text, at)?;
            self.push(kind, at..end, true);
            at = scan::run_end(text, end, scan::is_blank);
        }
        Some(())
    }

    fn pair_brackets(&mut self) -> Option<()> {
        let mut open: Vec<usize> = Vec::new();
        for at in 0..self.len() {
            let opener = match self.tokens[at].kind {
                Kind::Punctuation(b'<') if !self.may_open_angle(at) => continue,
                Kind::Punctuation(b'(' | b'[' | b'{' | b'<') | Kind::MetadataOpen => {
                    open.push(at);
                    continue;
                }
                Kind::Punctuation(b'>') => match open.pop_if(|top| self.is(*top, b'<')) {
                    Some(opener) => opener,
                    None => continue,
                },
                Kind::Punctuation(b')' | b']' | b'}') | Kind::MetadataClose => {
                    while open.pop_if(|top| self.is(*top, b'<')).is_some() {}
                    open.pop().filter(|&opener| self.closes(opener, at))?
                }
                _ => continue,
            };
            self.tokens[opener].partner = at as u32;
            self.tokens[at].partner = opener as u32;
        }
        open.iter().all(|&stray| self.is(stray, b'<')).then_some(())
    }

    fn may_open_angle(&self, at: usize) -> bool {
        let before = self.kind_before(at);
        self.in_body(at) || matches!(before, Some(Kind::Word | Kind::Punctuation(b')' | b']')))
    }

    fn closes(&self, opener: usize, closer: usize) -> bool {
        match self.tokens[opener].kind {
            Kind::Punctuation(bracket) => self.is(closer, scan::closer(bracket)),
            _ => self.tokens[closer].kind == Kind::MetadataClose,
        }
    }

    fn assign_contexts(&mut self) {
        let mut context = Context::Operation;
        for at in 0..self.len() {
            let partner = self.partner(at);
            if partner < at {
                context = self.context(partner);
            }
            self.tokens[at].context = context;
            if partner > at {
                context = self.context_inside(at);
            }
        }
    }

    fn context_inside(&self, open: usize) -> Context {
        match self.tokens[open].kind {
            Kind::Punctuation(b'(') if self.is_word(open.wrapping_sub(1), b"loc") => {
                Context::Location
            }
            Kind::Punctuation(b'(' | b'[') => self.context(open),
            Kind::Punctuation(b'{') if !self.in_body(open) && !self.opens_dictionary(open) => {
                Context::Operation
            }
            _ => Context::Attribute,
        }
    }

    fn opens_dictionary(&self, open: usize) -> bool {
        matches!(self.kind(open + 1), Some(Kind::Word | Kind::String))
            && (self.is(open + 2, b'=') || self.is(open + 2, b','))
    }
}

/// In a body `//` is text, and any `>` after a `-` is an arrow.
fn body_token(text: &[u8], at: usize) -> Option<(Kind, usize)> {
    Some(match text[at..] {
        [b'"', ..] => (Kind::String, scan::string_end(text, at).ok()?),
        [b'#' | b'!', name, ..] if scan::is_name_byte(name) => match scan::name_end(text, at + 1) {
            end if text.get(end) == Some(&b'<') => (Kind::Dialect, end),
            end => (Kind::Reference, end),
        },
        [first, ..] if scan::is_word_byte(first) => (Kind::Word, scan::word_end(text, at)),
        [b'-', b'>', ..] => (Kind::Arrow, at + 2),
        [b'>', ..] if text[at - 1] == b'-' => (Kind::Arrow, at + 1),
        _ => (Kind::Punctuation(text[at]), at + 1),
    })
}
