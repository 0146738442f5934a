//! The distinct edits of all repairs. Among hundreds of changed lines, the odd one stands out here.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use bstr::ByteSlice;
use similar::DiffTag;

use crate::host::tool::shown_line;
use crate::host::{count, printable};
use crate::syntax::Order;
use crate::tools::diff::steps::steps;

const MOST_COMMON: usize = 10;
const MOST_RARE: usize = 30;

/// By the old and the new tokens, how often they were exchanged, and the first file and line.
#[derive(Default)]
pub(super) struct EditTally(BTreeMap<[String; 2], (usize, (String, usize))>);

impl EditTally {
    /// The texts have the same number of lines.
    pub(super) fn between(file: &str, old: &[u8], new: &[u8]) -> Self {
        let mut edits = Self::default();
        for (number, (old, new)) in
            (1..).zip(old.lines().zip(new.lines())).filter(|(_, (old, new))| old != new)
        {
            let (old, new) = (tokens(old), tokens(new));
            for step in steps(&old, &new, None) {
                let spelt =
                    |tokens: &[&[u8]]| tokens.concat().trim_ascii().to_str_lossy().into_owned();
                let edit = [spelt(&old[step.old_range()]), spelt(&new[step.new_range()])];
                if step.tag() != DiffTag::Equal && edit[0] != edit[1] {
                    edits.add(edit, 1, (file.to_owned(), number));
                }
            }
        }
        edits
    }

    pub(super) fn merge(mut self, other: Self) -> Self {
        other.0.into_iter().for_each(|(edit, (times, place))| self.add(edit, times, place));
        self
    }

    fn add(&mut self, edit: [String; 2], times: usize, place: (String, usize)) {
        let (total, first) = self.0.entry(edit).or_insert_with(|| (0, place.clone()));
        *total += times;
        *first = place.min(first.clone());
    }

    /// The commonest first.
    pub(super) fn lines(&self) -> Vec<String> {
        let mut all: Vec<_> = self.0.iter().collect();
        all.order_by_key(|(_, (times, _))| Reverse(*times));
        let line =
            |([old, new], (times, (file, line))): (&[String; 2], &(usize, (String, usize)))| {
                let edit = match (shown_line(old), shown_line(new)) {
                    (old, new) if old.is_empty() => format!("adds `{new}`"),
                    (old, new) if new.is_empty() => format!("drops `{old}`"),
                    (old, new) => format!("`{old}` becomes `{new}`"),
                };
                format!("{}:{line}: {edit}, in {}", printable(file), count(*times, "place"))
            };
        let mut lines: Vec<_> = all.into_iter().map(line).collect();
        if lines.len() > MOST_COMMON + MOST_RARE {
            let middle = MOST_COMMON..lines.len() - MOST_RARE;
            lines.splice(middle.clone(), [format!("… and {}", count(middle.len(), "other edit"))]);
        }
        lines
    }
}

/// Whole names, such as `arith.addi`, and single other bytes.
fn tokens(line: &[u8]) -> Vec<&[u8]> {
    let is_in_name =
        |byte: &u8| byte.is_ascii_alphanumeric() || b"._".contains(byte) || !byte.is_ascii();
    line.chunk_by(|left, right| is_in_name(left) && is_in_name(right)).collect()
}
