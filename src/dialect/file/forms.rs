//! Forms that are data: a format with a name, which other formats use as `custom<NAME>(...)`.

use std::sync::{Arc, LazyLock};

use super::lines::{self, FileEntry};
use super::notation::{self, Term, TermShape};
use super::{Loaded, fault};

/// The forms that every file may use.
const BUILT_IN: [&str; 4] = [
    include_str!("../../../dialects/forms/common.dialects"),
    include_str!("../../../dialects/forms/stablehlo.dialects"),
    include_str!("../../../dialects/forms/triton.dialects"),
    include_str!("../../../dialects/forms/upstream.dialects"),
];

pub(in crate::dialect) struct NamedForm {
    pub(super) name: Box<str>,
    /// Each name, and whether it stands for `type(...)`. One in quotes takes just that string.
    parameters: Vec<(Box<str>, bool)>,
    format: Box<str>,
}

pub(super) fn built_in() -> &'static [Arc<NamedForm>] {
    static FORMS: LazyLock<Vec<Arc<NamedForm>>> = LazyLock::new(|| {
        let entries = BUILT_IN.into_iter().flat_map(lines::entries);
        let forms = entries.map(|entry| NamedForm::of(&entry?, false).map(Arc::new));
        forms.collect::<Loaded<'_, _>>().ok().expect("a test loads every built-in file")
    });
    &FORMS
}

impl NamedForm {
    /// `form NAME($a, type($b))`, with a `format`.
    pub(super) fn of<'t>(entry: &FileEntry<'t>, checks_format: bool) -> Loaded<'t, Self> {
        let head = notation::parse(entry.head.rest)?;
        let [Term { shape: TermShape::Directive(name, parameters), .. }] = &head[..] else {
            return fault(entry.head.rest, "expected `NAME($a, type($b))`");
        };
        let parameter = |term: &Term<'t>| match unwrapped(term) {
            (Term { shape: TermShape::Variable(name), .. }, is_type) => {
                Ok(((*name).into(), is_type))
            }
            (Term { shape: TermShape::String(_), at, .. }, false) => Ok(((*at).into(), false)),
            _ => fault(term.at, "expected `$name`, `type($name)` or a string"),
        };
        let format = match entry.fields[..] {
            [field] if field.keyword == "format" => field.rest,
            _ => return fault(entry.head.rest, "a form needs one field, its `format`"),
        };
        if checks_format {
            notation::parse(format)?;
        }
        let parameters = parameters.iter().map(parameter).collect::<Result<_, _>>()?;
        Ok(Self { name: (*name).into(), parameters, format: format.into() })
    }

    /// The format with the arguments in place of the parameters, unless they do not match.
    pub(super) fn applied_to(&self, arguments: &[Term<'_>]) -> Option<String> {
        let given: Vec<_> = arguments.iter().map(unwrapped).collect();
        let fits = |(&(argument, is_type), parameter): (&(&Term<'_>, bool), &(Box<str>, bool))| {
            is_type == parameter.1
                && (!parameter.0.starts_with('"') || *parameter.0 == *argument.at)
        };
        if given.len() != self.parameters.len() || !given.iter().zip(&self.parameters).all(fits) {
            return None;
        }
        let mut pieces = self.format.split('$');
        let mut text = pieces.next()?.to_owned();
        for piece in pieces {
            let (name, rest) = piece.split_at(
                piece.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(piece.len()),
            );
            // Any other name is one of the op's own.
            match self.parameters.iter().position(|parameter| *parameter.0 == *name) {
                Some(index) => text.extend([given[index].0.at, rest]),
                None => text.extend(["$", piece]),
            }
        }
        Some(text)
    }
}

/// What stands inside any `ref`, `qualified` and `type`, and whether there was a `type`.
fn unwrapped<'a, 't>(term: &'a Term<'t>) -> (&'a Term<'t>, bool) {
    match &term.shape {
        TermShape::Directive("ref" | "qualified", inner) if inner.len() == 1 => {
            unwrapped(&inner[0])
        }
        TermShape::Directive("type", inner) if inner.len() == 1 => (&inner[0], true),
        _ => (term, false),
    }
}
