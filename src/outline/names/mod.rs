//! What each name in a chunk refers to, in any dialect.
//!
//! One pass collects every *mention* of a value, block, alias or symbol, in the order of the text.
//! `values` and `blocks` resolve theirs as it goes, and `aliases` and `symbols` afterwards. Where an
//! op's own syntax decides whether a name is defined or used, `header` and `symbols` guess.

mod aliases;
mod blocks;
mod header;
mod nearest;
mod symbols;
#[cfg(test)]
mod tests;
mod values;

use std::borrow::Cow;
use std::ops::Range;

use super::{Class, Form, Outline, Segment, Tokens, WrittenOp};
use crate::syntax::{body, scan};
use blocks::Blocks;
pub(crate) use nearest::nearest;
use values::Values;

/// What a name stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum NameKind {
    /// `%name`
    Value,
    /// `^name`
    Block,
    /// `#name` or `!name`
    Alias,
    /// `@name`, or the string in `sym_name = "name"`.
    Symbol,
}

/// What a mention does with its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Act {
    Uses,
    /// Defines it for the region that its statement stands in.
    Defines,
    /// Defines it for the regions of its statement, as `%i` in `scf.for %i = ...`.
    DefinesInside,
}

const UNRESOLVED: u32 = u32::MAX;

/// One place where a name is written.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mention {
    start: u32,
    end: u32,
    statement: u32,
    target: u32,
    pub(crate) kind: NameKind,
    pub(crate) act: Act,
}

impl Mention {
    /// Its bytes, with the sigil but without a result number.
    #[inline]
    pub(crate) fn span(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    #[inline]
    pub(crate) fn statement(&self) -> usize {
        self.statement as usize
    }

    /// The index of the mention that defines the name. A definition gives its own.
    #[inline]
    pub(crate) fn target(&self) -> Option<usize> {
        (self.target != UNRESOLVED).then_some(self.target as usize)
    }

    #[inline]
    pub(crate) fn defines(&self) -> bool {
        self.act != Act::Uses
    }

    pub(crate) fn defines_inside(&self) -> bool {
        self.act == Act::DefinesInside
    }

    #[inline]
    pub(crate) fn spelling<'a>(&self, text: &'a [u8]) -> &'a [u8] {
        &text[self.span()]
    }

    /// What makes two mentions of a kind the same name: `@"f"` is `@f`.
    pub(crate) fn key<'a>(&self, text: &'a [u8]) -> Cow<'a, [u8]> {
        match self.kind {
            NameKind::Symbol => symbol_key(self.spelling(text)),
            _ => Cow::Borrowed(self.spelling(text)),
        }
    }
}

/// A symbol's name, without its `@`, quotes and escapes.
pub(crate) fn symbol_key(spelling: &[u8]) -> Cow<'_, [u8]> {
    match spelling.strip_prefix(b"@").unwrap_or(spelling) {
        [b'"', inside @ .., b'"'] => scan::unescape(inside).unwrap_or(Cow::Borrowed(inside)),
        bare => Cow::Borrowed(bare),
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Names {
    /// In the order of the text.
    pub(crate) mentions: Vec<Mention>,
    /// Each definition that certainly clashes with another, and that other one.
    pub(crate) redefinitions: Vec<(usize, usize)>,
    /// Each `%a =` in the header of an unknown op that hides an earlier `%a`, and that one. It may
    /// really be a use. Sorted.
    pub(crate) doubtful: Vec<(usize, usize)>,
    /// Each statement that defines a symbol, with the mention that does. Sorted by statement.
    pub(crate) symbols: Vec<(usize, usize)>,
    /// For each region, whether it holds symbols and not code.
    pub(crate) holds_symbols: Vec<bool>,
}

/// The chunk that is being resolved.
#[derive(Clone, Copy)]
struct Resolving<'a> {
    outline: &'a Outline,
    tokens: Tokens<'a>,
}

impl<'a> Resolving<'a> {
    fn roles(self, statement: usize) -> WrittenOp<'a> {
        self.outline.roles(self.tokens.text, statement)
    }
}

/// What is noted while the mentions are in the cache, since a pass over them all is slow.
#[derive(Default)]
struct Seen {
    /// The mentions of symbols.
    symbols: Vec<usize>,
    /// The first mention in each definition of an alias.
    alias_starts: Vec<usize>,
    /// For each statement, whether it names a value.
    has_values: Vec<bool>,
}

impl Names {
    pub(crate) fn resolve(outline: &Outline, text: &[u8]) -> Self {
        let source = Resolving { outline, tokens: outline.tokens(text) };
        let (mut values, mut blocks) = (Values::new(source), Blocks::new(source));
        let (mut names, seen) = Self::of_segments(source, |names, segment, first, value_tokens| {
            values.advance(names, segment, first, value_tokens);
            blocks.advance(names, segment, first);
        });
        values.finish(&mut names);
        blocks.finish(&mut names);
        aliases::resolve(&mut names, source, &seen.alias_starts);
        symbols::resolve(&mut names, source, &seen);
        names.redefinitions.sort_unstable();
        names
    }

    /// As [`Self::resolve`], but all other names stay unresolved.
    pub(crate) fn resolve_symbols(outline: &Outline, text: &[u8]) -> Self {
        let source = Resolving { outline, tokens: outline.tokens(text) };
        let (mut names, seen) = Self::of_segments(source, |_, _, _, _| {});
        symbols::resolve(&mut names, source, &seen);
        names
    }

    /// Collects the mentions. `visit` gets each segment with its first mention and its values.
    fn of_segments(
        source: Resolving<'_>,
        mut visit: impl FnMut(&mut Self, &Segment, usize, &[(usize, usize)]),
    ) -> (Self, Seen) {
        let (mut names, mut value_tokens) = (Self::default(), Vec::new());
        // Compiler output has a name in every four or five tokens.
        names.mentions.reserve(source.tokens.list.len() / 4);
        let statements = &source.outline.statements;
        let mut seen = Seen { has_values: vec![false; statements.len()], ..Seen::default() };
        for segment in source.outline.segments() {
            let first = names.mentions.len();
            value_tokens.clear();
            names.collect(source, &segment, &mut value_tokens);
            let mut own = first..names.mentions.len();
            seen.symbols
                .extend(own.clone().filter(|&it| names.mentions[it].kind == NameKind::Symbol));
            seen.alias_starts
                .extend(own.next().filter(|_| statements[segment.statement].form == Form::Alias));
            seen.has_values[segment.statement] |= !value_tokens.is_empty();
            visit(&mut names, &segment, first, &value_tokens);
        }
        (names, seen)
    }

    /// Adds the mentions of a segment, all unresolved. `values` gets the index and the token of
    /// each one that names a value.
    fn collect(
        &mut self,
        source: Resolving<'_>,
        segment: &Segment,
        values: &mut Vec<(usize, usize)>,
    ) {
        let (tokens, statement) = (source.tokens, segment.statement as u32);
        let is_metadata = source.outline.statements[segment.statement].form == Form::Metadata;
        let mut add = |kind, span: Range<usize>| {
            let (start, end, act) = (span.start as u32, span.end as u32, Act::Uses);
            self.mentions.push(Mention { start, end, statement, target: UNRESOLVED, kind, act });
            self.mentions.len() - 1
        };
        if is_metadata {
            return;
        }
        for (at, token) in segment.tokens.clone().zip(&tokens.list[segment.tokens.clone()]) {
            match token.class {
                Class::Value => values.push((add(NameKind::Value, token.span()), at)),
                Class::Block => _ = add(NameKind::Block, token.span()),
                Class::Symbol => _ = add(NameKind::Symbol, token.span()),
                Class::String if symbols::is_sym_name(source, segment.statement, at) => {
                    add(NameKind::Symbol, token.span());
                }
                Class::Reference if tokens.is_alias(at) => {
                    add(NameKind::Alias, token.span());
                }
                Class::Dialect => {
                    let mut inside = symbols::in_body(tokens.text, token.span());
                    for alias in body::aliases(tokens.text, token.span()) {
                        while let Some(symbol) = inside.pop_if(|it| it.start < alias.start) {
                            add(NameKind::Symbol, symbol);
                        }
                        add(NameKind::Alias, alias);
                    }
                    inside.into_iter().rev().for_each(|symbol| _ = add(NameKind::Symbol, symbol));
                }
                _ => {}
            }
        }
    }

    fn define(&mut self, index: usize, act: Act) {
        (self.mentions[index].act, self.mentions[index].target) = (act, index as u32);
    }

    fn refer(&mut self, index: usize, target: usize) {
        (self.mentions[index].act, self.mentions[index].target) = (Act::Uses, target as u32);
    }

    /// The indices of the mentions that start within `bytes`.
    pub(crate) fn within(&self, bytes: &Range<usize>) -> Range<usize> {
        let before = |offset| self.mentions.partition_point(|it| (it.start as usize) < offset);
        before(bytes.start)..before(bytes.end)
    }

    /// The mention that holds the byte at `offset`, or ends just before it.
    pub(crate) fn at(&self, offset: usize) -> Option<usize> {
        let index = self.within(&(0..offset.saturating_add(1))).end.checked_sub(1)?;
        (offset <= self.mentions[index].span().end).then_some(index)
    }

    /// The definition and its uses, in the order of the text.
    pub(crate) fn mentions_of(
        &self,
        outline: &Outline,
        definition: usize,
    ) -> impl Iterator<Item = usize> + use<'_> {
        // `@outer::@inner` reaches a symbol from outside its scope.
        let is_symbol = self.mentions[definition].kind == NameKind::Symbol;
        let scope = if is_symbol { 0..usize::MAX } else { self.scope_of(outline, definition) };
        self.within(&scope).filter(move |&it| self.mentions[it].target() == Some(definition))
    }

    /// The mention that defines the symbol of a statement, if it has one.
    pub(crate) fn symbol_of(&self, statement: usize) -> Option<usize> {
        let found = self.symbols.binary_search_by_key(&statement, |&(owner, _)| owner);
        found.ok().map(|index| self.symbols[index].1)
    }

    /// The bytes in which a definition can be used.
    pub(crate) fn scope_of(&self, outline: &Outline, definition: usize) -> Range<usize> {
        let mention = &self.mentions[definition];
        match (mention.kind, mention.act) {
            (NameKind::Alias, _) => 0..usize::MAX,
            (_, Act::DefinesInside) => outline.bytes_of(mention.statement()),
            _ => outline.bytes_in(outline.statements[mention.statement()].region()),
        }
    }

    /// The definitions of a kind that can be used at `offset`.
    pub(crate) fn in_scope(
        &self,
        outline: &Outline,
        kind: NameKind,
        offset: usize,
    ) -> impl Iterator<Item = &Mention> {
        let is_visible = move |&(index, mention): &(usize, &Mention)| {
            mention.kind == kind && mention.defines() && {
                let scope = self.scope_of(outline, index);
                (scope.start..=scope.end).contains(&offset)
            }
        };
        self.mentions.iter().enumerate().filter(is_visible).map(|(_, mention)| mention)
    }
}
