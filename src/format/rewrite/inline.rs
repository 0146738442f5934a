//! Writing aliases out, wherever the value is certain to read as the alias did.

use std::ops::Range;

use super::Scope;
use super::aliases::{Definition, Pin, Use};
use super::edits::Edits;
use super::tokens::{Context, Tokens};
use super::values::Shape;
use crate::syntax::token::Kind;
use crate::syntax::{Error, limits, scan};

/// A definition's value, with the aliases in it written out.
#[derive(Clone)]
struct Expansion {
    tokens: Range<usize>,
    shape: Shape,
    /// An upper bound.
    bytes: u64,
    depth: usize,
    /// Whether every `<` and `>` is a bracket, as a dialect body demands.
    fits_a_body: bool,
    /// The token after the last definition that it still refers to.
    needs: usize,
}

/// Takes what it adds to the text out of `budget`.
pub(super) fn write_out(scope: &mut Scope<'_>, budget: &mut u64) -> Result<(), Error> {
    let expansions = decide(scope);
    let Scope { tokens, aliases, edits, .. } = scope;
    for usage in aliases.uses.iter().filter(|usage| aliases.survives(usage)) {
        let Some(value) = usage.target.and_then(|target| expansions[target].as_ref()) else {
            continue;
        };
        if usage.owner.is_none_or(|owner| expansions[owner].is_none()) {
            let here = |error: Error| error.with_label(tokens.span(usage.at), "for this use");
            if value.depth > limits::NESTING {
                return Err(here(limits::too_deep_without_aliases()));
            }
            *budget =
                budget.checked_sub(value.bytes).ok_or_else(|| here(limits::too_much_output()))?;
        }
        edits.copy(tokens.span(usage.at), spelling_at(tokens, usage.at, value));
    }
    for (definition, expansion) in aliases.definitions.iter().zip(&expansions) {
        if expansion.is_some() {
            edits.remove(tokens, definition.extent(tokens));
            join_lines(tokens, definition.value.clone(), edits);
        }
    }
    Ok(())
}

/// The expansion of each alias that is to be written out. The other needed ones get a pin.
///
/// An unpinned value refers only to earlier definitions, so one pass in order is enough.
fn decide(scope: &mut Scope<'_>) -> Vec<Option<Expansion>> {
    let aliases = &scope.aliases;
    let mut uses_of = vec![Vec::new(); aliases.definitions.len()];
    for (index, usage) in aliases.uses.iter().enumerate() {
        if let Some(target) = usage.target.filter(|_| aliases.survives(usage)) {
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
            Some(Pin { reason: hazard_at(&scope.tokens, usage, &value)?, at: usage.at })
        };
        let pin = hazard_within(scope, definition).or_else(|| uses.iter().find_map(hazard));
        scope.aliases.definitions[index].pin = pin;
        expansions.push(pin.is_none().then_some(value));
    }
    expansions
}

fn expand(scope: &Scope<'_>, definition: &Definition, earlier: &[Option<Expansion>]) -> Expansion {
    let Scope { tokens, aliases, .. } = scope;
    let mut value = Expansion {
        tokens: definition.value.clone(),
        shape: definition.shape,
        bytes: tokens.extent(&definition.value).len() as u64,
        depth: 0,
        fits_a_body: true,
        needs: 0,
    };
    let mut uses = aliases.uses[definition.uses.clone()].iter().peekable();
    let mut depth = 0;
    for at in definition.value.clone() {
        let partner = tokens.partner(at);
        depth = depth + usize::from(partner > at) - usize::from(partner < at);
        value.depth = value.depth.max(depth);
        value.fits_a_body &= partner != at || !(tokens.is(at, b'<') || tokens.is(at, b'>'));
        let Some(target) = uses.next_if(|usage| usage.at == at).and_then(|usage| usage.target)
        else {
            continue;
        };
        match earlier.get(target).and_then(Option::as_ref) {
            Some(part) if definition.value.len() == 1 => return part.clone(),
            Some(part) => {
                let is_unwrapped = loses_keyword(tokens, at, part);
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

fn hazard_within(scope: &Scope<'_>, definition: &Definition) -> Option<Pin> {
    let tokens = &scope.tokens;
    let breaks_a_body =
        |at| tokens.in_body(at) && tokens.text[gap_before(tokens, at)].contains(&b'\n');
    let reason = if !tokens.comments_in(&definition.extent(tokens)).is_empty() {
        "its definition holds a comment"
    } else if scope.guards.keeps_lines && definition.value.clone().any(breaks_a_body) {
        "its value spans lines, and comments here count lines"
    } else {
        return None;
    };
    Some(Pin { reason, at: definition.name })
}

fn hazard_at(tokens: &Tokens<'_>, usage: &Use, value: &Expansion) -> Option<&'static str> {
    let at = usage.at;
    let in_custom_syntax = usage.owner.is_none() && tokens.context(at) == Context::Operation;
    match value.shape {
        _ if tokens.in_body(at) && !value.fits_a_body => {
            Some("a `<` or `>` in its value would be a bracket inside a dialect body")
        }
        _ if tokens.in_body(at) && touches_names(tokens, at).contains(&true) => {
            Some("its value would run into a word of a dialect body, where a space may be meaning")
        }
        _ if value.needs > at => Some("its value uses an alias that is defined after this use"),
        Shape::Open if tokens.is(at + 1, b':') => {
            Some("its value would take the `:` after it as its own")
        }
        Shape::Typed if in_custom_syntax && !is_a_constant(tokens, at) => {
            Some("this op's syntax may not read a value that states its type")
        }
        Shape::Location if in_custom_syntax => Some("its value might pass for the op's location"),
        Shape::Function if !takes_a_function_type(tokens, at) => {
            Some("a function type may read differently here")
        }
        _ => None,
    }
}

/// Whether `at` is the value in `x.constant #a` or `x.constant(#a)`, which is any attribute.
fn is_a_constant(tokens: &Tokens<'_>, at: usize) -> bool {
    let in_parentheses = tokens.is(at.wrapping_sub(1), b'(');
    let name = at.wrapping_sub(1 + usize::from(in_parentheses));
    tokens.kind(name) == Some(Kind::Word)
        && tokens.spelling(name).ends_with(b".constant")
        && !tokens.is(at + 1, b':')
}

fn takes_a_function_type(tokens: &Tokens<'_>, at: usize) -> bool {
    let starts_a_type = |at| {
        matches!(
            tokens.kind_before(at),
            Some(Kind::Punctuation(b':' | b'=' | b',' | b'(' | b'[' | b'<'))
        )
    };
    match tokens.kind_before(at) {
        _ if tokens.kind(at + 1) == Some(Kind::Arrow) => false,
        // Only the results of a signature or of a function type may be put in parentheses.
        Some(Kind::Arrow) => {
            tokens.is(at.wrapping_sub(2), b')') && {
                let inputs = tokens.partner(at - 2);
                starts_a_type(inputs) || tokens.kind_before(inputs) == Some(Kind::Symbol)
            }
        }
        // A map in the older spelling has this shape too, and follows an op's name or keyword.
        Some(Kind::Word) => tokens.spelling(at)[0] == b'#' || tokens.is_word(at - 1, b"to"),
        _ => starts_a_type(at),
    }
}

fn loses_keyword(tokens: &Tokens<'_>, at: usize, value: &Expansion) -> bool {
    value.shape == Shape::Location && tokens.context(at) == Context::Location
}

/// The bytes to write for the use at `at`, and what must go before and after them.
fn spelling_at(
    tokens: &Tokens<'_>,
    at: usize,
    value: &Expansion,
) -> (&'static str, Range<usize>, &'static str) {
    let Range { start, end } = value.tokens;
    if value.shape == Shape::Function && tokens.kind_before(at) == Some(Kind::Arrow) {
        return ("(", tokens.extent(&value.tokens), ")");
    }
    let bytes = match loses_keyword(tokens, at, value) {
        true => tokens.span(start + 1).end..tokens.span(end - 1).start,
        false => tokens.extent(&value.tokens),
    };
    let [before, after] = touches_names(tokens, at).map(|touches| if touches { " " } else { "" });
    (before, bytes, after)
}

/// Whether a value written at `at` would run into the word before it, and the one after it.
fn touches_names(tokens: &Tokens<'_>, at: usize) -> [bool; 2] {
    let span = tokens.span(at);
    let is_name_at =
        |offset: usize| tokens.text.get(offset).is_some_and(|&b| scan::is_name_byte(b));
    let is_dimension = |word: &[u8]| {
        word.ends_with(b"x") && word.iter().all(|&byte| byte == b'x' || byte.is_ascii_digit())
    };
    let joins_before =
        is_name_at(span.start.wrapping_sub(1)) && !is_dimension(tokens.spelling(at - 1));
    [joins_before, is_name_at(span.end)]
}

/// Puts a value on one line, for the layout to wrap in its new place.
fn join_lines(tokens: &Tokens<'_>, value: Range<usize>, edits: &mut Edits) {
    for at in value.skip(1).filter(|&at| !tokens.in_body(at)) {
        let gap = gap_before(tokens, at);
        if tokens.text[gap.clone()].iter().any(|byte| matches!(byte, b'\n' | b'\r')) {
            let hugs = tokens.partner(at - 1) >= at || tokens.partner(at) < at;
            edits.overwrite(gap, if hugs { &b""[..] } else { b" " });
        }
    }
}

fn gap_before(tokens: &Tokens<'_>, at: usize) -> Range<usize> {
    tokens.span(at - 1).end..tokens.span(at).start
}
