//! The ops of `affine`, whose maps are written with values in them.

mod loops;
mod subscripts;

use crate::custom::Library;

pub(super) const LIBRARY: Library = Library {
    forms: &[
        &subscripts::INPUTS,
        &subscripts::SUBSCRIPTS,
        &subscripts::DMA,
        &loops::BOUND,
        &loops::RANGES,
    ],
    ..Library::EMPTY
};
