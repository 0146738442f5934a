//! Syntax for the value of a global or a constant, and for the attributes of `tosa`.

use super::read_case;
use crate::custom::native::forms::types::type_of;
use crate::custom::{Form, Start, only};
use crate::ir::store::Tag;
use crate::ir::{Attribute, Module, Type};

/// `: type`, `= value` or `: type = value`, as IREE's globals have it.
pub(super) const TYPE_OR_VALUE: Form<2> = Form {
    name: "TypeOrAttr",
    signature: "pp",
    read: |r, [ty, value]| {
        let has_type = !r.peek("=");
        if has_type {
            r.expect(":").and_then(|()| r.property(ty))?;
        }
        if r.eat("=") {
            r.property(value)?;
        }
        if has_type {
            return Ok(());
        }
        let own = r.property_value(value).and_then(|it| type_of(it, &r.module_mut()));
        let own = own.ok_or_else(|| r.expected("a value with a type"))?;
        r.set_property(ty, r.module_mut().type_attribute(own)?)
    },
    write: |w, [ty, value]| {
        let (module, given) = (w.module(), w.peek_property(value));
        let ty = w.take_property(ty)?.as_type(module)?;
        if given.and_then(|it| type_of(it, module)) != Some(ty) {
            w.put(": ").ty(ty);
        }
        match given {
            Some(_) => w.put(" = ").property(value, true)?,
            None => w.leave_out(Start::Token("=")),
        }
        Some(())
    },
};

/// `(value) : type`, or `: type`.
pub(super) const INITIAL_VALUE: Form<2> = Form {
    name: "TypedInitialValue",
    signature: "pp",
    read: |r, [ty, value]| {
        if r.eat("(") {
            r.property(value).and_then(|()| r.expect(")"))?;
        }
        r.expect(":").and_then(|()| r.property(ty))
    },
    write: |w, [ty, value]| {
        if w.peek_property(value).is_some() {
            w.put("(").property(value, true)?;
            w.put(")");
        }
        w.put(" : ").property(ty, false)
    },
};

/// The type that a SPIR-V constant takes from its value. SPIR-V has no tensors, so it takes none.
fn type_of_constant(value: Attribute, module: &Module) -> Option<Type> {
    let is_scalar_or_vector =
        |ty: &Type| !matches!(module.nodes().tag(ty.0), Tag::TensorType | Tag::DialectType);
    type_of(value, module).filter(is_scalar_or_vector)
}

/// `1 : i32`, or `[1 : i32] : !spirv.array<1 x i32>`.
pub(super) const SPIRV_CONSTANT: Form<2> = Form {
    name: "spirv.Constant",
    signature: "pt",
    read: |r, [property, result]| {
        let value = r.attribute()?;
        r.set_property(property, value)?;
        let own = type_of_constant(value, &r.module_mut());
        let ty = own.map_or_else(|| r.expect(":").and_then(|()| r.ty()), Ok)?;
        r.add_type(result, ty);
        Ok(())
    },
    write: |w, [property, result]| {
        let (value, ty) = (w.take_property(property)?, only(w.take_types(result))?);
        w.full_attribute(value);
        match type_of_constant(value, w.module()) {
            Some(own) => (own == ty).then_some(())?,
            None => _ = w.put(" : ").ty(ty),
        }
        Some(())
    },
};

/// A dictionary in which every key has `=`, and one enum may be just the name of its case.
/// It takes that property and its name.
pub(super) const TOSA_ATTRIBUTES: Form<2> = Form {
    name: "tosa.attributes",
    signature: "px",
    read: |r, [property, name]| {
        if !r.eat("{") || r.eat("}") {
            return Ok(());
        }
        loop {
            let key = if r.peek("\"") { r.string()? } else { r.keyword()?.into() };
            r.expect("=")?;
            if key == r.argument_text(name).as_bytes() && !r.peek("#") {
                read_case(r, property)?;
            } else {
                r.attribute().and_then(|value| r.set(key, value))?;
            }
            if !r.eat(",") {
                return r.expect("}");
            }
        }
    },
    write: |w, [property, name]| {
        let case = match w.is_set(property) {
            true => Some(super::take_case(w, property)?),
            false => None,
        };
        w.take_property(property);
        let (name, others) = (w.argument_text(name).as_bytes(), w.take_entries());
        let mut entries: Vec<_> = others.into_iter().map(|it| (it.0, Ok(it.1))).collect();
        entries.extend(case.map(|case| (name, Err(case))));
        entries.sort_by_key(|entry| entry.0);
        if !entries.is_empty() {
            w.put(" {").separated(entries, |writer, (key, value)| {
                let writer = writer.name(key).text(" = ");
                match value {
                    Ok(value) => writer.attribute(value),
                    Err(case) => writer.text(case),
                }
            });
            w.put("}");
        }
        Some(())
    },
};
