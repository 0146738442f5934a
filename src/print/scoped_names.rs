//! The names of values in custom form, where definitions suggest some, and sibling regions reuse all.

use std::sync::Arc;

use hashbrown::{HashMap, HashSet};

use super::names::{PrintedNames, Stem, ValueLabel};
use crate::dialect::{Definition, Dialects};
use crate::ir::{Module, Op, Region, Value};

/// Where numbering stands. A region starts where the region around it ended.
#[derive(Clone, Copy, Default)]
struct Counters {
    number: u32,
    argument: u32,
    /// The next suffix for a suggested name that is taken.
    conflict: u32,
    /// How many suggested names are in scope.
    in_scope: usize,
    /// How many regions are around this one.
    depth: usize,
}

struct ScopedNamer<'a> {
    module: &'a Module,
    names: &'a mut PrintedNames,
    /// For each op name, the definition that suggests names.
    hinters: Vec<Option<Arc<Definition>>>,
    next: Counters,
    /// The suggested names in scope, outermost first, as indices into `PrintedNames::hints`.
    scope: Vec<u32>,
    taken: HashSet<String>,
    /// What has been suggested for values that have no name yet.
    suggested: HashMap<Value, String>,
    /// For each region, whether it is the one being named or stands around that one.
    is_open: Vec<bool>,
}

/// Gives up, returning false, if a value is used outside its region. The verifier refuses that,
/// and with reused names the use could come to mean another value.
pub(super) fn rename(module: &Module, dialects: &Dialects, names: &mut PrintedNames) -> bool {
    // An imported definition has no hints, since they are C++, so a built-in one under it may serve.
    let hinter =
        |name: &[u8]| dialects.definitions(name).filter(|found| found.has_hints()).last().cloned();
    let mut namer = ScopedNamer {
        module,
        names,
        hinters: module.op_names.iter().map(|name| hinter(name)).collect(),
        next: Counters::default(),
        scope: Vec::new(),
        taken: HashSet::new(),
        suggested: HashMap::new(),
        is_open: vec![false; module.regions.len()],
    };
    namer.results(module.root);
    let mut waiting: Vec<_> =
        module.root.regions(module).iter().map(|&it| (it, namer.next)).collect();
    let (mut nested, mut open) = (Vec::new(), Vec::new());
    while let Some((region, counters)) = waiting.pop() {
        namer.next = counters;
        for hint in namer.scope.drain(counters.in_scope..) {
            namer.taken.remove(&namer.names.hints[hint as usize]);
        }
        open.drain(counters.depth..).for_each(|index| namer.is_open[index] = false);
        open.push(region.0.index());
        namer.is_open[region.0.index()] = true;
        if !namer.region(region, &mut nested) {
            return false;
        }
        namer.next.depth += 1;
        waiting.extend(nested.drain(..).map(|region| (region, namer.next)));
    }
    true
}

impl ScopedNamer<'_> {
    /// Names the values of a region, and tells whether all that its ops use is in scope.
    fn region(&mut self, region: Region, nested: &mut Vec<Region>) -> bool {
        let module = self.module;
        for (position, &block) in region.blocks(module).iter().enumerate() {
            for &argument in block.arguments(module) {
                let stem = match self.suggested_stem(argument) {
                    Some(stem) => stem,
                    None if position == 0 => Stem::Argument(count(&mut self.next.argument)),
                    None => Stem::Number(count(&mut self.next.number)),
                };
                self.names.values[argument.0.index()] = ValueLabel { stem, index: None };
            }
            for op in block.ops(module) {
                if !op.operands(module).iter().all(|&operand| self.sees(operand)) {
                    return false;
                }
                self.results(op);
                nested.extend(op.regions(module));
            }
        }
        true
    }

    fn sees(&self, value: Value) -> bool {
        let home = value.parent_block(self.module).and_then(|block| block.data(self.module).parent);
        home.is_some_and(|region| self.is_open[region.0.index()])
    }

    /// A result with a suggested name starts a group, which the results after it join.
    #[inline]
    fn results(&mut self, op: Op) {
        let module = self.module;
        if let Some(hinter) = &self.hinters[op.data(module).name.0 as usize] {
            hinter.name_values(op, module, &mut |value, name| {
                self.suggested.insert(value, sanitize(name));
            });
        }
        let mut group: Option<(Stem, Value)> = None;
        for result in op.results(module) {
            let label = match (self.suggested_stem(result), group) {
                (None, Some((stem, first))) => {
                    self.names.values[first.0.index()].index = Some(0);
                    ValueLabel { stem, index: Some((result.0.index() - first.0.index()) as u32) }
                }
                (stem, _) => {
                    let stem = stem.unwrap_or_else(|| Stem::Number(count(&mut self.next.number)));
                    group = Some((stem, result));
                    ValueLabel { stem, index: None }
                }
            };
            self.names.values[result.0.index()] = label;
        }
    }

    #[inline]
    fn suggested_stem(&mut self, value: Value) -> Option<Stem> {
        if self.suggested.is_empty() {
            return None;
        }
        let wanted = self.suggested.remove(&value)?;
        let mut name = wanted.clone();
        while self.taken.contains(&name) {
            name = format!("{wanted}_{}", count(&mut self.next.conflict));
        }
        self.taken.insert(name.clone());
        let index = self.names.hints.len() as u32;
        self.names.hints.push(name);
        self.scope.push(index);
        self.next.in_scope = self.scope.len();
        Some(Stem::Hint(index))
    }
}

fn count(counter: &mut u32) -> u32 {
    *counter += 1;
    *counter - 1
}

/// A valid name that cannot be mistaken for a numbered value or argument.
fn sanitize(name: &str) -> String {
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || "$._-".contains(c);
    let name: String = name.chars().map(|c| if is_allowed(c) { c } else { '_' }).collect();
    let unprefixed = name.strip_prefix("arg").filter(|rest| !rest.is_empty()).unwrap_or(&name);
    if unprefixed.starts_with(|c: char| !c.is_ascii_digit()) { name } else { format!("_{name}") }
}
