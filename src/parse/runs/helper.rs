//! A thread that reads runs for the main reader.

use std::sync::mpsc::Sender;

use nom::Input as _;

use super::claims::Claims;
use super::skim::FirstAliases;
use crate::ir::{TakenOps, TakenSoFar};
use crate::parse::aliases::WaitingLocations;
use crate::parse::context::{Context, NamedTypes};
use crate::parse::depth::Depth;
use crate::parse::distincts::Distincts;
use crate::parse::input::{Input, Place};
use crate::parse::operations::operation;
use crate::parse::tokens::advance;
use crate::parse::{Parser, file};
use crate::syntax::{Chunk, parallel};

/// Ops that use no value or block from outside themselves, and define none for later ops.
pub(super) struct FinishedRun {
    pub(super) ops: TakenOps,
    pub(super) end: usize,
    /// Only a helper's first run has them.
    pub(super) first_aliases: Option<FirstAliases>,
    pub(super) locations: WaitingLocations,
    /// Of these two, those that are new since its last run.
    pub(super) distincts: Distincts,
    pub(super) named_types: NamedTypes,
    /// No less than it adds to the main module, since all the helper's values count.
    pub(super) most_bytes: usize,
    pub(super) shared_entries: usize,
}

/// Reads each run up to the end of its block, and stops at the first that the main reader must read itself.
pub(super) fn read_runs(
    (chunk, parser): (&Chunk<'_>, &Parser),
    (claims, helper): (&Claims, usize),
    finished: &Sender<FinishedRun>,
) -> Option<()> {
    let depth = Depth::for_any_stack();
    // Every helper holds what the aliases make, so a text that grows much is left to the main reader.
    let size_limit = (4 * chunk.text().len()).max(parallel::LARGE_BYTES) as u64;
    let context = Context { size_limit, ..file::start(chunk, parser, &depth) };
    let top = Place::new(chunk.text()).map_extra(|()| &context);
    let first_aliases = FirstAliases::skim(advance(Input::of(top), 0)).ok()?;
    let (mut span, body) = (top.take_from(first_aliases.end), context.module.borrow().body());
    let (mut first_aliases, mut sent) = (Some(first_aliases), Sent::default());
    loop {
        let run = claims.claim(helper, span.location_offset())?;
        span = span.take_from(run.start - span.location_offset());
        while !matches!(span.first(), None | Some(b'}' | b'^' | b'#' | b'!' | b'{'))
            && span.location_offset() < run.end
        {
            span = operation(span, body).ok().filter(|_| !claims.is_over())?.0;
        }
        let end = Some(span.location_offset()).filter(|&end| end > run.start)?;
        let run = finish(&context, end, &mut sent)?;
        finished.send(FinishedRun { first_aliases: first_aliases.take(), ..run }).ok()?;
    }
}

/// What a helper's earlier runs had.
#[derive(Default)]
struct Sent {
    taken: TakenSoFar,
    end: usize,
}

/// Takes the ops out of the helper's module, and makes it ready for the next run.
fn finish(context: &Context<'_>, end: usize, sent: &mut Sent) -> Option<FinishedRun> {
    // Every field is named, so that whoever adds one must decide what becomes of it.
    let Context {
        text,
        module,
        aliases,
        scopes,
        distincts,
        named_types,
        shared_entries,
        largest_constant,
        size_limit,
        depth,
        // These are the same for all readers.
        dialects: _,
        first_line: _,
        awaited: _,
        // Only a user's dialect has a state, and the default dialect ends with its region.
        dialect_states: _,
        default_dialect: _,
        // These only save time. They serve the next run too, so they must hold no op, block or value.
        spare_body: _,
        memo: _,
        repeats: _,
        op_names: _,
        known_properties: _,
        definitions: _,
        constants: _,
        line_start: _,
    } = context;
    let (module, shared_entries) = (&mut *module.borrow_mut(), shared_entries.take());
    let most_bytes = module.footprint() + 4 * shared_entries + largest_constant.get();
    // Shallow runs are far from the limit on nesting, so their depths need not be added up.
    if scopes.borrow().has_values()
        || module.nodes().made_up_was_spelt.get().is_some()
        || depth.was_too_small()
        || most_bytes as u64 > *size_limit
    {
        return None;
    }
    scopes.borrow_mut().start_again(text, module).ok()?;
    let (first_value, earlier_end) = (sent.taken.values, std::mem::replace(&mut sent.end, end));
    let named_types = named_types.borrow();
    let new_types = named_types.iter().filter(|(_, (_, place))| place.offset() >= earlier_end);
    Some(FinishedRun {
        ops: module.take_ops(&mut sent.taken),
        end,
        first_aliases: None,
        locations: aliases.borrow_mut().take_waiting(),
        distincts: distincts.borrow().only(|id| id.index() >= first_value),
        named_types: new_types.map(|(name, &first)| (name.clone(), first)).collect(),
        most_bytes,
        shared_entries,
    })
}
