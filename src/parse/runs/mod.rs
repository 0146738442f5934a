//! Reading the functions of a large module in runs, on several threads.
//!
//! A run starts at a line that looks like a function. Helpers read runs ahead of the main reader, which
//! takes over the ops of one only if it arrives at that very place between two ops, and they cannot have
//! depended on the ops before them. If not, it dismisses that helper and reads on. So every error is
//! the main reader's.

mod claims;
mod helper;
mod skim;
pub(super) mod split;
#[cfg(test)]
mod tests;

use std::cell::{Cell, RefCell};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use nom::Input as _;

use super::Parser;
use super::context::Context;
use super::input::{Span, Spanned};
use super::operations::operation;
use crate::ir::{Block, Copies};
use crate::syntax::parallel::Jobs;
use crate::syntax::{Chunk, Order};
use claims::Claims;
use helper::FinishedRun;
use split::Division;

/// The runs that the main reader has not come to.
pub(super) struct Awaited {
    claims: Arc<Claims>,
    /// The index of the first of them.
    next: Cell<usize>,
    /// `None` for one that was dismissed.
    helpers: RefCell<Vec<Option<Helper>>>,
}

/// What the main reader has of a helper.
struct Helper {
    finished: Receiver<FinishedRun>,
    copies: Copies,
    /// Where the aliases that it knows end.
    aliases_end: usize,
}

impl Awaited {
    /// Starts the helpers, unless there is nothing to divide. They stop when the result is dropped.
    pub(super) fn start<'a>(
        reading: (&'a Chunk<'a>, &'a Parser),
        division: &Division,
        jobs: &Jobs<'_, 'a>,
    ) -> Option<Self> {
        (division.runs.len() > division.lead).then_some(())?;
        let claims = Arc::new(Claims::new(division.runs.clone(), division.lead));
        let start = |index| {
            let (claims, (sender, finished)) = (Arc::clone(&claims), mpsc::channel());
            jobs.start_now(move || _ = helper::read_runs(reading, (&claims, index), &sender));
            Some(Helper { finished, copies: Copies::default(), aliases_end: 0 })
        };
        let helpers = RefCell::new((0..division.helpers).map(start).collect());
        Some(Self { claims, next: Cell::new(0), helpers })
    }

    #[inline]
    fn next_start(&self) -> usize {
        self.claims.runs.get(self.next.get()).map_or(usize::MAX, |run| run.start)
    }

    /// Passes the next run's start. Gives what follows the run, if its ops are now in `block`.
    fn take_over<'s>(&self, span: Span<'s>, block: Block) -> Option<Span<'s>> {
        let (context, start) = (span.extra, self.next_start());
        let index = self.claims.reach(self.next.replace(self.next.get() + 1))?;
        let mut helpers = self.helpers.borrow_mut();
        let mut helper = helpers[index].take()?;
        // The helper read from the run's start, as at the top level and with no value in scope.
        let reads_alike = start == span.location_offset()
            && context.default_dialect.borrow().as_deref().is_none_or(|it| it == "builtin")
            && !context.scopes.borrow().has_values();
        let run = reads_alike.then(|| helper.finished.recv())?.ok()?;
        helper.copy_values(&run, context)?;
        let rest = span.take_from(run.end - start);
        helper.move_ops(run, context, block);
        helpers[index] = Some(helper);
        Some(rest)
    }
}

impl Drop for Awaited {
    fn drop(&mut self) {
        self.claims.end();
    }
}

impl Helper {
    /// Makes a run's types and attributes in the main module, if the main reader would have read the same ops.
    fn copy_values(&mut self, run: &FinishedRun, main: &Context<'_>) -> Option<()> {
        let module = &mut *main.module.borrow_mut();
        main.check_size(module, run.most_bytes).ok()?;
        // A `distinct` id that is new to the main reader would need its serial number.
        let mut known = run.distincts.paired_with(&main.distincts.borrow())?;
        if let Some(aliases) = &run.first_aliases {
            known.extend(aliases.real_values(&main.aliases.borrow(), module)?);
            self.aliases_end = aliases.end;
        }
        // Any alias since those would be unknown to the helper.
        main.memo.still_holds(self.aliases_end).then_some(())?;
        known.order_by_key(|pair| pair.0.index());
        module.intern_all(&run.ops, &known, &mut self.copies)?;
        let named_types = main.named_types.borrow();
        let agrees = |name, id| named_types.get(name).is_none_or(|it| it.0 == self.copies.of(id));
        run.named_types.iter().all(|(name, it)| agrees(name, it.0)).then_some(())
    }

    fn move_ops(&self, run: FinishedRun, main: &Context<'_>, block: Block) {
        for (name, (id, place)) in run.named_types {
            main.named_types.borrow_mut().entry(name).or_insert((self.copies.of(id), place));
        }
        let moves = main.module.borrow_mut().append_ops(block, &run.ops, &self.copies);
        main.aliases.borrow_mut().take_over(main.text, run.locations, moves);
        main.shared_entries.update(|shared| shared + run.shared_entries);
        #[cfg(test)]
        tests::TAKEN.set(tests::TAKEN.get() + 1);
    }
}

/// Reads an op into `block`, or all the ops of a run if one starts here.
#[inline(always)]
pub(super) fn operation_or_run(span: Span<'_>, block: Block) -> Spanned<'_, ()> {
    while let Some(awaited) = span.extra.awaited
        && awaited.next_start() <= span.location_offset()
    {
        if let Some(rest) = awaited.take_over(span, block) {
            return Ok((rest, ()));
        }
    }
    operation(span, block)
}

/// Parses `chunk` without verifying it, with one helper and runs that a test chooses. Each two of
/// `borders` are the start and the end of a run. If the last is at a definition, the aliases there are
/// read first.
///
/// # Errors
/// At the first fault in the chunk.
#[cfg(any(test, fuzzing))]
#[cfg_attr(not(fuzzing), expect(unreachable_pub))]
pub fn parse_in_runs(chunk: &Chunk<'_>, borders: &[usize]) -> Result<crate::Module, crate::Error> {
    parse_in_runs_with(&Parser::new(), chunk, borders)
}

#[cfg(any(test, fuzzing))]
fn parse_in_runs_with(
    parser: &Parser,
    chunk: &Chunk<'_>,
    borders: &[usize],
) -> Result<crate::Module, crate::Error> {
    let mut borders = borders.to_vec();
    let last_aliases = borders.pop_if(|at| matches!(chunk.text().get(*at), Some(b'#' | b'!')));
    let run = |pair: &[usize]| pair[0]..pair.get(1).copied().unwrap_or(usize::MAX);
    let runs = borders.chunks(2).map(run).collect();
    let division = Division { runs, helpers: 1, lead: 0, last_aliases };
    let read = |depth: &_| super::file::read_in_runs(chunk, parser, depth, || division.clone());
    super::depth::with_enough_stack(read).map_err(|error| error.located_in(chunk))
}
