//! A copy of a chunk that the parser can read, whatever its dialects.
//!
//! An op that cannot be read becomes a generic op with the same regions and no results. Each value is
//! named after its definition, so that one which is now missing is never taken for a namesake.

use std::ops::Range;

use crate::outline::names::NameKind;
use crate::outline::{Class, Form, Segment, View};

const STAND_IN: &[u8] = b"\"stand.in\"()";

pub(super) struct StandIns<'a> {
    view: View<'a>,
    is_replaced: Vec<bool>,
}

pub(super) struct Rewritten {
    pub(super) text: Vec<u8>,
    /// Where each segment starts in the text, with its statement.
    segments: Vec<(usize, usize)>,
    /// Where each value is named in it, with that mention.
    mentions: Vec<(usize, usize)>,
}

impl Rewritten {
    pub(super) fn statement_at(&self, offset: usize) -> Option<usize> {
        let passed = self.segments.partition_point(|&(start, _)| start <= offset);
        Some(self.segments[passed.checked_sub(1)?].1)
    }

    pub(super) fn mention_at(&self, offset: usize) -> Option<usize> {
        let found = self.mentions.binary_search_by_key(&offset, |&(start, _)| start);
        Some(self.mentions[found.ok()?].1)
    }
}

impl<'a> StandIns<'a> {
    /// At first, only the custom ops that have no readable definition are replaced.
    pub(super) fn new(view: View<'a>) -> Self {
        let View { text, outline, .. } = view;
        let is_unreadable = |statement: usize| {
            let is_readable = |name: &[u8]| {
                outline.dialects.definition(name).is_some_and(|found| found.support.is_readable())
            };
            matches!(outline.statements[statement].form, Form::Custom | Form::Function)
                && !outline.is_module(text, statement)
                && !outline.full_op_name(text, statement).is_some_and(|name| is_readable(&name))
        };
        Self { view, is_replaced: (0..outline.statements.len()).map(is_unreadable).collect() }
    }

    /// Tells whether the statement was not replaced yet.
    pub(super) fn replace(&mut self, statement: usize) -> bool {
        !std::mem::replace(&mut self.is_replaced[statement], true)
    }

    /// Replaces each op that uses a missing value, and tells whether there was one.
    pub(super) fn replace_users(&mut self) -> bool {
        let mut has_replaced = false;
        for (index, mention) in self.view.names.mentions.iter().enumerate() {
            if mention.kind == NameKind::Value && !mention.defines() && self.is_unknown(index) {
                has_replaced |= self.replace(mention.statement());
            }
        }
        has_replaced
    }

    /// Whether the copy lacks the definition of a value.
    pub(super) fn is_unknown(&self, mention: usize) -> bool {
        let mentions = &self.view.names.mentions;
        mentions[mention].target().is_none_or(|target| {
            self.is_replaced[mentions[target].statement()] && self.argument_type(target).is_none()
        })
    }

    /// The type that follows a function's argument, whatever the function's dialect.
    fn argument_type(&self, definition: usize) -> Option<Range<usize>> {
        let (mention, tokens) = (&self.view.names.mentions[definition], self.view.tokens());
        let at = tokens.first_from(mention.span().start);
        let is_argument = mention.defines_inside()
            && self.view.outline.statements[mention.statement()].form == Form::Function
            && tokens.class(at + 1) == Class::Colon;
        let ty = tokens.type_at(at + 2).filter(|_| is_argument)?;
        // A bare word may be a type only in this op's own syntax.
        let text = &self.view.text[tokens.extent(&ty)];
        let is_known = tokens.class(ty.start) != Class::Word
            || crate::parse([b"!t = ", text].concat()).is_ok();
        is_known.then(|| tokens.extent(&ty))
    }

    pub(super) fn copy(&self) -> Rewritten {
        let mut copy = Rewritten { text: Vec::new(), segments: Vec::new(), mentions: Vec::new() };
        for segment in self.view.outline.segments() {
            copy.segments.push((copy.text.len(), segment.statement));
            match self.view.outline.statements[segment.statement].form {
                _ if !self.is_replaced[segment.statement] => {
                    self.write_as_it_is(&segment, &mut copy)
                }
                Form::Alias | Form::Metadata | Form::Label => {}
                _ => self.write_stand_in(&segment, &mut copy.text),
            }
            copy.text.push(b'\n');
        }
        copy
    }

    fn write_as_it_is(&self, segment: &Segment, copy: &mut Rewritten) {
        let (View { text, outline, names }, tokens) = (self.view, self.view.tokens());
        let (bytes, name) =
            (tokens.extent(&segment.tokens), outline.statements[segment.statement].name());
        // The op around it may be a stand-in, which lends no dialect.
        let full_name = outline.full_op_name(text, segment.statement);
        let mut full_name = full_name
            .filter(|_| segment.tokens.contains(&name) && tokens.class(name) == Class::Word);
        let mut copied = bytes.start;
        let mut copy_up_to = |end: usize, skipped: usize, out: &mut Vec<u8>| {
            if let Some(full) = full_name.take_if(|_| tokens.span(name).start < end) {
                out.extend([&text[copied..tokens.span(name).start], &full].concat());
                copied = tokens.span(name).end;
            }
            out.extend_from_slice(&text[copied..end]);
            copied = end + skipped;
        };
        for index in
            names.within(&bytes).filter(|&index| names.mentions[index].kind == NameKind::Value)
        {
            let mention = &names.mentions[index];
            copy_up_to(mention.span().start, mention.span().len(), &mut copy.text);
            copy.mentions.push((copy.text.len(), index));
            copy.text.extend(value_name(mention.target().unwrap_or(index)).bytes());
        }
        copy_up_to(bytes.end, 0, &mut copy.text);
    }

    fn write_stand_in(&self, segment: &Segment, out: &mut Vec<u8>) {
        let View { text, names, .. } = self.view;
        match (segment.is_first, segment.opens.is_some()) {
            (true, false) => out.extend([STAND_IN, b" : () -> ()"].concat()),
            (true, true) => out.extend([STAND_IN, b" ({"].concat()),
            (false, true) => out.extend(b"}, {"),
            (false, false) => out.extend(b"}) : () -> ()"),
        }
        let header = names.within(&self.view.tokens().extent(&segment.tokens));
        for index in header.filter(|_| segment.opens.is_some()) {
            if let Some(ty) = self.argument_type(index) {
                out.extend(
                    [
                        value_name(index).as_bytes(),
                        b" = ",
                        STAND_IN,
                        b" : () -> (",
                        &text[ty],
                        b")",
                    ]
                    .concat(),
                );
            }
        }
    }
}

fn value_name(definition: usize) -> String {
    format!("%v{definition}")
}

/// A message about the copy, with the names of the chunk.
pub(super) fn with_real_names(view: View<'_>, message: &str) -> String {
    let mut parts = message.split("%v");
    let mut restored = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (number, rest) = part.split_at(crate::syntax::scan::digits_end(part.as_bytes(), 0));
        let mention = number.parse().ok().and_then(|index: usize| view.names.mentions.get(index));
        restored += &mention
            .map_or("%v".into(), |found| String::from_utf8_lossy(found.spelling(view.text)));
        restored += if mention.is_some() { rest } else { part };
    }
    restored
}
