//! Finding the ops that name a symbol, and renaming it with them.

use bstr::ByteSlice;
use hashbrown::HashMap;

use super::{Dialects, Symbols, symbol_name};
use crate::ir::store::{Id, Tag};
use crate::ir::{Builder, Module, Op};
use crate::syntax::{Error, quote, scan};

/// An op, one of the symbol attributes in it, and the position in that path that names the target.
type SymbolMention = (Op, Id, usize);

impl Symbols<'_> {
    /// The ops whose properties or attributes name `symbol` at any depth, in the order of the text.
    ///
    /// A name in the body of a dialect's attribute is only text, and is not seen.
    pub fn uses(&self, symbol: Op) -> Vec<Op> {
        let mut users: Vec<Op> =
            self.mentions(symbol).into_iter().map(|mention| mention.0).collect();
        users.dedup();
        users
    }

    fn mentions(&self, target: Op) -> Vec<SymbolMention> {
        let (module, nodes) = (self.module, self.module.nodes());
        let Some(name) = symbol_name(target, module) else { return Vec::new() };
        // Parts come before the whole, so one pass finds every value that holds the name.
        let mut holds_name = Vec::with_capacity(nodes.len());
        for node in nodes.ids().map(|id| nodes.get(id)) {
            let is_it = node.tag == Tag::Symbol && node.strings().any(|part| part == name);
            holds_name.push(is_it || node.parts.iter().any(|part| holds_name[part.index()]));
        }
        let mut mentions = Vec::new();
        for user in module.walk() {
            let roots: Vec<Id> =
                dictionaries(user, module).filter(|id| holds_name[id.index()]).collect();
            for id in
                module.reachable_from(roots).into_iter().filter(|&id| nodes.tag(id) == Tag::Symbol)
            {
                let mut path = nodes.get(id).strings();
                let outermost = path.next().and_then(|first| self.lookup(user, first));
                let mut named =
                    std::iter::successors(outermost, |&outer| self.inside(outer, path.next()?));
                mentions
                    .extend(named.position(|op| op == target).map(|position| (user, id, position)));
            }
        }
        mentions
    }
}

fn dictionaries(op: Op, module: &Module) -> impl Iterator<Item = Id> + use<> {
    [op.data(module).properties, op.data(module).attributes].into_iter().flatten()
}

impl Builder<'_> {
    /// Gives a symbol a new `sym_name`, and changes every use that [`Symbols::uses`] finds.
    ///
    /// # Errors
    /// If the op has no name, if a user or the op already sees a symbol with the new one, or if the
    /// body of a dialect's attribute holds the old one, where it cannot be told what it means.
    pub fn rename_symbol(
        &mut self,
        symbol: Op,
        name: impl AsRef<[u8]>,
        dialects: &Dialects,
    ) -> Result<(), Error> {
        self.live_op(symbol)?;
        let (name, symbols) = (name.as_ref(), Symbols::new(self, dialects));
        let old =
            symbol_name(symbol, self).ok_or_else(|| Error::new("the op has no `sym_name`"))?;
        let mentions = symbols.mentions(symbol);
        let mut viewers = mentions
            .iter()
            .filter(|mention| mention.2 == 0)
            .map(|mention| mention.0)
            .chain([symbol]);
        if viewers.any(|viewer| symbols.lookup(viewer, name).is_some_and(|other| other != symbol)) {
            return Err(Error::new(format!("there is already a symbol {}", quote(name))));
        }
        drop(symbols);
        if is_in_a_body(old, self) {
            return Err(Error::new(format!(
                "the body of a dialect's attribute or type may name {}",
                quote(old)
            )));
        }
        for of_user in mentions.chunk_by(|left, right| left.0 == right.0) {
            self.rename_in(of_user, name)?;
        }
        let value = self.string_attribute(name);
        self.set_attribute(symbol, "sym_name", value)
    }

    /// Changes the mentions of one op.
    fn rename_in(&mut self, mentions: &[SymbolMention], name: &[u8]) -> Result<(), Error> {
        let (user, mut changed) = (mentions[0].0, HashMap::new());
        for &(_, id, position) in mentions {
            let mut path: Vec<Vec<u8>> = self.nodes().get(id).strings().map(Into::into).collect();
            path[position] = name.into();
            changed.insert(id, self.nested_symbol_attribute(&path)?.0);
        }
        for id in self.reachable_from(dictionaries(user, self).collect()) {
            let parts: Vec<Id> =
                self.nodes().get(id).parts.iter().map(|part| changed[part]).collect();
            let new = self.with_parts(id, &parts);
            changed.entry(id).or_insert(new);
        }
        self.update_op(user, |data| {
            [&mut data.properties, &mut data.attributes]
                .into_iter()
                .flatten()
                .for_each(|id| *id = changed[id]);
        });
        Ok(())
    }
}

fn is_in_a_body(name: &[u8], module: &Module) -> bool {
    let bodies =
        module.nodes().ids().map(|id| module.nodes().get(id)).filter(|node| node.tag.is_dialect());
    let starts_with_name = |text: &[u8]| match text.first() {
        Some(b'"') => scan::string_end(text, 0)
            .is_ok_and(|end| scan::unescape(&text[1..end - 1]).is_ok_and(|it| *it == *name)),
        _ => text[..scan::word_end(text, 0)] == *name,
    };
    bodies
        .flat_map(|body| body.bytes.find_iter("@").map(move |at| &body.bytes[at + 1..]))
        .any(starts_with_name)
}
