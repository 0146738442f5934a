//! The default dialects: the files in `dialects/`, with their hooks.

use std::sync::LazyLock;

use super::{Formats, native};
use crate::dialect::Dialects;
use crate::syntax::Error;

macro_rules! files {
    ($($name:literal)*) => { &[$(($name, include_str!(concat!("../../dialects/", $name, ".dialects")))),*] };
}

/// Each is named after its dialect, and may refer to those before it.
const FILES: &[(&str, &str)] = files![
    "builtin" "func" "arith" "math" "index" "complex" "ub" "cf" "scf" "affine" "memref" "tensor"
    "bufferization" "linalg" "vector" "gpu" "tosa" "llvm" "stablehlo" "chlo" "sdy" "check" "tt" "ttg" "ttng"
];

/// Those that are no part of MLIR itself, so that `mlir-opt` lacks them.
#[cfg(feature = "cli")]
pub(crate) const OUTSIDE_MLIR: [&str; 7] =
    ["stablehlo", "chlo", "sdy", "check", "tt", "ttg", "ttng"];

/// It is small and names many dialects, so it is loaded at once.
const OTHER_DIALECTS: &str = include_str!("../../dialects/others.dialects");

impl Default for Dialects {
    fn default() -> Self {
        static BUILT_IN: LazyLock<Dialects> = LazyLock::new(|| {
            let first = native::hooks()
                .with_definitions(OTHER_DIALECTS)
                .expect("a test loads every built-in file");
            FILES.iter().fold(first, |dialects, &(namespace, text)| {
                dialects.with_built_in_file(namespace, text)
            })
        });
        BUILT_IN.clone()
    }
}

impl Dialects {
    /// Adds the op definitions of a dialect file, such as `mlir-text import` writes.
    ///
    /// They add to what is known of each dialect, op by op, and replace a definition only with one
    /// that can be read in full.
    ///
    /// ```
    /// use mlir_text::{Dialects, Parser};
    ///
    /// let dialects = Dialects::default().with_definitions("
    /// version 1
    /// dialect q
    /// op create
    ///   results queue
    ///   format attr-dict `:` type($queue)
    /// ")?;
    /// let module = Parser::new().dialects(dialects).parse("%q = q.create : !q.queue")?;
    /// assert_eq!(module.body().first_op(&module).unwrap().name(&module), "q.create");
    /// # Ok::<(), mlir_text::Error>(())
    /// ```
    ///
    /// # Errors
    /// At the first fault in the file, or if a later release wrote it.
    pub fn with_definitions(self, file: impl AsRef<[u8]>) -> Result<Self, Error> {
        self.with_interpreter(&Formats).with_file(file.as_ref())
    }
}
