//! A chunk's alias definitions, their uses, and which of them are needed.

use std::num::NonZeroU32;
use std::ops::Range;

use super::guards::Guards;
use super::source::Source;
use super::values::{self, Shape};
use crate::outline::{Class, Form, Statement, Zone};
use crate::syntax::body;
use crate::syntax::name_map::NameMap;

/// Why an alias stays as it is, and the bytes that show it.
pub(super) struct Pin {
    pub(super) reason: &'static str,
    pub(super) span: Range<usize>,
}

pub(super) struct WrittenAlias {
    /// The token of its name.
    pub(super) name: usize,
    /// The tokens of its value; none if they cannot be told.
    pub(super) value: Range<usize>,
    pub(super) shape: Shape,
    /// The uses within its value.
    pub(super) uses: Range<usize>,
    /// The definition that it is another name for, or itself.
    pub(super) original: usize,
    pub(super) pin: Option<Box<Pin>>,
    pub(super) is_needed: bool,
}

impl WrittenAlias {
    pub(super) fn extent(&self, source: &Source<'_>) -> Range<usize> {
        source.extent(&(self.name..self.value.end))
    }
}

/// The index of a definition. Debug info has millions of uses, so an optional one takes four bytes.
#[derive(Clone, Copy)]
struct Index(NonZeroU32);

impl Index {
    fn new(index: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(index as u32))
    }

    fn get(self) -> usize {
        self.0.get() as usize - 1
    }
}

pub(super) struct Use {
    /// Its token, or that of the dialect body that holds it if bodies were not opened.
    at: u32,
    span: Range<u32>,
    /// The definition that it names, if this chunk has one.
    target: Option<Index>,
    /// The definition in whose value it stands.
    owner: Option<Index>,
    /// Whether it is in a location that is being stripped.
    pub(super) is_stripped: bool,
}

impl Use {
    pub(super) fn at(&self) -> usize {
        self.at as usize
    }

    pub(super) fn target(&self) -> Option<usize> {
        self.target.map(Index::get)
    }

    pub(super) fn owner(&self) -> Option<usize> {
        self.owner.map(Index::get)
    }

    pub(super) fn span(&self) -> Range<usize> {
        self.span.start as usize..self.span.end as usize
    }

    pub(super) fn name<'a>(&self, source: &Source<'a>) -> &'a [u8] {
        &source.text[self.span()]
    }
}

pub(super) struct WrittenAliases<'a> {
    pub(super) definitions: Vec<WrittenAlias>,
    pub(super) uses: Vec<Use>,
    text: &'a [u8],
    by_name: NameMap<Option<Index>>,
}

impl<'a> WrittenAliases<'a> {
    pub(super) fn find(source: &Source<'a>, guards: &Guards) -> Self {
        let text = source.text;
        let mut this = Self::defined_in(source, guards);
        this.adopt_uses(mentions(source));
        for usage in &mut this.uses {
            usage.target = this.by_name.get(text, usage.span());
        }
        this
    }

    /// The definitions, as yet with no uses.
    fn defined_in(source: &Source<'a>, guards: &Guards) -> Self {
        let (text, by_name) = (source.text, NameMap::default());
        let mut this = Self { definitions: Vec::new(), uses: Vec::new(), text, by_name };
        let statements = &source.outline.statements;
        // The op that the last definitions followed, and the token after the last definition.
        let (mut last_op, mut at) = (None, 1);
        for statement in source.outline.children(0).map(|index| &statements[index]) {
            let name = statement.tokens().start;
            if statement.form == Form::Alias && name >= at && source.is_alias(name) {
                at = this.define(source, guards, name);
                continue;
            }
            let could_be_an_operand = matches!(source.class(name), Class::Value | Class::String);
            if at == name
                && could_be_an_operand
                && last_op.is_some_and(|op| might_read_on(source, op))
            {
                let last = this.definitions.len() - 1;
                let span = source.span(this.definitions[last].name);
                this.pin(last, "without it, the op before might read on into the op after", span);
            }
            last_op = Some(statement);
        }
        this
    }

    /// Takes every mention but the names being defined, and ties each to the value that holds it.
    fn adopt_uses(&mut self, mut mentions: Vec<Use>) {
        let (mut definitions, mut kept) = (self.definitions.iter_mut().enumerate().peekable(), 0);
        mentions.retain_mut(|usage| {
            while definitions.next_if(|(_, it)| it.value.end <= usage.at()).is_some() {}
            match definitions.peek_mut() {
                Some((_, next)) if next.name == usage.at() => {
                    next.uses = kept..kept;
                    return false;
                }
                Some((index, next)) if next.value.contains(&usage.at()) => {
                    usage.owner = Some(Index::new(*index));
                    next.uses.end += 1;
                }
                _ => {}
            }
            kept += 1;
            true
        });
        mentions.shrink_to_fit();
        self.uses = mentions;
    }

    /// Marks the uses in these locations, which are given by their tokens, in order.
    pub(super) fn mark_stripped(&mut self, locations: &[Range<usize>]) {
        let mut uses = self.uses.iter_mut().peekable();
        for location in locations {
            while let Some(usage) = uses.next_if(|usage| usage.at() < location.end) {
                usage.is_stripped = usage.at() > location.start;
            }
        }
    }

    /// The definition of the name that these bytes of the chunk spell.
    pub(super) fn named(&self, name: Range<usize>) -> Option<usize> {
        self.by_name.get(self.text, name).map(Index::get)
    }

    /// Whether `usage` is still there once locations and unneeded definitions are gone.
    pub(super) fn survives(&self, usage: &Use) -> bool {
        !usage.is_stripped && usage.owner().is_none_or(|owner| self.definitions[owner].is_needed)
    }

    /// Works out `is_needed`. Unless `prunes`, only what belongs to locations may go.
    pub(super) fn mark_needed(&mut self, prunes: bool, strips_locations: bool) {
        let indices = 0..self.definitions.len();
        let is_location = |&index: &usize| self.definitions[index].shape == Shape::Location;
        let locations = indices.clone().filter(|index| strips_locations && is_location(index));
        let stripped = self.uses.iter().filter(|usage| usage.is_stripped);
        let orphans = self.reach(stripped.filter_map(|usage| usage.target()).chain(locations));

        let stays =
            |&index: &usize| self.definitions[index].pin.is_some() || !(prunes || orphans[index]);
        let outside =
            self.uses.iter().filter(|usage| usage.owner().is_none() && !usage.is_stripped);
        let needed =
            self.reach(outside.filter_map(|usage| usage.target()).chain(indices.filter(stays)));
        for (definition, is_needed) in self.definitions.iter_mut().zip(needed) {
            definition.is_needed = is_needed;
        }
    }

    /// Pins the definitions that have a use which must not be touched.
    pub(super) fn pin_by_uses(&mut self, source: &Source<'_>, guards: &Guards) {
        for index in 0..self.uses.len() {
            let usage = &self.uses[index];
            let Some(target) = usage.target().filter(|_| self.survives(usage)) else { continue };
            let (at, span, owner) = (usage.at(), usage.span(), usage.owner());
            let is_early = at < self.definitions[target].value.end;
            if guards.protects(&span) {
                self.pin(
                    target,
                    "`// ir-fmt:` or a check that counts lines protects this use",
                    span,
                );
            } else if is_early && (owner.is_some() || !is_whole_location(source, at)) {
                self.pin(target, "it is used before its definition", span.clone());
                if let Some(owner) = owner {
                    self.pin(owner, "it uses an alias that is defined later", span);
                }
            }
        }
    }

    pub(super) fn pin(&mut self, index: usize, reason: &'static str, span: Range<usize>) {
        self.definitions[index].pin.get_or_insert_with(|| Box::new(Pin { reason, span }));
    }

    fn reach(&self, roots: impl Iterator<Item = usize>) -> Vec<bool> {
        let mut reached = vec![false; self.definitions.len()];
        let mut is_new = |&index: &usize| !std::mem::replace(&mut reached[index], true);
        let mut pending: Vec<usize> = roots.filter(&mut is_new).collect();
        while let Some(index) = pending.pop() {
            let uses = &self.uses[self.definitions[index].uses.clone()];
            pending.extend(uses.iter().filter_map(|usage| usage.target()).filter(&mut is_new));
        }
        reached
    }

    /// Records the definition whose name is at `name`, and returns the index after it.
    fn define(&mut self, source: &Source<'a>, guards: &Guards, name: usize) -> usize {
        let is_older_type = source.spelling(name)[0] == b'!' && source.word(name + 2) == b"type";
        let start = name + 2 + usize::from(is_older_type);
        let read = values::read(source, start).filter(|&(_, end)| ends_definition(source, end));
        let (shape, end) = read.unwrap_or((Shape::Closed, start));

        let index = self.definitions.len();
        let renamed = (end == start + 1).then(|| self.named(source.span(start))).flatten();
        self.definitions.push(WrittenAlias {
            name,
            value: start..end,
            shape,
            uses: 0..0,
            original: renamed.map_or(index, |other| self.definitions[other].original),
            pin: None,
            is_needed: true,
        });

        let extent = source.extent(&(name..end));
        let slot = self.by_name.slot(self.text, source.span(name));
        let first = self.by_name[slot].get_or_insert(Index::new(index)).get();
        if first != index {
            self.pin(first, "it is defined twice", source.span(name));
            self.pin(index, "it is defined twice", source.span(name));
        } else if guards.protects(&extent) {
            self.pin(
                index,
                "`// ir-fmt:` or a check that counts lines protects its definition",
                source.span(name),
            );
        } else if guards.expects_diagnostic(&extent) {
            self.pin(index, "a diagnostic is expected on its definition", source.span(name));
        } else if read.is_none() {
            self.pin(index, "the end of its definition is unclear", source.span(name));
        }
        end
    }
}

/// Each place where an alias is named, even to be defined, in the order of the text.
fn mentions(source: &Source<'_>) -> Vec<Use> {
    let mut found = Vec::new();
    for (at, token) in source.list.iter().enumerate() {
        let usage = |span: Range<usize>| {
            let span = span.start as u32..span.end as u32;
            Use { at: at as u32, span, target: None, owner: None, is_stripped: false }
        };
        match token.class {
            Class::Dialect => found.extend(body::aliases(source.text, token.span()).map(usage)),
            Class::Reference if source.is_alias(at) => found.push(usage(token.span())),
            _ => {}
        }
    }
    found
}

/// Whether an op in custom syntax has not come to its types or the end of a region, so that it
/// might take what follows as an optional operand.
fn might_read_on(source: &Source<'_>, op: &Statement) -> bool {
    let last = &source.list[op.tokens().end - 1];
    op.form == Form::Custom && last.zone != Zone::Types && !last.closes_region()
}

/// Whether the token at `at` is all of a `loc(...)`, where an alias may be used early.
pub(super) fn is_whole_location(source: &Source<'_>, at: usize) -> bool {
    source.word(at.wrapping_sub(2)) == b"loc"
        && source.class(at) == Class::Reference
        && source.class(at - 1) == Class::OpenParen
        && source.class(at + 1) == Class::CloseParen
        && !source.in_body(at)
}

/// Whether a value that has been read up to `at` is the whole of its definition.
fn ends_definition(source: &Source<'_>, at: usize) -> bool {
    match source.class(at) {
        Class::Edge | Class::Value | Class::String | Class::OpenMetadata => true,
        // Maps once ended in `size (...)`.
        Class::Word => source.word(at) != b"size",
        _ => source.is_alias_definition(at),
    }
}
