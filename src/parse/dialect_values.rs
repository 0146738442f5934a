//! What starts with `#` or `!`: alias references, and the types and attributes of dialects.

use std::ops::Range;

use bstr::ByteSlice;
use nom::Parser;

use super::aliases::undefined_alias;
use super::attributes::distinct;
use super::context::{Failed, build, expected, fail, nested};
use super::input::{Input, Parsed};
use super::reader::Reader;
use super::tokens::{advance, after, peek, t, unescape};
use super::types::any_type;
use crate::ir::spelling::{self, Numbering, Style};
use crate::ir::store::{Id, Tag};
use crate::ir::{Attribute, Body, Type};
use crate::syntax::{Error, body, scan, search};

/// The alias name that comes next, with its sigil.
#[inline(always)]
pub(super) fn peek_alias<'a>(input: Input<'a>, sigil: u8) -> Option<&'a [u8]> {
    let end = (peek(input) == Some(sigil)).then(|| scan::alias_end(input.text, input.at + 1))??;
    (end > input.at + 1).then(|| &input.text[input.at..end])
}

pub(super) fn dialect_type_or_alias(input: Input<'_>) -> Parsed<'_, Type> {
    match peek_alias(input, b'!') {
        Some(name) => alias(input, name),
        None => dialect_value(input, b'!'),
    }
    .map(|(rest, id)| (rest, Type(id)))
}

pub(super) fn dialect_attribute_or_alias(input: Input<'_>) -> Parsed<'_, Attribute> {
    if let Some(name) = peek_alias(input, b'#') {
        return alias(input, name).map(|(rest, id)| (rest, Attribute(id)));
    }
    let (rest, id) = dialect_value(input, b'#')?;
    let takes_type = input.context.module.borrow().nodes().tag(id) == Tag::DialectAttribute;
    match after(t!(":"), any_type).parse_complete(rest)? {
        (rest, Some(ty)) if takes_type => {
            build(input, rest, |module| module.with_attribute_type(id, ty).map(Attribute))
        }
        _ => Ok((rest, Attribute(id))),
    }
}

#[inline(always)]
pub(super) fn alias<'a>(input: Input<'a>, name: &[u8]) -> Parsed<'a, Id> {
    let (context, span) = (input.context, input.at..input.at + name.len());
    match context.alias(span.clone()) {
        Some(id) => Ok((advance(input, name.len()), id)),
        None => Err(fail(undefined_alias(context.text, span))),
    }
}

/// The parts of `#namespace.data` or `#namespace<data>`, with spans of the chunk.
pub(super) struct WrittenValue<'w> {
    tag: Tag,
    pub(super) namespace: &'w [u8],
    /// The start of the body that an op's syntax leaves out, such as the mnemonic.
    implied: &'w str,
    pub(super) data: Range<usize>,
    pub(super) dotted: bool,
    /// The whole, from its sigil.
    pub(super) span: Range<usize>,
}

impl<'w> WrittenValue<'w> {
    pub(super) fn scan(text: &'w [u8], start: usize) -> Result<Self, Error> {
        let name_end = scan::name_end(text, start + 1);
        let end = if text.get(name_end) == Some(&b'<') {
            scan::body_end(text, name_end)?
        } else {
            name_end
        };
        let dot = text[start..name_end]
            .iter()
            .position(|&byte| byte == b'.')
            .map(|length| start + length);
        Ok(Self {
            tag: if text[start] == b'!' { Tag::DialectType } else { Tag::DialectAttribute },
            namespace: &text[start + 1..dot.unwrap_or(name_end)],
            implied: "",
            data: dot.map_or(name_end + 1..end.max(name_end + 2) - 1, |dot| dot + 1..end),
            dotted: dot.is_some(),
            span: start..end,
        })
    }
}

fn dialect_value(input: Input<'_>, sigil: u8) -> Parsed<'_, Id> {
    if !matches!(*input.rest(), [first, next, ..] if first == sigil && scan::is_name_byte(next)) {
        return expected(input, "a name after the sigil");
    }
    written_value(input, &WrittenValue::scan(input.text, input.at).map_err(fail)?)
}

/// A value that an op writes stripped: `implied` and the text up to `end` are its body.
pub(super) fn stripped_value<'a>(
    input: Input<'a>,
    end: usize,
    tag: Tag,
    namespace: &str,
    implied: &str,
) -> Parsed<'a, Id> {
    let (namespace, span) = (namespace.as_bytes(), input.at..end);
    written_value(
        input,
        &WrittenValue { tag, namespace, implied, data: span.clone(), dotted: false, span },
    )
}

fn written_value<'a>(input: Input<'a>, written: &WrittenValue<'_>) -> Parsed<'a, Id> {
    let mnemonic = mnemonic_of(input, written);
    let read = by_its_dialect(input, written, mnemonic)
        .map_err(|error| fail(error.or_at(written.span.clone())))?
        .or_else(|| by_its_definition(input, written, mnemonic));
    Ok((advance(input, written.span.len()), read.map_or_else(|| dialect_body(input, written), Ok)?))
}

/// The word that starts a body, and the offset after it.
type Mnemonic<'w> = (&'w str, usize);

/// Lets the dialect read the value, if it is known and wants to.
#[inline]
fn by_its_dialect(
    input: Input<'_>,
    written: &WrittenValue<'_>,
    (mnemonic, end): Mnemonic<'_>,
) -> Result<Option<Id>, Error> {
    let Some(dialect) = input.context.dialects.get(written.namespace) else { return Ok(None) };
    let mut reader = Reader::new(input.ending_at(written.data.end).starting_at(end));
    let id = match written.tag {
        Tag::DialectType => dialect.parse_type(mnemonic, &mut reader)?.map(|ty| ty.0),
        _ => dialect.parse_attribute(mnemonic, &mut reader)?.map(|attribute| attribute.0),
    };
    if id.is_some() && reader.input.at < written.data.end {
        return Err(reader.expected("the end of the body"));
    }
    Ok(id)
}

/// Gives the value its one spelling, if it has a definition and fits it.
#[inline]
fn by_its_definition(
    input: Input<'_>,
    written: &WrittenValue<'_>,
    (mnemonic, end): Mnemonic<'_>,
) -> Option<Id> {
    let definition =
        input.context.dialects.value_definition(written.tag, written.namespace, mnemonic)?;
    let mut reader = Reader::new(input.ending_at(written.data.end).starting_at(end));
    let items = reader
        .nested(|reader| Ok(definition.read(reader)))
        .ok()?
        .filter(|_| reader.input.at >= written.data.end)?;
    definition.make(&items, &mut reader.module_mut())
}

#[inline]
fn mnemonic_of<'a: 'w, 'w>(input: Input<'a>, written: &WrittenValue<'w>) -> Mnemonic<'w> {
    let text = &input.context.text[..written.data.end];
    // A body may print in the other form, so the dialect must see the same mnemonic in both.
    let start = scan::trivia_end(text, written.data.start);
    match (text.get(start), written.implied) {
        (Some(&first), "") if scan::is_word_start(first) => {
            let end = scan::word_end(text, start);
            (std::str::from_utf8(&text[start..end]).unwrap_or_default(), end)
        }
        (_, implied) => (implied.trim_end(), start),
    }
}

/// Keeps a body as text, but for the values nested in it.
fn dialect_body(input: Input<'_>, written: &WrittenValue<'_>) -> Result<Id, Failed> {
    let context = input.context;
    let (text, namespace) = (&context.text[..written.data.end], written.namespace);
    let mut scanner = BodyScanner {
        input: input.ending_at(text.len()),
        // Only in a dialect that supplies alias names can a nested dialect value become an alias.
        text_until: if context.dialects.supplies_alias_names(namespace) { 0 } else { text.len() },
        passed_return: false,
    };
    let mut body = Body { was_dotted: written.dotted, ..context.spare_body.take() };
    body.text.clear();
    body.nested.clear();
    body.text(written.implied);
    let (mut copied, mut at) = (written.data.start, written.data.start);
    // The formatter takes a stripped value for part of its op and may wrap it, which this undoes.
    let is_stripped = written.span == written.data;
    let mut breaks = is_stripped.then(|| body::line_breaks(text, written.data.clone()).peekable());
    let mut copy = |scanner: &BodyScanner<'_>, body: &mut Body, mut span: Range<usize>| {
        while let Some(breaks) = &mut breaks
            && let Some(gap) = breaks.next_if(|gap| gap.start < span.end)
        {
            if gap.start >= span.start {
                scanner.append(body, &text[span.start..gap.start]);
                body.text(joint(text, &gap));
                span.start = gap.end.min(span.end);
            }
        }
        scanner.append(body, &text[span]);
    };
    while at < text.len() {
        let (found, next) = scanner.step(at)?;
        if let Some((start, id)) = found.filter(|found| found.0 >= copied) {
            copy(&scanner, &mut body, copied..start);
            body.value(id, false);
            copied = next;
        }
        at = next;
    }
    copy(&scanner, &mut body, copied..text.len());
    let made = context.module.borrow_mut().make_dialect_value(written.tag, namespace, &body, None);
    context.spare_body.set(body);
    made.map_err(|error| fail(error.or_at(written.span.clone())))
}

/// What stands for a line break: a space, but none just inside a bracket, unless that made an arrow.
fn joint(text: &[u8], gap: &Range<usize>) -> &'static str {
    match (text[..gap.start].last(), text.get(gap.end)) {
        (Some(b'-'), _) => " ",
        (Some(b'<' | b'(' | b'[' | b'{'), _) | (_, Some(b'>' | b')' | b']' | b'}' | b',')) => "",
        _ => " ",
    }
}

/// A file must mean the same whichever line breaks it is saved with.
fn append_with_line_feeds(body: &mut Body, text: &[u8]) {
    for line in text.split_inclusive(|&byte| byte == b'\n') {
        match line.strip_suffix(b"\n") {
            Some(line) => body
                .text(&line[..line.rfind_not_byteset(b"\r").map_or(0, |last| last + 1)])
                .text("\n"),
            None => body.text(line),
        };
    }
}

/// A nested value with its offset, if one was found, and the offset at which to go on.
type NextInBody = Result<(Option<(usize, Id)>, usize), Failed>;

struct BodyScanner<'a> {
    /// It ends with the body.
    input: Input<'a>,
    /// Up to here, dialect values are left as text.
    text_until: usize,
    passed_return: bool,
}

impl BodyScanner<'_> {
    #[inline]
    fn append(&self, body: &mut Body, text: &[u8]) {
        match self.passed_return {
            true => append_with_line_feeds(body, text),
            false => _ = body.text(text),
        }
    }

    fn step(&mut self, from: usize) -> NextInBody {
        const KEYWORD: &[u8] = b"distinct";
        let text = self.input.text;
        let at = search::first_of(self.input.padded(), from, *b"\"#![/\r");
        match text.get(at) {
            Some(b'\r') => {
                self.passed_return = true;
                Ok((None, at + 1))
            }
            Some(b'"') => {
                if let Some(inside) = scan::plain_string(self.input.padded(), at) {
                    return Ok((None, at + inside.len() + 2));
                }
                let end = scan::string_end(text, at).map_err(fail)?;
                unescape(text, at, end).map_err(fail)?;
                Ok((None, end))
            }
            Some(b'[') if text[from..at].ends_with(KEYWORD) => {
                self.distinct(at - KEYWORD.len(), at)
            }
            Some(b'/') => Ok((None, body::comment_end(text, at).unwrap_or(at + 1))),
            Some(b'#' | b'!') => self.after_sigil(at),
            _ => Ok((None, at + 1)),
        }
    }

    fn distinct(&mut self, start: usize, bracket: usize) -> NextInBody {
        let close = scan::digits_end(self.input.text, bracket + 1);
        if close == bracket + 1 || !self.input.text[close..].starts_with(b"]<") {
            return Ok((None, bracket + 1));
        }
        let end = match self.input.text[close..].starts_with(b"]<>") {
            true => close + "]<>".len(),
            false => scan::body_end(self.input.text, close + 1).map_err(fail)?,
        };
        let (rest, attribute) = nested(self.input.starting_at(start).ending_at(end), distinct)?;
        if rest.at == end { Ok((Some((start, attribute.0)), end)) } else { expected(rest, "`>`") }
    }

    fn after_sigil(&mut self, start: usize) -> NextInBody {
        let (context, text) = (self.input.context, self.input.text);
        let end = scan::alphanumerics_end(self.input.padded(), start + 1, *b"_$-").min(text.len());
        if !matches!(text.get(end), Some(b'<' | b'.')) {
            // A name that nothing defines is text.
            let value = context.alias(start..end);
            return Ok((value.map(|id| (start, id)), end));
        }
        let end = scan::name_bytes_end(text, end);
        let written =
            (start >= self.text_until).then(|| WrittenValue::scan(text, start).ok()).flatten();
        let Some(written) = written else { return Ok((None, end)) };
        if let Some(id) = self.nested_dialect_value(&written)? {
            return Ok((Some((start, id)), written.span.end));
        }
        if written.tag == Tag::DialectAttribute
            || !context.dialects.supplies_alias_names(written.namespace)
        {
            self.text_until = written.span.end;
        }
        Ok((None, end))
    }

    /// The value, provided that it prints just as it is written: a body's text is never respelled.
    fn nested_dialect_value(&mut self, written: &WrittenValue<'_>) -> Result<Option<Id>, Failed> {
        let context = self.input.context;
        let (namespace, data) = (
            written.namespace,
            &self.input.text[written.data.start.min(written.span.end)..written.span.end],
        );
        let mnemonic = &data[..scan::name_bytes_end(data, 0)];
        let prints_dotted = written.dotted
            && mnemonic.first().is_some_and(u8::is_ascii_alphabetic)
            && !mnemonic.iter().any(|byte| b"$-".contains(byte));
        // Reading a known type has effects, such as defining a struct, that mere text must not have.
        let is_known_type =
            written.tag == Tag::DialectType && context.dialects.get(namespace).is_some();
        if !prints_dotted
            || !scan::is_word(namespace)
            || is_known_type
            || context.depth.descend().is_err()
        {
            return Ok(None);
        }
        let result = match by_its_dialect(self.input, written, mnemonic_of(self.input, written)) {
            Ok(None) => dialect_body(self.input, written).map(Some),
            Ok(Some(id)) => {
                let module = context.module.borrow();
                let spelled = spelling::expand(
                    module.nodes(),
                    Numbering::Serial,
                    id,
                    Style::Full,
                    written.span.len(),
                );
                Ok((spelled.complete && spelled.text == self.input.text[written.span.clone()])
                    .then_some(id))
            }
            Err(_) => Ok(None),
        };
        context.depth.ascend();
        result
    }
}
