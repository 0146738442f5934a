//! Reads a chunk in batches of about one statement, for a caller that need not hold them all.

use super::brackets::{Brackets, LOOKAHEAD};
use super::repair;
use super::scanner::Scanner;
use super::token::{Class, Gap, Token};
use crate::syntax::{Error, scan};

/// The tokens at `1..end` are new. The one before them and those after them are context.
pub(crate) struct Batch<'a> {
    pub(crate) tokens: &'a mut [Token],
    pub(crate) end: usize,
}

/// Unlike a whole [`Outline`](super::Outline), a reader stops at the first damage.
pub(crate) struct Reader<'a> {
    text: &'a [u8],
    pub(super) scanner: Scanner<'a>,
    pub(super) brackets: Brackets<'a>,
    pub(super) opens_bodies: bool,
    finished: bool,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(text: &'a [u8]) -> Self {
        Self::with_capacity(text, 64)
    }

    pub(super) fn with_capacity(text: &'a [u8], tokens: usize) -> Self {
        let (scanner, brackets) = (Scanner::starting_at(text, 0), Brackets::new(text, tokens));
        Self { text, scanner, brackets, opens_bodies: false, finished: false }
    }

    /// The last batch ends with a [`Class::Edge`] token, whose gap is the rest of the chunk.
    pub(crate) fn next_batch(&mut self) -> Result<Option<Batch<'_>>, Error> {
        self.brackets.forget_batch();
        self.scanner.comments.clear();
        let end = self.read_on()?;
        Ok(end.map(|end| Batch { tokens: &mut self.brackets.tokens, end }))
    }

    /// Whether every bracket and string that `text` opens is closed in it.
    pub(crate) fn is_balanced(text: &'a [u8]) -> bool {
        let mut reader = Self::new(text);
        while let Ok(next) = reader.scanner.next(&mut reader.brackets.tokens) {
            let Some(token) = next else { return reader.brackets.open.is_empty() };
            if reader.brackets.push(token).is_err() {
                break;
            }
        }
        false
    }

    /// Goes on from the start of a later line, with the same brackets open.
    pub(crate) fn skip_to(&mut self, line: usize) {
        self.brackets.tokens.clear();
        self.brackets.tokens.push(Token::new(Class::Edge, line as u32, line as u32, Gap::Tight));
        self.scanner = Scanner::starting_at(self.text, line);
    }

    /// Whether a later `>` could still find a `<`.
    pub(crate) fn awaits_angle(&self) -> bool {
        self.brackets.awaits_angle()
    }

    /// Appends the tokens of one more batch, and returns the index at which it ends.
    pub(super) fn read_on(&mut self) -> Result<Option<usize>, Error> {
        if self.finished {
            return Ok(None);
        }
        while let Some(token) = self.scanner.next(&mut self.brackets.tokens)? {
            if token.class == Class::Dialect && self.opens_bodies {
                self.brackets.push_opened(token);
                continue;
            }
            self.brackets.push(token)?;
            if token.class == Class::Equals && self.brackets.ends_batch() {
                return Ok(Some(self.brackets.tokens.len() - LOOKAHEAD));
            }
        }
        if let Some(opener) = self.brackets.open.last() {
            return Err(unclosed(self.text, opener.start as usize));
        }
        self.finished = true;
        self.brackets.finish();
        Ok(Some(self.brackets.tokens.len()))
    }
}

/// When a closer is missing, each later one pairs with the wrong opener, so the bracket left open
/// is seldom the one at fault.
#[cold]
fn unclosed(text: &[u8], open: usize) -> Error {
    let error = scan::unclosed(text, open);
    let mut suspects = repair::read(text).damage.into_iter().map(|damage| damage.span);
    match suspects.find(|span| span.start > open && text[span.start] == b'{') {
        Some(brace) => error.with_label(brace, "by the indentation, this one lacks its `}`"),
        None => error,
    }
}
