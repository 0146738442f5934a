//! Lines and tokens of a chunk that is not MLIR, such as one that crashes a parser.

use bstr::ByteSlice;

use super::{Change, Code, Target};
use crate::syntax::lines::offset_in;

/// A target is an offset and a length.
pub(super) fn lines(code: &Code<'_>) -> Vec<Target> {
    let lines = code.text().lines_with_terminator().filter(|_| !code.outline().damage.is_empty());
    lines.map(|line| Target { at: offset_in(code.text(), line), part: line.len() }).collect()
}

pub(super) fn tokens(code: &Code<'_>) -> Vec<Target> {
    let spans = code.tokens().list.iter().map(|token| token.span());
    let spans = spans.filter(|span| !span.is_empty() && !code.outline().damage.is_empty());
    spans.map(|span| Target { at: span.start, part: span.len() }).collect()
}

/// Nothing is mended, since nothing is certain about such a text.
pub(super) fn remove(change: &mut Change<'_>, targets: &[Target]) {
    change
        .edits
        .extend(targets.iter().map(|target| (target.at..target.at + target.part, Vec::new())));
}
