//! A change that repaired one check, in a form that can be tried on others.

use std::ops::Range;

use bstr::ByteSlice;

use crate::tools::checks::pattern::{Kind, Pattern, is_word_byte};

#[derive(Clone, Debug)]
pub(super) struct Replacement {
    /// The tokens to look for: some that stay, and then those that go.
    tokens: Vec<String>,
    staying: usize,
    new: String,
    /// If the rule renames an op, the whole of its old name.
    old_name: Option<String>,
}

impl Replacement {
    /// `None` if the pieces cannot be told by their text and that before them.
    pub(super) fn of(pattern: &Pattern<'_>, pieces: Range<usize>, new: &str) -> Option<Self> {
        let text = |index: usize| match pattern.0.get(index)?.kind {
            Kind::Text(text) => Some(text),
            _ => None,
        };
        let is_word =
            |index: usize| text(index).is_some_and(|text| is_word_byte(text.as_bytes()[0]));
        let is_name = |index: usize| {
            text(index).is_some_and(|text| text.starts_with(|c: char| c.is_alphabetic()))
        };
        // A name speaks for itself. A number or an addition needs the word before it.
        let start = if pieces.clone().any(is_name) {
            pieces.start
        } else {
            (0..pieces.start)
                .rev()
                .take_while(|&index| text(index).is_some())
                .find(|&index| is_word(index))?
        };
        let tokens = (start..pieces.end)
            .map(|index| text(index).map(str::to_owned))
            .collect::<Option<_>>()?;
        let is_in_name = |index: &usize| is_word(*index) || text(*index) == Some(".");
        let first = (0..pieces.start).rev().take_while(is_in_name).last().unwrap_or(pieces.start);
        let name: Vec<_> = (first..).take_while(is_in_name).filter_map(text).collect();
        let is_renaming =
            !pieces.is_empty() && pieces.end <= first + name.len() && name.contains(&".");
        let old_name = is_renaming.then(|| name.concat());
        Some(Self { tokens, staying: pieces.start - start, new: new.to_owned(), old_name })
    }

    pub(super) fn may_fit(&self, pattern: &str) -> bool {
        self.tokens.iter().all(|token| pattern.contains(token))
    }

    /// Changes the first `most` places in `text`, which `pattern` was parsed from.
    pub(super) fn apply(&self, text: &str, pattern: &Pattern<'_>, most: usize) -> String {
        let (mut changed, mut done, mut count) = (String::new(), 0, 0);
        for pieces in pattern.0.windows(self.tokens.len()) {
            let fits = pieces
                .iter()
                .zip(&self.tokens)
                .all(|(piece, token)| piece.kind == Kind::Text(token));
            if fits && count < most && pieces[0].span.start >= done {
                let end = pieces[pieces.len() - 1].span.end;
                changed +=
                    &text[done..pieces.get(self.staying).map_or(end, |piece| piece.span.start)];
                changed += &self.new;
                (done, count) = (end, count + 1);
            }
        }
        let is_cut_short = self.new.is_empty() && (done == text.len() || changed.is_empty());
        if is_cut_short { text.to_owned() } else { changed + &text[done..] }
    }

    /// Whether an output no longer has what this changes.
    pub(super) fn is_outdated_in(&self, output: &[u8]) -> bool {
        if self.old_name.is_some() {
            return self.is_gone_from(output);
        }
        let old = self.tokens.concat();
        // After an addition the old tokens are still there.
        self.staying == self.tokens.len() || whole_words(output, old.trim()).next().is_none()
    }

    /// A pattern with the new name of the op that this renames, wherever it has the old one in full.
    pub(super) fn renamed_in(&self, mut pattern: String) -> String {
        let Some(old) = &self.old_name else { return pattern };
        let new = self.apply(old, &Pattern::parse(old, true, false), 1);
        for at in whole_words(pattern.as_bytes(), old).collect::<Vec<_>>().into_iter().rev() {
            pattern.replace_range(at..at + old.len(), &new);
        }
        pattern
    }

    /// Whether this would keep a pattern from matching what it used to.
    pub(super) fn concerns(&self, pattern: &str) -> bool {
        if let Some(name) = &self.old_name {
            let mnemonic = name.split_once('.').map_or(name.as_str(), |(_, mnemonic)| mnemonic);
            let is_alone = |at: usize| !pattern[..at].ends_with('.');
            return self.is_named_in(pattern)
                || whole_words(pattern.as_bytes(), mnemonic).any(is_alone);
        }
        !self
            .apply(pattern, &Pattern::parse(pattern, false, false), usize::MAX)
            .starts_with(pattern)
    }

    /// Whether a pattern has the old name of an op that this renames.
    pub(super) fn is_named_in(&self, pattern: &str) -> bool {
        self.old_name.is_some() && !self.is_gone_from(pattern.as_bytes())
    }

    pub(super) fn is_gone_from(&self, text: &[u8]) -> bool {
        self.old_name.as_ref().is_some_and(|name| whole_words(text, name).next().is_none())
    }
}

/// Where `wanted` stands in `text`, other than as part of a longer word.
fn whole_words(text: &[u8], wanted: &str) -> impl Iterator<Item = usize> {
    let joins = |left: Option<&u8>, right: Option<&u8>| {
        left.zip(right).is_some_and(|(&left, &right)| is_word_byte(left) && is_word_byte(right))
    };
    let wanted = wanted.as_bytes();
    text.find_iter(wanted).filter(move |&at| {
        !joins(text[..at].last(), wanted.first())
            && !joins(wanted.last(), text.get(at + wanted.len()))
    })
}
