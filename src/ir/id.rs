//! The index that every op, block, region, value, type, attribute and location is.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU32, Ordering};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Id {
    number: NonZeroU32,
    stamp: Stamp,
}

/// An id that is kept inside its module, and so needs no stamp.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Unstamped(NonZeroU32);

/// Which module made an id.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Stamp(u32);

impl Stamp {
    pub(crate) fn fresh() -> Self {
        static NEXT: AtomicU32 = AtomicU32::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }

    #[inline]
    pub(crate) fn id(self, index: usize) -> Id {
        Id { number: NonZeroU32::MIN.saturating_add(index as u32), stamp: self }
    }

    #[inline]
    pub(crate) fn on(self, Unstamped(number): Unstamped) -> Id {
        Id { number, stamp: self }
    }

    #[inline]
    pub(crate) fn made(self, id: Id) -> bool {
        self == id.stamp
    }

    /// The index of an id that is known to be of the module with this stamp.
    #[inline]
    pub(crate) fn index_of(self, id: Id) -> usize {
        debug_assert!(self.made(id), "this id belongs to another module");
        id.index()
    }
}

impl Id {
    #[inline]
    pub(crate) fn unstamped(self) -> Unstamped {
        Unstamped(self.number)
    }

    #[inline]
    pub(crate) fn stamp(self) -> Stamp {
        self.stamp
    }

    #[inline]
    pub(crate) fn index(self) -> usize {
        self.number.get() as usize - 1
    }
}

// One table holds the ids of one module, so the stamp would only cost time.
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
