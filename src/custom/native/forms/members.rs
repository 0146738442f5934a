//! A member of a struct that the text names, and that the op holds by its position.
//!
//! The struct's type must have one spelling, with a list of names and then a list of types as its
//! parameters.

use crate::custom::{PropertyKind, RustForm, Takes, only};
use crate::dialect::format::OpPart;
use crate::dialect::{Dialects, Parameter};
use crate::ir::{Module, Type};
use crate::syntax::Error;

/// `"name"`, which stands in the property until the struct's type has been read.
pub(super) const NAME: RustForm<2> = RustForm {
    name: "MemberName",
    takes: &[Takes::Types, Takes::Property],
    read: |r, [_, position]| {
        let name = r.string()?;
        r.set_property(position, r.module_mut().string_attribute(name))
    },
    write: |w, [structure, position]| {
        let members = members(only(w.peek_types(structure))?, w.module(), w.dialects())?;
        let position = usize::try_from(w.peek_property(position)?.as_i64(w.module())?).ok()?;
        let name = &members.get(position)?.0;
        members[..position].iter().all(|earlier| earlier.0 != *name).then(|| _ = w.string(name))
    },
};

/// Nothing is written. The name becomes its position, and the last argument gets the member's type.
pub(super) const TYPE: RustForm<3> = RustForm {
    name: "MemberType",
    takes: &[Takes::Types, Takes::Property, Takes::Types],
    read: |r, [structure, property, member]| {
        let name = r
            .take_property(property)
            .and_then(|name| Some(name.as_string(&r.module_mut())?.to_vec()));
        let members = r
            .types_of(structure)
            .first()
            .and_then(|&ty| members(ty, &r.module_mut(), r.dialects()));
        let found = (0i64..)
            .zip(members.unwrap_or_default())
            .find(|(_, member)| Some(&member.0) == name.as_ref());
        let (Some((position, (_, ty))), PropertyKind::Number(number)) =
            (found, r.kind_of(property))
        else {
            return Err(Error::new("the type has no member of this name"));
        };
        r.add_type(member, ty);
        let number = Type(r.constant(number)?);
        r.set_property(property, r.module_mut().integer_attribute(position, number)?)
    },
    write: |w, [structure, property, member]| {
        let members = members(only(w.peek_types(structure))?, w.module(), w.dialects())?;
        let position = usize::try_from(w.take_integer(OpPart::Property(property))?).ok()?;
        (only(w.take_types(member))? == members.get(position)?.1).then_some(())
    },
};

fn members(structure: Type, module: &Module, dialects: &Dialects) -> Option<Vec<(Vec<u8>, Type)>> {
    let [(_, Parameter::List(names)), (_, Parameter::List(types)), ..] =
        &structure.parameters(module, dialects)?[..]
    else {
        return None;
    };
    let member = |pair: (&Parameter, &Parameter)| {
        if let (Parameter::String(name), &Parameter::Type(ty)) = pair {
            Some((Vec::clone(name), ty))
        } else {
            None
        }
    };
    names.iter().zip(types).map(member).collect()
}
