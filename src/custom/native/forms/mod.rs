//! Syntax that several dialects share. Each form has its reading and its printing side by side.

pub(super) mod arguments;
pub(super) mod branches;
pub(super) mod functions;
pub(super) mod lists;
pub(super) mod loops;
pub(super) mod numbers;
mod properties;
pub(super) mod types;

use crate::custom::Library;

pub(super) const LIBRARY: Library = Library {
    forms: &[
        &branches::SUCCESSOR,
        &functions::FUNCTION,
        &functions::ARROW,
        &functions::ARROW_LIST,
        &lists::MIXED,
        &lists::MIXED_IN_BRACKETS,
        &lists::MIXED_WITH_TYPES,
        &lists::MIXED_SCALABLE,
        &properties::ALWAYS,
        &properties::OPTIONAL,
        &properties::CHOICE,
        &properties::BARE_MAP,
        &properties::TRAITS,
    ],
    transforms: types::TRANSFORMS,
    namers: &[],
};
