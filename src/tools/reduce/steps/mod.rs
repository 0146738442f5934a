//! The steps of a reduction, from coarse to fine. Each lists its targets in a chunk, and says what
//! is to change for any run of them.

mod aliases;
mod arguments;
mod attributes;
mod blocks;
mod chunks;
mod comments;
mod constants;
mod damage;
mod locations;
mod names;
mod ops;
mod regions;
mod results;
mod symbols;

use super::change::Change;
use super::change::Mending::{self, Bypass, Isolate, Keep};
use super::code::Code;

/// A statement or a token, and which of its parts is meant. Only its step knows.
#[derive(Clone, Copy)]
pub(super) struct Target {
    at: usize,
    part: usize,
}

impl Target {
    fn whole(at: usize) -> Self {
        Self { at, part: 0 }
    }

    fn parts(at: usize, count: usize) -> impl Iterator<Item = Self> {
        (0..count).map(move |part| Self { at, part })
    }

    /// Each `at` of some targets, with its parts.
    fn grouped(targets: &[Self]) -> impl Iterator<Item = (usize, Vec<usize>)> {
        let groups = targets.chunk_by(|left, right| left.at == right.at);
        groups.map(|group| (group[0].at, group.iter().map(|target| target.part).collect()))
    }
}

/// In the order of the text.
type Targets = fn(&Code<'_>) -> Vec<Target>;
type Apply = fn(&mut Change<'_>, &[Target]);

pub(super) struct Step {
    pub(super) name: &'static str,
    pub(super) targets: Targets,
    pub(super) apply: Apply,
    pub(super) mending: Mending,
}

const fn step(name: &'static str, targets: Targets, apply: Apply, mending: Mending) -> Step {
    Step { name, targets, apply, mending }
}

/// Locations and aliases come early, as they may be most of a file, and every later run reads them.
pub(super) const STEPS: &[Step] = &[
    step("chunks", chunks::all, chunks::remove, Keep),
    step("chunks", chunks::separators, chunks::join, Keep),
    step("comments", comments::all, comments::remove, Keep),
    step("locations", locations::all, locations::remove, Keep),
    step("symbols", symbols::all, symbols::remove_with_users, Bypass),
    step("symbols", symbols::all, ops::remove, Keep),
    step("aliases", aliases::unused, ops::remove, Keep),
    step("blocks", blocks::branching_regions, blocks::straighten, Isolate),
    step("ops", ops::all, ops::remove, Isolate),
    step("blocks", blocks::edges, blocks::take_edges, Isolate),
    step("blocks", blocks::jumps, blocks::merge, Bypass),
    step("regions", regions::all, regions::unwrap, Isolate),
    step("results", results::of_functions, results::drop_from_functions, Bypass),
    step("ops", ops::all, ops::remove, Bypass),
    step("ops", ops::all, ops::remove, Keep),
    step("ops", ops::closers, ops::remove, Keep),
    step("regions", regions::alternatives, regions::remove_alternatives, Keep),
    step("results", results::of_ops, results::drop_from_ops, Bypass),
    step("operands", arguments::generic_operands, arguments::drop_operands, Keep),
    step("arguments", arguments::unused, arguments::remove, Keep),
    step("arguments", arguments::replaceable, arguments::remove, Bypass),
    step("attributes", attributes::entries, attributes::remove_entries, Keep),
    step("attributes", attributes::keywords, attributes::remove_keywords, Keep),
    step("constants", constants::all, constants::simplify, Keep),
    step("constants", constants::resources, constants::remove_resources, Keep),
    step("aliases", aliases::used_once, aliases::inline, Keep),
    step("names", names::long, names::shorten, Keep),
    step("lines", damage::lines, damage::remove, Keep),
    step("tokens", damage::tokens, damage::remove, Keep),
];
