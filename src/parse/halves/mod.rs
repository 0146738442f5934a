//! Reading the second half of a large module's functions on a second thread.
//!
//! That thread has a module of its own. It reads the aliases at the top, so that both modules start
//! alike, and then goes on from a line that looks like the start of a function. The main reader
//! takes over its ops only if it arrives at that very place between two ops, and neither half can
//! have depended on the other. If not, it just reads on. So every error is the main reader's.

#[cfg(test)]
mod tests;

use std::ops::Range;

use bstr::ByteSlice;
use memchr::{memmem, memrchr};

use super::aliases::Waiting;
use super::context::NamedTypes;
use super::depth::Depth;
use super::file::alias_definitions;
use super::input::{Input, Span, Spanned, catch_up};
use super::operations::operation;
use super::tokens::advance;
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
    /// How many aliases were defined before them, and how many nodes those made.
    aliases: usize,
    shared_nodes: usize,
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
    // Before the functions there are often globals, whose types are slow to read.
    first_function(text, first + length / 16 * 7..first + length / 4 * 3)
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

/// Reads the ops from `start` to the end of their block, unless they need the text before them.
pub(super) fn read(chunk: &Chunk<'_>, parser: &Parser, start: usize) -> Option<Half> {
    let depth = Depth::for_any_stack();
    let context = file::start(chunk, parser, &depth);
    let top = Span::new_extra(context.text, &context);
    alias_definitions(advance(Input::of(top), 0)).ok()?;
    let (aliases, shared_nodes, distinct_count, body) = {
        let module = &mut *context.module.borrow_mut();
        let aliases = std::mem::take(&mut module.source.aliases).len();
        module.source.forget_names();
        (aliases, module.nodes().len(), module.distinct_count, module.body())
    };
    let mut span = catch_up(top, Input::of(top).starting_at(start));
    while !matches!(span.first(), None | Some(b'}' | b'^' | b'#' | b'!' | b'{')) {
        span = operation(span, body).ok()?.0;
    }
    let end = span.location_offset();

    let (mut module, mut scopes) = (context.module.into_inner(), context.scopes.into_inner());
    // A new `distinct` id may also be in the first half.
    if scopes.has_values() || module.distinct_count != distinct_count {
        return None;
    }
    scopes.exit_region(chunk.text()).ok()?;
    scopes.resolve_pending(chunk.text(), &mut module).ok()?;
    module.store.forget_index();
    Some(Half {
        module,
        end,
        aliases,
        shared_nodes,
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
    if module.source.aliases.len() != half.aliases || context.check_size(module, size).is_err() {
        return None;
    }
    let copies = module.intern_all(&half.module, half.shared_nodes);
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
