//! Reading the log of `--mlir-print-ir-after-all`, to see what each pass did.
//!
//! A log may be far larger than memory, so it is given in parts of any size.
//!
//! ```
//! use mlir_text::log::Log;
//!
//! let mut log = Log::new();
//! let mut dumps = log.push("// -----// IR Dump After A (a) //----- //\nmodule {\n  my.op\n}\n")?;
//! dumps.extend(log.push("// -----// IR Dump After B (b) //----- //\nmodule {\n}\n")?);
//! dumps.extend(log.finish()?);
//!
//! assert_eq!((dumps[1].pass(), dumps[1].changed(), dumps[1].ops()), ("b", Some(true), 1));
//! # Ok::<(), mlir_text::Error>(())
//! ```

// `reader` cuts the text into dumps. `judge` gives each its verdict: `matching` tells which op it is
// of, and `history` what that op looked like before.
mod dump;
#[cfg(feature = "cli")]
mod files;
mod header;
mod history;
mod input;
mod judge;
mod matching;
mod reader;

use std::fmt;

use crate::diff::Differ;
use crate::syntax::InOrder;
use crate::{Dialects, Error};
pub use dump::Dump;
pub use header::When;
use reader::DumpCutter;

/// A log that is being read. It keeps the latest dump of each op, and the dumps after one whose pass
/// has not been judged yet.
#[derive(Default)]
pub struct Log {
    reader: DumpCutter,
    order: InOrder<Dump>,
}

impl Log {
    /// An empty log, whose dumps are compared as [`Differ::new`] does.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets how dumps are compared.
    #[must_use]
    pub fn differ(mut self, differ: Differ) -> Self {
        self.reader.digester.differ = differ.for_dumps();
        self
    }

    /// Sets the text that [`Dump::found`] counts. One like an op's name counts only as a whole name.
    #[must_use]
    pub fn find(mut self, text: impl AsRef<[u8]>) -> Self {
        self.reader.digester.wanted = Some(memchr::memmem::Finder::new(&text).into_owned());
        self
    }

    /// Gives the compiler's input, so that the first pass is judged too. As far as `dialects` can read
    /// it, its spelling does not count.
    ///
    /// # Errors
    /// If it is not text, or has several chunks.
    pub fn input(mut self, text: impl AsRef<[u8]>, dialects: &Dialects) -> Result<Self, Error> {
        self.reader.input = Some(input::CompilerInput::new(text.as_ref(), dialects)?);
        Ok(self)
    }

    /// Reads on, and gives the next dumps in order. One that was printed before its pass comes only
    /// once its op has been seen again.
    ///
    /// # Errors
    /// If the log is not text, or one dump or line is past the limit on input.
    pub fn push(&mut self, bytes: impl AsRef<[u8]>) -> Result<Vec<Dump>, Error> {
        let judged = self.reader.push(bytes.as_ref())?;
        Ok(self.ordered(judged))
    }

    /// Ends the log, and gives the dumps that were still open.
    ///
    /// # Errors
    /// As for [`push`](Self::push), and if the lines end in CR alone.
    pub fn finish(mut self) -> Result<Vec<Dump>, Error> {
        let judged = self.reader.finish()?;
        Ok(self.ordered(judged))
    }

    /// Reads a log file, in UTF-8 or UTF-16, or a folder that `--mlir-print-ir-tree-dir` wrote. The
    /// dumps come in order, and an error is the last item.
    #[cfg(feature = "cli")]
    pub fn read(
        self,
        path: &std::path::Path,
    ) -> impl Iterator<Item = Result<Dump, Error>> + Send + use<> {
        let (mut judged, mut order) = (self.read_unordered(path), InOrder::default());
        std::iter::from_fn(move || {
            loop {
                if let Some(dump) = order.pop() {
                    return Some(Ok(dump));
                }
                match judged.next()? {
                    Ok(dump) => order.insert(dump.index(), dump),
                    Err(error) => return Some(Err(error)),
                }
            }
        })
    }

    /// As [`Self::read`], but each dump comes as soon as it is judged, so that none waits in memory.
    #[cfg(feature = "cli")]
    pub(crate) fn read_unordered(self, path: &std::path::Path) -> files::JudgedDumps {
        files::JudgedDumps::new(self.reader, path)
    }

    fn ordered(&mut self, judged: Vec<Dump>) -> Vec<Dump> {
        judged.into_iter().for_each(|dump| self.order.insert(dump.index(), dump));
        std::iter::from_fn(|| self.order.pop()).collect()
    }
}

impl fmt::Debug for Log {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Log").field("dumps", &self.reader.dumps).finish_non_exhaustive()
    }
}
