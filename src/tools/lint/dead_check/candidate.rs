//! A comment that looks like a directive, whether or not FileCheck reads it as one.

use std::ops::Range;

use crate::syntax::lit::directive::{is_word_character, split_suffix};

const MODIFIER: &str = "{LITERAL}";
const BLANKS: [char; 2] = [' ', '\t'];

/// What stands between the first word of a comment and the rest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Punctuation {
    Colon,
    /// Blanks and a colon, or a semicolon.
    Misplaced,
    /// A colon, but the suffix or the modifier before it stands apart or is misspelt.
    Garbled,
    Missing,
}

/// A comment that starts with a word.
pub(super) struct Candidate {
    /// With any suffix that stood apart, and without the modifier.
    pub(super) word: String,
    has_modifier: bool,
    pub(super) mark: Punctuation,
    /// The bytes of the line from the word to the end of the mark.
    pub(super) head: Range<usize>,
    pattern: String,
}

impl Candidate {
    pub(super) fn of(line: &str) -> Option<Self> {
        let text = line.split_once("//")?.1.trim_start_matches(['/', ' ', '\t']);
        let (word, rest) = split_word(text)?;
        let start = line.len() - text.len();
        let new = |word, has_modifier, mark, pattern: &str| {
            let head = start..line.len() - pattern.len();
            Self { word, has_modifier, mark, head, pattern: pattern.trim().to_owned() }
        };
        let after = rest.strip_prefix(MODIFIER).unwrap_or(rest);
        if let Some((mended, has_modifier, pattern)) = gather(word, rest)
            && (mended != word || has_modifier && after.len() == rest.len())
        {
            return Some(new(mended, has_modifier, Punctuation::Garbled, pattern));
        }
        let (mark, pattern) = match after.trim_start().strip_prefix([':', ';']) {
            Some(pattern) if after.starts_with(':') => (Punctuation::Colon, pattern),
            Some(pattern) => (Punctuation::Misplaced, pattern),
            None if after.is_empty() || after.starts_with(BLANKS) => (Punctuation::Missing, after),
            None => return None,
        };
        Some(new(word.to_owned(), after.len() < rest.len(), mark, pattern))
    }

    /// Whether the rest names a program and then the test, as a `RUN` line does.
    pub(super) fn is_command(&self) -> bool {
        let names_test = |word: &str| word.trim_matches(['<', '"']) == "%s";
        !self.is_prose() && self.pattern.split_whitespace().any(names_test)
    }

    /// The directive with `word` for its own, spelt as FileCheck reads it.
    pub(super) fn respelt(&self, word: &str) -> String {
        format!("{word}{}:", if self.has_modifier { MODIFIER } else { "" })
    }

    /// Whether the rest reads like a sentence, as in `CHECK-NEXT is used below`.
    pub(super) fn is_prose(&self) -> bool {
        const OPENERS: &str = "a above also an and are as because below can cannot checks directive \
            directives does doesn't has here if in is it line lines may must needs no of on only or \
            should that the this was we whether which will won't would";
        let words: Vec<_> = self.pattern.split_whitespace().take(4).collect();
        let is_plain = |word: &&str| {
            word.trim_end_matches([',', '.']).chars().all(|c| c.is_alphabetic() || c == '\'')
        };
        match words[..] {
            [first, second, ..] if !second.starts_with(['(', '=', ':']) => {
                let plain_start = words.iter().take_while(|word| is_plain(word)).count();
                OPENERS.split(' ').any(|opener| first.eq_ignore_ascii_case(opener))
                    || plain_start >= 3
                    || plain_start == words.len() && !self.starts_like_code()
            }
            [only] => is_plain(&only) && only.len() > 1 && only.ends_with(['.', ',']),
            _ => false,
        }
    }

    /// Whether the rest starts with something that a sentence would not: a sigil, a bracket or the
    /// name of an op.
    pub(super) fn starts_like_code(&self) -> bool {
        self.pattern.split_whitespace().take(2).any(|word| {
            word.contains(['%', '@', '^', '#', '{', '}', '[', '<', '='])
                || word.trim_end_matches('.').contains('.') && !word.contains('`')
                || word == "return"
        })
    }
}

fn split_word(text: &str) -> Option<(&str, &str)> {
    let length = text.len() - text.trim_start_matches(is_word_character).len();
    (length > 0).then(|| text.split_at(length))
}

/// Puts together a head whose parts stand apart or out of order, as in `CHECK -NEXT (LITERAL):`.
/// Gives its word, whether it has the modifier, and what follows its colon.
fn gather<'a>(first: &str, mut rest: &'a str) -> Option<(String, bool, &'a str)> {
    const MOST_PARTS: usize = 4;
    let mut word = first.trim_end_matches('-').replace("-LITERAL", "");
    let mut has_modifier = first.contains("-LITERAL");
    for _ in 0..MOST_PARTS {
        if let Some(pattern) = rest.trim_start_matches(BLANKS).strip_prefix(':') {
            return Some((word, has_modifier, pattern));
        }
        let opened = rest.trim_start_matches([' ', '\t', '-', '{', '(', '[']);
        let (part, after) = split_word(opened)?;
        let longer = format!("{word}-{part}");
        if part.len() < 10 && strsim::osa_distance(&part.to_ascii_uppercase(), "LITERAL") <= 2 {
            has_modifier = true;
        } else if split_suffix(&longer).is_some() && split_suffix(&word).is_none() {
            word = longer;
        } else {
            return None;
        }
        rest = after.trim_start_matches(['}', ')', ']']);
    }
    None
}
