//! Comparing two texts of any dialect by their statements, whatever their names and layout.
//!
//! ```
//! use mlir_text::diff::Differ;
//!
//! let old = "%0 = my.one\n%1 = my.negate %0\n";
//! let new = "%0 = my.zero\n%1 = my.one\n%2 = my.negate %1\n";
//! let hunks = Differ::new().diff(old, new)?;
//! assert_eq!(hunks[0].to_string(), "@@ -1,2 +1,3 @@\n+%0 = my.zero\n %1 = my.one\n %2 = my.negate %1\n");
//! # Ok::<(), mlir_text::Error>(())
//! ```

// `read` and `shape` make a `digest` of each text. `units` pairs the symbols, `align` lines up the
// statements of each pair, `compare` checks what those use, and `hunks` shows the result.
mod alias_names;
mod aliases;
mod align;
mod compare;
pub(crate) mod digest;
mod fingerprint;
mod hunks;
mod id_patterns;
pub(crate) mod names;
mod private;
mod read;
mod shape;
#[cfg(feature = "cli")]
pub(crate) mod steps;
mod units;
#[cfg(feature = "cli")]
pub(crate) mod words;

use crate::Dialects;
use crate::syntax::{Error, Lines};
use alias_names::ShownAliases;
use digest::Digest;
pub use hunks::{Change, Hunk};

/// Compares texts. By default layout, comments, locations and the names of values, blocks and
/// aliases do not count, nor the numbers of `distinct` ids and private functions. Any other difference
/// in spelling does, and so do the names of ports and wires in a hardware dialect.
#[derive(Clone, Debug)]
#[must_use]
pub struct Differ {
    locations: bool,
    names: bool,
    split: bool,
    dialects: Dialects,
    /// Whether each text is one op of a pass log, and not a whole file.
    reads_dumps: bool,
}

impl Default for Differ {
    fn default() -> Self {
        Self::new()
    }
}

impl Differ {
    /// A comparison with the default options.
    pub fn new() -> Self {
        Self {
            locations: false,
            names: false,
            split: true,
            dialects: Dialects::default(),
            reads_dumps: false,
        }
    }

    /// Sets whether the locations of ops and arguments count.
    pub fn locations(self, locations: bool) -> Self {
        Self { locations, ..self }
    }

    /// Sets whether the names of values, blocks and aliases count.
    pub fn names(self, names: bool) -> Self {
        Self { names, ..self }
    }

    /// Sets whether a `// -----` line ends a chunk, as it does by default, or is only a comment.
    pub fn split(self, split: bool) -> Self {
        Self { split, ..self }
    }

    /// Sets the definitions that tell which ops are functions, and whose names count.
    pub fn dialects(self, dialects: Dialects) -> Self {
        Self { dialects, ..self }
    }

    /// The same comparison for the dumps of a log, each of which is one op.
    pub(crate) fn for_dumps(self) -> Self {
        Self { split: false, reads_dumps: true, ..self }
    }

    /// The statements that differ. There is no hunk only if the texts are the same IR.
    ///
    /// # Errors
    /// If a text is bytecode, UTF-16, or too large.
    pub fn diff(&self, old: impl AsRef<[u8]>, new: impl AsRef<[u8]>) -> Result<Vec<Hunk>, Error> {
        let [old, new] = self.digests([old.as_ref(), new.as_ref()]);
        self.compare(&old?, &new?)
    }

    pub(crate) fn compare(&self, old: &Digest<'_>, new: &Digest<'_>) -> Result<Vec<Hunk>, Error> {
        if old.equals(new, new.all()) {
            return Ok(Vec::new());
        }
        let changed = aliases::changed(self, old, new)?;
        let digests = [old, changed.as_ref().map_or(new, |changed| &changed.digest)];
        let mut rows = compare::rows(digests);
        if changed.is_none() {
            compare::list_other_ids(digests, &mut rows);
        }
        let mut shown = aliases::lacking(digests, &rows);
        for (side, shown) in shown.iter_mut().enumerate() {
            shown.extend(changed.iter().flat_map(|changed| &changed.pairs).map(|pair| pair[side]));
            shown.sort_unstable();
            shown.dedup();
        }
        let lines = digests.map(|digest| Lines::of(&digest.text));
        // Where names count, they may be all that differs.
        let names =
            if self.names { ShownAliases::default() } else { ShownAliases::of(digests, &rows) };
        Ok(hunks::of_aliases(digests, &lines, shown, &names)
            .into_iter()
            .chain(hunks::of_rows(digests, &lines, &rows, &names))
            .collect())
    }
}
