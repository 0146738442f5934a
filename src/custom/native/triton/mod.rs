//! Triton's dialects `tt`, `ttg` and `ttng`, as Triton 3.9 has them.

mod ordering;
mod pointers;
mod warps;

pub(super) use pointers::{Current, Original};

use super::AliasNames;
use super::forms::numbers;
use crate::custom::{Form, Library, Start};
use crate::dialect::{Reader, Writer};

pub(super) const LIBRARY: Library = Library {
    forms: &[&OFFSETS, &ordering::BARRIERS, &ordering::TOKEN, &warps::SPECIALIZE],
    transforms: &[pointers::POINTEE],
    ..Library::EMPTY
};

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

/// `0, 32`, for an `array<i32: 0, 32>`.
const OFFSETS: Form<1> = Form {
    name: "Offsets",
    signature: "p",
    read: |r, [property]| {
        let offsets = r.separated(|reader| Reader::integer::<i32>(reader).map(i64::from))?;
        let array = numbers::array(&offsets, 32, &mut r.module_mut())?;
        r.set_property(property, array)
    },
    write: |w, [property]| {
        let offsets = numbers::in_array(w.take_property(property)?, 32, w.module())?;
        (!offsets.is_empty()).then(|| _ = w.separated(offsets, Writer::number))?;
        w.leave_out(Start::Token(","));
        Some(())
    },
};
