//! The directives of the `transform` dialect.

use crate::custom::native::forms::{lists, numbers};
use crate::custom::{Form, PropertyKind, Start, only};
use crate::dialect::Reader;
use crate::ir::Attribute;
use crate::ir::store::Tag;

/// `*(%all)`, where one handle holds every number, or else `[0, %i]`.
pub(super) const PACKED_INDEX_LIST: Form<3> = Form {
    name: "PackedOrDynamicIndexList",
    signature: "oop",
    read: |r, [packed, operands, property]| {
        if !r.eat("*") {
            return lists::read(r, operands, property, lists::SQUARE).map(drop);
        }
        r.expect("(").and_then(|()| r.one_operand(packed)).and_then(|()| r.expect(")"))?;
        r.set_property(property, numbers::array(&[], 64, &mut r.module_mut())?)
    },
    write: |w, [packed, operands, property]| match w.take_operands(packed) {
        [] => lists::write(w, operands, property, lists::SQUARE).map(drop),
        handle => {
            let listed = numbers::in_array(w.take_property(property)?, 64, w.module())?;
            w.put("*(").values(handle).put(")");
            (handle.len() == 1 && listed.is_empty() && w.take_operands(operands).is_empty())
                .then_some(())
        }
    },
};

/// `all`, `0, 1` or `except(0, 1)`
pub(super) const POSITIONS: Form<3> = Form {
    name: "TransformMatchDims",
    signature: "ppp",
    read: |r, [list, inverted, all]| {
        let unit = r.module_mut().unit_attribute();
        let positions = if r.eat("all") {
            r.set_property(all, unit).map(|()| Vec::new())
        } else if r.eat("except") {
            r.set_property(inverted, unit).and_then(|()| r.list("(", ")", Reader::integer))
        } else {
            r.separated(Reader::integer)
        }?;
        r.set_property(list, numbers::array(&positions, 64, &mut r.module_mut())?)
    },
    write: |w, [list, inverted, all]| {
        let positions = numbers::in_array(w.take_property(list)?, 64, w.module())?;
        let (open, close) = match (w.take_flag(all)?, w.take_flag(inverted)?, &positions[..]) {
            (true, false, []) => ("all", ""),
            (false, true, [_, ..]) => ("except(", ")"),
            (false, false, [_, ..]) => ("", ""),
            _ => return None,
        };
        w.text(open).separated(positions, |writer, it| writer.number(it)).text(close);
        Some(())
    },
};

/// `@matcher -> @action, ...`
pub(super) const MATCHERS: Form<2> = Form {
    name: "ForeachMatchSymbols",
    signature: "pp",
    read: |r, properties| {
        let (symbol, mut lists) = (PropertyKind::Builtin(Tag::Symbol), [Vec::new(), Vec::new()]);
        while lists[0].is_empty() || r.eat(",") {
            lists[0].push(r.value_of_kind(&symbol)?);
            lists[1].push(r.expect("->").and_then(|()| r.value_of_kind(&symbol))?);
        }
        properties.into_iter().zip(lists).try_for_each(|(property, list)| {
            r.set_property(property, r.module_mut().array_attribute(&list)?)
        })
    },
    write: |w, properties| {
        let module = w.module();
        let is_symbol = |it: &Attribute| module.nodes().tag(it.0) == Tag::Symbol;
        let [matchers, actions] = properties.map(|property| {
            let list = w.take_property(property)?.as_array(module)?;
            (!list.is_empty() && list.iter().all(is_symbol)).then_some(list)
        });
        let (matchers, actions) = matchers.zip(actions).filter(|it| it.0.len() == it.1.len())?;
        w.separated(matchers.into_iter().zip(actions), |writer, (matcher, action)| {
            writer.attribute(matcher).text(" -> ").attribute(action)
        });
        w.leave_out(Start::Token(","));
        Some(())
    },
};

/// `%root : type`, `%root, %more : (type, type)`, or nothing.
pub(super) const SEQUENCE_OPERANDS: Form<4> = Form {
    name: "SequenceOpOperands",
    signature: "otot",
    read: |r, [root, _, more, _]| {
        if !r.peek("%") {
            return Ok(());
        }
        r.one_operand(root)?;
        let has_more = r.eat(",") && r.operand_list(more)? > 0;
        r.expect(":")?;
        let is_bracketed = r.eat("(");
        r.ty().map(|ty| r.add_type(root, ty))?;
        if has_more {
            r.expect(",").and_then(|()| r.type_list(more))?;
        }
        if is_bracketed { r.expect(")") } else { Ok(()) }
    },
    write: |w, [root, _, more, _]| {
        let (module, root, more) =
            (w.module(), w.take_typed_operands(root), w.take_typed_operands(more));
        let all = [root, more].concat();
        match (root, more) {
            ([], []) => w.leave_out(Start::Token("%")),
            ([it], []) if module.nodes().tag(it.ty(module).0) != Tag::FunctionType => {
                _ = w.values(root).put(" : ").types_of(root)
            }
            ([_], _) => _ = w.values(&all).put(" : (").types_of(&all).put(")"),
            _ => return None,
        }
        Some(())
    },
};

/// `(target) -> size`, where all three results have the one type.
pub(super) const MULTITILE_TYPES: Form<4> = Form {
    name: "MultitileSizesTypes",
    signature: "tttt",
    read: |r, [target, sizes @ ..]| {
        let (inputs, results) = r.function_type()?;
        r.add_types(target, inputs);
        sizes.into_iter().for_each(|slot| r.add_types(slot, results.iter().copied()));
        Ok(())
    },
    write: |w, [target, sizes @ ..]| {
        let (input, types) = (w.take_types(target), sizes.map(|slot| only(w.take_types(slot))));
        let result = types[0].filter(|_| types == [types[0]; 3])?;
        w.put("(").types(input).put(") -> ").result_types(std::iter::once(result));
        Some(())
    },
};
