//! The printer as a dialect sees it.
//!
//! A writer only records an op's syntax. So a dialect can give up half way, and the printer can go
//! through the same record twice: to choose aliases, and to write.

use std::fmt;
use std::sync::Arc;

use hashbrown::HashMap;

use super::value::ValueDefinition;
use super::{Constant, Dialects, Parameter};
use crate::ir::spelling::{self, Style};
use crate::ir::store::{Id, Tag};
use crate::ir::{Attribute, Block, Module, Op, Region, Type, Value};
use crate::syntax::scan;

/// One part of an op's custom syntax.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Piece {
    /// A range of [`Recording::text`].
    Text(u32, u32),
    Newline,
    /// The rest of an op that has regions is indented by one more level.
    Indent,
    Value(Value),
    Block(Block),
    Nested(Id, Style),
    /// A small value that is no reason to make an alias, though it takes one that there is.
    Inline(Id),
    /// A dialect's value, from this byte of its body on.
    Stripped(Id, u32),
    ArgumentLocation(Value),
    Region(Region, RegionStyle),
    /// An op in the middle of a line, without its results.
    InlineOp(Op),
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct RegionStyle {
    /// The op's syntax has given the entry block already, so it gets no label.
    pub(crate) hides_entry_label: bool,
    /// A terminator that the reader would put back.
    pub(crate) hidden_op: Option<Op>,
}

/// The pieces and the text of the ops written so far.
#[derive(Default)]
pub(crate) struct Recording {
    pub(crate) pieces: Vec<Piece>,
    pub(crate) text: Vec<u8>,
    /// The value that each constant has turned out to be.
    constants: HashMap<usize, Id>,
    /// The case that each attribute of an enum has turned out to hold.
    cases: HashMap<Id, Arc<str>>,
}

/// What was written after a place in a recording.
pub(crate) enum Upcoming<'r> {
    /// Text, and the offset at which it starts.
    Text(&'r [u8], u32),
    Piece(Piece),
    /// The end of the op.
    Nothing,
}

/// The names that the printer gives to values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ValueNaming {
    /// In custom form, sibling regions use the same names.
    Reused,
    /// Those of the source.
    Written,
    /// Each value has a number of its own.
    Unique,
}

/// Writes the custom syntax of an op, in the order in which a [`Reader`](super::Reader) reads it.
///
/// It starts just after the op's name, and adds no spaces of its own but where a method says so.
pub struct Writer<'a> {
    module: &'a Module,
    dialects: &'a Dialects,
    prints_locations: bool,
    naming: ValueNaming,
    recording: &'a mut Recording,
}

/// A place in a recording, to which the writer can go back.
#[derive(Clone, Copy)]
pub(crate) struct Checkpoint {
    pieces: usize,
    last_piece: Option<Piece>,
    text: usize,
    /// How many spaces ended the text. A line break takes them back.
    spaces: usize,
}

impl<'a> Writer<'a> {
    pub(crate) fn new(
        module: &'a Module,
        dialects: &'a Dialects,
        prints_locations: bool,
        naming: ValueNaming,
        recording: &'a mut Recording,
    ) -> Self {
        Self { module, dialects, prints_locations, naming, recording }
    }

    /// The module being printed.
    pub fn module(&self) -> &'a Module {
        self.module
    }

    /// Writes keywords, punctuation and spaces as they are.
    #[inline]
    pub fn text(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
        let Recording { pieces, text: all, .. } = &mut *self.recording;
        let start = all.len() as u32;
        all.extend_from_slice(text.as_ref());
        match pieces.last_mut() {
            Some(Piece::Text(_, end)) => *end = all.len() as u32,
            _ => pieces.push(Piece::Text(start, all.len() as u32)),
        }
        self
    }

    /// Writes a string literal, with quotes and escapes.
    pub fn string(&mut self, bytes: impl AsRef<[u8]>) -> &mut Self {
        spelling::string(bytes.as_ref(), &mut |text| _ = self.text(text));
        self
    }

    /// Writes `@name`.
    pub fn symbol(&mut self, name: impl AsRef<[u8]>) -> &mut Self {
        self.text("@").name(name.as_ref())
    }

    /// Writes a type, or its alias.
    #[inline]
    pub fn ty(&mut self, ty: Type) -> &mut Self {
        self.piece(Piece::Nested(ty.0, Style::Full))
    }

    /// Writes an attribute, or its alias.
    pub fn attribute(&mut self, attribute: Attribute) -> &mut Self {
        self.piece(Piece::Nested(attribute.0, Style::Full))
    }

    /// Writes a space and `{key = value}`, unless there are no entries.
    pub fn optional_dictionary<K: AsRef<[u8]>>(
        &mut self,
        entries: impl IntoIterator<Item = (K, Attribute)>,
    ) -> &mut Self {
        let mut entries = entries.into_iter().peekable();
        if entries.peek().is_some() {
            self.space().dictionary(entries);
        }
        self
    }

    /// Writes items with a comma and a space between them.
    #[inline]
    pub fn separated<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut item: impl FnMut(&mut Self, T) -> &mut Self,
    ) -> &mut Self {
        for (index, next) in items.into_iter().enumerate() {
            item(if index > 0 { self.text(", ") } else { self }, next);
        }
        self
    }

    /// Writes the name of an operand, or of an argument that is declared before its region.
    #[inline]
    pub fn value_name(&mut self, value: Value) -> &mut Self {
        self.piece(Piece::Value(value))
    }

    /// Writes a space and the `loc(...)` of a declared argument, if it has one to print.
    pub fn argument_location(&mut self, argument: Value) -> &mut Self {
        self.piece(Piece::ArgumentLocation(argument))
    }

    /// Writes `^block`.
    pub fn successor(&mut self, block: Block) -> &mut Self {
        self.piece(Piece::Block(block))
    }

    /// Writes `{ ops }`. `arguments` are those of the entry block if you have declared them, as
    /// you would give them to [`Reader::region`](super::Reader::region), and otherwise none.
    pub fn region(&mut self, region: Region, arguments: &[Value]) -> &mut Self {
        let style = RegionStyle { hides_entry_label: !arguments.is_empty(), hidden_op: None };
        self.piece(Piece::Region(region, style))
    }

    #[inline]
    pub(crate) fn piece(&mut self, piece: Piece) -> &mut Self {
        self.recording.pieces.push(piece);
        self
    }

    /// Writes a space, unless the last thing written is one.
    #[inline]
    pub(crate) fn space(&mut self) -> &mut Self {
        if self.ends_in(b' ') { self } else { self.text(" ") }
    }

    /// Whether the last thing written is text that ends in this byte.
    #[inline]
    pub(crate) fn ends_in(&self, byte: u8) -> bool {
        let Recording { pieces, text, .. } = &*self.recording;
        matches!(pieces.last(), Some(Piece::Text(start, end)) if start < end)
            && text.last() == Some(&byte)
    }

    /// Takes back a space that would end a line.
    pub(crate) fn trim(&mut self) -> &mut Self {
        if self.ends_in(b' ') {
            self.recording.text.pop();
            self.text("");
        }
        self
    }

    /// MLIR does not look in the attributes of a named argument for what to give an alias. This
    /// says so of the small maps written since `place`.
    pub(crate) fn inline_maps_since(&mut self, place: (u32, u32)) {
        const LONGEST: usize = 256;
        for piece in &mut self.recording.pieces[place.0 as usize..] {
            if let Piece::Nested(id, Style::Full) = *piece
                && let node = self.module.nodes().get(id)
                && matches!(node.tag, Tag::AffineMap | Tag::AffineSet)
                && node.words.len() + node.bytes.len() <= LONGEST
            {
                *piece = Piece::Inline(id);
            }
        }
    }

    /// Starts a line that is indented like the op.
    pub(crate) fn newline(&mut self) -> &mut Self {
        self.trim().piece(Piece::Newline)
    }

    pub(crate) fn number(&mut self, number: impl itoa::Integer) -> &mut Self {
        self.text(itoa::Buffer::new().format(number))
    }

    /// A bare word, or else a string.
    pub(crate) fn name(&mut self, name: &[u8]) -> &mut Self {
        if scan::is_word(name) { self.text(name) } else { self.string(name) }
    }

    pub(crate) fn dictionary<K: AsRef<[u8]>>(
        &mut self,
        entries: impl IntoIterator<Item = (K, Attribute)>,
    ) -> &mut Self {
        self.text("{").separated(entries, |writer, (key, value)| {
            writer.name(key.as_ref());
            match writer.module.nodes().tag(value.0) {
                Tag::Unit => writer,
                _ => writer.text(" = ").attribute(value),
            }
        });
        self.text("}")
    }

    pub(crate) fn dialects(&self) -> &'a Dialects {
        self.dialects
    }

    /// Whether the text must show this location of an op or an argument.
    pub(crate) fn shows(&self, location: Option<Id>) -> bool {
        self.prints_locations && location.is_some()
    }

    /// Whether two arguments, at the same place in two regions of one op, print with one name.
    pub(crate) fn are_named_alike(&self, left: Value, right: Value) -> bool {
        let written = left.name(self.module);
        match self.naming {
            ValueNaming::Reused => true,
            ValueNaming::Written => written.is_some() && written == right.name(self.module),
            ValueNaming::Unique => false,
        }
    }

    /// Whether `id` is the value that a constant of a definition spells.
    #[inline]
    pub(crate) fn is_constant(&mut self, id: Id, constant: &Constant) -> bool {
        if let Some(&known) = self.recording.constants.get(&constant.key()) {
            return known == id;
        }
        let same = constant.spells(id, self.module);
        if same {
            self.recording.constants.insert(constant.key(), id);
        }
        same
    }

    /// The name of the case, if `id` is an attribute that holds this enum.
    pub(crate) fn case_in(&mut self, id: Id, definition: &ValueDefinition) -> Option<Arc<str>> {
        definition.cases().and(definition.body(id, self.module))?;
        if let Some(known) = self.recording.cases.get(&id) {
            return Some(known.clone());
        }
        let Parameter::Word(case) = definition.items_of(id, self.module)?.pop()?.pop()? else {
            return None;
        };
        Some(self.recording.cases.entry(id).or_insert(case.into()).clone())
    }

    /// The place that has been reached: the numbers of pieces and of bytes.
    #[inline]
    pub(crate) fn place(&self) -> (u32, u32) {
        (self.recording.pieces.len() as u32, self.recording.text.len() as u32)
    }

    #[inline]
    pub(crate) fn checkpoint(&self) -> Checkpoint {
        let Recording { pieces, text, .. } = &*self.recording;
        let spaces = text.iter().rev().take_while(|&&byte| byte == b' ').count();
        Checkpoint {
            pieces: pieces.len(),
            last_piece: pieces.last().copied(),
            text: text.len(),
            spaces,
        }
    }

    /// Forgets what was written since the checkpoint.
    pub(crate) fn go_back(&mut self, to: Checkpoint) {
        let Recording { pieces, text, .. } = &mut *self.recording;
        pieces.truncate(to.pieces.saturating_sub(1));
        pieces.extend(to.last_piece);
        text.truncate(to.text - to.spaces);
        text.resize(to.text, b' ');
    }

    /// The first thing but white space that was written after `place`.
    #[inline]
    pub(crate) fn upcoming(&self, (count, offset): (u32, u32)) -> Upcoming<'_> {
        let Recording { pieces, text, .. } = &*self.recording;
        // Text that was written later may have been added to the piece before the place.
        let continued =
            (count as usize).checked_sub(1).filter(|&it| matches!(pieces[it], Piece::Text(..)));
        for &piece in &pieces[continued.unwrap_or(count as usize)..] {
            match piece {
                Piece::Text(start, end) => {
                    let written = text.get(start.max(offset) as usize..end as usize);
                    let written = written.unwrap_or_default().trim_ascii_start();
                    if !written.is_empty() {
                        return Upcoming::Text(written, end - written.len() as u32);
                    }
                }
                Piece::Newline | Piece::Indent | Piece::ArgumentLocation(_) => {}
                _ => return Upcoming::Piece(piece),
            }
        }
        Upcoming::Nothing
    }
}

impl fmt::Debug for Writer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Writer").finish_non_exhaustive()
    }
}
