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
    /// on several cores.
    ///
    /// Gives `None` for a small file, and for one that changes meanwhile.
    #[cfg(target_os = "linux")]
    pub(super) fn of_large_file(path: &std::path::Path, length: usize) -> Option<Self> {
        use std::os::unix::fs::FileExt;

        use crate::syntax::parallel;
        const PIECE_BYTES: usize = 4 << 20;
        if length < parallel::LARGE_BYTES {
            return None;
        }
        let file = std::fs::File::open(path).ok()?;
        let mut bytes = memmap2::MmapMut::map_anon(length).ok()?;
        // A kernel without huge pages refuses, and gives small ones.
        let _ = bytes.advise(memmap2::Advice::HugePage);
        let pieces = bytes.chunks_mut(PIECE_BYTES).zip((0..).step_by(PIECE_BYTES));
        let read = |(piece, offset)| file.read_exact_at(piece, offset);
        parallel::in_order(length, pieces, read, |result| result).ok()?;
        (file.metadata().ok()?.len() == length as u64).then_some(Self::Large(bytes))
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
