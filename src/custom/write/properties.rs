//! Writing properties: where the format names them, and in `{...}` and `<{...}>`.

use smallvec::SmallVec;

use super::Writing;
use crate::custom::{PropertyKind, Start};
use crate::dialect::Piece;
use crate::ir::Attribute;
use crate::ir::spelling::Style;
use crate::ir::store::Tag;

type Entries<'e> = SmallVec<[(&'e [u8], Attribute); 4]>;

impl<'w, 'a: 'w> Writing<'w, 'a> {
    /// Finds the op's properties, each of which must be where the reader would put it.
    #[inline]
    pub(super) fn sort_entries(&mut self) -> Option<()> {
        let (module, definition) = (self.module(), self.definition);
        let named = self.op.named_properties(module);
        if self.op.properties(module).is_some() && (named.is_empty() || definition.in_attributes) {
            return None;
        }
        // Both lists are sorted, so each property is looked for after the last.
        let mut known = definition.properties.iter().zip(&mut self.properties);
        for (name, value) in named.iter() {
            *known.find(|(property, _)| property.name.as_bytes() == &**name)?.1 = Some(value);
        }
        for (name, value) in self.op.attributes(module).iter() {
            match definition.property_index(name) {
                Some(index) => {
                    self.properties[index] = Some(definition.in_attributes.then_some(value)?)
                }
                None => self.attributes.push((name, value)),
            }
        }
        Some(())
    }

    pub(crate) fn kind_of(&self, property: usize) -> &'w PropertyKind {
        &self.definition.properties[property].kind
    }

    pub(crate) fn peek_property(&self, index: usize) -> Option<Attribute> {
        self.properties[index]
    }

    /// The value of a property, which the caller must write, or know that its reader works out.
    #[inline]
    pub(crate) fn take_property(&mut self, index: usize) -> Option<Attribute> {
        self.done.properties |= 1 << index;
        self.properties[index]
    }

    /// What [`take`](Self::take) would give, without ticking it off.
    pub(crate) fn peek(&self, name: &str) -> Option<Attribute> {
        match self.definition.property_index(name.as_bytes()) {
            Some(index) => self.properties[index],
            None => self.attributes.iter().find(|entry| entry.0 == name).map(|entry| entry.1),
        }
    }

    /// Takes the property of this name, or else the attribute. Call it before `attr-dict`.
    pub(crate) fn take(&mut self, name: &str) -> Option<Attribute> {
        if let Some(index) = self.definition.property_index(name.as_bytes()) {
            return self.take_property(index);
        }
        let index = self.attributes.iter().position(|entry| entry.0 == name)?;
        Some(self.attributes.remove(index).1)
    }

    /// Whether a unit property is there. `None` if it is something else.
    pub(crate) fn take_flag(&mut self, index: usize) -> Option<bool> {
        let tag = self.take_property(index).map(|value| self.module().nodes().tag(value.0));
        tag.is_none_or(|tag| tag == Tag::Unit).then_some(tag.is_some())
    }

    /// Whether a property is there, with a value other than its default.
    #[inline]
    pub(crate) fn is_set(&mut self, index: usize) -> bool {
        let default = &self.definition.properties[index].default;
        self.properties[index].is_some_and(|value| {
            !default.as_ref().is_some_and(|it| self.writer.is_constant(value.0, it))
        })
    }

    /// Writes a property as its kind is written.
    pub(crate) fn property(&mut self, index: usize, is_qualified: bool) -> Option<()> {
        let value = self.take_property(index)?;
        match self.kind_of(index) {
            PropertyKind::Stripped(_) if is_qualified => {
                self.value_of_kind(&PropertyKind::Any, value)
            }
            PropertyKind::Numbers(_) if is_qualified => {
                self.value_of_kind(&PropertyKind::Builtin(Tag::DenseArray), value)
            }
            kind => self.value_of_kind(kind, value),
        }
    }

    pub(crate) fn value_of_kind(&mut self, kind: &'w PropertyKind, value: Attribute) -> Option<()> {
        let module = self.module();
        let node = module.nodes().get(value.0);
        let plain_string = (node.tag == Tag::String && node.parts.is_empty()).then_some(node.bytes);
        match kind {
            // After `<` a dictionary would be read as a list of properties.
            _ if node.tag == Tag::Dictionary && self.ends_in(b'<') => return None,
            PropertyKind::Any => self.full_attribute(value),
            PropertyKind::Builtin(Tag::String) => _ = self.string(plain_string?),
            PropertyKind::Builtin(tag) => _ = self.attribute((node.tag == *tag).then_some(value)?),
            PropertyKind::Name => _ = self.symbol(plain_string?),
            PropertyKind::Number(ty) => {
                self.is_constant(node.number_type()?, ty).then_some(())?;
                self.piece(Piece::Nested(value.0, Style::Untyped));
            }
            PropertyKind::Numbers(element) => {
                (node.tag == Tag::DenseArray && self.is_constant(node.element(), element))
                    .then_some(())?;
                self.piece(Piece::Nested(value.0, Style::Untyped));
            }
            PropertyKind::Enum(cases) => {
                self.is_constant(node.number_type()?, &cases.ty).then_some(())?;
                let name = cases.spell(value.as_i64(module)?).filter(|name| !name.is_empty())?;
                match &cases.separator {
                    _ if cases.needs_quotes(&name) => _ = self.string(name),
                    Some(separator) if !cases.is_quoted => {
                        self.put(&name).leave_out(Start::Token(separator.trim()))
                    }
                    _ => _ = self.text(name),
                }
            }
            PropertyKind::Stripped(stripped) if stripped.write(value.0, self) => {}
            PropertyKind::Stripped(_) => {
                self.full_attribute((node.tag == Tag::DialectAttribute).then_some(value)?)
            }
            PropertyKind::Keyword(stripped) => _ = self.text(stripped.keyword_of(value.0, module)?),
        }
        Some(())
    }

    /// Writes an attribute with its type. One that has none would take a `:` after it for its own.
    pub(crate) fn full_attribute(&mut self, value: Attribute) {
        self.attribute(value);
        if matches!(self.module().nodes().tag(value.0), Tag::String | Tag::DialectAttribute) {
            self.leave_out(Start::Token(":"));
        }
    }

    /// Takes the properties that the format does not name, and that the reader would not supply.
    #[inline]
    fn take_unspelled(&mut self) -> Entries<'w> {
        let (definition, mut entries) = (self.definition, Entries::new());
        let elsewhere = self.done.properties | definition.format.spelled_properties;
        for (index, property) in definition.properties.iter().enumerate() {
            if let Some(value) = self.properties[index]
                && elsewhere >> index & 1 == 0
                && !property.is_derived
                && (property.shows_default || self.is_set(index))
            {
                self.done.properties |= 1 << index;
                entries.push((property.name.as_bytes(), value));
            }
        }
        entries
    }

    /// Takes all that `attr-dict` shows, sorted by name.
    #[inline]
    pub(crate) fn take_entries(&mut self) -> Entries<'w> {
        let mut entries = if self.definition.format.has_prop_dict {
            Entries::new()
        } else {
            self.take_unspelled()
        };
        if !self.attributes.is_empty() {
            entries.extend(self.attributes.drain(..).map(|(name, value)| (&**name, value)));
            entries.sort_unstable_by_key(|entry| entry.0);
        }
        entries
    }

    /// Writes `{...}`, or `attributes {...}`, if there is anything to put in it.
    #[inline]
    pub(crate) fn attr_dict(&mut self, with_keyword: bool) {
        let entries = self.take_entries();
        if entries.is_empty() {
            return self.leave_out(Start::Token(if with_keyword { "attributes" } else { "{" }));
        }
        self.put(if with_keyword { " attributes " } else { " " }).dictionary(entries);
    }

    pub(super) fn prop_dict(&mut self) {
        let entries = self.take_unspelled();
        if !entries.is_empty() {
            self.put(" <").dictionary(entries).text(">");
        }
    }
}
