//! Reading the functions of a large module in runs, on several threads.
//!
//! The main reader reads the aliases at the top. Each other run gets a copy of what those made, and
//! starts at a line that looks like a function. The main reader takes over its ops only if it arrives at
//! that very place between two ops, and they cannot have depended on the ops before them. If not, it
//! just reads on. So every error is the main reader's.

pub(super) mod split;
#[cfg(test)]
mod tests;

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use nom::Input as _;

use super::aliases::AliasTable;
use super::context::{Context, NamedTypes};
use super::depth::Depth;
use super::distincts::Distincts;
use super::input::{Place, Span, Spanned};
use super::operations::operation;
use super::{Parser, file};
use crate::ir::{Block, Copies, Module};
use crate::syntax::Chunk;
use crate::syntax::parallel::{self, Jobs, Pending};

/// The runs that the main reader has not come to.
#[derive(Default)]
pub(super) struct Awaited<'a> {
    next_start: Cell<Option<usize>>,
    runs: RefCell<VecDeque<(usize, Pending<'a, Option<FinishedRun>>)>>,
    /// Where the aliases that they know end.
    first_op: Cell<usize>,
    /// The modules of those that were taken over.
    spent: RefCell<Vec<Module>>,
}

/// What the aliases at the top of a chunk made.
#[derive(Clone)]
struct Preamble {
    module: Module,
    aliases: AliasTable,
    distincts: Distincts,
    named_types: NamedTypes,
}

/// Ops that use no value or block from outside themselves, and define none for later ops.
struct FinishedRun {
    module: Module,
    /// How many of its types and attributes are those of the preamble.
    shared: usize,
    end: usize,
    aliases: AliasTable,
    named_types: NamedTypes,
    most_bytes: usize,
    shared_entries: usize,
}

impl<'a> Awaited<'a> {
    /// Starts a run at each of `starts`, which come after `ops`. They stop early once `is_over` is set.
    pub(super) fn start(
        &self,
        main: &Context<'_>,
        (chunk, parser): (&'a Chunk<'a>, &'a Parser),
        (ops, starts): (Place<'a>, &[usize]),
        jobs: &Jobs<'_, 'a>,
        is_over: &'a AtomicBool,
    ) {
        let Some(&first) = starts.first() else { return };
        let preamble = Arc::new(Preamble {
            module: main.module.borrow_mut().without_ops(),
            aliases: main.aliases.borrow().clone(),
            distincts: main.distincts.borrow().clone(),
            named_types: main.named_types.borrow().clone(),
        });
        let ends = starts[1..].iter().copied().chain([usize::MAX]);
        for ((&start, end), preamble) in starts.iter().zip(ends).zip(vec![preamble; starts.len()]) {
            let job = move || {
                read(chunk, parser, Arc::unwrap_or_clone(preamble), (ops, start..end), is_over)
            };
            self.runs.borrow_mut().push_back((start, jobs.start(job)));
        }
        self.first_op.set(ops.location_offset());
        self.next_start.set(Some(first));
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
    preamble: Preamble,
    (before, within): (Place<'_>, Range<usize>),
    is_over: &AtomicBool,
) -> Option<FinishedRun> {
    let (depth, module) = (Depth::for_any_stack(), preamble.module);
    let (shared, footprint, distinct_count) =
        (module.nodes().len(), module.footprint(), module.distinct_count);
    let body = module.body();
    let context = Context {
        module: module.into(),
        aliases: preamble.aliases.into(),
        distincts: preamble.distincts.into(),
        named_types: preamble.named_types.into(),
        ..file::start(chunk, parser, &depth)
    };
    let start = before.take_from(within.start.checked_sub(before.location_offset())?);
    let mut span = start.map_extra(|()| &context);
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
        named_types,
        shared_entries,
        largest_constant,
        depth,
        // These are the same for all readers.
        dialects: _,
        first_line: _,
        awaited: _,
        // Only a user's dialect has a state, and the default dialect ends with its region.
        dialect_states: _,
        default_dialect: _,
        // The module counts these.
        distincts: _,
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
    // A new `distinct` id may also be in another run. Shallow runs are far from the limit on nesting,
    // so their depths need not be added up.
    if end == within.start
        || scopes.has_values()
        || module.distinct_count > distinct_count
        || depth.was_too_small()
    {
        return None;
    }
    scopes.exit_region(text).ok()?;
    scopes.resolve_pending(text, &mut module).ok()?;
    let shared_entries = shared_entries.get();
    let most_bytes = module.footprint() - footprint + 4 * shared_entries + largest_constant.get();
    Some(FinishedRun {
        module,
        shared,
        end,
        aliases: aliases.into_inner(),
        named_types: named_types.into_inner(),
        most_bytes,
        shared_entries,
    })
}

impl FinishedRun {
    /// Its types and attributes in the main module, if the main reader would have read the same ops.
    fn checked_copies(&self, main: &Context<'_>) -> Option<Copies> {
        let module = &mut *main.module.borrow_mut();
        main.check_size(module, self.most_bytes).ok()?;
        let copies = module.intern_all(&self.module, self.shared)?;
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
            && !context.scopes.borrow().has_values()
            && context.memo.still_holds(self.first_op.get());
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
    let read = |depth: &Depth| file::read_in_runs(chunk, &Parser::new(), depth, |_| starts.clone());
    super::depth::with_enough_stack(read).map_err(|error| error.located_in(chunk))
}
