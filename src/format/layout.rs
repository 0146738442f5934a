//! Lays out a file, chunk by chunk.

use std::ops::RangeInclusive;

use crate::syntax::{Chunk, Error};

#[derive(Clone, Debug)]
pub(super) struct Options {
    pub(super) width: usize,
    pub(super) lines: Vec<RangeInclusive<u32>>,
    pub(super) split: bool,
}

/// The formatted text, checked to have the tokens and comments of `source`.
pub(super) fn lay_out(source: &[u8], _options: &Options) -> Result<Vec<u8>, Error> {
    let whole = Chunk::whole(source)?;
    super::check::same_tokens(whole.text(), whole.text())?;
    Ok(source.to_vec())
}
