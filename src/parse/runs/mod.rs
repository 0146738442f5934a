//! Reading the functions of a large module in runs, on several threads.
//!
//! Each run skims the aliases at the top, and starts at a line that looks like a function. The main
//! reader takes over its ops only if it arrives at that very place between two ops, and they cannot have
//! depended on the ops before them. If not, it just reads on. So every error is the main reader's.

mod skim;
pub(super) mod split;
#[cfg(test)]
mod tests;

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

use nom::Input as _;

use super::aliases::AliasTable;
use super::context::{Context, NamedTypes};
use super::depth::Depth;
use super::distincts::Distincts;
use super::input::{Input, Place, Span, Spanned};
use super::operations::operation;
use super::tokens::advance;
use super::{Parser, file};
use crate::ir::{Block, Copies, Module};
use crate::syntax::parallel::{self, Jobs, Pending};
use crate::syntax::{Chunk, Order};
use skim::StandIns;

/// The runs that the main reader has not come to.
#[derive(Default)]
pub(super) struct Awaited<'a> {
    next_start: Cell<Option<usize>>,
    runs: RefCell<VecDeque<(usize, Pending<'a, Option<FinishedRun>>)>>,
    /// The modules of those that were taken over.
    spent: RefCell<Vec<Module>>,
}

/// Ops that use no value or block from outside themselves, and define none for later ops.
struct FinishedRun {
    module: Module,
    /// Where it found the end of the aliases at the top.
    first_op: usize,
    end: usize,
    aliases: AliasTable,
    stand_ins: StandIns,
    distincts: Distincts,
    named_types: NamedTypes,
    most_bytes: usize,
    shared_entries: usize,
}

impl<'a> Awaited<'a> {
    /// Starts a run at each of `starts`. They stop early once `is_over` is set.
    pub(super) fn start(
        &self,
        (chunk, parser): (&'a Chunk<'a>, &'a Parser),
        starts: &[usize],
        jobs: &Jobs<'_, 'a>,
        is_over: &'a AtomicBool,
    ) {
        let ends = starts.iter().copied().skip(1).chain([usize::MAX]);
        for (&start, end) in starts.iter().zip(ends) {
            let job = move || read(chunk, parser, start..end, is_over);
            self.runs.borrow_mut().push_back((start, jobs.start(job)));
        }
        self.next_start.set(starts.first().copied());
    }

    /// Freeing a large module takes a while, which the main reader need not wait for.
    pub(super) fn free_spent(&self, jobs: &Jobs<'_, 'a>) {
        let spent = self.spent.take();
        if !spent.is_empty() {
            jobs.start(move || drop(spent));
        }
    }
}

/// Reads the ops that start `within` some bytes, up to the end of their block.
fn read(
    chunk: &Chunk<'_>,
    parser: &Parser,
    within: Range<usize>,
    is_over: &AtomicBool,
) -> Option<FinishedRun> {
    let depth = Depth::for_any_stack();
    // Every run holds what the aliases make, so one that grows much is left to the main reader.
    let size_limit = (4 * chunk.text().len()).max(parallel::LARGE_BYTES) as u64;
    let context = Context { size_limit, ..file::start(chunk, parser, &depth) };
    let top = Place::new(chunk.text()).map_extra(|()| &context);
    let (stand_ins, first_op) = StandIns::define_aliases(advance(Input::of(top), 0)).ok()?;
    let body = context.module.borrow().body();
    let mut span = (first_op <= within.start).then(|| top.take_from(within.start))?;
    while !matches!(span.first(), None | Some(b'}' | b'^' | b'#' | b'!' | b'{'))
        && span.location_offset() < within.end
        && !is_over.load(Ordering::Relaxed)
    {
        span = operation(span, body).ok()?.0;
    }
    let end = span.location_offset();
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
        // These only save time.
        spare_body: _,
        memo: _,
        repeats: _,
        op_names: _,
        known_properties: _,
        definitions: _,
        constants: _,
        line_start: _,
    } = context;
    let (mut module, mut scopes) = (module.into_inner(), scopes.into_inner());
    // Shallow runs are far from the limit on nesting, so their depths need not be added up.
    if end == within.start
        || scopes.has_values()
        || module.nodes().made_up_was_spelt.get().is_some()
        || depth.was_too_small()
    {
        return None;
    }
    scopes.exit_region(text).ok()?;
    scopes.resolve_pending(text, &mut module).ok()?;
    let shared_entries = shared_entries.get();
    let most_bytes = module.footprint() + 4 * shared_entries + largest_constant.get();
    (most_bytes as u64 <= size_limit).then(|| FinishedRun {
        module,
        first_op,
        end,
        aliases: aliases.into_inner(),
        stand_ins,
        distincts: distincts.into_inner(),
        named_types: named_types.into_inner(),
        most_bytes,
        shared_entries,
    })
}

impl FinishedRun {
    /// Whether the main reader has met the same definitions at the top, and none since.
    fn knew_the_same_aliases(&self, main: &Context<'_>) -> bool {
        let names = main.aliases.borrow();
        let later = names.name_offsets.strip_prefix(&self.aliases.name_offsets[..]);
        later.is_some_and(|later| later.first().is_none_or(|&next| next as usize >= self.end))
            && main.memo.still_holds(self.first_op)
    }

    /// Its types and attributes in the main module, if the main reader would have read the same ops.
    fn checked_copies(&self, main: &Context<'_>) -> Option<Copies> {
        let module = &mut *main.module.borrow_mut();
        main.check_size(module, self.most_bytes).ok()?;
        self.knew_the_same_aliases(main).then_some(())?;
        let mut known = self.distincts.paired_with(&main.distincts.borrow())?;
        known.extend(self.stand_ins.with_real_values(module)?);
        known.order_by_key(|pair| pair.0.index());
        let copies = module.intern_all(&self.module, &known)?;
        let named_types = main.named_types.borrow();
        let agrees = |name, id| named_types.get(name).is_none_or(|it| it.0 == copies.of(id));
        self.named_types.iter().all(|(name, it)| agrees(name, it.0)).then_some(copies)
    }

    /// Gives back the module that is left.
    fn move_into(self, main: &Context<'_>, block: Block, copies: &Copies) -> Module {
        for (name, (id, place)) in self.named_types {
            main.named_types.borrow_mut().entry(name).or_insert((copies.of(id), place));
        }
        let moves = main.module.borrow_mut().append_ops(block, &self.module, copies);
        main.aliases.borrow_mut().take_over(main.text, self.aliases, moves);
        main.shared_entries.update(|shared| shared + self.shared_entries);
        #[cfg(test)]
        tests::TAKEN.set(tests::TAKEN.get() + 1);
        self.module
    }
}

/// Reads an op into `block`, or all the ops of a run if one starts here.
#[inline(always)]
pub(super) fn operation_or_run(span: Span<'_>, block: Block) -> Spanned<'_, ()> {
    let is_due = |awaited: &&dyn NextRun| awaited.starts_by(span.location_offset());
    match span.extra.awaited.filter(is_due).and_then(|awaited| awaited.take_over(span, block)) {
        Some(rest) => Ok((rest, ())),
        None => operation(span, block),
    }
}

/// [`Awaited`] without its lifetime, which the parser's state could not shorten.
pub(super) trait NextRun {
    fn starts_by(&self, offset: usize) -> bool;

    /// Gives what follows the run, if it starts just here and its ops are now in `block`.
    fn take_over<'s>(&self, span: Span<'s>, block: Block) -> Option<Span<'s>>;
}

impl NextRun for Awaited<'_> {
    fn starts_by(&self, offset: usize) -> bool {
        self.next_start.get().is_some_and(|start| start <= offset)
    }

    fn take_over<'s>(&self, span: Span<'s>, block: Block) -> Option<Span<'s>> {
        let (context, mut runs) = (span.extra, self.runs.borrow_mut());
        let (start, pending) = runs.pop_front()?;
        self.next_start.set(runs.front().map(|run| run.0));
        let is_apart = start == span.location_offset()
            && context.default_dialect.borrow().as_deref().is_none_or(|it| it == "builtin")
            && !context.scopes.borrow().has_values();
        let run = is_apart.then(|| pending.wait())??;
        let (place, length) = (span.map_extra(drop), run.end - start);
        let count_lines = || place.take_from(length);
        let (copies, rest) =
            parallel::both(context.text.len(), || run.checked_copies(context), count_lines);
        self.spent.borrow_mut().push(run.move_into(context, block, &copies?));
        Some(rest.map_extra(|()| context))
    }
}

/// Parses `chunk` without verifying it, with runs from these bytes on, so that tests choose them.
/// If the last is at a definition, the aliases there are read first.
///
/// # Errors
/// At the first fault in the chunk.
#[cfg(any(test, fuzzing))]
#[cfg_attr(not(fuzzing), expect(unreachable_pub))]
pub fn parse_in_runs(chunk: &Chunk<'_>, starts: &[usize]) -> Result<Module, crate::Error> {
    let mut runs = starts.to_vec();
    let last_aliases = runs.pop_if(|start| matches!(chunk.text().get(*start), Some(b'#' | b'!')));
    let starts = split::Starts { runs, last_aliases };
    let read = |depth: &Depth| file::read_in_runs(chunk, &Parser::new(), depth, || starts.clone());
    super::depth::with_enough_stack(read).map_err(|error| error.located_in(chunk))
}
