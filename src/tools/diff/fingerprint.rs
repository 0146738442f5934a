//! A hash of some tokens that ignores their layout, and into which an alias's hash can be spliced.
//!
//! The text is read as a polynomial at a random point, modulo a prime. Two different texts of `n`
//! bytes, however they were chosen, get the same hash with a chance of at most `n` in 2^61.

use std::hash::{BuildHasher, RandomState};
use std::sync::LazyLock;

use foldhash::quality::FixedState;

use crate::syntax::scan::is_word_byte;

const PRIME: u64 = (1 << 61) - 1;
const BLOCK: usize = 64;

/// The first powers of the random point.
static POWERS: LazyLock<[u64; BLOCK + 1]> = LazyLock::new(|| {
    let (point, mut powers) = (RandomState::new().hash_one(0) % PRIME, [1; BLOCK + 1]);
    (1..=BLOCK).for_each(|n| powers[n] = reduce(u128::from(powers[n - 1]) * u128::from(point)));
    powers
});

fn reduce(value: u128) -> u64 {
    let folded = (value as u64 & PRIME) + (value >> 61) as u64;
    let folded = (folded & PRIME) + (folded >> 61);
    if folded >= PRIME { folded - PRIME } else { folded }
}

/// The hash of `first` and then `second`.
pub(super) fn combine(first: u64, second: u64) -> u64 {
    reduce(
        u128::from(first) * u128::from(POWERS[BLOCK]) + u128::from(second) * u128::from(second | 1),
    )
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct TextHash {
    sum: u64,
    /// The point to the power of the text's length.
    power: u64,
    first: u8,
    last: [u8; 2],
}

impl TextHash {
    const EMPTY: Self = Self { sum: 0, power: 1, first: 0, last: [0; 2] };

    /// Adding the power stands for a leading 1, so that texts of different lengths differ.
    pub(super) fn value(self) -> u64 {
        reduce(u128::from(self.sum + self.power))
    }

    fn append(&mut self, sum: u128, power: u64) {
        self.sum = reduce(u128::from(self.sum) * u128::from(power) + sum);
        self.power = reduce(u128::from(self.power) * u128::from(power));
    }
}

/// A hash of some names in order, their number, and which they are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct PrefixHashes {
    /// In halves, so that a piece needs no padding.
    hash: [u32; 2],
    count: u32,
    /// Each name sets one bit of each word. A list could be exponentially long, through aliases.
    marks: [u32; 4],
}

impl PrefixHashes {
    /// Whether these are what is left of `all` when some are dropped. Rarely, the marks of several
    /// names in `all` cover those of one that it lacks.
    pub(super) fn are_some_of(self, all: Self) -> bool {
        self.count < all.count && self.marks.iter().zip(all.marks).all(|(own, all)| own & !all == 0)
    }

    pub(super) fn push(&mut self, name: &[u8]) {
        let hash = FixedState::default().hash_one(name);
        let marks = [0, 8, 16, 24].map(|shift| 1 << (hash >> shift & 31));
        self.append(Self { hash: halves(hash), count: 1, marks });
    }

    pub(super) fn append(&mut self, later: Self) {
        let value = |of: Self| u64::from(of.hash[0]) << 32 | u64::from(of.hash[1]);
        let shifted = value(*self).wrapping_mul((POWERS[1] | 1).wrapping_pow(later.count));
        self.hash = halves(shifted.wrapping_add(value(later)));
        self.count = self.count.wrapping_add(later.count);
        self.marks.iter_mut().zip(later.marks).for_each(|(own, later)| *own |= later);
    }
}

fn halves(hash: u64) -> [u32; 2] {
    [(hash >> 32) as u32, hash as u32]
}

pub(super) struct Hasher {
    hash: TextHash,
    /// Hashing many short tokens at once is much faster than one by one.
    pending: Vec<u8>,
    after_alias: bool,
}

impl Hasher {
    pub(super) fn new() -> Self {
        Self { hash: TextHash::EMPTY, pending: Vec::new(), after_alias: false }
    }

    /// Adds a token. `is_spaced` says whether white space stands before it.
    #[inline(always)]
    pub(super) fn token(&mut self, token: &[u8], is_spaced: bool) {
        let (Some(&first), Some(&last)) = (token.first(), token.last()) else { return };
        self.separate(first, is_spaced || self.after_alias);
        let before_last = token.len().checked_sub(2).map_or(self.hash.last[1], |at| token[at]);
        (self.hash.last, self.after_alias) = ([before_last, last], false);
        match token.len() {
            1 => self.pending.push(first),
            ..=BLOCK => self.pending.extend_from_slice(token),
            _ => {
                self.flush();
                absorb(&mut self.hash, token);
            }
        }
    }

    /// Adds what an alias stands for.
    pub(super) fn alias(&mut self, value: TextHash) {
        self.separate(value.first, true);
        self.flush();
        self.hash.append(value.sum.into(), value.power);
        (self.hash.last, self.after_alias) = (value.last, true);
    }

    /// Gives the hash of all that was added, and starts afresh.
    pub(super) fn finish(&mut self) -> TextHash {
        self.flush();
        self.after_alias = false;
        std::mem::replace(&mut self.hash, TextHash::EMPTY)
    }

    /// White space counts only between two words, and not around the `x` of a shape.
    #[inline(always)]
    fn separate(&mut self, next: u8, is_spaced: bool) {
        let is_in_shape = match self.hash.last {
            [_, 0] => return self.hash.first = next,
            [b'0'..=b'9' | b'?' | b'*' | b']', b'x'] => true,
            [_, last] => last.is_ascii_digit() && next == b'x',
        };
        if is_spaced && !is_in_shape && is_word_byte(self.hash.last[1]) && is_word_byte(next) {
            self.pending.push(b' ');
            self.hash.last = [self.hash.last[1], b' '];
        }
    }

    fn flush(&mut self) {
        absorb(&mut self.hash, &self.pending);
        self.pending.clear();
    }
}

fn absorb(hash: &mut TextHash, bytes: &[u8]) {
    let powers = &*POWERS;
    for block in bytes.chunks(BLOCK) {
        let mut sum = 0;
        for (index, &byte) in block.iter().enumerate() {
            sum += u128::from(byte) * u128::from(powers[block.len() - 1 - index]);
        }
        hash.append(sum, powers[block.len()]);
    }
}
