//! Checks and collects the output of a large chunk, while a second thread lays it out.

use std::mem;

use super::check;
use crate::syntax::Error;
use crate::syntax::threads::{self, LARGE_BYTES};

pub(super) const BLOCK_BYTES: usize = 256 << 10;

/// Takes the output for the source up to an offset. Both must end at the start of a line.
pub(super) type Handover<'a> = dyn FnMut(usize, &mut Vec<u8>) + 'a;

/// Appends to `out` what `write` makes of `text`, and checks that it has the same tokens.
pub(super) fn write_checked(
    text: &[u8],
    out: &mut Vec<u8>,
    write: impl FnOnce(&mut Vec<u8>, Option<&mut Handover<'_>>) -> Result<(), Error> + Send,
) -> Result<(), Error> {
    let produce = |send: &mut dyn FnMut((usize, Vec<u8>))| {
        let mut hand_over = |end: usize, block: &mut Vec<u8>| {
            send((end, mem::replace(block, Vec::with_capacity(BLOCK_BYTES + BLOCK_BYTES / 8))));
        };
        let mut block = Vec::with_capacity(text.len() + text.len() / 4);
        let is_large = text.len() >= LARGE_BYTES;
        write(&mut block, is_large.then_some(&mut hand_over))?;
        send((text.len(), block));
        Ok(())
    };
    let mut start = 0;
    let collect = |(end, block): (usize, Vec<u8>)| {
        let is_last = end == text.len();
        let check = if is_last { check::same_tokens } else { check::same_lines };
        check(&text[..end], mem::replace(&mut start, end), &block)?;
        if is_last && out.is_empty() {
            *out = block;
        } else {
            out.extend_from_slice(&block);
        }
        Ok(())
    };
    let (written, checked) = threads::relay(text.len(), produce, collect);
    written.and(checked)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::ErrorKind;

    #[test]
    fn a_difference_in_any_block_is_found() {
        let text = "a b\n".repeat(LARGE_BYTES / 4);
        let run = |first: &str, cut: usize, second: &str| {
            let mut out = Vec::new();
            let result = write_checked(text.as_bytes(), &mut out, |block, hand_over| {
                block.extend_from_slice(first.as_bytes());
                hand_over.expect("the text is large")(cut, block);
                block.extend_from_slice([second, &text[8..]].concat().as_bytes());
                Ok(())
            });
            result.map(|()| out).map_err(|error| error.kind())
        };
        assert_eq!(run("a\nb\n", 4, "a b\n"), Ok(["a\nb\n", &text[4..]].concat().into_bytes()));
        assert_eq!(run("a c\n", 4, "a b\n"), Err(ErrorKind::Difference));
        assert_eq!(run("a b\n", 4, "a c\n"), Err(ErrorKind::Difference));
        assert_eq!(run("a b", 4, "a b\n"), Err(ErrorKind::Difference));
    }
}
