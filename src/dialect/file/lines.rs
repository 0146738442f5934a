//! The layout of a dialect file: entries at the margin, with their fields indented under them.

use nom::Offset;

use super::{Loaded, fault};
use crate::syntax::scan;

/// A keyword, and what follows it on its line and on any lines indented further.
#[derive(Clone, Copy)]
pub(crate) struct KeywordLine<'t> {
    pub(crate) keyword: &'t str,
    pub(crate) rest: &'t str,
}

pub(crate) struct FileEntry<'t> {
    pub(crate) head: KeywordLine<'t>,
    pub(crate) fields: Vec<KeywordLine<'t>>,
}

pub(super) fn entries(text: &str) -> impl Iterator<Item = Loaded<'_, FileEntry<'_>>> {
    let is_content = |line: &&str| !line.trim().is_empty() && !line.trim_start().starts_with("//");
    let mut lines = text.lines().filter(is_content).peekable();
    std::iter::from_fn(move || {
        let first = lines.next()?;
        if indentation(first) > 0 {
            return Some(fault(first.trim(), "expected an entry, which is not indented"));
        }
        let mut fields = Vec::new();
        while let Some(line) = lines.next_if(|line| indentation(line) > 0) {
            let mut last = line;
            while let Some(more) = lines.next_if(|more| indentation(more) > indentation(line)) {
                last = more;
            }
            fields.push(split(&text[text.offset(line)..text.offset(last) + last.len()]));
        }
        Some(Ok(FileEntry { head: split(first), fields }))
    })
}

fn indentation(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

fn split(line: &str) -> KeywordLine<'_> {
    let line = line.trim();
    let (keyword, rest) = line.split_at(line.find(char::is_whitespace).unwrap_or(line.len()));
    KeywordLine { keyword, rest: rest.trim_start() }
}

/// The words of a field. White space in quotes or angle brackets does not end one.
pub(super) fn words(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        text = text.trim_start();
        let (bytes, mut end) = (text.as_bytes(), 0);
        while bytes.get(end).is_some_and(|byte| !byte.is_ascii_whitespace()) {
            end = match bytes[end] {
                b'"' => scan::string_end(bytes, end).unwrap_or(bytes.len()),
                b'<' => scan::body_end(bytes, end).unwrap_or(bytes.len()),
                _ => end + 1,
            };
        }
        let word;
        (word, text) = text.split_at(end);
        Some(word).filter(|word| !word.is_empty())
    })
}
