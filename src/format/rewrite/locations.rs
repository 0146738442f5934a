//! Stripping the locations of ops and arguments.

use std::ops::Range;

use super::Scope;
use super::tokens::{Context, Tokens};
use crate::syntax::token::Kind;

pub(super) fn strip(scope: &mut Scope<'_>) {
    let Scope { tokens, guards, aliases, edits, stripped } = scope;
    let mut values = aliases.definitions.iter().map(|definition| &definition.value).peekable();
    let mut at = 0;
    while at < tokens.len() {
        if let Some(value) = values.next_if(|value| value.start <= at) {
            at = at.max(value.end);
            continue;
        }
        let Some(location) = trailing_location(tokens, at) else {
            at += 1;
            continue;
        };
        at = location.end;
        let bytes = tokens.extent(&location);
        // A diagnostic is reported at the op's location, so a test may depend on it.
        if !guards.protects(&bytes) && !guards.expects_diagnostic(&bytes) {
            let first = aliases.uses.partition_point(|usage| usage.at < location.start);
            let inside = aliases.uses[first..].iter_mut().take_while(|usage| usage.at < at);
            inside.for_each(|usage| usage.is_stripped = true);
            edits.remove(tokens, bytes);
            stripped.push(location);
        }
    }
}

fn trailing_location(tokens: &Tokens<'_>, at: usize) -> Option<Range<usize>> {
    if !tokens.is_word(at, b"loc") || tokens.context(at) != Context::Operation {
        return None;
    }
    let end = tokens.after_group(at + 1, b'(')?;
    let holds_a_location = match tokens.kind(at + 2)? {
        Kind::String | Kind::Reference | Kind::Dialect => true,
        _ => matches!(tokens.spelling(at + 2), b"unknown" | b"callsite" | b"fused"),
    };
    let is_a_value = matches!(
        tokens.kind_before(at)?,
        Kind::Punctuation(b'=' | b',' | b':' | b'(' | b'[' | b'{' | b'<') | Kind::Arrow
    );
    let op_goes_on = matches!(tokens.kind(end), Some(Kind::Punctuation(b':' | b'{') | Kind::Arrow));
    // Of two in a row the first is an attribute, which alone would pass for the op's location.
    let previous = tokens.partner(at - 1).wrapping_sub(1);
    let is_paired = tokens.is_word(end, b"loc") || tokens.is_word(previous, b"loc");
    (holds_a_location && !is_a_value && !op_goes_on && !is_paired).then_some(at..end)
}
