//! The number of ops in the whole program after each pass, though most dumps show only a part of it.

use crate::log::{Dump, When};
use crate::syntax::Order;

#[derive(Default)]
pub(super) struct Totals(Vec<Count>);

struct Count {
    index: usize,
    change: isize,
    /// The ops of the dumped op, once the pass has run.
    shown: isize,
    is_whole_program: bool,
}

impl Totals {
    pub(super) fn add(&mut self, dump: &Dump) {
        let change = if dump.has_twin { 0 } else { dump.op_change() };
        self.0.push(Count {
            index: dump.index(),
            change,
            shown: dump.ops() as isize + if dump.when() == When::Before { change } else { 0 },
            is_whole_program: dump.is_whole_program,
        });
    }

    /// A dump of the whole program gives the number, and the changes of the passes lead to and from it.
    pub(super) fn after_each_pass(mut self) -> Vec<usize> {
        self.0.order_by_key(|count| count.index);
        let grown = self.0.iter().scan(0, |sum, count| {
            *sum += count.change;
            Some(count.shown - *sum)
        });
        let starts: Vec<_> = grown.collect();
        let first_whole = self.0.iter().position(|count| count.is_whole_program);
        let least_possible = starts.iter().copied().max().unwrap_or(0);
        let mut total = first_whole.map_or(least_possible, |index| starts[index]);
        let after = |count: &Count| {
            total = if count.is_whole_program {
                count.shown
            } else {
                count.shown.max(total + count.change)
            };
            total.max(0) as usize
        };
        self.0.iter().map(after).collect()
    }
}
