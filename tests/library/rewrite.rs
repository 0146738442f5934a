//! The formatter's alias, location and constant rewrites.

use mlir_text::{AliasMode, ErrorKind, Formatter};

fn aliases(mode: AliasMode) -> Formatter {
    Formatter::new().aliases(mode)
}

fn inline() -> Formatter {
    aliases(AliasMode::Inline)
}

fn auto() -> Formatter {
    aliases(AliasMode::Auto)
}

fn strip() -> Formatter {
    Formatter::new().strip_locations(true)
}

fn elide(elements: u64) -> Formatter {
    Formatter::new().elide_constants(elements)
}

/// Checks the result, with LF and with CRLF, and that a second pass keeps it. Returns the warnings.
#[track_caller]
fn rewrites(formatter: Formatter, source: &str, expected: &str) -> Vec<String> {
    let with_break = |line_break| {
        let formatted = formatter.format(source.replace('\n', line_break)).unwrap();
        let expected = mlir_text::format(expected.replace('\n', line_break)).unwrap();
        assert_eq!(*formatted.text(), expected);
        assert_eq!(*formatter.format(&expected).unwrap().text(), expected, "second pass");
        formatted.warnings().iter().map(ToString::to_string).collect::<Vec<_>>()
    };
    with_break("\r\n");
    with_break("\n")
}

#[track_caller]
fn stays(formatter: Formatter, source: &str) -> Vec<String> {
    rewrites(formatter, source, source)
}

#[track_caller]
fn is_kept(source: &str, reason: &str) {
    let warnings = stays(inline(), source);
    assert!(warnings.first().is_some_and(|warning| warning.contains(reason)), "{warnings:?}");
}

#[test]
fn inline_follows_aliases_of_aliases_into_bodies() {
    let warnings = rewrites(
        inline(),
        "!a = f32\n!b = !a\n!old = type tensor<4x!b>\n#e = #my.e<{of = !b, // !b\n}>\n#unused = 1\n\
         %0:2 = my.op \"#e\" : !old, !my.t<#e, #other> // !a\n",
        "%0:2 = my.op \"#e\" : tensor<4xf32>, !my.t<#my.e<{of = f32, // !b\n}>, #other> // !a\n",
    );
    assert_eq!(warnings, [""; 0]);
}

#[test]
fn inline_joins_the_lines_of_a_value_and_leaves_the_comment_beside_it() {
    rewrites(
        inline(),
        "#t = {\n  a = [1,\n    2],\n  b\n} // the trait\nmy.op #t\n",
        "// the trait\nmy.op {a = [1, 2], b}\n",
    );
}

#[test]
fn inline_tells_uses_from_what_only_looks_like_them() {
    rewrites(inline(), "#1 = [0]\nmy.op %0#1, #1\n", "my.op %0#1, [0]\n");
    rewrites(inline(), "!t = i8\nmy.global @g : !t = 1\n", "my.global @g : i8 = 1\n");
    rewrites(inline(), "!t = i8\nmy.cast %0 to!t\n", "my.cast %0 to i8\n");
}

#[test]
fn inline_unwraps_a_location_only_inside_a_location() {
    rewrites(
        inline(),
        "#a = loc(\"a\")\nmy.op {at = #a} loc(#b)\n#b = loc(fused<#a>[#a, \"n\"(#a)])\n",
        "my.op {at = loc(\"a\")} loc(fused<loc(\"a\")>[\"a\", \"n\"(\"a\")])\n",
    );
}

#[test]
fn inline_puts_a_function_result_in_parentheses() {
    rewrites(
        inline(),
        "!f = (i8) -> i8\n%0 = \"my.op\"() : () -> !f\nfunc.func private @g(!f) -> !f\n",
        "%0 = \"my.op\"() : () -> ((i8) -> i8)\nfunc.func private @g((i8) -> i8) -> ((i8) -> i8)\n",
    );
}

#[test]
fn inline_writes_a_typed_value_where_any_attribute_is_read() {
    rewrites(
        inline(),
        "#c = 1 : i8\n%0 = arith.constant #c\nmy.op {a = [#c]}\n",
        "%0 = arith.constant 1 : i8\nmy.op {a = [1 : i8]}\n",
    );
}

#[test]
fn inline_keeps_what_would_read_differently_and_says_why() {
    is_kept("#s = \"a\"\nmy.op #s : i8\n", "2:7: `#s` is kept: its value would take the `:`");
    is_kept("#d = #my.a<1>\nmy.op #d : i8\n", "take the `:`");
    is_kept("#s = affine_set<(d0) : (d0 >= 0)>\nmy.op #my.a<#s>\n", "inside a dialect body");
    is_kept("!i = i32\nmy.op : !my.t<of!i>\n", "run into a word");
    is_kept("!f = () -> ()\nmy.op %0 -> !f\n", "function type");
    is_kept("#d = dense<1> : tensor<i8>\nmy.global @g : memref<i8> = #d\n", "states its type");
    is_kept("#l = loc(\"a\")\nmy.op #l\n", "the op's location");
    is_kept("#a = [1, // one\n  2]\nmy.op #a\n", "holds a comment");
    is_kept("#a = 1\n#a = 2\nmy.op #a\n", "defined twice");
    is_kept("#a = [#a]\nmy.op #a\n", "before its definition");
    is_kept("#m = (d0) -> (d0) size (4)\nmy.op #m\n", "unclear");
}

#[test]
fn inline_does_not_move_a_kept_alias_above_its_definition() {
    let source = "my.op loc(#b)\n#a = loc( // here\n    \"a\")\n#b = loc(\"b\"(#a))\n";
    assert!(stays(inline(), source)[1].contains("defined after this use"));
}

#[test]
fn prune_drops_what_nothing_reaches() {
    rewrites(
        aliases(AliasMode::Prune),
        "#a = 1\n#b = [#a]\n#c = 2\n#d = [#c, // two\n  3]\n!e = i8\nmy.op #my.a<#b> // !e\n",
        "#a = 1\n#b = [#a]\n// two\nmy.op #my.a<#b> // !e\n",
    );
}

#[test]
fn auto_outlines_merges_and_renumbers() {
    rewrites(
        auto(),
        "// RUN: x\n\n#map = affine_map<(i) -> (i)>\n#unused = 1\n#map1 = 7\n\
         my.op affine_set<() : (0 == 0)>\n\
         my.op affine_map<() -> (1)>, affine_map<(d0)->(d0)>, #my.a<#map, affine_map<() -> (2)>>, #map1\n",
        "// RUN: x\n\n#map = affine_map<() -> (1)>\n#map2 = affine_map<(d0) -> (d0)>\n\
         #set = affine_set<() : (0 == 0)>\n#map1 = 7\nmy.op #set\n\
         my.op #map, #map2, #my.a<#map2, affine_map<() -> (2)>>, #map1\n",
    );
}

#[test]
fn auto_does_not_merge_maps_that_differ_in_order() {
    rewrites(
        auto(),
        "my.op affine_map<(i, j) -> (i)>, affine_map<(j, i) -> (i)>\n",
        "#map = affine_map<(i, j) -> (i)>\n#map1 = affine_map<(j, i) -> (i)>\n\nmy.op #map, #map1\n",
    );
}

#[test]
fn auto_leaves_comments_with_what_they_describe() {
    rewrites(
        auto(),
        "// RUN: x\n\n// CHECK: op\nmy.op affine_map<() -> (1)>\n\
         #b = affine_map<() -> (2)> // two\nmy.op #b\n",
        "// RUN: x\n\n#map = affine_map<() -> (1)>\n\n// CHECK: op\nmy.op #map\n\
         #map1 = affine_map<() -> (2)> // two\nmy.op #map1\n",
    );
    rewrites(
        auto(),
        "// RUN: x\n// Two.\n#b = affine_map<() -> (2)>\nmy.op affine_map<() -> (1)>, #b\n",
        "// RUN: x\n#map = affine_map<() -> (1)>\n// Two.\n#map1 = affine_map<() -> (2)>\n\
         my.op #map, #map1\n",
    );
    rewrites(inline(), "// c\n#a = 1 // one\nmy.op {a = #a}\n", "// c\n// one\nmy.op {a = 1}\n");
}

#[test]
fn auto_numbers_across_chunks_only_in_a_file_that_may_be_read_whole() {
    let source = "my.op affine_map<() -> (1)>\n// -----\nmy.op affine_map<() -> (2)>\n// RUN: %opt";
    let expected = |name: &str| {
        format!(
            "#map = affine_map<() -> (1)>\n\nmy.op #map\n// -----\n\
             {name} = affine_map<() -> (2)>\n\nmy.op {name}\n// RUN: %opt"
        )
    };
    rewrites(auto(), source, &expected("#map1"));
    let split = " -split-input-file";
    rewrites(auto(), &format!("{source}{split}"), &(expected("#map") + split));
    let never_split = |text: &str| text.replace("%opt", "mlir-opt %s");
    rewrites(auto(), &never_split(source), &never_split(&expected("#map1")));
}

#[test]
fn a_definition_that_another_chunk_borrows_stays() {
    let source =
        "#m = affine_map<() -> (1)>\n// -----\nmy.op #m loc(#l)\n// -----\n#l = loc(\"a\")\n";
    for mode in [AliasMode::Prune, AliasMode::Inline, AliasMode::Auto] {
        assert!(stays(aliases(mode), source)[0].contains("another chunk"));
    }
    rewrites(inline(), "#a = 1\n// -----\n#a = 2\nmy.op #a\n", "// -----\nmy.op 2\n");
    rewrites(inline().split(false), "#a = 1\n// -----\nmy.op #a\n", "// -----\nmy.op 1\n");
}

#[test]
fn lines_that_comments_count_do_not_shift() {
    rewrites(
        inline(),
        "// expected-error @+3 {{bad}}\n#a = [1,\n  2]\nmy.op #a\n",
        "// expected-error @+3 {{bad}}\n\n\nmy.op [1, 2]\n",
    );
    rewrites(
        auto(),
        "// expected-note @+2 {{a}}\n#a = affine_map<() -> (1)>\nmy.op affine_map<() -> (2)>, #a\n",
        "#map = affine_map<() -> (2)>\n// expected-note @+2 {{a}}\n#map1 = affine_map<() -> (1)>\n\
         my.op #map, #map1\n",
    );
    for marker in ["@+1", "@below"] {
        is_kept(&format!("// expected-error {marker} {{{{bad}}}}\n#a = [i0]\n"), "is expected");
    }
    stays(strip(), "my.op loc(\"a\") // expected-remark {{here}}\n");
    stays(strip(), "// CHECK: :[[@LINE+1]]:\nmy.op loc(\"a\")\n");
}

#[test]
fn a_check_that_repeats_the_line_of_a_location_counts_no_lines() {
    let head = "// RUN: my-opt %s\n// CHECK: loc({{.*}}:4\n";
    let source = format!("{head}#l = loc(\"a\":4:1)\nmy.op loc(#l)\n");
    rewrites(inline(), &source, &format!("{head}my.op loc(\"a\":4:1)\n"));
}

#[test]
fn a_line_that_is_spared_for_its_marker_is_not_wrapped() {
    stays(
        strip().width(20),
        "my.op {a = #my.a< // expected-note @+1 {{x}}\n>, b = 1000000000} loc(\"a\")\n",
    );
    rewrites(strip(), "my.op \"expected-error\" loc(\"a\")\n", "my.op \"expected-error\"\n");
}

#[test]
fn definitions_that_are_already_right_keep_mixed_line_endings() {
    stays(auto(), "// a\n\n#map = affine_map<() -> (1)>\r\n\r\nmy.op #map\n");
}

#[test]
fn an_indented_separator_ends_the_scope_of_an_alias() {
    rewrites(auto(), "#a = 1\na.b\n  // -----\n#a = 2\na.c\n", "a.b\n// -----\na.c\n");
}

#[test]
fn protected_text_is_left_as_it_is() {
    is_kept("#a = 1\n// ir-fmt: off\nmy.op  #a\n// ir-fmt: on\n", "protects this use");
    is_kept("// ir-fmt: off\n#a  = 1\n// ir-fmt: on\nmy.op #a\n", "protects its definition");
    let off =
        "// ir-fmt: off\nmy.op affine_map<() -> (1)>, dense<[1, 2]> : tensor<2xi8> loc(\"a\")\n";
    stays(auto().strip_locations(true).elide_constants(1), off);
    rewrites(
        inline().strip_locations(true),
        "// CHECK: [[# @LINE + 3]]:7\n#a = 1\n#b = 2\nmy.op #a loc(\"a\")\nmy.op #b loc(\"b\")\n",
        "// CHECK: [[# @LINE + 3]]:7\n#a = 1\n\nmy.op #a loc(\"a\")\nmy.op 2\n",
    );
}

#[test]
fn stripping_drops_locations_and_the_aliases_that_it_orphans() {
    rewrites(
        strip(),
        "#file = \"f\"\n#unused = 1\n#at = loc(\"a\")\nfunc.func @f(%a: i8 loc(#at)) {\n  \
         my.op {at = #at} loc(fused<#file>[#late]) // note\n} loc(unknown)\n#late = loc(\"b\")\n",
        "#unused = 1\n#at = loc(\"a\")\nfunc.func @f(%a: i8) {\n  my.op {at = #at} // note\n}\n",
    );
}

#[test]
fn stripping_drops_the_location_of_a_loop_variable() {
    rewrites(strip(), "my.for %i loc(\"a\") = 0 to 4 {\n}\n", "my.for %i = 0 to 4 {\n}\n");
}

#[test]
fn stripping_keeps_locations_that_are_values() {
    stays(strip(), "my.op {a = loc(\"a\"), b = [loc(\"b\")]} #my.a<x loc(\"c\")>\n");
    stays(strip(), "my.match benefit(1), loc([%root]) -> ^end\n");
    stays(strip(), "my.op loc(\"a\") : i8\n");
}

#[test]
fn eliding_counts_elements() {
    for (constant, elements) in [
        ("dense<[[1, -2], [3, 4]]> : tensor<2x2xi8>", 4),
        ("dense<[0, 0]> : tensor<2xi0>", 2),
        ("dense<[(1,2), (1,3)]> : tensor<2xcomplex<i8>>", 2),
        ("dense<\"0x01000200\"> : vector<[2]xi16>", 2),
        ("dense<\"0xFF00\"> : tensor<9xi1>", 9),
        ("dense_resource<blob> : tensor<3 x 2 x f32>", 6),
    ] {
        let source = format!("my.op {{a = {constant}}}\n");
        let of_type = constant.split_once(" : ").unwrap().1;
        let expected = format!("my.op {{a = dense_resource<__elided__> : {of_type}}}\n");
        rewrites(elide(elements - 1), &source, &expected);
        stays(elide(elements), &source);
    }
}

#[test]
fn eliding_finds_the_type_wherever_it_is() {
    let elided = "dense_resource<__elided__>";
    let global = "!e = i8\n!m = memref<2x!e>\nmemref.global @g : !m = ";
    rewrites(elide(1), &format!("{global}dense<\"0x0102\">\n"), &format!("{global}{elided}\n"));
    rewrites(
        elide(1),
        "my.op {a = dense<tensor<2xi8>, [1, 2]>}\n",
        &format!("my.op {{a = {elided} : tensor<2xi8>}}\n"),
    );
}

#[test]
fn eliding_spares_splats_strings_and_bodies() {
    for constant in [
        "dense<1> : tensor<9xi8>",
        "dense<[7, 7, 7]> : tensor<3xi8>",
        "dense<\"0x0000803F\"> : tensor<4xf32>",
        "dense<\"0x0102\"> : tensor<2xcomplex<i8>>",
        "dense<\"0xFF01\"> : tensor<9xi1>",
        "dense<[\"a\", \"b\"]> : tensor<2x!my.string>",
        "dense<\"0x0102\"> : tensor<2x!my.string>",
        "#my.a<dense<[1, 2]> : tensor<2xi8>>",
    ] {
        stays(elide(1), &format!("my.op {{a = {constant}}}\n"));
    }
}

#[test]
fn eliding_drops_the_blobs_that_nothing_else_names() {
    let op = |key| format!("my.op dense_resource<{key}> : tensor<2xi8>\n");
    let section = |blobs| {
        format!("{{-#\n  dialect_resources: {{\n    builtin: {{\n{blobs}\n    }}\n  }}\n#-}}\n")
    };
    let blobs = "a: \"0x01\",\nb: \"0x02\",\nc: \"0x03\"";
    let named = "my.op #my.a<dense_resource<b>>\n";
    rewrites(
        elide(1),
        &[&op("a"), &op("b"), &op("c"), named, &section(blobs)].concat(),
        &[&op("__elided__").repeat(3), named, &section("b: \"0x02\"")].concat(),
    );
    rewrites(elide(1), &(op("a") + &section("a: \"0x01\"")), &op("__elided__"));
}

fn chain(length: usize, link: &str) -> String {
    let define = |n: usize| format!("#a{n} = {}\n", link.replace('@', &format!("#a{}", n - 1)));
    format!("#a0 = 0\n{}my.op #a{}\n", (1..length).map(define).collect::<String>(), length - 1)
}

#[test]
fn long_chains_need_no_stack() {
    rewrites(inline(), &chain(30_000, "@"), "my.op 0\n");
    stays(aliases(AliasMode::Prune), &chain(30_000, "[@]"));
}

#[test]
fn growth_past_a_limit_is_refused() {
    for (source, limit) in [(chain(100, "[@, @]"), "output limit"), (chain(300, "[@]"), "deeper")] {
        let error = inline().format(source).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Limit);
        assert!(error.message().contains(limit), "{error}");
    }
}

#[test]
fn errors_point_into_the_input() {
    let error = inline().format("#a = 1\n#b = 2\n// -----\nmy.op (]\n").unwrap_err();
    assert_eq!(error.position().unwrap().line, 4);
    assert!(inline().lines(1..=1).format("my.op\n").is_err());
}

#[test]
fn a_name_in_a_comment_inside_a_body_is_no_use() {
    let op = "\"my.op\"() {a = #my.a<1 // not #b\n>} : () -> ()\n";
    let source = format!("#b = 2 : i8\n{op}");
    rewrites(aliases(AliasMode::Prune), &source, op);
    assert!(mlir_text::parse(&source).unwrap() == mlir_text::parse(op).unwrap());
}

#[test]
fn auto_tells_an_input_named_mod_from_the_operator() {
    let [first, second] =
        ["mod", "ceildiv"].map(|name| format!("affine_map<({name}) -> ({name} {name} 4)>"));
    rewrites(
        auto(),
        &format!("my.op {first}, {second}, affine_map<(i) -> (i mod 4)>\n"),
        &format!("#map = {first}\n#map1 = {second}\n\nmy.op #map, #map1, #map\n"),
    );
}

#[test]
fn auto_moves_nothing_across_a_marker_after_code() {
    let [one, two] = [1, 2].map(|n| format!("affine_map<() -> ({n})>"));
    let source = format!("my.a {one} // -----\nmy.b {two}\n");
    // Without a `RUN` line the file may also be read whole, so no name is used twice.
    let expected = format!("#map = {one}\n\nmy.a #map // -----\n#map1 = {two}\n\nmy.b #map1\n");
    rewrites(auto(), &source, &expected);
}

#[test]
fn a_definition_that_holds_two_ops_apart_stays() {
    is_kept("my.print\n#a = 1\n%c = my.op #a\n", "might read on");
    rewrites(
        inline(),
        "my.print %b : i1\n#a = 1\n%c = my.op #a\n",
        "my.print %b : i1\n%c = my.op 1\n",
    );
}

#[test]
fn a_location_that_may_be_an_operand_stays() {
    stays(strip(), "%0 = my.is loc(\"a\")\nmy.use %0\n");
    stays(strip(), "my.at loc(\"a\"), %0\n");
    rewrites(strip(), "%0 = my.any loc(\"a\")\nmy.use %0 loc(\"b\")\n", "%0 = my.any\nmy.use %0\n");
}

#[test]
fn new_lines_end_in_cr_where_the_others_do() {
    let formatted = auto().format("#a = 1\rmy.op affine_map<() -> (1)>\r").unwrap();
    assert_eq!(*formatted.text(), "#map = affine_map<() -> (1)>\rmy.op #map\r");
}

#[test]
fn both_paths_elide_the_same_constants() {
    for (constant, goes) in [
        ("dense<[1.0, 1.00, 0x3F800000]> : tensor<3xf32>", false),
        ("dense<[1.0, 1.0001]> : tensor<2xf16>", false),
        ("dense<[1.0, 1.0001]> : tensor<2xf32>", true),
        ("dense<[0.0, -0.0]> : tensor<2xf32>", true),
        ("dense<[255, -1, 0xFF]> : tensor<3xi8>", false),
        ("dense<[true, 1]> : tensor<2xi1>", false),
        ("dense<[\"a\", \"b\"]> : tensor<2x!my.s>", false),
        ("sparse<[[0], [1]], [1, 2]> : tensor<4xi8>", false),
    ] {
        let source = format!("\"my.op\"() {{a = {constant}}} : () -> ()\n");
        let printer = mlir_text::Printer::new().elide_constants(1);
        let printed = printer.print(&mlir_text::parse(&source).unwrap()).unwrap();
        for text in [printed, elide(1).format(&source).unwrap().into_text()] {
            assert_eq!(text.to_string().contains("__elided__"), goes, "{text}");
        }
    }
}

#[test]
fn eliding_reads_the_spellings_of_later_releases() {
    for of_type in ["tensor<2xi8>", "tensor<2x!my.t>"] {
        let source = format!("my.op dense<{of_type} : [1 : i8, -2 : i8]>\n");
        rewrites(elide(1), &source, &format!("my.op dense_resource<__elided__> : {of_type}\n"));
        stays(elide(2), &source);
    }
    stays(elide(1), "my.op dense<tensor<2xi8> : 1 : i8>\n");
    stays(elide(1), "my.op dense<\"0x01010101\"> : tensor<4xi1>\n");
}

#[test]
fn a_line_that_a_check_spells_out_stays_where_it_is() {
    let test = |definition, used| {
        format!("// RUN: x\n// CHECK: {{{{.*}}}}:4:1\n{definition}\nmy.a\nmy.b {used}\n")
    };
    rewrites(inline(), &test("!t = i8", "!t"), &test("", "i8"));
    stays(auto(), &test("", "affine_map<() -> (1)>"));
}
