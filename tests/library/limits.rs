//! Extreme inputs, given to the library on a thread with Rust's default stack.

use mlir_text::ir::{Builder, InsertionPoint, OpSpec};
use mlir_text::roundtrip::{Outcome, RoundTrip};
use mlir_text::{AliasMode, Chunk, Dialects, ErrorKind, Module, Printer, parse, print, verify};

const DEEPEST: usize = 256;

fn on_small_stack(test: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new().stack_size(2 << 20).spawn(test).unwrap().join().unwrap();
}

fn with_attribute(attribute: &str) -> String {
    format!("\"t.op\"() {{a = {attribute}}} : () -> ()\n")
}

fn wrapped(open: &str, inside: &str, close: &str, depth: usize) -> String {
    format!("{}{inside}{}", open.repeat(depth), close.repeat(depth))
}

/// Each way in which values nest, at the given depth.
fn nested_values(depth: usize) -> Vec<String> {
    let affine = |expression: String| format!("affine_map<(d0) -> ({expression})>");
    vec![
        wrapped("[", "1", "]", depth),
        wrapped("{a = ", "1", "}", depth),
        wrapped("tuple<", "i8", ">", depth),
        wrapped("memref<", "i8", ">", depth),
        wrapped("(", "i8", ") -> i8", depth),
        wrapped("tensor<i8, ", "1", ">", depth / 2),
        wrapped("!tt.ptr<", "i8", ">", depth),
        wrapped("!llvm.struct<(", "i8", ")>", depth),
        format!("!llvm.{}", wrapped("func<ptr<", "i8", "> ()>", depth / 2)),
        format!("loc({})", wrapped("callsite(unknown at ", "unknown", ")", depth)),
        format!("loc({})", wrapped("fused<1>[\"n\"(", "unknown", ")]", depth / 2)),
        format!("dense<{}> : tensor<{}i8>", wrapped("[", "1", "]", depth), "1x".repeat(depth)),
        (0..depth / 2).fold("1".into(), |inner, id| format!("distinct[{id}]<#t.a<{inner}>>")),
        affine(wrapped("(", "d0", " floordiv 2)", depth)),
    ]
}

fn check(text: &str) -> Outcome {
    RoundTrip::new().strict(true).check(&Chunk::whole(text).unwrap()).unwrap()
}

fn skipped_modes(text: &str) -> Vec<AliasMode> {
    let Outcome::Verified { skipped_modes, .. } = check(text) else { panic!("not verified") };
    skipped_modes
}

#[test]
fn the_deepest_values_in_the_deepest_regions_round_trip() {
    on_small_stack(|| {
        let mut values = nested_values(DEEPEST - 4);
        values.push(wrapped("#llvm.a<", "1", ">", 2 * DEEPEST));
        let ops: String = values.iter().map(|value| with_attribute(value)).collect();
        for (open, close) in
            [("\"t.op\"() ({\n", "}) : () -> ()\n"), ("scf.execute_region {\n", "scf.yield }\n")]
        {
            assert_eq!(skipped_modes(&wrapped(open, &ops, close, DEEPEST - 1)), []);
        }
    });
}

#[test]
fn what_is_past_a_limit_is_refused_with_a_position() {
    on_small_stack(|| {
        let mut texts: Vec<String> =
            nested_values(2 * DEEPEST).iter().map(|value| with_attribute(value)).collect();
        texts.extend([
            wrapped("\"t.op\"() ({", "", "}) : () -> ()", DEEPEST),
            wrapped("module {", "", "}", DEEPEST + 1),
            with_attribute(&format!("affine_map<(d0, d1) -> (0{})>", " + d0 + d1".repeat(600))),
            with_attribute(&format!("{} : i16777215", "9".repeat(20_001))),
            with_attribute(&format!("0x{} : i16777215", "F".repeat(17_000))),
            with_attribute("i16777216"),
            with_attribute("dense<[1, 2]> : tensor<2xi16777215>"),
            with_attribute(&format!("array<i65536: 0{}>", ", 0".repeat(9_000))),
        ]);
        for text in texts {
            let error = parse(&text).unwrap_err();
            assert_eq!(error.kind(), ErrorKind::Limit, "{error}");
            assert!(error.message().contains("limit") && error.position().is_some(), "{error}");
        }
    });
}

fn chain(length: usize, first: &str, link: &str) -> String {
    let sigil = if first == "i8" { '!' } else { '#' };
    let links = (1..length).map(|index| {
        format!("{sigil}a{index} = {}\n", link.replace('@', &format!("{sigil}a{}", index - 1)))
    });
    format!(
        "{sigil}a0 = {first}\n{}{}",
        links.collect::<String>(),
        with_attribute(&format!("{sigil}a{}", length - 1))
    )
}

#[test]
fn long_chains_of_debug_info_work() {
    on_small_stack(|| {
        let text = chain(10_000, "#llvm.di_null_type", "#llvm.di_derived_type<baseType = @>");
        assert_eq!(skipped_modes(&text), [AliasMode::Inline]);
    });
}

#[test]
fn values_too_large_to_write_out_are_refused_but_still_print() {
    on_small_stack(|| {
        let doubling = [
            ("0", "[@, @]"),
            ("i8", "tuple<@, @>"),
            ("0", "#t.pair<@, @>"),
            ("i8", "!llvm.struct<(@, @)>"),
        ];
        let texts = doubling.map(|(first, link)| chain(100, first, link));
        for text in texts.into_iter().chain([chain(10_000, "0", "[@]")]) {
            assert_eq!(skipped_modes(&text), [AliasMode::Auto, AliasMode::Inline]);
            let module = parse(&text).unwrap();
            let error = Printer::new().aliases(AliasMode::Inline).print(&module).unwrap_err();
            assert!(format!("{error:?}").contains("--aliases keep"), "{error:?}");
            assert!(parse(print(&module)).unwrap() == module);
        }
    });
}

#[test]
fn bodies_divided_differently_compare_without_being_written_out() {
    let by_ones = parse(chain(101, "0", "#t.pair<@, @>")).unwrap();
    let by_twos = |first| parse(chain(51, first, "#t.pair<#t.pair<@, @>, #t.pair<@, @>>")).unwrap();
    assert!(by_ones == by_twos("0"));
    assert!(by_ones != by_twos("1"));
}

#[test]
fn built_regions_past_the_limit_fail_to_verify() {
    on_small_stack(|| {
        let mut module = Module::new();
        let mut builder = Builder::new(&mut module);
        for _ in 0..2_000 {
            let region = builder.create_region();
            let block = builder.append_block(region, &[]).unwrap();
            builder.insert(OpSpec::new("t.op").regions([region])).unwrap();
            builder.set_insertion_point(InsertionPoint::End(block)).unwrap();
        }
        assert_eq!(verify(&module, &Dialects::default()).unwrap_err().kind(), ErrorKind::Limit);
        assert!(module == module.clone());
    });
}

#[test]
fn huge_numbers_that_stand_for_little_are_cheap() {
    let printed = |attribute| print(&parse(with_attribute(attribute)).unwrap()).to_string();
    assert!(
        printed("dense<1.0> : tensor<1000000000x1000000000xf32>").contains("dense<1.000000e+00>")
    );
    assert!(
        printed("1.0e999999999999 : f128").contains("0x7FFF0000000000000000000000000000 : f128")
    );
    assert!(printed("-1 : i16777215").contains("-1 : i16777215"));
    let error = parse("%r:4000000000 = \"t.op\"() : () -> i8").unwrap_err();
    assert_eq!(error.message(), "the op has 1 results, but 4000000000 are named");
}

#[test]
fn a_location_that_is_written_out_can_name_a_value_that_cannot_be() {
    let aliases = "#a = affine_set<(d0) : (d0 >= 1)>\n#l = loc(fused<#my.x<#a>>[\"x\"])";
    let module = parse(format!("\"my.op\"() : () -> () loc(#l)\n{aliases}")).unwrap();
    let inline = Printer::new().aliases(AliasMode::Inline).print(&module).unwrap();
    assert_eq!(parse(&inline).unwrap(), module);
}
