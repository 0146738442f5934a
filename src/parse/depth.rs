//! Keeping recursion within the stack.
//!
//! In a debug build a level of nesting takes about 10 KiB, so the deepest input would overflow an
//! ordinary thread. Text that nests further than nearly any does is read again on a larger stack.

use std::cell::Cell;

use crate::syntax::{Error, limits};

const LEVELS_ON_ANY_STACK: usize = 32;
const LARGE_STACK_BYTES: usize = 64 << 20;

pub(super) struct Depth {
    /// The levels that this stack is known to hold, of each kind of nesting.
    most: usize,
    reached_most: Cell<bool>,
    /// How many types and attributes are open.
    values: Cell<usize>,
}

impl Depth {
    fn new(most: usize) -> Self {
        Self { most, reached_most: Cell::new(false), values: Cell::new(0) }
    }

    pub(super) fn for_any_stack() -> Self {
        Self::new(LEVELS_ON_ANY_STACK)
    }

    /// Whether text that fits this depth, inside other text that does, is within the limit.
    pub(super) fn is_shallow(&self) -> bool {
        2 * self.most < limits::NESTING
    }

    /// Whether something was refused, or left as text, only because of this stack.
    pub(super) fn was_too_small(&self) -> bool {
        self.reached_most.get()
    }

    /// Checks that there is room for one more level inside `levels`.
    #[inline]
    pub(super) fn check(&self, levels: usize) -> Result<(), Error> {
        if levels < self.most {
            return Ok(());
        }
        self.reached_most.set(true);
        Err(limits::too_deep())
    }

    #[inline]
    pub(super) fn descend(&self) -> Result<(), Error> {
        self.check(self.values.get()).map(|()| self.values.update(|levels| levels + 1))
    }

    #[inline]
    pub(super) fn ascend(&self) {
        self.values.update(|levels| levels - 1);
    }
}

pub(super) fn with_enough_stack<T: Send>(
    mut read: impl FnMut(&Depth) -> Result<T, Error> + Send,
) -> Result<T, Error> {
    let shallow = Depth::for_any_stack();
    let result = read(&shallow);
    if !shallow.was_too_small() {
        return result;
    }
    drop(result);
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(LARGE_STACK_BYTES);
        match thread.spawn_scoped(scope, || read(&Depth::new(limits::NESTING))) {
            Ok(reader) => reader.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            Err(cause) => Err(limits::exceeded(format!(
                "cannot start a thread with the stack that this nesting needs: {cause}"
            ))),
        }
    })
}
