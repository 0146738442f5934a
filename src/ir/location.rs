//! Locations, and how to read them.

use std::fmt;

use bstr::BStr;
use hashbrown::HashSet;

use super::store::{Id, Tag};
use super::{Attribute, Module, spelling};
use crate::syntax::{Error, Position, Text};

/// Where an op or a block argument came from: the `loc(...)` of the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Location(pub(crate) Id);

/// What a [`Location`] is.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum LocationKind<'m> {
    /// `unknown`
    Unknown,
    /// `"file":1:2`, or `"file":1:2 to 3:4`
    #[non_exhaustive]
    File {
        /// The name of the file.
        file: &'m BStr,
        /// Where the range starts.
        start: Position,
        /// Where it ends; for a point, the same as `start`.
        end: Position,
    },
    /// `"name"`, or `"name"(child)`
    Name(&'m BStr, Option<Location>),
    /// `callsite(callee at caller)`
    #[non_exhaustive]
    CallSite {
        /// The place in the called function.
        callee: Location,
        /// The place of the call.
        caller: Location,
    },
    /// `fused<metadata>[a, b]`
    #[non_exhaustive]
    Fused {
        /// The locations.
        members: Vec<Location>,
        /// The attribute in angle brackets.
        metadata: Option<Attribute>,
    },
    /// A dialect's attribute that serves as a location.
    Dialect(Attribute),
}

impl Location {
    /// What it is, with its parts.
    pub fn kind(self, module: &Module) -> LocationKind<'_> {
        let node = module.having(self.0).nodes().get(self.0);
        let position =
            |at: usize| Position { line: node.words[at] as u32, column: node.words[at + 1] as u32 };
        match node.tag {
            Tag::UnknownLocation => LocationKind::Unknown,
            Tag::FileLocation => LocationKind::File {
                file: BStr::new(node.bytes),
                start: position(0),
                end: position(2),
            },
            Tag::NameLocation => {
                LocationKind::Name(BStr::new(node.bytes), node.parts.first().copied().map(Location))
            }
            Tag::CallSiteLocation => LocationKind::CallSite {
                callee: Location(node.call_site().0),
                caller: Location(node.call_site().1),
            },
            Tag::FusedLocation => {
                let (metadata, members) = node.fused_parts();
                let members = members.iter().copied().map(Location).collect();
                LocationKind::Fused { members, metadata: metadata.first().copied().map(Attribute) }
            }
            _ => LocationKind::Dialect(Attribute(self.0)),
        }
    }

    /// The first file and position in it, looking through names, callees and fused members.
    pub fn file_position(self, module: &Module) -> Option<(&BStr, Position)> {
        // Locations share their parts, so there can be exponentially many paths.
        let (mut pending, mut seen) = (vec![self], HashSet::new());
        while let Some(location) = pending.pop() {
            if !seen.insert(location) {
                continue;
            }
            match location.kind(module) {
                LocationKind::File { file, start, .. } => return Some((file, start)),
                LocationKind::Name(_, child) => pending.extend(child),
                LocationKind::CallSite { callee, caller } => pending.extend([caller, callee]),
                LocationKind::Fused { members, .. } => pending.extend(members.into_iter().rev()),
                LocationKind::Unknown | LocationKind::Dialect(_) => {}
            }
        }
        None
    }

    /// Its whole spelling, without aliases.
    ///
    /// # Errors
    /// If that would pass the limit on size or on nesting.
    pub fn to_text(self, module: &Module) -> Result<Text, Error> {
        module.spell_out(self.0)
    }

    /// Its spelling without aliases, for a message. A very long one is cut short.
    pub fn display(self, module: &Module) -> impl fmt::Display + use<> {
        spelling::describe(module.having(self.0).nodes(), self.0)
    }
}
