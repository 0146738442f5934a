//! Which op a dump is of. Its header does not say, and several ops may have one name, or none.
//!
//! A pass manager takes the ops of one depth in their order, and runs the same passes on each. So how
//! far each op has come tells whose turn it may be, and likeness decides among those.

use std::hash::BuildHasher;

use hashbrown::{HashMap, HashSet};

use super::header::Header;
use super::history::{DumpIdentity, History, SightingId, pieces_of};
use crate::diff::digest::Digest;

/// At most this many ops of one name are compared with a dump, to bound the time.
const MOST_NAMESAKES: usize = 64;
const LONGEST_PIPELINE: usize = 4096;
/// How much liker another op must be, to be taken out of turn. Two functions of one name may well
/// become equal, but two ops that only their contents tell apart do not.
const LEAD_IF_NAMED: f64 = 0.5;
const LEAD_IF_UNNAMED: f64 = 0.2;
/// When the passes start over on an op that is less alike than this, it is another op.
const LIKE_AT_TOP: f64 = 0.2;
const LIKE_INSIDE: f64 = 0.5;

#[derive(Default)]
pub(super) struct SightMatcher {
    /// For the ops of one name and depth, the headers that the furthest of them has had.
    pipelines: HashMap<(DumpIdentity, usize), Vec<u64>>,
}

/// One dump that is being matched.
struct DumpMatcher<'s> {
    history: &'s History,
    dump: &'s Digest<'s>,
    key: DumpIdentity,
    /// The hash of its header.
    title: u64,
}

fn title(header: &Header) -> u64 {
    foldhash::fast::FixedState::default().hash_one((header.when, &header.name, &header.argument))
}

impl SightMatcher {
    /// `None` for an op that was not seen before. An earlier compilation that it replaces is forgotten.
    pub(super) fn find(
        &self,
        history: &mut History,
        dump: &Digest<'_>,
        header: &Header,
    ) -> Option<SightingId> {
        let search = DumpMatcher {
            history,
            dump,
            key: DumpIdentity::of(&dump.items[0]),
            title: title(header),
        };
        let namesakes: Vec<SightingId> = history.namesakes(&search.key).collect();
        let id = match namesakes[..] {
            [] => return search.renamed_module(),
            [only] => only,
            _ => search.holder().or_else(|| self.choose(&search, &namesakes))?,
        };
        if !self.is_another_op(&search, id) {
            return Some(id);
        }
        if history.nodes[&id].parent.is_none() {
            history.remove(id);
        }
        None
    }

    /// Notes that a node has had a dump.
    pub(super) fn count(&mut self, history: &mut History, id: SightingId, header: &Header) {
        let node = &history.nodes[&id];
        let group = (node.key.clone(), node.place.len());
        let is_idle = |other: SightingId| {
            let other = &history.nodes[&other];
            other.dumps_seen == 0 || other.place.len() != group.1
        };
        let starts_afresh = node.dumps_seen == 0 && history.namesakes(&node.key).all(is_idle);
        // Pipelines outlive their ops, so they are cleared out now and then.
        if self.pipelines.len() > 2 * history.nodes.len() {
            self.pipelines.retain(|(key, _), _| history.namesakes(key).next().is_some());
        }
        let pipeline = self.pipelines.entry(group).or_default();
        if starts_afresh {
            pipeline.clear();
        }
        if node.dumps_seen == pipeline.len() && pipeline.len() < LONGEST_PIPELINE {
            pipeline.push(title(header));
        }
        history.nodes.entry(id).and_modify(|node| {
            (node.dumps_seen, node.last_title) = (node.dumps_seen + 1, Some(title(header)));
        });
    }

    /// Whether the last dump of a node had this header too.
    pub(super) fn repeats_last_pass(
        &self,
        history: &History,
        id: SightingId,
        header: &Header,
    ) -> bool {
        history.nodes[&id].last_title == Some(title(header))
    }

    fn pipeline(&self, search: &DumpMatcher<'_>, id: SightingId) -> &[u64] {
        let group = (search.key.clone(), search.history.nodes[&id].place.len());
        self.pipelines.get(&group).map_or(&[], Vec::as_slice)
    }

    /// The likest of the choices at each depth.
    fn choose(&self, search: &DumpMatcher<'_>, namesakes: &[SightingId]) -> Option<SightingId> {
        let depth = |id: &SightingId| search.history.nodes[id].place.len();
        let choices = namesakes.chunk_by(|a, b| depth(a) == depth(b)).filter_map(|group| {
            let in_turn = search.likest(self.in_turn(search, group));
            if in_turn.is_some_and(|(_, likeness)| likeness >= 1.0) {
                return in_turn;
            }
            let any = search.likest(group.iter().copied())?;
            let lead = match search.key.symbol {
                Some(_) => LEAD_IF_NAMED,
                None if any.1 >= 1.0 => 0.0,
                None => LEAD_IF_UNNAMED,
            };
            in_turn.filter(|(_, likeness)| likeness + lead >= any.1).or(Some(any))
        });
        choices.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|(id, _)| id)
    }

    /// The ops of one depth whose turn it may be, the likeliest first. With threads, several are under way.
    fn in_turn(&self, search: &DumpMatcher<'_>, group: &[SightingId]) -> Vec<SightingId> {
        let (pipeline, seen) = (self.pipeline(search, group[0]), |id: &SightingId| {
            search.history.nodes[id].dumps_seen
        });
        let started = group.iter().filter(|id| seen(id) > 0).count();
        let starts = started == 0 || pipeline.first() == Some(&search.title);
        let next = group.iter().find(|id| starts && seen(id) == 0);
        let expecting =
            group.iter().filter(|id| seen(id) > 0 && pipeline.get(seen(id)) == Some(&search.title));
        // Until a second op has started, the first pass may also be one that runs again.
        let may_grow = next.is_none() || started == 1 && pipeline.len() > 1;
        let furthest = group.iter().filter(|id| may_grow && seen(id) >= pipeline.len());
        expecting.chain(next).chain(furthest).copied().collect()
    }

    /// Whether the passes have started over on an op that merely has the name of this one.
    fn is_another_op(&self, search: &DumpMatcher<'_>, id: SightingId) -> bool {
        let node = &search.history.nodes[&id];
        let is_anonymous = search.key.symbol.is_none() && !search.key.is_module();
        let least = match node.parent {
            None if is_anonymous => 1.0,
            None => LIKE_AT_TOP,
            Some(_) if is_anonymous => LIKE_INSIDE,
            Some(_) => return false,
        };
        node.dumps_seen > 0
            && self.pipeline(search, id).first() == Some(&search.title)
            && (search.likeness(id) < least
                || node.parent.is_none() && search.is_another_program(id))
    }
}

impl DumpMatcher<'_> {
    fn likeness(&self, id: SightingId) -> f64 {
        self.history.picture(id).likeness(self.dump, pieces_of(self.dump, 0))
    }

    /// Whether a module shares no symbol with the dump, or its passes would have undone their work.
    fn is_another_program(&self, id: SightingId) -> bool {
        let Some(first) = &self.history.nodes[&id].first_dump else { return false };
        let symbols = |digest: &Digest<'_>| -> HashSet<Vec<u8>> {
            digest.items[1..].iter().filter_map(|item| Some(item.symbol()?.into_owned())).collect()
        };
        let (known, shown) = (symbols(&self.history.picture(id)), symbols(self.dump));
        !known.is_empty() && !shown.is_empty() && known.is_disjoint(&shown)
            || first.likeness(self.dump, self.dump.all()) > self.likeness(id)
    }

    /// The first of those that have most in common with the dump.
    fn likest(
        &self,
        candidates: impl IntoIterator<Item = SightingId>,
    ) -> Option<(SightingId, f64)> {
        let mut best: Option<(SightingId, f64)> = None;
        for id in candidates.into_iter().take(MOST_NAMESAKES) {
            let likeness = self.likeness(id);
            best = best.filter(|&(_, most)| most >= likeness).or(Some((id, likeness)));
            if likeness >= 1.0 {
                break;
            }
        }
        best
    }

    /// An op is known by a symbol that only it holds, unless it holds a namesake too.
    fn holder(&self) -> Option<SightingId> {
        let inside = || self.dump.items[1..].iter().map(DumpIdentity::of);
        if inside().any(|key| key == self.key) {
            return None;
        }
        inside().filter(|key| key.symbol.is_some()).take(MOST_NAMESAKES).find_map(|key| {
            let mut found = self.history.namesakes(&key);
            let only = found.next().filter(|_| found.next().is_none())?;
            self.history.nodes[&only]
                .parent
                .filter(|parent| self.history.nodes[parent].key == self.key)
        })
    }

    /// A pass may give the outermost module a name, or another one.
    fn renamed_module(&self) -> Option<SightingId> {
        let latest = self.history.modules.back().copied().filter(|_| self.key.is_module());
        latest.filter(|&id| self.likeness(id) > LIKE_INSIDE)
    }
}
