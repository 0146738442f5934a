//! Finding the part of an op that differs in the op's text, as a module keeps only its name's place.

use std::ops::Range;

use crate::ir::compare::{Clause, Step};
use crate::syntax::scan;
use crate::syntax::token::{LexemeKind, Lexer};

type ClauseSpan = Range<usize>;

/// The span of `clause` in the op whose name is at `name`, narrowed along `path` as far as the text
/// writes the values out. `None` if it is not written, or the op is in custom syntax.
pub(super) fn find(
    text: &[u8],
    name: ClauseSpan,
    clause: Clause,
    path: &[Step],
) -> Option<ClauseSpan> {
    text.get(name.clone()).filter(|name| name.starts_with(b"\""))?;
    let text = GenericText(text);
    let mut terms = text.terms(name.end);
    let head: Vec<ClauseSpan> = terms.by_ref().take_while(|term| !text.is(term, b":")).collect();
    let (operands, others) = head.split_first()?;
    let group = |opener| others.iter().find(|term| text.opens(term, opener)).cloned();
    let item = |list: ClauseSpan, index: Option<usize>| {
        Some(index.and_then(|index| text.items(&list).nth(index)).unwrap_or(list))
    };
    match clause {
        Clause::Name => None,
        Clause::Operands(index) => item(operands.clone(), index),
        Clause::Successors(index) => item(group(b'[')?, index),
        Clause::Properties => Some(text.follow(text.items(&group(b'<')?).next()?, path)),
        Clause::Attributes => Some(text.follow(group(b'{')?, path)),
        Clause::Arguments { region, block, index } => {
            item(text.arguments(&text.items(&group(b'(')?).nth(region)?, block)?, index)
        }
        Clause::Results(index) => match text.results(&mut terms)? {
            list if text.opens(&list, b'(') => item(list, index),
            only => Some(only),
        },
        Clause::Location => {
            let mut after = text.terms(text.results(&mut terms)?.end);
            Some(after.next().filter(|word| text.is(word, b"loc"))?.start..after.next()?.end)
        }
    }
}

#[derive(Clone, Copy)]
struct GenericText<'a>(&'a [u8]);

impl GenericText<'_> {
    fn is(self, term: &ClauseSpan, text: &[u8]) -> bool {
        &self.0[term.clone()] == text
    }

    fn opens(self, term: &ClauseSpan, first: u8) -> bool {
        self.0[term.start] == first
    }

    /// The tokens and whole bracketed groups from `at` to the end of the group that holds it.
    fn terms(self, at: usize) -> impl Iterator<Item = ClauseSpan> {
        let tokens = Lexer::starting_at(self.0, at).map_while(Result::ok);
        let mut tokens = tokens.filter(|token| token.kind != LexemeKind::Comment);
        std::iter::from_fn(move || {
            let (mut start, mut depth) = (None, 0_usize);
            loop {
                let token = tokens.next()?;
                let span = token.span();
                let compares = || self.0.get(scan::trivia_end(self.0, span.end)) == Some(&b'=');
                match token.kind {
                    LexemeKind::Punctuation(b'<' | b'>') if compares() => {}
                    LexemeKind::Punctuation(b'(' | b'[' | b'{' | b'<') => depth += 1,
                    LexemeKind::Punctuation(b')' | b']' | b'}' | b'>') => {
                        depth = depth.checked_sub(1)?
                    }
                    _ => {}
                }
                let start = *start.get_or_insert(span.start);
                if depth == 0 {
                    return Some(start..span.end);
                }
            }
        })
        .fuse()
    }

    /// What stands between the commas of a bracketed list.
    fn items(self, list: &ClauseSpan) -> impl Iterator<Item = ClauseSpan> {
        let mut terms = self.terms(list.start + 1);
        std::iter::from_fn(move || {
            let item = terms.by_ref().take_while(|term| !self.is(term, b","));
            item.reduce(|first, last| first.start..last.end)
        })
    }

    fn follow(self, mut value: ClauseSpan, path: &[Step]) -> ClauseSpan {
        for step in path {
            let inner = match step {
                Step::Index(index) if self.opens(&value, b'[') => self.items(&value).nth(*index),
                Step::Key(key) if self.opens(&value, b'{') => {
                    self.items(&value).find_map(|entry| self.value_of(entry, key))
                }
                _ => None,
            };
            let Some(inner) = inner else { break };
            value = inner;
        }
        value
    }

    /// If `entry` has this key, its value; for a unit attribute, the key itself.
    fn value_of(self, entry: ClauseSpan, key: &[u8]) -> Option<ClauseSpan> {
        let mut terms = self.terms(entry.start).take_while(|term| term.end <= entry.end);
        let is_match = match &self.0[terms.next()?] {
            [b'"', inside @ .., b'"'] => scan::unescape(inside).is_ok_and(|name| *name == *key),
            name => name == key,
        };
        is_match.then(|| terms.nth(1).map_or(entry.start, |value| value.start)..entry.end)
    }

    /// The list after the label of a region's block, or the label if it has none.
    fn arguments(self, region: &ClauseSpan, block: usize) -> Option<ClauseSpan> {
        let mut terms = self.terms(region.start + 1).peekable();
        let unlabelled = usize::from(!self.opens(terms.peek()?, b'^'));
        let label = terms
            .by_ref()
            .filter(|term| self.opens(term, b'^'))
            .nth(block.checked_sub(unlabelled)?)?;
        Some(terms.next().filter(|list| self.opens(list, b'(')).unwrap_or(label))
    }

    /// What follows the arrow of a signature. If the signature is an alias, that alias.
    fn results(self, signature: &mut impl Iterator<Item = ClauseSpan>) -> Option<ClauseSpan> {
        let inputs = signature.next()?;
        if !self.opens(&inputs, b'(') {
            return Some(inputs);
        }
        let first = signature.nth(1)?;
        let parameters = signature.next().filter(|term| self.opens(term, b'<'));
        Some(first.start..parameters.map_or(first.end, |term| term.end))
    }
}
