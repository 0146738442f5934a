//! What op definitions need of a reader, beyond what a dialect's own code is given.

use super::affine::{self, AffineOperands};
use super::context::{Context, fail};
use super::reader::{Mark, Reader, ValueName};
use super::tokens::advance;
use super::{attributes, constants, dialect_values, fragment, numbers};
use crate::dialect::opening::Start;
use crate::dialect::value::ValueTokens;
use crate::dialect::{Constant, Dialects, Parameter};
use crate::ir::store::{Id, Tag};
use crate::ir::{AffineExpr, Attribute, FloatKind, Module, Type};
use crate::syntax::token::{LexemeKind, Lexer};
use crate::syntax::{Error, body, quote, scan};

impl<'a> Reader<'a> {
    pub(crate) fn dialects(&self) -> &'a Dialects {
        self.input.context.dialects
    }

    /// The first type of the chunk that had this name, and its place. That may be this one.
    pub(crate) fn first_type_named(&mut self, name: &[u8], ty: Type, place: Mark) -> (Type, Mark) {
        let mut named = self.input.context.named_types.borrow_mut();
        let (id, place) = *named.entry_ref(name).or_insert((ty.0, place));
        (Type(id), place)
    }

    pub(crate) fn failed_in_region(&self) -> bool {
        self.failed_in_region
    }

    pub(crate) fn peek_attribute(&self) -> bool {
        attributes::attribute_rule(self.input).is_some()
    }

    /// Goes back to a place in the same op. No region may have been read since.
    pub(crate) fn rewind(&mut self, mark: Mark) {
        self.seen_up_to = self.seen_up_to.max(self.input.at);
        self.input = self.input.starting_at(mark.offset());
    }

    /// Reads an attribute that leaves out its type, which is `ty`.
    pub(crate) fn attribute_of_type(&mut self, ty: Type) -> Result<Attribute, Error> {
        self.run(|input| attributes::attribute_of_type(input, ty))
    }

    /// Reads `[1, 2]` as an `array<element: 1, 2>`.
    pub(crate) fn bracketed_numbers(&mut self, element: Type) -> Result<Attribute, Error> {
        self.run(|input| constants::bracketed_numbers(input, element))
    }

    /// Reads dimensions with an `x` between them but none at the end, such as `4x?x8`.
    pub(crate) fn bare_dimensions(&mut self) -> Result<Vec<Option<u64>>, Error> {
        let is_last = |byte: u8| !(byte.is_ascii_digit() || b"x?".contains(&byte));
        let run = &self.input.rest()[..self
            .input
            .rest()
            .iter()
            .position(|&it| is_last(it))
            .unwrap_or(self.input.rest().len())];
        let size = |text: &[u8]| match text {
            b"?" => Some(None),
            _ => Some(Some(std::str::from_utf8(text).ok()?.parse::<i64>().ok()? as u64)),
        };
        let sizes = run.split(|&byte| byte == b'x').map(size).collect::<Option<_>>();
        let sizes = sizes.ok_or_else(|| self.expected("dimensions such as `4x8`"))?;
        self.input = advance(self.input, run.len());
        Ok(sizes)
    }

    /// Says that how the text names its values matters to the op.
    pub(crate) fn note_names(&mut self) {
        self.compared_names = true;
    }

    /// The name of a value without its `%`, or else of the op's first result.
    pub(crate) fn name_in_text(&self, value: Option<ValueName>) -> &'a [u8] {
        let (text, start) =
            (self.input.text, value.map_or(self.statement_start, |name| name.span().start));
        if text.get(start) == Some(&b'%') {
            &text[start + 1..scan::name_end(text, start + 1)]
        } else {
            &[]
        }
    }

    /// Reads a type or an attribute from a text that a definition has made.
    pub(crate) fn made_value(&mut self, text: &str, is_type: bool) -> Result<Id, Error> {
        self.input.context.made_value(text, is_type, &mut self.module_mut())
    }

    /// Whether two mentions are of one value.
    pub(crate) fn is_same_value(&mut self, left: ValueName, right: ValueName) -> bool {
        self.compared_names = true;
        left.index == right.index && self.input.text[left.span()] == self.input.text[right.span()]
    }

    /// Reads a map without its keyword: `(d0) -> (d0)`.
    pub(crate) fn bare_affine_map(&mut self) -> Result<Attribute, Error> {
        self.run(affine::bare_map_or_set)
    }

    /// Reads an affine expression over values, which are added to `operands`.
    pub(crate) fn affine_expression(
        &mut self,
        operands: &mut AffineOperands,
    ) -> Result<AffineExpr, Error> {
        self.compared_names = true;
        self.run(|input| affine::expression_of_values(input, operands))
    }

    /// Skips the bracket that comes next, with all that it holds.
    pub(crate) fn skip_group(&mut self) -> Result<(), Error> {
        self.run(|input: super::input::Input<'a>| {
            let end = body::stripped_end(input.text, input.at).map_err(fail)?;
            Ok((advance(input, end - input.at), ()))
        })
    }

    /// Makes a dialect's value whose body is `implied` and the text read since `start`.
    pub(crate) fn stripped_value(
        &mut self,
        start: Mark,
        tag: Tag,
        namespace: &str,
        implied: &str,
    ) -> Result<Id, Error> {
        let end = last_token_end(self.input.text, start.offset(), self.input.at);
        self.rewind(start);
        self.run(|input| dialect_values::stripped_value(input, end, tag, namespace, implied))
    }

    #[inline]
    pub(crate) fn constant(&mut self, constant: &Constant) -> Result<Id, Error> {
        self.input.context.constant(constant, &mut self.module_mut())
    }
}

impl ValueTokens for Reader<'_> {
    #[inline]
    fn is_next(&self, start: Start<'_>) -> bool {
        match start {
            Start::Token("{") => self.peek_brace(),
            Start::Token(tokens) => {
                // Most do not match, which their first byte shows.
                if self.input.rest().first() != tokens.as_bytes().first() {
                    return false;
                }
                let mut input = self.input;
                tokens.as_bytes().split(|&byte| byte == b' ').all(|token| {
                    let is_next = scan::starts_with_token(input.rest(), token);
                    if is_next {
                        input = advance(input, token.len());
                    }
                    is_next
                })
            }
            Start::Case(cases) => self
                .peek_keyword()
                .map_or_else(|| self.peek("\""), |word| cases.value_of(word.as_bytes()).is_some()),
            Start::Word => self.peek_keyword().is_some() || self.peek("\""),
            Start::Number => self.peek_number(),
            Start::Type => self.peek_type(),
            Start::Attribute => self.peek_attribute() && !self.peek("->"),
            Start::DialectAttribute => self.peek("#"),
        }
    }

    fn eat(&mut self, token: &str) -> bool {
        Reader::eat(self, token)
    }

    fn word(&mut self) -> Option<&str> {
        self.keyword().ok()
    }

    fn number(&mut self) -> Option<Parameter> {
        let number = self.run(numbers::number).ok()?;
        if number.is_float() {
            return Some(Parameter::Float(number.float(FloatKind::F64).ok()?.to_f64()));
        }
        let integer = number.integer().ok()?;
        // A larger one can be passed over, but has no spelling as a number.
        Some(integer.to_i64().map_or_else(|| Parameter::List(Vec::new()), Parameter::Integer))
    }

    fn sizes(&mut self, before_type: bool) -> Option<Vec<Parameter>> {
        let sizes = if before_type { self.dimensions() } else { self.bare_dimensions() };
        sizes.ok()?.into_iter().map(|size| Some(Parameter::Integer(size? as i64))).collect()
    }

    fn quoted(&mut self) -> Option<Vec<u8>> {
        self.string().ok()
    }

    fn nested_type(&mut self) -> Option<Type> {
        self.ty().ok()
    }

    fn nested_attribute(&mut self) -> Option<Attribute> {
        self.attribute().ok()
    }

    fn group(&mut self) -> Option<()> {
        self.skip_group().ok()
    }
}

impl Context<'_> {
    /// The value of a constant of a definition. Each is read once for each module.
    #[inline]
    pub(super) fn constant(&self, constant: &Constant, module: &mut Module) -> Result<Id, Error> {
        if let Some(&id) = self.constants.borrow().get(&constant.key()) {
            return Ok(id);
        }
        let id = self.made_value(constant.text(), constant.is_type(), module)?;
        self.constants.borrow_mut().insert(constant.key(), id);
        Ok(id)
    }

    fn made_value(&self, text: &str, is_type: bool, module: &mut Module) -> Result<Id, Error> {
        let rule = if is_type { fragment::type_id } else { fragment::attribute_id };
        fragment::read(module, text.as_bytes(), self.dialects, self.depth, rule).map_err(|cause| {
            Error::new(format!("the definition's {} is invalid: {}", quote(text), cause.message()))
        })
    }
}

/// Where the last token between `start` and `end` stops, before any white space and comments.
fn last_token_end(text: &[u8], start: usize, end: usize) -> usize {
    let tokens = Lexer::starting_at(&text[..end], start).flatten();
    tokens.filter(|it| it.kind != LexemeKind::Comment).last().map_or(start, |it| it.end as usize)
}
