//! Checks and collects the output of a large chunk, while the rest is being laid out.

use std::mem;
use std::sync::mpsc;

use super::check;
use crate::syntax::Error;
use crate::syntax::parallel;

pub(super) const BLOCK_BYTES: usize = 256 << 10;

/// Takes the output for the source up to an offset. Both must end at the start of a line.
pub(super) type Handover<'a> = dyn FnMut(usize, &mut Vec<u8>) + 'a;

/// Appends to `out` what `write` makes of `text`, and checks that it has the same tokens.
pub(super) fn write_checked(
    text: &[u8],
    out: &mut Vec<u8>,
    write: impl FnOnce(&mut Vec<u8>, Option<&mut Handover<'_>>) -> Result<(), Error>,
) -> Result<(), Error> {
    let mut start = 0;
    let collect = move |(end, block): (usize, Vec<u8>)| {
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
    parallel::scope(text.len(), |jobs| {
        let (sender, blocks) = mpsc::channel();
        let checked = jobs.start(|| blocks.into_iter().try_for_each(collect));
        let mut hand_over = |end: usize, block: &mut Vec<u8>| {
            let fresh = Vec::with_capacity(BLOCK_BYTES + BLOCK_BYTES / 8);
            _ = sender.send((end, mem::replace(block, fresh)));
        };
        let mut block = Vec::with_capacity(text.len() + text.len() / 4);
        let is_shared = parallel::threads_for(text.len()) > 1;
        let written = write(&mut block, is_shared.then_some(&mut hand_over));
        if written.is_ok() {
            _ = sender.send((text.len(), block));
        }
        drop(sender);
        written.and(checked.wait())
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::ErrorKind;

    #[test]
    fn a_difference_in_any_block_is_found() {
        let text = "a b\n".repeat(parallel::LARGE_BYTES / 4);
        let run = |first: &str, cut: usize, second: &str| {
            let mut out = Vec::new();
            let result = write_checked(text.as_bytes(), &mut out, |block, hand_over| {
                block.extend_from_slice(first.as_bytes());
                hand_over.into_iter().for_each(|hand_over| hand_over(cut, block));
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
