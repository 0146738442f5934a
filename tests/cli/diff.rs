//! `mlir-text diff`

use mlir_text::diff::{Change, Differ};

use crate::Project;

/// The removed and added lines.
fn changes_with(differ: Differ, old: &str, new: &str) -> Vec<String> {
    let hunks = differ.diff(old, new).unwrap();
    let changed =
        hunks.iter().flat_map(|hunk| hunk.lines()).filter(|line| line.0 != Change::Unchanged);
    let sign = |change| if change == Change::Added { '+' } else { '-' };
    changed.map(|(change, text)| format!("{}{}", sign(change), text.to_string().trim())).collect()
}

fn changes(old: &str, new: &str) -> Vec<String> {
    changes_with(Differ::new(), old, new)
}

const OLD: &str = "\
!t = tensor<4xf32>
my.func @f(%a: !t, %b: !t) {
  %0 = my.add %a, %b : !t
  %1:2 = my.split %0 : !my.pair<!t>
  my.br ^next(%1#1)
^next(%c: !t):
  my.return %c loc(#here)
}
#here = loc(\"a.py\":1:2)
";

#[test]
fn names_layout_aliases_and_locations_do_not_count() {
    let new = "\u{feff}module { // wrapped\r\nmy.func @f( %x : tensor<4 x f32>,\r\n\t%y: tensor<4xf32>) {\r\n\
        %sum = my.add %x,%y:tensor<4xf32>\r\n%low, %high = my.split %sum : !my.pair< tensor<4xf32> >\r\n\
        my.br ^bb1(%high)\r\n^bb1(%z: tensor<4xf32>):\r\nmy.return %z\r\n}\r\n}";
    assert_eq!(changes(OLD, new), [""; 0]);
    assert_eq!(changes_with(Differ::new().locations(true), OLD, new).len(), 3);
    let inlined = OLD.replace("loc(#here)", "loc(\"a.py\":1:2)");
    assert_eq!(changes_with(Differ::new().locations(true), OLD, &inlined), [""; 0]);
    assert_eq!(changes_with(Differ::new().names(true), OLD, &OLD.replace("%c", "%d")).len(), 4);
}

#[test]
fn each_change_of_meaning_shows_once() {
    for (from, to, expected) in [
        ("%a, %b :", "%b, %a :", ["-%0 = my.add %a, %b : !t", "+%0 = my.add %b, %a : !t"]),
        ("my.add", "my.sub", ["-%0 = my.add %a, %b : !t", "+%0 = my.sub %a, %b : !t"]),
        ("%1#1", "%1", ["-my.br ^next(%1#1)", "+my.br ^next(%1)"]),
        ("4xf32", "8xf32", ["-!t = tensor<4xf32>", "+!t = tensor<8xf32>"]),
        ("@f", "@g", ["-my.func @f(%a: !t, %b: !t) {", "+my.func @g(%a: !t, %b: !t) {"]),
    ] {
        assert_eq!(changes(OLD, &OLD.replace(from, to)), expected);
    }
}

#[test]
fn a_changed_op_is_not_confused_with_its_neighbours() {
    let old = "%x = my.x\n%y = my.y\n%0 = my.add %x\n%1 = my.sub %0\n%2 = my.sub %1\nmy.use %2\n";
    assert_eq!(changes(old, &old.replace("add", "sub")), ["-%0 = my.add %x", "+%0 = my.sub %x"]);
}

#[test]
fn functions_are_paired_by_symbol() {
    let function = |name, op| format!("my.func @{name}() {{\n  my.{op}\n  my.return\n}}\n");
    let old = function("a", "one") + &function("b", "two");
    let hunks = Differ::new().diff(&old, function("a", "two") + &function("b", "one")).unwrap();
    assert_eq!(hunks.iter().map(|hunk| hunk.symbol().unwrap()).collect::<Vec<_>>(), ["@a", "@b"]);
    let moved = function("b", "two") + &function("a", "one");
    assert_eq!(changes(&old, &moved), ["-my.func @a() {", "+my.func @a() {"]);
}

#[test]
fn different_ir_is_never_the_same() {
    let f = |op| format!("my.func @f() {{\n  my.{op}\n}}\n");
    for (old, new) in [
        ("my.op a b".to_owned(), "my.op ab".to_owned()),
        ("my.op \"a b\"".into(), "my.op \"a  b\"".into()),
        ("my.op #d.url<http://a>".into(), "my.op #d.url<http://b>".into()),
        ("my.op {at = loc(\"a\")}".into(), "my.op {at = loc(\"b\")}".into()),
        ("my.op %missing".into(), "my.op %absent".into()),
        ("#unused = 1 my.a".into(), "#unused = 1 my.b".into()),
        ("my.a\nmy.b".into(), "my.a\n// -----\nmy.b".into()),
        ("module {\n}".into(), "module {\nmodule {\n}\n}".into()),
        ("#a = 1\n// -----\nmy.op #d.w<#a>".into(), "#a = 2\n// -----\nmy.op #d.w<#a>".into()),
        ("#a = [#b]\n#b = 1\nmy.op #a".into(), "#a = [#b]\n#b = 2\nmy.op #a".into()),
        (f("a") + "// -----\n" + &f("b"), f("b") + "// -----\n" + &f("a")),
    ] {
        assert!(!changes(&old, &new).is_empty(), "{old}");
    }
}

#[test]
fn two_folders_are_compared_file_by_file() {
    let project = Project::with(&[
        ("old/same.mlir", "%a = my.op"),
        ("new/same.mlir", "%b = my.op"),
        ("old/d/a.mlir", "my.one"),
        ("new/d/a.mlir", "my.two"),
        ("new/only.mlir", "my.op"),
    ]);
    let expected = "--- old/d/a.mlir\n+++ new/d/a.mlir\n@@ -1,1 +1,1 @@\n-my.one\n+my.two\n\
                    --- /dev/null\n+++ new/only.mlir\n@@ -0,0 +1,1 @@\n+my.op\n";
    assert_eq!(project.mlir_text(&["diff", "old", "new"], "").stdout.replace('\\', "/"), expected);
    project.mlir_text(&["diff", "old/same.mlir", "-"], "%c = my.op").prints(0, "");
    project.mlir_text(&["diff", "old", "new/only.mlir"], "").prints(2, "").says("two directories");
    project.mlir_text(&["diff", "-", "gone.mlir"], "").prints(2, "").says("gone.mlir: cannot read");
}

#[test]
fn a_value_before_an_equals_sign_may_be_an_operand() {
    let made = "%a = my.one\n%b = my.two\n%c = my.three\n";
    for text in
        [format!("{made}my.when %? = %c {{\n  my.op\n}}"), format!("my.assign %? = %c\n{made}")]
    {
        assert_eq!(changes(&text.replace('?', "a"), &text.replace('?', "b")).len(), 2, "{text}");
        assert_eq!(changes(&text.replace('?', "i"), &text.replace('?', "j")), [""; 0]);
    }
}

#[test]
fn what_only_the_printer_chose_is_no_difference() {
    let loads =
        |ids: [u8; 3]| ids.map(|id| format!("my.load #my.group<distinct[{id}]<>>\n")).concat();
    assert_eq!(changes(&loads([0, 1, 0]), &loads([4, 2, 4])), [""; 0]);
    assert_eq!(changes(&loads([0, 1, 0]), &loads([0, 1, 1])).len(), 2);
    let aliased = "#d = #my.domain<1>\n#s = #my.scope<in = #d>\nmy.declare #s";
    assert_eq!(changes(aliased, "my.declare <in = <1>>"), [""; 0]);
    assert!(!changes(aliased, "my.declare #my.scope<in = #my.other<1>>").is_empty());
    assert!(!changes("my.op !my.a<1>", "my.op !my.b<1>").is_empty());
    let nested = |module| format!("my.outer {{\n{module} @m {{\n}}\n}}");
    assert_eq!(changes(&nested("module"), &nested("builtin.module")), [""; 0]);
}

#[test]
fn a_cut_file_and_swapped_ports_differ() {
    assert!(!changes("module {\n  my.op\n}\n", "module {\n  my.op\n").is_empty());
    let design = "hw.module @m(in %a: i8, in %b: i8) {\n  %0 = comb.sub %a, %b\n}";
    let swapped = design.replace("%a", "%t").replace("%b", "%a").replace("%t", "%b");
    assert!(!changes(design, &swapped).is_empty());
    assert_eq!(changes(design, &design.replace("%0", "%7")), [""; 0]);
}

#[test]
fn a_removed_line_has_the_names_of_its_context() {
    let old = "%0 = my.a\n%1 = my.b\n%2 = my.gone %1\nmy.use %1, %2\n";
    let new = "%0 = my.new\n%1 = my.a\n%2 = my.b\n";
    assert_eq!(changes(old, new), ["+%0 = my.new", "-%old.2 = my.gone %2", "-my.use %2, %old.2"]);
}

#[test]
fn a_removed_value_does_not_hide_a_live_one() {
    let old = "%a = my.a\n%b = my.gone\nmy.loop {\n%c = my.c\n}\n%d = my.lost\n";
    let new = "%b = my.a\nmy.loop {\n%d = my.c\n}\n";
    assert_eq!(changes(old, new), ["-%old.b = my.gone", "-%d = my.lost"]);
}

#[test]
fn a_removed_line_has_the_alias_names_of_the_new_text() {
    let old = "#a = 1\n#b = 2\n#c = [#a]\nmy.gone #a, #c\nmy.op #b, #a\n";
    let new = "#a = 2\n#c = 1\nmy.op #a, #c\n";
    assert_eq!(changes(old, new), ["-#old-c = [#c]", "-my.gone #c, #old-c"]);
    let with_chunk_before = format!("#a = 3\nmy.new #a\n// -----\n{new}");
    assert!(changes(old, &with_chunk_before).contains(&"-my.gone #c, #old-c".into()));
}

#[test]
fn a_bare_body_excuses_only_its_own_prefix() {
    let aliased = "#v = #my.inner<1>\nmy.op {a = #my.outer<of = #v>, b = #gpu.thread<x>}\n";
    let bare = "my.op {a = #my.outer<of = <1>>, b = #gpu.thread<x>}\n";
    assert_eq!(changes(aliased, bare), [""; 0]);
    assert!(!changes(aliased, &bare.replace("thread", "block")).is_empty());
}

#[test]
fn a_prefix_counts_at_its_own_place() {
    let aliased = "#x = #my.a<1>\nmy.op #x, #my.b<2>, #my.c<3>\n";
    assert_eq!(changes(aliased, "my.op <1>, #my.b<2>, <3>\n"), [""; 0]);
    assert!(!changes(aliased, "my.op <1>, #my.c<2>, <3>\n").is_empty());
    assert!(!changes("my.op #my.a<1>, <2>\n", "my.op <1>, #my.a<2>\n").is_empty());
}

#[test]
fn late_ids_in_an_alias_are_told_apart_but_not_by_their_numbers() {
    let with = |first: u32, last: u32| {
        let ids: String = (first..first + 99).map(|id| format!("distinct[{id}]<>, ")).collect();
        format!("#ids = [{ids}distinct[{last}]<>]\nmy.op #ids\n")
    };
    assert_eq!(changes(&with(0, 99), &with(5, 0)), [""; 0]);
    assert!(!changes(&with(0, 99), &with(0, 98)).is_empty());
    let grown = changes(&with(0, 99), &with(0, 99).replace(">]", ">, distinct[100]<>]"));
    assert!(grown.len() == 2 && grown.iter().all(|line| line[1..].starts_with("#ids")));
    let used_again = |first, id| format!("{}my.load distinct[{id}]<>\n", with(first, 999));
    assert_eq!(changes(&used_again(0, 80), &used_again(5, 85)), [""; 0]);
    let load = ["-my.load distinct[80]<>", "+my.load distinct[81]<>"];
    assert_eq!(changes(&used_again(0, 80), &used_again(0, 81)), load);
}

#[test]
fn a_private_function_is_known_by_its_body_and_its_callers() {
    let helper = |name, op| format!("func.func private @{name}() {{\n  my.{op}\n}}\n");
    let main = |callee| format!("func.func @main() {{\n  call @{callee}()\n}}\n");
    let old = main("h_0") + &helper("h_0", "a");
    assert_eq!(changes(&old, &old.replace("h_0", "h_7")), [""; 0]);
    let helpers = helper("h_0", "b") + &helper("h_1", "a");
    let added = ["+func.func private @h_0() {", "+my.b", "+}"];
    assert_eq!(changes(&old, &(main("h_1") + &helpers)), added);
    assert_eq!(
        changes(&(main("h_0") + &helpers), &(main("h_1") + &helpers)),
        ["-call @h_0()", "+call @h_1()"]
    );
    let named = |helpers: &str| format!("my.launch {{kernel = \"h_0\"}}\n{helpers}");
    let swapped = helper("h_1", "b") + &helper("h_0", "a");
    assert!(!changes(&named(&helpers), &named(&swapped)).is_empty());
}

#[test]
fn a_function_that_moved_and_changed_reads_in_order() {
    let function = |name, op| format!("my.func @{name} {{\n  my.{op}\n}}\n");
    let rest = function("a()", "a") + &function("b()", "b");
    let (old, new) = (rest.clone() + &function("c()", "one"), function("c(i8)", "two") + &rest);
    assert_eq!(changes(&old, &new), ["-my.func @c() {", "-my.one", "+my.func @c(i8) {", "+my.two"]);
    let run = Project::with(&[("old", &old), ("new", &new)])
        .mlir_text(&["diff", "--stat", "old", "new"], "");
    run.prints(1, "new\n      +2      -2  @c\n1 file changed, 2 lines added, 2 removed\n");
}

#[test]
fn in_two_folders_any_file_that_may_be_mlir_counts() {
    let project = Project::with(&[
        ("old/.gitignore", "*"),
        ("new/.gitignore", "*"),
        ("old/k.ptx", "a"),
        ("new/k.ptx", "b"),
        ("old/.cache/k.ttir", "my.a"),
        ("new/.cache/k.ttir", "my.b"),
    ]);
    let run = project.mlir_text(&["diff", "old", "new"], "");
    assert!(run.status == Some(1) && run.stdout.ends_with("-my.a\n+my.b\n"), "{run:?}");
    run.says("1 file with other bytes, such as k.ptx");
}

#[test]
fn the_names_of_an_imports_arguments_count() {
    let import = |name| format!("vm.import private @f(%{name} : i32)\n");
    let project = Project::with(&[("a.mlir", &import("size")), ("b.mlir", &import("offset"))]);
    let run = project.mlir_text(&["diff", "a.mlir", "b.mlir"], "");
    assert!(run.stdout.contains("+vm.import private @f(%offset : i32)"), "{run:?}");
}
