//! Giving each change to the pass that made it.
//!
//! A dump after a pass gets what changed since its op was last seen. A dump before a pass waits for
//! the next sight of its op, and meanwhile also gets what changed in each op inside that, up to the
//! first sight of it.

use std::collections::BTreeMap;

use bstr::ByteSlice;
use hashbrown::HashSet;

use super::dump::{Digester, Dump, PassVerdict};
use super::header::When;
use super::history::{DumpIdentity, History, Shared, SightingId, cut_out, pieces_of};
use super::input::CompilerInput;
use super::matching::SightMatcher;

const INLINER: &str = "inline";
/// At most this many dumps wait for the inliner's.
const MOST_HELD: usize = 4096;

#[derive(Default)]
pub(super) struct Judge {
    history: History,
    matcher: SightMatcher,
    /// The dump before the pass that last started on each op.
    waiting: BTreeMap<SightingId, Dump>,
    /// Dumps after a pass that ran again on a function and found other calls in it. The inliner may turn
    /// out to have run that pass.
    perhaps_inlined: Vec<Dump>,
    /// An op as it was before a pass that has shown a part of its work.
    unfinished: Option<(SightingId, Shared)>,
    input: Option<CompilerInput>,
    /// Whether a dump was cut short since the last whole one, so that two passes lie between them.
    has_gap: bool,
    /// The pass of the first dump, and whether the log has shown any other.
    first_pass: Option<String>,
    shows_other_passes: bool,
    latest_index: usize,
}

/// What became of an op between two sights of it.
#[derive(Clone)]
enum JudgedStep {
    Same,
    Changed([Shared; 2]),
    Unknown,
}

impl Dump {
    fn add(&mut self, step: JudgedStep) {
        match step {
            JudgedStep::Changed(_) if self.start.header.is_adaptor() => {
                self.verdict = PassVerdict::Unknown
            }
            JudgedStep::Same if matches!(self.verdict, PassVerdict::First | PassVerdict::Last) => {
                self.verdict = PassVerdict::Same
            }
            JudgedStep::Unknown if self.verdict != PassVerdict::Changed => {
                self.verdict = PassVerdict::Unknown
            }
            JudgedStep::Changed(change) => {
                self.changes.push(change);
                self.verdict = PassVerdict::Changed;
            }
            _ => {}
        }
    }
}

impl Judge {
    /// Takes the compiler's input as the last sight of everything. `first` shows the form of the log.
    pub(super) fn start_from(&mut self, input: CompilerInput, first: &Dump, digester: &Digester) {
        if let Some(digest) = input.digest(first, digester) {
            self.history.add_op(&digest, None);
            self.input = Some(input);
        }
    }

    /// Takes in the next dump. `judged` gets those that now have their verdict.
    pub(super) fn take(&mut self, mut dump: Dump, digester: &Digester, judged: &mut Vec<Dump>) {
        self.latest_index = dump.index();
        self.shows_other_passes |=
            self.first_pass.get_or_insert_with(|| dump.pass().into()) != dump.pass();
        if !dump.is_complete() {
            self.has_gap = true;
            return judged.push(dump);
        }
        dump.verdict =
            if dump.when() == When::Before { PassVerdict::Last } else { PassVerdict::First };
        let digest = dump.digest.clone();
        self.find_places(&mut dump, judged);
        let mut runs_again = false;
        let id = match self.matcher.find(&mut self.history, &digest, &dump.start.header) {
            Some(id) => {
                runs_again = self.matcher.repeats_last_pass(&self.history, id, &dump.start.header);
                self.see_again(id, &mut dump, digester, judged);
                id
            }
            None => self.see_first(&dump),
        };
        self.matcher.count(&mut self.history, id, &dump.start.header);
        dump.is_whole_program =
            digest.items[0].is_module() && self.history.outwards(id).count() == 1;
        self.has_gap = false;
        for gone in self.history.removed.drain(..) {
            judged.extend(self.waiting.remove(&gone));
        }
        self.settle_inlining(&mut dump, judged);
        let has_other_calls = dump.changes.iter().any(|[old, new]| calls(old) != calls(new));
        match dump.when() {
            When::After if runs_again && has_other_calls && !dump.is_whole_program => {
                self.perhaps_inlined.push(dump)
            }
            When::Before => {
                judged.extend(self.waiting.insert(self.scope(id, &dump).unwrap_or(id), dump))
            }
            When::After => judged.push(dump),
        }
    }

    /// The inliner's own dump comes after those of the passes that it ran.
    fn settle_inlining(&mut self, next: &mut Dump, judged: &mut Vec<Dump>) {
        let goes_on = self.perhaps_inlined.last().is_some_and(|last| last.pass() == next.pass());
        if goes_on && self.perhaps_inlined.len() < MOST_HELD {
            return;
        }
        for mut inner in self.perhaps_inlined.drain(..) {
            if next.when() == When::After && next.pass() == INLINER {
                inner.changes.drain(..).for_each(|change| next.add(JudgedStep::Changed(change)));
                inner.verdict = PassVerdict::Unknown;
            }
            judged.push(inner);
        }
    }

    /// Ends the log. `error` is the first that followed its last header.
    pub(super) fn finish(self, mut error: Option<String>, judged: &mut Vec<Dump>) {
        judged.extend(self.perhaps_inlined);
        for mut dump in self.waiting.into_values() {
            if dump.index() == self.latest_index && error.is_some() {
                // In a log of one chosen pass, a later one may have failed.
                dump.start.header.failed |= self.shows_other_passes;
                dump.start.error = error.take();
            }
            judged.push(dump);
        }
    }

    /// With `--mlir-print-ir-module-scope`, the op inside the dump that its pass ran on.
    fn scope(&self, root: SightingId, dump: &Dump) -> Option<SightingId> {
        let symbol = Some(dump.start.header.symbol.as_ref()?.as_bytes());
        let item = dump.digest.items.iter().position(|item| item.symbol().as_deref() == symbol)?;
        let key = DumpIdentity::of(&dump.digest.items[item]);
        let mut inside = self
            .history
            .namesakes(&key)
            .filter(|&id| self.history.outwards(id).any(|outer| outer == root));
        inside.next().filter(|_| item > 0 && inside.next().is_none())
    }

    fn see_first(&mut self, dump: &Dump) -> SightingId {
        let digest = &dump.digest;
        let item = &digest.items[0];
        // A pass may also run on an op in the midst of code, and that uses values.
        let stands_among_symbols =
            item.symbol().is_some() || !digest.text[digest.bytes_of(0)].contains(&b'%');
        let makers = self
            .waiting
            .iter_mut()
            .filter(|(id, _)| self.history.nodes.get(*id).is_some_and(|node| node.shows_symbols()));
        let maker = makers.max_by_key(|(_, waiting)| waiting.index());
        let parent = maker
            .filter(|_| dump.when() == When::Before && stands_among_symbols && !item.is_module());
        let parent = parent.map(|(&id, maker)| {
            maker.add(JudgedStep::Changed([Shared::default(), cut_out(digest, 0)]));
            id
        });
        self.history.add_op(digest, parent)
    }

    /// Judges the passes that wait on ops which were seen alone, and which this dump holds.
    fn find_places(&mut self, dump: &mut Dump, judged: &mut Vec<Dump>) {
        let digest = dump.digest.clone();
        let is_alone = |id: &SightingId| {
            self.history.nodes[id].parent.is_none() && !self.history.nodes[id].key.is_module()
        };
        if digest.items.len() == 1 || !self.waiting.keys().any(is_alone) {
            return;
        }
        let own = DumpIdentity::of(&digest.items[0]);
        for (index, key) in
            digest.items.iter().map(DumpIdentity::of).enumerate().filter(|(_, key)| *key != own)
        {
            if let Some(id) = self.history.seen_alone(&key) {
                self.close(id, self.step(id, &digest, index), dump, judged);
            }
        }
    }

    fn see_again(
        &mut self,
        id: SightingId,
        dump: &mut Dump,
        digester: &Digester,
        judged: &mut Vec<Dump>,
    ) {
        let digest = dump.digest.clone();
        if self.history.children(id).next().is_some() {
            let on_the_way =
                self.waiting.keys().filter(|inner| self.history.nodes.contains_key(*inner));
            let on_the_way = on_the_way.flat_map(|&inner| self.history.outwards(inner)).collect();
            self.see_inside(id, 0, &on_the_way, dump, judged);
        }
        let before = self.history.picture(id);
        dump.previous_ops = Some(before.op_count(before.all()));
        let step = match (self.compare(before, &digest, 0), &self.input) {
            (JudgedStep::Changed(change), Some(input)) if change[0].is_input => {
                match input.is_same(&change, dump, digester) {
                    Some(true) => JudgedStep::Same,
                    Some(false) => JudgedStep::Changed(change),
                    None => JudgedStep::Unknown,
                }
            }
            (step, _) => step,
        };
        self.history.update(id, &digest, 0);
        let is_whole = self.scope(id, dump).is_none();
        if is_whole && self.waiting.contains_key(&id) {
            return self.close(id, step, dump, judged);
        }
        let around = self.history.outwards(id).find(|outer| self.waiting.contains_key(outer));
        match (dump.when(), step) {
            (When::After, step) => self.add_after(id, step, dump),
            // That this part stayed the same says nothing of the rest.
            (When::Before, JudgedStep::Same) => {}
            (When::Before, step) => around.into_iter().for_each(|outer| self.add_to(outer, &step)),
        }
    }

    /// What an adaptor's dump shows anew is the work so far of a pass that has not ended. If the next
    /// dump of that op shows more work, it is that pass's.
    fn add_after(&mut self, id: SightingId, mut step: JudgedStep, dump: &mut Dump) {
        let begun = self.unfinished.take_if(|(op, _)| *op == id);
        if let JudgedStep::Changed([old, new]) = &mut step {
            *old = begun
                .filter(|(_, before)| !before.equals(new, new.all()))
                .map_or(old.clone(), |(_, before)| before);
            if dump.start.header.is_adaptor() {
                self.unfinished = Some((id, old.clone()));
            }
        }
        dump.add(step);
    }

    /// Judges the passes that wait on ops inside a node, which `item` of the dump shows.
    fn see_inside(
        &mut self,
        id: SightingId,
        item: usize,
        on_the_way: &HashSet<SightingId>,
        dump: &mut Dump,
        judged: &mut Vec<Dump>,
    ) {
        if !self.history.children(id).any(|child| on_the_way.contains(&child)) {
            return;
        }
        let digest = dump.digest.clone();
        for (child, inner) in self.history.pair_children(id, &digest, item) {
            if on_the_way.contains(&child) {
                self.see_inside(child, inner, on_the_way, dump, judged);
            }
            if self.waiting.contains_key(&child) {
                self.close(child, self.step(child, &digest, inner), dump, judged);
                self.history.update(child, &digest, inner);
            }
        }
    }

    /// Ends the wait of the pass on a node, since `sight` shows what became of it.
    fn close(
        &mut self,
        id: SightingId,
        mut step: JudgedStep,
        sight: &mut Dump,
        judged: &mut Vec<Dump>,
    ) {
        let Some(mut before) = self.waiting.remove(&id) else { return };
        let is_after = sight.when() == When::After;
        before.has_twin = is_after && before.start.header.is_same_pass(&sight.start.header);
        if let (false, JudgedStep::Changed(change)) = (before.has_twin, &step) {
            if is_after {
                // Either of the two passes may have made this change, or one between them.
                sight.add(JudgedStep::Unknown);
                step = JudgedStep::Unknown;
            } else if let Some(inliner) =
                self.inliner_around(id).filter(|_| calls(&change[0]) != calls(&change[1]))
            {
                self.add_to(inliner, &step);
                step = JudgedStep::Unknown;
            }
        } else if is_after && !before.has_twin {
            sight.add(if matches!(step, JudgedStep::Same) {
                JudgedStep::Same
            } else {
                JudgedStep::Unknown
            });
        }
        before.add(step);
        if before.has_twin {
            (sight.verdict, sight.changes) = (before.verdict, before.changes.clone());
        }
        judged.push(before);
    }

    /// The inliner runs passes on each function, and goes on with its own work between them.
    fn inliner_around(&self, id: SightingId) -> Option<SightingId> {
        self.history
            .outwards(id)
            .find(|outer| self.waiting.get(outer).is_some_and(|dump| dump.pass() == INLINER))
    }

    fn add_to(&mut self, id: SightingId, step: &JudgedStep) {
        self.waiting.entry(id).and_modify(|waiting| waiting.add(step.clone()));
    }

    fn step(&self, id: SightingId, dump: &Shared, item: usize) -> JudgedStep {
        self.compare(self.history.picture(id), dump, item)
    }

    fn compare(&self, before: Shared, dump: &Shared, item: usize) -> JudgedStep {
        let is_same = Shared::ptr_eq(&before, dump) && item == 0
            || before.equals(dump, pieces_of(dump, item));
        let hidden = [before.hides_regions, dump.hides_regions];
        if is_same && hidden == [false; 2] {
            JudgedStep::Same
        } else if is_same || self.has_gap || before.is_input && dump.hides_regions {
            JudgedStep::Unknown
        } else {
            JudgedStep::Changed([before, cut_out(dump, item)])
        }
    }
}

fn calls(op: &Shared) -> usize {
    op.text.find_iter("call").count()
}
