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
use crate::ir::store::{Id, Unstamped};
use crate::ir::{AliasDefinition, Module, Moves, Op, Value};
use crate::syntax::name_map::{NameMap, Slot, Stems};
use crate::syntax::{Error, quote, search};

#[derive(Default)]
pub(super) struct AliasTable {
    /// By name, sigil included. It may hold some that are defined later than the place being read.
    definitions: NameMap<Option<Defined>>,
    /// Where the name of each definition starts, in the order of reading.
    pub(super) name_offsets: Vec<u32>,
    waiting: Waiting,
    /// Those before them, up to the end of the last run that was taken over.
    taken_over: Vec<Waiting>,
}

#[derive(Clone, Copy)]
struct Defined {
    value: Unstamped,
    /// Where its name starts.
    start: u32,
}

/// The locations that name an alias. Each has its slot, found while the name's text is in the cache.
type Waiting = Vec<(LocationOwner, Slot, Range<u32>)>;

/// Those of a run, with the stems that their slots refer to.
pub(super) struct WaitingLocations(Waiting, Stems);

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
    pub(super) fn define(
        &mut self,
        source: &[u8],
        span: Range<usize>,
        value: Id,
    ) -> Result<(), Error> {
        let name = &source[span.clone()];
        if search::first_of(source, span.start, [b'.', b'=']) < span.end {
            return Err(Error::new(
                "an alias name cannot hold a `.`, which marks a dialect's name",
            )
            .or_at(span));
        }
        let (slot, start) = (self.definitions.slot(source, span.clone()), span.start as u32);
        if let Some(first) =
            self.definitions[slot].replace(Defined { value: value.unstamped(), start })
        {
            let first = first.start as usize..first.start as usize + name.len();
            let error = Error::new(format!("alias {} is defined twice", quote(name)));
            return Err(error
                .with_label(span, "defined again here")
                .with_label(first, "first defined here"));
        }
        self.name_offsets.push(start);
        Ok(())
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
            TrailingLocation::Alias(name) => {
                let slot = self.definitions.slot(source, name.clone());
                self.waiting.push((target, slot, name.start as u32..name.end as u32))
            }
        }
    }

    pub(super) fn take_waiting(&mut self) -> WaitingLocations {
        WaitingLocations(std::mem::take(&mut self.waiting), self.definitions.stems())
    }

    /// Takes over the locations of a run whose ops have moved to this module.
    pub(super) fn take_over(&mut self, source: &[u8], locations: WaitingLocations, moves: Moves) {
        let WaitingLocations(mut waiting, stems) = locations;
        let common_stems = self.definitions.common_stems(&stems, source);
        for (target, slot, name) in &mut waiting {
            *target = match *target {
                LocationOwner::Op(op) => LocationOwner::Op(moves.op(op)),
                LocationOwner::Argument(value) => LocationOwner::Argument(moves.value(value)),
            };
            if !self.definitions.has_slot(*slot, common_stems) {
                *slot = self.definitions.slot(source, name.start as usize..name.end as usize);
            }
        }
        self.taken_over.extend([std::mem::take(&mut self.waiting), waiting]);
    }

    pub(super) fn resolve_waiting(&self, source: &[u8], module: &mut Module) -> Result<(), Error> {
        for (target, slot, name) in self.taken_over.iter().flatten().chain(&self.waiting) {
            let name = name.start as usize..name.end as usize;
            let defined = self.definitions[*slot];
            let value = defined.ok_or_else(|| undefined_alias(source, name.clone()))?.value;
            let location = as_location(module, module.nodes().stamp.on(value));
            target.set(module, location.map_err(|error| error.or_at(name))?.0);
        }
        Ok(())
    }
}

impl Context<'_> {
    /// The value of the alias that is named here, if it is defined before this place.
    #[inline(always)]
    pub(super) fn alias(&self, name: Range<usize>) -> Option<Id> {
        let defined = self.aliases.borrow().definitions.get(self.text, name.clone())?;
        let value = self.module.borrow().nodes().stamp.on(defined.value);
        (name.start > defined.start as usize).then_some(value)
    }
}

pub(super) fn undefined_alias(source: &[u8], name: Range<usize>) -> Error {
    Error::new(format!("undefined alias {}", quote(&source[name.clone()])))
        .with_label(name, "used here")
        .with_help("define it at the top level before this use; if a `// -----` line stands between them, use `--no-split`")
}

/// Nothing asks for the line of a definition, so the span passes a run of them in one move.
pub(super) fn alias_definitions(mut input: Input<'_>) -> Parsed<'_, ()> {
    while matches!(peek(input), Some(b'#' | b'!')) {
        input = alias_definition(input)?.0;
    }
    Ok((input, ()))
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
    let (context, name) = (input.context, input.at..input.at + length);
    context.aliases.borrow_mut().define(context.text, name.clone(), value).map_err(fail)?;
    let source = &mut context.module.borrow_mut().source;
    let name = source.add_name(&context.text[name][1..]);
    source.aliases.push(AliasDefinition { name, value, trailing: false });
    // In a body this name was text until now, so what was read before may now read differently.
    context.memo.forget_before(rest.at);
    Ok((rest, ()))
}
