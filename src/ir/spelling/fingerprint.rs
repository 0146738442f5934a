//! A hash of a value's full spelling, computed without spelling out its parts again.
//!
//! It reads the bytes as the digits of a number modulo the prime 2^61 - 1, so the hash of two texts
//! joined follows from the hashes of each.

use hashbrown::HashMap;

use super::{Numbering, Sink, Style, spell};
use crate::ir::store::{Id, Nodes};

const PRIME: u64 = (1 << 61) - 1;
const BASE: u64 = 0x0B5A_D4EC_EDA1_CE2B;

const fn reduce(value: u128) -> u64 {
    let folded = (value as u64 & PRIME) as u128 + (value >> 61);
    let folded = (folded as u64 & PRIME) + (folded >> 61) as u64;
    if folded >= PRIME { folded - PRIME } else { folded }
}

const fn multiply_add(a: u64, b: u64, c: u64) -> u64 {
    reduce(a as u128 * b as u128 + c as u128)
}

const BLOCK: usize = 32;

static POWERS: [u64; BLOCK + 1] = {
    let mut powers = [1; BLOCK + 1];
    let mut exponent = 1;
    while exponent <= BLOCK {
        powers[exponent] = multiply_add(powers[exponent - 1], BASE, 0);
        exponent += 1;
    }
    powers
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Fingerprint {
    hash: u64,
    /// `BASE` to the power of the length.
    shift: u64,
}

impl Fingerprint {
    const EMPTY: Self = Self { hash: 0, shift: 1 };

    #[inline]
    fn append(&mut self, other: Self) {
        *self = Self {
            hash: multiply_add(self.hash, other.shift, other.hash),
            shift: multiply_add(self.shift, other.shift, 0),
        };
    }

    #[inline]
    fn append_text(&mut self, text: &[u8]) {
        for block in text.chunks(BLOCK) {
            let digits = block
                .iter()
                .rev()
                .zip(&POWERS)
                .map(|(&byte, &power)| u128::from(byte) * u128::from(power));
            self.append(Self { hash: reduce(digits.sum()), shift: POWERS[block.len()] });
        }
    }
}

/// The fingerprints found so far, under one numbering.
#[derive(Clone, Default)]
pub(crate) struct Fingerprints(HashMap<(Id, Style), Fingerprint>);

impl Fingerprints {
    pub(crate) fn known(&self, id: Id, style: Style) -> Option<Fingerprint> {
        self.0.get(&(id, style)).copied()
    }

    pub(crate) fn record(&mut self, id: Id, style: Style, fingerprint: Fingerprint) {
        self.0.insert((id, style), fingerprint);
    }

    /// The fingerprint of a value. Those of its parts are recorded, but not its own.
    pub(crate) fn compute(
        &mut self,
        nodes: &Nodes,
        numbering: Numbering<'_>,
        id: Id,
        style: Style,
    ) -> Fingerprint {
        // Parts wait on a stack, since a chain of aliases can be far deeper than we could recurse.
        let mut waiting = Vec::new();
        loop {
            let current = waiting.last().copied().unwrap_or((id, style));
            if self.0.contains_key(&current) && waiting.pop().is_some() {
                continue;
            }
            let before = waiting.len();
            let mut hasher = Hasher {
                nodes,
                numbering,
                known: self,
                missing: &mut waiting,
                style: current.1,
                so_far: Fingerprint::EMPTY,
            };
            spell(nodes, current.0, current.1, &mut hasher);
            let fingerprint = hasher.so_far;
            if waiting.len() == before {
                let Some((id, style)) = waiting.pop() else { return fingerprint };
                self.record(id, style, fingerprint);
            }
        }
    }
}

struct Hasher<'a> {
    nodes: &'a Nodes,
    numbering: Numbering<'a>,
    known: &'a Fingerprints,
    missing: &'a mut Vec<(Id, Style)>,
    style: Style,
    so_far: Fingerprint,
}

impl Sink for Hasher<'_> {
    fn text(&mut self, text: &[u8]) {
        self.so_far.append_text(text);
    }

    fn nested(&mut self, id: Id, style: Style) {
        match self.known.known(id, style) {
            Some(fingerprint) => self.so_far.append(fingerprint),
            None => self.missing.push((id, style)),
        }
    }

    fn distinct_number(&mut self, id: Id) {
        self.number(self.numbering.of(self.nodes, id));
    }

    fn body(&mut self, nodes: &Nodes, id: Id) {
        // Interning has already hashed every body.
        if self.style == Style::Data {
            super::body(nodes, id, self)
        } else {
            self.nested(id, Style::Data)
        }
    }
}
