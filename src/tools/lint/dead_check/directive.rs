//! The shape of a FileCheck directive, and of what only looks like one.

use std::ops::Range;

/// What may follow a prefix and a `-`, besides `COUNT-n`.
pub(super) const SUFFIXES: [&str; 6] = ["NEXT", "SAME", "NOT", "DAG", "LABEL", "EMPTY"];
const MODIFIER: &str = "{LITERAL}";

pub(super) fn is_word_character(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '-' || c == '_'
}

/// `word` without a suffix that FileCheck knows, if it has one.
pub(super) fn strip_suffix(word: &str) -> Option<&str> {
    let (prefix, suffix) = word.rsplit_once('-')?;
    match suffix.parse::<u32>() {
        Ok(_) => prefix.strip_suffix("-COUNT"),
        Err(_) => SUFFIXES.contains(&suffix).then_some(prefix),
    }
}

/// Each word of a line that a colon follows. FileCheck finds a directive anywhere on its line.
pub(super) fn words_before_colons(line: &str) -> impl Iterator<Item = &str> {
    line.split_inclusive(':').filter_map(|part| {
        let part = part.strip_suffix(':')?;
        part.strip_suffix(MODIFIER).unwrap_or(part).rsplit(|c| !is_word_character(c)).next()
    })
}

/// What stands between the first word of a comment and the rest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    Colon,
    /// Blanks and a colon, a semicolon, or a misspelt modifier and a colon.
    Misplaced,
    Missing,
}

/// A comment that starts with a word.
pub(super) struct Candidate<'a> {
    pub(super) word: &'a str,
    pub(super) has_modifier: bool,
    pub(super) mark: Mark,
    /// The bytes of the line from the word to the end of the mark.
    pub(super) head: Range<usize>,
    pattern: &'a str,
}

impl<'a> Candidate<'a> {
    pub(super) fn of(line: &'a str) -> Option<Self> {
        let text = line.split_once("//")?.1.trim_start_matches(['/', ' ', '\t']);
        let rest = text.trim_start_matches(is_word_character);
        let word = Some(&text[..text.len() - rest.len()]).filter(|word| !word.is_empty())?;
        let braced = rest.strip_prefix('{').and_then(|it| it.split_once('}'));
        let modifier = braced.filter(|(inside, _)| inside.eq_ignore_ascii_case("literal"));
        let after = modifier.map_or(rest, |(_, after)| after);
        let is_exact = modifier.is_none() || rest.starts_with(MODIFIER);
        let (mark, pattern) = match after.trim_start().strip_prefix([':', ';']) {
            Some(pattern) if after.starts_with(':') && is_exact => (Mark::Colon, pattern),
            Some(pattern) => (Mark::Misplaced, pattern),
            None if after.is_empty() || after.starts_with([' ', '\t']) => (Mark::Missing, after),
            None => return None,
        };
        let head = line.len() - text.len()..line.len() - pattern.len();
        Some(Self { word, has_modifier: modifier.is_some(), mark, head, pattern: pattern.trim() })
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
                OPENERS.split(' ').any(|opener| first.eq_ignore_ascii_case(opener))
                    || words.len() == 4 && words.iter().all(is_plain)
            }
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
