//! A hash of a value's full spelling, computed without spelling out its parts again.
//!
//! It reads the bytes as the digits of a number modulo the prime 2^61 - 1, so the hash of two texts
//! joined follows from the hashes of each.

use hashbrown::HashMap;

use super::{Numbering, Sink, Style, spell};
use crate::ir::store::{Id, Nodes, Tag};

const PRIME: u64 = (1 << 61) - 1;
const BASE: u64 = 0x0B5A_D4EC_EDA1_CE2B;

/// A number congruent to `value`, which must be below 2^125, and is itself below 2^63.
const fn fold(value: u128) -> u64 {
    let high = (value >> 61) as u64;
    (value as u64 & PRIME) + (high & PRIME) + (high >> 61)
}

const fn multiply_add(a: u64, b: u64, c: u64) -> u64 {
    let folded = fold(a as u128 * b as u128 + c as u128);
    let folded = (folded & PRIME) + (folded >> 61);
    if folded >= PRIME { folded - PRIME } else { folded }
}

/// The terms of this many bytes add up within 64 bits.
const BLOCK: usize = 8;

static POWERS: [u64; 256] = {
    let mut powers = [1; 256];
    let mut exponent = 1;
    while exponent < powers.len() {
        powers[exponent] = multiply_add(powers[exponent - 1], BASE, 0);
        exponent += 1;
    }
    powers
};

/// What each byte is worth at each position of a block.
static TERMS: [[u64; 256]; BLOCK] = {
    let mut terms = [[0; 256]; BLOCK];
    let mut index = 0;
    while index < BLOCK * 256 {
        let (position, byte) = (index / 256, index % 256);
        terms[position][byte] = multiply_add(POWERS[BLOCK - 1 - position], byte as u64, 0);
        index += 1;
    }
    terms
};

#[inline(always)]
fn sum(bytes: &[u8], terms: &[[u64; 256]]) -> u64 {
    bytes.iter().zip(terms).map(|(&byte, terms)| terms[usize::from(byte)]).sum()
}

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
        for piece in text.chunks(POWERS.len() - 1) {
            let (head, blocks) = piece.as_rchunks::<BLOCK>();
            let mut hash = sum(head, &TERMS[BLOCK - head.len()..]);
            for block in blocks {
                hash = fold(
                    u128::from(hash) * u128::from(POWERS[BLOCK]) + u128::from(sum(block, &TERMS)),
                );
            }
            self.append(Self { hash, shift: POWERS[piece.len()] });
        }
    }
}

/// The fingerprints found so far, under one numbering.
#[derive(Clone, Default)]
pub(crate) struct Fingerprints {
    /// By id, since every dialect value has one. A shift of zero marks a gap.
    of_bodies: Vec<Fingerprint>,
    others: HashMap<(Id, Style), Fingerprint>,
}

impl Fingerprints {
    pub(crate) fn known(&self, id: Id, style: Style) -> Option<Fingerprint> {
        match style {
            Style::Data => self.of_bodies.get(id.index()).copied().filter(|known| known.shift != 0),
            _ => self.others.get(&(id, style)).copied(),
        }
    }

    pub(crate) fn record(&mut self, id: Id, style: Style, fingerprint: Fingerprint) {
        if style != Style::Data {
            self.others.insert((id, style), fingerprint);
            return;
        }
        if self.of_bodies.len() <= id.index() {
            self.of_bodies.resize(id.index() + 1, Fingerprint { hash: 0, shift: 0 });
        }
        self.of_bodies[id.index()] = fingerprint;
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
            if !waiting.is_empty() && self.known(current.0, current.1).is_some() {
                waiting.pop();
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

    /// Most prefixes fit in one block, and there is one for each reference in a body.
    #[inline]
    fn prefix(&mut self, sigil: u8, namespace: &[u8], last: u8) {
        let Some(first) = (BLOCK - 2).checked_sub(namespace.len()) else {
            return [&[sigil], namespace, &[last]].into_iter().for_each(|text| self.text(text));
        };
        let ends = TERMS[first][usize::from(sigil)] + TERMS[BLOCK - 1][usize::from(last)];
        let hash = ends + sum(namespace, &TERMS[first + 1..]);
        self.so_far.append(Fingerprint { hash, shift: POWERS[BLOCK - first] });
    }

    fn nested(&mut self, id: Id, style: Style) {
        let node = self.nodes.get(id);
        let is_cheap = match node.tag {
            Tag::Distinct => self.nodes.tag(node.parts[0]) == Tag::Unit,
            tag => tag.is_dialect() && style != Style::Data && node.parts.len() < node.words.len(),
        };
        if is_cheap {
            // All but a few bytes of it are known already, so it is not worth recording.
            let outer = std::mem::replace(&mut self.style, style);
            spell(self.nodes, id, style, self);
            self.style = outer;
            return;
        }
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
