//! A chunk's alias definitions, their uses, and which of them are needed.

use std::ops::Range;

use hashbrown::HashMap;

use super::guards::Guards;
use super::tokens::Tokens;
use super::values::{self, Shape};
use crate::syntax::token::Kind;

/// Why an alias stays as it is, and the token that shows it.
#[derive(Clone, Copy)]
pub(super) struct Pin {
    pub(super) reason: &'static str,
    pub(super) at: usize,
}

pub(super) struct Definition {
    /// The token of its name.
    pub(super) name: usize,
    /// The tokens of its value; none if they cannot be told.
    pub(super) value: Range<usize>,
    pub(super) shape: Shape,
    /// The uses within its value.
    pub(super) uses: Range<usize>,
    /// The definition that it is another name for, or itself.
    pub(super) original: usize,
    pub(super) pin: Option<Pin>,
    pub(super) is_needed: bool,
}

impl Definition {
    pub(super) fn extent(&self, tokens: &Tokens<'_>) -> Range<usize> {
        tokens.extent(&(self.name..self.value.end))
    }
}

pub(super) struct Use {
    pub(super) at: usize,
    /// The definition that it names, if this chunk has one.
    pub(super) target: Option<usize>,
    /// The definition in whose value it stands.
    pub(super) owner: Option<usize>,
    /// Whether it is in a location that is being stripped.
    pub(super) is_stripped: bool,
}

pub(super) struct Aliases<'a> {
    pub(super) definitions: Vec<Definition>,
    pub(super) uses: Vec<Use>,
    by_name: HashMap<&'a [u8], usize>,
}

impl<'a> Aliases<'a> {
    pub(super) fn find(tokens: &Tokens<'a>, guards: &Guards) -> Self {
        let mut this = Self { definitions: Vec::new(), uses: Vec::new(), by_name: HashMap::new() };
        let mut at = 0;
        while at < tokens.len() {
            at = match starts_definition(tokens, at) {
                true => this.define(tokens, guards, at),
                false => this.collect_uses(tokens, at..tokens.after(at), None),
            };
        }
        for usage in &mut this.uses {
            usage.target = this.by_name.get(tokens.spelling(usage.at)).copied();
        }
        this
    }

    pub(super) fn named(&self, name: &[u8]) -> Option<usize> {
        self.by_name.get(name).copied()
    }

    /// Whether `usage` is still there once locations and unneeded definitions are gone.
    pub(super) fn survives(&self, usage: &Use) -> bool {
        !usage.is_stripped && usage.owner.is_none_or(|owner| self.definitions[owner].is_needed)
    }

    /// Works out `is_needed`. Unless `prunes`, only what belongs to locations may go.
    pub(super) fn mark_needed(&mut self, prunes: bool, strips_locations: bool) {
        let indices = 0..self.definitions.len();
        let is_location = |&index: &usize| self.definitions[index].shape == Shape::Location;
        let locations = indices.clone().filter(|index| strips_locations && is_location(index));
        let stripped = self.uses.iter().filter(|usage| usage.is_stripped);
        let orphans = self.reach(stripped.filter_map(|usage| usage.target).chain(locations));

        let stays =
            |&index: &usize| self.definitions[index].pin.is_some() || !(prunes || orphans[index]);
        let outside = self.uses.iter().filter(|usage| usage.owner.is_none() && !usage.is_stripped);
        let needed =
            self.reach(outside.filter_map(|usage| usage.target).chain(indices.filter(stays)));
        for (definition, is_needed) in self.definitions.iter_mut().zip(needed) {
            definition.is_needed = is_needed;
        }
    }

    /// Pins the definitions that have a use which must not be touched.
    pub(super) fn pin_by_uses(&mut self, tokens: &Tokens<'_>, guards: &Guards) {
        for index in 0..self.uses.len() {
            let usage = &self.uses[index];
            let Some(target) = usage.target.filter(|_| self.survives(usage)) else { continue };
            let (at, owner) = (usage.at, usage.owner);
            let is_early = at < self.definitions[target].value.end;
            if guards.protects(&tokens.span(at)) {
                self.pin(target, "`// ir-fmt:` or `@LINE` protects this use", at);
            } else if is_early && (owner.is_some() || !is_whole_location(tokens, at)) {
                self.pin(target, "it is used before its definition", at);
                if let Some(owner) = owner {
                    self.pin(owner, "it uses an alias that is defined later", at);
                }
            }
        }
    }

    pub(super) fn pin(&mut self, index: usize, reason: &'static str, at: usize) {
        self.definitions[index].pin.get_or_insert(Pin { reason, at });
    }

    fn reach(&self, roots: impl Iterator<Item = usize>) -> Vec<bool> {
        let mut reached = vec![false; self.definitions.len()];
        let mut pending: Vec<usize> = roots.collect();
        while let Some(index) = pending.pop() {
            if !std::mem::replace(&mut reached[index], true) {
                let uses = &self.uses[self.definitions[index].uses.clone()];
                pending.extend(uses.iter().filter_map(|usage| usage.target));
            }
        }
        reached
    }

    /// Records the definition whose name is at `name`, and returns the index after it.
    fn define(&mut self, tokens: &Tokens<'a>, guards: &Guards, name: usize) -> usize {
        let is_older_type = tokens.spelling(name)[0] == b'!' && tokens.is_word(name + 2, b"type");
        let start = name + 2 + usize::from(is_older_type);
        let read = values::read(tokens, start).filter(|&(_, end)| starts_statement(tokens, end));
        let (shape, end) = read.unwrap_or((Shape::Closed, start));

        let (index, first_use) = (self.definitions.len(), self.uses.len());
        self.collect_uses(tokens, start..end, Some(index));
        let renamed = (end == start + 1).then(|| self.named(tokens.spelling(start))).flatten();
        self.definitions.push(Definition {
            name,
            value: start..end,
            shape,
            uses: first_use..self.uses.len(),
            original: renamed.map_or(index, |other| self.definitions[other].original),
            pin: None,
            is_needed: true,
        });

        let extent = tokens.extent(&(name..end));
        let first = *self.by_name.entry(tokens.spelling(name)).or_insert(index);
        if first != index {
            self.pin(first, "it is defined twice", name);
            self.pin(index, "it is defined twice", name);
        } else if guards.protects(&extent) {
            self.pin(index, "`// ir-fmt:` or `@LINE` protects its definition", name);
        } else if guards.expects_diagnostic(&extent) {
            self.pin(index, "a diagnostic is expected on its definition", name);
        } else if read.is_none() {
            self.pin(index, "the end of its definition is unclear", name);
        }
        end
    }

    fn collect_uses(
        &mut self,
        tokens: &Tokens<'_>,
        range: Range<usize>,
        owner: Option<usize>,
    ) -> usize {
        let found = range.clone().filter(|&at| is_alias_name(tokens, at));
        self.uses.extend(found.map(|at| Use { at, target: None, owner, is_stripped: false }));
        range.end
    }
}

/// Whether the token at `at` is all of a `loc(...)`, where an alias may be used early.
pub(super) fn is_whole_location(tokens: &Tokens<'_>, at: usize) -> bool {
    tokens.is_word(at.wrapping_sub(2), b"loc")
        && tokens.is(at - 1, b'(')
        && tokens.is(at + 1, b')')
        && !tokens.in_body(at)
}

fn is_alias_name(tokens: &Tokens<'_>, at: usize) -> bool {
    tokens.kind(at) == Some(Kind::Reference) && {
        let name = tokens.spelling(at);
        let is_result_number =
            matches!(name, [b'#', b'0'..=b'9', ..]) && tokens.kind_before(at) == Some(Kind::Value);
        !is_result_number && !name.contains(&b'.')
    }
}

fn starts_definition(tokens: &Tokens<'_>, at: usize) -> bool {
    // As in `memref.global @a : !type = dense<0>`.
    let continues_an_op =
        matches!(tokens.kind_before(at), Some(Kind::Punctuation(b':' | b',' | b'=') | Kind::Arrow));
    is_alias_name(tokens, at) && tokens.is(at + 1, b'=') && !continues_an_op
}

fn starts_statement(tokens: &Tokens<'_>, at: usize) -> bool {
    match tokens.kind(at) {
        None | Some(Kind::Value | Kind::String | Kind::MetadataOpen) => true,
        // Maps once ended in `size (...)`.
        Some(Kind::Word) => !tokens.is_word(at, b"size"),
        _ => starts_definition(tokens, at),
    }
}
