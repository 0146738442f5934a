//! The parser's state and errors.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::ops::Range;
use std::sync::Arc;

use hashbrown::HashMap;

use super::aliases::AliasTable;
use super::custom::Defined;
use super::depth::Depth;
use super::distincts::Distincts;
use super::input::{Input, Parsed};
use super::memo::ReadTexts;
use super::properties::KnownProperties;
use super::reader::Mark;
use super::repeats::Repeats;
use super::runs::Awaited;
use super::scopes::Scopes;
use crate::dialect::Dialects;
use crate::ir::store::Id;
use crate::ir::{Body, Module, OpName};
use crate::syntax::text_map::TextMap;
use crate::syntax::token::Lexer;
use crate::syntax::{Chunk, Error, limits, quote, scan};

pub(super) type Failed = nom::Err<Fault>;

/// The first definition of each type that has a name of its own, as LLVM's structs may.
pub(super) type NamedTypes = HashMap<Vec<u8>, (Id, Mark)>;

pub(super) struct Context<'a> {
    pub(super) text: &'a [u8],
    pub(super) dialects: &'a Dialects,
    pub(super) module: RefCell<Module>,
    pub(super) aliases: RefCell<AliasTable>,
    pub(super) scopes: RefCell<Scopes>,
    pub(super) distincts: RefCell<Distincts>,
    pub(super) named_types: RefCell<NamedTypes>,
    pub(super) dialect_states: RefCell<Vec<Box<dyn Any>>>,
    /// The last body read, whose buffers the next can use.
    pub(super) spare_body: Cell<Body>,
    pub(super) memo: ReadTexts,
    pub(super) repeats: RefCell<Repeats>,
    pub(super) op_names: RefCell<TextMap<OpName>>,
    /// By the index of the op's name.
    pub(super) known_properties: RefCell<Vec<KnownProperties>>,
    /// The definition of each op name met in custom syntax, if it has one that can be read.
    pub(super) definitions: RefCell<HashMap<Box<[u8]>, Option<Defined>>>,
    /// What each constant of a definition is in this module.
    pub(super) constants: RefCell<HashMap<usize, Id>>,
    /// The namespace that an op name without one has.
    pub(super) default_dialect: RefCell<Option<Arc<str>>>,
    /// Entries of dictionaries that ops share through an alias, and that each will print.
    pub(super) shared_entries: Cell<usize>,
    /// The most bytes that one constant took while it was read. The module may keep fewer.
    pub(super) largest_constant: Cell<usize>,
    /// The most bytes that the module may hold.
    pub(super) size_limit: u64,
    pub(super) depth: &'a Depth,
    pub(super) first_line: u32,
    /// A line's number, and the offset at which it starts.
    pub(super) line_start: Cell<(u32, usize)>,
    pub(super) awaited: Option<&'a Awaited>,
}

impl<'a> Context<'a> {
    pub(super) fn new(chunk: &Chunk<'a>, dialects: &'a Dialects, depth: &'a Depth) -> Self {
        Self {
            text: chunk.text(),
            dialects,
            module: RefCell::default(),
            aliases: RefCell::default(),
            scopes: RefCell::default(),
            distincts: RefCell::default(),
            named_types: RefCell::default(),
            dialect_states: RefCell::default(),
            spare_body: Cell::default(),
            memo: ReadTexts::new(chunk.text()),
            repeats: RefCell::default(),
            op_names: RefCell::default(),
            known_properties: RefCell::default(),
            definitions: RefCell::default(),
            constants: RefCell::default(),
            default_dialect: RefCell::default(),
            shared_entries: Cell::new(0),
            largest_constant: Cell::new(0),
            size_limit: limits::output_bytes(chunk.text().len()),
            depth,
            first_line: chunk.line(),
            line_start: Cell::new((1, 0)),
            awaited: None,
        }
    }

    /// Refuses to hold `extra` more bytes if a short text has already made us store too much.
    #[inline]
    pub(super) fn check_size(&self, module: &Module, extra: usize) -> Result<(), Error> {
        if (module.footprint() + 4 * self.shared_entries.get() + extra) as u64 > self.size_limit {
            return Err(limits::too_much_ir());
        }
        Ok(())
    }
}

/// Why a rule did not match.
pub(super) enum Fault {
    /// The token at an offset is not what was wanted. It is cheap, as it may be backtracked over.
    Expected(u32, &'static str),
    Reported(Error),
}

impl nom::error::ParseError<Input<'_>> for Fault {
    fn from_error_kind(input: Input<'_>, _: nom::error::ErrorKind) -> Self {
        Self::Expected(input.at as u32, "something else")
    }

    fn append(_: Input<'_>, _: nom::error::ErrorKind, other: Self) -> Self {
        other
    }
}

#[inline]
pub(super) fn expected<T>(input: Input<'_>, what: &'static str) -> Result<T, Failed> {
    Err(nom::Err::Error(Fault::Expected(input.at as u32, what)))
}

#[cold]
pub(super) fn fail(error: Error) -> Failed {
    nom::Err::Failure(Fault::Reported(error))
}

/// Fails with `error`, placed at the text from `start` up to `rest` unless it has a place.
#[cold]
pub(super) fn fail_at(start: Input<'_>, rest: Input<'_>, error: Error) -> Failed {
    fail(error.or_at(span(start, rest)))
}

pub(super) fn span(start: Input<'_>, rest: Input<'_>) -> Range<usize> {
    let from = start.at;
    from..from + start.context.text[from..rest.at].trim_ascii_end().len()
}

pub(super) fn report(text: &[u8], failed: Failed) -> Error {
    let (at, what) = match failed {
        nom::Err::Error(Fault::Reported(error)) | nom::Err::Failure(Fault::Reported(error)) => {
            return error;
        }
        nom::Err::Error(Fault::Expected(at, what))
        | nom::Err::Failure(Fault::Expected(at, what)) => (at as usize, what),
        nom::Err::Incomplete(_) => (text.len(), "more input"),
    };
    let (found, span) = match Lexer::starting_at(text, at).next() {
        Some(Ok(token)) if text[token.span().start].is_ascii() => {
            (quote(&text[token.span()]), token.span())
        }
        Some(_) => {
            let end = scan::run_end(text, at + 1, |byte| !byte.is_ascii());
            (quote(&text[at..end]), at..end)
        }
        None => ("the end of the input".into(), text.trim_ascii_end().len()..text.len()),
    };
    Error::syntax(format!("expected {what}, found {found}"))
        .with_label(span, format!("expected {what}"))
}

/// Makes something in the module. An error is placed at the text from `start` up to `rest`.
#[inline]
pub(super) fn build<'a, T>(
    start: Input<'a>,
    rest: Input<'a>,
    make: impl FnOnce(&mut Module) -> Result<T, Error>,
) -> Parsed<'a, T> {
    let mut module = start.context.module.borrow_mut();
    match start.context.check_size(&module, 0).and_then(|()| make(&mut module)) {
        Ok(made) => Ok((rest, made)),
        Err(error) => Err(fail_at(start, rest, error)),
    }
}

/// Runs a rule one level deeper.
#[inline]
pub(super) fn nested<'a, T>(
    input: Input<'a>,
    rule: impl FnOnce(Input<'a>) -> Parsed<'a, T>,
) -> Parsed<'a, T> {
    input.context.depth.descend().map_err(|error| fail_at(input, input, error))?;
    let result = rule(input);
    input.context.depth.ascend();
    result
}
