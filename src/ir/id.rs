//! The index that every op, block, region, value, type, attribute and location is.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::num::NonZeroU32;

#[derive(Clone, Copy)]
pub(crate) struct Id {
    number: NonZeroU32,
    stamp: Stamp,
}

/// Which module made an id. Only a debug build has room for it, so only that catches mix-ups.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Stamp(#[cfg(debug_assertions)] u32);

impl Stamp {
    pub(crate) fn fresh() -> Self {
        #[cfg(debug_assertions)]
        static NEXT: std::sync::atomic::AtomicU32 = std::sync::atomic::AtomicU32::new(1);
        Self(
            #[cfg(debug_assertions)]
            NEXT.fetch_add(1, std::sync::atomic::Ordering::Relaxed),
        )
    }

    #[inline]
    pub(crate) fn id(self, index: usize) -> Id {
        Id { number: NonZeroU32::MIN.saturating_add(index as u32), stamp: self }
    }

    #[inline]
    pub(crate) fn made(self, id: Id) -> bool {
        self == id.stamp
    }

    /// The index of an id that is about to be read from the module with this stamp.
    #[inline]
    pub(crate) fn index_of(self, id: Id) -> usize {
        debug_assert!(self.made(id), "this id belongs to another module");
        id.index()
    }
}

impl Id {
    #[inline]
    pub(crate) fn stamp(self) -> Stamp {
        self.stamp
    }

    #[inline]
    pub(crate) fn index(self) -> usize {
        self.number.get() as usize - 1
    }
}

// The stamp takes no part in what follows, so that debug and release builds agree.

impl PartialEq for Id {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.number == other.number
    }
}

impl Eq for Id {}

impl Ord for Id {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.number.cmp(&other.number)
    }
}

impl PartialOrd for Id {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for Id {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.number.hash(state);
    }
}

impl fmt::Debug for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Id").field(&self.number).finish()
    }
}
