//! The output buffer, and the sink that puts aliases in place of values.

use std::io;

use hashbrown::HashSet;

use super::aliases::Aliases;
use super::names::Names;
use super::pieces::Piece;
use super::threads::{Drain, Lane};
use super::{Printer, append};
use crate::ir::spelling::{self, Sink, Style};
use crate::ir::store::{Id, Tag};
use crate::ir::{DialectValue, Module};

const FLUSH_BYTES: usize = 128 << 10;
/// A step is a definition or an event of the walk over the ops.
const STEPS_IN_A_TURN: usize = 1 << 10;
const LONGEST_REMEMBERED: usize = 1 << 10;

pub(super) struct Writer<'a> {
    pub(super) module: &'a Module,
    pub(super) options: &'a Printer,
    aliases: &'a Aliases,
    pub(super) piece: Piece,
    out: &'a mut Drain<'a>,
    lane: Lane,
    /// How many steps have passed, in any lane.
    steps: usize,
    has_turn: bool,
    flushed: usize,
    failure: Option<io::Error>,
    /// How many definitions precede the place being written.
    visible: usize,
    /// Whether that place is in the body of a dialect that supplies no alias names.
    sealed: bool,
    used: Vec<bool>,
    /// The blobs named so far, in order.
    pub(super) blobs: Vec<&'a [u8]>,
    named_blobs: HashSet<&'a [u8]>,
    /// For each value that an op has used, its text in `remembered`.
    texts: Vec<(u32, u32)>,
    remembered: Vec<u8>,
}

impl<'a> Writer<'a> {
    pub(super) fn new(
        module: &'a Module,
        options: &'a Printer,
        aliases: &'a Aliases,
        lane: Lane,
        out: &'a mut Drain<'a>,
    ) -> Self {
        Self {
            module,
            options,
            aliases,
            piece: Piece::default(),
            out,
            lane,
            steps: 0,
            has_turn: false,
            flushed: 0,
            failure: None,
            visible: 0,
            sealed: false,
            used: vec![false; aliases.definitions.len()],
            blobs: Vec::new(),
            named_blobs: HashSet::new(),
            texts: vec![(0, 0); module.nodes().len()],
            remembered: Vec::new(),
        }
    }

    /// Spells the turns of this writer's lane.
    pub(super) fn file(mut self, names: &Names) -> io::Result<()> {
        let (leading, all) = (self.aliases.leading, self.aliases.definitions.len());
        (0..leading).for_each(|index| self.definition(index));
        self.root(names);
        (leading..all).for_each(|index| self.definition(index));
        if self.takes_step() {
            self.resources();
            self.flush(false);
        }
        self.failure.map_or(Ok(()), Err)
    }

    /// Which definitions the ops reach, found by printing to nowhere.
    pub(super) fn used_definitions(
        module: &Module,
        options: &Printer,
        aliases: &Aliases,
    ) -> Vec<bool> {
        let mut nowhere = |_: &mut Piece| Ok(());
        let mut writer = Writer::new(module, options, aliases, Lane::ONLY, &mut nowhere);
        writer.root(&Names::new(module, options.keep_names));
        for index in (0..aliases.definitions.len()).rev() {
            if writer.used[index] {
                writer.definition(index);
            }
        }
        writer.used
    }

    /// Every writer counts every step, and spells only those for which this is true.
    #[inline]
    pub(super) fn takes_step(&mut self) -> bool {
        if self.steps.is_multiple_of(STEPS_IN_A_TURN) {
            let has_turn = self.lane.has_turn(self.steps / STEPS_IN_A_TURN);
            if self.has_turn && !has_turn {
                self.flush(true);
            }
            self.has_turn = has_turn && self.failure.is_none();
        }
        self.steps += 1;
        self.has_turn
    }

    fn root(&mut self, names: &Names) {
        self.visible = self.aliases.leading;
        self.operations(names);
    }

    fn definition(&mut self, index: usize) {
        if !self.takes_step() {
            return;
        }
        self.visible = index;
        self.aliases.write_name(self.aliases.definitions[index].name, &mut self.piece.text);
        self.str(" = ");
        self.nested(self.aliases.definitions[index].value, Style::Full);
        self.end_line();
    }

    #[inline]
    pub(super) fn end_line(&mut self) {
        self.piece.text.push(b'\n');
        self.pause();
    }

    #[cold]
    fn flush(&mut self, ends_turn: bool) {
        self.flushed += self.piece.text.len();
        self.piece.ends_turn = ends_turn;
        if self.failure.is_none() {
            self.failure = (self.out)(&mut self.piece).err();
        }
        self.piece.clear();
    }

    /// Writes a value's alias, if it has one among the first `visible` definitions that may stand here.
    #[inline]
    fn alias(&mut self, id: Id, visible: usize) -> bool {
        let usable = self.aliases.of(id).filter(|alias| {
            (alias.definition as usize) < visible && (alias.everywhere || !self.sealed)
        });
        let Some(alias) = usable else { return false };
        self.used[alias.definition as usize] = true;
        self.aliases.write_name(alias.name, &mut self.piece.text);
        true
    }

    /// Writes a value's outermost level, whether or not it has an alias.
    pub(super) fn spell(&mut self, id: Id, style: Style) {
        let module = self.module;
        if !module.resources.blobs.is_empty() {
            module.resources.visit_named(module.nodes().get(id), |key| {
                self.blobs.extend(self.named_blobs.insert(key).then_some(key))
            });
        }
        spelling::spell(module.nodes(), id, style, self);
    }

    /// Writes a type or dictionary of an op. These repeat heavily, so their text is remembered.
    #[inline]
    pub(super) fn repeated(&mut self, id: Id) {
        match self.texts[id.index()] {
            (_, 0) => self.first_of_repeated(id),
            (start, end) => {
                append::part(&mut self.piece.text, &self.remembered, start as usize..end as usize)
            }
        }
    }

    fn first_of_repeated(&mut self, id: Id) {
        let (start, before) = (self.piece.text.len(), (self.flushed, self.piece.gaps.len()));
        if self.module.nodes().tag(id) == Tag::Dictionary {
            self.spell(id, Style::Full)
        } else {
            self.nested(id, Style::Full)
        }
        // Many dictionaries are used once, so a text is kept only when it comes a second time.
        let is_second = std::mem::replace(&mut self.texts[id.index()].0, 1) == 1;
        let from = self.remembered.len();
        if is_second
            && before == (self.flushed, self.piece.gaps.len())
            && self.piece.text.len() - start <= LONGEST_REMEMBERED
            && from < u32::MAX as usize - LONGEST_REMEMBERED
        {
            self.remembered.extend_from_slice(&self.piece.text[start..]);
            self.texts[id.index()] = (from as u32, self.remembered.len() as u32);
        }
    }

    /// Writes ` loc(...)`. Only as the whole of it may an alias precede its definition.
    pub(super) fn trailing_location(&mut self, location: Option<Id>, may_be_alias: bool) {
        let Some(id) = location.filter(|_| self.options.locations) else { return };
        self.str(" loc(");
        if !(may_be_alias && self.alias(id, usize::MAX)) {
            self.spell(id, Style::Location);
        }
        self.str(")");
    }
}

impl Sink for Writer<'_> {
    #[inline]
    fn text(&mut self, text: &[u8]) {
        self.piece.text.extend_from_slice(text);
    }

    #[inline]
    fn nested(&mut self, id: Id, style: Style) {
        if !self.alias(id, self.visible) {
            self.spell(id, style);
            self.pause();
        }
    }

    fn distinct_number(&mut self, id: Id) {
        let serial = self.module.nodes().get(id).words[0] as usize;
        self.piece.gaps.push((self.piece.text.len(), serial));
    }

    fn body(&mut self, value: DialectValue<'_>) {
        let outer = self.sealed;
        let seals = outer
            || value.nested_count() > 0
                && !self.options.dialects.supplies_alias_names(value.namespace());
        spelling::body_with(value, self, |writer, index, id, style| {
            let glued = value.is_glued_to_next(index);
            writer.sealed = seals || glued;
            if glued { writer.spell(id, style) } else { writer.nested(id, style) }
        });
        self.sealed = outer;
    }

    #[inline]
    fn pause(&mut self) {
        if self.piece.text.len() >= FLUSH_BYTES {
            self.flush(false);
        }
    }

    fn is_full(&self) -> bool {
        self.failure.is_some()
    }
}
