//! A dialect's types and attributes where an op writes them without their name: `<nnan>` for
//! `#arith.fastmath<nnan>`.
//!
//! Generic text keeps a body as it is written, and so does this: a format serves to find where the
//! body ends. Only an enum gets its canonical spelling.

use crate::dialect::value::{Part, Shape, StrippedValue};
use crate::dialect::{Piece, Reader, Writer};
use crate::ir::store::{Id, Tag};
use crate::ir::{Body, DialectValue, Module};
use crate::syntax::{Error, body};

impl StrippedValue {
    fn sigil(&self) -> &'static str {
        if self.tag == Tag::DialectType { "!" } else { "#" }
    }

    /// Whether a value comes next, stripped or in full.
    pub(super) fn is_next(&self, reader: &Reader<'_>) -> bool {
        reader.peek(self.sigil())
            || match &self.shape {
                Shape::Enum { cases, open, .. } if open.is_empty() => cases.is_next(reader),
                Shape::Group(open) | Shape::Enum { open, .. } => reader.peek(open),
                Shape::Sequence(parts) => parts.first().is_some_and(|first| first.is_next(reader)),
            }
    }

    pub(super) fn read(&self, reader: &mut Reader<'_>) -> Result<Id, Error> {
        let start = reader.mark();
        match &self.shape {
            _ if reader.peek("!") && self.tag == Tag::DialectType => return Ok(reader.ty()?.0),
            _ if reader.peek("#") && self.tag != Tag::DialectType => {
                return Ok(reader.attribute()?.0);
            }
            Shape::Enum { open, close, .. } => {
                let is_bracketed = !open.is_empty();
                is_bracketed.then(|| reader.expect(open)).transpose()?;
                let id = self.read_keyword(reader)?;
                return is_bracketed.then(|| reader.expect(close)).transpose().map(|_| id);
            }
            Shape::Group(open) => Part::skip_group(open, reader)?,
            Shape::Sequence(parts) => parts.iter().try_for_each(|part| part.skip(reader))?,
        }
        let head = if reader.mark() == start { self.head.trim_end() } else { &self.head };
        reader.stripped_value(start, self.tag, &self.namespace, head)
    }

    /// Reads the case of an enum alone, without any brackets.
    pub(super) fn read_keyword(&self, reader: &mut Reader<'_>) -> Result<Id, Error> {
        let cases = self.cases().ok_or_else(|| reader.expected("an attribute"))?;
        let value = cases.read(reader)?;
        self.with_case(value, &mut reader.module_mut())
    }

    /// The attribute that holds this value of the enum.
    pub(super) fn with_case(&self, value: i64, module: &mut Module) -> Result<Id, Error> {
        let text = self.body_for(value).ok_or_else(|| Error::new("the flags have no spelling"))?;
        module.make_dialect_value(self.tag, self.namespace.as_bytes(), Body::new().text(text), None)
    }

    pub(super) fn body_for(&self, value: i64) -> Option<String> {
        let Shape::Enum { cases, open, close } = &self.shape else { return None };
        let name = cases.spell(value)?;
        let quote = if cases.needs_quotes(&name) { "\"" } else { "" };
        Some(format!("{}{open}{quote}{name}{quote}{close}", self.head))
    }

    /// The body of `id`, if it is a value of this kind with no `: type` after it.
    fn body<'m>(&self, id: Id, module: &'m Module) -> Option<DialectValue<'m>> {
        let value =
            (module.nodes().tag(id) == self.tag).then(|| DialectValue::new(module.nodes(), id))?;
        let is_this_kind = value.namespace() == &*self.namespace
            && value.text_before(0).starts_with(self.head.as_bytes());
        (is_this_kind && value.attribute_type().is_none()).then_some(value)
    }

    /// The text of the enum's case, if `id` spells it in the canonical way.
    pub(crate) fn keyword_of<'m>(&self, id: Id, module: &'m Module) -> Option<&'m [u8]> {
        let Shape::Enum { cases, open, close } = &self.shape else { return None };
        let text = self.body(id, module).filter(|body| body.nested_count() == 0)?.text();
        let inside = text[self.head.len()..]
            .strip_prefix(open.as_bytes())?
            .strip_suffix(close.as_bytes())?;
        let unquoted = inside.strip_prefix(b"\"").and_then(|rest| rest.strip_suffix(b"\""));
        (self.body_for(cases.parse(unquoted.unwrap_or(inside))?)?.as_bytes() == text)
            .then_some(inside)
    }

    /// Writes a value stripped, and tells whether it could be. If not, nothing is written.
    pub(super) fn write(&self, id: Id, writer: &mut Writer<'_>) -> bool {
        let module = writer.module();
        let reads_back = match &self.shape {
            Shape::Enum { .. } => self.keyword_of(id, module).is_some(),
            Shape::Group(open) => self.body(id, module).is_some_and(|body| {
                let (text, start) = (body.text(), self.head.len());
                body.text_before(0)[start..].starts_with(open.as_bytes())
                    // Reading would join its lines.
                    && body::line_breaks(text, start..text.len()).next().is_none()
                    && body::stripped_end(text, start).is_ok_and(|end| end == text.len())
                    && !body.text_before(body.nested_count()).is_empty()
            }),
            // Only reading such a body would show where it ends.
            Shape::Sequence(_) => false,
        };
        if reads_back {
            writer.piece(Piece::Stripped(id, self.head.len() as u32));
        }
        reads_back
    }
}

impl Part {
    fn is_next(&self, reader: &Reader<'_>) -> bool {
        match self {
            Self::Literal(text) | Self::Group(text) => reader.peek(text),
            Self::Number => reader.peek_number(),
            Self::String => reader.peek("\""),
            Self::Word => reader.peek_keyword().is_some(),
            Self::Attribute => reader.peek_attribute(),
            Self::Type => reader.peek_type(),
            Self::Enum(cases) => cases.is_next(reader),
            Self::List(item) => item.is_next(reader),
            Self::Struct(fields) => fields.iter().any(|field| reader.peek(&field.0)),
            Self::Optional(present, _) => present.first().is_some_and(|it| it.is_next(reader)),
        }
    }

    fn skip_group(open: &str, reader: &mut Reader<'_>) -> Result<(), Error> {
        if reader.peek(open) { reader.skip_group() } else { reader.expect(open) }
    }

    fn skip(&self, reader: &mut Reader<'_>) -> Result<(), Error> {
        match self {
            Self::Literal(text) => reader.expect(text),
            Self::Group(open) => Self::skip_group(open, reader),
            Self::Number => reader.skip_number(),
            Self::String => reader.string().map(drop),
            Self::Word => reader.keyword().map(drop),
            Self::Attribute => reader.attribute().map(drop),
            Self::Type => reader.ty().map(drop),
            Self::Enum(cases) => cases.read(reader).map(drop),
            Self::List(item) => reader.separated(|reader| item.skip(reader)).map(drop),
            Self::Struct(fields) => {
                let field = |reader: &mut Reader<'_>| {
                    let field = fields.iter().find(|field| reader.eat(&field.0));
                    let field = field.ok_or_else(|| reader.expected("the name of a parameter"))?;
                    reader.expect("=").and_then(|()| field.1.skip(reader))
                };
                self.is_next(reader).then(|| reader.separated(field)).transpose().map(drop)
            }
            Self::Optional(present, absent) => {
                let parts = if self.is_next(reader) { present } else { absent };
                parts.iter().try_for_each(|part| part.skip(reader))
            }
        }
    }
}
