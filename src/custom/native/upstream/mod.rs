//! The parsers of `gpu` and `tosa` that formats cannot say.

mod gpu;
mod tosa;

use crate::custom::Library;

pub(super) const LIBRARY: Library = Library {
    forms: &[&gpu::FUNCTION, &gpu::LAUNCH, &tosa::ATTRIBUTES],
    namers: &[gpu::DIMENSION_NAMER],
    ..Library::EMPTY
};
