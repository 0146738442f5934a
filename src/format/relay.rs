//! Checks and collects the output of a large chunk on a second thread, while layout goes on.

use std::sync::mpsc;
use std::{mem, panic, thread};

use super::check;
use crate::syntax::Error;
use crate::syntax::threads::LARGE_BYTES;

pub(super) const BLOCK_BYTES: usize = 64 << 10;
const BLOCKS_WAITING: usize = 32;

/// Takes the output for the source up to an offset. Both must end at the start of a line.
pub(super) type Handover<'a> = dyn FnMut(usize, &mut Vec<u8>) + 'a;

/// Appends to `out` what `write` makes of `text`, and checks that it has the same tokens.
pub(super) fn write_checked(
    text: &[u8],
    out: &mut Vec<u8>,
    mut write: impl FnMut(&mut Vec<u8>, Option<&mut Handover<'_>>) -> Result<(), Error>,
) -> Result<(), Error> {
    if text.len() >= LARGE_BYTES
        && let Some(result) = write_in_blocks(text, out, &mut write)
    {
        return result;
    }
    let mut block = Vec::with_capacity(text.len() + text.len() / 4);
    write(&mut block, None)?;
    check::same_tokens(text, 0, &block)?;
    append_last(out, block);
    Ok(())
}

fn append_last(out: &mut Vec<u8>, block: Vec<u8>) {
    if out.is_empty() { *out = block } else { out.extend_from_slice(&block) }
}

/// As [`write_checked`], on two threads. If no thread can start, it writes nothing and gives `None`.
fn write_in_blocks(
    text: &[u8],
    out: &mut Vec<u8>,
    write: impl FnOnce(&mut Vec<u8>, Option<&mut Handover<'_>>) -> Result<(), Error>,
) -> Option<Result<(), Error>> {
    let (sender, blocks) = mpsc::sync_channel::<(usize, Vec<u8>)>(BLOCKS_WAITING);
    let collect = move || {
        let mut start = 0;
        for (end, block) in blocks {
            if end < text.len() {
                check::same_lines(&text[..end], start, &block)?;
                out.extend_from_slice(&block);
            } else {
                check::same_tokens(text, start, &block)?;
                append_last(out, block);
            }
            start = end;
        }
        Ok(())
    };
    thread::scope(|scope| {
        let collector = thread::Builder::new().spawn_scoped(scope, collect).ok()?;
        let mut hand_over = move |end: usize, block: &mut Vec<u8>| {
            let block = mem::replace(block, Vec::with_capacity(BLOCK_BYTES + BLOCK_BYTES / 8));
            // The collector leaves early only with an error, which joining it returns.
            let _ = sender.send((end, block));
        };
        let mut block = Vec::with_capacity(text.len() + text.len() / 4);
        let written = write(&mut block, Some(&mut hand_over));
        hand_over(text.len(), &mut block);
        drop(hand_over);
        Some(written.and(collector.join().unwrap_or_else(|cause| panic::resume_unwind(cause))))
    })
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
