//! Syntax that several dialects share. Each form has its reading and its printing side by side.

pub(super) mod arguments;
pub(super) mod branches;
pub(super) mod functions;
mod lists;
mod members;

pub(super) mod numbers;
mod properties;
pub(super) mod types;

use crate::custom::Library;

pub(super) const LIBRARY: Library = Library {
    forms: &[
        &functions::FUNCTION,
        &lists::MIXED,
        &lists::DIMENSIONS,
        &lists::THREE_DIMENSIONS,
        &lists::DYNAMIC_SIZES,
        &members::NAME,
        &members::TYPE,
        &properties::BARE_MAP,
        &properties::TRAITS,
    ],
    transforms: types::TRANSFORMS,
    namers: &[],
};
