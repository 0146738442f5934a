//! A dialect's types and attributes where an op writes them without their name: `<nnan>` for
//! `#arith.fastmath<nnan>`.

use crate::dialect::value::{ValueDefinition, ValueElement};
use crate::dialect::{Parameter, Piece, Reader, Writer};

use crate::ir::store::{Id, Tag};
use crate::syntax::{Error, body};

impl ValueDefinition {
    /// Reads a value, stripped or in full.
    pub(super) fn read_stripped(&self, reader: &mut Reader<'_>) -> Result<Id, Error> {
        let start = reader.mark();
        match self.tag {
            Tag::DialectType if reader.peek("!") => return Ok(reader.ty()?.0),
            Tag::DialectAttribute if reader.peek("#") => return Ok(reader.attribute()?.0),
            _ => {}
        }
        if self.cases().is_some() {
            return self.read_enum(reader);
        }
        if let [ValueElement::Group(open)] = &self.extent[..] {
            if reader.peek(open) { reader.skip_group() } else { reader.expect(open) }?;
        } else if self.skip(reader).is_none() {
            return Err(reader.expected(&format!(
                "the parameters of `{}.{}`",
                self.namespace,
                self.head.trim_end()
            )));
        }
        let head = if reader.mark() == start { self.head.trim_end() } else { &self.head };
        reader.stripped_value(start, self.tag, &self.namespace, head)
    }

    /// A case that is not known is an error, where any other body would be kept as text.
    fn read_enum(&self, reader: &mut Reader<'_>) -> Result<Id, Error> {
        let mut value = None;
        for element in self.layout.iter().flatten() {
            match element {
                ValueElement::Literal(text, _) => reader.expect(text)?,
                _ => value = Some(self.read_keyword(reader)?),
            }
        }
        value.ok_or_else(|| reader.expected("an attribute"))
    }

    /// Reads the case of an enum alone, without any brackets.
    pub(super) fn read_keyword(&self, reader: &mut Reader<'_>) -> Result<Id, Error> {
        let cases = self.cases().ok_or_else(|| reader.expected("an attribute"))?;
        let case = cases.spell(cases.read(reader)?);
        let made = case.and_then(|case| {
            self.make(&vec![vec![Parameter::Word(case)]], &mut reader.module_mut())
        });
        made.ok_or_else(|| Error::new("the flags have no spelling"))
    }

    /// Writes a value stripped, and tells whether it could be. If not, nothing is written.
    pub(super) fn write_stripped(&self, id: Id, writer: &mut Writer<'_>) -> bool {
        let (module, start) = (writer.module(), self.head.len());
        let value = self
            .body(id, module)
            .filter(|body| body.text_before(0).starts_with(self.head.as_bytes()));
        let reads_back = value.is_some_and(|value| match &self.extent[..] {
            _ if self.cases().is_some() => writer.case_in(id, self).is_some(),
            [ValueElement::Group(open)] => {
                let text = value.text();
                value.text_before(0)[start..].starts_with(open.as_bytes())
                    // Reading would join its lines.
                    && body::line_breaks(text, start..text.len()).next().is_none()
                    && body::stripped_end(text, start).is_ok_and(|end| end == text.len())
                    && !value.text_before(value.nested_count()).is_empty()
            }
            // Only reading such a body would show where it ends.
            _ => false,
        });
        if reads_back {
            writer.piece(Piece::Stripped(id, start as u32));
        }
        reads_back
    }
}
