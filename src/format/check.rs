//! Checks that formatting moved nothing but white space.

use crate::syntax::token::Lexer;
use crate::syntax::{Error, ErrorKind};

pub(super) fn same_tokens(before: &[u8], after: &[u8]) -> Result<(), Error> {
    let spellings = |text| spellings(text);
    if spellings(before).eq(spellings(after)) {
        return Ok(());
    }
    Err(Error::new("formatting would change a token").with_kind(ErrorKind::Difference))
}

fn spellings(text: &[u8]) -> impl Iterator<Item = Option<&[u8]>> {
    Lexer::new(text).map(|token| Some(text[token.ok()?.span()].trim_ascii_end()))
}
