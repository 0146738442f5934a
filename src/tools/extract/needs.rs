//! Finding the statements that some symbols need.

use std::borrow::Cow;
use std::ops::Range;

use hashbrown::HashMap;

use super::companions::Companions;
use crate::outline::names::NameKind;
use crate::outline::{Form, Section};

/// How much of a statement is kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kept {
    Not,
    /// It holds something that is kept, so its own text stays, around that.
    Frame,
    Whole,
}

struct NeedSearch<'p, 'a> {
    part: &'p Section<'a>,
    shallow: bool,
    kept: Vec<Kept>,
    /// Kept bytes whose names are still to be followed.
    pending: Vec<Range<usize>>,
    /// The definitions of each symbol's name, until they are kept for an alias that has it.
    namesakes: HashMap<Cow<'a, [u8]>, Vec<usize>>,
}

/// What is kept of each statement. Those inside one that is kept whole may be left unmarked.
pub(super) fn of(part: &Section<'_>, wanted: &[usize], shallow: bool) -> Vec<Kept> {
    let kept = vec![Kept::Not; part.outline.statements.len()];
    let mut namesakes = HashMap::<_, Vec<_>>::new();
    for &(_, definition) in &part.names.symbols {
        let key = part.names.mentions[definition].key(part.chunk.text());
        namesakes.entry(key).or_default().push(definition);
    }
    let mut search = NeedSearch { part, shallow, kept, pending: Vec::new(), namesakes };
    wanted.iter().for_each(|&statement| search.keep(statement, Kept::Whole));
    let mut companions = Companions::new(part);
    while let Some(bytes) = search.pending.pop() {
        for mention in part.names.within(&bytes).filter(|_| !shallow) {
            companions.of(mention).into_iter().for_each(|found| search.keep(found, Kept::Whole));
        }
        part.names.within(&bytes).for_each(|mention| search.follow(mention));
    }
    search.kept
}

impl NeedSearch<'_, '_> {
    fn follow(&mut self, index: usize) {
        let Section { outline, names, chunk, .. } = self.part;
        let (mention, text) = (&names.mentions[index], chunk.text());
        let is_symbol = mention.kind == NameKind::Symbol;
        if mention.defines() || is_symbol && self.shallow {
            return;
        }
        let leads_on = text[mention.span().end..].trim_ascii_start().starts_with(b"::");
        if is_symbol && outline.statements[mention.statement()].form == Form::Alias {
            // It is looked up wherever the alias is used, so it may mean any symbol of its name.
            let mut definitions = self.namesakes.remove(&mention.key(text)).unwrap_or_default();
            definitions.retain(|&it| self.keep_definition(it, leads_on) == Kept::Frame);
            self.namesakes.insert(mention.key(text), definitions);
        } else if let Some(definition) = mention.target() {
            self.keep_definition(definition, leads_on);
        }
    }

    /// `leads_on` says whether the use is followed by `::`.
    fn keep_definition(&mut self, definition: usize, leads_on: bool) -> Kept {
        let definition = &self.part.names.mentions[definition];
        let roles = self.part.outline.roles(self.part.chunk.text(), definition.statement());
        let how = match definition.kind {
            // Of `@module::@f` only `@f` is needed. What another kind of op needs is not known.
            NameKind::Symbol if leads_on && roles.is_module() => Kept::Frame,
            NameKind::Value if definition.defines_inside() => Kept::Frame,
            _ => Kept::Whole,
        };
        self.keep(definition.statement(), how);
        how
    }

    fn keep(&mut self, statement: usize, how: Kept) {
        let outline = &self.part.outline;
        if self.kept[statement] >= how {
            return;
        }
        if how == Kept::Whole {
            self.pending.push(outline.bytes_of(statement));
            self.kept[statement..outline.statements[statement].next()].fill(Kept::Whole);
        }
        for frame in outline.outwards(statement).skip(usize::from(how == Kept::Whole)) {
            if self.kept[frame] != Kept::Not {
                break;
            }
            self.keep_frame(frame);
        }
    }

    /// Keeps an op's own text, and the labels and terminators that its regions need to be valid.
    fn keep_frame(&mut self, statement: usize) {
        let Section { outline, names, chunk, .. } = self.part;
        self.kept[statement] = Kept::Frame;
        let Range { mut start, end } = outline.bytes_of(statement);
        for region in outline.regions_of(statement) {
            let inside = outline.bytes_in(region);
            self.pending.push(std::mem::replace(&mut start, inside.end)..inside.start);
            let mut children = outline.children(region).peekable();
            while let Some(child) = children.next() {
                let is_label = |it: usize| outline.statements[it].form == Form::Label;
                let may_be_terminator = children.peek().is_none_or(|&next| is_label(next))
                    && !outline.is_module(chunk.text(), statement)
                    && names.symbol_of(child).is_none()
                    && outline.statements[child].next() == child + 1;
                if (is_label(child) || may_be_terminator) && self.kept[child] == Kept::Not {
                    self.kept[child] = Kept::Whole;
                    self.pending.push(outline.bytes_of(child));
                }
            }
        }
        self.pending.push(start..end);
    }
}
