//! Cutting symbols out of a text of any dialect, with all that they need.
//!
//! ```
//! use mlir_text::extract::Extractor;
//!
//! let source = "#big = 100\n#small = 1\nmy.global @a = #big\nmy.global @b = #small\n";
//! assert_eq!(Extractor::new().extract(source, ["@b"])?, "#small = 1\nmy.global @b = #small\n");
//! # Ok::<(), mlir_text::Error>(())
//! ```

mod companions;
mod needs;
pub(super) mod path;
pub(super) mod resources;
mod write;

use crate::Dialects;
use crate::outline::Section;
use crate::syntax::{Error, Text, split};
use path::Path;

use crate::syntax::scan::line_ending;

/// Extracts symbols. What is kept stays as it was written.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Extractor {
    shallow: bool,
    dialects: Dialects,
}

impl Extractor {
    /// An extractor that keeps the symbols, aliases and resources that the named symbols need.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets whether other symbols are left out, even though the result may then not be valid.
    pub fn shallow(self, shallow: bool) -> Self {
        Self { shallow, ..self }
    }

    /// Sets the definitions that tell which ops are modules, functions and calls.
    pub fn dialects(self, dialects: Dialects) -> Self {
        Self { dialects, ..self }
    }

    /// The named symbols in their enclosing ops. A name is `@f`, `@"quoted name"` or
    /// `@outer::@inner`. In each chunk, it means the outermost symbols whose path ends like it.
    ///
    /// # Errors
    /// If a name is malformed or no chunk has it, if a chunk that has it is damaged, or if the source
    /// is bytecode, UTF-16, or too large.
    pub fn extract(
        &self,
        source: impl AsRef<[u8]>,
        names: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Text, Error> {
        let source = source.as_ref();
        let paths: Vec<_> =
            names.into_iter().map(|name| Path::of(name.as_ref())).collect::<Result<_, _>>()?;
        let (mut out, mut is_found, mut known) = (Vec::new(), vec![false; paths.len()], Vec::new());
        for chunk in split(source)? {
            let (part, mut wanted) =
                (Section::read_with(source, chunk, &self.dialects), Vec::new());
            for (path, is_found) in paths.iter().zip(&mut is_found) {
                let found = path.find(&part);
                *is_found |= !found.is_empty();
                wanted.extend(found);
            }
            known.extend(path::symbols(&part));
            if wanted.is_empty() {
                continue;
            }
            part.refuse_damage()?;
            if !out.is_empty() {
                out.extend_from_slice(b"\n// -----");
                out.extend_from_slice(line_ending(chunk.text()));
            }
            write::write(&part, &needs::of(&part, &wanted, self.shallow), &mut out);
        }
        match paths.iter().zip(is_found).find(|(_, is_found)| !is_found) {
            Some((path, _)) => Err(path.missing_from(&known)),
            None => Ok(Text(out)),
        }
    }
}
