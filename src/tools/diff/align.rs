//! Lining up two runs of pieces, in time that grows little faster than their length.

use hashbrown::{HashMap, HashSet};

use super::digest::Digest;
use super::fingerprint::combine;

/// This many pieces of each side can be given the best alignment there is.
const WINDOW: usize = 256;
/// How often a gap between anchors is searched for more anchors.
const ROUNDS: usize = 3;

/// Hashes of a piece. Only pieces of the same shape are ever paired.
#[derive(Clone, Copy)]
pub(super) struct AlignmentKeys {
    /// With all that it depends on.
    deep: u64,
    /// With the shapes of the pieces that it uses.
    near: u64,
    /// With how far away those are.
    placed: u64,
    shape: u64,
}

impl AlignmentKeys {
    /// The same keys, for a piece that may be paired only with one that has the same `tag`.
    pub(super) fn tagged(self, tag: u64) -> Self {
        let [deep, near, shape] = [self.deep, self.near, self.shape].map(|key| combine(key, tag));
        Self { deep, near, shape, ..self }
    }
}

pub(super) fn keys(digest: &Digest<'_>) -> Vec<AlignmentKeys> {
    let (mut all, mut heads) =
        (Vec::<AlignmentKeys>::with_capacity(digest.pieces.len()), Vec::<AlignmentKeys>::new());
    for (index, piece) in digest.pieces.iter().enumerate() {
        let (shape, mut deep, mut near, mut placed) = (piece.shape, piece.shape, piece.shape, 0);
        // A `}` is told from the others by what it closes.
        if let Some(head) = heads.pop_if(|_| piece.closes_region) {
            (deep, near) = (combine(deep, head.deep), combine(near, head.shape));
        }
        for (target, ordinal) in digest.uses(index) {
            placed = combine(placed, index.abs_diff(target.unwrap_or(index)) as u64);
            // An argument is told by its place alone, so that a new signature does not change all.
            let target = target.filter(|&it| !digest.pieces[it].opens_region);
            let used = target.map_or(0, |it| digest.pieces[it].shape);
            let history = target.and_then(|it| all.get(it)).map_or(used, |it| it.deep);
            deep = combine(deep, history ^ u64::from(ordinal));
            near = combine(near, used ^ u64::from(ordinal));
        }
        all.push(AlignmentKeys { deep, near, placed, shape });
        heads.extend(piece.opens_region.then_some(all[index]));
    }
    all
}

/// Pairs indices of `old` with indices of `new`, in order.
pub(super) fn align(old: &[AlignmentKeys], new: &[AlignmentKeys]) -> Vec<(usize, usize)> {
    let mut pairs = Vec::new();
    fill([old, new], (0, 0), ROUNDS, &mut pairs);
    pairs.retain(|&(a, b)| old[a].shape == new[b].shape);
    pairs
}

/// Adds the pairs of two runs that start at `base`.
fn fill(
    [old, new]: [&[AlignmentKeys]; 2],
    base: (usize, usize),
    rounds: usize,
    pairs: &mut Vec<(usize, usize)>,
) {
    let is_same = |(a, b): &(&AlignmentKeys, &AlignmentKeys)| a.deep == b.deep;
    let head = old.iter().zip(new).take_while(is_same).count();
    let tail = old[head..].iter().rev().zip(new[head..].iter().rev()).take_while(is_same).count();
    pairs.extend((0..head).map(|n| (base.0 + n, base.1 + n)));
    let (old, new) = (&old[head..old.len() - tail], &new[head..new.len() - tail]);
    let at = |a: usize, b: usize| (base.0 + head + a, base.1 + head + b);
    let is_large = old.len().saturating_mul(new.len()) > WINDOW * WINDOW;
    let anchors =
        if is_large && rounds > 0 { longest_rising(candidates(old, new)) } else { Vec::new() };
    if anchors.is_empty() {
        let found = if is_large { window_by_window(old, new) } else { best_alignment(old, new) };
        pairs.extend(found.into_iter().map(|(a, b)| at(a, b)));
    } else {
        let mut from = (0, 0);
        for (a, b) in anchors.into_iter().chain([(old.len(), new.len())]) {
            fill([&old[from.0..a], &new[from.1..b]], at(from.0, from.1), rounds - 1, pairs);
            pairs.extend((a < old.len()).then(|| at(a, b)));
            from = (a + 1, b + 1);
        }
    }
    pairs.extend((0..tail).map(|n| at(old.len() + n, new.len() + n)));
}

/// Pairs the pieces whose key is as frequent on both sides, first with first, trying the most
/// telling key first.
fn candidates(old: &[AlignmentKeys], new: &[AlignmentKeys]) -> Vec<(usize, usize)> {
    let (mut partners, mut is_taken) = (vec![None; old.len()], vec![false; new.len()]);
    let levels: [fn(&AlignmentKeys) -> u64; 3] = [|it| it.deep, |it| it.near, |it| it.shape];
    for key in levels {
        let mut groups = HashMap::<u64, [smallvec::SmallVec<[u32; 2]>; 2]>::new();
        for (a, keys) in old.iter().enumerate().filter(|it| partners[it.0].is_none()) {
            groups.entry(key(keys)).or_default()[0].push(a as u32);
        }
        for (b, keys) in new.iter().enumerate().filter(|it| !is_taken[it.0]) {
            groups.get_mut(&key(keys)).into_iter().for_each(|group| group[1].push(b as u32));
        }
        for (&a, &b) in
            groups.values().filter(|[a, b]| a.len() == b.len()).flat_map(|[a, b]| a.iter().zip(b))
        {
            (partners[a as usize], is_taken[b as usize]) = (Some(b as usize), true);
        }
    }
    partners.into_iter().enumerate().filter_map(|(a, b)| Some((a, b?))).collect()
}

/// The most pairs whose second parts rise, by patience sorting.
fn longest_rising(pairs: Vec<(usize, usize)>) -> Vec<(usize, usize)> {
    let (mut tops, mut before) = (Vec::<usize>::new(), Vec::with_capacity(pairs.len()));
    for (index, pair) in pairs.iter().enumerate() {
        let pile = tops.partition_point(|&top| pairs[top].1 < pair.1);
        before.push(pile.checked_sub(1).map(|pile| tops[pile]));
        match tops.get_mut(pile) {
            Some(top) => *top = index,
            None => tops.push(index),
        }
    }
    let backwards = std::iter::successors(tops.last().copied(), |&index| before[index]);
    let mut rising: Vec<_> = backwards.map(|index| pairs[index]).collect();
    rising.reverse();
    rising
}

/// For long runs in which nothing stands out. Only the first half of each window's alignment is kept,
/// since the rest depends on what follows.
fn window_by_window(old: &[AlignmentKeys], new: &[AlignmentKeys]) -> Vec<(usize, usize)> {
    let shapes: HashSet<u64> = old.iter().map(|keys| keys.shape).collect();
    let (mut pairs, mut a, mut b) = (Vec::new(), 0, 0);
    let has_any_pair = new.iter().any(|keys| shapes.contains(&keys.shape));
    while has_any_pair && a < old.len() && b < new.len() {
        let window = |run: &[AlignmentKeys], start: usize| start..run.len().min(start + WINDOW);
        let mut found = best_alignment(&old[window(old, a)], &new[window(new, b)]);
        found.truncate(found.partition_point(|it| it.0.max(it.1) < WINDOW / 2).max(1));
        pairs.extend(found.iter().map(|it| (a + it.0, b + it.1)));
        let is_old_longer = old.len() - a > new.len() - b;
        let unpaired = if is_old_longer { (WINDOW / 2, 0) } else { (0, WINDOW / 2) };
        let step = found.last().map_or(unpaired, |last| (last.0 + 1, last.1 + 1));
        // A window costs much, so it must always pass many pieces.
        let is_short = step.0.max(step.1) < WINDOW / 4;
        let step = if is_short { (step.0 + unpaired.0, step.1 + unpaired.1) } else { step };
        (a, b) = (a + step.0, b + step.1);
    }
    pairs
}

/// The longest common subsequence, in which a pair weighs more the more of its keys agree.
fn best_alignment(old: &[AlignmentKeys], new: &[AlignmentKeys]) -> Vec<(usize, usize)> {
    if old.is_empty() || new.is_empty() {
        return Vec::new();
    }
    let weight = |a: usize, b: usize| {
        let (a, b) = (&old[a], &new[b]);
        let likeness = [a.deep == b.deep, a.near == b.near].map(|it| 2 * u32::from(it));
        u32::from(a.shape == b.shape)
            * (3 + likeness[0] + likeness[1] + u32::from(a.placed == b.placed))
    };
    // The greatest weight of the pieces from `a` and `b` on.
    let (width, mut best) = (new.len() + 1, vec![0; (old.len() + 1) * (new.len() + 1)]);
    for (a, b) in (0..old.len()).rev().flat_map(|a| (0..new.len()).rev().map(move |b| (a, b))) {
        let (here, below) = (a * width + b, (a + 1) * width + b);
        best[here] = (best[below + 1] + weight(a, b)).max(best[below]).max(best[here + 1]);
    }
    let (mut pairs, mut a, mut b) = (Vec::new(), 0, 0);
    while a < old.len() && b < new.len() {
        let (here, below) = (a * width + b, (a + 1) * width + b);
        // Of equal choices, a piece that was replaced is likelier than one that was added.
        if best[here] == best[below + 1] + weight(a, b) {
            pairs.extend((weight(a, b) > 0).then_some((a, b)));
            (a, b) = (a + 1, b + 1);
        } else if best[here] == best[below] {
            a += 1;
        } else {
            b += 1;
        }
    }
    pairs
}
