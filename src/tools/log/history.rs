//! The last that was seen of each op, whether alone or inside the dump of a module.
//!
//! The ops form a tree, and each points into the dump that showed it last. So a function's dump
//! costs only its own size, and a dump is freed once nothing points into it.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use hashbrown::HashMap;

use crate::diff::digest::{Digest, Item};

/// Of more ops that have one name, only this many are compared with a dump.
const MOST_NAMESAKES: usize = 64;

type Shared = Arc<Digest<'static>>;
/// The op's name without its dialect, which is not always printed, and its symbol.
type Key = (Vec<u8>, Option<Vec<u8>>);
type Id = u64;

struct Node {
    key: Key,
    parent: Option<Id>,
    depth: usize,
    dump: Shared,
    /// The op's index among the dump's items.
    item: usize,
    /// The nodes that stand for some of its pieces.
    children: Vec<(Range<usize>, Id)>,
}

#[derive(Default)]
pub(super) struct History {
    nodes: HashMap<Id, Node>,
    /// With their depths, so that the outermost comes first.
    by_key: HashMap<Key, BTreeSet<(usize, Id)>>,
    next_id: Id,
}

fn key(item: &Item) -> Key {
    let name = item.op_name.rsplit(|&byte| byte == b'.').next().unwrap_or_default();
    (name.to_vec(), item.symbol().map(|symbol| symbol.into_owned()))
}

/// The pieces of a dump that show its op. The resources belong to the module.
pub(super) fn subject(dump: &Digest<'_>) -> Range<usize> {
    match dump.items.first() {
        Some(item) if key(item).0 != b"module" => item.pieces.clone(),
        _ => dump.all(),
    }
}

impl History {
    /// Takes in a dump, and gives the last that was seen of its op.
    pub(super) fn record(&mut self, dump: &Shared) -> Option<Shared> {
        let key = key(dump.items.first()?);
        let Some(id) = self.find(&key, dump) else {
            // With several earlier ops that it could be, it is not known which to replace.
            if !self.by_key.contains_key(&key) {
                let id = self.add(key, None, dump, 0);
                self.add_children(id, dump);
            }
            return None;
        };
        let previous = self.picture(id);
        let node = self.nodes.get_mut(&id)?;
        (node.dump, node.item) = (Arc::clone(dump), 0);
        std::mem::take(&mut node.children).into_iter().for_each(|(_, child)| self.remove(child));
        self.add_children(id, dump);
        Some(previous)
    }

    fn namesakes(&self, key: &Key) -> Vec<(usize, Id)> {
        self.by_key.get(key).into_iter().flatten().copied().take(MOST_NAMESAKES).collect()
    }

    fn find(&self, wanted: &Key, dump: &Digest<'_>) -> Option<Id> {
        let namesakes = self.namesakes(wanted);
        let [(outermost, first), (second, _), ..] = namesakes[..] else {
            return namesakes.first().map(|&(_, id)| id);
        };
        // A module without a name is known by what it holds.
        let inside =
            dump.items[1..].iter().filter(|item| item.symbol().is_some()).take(MOST_NAMESAKES);
        let mut holders =
            inside.map(|item| self.namesakes(&key(item))).filter_map(|found| match found[..] {
                [(_, id)] => {
                    self.nodes[&id].parent.filter(|parent| self.nodes[parent].key == *wanted)
                }
                _ => None,
            });
        let holds_module = dump.items[1..].iter().any(|item| key(item) == *wanted);
        let is_unchanged = |&id: &Id| self.picture(id).equals(dump, subject(dump));
        (holders.next().filter(|_| !holds_module))
            .or_else(|| namesakes.iter().map(|&(_, id)| id).find(is_unchanged))
            .or_else(|| wanted.1.as_ref().and_then(|_| self.likest(&namesakes, dump)))
            .or((outermost < second).then_some(first))
    }

    /// The op that has more in common with a dump than any other, if all were compared.
    fn likest(&self, namesakes: &[(usize, Id)], dump: &Digest<'_>) -> Option<Id> {
        if namesakes.len() == MOST_NAMESAKES {
            return None;
        }
        let likeness =
            |&(_, id): &(usize, Id)| (self.picture(id).likeness(dump, subject(dump)), id);
        let mut ranked: Vec<_> = namesakes.iter().map(likeness).collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        (ranked[0].0 > ranked[1].0).then_some(ranked[0].1)
    }

    fn add(&mut self, key: Key, parent: Option<Id>, dump: &Shared, item: usize) -> Id {
        let (id, depth) = (self.next_id, parent.map_or(0, |it| self.nodes[&it].depth + 1));
        self.next_id += 1;
        self.by_key.entry(key.clone()).or_default().insert((depth, id));
        self.nodes.insert(
            id,
            Node { key, parent, depth, dump: Arc::clone(dump), item, children: Vec::new() },
        );
        id
    }

    fn add_children(&mut self, root: Id, dump: &Shared) {
        let mut open = vec![(subject(dump).end, root)];
        for (index, item) in dump.items.iter().enumerate().skip(1) {
            while open.pop_if(|(end, _)| *end <= item.pieces.start).is_some() {}
            let (Some(&(_, parent)), key) = (open.last(), key(item)) else { return };
            // An op that was seen alone has now been found its place.
            if let Some(&(0, alone)) = self.by_key.get(&key).and_then(BTreeSet::first)
                && key.1.is_some()
                && self.outermost(root) != alone
            {
                self.remove(alone);
            }
            let id = self.add(key, Some(parent), dump, index);
            self.nodes.entry(parent).and_modify(|it| it.children.push((item.pieces.clone(), id)));
            open.push((item.pieces.end, id));
        }
    }

    fn outermost(&self, id: Id) -> Id {
        std::iter::successors(Some(id), |id| self.nodes[id].parent).last().unwrap_or(id)
    }

    fn remove(&mut self, id: Id) {
        let mut pending = vec![id];
        while let Some((id, node)) = pending.pop().and_then(|id| self.nodes.remove_entry(&id)) {
            pending.extend(node.children.iter().map(|&(_, child)| child));
            let namesakes = self.by_key.entry(node.key.clone()).or_default();
            namesakes.remove(&(node.depth, id));
            if namesakes.is_empty() {
                self.by_key.remove(&node.key);
            }
        }
    }

    /// The op as it now stands, with the latest of each op inside it.
    fn picture(&self, id: Id) -> Shared {
        let root = &self.nodes[&id];
        if root.item == 0 && subject(&root.dump) == root.dump.all() && self.is_intact(id) {
            return Arc::clone(&root.dump);
        }
        let mut picture = Digest::default();
        // For each open node: its item in the picture, its next child and its next piece. Each
        // dump has its own indentation, so `shift` moves a node's lines to their place in the root.
        let mut open = Vec::new();
        let enter = |node: &'_ Node, picture: &mut Digest<'_>| {
            let (item, start) = (&node.dump.items[node.item], picture.all().end);
            picture.items.push(item.at(start..start));
            (picture.items.len() - 1, 0, node.pieces().start)
        };
        let indentation = |node: &Node| node.dump.indentation(node.pieces().start);
        open.push((root, -indentation(root), enter(root, &mut picture)));
        while let Some((node, shift, (item, child, piece))) = open.pop() {
            let Some((pieces, id)) = node.children.get(child) else {
                picture.append(&node.dump, piece..node.pieces().end, shift);
                picture.items[item].pieces.end = picture.all().end;
                continue;
            };
            picture.append(&node.dump, piece..pieces.start, shift);
            open.push((node, shift, (item, child + 1, pieces.end)));
            let (inner, place) = (&self.nodes[id], node.dump.indentation(pieces.start) + shift);
            open.push((inner, place - indentation(inner), enter(inner, &mut picture)));
        }
        Arc::new(picture)
    }

    /// Whether nothing inside an op has been dumped since the op itself was.
    fn is_intact(&self, id: Id) -> bool {
        let (dump, mut pending) = (&self.nodes[&id].dump, vec![id]);
        while let Some(node) = pending.pop().map(|id| &self.nodes[&id]) {
            if !Arc::ptr_eq(&node.dump, dump) {
                return false;
            }
            pending.extend(node.children.iter().map(|&(_, child)| child));
        }
        true
    }
}

impl Node {
    fn pieces(&self) -> Range<usize> {
        match (self.item, self.parent) {
            (0, None) => subject(&self.dump),
            _ => self.dump.items[self.item].pieces.clone(),
        }
    }
}
