//! Structural equality between modules, and the places where it fails.

mod values;

use hashbrown::{HashMap, HashSet};

use super::spelling::{Fingerprints, SamePairs};
use super::store::{Id, Tag};
use super::walk::{self, Event, Walk};
use super::{Block, Module, Op};
use crate::syntax::quote;
use values::ComparedPair;

/// Each pair is the left module's, then the right's.
pub(crate) struct Difference {
    pub(crate) ops: [Op; 2],
    /// The part of the op that differs, such as "attribute `value`".
    pub(crate) part: String,
    pub(crate) found: [Found; 2],
    pub(crate) clause: Clause,
    /// The way from a clause's dictionary to the value that differs, or to one that holds it.
    pub(crate) path: Vec<Step>,
}

/// Where in an op's generic form a difference is written.
#[derive(Clone, Copy)]
pub(crate) enum Clause {
    Name,
    Operands(Option<usize>),
    Successors(Option<usize>),
    Properties,
    Arguments { region: usize, block: usize, index: Option<usize> },
    Attributes,
    Results(Option<usize>),
    Location,
}

pub(crate) enum Step {
    Index(usize),
    Key(Vec<u8>),
}

pub(crate) enum Found {
    Nothing,
    Text(String),
    Value(Id),
}

pub(crate) fn first_difference(
    left: &Module,
    right: &Module,
    locations: bool,
) -> Option<Difference> {
    differences(left, right, locations, 1).pop()
}

/// At most `most` differences, in order. The list ends at one in the ops' structure, after which they
/// can no longer be paired.
pub(crate) fn differences(
    left: &Module,
    right: &Module,
    locations: bool,
    most: usize,
) -> Vec<Difference> {
    compare([left, right], locations, most, true)
}

/// Unlike the search for differences, it takes the white space in a dialect's body to count.
pub(crate) fn are_equal(left: &Module, right: &Module) -> bool {
    compare([left, right], true, 1, false).is_empty()
}

fn compare(
    [left, right]: [&Module; 2],
    locations: bool,
    most: usize,
    by_tokens: bool,
) -> Vec<Difference> {
    let mut comparison = ModuleComparison {
        sides: [left, right].map(|module| NumberedModule::new(module, locations)),
        locations,
        by_tokens,
        ops: [left.root, right.root],
        matched: vec![None; left.nodes().len()],
        same_spellings: SamePairs::new(),
        pending: Vec::new(),
        trail: Vec::new(),
        clause: Clause::Name,
        path: Vec::new(),
        found: Vec::new(),
        most,
    };
    let last = comparison.modules();
    comparison.most = usize::MAX;
    let _ = comparison.note(last);
    comparison.found
}

type Agreement = Result<(), Box<(String, [Found; 2])>>;

fn differs(part: impl Into<String>, found: [Found; 2]) -> Agreement {
    Err(Box::new((part.into(), found)))
}

fn same_number(part: impl FnOnce() -> String, numbers: [usize; 2]) -> Agreement {
    if numbers[0] == numbers[1] {
        Ok(())
    } else {
        differs(part(), numbers.map(|number| Found::Text(number.to_string())))
    }
}

/// A module, with its values and `distinct` attributes numbered in order of appearance.
struct NumberedModule<'m> {
    module: &'m Module,
    value_numbers: Vec<u32>,
    distinct_numbers: HashMap<Id, i64>,
    blobs_in_use: HashSet<&'m [u8]>,
    fingerprints: Fingerprints,
}

impl<'m> NumberedModule<'m> {
    fn new(module: &'m Module, locations: bool) -> Self {
        let mut value_numbers = vec![0; module.values.len()];
        let mut count = 0;
        let mut number = |value: super::Value| {
            count += 1;
            value_numbers[value.0.index()] = count;
        };
        for event in Walk::new(module, module.root) {
            match event {
                Event::EnterOp(op) => op.results(module).for_each(&mut number),
                Event::EnterBlock(block) => {
                    block.arguments(module).iter().copied().for_each(&mut number)
                }
                _ => {}
            }
        }
        let (mut distinct_numbers, mut blobs_in_use) = (HashMap::new(), HashSet::new());
        if module.distinct_count > 0 || !module.resources.blobs.is_empty() {
            walk::visit_reachable(module, locations, |id| {
                let node = module.nodes().get(id);
                if node.tag == Tag::Distinct {
                    distinct_numbers.insert(id, distinct_numbers.len() as i64);
                }
                module.resources.visit_named(node, |key| _ = blobs_in_use.insert(key));
            });
        }
        Self {
            module,
            value_numbers,
            distinct_numbers,
            blobs_in_use,
            fingerprints: Fingerprints::default(),
        }
    }
}

struct ModuleComparison<'m> {
    sides: [NumberedModule<'m>; 2],
    locations: bool,
    by_tokens: bool,
    ops: [Op; 2],
    /// For each interned value on the left, its equal on the right.
    matched: Vec<Option<Id>>,
    same_spellings: SamePairs,
    pending: Vec<ComparedPair>,
    /// From the outermost value to the one being compared.
    trail: Vec<ComparedPair>,
    clause: Clause,
    path: Vec<Step>,
    found: Vec<Difference>,
    most: usize,
}

impl<'m> ModuleComparison<'m> {
    /// Records a difference that the comparison can go on from, unless it is the last one wanted.
    fn note(&mut self, outcome: Agreement) -> Agreement {
        match outcome {
            Err(difference) if self.found.len() + 1 < self.most => {
                let ((part, found), path) = (*difference, std::mem::take(&mut self.path));
                self.found.push(Difference {
                    ops: self.ops,
                    part,
                    found,
                    clause: self.clause,
                    path,
                });
                Ok(())
            }
            _ => outcome,
        }
    }

    fn both<T: Copy, R>(&self, pair: [T; 2], read: impl Fn(T, &'m Module) -> R) -> [R; 2] {
        [0, 1].map(|side| read(pair[side], self.sides[side].module))
    }

    fn modules(&mut self) -> Agreement {
        let [left, right] = self.both(self.ops, |root, module| Walk::new(module, root));
        for events in left.zip(right) {
            match events {
                (Event::EnterOp(left), Event::EnterOp(right)) => {
                    self.ops = [left, right];
                    self.op()?;
                }
                (Event::EnterBlock(left), Event::EnterBlock(right)) => self.block([left, right])?,
                (Event::ExitRegion(left), Event::ExitRegion(right)) => {
                    self.ops = self.both([left, right], |region, module| {
                        region.parent_op(module).unwrap_or(module.root)
                    });
                }
                (Event::EnterRegion(_), Event::EnterRegion(_))
                | (Event::ExitOp(_), Event::ExitOp(_)) => {}
                (left, right) => return self.uneven([left, right]),
            }
        }
        self.clause = Clause::Name;
        self.resources()
    }

    /// One side has an op or a block where the other has none.
    fn uneven(&mut self, events: [Event; 2]) -> Agreement {
        let described = self.both(events, |event, module| match event {
            Event::EnterOp(op) => (Some(op), quote(op.name(module))),
            Event::EnterBlock(block) => {
                (block.ops(module).next().or(block.parent_op(module)), "a new block".into())
            }
            Event::ExitRegion(region) | Event::EnterRegion(region) => {
                (region.parent_op(module), "the end of the region".into())
            }
            Event::ExitOp(op) => (Some(op), "the end of the op".into()),
        });
        self.ops = [0, 1].map(|side| described[side].0.unwrap_or(self.ops[side]));
        self.clause = Clause::Name;
        differs("the next op", described.map(|(_, text)| Found::Text(text)))
    }

    fn op(&mut self) -> Agreement {
        let ops = self.ops;
        self.clause = Clause::Name;
        let names = self.both(ops, Op::name);
        if names[0] != names[1] {
            return differs("the name", names.map(|name| Found::Text(quote(name))));
        }
        let operands = self.operands();
        self.note(operands)?;
        let [left, right] = self.both(ops, Op::results);
        self.clause = Clause::Results(None);
        same_number(|| "the number of results".into(), [left.len(), right.len()])?;
        for (index, (left, right)) in left.zip(right).enumerate() {
            self.clause = Clause::Results(Some(index));
            let types = self.both([left, right], |value, module| Some(value.ty(module).0));
            self.values(types, || format!("the type of result {index}"))?;
        }
        let [left, right] = self.both(ops, Op::successors);
        self.clause = Clause::Successors(None);
        self.note(same_number(|| "the number of successors".into(), [left.len(), right.len()]))?;
        for (index, (&left, &right)) in left.iter().zip(right).enumerate() {
            self.clause = Clause::Successors(Some(index));
            let blocks =
                self.both([left, right], |block, module| block.data(module).index as usize);
            self.note(same_number(|| format!("the block number of successor {index}"), blocks))?;
        }
        self.clause = Clause::Name;
        same_number(
            || "the number of regions".into(),
            self.both(ops, |op, module| op.regions(module).len()),
        )?;
        self.clause = Clause::Properties;
        let named = self.both(ops, Op::named_properties);
        if named.iter().all(|entries| entries.is_empty()) {
            self.values(self.both(ops, |op, module| op.data(module).properties), || {
                "the property clause".into()
            })?;
        } else {
            self.dictionaries(named, "property")?;
        }
        self.clause = Clause::Attributes;
        self.dictionaries(self.both(ops, Op::attributes), "attribute")?;
        self.clause = Clause::Location;
        self.values(
            self.both(ops, |op, module| op.data(module).location.filter(|_| self.locations)),
            || "the location".into(),
        )
    }

    fn operands(&mut self) -> Agreement {
        let [left, right] = self.both(self.ops, Op::operands);
        self.clause = Clause::Operands(None);
        same_number(|| "the number of operands".into(), [left.len(), right.len()])?;
        for (index, (&left, &right)) in left.iter().zip(right).enumerate() {
            if self.sides[0].value_numbers[left.0.index()]
                != self.sides[1].value_numbers[right.0.index()]
            {
                self.clause = Clause::Operands(Some(index));
                let describe = |value: super::Value, module| match value.name(module) {
                    Some(name) => Found::Text(quote(format!("%{name}"))),
                    None => Found::Text("a value without a name".into()),
                };
                return differs(
                    format!("the definition of operand {index}"),
                    self.both([left, right], describe),
                );
            }
        }
        Ok(())
    }

    fn block(&mut self, blocks: [Block; 2]) -> Agreement {
        self.ops =
            self.both(blocks, |block, module| block.parent_op(module).unwrap_or(module.root));
        let module = self.sides[0].module;
        let number = blocks[0].data(module).index as usize;
        let region = blocks[0].parent_region(module).map_or(0, |it| it.data(module).index as usize);
        self.clause = Clause::Arguments { region, block: number, index: None };
        let [left, right] = self.both(blocks, Block::arguments);
        same_number(
            || format!("the number of arguments of block {number}"),
            [left.len(), right.len()],
        )?;
        for (index, (&left, &right)) in left.iter().zip(right).enumerate() {
            self.clause = Clause::Arguments { region, block: number, index: Some(index) };
            let data = self.both([left, right], |value, module| value.data(module));
            self.values(data.map(|data| Some(data.ty)), || {
                format!("the type of argument {index} of block {number}")
            })?;
            let locations = data.map(|data| data.location.filter(|_| self.locations));
            self.values(locations, || {
                format!("the location of argument {index} of block {number}")
            })?;
        }
        Ok(())
    }

    fn resources(&self) -> Agreement {
        let [left, right] = self.sides.each_ref().map(|side| &side.module.resources);
        let in_use = self.sides[0].blobs_in_use.union(&self.sides[1].blobs_in_use);
        if let Some(&key) = in_use.filter(|&&key| left.blobs.get(key) != right.blobs.get(key)).min()
        {
            let size = |blob: &[u8]| Found::Text(format!("a blob of {} bytes", blob.len()));
            let found = self
                .both([key; 2], |key, module| module.resource(key).map_or(Found::Nothing, size));
            return differs(format!("the data of resource {}", quote(key)), found);
        }
        for external in [false, true] {
            let (mut left, mut right) = (left.section(external), right.section(external));
            while let groups @ ([Some(_), _] | [_, Some(_)]) = [left.next(), right.next()] {
                if groups[0] != groups[1] {
                    let name = |group: &super::resources::Group| {
                        Found::Text(format!("the entries of {}", quote(&group.name)))
                    };
                    return differs(
                        "the resource section",
                        groups.map(|group| group.map_or(Found::Nothing, name)),
                    );
                }
            }
        }
        Ok(())
    }
}
