//! Shrinking a text of any dialect, for as long as a test still finds it interesting.
//!
//! ```
//! let source = "
//!     func.func @f(%a: i32) -> i32 {
//!       %b = arith.addi %a, %a : i32
//!       %c = arith.divsi %a, %b : i32
//!       %d = arith.muli %c, %b : i32
//!       return %d : i32
//!     }";
//! let divides = |text: &[u8]| String::from_utf8_lossy(text).contains("arith.divsi");
//! assert_eq!(mlir_text::reduce::reduce(source, divides)?, "\
//! func.func @f(%a: i32) {
//!   %c = arith.divsi %a, %a : i32
//!   return
//! }
//! ");
//! # Ok::<(), mlir_text::Error>(())
//! ```

// Every edit is made to the text, so the result keeps the input's syntax, and an input that is
// invalid or of an unknown dialect shrinks too. `search` asks each of the `steps` for a `Change`,
// and `mend` repairs the uses of whatever that change has deleted.

mod change;
mod code;
mod draft;
mod failure;
mod lists;
mod mend;
mod search;
mod signature;
mod steps;
mod types;
mod values;

use std::fmt;
use std::num::NonZeroUsize;
use std::sync::Arc;

use crate::syntax::{Error, Text};
use crate::{Dialects, Formatter, Parser};
pub use failure::Complaint;

type PrintsGeneric = dyn Fn(&[u8]) -> Option<Vec<u8>> + Send + Sync;

/// [`Reducer::reduce`] with the default settings.
///
/// # Errors
/// As for that method.
pub fn reduce(
    source: impl AsRef<[u8]>,
    test: impl Fn(&[u8]) -> bool + Sync,
) -> Result<Text, Error> {
    Reducer::new().reduce(source, test)
}

/// The settings of a reduction.
#[derive(Clone)]
#[must_use]
pub struct Reducer {
    dialects: Dialects,
    parser: Parser,
    formatter: Formatter,
    jobs: NonZeroUsize,
    prints_generic: Option<Arc<PrintsGeneric>>,
}

/// How far a reduction has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress<'a> {
    /// The smallest interesting text so far.
    pub best: &'a [u8],
    /// Whether that text is reported for the first time.
    pub is_new: bool,
    /// How often the test has run.
    pub runs: usize,
    /// What is being taken away, such as `symbols` or `attributes`.
    pub step: &'static str,
}

impl Default for Reducer {
    fn default() -> Self {
        Self::new()
    }
}

impl Reducer {
    /// A reducer that knows the built-in dialects, and tests one candidate at a time.
    pub fn new() -> Self {
        let (parser, formatter) = (Parser::new(), Formatter::new().width(0));
        Self {
            dialects: Dialects::default(),
            parser,
            formatter,
            jobs: NonZeroUsize::MIN,
            prints_generic: None,
        }
    }

    /// Sets the dialects whose definitions tell the types of values.
    pub fn dialects(self, dialects: Dialects) -> Self {
        Self { parser: self.parser.dialects(dialects.clone()), dialects, ..self }
    }

    /// Sets how the result is laid out. By default no line is wrapped, so each op keeps to one.
    pub fn formatter(self, formatter: Formatter) -> Self {
        Self { formatter, ..self }
    }

    /// Sets how many candidates are tested at once, each on a thread. If the test always gives one
    /// answer for a text, the result is the same for any number.
    pub fn jobs(self, jobs: NonZeroUsize) -> Self {
        Self { jobs, ..self }
    }

    /// Supplies types where definitions are missing. `print` gives a chunk in generic form with
    /// locations, as the project's own tool does with `--mlir-print-op-generic
    /// --mlir-print-debuginfo`, or `None` if it cannot.
    pub fn types_from(
        self,
        print: impl Fn(&[u8]) -> Option<Vec<u8>> + Send + Sync + 'static,
    ) -> Self {
        Self { prints_generic: Some(Arc::new(print)), ..self }
    }

    /// A text that passes `test`, is no longer than `source`, and from which no step can take more.
    ///
    /// The test never sees a text twice, nor one with more mistakes than the linter and the parser
    /// find in the source.
    ///
    /// # Errors
    /// If the source is not text, or does not pass the test itself.
    pub fn reduce(
        &self,
        source: impl AsRef<[u8]>,
        test: impl Fn(&[u8]) -> bool + Sync,
    ) -> Result<Text, Error> {
        self.reduce_watched(source, |text| Ok(test(text)), |_| Ok(()))
    }

    /// As [`reduce`](Self::reduce), with a test that may fail, and `watch` called after each turn of
    /// the test.
    ///
    /// # Errors
    /// As for that method, and the first error of either function.
    pub fn reduce_watched(
        &self,
        source: impl AsRef<[u8]>,
        test: impl Fn(&[u8]) -> Result<bool, Error> + Sync,
        mut watch: impl FnMut(Progress<'_>) -> Result<(), Error>,
    ) -> Result<Text, Error> {
        search::run(self, source.as_ref(), &test, &mut watch).map(Text)
    }
}

impl fmt::Debug for Reducer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reducer").field("jobs", &self.jobs).finish_non_exhaustive()
    }
}
