//! The values of a chunk, and what uses each definition.

use std::ops::Range;

use bstr::ByteSlice;
use hashbrown::HashMap;

use super::code::Code;
use crate::outline::Class;
use crate::outline::names::{Act, Mention, NameKind};

/// A result or an argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Value {
    /// The index of the mention that defines it.
    pub(super) definition: usize,
    /// The 1 of `%a#1`.
    pub(super) number: usize,
}

impl Code<'_> {
    /// The results of an op, or the arguments of a label.
    pub(super) fn results(&self, statement: usize) -> Vec<Value> {
        self.defined(statement, Act::Defines)
    }

    /// The values that the header of an op defines for its regions.
    pub(super) fn header_arguments(&self, statement: usize) -> Vec<Value> {
        self.defined(statement, Act::DefinesInside)
    }

    fn defined(&self, statement: usize, act: Act) -> Vec<Value> {
        let own = self.own_mentions(statement, NameKind::Value);
        let group = |definition| {
            (0..self.group_size(definition)).map(move |number| Value { definition, number })
        };
        own.filter(|&index| self.mentions()[index].act == act).flat_map(group).collect()
    }

    pub(super) fn operands(&self, statement: usize) -> impl Iterator<Item = Value> {
        let own = self.own_mentions(statement, NameKind::Value);
        own.filter(|&index| !self.mentions()[index].defines()).filter_map(|index| self.value(index))
    }

    /// The 2 of `%a:2 =`.
    pub(super) fn group_size(&self, definition: usize) -> usize {
        /// No op has more results. A number in the text could otherwise ask for any amount of memory.
        const MOST_RESULTS: usize = 1 << 16;
        let (tokens, at) = (self.tokens(), self.token_of(definition));
        if tokens.class(at + 1) != Class::Colon || tokens.class(at + 2) != Class::Number {
            return 1;
        }
        let size = tokens.spelling(at + 2).to_str().ok().and_then(|digits| digits.parse().ok());
        size.filter(|size| (1..=MOST_RESULTS).contains(size)).unwrap_or(1)
    }

    pub(super) fn token_of(&self, mention: usize) -> usize {
        self.tokens().first_from(self.mentions()[mention].span().start)
    }

    /// The mention that a token is.
    pub(super) fn mention_at(&self, token: usize) -> Option<usize> {
        self.section.names.within(&self.tokens().list.get(token)?.span()).next()
    }

    /// The value that a mention names, if it is defined.
    pub(super) fn value(&self, mention: usize) -> Option<Value> {
        let own = self.mentions()[mention];
        let definition = own.target().filter(|_| own.kind == NameKind::Value)?;
        let number = self.tokens().result_number(self.token_of(mention)).unwrap_or(0);
        Some(Value { definition, number: number as usize })
    }

    pub(super) fn value_at(&self, token: usize) -> Option<Value> {
        self.value(self.mention_at(token)?)
    }

    /// The bytes of a use, with its result number.
    pub(super) fn use_span(&self, mention: usize) -> Range<usize> {
        let (tokens, at) = (self.tokens(), self.token_of(mention));
        tokens.extent(&(at..at + 1 + usize::from(tokens.result_number(at).is_some())))
    }

    pub(super) fn statement_of(&self, mention: usize) -> usize {
        self.mentions()[mention].statement()
    }

    /// For each mention, how many uses it has.
    pub(super) fn use_counts(&self) -> Vec<u32> {
        let mut counts = vec![0; self.mentions().len()];
        let uses = self.mentions().iter().filter(|mention| !mention.defines());
        uses.filter_map(Mention::target).for_each(|definition| counts[definition] += 1);
        counts
    }

    /// By function, the ops that name it.
    pub(super) fn calls(&self) -> HashMap<usize, Vec<usize>> {
        let mut calls = HashMap::<_, Vec<_>>::new();
        for mention in self
            .mentions()
            .iter()
            .filter(|mention| mention.kind == NameKind::Symbol && !mention.defines())
        {
            if let Some(definition) = mention.target() {
                calls.entry(self.statement_of(definition)).or_default().push(mention.statement());
            }
        }
        calls.values_mut().for_each(Vec::dedup);
        calls
    }
}
