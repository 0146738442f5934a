//! The directives of FileCheck, found in a line as FileCheck finds them.

use std::ops::Range;

/// Where a pattern must match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Placement {
    Anywhere,
    Next,
    Same,
    Not,
    Dag,
    Label,
    Empty,
    Count(usize),
}

/// What may follow a prefix and a `-`, besides `COUNT-n`.
pub(crate) const SUFFIXES: [(&str, Placement); 6] = [
    ("NEXT", Placement::Next),
    ("SAME", Placement::Same),
    ("NOT", Placement::Not),
    ("DAG", Placement::Dag),
    ("LABEL", Placement::Label),
    ("EMPTY", Placement::Empty),
];

pub(crate) fn is_word_character(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '-' || c == '_'
}

/// The prefix of `word`, if it ends in a suffix that FileCheck knows, and what that suffix means.
pub(crate) fn split_suffix(word: &str) -> Option<(&str, Placement)> {
    let (prefix, suffix) = word.rsplit_once('-')?;
    match suffix.parse() {
        Ok(count) => Some((prefix.strip_suffix("-COUNT")?, Placement::Count(count))),
        Err(_) => SUFFIXES.iter().find(|known| known.0 == suffix).map(|known| (prefix, known.1)),
    }
}

/// A word before a colon, which is a directive if its prefix is enabled.
#[derive(Clone, Debug)]
pub(crate) struct Head<'a> {
    pub(crate) word: &'a str,
    /// Whether it has `{LITERAL}`.
    #[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only `checks` asks"))]
    pub(crate) is_literal: bool,
    /// Its bytes in the line, with the colon.
    pub(crate) span: Range<usize>,
}

impl Head<'_> {
    /// For where the prefixes are not known.
    pub(crate) fn looks_like_check(&self) -> bool {
        self.word.starts_with("CHECK") || split_suffix(self.word).is_some()
    }
}

/// The placement of the directive `word`, if its prefix is enabled.
pub(crate) fn placement(word: &str, is_enabled: impl Fn(&str) -> bool) -> Option<Placement> {
    let mut readings =
        [Some((word, Placement::Anywhere)), split_suffix(word)].into_iter().flatten();
    readings.find(|(prefix, _)| is_enabled(prefix)).map(|(_, placement)| placement)
}

/// Each word of a line that a colon follows. FileCheck finds a directive anywhere on its line.
pub(crate) fn heads(line: &str) -> impl Iterator<Item = Head<'_>> {
    let mut end = 0;
    line.split_inclusive(':').filter_map(move |part| {
        let start = end;
        end += part.len();
        let part = part.strip_suffix(':')?;
        let braced = part.strip_suffix('}').and_then(|open| open.rsplit_once('{'));
        let literal = braced.filter(|(_, inside)| inside.trim() == "LITERAL");
        let before = literal.map_or(part, |(before, _)| before);
        let word = before.rsplit(|c| !is_word_character(c)).next()?;
        let span = start + before.len() - word.len()..end;
        Some(Head { word, is_literal: literal.is_some(), span })
    })
}

/// Whether `text` starts with what can only be a directive: `CHECK:`, or `FAST-NEXT:`.
pub(super) fn starts_with_check(text: &[u8]) -> bool {
    let valid = text.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    text.first().is_some_and(u8::is_ascii_uppercase)
        && heads(valid).next().is_some_and(|head| head.span.start == 0 && head.looks_like_check())
}
