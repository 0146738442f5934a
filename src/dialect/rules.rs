//! The structure of an op, as a dialect declares it.

use std::ops::RangeInclusive;

/// What the verifier checks for a known op. Counts that are not set are not checked.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct OpRules {
    pub(crate) operands: Option<RangeInclusive<usize>>,
    pub(crate) results: Option<RangeInclusive<usize>>,
    pub(crate) regions: Option<RangeInclusive<usize>>,
    pub(crate) successors: Option<RangeInclusive<usize>>,
    pub(crate) terminator: bool,
    pub(crate) isolated: bool,
    pub(crate) graph_regions: bool,
    pub(crate) properties: &'static [&'static str],
}

impl OpRules {
    /// An op that is not a terminator, and whose blocks must each end in one.
    pub fn new() -> Self {
        Self::default()
    }

    /// It takes exactly this many operands.
    pub fn operands(self, count: usize) -> Self {
        self.operand_range(count..=count)
    }

    /// It takes a number of operands in this range.
    pub fn operand_range(self, counts: RangeInclusive<usize>) -> Self {
        Self { operands: Some(counts), ..self }
    }

    /// It has exactly this many results.
    pub fn results(self, count: usize) -> Self {
        self.result_range(count..=count)
    }

    /// It has a number of results in this range.
    pub fn result_range(self, counts: RangeInclusive<usize>) -> Self {
        Self { results: Some(counts), ..self }
    }

    /// It has exactly this many regions.
    pub fn regions(self, count: usize) -> Self {
        Self { regions: Some(count..=count), ..self }
    }

    /// It has exactly this many successors.
    pub fn successors(self, count: usize) -> Self {
        Self { successors: Some(count..=count), ..self }
    }

    /// It ends its block.
    pub fn terminator(self) -> Self {
        Self { terminator: true, ..self }
    }

    /// Its regions use no value from outside it.
    pub fn isolated(self) -> Self {
        Self { isolated: true, ..self }
    }

    /// A region of one block needs no terminator, and may use a value before its definition.
    pub fn graph_regions(self) -> Self {
        Self { graph_regions: true, ..self }
    }

    /// These names belong in `<{...}>`. The parser moves them there from `{...}`.
    pub fn properties(self, names: &'static [&'static str]) -> Self {
        Self { properties: names, ..self }
    }
}
