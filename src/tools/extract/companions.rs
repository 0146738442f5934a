//! The ops that give a symbol its meaning although it does not name them: the initializer of a global,
//! and what makes a function an entry point.

use std::borrow::Cow;

use hashbrown::{HashMap, HashSet};

use crate::outline::names::NameKind;
use crate::outline::{Class, Form, Section, WrittenOp, Zone};

pub(super) struct Companions<'p, 'a> {
    part: &'p Section<'a>,
    /// The statements that name each symbol, by the mention that defines it.
    users: HashMap<usize, Vec<usize>>,
    /// The statements that define a symbol of each name.
    namesakes: HashMap<Cow<'a, [u8]>, Vec<usize>>,
    /// The symbols that are already known to lead to a write of a kept global.
    writers: HashSet<usize>,
}

impl<'p, 'a> Companions<'p, 'a> {
    pub(super) fn new(part: &'p Section<'a>) -> Self {
        let (mut users, mut namesakes) = (HashMap::<_, Vec<_>>::new(), HashMap::<_, Vec<_>>::new());
        for mention in part.names.mentions.iter().filter(|mention| mention.kind == NameKind::Symbol)
        {
            let list = match mention.target() {
                _ if mention.defines() => {
                    namesakes.entry(mention.key(part.chunk.text())).or_default()
                }
                Some(definition) => users.entry(definition).or_default(),
                None => continue,
            };
            list.push(mention.statement());
        }
        Self { part, users, namesakes, writers: HashSet::new() }
    }

    /// The statements to keep along with a mention, if that defines a symbol.
    pub(super) fn of(&mut self, index: usize) -> Vec<usize> {
        let mention = &self.part.names.mentions[index];
        if mention.kind != NameKind::Symbol || !mention.defines() {
            return Vec::new();
        }
        let statement = mention.statement();
        let mut found = self.exports(index, statement);
        found.extend(self.users(index).filter(|&user| self.is_annotation(user)));
        found.extend(self.named_in_a_string(statement));
        if !self.roles(statement).holds_code() {
            found.extend(self.initializers(index));
        }
        found
    }

    fn roles(&self, statement: usize) -> WrittenOp<'p> {
        self.part.outline.roles(self.part.chunk.text(), statement)
    }

    fn users(&self, definition: usize) -> impl Iterator<Item = usize> {
        self.users.get(&definition).into_iter().flatten().copied()
    }

    fn stands_among_symbols(&self, statement: usize) -> bool {
        self.part.names.holds_symbols[self.part.outline.statements[statement].region()]
    }

    /// Whether an op only says something about the symbols that it names, as `spirv.EntryPoint` does.
    fn is_annotation(&self, statement: usize) -> bool {
        let Section { outline, names, .. } = self.part;
        let op = &outline.statements[statement];
        op.form != Form::Alias
            && op.results().is_empty()
            && op.next() == statement + 1
            && self.stands_among_symbols(statement)
            && (names.symbol_of(statement).is_none() || self.roles(statement).is_export())
            && !self.roles(statement).is_call()
    }

    /// The ops that run at the start and may write a global, by themselves or through what they call.
    fn initializers(&mut self, global: usize) -> Vec<usize> {
        let Section { outline, names, chunk, .. } = self.part;
        let (mut found, mut waiting) = (Vec::new(), vec![global]);
        while let Some(symbol) = waiting.pop() {
            if !self.writers.insert(symbol) {
                continue;
            }
            for user in self.users(symbol).filter(|&user| !self.roles(user).is_load()) {
                let owner = outline.outwards(user).find(|&outer| self.stands_among_symbols(outer));
                match owner.map(|owner| (owner, names.symbol_of(owner))) {
                    // A virtual machine, such as IREE's, runs this function when it loads the module.
                    Some((owner, Some(function)))
                        if *names.mentions[function].key(chunk.text()) == *b"__init" =>
                    {
                        found.push(owner)
                    }
                    Some((owner, Some(function))) if self.roles(owner).holds_code() => {
                        waiting.push(function)
                    }
                    // Of the annotations on a function, only a list of constructors runs it.
                    Some((owner, None)) if self.roles(owner).runs_at_start() => found.push(owner),
                    _ => {}
                }
            }
        }
        found
    }

    /// An export and its function have one name, and the function is in a module beside the export.
    fn exports(&self, index: usize, statement: usize) -> Vec<usize> {
        let Section { outline, names, chunk, .. } = self.part;
        let exports = |export: usize, function: usize| {
            let holder = outline.parent(function).and_then(|module| outline.parent(module));
            self.roles(export).is_export() && holder.is_some() && holder == outline.parent(export)
        };
        let namesakes = self.namesakes[&names.mentions[index].key(chunk.text())].iter().copied();
        namesakes.filter(|&other| exports(statement, other) || exports(other, statement)).collect()
    }

    /// The sibling that the op around it names by a string, as in `firrtl.circuit "Main" {`.
    fn named_in_a_string(&self, statement: usize) -> Option<usize> {
        let (outline, tokens) = (&self.part.outline, self.part.view().tokens());
        let parent = outline.parent(statement)?;
        let at = outline.statements[parent].name() + 1;
        if tokens.class(at) != Class::String || tokens.list[at].zone != Zone::Operands {
            return None;
        }
        let namesakes =
            self.namesakes.get(&crate::outline::names::symbol_key(tokens.spelling(at)))?;
        namesakes.iter().copied().find(|&other| outline.parent(other) == Some(parent))
    }
}
