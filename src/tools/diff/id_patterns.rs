//! Which `distinct` ids are the same, however many an alias holds.
//!
//! The ids are numbered as they are first met, with every alias written out, and each piece gets a hash of
//! its numbers. One more id shifts all later ones, so this only tells apart texts that are otherwise alike.

use hashbrown::HashMap;

use super::fingerprint::Polynomial;

enum IdSource {
    Id(u32),
    /// The index of one that holds ids.
    Alias(u32),
}

enum AliasIds {
    NotYetUsed(Vec<IdSource>),
    Hashed(Polynomial),
}

#[derive(Default)]
pub(super) struct IdPatterns {
    /// Those of the alias or the piece that is being read.
    current: Vec<IdSource>,
    aliases: HashMap<u32, AliasIds>,
    numbers: HashMap<u32, u32>,
}

impl IdPatterns {
    pub(super) fn add_id(&mut self, id: u32) {
        self.current.push(IdSource::Id(id));
    }

    pub(super) fn add_alias(&mut self, index: u32) {
        self.current.extend(self.aliases.contains_key(&index).then_some(IdSource::Alias(index)));
    }

    /// What was added since the last end is the value of this alias.
    pub(super) fn end_alias(&mut self, index: u32) {
        if !self.current.is_empty() {
            self.aliases.insert(index, AliasIds::NotYetUsed(std::mem::take(&mut self.current)));
        }
    }

    /// What was added since the last end is a piece. Gives its hash, if it has an id.
    pub(super) fn end_piece(&mut self) -> Option<u64> {
        self.current.first()?;
        // A chain of aliases can be far deeper than we could recurse.
        let mut outer = Vec::new();
        let mut sources = std::mem::take(&mut self.current).into_iter();
        let mut hash = Polynomial::EMPTY;
        loop {
            match sources.next() {
                Some(IdSource::Id(id)) => {
                    let next = self.numbers.len() as u32;
                    hash.absorb(&self.numbers.entry(id).or_insert(next).to_le_bytes());
                }
                Some(IdSource::Alias(index)) => match self.aliases.get_mut(&index)? {
                    AliasIds::Hashed(known) => hash.extend(*known),
                    AliasIds::NotYetUsed(own) => {
                        outer.push((index, sources, hash));
                        (sources, hash) = (std::mem::take(own).into_iter(), Polynomial::EMPTY);
                    }
                },
                None => {
                    let Some((index, rest, mut before)) = outer.pop() else {
                        return Some(hash.value());
                    };
                    self.aliases.insert(index, AliasIds::Hashed(hash));
                    before.extend(hash);
                    (sources, hash) = (rest, before);
                }
            }
        }
    }
}
