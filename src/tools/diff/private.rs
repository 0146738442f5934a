//! Private functions, whose numbers mean nothing: JAX's `@_where_0` may be `@_where_3` next time.

use hashbrown::{HashMap, HashSet};

use crate::outline::names::{NameKind, symbol_key};
use crate::outline::{Class, Form, Section};

/// The mentions that define a function whose every use is plain to see, so that it can be compared as
/// a value is: by what refers to it.
pub(super) fn functions(part: &Section<'_>) -> HashSet<usize> {
    let (Section { outline, names, .. }, tokens) = (part, part.view().tokens());
    let is_private = |statement: usize, name: usize| {
        let around = name.saturating_sub(4)..(name + 5).min(tokens.list.len());
        tokens.word(name - 1) == b"private"
            || outline.statements[statement].form == Form::Generic
                && around.into_iter().any(|at| tokens.spelling(at) == b"\"private\"")
    };
    let mut found = HashMap::<_, Vec<usize>>::new();
    for &(statement, definition) in &names.symbols {
        let mention = &names.mentions[definition];
        if outline.roles(tokens.text, statement).is_function()
            && outline.regions_of(statement).any(|region| outline.children(region).next().is_some())
            && is_private(statement, tokens.first_from(mention.span().start))
        {
            found.entry(mention.key(tokens.text)).or_default().push(definition);
        }
    }
    if found.is_empty() {
        return HashSet::new();
    }
    for mention in names.mentions.iter().filter(|mention| mention.kind == NameKind::Symbol) {
        let is_plain = mention.target().is_some()
            && outline.statements[mention.statement()].form != Form::Alias
            && tokens.span(tokens.first_from(mention.span().start)) == mention.span();
        if !is_plain {
            found.remove(&mention.key(tokens.text));
        }
    }
    // A dialect may also name a function by a string.
    let is_value = |at: usize| {
        matches!(tokens.class(at - 1), Class::Equals | Class::OpenSquare | Class::Comma)
            && names.within(&tokens.span(at)).is_empty()
    };
    for at in (1..tokens.list.len()).filter(|&at| tokens.class(at) == Class::String) {
        let key = symbol_key(tokens.spelling(at));
        if found.contains_key(&key) && is_value(at) {
            found.remove(&key);
        }
    }
    found.into_values().flatten().collect()
}

/// `name` without the `_1` or `.2` that make it unique.
pub(super) fn stem(mut name: &[u8]) -> &[u8] {
    loop {
        let digits = name.iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
        match &name[..name.len() - digits] {
            [rest @ .., b'_' | b'.'] if digits > 0 => name = rest,
            _ => return name,
        }
    }
}
