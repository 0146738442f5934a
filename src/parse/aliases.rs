//! Alias definitions, and the locations that wait for them.

use std::ops::Range;

use nom::Parser;
use nom::combinator::opt;
use nom::sequence::preceded;

use super::context::{Context, expected, fail};
use super::fragment::attribute_id;
use super::input::{Input, Parsed};
use super::locations::as_location;
use super::reader::TrailingLocation;
use super::tokens::{advance, peek, peek_name, t};
use super::types::any_type;
use crate::ir::store::Id;
use crate::ir::{AliasDefinition, Module, Moves, Op, Value};
use crate::syntax::name_map::{NameMap, Slot};
use crate::syntax::{Error, quote, search};

#[derive(Clone, Default)]
pub(super) struct AliasTable {
    /// By name, sigil included.
    values: NameMap<Option<Id>>,
    /// The name in each definition. Only an error reads them, so they are kept out of `values`.
    defined: Vec<Range<u32>>,
    pub(super) waiting: Waiting,
}

/// The locations that name an alias. Each has its slot, found while the name's text is in the cache.
pub(super) type Waiting = Vec<(LocationOwner, Slot, Range<u32>)>;

/// What a trailing location belongs to.
#[derive(Clone, Copy)]
pub(super) enum LocationOwner {
    Op(Op),
    Argument(Value),
}

impl LocationOwner {
    fn set(self, module: &mut Module, location: Id) {
        match self {
            Self::Op(op) => module.update_op(op, |data| data.location = Some(location)),
            Self::Argument(value) => {
                module.update_value(value, |data| data.location = Some(location))
            }
        }
    }
}

impl AliasTable {
    #[inline]
    pub(super) fn get(&self, source: &[u8], name: Range<usize>) -> Option<Id> {
        self.values.get(source, name)
    }

    /// Sets a location now, or once every alias is known.
    #[inline]
    pub(super) fn locate(
        &mut self,
        source: &[u8],
        module: &mut Module,
        target: LocationOwner,
        location: TrailingLocation,
    ) {
        match location {
            TrailingLocation::None => {}
            TrailingLocation::Known(id) => target.set(module, id),
            TrailingLocation::Alias(name) => self.wait(source, target, name),
        }
    }

    #[inline]
    fn wait(&mut self, source: &[u8], target: LocationOwner, name: Range<usize>) {
        let slot = self.values.slot(source, name.clone());
        self.waiting.push((target, slot, name.start as u32..name.end as u32))
    }

    /// Takes over the locations that wait in another module, whose ops have moved to this one.
    pub(super) fn take_over(&mut self, source: &[u8], waiting: &Waiting, moves: Moves) {
        for (target, _, name) in waiting {
            let target = match *target {
                LocationOwner::Op(op) => LocationOwner::Op(moves.op(op)),
                LocationOwner::Argument(value) => LocationOwner::Argument(moves.value(value)),
            };
            self.wait(source, target, name.start as usize..name.end as usize);
        }
    }

    pub(super) fn resolve_waiting(&self, source: &[u8], module: &mut Module) -> Result<(), Error> {
        for (target, slot, name) in &self.waiting {
            let name = name.start as usize..name.end as usize;
            let id = self.values[*slot].ok_or_else(|| undefined_alias(source, name.clone()))?;
            target.set(module, as_location(module, id).map_err(|error| error.or_at(name))?.0);
        }
        Ok(())
    }
}

pub(super) fn undefined_alias(source: &[u8], name: Range<usize>) -> Error {
    Error::new(format!("undefined alias {}", quote(&source[name.clone()])))
        .with_label(name, "used here")
        .with_help("define it at the top level before this use; if a `// -----` line stands between them, use `--no-split`")
}

/// Early releases wrote `!name = type ...`.
pub(super) fn alias_definition(input: Input<'_>) -> Parsed<'_, ()> {
    let Some(length) = peek_name(input, b'#').or_else(|| peek_name(input, b'!')) else {
        return expected(input, "an alias name");
    };
    let (value, ()) = t!("=")(advance(input, length))?;
    let (rest, value) = match peek(input) {
        Some(b'#') => attribute_id(value)?,
        _ => preceded(opt(t!("type")), any_type).map(|ty| ty.0).parse_complete(value)?,
    };
    define(input.context, input.at..input.at + length, value).map_err(fail)?;
    // In a body this name was text until now, so what was read before may now read differently.
    input.context.memo.forget_before(rest.at);
    Ok((rest, ()))
}

fn define(context: &Context<'_>, span: Range<usize>, value: Id) -> Result<(), Error> {
    let name = &context.text[span.clone()];
    if search::first_of(context.text, span.start, [b'.', b'=']) < span.end {
        return Err(
            Error::new("an alias name cannot hold a `.`, which marks a dialect's name").or_at(span)
        );
    }
    let aliases = &mut *context.aliases.borrow_mut();
    let slot = aliases.values.slot(context.text, span.clone());
    if aliases.values[slot].replace(value).is_some() {
        let mut defined = aliases.defined.iter().map(|it| it.start as usize..it.end as usize);
        let first = defined.find(|it| context.text[it.clone()] == *name).unwrap_or_default();
        let error = Error::new(format!("alias {} is defined twice", quote(name)));
        return Err(error
            .with_label(span, "defined again here")
            .with_label(first, "first defined here"));
    }
    aliases.defined.push(span.start as u32..span.end as u32);
    let source = &mut context.module.borrow_mut().source;
    let name = source.add_name(&name[1..]);
    source.aliases.push(AliasDefinition { name, value, trailing: false });
    Ok(())
}
