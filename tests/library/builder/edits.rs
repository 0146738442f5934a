//! Changing, erasing, moving and cloning ops, and the uses that follow.

use std::collections::HashMap;

use mlir_text::ir::{Builder, InsertionPoint, OpSpec, Value};
use mlir_text::{Module, Printer, parse, print};

use super::{Outcome, assert_is, assert_round_trips, names, op, refusal, result, verified};

const LOOP: &str = r#"
    %a = "t.a"() : () -> i8
    %b = "t.b"() : () -> i8
    %l = "t.loop"(%a) ({
    ^entry(%i: i8 loc("i")):
      %n = "t.add"(%i, %a) <{p = 1}> {q = 2} : (i8, i8) -> i8 loc("n")
      "t.jump"(%n)[^exit] : (i8) -> ()
    ^exit:
      "t.yield"(%n) : (i8) -> ()
    }) : (i8) -> i8
    "t.use"(%l, %a) : (i8, i8) -> ()"#;

fn users(module: &Module, value: Value) -> String {
    let uses = value.uses(module).map(|(op, index)| format!("{}#{index}", op.name(module)));
    uses.collect::<Vec<_>>().join(" ")
}

#[test]
fn uses_follow_every_edit() -> Outcome {
    let mut module = parse(LOOP)?;
    let (a, b) = (result(&module, "t.a"), result(&module, "t.b"));
    assert_eq!(users(&module, a), "t.add#1 t.loop#0 t.use#1");
    assert_eq!(users(&module, b), "");

    let mut builder = Builder::new(&mut module);
    builder.insert(OpSpec::new("t.new").operands([b, b]))?;
    builder.set_operand(op(&builder, "t.use"), 0, b)?;
    assert_eq!(users(&builder, b), "t.use#0 t.new#0 t.new#1");
    builder.erase_op(op(&builder, "t.loop"))?;
    assert_eq!(users(&builder, a), "t.use#1");
    builder.clone_op(op(&builder, "t.new"), &mut HashMap::from([(b, a)]))?;
    assert_eq!(users(&module.clone(), a), "t.use#1 t.new#0 t.new#1");
    Ok(())
}

#[test]
fn a_use_before_its_definition_counts() -> Outcome {
    let module = parse(r#""t.use"(%late) : (i8) -> ()  %late = "t.late"() : () -> i8"#)?;
    assert_eq!(users(&module, result(&module, "t.late")), "t.use#0");
    Ok(())
}

#[test]
fn replacing_uses_reaches_into_regions() -> Outcome {
    let mut module = parse(LOOP)?;
    let (a, b) = (result(&module, "t.a"), result(&module, "t.b"));
    let mut builder = Builder::new(&mut module);
    builder.replace_uses(a, a)?;
    assert_is(&builder, LOOP);
    builder.replace_uses(a, b)?;
    assert_eq!(users(&module, a), "");
    assert_is(&module, &LOOP.replace("%a)", "%b)"));
    Ok(())
}

#[test]
fn a_new_type_reaches_the_users() -> Outcome {
    let mut module = parse(
        r#"%a = "t.a"() : () -> i8  %b = "t.b"() : () -> i8
           "t.op"() ({ ^bb0(%x: i8): "t.use"(%a, %x) : (i8, i8) -> () }) : () -> ()"#,
    )?;
    let mut builder = Builder::new(&mut module);
    let [a, x] = *op(&builder, "t.use").operands(&builder) else { panic!() };
    let (index, none) = (builder.index_type(), builder.none_type());
    builder.set_type(a, index)?;
    builder.set_type(x, none)?;
    assert_eq!(
        refusal(builder.replace_uses(a, result(&builder, "t.b"))),
        "a value of type `index` cannot be replaced by one of type `i8`"
    );
    assert_is(
        &module,
        r#"%a = "t.a"() : () -> index  %b = "t.b"() : () -> i8
           "t.op"() ({ ^bb0(%x: none): "t.use"(%a, %x) : (index, none) -> () }) : () -> ()"#,
    );
    Ok(())
}

#[test]
fn attributes_properties_and_locations_are_set_replaced_and_removed() -> Outcome {
    let mut module = parse(r#""t.op"() <{p = 1}> {b = 1, d = 1} : () -> () loc("old")"#)?;
    let mut builder = Builder::new(&mut module);
    let (op, yes) = (op(&builder, "t.op"), builder.bool_attribute(true));
    let location = builder.file_location("new", 1, 2);
    builder.set_attribute(op, "b", yes)?;
    builder.set_attribute(op, "a b", yes)?;
    builder.set_attribute(op, "d", None)?;
    builder.set_attribute(op, "absent", None)?;
    builder.set_property(op, "b", yes)?;
    builder.set_location(op, location)?;
    assert_eq!(refusal(builder.set_attribute(op, "", yes)), "a key cannot be empty");
    assert_is(
        &builder,
        r#""t.op"() <{b = true, p = 1}> {"a b" = true, b = true} : () -> () loc("new":1:2)"#,
    );

    ["a b", "b"].iter().try_for_each(|name| builder.set_attribute(op, name, None))?;
    ["b", "p"].iter().try_for_each(|name| builder.set_property(op, name, None))?;
    builder.set_location(op, None)?;
    assert_is(&module, r#""t.op"() : () -> ()"#);
    Ok(())
}

#[test]
fn removing_a_property_that_is_absent_changes_nothing() -> Outcome {
    let source = r#""t.op"() <{}> : () -> ()"#;
    let mut module = parse(source)?;
    let op = op(&module, "t.op");
    Builder::new(&mut module).set_property(op, "absent", None)?;
    assert_is(&module, source);
    Ok(())
}

#[test]
fn the_root_takes_a_name_and_attributes() -> Outcome {
    let mut module = Module::new();
    let mut builder = Builder::new(&mut module);
    let (root, name) = (builder.root(), builder.string_attribute("m"));
    builder.set_property(root, "sym_name", name)?;
    builder.set_attribute(root, "my.target", name)?;
    assert_is(&module, r#"module @m attributes {my.target = "m"} {}"#);
    Ok(())
}

#[test]
fn a_branch_is_redirected_to_a_new_block() -> Outcome {
    let mut module = parse(LOOP)?;
    let mut builder = Builder::new(&mut module);
    let (jump, region) = (op(&builder, "t.jump"), op(&builder, "t.loop").regions(&builder)[0]);
    let block = builder.append_block(region, &[])?;
    builder.set_insertion_point(InsertionPoint::End(block))?;
    builder.insert(OpSpec::new("t.stop"))?;
    builder.set_successor(jump, 0, block)?;
    let expected = LOOP.replace("[^exit]", "[^new]");
    assert_is(&module, &expected.replace("}) :", r#"^new: "t.stop"() : () -> () }) :"#));
    Ok(())
}

#[test]
fn erasing_keeps_the_insertion_point_in_its_place() -> Outcome {
    let mut module = parse(LOOP)?;
    let mut builder = Builder::new(&mut module);
    let erased = op(&builder, "t.loop");
    builder.erase_op(op(&builder, "t.use"))?;
    builder.set_insertion_point(InsertionPoint::Before(op(&builder, "t.b")))?;
    builder.erase_op(op(&builder, "t.b"))?;
    builder.insert(OpSpec::new("t.1"))?;
    builder.erase_op(erased)?;
    builder.insert(OpSpec::new("t.2"))?;
    assert_eq!(erased.parent_block(&module), None);
    assert_eq!(names(&module), "t.a t.1 t.2");
    assert_round_trips(&module);
    Ok(())
}

#[test]
fn what_was_erased_is_refused_at_every_depth() -> Outcome {
    let mut module = parse(LOOP)?;
    let mut builder = Builder::new(&mut module);
    let [outer, inner] = ["t.loop", "t.add"].map(|name| op(&builder, name));
    let (region, block) = (outer.regions(&builder)[0], inner.parent_block(&builder).unwrap());
    let (argument, a) = (block.arguments(&builder)[0], result(&builder, "t.a"));
    let (sum, ty) = (result(&builder, "t.add"), a.ty(&builder));
    builder.erase_op(op(&builder, "t.use"))?;
    builder.set_insertion_point(InsertionPoint::End(block))?;
    builder.erase_op(outer)?;

    let with_its_op = |what| format!("the {what} has been erased with its op");
    assert_eq!(refusal(builder.insert(OpSpec::new("t.op"))), with_its_op("block"));
    builder.set_insertion_point(InsertionPoint::End(builder.body()))?;
    for op in [outer, inner] {
        for message in [
            refusal(builder.erase_op(op)),
            refusal(builder.move_op(op)),
            refusal(builder.clone_op(op, &mut HashMap::new())),
            refusal(builder.set_attribute(op, "k", None)),
            refusal(builder.set_operand(op, 0, a)),
            refusal(builder.set_insertion_point(InsertionPoint::After(op))),
        ] {
            assert_eq!(message, "the op has been erased");
        }
    }
    for value in [argument, sum] {
        assert_eq!(refusal(builder.replace_uses(a, value)), with_its_op("value"));
        let user = OpSpec::new("t.op").operands([value]);
        assert_eq!(refusal(builder.insert(user)), with_its_op("value"));
    }
    assert_eq!(refusal(builder.append_block(region, &[])), with_its_op("region"));
    assert_eq!(refusal(builder.add_argument(block, ty, None)), with_its_op("block"));
    assert_eq!(names(&module), "t.a t.b");
    Ok(())
}

#[test]
fn an_edit_that_makes_no_sense_is_refused_and_changes_nothing() -> Outcome {
    let mut module = parse(format!(r#"{LOOP} "t.odd"() <[1]> : () -> ()"#))?;
    let before = print(&module);
    let mut builder = Builder::new(&mut module);
    let [outer, inner, odd] = ["t.loop", "t.add", "t.odd"].map(|name| op(&builder, name));
    let (root, body, a) = (builder.root(), builder.body(), result(&builder, "t.a"));
    builder.set_insertion_point(InsertionPoint::Before(inner))?;
    for (result, expected) in [
        (builder.erase_op(outer), "`t.loop` cannot be erased while `t.use` uses it"),
        (builder.erase_op(root), "the root op cannot be erased"),
        (builder.move_op(root), "the root op cannot be moved"),
        (builder.move_op(outer), "an op cannot be moved into its own region"),
        (builder.set_operand(inner, 2, a), "the op has no operand 2"),
        (builder.set_successor(inner, 0, body), "the op has no successor 0"),
        (builder.set_property(odd, "k", None), "the op's properties are not a dictionary"),
    ] {
        assert_eq!(refusal(result), expected);
    }
    assert_eq!(print(&module), before);
    Ok(())
}

#[test]
fn ops_moved_in_turn_keep_their_order() -> Outcome {
    let source = ["a", "b", "c"].map(|name| format!(r#""t.{name}"() : () -> () "#)).concat();
    for order in ["t.a t.b t.c", "t.a t.c t.b", "t.b t.a t.c", "t.c t.b t.a"] {
        let mut module = parse(&source)?;
        let mut builder = Builder::new(&mut module);
        builder.set_insertion_point(InsertionPoint::Start(builder.body()))?;
        order.split(' ').try_for_each(|name| builder.move_op(op(&builder, name)))?;
        assert_eq!(names(&module), order);
    }
    Ok(())
}

#[test]
fn a_move_that_breaks_dominance_fails_to_verify() -> Outcome {
    let mut module = parse(LOOP)?;
    let mut builder = Builder::new(&mut module);
    builder.set_insertion_point(InsertionPoint::Before(op(&builder, "t.yield")))?;
    builder.move_op(op(&builder, "t.add"))?;
    assert_eq!(
        refusal(verified(&module)),
        "`t.jump` uses, as operand 0, a value whose definition does not dominate it"
    );
    Ok(())
}

#[test]
fn a_hoisted_value_cannot_clash_with_a_namesake() -> Outcome {
    let mut module = parse(
        r#""t.first"() ({ %x = "t.a"() : () -> i8  "t.use"(%x) : (i8) -> () }) : () -> ()
           "t.second"() ({ %x = "t.b"() : () -> i8 }) : () -> ()"#,
    )?;
    let mut builder = Builder::new(&mut module);
    builder.set_insertion_point(InsertionPoint::Start(builder.body()))?;
    builder.move_op(op(&builder, "t.a"))?;
    let text = Printer::new().keep_names(true).print(&module)?.to_string();
    assert!(text.contains(r#"%0 = "t.a""#) && text.contains(r#"%x = "t.b""#), "{text}");
    assert_round_trips(&module);
    Ok(())
}

#[test]
fn a_clone_has_its_own_values_and_blocks() -> Outcome {
    let mut module = parse(LOOP)?;
    let mut builder = Builder::new(&mut module);
    let mut mapping = HashMap::from([(result(&builder, "t.a"), result(&builder, "t.b"))]);
    let copy = builder.clone_op(op(&builder, "t.loop"), &mut mapping)?;
    builder.clone_op(op(&builder, "t.use"), &mut mapping)?;
    assert_eq!(Some(mapping[&result(&module, "t.loop")]), copy.result(&module, 0));
    assert_eq!(mapping.len(), 4);

    let run = &LOOP[LOOP.find("%l").unwrap()..];
    assert_is(&module, &format!("{LOOP}{}", run.replace("%a", "%b").replace("%l", "%m")));
    Ok(())
}

#[test]
fn a_clone_keeps_a_cycle_of_uses_to_itself() -> Outcome {
    let graph = r#""t.graph"() ({
        %p = "t.p"(%q) : (i8) -> i8
        %q = "t.q"(%p) : (i8) -> i8
    }) : () -> ()"#;
    let (mut module, mut mapping) = (parse(graph)?, HashMap::new());
    let mut builder = Builder::new(&mut module);
    builder.clone_op(op(&builder, "t.graph"), &mut mapping)?;
    builder.clone_op(op(&builder, "t.graph"), &mut mapping)?;
    assert_is(&module, &graph.repeat(3));
    Ok(())
}

#[test]
fn an_op_is_cloned_into_itself_once() -> Outcome {
    let mut module = parse(r#"module { "t.a"() : () -> () }"#)?;
    let root = module.root();
    Builder::new(&mut module).clone_op(root, &mut HashMap::new())?;
    assert_is(&module, r#"module { "t.a"() : () -> ()  module { "t.a"() : () -> () } }"#);
    Ok(())
}

#[test]
fn a_clone_cannot_be_mapped_to_an_erased_value() -> Outcome {
    let mut module = parse(LOOP)?;
    let mut builder = Builder::new(&mut module);
    let mut mapping = HashMap::from([(result(&builder, "t.a"), result(&builder, "t.b"))]);
    builder.erase_op(op(&builder, "t.b"))?;
    let clone = builder.clone_op(op(&builder, "t.loop"), &mut mapping);
    assert_eq!(refusal(clone), "the value has been erased with its op");
    assert_eq!(mapping.len(), 1);
    Ok(())
}

#[test]
fn very_deep_ops_are_cloned_and_erased_without_recursion() -> Outcome {
    let mut module = Module::new();
    let mut builder = Builder::new(&mut module);
    let mut inner = None;
    for _ in 0..20_000 {
        let region = builder.create_region();
        let block = builder.append_block(region, &[])?;
        builder.set_insertion_point(InsertionPoint::End(block))?;
        builder.insert(OpSpec::new("t.nest").regions(inner.replace(region)))?;
    }
    builder.set_insertion_point(InsertionPoint::End(builder.body()))?;
    let outermost = builder.insert(OpSpec::new("t.nest").regions(inner))?;
    builder.clone_op(outermost, &mut HashMap::new())?;
    builder.erase_op(outermost)?;
    assert_eq!(module.walk().count(), 20_002);
    Ok(())
}
