//! Hashing the tokens of a chunk, without what does not count: layout, locations and names.

use std::ops::Range;

use hashbrown::{HashMap, HashSet};

use super::digest::{AliasValue, Digest, DigestedAlias, Reference};
use super::fingerprint::{Hasher, combine};
use super::id_patterns::IdPatterns;
use super::{Differ, private};
use crate::outline::Section;
use crate::outline::names::{Mention, NameKind};
use crate::outline::{Class, Gap, Segment, Tokens};
use crate::syntax::token::LexemeKind;
use crate::syntax::{body, scan};

/// These stand for names, and cannot be the start of any token.
const DEFINITION: &[u8] = b"\x01";
const USE: &[u8] = b"\x02";
const UNKNOWN: u32 = u32::MAX;
/// The ordinals of a piece's symbol and `distinct` ids, which lie past those of its values.
const SYMBOL_ORDINAL: u32 = 1 << 31;
const FIRST_ID_ORDINAL: u32 = SYMBOL_ORDINAL + 1;
/// Of the `distinct` ids in one alias, only this many become references. With the aliases that it names
/// written out, it may hold exponentially many. [`IdPatterns`] covers the rest.
const MOST_IDS: usize = 64;

/// What is known of a piece from its tokens.
pub(super) struct Shaped {
    pub(super) shape: u64,
    pub(super) prefix_sum: u64,
    /// How many values or blocks it defines.
    pub(super) defined: u32,
    pub(super) names_alias: bool,
}

pub(super) struct Shaper<'p, 'a> {
    part: &'p Section<'a>,
    tokens: Tokens<'p>,
    keeps_names: bool,
    hasher: Hasher,
    /// The locations that are left out and not yet passed, last first.
    locations: Vec<Range<usize>>,
    /// The `)` of the last `loc(` that was hashed.
    location_end: usize,
    /// The first mention that is not yet passed.
    next_mention: usize,
    /// For each mention that defines a value or a block, its piece and its ordinal there. For one
    /// that defines an alias, the alias's index.
    places: Vec<(u32, u32)>,
    /// The aliases that the tokens being hashed name.
    named: Vec<u32>,
    /// The `distinct` ids in those tokens.
    ids: Vec<u32>,
    id_patterns: IdPatterns,
    /// The first use of an id counts as its definition. This has its index in `places`.
    first_uses: HashMap<u32, usize>,
    /// Whether ids are told apart only within each symbol, as a dump of one function numbers them afresh.
    numbers_each_symbol: bool,
    /// The mentions that define a private function.
    private: HashSet<usize>,
    unknown: HashSet<&'a [u8]>,
}

impl<'p, 'a> Shaper<'p, 'a> {
    /// `locations` has the tokens to leave out, in order.
    pub(super) fn new(
        part: &'p Section<'a>,
        options: &Differ,
        mut locations: Vec<Range<usize>>,
    ) -> Self {
        let text = part.chunk.text();
        locations.reverse();
        Self {
            part,
            tokens: part.outline.tokens(text),
            keeps_names: options.names,
            hasher: Hasher::new(),
            locations,
            location_end: 0,
            next_mention: 0,
            places: vec![(UNKNOWN, 0); part.names.mentions.len()],
            named: Vec::new(),
            ids: Vec::new(),
            id_patterns: IdPatterns::default(),
            first_uses: HashMap::new(),
            numbers_each_symbol: options.reads_dumps,
            // The dump of one function does not show whether its callees are private.
            private: if options.names || options.reads_dumps {
                HashSet::new()
            } else {
                private::functions(part)
            },
            unknown: HashSet::new(),
        }
    }

    /// The value of the definition that is to follow `aliases`, the aliases that it names, and its ids.
    pub(super) fn alias_value(
        &mut self,
        statement: usize,
        aliases: &[DigestedAlias],
    ) -> (AliasValue, Box<[u32]>, Box<[u32]>) {
        let tokens = self.part.outline.statements[statement].tokens();
        let value = self.part.outline.alias_value(self.tokens.text, statement).unwrap_or_default();
        let name = self.tokens.span(tokens.start);
        let (mention, value) = (self.mention_at(name.start), self.value(value, aliases));
        if let Some(index) = mention {
            self.places[index].0 = aliases.len() as u32;
            // Its uses mean the first definition, so a second is compared as a statement.
            if self.part.names.redefinitions.binary_search_by_key(&index, |it| it.0).is_ok() {
                self.unknown.insert(&self.part.chunk.text()[name]);
            }
        }
        self.id_patterns.end_alias();
        (value, self.named.drain(..).collect(), self.ids.drain(..).take(MOST_IDS).collect())
    }

    fn value(&mut self, tokens: Range<usize>, aliases: &[DigestedAlias]) -> AliasValue {
        let is_location = self.tokens.word(tokens.start) == b"loc"
            && self.tokens.after_group(tokens.start + 1, Class::OpenParen) == Some(tokens.end);
        self.location_end = if is_location { tokens.end } else { 0 };
        let inside = if is_location { tokens.start + 2..tokens.end - 1 } else { tokens };
        inside.for_each(|at| self.token(at, aliases));
        self.hash_later_ids();
        AliasValue { hash: self.hasher.finish(), is_location }
    }

    /// Adds which of an alias's ids are the same, for those that its users do not get.
    fn hash_later_ids(&mut self) {
        if self.ids.len() <= MOST_IDS {
            return;
        }
        let mut firsts = HashMap::new();
        for (index, &id) in self.ids.iter().enumerate() {
            let first = *firsts.entry(id).or_insert(index);
            if index >= MOST_IDS {
                self.hasher.token(itoa::Buffer::new().format(first).as_bytes(), true);
            }
        }
    }

    /// Shapes the piece that is to follow those of `digest`. Its references are added, but are not right
    /// before [`Self::finish`].
    pub(super) fn piece(
        &mut self,
        segment: &Segment,
        symbol: Option<usize>,
        digest: &mut Digest<'_>,
    ) -> Shaped {
        self.location_end = 0;
        let (piece, mut defined, mut at) = (digest.pieces.len() as u32, 0u32, segment.tokens.start);
        let (tokens, mentions) = (self.tokens, &self.part.names.mentions);
        let name = self.part.outline.statements[segment.statement].name();
        let roles = || self.part.outline.roles(tokens.text, segment.statement);
        let bare_name = segment.tokens.contains(&name)
            && tokens.class(name) == Class::Word
            && roles().dialect().is_none();
        while at < segment.tokens.end {
            if let Some(location) = self.locations.last().filter(|it| it.start <= at) {
                at = at.max(location.end);
                self.locations.pop();
                continue;
            }
            let is_name = matches!(tokens.class(at), Class::Value | Class::Block);
            let index = is_name.then(|| self.mention_at(tokens.span(at).start)).flatten();
            let Some((index, target)) = index.and_then(|it| Some((it, mentions[it].target()?)))
            else {
                // `%a, %b =` and `%r:2 =` are the same, so results are only counted.
                if at == name && bare_name {
                    // Whether its dialect is printed depends on the op around it.
                    let full = self.part.outline.full_op_name(tokens.text, segment.statement);
                    self.hasher.token(full.as_deref().unwrap_or(tokens.spelling(at)), true);
                } else if !self.private.is_empty() && self.private_function(at, piece, digest) {
                    // It has been hashed by its stem.
                } else if at >= name || self.keeps_names || tokens.class(at) != Class::Comma {
                    self.token(at, &digest.aliases);
                }
                at += 1;
                continue;
            };
            let (mut length, is_result) = (1, at < name);
            if index == target {
                let count = (is_result && tokens.class(at + 1) == Class::Colon)
                    .then(|| number(tokens.spelling(at + 2)));
                self.places[index] = (piece, defined);
                defined = defined.wrapping_add(count.flatten().unwrap_or(1));
                length += 2 * usize::from(count.flatten().is_some());
                // What may be a use counts as one too, or a change of operand would go unseen.
                let doubtful = &self.part.names.doubtful;
                if let Ok(found) = doubtful.binary_search_by_key(&index, |it| it.0) {
                    let hidden = mentions[doubtful[found].1].target().unwrap_or(index);
                    digest.references.push(Reference { distance: hidden as i32, ordinal: 0 });
                    self.hasher.token(USE, false);
                }
            } else {
                let ordinal = tokens.result_number(at);
                digest
                    .references
                    .push(Reference { distance: target as i32, ordinal: ordinal.unwrap_or(0) });
                length += usize::from(ordinal.is_some());
            }
            let is_number = || tokens.spelling(at).get(1).is_some_and(u8::is_ascii_digit);
            if self.keeps_names || index == target && !is_number() && roles().names_count() {
                (at..at + length).for_each(|at| self.hasher.token(tokens.spelling(at), true));
            } else if !(is_result && index == target) {
                self.hasher.token(&tokens.spelling(at)[..1], true);
                self.hasher.token(if index == target { DEFINITION } else { USE }, false);
            }
            at += length;
        }
        if symbol.is_some() && self.numbers_each_symbol {
            self.first_uses.clear();
        }
        self.refer_to_ids(piece, digest);
        let names_alias = !self.named.is_empty();
        digest.alias_uses.extend(self.named.drain(..).map(|alias| (piece, alias)));
        let (hash, prefix_sum) = self.hasher.finish_into(&mut digest.prefixes);
        let mut shape = combine(hash, defined.into());
        // Generic form may give an op's symbol only after its regions.
        if let Some(symbol) = symbol {
            let key = mentions[symbol].key(tokens.text);
            let is_private = self.private.contains(&symbol);
            self.hasher.token(if is_private { private::stem(&key) } else { &key }, false);
            shape = combine(shape, self.hasher.finish().value());
        }
        Shaped { shape, prefix_sum, defined, names_alias }
    }

    /// Takes in the token at `at`, if it names a private function.
    fn private_function(&mut self, at: usize, piece: u32, digest: &mut Digest<'_>) -> bool {
        if !matches!(self.tokens.class(at), Class::Symbol | Class::String) {
            return false;
        }
        let Some(index) = self.mention_at(self.tokens.span(at).start) else { return false };
        let mention = &self.part.names.mentions[index];
        let Some(target) = mention.target().filter(|target| self.private.contains(target)) else {
            return false;
        };
        if index == target {
            self.places[index] = (piece, SYMBOL_ORDINAL);
        } else {
            digest.references.push(Reference { distance: target as i32, ordinal: 0 });
        }
        self.hasher.token(if index == target { DEFINITION } else { USE }, false);
        self.hasher.token(private::stem(&mention.key(self.tokens.text)), false);
        true
    }

    /// The number of an id means nothing. What counts is which others are the same.
    fn refer_to_ids(&mut self, piece: u32, digest: &mut Digest<'_>) {
        for (id, ordinal) in self.ids.drain(..).zip(FIRST_ID_ORDINAL..) {
            let first = *self.first_uses.entry(id).or_insert_with(|| {
                self.places.push((piece, ordinal));
                self.places.len() - 1
            });
            digest.references.push(Reference { distance: first as i32, ordinal: 0 });
        }
        digest.id_patterns.extend(self.id_patterns.end_piece().map(|pattern| (piece, pattern)));
    }

    /// Completes the references of the pieces from `first` on, and gives the aliases whose value was
    /// not known where they were used.
    pub(super) fn finish(self, digest: &mut Digest<'_>, first: usize) -> HashSet<&'a [u8]> {
        let mut start = digest.pieces[..first].last().map_or(0, |it| it.references_end as usize);
        for (index, piece) in digest.pieces.iter().enumerate().skip(first) {
            let end = piece.references_end as usize;
            for reference in &mut digest.references[std::mem::replace(&mut start, end)..end] {
                let (target, ordinal) = self.places[reference.distance as usize];
                reference.distance = (target as i32).wrapping_sub(index as i32);
                reference.ordinal = reference.ordinal.wrapping_add(ordinal);
            }
        }
        self.unknown
    }

    #[inline(always)]
    fn token(&mut self, at: usize, aliases: &[DigestedAlias]) {
        let token = &self.tokens.list[at];
        let is_spaced = token.written != Gap::Tight;
        match token.class {
            Class::Reference => {
                let is_value =
                    matches!(self.tokens.class(at - 1), Class::OpenAngle | Class::Equals);
                self.reference(
                    token.span(),
                    is_spaced,
                    at < self.location_end && !is_value,
                    aliases,
                );
            }
            Class::OpenParen if self.tokens.word(at - 1) == b"loc" => {
                self.location_end = self.location_end.max(self.tokens.partner(at));
                self.hasher.token(b"(", false);
            }
            Class::Dialect => self.dialect(token.span(), aliases),
            Class::Number => self.number(token.span(), is_spaced),
            _ => self.hasher.token(token.spelling(self.tokens.text), is_spaced),
        }
    }

    fn dialect(&mut self, whole: Range<usize>, aliases: &[DigestedAlias]) {
        let text = self.tokens.text;
        let mut end = scan::name_end(text, whole.start + 1);
        self.hasher.prefix(&text[whole.start..end]);
        for token in body::tokens(text, end..whole.end) {
            let is_spaced = std::mem::replace(&mut end, token.end as usize) < token.start as usize;
            match token.kind {
                LexemeKind::Dialect => self.hasher.prefix(&text[token.span()]),
                LexemeKind::Word if text[token.start as usize].is_ascii_digit() => {
                    self.number(token.span(), is_spaced)
                }
                LexemeKind::Reference => self.reference(token.span(), is_spaced, false, aliases),
                // To a dialect that MLIR does not know, this is text like any other.
                LexemeKind::Comment => self.hasher.token(text[token.span()].trim_ascii_end(), true),
                _ => self.hasher.token(&text[token.span()], is_spaced),
            }
        }
    }

    #[inline]
    fn number(&mut self, span: Range<usize>, is_spaced: bool) {
        let (before, digits) = (&self.tokens.text[..span.start], &self.tokens.text[span]);
        let bracket = before.trim_ascii_end().strip_suffix(b"[");
        let is_id = bracket.is_some_and(|rest| rest.trim_ascii_end().ends_with(b"distinct"));
        match is_id.then(|| number(digits)).flatten() {
            Some(id) => {
                self.ids.push(id);
                self.id_patterns.add_id(id);
            }
            None => self.hasher.token(digits, is_spaced),
        }
    }

    fn reference(
        &mut self,
        span: Range<usize>,
        is_spaced: bool,
        in_location: bool,
        aliases: &[DigestedAlias],
    ) {
        let (name, mentions) = (&self.part.chunk.text()[span.clone()], &self.part.names.mentions);
        let mention = self.mention_at(span.start).map(|index| &mentions[index]);
        let mention = mention.filter(|it| it.kind == NameKind::Alias && !it.defines());
        let index =
            mention.and_then(Mention::target).map_or(UNKNOWN, |target| self.places[target].0);
        if index == UNKNOWN || self.keeps_names {
            self.hasher.token(name, is_spaced);
        }
        if index != UNKNOWN {
            let value = &aliases[index as usize].value;
            let [before, after] =
                if value.is_location && !in_location { ["loc(", ")"] } else { [""; 2] };
            self.hasher.token(before.as_bytes(), true);
            self.hasher.alias(&value.hash);
            self.hasher.token(after.as_bytes(), false);
            if let ids @ [_, ..] = &*aliases[index as usize].ids {
                self.ids.extend(ids);
                self.id_patterns.add_alias(aliases.len() - 1 - index as usize);
            }
            self.named.push(index);
        } else if mention.is_some() {
            self.unknown.insert(name);
        }
    }

    /// Offsets nearly always come in order, so the search goes on from the last.
    #[inline]
    fn mention_at(&mut self, offset: usize) -> Option<usize> {
        let (names, mentions) = (&self.part.names, &self.part.names.mentions);
        if self.next_mention > 0 && mentions[self.next_mention - 1].span().start >= offset {
            self.next_mention = names.within(&(offset..offset)).start;
        }
        while mentions.get(self.next_mention)?.span().start < offset {
            self.next_mention += 1;
        }
        Some(self.next_mention).filter(|&index| mentions[index].span().start == offset)
    }
}

fn number(digits: &[u8]) -> Option<u32> {
    str::from_utf8(digits).ok()?.parse().ok()
}
