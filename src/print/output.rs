//! The output buffer, and the sink that puts aliases in place of values.

use std::io;

use hashbrown::HashSet;

use super::aliases::AliasPlan;
use super::custom::CustomForms;
use super::drafts::Postponed;
use super::names::PrintedNames;
use super::{Printer, append, traverse};
use crate::ir::spelling::{self, Sink, Style};
use crate::ir::store::{Id, Tag};
use crate::ir::{DialectValue, Module, Op};

const FLUSH_BYTES: usize = 128 << 10;
const LONGEST_REMEMBERED: usize = 1 << 10;

/// The text of each value that ops have used more than once.
#[derive(Default)]
pub(super) struct Remembered {
    /// By the value's id.
    ranges: Vec<(u32, u32)>,
    text: Vec<u8>,
}

pub(super) struct Output<'a> {
    pub(super) module: &'a Module,
    pub(super) options: &'a Printer,
    pub(super) forms: &'a CustomForms,
    pub(super) aliases: &'a AliasPlan,
    pub(super) names: &'a PrintedNames,
    pub(super) buffer: Vec<u8>,
    /// `None` while a [`PrintedPart`](super::drafts::PrintedPart) is written, which stays in the buffer.
    out: Option<&'a mut dyn io::Write>,
    pub(super) postponed: Vec<Postponed<'a>>,
    /// The id in the text of each `distinct` attribute met so far, by its serial number.
    distinct_ids: Vec<Option<u32>>,
    distinct_count: u32,
    flushed: usize,
    failure: Option<io::Error>,
    /// How many definitions precede the place being written.
    pub(super) visible: usize,
    /// Whether that place is in the body of a dialect that supplies no alias names.
    sealed: bool,
    /// Whether it is in any body, where a value must keep the one spelling that equality sees.
    in_body: bool,
    /// Which definitions were named, if anyone asks.
    used: Vec<bool>,
    /// The blobs named so far, in order.
    pub(super) blobs: Vec<&'a [u8]>,
    named_blobs: HashSet<&'a [u8]>,
    pub(super) remembered: Remembered,
}

impl<'a> Output<'a> {
    pub(super) fn new(
        module: &'a Module,
        options: &'a Printer,
        forms: &'a CustomForms,
        aliases: &'a AliasPlan,
        names: &'a PrintedNames,
        out: Option<&'a mut dyn io::Write>,
        mut remembered: Remembered,
    ) -> Self {
        remembered.ranges.resize(module.nodes().len(), (0, 0));
        Self {
            module,
            options,
            forms,
            aliases,
            names,
            buffer: Vec::with_capacity(
                out.as_ref().map_or(0, |_| (2 * module.size()).min(FLUSH_BYTES)),
            ),
            // A draft leaves the numbering to the output that it joins.
            distinct_ids: vec![None; out.as_ref().map_or(0, |_| module.distinct_count as usize)],
            out,
            distinct_count: 0,
            flushed: 0,
            failure: None,
            visible: 0,
            sealed: false,
            in_body: false,
            used: Vec::new(),
            blobs: Vec::new(),
            named_blobs: HashSet::new(),
            remembered,
            postponed: Vec::new(),
        }
    }

    pub(super) fn file(mut self) -> io::Result<()> {
        let (leading, all) = (self.aliases.leading, self.aliases.definitions.len());
        self.definitions_in_parts(0..leading);
        self.root_in_parts();
        self.definitions_in_parts(leading..all);
        self.resources();
        self.flush();
        self.failure.map_or(Ok(()), Err)
    }

    pub(super) fn one_op(mut self, op: Op) -> io::Result<()> {
        (0..self.aliases.definitions.len()).for_each(|index| self.definition(index));
        self.visible = self.aliases.definitions.len();
        traverse::ops(self.module, op, self.forms, &mut self);
        self.flush();
        self.failure.map_or(Ok(()), Err)
    }

    /// Which definitions the ops reach, found by printing to nowhere.
    pub(super) fn used_definitions(
        module: &Module,
        options: &Printer,
        forms: &CustomForms,
        aliases: &AliasPlan,
    ) -> Vec<bool> {
        let (names, mut nowhere) = (PrintedNames::new(module, options), io::sink());
        let mut writer = Output::new(
            module,
            options,
            forms,
            aliases,
            &names,
            Some(&mut nowhere),
            Remembered::default(),
        );
        writer.used = vec![false; aliases.definitions.len()];
        writer.root();
        for index in (0..aliases.definitions.len()).rev() {
            if writer.used[index] {
                writer.definition(index);
            }
        }
        writer.used
    }

    pub(super) fn root(&mut self) {
        self.visible = self.aliases.leading;
        traverse::ops(self.module, self.module.root, self.forms, self);
    }

    pub(super) fn definition(&mut self, index: usize) {
        self.visible = index;
        self.aliases.write_name(self.aliases.definitions[index].name, &mut self.buffer);
        self.str(" = ");
        self.nested(self.aliases.definitions[index].value, Style::Full);
        self.end_line();
    }

    #[inline]
    pub(super) fn end_line(&mut self) {
        self.buffer.push(b'\n');
        self.pause();
    }

    #[cold]
    fn flush(&mut self) {
        let mut buffer = std::mem::take(&mut self.buffer);
        self.send(&buffer);
        buffer.clear();
        self.buffer = buffer;
    }

    /// Writes a long text past the buffer.
    pub(super) fn long_text(&mut self, text: &[u8]) {
        self.flush();
        self.send(text);
    }

    fn send(&mut self, text: &[u8]) {
        self.flushed += text.len();
        if let (Some(out), None) = (&mut self.out, &self.failure) {
            self.failure = out.write_all(text).err();
        }
    }

    /// Writes a value's alias, if it has one among the first `visible` definitions that may stand here.
    #[inline]
    fn alias(&mut self, id: Id, visible: usize) -> bool {
        let usable = self.aliases.of(id).filter(|alias| {
            (alias.definition as usize) < visible && (alias.everywhere || !self.sealed)
        });
        let Some(alias) = usable else { return false };
        if let Some(used) = self.used.get_mut(alias.definition as usize) {
            *used = true;
        }
        self.aliases.write_name(alias.name, &mut self.buffer);
        true
    }

    /// Writes a value's outermost level, whether or not it has an alias.
    pub(super) fn spell(&mut self, id: Id, style: Style) {
        self.note_blobs(id);
        spelling::spell(self.module.nodes(), id, style, self);
    }

    #[inline]
    fn note_blobs(&mut self, id: Id) {
        let module = self.module;
        if !module.resources.blobs.is_empty() {
            module.resources.visit_named(module.nodes().get(id), |key| self.note_blob(key));
        }
    }

    pub(super) fn note_blob(&mut self, key: &'a [u8]) {
        match self.out {
            Some(_) => self.blobs.extend(self.named_blobs.insert(key).then_some(key)),
            None => self.postponed.push(Postponed::Blob(key)),
        }
    }

    /// Writes a type or dictionary of an op. These repeat heavily, so their text is remembered.
    #[inline]
    pub(super) fn repeated(&mut self, id: Id) {
        match self.remembered.ranges[id.index()] {
            (_, 0) => self.first_of_repeated(id),
            (start, end) => {
                append::part(&mut self.buffer, &self.remembered.text, start as usize..end as usize)
            }
        }
    }

    fn first_of_repeated(&mut self, id: Id) {
        let (start, before) = (self.buffer.len(), (self.flushed, self.postponed.len()));
        if self.module.nodes().tag(id) == Tag::Dictionary {
            self.spell(id, Style::Full)
        } else {
            self.nested(id, Style::Full)
        }
        // Many dictionaries are used once, so a text is kept only when it comes a second time.
        let is_second = std::mem::replace(&mut self.remembered.ranges[id.index()].0, 1) == 1;
        let from = self.remembered.text.len();
        if is_second
            && before == (self.flushed, self.postponed.len())
            && self.buffer.len() - start <= LONGEST_REMEMBERED
            && from < u32::MAX as usize - LONGEST_REMEMBERED
        {
            self.remembered.text.extend_from_slice(&self.buffer[start..]);
            self.remembered.ranges[id.index()] = (from as u32, self.remembered.text.len() as u32);
        }
    }

    /// Writes a dialect's value as its alias, or else as its body from byte `start` on.
    pub(super) fn stripped(&mut self, id: Id, start: usize) {
        if !self.alias(id, self.visible) {
            self.note_blobs(id);
            self.body_from(DialectValue::new(self.module.nodes(), id), start);
        }
    }

    fn body_from(&mut self, value: DialectValue<'_>, start: usize) {
        let (outer, was_in_body) = (self.sealed, std::mem::replace(&mut self.in_body, true));
        let seals = outer
            || value.nested_count() > 0
                && !self.options.dialects.supplies_alias_names(value.namespace());
        spelling::body_with(value, start, self, |writer, index, id, style| {
            let glued = value.is_glued_to_next(index);
            writer.sealed = seals || glued;
            if glued { writer.spell(id, style) } else { writer.nested(id, style) }
        });
        (self.sealed, self.in_body) = (outer, was_in_body);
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

impl Sink for Output<'_> {
    #[inline]
    fn text(&mut self, text: &[u8]) {
        self.buffer.extend_from_slice(text);
    }

    #[inline]
    fn nested(&mut self, id: Id, style: Style) {
        if !self.alias(id, self.visible) {
            self.spell(id, style);
            self.pause();
        }
    }

    fn distinct_number(&mut self, id: Id) {
        if self.out.is_none() {
            return self.postponed.push(Postponed::Distinct(self.buffer.len(), id));
        }
        let serial = self.module.nodes().get(id).serial_number() as usize;
        let number = *self.distinct_ids[serial].get_or_insert(self.distinct_count);
        self.distinct_count = self.distinct_count.max(number + 1);
        self.number(number);
    }

    fn body(&mut self, value: DialectValue<'_>) {
        self.body_from(value, 0);
    }

    #[inline]
    fn pause(&mut self) {
        if self.buffer.len() >= FLUSH_BYTES && self.out.is_some() {
            self.flush();
        }
    }

    fn guards_wide_floats(&self) -> bool {
        self.options.custom && !self.in_body
    }

    fn packs_bits(&self) -> bool {
        self.in_body || self.module.source.packs_bits()
    }

    fn is_full(&self) -> bool {
        self.failure.is_some()
    }
}
