//! What a step wants done to one chunk, before the uses of what it deletes are mended.

use std::ops::Range;

use hashbrown::{HashMap, HashSet};

use super::code::Code;
use super::values::Value;
use crate::outline::names::NameKind;
use crate::syntax::{Order, scan};

/// Some bytes, and what takes their place.
pub(super) type Edit = (Range<usize>, Vec<u8>);

/// What happens to a value that is deleted, but still used.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mending {
    /// It becomes a new argument, and what only the deleted ops used is returned. So the rest can
    /// neither be folded nor found dead.
    Isolate,
    /// An operand of its op, or an earlier value of its type, takes its place.
    Bypass,
    /// Its op stays.
    Keep,
}

pub(super) struct Change<'a> {
    pub(super) code: &'a Code<'a>,
    pub(super) mending: Mending,
    /// Statements that go, unless something that stays cannot do without them.
    pub(super) removed: HashSet<usize>,
    /// The bytes count from the start of the chunk.
    pub(super) edits: Vec<Edit>,
    /// The bytes that go whatever they define.
    pub(super) cuts: Vec<Range<usize>>,
    /// Values that go although the name of their group stays.
    pub(super) lost: HashSet<Value>,
    /// Uses that must be mended although their value stays.
    pub(super) broken_uses: HashSet<usize>,
    /// What the step knows to be the right replacement for a value.
    pub(super) successors: HashMap<Value, Value>,
    /// The new spelling of a value that stays.
    pub(super) respelt: HashMap<Value, Vec<u8>>,
    /// Statements that go to another offset, with their uses mended.
    pub(super) moves: Vec<(usize, usize)>,
    pub(super) drops_separator: bool,
    /// By stem, the lowest number that makes a name which the chunk does not have.
    free_numbers: HashMap<&'static str, u64>,
}

impl<'a> Change<'a> {
    pub(super) fn new(code: &'a Code<'a>, mending: Mending) -> Self {
        Self {
            code,
            mending,
            removed: HashSet::new(),
            edits: Vec::new(),
            cuts: Vec::new(),
            lost: HashSet::new(),
            broken_uses: HashSet::new(),
            successors: HashMap::new(),
            respelt: HashMap::new(),
            moves: Vec::new(),
            drops_separator: false,
            free_numbers: HashMap::new(),
        }
    }

    pub(super) fn remove(&mut self, statement: usize) {
        self.removed.insert(statement);
    }

    pub(super) fn cut(&mut self, bytes: Range<usize>) {
        self.replace(bytes, Vec::new());
    }

    /// Cuts some tokens, with the blanks before them.
    pub(super) fn cut_tokens(&mut self, tokens: Range<usize>) {
        let bytes = self.code.tokens().extent(&tokens);
        let before = self.code.text()[..bytes.start].iter().rev();
        self.cut(bytes.start - before.take_while(|&&byte| scan::is_blank(byte)).count()..bytes.end);
    }

    pub(super) fn replace(&mut self, bytes: Range<usize>, text: impl Into<Vec<u8>>) {
        self.cuts.push(bytes.clone());
        self.edits.push((bytes, text.into()));
    }

    pub(super) fn insert(&mut self, at: usize, text: impl Into<Vec<u8>>) {
        self.edits.push((at..at, text.into()));
    }

    /// Gives a definition and its uses a name that nothing else has.
    pub(super) fn rename(&mut self, definition: usize) {
        let (name, size) = (self.fresh_name("%v"), self.code.group_size(definition));
        self.edits.push((self.code.mentions()[definition].span(), name.clone()));
        for number in 0..size {
            self.respelt.insert(Value { definition, number }, in_group(&name, number, size));
        }
    }

    pub(super) fn fresh_name(&mut self, stem: &'static str) -> Vec<u8> {
        let code = self.code;
        let free = self.free_numbers.entry(stem).or_insert_with(|| {
            let names = code.mentions().iter().filter(|mention| mention.kind == NameKind::Value);
            let numbers = names.filter_map(|mention| {
                let digits = mention.spelling(code.text()).strip_prefix(stem.as_bytes())?;
                str::from_utf8(digits).ok()?.parse::<u32>().ok()
            });
            numbers.max().map_or(0, |highest| u64::from(highest) + 1)
        });
        *free += 1;
        format!("{stem}{}", *free - 1).into_bytes()
    }

    /// How a use of a value that stays is written.
    pub(super) fn spelling(&self, value: Value) -> Vec<u8> {
        self.respelt.get(&value).cloned().unwrap_or_else(|| {
            let name = self.code.mentions()[value.definition].spelling(self.code.text());
            in_group(name, value.number, self.code.group_size(value.definition))
        })
    }

    /// The edits to the whole file, or `None` if a use cannot be mended.
    pub(super) fn finish(mut self) -> Option<Vec<Edit>> {
        super::mend::mend(&mut self)?;
        self.make_moves();
        let section = &self.code.section;
        let removals =
            self.removed.iter().map(|&statement| (self.code.lines_of(statement), Vec::new()));
        let edits = self.edits.into_iter().chain(removals);
        let mut edits: Vec<_> =
            edits.map(|(bytes, text)| (section.in_source(bytes), text)).collect();
        if self.drops_separator {
            edits.push((
                section.offset - section.chunk.separator().len()..section.offset,
                Vec::new(),
            ));
        }
        Some(edits)
    }

    fn make_moves(&mut self) {
        self.edits.order_by_key(|(bytes, _)| bytes.start);
        let mut moved = Vec::new();
        for &(statement, place) in &self.moves {
            let (lines, mut text) = (self.code.lines_of(statement), Vec::new());
            let (first, mut done) =
                (self.edits.partition_point(|edit| edit.0.start < lines.start), lines.start);
            for (bytes, new) in
                self.edits[first..].iter().take_while(|edit| edit.0.start < lines.end)
            {
                if bytes.start >= done && bytes.end <= lines.end {
                    text.extend([&self.code.text()[done..bytes.start], new].concat());
                    done = bytes.end;
                }
            }
            text.extend(
                [self.code.text()[done..lines.end].trim_ascii_end(), self.code.line_break()]
                    .concat(),
            );
            moved.extend([(place..place, text), (lines, Vec::new())]);
        }
        self.edits.extend(moved);
    }
}

/// How result `number` of a group of `size` results is written.
pub(super) fn in_group(name: &[u8], number: usize, size: usize) -> Vec<u8> {
    if size == 1 { name.to_vec() } else { [name, format!("#{number}").as_bytes()].concat() }
}
