//! Recipes for valid modules, made through the public builder.
//!
//! A recipe is plain data, so that `proptest` can generate and shrink it and a fuzzer can mutate
//! it. Its steps pick from what earlier steps made, which gives sharing and nesting. A step that
//! the builder refuses is skipped.

mod ops;
mod values;

use mlir_text::Module;
use mlir_text::ir::{Attribute, Builder, Location, Type};

/// Derives `Arbitrary` for whichever of the two crates is in use.
macro_rules! generated {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug)]
        #[cfg_attr(test, derive(proptest_derive::Arbitrary))]
        #[cfg_attr(not(test), derive(arbitrary::Arbitrary))]
        $item
    )*};
}
use generated;

pub use ops::OpStep;
pub use values::ValueStep;

generated! {
    pub struct Recipe {
        pub values: Vec<ValueStep>,
        pub ops: Vec<OpStep>,
    }

    /// One of the things made so far, counted back from the latest.
    #[derive(Copy)]
    pub struct Pick(u8);

    /// Up to three.
    #[derive(Copy)]
    pub struct Picks(u8, [Pick; 3]);

    /// A string that is ordinary, awkward or arbitrary.
    #[derive(Copy)]
    pub struct Name(u8, [u8; 3]);
}

impl Pick {
    fn from<T: Copy>(self, items: &[T]) -> Option<T> {
        items.iter().rev().nth(usize::from(self.0) % items.len().max(1)).copied()
    }
}

impl Picks {
    fn each(self) -> impl Iterator<Item = Pick> {
        self.1.into_iter().take(usize::from(self.0 % 4))
    }

    fn from<T: Copy>(self, items: &[T]) -> Vec<T> {
        self.each().filter_map(|pick| pick.from(items)).collect()
    }
}

impl Name {
    fn bytes(self) -> Vec<u8> {
        const NAMES: [&str; 10] =
            ["a", "b", "c.d", "_$", "", "two words", "9", "\"\\\n", "é", "// >"];
        NAMES.get(usize::from(self.0 % 12)).map_or(self.1.to_vec(), |name| name.as_bytes().to_vec())
    }
}

/// What has been made so far. No list is empty.
struct Pool {
    types: Vec<Type>,
    attributes: Vec<Attribute>,
    locations: Vec<Location>,
}

impl Pool {
    fn ty(&self, pick: Pick) -> Type {
        pick.from(&self.types).unwrap()
    }

    fn attribute(&self, pick: Pick) -> Attribute {
        pick.from(&self.attributes).unwrap()
    }

    fn location(&self, pick: Pick) -> Location {
        pick.from(&self.locations).unwrap()
    }
}

impl Recipe {
    pub fn build(&self) -> Module {
        let mut module = Module::new();
        let (types, attributes) = (vec![module.index_type()], vec![module.unit_attribute()]);
        let mut pool = Pool { types, attributes, locations: vec![module.unknown_location()] };
        for step in &self.values {
            let _refused = step.apply(&mut module, &mut pool);
        }
        ops::build(&self.ops, &mut Builder::new(&mut module), &pool);
        module
    }
}
