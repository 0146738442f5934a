//! The built-in dialects, a folder for each: definitions in a `.dialects` file, and Rust for the rest.

mod affine;
mod arith;
mod builtin;
mod cf;
mod chlo;
mod forms;
mod func;
mod linalg;
pub mod llvm;
mod memref;
mod scf;
mod sdy;
mod stablehlo;
mod triton;
mod upstream;
mod vector;

use std::any::Any;
use std::sync::{Arc, LazyLock, OnceLock};

#[cfg(feature = "cli")]
pub(crate) use upstream::KNOWN_PARSERS;

use crate::dialect::{Dialect, Dialects, Layer, OpSyntax};
use crate::ods::Library;
use crate::ods::file::{self, Definitions};
use crate::syntax::Error;

/// Every piece of Rust that a definition may name, built in or imported.
pub(crate) const LIBRARIES: &[&Library] = &[
    &forms::LIBRARY,
    &affine::LIBRARY,
    &arith::LIBRARY,
    &cf::LIBRARY,
    &chlo::LIBRARY,
    &linalg::LIBRARY,
    &llvm::LIBRARY,
    &memref::LIBRARY,
    &scf::LIBRARY,
    &sdy::LIBRARY,
    &stablehlo::LIBRARY,
    &triton::LIBRARY,
    &upstream::LIBRARY,
    &vector::LIBRARY,
];

macro_rules! definitions {
    ($($namespace:literal in $folder:literal),* $(,)?) => {
        &[$(($namespace, include_str!(concat!($folder, "/", $namespace, ".dialects")))),*]
    };
}

/// A file may refer to those before it.
const FILES: &[(&str, &str)] = definitions![
    "builtin" in "builtin", "func" in "func", "arith" in "arith", "math" in "math", "index" in "index",
    "complex" in "complex", "ub" in "ub", "cf" in "cf", "scf" in "scf", "affine" in "affine",
    "memref" in "memref", "tensor" in "tensor", "bufferization" in "bufferization",
    "linalg" in "linalg", "vector" in "vector", "llvm" in "llvm", "stablehlo" in "stablehlo",
    "chlo" in "chlo", "sdy" in "sdy", "check" in "check", "tt" in "triton", "ttg" in "triton",
    "ttng" in "triton",
];

impl Default for Dialects {
    fn default() -> Self {
        static BUILT_IN: LazyLock<Dialects> = LazyLock::new(|| {
            let with_hooks = Dialects::none()
                .register(builtin::Builtin, true)
                .register(func::Func, false)
                .register(triton::Original, false)
                .register(triton::Current, false)
                .with_aliases_inside("tt")
                .register(triton::LAYOUTS, false)
                .register(triton::NVIDIA_LAYOUTS, false)
                .register(SPARSE_TENSOR, false)
                .register(llvm::Llvm, false)
                .with_opaque_attributes("llvm");
            FILES.iter().fold(with_hooks, |dialects, &(namespace, text)| {
                let layer = BuiltIn { text, earlier: dialects.clone(), loaded: OnceLock::new() };
                dialects.with_layer(namespace, Arc::new(layer))
            })
        });
        BUILT_IN.clone()
    }
}

impl Dialects {
    /// Adds the op definitions of a dialect file, such as `mlir-text import` writes.
    ///
    /// They add to what is known of each dialect, op by op, and replace a definition only with one
    /// that can be read in full. They add syntax, not rules: generic text reads as it did.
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
        let loaded = file::load(file.as_ref(), LIBRARIES, &self)?;
        Ok(loaded.into_iter().fold(self, |dialects, (namespace, definitions)| {
            dialects.with_layer(&namespace, Arc::new(definitions))
        }))
    }
}

/// A dialect's definitions, which are loaded when it is first met, so that a small file starts fast.
struct BuiltIn {
    text: &'static str,
    /// The dialects that the text may refer to.
    earlier: Dialects,
    loaded: OnceLock<Definitions>,
}

impl BuiltIn {
    fn definitions(&self) -> &Definitions {
        self.loaded.get_or_init(|| {
            let loaded = file::load(self.text.as_bytes(), LIBRARIES, &self.earlier);
            loaded.expect("a test loads every built-in file").swap_remove(0).1
        })
    }
}

impl Layer for BuiltIn {
    fn op(&self, name: &str) -> Option<Arc<dyn OpSyntax>> {
        self.definitions().op(name)
    }

    fn op_names(&self) -> Vec<&str> {
        self.definitions().op_names()
    }

    fn data(&self) -> &dyn Any {
        self.definitions()
    }
}

/// A dialect whose values we know only by their alias names.
struct AliasNames {
    namespace: &'static str,
    kinds: &'static [(&'static str, &'static str)],
}

const SPARSE_TENSOR: AliasNames =
    AliasNames { namespace: "sparse_tensor", kinds: &[("encoding", "sparse")] };

impl Dialect for AliasNames {
    fn namespace(&self) -> &str {
        self.namespace
    }

    fn alias_kinds(&self) -> &[(&str, &str)] {
        self.kinds
    }
}
