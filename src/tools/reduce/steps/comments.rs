//! Comments. `RUN` lines come back whatever is cut.

use super::{Change, Code, Target};
use crate::syntax::lines::with_own_lines;

pub(super) fn all(code: &Code<'_>) -> Vec<Target> {
    (0..code.outline().comments.len()).map(Target::whole).collect()
}

pub(super) fn remove(change: &mut Change<'_>, targets: &[Target]) {
    let code = change.code;
    for target in targets {
        let comment = &code.outline().comments[target.at];
        change.cut(with_own_lines(code.text(), comment.start as usize..comment.end as usize));
    }
}
