//! Writing properties: where the format names them, and in `{...}` and `<{...}>`.

use smallvec::SmallVec;

use super::Writing;
use crate::custom::{PropertyKind, Start};
use crate::dialect::enumeration::Enumeration;
use crate::dialect::{Definition, Piece};
use crate::ir::Attribute;
use crate::ir::spelling::Style;
use crate::ir::store::Tag;
use crate::syntax::Order;

type Entries<'e> = SmallVec<[(&'e [u8], Attribute); 4]>;

impl<'w, 'a: 'w> Writing<'w, 'a> {
    /// Finds the op's properties, each of which must be where the reader would put it.
    #[inline]
    pub(super) fn sort_entries(&mut self) -> Option<()> {
        let (module, definition) = (self.module(), self.definition);
        let named = self.op.named_properties(module);
        if self.op.properties(module).is_some() && named.is_empty() {
            return None;
        }
        // Both lists are sorted, so each property is looked for after the last.
        let mut known = definition.properties.iter().zip(&mut self.properties);
        for (name, value) in named.iter() {
            *known
                .find(|(property, _)| property.name.as_bytes() == &**name)
                .filter(|(property, _)| !property.is_attribute && !property.is_scratch())?
                .1 = Some(value);
        }
        for (name, value) in self.op.attributes(module).iter() {
            match definition.property_index(name) {
                Some(index) => {
                    self.properties[index] =
                        Some(definition.properties[index].is_attribute.then_some(value)?)
                }
                None => self.done.attributes.push((name, value)),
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
            None => self.done.attributes.iter().find(|entry| entry.0 == name).map(|entry| entry.1),
        }
    }

    /// Takes the property of this name, or else the attribute. Call it before `attr-dict`.
    pub(crate) fn take(&mut self, name: &str) -> Option<Attribute> {
        if let Some(index) = self.definition.property_index(name.as_bytes()) {
            return self.take_property(index);
        }
        let index = self.done.attributes.iter().position(|entry| entry.0 == name)?;
        Some(self.done.attributes.remove(index).1)
    }

    /// Whether a unit property is there. `None` if it is something else.
    pub(crate) fn take_flag(&mut self, index: usize) -> Option<bool> {
        let tag = self.take_property(index).map(|value| self.module().nodes().tag(value.0));
        tag.is_none_or(|tag| tag == Tag::Unit).then_some(tag.is_some())
    }

    /// Whether a property is there, with a value other than its default.
    #[inline]
    pub(crate) fn is_set(&mut self, index: usize) -> bool {
        let default = self.definition.properties[index].default.as_ref();
        self.properties[index]
            .is_some_and(|value| !default.is_some_and(|it| self.writer.is_constant(value.0, it)))
    }

    /// Writes a property as its kind is written.
    pub(crate) fn property(&mut self, index: usize) -> Option<()> {
        self.take_property(index).and_then(|value| self.value_of_kind(self.kind_of(index), value))
    }

    /// Notes that a separator would bring in one more flag.
    pub(super) fn end_flags(&mut self, cases: &'w Enumeration) {
        if let Some(separator) = cases.separator.as_deref().filter(|_| !cases.is_quoted) {
            self.leave_out(Start::Token(separator.trim()));
        }
    }

    fn case(&mut self, cases: &'w Enumeration, name: &str, is_quoted: bool) {
        if is_quoted || cases.needs_quotes(name) {
            self.string(name)
        } else {
            self.text(name)
        };
        self.end_flags(cases);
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
                self.case(cases, &name, false);
            }
            PropertyKind::Stripped(stripped) if stripped.tag.is_type() => {
                let ty = value
                    .as_type(module)
                    .filter(|ty| module.nodes().tag(ty.0) == Tag::DialectType)?;
                if !stripped.write_stripped(ty.0, self) {
                    self.ty(ty);
                }
            }
            PropertyKind::Stripped(holder) if holder.has_case_outside_body() => {
                let case = self.case_in(value.0, holder)?;
                self.case(holder.cases()?, &case, false)
            }
            PropertyKind::Stripped(stripped) if stripped.write_stripped(value.0, self) => {}
            PropertyKind::Stripped(_) => {
                self.full_attribute((node.tag == Tag::DialectAttribute).then_some(value)?)
            }
            PropertyKind::Keyword { value: holder, is_quoted } => {
                let case = self.case_in(value.0, holder)?;
                self.case(holder.cases()?, &case, *is_quoted)
            }
            PropertyKind::Word => _ = self.name(plain_string?),
            PropertyKind::Some(kind) if node.tag == Tag::Array && node.parts.len() == 1 => {
                self.leave_out(Start::Token("["));
                self.value_of_kind(kind, Attribute(node.parts[0]))?;
            }
            PropertyKind::List(kind) | PropertyKind::Some(kind) => {
                self.text("[");
                for (index, item) in value.as_array(module)?.into_iter().enumerate() {
                    self.put(if index > 0 { ", " } else { "" }).value_of_kind(kind, item)?;
                }
                self.text("]");
            }
            PropertyKind::Dictionaries => {
                _ = self.attribute((node.tag == Tag::Array).then_some(value)?)
            }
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

    /// Whether a property holds sizes that the text shows by writing each group apart.
    #[inline]
    pub(super) fn follows_from_groups(&self, index: usize) -> bool {
        let Definition { properties, sizes, format, .. } = self.definition;
        properties[index].is_derived
            && !(0..2).any(|side| format.has_one_list[side] && sizes[side] == Some(index))
    }

    /// Takes the properties that the format does not name, and that the reader would not supply.
    #[inline]
    fn take_unspelled(&mut self) -> Entries<'w> {
        let (definition, mut entries) = (self.definition, Entries::new());
        for (index, property) in definition.properties.iter().enumerate() {
            if let Some(value) = self.properties[index]
                && self.is_unspelled(index)
            {
                self.done.properties |= 1 << index;
                entries.push((property.name.as_bytes(), value));
            }
        }
        entries
    }

    #[inline]
    fn is_unspelled(&mut self, index: usize) -> bool {
        let elsewhere =
            self.done.properties | self.definition.format.spelled_properties & !self.done.unspelled;
        let shows_default =
            self.definition.properties[index].shows_default || self.done.shown >> index & 1 == 1;
        elsewhere >> index & 1 == 0
            && !self.follows_from_groups(index)
            && (shows_default || self.is_set(index))
    }

    /// Whether `attr-dict` has anything to show.
    pub(super) fn has_entries(&mut self) -> bool {
        let mut properties = 0..self.properties.len();
        !self.done.attributes.is_empty()
            || properties.any(|index| self.properties[index].is_some() && self.is_unspelled(index))
    }

    /// Takes all that `attr-dict` shows, sorted by name.
    #[inline]
    pub(crate) fn take_entries(&mut self) -> Entries<'w> {
        let mut entries = if self.definition.format.has_later_prop_dict {
            Entries::new()
        } else {
            self.take_unspelled()
        };
        if !self.done.attributes.is_empty() {
            entries.extend(self.done.attributes.drain(..).map(|(name, value)| (&**name, value)));
            entries.order_by_key(|entry| entry.0);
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
