//! Whole chunks, in a file that has several.

use super::{Change, Code, Target};

pub(super) fn all(code: &Code<'_>) -> Vec<Target> {
    Vec::from_iter((!code.is_alone).then_some(Target::whole(0)))
}

pub(super) fn remove(change: &mut Change<'_>, _: &[Target]) {
    change.drops_separator = true;
    change.cut(0..change.code.text().len());
}

pub(super) fn separators(code: &Code<'_>) -> Vec<Target> {
    Vec::from_iter((!code.section.chunk.separator().is_empty()).then_some(Target::whole(0)))
}

pub(super) fn join(change: &mut Change<'_>, _: &[Target]) {
    change.drops_separator = true;
}
