//! Writing aliases out, wherever the value is certain to read as the alias did.

use std::ops::Range;

use super::PlannedChunk;
use super::aliases::{Pin, Use, WrittenAlias};
use super::edits::Edits;
use super::source::{Rewriting, Source};
use super::values::Shape;
use crate::outline::Class;
use crate::syntax::{Error, limits, scan};

/// A definition's value, with the aliases in it written out.
#[derive(Clone)]
struct InlinedAlias {
    tokens: Range<usize>,
    shape: Shape,
    /// An upper bound on its length.
    bytes: u64,
    depth: usize,
    /// Whether every `<` and `>` is a bracket, as a dialect body demands.
    fits_a_body: bool,
    /// The token after the last definition that it still refers to.
    needs: usize,
}

/// Writes out the aliases of a chunk. `budget` is how many bytes the file may still grow by.
pub(super) fn write_out(scope: &mut PlannedChunk<'_>, budget: &mut u64) -> Result<(), Error> {
    let expansions = decide(scope);
    let PlannedChunk { source, aliases, edits, .. } = scope;
    for usage in aliases.uses.iter().filter(|usage| aliases.survives(usage)) {
        let Some(value) = usage.target().and_then(|target| expansions[target].as_ref()) else {
            continue;
        };
        if usage.owner().is_none_or(|owner| expansions[owner].is_none()) {
            let here = |error: Error| error.with_label(source.span(usage.at()), "for this use");
            if value.depth > limits::NESTING {
                return Err(here(limits::too_deep_without_aliases()));
            }
            *budget =
                budget.checked_sub(value.bytes).ok_or_else(|| here(limits::too_much_output()))?;
        }
        edits.copy(source.span(usage.at()), spelling_at(source, usage.at(), value));
    }
    for (definition, expansion) in aliases.definitions.iter().zip(&expansions) {
        if expansion.is_some() {
            edits.remove(source, definition.extent(source));
            join_lines(source, definition.value.clone(), edits);
        }
    }
    Ok(())
}

/// The expansion of each alias that is to be written out. The other needed ones get a pin.
///
/// An unpinned value refers only to earlier definitions, so one pass in order is enough.
fn decide(scope: &mut PlannedChunk<'_>) -> Vec<Option<InlinedAlias>> {
    let aliases = &scope.aliases;
    let mut uses_of = vec![Vec::new(); aliases.definitions.len()];
    for (index, usage) in aliases.uses.iter().enumerate() {
        if let Some(target) = usage.target().filter(|_| aliases.survives(usage)) {
            uses_of[target].push(index);
        }
    }
    let mut expansions = Vec::with_capacity(uses_of.len());
    for (index, uses) in uses_of.iter().enumerate() {
        let definition = &scope.aliases.definitions[index];
        if !definition.is_needed || definition.pin.is_some() {
            expansions.push(None);
            continue;
        }
        let value = expand(scope, definition, &expansions);
        let hazard = |&usage: &usize| {
            let usage = &scope.aliases.uses[usage];
            Some(Pin { reason: hazard_at(&scope.source, usage, &value)?, span: usage.span() })
        };
        let pin = hazard_within(scope, definition).or_else(|| uses.iter().find_map(hazard));
        expansions.push(pin.is_none().then_some(value));
        scope.aliases.definitions[index].pin = pin.map(Box::new);
    }
    expansions
}

fn expand(
    scope: &PlannedChunk<'_>,
    definition: &WrittenAlias,
    earlier: &[Option<InlinedAlias>],
) -> InlinedAlias {
    let PlannedChunk { source, aliases, .. } = scope;
    let mut value = InlinedAlias {
        tokens: definition.value.clone(),
        shape: definition.shape,
        bytes: source.extent(&definition.value).len() as u64,
        depth: 0,
        fits_a_body: true,
        needs: 0,
    };
    let mut uses = aliases.uses[definition.uses.clone()].iter().peekable();
    let mut depth = 0;
    for at in definition.value.clone() {
        let partner = source.partner(at);
        depth = depth + usize::from(partner > at) - usize::from(partner < at);
        value.depth = value.depth.max(depth);
        value.fits_a_body &= !has_loose_angle(source, at);
        let Some(target) = uses.next_if(|usage| usage.at() == at).and_then(|usage| usage.target())
        else {
            continue;
        };
        match earlier.get(target).and_then(Option::as_ref) {
            Some(part) if definition.value.len() == 1 => return part.clone(),
            Some(part) => {
                let is_unwrapped = loses_keyword(source, at, part);
                value.bytes = value.bytes.saturating_add(part.bytes);
                value.depth = value.depth.max(depth + part.depth - usize::from(is_unwrapped));
                value.fits_a_body &= part.fits_a_body;
                value.needs = value.needs.max(part.needs);
            }
            None => value.needs = value.needs.max(aliases.definitions[target].value.end),
        }
    }
    value
}

/// Whether the token holds a `<` or `>` that is no bracket.
fn has_loose_angle(source: &Source<'_>, at: usize) -> bool {
    matches!(source.class(at), Class::Other | Class::Comparison)
        && source.spelling(at).iter().any(|byte| b"<>".contains(byte))
}

fn hazard_within(scope: &PlannedChunk<'_>, definition: &WrittenAlias) -> Option<Pin> {
    let source = &scope.source;
    let breaks_a_body =
        |at| source.in_body(at) && source.text[gap_before(source, at)].contains(&b'\n');
    let reason = if source.has_comment(&definition.extent(source)) {
        "its definition holds a comment"
    } else if scope.guards.keeps_lines && definition.value.clone().any(breaks_a_body) {
        "its value spans lines, and comments here count lines"
    } else {
        return None;
    };
    Some(Pin { reason, span: source.span(definition.name) })
}

fn hazard_at(source: &Source<'_>, usage: &Use, value: &InlinedAlias) -> Option<&'static str> {
    let at = usage.at();
    let in_custom_syntax = usage.owner().is_none() && source.context(at) == Rewriting::Operation;
    match value.shape {
        _ if source.in_body(at) && !value.fits_a_body => {
            Some("a `<` or `>` in its value would be a bracket inside a dialect body")
        }
        _ if source.in_body(at) && touches_names(source, at).contains(&true) => {
            Some("its value would run into a word of a dialect body, where a space may be meaning")
        }
        _ if value.needs > at => Some("its value uses an alias that is defined after this use"),
        Shape::Open if source.class(at + 1) == Class::Colon => {
            Some("its value would take the `:` after it as its own")
        }
        Shape::Typed if in_custom_syntax && !is_a_constant(source, at) => {
            Some("this op's syntax may not read a value that states its type")
        }
        Shape::Location if in_custom_syntax => Some("its value might pass for the op's location"),
        Shape::Function if !takes_a_function_type(source, at) => {
            Some("a function type may read differently here")
        }
        _ => None,
    }
}

/// Whether `at` is the value in `x.constant #a` or `x.constant(#a)`, which is any attribute.
fn is_a_constant(source: &Source<'_>, at: usize) -> bool {
    let in_parentheses = source.class(at - 1) == Class::OpenParen;
    let name = at.wrapping_sub(1 + usize::from(in_parentheses));
    source.word(name).ends_with(b".constant") && source.class(at + 1) != Class::Colon
}

fn takes_a_function_type(source: &Source<'_>, at: usize) -> bool {
    let starts_a_type = |at| {
        matches!(
            source.class(at - 1),
            Class::Colon
                | Class::Equals
                | Class::Comma
                | Class::OpenParen
                | Class::OpenSquare
                | Class::OpenAngle
        )
    };
    match source.class(at - 1) {
        _ if source.class(at + 1) == Class::Arrow => false,
        // Only the results of a signature or of a function type may be put in parentheses.
        Class::Arrow => {
            source.class(at.wrapping_sub(2)) == Class::CloseParen && {
                let inputs = source.partner(at - 2);
                starts_a_type(inputs) || source.class(inputs - 1) == Class::Symbol
            }
        }
        // A map in the older spelling has this shape too, and follows an op's name or keyword.
        Class::Word => source.spelling(at)[0] == b'#' || source.word(at - 1) == b"to",
        _ => starts_a_type(at),
    }
}

fn loses_keyword(source: &Source<'_>, at: usize, value: &InlinedAlias) -> bool {
    value.shape == Shape::Location && source.context(at) == Rewriting::Location
}

/// The bytes to write for the use at `at`, and what must go before and after them.
fn spelling_at(
    source: &Source<'_>,
    at: usize,
    value: &InlinedAlias,
) -> (&'static str, Range<usize>, &'static str) {
    let Range { start, end } = value.tokens;
    if value.shape == Shape::Function && source.class(at - 1) == Class::Arrow {
        return ("(", source.extent(&value.tokens), ")");
    }
    let bytes = match loses_keyword(source, at, value) {
        true => source.span(start + 1).end..source.span(end - 1).start,
        false => source.extent(&value.tokens),
    };
    let [before, after] = touches_names(source, at).map(|touches| if touches { " " } else { "" });
    (before, bytes, after)
}

/// Whether a value written at `at` would run into the word before it, and the one after it.
fn touches_names(source: &Source<'_>, at: usize) -> [bool; 2] {
    let span = source.span(at);
    let is_name_at =
        |offset: usize| source.text.get(offset).is_some_and(|&b| scan::is_name_byte(b));
    let is_dimension = |word: &[u8]| {
        word.ends_with(b"x") && word.iter().all(|&byte| byte == b'x' || byte.is_ascii_digit())
    };
    let joins_before =
        is_name_at(span.start.wrapping_sub(1)) && !is_dimension(source.spelling(at - 1));
    [joins_before, is_name_at(span.end)]
}

/// Puts a value on one line, for the layout to wrap in its new place.
fn join_lines(source: &Source<'_>, value: Range<usize>, edits: &mut Edits) {
    for at in value.skip(1).filter(|&at| !source.in_body(at)) {
        let gap = gap_before(source, at);
        if source.text[gap.clone()].iter().any(|byte| matches!(byte, b'\n' | b'\r')) {
            let hugs = source.partner(at - 1) >= at || source.partner(at) < at;
            edits.overwrite(gap, if hugs { &b""[..] } else { b" " });
        }
    }
}

fn gap_before(source: &Source<'_>, at: usize) -> Range<usize> {
    source.span(at - 1).end..source.span(at).start
}
