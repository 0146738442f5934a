//! The parser as a dialect sees it.

use std::any::Any;
use std::cell::RefMut;
use std::fmt;
use std::ops::{Deref, DerefMut, Range};
use std::sync::Arc;

use nom::Parser;

use super::context::{Fault, nested, report};
use super::input::{Input, Span, catch_up};
use super::tokens::{self, advance};
use super::{attributes, locations, numbers, operations, regions, types};
use crate::ir::store::Id;
use crate::ir::{Attribute, Block, Dictionary, FloatKind, Module, Region, Type, Value};
use crate::syntax::{Error, quote, scan};

/// `%name` or `%name#1`, not yet looked up.
#[derive(Clone, Copy, Debug)]
pub struct ValueName {
    pub(crate) start: u32,
    pub(crate) end: u32,
    pub(crate) index: u32,
}

impl ValueName {
    /// The name with its `%`.
    pub(crate) fn span(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// An argument of a region's entry block that was written before the region, as in a signature.
#[derive(Clone, Debug)]
pub struct Argument {
    pub(crate) name: ValueName,
    pub(crate) ty: Type,
    pub(crate) location: TrailingLocation,
}

impl Argument {
    /// An argument whose syntax has no room for a location, such as a loop's counter.
    pub(crate) fn new(name: ValueName, ty: Type) -> Self {
        Self { name, ty, location: TrailingLocation::None }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum TrailingLocation {
    None,
    Known(Id),
    /// The span of an alias, which may be defined further on.
    Alias(Range<usize>),
}

/// A place in the text, at which an error can be reported later.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark(usize);

impl Mark {
    pub(crate) fn offset(self) -> usize {
        self.0
    }
}

/// Reads the body of a type or attribute, or the custom syntax of an op, token by token.
///
/// It skips white space and comments. An error that you return without a place is reported at the
/// start of the type, attribute or op.
pub struct Reader<'a> {
    /// It is at the next token, and ends where reading must stop.
    pub(super) input: Input<'a>,
    /// In an op: its span, moved past the regions read so far. A reader only moves forwards.
    pub(super) op_span: Option<Span<'a>>,
    /// Where the op's statement starts, with the names of its results.
    pub(super) statement_start: usize,
    /// The namespace that ops in this op's regions may leave out.
    pub(super) region_dialect: Option<Arc<str>>,
    /// Whether an error arose in a region, and so is not about this op's own syntax.
    pub(super) failed_in_region: bool,
    /// The furthest offset from which it has gone back.
    pub(super) seen_up_to: usize,
    /// Whether it mattered that two values have the same name.
    pub(super) compared_names: bool,
}

impl<'a> Reader<'a> {
    /// A reader for the body of a type or attribute, which ends where `input` does.
    pub(super) fn new(input: Input<'a>) -> Self {
        Self {
            input: advance(input, 0),
            op_span: None,
            statement_start: 0,
            region_dialect: None,
            failed_in_region: false,
            seen_up_to: 0,
            compared_names: false,
        }
    }

    /// The module being read, for making types and attributes.
    pub fn module(&mut self) -> impl DerefMut<Target = Module> {
        LentModule(self.module_mut())
    }

    /// Whether `token` comes next. It is a keyword, punctuation, or a sigil such as `%`.
    #[inline]
    pub fn peek(&self, token: &str) -> bool {
        scan::starts_with_token(self.input.rest(), token.as_bytes())
    }

    /// Whether a type comes next.
    pub fn peek_type(&self) -> bool {
        types::type_rule(self.input).is_some()
    }

    /// Whether a number comes next, with or without a minus sign.
    pub fn peek_number(&self) -> bool {
        let digits = if self.peek("-") { advance(self.input, 1) } else { self.input };
        tokens::peek(digits).is_some_and(|first| first.is_ascii_digit())
    }

    /// Skips a keyword or punctuation if it comes next, and tells whether it did.
    #[inline]
    pub fn eat(&mut self, token: &str) -> bool {
        let found = self.peek(token);
        if found {
            self.input = advance(self.input, token.len());
        }
        found
    }

    /// Skips a keyword or punctuation, which must come next.
    pub fn expect(&mut self, token: &str) -> Result<(), Error> {
        if self.eat(token) { Ok(()) } else { Err(self.expected(&quote(token))) }
    }

    /// Reads any bare word.
    pub fn keyword(&mut self) -> Result<&'a str, Error> {
        let word = self.peek_keyword().ok_or_else(|| self.expected("a keyword"))?;
        self.input = advance(self.input, word.len());
        Ok(word)
    }

    /// Reads an integer that fits `T`, in decimal or hexadecimal, with or without a minus sign.
    pub fn integer<T: TryFrom<i128>>(&mut self) -> Result<T, Error> {
        self.run(numbers::integer_as)
    }

    /// Reads a decimal number such as `-1.5e3`. Use an attribute where the exact bits matter.
    pub fn float(&mut self) -> Result<f64, Error> {
        let start = self.input.at;
        let float = self.run(numbers::number)?.float(FloatKind::F64);
        Ok(float.map_err(|error| error.or_at(start..self.input.at))?.to_f64())
    }

    /// Reads a string literal, and returns the bytes that it stands for.
    pub fn string(&mut self) -> Result<Vec<u8>, Error> {
        self.run(tokens::string_literal).map(Into::into)
    }

    /// Reads `@name`, and returns the name.
    pub fn symbol(&mut self) -> Result<Vec<u8>, Error> {
        self.run(attributes::symbol).map(Into::into)
    }

    /// Reads dimensions that each end in `x`, such as `4x?x`. `None` is `?`.
    pub fn dimensions(&mut self) -> Result<Vec<Option<u64>>, Error> {
        self.run(types::dimensions).map(|shape| shape.into_vec())
    }

    /// Reads any type.
    pub fn ty(&mut self) -> Result<Type, Error> {
        self.run(if self.op_span.is_some() { types::type_of_op } else { types::any_type })
    }

    /// Reads any attribute.
    pub fn attribute(&mut self) -> Result<Attribute, Error> {
        self.run(attributes::attribute)
    }

    /// Reads `{key = value}` if it comes next, and returns its entries.
    pub fn optional_dictionary(&mut self) -> Result<Vec<(Vec<u8>, Attribute)>, Error> {
        let dictionary = self.optional_dictionary_id()?;
        let module = self.module_mut();
        let entries = Dictionary::new(module.nodes(), dictionary).iter();
        Ok(entries.map(|(key, value)| (key.to_vec(), value)).collect())
    }

    pub(crate) fn optional_dictionary_id(&mut self) -> Result<Option<Id>, Error> {
        if !self.peek_brace() {
            return Ok(None);
        }
        self.run(|input| nested(input, operations::attribute_dictionary)).map(Some)
    }

    /// Reads one or more items with commas between them.
    pub fn separated<T>(
        &mut self,
        mut item: impl FnMut(&mut Self) -> Result<T, Error>,
    ) -> Result<Vec<T>, Error> {
        let mut items = vec![item(self)?];
        while self.eat(",") {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Reads `open`, any number of items with commas between them, and `close`.
    pub fn list<T>(
        &mut self,
        open: &str,
        close: &str,
        item: impl FnMut(&mut Self) -> Result<T, Error>,
    ) -> Result<Vec<T>, Error> {
        self.expect(open)?;
        let items = if self.peek(close) { Vec::new() } else { self.separated(item)? };
        self.expect(close).map(|()| items)
    }

    /// Runs `read` one level deeper, or fails at the limit on nesting. Use it where your own
    /// functions recurse; [`ty`](Self::ty) and [`attribute`](Self::attribute) count for themselves.
    pub fn nested<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let depth = self.input.context.depth;
        depth.descend().map_err(|error| self.locate(self.mark(), error))?;
        let result = read(self);
        depth.ascend();
        result
    }

    /// Reads `%name` in an op. Give it to [`operand`](Self::operand) or [`argument`](Self::argument).
    #[inline]
    pub fn value_name(&mut self) -> Result<ValueName, Error> {
        self.only_in_op()?;
        self.run(operations::value_use)
    }

    /// Looks a name up as an operand of the given type. It may be defined further on.
    #[inline]
    pub fn operand(&mut self, name: ValueName, ty: Type) -> Result<Value, Error> {
        let (context, mut module) = (self.input.context, self.module_mut());
        module.own_type(ty)?;
        context.repeats.borrow_mut().looked_up.push(name);
        context.scopes.borrow_mut().operand(context.text, &mut module, name, ty.0)
    }

    /// Declares an argument for [`region`](Self::region), and reads its `loc(...)` if that is next.
    pub fn argument(&mut self, name: ValueName, ty: Type) -> Result<Argument, Error> {
        self.module_mut().own_type(ty)?;
        Ok(Argument { name, ty, location: self.run(locations::trailing_location)? })
    }

    /// Reads `^block` in an op.
    pub fn successor(&mut self) -> Result<Block, Error> {
        self.only_in_op()?;
        self.run(regions::successor)
    }

    /// Reads `{ ops }` in an op. Inside, ops of this dialect may leave out the namespace.
    pub fn region(&mut self, arguments: &[Argument]) -> Result<Region, Error> {
        let (start, context) = (catch_up(self.only_in_op()?, self.input), self.input.context);
        let is_opened = self.peek("{");
        let outer = context.default_dialect.replace(self.region_dialect.clone());
        let result = regions::region(start, arguments);
        context.default_dialect.replace(outer);
        self.failed_in_region = is_opened && result.is_err();
        let (rest, region) = result.map_err(|failed| report(context.text, failed))?;
        (self.op_span, self.input) = (Some(rest), Input::of(rest));
        Ok(region)
    }

    /// The place of the next token.
    pub fn mark(&self) -> Mark {
        Mark(self.input.at)
    }

    /// An error that points at the token at `mark`.
    pub fn error_at(&self, mark: Mark, message: impl Into<String>) -> Error {
        self.locate(mark, Error::new(message))
    }

    /// A syntax error that says what should have come next, such as `"a shape"`.
    pub fn expected(&self, what: &str) -> Error {
        Error::syntax(format!("expected {what}")).or_at(self.token_span(self.input.at))
    }

    /// Points an error, such as one from a constructor, at the token at `mark`. An error that has
    /// a place already keeps it.
    pub fn locate(&self, mark: Mark, error: Error) -> Error {
        error.or_at(self.token_span(mark.0))
    }

    /// Adds a labelled place to an error, such as `first defined here`. The first is the fault's.
    pub fn label(&self, mark: Mark, label: &str, error: Error) -> Error {
        error.with_label(self.token_span(mark.0), label)
    }

    /// Lends the module, and a state that lasts until the end of the chunk. There is one state of
    /// each type `S`, so use a type of your own.
    pub fn with_state<S: Any + Default, T>(
        &mut self,
        borrow: impl FnOnce(&mut S, &mut Module) -> T,
    ) -> T {
        let mut states = self.input.context.dialect_states.borrow_mut();
        let mut module = LentModule(self.module_mut());
        if let Some(state) = states.iter_mut().find_map(|state| state.downcast_mut()) {
            return borrow(state, &mut module);
        }
        let mut state = S::default();
        let result = borrow(&mut state, &mut module);
        states.push(Box::new(state));
        result
    }

    #[inline]
    pub(crate) fn module_mut(&self) -> RefMut<'a, Module> {
        self.input.context.module.borrow_mut()
    }

    pub(crate) fn peek_keyword(&self) -> Option<&'a str> {
        std::str::from_utf8(tokens::peek_word(self.input)).ok().filter(|word| !word.is_empty())
    }

    /// Whether a dictionary or a region comes next, rather than the file's resources.
    #[inline]
    pub(crate) fn peek_brace(&self) -> bool {
        self.peek("{") && !self.peek("{-#")
    }

    fn token_span(&self, at: usize) -> Range<usize> {
        let text = self.input.text;
        let string_end = (text.get(at) == Some(&b'"')).then(|| scan::string_end(text, at).ok());
        at..string_end.flatten().unwrap_or_else(|| scan::word_end(text, at + 1))
    }

    #[inline]
    fn only_in_op(&self) -> Result<Span<'a>, Error> {
        let refusal = || Error::new("a type or attribute cannot hold values, blocks or regions");
        self.op_span.ok_or_else(refusal)
    }

    /// Runs one of the parser's own rules at the next token.
    #[inline]
    pub(super) fn run<T>(
        &mut self,
        mut rule: impl Parser<Input<'a>, Output = T, Error = Fault>,
    ) -> Result<T, Error> {
        let parsed = rule.parse_complete(self.input);
        let (rest, value) = parsed.map_err(|failed| report(self.input.context.text, failed))?;
        self.input = rest;
        Ok(value)
    }
}

impl fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("mark", &self.mark()).finish_non_exhaustive()
    }
}

/// The module, while a dialect has it.
struct LentModule<'a>(RefMut<'a, Module>);

impl Deref for LentModule<'_> {
    type Target = Module;

    fn deref(&self) -> &Module {
        &self.0
    }
}

impl DerefMut for LentModule<'_> {
    fn deref_mut(&mut self) -> &mut Module {
        &mut self.0
    }
}

impl Drop for LentModule<'_> {
    fn drop(&mut self) {
        // The parser would not keep it up to date.
        self.0.uses.forget();
    }
}
