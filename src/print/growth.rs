//! How large and how deep the output will be, found before any of it is written.

use super::Printer;
use crate::ir::store::{Id, Node, Nodes, Tag};
use crate::ir::walk::{self, UsedAs};
use crate::ir::{DialectValue, Module};
use crate::syntax::{AliasMode, Error, limits};

/// How often ops and blocks use each value: where its alias may stand, and where it may not.
pub(super) struct UseCounts(Vec<[u32; 2]>);

impl UseCounts {
    pub(super) fn of(module: &Module, options: &Printer) -> Self {
        let nodes = module.nodes();
        // A page of `vec![0; n]` that is read before it is written would be supplied twice.
        let (mut counts, mut of_ops) = (Vec::new(), Vec::new());
        counts.resize(nodes.len(), [0u32; 2]);
        of_ops.resize(nodes.len(), 0u32);
        let mut add = |id: Id, spelled_out: bool, uses: u32| {
            let count = &mut counts[id.index()][usize::from(spelled_out)];
            *count = count.saturating_add(uses);
        };
        let count_dictionary = |id: Id| {
            of_ops[id.index()] += 1;
            false
        };
        walk::visit_uses(module, options.locations, count_dictionary, |id, role| {
            add(id, role == UsedAs::ArgumentLocation && options.aliases == AliasMode::Auto, 1);
        });
        for (id, uses) in nodes.ids().zip(of_ops).filter(|it| it.1 > 0) {
            match nodes.get(id) {
                Node { tag: Tag::Dictionary, parts: parts @ [_, ..], .. } => {
                    parts.iter().for_each(|&value| add(value, false, uses))
                }
                _ => add(id, false, uses),
            }
        }
        Self(counts)
    }
}

/// An estimate of a spelling's bytes, and its levels of nesting.
#[derive(Clone, Copy)]
pub(super) struct Growth {
    /// The greatest stands for any more.
    bytes: u32,
    levels: u32,
}

const ALIAS: Growth = Growth { bytes: 4, levels: 1 };

impl Growth {
    /// A value's outermost level alone.
    #[inline]
    fn own(node: Node<'_>) -> Self {
        let counted = match node.tag {
            Tag::AffineMap | Tag::AffineSet => {
                (node.affine_inputs().0 + node.affine_inputs().1) as u64
            }
            Tag::DenseArray => node.array_length(),
            _ => 0,
        };
        let bytes = (2 + node.bytes.len() + 2 * node.words.len()) as u64 + 2 * counted;
        Self { bytes: bytes.try_into().unwrap_or(u32::MAX), levels: 1 }
    }

    #[inline]
    fn with(self, part: Self) -> Self {
        Self {
            bytes: self.bytes.saturating_add(part.bytes).saturating_add(2),
            levels: self.levels.max(part.levels.saturating_add(1)),
        }
    }

    /// `aliased` tells whether a value prints as an alias, outside a sealed body or inside one.
    pub(super) fn check(
        module: &Module,
        options: &Printer,
        uses: &UseCounts,
        aliased: impl Fn(Id, bool) -> bool,
    ) -> Result<(), Error> {
        let nodes = module.nodes();
        // For each value spelled out: outside a sealed body, and inside one.
        let mut spelled: Vec<[Self; 2]> = Vec::with_capacity(nodes.len());
        let used = |spelled: &[[Self; 2]], id: Id, sealed: bool| match aliased(id, sealed) {
            true => ALIAS,
            false => spelled[id.index()][usize::from(sealed)],
        };
        let (mut bytes, mut levels) = (0u64, 0);
        for (id, counts) in nodes.ids().zip(&uses.0) {
            let node = nodes.get(id);
            let mut growth = [Self::own(node); 2];
            let body = node.tag.is_dialect().then(|| DialectValue::new(nodes, id));
            let body = body.filter(|value| value.nested_count() > 0);
            let seals =
                body.is_some_and(|value| !options.dialects.supplies_alias_names(value.namespace()));
            for (index, &part) in node.parts.iter().enumerate() {
                let [outside, sealed] = match body.filter(|value| index < value.nested_count()) {
                    Some(value) if value.is_glued_to_next(index) => [spelled[part.index()][1]; 2],
                    Some(_) if seals => [used(&spelled, part, true); 2],
                    _ => [used(&spelled, part, false), used(&spelled, part, true)],
                };
                growth = [growth[0].with(outside), growth[1].with(sealed)];
            }
            spelled.push(growth);
            // An alias's definition spells the value once.
            let (as_alias, in_full) = match aliased(id, false) {
                true => (counts[0], counts[1].saturating_add(1)),
                false => (0, counts[0].saturating_add(counts[1])),
            };
            let once = if growth[0].bytes == u32::MAX { u64::MAX } else { growth[0].bytes.into() };
            let written = once.saturating_mul(in_full.into());
            bytes = bytes
                .saturating_add(written)
                .saturating_add(u64::from(ALIAS.bytes) * u64::from(as_alias));
            levels = levels.max(if in_full > 0 { growth[0].levels } else { 0 });
        }
        // An op's attributes are inside a dictionary, which the parser does not count as a level.
        if levels as usize > limits::NESTING {
            return Err(limits::too_deep_without_aliases());
        }
        if bytes > limits::output_bytes(module.size()) {
            return Err(limits::too_much_output());
        }
        Ok(())
    }

    /// Offers to `share` each value that is large or deep, given those that it has accepted.
    pub(super) fn share(nodes: &Nodes, mut share: impl FnMut(Id) -> bool) {
        const MOST: Growth = Growth { bytes: 1 << 10, levels: limits::NESTING as u32 / 4 };
        // Part of a recursive type does not read back from a definition, so it is the last resort.
        const MOST_IF_OPEN: Growth = Growth { bytes: 1 << 24, levels: limits::NESTING as u32 };
        let mut used: Vec<Self> = Vec::with_capacity(nodes.len());
        for id in nodes.ids() {
            let node = nodes.get(id);
            let parts = node.parts.iter().map(|part| used[part.index()]);
            let growth = parts.fold(Self::own(node), Self::with);
            let most = if nodes.facts(id).open { MOST_IF_OPEN } else { MOST };
            used.push(if (growth.bytes > most.bytes || growth.levels > most.levels) && share(id) {
                ALIAS
            } else {
                growth
            });
        }
    }
}
