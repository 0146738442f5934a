//! Every limit on input. `docs/compatibility.md` states them for users.

use super::{Error, ErrorKind};

/// Offsets are stored in 32 bits.
pub(crate) const INPUT_BYTES: usize = 1 << 31;

/// Levels of regions, and separately of types and attributes written inside one another.
pub(crate) const NESTING: usize = 256;

/// Brackets open at once in the formatter. A level of regions takes two, as a level of values may.
pub(crate) const OPEN_BRACKETS: usize = 4 * NESTING + 16;

/// Terms in one affine sum. Any other operator counts as `AFFINE_TERMS / NESTING` terms.
pub(crate) const AFFINE_TERMS: usize = 1024;

/// Dimensions, and separately symbols, of one map or set.
pub(crate) const AFFINE_INPUTS: u32 = 65_536;

/// MLIR's own widest integer type.
pub(crate) const INTEGER_WIDTH: u32 = (1 << 24) - 1;

/// Characters in one number. Decimal conversion takes more than linear time.
pub(crate) const LITERAL_LENGTH: usize = 20_000;

/// Bits in the magnitude of an integer, so that it prints within `LITERAL_LENGTH`.
pub(crate) const INTEGER_VALUE_BITS: u64 = 65_536;

/// Warnings of one kind that are given in full. Finding the line of each takes a pass over its chunk.
pub(crate) const WARNINGS: usize = 20;

const GROWTH_FACTOR: u64 = 32;
const GROWTH_FLOOR: u64 = 64 << 20;

/// How many bytes an input may become when its aliases are written out.
pub(crate) fn output_bytes(input_bytes: usize) -> u64 {
    (input_bytes as u64 * GROWTH_FACTOR).max(GROWTH_FLOOR)
}

pub(crate) fn too_deep() -> Error {
    exceeded(format!("nesting is deeper than the limit of {NESTING} levels"))
}

pub(crate) fn too_many_brackets() -> Error {
    exceeded(format!("nesting is deeper than the limit of {OPEN_BRACKETS} open brackets"))
}

pub(crate) fn too_deep_without_aliases() -> Error {
    exceeded(format!("writing aliases out would nest deeper than the limit of {NESTING} levels"))
        .with_help(KEEP_ALIASES)
}

pub(crate) fn too_much_output() -> Error {
    exceeded(format!(
        "writing aliases out would pass the output limit: {GROWTH_FACTOR} times the input, or {} MiB if that is more",
        GROWTH_FLOOR >> 20
    ))
    .with_help(KEEP_ALIASES)
}

pub(crate) fn too_much_ir() -> Error {
    exceeded(format!("the IR would pass the size limit: {GROWTH_FACTOR} times the input, or {} MiB if that is more", GROWTH_FLOOR >> 20))
        .with_help("the formatter has no such limit: leave out `--canonical`")
}

const KEEP_ALIASES: &str = "use `--aliases keep` or `--aliases prune`";

pub(crate) fn exceeded(message: String) -> Error {
    Error::new(message).with_kind(ErrorKind::Limit)
}

/// Refuses an input of this many bytes if it is past the limit.
pub(crate) fn check_input_size(bytes: u64) -> Result<(), Error> {
    match bytes < INPUT_BYTES as u64 {
        true => Ok(()),
        false => {
            Err(exceeded(format!("the input is past the size limit of {} GiB", INPUT_BYTES >> 30)))
        }
    }
}
