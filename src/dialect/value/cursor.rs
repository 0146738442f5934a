//! The tokens of a stored body, in which a nested type or attribute is one token.

use super::{Parameter, ValueTokens};
use crate::dialect::opening::Start;
use crate::ir::store::Id;
use crate::ir::{Attribute, DialectValue, Module, Type};
use crate::syntax::scan;

pub(crate) struct BodyCursor<'m> {
    module: &'m Module,
    value: DialectValue<'m>,
    /// What is left of the text before the next nested value.
    rest: &'m [u8],
    next_nested: usize,
}

impl<'m> BodyCursor<'m> {
    /// A cursor just after the mnemonic.
    pub(crate) fn new(value: DialectValue<'m>, module: &'m Module) -> Self {
        let mut cursor = Self { module, value, rest: value.text_before(0), next_nested: 0 };
        cursor.take(value.mnemonic().len());
        cursor
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.rest.is_empty() && self.next_nested == self.value.nested_count()
    }

    fn take(&mut self, length: usize) -> &'m [u8] {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest.trim_ascii_start();
        taken
    }

    fn peek_nested(&self, is_type: bool) -> Option<Id> {
        let is_next = self.rest.is_empty() && !self.is_at_end();
        let id = is_next.then(|| self.value.nested(self.next_nested).id)?;
        (self.module.nodes().tag(id).is_type() == is_type).then_some(id)
    }

    fn take_nested(&mut self, is_type: bool) -> Option<Id> {
        let id = self.peek_nested(is_type)?;
        self.next_nested += 1;
        self.rest = self.value.text_before(self.next_nested).trim_ascii_start();
        Some(id)
    }

    fn peek_word(&self) -> &'m [u8] {
        let is_word = self.rest.first().is_some_and(|&first| scan::is_word_start(first));
        &self.rest[..if is_word { scan::word_end(self.rest, 0) } else { 0 }]
    }

    /// An integer that fits `T`.
    pub(crate) fn integer<T: std::str::FromStr>(&mut self) -> Option<T> {
        let length = scan::digits_end(self.rest, usize::from(self.rest.starts_with(b"-")));
        let number = std::str::from_utf8(&self.rest[..length]).ok()?.parse().ok()?;
        self.take(length);
        Some(number)
    }
}

impl ValueTokens for BodyCursor<'_> {
    fn is_next(&self, start: Start<'_>) -> bool {
        match start {
            Start::Token(token) => scan::starts_with_token(self.rest, token.as_bytes()),
            Start::Case(_) | Start::Word if self.rest.starts_with(b"\"") => true,
            Start::Case(cases) => cases.value_of(self.peek_word()).is_some(),
            Start::Word => !self.peek_word().is_empty(),
            Start::Number => matches!(self.rest, [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..]),
            Start::Type => self.peek_nested(true).is_some(),
            Start::Attribute | Start::DialectAttribute => self.peek_nested(false).is_some(),
        }
    }

    fn eat(&mut self, token: &str) -> bool {
        let is_next = self.is_next(Start::Token(token));
        if is_next {
            self.take(token.len());
        }
        is_next
    }

    fn word(&mut self) -> Option<&str> {
        std::str::from_utf8(self.take(self.peek_word().len())).ok().filter(|word| !word.is_empty())
    }

    fn number(&mut self) -> Option<Parameter> {
        if !self.is_next(Start::Number) {
            return None;
        }
        let length = scan::number_end(self.rest, usize::from(self.rest.starts_with(b"-")));
        if !self.rest[..length].contains(&b'.') {
            return self.integer().map(Parameter::Integer);
        }
        std::str::from_utf8(self.take(length)).ok()?.parse().ok().map(Parameter::Float)
    }

    fn sizes(&mut self, _: bool) -> Option<Vec<Parameter>> {
        let mut sizes = Vec::new();
        while let Some(size) = self.integer() {
            sizes.push(Parameter::Integer(size));
            self.take(usize::from(self.rest.starts_with(b"x")));
        }
        Some(sizes)
    }

    fn quoted(&mut self) -> Option<Vec<u8>> {
        let end = self.rest.starts_with(b"\"").then(|| scan::string_end(self.rest, 0).ok())??;
        Some(scan::unescape(&self.take(end)[1..end - 1]).ok()?.into_owned())
    }

    fn nested_type(&mut self) -> Option<Type> {
        self.take_nested(true).map(Type)
    }

    fn nested_attribute(&mut self) -> Option<Attribute> {
        self.take_nested(false).map(Attribute)
    }

    /// A value with one spelling has no groups.
    fn group(&mut self) -> Option<()> {
        None
    }
}
