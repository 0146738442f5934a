//! The bytes of an input, and reading those of a large file quickly.

use std::ops::Deref;

pub(crate) enum Contents {
    Plain(Vec<u8>),
    /// Memory of our own, not a view of the file, so no other program can change it.
    #[cfg(target_os = "linux")]
    Large(memmap2::MmapMut),
}

impl Contents {
    /// Most of a large read is the kernel finding fresh memory. That goes faster in huge pages, and
    /// on two cores.
    ///
    /// Gives `None` for a small file, and for one that changes meanwhile.
    #[cfg(target_os = "linux")]
    pub(super) fn of_large_file(path: &std::path::Path, length: usize) -> Option<Self> {
        use std::os::unix::fs::FileExt;

        use crate::syntax::threads;
        if length < threads::LARGE_BYTES {
            return None;
        }
        let file = std::fs::File::open(path).ok()?;
        let mut bytes = memmap2::MmapMut::map_anon(length).ok()?;
        // A kernel without huge pages refuses, and gives small ones.
        let _ = bytes.advise(memmap2::Advice::HugePage);
        let (front, back) = bytes.split_at_mut(length / 2);
        let (front, back) = threads::both(
            length,
            || file.read_exact_at(front, 0),
            || file.read_exact_at(back, length as u64 / 2),
        );
        let is_whole = front.and(back).is_ok() && file.metadata().ok()?.len() == length as u64;
        is_whole.then_some(Self::Large(bytes))
    }
}

impl Deref for Contents {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        match self {
            Self::Plain(bytes) => bytes,
            #[cfg(target_os = "linux")]
            Self::Large(bytes) => bytes,
        }
    }
}

impl AsRef<[u8]> for Contents {
    fn as_ref(&self) -> &[u8] {
        self
    }
}
