//! Making and changing IR. Each constructor checks its arguments and returns the normal form, so
//! the parser and the user's code make the same values.

mod attributes;
mod blocks;
mod builder;
mod constants;
mod copy;
mod dense_attributes;
mod dialect_values;
mod edit;
mod locations;
mod merge;
mod op_spec;
mod operands;
mod rearrange;
mod structure;
mod types;

pub use builder::{Builder, InsertionPoint};
pub(crate) use merge::{Copies, Moves};
pub use op_spec::OpSpec;
pub(crate) use structure::NewOp;

use super::store::{Id, Tag};
use super::{Attribute, Location, Module, Type};
use crate::syntax::Error;

fn foreign(what: &str) -> Error {
    Error::new(format!("the {what} belongs to another module"))
}

impl Module {
    /// Checks that an id is one of the `count` that this module has of its kind.
    fn own(&self, id: Id, count: usize, kind: &str) -> Result<(), Error> {
        if self.made(id) && id.index() < count { Ok(()) } else { Err(foreign(kind)) }
    }

    fn tag_of(&self, id: Id) -> Option<Tag> {
        (self.made(id) && id.index() < self.nodes().len()).then(|| self.nodes().tag(id))
    }

    pub(crate) fn own_type(&self, ty: Type) -> Result<Tag, Error> {
        self.tag_of(ty.0).filter(|tag| tag.is_type()).ok_or_else(|| foreign("type"))
    }

    pub(crate) fn own_attribute(&self, attribute: Attribute) -> Result<Tag, Error> {
        self.tag_of(attribute.0).filter(|tag| !tag.is_type()).ok_or_else(|| foreign("attribute"))
    }

    fn own_location(&self, location: Location) -> Result<Tag, Error> {
        self.tag_of(location.0)
            .filter(|&tag| tag.is_location() || tag == Tag::DialectAttribute)
            .ok_or_else(|| foreign("location"))
    }
}
