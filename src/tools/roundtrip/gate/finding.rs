//! One thing that is wrong with a chunk, and the summary of all of them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::baseline::Key;
use crate::Position;
use crate::host::printable;
use crate::roundtrip::Mismatch;
use crate::syntax::Order;

#[derive(Clone)]
pub(crate) struct Finding {
    pub(crate) key: Key,
    pub(crate) message: String,
    /// In the input.
    pub(crate) position: Option<Position>,
    /// Whether the baseline accepts it.
    pub(crate) is_known: bool,
    /// If not, the chunk could not be compared at all.
    pub(crate) is_difference: bool,
}

impl Key {
    pub(crate) fn of_mismatch(op_name: String, mismatch: &Mismatch) -> Self {
        let fault = format!("{} {}", without_numbers(&mismatch.difference.part), mismatch.fate());
        Self { op: Some(op_name), file: None, fault }
    }

    /// For a chunk that could not be compared. `cause` is the tool's first error line.
    pub(crate) fn of_failure(
        message: &str,
        cause: Option<&str>,
        tool: Option<&str>,
        file: String,
    ) -> Self {
        // The tool's path differs between machines.
        let message = tool
            .map_or(message.to_owned(), |tool| message.replace(&format!("`{tool}`"), "the tool"));
        let op = cause.and_then(|cause| op_in(cause.split_once("error: ")?.1));
        Self { file: op.is_none().then_some(file), op, fault: without_numbers(&message) }
    }
}

/// The op that a diagnostic of MLIR is about: `'my.op' op needs ...` or `custom op 'my.op' ...`.
fn op_in(error: &str) -> Option<String> {
    let (name, rest) =
        error.trim_start_matches("custom op ").strip_prefix('\'')?.split_once('\'')?;
    (rest.starts_with(" op") || error.starts_with("custom op ")).then(|| name.to_owned())
}

/// `the type of result N`. A number that is part of a name stays.
fn without_numbers(text: &str) -> String {
    let words =
        text.as_bytes().chunk_by(|a, b| a.is_ascii_alphanumeric() == b.is_ascii_alphanumeric());
    let mut after_name = false;
    let mut blank = |word: &[u8]| {
        let is_number = word.iter().all(u8::is_ascii_digit) && !after_name;
        after_name = word.ends_with(b"_");
        if is_number { "N".to_owned() } else { String::from_utf8_lossy(word).into_owned() }
    };
    words.map(&mut blank).collect()
}

/// The new findings by op and part, the commonest first, each with the first place that has it.
pub(crate) fn summary<'a>(findings: impl Iterator<Item = (&'a str, u32, &'a Finding)>) -> String {
    let mut groups = BTreeMap::<&Key, (usize, (&str, u32))>::new();
    for (file, line, finding) in findings.filter(|it| !it.2.is_known) {
        let place = (file, finding.position.map_or(line, |position| position.line));
        let group = groups.entry(&finding.key).or_insert((0, place));
        *group = (group.0 + 1, group.1.min(place));
    }
    let mut groups = Vec::from_iter(groups);
    groups.order_by_key(|(_, (count, _))| Reverse(*count));
    let row = |(key, (count, (file, line))): (&Key, (usize, (&str, u32)))| {
        format!("{count:>6}  {key}  ({}:{line})\n", printable(file))
    };
    let rows: String = groups.into_iter().map(row).collect();
    if rows.is_empty() { rows } else { format!("Findings by op and part:\n{rows}") }
}
