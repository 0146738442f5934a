//! A hash of a value's full spelling, computed without spelling out its parts again.
//!
//! It reads `n` bytes as a little-endian number divided by 256^n, modulo a prime. So the hash of two
//! texts joined follows from the hashes of each, and Montgomery reduction takes eight bytes a step.

use hashbrown::HashMap;

use super::{Numbering, Sink, Style, spell};
use crate::ir::DialectValue;
use crate::ir::store::{Id, Nodes, Tag};

/// Twice a prime, plus one, so that the powers of 256 do not repeat.
const PRIME: u64 = 0x2B5A_D4EC_EDA1_E7BB;

/// What `PRIME` must be multiplied by to give -1, modulo 2^64. Each of Newton's steps doubles its bits.
const INVERSE: u64 = {
    let mut inverse = 1u64;
    while inverse.wrapping_mul(PRIME) != 1 {
        inverse = inverse.wrapping_mul(2u64.wrapping_sub(PRIME.wrapping_mul(inverse)));
    }
    inverse.wrapping_neg()
};

/// `value` divided by 2^64, modulo `PRIME`. The result is at most `PRIME` more than its high half.
#[inline(always)]
const fn divide(value: u128) -> u64 {
    let multiple = (value as u64).wrapping_mul(INVERSE) as u128 * PRIME as u128;
    ((value + multiple) >> 64) as u64
}

/// The remainder of a number below twice `PRIME`.
#[inline(always)]
const fn reduce(value: u64) -> u64 {
    if value >= PRIME { value - PRIME } else { value }
}

/// `value` times the factor that `shift` stands for.
#[inline(always)]
const fn shifted(value: u64, shift: u64) -> u64 {
    reduce(divide(value as u128 * shift as u128))
}

/// The `shift` of a text of each length.
static SHIFTS: [u64; 256] = {
    let mut shifts = [((1u128 << 64) % PRIME as u128) as u64; 256];
    let mut length = 1;
    while length < shifts.len() {
        shifts[length] = shifted(shifts[length - 1], 1 << 56);
        length += 1;
    }
    shifts
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Fingerprint {
    hash: u64,
    /// 2^64 divided by 256^n.
    shift: u64,
}

impl Fingerprint {
    const EMPTY: Self = Self { hash: 0, shift: SHIFTS[0] };

    #[inline]
    fn of_byte(byte: u8) -> Self {
        Self { hash: shifted(byte.into(), SHIFTS[1]), shift: SHIFTS[1] }
    }

    #[inline]
    fn append(&mut self, other: Self) {
        self.hash = reduce(shifted(self.hash, other.shift) + other.hash);
        self.shift = shifted(self.shift, other.shift);
    }

    #[inline]
    fn append_text(&mut self, text: &[u8]) {
        for piece in text.chunks(SHIFTS.len() - 1) {
            let (blocks, rest) = piece.as_chunks::<8>();
            let hash = blocks.iter().fold(self.hash, |hash, &block| {
                divide(u128::from(hash) + u128::from(u64::from_le_bytes(block)))
            });
            let last = match piece.last_chunk() {
                Some(&block) => u64::from_le_bytes(block) >> 8 >> (56 - 8 * rest.len()),
                None => rest.iter().rfold(0, |last, &byte| last << 8 | u64::from(byte)),
            };
            self.hash = reduce(divide(u128::from(hash + last) << (64 - 8 * rest.len())));
            self.shift = shifted(self.shift, SHIFTS[piece.len()]);
        }
    }
}

/// The fingerprints found so far, under one numbering.
#[derive(Clone, Default)]
pub(crate) struct Fingerprints {
    /// By id, since nearly every dialect value has one. A shift of zero marks a gap.
    in_full: Vec<Fingerprint>,
    others: HashMap<(Id, Style), Fingerprint>,
}

impl Fingerprints {
    #[inline]
    fn known(&self, id: Id, style: Style) -> Option<Fingerprint> {
        match style {
            Style::Full => self.in_full.get(id.index()).copied().filter(|known| known.shift != 0),
            _ => self.others.get(&(id, style)).copied(),
        }
    }

    fn record(&mut self, id: Id, style: Style, fingerprint: Fingerprint) {
        if style != Style::Full {
            self.others.insert((id, style), fingerprint);
            return;
        }
        if self.in_full.len() <= id.index() {
            self.in_full.resize(id.index() + 1, Fingerprint { hash: 0, shift: 0 });
        }
        self.in_full[id.index()] = fingerprint;
    }

    /// The fingerprint of a stored body, which is hashed only the first time.
    pub(crate) fn of_body(&mut self, nodes: &Nodes, id: Id) -> Fingerprint {
        self.known(id, Style::Data).unwrap_or_else(|| {
            let body = self.compute(nodes, Numbering::Serial, id, Style::Data);
            self.record(id, Style::Data, body);
            body
        })
    }

    /// Records a dialect's value, given the fingerprint of its body, if that is all but its prefix.
    pub(crate) fn record_body(&mut self, nodes: &Nodes, id: Id, body: Fingerprint) {
        let value = DialectValue::new(nodes, id);
        if nodes.facts(id).dotted && value.attribute_type().is_none() {
            let mut full = Fingerprint::EMPTY;
            full.append(Fingerprint::of_byte(value.sigil()));
            full.append_text(value.namespace());
            full.append(Fingerprint::of_byte(b'.'));
            full.append(body);
            self.record(id, Style::Full, full);
        }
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
            let mut hasher = FingerprintSink {
                nodes,
                numbering,
                known: self,
                missing: &mut waiting,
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

struct FingerprintSink<'a> {
    nodes: &'a Nodes,
    numbering: Numbering<'a>,
    known: &'a Fingerprints,
    missing: &'a mut Vec<(Id, Style)>,
    so_far: Fingerprint,
}

impl Sink for FingerprintSink<'_> {
    fn text(&mut self, text: &[u8]) {
        self.so_far.append_text(text);
    }

    #[inline]
    fn nested(&mut self, id: Id, style: Style) {
        let nodes = self.nodes;
        match self.known.known(id, style) {
            Some(fingerprint) => self.so_far.append(fingerprint),
            // So few bytes are not worth recording.
            None if nodes.tag(id) == Tag::Distinct
                && nodes.tag(nodes.get(id).payload()) == Tag::Unit =>
            {
                spell(nodes, id, style, self)
            }
            None => self.missing.push((id, style)),
        }
    }

    fn distinct_number(&mut self, id: Id) {
        self.number(self.numbering.of(self.nodes, id));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(text: &[u8]) -> Fingerprint {
        let mut fingerprint = Fingerprint::EMPTY;
        fingerprint.append_text(text);
        fingerprint
    }

    #[test]
    fn depends_on_every_byte_but_not_on_where_a_text_is_cut() {
        let text: Vec<u8> = (0..600u32).map(|index| 255 - (index * index / 7) as u8).collect();
        for cut in 0..text.len() {
            let (mut by_text, mut by_fingerprint) = (of(&text[..cut]), of(&text[..cut]));
            by_text.append_text(&text[cut..]);
            by_fingerprint.append(of(&text[cut..]));
            assert_eq!([by_text, by_fingerprint], [of(&text); 2], "cut at {cut}");

            let mut changed = text.clone();
            changed[cut] ^= 1;
            assert_ne!(of(&changed), of(&text), "changed at {cut}");
        }
        assert_ne!(of(b"\0a"), of(b"a"));
        assert!((0..=255).all(|byte| Fingerprint::of_byte(byte) == of(&[byte])));
    }
}
