//! The directives of `pdl` and `pdl_interp`.

use crate::custom::native::forms::functions::plain_string;
use crate::custom::{Form, Reading, Start, Writing};
use crate::syntax::Error;

/// `{"name" = %value, ...}`, or nothing.
pub(super) const ATTRIBUTES: Form<2> = Form {
    name: "OperationOpAttributes",
    signature: "op",
    read: read_attributes,
    write: write_attributes,
};

pub(super) const CREATED_ATTRIBUTES: Form<2> =
    Form { name: "CreateOperationOpAttributes", ..ATTRIBUTES };

fn read_attributes(r: &mut Reading<'_, '_>, [values, property]: [usize; 2]) -> Result<(), Error> {
    let mut names = Vec::new();
    if r.peek_brace() {
        for (name, value) in r.list("{", "}", |reader| {
            Ok((reader.string()?, reader.expect("=").and_then(|()| reader.value_name())?))
        })? {
            names.push(r.module_mut().string_attribute(name));
            r.add_name(values, value);
        }
    }
    r.set_property(property, r.module_mut().array_attribute(&names)?)
}

fn write_attributes(w: &mut Writing<'_, '_>, [values, property]: [usize; 2]) -> Option<()> {
    let (module, values) = (w.module(), w.take_operands(values));
    let names = w.take_property(property)?.as_array(module)?;
    let names: Vec<_> =
        names.into_iter().map(|it| plain_string(it, module)).collect::<Option<_>>()?;
    (names.len() == values.len()).then_some(())?;
    if names.is_empty() {
        w.leave_out(Start::Token("{"));
    } else {
        w.put(" {").separated(names.into_iter().zip(values), |writer, (name, &value)| {
            writer.string(name).text(" = ").value_name(value)
        });
        w.put("}");
    }
    Some(())
}

/// `-> (%a : !pdl.type)`, `-> <inferred>`, or nothing.
pub(super) const CREATED_RESULTS: Form<3> = Form {
    name: "CreateOperationOpResults",
    signature: "otp",
    read: |r, [types, _, inferred]| {
        if !r.eat("->") {
            Ok(())
        } else if r.peek("(") {
            r.typed_operands_in_parentheses(types).map(drop)
        } else {
            ["<", "inferred", ">"].into_iter().try_for_each(|token| r.expect(token))?;
            r.set_property(inferred, r.module_mut().unit_attribute())
        }
    },
    write: |w, [types, _, inferred]| {
        match (w.take_flag(inferred)?, w.take_typed_operands(types)) {
            (false, []) => w.leave_out(Start::Token("->")),
            (false, types) => _ = w.put(" -> ").typed_operands_in_parentheses(types),
            (true, []) => _ = w.put(" -> <inferred>"),
            (true, _) => return None,
        }
        Some(())
    },
};
