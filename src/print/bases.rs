//! The names that generated aliases get, before each is numbered.

use std::num::NonZeroU32;

use hashbrown::HashMap;

use crate::syntax::Order;

#[derive(Clone, Copy)]
pub(super) struct Base(NonZeroU32);

impl Base {
    /// Its place in [`Bases::texts`].
    pub(super) fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

#[derive(Default)]
pub(super) struct Bases {
    texts: Vec<String>,
    /// By its text, and by each name that it was asked for with.
    by_name: HashMap<String, Base>,
}

impl Bases {
    /// The base for a name that a dialect suggests.
    #[inline]
    pub(super) fn named(&mut self, name: &str) -> Base {
        self.by_name.get(name).copied().unwrap_or_else(|| self.add(name))
    }

    fn add(&mut self, name: &str) -> Base {
        let (text, next) =
            (sanitize(name), NonZeroU32::MIN.saturating_add(self.texts.len() as u32));
        let base = *self.by_name.entry_ref(&text).or_insert(Base(next));
        self.texts.extend((base.0 == next).then_some(text));
        *self.by_name.entry_ref(name).or_insert(base)
    }

    pub(super) fn texts(&self) -> &[String] {
        &self.texts
    }

    /// The place of each in alphabetical order.
    pub(super) fn ranks(&self) -> Vec<u32> {
        let mut by_text: Vec<usize> = (0..self.texts.len()).collect();
        by_text.order_by_key(|&index| &self.texts[index]);
        let mut ranks = vec![0; by_text.len()];
        (0..).zip(by_text).for_each(|(rank, index)| ranks[index] = rank);
        ranks
    }
}

/// A valid name that ends in no digit, so that no suffix can turn one name into another.
fn sanitize(name: &str) -> String {
    let mut base: String =
        name.chars().map(|c| if c.is_ascii_alphanumeric() || c == '$' { c } else { '_' }).collect();
    if !base.starts_with(|c: char| !c.is_ascii_digit()) {
        base.insert(0, '_');
    }
    if base.ends_with(|c: char| c.is_ascii_digit()) {
        base.push('_');
    }
    base
}
