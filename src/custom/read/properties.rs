//! Reading properties: where the format names them, in `{...}`, and in `<...>`.

use super::Reading;
use crate::custom::PropertyKind;
use crate::dialect::Reader;
use crate::ir::store::{Id, Tag};
use crate::ir::{Attribute, Dictionary, Integer, Type};
use crate::syntax::{Error, quote};

impl<'r> Reading<'r, '_> {
    pub(crate) fn kind_of(&self, property: usize) -> &'r PropertyKind {
        &self.definition.properties[property].kind
    }

    /// What has been read for a property.
    pub(crate) fn property_value(&self, index: usize) -> Option<Attribute> {
        self.properties[index]
    }

    #[inline]
    pub(crate) fn set_property(&mut self, index: usize, value: Attribute) -> Result<(), Error> {
        match self.properties[index].replace(value) {
            None => Ok(()),
            Some(_) if self.definition.properties[index].is_scratch() => Ok(()),
            Some(_) => Err(Error::new(format!(
                "duplicate key {}",
                quote(&*self.definition.properties[index].name)
            ))),
        }
    }

    pub(crate) fn take_property(&mut self, index: usize) -> Option<Attribute> {
        self.properties[index].take()
    }

    /// Sets the property of this name, or else an attribute.
    pub(crate) fn set(&mut self, name: impl AsRef<[u8]>, value: Attribute) -> Result<(), Error> {
        match self.definition.property_index(name.as_ref()) {
            Some(index) => self.set_property(index, value),
            None => {
                self.attributes.push((name.as_ref().to_vec(), value));
                Ok(())
            }
        }
    }

    /// What has been read for the property of this name.
    pub(crate) fn get(&self, name: &str) -> Option<Attribute> {
        self.properties[self.definition.property_index(name.as_bytes())?]
    }

    /// Whether an attribute of this name, which is no property, has been read.
    pub(crate) fn has_attribute(&self, name: &str) -> bool {
        Dictionary::new(self.module_mut().nodes(), self.dictionary).get(name).is_some()
            || self.attributes.iter().any(|entry| entry.0 == name.as_bytes())
    }

    /// Reads a property as its kind is written.
    #[inline]
    pub(crate) fn property(&mut self, index: usize) -> Result<(), Error> {
        let value = self.value_of_kind(self.kind_of(index))?;
        self.set_property(index, value)
    }

    pub(crate) fn value_of_kind(&mut self, kind: &PropertyKind) -> Result<Attribute, Error> {
        let start = self.mark();
        match kind {
            PropertyKind::Any => self.attribute(),
            PropertyKind::Builtin(Tag::String) if self.peek("\"") => {
                self.string().map(|text| self.module_mut().string_attribute(text))
            }
            PropertyKind::Builtin(Tag::Type) if self.peek_type() => {
                self.ty().and_then(|ty| self.module_mut().type_attribute(ty))
            }
            PropertyKind::Builtin(tag) => {
                self.attribute().and_then(|value| self.of_sort(value, *tag))
            }
            PropertyKind::Name => {
                self.symbol().map(|name| self.module_mut().string_attribute(name))
            }
            PropertyKind::Number(ty) => {
                let ty = Type(self.constant(ty)?);
                let value = self.attribute_of_type(ty)?;
                let is_number = self.module_mut().nodes().get(value.0).number_type() == Some(ty.0);
                if is_number { Ok(value) } else { Err(Error::syntax("expected a number")) }
            }
            PropertyKind::Numbers(_) if !self.peek("[") => {
                self.attribute().and_then(|value| self.of_sort(value, Tag::DenseArray))
            }
            PropertyKind::Numbers(element) => {
                let element = Type(self.constant(element)?);
                self.bracketed_numbers(element)
            }
            PropertyKind::Enum(cases) => {
                let (value, ty) = (cases.read(self)?, Type(self.constant(&cases.ty)?));
                self.module_mut().integer_attribute(Integer::from(value), ty)
            }
            PropertyKind::Stripped(value) if value.tag.is_type() => {
                value.read_stripped(self).and_then(|ty| self.module_mut().type_attribute(Type(ty)))
            }
            PropertyKind::Stripped(value) => value.read_stripped(self).map(Attribute),
            PropertyKind::Keyword { value, .. } => value.read_keyword(self).map(Attribute),
            PropertyKind::Word => {
                let word = if self.peek("\"") { self.string()? } else { self.keyword()?.into() };
                Ok(self.module_mut().string_attribute(word))
            }
            PropertyKind::Some(item) if !self.peek("[") => {
                self.value_of_kind(item).and_then(|only| self.module_mut().array_attribute(&[only]))
            }
            PropertyKind::List(item) | PropertyKind::Some(item) if self.eat("[") => {
                let mut items = Vec::new();
                while if items.is_empty() { !self.peek("]") } else { self.eat(",") } {
                    items.push(self.value_of_kind(item)?);
                }
                self.expect("]").and_then(|()| self.module_mut().array_attribute(&items))
            }
            PropertyKind::List(_) | PropertyKind::Some(_) | PropertyKind::Dictionaries => {
                self.attribute().and_then(|value| self.of_sort(value, Tag::Array))
            }
        }
        .map_err(|error| self.locate(start, error))
    }

    fn of_sort(&self, value: Attribute, tag: Tag) -> Result<Attribute, Error> {
        let wanted = match tag {
            _ if self.module_mut().nodes().tag(value.0) == tag => return Ok(value),
            Tag::String => "a string",
            Tag::Symbol => "a symbol such as `@name`",
            Tag::Type => "a type",
            Tag::Array | Tag::DenseArray => "a list in `[...]`",
            Tag::Dictionary => "a dictionary",
            Tag::AffineMap => "an affine map",
            Tag::AffineSet => "an affine set",
            _ => "`unit`",
        };
        Err(Error::syntax(format!("expected {wanted}")))
    }

    /// Reads `{...}`, or `attributes {...}`, if it comes next.
    #[inline]
    pub(crate) fn attr_dict(&mut self, with_keyword: bool) -> Result<(), Error> {
        if self.peek("<") && !self.definition.format.has_later_angle {
            self.property_list()?;
        }
        if with_keyword && !self.eat("attributes") {
            return Ok(());
        }
        match self.optional_dictionary_id()? {
            Some(dictionary) => self.add_entries(dictionary),
            None if with_keyword => self.expect("{"),
            None => Ok(()),
        }
    }

    /// Sorts the entries of a dictionary into properties and attributes.
    pub(crate) fn add_entries(&mut self, dictionary: Id) -> Result<(), Error> {
        let module = self.module_mut();
        let entries = Dictionary::new(module.nodes(), Some(dictionary));
        let has_property =
            || entries.iter().any(|it| self.definition.property_index(it.0).is_some());
        if self.dictionary.is_none() && !has_property() {
            self.dictionary = Some(dictionary);
            return Ok(());
        }
        entries.iter().try_for_each(|(name, value)| self.set(name, value))
    }

    /// Reads `<{...}>` or `<name = value, flag>`, if it comes next. Any other `<` is left alone.
    pub(super) fn property_list(&mut self) -> Result<(), Error> {
        let start = self.mark();
        if !self.eat("<") {
            return Ok(());
        }
        if let Some(dictionary) = self.optional_dictionary_id()? {
            self.add_entries(dictionary)?;
            return self.expect(">");
        }
        let definition = self.definition;
        let named =
            |reader: &Reader<'_>| definition.property_index(reader.peek_keyword()?.as_bytes());
        if named(self).is_none() {
            self.rewind(start);
            return Ok(());
        }
        loop {
            let index = named(self).ok_or_else(|| self.expected("the name of a property"))?;
            self.keyword()?;
            let value = match self.eat("=") {
                true => self.value_of_kind(self.kind_of(index))?,
                false => self.module_mut().unit_attribute(),
            };
            self.set_property(index, value)?;
            if !self.eat(",") {
                return self.expect(">");
            }
        }
    }
}
