//! What the text tells about a definition.

use std::ops::Range;

use crate::Parser;
use crate::outline::names::{Act, NameKind};
use crate::outline::{Class, Form, Role, View};
use crate::syntax::Lines;

/// A larger chunk is not parsed just to learn the type of one value.
const LARGEST_PARSED: usize = 4 << 20;
/// How many aliases are followed in search of a location's position.
const MOST_STEPS: usize = 64;

impl View<'_> {
    /// The type of the value that a mention names. `parser` is asked where the text does not say.
    pub(crate) fn type_of(self, mention: usize, parser: &Parser) -> Option<String> {
        let (tokens, used) = (self.tokens(), self.names.mentions[mention]);
        let definition =
            self.names.mentions[used.target().filter(|_| used.kind == NameKind::Value)?];
        let (at, statement) = (
            tokens.first_from(definition.span().start),
            &self.outline.statements[definition.statement()],
        );
        let spelt = |range: Range<usize>| {
            String::from_utf8_lossy(&self.text[tokens.extent(&range)]).into_owned()
        };
        if definition.act == Act::DefinesInside || statement.form == Form::Label {
            return (tokens.class(at + 1) == Class::Colon)
                .then(|| tokens.type_at(at + 2))?
                .map(spelt);
        }
        let count = |at: usize| match tokens.class(at + 1) {
            Class::Colon => str::from_utf8(tokens.spelling(at + 2)).ok()?.parse().ok(),
            _ => Some(1u32),
        };
        let earlier =
            (statement.results().start..at).filter(|&it| tokens.class(it) == Class::Value);
        let number = tokens.result_number(tokens.first_from(used.span().start)).unwrap_or(0);
        let index = earlier.map(|it| count(it).map(|it| it as usize)).sum::<Option<usize>>()?
            + number as usize;
        match statement.form {
            Form::Generic => self.generic_result(definition.statement(), index).map(spelt),
            _ => self.parsed_result(definition.statement(), index, parser),
        }
    }

    fn generic_result(self, statement: usize, index: usize) -> Option<Range<usize>> {
        let (tokens, statement) = (self.tokens(), &self.outline.statements[statement]);
        let outside = std::iter::successors(Some(statement.name()), |&at| Some(tokens.after(at)));
        let colon = outside
            .take_while(|&at| at < statement.tokens().end)
            .find(|&at| tokens.list[at].role == Role::TypeColon)?;
        let results = tokens.after_group(colon + 1, Class::OpenParen)? + 1;
        match tokens.class(results) {
            Class::OpenParen => tokens.items(results).into_iter().nth(index),
            _ => tokens.type_at(results).filter(|_| index == 0),
        }
    }

    fn parsed_result(self, statement: usize, index: usize, parser: &Parser) -> Option<String> {
        let module =
            parser.parse(Some(self.text).filter(|text| text.len() <= LARGEST_PARSED)?).ok()?;
        let name = self.tokens().span(self.outline.statements[statement].name());
        let position = Lines::of(self.text).position(name.start);
        // An op that the syntax implies, such as a terminator, has the position of its parent.
        let op = module
            .walk()
            .find(|op| op.position(&module) == Some(position) && op.results(&module).len() > 0)?;
        Some(op.results(&module).nth(index)?.ty(&module).display(&module).to_string())
    }

    /// The first `"file":line:column` that the alias of a location leads to.
    pub(crate) fn source_position(self, definition: usize) -> Option<String> {
        let tokens = self.tokens();
        let value = |mention: usize| {
            self.outline.statements[self.names.mentions[mention].statement()].tokens()
        };
        let mut open = Vec::from_iter(
            Some(value(definition)).filter(|it| tokens.word(it.start + 2) == b"loc"),
        );
        for _ in 0..MOST_STEPS {
            let rest = open.last_mut()?;
            let is_file =
                |at| tokens.class(at) == Class::String && tokens.class(at + 1) == Class::Colon;
            let is_use =
                |at| tokens.class(at) == Class::Reference && tokens.class(at + 1) != Class::Equals;
            match rest.find(|&at| is_file(at) || is_use(at)) {
                Some(at) if is_file(at) => {
                    let end = if tokens.class(at + 3) == Class::Colon { at + 5 } else { at + 3 };
                    let parts = (at..end.min(tokens.list.len())).flat_map(|at| tokens.spelling(at));
                    return Some(
                        String::from_utf8_lossy(
                            &parts.copied().filter(|&it| it != b'"').collect::<Vec<_>>(),
                        )
                        .into_owned(),
                    );
                }
                Some(at) => open.extend(
                    self.names
                        .at(tokens.span(at).start)
                        .and_then(|it| self.names.mentions[it].target())
                        .map(value),
                ),
                None => _ = open.pop(),
            }
        }
        None
    }
}
