//! The formatter's options and entry points.

use std::ops::RangeInclusive;

use super::layout::{self, Options};
use crate::syntax::{Error, Text};

/// Formats MLIR text of any dialect with the default options.
///
/// ```
/// let text = mlir_text::format("%0=arith.addi %a,%b:i32")?;
/// assert_eq!(text, "%0 = arith.addi %a, %b : i32\n");
/// # Ok::<(), mlir_text::Error>(())
/// ```
///
/// # Errors
/// As for [`Formatter::format`].
pub fn format(source: impl AsRef<[u8]>) -> Result<Text, Error> {
    Formatter::new().format(source).map(Formatted::into_text)
}

/// Formats MLIR text of any dialect. Names, spellings, comments and dialect bodies stay as written.
#[derive(Clone, Debug)]
pub struct Formatter {
    layout: Options,
}

impl Default for Formatter {
    fn default() -> Self {
        Self::new()
    }
}

impl Formatter {
    /// A formatter that wraps at 100 columns and changes only white space.
    pub fn new() -> Self {
        Self { layout: Options { width: 100, lines: Vec::new(), split: true } }
    }

    /// Sets the column at which lines wrap. With 0 they never do.
    #[must_use]
    pub fn width(mut self, width: usize) -> Self {
        self.layout.width = width;
        self
    }

    /// Formats only the statements on these lines, counted from 1. Each call adds a range.
    #[must_use]
    pub fn lines(mut self, lines: RangeInclusive<u32>) -> Self {
        self.layout.lines.push(lines);
        self
    }

    /// Sets whether a `// -----` line ends a chunk, as it does by default, or is only a comment.
    #[must_use]
    pub fn split(mut self, split: bool) -> Self {
        self.layout.split = split;
        self
    }

    /// Formats `source`, and checks that the result has the same tokens and comments.
    ///
    /// # Errors
    /// If the source is not text, has an unclosed string or unbalanced brackets, or is past a
    /// limit. A result that fails the check is an [`ErrorKind::Difference`](crate::ErrorKind).
    pub fn format(&self, source: impl AsRef<[u8]>) -> Result<Formatted, Error> {
        let text = layout::lay_out(source.as_ref(), &self.layout)?;
        Ok(Formatted { text: Text(text), warnings: Vec::new() })
    }
}

/// What [`Formatter::format`] made of a source.
#[derive(Clone, Debug)]
pub struct Formatted {
    text: Text,
    warnings: Vec<Error>,
}

impl Formatted {
    /// The formatted text.
    pub fn text(&self) -> &Text {
        &self.text
    }

    /// The formatted text, owned.
    pub fn into_text(self) -> Text {
        self.text
    }

    /// What was asked for but left undone, and why.
    pub fn warnings(&self) -> &[Error] {
        &self.warnings
    }
}
