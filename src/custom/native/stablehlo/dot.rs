//! The dimensions, the precision and the algorithm of a product.

use super::{own_attribute, own_body};
use crate::custom::{Form, Reading, Start, Writing};
use crate::dialect::Reader;
use crate::syntax::Error;

/// `batching_dims = [0] x [0], contracting_dims = [2] x [1]`, for a `#stablehlo.dot<...>`.
pub(super) const DIMENSIONS: Form<1> = Form {
    name: "DotDimensionNumbers",
    signature: "p",
    read: |r, [property]| {
        let mut lists = Lists::default();
        if r.eat("batching_dims") {
            (lists[0], lists[1]) = read_pair(r)?;
            r.expect(",")?;
        }
        r.expect("contracting_dims")?;
        (lists[2], lists[3]) = read_pair(r)?;
        r.set_property(property, own_attribute(r, &body_of(&lists))?)
    },
    write: |w, [property]| {
        let attribute = w.take_property(property)?;
        let lists = lists_in(own_body(w, attribute)?)?;
        let [lhs_batching, rhs_batching, lhs, rhs] = lists.each_ref().map(|it| spell(it));
        if !lists[0].is_empty() || !lists[1].is_empty() {
            w.text(format!("batching_dims = {lhs_batching} x {rhs_batching}, "));
        }
        w.text(format!("contracting_dims = {lhs} x {rhs}"));
        Some(())
    },
};

const FIELDS: [&str; 4] = [
    "lhs_batching_dimensions",
    "rhs_batching_dimensions",
    "lhs_contracting_dimensions",
    "rhs_contracting_dimensions",
];

/// The dimensions in each of the `FIELDS`.
type Lists = [Vec<i64>; 4];

fn read_pair(reader: &mut Reader<'_>) -> Result<(Vec<i64>, Vec<i64>), Error> {
    reader.expect("=")?;
    let lhs = reader.list("[", "]", Reader::integer)?;
    reader.expect("x")?;
    Ok((lhs, reader.list("[", "]", Reader::integer)?))
}

fn spell(dimensions: &[i64]) -> String {
    format!("{dimensions:?}")
}

fn body_of(lists: &Lists) -> String {
    let fields = FIELDS.iter().zip(lists).filter(|(_, list)| !list.is_empty());
    let fields: Vec<_> = fields.map(|(name, list)| format!("{name} = {}", spell(list))).collect();
    format!("dot<{}>", fields.join(", "))
}

/// The lists for which [`body_of`] gives just this text.
pub(super) fn lists_in(body: &str) -> Option<Lists> {
    let list = |name: &str| -> Option<Vec<i64>> {
        let numbers = body.split_once(name)?.1.strip_prefix(" = [")?.split_once(']')?.0;
        numbers.split(", ").map(|number| number.parse().ok()).collect()
    };
    let lists = FIELDS.map(|name| list(name).unwrap_or_default());
    (body_of(&lists) == body).then_some(lists)
}

/// `, precision = [DEFAULT, HIGH]`, or nothing.
pub(super) const PRECISION: Form<1> = Form {
    name: "PrecisionConfig",
    signature: "p",
    read: |r, [precision]| if r.eat(",") { read_precision(r, precision) } else { Ok(()) },
    write: |w, [precision]| write_precision(w, precision).map(|()| w.leave_out(Start::Token(","))),
};

/// As `PrecisionConfig`, and then `, algorithm = <...>` or nothing.
pub(super) const PRECISION_AND_ALGORITHM: Form<2> = Form {
    name: "PrecisionConfigAndAlgorithm",
    signature: "pp",
    read: |r, [precision, algorithm]| {
        let mut has_more = r.eat(",");
        if has_more && !r.peek("algorithm") {
            read_precision(r, precision)?;
            has_more = r.eat(",");
        }
        if has_more {
            r.expect("algorithm")?;
            r.expect("=")?;
            r.property(algorithm)?;
        }
        Ok(())
    },
    write: |w, [precision, algorithm]| {
        write_precision(w, precision)?;
        if w.peek_property(algorithm).is_some() {
            return w.put(", algorithm = ").property(algorithm, false);
        }
        w.leave_out(Start::Token(","));
        Some(())
    },
};

const PRECISIONS: [&str; 3] = ["DEFAULT", "HIGH", "HIGHEST"];

fn read_precision(r: &mut Reading<'_, '_>, property: usize) -> Result<(), Error> {
    r.expect("precision")?;
    r.expect("=")?;
    let cases = r.list("[", "]", |reader| {
        let case = PRECISIONS.into_iter().find(|case| reader.eat(case));
        case.ok_or_else(|| reader.expected("`DEFAULT`, `HIGH` or `HIGHEST`"))
    })?;
    let items = cases.into_iter().map(|case| own_attribute(r, &format!("precision {case}")));
    let items = items.collect::<Result<Vec<_>, _>>()?;
    let list = r.module_mut().array_attribute(&items)?;
    r.set_property(property, list)
}

fn write_precision(w: &mut Writing<'_, '_>, property: usize) -> Option<()> {
    let Some(list) = w.take_property(property) else { return Some(()) };
    let cases = list.as_array(w.module())?.into_iter().map(|item| {
        own_body(w, item)?.strip_prefix("precision ").filter(|case| PRECISIONS.contains(case))
    });
    let cases: Vec<&str> = cases.collect::<Option<_>>()?;
    w.text(", precision = [").separated(cases, |writer, case| writer.text(case)).text("]");
    Some(())
}
