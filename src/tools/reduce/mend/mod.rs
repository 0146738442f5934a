//! Repairing the uses of what a change deletes.
//!
//! First, each removed statement that something cannot do without is put back. Then each use that
//! is still broken gets another value, which `supply` finds or makes.

mod supply;

use hashbrown::HashSet;

use super::change::{Change, Mending};
use super::values::Value;
use crate::outline::names::NameKind;
use supply::Supply;

/// A chain of replacements may be a cycle, in a graph region.
const LONGEST_CHAIN: usize = 4096;

/// `None` if a use cannot be mended.
pub(super) fn mend(change: &mut Change<'_>) -> Option<()> {
    let code = change.code;
    let mut gone = Gone::of(change);
    gone.put_back_what_is_needed(change)?;
    let mut supply = Supply::new(change, &gone);
    for (index, mention) in code.mentions().iter().enumerate() {
        if mention.kind != NameKind::Value || mention.defines() || gone.mention(index) {
            continue;
        }
        let Some(definition) = mention.target() else { continue };
        // Finding the result number is the slow part, and most changes need it for few uses.
        let is_plain = change.lost.is_empty() && change.respelt.is_empty();
        let is_broken = change.broken_uses.contains(&index);
        if is_plain && !is_broken && !gone.mention(definition) {
            continue;
        }
        let value = code.value(index)?;
        if is_broken || gone.value(change, value) {
            supply.mend_use(change, index, value)?;
        } else if let Some(spelling) = change.respelt.get(&value) {
            change.edits.push((code.use_span(index), spelling.clone()));
        }
    }
    supply.finish(change);
    Some(())
}

/// For each mention, how many cuts and removed statements hold it.
struct Gone(Vec<u16>);

impl Gone {
    fn of(change: &Change<'_>) -> Self {
        let code = change.code;
        let removed = change.removed.iter().map(|&statement| code.outline().bytes_of(statement));
        let mut counts = vec![0u16; code.mentions().len()];
        for bytes in change.cuts.iter().cloned().chain(removed) {
            counts[code.section.names.within(&bytes)]
                .iter_mut()
                .for_each(|count| *count = count.saturating_add(1));
        }
        Self(counts)
    }

    fn mention(&self, index: usize) -> bool {
        self.0[index] > 0
    }

    fn value(&self, change: &Change<'_>, value: Value) -> bool {
        self.mention(value.definition) || change.lost.contains(&value)
    }

    fn put_back_what_is_needed(&mut self, change: &mut Change<'_>) -> Option<()> {
        let (code, mut settled) = (change.code, HashSet::new());
        let mut pending = vec![0..code.mentions().len(); 1];
        while let Some(mentions) = pending.pop() {
            for index in mentions {
                let target = code.mentions()[index].target();
                let Some(definition) =
                    target.filter(|&target| self.mention(target) && !self.mention(index))
                else {
                    continue;
                };
                let needed = match code.value(index) {
                    Some(value) if !settled.insert(value) => None,
                    Some(value) => self.irreplaceable(change, value),
                    None => Some(definition),
                };
                let Some(needed) = needed else { continue };
                for statement in code.outline().outwards(code.statement_of(needed)) {
                    if change.removed.remove(&statement) {
                        let inside = code.section.names.within(&code.outline().bytes_of(statement));
                        self.0[inside.clone()].iter_mut().for_each(|count| *count -= 1);
                        pending.push(inside);
                    }
                }
                if self.mention(needed) {
                    return None;
                }
            }
        }
        Some(())
    }

    /// The definition that must stay, if the uses of `value` cannot be mended otherwise.
    fn irreplaceable(&self, change: &Change<'_>, value: Value) -> Option<usize> {
        let last = self.follow(change, value, |value| successor(change, value));
        let is_replaceable = change.mending != Mending::Keep && change.code.type_of(last).is_some();
        (self.value(change, last) && !is_replaceable).then_some(last.definition)
    }

    /// Goes from a value to the `next`, for as long as it is gone and has one.
    fn follow(
        &self,
        change: &Change<'_>,
        mut value: Value,
        next: impl Fn(Value) -> Option<Value>,
    ) -> Value {
        for _ in 0..LONGEST_CHAIN {
            match Some(value).filter(|&value| self.value(change, value)).and_then(&next) {
                Some(next) => value = next,
                None => break,
            }
        }
        value
    }
}

/// The replacement that the step has named. For a value of unknown type there is nothing to try
/// but an operand.
fn successor(change: &Change<'_>, value: Value) -> Option<Value> {
    change.successors.get(&value).copied().or_else(|| {
        let is_untyped = change.mending != Mending::Keep && change.code.type_of(value).is_none();
        if is_untyped { operand_for(change, value) } else { None }
    })
}

/// The operand of a result's op that may have its type. The latest has most of the work behind it.
fn operand_for(change: &Change<'_>, result: Value) -> Option<Value> {
    let code = change.code;
    if code.mentions()[result.definition].defines_inside() {
        return None;
    }
    let operands = code.operands(code.statement_of(result.definition));
    operands
        .filter(|&operand| operand < result && code.types_agree(operand, result) != Some(false))
        .max()
}
