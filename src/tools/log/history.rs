//! The last that was seen of each op, whether alone or inside the dump of a module.
//!
//! The ops form a tree, and each points into the dump that showed it last. So a function's dump
//! costs only its own size, and a dump is freed once nothing points into it.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;
use std::sync::Arc;

use hashbrown::HashMap;

use crate::diff::digest::{Digest, Item};
use crate::outline::WrittenOp;

/// A log may hold any number of compilations, and only this many of their modules are remembered.
const MOST_MODULES: usize = 16;

pub(super) type Shared = Arc<Digest<'static>>;
pub(super) type SightingId = u64;

/// What a dump shows of which op it is.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct DumpIdentity {
    /// Without its dialect, which is not always printed.
    pub(super) op_name: Vec<u8>,
    pub(super) symbol: Option<Vec<u8>>,
}

impl DumpIdentity {
    pub(super) fn of(item: &Item) -> Self {
        let op_name = WrittenOp::alone(&item.op_name).last_part().to_vec();
        Self { op_name, symbol: item.symbol().map(|symbol| symbol.into_owned()) }
    }

    pub(super) fn is_module(&self) -> bool {
        WrittenOp::alone(&self.op_name).is_builtin_module()
    }
}

pub(super) struct Sighting {
    pub(super) key: DumpIdentity,
    pub(super) parent: Option<SightingId>,
    /// The ids of the nodes from its root down to it. Those of siblings rise in the order of the text.
    pub(super) place: Vec<u64>,
    /// How many dumps it has had since the op around it had one.
    pub(super) dumps_seen: usize,
    /// The hash of the header of the last of those.
    pub(super) last_title: Option<u64>,
    /// Of a module that stands in no other op.
    pub(super) first_dump: Option<Shared>,
    dump: Shared,
    /// The op's index among the dump's items.
    item: usize,
    /// The nodes that stand for some of its pieces.
    children: Vec<(Range<usize>, SightingId)>,
}

#[derive(Default)]
pub(super) struct History {
    pub(super) nodes: HashMap<SightingId, Sighting>,
    /// The outermost come first, and those of one depth in the order of the text.
    by_key: HashMap<DumpIdentity, BTreeMap<(usize, Vec<u64>), SightingId>>,
    /// The roots that are modules, the oldest first.
    pub(super) modules: VecDeque<SightingId>,
    /// The nodes that have gone since this was last emptied.
    pub(super) removed: Vec<SightingId>,
    next_id: SightingId,
}

/// The pieces of an item. The resources of a dump belong to its module.
pub(super) fn pieces_of(dump: &Digest<'_>, item: usize) -> Range<usize> {
    if item == 0 && dump.items[0].is_module() {
        dump.all()
    } else {
        dump.items[item].pieces.clone()
    }
}

/// An item as a digest of its own, which starts at the margin.
pub(super) fn cut_out(dump: &Shared, item: usize) -> Shared {
    let pieces = pieces_of(dump, item);
    if pieces == dump.all() {
        return Arc::clone(dump);
    }
    let mut part = Digest::default();
    part.append(dump, pieces.clone(), -dump.indentation(pieces.start));
    let inside = dump.items[item..].iter().take_while(|inner| inner.pieces.start < pieces.end);
    let moved = |at: usize| at - pieces.start;
    part.items =
        inside.map(|inner| inner.at(moved(inner.pieces.start)..moved(inner.pieces.end))).collect();
    Arc::new(part)
}

/// The items that stand directly in one.
fn items_in<'d>(dump: &'d Digest<'_>, item: usize) -> impl Iterator<Item = usize> + 'd {
    let (end, mut passed) = (dump.items[item].pieces.end, 0);
    let inside =
        (item + 1..dump.items.len()).take_while(move |&inner| dump.items[inner].pieces.start < end);
    inside.filter(move |&inner| {
        let is_direct = dump.items[inner].pieces.start >= passed;
        passed = passed.max(dump.items[inner].pieces.end);
        is_direct
    })
}

impl History {
    pub(super) fn namesakes(
        &self,
        key: &DumpIdentity,
    ) -> impl Iterator<Item = SightingId> + use<'_> {
        self.by_key.get(key).into_iter().flat_map(BTreeMap::values).copied()
    }

    /// The node itself, and then each one around it.
    pub(super) fn outwards(&self, id: SightingId) -> impl Iterator<Item = SightingId> {
        std::iter::successors(Some(id), |id| self.nodes[id].parent)
    }

    pub(super) fn children(&self, id: SightingId) -> impl Iterator<Item = SightingId> {
        self.nodes[&id].children.iter().map(|&(_, child)| child)
    }

    /// Each op in a node, with the item that shows it in a later dump of that node.
    pub(super) fn pair_children(
        &self,
        id: SightingId,
        dump: &Digest<'_>,
        item: usize,
    ) -> Vec<(SightingId, usize)> {
        let mut items = HashMap::<DumpIdentity, VecDeque<usize>>::new();
        for inner in items_in(dump, item) {
            items.entry(DumpIdentity::of(&dump.items[inner])).or_default().push_back(inner);
        }
        let pair =
            |child: SightingId| Some((child, items.get_mut(&self.nodes[&child].key)?.pop_front()?));
        self.children(id).filter_map(pair).collect()
    }

    /// Adds the op of a dump, at the end of `parent` if that is known to have gained it.
    pub(super) fn add_op(&mut self, dump: &Shared, parent: Option<SightingId>) -> SightingId {
        let closer = |node: &Sighting| node.dump.items[node.item].pieces.end - 1;
        let end = parent.map_or(0, |parent| closer(&self.nodes[&parent]));
        let id = self.add(parent, end..end, dump, 0);
        self.add_children(id, dump, 0);
        if parent.is_none() && dump.items[0].is_module() {
            self.modules.push_back(id);
            self.nodes.entry(id).and_modify(|node| node.first_dump = Some(Arc::clone(dump)));
        }
        if self.modules.len() > MOST_MODULES {
            self.remove(self.modules[0]);
        }
        id
    }

    /// Takes an item as the new state of a node.
    pub(super) fn update(&mut self, id: SightingId, dump: &Shared, item: usize) {
        if Arc::ptr_eq(&self.nodes[&id].dump, dump)
            && self.nodes[&id].item == item
            && self.is_intact(id)
        {
            return;
        }
        self.unlist(id);
        let Some(node) = self.nodes.get_mut(&id) else { return };
        (node.key, node.dump, node.item) =
            (DumpIdentity::of(&dump.items[item]), Arc::clone(dump), item);
        std::mem::take(&mut node.children).into_iter().for_each(|(_, child)| self.remove(child));
        self.list(id);
        self.add_children(id, dump, item);
    }

    fn add(
        &mut self,
        parent: Option<SightingId>,
        pieces: Range<usize>,
        dump: &Shared,
        item: usize,
    ) -> SightingId {
        let id = self.next_id;
        self.next_id += 1;
        let mut place = Vec::new();
        if let Some(parent) = parent.and_then(|parent| self.nodes.get_mut(&parent)) {
            place.clone_from(&parent.place);
            parent.children.push((pieces, id));
        }
        place.push(id);
        let (key, dump) = (DumpIdentity::of(&dump.items[item]), Arc::clone(dump));
        self.nodes.insert(
            id,
            Sighting {
                key,
                parent,
                place,
                dumps_seen: 0,
                last_title: None,
                first_dump: None,
                dump,
                item,
                children: Vec::new(),
            },
        );
        self.list(id);
        id
    }

    fn add_children(&mut self, root: SightingId, dump: &Shared, item: usize) {
        let mut open = vec![(dump.items[item].pieces.end, root)];
        for (index, inner) in dump.items.iter().enumerate().skip(item + 1) {
            while open.pop_if(|(end, _)| *end <= inner.pieces.start).is_some() {}
            let Some(&(_, parent)) = open.last() else { return };
            let id = self.add(Some(parent), inner.pieces.clone(), dump, index);
            // An op that was seen alone has now been found its place.
            if let Some(alone) = self.seen_alone(&self.nodes[&id].key)
                && self.nodes[&id].place[0] != alone
            {
                self.remove(alone);
            }
            open.push((inner.pieces.end, id));
        }
    }

    /// The op with this symbol, if it has only been seen with nothing around it.
    pub(super) fn seen_alone(&self, key: &DumpIdentity) -> Option<SightingId> {
        self.namesakes(key)
            .next()
            .filter(|id| key.symbol.is_some() && self.nodes[id].parent.is_none())
    }

    /// Forgets a node and all in it. One that has a parent must already be taken out of that.
    pub(super) fn remove(&mut self, id: SightingId) {
        self.modules.retain(|&module| module != id);
        let mut pending = vec![id];
        while let Some(id) = pending.pop() {
            pending.extend(self.children(id));
            self.unlist(id);
            self.nodes.remove(&id);
            self.removed.push(id);
        }
    }

    fn list(&mut self, id: SightingId) {
        let Sighting { key, place, .. } = &self.nodes[&id];
        self.by_key.entry(key.clone()).or_default().insert((place.len(), place.clone()), id);
    }

    fn unlist(&mut self, id: SightingId) {
        let Sighting { key, place, .. } = &self.nodes[&id];
        let Some(namesakes) = self.by_key.get_mut(key) else { return };
        namesakes.remove(&(place.len(), place.clone()));
        if namesakes.is_empty() {
            self.by_key.remove(key);
        }
    }

    /// The op as it now stands, with the latest of each op inside it.
    pub(super) fn picture(&self, id: SightingId) -> Shared {
        let root = &self.nodes[&id];
        if root.pieces() == root.dump.all() && self.is_intact(id) {
            return Arc::clone(&root.dump);
        }
        let mut picture = Digest::default();
        // For each open node: its item in the picture, its next child and its next piece. Each
        // dump has its own indentation, so `shift` moves a node's lines to their place in the root.
        let mut open = Vec::new();
        let enter = |node: &'_ Sighting, picture: &mut Digest<'_>| {
            let (item, start) = (&node.dump.items[node.item], picture.all().end);
            picture.items.push(item.at(start..start));
            (picture.items.len() - 1, 0, node.pieces().start)
        };
        let indentation = |node: &Sighting| node.dump.indentation(node.pieces().start);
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
    fn is_intact(&self, id: SightingId) -> bool {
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

impl Sighting {
    fn pieces(&self) -> Range<usize> {
        match self.parent {
            None => pieces_of(&self.dump, self.item),
            Some(_) => self.dump.items[self.item].pieces.clone(),
        }
    }

    /// Whether the dump that showed it could have shown an op in it.
    pub(super) fn shows_symbols(&self) -> bool {
        let holds_symbols = self.key.is_module() || !self.children.is_empty();
        holds_symbols && !self.dump.hides_regions && self.dump.items[self.item].pieces.len() > 1
    }
}
