//! Runs of ops, at any depth.

use super::{Change, Code, Target};

/// A block cannot do without its terminator, so those are left for [`closers`].
pub(super) fn all(code: &Code<'_>) -> Vec<Target> {
    let is_plain = |&op: &usize| {
        let is_container = code.defines_symbol(op) || code.outline().is_module(code.text(), op);
        code.is_op(op) && !code.closes_block(op) && !is_container
    };
    code.statements().filter(is_plain).map(Target::whole).collect()
}

/// The last ops of blocks that may not be terminators, and modules.
pub(super) fn closers(code: &Code<'_>) -> Vec<Target> {
    let is_doubtful = |&op: &usize| {
        let is_terminator =
            code.branches(op) || code.outline().roles(code.text(), op).is_terminator();
        code.closes_block(op) && !is_terminator || code.outline().is_module(code.text(), op)
    };
    code.statements().filter(is_doubtful).map(Target::whole).collect()
}

pub(super) fn remove(change: &mut Change<'_>, targets: &[Target]) {
    targets.iter().for_each(|target| change.remove(target.at));
}
