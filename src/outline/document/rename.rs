//! Renaming a definition with its uses, unless that would change what any name means.

use std::ops::Range;

use super::View;
use crate::outline::names::{Mention, NameKind, symbol_key};
use crate::syntax::{Error, quote, scan};

/// The edits to one chunk that rename what the mention at `index` refers to.
pub(crate) fn edits(
    view: View<'_>,
    index: usize,
    new_name: &str,
) -> Result<Vec<(Range<usize>, String)>, Error> {
    let View { text, outline, names } = view;
    let old = names.mentions[index].spelling(text);
    let undefined = || Error::new(format!("{} is not defined here", quote(old)));
    let definition = names.mentions[index].target().ok_or_else(undefined)?;
    let new = spell(names.mentions[index].kind, old, new_name)?;
    refuse_clash(view, definition, &new)?;
    let edit = |index: usize| {
        let mention = &names.mentions[index];
        let replacement = match (mention.spelling(text)[0], &new[1..]) {
            // The definition of a symbol in generic form is a string.
            (b'"', quoted) if quoted.starts_with('"') => quoted.to_owned(),
            (b'"', bare) => format!("\"{bare}\""),
            _ => new.clone(),
        };
        (mention.span(), replacement)
    };
    Ok(names.mentions_of(outline, definition).map(edit).collect())
}

/// The new name with its sigil.
fn spell(kind: NameKind, old: &[u8], new_name: &str) -> Result<String, Error> {
    let sigil = if kind == NameKind::Symbol { '@' } else { char::from(old[0]) };
    let name = new_name.strip_prefix(sigil).unwrap_or(new_name);
    let bytes = name.as_bytes();
    let is_whole = |end: Option<usize>| end == Some(bytes.len());
    let (is_valid, rule) = match kind {
        NameKind::Symbol if name.starts_with('"') => {
            (bytes.len() > 2 && is_whole(scan::string_end(bytes, 0).ok()), "close its quotes")
        }
        NameKind::Symbol => (scan::is_word(bytes), "start with a letter, or put it in quotes"),
        NameKind::Alias => (is_whole(scan::alias_end(bytes, 0)), "use letters, digits and `_`"),
        _ if !bytes.first().is_some_and(u8::is_ascii_digit) => {
            (is_whole(Some(scan::name_end(bytes, 0))), "use letters, digits and `_$.-`")
        }
        _ => (is_whole(Some(scan::name_end(bytes, 0))), "use only digits, or start with a letter"),
    };
    match is_valid && !name.is_empty() {
        true => Ok(format!("{sigil}{name}")),
        false => Err(Error::new(format!("{} is not a valid name: {rule}", quote(new_name)))),
    }
}

/// Refuses a name that anything else has where the definition is known, even if this text would
/// read the same: MLIR lets few regions shadow a name.
fn refuse_clash(
    View { text, outline, names }: View<'_>,
    definition: usize,
    new: &str,
) -> Result<(), Error> {
    let renamed = &names.mentions[definition];
    let (scope, kind) = (names.scope_of(outline, definition), renamed.kind);
    let new_key =
        if kind == NameKind::Symbol { symbol_key(new.as_bytes()) } else { new.as_bytes().into() };
    let region = |mention: &Mention| outline.statements[mention.statement()].region();
    let others = names.mentions.iter().enumerate();
    for (index, other) in others.filter(|it| it.1.kind == kind && it.1.target() != Some(definition))
    {
        let key = other.key(text);
        if kind == NameKind::Symbol && other.target().is_none() && key == renamed.key(text) {
            let name = quote(other.spelling(text));
            return Err(Error::new(format!(
                "{name} is also used where it is not clear that it means this symbol"
            )));
        }
        let overlaps = || match kind {
            NameKind::Block => region(other) == region(renamed),
            _ if scope.contains(&other.span().start) => true,
            _ => other.defines() && names.scope_of(outline, index).contains(&renamed.span().start),
        };
        if key == new_key && overlaps() {
            let fate =
                if other.defines() { "is already defined" } else { "already means something else" };
            return Err(Error::new(format!("{} {fate} in this scope", quote(new))));
        }
    }
    Ok(())
}
