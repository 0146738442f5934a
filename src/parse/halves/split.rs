//! Guessing where a second half can start. A wrong guess costs only the second thread's time.

use std::ops::Range;

use bstr::ByteSlice;
use memchr::{memmem, memrchr};

use crate::syntax::scan;
use crate::syntax::threads::LARGE_BYTES;

/// The start of a function that shares the work on a whole chunk about evenly, if there are many.
pub(in crate::parse) fn of_chunk(text: &[u8]) -> Option<usize> {
    let is_above_ops = |line: &&[u8]| matches!(line[0], b'#' | b'!' | b'/' | b'\r' | b'\n');
    let aliases = text.lines_with_terminator().take_while(is_above_ops).map(<[u8]>::len).sum();
    // The second thread skips most aliases, so it has time for more of the ops.
    near_middle(text, aliases, aliases / 8 * 3)
}

/// The same for the ops from `start` on.
pub(super) fn of_rest(text: &[u8], start: usize) -> Option<usize> {
    near_middle(text, start, 0)
}

fn near_middle(text: &[u8], start: usize, head_start: usize) -> Option<usize> {
    let length = memrchr(b'}', &text[start..]).filter(|&length| length >= LARGE_BYTES)?;
    let middle = start + (length / 2).saturating_sub(head_start).max(length / 8);
    first_function(text, middle..middle + length / 4)
}

fn first_function(text: &[u8], within: Range<usize>) -> Option<usize> {
    const ENDING: &str = ".func";
    memmem::find_iter(&text[within.clone()], ENDING).find_map(|found| {
        let dot = within.start + found;
        let is_quoted = match text.get(dot + ENDING.len())? {
            b' ' => false,
            b'"' => true,
            _ => return None,
        };
        let before_name = text[..dot].iter().rposition(|&byte| !scan::is_word_byte(byte))?;
        let start = before_name + usize::from(!is_quoted);
        let is_indentation = |byte: &&u8| b" \t".contains(byte);
        (text[..start].iter().rfind(|byte| !is_indentation(byte)) == Some(&b'\n')).then_some(start)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn guesses_the_line_of_a_function() {
        let start = |text: &str| first_function(text.as_bytes(), 0..text.len());
        assert_eq!(start("}\r\n\t llvm.func @f()"), Some(5));
        assert_eq!(start("// a func.func @e\n\"tt.func\"()"), Some(18));
        assert_eq!(start("\n%f = my.func @f\nmy.function @g\n!llvm.func<void ()>"), None);
    }
}
