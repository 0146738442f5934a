//! Planning aliases for the `keep` and `prune` modes.

use hashbrown::HashSet;

use super::Printer;
use super::aliases::{AliasName, AliasPlan, names_in_text, sigil};
use super::custom::CustomForms;
use super::growth::{Growth, UseCounts};
use super::output::Output;
use super::survey::AliasSurvey;
use crate::ir::store::Id;
use crate::ir::walk::{self, UsedAs};
use crate::ir::{DialectValue, Module};
use crate::syntax::{AliasMode, Error};

struct KeptAlias {
    name: Vec<u8>,
    value: Id,
    trailing: bool,
}

pub(super) fn plan(
    module: &Module,
    options: &Printer,
    forms: &CustomForms,
) -> Result<AliasPlan, Error> {
    let survey = AliasSurvey::of_ops(module, options, forms);
    let mut kept = definitions(module, survey.pinned());
    if !options.locations {
        let orphaned = orphaned_by_stripping(module);
        kept.retain(|definition| !orphaned[definition.value.index()]);
    }
    let aliases = to_aliases(module, &kept);
    let aliased = |id, _| aliases.of(id).is_some();
    Growth::check(module, options, &UseCounts::of(module, options), aliased)?;
    if options.aliases == AliasMode::Keep {
        return Ok(aliases);
    }
    let mut used = Output::used_definitions(module, options, forms, &aliases).into_iter();
    kept.retain(|_| used.next() == Some(true));
    Ok(to_aliases(module, &kept))
}

fn to_aliases(module: &Module, kept: &[KeptAlias]) -> AliasPlan {
    let mut aliases = AliasPlan::new(module.nodes());
    for definition in kept {
        let name = AliasName { stem: aliases.add_stem(&definition.name), suffix: 0 };
        aliases.define(name, definition.value, true, definition.trailing);
    }
    aliases
}

/// The source's definitions, after new ones for the `pinned` values that have none.
fn definitions(module: &Module, pinned: Vec<Id>) -> Vec<KeptAlias> {
    let (nodes, source) = (module.nodes(), &module.source);
    let named = |name: &[u8], value: Id| [&[sigil(nodes.tag(value))], name].concat();
    let mut written: Vec<KeptAlias> = source
        .aliases
        .iter()
        .map(|alias| KeptAlias {
            name: named(source.name(alias.name).unwrap_or_default(), alias.value),
            value: alias.value,
            // An op added since may use what only a location did.
            trailing: alias.trailing && !module.edited,
        })
        .collect();

    let mut in_text = HashSet::new();
    nodes
        .ids()
        .filter(|&id| nodes.tag(id).is_dialect())
        .for_each(|id| in_text.extend(names_in_text(DialectValue::new(nodes, id))));
    // Before a `>`, a final `-` would make an arrow.
    let is_unsafe = |name: &[u8]| name.ends_with(b"-") || in_text.contains(name);
    if pinned.is_empty() && !written.iter().any(|definition| is_unsafe(&definition.name)) {
        return written;
    }

    let mut taken: HashSet<Vec<u8>> =
        written.iter().map(|definition| definition.name.clone()).collect();
    let mut counter = 0;
    let mut fresh = |stem: &[u8]| loop {
        counter += 1;
        // After a digit, only digits may follow.
        let lead: &[u8] = if stem[1].is_ascii_digit() { b"_" } else { b"" };
        let name = [&stem[..1], lead, &stem[1..], format!("_{counter}").as_bytes()].concat();
        if !is_unsafe(&name) && taken.insert(name.clone()) {
            return name;
        }
    };
    for definition in written.iter_mut().filter(|definition| is_unsafe(&definition.name)) {
        definition.name = fresh(&definition.name);
    }
    let defined: HashSet<Id> = written
        .iter()
        .filter(|definition| !definition.trailing)
        .map(|definition| definition.value)
        .collect();
    let added = pinned.into_iter().filter(|id| !defined.contains(id)).map(|value| KeptAlias {
        name: fresh(&named(b"value", value)),
        value,
        trailing: false,
    });
    added.collect::<Vec<_>>().into_iter().chain(written).collect()
}

/// For each value, whether locations reach it and nothing else does.
fn orphaned_by_stripping(module: &Module) -> Vec<bool> {
    let nodes = module.nodes();
    let (mut by_locations, mut by_others) = (vec![false; nodes.len()], vec![false; nodes.len()]);
    walk::visit_uses(module, true, walk::first_times(module), |id, role| match role {
        UsedAs::TypeOrAttribute => by_others[id.index()] = true,
        UsedAs::OpLocation | UsedAs::ArgumentLocation => by_locations[id.index()] = true,
    });
    let spread_to_parts = |reached: &mut [bool]| {
        for id in nodes.ids().rev() {
            if reached[id.index()] {
                nodes.get(id).parts.iter().for_each(|part| reached[part.index()] = true);
            }
        }
    };
    spread_to_parts(&mut by_locations);
    for unused in module.source.aliases.iter().filter(|alias| !by_locations[alias.value.index()]) {
        by_others[unused.value.index()] = true;
    }
    spread_to_parts(&mut by_others);
    by_locations
        .iter()
        .zip(by_others)
        .map(|(&by_locations, by_others)| by_locations && !by_others)
        .collect()
}
