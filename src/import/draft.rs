//! An op as its `.td` file declares it, and what becomes of it once every file has been read.

use super::overlays::{OpOverlay, Overlay, Overlays};

pub(super) struct OpDraft {
    /// Every field but the format and the terminator.
    pub(super) parts: String,
    /// The names of its groups, with their `?` or `*`, and of its properties.
    pub(super) declared: Vec<String>,
    /// The C++ class of its implicit terminator, which another file may define.
    pub(super) terminator: Option<String>,
    pub(super) syntax: DeclaredSyntax,
    pub(super) obstacles: Vec<Obstacle>,
}

#[derive(PartialEq)]
pub(super) enum DeclaredSyntax {
    GenericOnly,
    Format(String),
    /// A parser in C++, and the format that it is likely to follow.
    Cpp(Option<String>),
}

/// Why an op cannot be read, unless an overlay declares this property anew.
pub(super) struct Obstacle {
    pub(super) property: String,
    pub(super) reason: String,
}

pub(super) enum Readability {
    Readable,
    GenericOnly,
    Unreadable(String),
}

/// What an op's entry depends on, beyond its own record.
pub(super) struct Surroundings<'s> {
    pub(super) name: &'s str,
    pub(super) overlays: &'s Overlays,
    pub(super) overlay: Option<&'s Overlay>,
    pub(super) terminator: Option<String>,
    /// Tries fields on the loader.
    pub(super) load: &'s dyn Fn(&str) -> Result<(), String>,
}

impl OpDraft {
    /// The fields of the entry, unless not even its parts load, and how well they give its syntax.
    pub(super) fn finish(&self, around: &Surroundings<'_>) -> (Option<String>, Readability) {
        let terminator = around.terminator.as_ref().map(|name| format!("  terminator {name}\n"));
        let parts = format!("{}{}", self.parts, terminator.unwrap_or_default());
        let entry = around.overlay.and_then(|overlay| overlay.op(around.name, &self.declared));
        let mut fields = entry.map_or_else(|| parts.clone(), |entry| entry.over(&parts));
        let format = match &self.syntax {
            DeclaredSyntax::GenericOnly => {
                return ((around.load)(&fields).ok().map(|()| fields), Readability::GenericOnly);
            }
            DeclaredSyntax::Format(format) | DeclaredSyntax::Cpp(Some(format)) => Some(format),
            DeclaredSyntax::Cpp(None) => None,
        };
        if let Some(format) = format.filter(|_| !entry.is_some_and(|entry| entry.has("format"))) {
            fields += &format!("  format {format}\n");
        }
        let reason = match self.obstacle(entry, around).or_else(|| (around.load)(&fields).err()) {
            None => return (Some(fields), Readability::Readable),
            Some(_)
                if entry.is_none() && around.overlay.is_some_and(|it| it.has_op(around.name)) =>
            {
                "its overlay was written for other parts".into()
            }
            Some(reason) => reason.replace('"', "'"),
        };
        let format = format.map(|format| format!("  // format {format}\n")).unwrap_or_default();
        let notes = format!(
            "  unreadable \"{reason}\"\n  // declares {}\n{format}",
            self.declared.join(" ")
        )
        .replace(" \n", "\n");
        let fields = [&parts[..], ""].map(|parts| format!("{parts}{notes}"));
        (
            fields.into_iter().find(|fields| (around.load)(fields).is_ok()),
            Readability::Unreadable(reason),
        )
    }

    fn obstacle(&self, entry: Option<&OpOverlay>, around: &Surroundings<'_>) -> Option<String> {
        let gives = |keyword| entry.is_some_and(|entry| entry.has(keyword));
        if let Some(given) = entry.and_then(|entry| {
            entry.fields.lines().find_map(|line| line.strip_prefix("  unreadable "))
        }) {
            return Some(given.trim_matches('"').into());
        }
        if let Some(class) =
            self.terminator.as_ref().filter(|_| around.terminator.is_none() && !gives("terminator"))
        {
            return Some(format!("its terminator `{class}` is defined elsewhere"));
        }
        let format = match &self.syntax {
            _ if gives("format") => return None,
            DeclaredSyntax::Format(format) => format,
            _ => return Some("its parser is written in C++".into()),
        };
        let mut directives =
            format.split("custom<").skip(1).filter_map(|rest| Some(rest.split_once('>')?.0.trim()));
        if let Some(name) =
            directives.find(|name| !around.overlays.knows_directive(around.overlay, name))
        {
            return Some(format!("`custom<{name}>` is written in C++"));
        }
        let stands = |obstacle: &&Obstacle| {
            !entry.is_some_and(|entry| entry.has_property(&obstacle.property))
        };
        self.obstacles.iter().find(stands).map(|obstacle| obstacle.reason.clone())
    }
}
