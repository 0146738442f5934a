//! Which `distinct` ids are the same, however many an alias holds.
//!
//! The ids are numbered as they are first met, with every alias written out, and each piece gets a hash of
//! its numbers. One more id shifts all later ones, so this only tells apart texts that are otherwise alike.

use std::ops::Range;

use hashbrown::HashMap;

use super::fingerprint::Polynomial;

#[derive(Clone, Copy)]
enum IdSource {
    Id(u32),
    /// Its place in `IdPatterns::aliases`.
    Alias(u32),
}

enum AliasIds {
    /// Its part of `IdPatterns::sources`.
    NotYetUsed(Range<usize>),
    Hashed(Polynomial),
}

/// Of one chunk.
#[derive(Default)]
pub(super) struct IdPatterns {
    /// Those of each alias, and from `current` on those of the alias or the piece that is being read.
    sources: Vec<IdSource>,
    current: usize,
    aliases: Vec<AliasIds>,
    numbers: HashMap<u32, u32>,
}

impl IdPatterns {
    pub(super) fn add_id(&mut self, id: u32) {
        self.sources.push(IdSource::Id(id));
    }

    /// Adds a use of an alias that holds an id. So many of the chunk's aliases have ended since it did.
    pub(super) fn add_alias(&mut self, later_aliases: usize) {
        self.sources.push(IdSource::Alias((self.aliases.len() - 1 - later_aliases) as u32));
    }

    /// What was added since the last end is the value of the next alias.
    pub(super) fn end_alias(&mut self) {
        let start = std::mem::replace(&mut self.current, self.sources.len());
        self.aliases.push(AliasIds::NotYetUsed(start..self.current));
    }

    /// What was added since the last end is a piece. Gives its hash, if it has an id.
    pub(super) fn end_piece(&mut self) -> Option<u64> {
        let mut sources = Some(self.current..self.sources.len()).filter(|it| !it.is_empty())?;
        // A chain of aliases can be far deeper than we could recurse.
        let (mut hash, mut outer) = (Polynomial::EMPTY, Vec::new());
        loop {
            match sources.next().map(|index| self.sources[index]) {
                Some(IdSource::Id(id)) => {
                    let next = self.numbers.len() as u32;
                    hash.absorb(&self.numbers.entry(id).or_insert(next).to_le_bytes());
                }
                Some(IdSource::Alias(alias)) => match &self.aliases[alias as usize] {
                    AliasIds::Hashed(known) => hash.extend(*known),
                    AliasIds::NotYetUsed(own) => {
                        outer.push((alias, sources, hash));
                        (sources, hash) = (own.clone(), Polynomial::EMPTY);
                    }
                },
                None => {
                    let Some((alias, rest, mut before)) = outer.pop() else { break };
                    self.aliases[alias as usize] = AliasIds::Hashed(hash);
                    before.extend(hash);
                    (sources, hash) = (rest, before);
                }
            }
        }
        self.sources.truncate(self.current);
        Some(hash.value())
    }
}
