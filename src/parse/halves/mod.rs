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
use super::context::NamedTypes;
use super::depth::Depth;
use super::input::{Input, Span, Spanned, catch_up};
use super::operations::operation;
use super::tokens::{advance, peek};
use super::{Parser, file};
use crate::ir::{Block, Module};
use crate::syntax::{Chunk, threads};

/// Where the second half starts, and how to wait for it.
#[derive(Clone, Copy)]
pub(super) struct Awaited<'a> {
    pub(super) start: &'a Cell<Option<usize>>,
    pub(super) wait: &'a dyn Fn() -> Option<Half>,
}

/// Ops that use no value or block from outside themselves, and define none for later ops.
pub(super) struct Half {
    module: Module,
    end: usize,
    waiting: Waiting,
    named_types: NamedTypes,
    shared_entries: usize,
}

/// Runs `main` while a second thread reads from `start` on. That stops when `main` asks for its ops,
/// so a slow or busy core holds nothing up. If many are left, it starts again halfway through them.
pub(super) fn with_second_half<T>(
    chunk: &Chunk<'_>,
    parser: &Parser,
    start: usize,
    main: impl FnOnce(Awaited<'_>) -> T,
) -> T {
    let (reached, (sender, halves)) = (&AtomicUsize::new(0), mpsc::channel());
    let aside = move || {
        let mut next = Some(start);
        while let Some(start) = next {
            let must_stop = || reached.load(Ordering::Relaxed) >= start;
            let Some(half) = read(chunk, parser, start, must_stop) else { break };
            next = must_stop().then(|| split::of_rest(chunk.text(), half.end)).flatten();
            _ = sender.send((half, next));
        }
    };
    threads::meanwhile(aside, |_| {
        let start = Cell::new(Some(start));
        let wait = || {
            reached.store(start.take()?, Ordering::Relaxed);
            halves.recv().ok().map(|(half, next)| {
                start.set(next);
                half
            })
        };
        let read = main(Awaited { start: &start, wait: &wait });
        reached.store(usize::MAX, Ordering::Relaxed);
        read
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

    let (mut module, mut scopes) = (context.module.into_inner(), context.scopes.into_inner());
    // A `distinct` id may also be in the first half.
    if end == start || scopes.has_values() || module.distinct_count > 0 {
        return None;
    }
    scopes.exit_region(chunk.text()).ok()?;
    scopes.resolve_pending(chunk.text(), &mut module).ok()?;
    Some(Half {
        module,
        end,
        waiting: context.aliases.into_inner().waiting,
        named_types: context.named_types.into_inner(),
        shared_entries: context.shared_entries.get(),
    })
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
fn take_over<'a>(span: Span<'a>, half: Awaited<'a>, block: Block) -> Option<Span<'a>> {
    let context = span.extra;
    let has_own_dialect =
        context.default_dialect.borrow().as_deref().is_some_and(|it| it != "builtin");
    if has_own_dialect || context.scopes.borrow().has_values() {
        return None;
    }
    let half = (half.wait)()?;
    let module = &mut *context.module.borrow_mut();
    let size = half.module.footprint() + 4 * half.shared_entries;
    if module.source.aliases.len() != half.module.source.aliases.len()
        || context.check_size(module, size).is_err()
    {
        return None;
    }
    let copies = module.intern_all(&half.module)?;
    let named_types = &mut *context.named_types.borrow_mut();
    let agrees = |(name, (id, _))| named_types.get(name).is_none_or(|it| it.0 == copies.of(id));
    if !half.named_types.iter().map(|(name, &it)| (name, it)).all(agrees) {
        return None;
    }
    for (name, (id, place)) in half.named_types {
        named_types.entry(name).or_insert((copies.of(id), place));
    }
    let moves = module.append_ops(block, &half.module, &copies);
    context.shared_entries.update(|shared| shared + half.shared_entries);
    let go_on = || {
        context.aliases.borrow_mut().take_over(context.text, &half.waiting, moves);
        catch_up(span, Input::of(span).starting_at(half.end))
    };
    Some(threads::both(half.module.size(), go_on, || drop(half.module)).0)
}
