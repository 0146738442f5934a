//! Reading in halves with no second thread, so that tests and the fuzzer choose where they meet.

use std::cell::Cell;

use super::{Awaited, read};
use crate::ir::Module;
use crate::parse::{Parser, depth, file};
use crate::syntax::{Chunk, Error};

/// An op name that only the second half has. It shows whether the module took over that half.
pub(super) const MARK: &[u8] = b"second.half";

/// Parses `chunk` without verifying it, with a second half from the byte `start` on.
///
/// # Errors
/// At the first fault in the chunk.
#[cfg_attr(not(fuzzing), expect(unreachable_pub))]
pub fn parse_in_halves(chunk: &Chunk<'_>, start: usize) -> Result<Module, Error> {
    let parser = Parser::new();
    let parsed = depth::with_enough_stack(|depth| {
        let wait = || {
            let mut half = read(chunk, &parser, start, || false)?;
            half.module.op_name(MARK);
            Some(half)
        };
        let awaited = Awaited { start: &Cell::new(Some(start)), wait: &wait };
        file::read_with(chunk, &parser, depth, depth.is_shallow().then_some(awaited))
    });
    parsed.map_err(|error| error.located_in(chunk))
}
