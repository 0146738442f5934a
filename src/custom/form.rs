//! The pieces of Rust that a definition may name.

use super::{Reading, Takes, Writing};
use crate::dialect::{Namer, Transform};
use crate::syntax::Error;

/// Syntax that the format language cannot say, named by `custom<NAME>(...)`.
///
/// Its functions get an index for each argument: a slot, a property, a region and so on.
pub(crate) struct RustForm<const N: usize> {
    pub(crate) name: &'static str,
    pub(crate) takes: &'static [Takes; N],
    pub(crate) read: fn(&mut Reading<'_, '_>, [usize; N]) -> Result<(), Error>,
    /// Returns `None` if the text would not read back as the same op.
    pub(crate) write: fn(&mut Writing<'_, '_>, [usize; N]) -> Option<()>,
}

/// A [`RustForm`] with any number of arguments.
pub(crate) trait AnyForm: Sync {
    fn name(&self) -> &'static str;
    fn takes(&self) -> &'static [Takes];
    fn read(&self, reading: &mut Reading<'_, '_>, arguments: &[usize]) -> Result<(), Error>;
    fn write(&self, writing: &mut Writing<'_, '_>, arguments: &[usize]) -> Option<()>;
}

impl<const N: usize> AnyForm for RustForm<N> {
    fn name(&self) -> &'static str {
        self.name
    }

    fn takes(&self) -> &'static [Takes] {
        self.takes
    }

    fn read(&self, reading: &mut Reading<'_, '_>, arguments: &[usize]) -> Result<(), Error> {
        (self.read)(reading, std::array::from_fn(|index| arguments[index]))
    }

    fn write(&self, writing: &mut Writing<'_, '_>, arguments: &[usize]) -> Option<()> {
        (self.write)(writing, std::array::from_fn(|index| arguments[index]))
    }
}

/// What one module offers to definitions.
pub(crate) struct Library {
    pub(crate) forms: &'static [&'static dyn AnyForm],
    pub(crate) transforms: &'static [Transform],
    pub(crate) namers: &'static [Namer],
}

impl Library {
    pub(crate) const EMPTY: Self = Self { forms: &[], transforms: &[], namers: &[] };
}
