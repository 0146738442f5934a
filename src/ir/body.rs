//! A dialect's type or attribute: a namespace, and text with values nested in it.

use std::fmt;

use bstr::BStr;

use super::store::{Id, Node, Nodes, Tag};
use super::{Attribute, Type, spelling};
use crate::syntax::scan;

/// The spelling of a dialect's type or attribute after its namespace, as it is being written.
///
/// For `!tt.ptr<f32>` the body is `ptr<f32>`: the text `ptr<`, the type `f32` and the text `>`.
/// A value prints as its body, so a dialect writes each value in one canonical way. Nest types and
/// attributes as values rather than as text, so that they can be read back and can take aliases.
#[derive(Clone, Debug, Default)]
pub struct Body {
    pub(crate) text: Vec<u8>,
    pub(crate) nested: Vec<Nested>,
    pub(crate) recursion: Recursion,
    /// Whether it was read as `dialect.body`, so that it holds at most one group.
    pub(crate) was_dotted: bool,
}

/// A value in a body.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Nested {
    /// How much text comes before it.
    pub(crate) offset: usize,
    pub(crate) id: Id,
    /// Whether it prints without `!dialect.`.
    pub(crate) short: bool,
}

// The bits of the word that a stored value has for each value nested in it.
const SHORT: usize = 1;
const GLUED: usize = 2;
const OFFSET_SHIFT: u32 = 2;

/// A body's part in a recursive type, which is stored unrolled, just as it prints.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Recursion {
    #[default]
    None,
    /// It names a type that encloses it.
    Refers,
    /// Every reference inside it names a type that is inside it too, or the type itself.
    Closes,
}

impl Body {
    /// An empty body.
    pub fn new() -> Self {
        Self::default()
    }

    /// Appends text as it is.
    pub fn text(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
        self.text.extend_from_slice(text.as_ref());
        self
    }

    /// Appends a string literal, with quotes and escapes.
    pub fn string(&mut self, string: impl AsRef<[u8]>) -> &mut Self {
        spelling::string(string.as_ref(), &mut |text| self.text.extend_from_slice(text));
        self
    }

    /// Appends a type.
    pub fn ty(&mut self, ty: Type) -> &mut Self {
        self.value(ty.0, false)
    }

    /// Appends a type of the same dialect without its `!dialect.` prefix, as LLVM's types nest.
    pub fn short_type(&mut self, ty: Type) -> &mut Self {
        self.value(ty.0, true)
    }

    /// Appends an attribute.
    pub fn attribute(&mut self, attribute: Attribute) -> &mut Self {
        self.value(attribute.0, false)
    }

    pub(crate) fn value(&mut self, id: Id, short: bool) -> &mut Self {
        self.nested.push(Nested { offset: self.text.len(), id, short });
        self
    }

    /// The word to store for nested value `index`, which has this tag.
    #[inline]
    pub(crate) fn slot(&self, index: usize, tag: Tag) -> i64 {
        let Nested { offset, short, .. } = self.nested[index];
        let has_text_after = self.nested.get(index + 1).is_none_or(|next| next.offset > offset);
        let glued = has_text_after
            && self.text.get(offset).is_some_and(|&next| scan::is_name_byte(next) || next == b'<');
        let short = short && tag == Tag::DialectType;
        ((offset << OFFSET_SHIFT) | (usize::from(glued) * GLUED) | (usize::from(short) * SHORT))
            as i64
    }
}

/// One piece of a [`DialectValue`]'s body.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BodyPart<'m> {
    /// Text between nested values; never empty.
    Text(&'m BStr),
    /// A nested type.
    Type(Type),
    /// A nested attribute.
    Attribute(Attribute),
}

/// A dialect's type or attribute, as the [`Body`] that it was made from.
///
/// Where no dialect parsed it, the nested values are its alias references and `distinct` ids.
#[derive(Clone, Copy)]
pub struct DialectValue<'m> {
    nodes: &'m Nodes,
    node: Node<'m>,
}

impl<'m> DialectValue<'m> {
    #[inline(always)]
    pub(crate) fn new(nodes: &'m Nodes, id: Id) -> Self {
        Self { nodes, node: nodes.get(id) }
    }

    /// The dialect's name: `tt` for `!tt.ptr<f32>`.
    #[inline]
    pub fn namespace(self) -> &'m BStr {
        BStr::new(self.node.namespace_and_text().0)
    }

    /// The word that starts the body, if any: `ptr` for `!tt.ptr<f32>`.
    pub fn mnemonic(self) -> &'m BStr {
        let head = self.text_before(0);
        BStr::new(&head[..scan::word_end(head, 0)])
    }

    /// The text and the nested values, in order.
    pub fn parts(self) -> impl Iterator<Item = BodyPart<'m>> {
        let text = move |index| Some(self.text_before(index)).filter(|text| !text.is_empty());
        let value = move |index: usize| {
            let id = self.nested(index).id;
            if self.nodes.tag(id).is_type() {
                BodyPart::Type(Type(id))
            } else {
                BodyPart::Attribute(Attribute(id))
            }
        };
        (0..=self.nested_count()).flat_map(move |index| {
            let text = text(index).map(|text| BodyPart::Text(BStr::new(text)));
            text.into_iter().chain((index < self.nested_count()).then(|| value(index)))
        })
    }

    /// The nested types alone.
    pub fn types(self) -> impl Iterator<Item = Type> {
        self.parts().filter_map(|part| match part {
            BodyPart::Type(ty) => Some(ty),
            _ => None,
        })
    }

    /// The type after the colon in `#dialect.name<...> : type`.
    pub fn attribute_type(self) -> Option<Type> {
        self.node.parts.get(self.nested_count()).copied().map(Type)
    }

    #[inline]
    pub(crate) fn sigil(self) -> u8 {
        if self.node.tag == Tag::DialectType { b'!' } else { b'#' }
    }

    #[inline]
    pub(crate) fn nested_count(self) -> usize {
        self.node.words.len() - 1
    }

    #[inline]
    pub(crate) fn nested(self, index: usize) -> Nested {
        let slot = self.node.words[index + 1] as usize;
        let short = slot & SHORT != 0;
        Nested { offset: slot >> OFFSET_SHIFT, id: self.node.parts[index], short }
    }

    /// All the text, with nothing in place of the nested values.
    #[inline]
    pub(crate) fn text(self) -> &'m [u8] {
        self.node.namespace_and_text().1
    }

    /// The text between nested value `index` and the one before. One past the last gives the rest.
    #[inline]
    pub(crate) fn text_before(self, index: usize) -> &'m [u8] {
        let text = self.text();
        let start = index.checked_sub(1).map_or(0, |before| self.nested(before).offset);
        &text[start..if index < self.nested_count() {
            self.nested(index).offset
        } else {
            text.len()
        }]
    }

    /// Whether a name in place of nested value `index` would run into the text after it.
    #[inline]
    pub(crate) fn is_glued_to_next(self, index: usize) -> bool {
        self.node.words[index + 1] as usize & GLUED != 0
    }

    /// Whether nested value `index`, written out, would merge with the text before it: into an alias
    /// name, or into a word that turns `#dialect<...>` into `#dialect.word`.
    pub(crate) fn is_glued_to_previous(self, index: usize) -> bool {
        let tag = self.nodes.tag(self.nested(index).id);
        if tag.is_dialect() && !self.nested(index).short
            || tag == Tag::Distinct && self.is_glued_to_next(index)
        {
            return false;
        }
        let before = self.text_before(index);
        match before.iter().rfind(|&&byte| !scan::is_name_byte(byte)) {
            Some(&sigil) => sigil == b'#' || sigil == b'!',
            None => tag != Tag::Distinct,
        }
    }
}

impl fmt::Debug for DialectValue<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("DialectValue")
            .field(&self.namespace())
            .field(&self.parts().collect::<Vec<_>>())
            .finish()
    }
}
