//! `diff --stat`: how many lines of each symbol changed.

use crate::diff::{Change, Hunk};
use crate::host::{count, printable};

#[derive(Default)]
pub(super) struct Stat {
    rows: String,
    files: usize,
    /// The lines added and removed.
    totals: [usize; 2],
}

impl Stat {
    pub(super) fn add(&mut self, file: &str, hunks: &[Hunk]) {
        self.files += 1;
        self.rows += &format!("{}\n", printable(file));
        for of_symbol in hunks.chunk_by(|a, b| a.symbol() == b.symbol()) {
            let sum = |change| of_symbol.iter().map(|hunk| hunk.count(change)).sum::<usize>();
            let (added, removed) = (sum(Change::Added), sum(Change::Removed));
            let symbol = printable(of_symbol[0].symbol().unwrap_or("(outside symbols)"));
            self.rows +=
                &format!("{:>8} {:>7}  {symbol}\n", format!("+{added}"), format!("-{removed}"));
            self.totals = [self.totals[0] + added, self.totals[1] + removed];
        }
    }

    /// Nothing, if no file was added.
    pub(super) fn text(self) -> String {
        if self.files == 0 {
            return String::new();
        }
        let (files, [added, removed]) = (count(self.files, "file"), self.totals);
        format!("{}{files} changed, {} added, {removed} removed\n", self.rows, count(added, "line"))
    }
}
