//! Spelling a value out in full, within bounds: shared parts can make it exponentially long.

use hashbrown::HashMap;

use super::{Sink, Style, spell};
use crate::ir::store::{Id, Nodes};
use crate::syntax::{limits, scan};

/// How much of a value a message shows.
const DESCRIPTION_BYTES: usize = 300;

/// Longer spellings are not compared for their spacing, so they match only if they are equal.
const COMPARED_BYTES: usize = 64 << 10;

/// Where `distinct` attributes get their numbers.
#[derive(Clone, Copy)]
pub(crate) enum Numbering<'a> {
    /// In the order in which the module made them.
    Serial,
    Given(&'a HashMap<Id, i64>),
}

impl Numbering<'_> {
    pub(crate) fn of(self, nodes: &Nodes, distinct: Id) -> i64 {
        match self {
            Self::Serial => nodes.get(distinct).serial_number(),
            Self::Given(numbers) => numbers.get(&distinct).copied().unwrap_or(-1),
        }
    }
}

/// The start of a value's spelling.
pub(crate) struct Expansion<'a> {
    nodes: &'a Nodes,
    numbering: Numbering<'a>,
    limit: usize,
    depth: usize,
    pub(crate) text: Vec<u8>,
    pub(crate) complete: bool,
}

pub(crate) fn expand<'a>(
    nodes: &'a Nodes,
    numbering: Numbering<'a>,
    id: Id,
    style: Style,
    limit: usize,
) -> Expansion<'a> {
    let mut expansion =
        Expansion { nodes, numbering, limit, depth: 0, text: Vec::new(), complete: true };
    expansion.nested(id, style);
    expansion
}

impl Sink for Expansion<'_> {
    fn text(&mut self, text: &[u8]) {
        if self.complete {
            let room = self.limit - self.text.len();
            self.text.extend_from_slice(&text[..text.len().min(room)]);
            self.complete = text.len() <= room;
        }
    }

    fn nested(&mut self, id: Id, style: Style) {
        self.complete &= self.depth <= limits::NESTING;
        if self.complete {
            self.depth += 1;
            spell(self.nodes, id, style, self);
            self.depth -= 1;
        }
    }

    fn distinct_number(&mut self, id: Id) {
        self.number(self.numbering.of(self.nodes, id));
    }

    fn is_full(&self) -> bool {
        !self.complete
    }
}

pub(crate) fn describe(nodes: &Nodes, id: Id) -> String {
    let expansion = expand(nodes, Numbering::Serial, id, Style::Full, DESCRIPTION_BYTES);
    format!(
        "{}{}",
        String::from_utf8_lossy(&expansion.text),
        if expansion.complete { "" } else { "…" }
    )
}

/// Whether two values differ at most by white space outside strings.
pub(crate) fn same_but_for_spacing(nodes: &Nodes, left: Id, right: Id) -> bool {
    unspaced(nodes, left).is_some_and(|left| Some(left) == unspaced(nodes, right))
}

/// As [`same_but_for_spacing`], and a float may be written in any way that gives its value.
pub(crate) fn same_but_for_numbers(nodes: &Nodes, left: Id, right: Id) -> bool {
    let words = |id| {
        let text = String::from_utf8(unspaced(nodes, id)?).ok()?;
        let by_value = |word: &str| match word.parse::<f64>() {
            Ok(value) if word.contains('.') => value.to_string(),
            _ => word.to_owned(),
        };
        let is_apart = |it: char| !it.is_alphanumeric() && !"._+-".contains(it);
        let marks: String = text.matches(is_apart).collect();
        Some((marks, text.split(is_apart).map(by_value).collect::<Vec<_>>()))
    };
    words(left).is_some_and(|left| Some(left) == words(right))
}

fn unspaced(nodes: &Nodes, id: Id) -> Option<Vec<u8>> {
    let spelled = expand(nodes, Numbering::Serial, id, Style::Full, COMPARED_BYTES);
    spelled.complete.then(|| without_spacing(&spelled.text))
}

/// The text without the white space that is outside its strings.
pub(crate) fn without_spacing(text: &[u8]) -> Vec<u8> {
    let (mut kept, mut at) = (Vec::new(), 0);
    while let Some(&byte) = text.get(at) {
        let end =
            if byte == b'"' { scan::string_end(text, at).unwrap_or(text.len()) } else { at + 1 };
        if !scan::is_blank(byte) {
            kept.extend_from_slice(&text[at..end]);
        }
        at = end;
    }
    kept
}
