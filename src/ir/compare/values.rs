//! Comparing types, attributes and locations, down to the innermost parts that differ.

use super::{Agreement, Found, ModuleComparison, Step, differs};
use crate::ir::spelling::{self, Numbering, Style};
use crate::ir::store::{Id, Node, Tag};
use crate::ir::{DialectValue, Dictionary};
use crate::syntax::quote;

/// Two values, and which part they are of the values that hold them.
#[derive(Clone, Copy)]
pub(super) struct ComparedPair {
    pair: [Id; 2],
    depth: usize,
    index: usize,
}

impl<'m> ModuleComparison<'m> {
    pub(super) fn dictionaries(
        &mut self,
        dictionaries: [Dictionary<'m>; 2],
        what: &str,
    ) -> Agreement {
        let [mut left, mut right] = dictionaries.map(|it| it.iter().peekable());
        loop {
            let Some(key) = left.peek().into_iter().chain(right.peek()).map(|it| it.0).min() else {
                return Ok(());
            };
            let values =
                [&mut left, &mut right].map(|it| it.next_if(|it| it.0 == key).map(|it| it.1.0));
            if let Some(found) = self.innermost_difference(values) {
                let mut name = key.to_string();
                self.path = vec![Step::Key(key.to_vec())];
                let is_whole = self.follow_trail(&mut name);
                self.note(differs(part_of(is_whole, format!("{what} {}", quote(name))), found))?;
            }
        }
    }

    /// Extends the path, and `name` with it, through arrays and dictionaries. Tells whether it
    /// reaches the values that differ.
    fn follow_trail(&mut self, name: &mut String) -> bool {
        for visits in self.trail.windows(2) {
            let (outer, index) =
                (self.sides[0].module.nodes().get(visits[0].pair[0]), visits[1].index);
            match outer.tag {
                Tag::Array => {
                    *name += &format!("[{index}]");
                    self.path.push(Step::Index(index));
                }
                Tag::Dictionary => {
                    *name += &format!(".{}", String::from_utf8_lossy(outer.string(index)));
                    self.path.push(Step::Key(outer.string(index).to_vec()));
                }
                _ => return false,
            }
        }
        true
    }

    pub(super) fn values(
        &mut self,
        ids: [Option<Id>; 2],
        part: impl FnOnce() -> String,
    ) -> Agreement {
        match self.innermost_difference(ids) {
            Some(found) => self.note(differs(part_of(self.trail.len() <= 1, part()), found)),
            None => Ok(()),
        }
    }

    /// Leaves the trail that leads to it.
    fn innermost_difference(&mut self, ids: [Option<Id>; 2]) -> Option<[Found; 2]> {
        self.trail.clear();
        match ids {
            [None, None] => return None,
            [Some(left), Some(right)] => {
                self.pending.push(ComparedPair { pair: [left, right], depth: 0, index: 0 })
            }
            _ => return Some(ids.map(|id| id.map_or(Found::Nothing, Found::Value))),
        }
        while let Some(visit @ ComparedPair { pair, depth, .. }) = self.pending.pop() {
            // The pair is marked before its parts are compared, and unmarked if they differ.
            if self.matched[pair[0].index()].replace(pair[1]) == Some(pair[1]) {
                continue;
            }
            self.trail.truncate(depth);
            self.trail.push(visit);
            if !self.same_outermost(pair) {
                self.pending.clear();
                self.trail.iter().for_each(|visit| self.matched[visit.pair[0].index()] = None);
                return Some(pair.map(Found::Value));
            }
        }
        None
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
        let depth = self.trail.len();
        self.pending.extend(parts.enumerate().rev().map(|(index, pair)| ComparedPair {
            pair,
            depth,
            index,
        }));
        same
    }

    /// For bodies that are divided differently between text and nested values.
    fn same_when_spelled_out(&mut self, pair: [Id; 2]) -> bool {
        let [left, right] = self.both(pair, |id, module| DialectValue::new(module.nodes(), id));
        match (left.attribute_type(), right.attribute_type()) {
            (Some(left), Some(right)) => self.pending.push(ComparedPair {
                pair: [left.0, right.0],
                depth: self.trail.len(),
                index: 0,
            }),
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
            && (fingerprints[0] == fingerprints[1]
                && spelling::same_bytes([0, 1].map(spelled), &mut self.same_spellings)
                || self.by_tokens && spelling::same_tokens([0, 1].map(spelled)))
    }
}

fn part_of(is_whole: bool, whole: String) -> String {
    if is_whole { whole } else { format!("part of {whole}") }
}
