//! The text that `// ir-fmt: off`, `on` and `skip` comments protect.

use std::ops::Range;

use memchr::memmem;

use crate::syntax::token::{Kind, Lexer};

/// The protected byte ranges of `text`, in order and apart. Each starts and ends between tokens.
pub(super) fn protected_ranges(text: &[u8]) -> Vec<Range<usize>> {
    let mut ranges = Vec::new();
    if memmem::find(text, b"ir-fmt:").is_none() {
        return ranges;
    }
    let mut off = None;
    for token in Lexer::new(text).flatten().filter(|token| token.kind == Kind::Comment) {
        match text[token.span()][2..].trim_ascii() {
            b"ir-fmt: off" => off = off.or(Some(token.span().start)),
            b"ir-fmt: on" => ranges.extend(off.take().map(|start| start..token.span().end)),
            _ => {}
        }
    }
    ranges.extend(off.map(|start| start..text.len()));
    ranges
}
