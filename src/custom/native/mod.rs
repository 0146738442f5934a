//! The Rust that definitions may name, and the hooks of the built-in dialects.

mod affine;
mod arith;
mod builtin;
mod cf;
mod chlo;
mod forms;
mod func;
mod iree;
mod linalg;
pub mod llvm;
mod memref;
mod sdy;
mod stablehlo;
mod triton;
mod upstream;
mod vector;

use std::sync::LazyLock;

use super::{AnyForm, Library, Namer, Transform};
use crate::dialect::{Dialect, Dialects};

/// Every piece of Rust that a definition may name, built in or imported.
const LIBRARIES: &[&Library] = &[
    &forms::LIBRARY,
    &affine::LIBRARY,
    &arith::LIBRARY,
    &cf::LIBRARY,
    &chlo::LIBRARY,
    &iree::LIBRARY,
    &linalg::LIBRARY,
    &llvm::LIBRARY,
    &memref::LIBRARY,
    &sdy::LIBRARY,
    &stablehlo::LIBRARY,
    &triton::LIBRARY,
    &upstream::LIBRARY,
    &vector::LIBRARY,
];

/// A dialect whose values we know only by their alias names.
struct AliasNames {
    namespace: &'static str,
    kinds: &'static [(&'static str, &'static str)],
}

const SPARSE_TENSOR: AliasNames =
    AliasNames { namespace: "sparse_tensor", kinds: &[("encoding", "sparse")] };

impl Dialect for AliasNames {
    fn namespace(&self) -> &str {
        self.namespace
    }

    fn alias_kinds(&self) -> &[(&str, &str)] {
        self.kinds
    }
}

pub(super) static FORMS: LazyLock<Vec<&dyn AnyForm>> =
    LazyLock::new(|| LIBRARIES.iter().flat_map(|library| library.forms).copied().collect());
pub(super) static TRANSFORMS: LazyLock<Vec<&Transform>> =
    LazyLock::new(|| LIBRARIES.iter().flat_map(|library| library.transforms).collect());
pub(super) static NAMERS: LazyLock<Vec<&Namer>> =
    LazyLock::new(|| LIBRARIES.iter().flat_map(|library| library.namers).collect());

/// The built-in dialects without their definitions.
pub(super) fn hooks() -> Dialects {
    Dialects::none()
        .register(builtin::Builtin, true)
        .register(func::Func, false)
        .register(triton::FirstTritonTypes, false)
        .register(triton::TritonTypes, false)
        .with_aliases_inside("tt")
        .register(triton::LAYOUTS, false)
        .register(triton::NVIDIA_LAYOUTS, false)
        .register(SPARSE_TENSOR, false)
        .register(llvm::Llvm, false)
}
