//! Ops in custom syntax that repeat an earlier one but for the names of their values and blocks.
//!
//! Most lines that a compiler prints do. Such an op is copied, which costs far less than following
//! its definition again.

use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::fast::FixedState;
use smallvec::SmallVec;

use super::input::Input;
use super::operations::up_to_location;
use super::reader::ValueName;
use super::tokens::{advance, peek, peek_word};
use crate::ir::store::Id;
use crate::ir::{Block, Module, NewOp, Op, OpName, Value};
use crate::syntax::{Error, scan, search};

const MOST_ENTRIES: usize = 1 << 12;
const SOURCE_BYTES_PER_ENTRY: usize = 256;

#[derive(Default)]
pub(super) struct Repeats {
    /// Each shape has one place, and may lose it to another. Their number is a power of two.
    entries: Vec<Option<RepeatEntry>>,
    /// The op being read.
    line: RepeatLine,
    /// The names that it has looked up as operands, in order.
    pub(super) looked_up: Vec<ValueName>,
}

#[derive(Default)]
struct RepeatLine {
    /// The text without its names, and then the token after it, at which a reader may look.
    shape: Vec<u8>,
    values: Vec<Range<usize>>,
    blocks: Vec<Range<usize>>,
    start: usize,
    /// Where the next token starts. It is 0 if the op cannot be remembered.
    end: usize,
    place: usize,
}

struct RepeatEntry {
    shape: Vec<u8>,
    start: usize,
    name: OpName,
    properties: Option<Id>,
    attributes: Option<Id>,
    /// For each operand: which of the line's values names it, its result number, and its type.
    operands: SmallVec<[(u32, u32, Id); 4]>,
    result_types: SmallVec<[Id; 2]>,
}

impl RepeatLine {
    fn read(&mut self, input: Input<'_>) -> Option<()> {
        self.shape.clear();
        self.values.clear();
        self.blocks.clear();
        (self.start, self.end) = (input.at, 0);
        let length = up_to_location(input)?;
        let (line, mut at) = (input.ending_at(input.at + length), input.at);
        loop {
            let sigil = search::first_of(line.padded(), at, *b"%^");
            let Some(with_sigil) = line.text.get(at..=sigil) else { break };
            self.shape.extend_from_slice(with_sigil);
            at = Some(scan::name_end(input.text, sigil + 1)).filter(|&end| end > sigil + 1)?;
            if line.text[sigil] == b'%' { &mut self.values } else { &mut self.blocks }
                .push(sigil..at);
        }
        self.shape.extend_from_slice(&line.text[at..]);
        self.shape.push(b'\n');
        let next = advance(input, length);
        match peek(next)? {
            first @ (b'%' | b'^' | b'}') => self.shape.push(first),
            first if scan::is_word_start(first) => self.shape.extend_from_slice(peek_word(next)),
            _ => return None,
        }
        self.end = next.at;
        Some(())
    }
}

impl Repeats {
    /// Copies the op at `input` if it repeats one, and returns the offset after it too.
    pub(super) fn copy(
        &mut self,
        input: Input<'_>,
        name: OpName,
    ) -> Option<Result<(usize, Op), Error>> {
        let context = input.context;
        self.looked_up.clear();
        self.line.read(input)?;
        if self.entries.is_empty() {
            let count = (context.text.len() / SOURCE_BYTES_PER_ENTRY).next_power_of_two();
            self.entries.resize_with(count.min(MOST_ENTRIES), || None);
        }
        let hash = FixedState::default().hash_one(&self.line.shape);
        self.line.place = hash as usize & (self.entries.len() - 1);
        let entry = self.entries[self.line.place].as_ref()?;
        let module = &mut *context.module.borrow_mut();
        let is_same = entry.shape == self.line.shape
            && entry.name == name
            && context.memo.still_holds(entry.start);
        is_same.then(|| Ok((self.line.end, entry.copy(&self.line, input, module)?)))
    }

    /// Keeps an op that was just read, if its reader saw no more than the shape has. `seen_up_to`
    /// is the offset of the last token that it looked at.
    pub(super) fn remember(&mut self, input: Input<'_>, op: Op, end: usize, seen_up_to: usize) {
        let (line, module) = (&mut self.line, &mut *input.context.module.borrow_mut());
        if (line.start, line.end) != (input.at, end)
            || seen_up_to > end
            || !op.regions(module).is_empty()
            || op.operands(module).len() != self.looked_up.len()
        {
            return;
        }
        let Some(sources) = line.sources_of(&self.looked_up) else { return };
        // With two blocks alike, there is no telling in which order the op has them.
        let successors = op.successors(module).to_vec();
        let are_distinct =
            (1..successors.len()).all(|at| !successors[..at].contains(&successors[at]));
        if successors.len() != line.blocks.len()
            || !are_distinct
            || !line.successors(input, module).is_ok_and(|found| *found == *successors)
        {
            return;
        }
        let place = &mut self.entries[line.place];
        let spare = place.take().map(|entry| entry.shape).unwrap_or_default();
        let shape = std::mem::replace(&mut line.shape, spare);
        let types = op.operands(module).iter().map(|operand| operand.ty(module).0);
        let data = op.data(module);
        *place = Some(RepeatEntry {
            shape,
            start: line.start,
            name: data.name,
            properties: data.properties,
            attributes: data.attributes,
            operands: sources
                .into_iter()
                .zip(types)
                .map(|((at, index), ty)| (at, index, ty))
                .collect(),
            result_types: op.results(module).map(|result| result.ty(module).0).collect(),
        });
    }
}

impl RepeatLine {
    /// Where each operand is named, provided that every name is one. A `%` in a string is not.
    fn sources_of(&self, operands: &[ValueName]) -> Option<SmallVec<[(u32, u32); 4]>> {
        let source = |name: &ValueName| {
            let at = self.values.binary_search_by_key(&name.span().start, |it| it.start).ok()?;
            Some((at as u32, name.index))
        };
        let sources: SmallVec<[_; 4]> = operands.iter().map(source).collect::<Option<_>>()?;
        let is_used = |at| sources.iter().any(|source| source.0 as usize == at);
        (0..self.values.len()).all(is_used).then_some(sources)
    }

    #[inline]
    fn successors(
        &self,
        input: Input<'_>,
        module: &mut Module,
    ) -> Result<SmallVec<[Block; 2]>, Error> {
        let (mut scopes, mut blocks) = (input.context.scopes.borrow_mut(), SmallVec::new());
        for label in &self.blocks {
            blocks.push(scopes.block(input.text, module, label.clone(), false)?);
        }
        Ok(blocks)
    }
}

impl RepeatEntry {
    fn copy(&self, line: &RepeatLine, input: Input<'_>, module: &mut Module) -> Result<Op, Error> {
        let successors = line.successors(input, module)?;
        let mut scopes = input.context.scopes.borrow_mut();
        let mut operands = SmallVec::<[Value; 8]>::new();
        for &(at, index, ty) in &self.operands {
            let Range { start, end } = line.values[at as usize];
            let name = ValueName { start: start as u32, end: end as u32, index };
            operands.push(scopes.operand(input.text, module, name, ty)?);
        }
        Ok(module.push_op(NewOp {
            operands: &operands,
            result_types: &self.result_types,
            successors: &successors,
            properties: self.properties,
            attributes: self.attributes,
            ..NewOp::new(self.name)
        }))
    }
}
