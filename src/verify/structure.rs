//! The shape of ops and blocks: counts, terminators and successors.

use std::ops::RangeInclusive;

use super::Verifier;
use crate::ir::{Op, Region};
use crate::syntax::Error;

pub(super) fn op(verifier: &Verifier<'_>, op: Op) -> Result<(), Error> {
    let module = verifier.module;
    let data = op.data(module);
    for successor in op.successors(module).iter().map(|block| block.data(module)) {
        if data.next.is_some() {
            return Err(Error::new("has successors, so it must end its block"));
        }
        if successor.parent != data.parent.and_then(|block| block.data(module).parent) {
            return Err(Error::new("branches to a block of another region"));
        }
        if successor.index == 0 {
            return Err(Error::new("branches to the entry block, which can have no predecessor"));
        }
    }
    let Some(rules) = &verifier.kind(op).rules else { return Ok(()) };
    count("operand", op.operands(module).len(), rules.operands.as_ref())?;
    count("result", op.results(module).len(), rules.results.as_ref())?;
    count("region", op.regions(module).len(), rules.regions.as_ref())?;
    count("successor", op.successors(module).len(), rules.successors.as_ref())?;
    if rules.terminator && data.next.is_some() {
        return Err(Error::new("is a terminator, so it must end its block"));
    }
    // The parser would move it, so the op would not read back as it is.
    match rules.properties.iter().find(|name| op.attributes(module).get(name).is_some()) {
        Some(name) => Err(Error::new(format!("needs `{name}` as a property, not as an attribute"))),
        None => Ok(()),
    }
}

fn count(what: &str, actual: usize, allowed: Option<&RangeInclusive<usize>>) -> Result<(), Error> {
    let Some(allowed) = allowed.filter(|allowed| !allowed.contains(&actual)) else { return Ok(()) };
    let (wanted, last) = match (*allowed.start(), *allowed.end()) {
        (least, usize::MAX) => (format!("at least {least}"), least),
        (least, most) if least == most => (least.to_string(), least),
        (least, most) => (format!("{least} to {most}"), most),
    };
    Err(Error::new(format!(
        "needs {wanted} {what}{}, but has {actual}",
        if last == 1 { "" } else { "s" }
    )))
}

/// Checks that each block ends in an op that is, or may be, a terminator.
pub(super) fn region(verifier: &Verifier<'_>, region: Region) -> Result<(), Error> {
    let module = verifier.module;
    let parent = region.parent_op(module).unwrap_or(module.root);
    if verifier.is_graph(region) {
        return Ok(());
    }
    for block in region.blocks(module) {
        let Some(last) = block.last_op(module) else {
            let number = block.data(module).index;
            return Err(verifier.fault(
                parent,
                Error::new(format!(
                    "has an empty block (number {number}), which needs a terminator"
                )),
            ));
        };
        if verifier.kind(last).rules.as_ref().is_some_and(|rules| !rules.terminator) {
            return Err(verifier
                .fault(last, Error::new("is not a terminator, so it cannot end this block")));
        }
    }
    Ok(())
}

impl Verifier<'_> {
    /// Whether the order of a region's ops may be free. An unknown op's single block may be so.
    pub(super) fn is_graph(&self, region: Region) -> bool {
        let rules =
            region.parent_op(self.module).and_then(|parent| self.kind(parent).rules.as_ref());
        region.blocks(self.module).len() <= 1 && rules.is_none_or(|rules| rules.graph_regions)
    }
}
