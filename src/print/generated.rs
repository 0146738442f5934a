//! Planning aliases for the `auto` and `inline` modes.

use std::cell::LazyCell;

use hashbrown::{HashMap, HashSet};

use super::Printer;
use super::aliases::{AliasName, AliasPlan};
use super::bases::Base;
use super::custom::CustomForms;
use super::growth::{Growth, UseCounts};
use super::survey::{AliasSurvey, opens_bare, printed_parts};
use crate::ir::store::{Id, Tag};
use crate::ir::{DialectValue, Module};
use crate::syntax::{Error, Order, parallel};

pub(super) fn plan(
    module: &Module,
    options: &Printer,
    forms: &CustomForms,
) -> Result<AliasPlan, Error> {
    let (survey, uses) = parallel::both(
        module.size(),
        || AliasSurvey::of_ops(module, options, forms),
        || UseCounts::of(module, options),
    );
    let aliased = |id: Id, sealed: bool| survey.marks[id.index()].is_alias(sealed);
    let check = || Growth::check(module, options, &uses, aliased);
    let (aliases, checked) = parallel::both(module.size(), || survey.to_aliases(), check);
    checked.map(|()| aliases)
}

/// As `plan` for generic form, with an alias for every value that is large or deep when written out.
pub(super) fn plan_sharing_large_values(module: &Module, options: &Printer) -> AliasPlan {
    let mut survey = AliasSurvey::of_ops(module, options, &CustomForms::default());
    Growth::share(module.nodes(), |id| survey.marks[id.index()].is_used() && survey.pin(id));
    survey.to_aliases()
}

impl AliasSurvey<'_> {
    /// MLIR's depth of each value, by which definitions are sorted so that each precedes its uses.
    fn depths(&self) -> Vec<AliasDepth> {
        let nodes = self.module.nodes();
        let mut depths: Vec<AliasDepth> = Vec::with_capacity(nodes.len());
        for id in nodes.ids() {
            let mark = self.marks[id.index()];
            let mut parts = AliasDepth::default();
            if mark.is_used() {
                parts = self.deepest_parts(id, &depths);
            }
            let full =
                if parts.full > 0 { parts.full + 1 } else { u32::from(mark.is_alias(false)) };
            let counts_in_bodies = mark.is_alias(false)
                || nodes.tag(id) == Tag::DialectAttribute && nodes.facts(id).dotted;
            depths.push(AliasDepth {
                full,
                in_body: if counts_in_bodies { full } else { parts.in_body },
                sealed: if mark.is_pinned() { full } else { parts.sealed },
            });
        }
        depths
    }

    fn deepest_parts(&self, id: Id, depths: &[AliasDepth]) -> AliasDepth {
        let nodes = self.module.nodes();
        let (mark, is_body) = (self.marks[id.index()], nodes.tag(id).is_dialect());
        let body = (is_body && !mark.is_plain).then(|| DialectValue::new(nodes, id));
        let mut deepest = AliasDepth::default();
        for (index, part) in printed_parts(nodes, id).iter().enumerate() {
            let mut depth = depths[part.index()];
            if is_body && body.is_none_or(|value| index < value.nested_count()) {
                let seals = body.map_or(!mark.takes_aliases, |value| mark.seals(value, index));
                let level = if seals { depth.sealed } else { depth.in_body };
                let is_bare = body.is_some_and(|value| opens_bare(value.text_before(index)));
                let level = level + u32::from(level > 0 && is_bare);
                depth = AliasDepth { full: level, in_body: level, ..depth };
            }
            deepest = AliasDepth {
                full: deepest.full.max(depth.full),
                in_body: deepest.in_body.max(depth.in_body),
                sealed: deepest.sealed.max(depth.sealed),
            };
        }
        deepest
    }

    fn to_aliases(&self) -> AliasPlan {
        let nodes = self.module.nodes();
        let mut aliases = AliasPlan::new(nodes);
        if self.named.is_empty() {
            return aliases;
        }
        let depths = self.depths();
        let ranks = self.bases.ranks();
        let base = |id: Id| self.marks[id.index()].base.map_or(0, Base::index);
        let key = |id: Id| {
            u64::from(depths[id.index()].full) << 32
                | u64::from(!nodes.tag(id).is_type()) << 31
                | u64::from(ranks[base(id)])
        };
        // Few keys are shared by many values, so grouping them beats sorting them.
        let mut groups = HashMap::<u64, Vec<Id>>::new();
        self.named.iter().for_each(|&id| groups.entry(key(id)).or_default().push(id));
        let mut groups: Vec<_> = groups.into_iter().collect();
        groups.order_by_key(|group| group.0);

        let stems = self.bases.texts().iter().map(|base| {
            ['#', '!'].map(|sigil| aliases.add_stem(format!("{sigil}{base}").as_bytes()))
        });
        let stems: Vec<[u32; 2]> = stems.collect();
        let mut counters = vec![0u32; ranks.len()];
        let mut trailing = Vec::new();
        aliases.definitions.reserve(self.named.len());
        let pinned_leads = LazyCell::new(|| self.leading_pins_and_their_parts());
        for id in groups.into_iter().flat_map(|group| group.1) {
            let stem = stems[base(id)][usize::from(nodes.tag(id).is_type())];
            let name = self.free_name(&aliases, AliasName { stem, suffix: counters[base(id)] });
            counters[base(id)] = name.suffix + 1;
            let mark = self.marks[id.index()];
            // A use that is written out reads back as text, so it must not move the definition.
            if mark.leads_unsealed() || mark.leads() && pinned_leads.contains(&id) {
                aliases.define(name, id, mark.is_pinned(), false);
            } else {
                trailing.push((name, id, mark.is_pinned()));
            }
        }
        trailing.into_iter().for_each(|(name, id, pinned)| aliases.define(name, id, pinned, true));
        aliases
    }

    /// The pinned values that come before the module, and all that their definitions can name.
    ///
    /// A value may be pinned after its parts were visited as sealed, so the marks do not tell.
    fn leading_pins_and_their_parts(&self) -> HashSet<Id> {
        let (nodes, mut found) = (self.module.nodes(), HashSet::new());
        let leads = |id: &Id| self.marks[id.index()].leads();
        let mut pending: Vec<Id> = self.pinned().into_iter().filter(leads).collect();
        while let Some(id) = pending.pop() {
            if !found.insert(id) {
                continue;
            }
            let body = nodes.tag(id).is_dialect().then(|| DialectValue::new(nodes, id));
            for (index, &part) in printed_parts(nodes, id).iter().enumerate() {
                let body = body.filter(|body| index < body.nested_count());
                if !body.is_some_and(|body| self.marks[id.index()].seals(body, index)) {
                    pending.push(part);
                }
            }
        }
        found
    }

    /// The first name from `name` on that no body has as text.
    #[inline]
    fn free_name(&self, aliases: &AliasPlan, mut name: AliasName) -> AliasName {
        let mut text = Vec::new();
        while !self.names_in_text.is_empty() {
            text.clear();
            aliases.write_name(name, &mut text);
            if !self.names_in_text.contains(&text[..]) {
                break;
            }
            name.suffix += 1;
        }
        name
    }
}

/// A value's depth, and what it adds to that of a body around it.
///
/// Once printed in a body, an array or a type reads back as text with aliases in it. Such wrappers
/// add no level there, so that printing again gives the same order.
#[derive(Clone, Copy, Default)]
struct AliasDepth {
    full: u32,
    in_body: u32,
    sealed: u32,
}
