//! Constructors for a dialect's types and attributes.

use smallvec::SmallVec;

use super::foreign;
use crate::ir::body::Recursion;
use crate::ir::store::{Id, Node, Tag};
use crate::ir::{Attribute, Body, DialectValue, Module, Type};
use crate::syntax::{Error, quote, scan};

/// # Types and attributes of dialects
///
/// [`verify`](crate::verify) checks that a body built here reads back as itself.
impl Module {
    /// `!namespace.body`, or `!namespace<body>` if the body does not suit that form.
    pub fn dialect_type(&mut self, namespace: &str, body: &Body) -> Result<Type, Error> {
        self.make_dialect_value(Tag::DialectType, namespace.as_bytes(), body, None).map(Type)
    }

    /// `#namespace.body`, or `#namespace<body>`, with `: type` after it if there is one.
    pub fn dialect_attribute(
        &mut self,
        namespace: &str,
        body: &Body,
        ty: Option<Type>,
    ) -> Result<Attribute, Error> {
        self.make_dialect_value(Tag::DialectAttribute, namespace.as_bytes(), body, ty)
            .map(Attribute)
    }

    /// The dialect attribute `id` with `: type` after it.
    pub(crate) fn with_attribute_type(&mut self, id: Id, ty: Type) -> Result<Id, Error> {
        let value = DialectValue::new(self.nodes(), id);
        let nested = (0..value.nested_count()).map(|index| value.nested(index)).collect();
        let (namespace, body) =
            (value.namespace().to_vec(), Body { text: value.text().into(), nested, ..Body::new() });
        self.make_dialect_value(Tag::DialectAttribute, &namespace, &body, Some(ty))
    }

    pub(crate) fn make_dialect_value(
        &mut self,
        tag: Tag,
        namespace: &[u8],
        body: &Body,
        ty: Option<Type>,
    ) -> Result<Id, Error> {
        let continues = |&byte: &u8| scan::is_word_byte(byte) && byte != b'.';
        if !namespace.first().copied().is_some_and(scan::is_word_start)
            || !namespace.iter().all(continues)
        {
            return Err(Error::new(format!(
                "{} is not a valid dialect namespace",
                quote(namespace)
            )));
        }
        let mut parts = SmallVec::<[Id; 8]>::new();
        let mut words = SmallVec::<[i64; 8]>::from_slice(&[namespace.len() as i64]);
        for (index, nested) in body.nested.iter().enumerate() {
            let tag = self.tag_of(nested.id).ok_or_else(|| foreign("nested value"))?;
            parts.push(nested.id);
            words.push(body.slot(index, tag));
        }
        if let Some(ty) = ty
            && self.own_type(ty)? != Tag::NoneType
        {
            parts.push(ty.0);
        }
        let mut facts = self.nodes().inherited(&parts);
        facts.dotted = is_dotted(body);
        match body.recursion {
            Recursion::None => {}
            Recursion::Refers => (facts.recursive, facts.open) = (true, true),
            Recursion::Closes => facts.open = false,
        }
        let head = Node::new(tag).parts(&parts).words(&words).bytes(namespace);
        Ok(self.store.intern_dialect(head, &body.text, facts))
    }
}

/// Whether the body is a word, perhaps followed by one group in angle brackets.
fn is_dotted(body: &Body) -> bool {
    let text = &body.text[..];
    if text.ends_with(b"-") && body.nested.is_empty() {
        // In angle brackets it would end in an arrow.
        return true;
    }
    let word = scan::alphanumerics_end(text, 0, *b"_.");
    let nested_inside =
        body.nested.iter().all(|nested| word < nested.offset && nested.offset < text.len());
    let one_group = || text[word] == b'<' && (body.was_dotted || closes_at_end(text, word, body));
    text.first().is_some_and(u8::is_ascii_alphabetic)
        && nested_inside
        && (word == text.len() || one_group())
}

fn closes_at_end(text: &[u8], open: usize, body: &Body) -> bool {
    // With the nested values left out, a `-` before one and a `>` after it would read as an arrow.
    let splits_arrow = |offset: usize| text[offset - 1] == b'-' && text[offset] == b'>';
    if body.nested.iter().any(|nested| splits_arrow(nested.offset)) {
        let mut spaced = text.to_vec();
        body.nested
            .iter()
            .filter(|nested| splits_arrow(nested.offset))
            .for_each(|nested| spaced[nested.offset - 1] = b' ');
        return scan::body_end(&spaced, open).is_ok_and(|end| end == text.len());
    }
    scan::body_end(text, open).is_ok_and(|end| end == text.len())
}
