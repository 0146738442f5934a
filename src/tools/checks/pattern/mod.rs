//! FileCheck's patterns, in tokens that a repair can change one at a time, and how they match.

mod escape;
mod regex;

use std::ops::Range;

use bstr::ByteSlice;
use hashbrown::{HashMap, HashSet};

pub(super) use escape::{escape, is_best_literal, push_block};
pub(super) use regex::Regexes;

/// A pattern that uses its own captures may need this many steps before it is taken to fail.
const MOST_STEPS: usize = 200_000;
/// Matching recurses at each regular expression, so a pattern with more is taken to fail.
const MOST_HOLES: usize = 500;
/// What a numeric block may match. Its value is left for FileCheck to judge.
const NUMBER: &str = "-?(0x)?[0-9a-fA-F]+";

/// The text that each variable has captured.
pub(super) type Bindings = HashMap<String, Vec<u8>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind<'a> {
    /// A word, one other character, or the blanks between them.
    Text(&'a str),
    /// `{{regex}}`, or `[[NAME:regex]]`.
    Hole { regex: &'a str, name: Option<&'a str> },
    /// `[[NAME]]`
    Use(&'a str),
}

#[derive(Clone, Debug)]
pub(super) struct PatternPiece<'a> {
    pub(super) kind: Kind<'a>,
    /// Its bytes in the pattern.
    pub(super) span: Range<usize>,
}

pub(super) struct Pattern<'a>(pub(super) Vec<PatternPiece<'a>>);

pub(super) struct Match {
    pub(super) span: Range<usize>,
    pub(super) captures: Vec<(String, Vec<u8>)>,
}

pub(super) fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii()
}

/// The length of the word, or of the one other byte, that starts `text`.
pub(super) fn token_length(text: &[u8]) -> usize {
    text.iter().take_while(|&&byte| is_word_byte(byte)).count().max(1)
}

impl<'a> Pattern<'a> {
    pub(super) fn parse(text: &'a str, is_literal: bool, keeps_blanks: bool) -> Self {
        let (mut pieces, mut at) = (Vec::new(), 0);
        while at < text.len() {
            let rest = &text[at..];
            let blanks = rest.len() - rest.trim_start_matches([' ', '\t']).len();
            let (kind, length) = block(rest).filter(|_| !is_literal).unwrap_or_else(|| {
                let length = blanks.max(token_length(rest.as_bytes()));
                (
                    Kind::Text(if blanks > 0 && !keeps_blanks { " " } else { &rest[..length] }),
                    length,
                )
            });
            pieces.push(PatternPiece { kind, span: at..at + length });
            at += length;
        }
        Self(pieces)
    }

    /// The first match that lies within some bytes of `text`.
    pub(super) fn find(
        &self,
        text: &[u8],
        within: Range<usize>,
        bindings: &Bindings,
        regexes: &Regexes,
    ) -> Option<Match> {
        let (mut names, mut holes) = (HashSet::new(), 0);
        let (mut uses_own_capture, mut spans_lines) = (false, false);
        for piece in &self.0 {
            match piece.kind {
                Kind::Hole { regex, name } => {
                    names.extend(name);
                    holes += 1;
                    spans_lines |= regex.contains("[:space:]");
                }
                Kind::Use(name) => uses_own_capture |= names.contains(name),
                Kind::Text(_) => {}
            }
        }
        if holes > MOST_HOLES || within.start > within.end {
            return None;
        }
        let (text, failed, captures) = (&text[..within.end], HashSet::new(), Vec::new());
        let mut search = PatternSearch {
            pieces: &self.0,
            text,
            bindings,
            regexes,
            captures,
            failed,
            uses_own_capture,
            steps: 0,
        };
        let needle = if spans_lines { "" } else { self.longest_word() };
        let mut from = within.start;
        while from <= text.len() {
            let found = from + text[from..].find(needle)?;
            let line = text[from..found].rfind_byte(b'\n').map_or(from, |at| from + at + 1);
            from = text[found..].find_byte(b'\n').map_or(text.len(), |at| found + at) + 1;
            search.steps = 0;
            if let Some(span) =
                (line..from).find_map(|start| Some(start..search.end_of_match(0, start)?))
            {
                let owned =
                    |(name, span): (&str, Range<usize>)| (name.to_owned(), text[span].to_vec());
                return Some(Match {
                    span,
                    captures: search.captures.into_iter().map(owned).collect(),
                });
            }
        }
        None
    }

    pub(super) fn words(&self) -> impl Iterator<Item = &'a str> {
        self.0.iter().filter_map(|piece| match piece.kind {
            Kind::Text(text) if is_word_byte(text.as_bytes()[0]) => Some(text),
            _ => None,
        })
    }

    pub(super) fn captured_names(&self) -> impl Iterator<Item = &'a str> {
        self.0.iter().filter_map(|piece| match piece.kind {
            Kind::Hole { name, .. } => name,
            _ => None,
        })
    }

    pub(super) fn used_names(&self) -> impl Iterator<Item = &'a str> {
        self.0.iter().filter_map(|piece| match piece.kind {
            Kind::Use(name) => Some(name),
            _ => None,
        })
    }

    /// The names after a `%` that are plain text.
    pub(super) fn written_values(&self) -> Vec<&'a str> {
        let name = |pair: &[PatternPiece<'a>]| match (pair[0].kind, pair[1].kind) {
            (Kind::Text("%"), Kind::Text(name)) => Some(name),
            _ => None,
        };
        self.0.windows(2).filter_map(name).collect()
    }

    fn longest_word(&self) -> &'a str {
        self.words().max_by_key(|word| word.len()).unwrap_or_default()
    }
}

/// The `{{...}}` or `[[...]]` that starts `text`, and its length.
fn block(text: &str) -> Option<(Kind<'_>, usize)> {
    if let Some(rest) = text.strip_prefix("{{") {
        let regex = rest.split_once("}}")?.0;
        return Some((Kind::Hole { regex, name: None }, regex.len() + 4));
    }
    let rest = text.strip_prefix("[[").filter(|rest| !rest.starts_with('['))?;
    let (bytes, mut depth, mut at) = (rest.as_bytes(), 0, 0);
    while depth > 0 || !bytes.get(at..)?.starts_with(b"]]") {
        match bytes.get(at)? {
            b'\\' => at += 1,
            b'[' => depth += 1,
            b']' => depth -= 1,
            _ => {}
        }
        at += 1;
    }
    let kind = match rest[..at].split_once(':') {
        _ if rest.starts_with(['#', '@']) => Kind::Hole { regex: NUMBER, name: None },
        Some((name, regex)) => Kind::Hole { regex, name: Some(name) },
        None => Kind::Use(&rest[..at]),
    };
    Some((kind, at + 4))
}

struct PatternSearch<'a> {
    pieces: &'a [PatternPiece<'a>],
    text: &'a [u8],
    bindings: &'a Bindings,
    regexes: &'a Regexes,
    captures: Vec<(&'a str, Range<usize>)>,
    /// Each hole, with an offset from which the rest cannot match.
    failed: HashSet<(usize, usize)>,
    /// If so, a failure depends on what was captured, and cannot be remembered.
    uses_own_capture: bool,
    steps: usize,
}

impl<'a> PatternSearch<'a> {
    fn end_of_match(&mut self, first: usize, mut at: usize) -> Option<usize> {
        for (index, piece) in self.pieces.iter().enumerate().skip(first) {
            let wanted = match piece.kind {
                Kind::Text(text) => text.as_bytes(),
                Kind::Hole { regex, name } => return self.fill(index, at, regex, name),
                Kind::Use(name) => {
                    let own = self.captures.iter().rfind(|capture| capture.0 == name);
                    let own = own.map(|(_, span)| &self.text[span.clone()]);
                    match own.or(self.bindings.get(name).map(Vec::as_slice)) {
                        Some(value) => value,
                        // The check that defines it has failed.
                        None => return self.fill(index, at, "[^ ]*", None),
                    }
                }
            };
            if !self.text[at..].starts_with(wanted) {
                return None;
            }
            at += wanted.len();
        }
        Some(at)
    }

    /// Gives the hole at `index` the longest text after which the rest matches.
    fn fill(
        &mut self,
        index: usize,
        at: usize,
        regex: &str,
        name: Option<&'a str>,
    ) -> Option<usize> {
        self.steps += usize::from(self.uses_own_capture);
        if self.steps > MOST_STEPS || self.failed.contains(&(index, at)) {
            return None;
        }
        for end in self.regexes.ends(regex, self.text, at).into_iter().rev() {
            let earlier = self.captures.len();
            self.captures.extend(name.map(|name| (name, at..end)));
            if let Some(end) = self.end_of_match(index + 1, end) {
                return Some(end);
            }
            self.captures.truncate(earlier);
        }
        if !self.uses_own_capture {
            self.failed.insert((index, at));
        }
        None
    }
}
