//! Triton's dialects `tt`, `ttg` and `ttng`, as Triton 3.9 has them.

mod pointers;
mod warps;

pub(super) use pointers::{FirstTritonTypes, TritonTypes};

use super::AliasNames;

use crate::custom::Library;

pub(super) const LIBRARY: Library =
    Library { forms: &[&warps::SPECIALIZE], transforms: &[pointers::POINTEE], ..Library::EMPTY };

pub(super) const LAYOUTS: AliasNames = AliasNames {
    namespace: "ttg",
    kinds: &[
        ("blocked", "blocked"),
        ("linear", "linear"),
        ("generic_linear", "generic_linear"),
        ("nvidia_mma", "mma"),
        ("amd_mfma", "mma"),
        ("amd_wmma", "mma"),
        ("swizzled_shared", "shared"),
        ("nvmma_shared", "shared"),
        ("padded_shared", "shared"),
        ("partitioned_shared", "shared"),
        ("amd_rotating_shared", "shared"),
        ("shared_linear", "shared"),
        ("shared_memory", "smem"),
    ],
};

pub(super) const NVIDIA_LAYOUTS: AliasNames = AliasNames {
    namespace: "ttng",
    kinds: &[("tensor_memory_encoding", "tmem"), ("tensor_memory_scales_encoding", "tmem_scales")],
};
