//! Reading the second half of a large module's functions on a second thread.
//!
//! That thread has a module of its own. It reads the aliases at the top, and then goes on from a
//! line that looks like the start of a function. The main reader takes over its ops only if it
//! arrives at that very place between two ops, and neither half can have depended on the other. If
//! not, it just reads on. So every error is the main reader's.

#[cfg(any(test, fuzzing))]
pub(super) mod in_turn;
pub(super) mod split;
mod stand_ins;
#[cfg(test)]
mod tests;

use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;

use super::aliases::{Waiting, alias_definition};
use super::context::{Context, NamedTypes};
use super::depth::Depth;
use super::input::{Input, Span, Spanned, catch_up};
use super::operations::operation;
use super::tokens::{advance, peek};
use super::{Parser, file};
use crate::ir::{Block, Copies, Module};
use crate::syntax::{Chunk, threads};

/// What the main reader knows of the second thread.
#[derive(Clone, Copy)]
pub(super) struct Awaited<'a> {
    /// Where the half that it is reading starts.
    pub(super) start: &'a Cell<Option<usize>>,
    /// Stops it after the op that it is reading, and gives what it has.
    pub(super) wait: &'a dyn Fn() -> Option<Half>,
}

/// Ops that use no value or block from outside themselves, and define none for later ops.
pub(super) struct Half {
    module: Module,
    end: usize,
    waiting: Waiting,
    named_types: NamedTypes,
    shared_entries: usize,
    largest_constant: usize,
}

/// Runs `main` while a second thread reads from `first_start` on. That stops when `main` asks for its
/// ops, so a slow or busy core holds nothing up. If many are left, it starts again halfway through them.
pub(super) fn with_second_half<T>(
    chunk: &Chunk<'_>,
    parser: &Parser,
    first_start: usize,
    main: impl FnOnce(Awaited<'_>) -> T,
) -> T {
    let (main_is_at, (sender, halves)) = (&AtomicUsize::new(0), mpsc::channel());
    let second_thread = move || {
        let mut next_start = Some(first_start);
        while let Some(start) = next_start {
            let must_stop = || main_is_at.load(Ordering::Relaxed) >= start;
            let Some(half) = read(chunk, parser, start, must_stop) else { break };
            next_start = must_stop().then(|| split::of_rest(chunk.text(), half.end)).flatten();
            _ = sender.send((half, next_start));
        }
    };
    threads::meanwhile(second_thread, |_| {
        let awaited_start = Cell::new(Some(first_start));
        let wait = || {
            main_is_at.store(awaited_start.take()?, Ordering::Relaxed);
            let (half, next_start) = halves.recv().ok()?;
            awaited_start.set(next_start);
            Some(half)
        };
        let result = main(Awaited { start: &awaited_start, wait: &wait });
        main_is_at.store(usize::MAX, Ordering::Relaxed);
        result
    })
}

/// Reads ops from `start` towards the end of their block, unless they need the text before them.
fn read(
    chunk: &Chunk<'_>,
    parser: &Parser,
    start: usize,
    must_stop: impl Fn() -> bool,
) -> Option<Half> {
    let depth = Depth::for_any_stack();
    let context = file::start(chunk, parser, &depth);
    let (top, body) = (Span::new_extra(context.text, &context), context.module.borrow().body());
    let mut aliases = advance(Input::of(top), 0);
    while matches!(peek(aliases), Some(b'#' | b'!')) && !must_stop() {
        aliases = alias_definition(aliases, stand_ins::value).ok()?.0;
    }
    let mut span = catch_up(top, Input::of(top).starting_at(start));
    while !matches!(span.first(), None | Some(b'}' | b'^' | b'#' | b'!' | b'{')) && !must_stop() {
        span = operation(span, body).ok()?.0;
    }
    let end = span.location_offset();
    (end > start).then(|| Half::of(context, end))?
}

impl Half {
    /// Every field is named, so that whoever adds one must decide what becomes of it.
    fn of(context: Context<'_>, end: usize) -> Option<Self> {
        let Context {
            text,
            module,
            aliases,
            scopes,
            named_types,
            shared_entries,
            largest_constant,
            depth,
            // These are the same for both readers.
            dialects: _,
            first_line: _,
            second_half: _,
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
        // A `distinct` id may also be in the first half. Shallow halves are far from the limit on
        // nesting, so their depths need not be added up.
        if scopes.has_values() || module.distinct_count > 0 || depth.was_too_small() {
            return None;
        }
        scopes.exit_region(text).ok()?;
        scopes.resolve_pending(text, &mut module).ok()?;
        Some(Self {
            module,
            end,
            waiting: aliases.into_inner().waiting,
            named_types: named_types.into_inner(),
            shared_entries: shared_entries.get(),
            largest_constant: largest_constant.get(),
        })
    }

    /// Its types and attributes in the main module, if the main reader would have read the same ops.
    fn checked_copies(&self, main: &Context<'_>) -> Option<Copies> {
        let module = &mut *main.module.borrow_mut();
        let most_bytes = self.module.footprint() + 4 * self.shared_entries + self.largest_constant;
        if module.source.aliases.len() != self.module.source.aliases.len()
            || main.check_size(module, most_bytes).is_err()
        {
            return None;
        }
        let (copies, named_types) = (module.intern_all(&self.module)?, main.named_types.borrow());
        let agrees = |name, id| named_types.get(name).is_none_or(|it| it.0 == copies.of(id));
        self.named_types.iter().all(|(name, it)| agrees(name, it.0)).then_some(copies)
    }

    fn move_into(self, main: &Context<'_>, block: Block, copies: &Copies) {
        for (name, (id, place)) in self.named_types {
            main.named_types.borrow_mut().entry(name).or_insert((copies.of(id), place));
        }
        let moves = main.module.borrow_mut().append_ops(block, &self.module, copies);
        main.aliases.borrow_mut().take_over(main.text, &self.waiting, moves);
        main.shared_entries.update(|shared| shared + self.shared_entries);
    }
}

/// Reads an op into `block`, or all the ops of the second half if that starts here.
#[inline(always)]
pub(super) fn operation_or_half(span: Span<'_>, block: Block) -> Spanned<'_, ()> {
    let awaited =
        span.extra.second_half.filter(|half| half.start.get() == Some(span.location_offset()));
    match awaited.and_then(|awaited| take_over(span, awaited, block)) {
        Some(rest) => Ok((rest, ())),
        None => operation(span, block),
    }
}

#[cold]
fn take_over<'a>(span: Span<'a>, awaited: Awaited<'a>, block: Block) -> Option<Span<'a>> {
    let context = span.extra;
    let has_own_dialect =
        context.default_dialect.borrow().as_deref().is_some_and(|it| it != "builtin");
    if has_own_dialect || context.scopes.borrow().has_values() {
        return None;
    }
    let half = (awaited.wait)()?;
    let (copies, end) = (half.checked_copies(context)?, half.end);
    half.move_into(context, block, &copies);
    Some(catch_up(span, Input::of(span).starting_at(end)))
}
