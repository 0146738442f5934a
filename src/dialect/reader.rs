//! The parser as a dialect sees it.

use std::any::Any;
use std::cell::RefMut;
use std::fmt;
use std::ops::{Deref, DerefMut, Range};

use crate::ir::store::Id;
use crate::ir::{Attribute, Block, Integer, Module, Region, Type, Value};
use crate::syntax::{Error, quote, scan};

/// A result, and the offset of the token after it.
type Read<T> = Result<(T, usize), Error>;

/// The parser's own rules, which a [`Reader`] calls at an offset of the chunk.
pub(crate) trait Host {
    fn module(&self) -> RefMut<'_, Module>;
    /// What a dialect remembers within one chunk.
    fn states(&self) -> RefMut<'_, Vec<Box<dyn Any>>>;
    fn descend(&self) -> Result<(), Error>;
    fn ascend(&self);
    fn starts_type(&self, at: usize) -> bool;
    fn ty(&self, at: usize) -> Read<Type>;
    fn attribute(&self, at: usize) -> Read<Attribute>;
    fn dictionary(&self, at: usize) -> Read<Attribute>;
    fn dimensions(&self, at: usize) -> Read<Vec<Option<u64>>>;
    fn integer(&self, at: usize) -> Read<Integer>;
    fn float(&self, at: usize) -> Read<f64>;
    fn string(&self, at: usize) -> Read<Vec<u8>>;
    fn symbol(&self, at: usize) -> Read<Vec<u8>>;
    fn value_name(&self, at: usize) -> Read<ValueName>;
    fn trailing_location(&self, at: usize) -> Read<TrailingLocation>;
    fn successor(&self, at: usize) -> Read<Block>;
    fn region(&self, at: usize, arguments: &[Argument]) -> Read<Region>;
    fn operand(&self, name: ValueName, ty: Type) -> Result<Value, Error>;
}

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

/// Reads the body of a type or attribute, or the custom syntax of an op, token by token.
///
/// It skips white space and comments. An error that you return without a place is reported at the
/// start of the type, attribute or op.
pub struct Reader<'a> {
    /// The chunk, up to the end of what may be read.
    text: &'a [u8],
    pub(crate) at: usize,
    host: &'a dyn Host,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(text: &'a [u8], at: usize, host: &'a dyn Host) -> Self {
        Self { text, at: scan::trivia_end(text, at), host }
    }

    /// The module being read, for making types and attributes.
    pub fn module(&mut self) -> impl DerefMut<Target = Module> {
        LentModule(self.host.module())
    }

    /// Whether `token` comes next. It is a keyword, punctuation, or a sigil such as `%`.
    pub fn peek(&self, token: &str) -> bool {
        let continues = |next: &u8| {
            token.bytes().next().is_some_and(scan::is_word_start) && scan::is_word_byte(*next)
        };
        self.text[self.at..].starts_with(token.as_bytes())
            && !self.text.get(self.at + token.len()).is_some_and(continues)
    }

    /// Whether a type comes next.
    pub fn peek_type(&self) -> bool {
        self.host.starts_type(self.at)
    }

    /// Whether a number comes next, with or without a minus sign.
    pub fn peek_number(&self) -> bool {
        let sign = self.peek("-").then(|| scan::trivia_end(self.text, self.at + 1));
        self.text.get(sign.unwrap_or(self.at)).is_some_and(u8::is_ascii_digit)
    }

    /// Skips a keyword or punctuation if it comes next, and tells whether it did.
    pub fn eat(&mut self, token: &str) -> bool {
        let found = self.peek(token);
        if found {
            self.at = scan::trivia_end(self.text, self.at + token.len());
        }
        found
    }

    /// Skips a keyword or punctuation, which must come next.
    pub fn expect(&mut self, token: &str) -> Result<(), Error> {
        if self.eat(token) { Ok(()) } else { Err(self.expected(&quote(token))) }
    }

    /// Reads any bare word.
    pub fn keyword(&mut self) -> Result<&'a str, Error> {
        let word = &self.text[self.at..scan::word_end(self.text, self.at)];
        let word = std::str::from_utf8(word)
            .ok()
            .filter(|_| scan::is_word(word))
            .ok_or_else(|| self.expected("a keyword"))?;
        self.eat(word);
        Ok(word)
    }

    /// Reads an integer that fits `T`, in decimal or hexadecimal, with or without a minus sign.
    pub fn integer<T: TryFrom<i128>>(&mut self) -> Result<T, Error> {
        let start = self.mark();
        let value = self.read(Host::integer)?.to_i128().and_then(|value| value.try_into().ok());
        value.ok_or_else(|| self.error_at(start, "integer is out of range"))
    }

    /// Reads a decimal number such as `-1.5e3`. Use an attribute where the exact bits matter.
    pub fn float(&mut self) -> Result<f64, Error> {
        self.read(Host::float)
    }

    /// Reads a string literal, and returns the bytes that it stands for.
    pub fn string(&mut self) -> Result<Vec<u8>, Error> {
        self.read(Host::string)
    }

    /// Reads `@name`, and returns the name.
    pub fn symbol(&mut self) -> Result<Vec<u8>, Error> {
        self.read(Host::symbol)
    }

    /// Reads dimensions that each end in `x`, such as `4x?x`. `None` is `?`.
    pub fn dimensions(&mut self) -> Result<Vec<Option<u64>>, Error> {
        self.read(Host::dimensions)
    }

    /// Reads any type.
    pub fn ty(&mut self) -> Result<Type, Error> {
        self.read(Host::ty)
    }

    /// Reads any attribute.
    pub fn attribute(&mut self) -> Result<Attribute, Error> {
        self.read(Host::attribute)
    }

    /// Reads `{key = value}` if it comes next, and returns its entries.
    pub fn optional_dictionary(&mut self) -> Result<Vec<(Vec<u8>, Attribute)>, Error> {
        if !self.peek("{") || self.peek("{-#") {
            return Ok(Vec::new());
        }
        let dictionary = self.read(Host::dictionary)?;
        let module = self.host.module();
        let entries = crate::ir::Dictionary::new(module.nodes(), Some(dictionary.0)).iter();
        Ok(entries.map(|(key, value)| (key.to_vec(), value)).collect())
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
        self.host.descend().map_err(|error| error.or_at(self.token_span(self.at)))?;
        let result = read(self);
        self.host.ascend();
        result
    }

    /// Reads `%name` in an op. Give it to [`operand`](Self::operand) or [`argument`](Self::argument).
    pub fn value_name(&mut self) -> Result<ValueName, Error> {
        self.read(Host::value_name)
    }

    /// Looks a name up as an operand of the given type. It may be defined further on.
    pub fn operand(&mut self, name: ValueName, ty: Type) -> Result<Value, Error> {
        self.host.operand(name, ty)
    }

    /// Declares an argument for [`region`](Self::region), and reads its `loc(...)` if that is next.
    pub fn argument(&mut self, name: ValueName, ty: Type) -> Result<Argument, Error> {
        self.host.module().own_type(ty)?;
        Ok(Argument { name, ty, location: self.read(Host::trailing_location)? })
    }

    /// Reads `^block` in an op.
    pub fn successor(&mut self) -> Result<Block, Error> {
        self.read(Host::successor)
    }

    /// Reads `{ ops }` in an op. Inside, ops of this dialect may leave out the namespace.
    pub fn region(&mut self, arguments: &[Argument]) -> Result<Region, Error> {
        self.read(|host, at| host.region(at, arguments))
    }

    /// The place of the next token.
    pub fn mark(&self) -> Mark {
        Mark(self.at)
    }

    /// An error that points at the token at `mark`.
    pub fn error_at(&self, mark: Mark, message: impl Into<String>) -> Error {
        self.locate(mark, Error::new(message))
    }

    /// A syntax error that says what should have come next, such as `"a shape"`.
    pub fn expected(&self, what: &str) -> Error {
        Error::syntax(format!("expected {what}")).or_at(self.token_span(self.at))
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
        let mut states = self.host.states();
        if let Some(state) = states.iter_mut().find_map(|state| state.downcast_mut()) {
            return borrow(state, &mut LentModule(self.host.module()));
        }
        let mut state = S::default();
        let result = borrow(&mut state, &mut LentModule(self.host.module()));
        states.push(Box::new(state));
        result
    }

    fn token_span(&self, at: usize) -> Range<usize> {
        let is_string = self.text.get(at) == Some(&b'"');
        let string_end = is_string.then(|| scan::string_end(self.text, at).ok()).flatten();
        at..string_end.unwrap_or_else(|| scan::word_end(self.text, at + 1))
    }

    fn read<T>(
        &mut self,
        rule: impl FnOnce(&(dyn Host + 'a), usize) -> Read<T>,
    ) -> Result<T, Error> {
        let (value, next) = rule(self.host, self.at)?;
        self.at = next;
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
