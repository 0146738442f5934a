//! Checks that every operand's definition dominates its use.

use super::Verifier;
use super::dominance::Dominance;
use crate::ir::{Block, Op, Region, Value};
use crate::syntax::Error;

/// A region that the walk is inside.
struct OpenRegion {
    is_graph: bool,
    /// The block of the op that the walk is at or inside.
    block: Option<Block>,
    /// The depth of the innermost region, this one included, that can use no outer value.
    isolated_from: usize,
}

pub(super) struct Uses<'v> {
    verifier: &'v Verifier<'v>,
    levels: Vec<OpenRegion>,
    /// For each region that the walk is inside, its index in `levels`.
    depths: Vec<Option<u32>>,
    finished: Vec<bool>,
    dominance: Dominance,
}

impl<'v> Uses<'v> {
    pub(super) fn new(verifier: &'v Verifier<'v>) -> Self {
        let module = verifier.module;
        let (depths, finished) = (vec![None; module.regions.len()], vec![false; module.ops.len()]);
        Self { verifier, levels: Vec::new(), depths, finished, dominance: Dominance::new(module) }
    }

    /// Returns how many regions the walk is now inside.
    pub(super) fn enter_region(&mut self, region: Region) -> usize {
        let (module, depth) = (self.verifier.module, self.levels.len());
        let rules =
            region.parent_op(module).and_then(|parent| self.verifier.kind(parent).rules.as_ref());
        let inherited = self.levels.last().map_or(0, |level| level.isolated_from);
        let isolated_from =
            if rules.is_some_and(|rules| rules.isolated) { depth } else { inherited };
        self.levels.push(OpenRegion {
            is_graph: self.verifier.is_graph(region),
            block: None,
            isolated_from,
        });
        self.depths[region.0.index()] = Some(depth as u32);
        self.dominance.analyze(module, region);
        depth + 1
    }

    pub(super) fn exit_region(&mut self, region: Region) {
        self.levels.pop();
        self.depths[region.0.index()] = None;
    }

    #[inline]
    pub(super) fn enter_op(&mut self, op: Op) -> Result<(), Error> {
        let module = self.verifier.module;
        if let Some(level) = self.levels.last_mut() {
            level.block = op.parent_block(module);
        }
        for (index, &operand) in op.operands(module).iter().enumerate() {
            if let Err(problem) = self.check(operand) {
                let error = self
                    .verifier
                    .fault(op, Error::new(format!("uses, as operand {index}, a value {problem}")));
                return Err(self.verifier.also_at(
                    error,
                    op,
                    operand.defining_op(module),
                    "defined here",
                ));
            }
        }
        Ok(())
    }

    #[inline]
    pub(super) fn exit_op(&mut self, op: Op) {
        self.finished[op.0.index()] = true;
    }

    #[inline]
    fn check(&self, operand: Value) -> Result<(), &'static str> {
        let module = self.verifier.module;
        let defining = operand.parent_block(module).ok_or("whose op is in no block")?;
        let depth = defining.data(module).parent.and_then(|region| self.depths[region.0.index()]);
        let depth = depth.ok_or("from a region that does not enclose it")? as usize;
        let (level, innermost) = (&self.levels[depth], &self.levels[self.levels.len() - 1]);
        if depth < innermost.isolated_from {
            return Err("from outside an op that is isolated from above");
        }
        let dominates = match level.block {
            Some(using) if using != defining => self.dominance.dominates(defining, using),
            _ => {
                level.is_graph
                    || operand.defining_op(module).is_none_or(|op| self.finished[op.0.index()])
            }
        };
        if dominates || innermost.block.is_some_and(|block| !self.dominance.is_reachable(block)) {
            Ok(())
        } else {
            Err("whose definition does not dominate it")
        }
    }
}
