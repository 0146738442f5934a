//! A text reduced to what a comparison needs, which is much smaller than its outline.

use std::borrow::Cow;
use std::ops::Range;

use bstr::ByteSlice;
use hashbrown::HashMap;
use memchr::memmem::Finder;

use super::fingerprint::TextHash;
use crate::outline::WrittenOp;
use crate::outline::names::symbol_key;
use crate::syntax::scan::{is_word, is_word_byte};

/// One [segment](crate::outline::Segment) of a statement, or a separator between chunks.
#[derive(Clone, Debug)]
pub(crate) struct Piece {
    /// The hash of its tokens, with aliases written out and the names of values and blocks blanked.
    pub(super) shape: u64,
    /// A hash of the `#dialect.name` before each body, which is no part of the shape.
    pub(super) prefix_sum: u64,
    /// Its bytes, with the indentation if it starts a line.
    pub(super) bytes: Range<u32>,
    /// Where its parts of `Digest::references` and `Digest::prefixes` end.
    pub(super) references_end: u32,
    pub(super) prefixes_end: u32,
    /// How many values or blocks it defines.
    pub(super) defined: u32,
    pub(super) starts_op: bool,
    pub(super) opens_region: bool,
    pub(super) closes_region: bool,
    pub(super) names_alias: bool,
    /// Whether it holds the text that is searched for, itself or through an alias.
    pub(super) is_match: bool,
}

/// A use of a value, a block, a private function or a `distinct` id. It says where the definition is, so no name is needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Reference {
    /// From the piece that uses to the piece that defines.
    pub(super) distance: i32,
    /// Which of that piece's definitions it is.
    pub(super) ordinal: u32,
}

/// An op that a pass may run on: it has a symbol, stands among symbols with a region, or is the first.
#[derive(Clone, Debug)]
pub(crate) struct Item {
    pub(crate) pieces: Range<usize>,
    pub(crate) op_name: Box<[u8]>,
    /// As it is written, with its `@` or its quotes.
    pub(super) symbol: Option<Box<[u8]>>,
}

impl Item {
    pub(crate) fn at(&self, pieces: Range<usize>) -> Self {
        Self { pieces, ..self.clone() }
    }

    pub(crate) fn is_module(&self) -> bool {
        WrittenOp::alone(&self.op_name).is_builtin_module()
    }

    pub(crate) fn symbol(&self) -> Option<Cow<'_, [u8]>> {
        self.symbol.as_deref().map(symbol_key)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct AliasValue {
    /// For a location, this leaves out the `loc(...)` around it, as another location does.
    pub(super) hash: TextHash,
    pub(super) is_location: bool,
}

#[derive(Clone, Debug)]
pub(super) struct DigestedAlias {
    pub(super) chunk: usize,
    pub(super) name: Range<usize>,
    pub(super) bytes: Range<usize>,
    pub(super) value: AliasValue,
    /// The aliases that its value names.
    pub(super) parts: Box<[u32]>,
    /// The first `distinct` ids in its value.
    pub(super) ids: Box<[u32]>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Digest<'a> {
    pub(crate) text: Cow<'a, [u8]>,
    pub(super) pieces: Vec<Piece>,
    pub(super) references: Vec<Reference>,
    /// Those of each piece, unless an alias in it has too many.
    pub(super) prefixes: Vec<u64>,
    /// Each comes before those that it holds.
    pub(crate) items: Vec<Item>,
    pub(super) aliases: Vec<DigestedAlias>,
    /// The first piece of each chunk but the first.
    pub(super) chunk_starts: Vec<usize>,
    /// Each piece that names an alias, and that alias.
    pub(super) alias_uses: Vec<(u32, u32)>,
    /// Each piece with a `distinct` id, and its [hash](super::id_patterns). A text that was
    /// put together from others has none.
    pub(super) id_patterns: Vec<(u32, u64)>,
    pub(crate) is_damaged: bool,
    /// Whether a region is shown only as `{...}`.
    pub(crate) hides_regions: bool,
    /// Whether some of it was written by a person, and not printed by the compiler.
    pub(crate) is_input: bool,
    /// Whether the text that is searched for is anywhere in it.
    pub(crate) mentions_text: bool,
}

impl Digest<'_> {
    pub(crate) fn all(&self) -> Range<usize> {
        0..self.pieces.len()
    }

    pub(crate) fn op_count(&self, pieces: Range<usize>) -> usize {
        self.pieces[pieces].iter().filter(|piece| piece.starts_op).count()
    }

    pub(crate) fn bytes_of(&self, piece: usize) -> Range<usize> {
        let Range { start, end } = self.pieces[piece].bytes;
        start as usize..end as usize
    }

    pub(super) fn chunk_of(&self, piece: usize) -> usize {
        self.chunk_starts.partition_point(|&start| start <= piece)
    }

    pub(super) fn references_in(&self, pieces: Range<usize>) -> &[Reference] {
        let end_of =
            |count: usize| self.pieces[..count].last().map_or(0, |it| it.references_end as usize);
        &self.references[end_of(pieces.start)..end_of(pieces.end)]
    }

    fn prefixes_in(&self, pieces: Range<usize>) -> &[u64] {
        let end_of = |count: usize| self.pieces[..count].last().map_or(0, |it| it.prefixes_end);
        &self.prefixes[end_of(pieces.start) as usize..end_of(pieces.end) as usize]
    }

    /// Whether a piece has the tokens of one of `other`.
    ///
    /// MLIR prints a value as `#alias` in a whole module, and as its bare `<body>` in the dump of a
    /// function. So prefixes may be missing from the piece that has no alias.
    pub(super) fn is_like(&self, own: usize, other: &Digest<'_>, theirs: usize) -> bool {
        let (a, b) = (&self.pieces[own], &other.pieces[theirs]);
        let lacks_some = || {
            let (own, theirs) =
                (self.prefixes_in(own..own + 1), other.prefixes_in(theirs..theirs + 1));
            let (bare, aliased) = if a.names_alias { (theirs, own) } else { (own, theirs) };
            let mut rest = aliased.iter();
            !aliased.is_empty() && bare.iter().all(|prefix| rest.any(|it| it == prefix))
        };
        a.shape == b.shape
            && (a.prefix_sum == b.prefix_sum || a.names_alias != b.names_alias && lacks_some())
    }

    /// For each use in a piece, the piece that defines it and the ordinal there. The definition may
    /// be missing from a part that was cut out.
    pub(super) fn uses(&self, piece: usize) -> impl Iterator<Item = (Option<usize>, u32)> {
        self.references_in(piece..piece + 1).iter().map(move |it| {
            let target = piece.checked_add_signed(it.distance as isize);
            (target.filter(|&target| target < self.pieces.len()), it.ordinal)
        })
    }

    /// Whether this is the same IR as some pieces of `other`.
    pub(crate) fn equals(&self, other: &Digest<'_>, pieces: Range<usize>) -> bool {
        self.pieces.len() == pieces.len()
            && self.all().zip(pieces.clone()).all(|(own, theirs)| self.is_like(own, other, theirs))
            && (pieces != other.all() || self.first_with_other_ids(other).is_none())
            && self.references == other.references_in(pieces)
    }

    /// The first piece here whose `distinct` ids differ from those of a text that is otherwise alike.
    pub(super) fn first_with_other_ids(&self, other: &Digest<'_>) -> Option<usize> {
        let mut pairs = self.id_patterns.iter().zip(&other.id_patterns);
        pairs.find(|(own, other)| own.1 != other.1).map(|(own, _)| own.0 as usize)
    }

    /// For each alias, whether the pieces that `counts` accepts name it, directly or not.
    pub(super) fn aliases_used(&self, counts: impl Fn(usize) -> bool) -> Vec<bool> {
        let mut is_used = vec![false; self.aliases.len()];
        for &(_, alias) in self.alias_uses.iter().filter(|it| counts(it.0 as usize)) {
            is_used[alias as usize] = true;
        }
        for (index, alias) in self.aliases.iter().enumerate().rev() {
            if is_used[index] {
                alias.parts.iter().for_each(|&part| is_used[part as usize] = true);
            }
        }
        is_used
    }

    /// The share of all the statements here and in some pieces of `other` that both have.
    pub(crate) fn likeness(&self, other: &Digest<'_>, pieces: Range<usize>) -> f64 {
        let mut surplus = HashMap::<u64, isize>::new();
        self.pieces.iter().for_each(|it| *surplus.entry(it.shape).or_default() += 1);
        other.pieces[pieces.clone()]
            .iter()
            .for_each(|it| *surplus.entry(it.shape).or_default() -= 1);
        let unmatched: usize = surplus.values().map(|it| it.unsigned_abs()).sum();
        1.0 - unmatched as f64 / (self.pieces.len() + pieces.len()) as f64
    }

    /// The spaces that a piece starts with.
    pub(crate) fn indentation(&self, piece: usize) -> isize {
        let start = self.pieces.get(piece).map_or(self.text.len(), |it| it.bytes.start as usize);
        leading_spaces(&self.text[start..]) as isize
    }

    /// Marks the pieces that hold `text`, for [`Self::match_count`].
    pub(crate) fn search(&mut self, text: &Finder<'_>) {
        let is_name = is_like_op_name(text.needle());
        let holds = |bytes: Range<usize>| {
            let within = &self.text[bytes];
            let goes_on = |byte: Option<&u8>| byte.is_some_and(|&byte| is_word_byte(byte));
            let is_whole = |at: usize| {
                !goes_on(within[..at].last()) && !goes_on(within.get(at + text.needle().len()))
            };
            text.find_iter(within).any(|at| !is_name || is_whole(at))
        };
        self.mentions_text = holds(0..self.text.len());
        if !self.mentions_text {
            return self.search_short_names(text.needle());
        }
        let mut in_alias = Vec::with_capacity(self.aliases.len());
        for alias in &self.aliases {
            let in_part = alias.parts.iter().any(|&part| in_alias[part as usize]);
            in_alias.push(in_part || holds(alias.name.end..alias.bytes.end));
        }
        for piece in &mut self.pieces {
            piece.is_match = holds(piece.bytes.start as usize..piece.bytes.end as usize);
        }
        for &(piece, alias) in &self.alias_uses {
            self.pieces[piece as usize].is_match |= in_alias[alias as usize];
        }
        self.search_short_names(text.needle());
    }

    /// Marks each op that is written without the dialect in `name`, as `func.call` is in a function.
    fn search_short_names(&mut self, name: &[u8]) {
        let Some((dialect, short)) =
            name.split_once_str(".").filter(|(_, short)| is_word(short) && !short.contains(&b'.'))
        else {
            return;
        };
        let mut around = vec![&b"builtin"[..]];
        for piece in &mut self.pieces {
            let word = first_word(&self.text[piece.bytes.start as usize..piece.bytes.end as usize]);
            let inherited = around.pop_if(|_| piece.closes_region);
            let implied = around.last().copied().unwrap_or(b"builtin");
            let implied =
                if WrittenOp::alone(word).is_builtin_module() { b"builtin" } else { implied };
            piece.is_match |= piece.starts_op && word == short && implied == dialect;
            let own = inherited.or(WrittenOp::alone(word).dialect()).unwrap_or(implied);
            around.extend(piece.opens_region.then_some(own));
        }
    }

    pub(crate) fn match_count(&self) -> usize {
        self.pieces.iter().filter(|piece| piece.is_match).count()
    }

    /// Adds some pieces of `other` with their text, but not its items or aliases. Their lines move
    /// right by `shift`.
    pub(crate) fn append(&mut self, other: &Digest<'_>, pieces: Range<usize>, shift: isize) {
        let added = &other.pieces[pieces.clone()];
        let (Some(first), Some(last)) = (added.first(), added.last()) else { return };
        self.references.extend_from_slice(other.references_in(pieces.clone()));
        self.prefixes.extend_from_slice(other.prefixes_in(pieces));
        self.hides_regions |= other.hides_regions;
        self.is_input |= other.is_input;
        let text = self.text.to_mut();
        text.extend((!text.is_empty()).then_some(b'\n'));
        let mut copied = first.bytes.start as usize;
        let mut copy_to = |end: u32| {
            for line in other.text[copied..end as usize].lines_with_terminator() {
                let starts_line = copied == 0 || other.text[copied - 1] == b'\n';
                let spaces = leading_spaces(line);
                let moved = spaces.saturating_add_signed(if starts_line { shift } else { 0 });
                text.resize(text.len() + moved, b' ');
                text.extend_from_slice(&line[spaces..]);
                copied += line.len();
            }
            text.len() as u32
        };
        self.pieces.extend(added.iter().map(|piece| Piece {
            bytes: copy_to(piece.bytes.start)..copy_to(piece.bytes.end),
            // These are counted back from the end.
            prefixes_end: self.prefixes.len() as u32 - (last.prefixes_end - piece.prefixes_end),
            references_end: self.references.len() as u32
                - (last.references_end - piece.references_end),
            ..piece.clone()
        }));
    }

    /// The same digest for a text that it owns.
    pub(crate) fn with_text(self, text: Vec<u8>) -> Digest<'static> {
        let Self { pieces, references, prefixes, items, aliases, alias_uses, id_patterns, .. } =
            self;
        let Self { chunk_starts, is_damaged, hides_regions, is_input, mentions_text, .. } = self;
        let text = Cow::Owned(text);
        Digest {
            text,
            pieces,
            references,
            prefixes,
            items,
            aliases,
            chunk_starts,
            alias_uses,
            id_patterns,
            is_damaged,
            hides_regions,
            is_input,
            mentions_text,
        }
    }
}

fn leading_spaces(text: &[u8]) -> usize {
    text.iter().take_while(|&&byte| byte == b' ').count()
}

/// The name of the op or the alias that a line starts with.
pub(super) fn first_word(line: &[u8]) -> &[u8] {
    let mut words = line.split(|byte| b" \t(<".contains(byte));
    words.find(|word| word.first().is_some_and(|first| !b"%=".contains(first))).unwrap_or_default()
}

/// Such a text is searched for as a whole word, or `flow.dispatch` would be found in `flow.dispatch.region`.
pub(crate) fn is_like_op_name(text: &[u8]) -> bool {
    is_word(text) && text.contains(&b'.') && text.last().is_some_and(u8::is_ascii_alphanumeric)
}
