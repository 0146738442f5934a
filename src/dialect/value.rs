//! What is known of a dialect's attribute or type.

use std::sync::Arc;

use super::enumeration::Enumeration;
use crate::ir::store::Tag;

pub(crate) struct StrippedValue {
    pub(crate) tag: Tag,
    pub(crate) namespace: Box<str>,
    /// The mnemonic, and a space if one follows it.
    pub(crate) head: Box<str>,
    pub(crate) shape: Shape,
}

pub(crate) enum Shape {
    /// One group in this bracket.
    Group(Box<str>),
    /// An enum, perhaps in brackets.
    Enum {
        cases: Arc<Enumeration>,
        open: Box<str>,
        close: Box<str>,
    },
    Sequence(Vec<Part>),
}

/// Part of a format, outside any brackets.
#[derive(Clone)]
pub(crate) enum Part {
    Literal(Box<str>),
    /// A bracket with all that it holds.
    Group(Box<str>),
    Number,
    String,
    Word,
    Attribute,
    Type,
    Enum(Arc<Enumeration>),
    /// One or more, with commas between them.
    List(Box<Part>),
    /// `key = value` pairs in any order.
    Struct(Vec<(Box<str>, Part)>),
    /// The first list if its first part comes next, and otherwise the second.
    Optional(Vec<Part>, Vec<Part>),
}

impl StrippedValue {
    pub(crate) fn cases(&self) -> Option<&Arc<Enumeration>> {
        match &self.shape {
            Shape::Enum { cases, .. } => Some(cases),
            _ => None,
        }
    }
}
