//! The type of a value: from the text where that says it, and from the parser where it does not.

use std::cell::OnceCell;
use std::ops::Range;

use hashbrown::HashMap;

use crate::ir::Op;
use crate::outline::names::{Act, NameKind};
use crate::outline::{Class, Form, Role, View};
use crate::syntax::{Lines, Position};
use crate::{Module, Parser};

pub(crate) struct ValueTypes<'a> {
    view: View<'a>,
    parser: Option<Parser>,
    parsed: OnceCell<Option<ParsedChunk>>,
}

struct ParsedChunk {
    module: Module,
    lines: Lines,
    ops: HashMap<Position, Op>,
}

impl<'a> ValueTypes<'a> {
    /// The chunk is parsed at most once, and only if a type is asked for that its text does not show.
    pub(crate) fn new(view: View<'a>, parser: Option<Parser>) -> Self {
        Self { view, parser: parser.map(|parser| parser.verify(false)), parsed: OnceCell::new() }
    }

    /// The type of the value that a mention names.
    pub(crate) fn of(&self, mention: usize) -> Option<String> {
        let View { outline, names, .. } = self.view;
        let (tokens, used) = (self.view.tokens(), names.mentions[mention]);
        let definition = names.mentions[used.target().filter(|_| used.kind == NameKind::Value)?];
        let at = tokens.first_from(definition.span().start);
        let statement = &outline.statements[definition.statement()];
        if definition.act == Act::DefinesInside || statement.form == Form::Label {
            let written = tokens.type_at(at + 2).filter(|_| tokens.class(at + 1) == Class::Colon);
            return written.map(|ty| self.spelt(&ty));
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
        self.results(definition.statement())?.into_iter().nth(index)
    }

    /// The types of the results of an op that has some.
    pub(crate) fn results(&self, statement: usize) -> Option<Vec<String>> {
        match self.view.outline.statements[statement].form {
            Form::Generic => self.written_results(statement),
            _ => self.parsed_results(statement),
        }
    }

    fn spelt(&self, tokens: &Range<usize>) -> String {
        String::from_utf8_lossy(&self.view.text[self.view.tokens().extent(tokens)]).into_owned()
    }

    fn written_results(&self, statement: usize) -> Option<Vec<String>> {
        let (tokens, statement) = (self.view.tokens(), &self.view.outline.statements[statement]);
        let mut outside = tokens.outer(statement.name()..statement.tokens().end);
        let colon = outside.find(|&at| tokens.list[at].role == Role::TypeColon)?;
        let results = tokens.after_group(colon + 1, Class::OpenParen)? + 1;
        let types = match tokens.list.get(results)?.class {
            Class::OpenParen => tokens.items(results),
            _ => vec![tokens.type_at(results)?],
        };
        Some(types.iter().map(|ty| self.spelt(ty)).collect())
    }

    fn parsed_results(&self, statement: usize) -> Option<Vec<String>> {
        let ParsedChunk { module, lines, ops } =
            self.parsed.get_or_init(|| self.parse()).as_ref()?;
        let name = self.view.tokens().span(self.view.outline.statements[statement].name());
        let results = ops.get(&lines.position(name.start))?.results(module);
        Some(results.map(|value| value.ty(module).display(module).to_string()).collect())
    }

    fn parse(&self) -> Option<ParsedChunk> {
        let module = self.parser.as_ref()?.parse(self.view.text).ok()?;
        let mut ops = HashMap::new();
        // An op that the syntax implies, such as a terminator, has the position of its parent.
        for op in module.walk().filter(|op| op.results(&module).len() > 0) {
            if let Some(position) = op.position(&module) {
                ops.entry(position).or_insert(op);
            }
        }
        Some(ParsedChunk { module, lines: Lines::of(self.view.text), ops })
    }
}
