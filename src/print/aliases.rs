//! The alias definitions of an output, and the rules that all modes share.

use std::ops::Range;

use super::append;
use crate::ir::DialectValue;
use crate::ir::store::{Id, Nodes, Tag};
use crate::syntax::{body, scan, search};

/// An alias's name. Generated names share a few stems, which stay in the cache.
#[derive(Clone, Copy)]
pub(super) struct AliasName {
    /// From [`AliasPlan::add_stem`].
    pub(super) stem: u32,
    /// The number after the stem, unless it is zero.
    pub(super) suffix: u32,
}

pub(super) struct AliasLine {
    pub(super) name: AliasName,
    pub(super) value: Id,
}

/// The alias that a value prints as.
#[derive(Clone, Copy)]
pub(super) struct Alias {
    pub(super) name: AliasName,
    pub(super) definition: u32,
    /// Whether it is used even in the body of a dialect that supplies no alias names.
    pub(super) everywhere: bool,
}

pub(super) struct AliasPlan {
    /// In the order in which they print.
    pub(super) definitions: Vec<AliasLine>,
    /// How many of them come before the module.
    pub(super) leading: usize,
    by_value: Vec<Option<Alias>>,
    /// Each with its sigil, in `stem_texts`.
    stems: Vec<Range<usize>>,
    stem_texts: Vec<u8>,
}

impl AliasPlan {
    pub(super) fn new(nodes: &Nodes) -> Self {
        Self {
            definitions: Vec::new(),
            leading: 0,
            by_value: vec![None; nodes.len()],
            stems: Vec::new(),
            stem_texts: vec![0; append::PADDED],
        }
    }

    pub(super) fn add_stem(&mut self, text: &[u8]) -> u32 {
        let start = self.stems.last().map_or(0, |last| last.end);
        self.stems.push(start..start + text.len());
        self.stem_texts.splice(start..start, text.iter().copied());
        self.stems.len() as u32 - 1
    }

    /// Adds a definition. A value prints as the first that it is given.
    #[inline]
    pub(super) fn define(&mut self, name: AliasName, value: Id, everywhere: bool, trailing: bool) {
        let definition = self.definitions.len() as u32;
        self.by_value[value.index()].get_or_insert(Alias { name, definition, everywhere });
        self.definitions.push(AliasLine { name, value });
        if !trailing {
            self.leading = self.definitions.len();
        }
    }

    #[inline]
    pub(super) fn of(&self, value: Id) -> Option<Alias> {
        self.by_value[value.index()]
    }

    #[inline]
    pub(super) fn write_name(&self, name: AliasName, out: &mut Vec<u8>) {
        append::part(out, &self.stem_texts, self.stems[name.stem as usize].clone());
        if name.suffix > 0 {
            append::number(out, name.suffix);
        }
    }
}

pub(super) fn sigil(tag: Tag) -> u8 {
    if tag.is_type() { b'!' } else { b'#' }
}

/// Whether a value's own spelling would end a dialect body early, or hide its end.
pub(super) fn breaks_bodies(nodes: &Nodes, id: Id) -> bool {
    match nodes.tag(id) {
        Tag::AffineSet => nodes.get(id).bytes.contains(&0),
        tag => tag.is_dialect() && nodes.facts(id).dotted && nodes.get(id).bytes.ends_with(b"-"),
    }
}

/// Whether a value's own spelling would turn the rest of its line in a body into a comment.
pub(super) fn ends_in_comment(value: DialectValue<'_>) -> bool {
    body::ends_in_comment(value.text_before(value.nested_count()))
}

/// What looks like an alias in a body's text. Defining that name would change its meaning.
pub(super) fn names_in_text(value: DialectValue<'_>) -> impl Iterator<Item = &[u8]> {
    (0..=value.nested_count()).flat_map(move |index| {
        let (text, mut at) = (value.text_before(index), 0);
        std::iter::from_fn(move || {
            loop {
                let start = search::first_of(text, at, *b"\"#!");
                if *text.get(start)? == b'"' {
                    at = scan::string_end(text, start).ok()?;
                    continue;
                }
                at = scan::name_bytes_end(text, start + 1);
                if text.get(at) != Some(&b'<') && !text[start..at].contains(&b'.') {
                    return Some(&text[start..at]);
                }
            }
        })
    })
}
