//! The guard that keeps `--canonical -w` from losing a comment.
//!
//! It errs towards refusing. Everything from a line's first `//` outside a string to its line feed
//! counts as a comment, even in a dialect body or past a lone CR, so none can hide behind another.

use std::collections::HashMap;

use memchr::memchr;

use crate::Error;
use crate::syntax::marker;

/// Refuses to replace `source` with `printed` if a comment would be lost.
///
/// Each must be found as often in both, so separators and text in dialect bodies pass.
pub(crate) fn check_kept(source: &[u8], printed: &[u8]) -> Result<(), Error> {
    let mut kept = HashMap::<&[u8], usize>::new();
    comments(printed).for_each(|(_, comment)| *kept.entry(comment).or_default() += 1);
    for (line, comment) in comments(source) {
        let Some(left) = kept.get_mut(comment).filter(|left| **left > 0) else {
            let message = format!("`--canonical` would lose the comment on line {line}");
            return Err(
                Error::new(message).with_help("print to another file instead of using `-w`")
            );
        };
        *left -= 1;
    }
    Ok(())
}

/// The line and text of each comment, but for those that a printer puts after a label.
fn comments(text: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    (1..).zip(text.split(|&byte| byte == b'\n')).filter_map(|(number, line)| {
        let (code, comment) = line.split_at(marker::comments(line).next()?.start);
        let comment = comment["//".len()..].trim_ascii();
        let is_generated = code.trim_ascii_end().ends_with(b":") && lists_predecessors(comment);
        (!is_generated).then_some((number, comment))
    })
}

/// `no predecessors`, `pred: ^bb0` or `2 preds: ^bb0, ^bb1`.
fn lists_predecessors(comment: &[u8]) -> bool {
    let Some(colon) = memchr(b':', comment) else { return comment == b"no predecessors" };
    let (heading, blocks) = (&comment[..colon], &comment[colon + 1..]);
    let is_count = |count: &[u8]| count.iter().all(u8::is_ascii_digit);
    let is_name_byte = |byte: &u8| byte.is_ascii_alphanumeric() || b"_$.-".contains(byte);
    let is_block =
        |text: &[u8]| text.strip_prefix(b" ^").is_some_and(|name| name.iter().all(is_name_byte));
    (heading == b"pred" || heading.strip_suffix(b" preds").is_some_and(is_count))
        && blocks.split(|&byte| byte == b',').all(is_block)
}
