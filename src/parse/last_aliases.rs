//! Reading the aliases after the ops first, while other threads are at work on the ops.
//!
//! With debug info they are half as much work as the ops. An alias is visible only from its definition
//! on, so the ops read the same. After a fault, or where the order could show, the chunk is read again
//! in order.

use std::ops::Range;

use super::aliases::alias_definitions;
use super::context::{Failed, expected};
use super::input::{Input, Parsed};

const USUAL_LINE_BYTES: usize = 56;

/// Definitions that have been read ahead of their turn.
pub(super) struct LastAliases {
    bytes: Range<usize>,
    /// How many others were defined before them.
    pub(super) known: usize,
    /// The index of the first value that they made.
    first_value: usize,
    /// The serial numbers of their new `distinct` attributes.
    distincts: Range<i64>,
}

impl LastAliases {
    /// Reads those at `start`. The reader is at `ops`, and goes on from there.
    pub(super) fn read(ops: Input<'_>, start: usize) -> Result<Self, Failed> {
        let context = ops.context;
        let mut module = context.module.borrow_mut();
        let (known, first_value) = (module.source.aliases.len(), module.nodes().len());
        let first_distinct = module.distinct_count;
        module.store.reserve((context.text.len() - start) / USUAL_LINE_BYTES);
        drop(module);
        let (rest, ()) = alias_definitions(ops.starting_at(start))?;
        context.memo.restart_at(ops.at);
        let distincts = first_distinct..context.module.borrow().distinct_count;
        Ok(Self { bytes: start..rest.at, known, first_value, distincts })
    }

    /// Passes over them, at the first definition after an op. It fails if that is another, or if the
    /// ops would have had the first say in a value's form or its serial number.
    pub(super) fn pass(self, input: Input<'_>) -> Parsed<'_, ()> {
        let module = input.context.module.borrow();
        let is_renumbered = !self.distincts.is_empty()
            && module.distinct_count > self.distincts.end
            || input.context.distincts.borrow().was_used_early;
        let is_respelt =
            module.store.newest_respelt.is_some_and(|it| it.index() >= self.first_value);
        if input.at != self.bytes.start || is_renumbered || is_respelt {
            return expected(input, "the aliases that were read ahead");
        }
        input.context.memo.forget_before(self.bytes.end);
        Ok((input.starting_at(self.bytes.end), ()))
    }
}
