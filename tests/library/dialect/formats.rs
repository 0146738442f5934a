//! The elements that the format language has beyond ODS, each read and printed.

use mlir_text::{Dialects, Parser, Printer};

const VALUES: &str = r#"%a, %b, %n = "t.values"() : () -> (f32, tensor<?x4xf32>, index)"#;

fn dialects(entries: &str) -> Dialects {
    let file = format!("version 2\ndialect q\n{entries}");
    Dialects::default().with_definitions(file).unwrap_or_else(|error| panic!("{error}"))
}

/// The text of one op, without the module and the values around it.
fn printed(entries: &str, op: &str, is_custom: bool, release: Option<u32>) -> String {
    let dialects = dialects(entries);
    let parser = Parser::new().dialects(dialects.clone()).mlir_version(release);
    let module = match parser.parse(format!("{VALUES}\n{op}")) {
        Ok(module) => module,
        Err(error) => return error.message().into(),
    };
    let text = Printer::new()
        .dialects(dialects)
        .keep_names(true)
        .custom(is_custom)
        .print(&module)
        .unwrap()
        .to_string();
    assert_eq!(parser.parse(&text).unwrap(), module, "{text}");
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    lines[2..lines.len() - 1].join(" ")
}

/// Checks that each is printed for the other.
fn converts(entries: &str, custom: &str, generic: &str) {
    assert_eq!(printed(entries, custom, false, None), generic);
    assert_eq!(printed(entries, generic, true, None), custom);
}

fn stays_generic(entries: &str, generic: &str) {
    assert_eq!(printed(entries, generic, true, None), generic);
}

#[test]
fn alternatives_that_start_alike_are_tried_in_turn() {
    let op = "op cast\n operands x\n results y\n format $x `:` (type($x) `to` type($y) unless(type($y), \"f32\") | type($x) let(type($y), type($x)))";
    converts(op, "%r = q.cast %a : f32 to i8", r#"%r = "q.cast"(%a) : (f32) -> i8"#);
    converts(op, "%r = q.cast %a : f32", r#"%r = "q.cast"(%a) : (f32) -> f32"#);
    stays_generic(op, r#"%r = "q.cast"(%n) : (index) -> f32"#);
}

#[test]
fn lists_go_in_step() {
    let op = "op walk\n operands bounds*\n property steps: array<i64>\n format `(` each($bounds `:` type($bounds) (let($steps, \"1\") | `by` $steps), `,`) `)`";
    converts(
        op,
        "q.walk(%n : index by 2, %a : f32)",
        r#""q.walk"(%n, %a) <{steps = array<i64: 2, 1>}> : (index, f32) -> ()"#,
    );
    converts(op, "q.walk()", r#""q.walk"() <{steps = array<i64>}> : () -> ()"#);
    stays_generic(op, r#""q.walk"(%n) <{steps = array<i64: 2, 1>}> : (index) -> ()"#);
}

#[test]
fn a_property_may_count_the_rounds() {
    let op = "op two\n operands all*:index\n property first: i32\n format `(` each($all, `,`, $first) `)` `(` $all `)`";
    converts(
        op,
        "q.two(%n) (%n, %n)",
        r#""q.two"(%n, %n, %n) <{first = 1 : i32}> : (index, index, index) -> ()"#,
    );
    stays_generic(op, r#""q.two"(%n) <{first = 2 : i32}> : (index) -> ()"#);
}

#[test]
fn a_header_binds_arguments_and_ties_results() {
    let op = r#"
form Sized(type($t), $sizes)
  format type($t) `` custom<DynamicSizes>(ref(type($t)), $sizes, "!q.buffer")
op scope
  operands inputs* sizes*:index
  sizes operands
  results results*
  regions body
  property tied?: list index
  format `(` each($inputs `as` args($body) `:` custom<Sized>(type($inputs), $sizes)
      let(type(args($body)), type($inputs)), `,`) `)`
    `->` each((let($tied, "-1 : index") type($results)
      | position($tied, $inputs) let(type($results), at(type($inputs), $tied))), `,`)
    $body"#;
    converts(
        op,
        r#"%r:2 = q.scope(%a as %x : f32, %b as %y : tensor<?x4xf32>{%n}) -> i8, %b { "t.end"() : () -> () }"#,
        concat!(
            r#"%r:2 = "q.scope"(%a, %b, %n) <{operandSegmentSizes = array<i32: 2, 1>, tied = [-1 : index, 1 : index]}> "#,
            r#"({ ^bb0(%x: f32, %y: tensor<?x4xf32>): "t.end"() : () -> () }) "#,
            ": (f32, tensor<?x4xf32>, index) -> (i8, tensor<?x4xf32>)"
        ),
    );
    assert!(printed(op, "%r = q.scope() -> %a {}", false, None).contains("named before"));
}

#[test]
fn fields_of_a_type_are_read_from_ports_and_their_names() {
    let op = r#"
type ports
  parameter names: list name
  parameter types: list type
  canonical
  format `<` each($names `:` $types) `>`
op module
  regions body
  property ports: !q.ports
  format `(` each(args($body) ($ports.names | let($ports.names, name(args($body))))
    `:` type(args($body)) let($ports.types, type(args($body))), `,`) `)` $body"#;
    let generic = r#""q.module"() <{ports = !q.ports<clock : i1, "a b" : i8>}> ({ ^bb0(%clock: i1, %p: i8): }) : () -> ()"#;
    assert_eq!(printed(op, r#"q.module(%clock : i1, %p "a b" : i8) {}"#, false, None), generic);
    converts(op, r#"q.module(%clock clock : i1, %p "a b" : i8) { }"#, generic);
}

#[test]
fn a_signature_is_made_of_forms() {
    let op = "op func\n regions body\n property ty: type\n property inputs? outputs?\n format `` custom<Parameters>($ty, $inputs, $body) custom<Returned>($ty, $outputs) ($body^)?";
    converts(
        op,
        "q.func(i8 {t.a}, i1) -> (i8, i8)",
        r#""q.func"() <{inputs = [{t.a}, {}], ty = (i8, i1) -> (i8, i8)}> ({ }) : () -> ()"#,
    );
    converts(
        op,
        "q.func(%x: i8) -> (i8 {t.r}) { }",
        r#""q.func"() <{outputs = [{t.r}], ty = (i8) -> i8}> ({ ^bb0(%x: i8): }) : () -> ()"#,
    );
}

#[test]
fn any_release_is_read_and_the_named_one_is_printed() {
    let (old, new) = (
        "%m = memref.alloc() {alignment = 8 : i64} : memref<f32>",
        "%m = memref.alloc() alignment = 8 : memref<f32>",
    );
    for text in [old, new] {
        assert_eq!(printed("", text, true, None), old);
        assert_eq!(printed("", text, true, Some(24)), new);
    }
    let widening = "%r = llvm.fpext %a : f32 to f64";
    assert!(!printed("", widening, false, None).contains("fastmathFlags"));
    assert!(
        printed("", widening, false, Some(24)).contains("fastmathFlags = #llvm.fastmath<none>")
    );
}

#[test]
fn the_release_settles_what_two_releases_read_differently() {
    let op = "op go\n property old? new?: i8\n format (before(24) `by` $old | since(24) `by` $new)";
    assert!(printed(op, "q.go by 1", false, None).contains("{old = 1"));
    assert!(printed(op, "q.go by 1", false, Some(24)).contains("{new = 1"));
}

#[test]
fn a_patch_adds_to_the_earlier_definition() {
    let patch = "dialect arith\nop negf\n patch\n property twice: unit\n format (`twice` $twice^)? $operand attr-dict `:` type($result)";
    converts(
        patch,
        "%r = arith.negf twice %a : f32",
        r#"%r = "arith.negf"(%a) <{fastmath = #arith.fastmath<none>, twice}> : (f32) -> f32"#,
    );
}

#[test]
fn a_type_without_its_prefix_is_never_the_builtin_one() {
    let op = |field: &str| format!("op make\n results out\n {field}\n format `:` type($out)");
    assert_eq!(
        printed(&op("stripped out !q"), "%r = q.make : i8", false, None),
        r#"%r = "q.make"() : () -> !q.i8"#
    );
    assert!(
        printed(&op("prefixed out"), "%r = q.make : i8", false, None).contains("with its prefix")
    );
    stays_generic(&op("prefixed out"), r#"%r = "q.make"() : () -> i8"#);
}

#[test]
fn a_canonical_attribute_has_one_spelling() {
    let entry = "attribute range\n parameter low: number = 0\n parameter high: list number\n canonical\n format `<` struct(params) `>`";
    let op = |body: &str| {
        printed(entry, &format!(r#""t.a"() {{x = #q.range<{body}>}} : () -> ()"#), false, None)
    };
    assert_eq!(op("high=[ 1,0x2 ], low = 0"), op("high = [1, 2]"));
    assert!(op("no such  field").contains("<no such  field>"));
}

#[test]
fn the_enum_directive_leaves_out_the_brackets() {
    let entries = "enum Side\n cases left right\nattribute side\n parameter value: enum Side\n format `<` $value `>`
op turn\n property to: #q.side\n format enum($to) attr-dict";
    converts(entries, "q.turn right", r#""q.turn"() <{to = #q.side<right>}> : () -> ()"#);
}

#[test]
fn an_op_keeps_a_bare_case_where_a_release_adds_brackets() {
    let entries = "enum Side\n cases left right\nattribute side\n parameter value: enum Side\n format $value\n since 24 `<` $value `>`
op turn\n property to: #q.side\n format $to attr-dict";
    for (release, value) in [(22, "#q<side left>"), (24, "#q.side<left>")] {
        assert!(printed(entries, "q.turn left", false, Some(release)).contains(value));
        assert_eq!(printed(entries, "q.turn left", true, Some(release)), "q.turn left");
    }
}

#[test]
fn a_property_of_a_later_release_is_an_attribute_until_then() {
    let op = "%r = vector.contract {indexing_maps = [], iterator_types = []} %a, %a, %a {fastmath = #arith.fastmath<nnan>} : f32, f32 into f32";
    assert!(printed("", op, false, None).contains("}> {fastmath = #arith.fastmath<nnan>}"));
    assert!(printed("", op, false, Some(24)).contains("<{fastmath = #arith.fastmath<nnan>, "));
}

#[test]
fn a_form_that_uses_itself_is_refused() {
    let file = "version 2\ndialect q\nform Loop($x)\n format custom<Loop>($x)\nop a\n property p\n format custom<Loop>($p)";
    assert!(
        Dialects::default()
            .with_definitions(file)
            .unwrap_err()
            .message()
            .contains("past the limit")
    );
}

#[test]
fn a_type_is_respelt_from_others() {
    let op = r#"op pack
 operands parts*
 results whole index
 format $parts `:` type($parts) let(type($whole), respelt(list(type($parts)), "$1, $2", "!q.array<$#x$1>", "$1", "$1"))
   let(type($index), respelt(type($whole), "!q.array<$1x$2>", "i$log1", "$1", "i0"))"#;
    converts(
        op,
        "%r:2 = q.pack %a, %a, %a : f32, f32, f32",
        r#"%r:2 = "q.pack"(%a, %a, %a) : (f32, f32, f32) -> (!q.array<3xf32>, i2)"#,
    );
    converts(
        op,
        "%r:2 = q.pack %b : tensor<?x4xf32>",
        r#"%r:2 = "q.pack"(%b) : (tensor<?x4xf32>) -> (tensor<?x4xf32>, i0)"#,
    );
    stays_generic(op, r#"%r:2 = "q.pack"(%a, %a) : (f32, f32) -> (!q.array<3xf32>, i2)"#);
}

#[test]
fn a_number_counts_results_and_a_value_comes_again() {
    let op = "op fork\n operands x\n results all*\n format `[` count(type($all)) `]` $x `as` again($x) `:` type($x) let(type($all), type($x))";
    converts(op, "%r:2 = q.fork[2] %a as %a : f32", r#"%r:2 = "q.fork"(%a) : (f32) -> (f32, f32)"#);
    assert!(
        printed(op, "%r = q.fork[1] %a as %n : f32", false, None).contains("the same as before")
    );
}

#[test]
fn a_default_gives_way_to_what_is_written() {
    let op = r#"op use
 operands all*:index
 attribute names?: list string
 attribute name?
 format `(` each($all default($names, written($all)), `,`) `)` attr-dict let($name, name(results))"#;
    let generic = r#""q.use"(%n) {name = "", names = ["n"]} : (index) -> ()"#;
    assert_eq!(printed(op, "q.use(%n)", false, None), generic);
    converts(op, r#"q.use(%n) {name = "", names = ["m"]}"#, &generic.replace(r#""n""#, r#""m""#));
    stays_generic(op, r#""q.use"(%n) {name = ""} : (index) -> ()"#);
}

#[test]
fn a_member_is_named_and_held_by_its_position() {
    let op = r#"
type struct
  parameter names: list name
  parameter types: list type
  canonical
  format `<` each($names `` `:` $types) `>`
op get
  results whole member
  property at: i32
  format custom<MemberName>(ref(type($whole)), $at) `of` type($whole) `` custom<MemberType>(ref(type($whole)), $at, type($member))"#;
    converts(
        op,
        r#"%r:2 = q.get "b" of !q.struct<a: i1, b: i4>"#,
        r#"%r:2 = "q.get"() <{at = 1 : i32}> : () -> (!q.struct<a: i1, b: i4>, i4)"#,
    );
}

#[test]
fn a_value_may_decide_where_it_goes_and_lists_may_nest() {
    let op = "op set\n property word? other?\n property groups: list some i8\n format ($word must($word, \"true\") | $other) `in` $groups";
    converts(
        op,
        "q.set true in [1, [2, 3], []]",
        r#""q.set"() <{groups = [[1 : i8], [2 : i8, 3 : i8], []], word = true}> : () -> ()"#,
    );
    converts(op, "q.set false in []", r#""q.set"() <{groups = [], other = false}> : () -> ()"#);
}

#[test]
fn a_later_release_may_have_other_parts_and_spell_a_value_otherwise() {
    let op = "%r = gpu.thread_id x";
    assert!(printed("", op, false, None).contains("#gpu<dim x>"));
    let later = printed("", op, false, Some(24));
    assert!(later.contains("#gpu.dim<x>"));
    assert_eq!(printed("", &later, true, None), op);

    let kernel = "gpu.func @k() kernel { gpu.return }";
    assert!(
        printed("", kernel, false, None)
            .contains("{gpu.kernel, sym_name = \"k\", workgroup_attributions = 0")
    );
    assert!(printed("", kernel, false, Some(24)).contains("kernel, sym_name = \"k\"}>"));
}

#[test]
fn what_is_read_into_scratch_is_only_a_source() {
    let op = r#"op pairs
 property all: array
 scratch key: word
 format (unprinted `<` each($key let($all, respelt($key, "$1", "[$1]")), `,`) `>` | $all)"#;
    assert_eq!(printed(op, "q.pairs <a, b>", true, None), r#"q.pairs [["a"], ["b"]]"#);
}

#[test]
fn an_operand_may_stand_for_another() {
    let op = "op fail\n operands test:index status:index\n format $test (let($status, $test) | `,` $status)";
    converts(op, "q.fail %n", r#""q.fail"(%n, %n) : (index, index) -> ()"#);
}

#[test]
fn segments_hold_values_lists_and_tuples() {
    let op = "op call\n operands all*\n property sizes types\n format `` custom<vm.segments>($all, $sizes, $types)";
    converts(
        op,
        "q.call(%a, [], [(%n, %a), (%n, %a)]) : (f32, i8 ..., tuple<index, f32> ...)",
        concat!(
            r#""q.call"(%a, %n, %a, %n, %a) <{sizes = dense<[-1, 0, 2]> : vector<3xi16>, "#,
            "types = [f32, i8, tuple<index, f32>]}> : (f32, index, f32, index, f32) -> ()"
        ),
    );
}

#[test]
fn only_always_prints_a_default() {
    let printed = |form: &str| {
        let file = format!(
            "version 1\ndialect q\nop a\n  property n: i64 = 3 : i64\n  format `(` `` custom<{form}>($n) `)` attr-dict\n"
        );
        let dialects = mlir_text::Dialects::default().with_definitions(file).unwrap();
        let module = mlir_text::Parser::new().dialects(dialects.clone()).parse("q.a(3)").unwrap();
        mlir_text::Printer::new().dialects(dialects).custom(true).print(&module).unwrap()
    };
    assert_eq!(printed("Optional"), "module {\n  q.a()\n}\n");
    assert_eq!(printed("Always"), "module {\n  q.a(3)\n}\n");
}
