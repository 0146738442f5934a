//! Finding or making a value to stand in for one that is gone.

use std::collections::BTreeMap;

use hashbrown::{HashMap, HashSet};

use super::{Gone, operand_for, successor};
use crate::outline::Form;
use crate::outline::names::NameKind;
use crate::tools::reduce::change::{Change, Mending};
use crate::tools::reduce::code::Code;
use crate::tools::reduce::lists::ListItem;
use crate::tools::reduce::signature::Signature;
use crate::tools::reduce::values::Value;

/// How many names before a value are looked at for one of its type.
const LOOK_BACK: usize = 256;

/// A function that nothing calls, so that its signature is free to change.
struct Free {
    signature: Signature,
    /// Its one `return`, if the function's results may change too.
    exit: Option<usize>,
    arguments: Vec<ListItem>,
    dropped_results: Vec<usize>,
}

pub(super) struct Supply<'a> {
    gone: &'a Gone,
    /// The symbols that something still uses.
    called: HashSet<usize>,
    functions: BTreeMap<usize, Option<Free>>,
    stand_ins: HashMap<Value, Vec<u8>>,
}

impl<'a> Supply<'a> {
    pub(super) fn new(change: &Change<'_>, gone: &'a Gone) -> Self {
        let mentions = change.code.mentions().iter().enumerate();
        let uses = mentions.filter(|(index, mention)| {
            mention.kind == NameKind::Symbol && !mention.defines() && !gone.mention(*index)
        });
        let called = uses.filter_map(|(_, mention)| mention.target()).collect();
        Self { gone, called, functions: BTreeMap::new(), stand_ins: HashMap::new() }
    }

    pub(super) fn mend_use(
        &mut self,
        change: &mut Change<'_>,
        mention: usize,
        value: Value,
    ) -> Option<()> {
        let (code, gone) = (change.code, self.gone);
        let user = code.statement_of(mention);
        if change.mending == Mending::Isolate
            && let Some(function) = self.function_around(code, user)
            && function.exit == Some(user)
        {
            let mut operands = code.own_mentions(user, NameKind::Value);
            function.dropped_results.extend(operands.position(|operand| operand == mention));
            return Some(());
        }
        if !self.stand_ins.contains_key(&value) {
            let next = |value| {
                successor(change, value).or_else(|| {
                    if reuses(change, value) { operand_for(change, value) } else { None }
                })
            };
            let last = gone.follow(change, value, next);
            let stand_in = if last != value && !gone.value(change, last) {
                change.spelling(last)
            } else {
                self.stand_in(change, last, user)?
            };
            self.stand_ins.insert(value, stand_in);
        }
        change.edits.push((code.use_span(mention), self.stand_ins[&value].clone()));
        Some(())
    }

    /// An earlier value, or a new argument, or else the result of an op that is valid anywhere.
    fn stand_in(&mut self, change: &mut Change<'_>, value: Value, user: usize) -> Option<Vec<u8>> {
        let code = change.code;
        if let Some(known) = self.stand_ins.get(&value) {
            return Some(known.clone());
        }
        let ty = code.type_of(value)?.into_owned();
        let name = if reuses(change, value)
            && let Some(earlier) = self.earlier(change, value)
        {
            change.spelling(earlier)
        } else if let Some(function) = self.function_around(code, user) {
            let name = change.fresh_name("%arg");
            function.arguments.push(ListItem { name: name.clone(), ty });
            name
        } else {
            let name = change.fresh_name("%v");
            insert_placeholder(change, value, user, &ListItem { name: name.clone(), ty })?;
            name
        };
        self.stand_ins.insert(value, name.clone());
        Some(name)
    }

    /// The nearest value of the same type that dominates this one, and so all its uses.
    fn earlier(&self, change: &Change<'_>, value: Value) -> Option<Value> {
        let (code, mention) = (change.code, &change.code.mentions()[value.definition]);
        let place = mention.statement();
        let top = if code.is_function(place) { Some(place) } else { code.symbol_around(place) };
        let first =
            top.map_or(0, |top| code.section.names.within(&code.outline().bytes_of(top)).start);
        let dominates = |definition: usize| {
            let other = code.statement_of(definition);
            let mut around = code.outline().outwards(place);
            if code.mentions()[definition].defines_inside() {
                return around.any(|outer| outer == other);
            }
            around.find(|&outer| code.region_of(outer) == code.region_of(other)).is_some_and(
                |peer| {
                    let is_before = peer != other || !code.is_op(other);
                    is_before
                        && (code.is_in_entry(other) || code.label_of(other) == code.label_of(peer))
                },
            )
        };
        let near = (first.max(value.definition.saturating_sub(LOOK_BACK))..value.definition).rev();
        let definitions =
            near.chain(first..value.definition.min(first + LOOK_BACK)).filter(|&index| {
                let other = &code.mentions()[index];
                other.kind == NameKind::Value && other.defines()
            });
        definitions.map(|definition| Value { definition, number: 0 }).find(|&other| {
            !self.gone.value(change, other)
                && dominates(other.definition)
                && code.types_agree(other, value) == Some(true)
        })
    }

    fn function_around(&mut self, code: &Code<'_>, statement: usize) -> Option<&mut Free> {
        let function = code.symbol_around(statement)?;
        let symbol = code.section.names.symbol_of(function);
        let is_called = symbol.is_some_and(|symbol| self.called.contains(&symbol));
        let free = || {
            let signature = Signature::of(code, function)
                .filter(|signature| !is_called && !signature.is_variadic)?;
            let exit = signature.only_exit;
            Some(Free { signature, exit, arguments: Vec::new(), dropped_results: Vec::new() })
        };
        self.functions.entry(function).or_insert_with(free).as_mut()
    }

    /// Writes the new signatures.
    pub(super) fn finish(mut self, change: &mut Change<'_>) {
        let mut new_results = self.orphans(change);
        for (statement, function) in self.functions {
            let Some(Free { signature, arguments, dropped_results, .. }) = function else {
                continue;
            };
            let mut added = new_results.remove(&statement).unwrap_or_default();
            if signature.has_one_result_at_most {
                let room = usize::from(signature.results.len() == dropped_results.len());
                added.drain(..added.len().saturating_sub(room));
            }
            signature.arguments.edit(change, &[], &arguments);
            signature.results.edit(change, &dropped_results, &added);
        }
    }

    /// By function, the results whose every user is gone, and that it can return instead.
    fn orphans(&mut self, change: &Change<'_>) -> HashMap<usize, Vec<ListItem>> {
        let (code, gone, mut orphans) = (change.code, self.gone, HashMap::<_, Vec<_>>::new());
        if change.mending != Mending::Isolate {
            return orphans;
        }
        let uses = || {
            let all = code.mentions().iter().enumerate();
            all.filter(|(_, mention)| mention.kind == NameKind::Value && !mention.defines())
        };
        let live_uses = uses().filter(|(index, _)| !gone.mention(*index));
        let mut is_used: HashSet<_> =
            live_uses.filter_map(|(_, mention)| mention.target()).collect();
        let lost_uses = uses().filter(|(index, _)| gone.mention(*index));
        for value in lost_uses.filter_map(|(index, _)| code.value(index)) {
            let op = code.statement_of(value.definition);
            // What has no operands, such as a constant, is seldom the point.
            if gone.value(change, value)
                || !is_used.insert(value.definition)
                || code.mentions()[value.definition].defines_inside()
                || code.operands(op).next().is_none()
            {
                continue;
            }
            let exit = self.function_around(code, op).and_then(|function| function.exit);
            if exit.is_some_and(|exit| code.region_of(exit) == code.region_of(op))
                && let Some((function, ty)) = code.outline().parent(op).zip(code.type_of(value))
            {
                orphans
                    .entry(function)
                    .or_default()
                    .push(ListItem { name: change.spelling(value), ty: ty.into_owned() });
            }
        }
        orphans
    }
}

/// Whether an existing value is preferred to a new one. Inside a loop or the like, nothing can be
/// returned to keep it alive, so it has to stay linked to what follows.
fn reuses(change: &Change<'_>, value: Value) -> bool {
    let code = change.code;
    let parent = code.outline().parent(code.statement_of(value.definition));
    change.mending == Mending::Bypass || !parent.is_some_and(|parent| code.is_function(parent))
}

/// Defines `item` at the start of the region in which `value` was known.
fn insert_placeholder(
    change: &mut Change<'_>,
    value: Value,
    user: usize,
    item: &ListItem,
) -> Option<()> {
    let (code, mention) = (change.code, &change.code.mentions()[value.definition]);
    let peer = if mention.defines_inside() {
        code.outline()
            .outwards(user)
            .find(|&outer| code.outline().parent(outer) == Some(mention.statement()))?
    } else {
        mention.statement()
    };
    let first = code.outline().children(code.region_of(peer)).find(|&child| code.is_op(child))?;
    let op: &[u8] = if code.form(first) == Form::Generic {
        b" = \"builtin.unrealized_conversion_cast\"() : () -> "
    } else {
        b" = builtin.unrealized_conversion_cast to "
    };
    change
        .insert(code.lines_of(first).start, [&item.name, op, &item.ty, code.line_break()].concat());
    Some(())
}
