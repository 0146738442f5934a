//! What StableHLO's formats cannot say. A `custom<...>` directive of its `.td` files has its name.

mod names;
mod reduce;
mod shapes;
mod types;
mod window;

pub(super) use types::{read_function_type, write_function_type};

use super::forms::numbers;
use crate::custom::{Library, RustForm, Takes};

pub(super) const LIBRARY: Library = Library {
    forms: &[&window::WINDOW, &EXPONENT_AND_MANTISSA, &reduce::REDUCE],
    transforms: &[
        shapes::CONCATENATED,
        shapes::CONTRACTED,
        shapes::REDUCED,
        shapes::SLICED,
        shapes::TRANSPOSED,
        types::COMPLEX_PART,
        types::REAL_SHAPED,
    ],
    namers: &[names::CONSTANT, names::WHILE],
};

/// `e5m10`
const EXPONENT_AND_MANTISSA: RustForm<2> = RustForm {
    name: "ExponentMantissa",
    takes: &[Takes::Property, Takes::Property],
    read: |r, properties| {
        let widths = r.peek_keyword().and_then(|word| {
            let (exponent, mantissa) = word.strip_prefix('e')?.split_once('m')?;
            Some([exponent.parse::<i32>().ok()?, mantissa.parse().ok()?])
        });
        let widths = widths.ok_or_else(|| r.expected("a format such as `e5m10`"))?;
        r.keyword()?;
        properties.into_iter().zip(widths).try_for_each(|(property, width)| {
            let value = numbers::integer(width.into(), 32, &mut r.module_mut())?;
            r.set_property(property, value)
        })
    },
    write: |w, properties| {
        for (letter, property) in ["e", "m"].into_iter().zip(properties) {
            let width = numbers::of_width(w.take_property(property)?, 32, w.module())?;
            w.text(letter).number(u32::try_from(width).ok()?);
        }
        Some(())
    },
};
