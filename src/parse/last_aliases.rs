//! Reading the aliases after the ops first, while other threads are at work on the ops.
//!
//! With debug info they are a third as much work as the ops. An alias is visible only from its definition
//! on, so the ops read the same. After any fault the chunk is read again in order, to find the first.

use std::ops::Range;

use super::aliases::alias_definitions;
use super::context::{Failed, expected};
use super::input::{Input, Parsed};
use crate::ir::AliasDefinition;

const USUAL_LINE_BYTES: usize = 56;

/// Definitions that have been read ahead of their turn.
pub(super) struct LastAliases {
    bytes: Range<usize>,
    definitions: Vec<AliasDefinition>,
}

impl LastAliases {
    /// Reads those at `start`. The reader is at `ops`, and goes on from there.
    pub(super) fn read(ops: Input<'_>, start: usize) -> Result<Self, Failed> {
        let context = ops.context;
        let known = context.module.borrow().source.aliases.len();
        context.module.borrow_mut().store.reserve((context.text.len() - start) / USUAL_LINE_BYTES);
        let (rest, ()) = alias_definitions(ops.starting_at(start))?;
        context.memo.restart_at(ops.at);
        let definitions = context.module.borrow_mut().source.aliases.split_off(known);
        Ok(Self { bytes: start..rest.at, definitions })
    }

    /// Passes over them, at the first definition after an op. It fails if that is another.
    pub(super) fn pass(self, input: Input<'_>) -> Parsed<'_, ()> {
        if input.at != self.bytes.start {
            return expected(input, "the aliases that were read ahead");
        }
        input.context.module.borrow_mut().source.aliases.extend(self.definitions);
        input.context.memo.forget_before(self.bytes.end);
        Ok((input.starting_at(self.bytes.end), ()))
    }
}
