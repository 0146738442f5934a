//! Values. One is known in the region that defines it and in the regions inside that, even before
//! its definition. An op's results are bound after its regions, which may so reuse their names.

use hashbrown::HashMap;
use smallvec::SmallVec;

use super::header::{self, HeaderWalk, Look};
use super::{Act, Names, Resolving};
use crate::outline::{Class, Form, Segment};
use crate::syntax::name_map::{NameMap, Slot};

/// The index and the look of each mention of one name.
type WaitingMentions = SmallVec<[(u32, Look); 2]>;

/// A region, or the header of an op, which is a scope around its regions.
#[derive(Clone, Copy)]
struct Scope {
    /// Where its part of `Values::hidden` starts.
    first_hidden: usize,
    first_mention: usize,
    /// A definition here clashes with any visible one from this mention on.
    clashes_from: usize,
}

#[derive(Clone, Copy)]
struct Binding {
    index: u32,
    is_certain: bool,
}

impl Binding {
    fn mention(self) -> usize {
        self.index as usize
    }
}

pub(super) struct Values<'a> {
    source: Resolving<'a>,
    visible: NameMap<Option<Binding>>,
    /// Each name that an open scope has bound, with what it meant before.
    hidden: Vec<(Slot, Option<Binding>)>,
    scope: Scope,
    outer: Vec<Scope>,
    /// By name and in order, the mentions that a later definition may turn out to be meant by.
    waiting: HashMap<&'a [u8], WaitingMentions>,
    /// The results of the ops whose regions are being read.
    results: Vec<usize>,
    /// Whether each definition has a use, by the index of its mention. Past the end, none has.
    is_used: Vec<bool>,
    has_guessed_wrong: bool,
}

impl<'a> Values<'a> {
    pub(super) fn new(source: Resolving<'a>) -> Self {
        Self {
            source,
            visible: NameMap::default(),
            hidden: Vec::new(),
            scope: Scope { first_hidden: 0, first_mention: 0, clashes_from: 0 },
            outer: Vec::new(),
            waiting: HashMap::new(),
            results: Vec::new(),
            is_used: Vec::new(),
            has_guessed_wrong: false,
        }
    }

    /// Takes in a segment, whose mentions are those from `first` on. `values` has the mention and
    /// the token of each value.
    pub(super) fn advance(
        &mut self,
        names: &mut Names,
        segment: &Segment,
        first: usize,
        values: &[(usize, usize)],
    ) {
        let statement = &self.source.outline.statements[segment.statement];
        if statement.form == Form::Label {
            return values.iter().for_each(|&(index, _)| self.define(names, index));
        }
        // In `{%a = %b}` no op follows the `=`, so `%a` is no result.
        let is_op =
            matches!(self.source.tokens.class(statement.name()), Class::Word | Class::String);
        let results = values.partition_point(|&(_, at)| is_op && at < statement.name());
        let (results, operands) = values.split_at(results);
        // Nearly every op has no region and uses known values, and so needs no guess.
        let is_plain =
            segment.is_first && segment.opens.is_none() && statement.form != Form::Function;
        let mut known = SmallVec::<[u32; 8]>::new();
        let mut look_up = |index| self.known(names, index).map(|it| known.push(it.index));
        if is_plain && operands.iter().all(|&(index, _)| look_up(index).is_some()) {
            for (&(index, _), &known) in operands.iter().zip(&known) {
                self.link(names, index, known as usize);
            }
            return results.iter().for_each(|&(index, _)| self.define(names, index));
        }
        self.results.extend(results.iter().map(|&(index, _)| index));
        let may_define = !operands.is_empty() && header::may_define(self.source, segment);
        let has_scope = may_define || segment.opens.is_some() || !segment.is_first;
        if !segment.is_first {
            self.leave();
        } else if has_scope {
            self.enter(
                first + results.len(),
                header::is_well_known(self.source, segment.statement),
            );
        }
        match may_define {
            true => self.read_header(names, segment, operands),
            false => operands.iter().for_each(|&(index, _)| self.refer(names, index)),
        }
        if segment.opens.is_some() {
            return self.enter(names.mentions.len(), true);
        }
        if has_scope {
            self.leave();
        }
        let is_ours =
            |names: &Names, index: usize| names.mentions[index].statement() == segment.statement;
        let start = self.results.iter().rposition(|&it| !is_ours(names, it)).map_or(0, |it| it + 1);
        (start..self.results.len()).for_each(|at| self.define(names, self.results[at]));
        self.results.truncate(start);
    }

    /// Points the uses of a guessed definition that turned out to be a use at the real one.
    pub(super) fn finish(self, names: &mut Names) {
        if !self.has_guessed_wrong {
            return;
        }
        for index in 0..names.mentions.len() {
            if let Some(target) = names.mentions[index].target() {
                names.mentions[index].target = names.mentions[target].target;
            }
        }
    }

    fn read_header(&mut self, names: &mut Names, segment: &Segment, values: &[(usize, usize)]) {
        let mut header = HeaderWalk::new(self.source, segment);
        let looks: SmallVec<[_; 8]> =
            values.iter().map(|&(it, at)| (it, header.look(at))).collect();
        let is_function = self.source.outline.statements[segment.statement].form == Form::Function;
        let is_well_known = header::is_well_known(self.source, segment.statement);
        // In `(%a = %a)` the second is the outer one, so uses are looked up before anything is bound.
        for &(index, look) in looks.iter().filter(|it| it.1 != Look::Definition && !is_function) {
            let Some(known) = self.known(names, index) else { continue };
            // `} combiner(%a: f32) {` may repeat a name that was defined for an earlier region.
            if !(look == Look::Typed && known.mention() >= self.scope.first_mention) {
                self.link(names, index, known.mention());
            }
        }
        for (&(index, _), &(_, at)) in
            looks.iter().zip(values).filter(|it| it.0.1 == Look::Definition)
        {
            if !is_function
                && self.source.tokens.class(at + 1) == Class::Equals
                && let Some(hidden) = self.known(names, index)
                && hidden.mention() < self.scope.first_mention
            {
                names.doubtful.push((index, hidden.mention()));
            }
            self.bind(names, index, Act::DefinesInside, is_function || is_well_known);
        }
        for look in [Look::Typed, Look::Unclear, Look::Use] {
            for &(index, _) in looks.iter().filter(|it| it.1 == look) {
                let known = self.known(names, index);
                let is_new =
                    known.is_none_or(|it| look == Look::Typed && it.mention() < looks[0].0);
                if names.mentions[index].target().is_some() {
                    continue;
                } else if is_new && look != Look::Use && !is_well_known {
                    self.bind(names, index, Act::DefinesInside, false);
                    self.wait(names, index, look);
                } else {
                    self.refer(names, index);
                }
            }
        }
    }

    fn name(&self, names: &Names, index: usize) -> &'a [u8] {
        names.mentions[index].spelling(self.source.tokens.text)
    }

    #[inline]
    fn known(&self, names: &Names, index: usize) -> Option<Binding> {
        self.visible.get(self.source.tokens.text, names.mentions[index].span())
    }

    fn refer(&mut self, names: &mut Names, index: usize) {
        match self.known(names, index) {
            Some(known) => self.link(names, index, known.mention()),
            None => self.wait(names, index, Look::Use),
        }
    }

    fn link(&mut self, names: &mut Names, index: usize, definition: usize) {
        names.refer(index, definition);
        if names.mentions[definition].act == Act::DefinesInside {
            self.is_used.resize(self.is_used.len().max(definition + 1), false);
            self.is_used[definition] = true;
        }
    }

    fn wait(&mut self, names: &Names, index: usize, look: Look) {
        self.waiting.entry(self.name(names, index)).or_default().push((index as u32, look));
    }

    /// Defines a result or the argument of a block, and gives it the uses that came before it.
    fn define(&mut self, names: &mut Names, index: usize) {
        self.bind(names, index, Act::Defines, true);
        let name = self.name(names, index);
        let Some(waiting) = self.waiting.get_mut(name) else { return };
        while let Some(&(earlier, look)) = waiting.last() {
            let earlier = earlier as usize;
            if earlier < self.scope.first_mention {
                break;
            }
            waiting.pop();
            if !(look == Look::Typed && self.is_used.get(earlier) == Some(&true)) {
                self.has_guessed_wrong |= names.mentions[earlier].defines();
                names.refer(earlier, index);
            }
        }
        // While nothing waits, no name needs hashing.
        if waiting.is_empty() {
            self.waiting.remove(name);
        }
    }

    fn bind(&mut self, names: &mut Names, index: usize, act: Act, is_certain: bool) {
        names.define(index, act);
        let slot = self.visible.slot(self.source.tokens.text, names.mentions[index].span());
        let earlier = self.visible[slot].replace(Binding { index: index as u32, is_certain });
        self.hidden.push((slot, earlier));
        let clashes =
            |it: &Binding| is_certain && it.is_certain && it.mention() >= self.scope.clashes_from;
        names.redefinitions.extend(earlier.filter(clashes).map(|it| (index, it.mention())));
    }

    fn enter(&mut self, first_mention: usize, forbids_shadowing: bool) {
        let clashes_from = if forbids_shadowing { self.scope.clashes_from } else { first_mention };
        let inner = Scope { first_hidden: self.hidden.len(), first_mention, clashes_from };
        self.outer.push(std::mem::replace(&mut self.scope, inner));
    }

    fn leave(&mut self) {
        for (slot, earlier) in self.hidden.drain(self.scope.first_hidden..).rev() {
            self.visible[slot] = earlier;
        }
        self.scope = self.outer.pop().unwrap_or(self.scope);
    }
}
