//! Changing blocks, operand lists and symbols, and copying between modules.

use std::collections::HashMap;

use mlir_text::dialect::Symbols;
use mlir_text::ir::{Builder, InsertionPoint, OpSpec};
use mlir_text::{AliasMode, Dialects, Module, Parser, Printer, parse};

use super::{Outcome, assert_is, op, refusal, result};

#[test]
fn a_block_is_split_and_another_erased() -> Outcome {
    let mut module = parse(
        "func.func @f(%a: i8) {
           %b = arith.addi %a, %a : i8
           %c = arith.muli %b, %b : i8
           return
         ^dead(%x: i8):
           cf.br ^dead(%x : i8)
         }",
    )?;
    let b = &mut Builder::new(&mut module);
    let (add, multiply) = (op(b, "arith.addi"), op(b, "arith.muli"));
    let dead = op(b, "cf.br").parent_block(b).unwrap();
    let rest = b.split_block(multiply)?;
    b.set_insertion_point(InsertionPoint::After(add))?;
    OpSpec::new("cf.br").successors([rest]).insert(b)?;
    assert_eq!(refusal(b.erase_block(rest)), "the block cannot be erased while `cf.br` uses it");
    b.erase_block(dead)?;
    assert_eq!(refusal(b.erase_block(dead)), "the block has been erased");
    assert_is(
        &module,
        "func.func @f(%a: i8) {
           %b = arith.addi %a, %a : i8
           cf.br ^rest
         ^rest:
           %c = arith.muli %b, %b : i8
           return
         }",
    );
    Ok(())
}

#[test]
fn an_argument_goes_once_its_uses_have() -> Outcome {
    let mut module = parse(
        r#""t.holder"() ({ ^a(%x: i8, %y: i1): "t.use"(%x, %y) : (i8, i1) -> () }) : () -> ()"#,
    )?;
    let b = &mut Builder::new(&mut module);
    let user = op(b, "t.use");
    let [x, y] = user.operands(b)[..] else { panic!() };
    assert_eq!(refusal(b.erase_argument(x)), "the argument cannot be erased while `t.use` uses it");
    b.set_operands(user, &[y, y, y])?;
    b.erase_argument(x)?;
    assert_eq!(refusal(b.set_operands(user, &[x])), "the argument has been erased");
    assert_is(
        &module,
        r#""t.holder"() ({ ^a(%y: i1): "t.use"(%y, %y, %y) : (i1, i1, i1) -> () }) : () -> ()"#,
    );
    Ok(())
}

#[test]
fn a_predicate_spares_some_uses() -> Outcome {
    let start = "%a = arith.constant 1 : i8  %b = math.absi %a : i8";
    let mut module = parse(format!("{start}  %c = arith.addi %a, %a : i8"))?;
    let builder = &mut Builder::new(&mut module);
    let (old, new) = (result(builder, "arith.constant"), result(builder, "math.absi"));
    builder.replace_uses_if(old, new, |user, module| user.name(module) != "math.absi")?;
    assert_is(&module, &format!("{start}  %c = arith.addi %b, %b : i8"));
    Ok(())
}

#[test]
fn an_op_is_copied_into_another_module_with_its_values_and_blobs() -> Outcome {
    let text = r#"
        func.func @f() -> tensor<1xi8> {
          %w = arith.constant {t.id = #t.w<distinct[0]<>>} dense_resource<w> : tensor<1xi8> loc("a":1:2)
          return %w : tensor<1xi8>
        }
        {-# dialect_resources: { builtin: { w: "0x0100000007" } } #-}"#;
    let (source, mut target) = (parse(text)?, Module::new());
    let b = &mut Builder::new(&mut target);
    assert_eq!(
        refusal(b.copy_op_from(&source, op(&source, "func.return"), &mut HashMap::new())),
        "the op uses a value from outside itself that `mapping` lacks"
    );
    b.copy_op_from(&source, op(&source, "func.func"), &mut HashMap::new())?;
    assert_is(&target, text);
    Ok(())
}

#[test]
fn a_symbol_is_renamed_with_its_uses_and_no_namesake() -> Outcome {
    let text = |name: &str| {
        format!(
            r#"module @inner {{
                 func.func private @{name}()
                 func.func private @taken()
                 func.call @{name}() : () -> ()
               }}
               func.func private @f()
               "t.use"() {{own = @f, nested = [{{to = @inner::@{name}}}]}} : () -> ()"#
        )
    };
    let (mut module, dialects) = (parse(text("f"))?, Dialects::default());
    let symbol = op(&module, "func.func");
    let users = Symbols::new(&module, &dialects).uses(symbol);
    assert_eq!(users, [op(&module, "func.call"), op(&module, "t.use")]);
    let b = &mut Builder::new(&mut module);
    let clash = refusal(b.rename_symbol(symbol, "taken", &dialects));
    assert_eq!(clash, "there is already a symbol `taken`");
    b.rename_symbol(symbol, "g", &dialects)?;
    assert_is(&module, &text("g"));
    Ok(())
}

#[test]
fn setting_an_attribute_that_is_a_property_changes_the_property() -> Outcome {
    let mut module = parse(r#""t.op"() <{a = 1, b = 2}> {b = 3} : () -> ()"#)?;
    let b = &mut Builder::new(&mut module);
    let (target, unit) = (op(b, "t.op"), b.unit_attribute());
    b.set_attribute(target, "a", unit)?;
    b.set_attribute(target, "b", None)?;
    assert_is(&module, r#""t.op"() <{a}> : () -> ()"#);
    Ok(())
}

#[test]
fn keep_output_changes_with_an_edit_and_with_nothing_else() -> Outcome {
    let mut module = parse("\"t.op\"() : () -> () loc(#at)\n#at = loc(\"a\":1:2)")?;
    let printer = Printer::new().aliases(AliasMode::Keep);
    let before = printer.print(&module)?;
    let b = &mut Builder::new(&mut module);
    assert_eq!(printer.print(b)?, before);
    let target = op(b, "t.op");
    let location = mlir_text::ir::Attribute::from(target.location(b).unwrap());
    b.set_attribute(target, "from", location)?;
    assert!(printer.print(b)?.to_string().starts_with("#at = "));
    assert!(printer.print(b)?.to_string().contains("{from = #at}"));
    Ok(())
}

#[test]
fn one_type_attribute_or_op_is_read_and_printed_alone() -> Outcome {
    let mut module = parse("func.func @f(%a: i8) {\n%b = arith.addi %a, %a : i8\nreturn\n}")?;
    let ty = Parser::new().parse_type(&mut module, " i8 ")?;
    assert_eq!(ty, result(&module, "arith.addi").ty(&module));
    let attribute = Parser::new().parse_attribute(&mut module, "[0x10:i8,@f]")?;
    assert_eq!(attribute.display(&module).to_string(), "[16 : i8, @f]");
    let extra = refusal(Parser::new().parse_type(&mut module, "i8 i8"));
    assert_eq!(extra, "expected the end of the text, found `i8`");
    let printed = Printer::new().custom(true).print_op(&module, op(&module, "arith.addi"))?;
    assert_eq!(printed, "%0 = arith.addi %arg0, %arg0 : i8\n");
    Ok(())
}
