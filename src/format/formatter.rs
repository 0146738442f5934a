//! The formatter's options and entry points.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::file::{self, Options};
use crate::format::rewrite::Rewrites;
use crate::syntax::{AliasMode, Chunk, Error, Text, chunks_of, conflict, parallel};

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
#[must_use]
pub struct Formatter {
    layout: Options,
    rewrites: Rewrites,
}

impl Default for Formatter {
    fn default() -> Self {
        Self::new()
    }
}

impl Formatter {
    /// A formatter that wraps at 100 columns and changes only white space.
    pub fn new() -> Self {
        let layout = Options { width: 100, lines: Vec::new(), split: true, reflow: false };
        Self { layout, rewrites: Rewrites::NONE }
    }

    /// Sets the column at which lines wrap. With 0 they never do.
    pub fn width(mut self, width: usize) -> Self {
        self.layout.width = width;
        self
    }

    /// Formats only the statements on these lines, counted from 1. Each call adds a range.
    pub fn lines(mut self, lines: RangeInclusive<u32>) -> Self {
        self.layout.lines.push(lines);
        self
    }

    /// Sets whether to forget the line breaks inside each statement and lay it out afresh, so that
    /// the result does not depend on how it was wrapped before.
    ///
    /// ```
    /// let formatted = mlir_text::Formatter::new().reflow(true).format("my.op %a,\n      %b\n")?;
    /// assert_eq!(*formatted.text(), "my.op %a, %b\n");
    /// # Ok::<(), mlir_text::Error>(())
    /// ```
    pub fn reflow(mut self, reflow: bool) -> Self {
        self.layout.reflow = reflow;
        self
    }

    /// Sets whether a `// -----` line ends a chunk, as it does by default, or is only a comment.
    pub fn split(mut self, split: bool) -> Self {
        self.layout.split = split;
        self
    }

    /// Sets what becomes of aliases; by default they are kept.
    ///
    /// [`AliasMode::Auto`] names affine maps and sets, and prunes the other aliases. An alias that
    /// cannot safely be changed stays, with a [warning](Formatted::warnings).
    ///
    /// ```
    /// use mlir_text::{AliasMode, Formatter};
    ///
    /// let source = "!row = tensor<4xf32>\nfunc.func private @f(!row)\n";
    /// let formatted = Formatter::new().aliases(AliasMode::Inline).format(source)?;
    /// assert_eq!(*formatted.text(), "func.func private @f(tensor<4xf32>)\n");
    /// # Ok::<(), mlir_text::Error>(())
    /// ```
    pub fn aliases(mut self, mode: AliasMode) -> Self {
        self.rewrites.aliases = mode;
        self
    }

    /// Sets whether to drop the locations of ops and arguments, with the aliases that only they
    /// use. Locations that are attribute values stay.
    pub fn strip_locations(mut self, strip: bool) -> Self {
        self.rewrites.strip_locations = strip;
        self
    }

    /// Turns each `dense` or `dense_resource` constant of more than `elements` numbers into
    /// `dense_resource<__elided__>`, and drops its blob. Splats stay.
    pub fn elide_constants(mut self, elements: u64) -> Self {
        self.rewrites.elide_over = Some(elements);
        self
    }

    /// Applies the rewrites that were asked for, formats the text, and checks that formatting kept
    /// its tokens and comments.
    ///
    /// # Errors
    /// If the source is not text, has an unclosed string, unbalanced brackets or a merge conflict,
    /// or is past a limit; or if [`lines`](Self::lines) is combined with a rewrite, which concerns the whole
    /// text. A result that fails the check is an [`ErrorKind::Difference`](crate::ErrorKind).
    pub fn format(&self, source: impl AsRef<[u8]>) -> Result<Formatted, Error> {
        let source = source.as_ref();
        if !self.layout.lines.is_empty() && self.rewrites != Rewrites::NONE {
            return Err(Error::new("a rewrite cannot be limited to some lines"));
        }
        let conflict = || refuse_conflict(source, self.layout.split);
        let (formatted, conflict) =
            parallel::both(source.len(), || self.rewrite_and_lay_out(source), conflict);
        conflict.and(formatted)
    }

    fn rewrite_and_lay_out(&self, source: &[u8]) -> Result<Formatted, Error> {
        let (rewritten, mut warnings) = self.rewrites.apply(source, self.layout.split)?;
        let laid_out = file::lay_out(&rewritten, &self.layout);
        let (text, more) = match (laid_out, rewritten) {
            // Positions should count in the text that the caller has.
            (Err(error), Cow::Owned(_)) => {
                return Err(file::lay_out(source, &self.layout).err().unwrap_or(error));
            }
            (Ok((text, more)), Cow::Owned(_)) if !more.is_empty() => {
                (text, file::lay_out(source, &self.layout)?.1)
            }
            (laid_out, _) => laid_out?,
        };
        warnings.extend(more);
        Ok(Formatted { text: Text(text), warnings })
    }
}

/// A part of a file that is not MLIR may hold what looks like a marker.
pub(super) fn refuse_conflict(source: &[u8], splits: bool) -> Result<(), Error> {
    if conflict::find(source).is_none() {
        return Ok(());
    }
    let in_chunk = |chunk: &Chunk<'_>| Some(conflict::find(chunk.text())?.1.located_in(chunk));
    chunks_of(source, splits, false)?.iter().find_map(in_chunk).map_or(Ok(()), Err)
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

    /// What was asked for but left undone, and what looks like a mistake in the source.
    pub fn warnings(&self) -> &[Error] {
        &self.warnings
    }
}
