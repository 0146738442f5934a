//! Reading the second half of a large module's functions on a second thread.
//!
//! That thread has a module of its own. It reads the aliases at the top, and then goes on from a
//! line that looks like the start of a function. The main reader takes over its ops only if it
//! arrives at that very place between two ops, and neither half can have depended on the other. If
//! not, it just reads on. So every error is the main reader's.

mod stand_ins;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

use bstr::ByteSlice;
use memchr::{memmem, memrchr};

use super::aliases::{Waiting, alias_definition};
use super::context::NamedTypes;
use super::depth::Depth;
use super::input::{Input, Span, Spanned, catch_up};
use super::operations::operation;
use super::tokens::{advance, peek};
use super::{Parser, file};
use crate::ir::{Block, Module};
use crate::syntax::threads::{self, LARGE_BYTES};
use crate::syntax::{Chunk, scan};

/// Where the second half starts, and how to wait for it.
#[derive(Clone, Copy)]
pub(super) struct Awaited<'a> {
    pub(super) start: usize,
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

/// The start of a function near the middle of the ops, if there are many. It is only a guess.
pub(super) fn middle(text: &[u8]) -> Option<usize> {
    let is_before_ops = |line: &&[u8]| matches!(line.first(), Some(b'#' | b'!' | b'/' | b'\n'));
    let first: usize =
        text.lines_with_terminator().take_while(is_before_ops).map(<[u8]>::len).sum();
    let length = memrchr(b'}', &text[first..]).filter(|&length| length >= LARGE_BYTES)?;
    // The second thread skips most aliases, so it has time for more of the ops.
    let middle = first + (length / 2).saturating_sub(first / 8 * 3).max(length / 8);
    first_function(text, middle..middle + length / 4)
}

fn first_function(text: &[u8], within: Range<usize>) -> Option<usize> {
    const ENDING: &str = ".func";
    memmem::find_iter(&text[within.clone()], ENDING).find_map(|found| {
        let dot = within.start + found;
        let is_quoted = match text.get(dot + ENDING.len())? {
            b' ' => false,
            b'"' => true,
            _ => return None,
        };
        let before_name = text[..dot].iter().rposition(|&byte| !scan::is_word_byte(byte))?;
        let start = before_name + usize::from(!is_quoted);
        let is_indentation = |byte: &&u8| b" \t".contains(byte);
        (text[..start].iter().rfind(|byte| !is_indentation(byte)) == Some(&b'\n')).then_some(start)
    })
}

/// Runs `main` while a second thread reads from `start` on. That stops when `main` asks for its ops,
/// so a slow or busy core holds nothing up.
pub(super) fn with_second_half<T>(
    chunk: &Chunk<'_>,
    parser: &Parser,
    start: usize,
    main: impl FnOnce(Awaited<'_>) -> T,
) -> T {
    let must_stop = AtomicBool::new(false);
    let stop = || must_stop.store(true, Ordering::Relaxed);
    let aside = || read(chunk, parser, start, || must_stop.load(Ordering::Relaxed));
    threads::meanwhile(aside, |result| {
        let wait = || {
            stop();
            result()?
        };
        let read = main(Awaited { start, wait: &wait });
        stop();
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
    let awaited = span.extra.second_half.filter(|half| half.start == span.location_offset());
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
