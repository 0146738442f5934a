//! The small forms: ranges, lists and names that stand for a few properties or operands.

use crate::custom::native::forms::numbers;
use crate::custom::{Form, PropertyKind, Start};

/// `[0:4, 1:7:2]`, with the stride where it is not 1.
pub(super) const SLICE_RANGES: Form<3> = Form {
    name: "SliceRanges",
    signature: "ppp",
    read: |r, properties| {
        let ranges = r.list("[", "]", |reader| {
            let start = reader.integer::<i64>()?;
            let limit = reader.expect(":").and_then(|()| reader.integer())?;
            Ok([start, limit, if reader.eat(":") { reader.integer()? } else { 1 }])
        })?;
        for (index, property) in properties.into_iter().enumerate() {
            let column: Vec<i64> = ranges.iter().map(|range| range[index]).collect();
            let array = numbers::array(&column, 64, &mut r.module_mut())?;
            r.set_property(property, array)?;
        }
        Ok(())
    },
    write: |w, properties| {
        let [starts, limits, strides] =
            properties.map(|it| numbers::in_array(w.take_property(it)?, 64, w.module()));
        let (starts, limits, strides) = (starts?, limits?, strides?);
        (starts.len() == limits.len() && starts.len() == strides.len()).then_some(())?;
        w.text("[").separated(strides.into_iter().enumerate(), |writer, (index, stride)| {
            writer.number(starts[index]).text(":").number(limits[index]);
            if stride == 1 { writer } else { writer.text(":").number(stride) }
        });
        w.put("]");
        Some(())
    },
};

/// `%a, %b,` with a comma after each.
pub(super) const OPERANDS_BEFORE_PROPERTY: Form<1> = Form {
    name: "VariadicOperandWithAttribute",
    signature: "o",
    read: |r, [slot]| {
        while r.peek("%") {
            r.one_operand(slot)?;
            r.expect(",")?;
        }
        Ok(())
    },
    write: |w, [slot]| {
        for &operand in w.take_operands(slot) {
            w.space().value_name(operand).text(",");
        }
        w.leave_out(Start::Token("%"));
        Some(())
    },
};

/// `e5m10`
pub(super) const EXPONENT_AND_MANTISSA: Form<2> = Form {
    name: "ExponentMantissa",
    signature: "pp",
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

/// A string, written as `@name`.
pub(super) const CALL_TARGET: Form<1> = Form {
    name: "CustomCallTarget",
    signature: "p",
    read: |r, [target]| {
        r.value_of_kind(&PropertyKind::Name).and_then(|name| r.set_property(target, name))
    },
    write: |w, [target]| {
        w.take_property(target).and_then(|it| w.value_of_kind(&PropertyKind::Name, it))
    },
};
