//! Structural equality between modules, and the first place where it fails.

use hashbrown::{HashMap, HashSet};

use super::spelling::{self, Fingerprints, Numbering, Style};
use super::store::{Id, Node, Tag};
use super::walk::{self, Event, Walk};
use super::{Block, DialectValue, Dictionary, Module, Op};
use crate::syntax::quote;

/// Each pair is the left module's, then the right's.
pub(crate) struct Difference {
    pub(crate) ops: [Op; 2],
    /// The part of the op that differs, such as "attribute `value`".
    pub(crate) part: String,
    pub(crate) found: [Found; 2],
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
    let mut comparison = Comparison {
        sides: [left, right].map(|module| Side::new(module, locations)),
        locations,
        ops: [left.root, right.root],
        matched: vec![None; left.nodes().len()],
        pending: Vec::new(),
    };
    let (part, found) = *comparison.modules().err()?;
    Some(Difference { ops: comparison.ops, part, found })
}

type Outcome = Result<(), Box<(String, [Found; 2])>>;

fn differs(part: impl Into<String>, found: [Found; 2]) -> Outcome {
    Err(Box::new((part.into(), found)))
}

fn same_number(part: impl FnOnce() -> String, numbers: [usize; 2]) -> Outcome {
    if numbers[0] == numbers[1] {
        Ok(())
    } else {
        differs(part(), numbers.map(|number| Found::Text(number.to_string())))
    }
}

/// A module, with its values and `distinct` attributes numbered in order of appearance.
struct Side<'m> {
    module: &'m Module,
    value_numbers: Vec<u32>,
    distinct_numbers: HashMap<Id, i64>,
    blobs_in_use: HashSet<&'m [u8]>,
    fingerprints: Fingerprints,
}

impl<'m> Side<'m> {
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

struct Comparison<'m> {
    sides: [Side<'m>; 2],
    locations: bool,
    ops: [Op; 2],
    /// For each interned value on the left, its equal on the right.
    matched: Vec<Option<Id>>,
    pending: Vec<[Id; 2]>,
}

impl<'m> Comparison<'m> {
    fn both<T: Copy, R>(&self, pair: [T; 2], read: impl Fn(T, &'m Module) -> R) -> [R; 2] {
        [0, 1].map(|side| read(pair[side], self.sides[side].module))
    }

    fn modules(&mut self) -> Outcome {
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
        self.resources()
    }

    /// One side has an op or a block where the other has none.
    fn uneven(&mut self, events: [Event; 2]) -> Outcome {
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
        differs("the next op", described.map(|(_, text)| Found::Text(text)))
    }

    fn op(&mut self) -> Outcome {
        let ops = self.ops;
        let names = self.both(ops, Op::name);
        if names[0] != names[1] {
            return differs("the name", names.map(|name| Found::Text(quote(name))));
        }
        self.operands()?;
        let [left, right] = self.both(ops, Op::results);
        same_number(|| "the number of results".into(), [left.len(), right.len()])?;
        for (index, (left, right)) in left.zip(right).enumerate() {
            let types = self.both([left, right], |value, module| Some(value.ty(module).0));
            self.values(types, || format!("the type of result {index}"))?;
        }
        let [left, right] = self.both(ops, Op::successors);
        same_number(|| "the number of successors".into(), [left.len(), right.len()])?;
        for (index, (&left, &right)) in left.iter().zip(right).enumerate() {
            let blocks =
                self.both([left, right], |block, module| block.data(module).index as usize);
            same_number(|| format!("the block number of successor {index}"), blocks)?;
        }
        same_number(
            || "the number of regions".into(),
            self.both(ops, |op, module| op.regions(module).len()),
        )?;
        self.dictionaries(self.both(ops, Op::named_properties), "property")?;
        self.values(self.both(ops, |op, module| op.data(module).properties), || {
            "the properties".into()
        })?;
        self.dictionaries(self.both(ops, Op::attributes), "attribute")?;
        self.values(
            self.both(ops, |op, module| op.data(module).location.filter(|_| self.locations)),
            || "the location".into(),
        )
    }

    fn operands(&mut self) -> Outcome {
        let [left, right] = self.both(self.ops, Op::operands);
        same_number(|| "the number of operands".into(), [left.len(), right.len()])?;
        for (index, (&left, &right)) in left.iter().zip(right).enumerate() {
            if self.sides[0].value_numbers[left.0.index()]
                != self.sides[1].value_numbers[right.0.index()]
            {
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

    fn block(&mut self, blocks: [Block; 2]) -> Outcome {
        self.ops =
            self.both(blocks, |block, module| block.parent_op(module).unwrap_or(module.root));
        let number = blocks[0].data(self.sides[0].module).index;
        let [left, right] = self.both(blocks, Block::arguments);
        same_number(
            || format!("the number of arguments of block {number}"),
            [left.len(), right.len()],
        )?;
        for (index, (&left, &right)) in left.iter().zip(right).enumerate() {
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

    fn dictionaries(&mut self, dictionaries: [Dictionary<'m>; 2], what: &str) -> Outcome {
        let [mut left, mut right] = dictionaries.map(Dictionary::iter);
        loop {
            let entries = [left.next(), right.next()];
            let Some(key) = entries.iter().flatten().map(|entry| entry.0).min() else {
                return Ok(());
            };
            let values =
                entries.map(|entry| entry.filter(|entry| entry.0 == key).map(|entry| entry.1.0));
            self.values(values, || format!("{what} {}", quote(key)))?;
        }
    }

    /// Reports the innermost parts that differ.
    fn values(&mut self, ids: [Option<Id>; 2], part: impl FnOnce() -> String) -> Outcome {
        match ids {
            [None, None] => return Ok(()),
            [Some(left), Some(right)] => self.pending.push([left, right]),
            _ => return differs(part(), ids.map(|id| id.map_or(Found::Nothing, Found::Value))),
        }
        while let Some(pair) = self.pending.pop() {
            // Marking before the parts are compared is safe, as any difference ends the comparison.
            if self.matched[pair[0].index()].replace(pair[1]) != Some(pair[1])
                && !self.same_outermost(pair)
            {
                return differs(part(), pair.map(Found::Value));
            }
        }
        Ok(())
    }

    /// Compares one level, and queues the parts.
    fn same_outermost(&mut self, pair: [Id; 2]) -> bool {
        let [left, right] = self.both(pair, |id, module| module.nodes().get(id));
        let shallow = |node: Node<'m>| (node.parts.len(), node.parts(&[]));
        let parts = left.parts.iter().zip(right.parts).map(|(&left, &right)| [left, right]);
        let same = match left.tag {
            tag if tag != right.tag => false,
            Tag::Distinct => {
                self.sides[0].distinct_numbers.get(&pair[0])
                    == self.sides[1].distinct_numbers.get(&pair[1])
            }
            tag if tag.is_dialect() => {
                let tags = |parts| self.both(parts, |id, module| module.nodes().tag(id));
                if shallow(left) != shallow(right)
                    || parts.clone().map(tags).any(|[left, right]| left != right)
                {
                    return self.same_when_spelled_out(pair);
                }
                true
            }
            _ => shallow(left) == shallow(right),
        };
        self.pending.extend(parts.rev());
        same
    }

    /// For bodies that are divided differently between text and nested values.
    fn same_when_spelled_out(&mut self, pair: [Id; 2]) -> bool {
        let [left, right] = self.both(pair, |id, module| DialectValue::new(module.nodes(), id));
        match (left.attribute_type(), right.attribute_type()) {
            (Some(left), Some(right)) => self.pending.push([left.0, right.0]),
            (None, None) => {}
            _ => return false,
        }
        let fingerprints = [0, 1].map(|index| {
            let side = &mut self.sides[index];
            side.fingerprints.compute(
                side.module.nodes(),
                Numbering::Given(&side.distinct_numbers),
                pair[index],
                Style::Data,
            )
        });
        let spelled = |index: usize| {
            (
                self.sides[index].module.nodes(),
                Numbering::Given(&self.sides[index].distinct_numbers),
                pair[index],
            )
        };
        left.namespace() == right.namespace()
            && fingerprints[0] == fingerprints[1]
            && spelling::confirm_same(spelled(0), spelled(1))
    }

    fn resources(&self) -> Outcome {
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
