//! Reads a chunk in batches of about one statement, for a caller that need not hold them all.

use super::brackets::Brackets;
use super::repair;
use super::scanner::Scanner;
use super::token::{Class, Gap, Token};
use crate::syntax::{Error, scan};

pub(crate) const USUAL_BATCH_TOKENS: usize = 64;

/// The tokens at `1..end` are new. The one before them and those after them are context.
pub(crate) struct Batch<'a> {
    pub(crate) tokens: &'a mut [Token],
    pub(crate) end: usize,
}

/// Unlike a whole [`Outline`](super::Outline), a reader stops at the first damage.
pub(crate) struct Reader<'a> {
    text: &'a [u8],
    scanner: Scanner<'a>,
    brackets: Brackets<'a>,
    finished: bool,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(text: &'a [u8]) -> Self {
        let (scanner, brackets) =
            (Scanner::starting_at(text, 0), Brackets::new(text, USUAL_BATCH_TOKENS));
        Self { text, scanner, brackets, finished: false }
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
    fn read_on(&mut self) -> Result<Option<usize>, Error> {
        if self.finished {
            return Ok(None);
        }
        while let Some(token) = self.scanner.next(&mut self.brackets.tokens)? {
            if let Some(end) = self.brackets.push_in_batch(token)? {
                return Ok(Some(end));
            }
        }
        let end = last_batch(self.text, &mut self.brackets)?;
        self.finished = true;
        Ok(Some(end))
    }
}

/// Ends a text that has no more tokens, and returns the index at which its last batch ends.
pub(super) fn last_batch(text: &[u8], brackets: &mut Brackets<'_>) -> Result<usize, Error> {
    if let Some(opener) = brackets.open.last() {
        return Err(unclosed(text, opener.start as usize));
    }
    brackets.finish();
    Ok(brackets.tokens.len())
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
