//! The lines of text in a node, and above a cluster.

use std::ops::Range;

use bstr::ByteSlice;

use super::flow::{Holder, Subject};
use crate::outline::{Class, Role, View, Zone};
use crate::tools::type_aliases::TypeAliases;
use crate::tools::value_types::ValueTypes;
use crate::{Dialects, Parser};

/// In characters: a constant, a string or anything in brackets; and a whole line.
const LONGEST_PART: usize = 32;
const LONGEST_LINE: usize = 64;
const MOST_TYPES: usize = 4;

pub(super) struct Labels<'a> {
    view: View<'a>,
    types: ValueTypes<'a>,
    /// Two layouts may differ only in what a label has no room for, so their aliases say more.
    aliases: TypeAliases<'a>,
}

impl<'a> Labels<'a> {
    pub(super) fn new(view: View<'a>, dialects: &Dialects) -> Self {
        let aliases = TypeAliases::of(view.outline, view.text);
        Self {
            view,
            types: ValueTypes::new(view, Some(Parser::new().dialects(dialects.clone()))),
            aliases,
        }
    }

    pub(super) fn of_node(&self, subject: Subject) -> Vec<String> {
        let (View { outline, names, text }, tokens) = (self.view, self.view.tokens());
        let lines = match subject {
            Subject::Op(statement) => self.of_op(statement),
            Subject::Block(statement) => {
                vec![tokens.spelling(outline.statements[statement].name()).to_str_lossy().into()]
            }
            Subject::Argument(mention) => {
                let name = names.mentions[mention].spelling(text).to_str_lossy().into();
                [name].into_iter().chain(self.types.of(mention)).collect()
            }
        };
        lines
            .iter()
            .filter(|line| !line.is_empty())
            .map(|line| shortened(line.as_bytes(), LONGEST_LINE))
            .collect()
    }

    pub(super) fn of_cluster(&self, holder: Holder) -> String {
        let (View { outline, names, text }, tokens) = (self.view, self.view.tokens());
        let label = match holder {
            Holder::Op(statement) => {
                let symbol = names.symbol_of(statement).map(|it| names.mentions[it].spelling(text));
                bstr::join(" ", outline.op_name(text, statement).into_iter().chain(symbol))
            }
            Holder::Block => Vec::new(),
            Holder::Region { number, opener } => {
                let word = tokens.word(opener - 1);
                let is_keyword =
                    !word.is_empty() && word.iter().all(u8::is_ascii_lowercase) && word != b"index";
                if is_keyword { word.to_vec() } else { format!("region {number}").into_bytes() }
            }
        };
        shortened(&label, LONGEST_LINE)
    }

    /// Its results and name, its operands and attributes, and its result types. Where those cannot be
    /// told, it has the types that it is written with.
    fn of_op(&self, index: usize) -> Vec<String> {
        let (View { outline, text, .. }, tokens) = (self.view, self.view.tokens());
        let statement = &outline.statements[index];
        let rest: Vec<_> = tokens.outer(statement.name() + 1..statement.tokens().end).collect();
        let is_location =
            |&at: &usize| tokens.word(at) == b"loc" && tokens.class(at + 1) == Class::OpenParen;
        let rest = &rest[..rest.iter().position(is_location).unwrap_or(rest.len())];
        let first_type = rest.iter().position(|&at| tokens.list[at].zone == Zone::Types);
        let (operands, written_types) = rest.split_at(first_type.unwrap_or(rest.len()));

        let results = self.joined(&Vec::from_iter(statement.results()), LONGEST_PART);
        let name = outline.op_name(text, index).unwrap_or(tokens.spelling(statement.name()));
        let title = format!("{} {}", shortened(results.as_bytes(), LONGEST_PART), name.as_bstr());
        let mut lines = vec![title.trim_start().to_owned(), self.joined(operands, LONGEST_PART)];
        if !results.is_empty() {
            let mut types = (self.types.results(index))
                .unwrap_or_else(|| vec![self.joined(written_types, LONGEST_LINE)]);
            if types.len() > MOST_TYPES {
                let hidden = types.drain(MOST_TYPES - 1..).count();
                types.push(format!("and {hidden} more"));
            }
            lines.extend(
                types
                    .into_iter()
                    .map(|ty| self.aliases.put_back(ty.as_bytes()).to_str_lossy().into_owned()),
            );
        }
        lines
    }

    /// These tokens with what they enclose, but no region.
    fn joined(&self, outer: &[usize], longest_part: usize) -> String {
        let (tokens, mut line) = (self.view.tokens(), String::new());
        let is_region = |at: usize| matches!(tokens.list[at].role, Role::Region | Role::Regions);
        for &at in outer.iter().filter(|&&at| !is_region(at)).take(LONGEST_LINE) {
            let bytes: Range<usize> = tokens.extent(&(at..tokens.after(at)));
            line += if tokens.written_tight(at) { "" } else { " " };
            line += &shortened(&self.view.text[bytes], longest_part);
        }
        line.trim_start().to_owned()
    }
}

/// `text` on one line of at most `longest` characters. A closing bracket or quote stays.
fn shortened(text: &[u8], longest: usize) -> String {
    let words = text.fields_with(char::is_whitespace).flat_map(|word| word.chars().chain([' ']));
    let mut kept: Vec<char> = words.take(longest + 2).collect();
    if kept.len() <= longest + 1 {
        kept.pop();
    } else {
        kept.truncate(longest - 2);
        kept.push('…');
        kept.extend(
            text.last().filter(|last| b">])}\"".contains(last)).map(|&last| char::from(last)),
        );
    }
    kept.into_iter().collect()
}
