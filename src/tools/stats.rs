//! What a text of any dialect holds, and why it is as large as it is.
//!
//! ```
//! use mlir_text::stats::Stats;
//!
//! let stats = Stats::of("my.func @f() {\n  my.step\n  my.step\n}\n")?;
//! assert_eq!(stats.ops(), [("my.step", 2), ("my.func", 1)]);
//! assert_eq!(stats.symbols()[0].name, "@f");
//! # Ok::<(), mlir_text::Error>(())
//! ```

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use bstr::ByteSlice;
use hashbrown::HashMap;

use crate::Dialects;
use crate::outline::names::Names;
use crate::outline::{Class, Form, Outline, View};
use crate::syntax::lines::offset_in;
use crate::syntax::{Error, Lines, Order, split};

/// A shorter literal is not counted as a constant.
const SMALLEST_CONSTANT: usize = 64;
const SHOWN_BYTES: usize = 60;

/// The counts and sizes of one text.
#[derive(Clone, Debug, Default)]
pub struct Stats {
    ops: BTreeMap<String, usize>,
    sizes: Sizes,
    symbols: Vec<Entry>,
    constants: Vec<Entry>,
}

/// How many bytes go to what. The parts do not overlap, and the rest is the ops themselves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sizes {
    /// The whole text.
    pub total: usize,
    /// `dense<...>`, `sparse<...>`, `array<...>` and strings, from 64 bytes on.
    pub constants: usize,
    /// The `{-# ... #-}` section.
    pub resources: usize,
    /// The locations of ops and arguments, and the aliases of locations.
    pub locations: usize,
    /// Other alias definitions, without their constants.
    pub aliases: usize,
    /// Comments.
    pub comments: usize,
}

/// A symbol or a constant, with its size.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// A symbol's path, or the start of a constant with its type.
    pub name: String,
    /// The line on which it starts.
    pub line: u32,
    /// The size of its text.
    pub bytes: usize,
}

impl Stats {
    /// Counts a text.
    ///
    /// # Errors
    /// If it is bytecode, UTF-16, or too large.
    pub fn of(source: impl AsRef<[u8]>) -> Result<Self, Error> {
        Self::with_dialects(source.as_ref(), &Dialects::default())
    }

    /// The definitions tell which dialect an op has that is written without one.
    pub(crate) fn with_dialects(source: &[u8], dialects: &Dialects) -> Result<Self, Error> {
        let mut stats = Self::default();
        let (chunks, lines) = (split(source)?, Lines::of(source));
        stats.sizes.total = source.len();
        for chunk in chunks {
            let (text, outline) = (chunk.text(), Outline::read_with(chunk.text(), dialects));
            let names = Names::resolve_symbols(&outline, text);
            let view = View { text, outline: &outline, names: &names };
            let entry = |name, bytes: Range<usize>| Entry {
                name,
                line: lines.position(offset_in(source, text) + bytes.start).line,
                bytes: bytes.len(),
            };
            stats.count_ops(&outline, text);
            stats.measure(&outline, text, &entry);
            let symbols = names.symbols.iter().map(|&(statement, _)| statement);
            let symbols = symbols.filter(|&it| !outline.is_module(text, it));
            stats.symbols.extend(symbols.map(|it| entry(path(view, it), outline.bytes_of(it))));
        }
        stats.symbols.order_by_key(|entry| Reverse(entry.bytes));
        stats.constants.order_by_key(|entry| Reverse(entry.bytes));
        Ok(stats)
    }

    /// How often each op occurs, the commonest first. A name without a dialect, such as `return`,
    /// gets that of the op around it.
    pub fn ops(&self) -> Vec<(&str, usize)> {
        ranked(self.ops.iter().map(|(name, &count)| (name.as_str(), count)))
    }

    /// How many ops each dialect has, the commonest first.
    pub fn dialects(&self) -> Vec<(&str, usize)> {
        by_dialect(self.ops.iter().map(|(name, &count)| (name.as_str(), count)))
    }

    /// Where the bytes go.
    pub fn sizes(&self) -> Sizes {
        self.sizes
    }

    /// The symbols other than modules, the largest first.
    pub fn symbols(&self) -> &[Entry] {
        &self.symbols
    }

    /// The constants and resources of 64 bytes or more, the largest first.
    pub fn constants(&self) -> &[Entry] {
        &self.constants
    }

    fn count_ops(&mut self, outline: &Outline, text: &[u8]) {
        let mut counts = HashMap::<_, usize>::new();
        for name in (0..outline.statements.len()).filter_map(|it| outline.full_op_name(text, it)) {
            *counts.entry(name).or_default() += 1;
        }
        for (name, count) in counts {
            *self.ops.entry(name.as_bstr().to_string()).or_default() += count;
        }
    }

    fn measure(
        &mut self,
        outline: &Outline,
        text: &[u8],
        entry: &dyn Fn(String, Range<usize>) -> Entry,
    ) {
        let (tokens, sizes) = (outline.tokens(text), &mut self.sizes);
        // The bytes of some tokens, without the comments among them.
        let size = |bytes: &Range<usize>| {
            bytes.len() - outline.comments_in(bytes).iter().map(Range::len).sum::<usize>()
        };
        let mut locations = outline.trailing_locations(text).into_iter().peekable();
        sizes.comments += outline.comments.iter().map(Range::len).sum::<usize>();
        for segment in outline.segments() {
            let (form, bytes) =
                (outline.statements[segment.statement].form, tokens.extent(&segment.tokens));
            let (mut at, mut rest) = (segment.tokens.start, size(&bytes));
            if form == Form::Alias && tokens.word(at + 2) == b"loc" {
                sizes.locations += rest;
                continue;
            }
            while at < segment.tokens.end {
                if let Some(location) = locations.next_if(|it| it.start <= at) {
                    // In broken text it can lie in an alias, or overlap what is counted elsewhere.
                    let own = at..location.end.min(segment.tokens.end);
                    if !own.is_empty() {
                        let bytes = size(&tokens.extent(&own));
                        (sizes.locations, rest) =
                            (sizes.locations + bytes, rest.saturating_sub(bytes));
                        at = own.end;
                    }
                    continue;
                }
                let is_list = matches!(tokens.word(at), b"dense" | b"sparse" | b"array");
                let end = tokens.after_group(at + 1, Class::OpenAngle).filter(|_| is_list);
                let (literal, start) = (tokens.extent(&(at..end.unwrap_or(at + 1))), at);
                at = end.unwrap_or(at + 1);
                if literal.len() < SMALLEST_CONSTANT
                    || end.is_none() && tokens.class(start) != Class::String
                {
                    continue;
                }
                let name = match (form, tokens.class(at)) {
                    (Form::Metadata, _) => {
                        format!("resource {}", shortened(tokens.spelling(start.saturating_sub(2))))
                    }
                    (_, Class::Colon) if is_list && tokens.class(at + 2) == Class::OpenAngle => {
                        let ty = &text[tokens.extent(&(at + 1..tokens.after(at + 2)))];
                        format!("{}<…> : {}", tokens.word(start).as_bstr(), shortened(ty))
                    }
                    _ => shortened(&text[literal.clone()]),
                };
                if form != Form::Metadata {
                    (sizes.constants, rest) =
                        (sizes.constants + size(&literal), rest.saturating_sub(size(&literal)));
                }
                self.constants.push(entry(name, literal));
            }
            match form {
                Form::Alias => sizes.aliases += rest,
                Form::Metadata => sizes.resources += rest,
                _ => {}
            }
        }
    }
}

/// The sum of the counts of each name, the greatest first.
pub(crate) fn ranked<'a>(counts: impl Iterator<Item = (&'a str, usize)>) -> Vec<(&'a str, usize)> {
    let mut sums = HashMap::new();
    counts.for_each(|(name, count)| *sums.entry(name).or_default() += count);
    let mut ranked = Vec::from_iter(sums);
    ranked.order_by_key(|&(name, count)| (Reverse(count), name));
    ranked
}

/// As [`ranked`], for the dialects of these ops.
pub(crate) fn by_dialect<'a>(ops: impl Iterator<Item = (&'a str, usize)>) -> Vec<(&'a str, usize)> {
    ranked(ops.map(|(name, count)| (name.split_once('.').map_or("", |it| it.0), count)))
}

/// The symbol with the few nearest around it, which is enough for `extract` to find it.
fn path(View { text, outline, names }: View<'_>, statement: usize) -> String {
    const MOST_NAMES: usize = 4;
    let symbols = outline.outwards(statement).filter_map(|it| names.symbol_of(it));
    let name = |it: usize| format!("@{}", names.mentions[it].key(text).as_bstr());
    let mut path: Vec<_> = symbols.take(MOST_NAMES).map(name).collect();
    path.reverse();
    path.join("::")
}

fn shortened(text: &[u8]) -> String {
    let shown = text[..text.len().min(SHOWN_BYTES)].lines().next().unwrap_or_default();
    format!("{}{}", shown.as_bstr(), if shown.len() < text.len() { "…" } else { "" })
}
