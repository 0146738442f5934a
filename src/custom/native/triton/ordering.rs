//! The tokens and barriers that put `ttng`'s asynchronous ops in order.

use crate::custom::{Form, Start, only};
use crate::ir::{Body, Module, Type, TypeKind};

const TOKEN_BODY: &str = "async.token";

/// `[%earlier]` or `[]` if the op gives a token, and otherwise nothing.
pub(super) const TOKEN: Form<2> = Form {
    name: "Token",
    signature: "ot",
    read: |r, [earlier, token]| {
        if !r.eat("[") {
            return Ok(());
        }
        if !r.peek("]") {
            r.one_operand(earlier)?;
        }
        let ty = r.module_mut().dialect_type("ttg", Body::new().text(TOKEN_BODY))?;
        r.add_type(token, ty);
        r.expect("]")
    },
    write: |w, [earlier, token]| {
        let (earlier, token) = (w.take_operands(earlier), w.take_types(token));
        if token.len() == 0 {
            return earlier.is_empty().then(|| w.leave_out(Start::Token("[")));
        }
        (earlier.len() <= 1 && is_token(only(token)?, w.module()))
            .then(|| _ = w.put("[").values(earlier).put("]"))
    },
};

fn is_token(ty: Type, module: &Module) -> bool {
    matches!(ty.kind(module), TypeKind::Dialect(value)
        if value.namespace() == "ttg" && value.text() == TOKEN_BODY.as_bytes())
}

/// `, %barrier[%condition]` for each barrier.
pub(super) const BARRIERS: Form<2> = Form {
    name: "BarriersAndPreds",
    signature: "oo",
    read: |r, [barriers, conditions]| {
        while r.eat(",") {
            r.one_operand(barriers)?;
            r.expect("[")?;
            r.one_operand(conditions)?;
            r.expect("]")?;
        }
        Ok(())
    },
    write: |w, [barriers, conditions]| {
        let (barriers, conditions) = (w.take_operands(barriers), w.take_operands(conditions));
        (barriers.len() == conditions.len()).then_some(())?;
        for (&barrier, &condition) in barriers.iter().zip(conditions) {
            w.text(", ").value_name(barrier).text("[").value_name(condition).text("]");
        }
        w.leave_out(Start::Token(","));
        Some(())
    },
};
