//! Making ops, regions and blocks, and finding the way among them.

use mlir_text::dialect::Symbols;
use mlir_text::ir::{Builder, InsertionPoint, OpSpec};
use mlir_text::{Dialects, Module, Position, parse, print};

use super::{Outcome, assert_is, names, op, refusal, result, verified};

#[test]
fn a_function_with_branches() -> Outcome {
    let mut module = Module::new();
    let mut builder = Builder::new(&mut module);
    let (i1, index) = (builder.integer_type(1)?, builder.index_type());
    let (body, here) = (builder.create_region(), builder.file_location("f.c", 3, 7));
    let (entry, exit) = (builder.append_block(body, &[i1])?, builder.append_block(body, &[])?);
    let signature = builder.function_type(&[i1], &[index])?;
    let function = OpSpec::new("func.func")
        .property("sym_name", builder.string_attribute("f"))
        .properties([("function_type", builder.type_attribute(signature)?)])
        .attribute("my.hot", builder.unit_attribute());
    builder.insert(function.regions([body]).location(here))?;

    let merged = builder.add_argument(exit, index, here)?;
    builder.set_insertion_point(InsertionPoint::End(exit))?;
    builder.insert(OpSpec::new("func.return").operands([merged]))?;
    builder.set_insertion_point(InsertionPoint::End(entry))?;
    let pair = builder.insert(OpSpec::new("t.pair").results([index, index]))?;
    let operands = [entry.arguments(&builder)[0]].into_iter().chain(pair.results(&builder));
    builder.insert(OpSpec::new("t.branch").operands(operands).successors([exit, exit]))?;

    assert_is(
        &module,
        r#"func.func @f(%c: i1) -> index attributes {my.hot} {
             %p:2 = "t.pair"() : () -> (index, index)
             "t.branch"(%c, %p#0, %p#1)[^exit, ^exit] : (i1, index, index) -> ()
           ^exit(%m: index loc("f.c":3:7)):
             return %m : index
           } loc("f.c":3:7)"#,
    );
    Ok(())
}

#[test]
fn ops_inserted_in_turn_keep_their_order_at_every_point() -> Outcome {
    let original = parse(r#""t.a"() : () -> () "t.b"() : () -> ()"#)?;
    let (body, a, b) = (original.body(), op(&original, "t.a"), op(&original, "t.b"));
    for (point, expected) in [
        (InsertionPoint::Start(body), "t.1 t.2 t.a t.b"),
        (InsertionPoint::Before(b), "t.a t.1 t.2 t.b"),
        (InsertionPoint::After(a), "t.a t.1 t.2 t.b"),
        (InsertionPoint::After(b), "t.a t.b t.1 t.2"),
        (InsertionPoint::End(body), "t.a t.b t.1 t.2"),
    ] {
        let mut module = original.clone();
        let mut builder = Builder::new(&mut module);
        builder.set_insertion_point(point)?;
        builder.insert(OpSpec::new("t.1"))?;
        builder.insert(OpSpec::new("t.2"))?;
        assert_eq!(names(&module), expected);
    }
    Ok(())
}

#[test]
fn a_region_without_blocks_is_not_one_with_an_empty_block() -> Outcome {
    let mut module = Module::new();
    let mut builder = Builder::new(&mut module);
    let regions = [builder.create_region(), builder.create_region()];
    builder.append_block(regions[1], &[])?;
    builder.insert(OpSpec::new("t.op").regions(regions))?;
    assert_is(&module, r#""t.op"() ({}, {^bb0:}) : () -> ()"#);
    Ok(())
}

#[test]
fn queries_lead_in_every_direction() -> Outcome {
    let module = &parse(
        r#"module {
  func.func @f(%x: i8 loc("x")) {
    %y:2 = "t.split"(%x) <{n = 1}> {n = 2, m = 3} : (i8) -> (i4, i4) loc("y")
    "t.jump"()[^next] : () -> ()
  ^next:
    return
  }
}"#,
    )?;
    let [function, split, jump, ret] =
        ["func.func", "t.split", "t.jump", "func.return"].map(|name| op(module, name));
    let region = function.regions(module)[0];
    let [entry, next] = *region.blocks(module) else { panic!() };
    let (x, y) = (entry.arguments(module)[0], split.result(module, 1).unwrap());

    assert_eq!(function.walk(module).collect::<Vec<_>>(), [function, split, jump, ret]);
    assert_eq!(entry.ops(module).collect::<Vec<_>>(), [split, jump]);
    assert_eq!((entry.first_op(module), entry.last_op(module)), (Some(split), Some(jump)));
    assert_eq!((jump.previous_op(module), jump.next_op(module)), (Some(split), None));
    assert_eq!(jump.successors(module), [next]);
    assert_eq!((ret.parent_block(module), ret.parent_op(module)), (Some(next), Some(function)));
    assert_eq!(next.parent_region(module), Some(region));
    assert_eq!(function.parent_op(module), Some(module.root()));
    assert_eq!(module.root().parent_op(module), None);
    assert_eq!(split.position(module), Some(Position { line: 3, column: 12 }));

    assert_eq!((x.defining_op(module), y.defining_op(module)), (None, Some(split)));
    assert_eq!([x, y].map(|value| value.parent_block(module)), [Some(entry); 2]);
    assert_eq!([x, y].map(|value| value.name(module).unwrap()), ["x", "y"]);
    let locations = [x, y].map(|value| value.location(module).unwrap().display(module).to_string());
    assert_eq!(locations, [r#"loc("x")"#, r#"loc("y")"#]);
    assert_eq!(split.result(module, 2), None);

    let number = |name| split.attribute(module, name).and_then(|value| value.as_i64(module));
    assert_eq!(["n", "m", "absent"].map(number), [Some(1), Some(3), None]);
    assert_eq!(split.attributes(module).get("n").unwrap().as_i64(module), Some(2));

    let dialects = Dialects::default();
    let symbols = Symbols::new(module, &dialects);
    assert_eq!((symbols.lookup(ret, "f"), symbols.lookup(ret, "g")), (Some(function), None));
    Ok(())
}

#[test]
fn a_bad_description_is_refused_and_changes_nothing() -> Outcome {
    let mut module = parse(r#""t.holder"() ({}) : () -> ()"#)?;
    let before = print(&module);
    let mut builder = Builder::new(&mut module);
    let (unit, free) = (builder.unit_attribute(), builder.create_region());
    let taken = op(&builder, "t.holder").regions(&builder)[0];
    let spec = || OpSpec::new("t.op");
    for (spec, expected) in [
        (OpSpec::new(""), "the name of an op cannot be empty or hold a NUL"),
        (OpSpec::new("t.\0"), "the name of an op cannot be empty or hold a NUL"),
        (spec().regions([free]).attribute("", unit), "a key cannot be empty"),
        (spec().attribute("k", unit).attribute("k", unit), "duplicate key `k`"),
        (spec().property("k", unit).property("k", unit), "duplicate key `k`"),
        (spec().regions([free, free]), "a region can belong to only one op, once"),
        (spec().regions([free, taken]), "a region can belong to only one op, once"),
    ] {
        assert_eq!(refusal(builder.insert(spec)), expected);
    }
    assert_eq!(refusal(builder.insert_value(spec())), "the op must have one result, not 0");

    let block = builder.append_block(free, &[])?;
    builder.set_insertion_point(InsertionPoint::End(block))?;
    let inside_itself = builder.insert(spec().regions([free]));
    assert_eq!(refusal(inside_itself), "an op cannot be inserted into its own region");
    let beside_root = builder.set_insertion_point(InsertionPoint::After(builder.root()));
    assert_eq!(refusal(beside_root), "the root op cannot have an op beside it");

    assert_eq!(builder.insertion_point(), InsertionPoint::End(block));
    assert_eq!(free.parent_op(&module), None);
    assert_eq!(print(&module), before);
    Ok(())
}

#[test]
fn ids_that_this_module_never_made_are_refused() -> Outcome {
    let other = parse(
        r#""t.far"() ({ ^a: %v = "t.v"() {a = [1, 2]} : () -> tuple<i8, i9> loc("l"("m")) }) : () -> ()"#,
    )?;
    let (far, value) = (op(&other, "t.v"), result(&other, "t.v"));
    let (block, ty) = (far.parent_block(&other).unwrap(), value.ty(&other));
    let (region, attribute) = (block.parent_region(&other).unwrap(), far.attribute(&other, "a"));
    let (attribute, location) = (attribute.unwrap(), far.location(&other).unwrap());

    let mut module = Module::new();
    let mut builder = Builder::new(&mut module);
    let (root, body, spec) = (builder.root(), builder.body(), || OpSpec::new("t.op"));
    for (message, what) in [
        (refusal(builder.insert(spec().operands([value]))), "value"),
        (refusal(builder.insert(spec().results([ty]))), "type"),
        (refusal(builder.insert(spec().successors([block]))), "block"),
        (refusal(builder.insert(spec().regions([region]))), "region"),
        (refusal(builder.insert(spec().attribute("a", attribute))), "attribute"),
        (refusal(builder.insert(spec().location(location))), "location"),
        (refusal(builder.set_insertion_point(InsertionPoint::Before(far))), "op"),
        (refusal(builder.append_block(region, &[])), "region"),
        (refusal(builder.add_argument(body, ty, None)), "type"),
        (refusal(builder.set_attribute(root, "a", attribute)), "attribute"),
        (refusal(builder.set_location(root, location)), "location"),
        (refusal(builder.set_type(value, ty)), "value"),
        (refusal(builder.replace_uses(value, value)), "value"),
        (refusal(builder.erase_op(far)), "op"),
        (refusal(builder.move_op(far)), "op"),
        (refusal(builder.tensor_type(&[], ty, None)), "type"),
        (refusal(builder.dense_integers_attribute(ty, [1])), "type"),
        (refusal(builder.array_attribute(&[attribute])), "attribute"),
        (refusal(builder.fused_location(&[location], None)), "location"),
    ] {
        assert_eq!(message, format!("the {what} belongs to another module"));
    }
    assert_eq!(module, Module::new());
    Ok(())
}

#[test]
fn what_only_a_finished_module_shows_is_left_to_the_verifier() -> Outcome {
    let original = parse(
        r#"%outer = "t.outer"() : () -> i8
           func.func @f() {
             %a = "t.a"() : () -> i8
             return
           }"#,
    )?;
    let (outer, a) = (result(&original, "t.outer"), result(&original, "t.a"));
    let (first, ret) = (op(&original, "t.a"), op(&original, "func.return"));
    let (entry, spec) = (first.parent_block(&original).unwrap(), || OpSpec::new("t.op"));
    for (point, spec, expected) in [
        (InsertionPoint::Before(first), spec().operands([a]), "does not dominate it"),
        (InsertionPoint::Before(ret), spec().operands([outer]), "isolated from above"),
        (InsertionPoint::End(original.body()), spec().operands([a]), "does not enclose it"),
        (InsertionPoint::End(original.body()), spec().successors([entry]), "of another region"),
        (InsertionPoint::After(ret), spec(), "is a terminator, so it must end its block"),
    ] {
        let mut module = original.clone();
        let mut builder = Builder::new(&mut module);
        builder.set_insertion_point(point)?;
        builder.insert(spec)?;
        let message = refusal(verified(&module));
        assert!(message.ends_with(expected), "{message}");
    }
    Ok(())
}
