//! `mlir-text extract` and `mlir-text stats`

use mlir_text::extract::Extractor;
use serde_json::{Value, json};

use crate::Project;

const SOURCE: &str = r#"#unit = 1 : i8
#list = [#unit]
#other = 2
module attributes {my.entry = @"a b"} { // the top
  my.global @"a b"
  my.global @weights = dense_resource<w> : tensor<1xi8>
  my.global @unused = dense_resource<u> {x = #other}

  // Calls the kernel.
  my.func @main() { // kept
    my.launch   @gpu::@kernel {x = #my.wrap<#list>}
  }
  gpu.module @gpu {
    my.func @spare()
    my.func @kernel() attributes {data = @weights}
  }
}

{-#
  dialect_resources: {
    builtin: {
      w: "0x0100000001",
      u: "0x0100000002"
    }
  }
#-}
"#;

#[test]
fn a_symbol_comes_out_as_written_with_all_that_it_needs() {
    let is_spare = |line: &&str| ["#other", "@spare", "u: "].iter().any(|it| line.contains(it));
    let expected: String = SOURCE.split_inclusive('\n').filter(|line| !is_spare(line)).collect();
    let expected = expected.replace("01\",", "01\"");
    assert_eq!(Extractor::new().extract(SOURCE, ["@main"]).unwrap(), expected);
    let windows = format!("\u{feff}{}", SOURCE.trim_end().replace('\n', "\r\n"));
    assert_eq!(
        Extractor::new().extract(windows, ["@main"]).unwrap(),
        expected.replace('\n', "\r\n")
    );
}

#[test]
fn nested_and_quoted_names_work_together() {
    let expected = "module attributes {my.entry = @\"a b\"} { // the top\n  my.global @\"a b\"\n  \
                    gpu.module @gpu {\n    my.func @spare()\n  }\n}\n";
    for names in [["@gpu::@spare", "@\"a b\""], ["@spare", "@a b"]] {
        let arguments = [&["extract", "--shallow"][..], &names].concat();
        Project::with(&[]).mlir_text(&arguments, SOURCE).prints(0, expected);
    }
}

#[test]
fn a_symbol_that_only_an_alias_names_is_kept() {
    let source = "#on = #my.on<@grid, @lib::@f>\nmodule {\n  my.grid @grid\n  my.grid @spare\n  \
                  module @lib {\n    my.func @f()\n    my.func @spare()\n  }\n  \
                  my.func @main() attributes {on = #on}\n}\n";
    let expected: String =
        source.split_inclusive('\n').filter(|it| !it.contains("spare")).collect();
    assert_eq!(Extractor::new().extract(source, ["@main"]).unwrap(), expected);
}

#[test]
fn an_enclosing_op_keeps_its_label_and_terminator() {
    let source = "\"my.space\"() ({\n^bb0:\n  my.func @a()\n  my.func @b()\n  \"my.end\"() : () -> ()\n}) : () -> ()\n";
    assert_eq!(
        Extractor::new().extract(source, ["@b"]).unwrap(),
        source.replace("  my.func @a()\n", "")
    );
}

#[test]
fn what_cannot_be_extracted_is_explained() {
    let extract = |name, source| Project::with(&[]).mlir_text(&["extract", name], source);
    extract("@kernle", SOURCE).prints(2, "").says("did you mean `@kernel`?");
    extract("@m::@fun", "module @m {\n  my.func @func\n}").says("did you mean `@m::@func`?");
    extract("@main::@kernel", SOURCE).prints(2, "").says("stands elsewhere");
    extract("main", SOURCE).prints(2, "").says("starts with `@`");
    extract("@f", "my.func @f() {\n  my.op (\n}").prints(2, "").says("<stdin>:2:");
}

#[test]
fn stats_counts_ops_and_bytes() {
    let constant = format!("dense<\"0x{}\">", "00".repeat(50));
    let source = format!(
        "#l = loc(unknown)\n// note\nfunc.func @f() {{\n  %0 = my.c {constant} : tensor<50xi8> loc(#l)\n  return\n}}\n"
    );
    let run = Project::with(&[]).mlir_text(&["stats", "--json"], &source);
    let stats: Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!(stats["ops"], json!({"func.func": 1, "func.return": 1, "my.c": 1}));
    assert_eq!(stats["dialects"], json!({"func": 2, "my": 1}));
    let sizes =
        ["constants", "locations", "comments"].map(|part| stats["sizes"][part].as_u64().unwrap());
    assert_eq!((sizes, &stats["bytes"]), ([111, 24, 7], &json!(source.len())));
    let entry =
        json!({"name": "dense<…> : tensor<50xi8>", "file": "<stdin>", "line": 4, "bytes": 111});
    assert_eq!(stats["constants"], json!([entry]));
}

#[test]
fn stats_counts_no_byte_of_broken_text_twice() {
    let run = Project::with(&[]).mlir_text(&["stats", "--json"], "{\na\n#s = a loc(\"\"");
    let stats: Value = serde_json::from_str(&run.stdout).unwrap();
    let sizes = ["aliases", "locations", "ops"].map(|part| stats["sizes"][part].as_u64().unwrap());
    assert_eq!((sizes, &stats["bytes"]), ([7, 6, 4], &json!(17)));
}

#[test]
fn what_gives_a_symbol_its_meaning_comes_with_it() {
    let global = "util.global @g\nutil.global @spare\n\
        util.initializer {\n  util.call @set()\n}\nutil.func @set() {\n  util.global.store @g\n}\n\
        util.initializer { %0 = util.global.load @g : i8 util.global.store %0, @spare : i8 }\n\
        util.func @f() {\n  util.global.load @g\n}\n";
    let shader = "spirv.module Logical GLSL450 {\n  spirv.func @spare()\n  spirv.func @f()\n  \
        spirv.EntryPoint \"GLCompute\" @f\n  spirv.EntryPoint \"GLCompute\" @spare\n  my.end\n}\n";
    let executable = "flow.executable @e {\n  flow.executable.export @f\n  flow.executable.export @spare\n  \
        builtin.module {\n    func.func @f()\n    func.func @spare()\n  }\n}\n";
    let circuit = "firrtl.circuit \"Main\" {\n  firrtl.extmodule @Main()\n  firrtl.extmodule @spare()\n  \
        firrtl.extmodule @f()\n}\n";
    for source in [global, shader, executable, circuit] {
        let expected: String =
            source.split_inclusive('\n').filter(|line| !line.contains("spare")).collect();
        assert_eq!(Extractor::new().extract(source, ["@f"]).unwrap(), expected);
    }
}

#[test]
fn the_function_that_a_virtual_machine_starts_with_comes_with_its_global() {
    let kept = "vm.module @m {\n  vm.global.i32 mutable @g : i32\n  vm.func @main() {\n    %0 = vm.global.load.i32 @g : i32\n  }\n  \
                vm.export @__init\n  vm.func @__init() {\n    vm.global.store.i32 %c, @g : i32\n  }\n";
    let source = format!("{kept}  vm.func @other() {{\n    vm.return\n  }}\n}}\n");
    crate::Project::with(&[])
        .mlir_text(&["extract", "@main"], &source)
        .prints(0, &format!("{kept}}}\n"));
}
