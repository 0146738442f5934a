//! Ids that know their module, reading through `Ref`, walks, and replacing an op.

use mlir_text::ir::{Builder, OpRef};
use mlir_text::parse;

use super::{Outcome, assert_is, op, refusal, result};

const NESTED: &str = r#"
    %a = "t.a"() {size = 4} : () -> tensor<4x?xi8>
    %b = "t.outer"() ({
      %c = "t.inner"() ({ "t.deep"(%a) : (tensor<4x?xi8>) -> () }) : () -> tensor<4x?xi8>
      "t.second"() : () -> ()
    }) : () -> tensor<4x?xi8>
    "t.last"(%a, %b) : (tensor<4x?xi8>, tensor<4x?xi8>) -> ()"#;

fn short_names<'m>(ops: impl IntoIterator<Item = OpRef<'m>>) -> String {
    let names = ops.into_iter().map(|op| op.name().to_string().replace("t.", ""));
    names.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_ref_reads_without_the_module() -> Outcome {
    let module = parse(NESTED)?;
    let last = module.ops().last().unwrap();
    let a = last.operand(0).unwrap();
    assert_eq!(a.ty().shape(), Some(vec![Some(4), None]));
    assert_eq!(a.ty().element_type().unwrap().to_string(), "i8");
    assert_eq!(a.defining_op().unwrap().attribute("size").unwrap().as_i64(), Some(4));
    assert_eq!(short_names(a.uses().map(|(user, _)| user)), "deep last");
    assert_eq!(module.get(last.id())?, last);
    Ok(())
}

#[test]
fn a_walk_can_skip_regions_or_go_in_post_order() -> Outcome {
    let module = parse(NESTED)?;
    let outer = module.get(op(&module, "t.outer"))?;
    assert_eq!(short_names(outer.walk_post_order()), "deep inner second outer");
    for (skipped, expected) in [
        ("t.inner", "outer inner second"),
        ("t.outer", "outer"),
        ("t.deep", "outer inner deep second"),
    ] {
        let (mut walk, mut seen) = (outer.walk(), Vec::new());
        while let Some(op) = walk.next() {
            seen.push(op);
            if op.name() == skipped {
                walk.skip_regions();
            }
        }
        assert_eq!(short_names(seen), expected);
    }
    Ok(())
}

#[test]
fn an_id_of_another_module_is_refused() -> Outcome {
    let (first, mut second) = (parse(NESTED)?, parse(NESTED)?);
    let (last, value) = (op(&first, "t.last"), result(&first, "t.a"));
    assert_ne!(last, op(&second, "t.last"));
    assert_eq!(refusal(second.get(last)), "the op belongs to another module");
    let panics = |read: &dyn Fn() -> usize| {
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(read)).is_err()
    };
    assert!(panics(&|| last.name(&second).len()) && panics(&|| value.uses(&second).count()));
    let (ty, size) = (value.ty(&first), op(&first, "t.a").attribute(&first, "size").unwrap());
    assert!(
        panics(&|| ty.shape(&second).iter().len()) && panics(&|| size.as_i64(&second).iter().len())
    );
    let b = &mut Builder::new(&mut second);
    assert_eq!(refusal(b.erase_op(last)), "the op belongs to another module");
    assert_eq!(refusal(b.type_attribute(value.ty(&first))), "the type belongs to another module");
    assert_eq!(last.name(&first.clone()), "t.last");
    Ok(())
}

#[test]
fn replacing_an_op_is_all_or_nothing() -> Outcome {
    let mut module = parse(NESTED)?;
    let (outer, deep) = (op(&module, "t.outer"), op(&module, "t.deep"));
    let [a, old, inner] = ["t.a", "t.outer", "t.inner"].map(|name| result(&module, name));
    let b = &mut Builder::new(&mut module);
    assert_eq!(
        refusal(b.replace_op(outer, [])),
        "`t.outer` has 1 result, so it cannot be replaced by 0"
    );
    for own in [old, inner] {
        assert_eq!(
            refusal(b.replace_op(outer, [own])),
            "`t.outer` cannot be replaced by a value of its own"
        );
    }
    assert_eq!(**b, parse(NESTED)?);

    b.replace_op(outer, [a])?;
    assert_eq!(refusal(module.get(deep)), "the op has been erased");
    assert_eq!(refusal(module.get(old)), "the value has been erased with its op");
    assert_is(
        &module,
        r#"%a = "t.a"() {size = 4} : () -> tensor<4x?xi8>
           "t.last"(%a, %a) : (tensor<4x?xi8>, tensor<4x?xi8>) -> ()"#,
    );
    Ok(())
}
