//! A hash of some tokens that ignores their layout, and into which an alias's hash can be spliced.
//!
//! The text is read as a polynomial at a random point, modulo a prime. Two different texts of `n`
//! bytes, however they were chosen, get the same hash with a chance of at most `n` in 2^61.

use std::hash::{BuildHasher, RandomState};
use std::sync::LazyLock;

use crate::syntax::scan::is_word_byte;

const PRIME: u64 = (1 << 61) - 1;
const BLOCK: usize = 64;
/// With the aliases that it names written out, an alias may have exponentially many prefixes.
const MOST_LISTED: usize = 64;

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

fn product(first: u64, second: u64) -> u64 {
    reduce(u128::from(first) * u128::from(second))
}

fn sum(values: &[u64]) -> u64 {
    reduce(values.iter().map(|&value| u128::from(value)).sum())
}

/// The hash of `first` and then `second`.
pub(super) fn combine(first: u64, second: u64) -> u64 {
    reduce(
        u128::from(first) * u128::from(POWERS[BLOCK]) + u128::from(second) * u128::from(second | 1),
    )
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct TextHash {
    letters: Polynomial,
    /// The `#dialect.name` before each body. Each is one number, for its name and its place.
    prefixes: Box<[u64]>,
    /// Whether there are too many, so that `prefixes` has only their sum.
    is_summed: bool,
    first: u8,
    last: [u8; 2],
}

impl TextHash {
    /// It leaves out the prefixes.
    pub(super) fn value(&self) -> u64 {
        self.letters.value()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Polynomial {
    sum: u64,
    /// The point to the power of the text's length.
    power: u64,
}

impl Polynomial {
    pub(super) const EMPTY: Self = Self { sum: 0, power: 1 };

    /// Adding the power stands for a leading 1, so that texts of different lengths differ.
    pub(super) fn value(self) -> u64 {
        reduce(u128::from(self.sum + self.power))
    }

    fn append(&mut self, sum: u128, power: u64) {
        self.sum = reduce(u128::from(self.sum) * u128::from(power) + sum);
        self.power = product(self.power, power);
    }

    pub(super) fn extend(&mut self, later: Self) {
        self.append(later.sum.into(), later.power);
    }

    pub(super) fn absorb(&mut self, bytes: &[u8]) {
        let powers = &*POWERS;
        for block in bytes.chunks(BLOCK) {
            let terms = block.iter().zip(powers[..block.len()].iter().rev());
            let sum = terms.map(|(&byte, &power)| u128::from(byte) * u128::from(power)).sum();
            self.append(sum, powers[block.len()]);
        }
    }
}

pub(super) struct Hasher {
    letters: Polynomial,
    /// Hashing many short tokens at once is much faster than one by one.
    pending: Vec<u8>,
    /// The prefixes so far. Some are sums, if `has_summed`.
    prefixes: Vec<u64>,
    has_summed: bool,
    first: u8,
    last: [u8; 2],
    after_alias: bool,
}

impl Hasher {
    pub(super) fn new() -> Self {
        Self {
            letters: Polynomial::EMPTY,
            pending: Vec::new(),
            prefixes: Vec::new(),
            has_summed: false,
            first: 0,
            last: [0; 2],
            after_alias: false,
        }
    }

    /// Adds a token. `is_spaced` says whether white space stands before it.
    #[inline(always)]
    pub(super) fn token(&mut self, token: &[u8], is_spaced: bool) {
        let (Some(&first), Some(&last)) = (token.first(), token.last()) else { return };
        self.separate(first, is_spaced || self.after_alias);
        let before_last = token.len().checked_sub(2).map_or(self.last[1], |at| token[at]);
        (self.last, self.after_alias) = ([before_last, last], false);
        match token.len() {
            1 => self.pending.push(first),
            ..=BLOCK => self.pending.extend_from_slice(token),
            _ => {
                self.flush();
                self.letters.absorb(token);
            }
        }
    }

    /// Notes the prefix of the body that comes next.
    pub(super) fn prefix(&mut self, name: &[u8]) {
        let mut hash = Polynomial::EMPTY;
        hash.absorb(name);
        self.flush();
        // Squared, the name cannot cancel out with its neighbours in a sum.
        self.prefixes.push(product(product(hash.value(), hash.value()), self.letters.power));
    }

    /// Adds what an alias stands for.
    pub(super) fn alias(&mut self, value: &TextHash) {
        self.separate(value.first, true);
        self.flush();
        self.prefixes.extend(value.prefixes.iter().map(|&it| product(it, self.letters.power)));
        self.has_summed |= value.is_summed;
        self.letters.extend(value.letters);
        (self.last, self.after_alias) = (value.last, true);
    }

    /// Gives the hash of all that was added, and starts afresh.
    pub(super) fn finish(&mut self) -> TextHash {
        self.flush();
        let is_summed = self.has_summed || self.prefixes.len() > MOST_LISTED;
        let prefixes =
            if is_summed { [sum(&self.prefixes)].into() } else { self.prefixes[..].into() };
        let Self { letters, first, last, .. } = *self;
        self.clear();
        TextHash { letters, prefixes, is_summed, first, last }
    }

    /// As [`Self::finish`], but gives only its value and the sum of its prefixes. Those go in `list`
    /// if they are all known.
    pub(super) fn finish_into(&mut self, list: &mut Vec<u64>) -> (u64, u64) {
        self.flush();
        let values = (self.letters.value(), sum(&self.prefixes));
        list.extend(self.prefixes.iter().filter(|_| !self.has_summed));
        self.clear();
        values
    }

    fn clear(&mut self) {
        self.prefixes.clear();
        (self.letters, self.first, self.last) = (Polynomial::EMPTY, 0, [0; 2]);
        (self.has_summed, self.after_alias) = (false, false);
    }

    /// White space counts only between two words, and not around the `x` of a shape.
    #[inline(always)]
    fn separate(&mut self, next: u8, is_spaced: bool) {
        let is_in_shape = match self.last {
            [_, 0] => return self.first = next,
            [b'0'..=b'9' | b'?' | b'*' | b']', b'x'] => true,
            [_, last] => last.is_ascii_digit() && next == b'x',
        };
        if is_spaced && !is_in_shape && is_word_byte(self.last[1]) && is_word_byte(next) {
            self.pending.push(b' ');
            self.last = [self.last[1], b' '];
        }
    }

    fn flush(&mut self) {
        self.letters.absorb(&self.pending);
        self.pending.clear();
    }
}
