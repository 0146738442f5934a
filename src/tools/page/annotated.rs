//! A dump or a file, with what its names stand for.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::ops::Range;

use bstr::ByteSlice;
use hashbrown::HashMap;

use super::listing::{Identity, ListedLine, Listing, Occurrence, Strings};
use crate::host::render::printable_source;
use crate::outline::Section;
use crate::outline::names::{Mention, NameKind};
use crate::syntax::lines::offset_in;
use crate::syntax::{Lines, Order, chunks_of};

/// An alias is written out up to this length and depth.
const LONGEST_MEANING: usize = 1000;
const DEEPEST_MEANING: usize = 32;

pub(super) struct Annotated<'a> {
    text: &'a [u8],
    sections: Vec<Section<'a>>,
    lines: Lines,
    /// By their spelling, in the order of the start of their scope.
    definitions: OnceCell<HashMap<Box<[u8]>, Vec<ScopedDefinition>>>,
    /// An op that was cut out of a dump has left its aliases there.
    alias_owner: Option<&'a Annotated<'a>>,
}

struct ScopedDefinition {
    scope: Range<usize>,
    offset: usize,
}

impl<'a> Annotated<'a> {
    /// What is not text has no names and no colours.
    pub(super) fn read(text: &'a [u8], splits: bool) -> Self {
        let chunks = chunks_of(text, splits, true);
        let sections = chunks.into_iter().flatten().map(|it| Section::read(text, it)).collect();
        Self {
            text,
            sections,
            lines: Lines::of(text),
            definitions: OnceCell::new(),
            alias_owner: None,
        }
    }

    pub(super) fn borrow_aliases(&mut self, owner: &'a Annotated<'a>) {
        self.alias_owner = Some(owner);
    }

    /// Adds all its lines to the page, and gives the index of their listing.
    pub(super) fn listing(&self, strings: &mut Strings) -> usize {
        let mut listing = Listing::default();
        for text in
            self.text.strip_prefix(crate::syntax::BYTE_ORDER_MARK).unwrap_or(self.text).lines()
        {
            let start = offset_in(self.text, text);
            let line = self.section_at(start).map_or(
                ListedLine { text, ..ListedLine::default() },
                |section| {
                    let defined = |it: &Mention| {
                        section.names.mentions[it.target()?]
                            .span()
                            .start
                            .checked_add(section.offset)
                    };
                    let identify = |it: &Mention| {
                        defined(it).map(|offset| (Identity::Defined(0, offset), it.defines()))
                    };
                    line_of(section, text, start - section.offset, identify)
                },
            );
            let line = ListedLine { full_name: self.full_name(self.line_number(start)), ..line };
            listing.add(strings, &line, |name| self.meaning(&name.identity));
        }
        listing.finish(strings)
    }

    fn section_at(&self, offset: usize) -> Option<&Section<'a>> {
        self.sections[..self.sections.partition_point(|it| it.offset <= offset)].last()
    }

    /// The bytes of a line, counted from 1.
    pub(super) fn line(&self, number: u32) -> Range<usize> {
        self.lines.get(self.text, number.saturating_sub(1) as usize).unwrap_or_default()
    }

    pub(super) fn line_number(&self, offset: usize) -> u32 {
        self.lines.position(offset).line
    }

    /// The name of the op on a line, if that is written without its dialect.
    pub(super) fn full_name(&self, line: u32) -> Option<Vec<u8>> {
        let bytes = self.line(line);
        let section @ Section { outline, chunk, offset, .. } = self.section_at(bytes.start)?;
        let start =
            |it: &crate::outline::Statement| offset + section.view().tokens().span(it.name()).start;
        let index = outline.statements.partition_point(|it| start(it) < bytes.start);
        outline.statements.get(index).filter(|it| start(it) < bytes.end)?;
        match outline.full_op_name(chunk.text(), index)? {
            Cow::Owned(name) => Some(name),
            Cow::Borrowed(_) => None,
        }
    }

    /// The offset of the innermost definition of this name that can be used on a line.
    pub(super) fn definition(&self, name: &[u8], line: u32) -> Option<usize> {
        let (all, line) = (
            self.definitions.get_or_init(|| self.collect_definitions()).get(name)?,
            self.line(line),
        );
        let started = &all[..all.partition_point(|it| it.scope.start <= line.end)];
        Some(started.iter().rfind(|it| line.start < it.scope.end)?.offset)
    }

    fn collect_definitions(&self) -> HashMap<Box<[u8]>, Vec<ScopedDefinition>> {
        let mut all = HashMap::<_, Vec<_>>::new();
        for section @ Section { names, outline, chunk, .. } in &self.sections {
            for (index, mention) in names.mentions.iter().enumerate().filter(|it| it.1.defines()) {
                let Range { start, end } = names.scope_of(outline, index);
                let scope = section.in_source(start..end.min(chunk.text().len()));
                let offset = section.offset + mention.span().start;
                all.entry(mention.spelling(chunk.text()).into())
                    .or_default()
                    .push(ScopedDefinition { scope, offset });
            }
        }
        all.values_mut().for_each(|namesakes| namesakes.order_by_key(|it| it.scope.start));
        all
    }

    /// What an alias stands for, with the aliases in that written out.
    pub(super) fn meaning(&self, name: &Identity) -> Option<String> {
        let offset = match name {
            Identity::Defined(_, offset) => *offset,
            Identity::Undefined(_) => return None,
            Identity::OuterAlias(_, spelling) => {
                let owner = self.alias_owner?;
                return owner.meaning(&Identity::Defined(0, owner.definition(spelling, 1)?));
            }
        };
        let section = self.section_at(offset)?;
        let definition = section.names.at(offset - section.offset)?;
        (section.names.mentions[definition].kind == NameKind::Alias).then(|| {
            let mut text = Vec::new();
            write_out(section, definition, DEEPEST_MEANING, &mut text);
            let rest = if text.len() > LONGEST_MEANING { "…" } else { "" };
            let lines = text[..text.len().min(LONGEST_MEANING)].lines().map(printable_source);
            Vec::from_iter(lines).join("\n") + rest
        })
    }
}

fn write_out(section: &Section<'_>, definition: usize, depth: usize, out: &mut Vec<u8>) {
    let (Section { outline, names, .. }, view) = (section, section.view());
    let value = outline.alias_value(view.text, names.mentions[definition].statement());
    let Some(value) = value.map(|value| view.tokens().extent(&value)) else { return };
    let copy = |out: &mut Vec<u8>, bytes: Range<usize>| {
        out.extend(view.text[bytes].iter().take(LONGEST_MEANING + 1))
    };
    let mut copied = value.start;
    for mention in
        names.mentions[names.within(&value)].iter().filter(|it| it.kind == NameKind::Alias)
    {
        let Some(inner) = mention.target().filter(|_| depth > 0 && out.len() <= LONGEST_MEANING)
        else {
            continue;
        };
        copy(out, copied..mention.span().start);
        write_out(section, inner, depth - 1, out);
        copied = mention.span().end;
    }
    copy(out, copied..value.end);
}

/// The line `text`, which starts at `start` in a chunk. `identify` tells which name a mention is, and
/// whether it is the definition.
pub(super) fn line_of<'t>(
    section: &Section<'_>,
    text: &'t [u8],
    start: usize,
    identify: impl Fn(&Mention) -> Option<(Identity, bool)>,
) -> ListedLine<'t> {
    let (chunk, bytes) = (section.chunk.text(), start..start + text.len());
    let own = |span: Range<usize>| span.start - start..span.end.min(bytes.end) - start;
    let colours = section.outline.coloured(chunk, &bytes).into_iter();
    let occurrence = |mention: &Mention| {
        let undefined = || (Identity::Undefined(mention.spelling(chunk).to_vec()), false);
        let (identity, is_definition) = identify(mention).unwrap_or_else(undefined);
        Occurrence { bytes: own(mention.span()), identity, is_definition }
    };
    ListedLine {
        text,
        colours: colours.map(|(span, colour)| (own(span), colour)).collect(),
        marked: Vec::new(),
        full_name: None,
        names: section.names.mentions[section.names.within(&bytes)]
            .iter()
            .map(occurrence)
            .collect(),
    }
}
