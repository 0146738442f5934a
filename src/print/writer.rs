//! The output buffer, and the sink that puts aliases in place of values.

use std::io;
use std::ops::Range;

use hashbrown::HashSet;

use super::Printer;
use super::aliases::Aliases;
use super::names::Names;
use super::threads::Drain;
use crate::ir::spelling::{self, Sink, Style};
use crate::ir::store::{Id, Tag};
use crate::ir::{DialectValue, Module};

const FLUSH_BYTES: usize = 128 << 10;
const LONGEST_REMEMBERED: usize = 1 << 10;

pub(super) struct Writer<'a> {
    pub(super) module: &'a Module,
    pub(super) options: &'a Printer,
    aliases: &'a Aliases,
    pub(super) buffer: Vec<u8>,
    /// Where the buffer is emptied to. Without one, it keeps the whole text.
    out: Option<&'a mut Drain<'a>>,
    flushed: usize,
    failure: Option<io::Error>,
    /// How many definitions precede the place being written.
    visible: usize,
    /// Whether that place is in the body of a dialect that supplies no alias names.
    sealed: bool,
    used: Vec<bool>,
    /// For each `distinct` attribute by serial number, one more than its number in the output.
    distinct_numbers: Vec<u32>,
    distinct_count: u32,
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
        out: Option<&'a mut Drain<'a>>,
    ) -> Self {
        Self {
            module,
            options,
            aliases,
            buffer: Vec::new(),
            out,
            flushed: 0,
            failure: None,
            visible: 0,
            sealed: false,
            used: vec![false; aliases.definitions.len()],
            distinct_numbers: vec![0; module.distinct_count as usize],
            distinct_count: 0,
            blobs: Vec::new(),
            named_blobs: HashSet::new(),
            texts: vec![(0, 0); module.nodes().len()],
            remembered: Vec::new(),
        }
    }

    pub(super) fn file(&mut self, names: &Names) {
        let (leading, all) = (self.aliases.leading, self.aliases.definitions.len());
        (0..leading).for_each(|index| self.definition(index));
        self.root(names);
        (leading..all).for_each(|index| self.definition(index));
        self.resources();
    }

    /// Which definitions the ops reach, found by printing to nowhere.
    pub(super) fn used_definitions(
        module: &Module,
        options: &Printer,
        aliases: &Aliases,
    ) -> Vec<bool> {
        let mut nowhere = |_: &mut Vec<u8>| Ok(());
        let mut writer = Writer::new(module, options, aliases, Some(&mut nowhere));
        writer.root(&Names::new(module, options.keep_names));
        for index in (0..aliases.definitions.len()).rev() {
            if writer.used[index] {
                writer.definition(index);
            }
        }
        writer.used
    }

    pub(super) fn finish(mut self) -> io::Result<()> {
        self.flush();
        self.failure.map_or(Ok(()), Err)
    }

    fn root(&mut self, names: &Names) {
        self.visible = self.aliases.leading;
        self.operations(names);
    }

    fn definition(&mut self, index: usize) {
        self.visible = index;
        self.aliases.write_name(index, &mut self.buffer);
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
        let Some(out) = &mut self.out else { return };
        self.flushed += self.buffer.len();
        if self.failure.is_none() {
            self.failure = out(&mut self.buffer).err();
        }
        self.buffer.clear();
    }

    /// Writes a value's alias, if it has one among the first `visible` definitions that may stand here.
    #[inline]
    fn alias(&mut self, id: Id, visible: usize) -> bool {
        let usable = self.aliases.of(id).filter(|alias| {
            (alias.definition as usize) < visible && (alias.everywhere || !self.sealed)
        });
        let Some(index) = usable.map(|alias| alias.definition as usize) else { return false };
        self.used[index] = true;
        self.aliases.write_name(index, &mut self.buffer);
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
                append_piece(&mut self.buffer, &self.remembered, start as usize..end as usize)
            }
        }
    }

    fn first_of_repeated(&mut self, id: Id) {
        let (flushed, start) = (self.flushed, self.buffer.len());
        if self.module.nodes().tag(id) == Tag::Dictionary {
            self.spell(id, Style::Full)
        } else {
            self.nested(id, Style::Full)
        }
        // Many dictionaries are used once, so a text is kept only when it comes a second time.
        let is_second = std::mem::replace(&mut self.texts[id.index()].0, 1) == 1;
        let from = self.remembered.len();
        if is_second
            && flushed == self.flushed
            && self.buffer.len() - start <= LONGEST_REMEMBERED
            && from < u32::MAX as usize - LONGEST_REMEMBERED
        {
            self.remembered.extend_from_slice(&self.buffer[start..]);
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
        let number = &mut self.distinct_numbers[self.module.nodes().get(id).words[0] as usize];
        if *number == 0 {
            self.distinct_count += 1;
            *number = self.distinct_count;
        }
        let number = *number - 1;
        self.number(number);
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
        if self.buffer.len() >= FLUSH_BYTES && self.out.is_some() {
            self.flush();
        }
    }

    fn is_full(&self) -> bool {
        self.failure.is_some()
    }
}

/// Appends a piece of `texts`. Copying a fixed length and cutting it is faster than a short `memcpy`.
#[inline(always)]
pub(super) fn append_piece(out: &mut Vec<u8>, texts: &[u8], piece: Range<usize>) {
    let (from, length) = (&texts[piece.start..], piece.len());
    match from.first_chunk::<32>() {
        Some(padded) if length <= padded.len() => {
            let end = out.len() + length;
            out.extend_from_slice(padded);
            out.truncate(end);
        }
        _ => out.extend_from_slice(&from[..length]),
    }
}
