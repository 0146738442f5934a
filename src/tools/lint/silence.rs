//! The comments that silence findings: `// mlir-text: ignore RULE` and `ignore-file RULE`.

use std::ops::Range;

use bstr::ByteSlice;

use super::{Finding, Rule};
use crate::syntax::lines::{lines_with, offset_in};
use crate::syntax::{BYTE_ORDER_MARK, Order, scan};

const MARK: &[u8] = b"mlir-text:";

pub(super) fn apply(source: &[u8], findings: &mut Vec<Finding>) {
    if findings.is_empty() {
        return;
    }
    let comments = lines_with(source, MARK).filter_map(|line| read(source, line));
    let mut silenced: Vec<(Rule, Range<usize>)> = Vec::new();
    for (rules, bytes) in comments {
        silenced.extend(rules.into_iter().map(|rule| (rule, bytes.clone())));
    }
    silenced.order_by_key(|(rule, bytes)| (*rule, bytes.start, bytes.end));
    findings.retain(|finding| {
        let (rule, at) = (finding.rule(), finding.range().start);
        let last_up_to =
            |at| silenced[..silenced.partition_point(|it| (it.0, it.1.start) <= (rule, at))].last();
        // A comment for the whole file starts at 0, and those for single lines do not overlap.
        ![at, 0].into_iter().filter_map(last_up_to).any(|it| it.0 == rule && it.1.contains(&at))
    });
}

/// The rules that a line's comment names, and the bytes in which it silences them. A comment that
/// stands alone is about the next line, and any other about its own.
fn read(source: &[u8], line: &[u8]) -> Option<(Vec<Rule>, Range<usize>)> {
    let (before, request) = line.rsplit_once_str(MARK)?;
    let code = before.trim_ascii_end().strip_suffix(b"//")?;
    let is_alone = code.strip_prefix(BYTE_ORDER_MARK).unwrap_or(code).trim_ascii().is_empty();
    let mut words = request.split(|byte| b", \t\r".contains(byte)).filter(|word| !word.is_empty());
    let start = offset_in(source, line);
    let next = scan::next_line(source, start);
    let bytes = match words.next()? {
        b"ignore-file" => 0..usize::MAX,
        b"ignore" if is_alone => next..scan::next_line(source, next),
        b"ignore" => start..next,
        _ => return None,
    };
    // A reason may follow the rules.
    Some((words.map_while(|word| word.to_str().ok()?.parse().ok()).collect(), bytes))
}
