//! Which ops kept chunks from being verified, and what to do about it.

use crate::Dialects;
use crate::host::count;
use crate::stats::ranked;

const MOST_DIALECTS: usize = 5;
const MOST_OPS: usize = 3;

/// The op at which reading a chunk stopped.
pub(crate) struct Unreadable {
    op: String,
    is_dialect_known: bool,
}

impl Unreadable {
    pub(crate) fn new(op: &str, dialects: &Dialects) -> Self {
        Self {
            op: op.to_owned(),
            is_dialect_known: dialects.has_definitions(dialect_of(op).as_bytes()),
        }
    }
}

fn dialect_of(op: &str) -> &str {
    op.split_once('.').map_or("(no dialect)", |(dialect, _)| dialect)
}

/// Some lines for the end of a run in which there was a layout-only chunk.
pub(crate) fn advice(all: &[&Unreadable]) -> String {
    let (dialects, mut text) =
        (ranked(all.iter().map(|it| (dialect_of(&it.op), 1))), String::new());
    for &(dialect, chunks) in dialects.iter().take(MOST_DIALECTS) {
        let ops =
            ranked(all.iter().filter(|it| dialect_of(&it.op) == dialect).map(|it| (&*it.op, 1)));
        let mut shown: Vec<_> =
            ops.iter().take(MOST_OPS).map(|(op, chunks)| format!("{op} ({chunks})")).collect();
        shown.extend((ops.len() > MOST_OPS).then(|| "…".to_owned()));
        text += &format!("\n  {} at {dialect}: {}", count(chunks, "chunk"), shown.join(", "));
    }
    if dialects.len() > MOST_DIALECTS {
        text += &format!("\n  and {}", count(dialects.len() - MOST_DIALECTS, "more dialect"));
    }
    if !text.is_empty() {
        text.insert_str(0, "\nReading stopped in:");
    }
    if all.iter().any(|it| !it.is_dialect_known) {
        text += "\nTo read a dialect, run `mlir-text import` on its .td files and pass --dialects.";
    }
    if all.iter().any(|it| it.is_dialect_known) {
        text += "\nTo see why an op of a known dialect cannot be read, pass --strict.";
    }
    text + "\nOr name a tool that reads the custom syntax: --with 'my-opt'"
}
