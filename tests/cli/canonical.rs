//! `ir-fmt --canonical`.

use crate::{Project, fmt};

const SOURCE: &str = "%name = \"my.op\"() : () -> i8\n";
const PRINTED: &str = "\"builtin.module\"() ({\n  %0 = \"my.op\"() : () -> i8\n}) : () -> ()\n";

#[test]
fn chunks_keep_their_separators() {
    let source = format!("{SOURCE}// -----\n{SOURCE}");
    let printed = format!("{PRINTED}// -----\n{PRINTED}");
    fmt(&["--canonical"], &source).prints(0, &printed);
    fmt(&["--canonical"], &format!("\u{feff}{}", source.replace('\n', "\r\n"))).prints(0, &printed);
    fmt(&["--canonical"], &source.replace('\n', "\r")).prints(2, "").says("end in CR alone");
    let header = "// -----// IR Dump After CSE (cse) //----- //\n";
    fmt(&["--canonical"], &[header, SOURCE].concat()).prints(0, &[header, PRINTED].concat());
}

#[test]
fn a_large_file_is_read_whole_and_split_wherever_its_separator_is() {
    let padding = "// Text that no chunk prints.\n".repeat(150_000);
    let late = format!("{SOURCE}{padding}// -----\n{SOURCE}");
    let project = Project::with(&[("one.mlir", &[&padding, SOURCE].concat()), ("two.mlir", &late)]);
    project.fmt(&["--canonical", "one.mlir"]).prints(0, PRINTED);
    project.fmt(&["--canonical", "two.mlir"]).prints(0, &format!("{PRINTED}// -----\n{PRINTED}"));
    assert!(project.fmt(&["two.mlir"]).stdout == late);
}

#[test]
fn every_bad_chunk_is_reported_and_nothing_is_printed() {
    let source = format!("{SOURCE}// -----\nmy.op\n// -----\n\"my.op\"(%a) : (i8) -> ()\n");
    fmt(&["--canonical"], &source).prints(2, "").says("<stdin>:3:1").says("<stdin>:5:9");
}

#[test]
fn options_reach_the_parser_and_the_printer() {
    fmt(&["--canonical", "--keep-names"], SOURCE).prints(0, &PRINTED.replace("%0", "%name"));
    let undotted = "\"builtin.module\"() ({\n^bb0:\n}) {plain} : () -> ()\n";
    fmt(&["--canonical"], undotted).prints(2, "");
    assert!(fmt(&["--canonical", "--no-verify"], undotted).stdout.contains("{plain}"));
    fmt(&["--keep-names"], SOURCE).prints(2, "").says("--canonical");
}

#[test]
fn only_the_width_flag_wraps() {
    let project = Project::with(&[("ir-fmt.toml", "width = 30\n")]);
    let source = "\"my.operation\"() {first = 1, second = 2} : () -> ()\n";
    let lines = |arguments: &[&str]| project.fmt_stdin(arguments, source).stdout.lines().count();
    assert_eq!(lines(&["--canonical"]), PRINTED.lines().count());
    assert!(lines(&["--canonical", "--width", "40"]) > PRINTED.lines().count());
}

#[test]
fn write_refuses_to_lose_a_comment() {
    for comment in ["// why", "// pred: is short for predicate", "// -----x"] {
        let source = format!("{SOURCE}\"my.op\"() {{a = \"\\\"\"}} : () -> () {comment}\n");
        let project = Project::with(&[("a.mlir", &source)]);
        project.fmt(&["--canonical", "-w", "."]).prints(2, "").says("comment on line 2");
        assert_eq!(project.read("a.mlir"), source);
    }
}

#[test]
fn no_comment_hides_from_write() {
    for source in [
        "\"my.op\"() ({\n^a: // pred: ^a\r//why\n}) : () -> ()\n",
        "\"my.op\"() ({\n^a: // pred: ^a//why\n}) : () -> ()\n",
        "// -----\n\"my.op\"() ({ // -----\n}) : () -> ()\n",
        "\"my.op\"() : () -> ()\n// no predecessors\n",
        "\"my.op\"() {a = #my.a<\n'\"'\">} : () -> () // 6\" wide\n",
        "\"my.op\"() {a = #my.a<// why\n>} : () -> () // why\n",
    ] {
        let project = Project::with(&[("a.mlir", source)]);
        project.fmt(&["--canonical", "-w", "."]).prints(2, "").says("comment on line 2");
    }
}

#[test]
fn write_accepts_comments_that_a_printer_made() {
    let source = "\"my.op\"() ({\n  \"my.br\"()[^next] {url = \"a://b\"} : () -> ()\n\
                  ^next:  // pred: ^entry\n  \"my.end\"() : () -> ()\n}) : () -> ()\n// -----\n";
    let project = Project::with(&[("a.mlir", &[source, SOURCE].concat())]);
    project.fmt(&["--canonical", "-w", "."]).prints(0, "").says("1 file changed");
    assert!(project.read("a.mlir").contains("^bb1:  // pred: ^bb0"));
    project.fmt(&["--canonical", "--check", "."]).prints(0, "");
}

#[test]
fn a_bad_alias_name_is_an_error() {
    let project = Project::with(&[("ir-fmt.toml", "[alias-names]\n\"my.a\" = \"not a name\"\n")]);
    project.fmt_stdin(&["--canonical"], SOURCE).prints(2, "").says("ir-fmt.toml");
}

#[test]
fn the_verifier_points_at_its_op_in_a_file_of_any_size() {
    for padding in [0, 2 << 20] {
        let source = format!("\u{feff}//{}\n  \"builtin.op\"() : () -> ()\n", " ".repeat(padding));
        let run = fmt(&["--canonical"], &source);
        run.prints(2, "").says("<stdin>:2:3").says("\"builtin.op\"() : () -> ()");
    }
}

#[cfg(unix)]
#[test]
fn a_tool_reads_what_we_cannot() {
    let project =
        crate::Project::with(&[("a.mlir", "my.one\n// -----\nmy.bad\n"), ("b.mlir", "my.one\n")]);
    std::fs::write(project.path("c.mlirbc"), b"ML\xEFR\x01").unwrap();
    let script = r#"if grep -q bad; then echo "in:3:1: error: bad op" >&2; exit 1; fi; echo '"my.one"() : () -> ()'"#;
    std::fs::write(project.path("opt"), script).unwrap();
    let with = |more: &[&str]| project.fmt(&[&["--canonical", "--with", "sh opt"], more].concat());
    let printed = "\"builtin.module\"() ({\n  \"my.one\"() : () -> ()\n}) : () -> ()\n";
    with(&["b.mlir"]).prints(0, printed);
    with(&["c.mlirbc"]).prints(0, printed);
    with(&["-w", "c.mlirbc"]).prints(2, "").says("bytecode is not replaced");
    with(&["a.mlir"])
        .prints(2, "")
        .says("`sh` rejects the chunk that starts on line 3")
        .says("bad op");
    let hangs = ["--canonical", "--with", "sh -c 'sleep 60'", "--timeout", "0.1", "b.mlir"];
    project.fmt(&hangs).prints(2, "").says("takes over");
    project.fmt(&["--canonical", "--with", "true", "b.mlir"]).prints(2, "").says("no IR");
}

#[test]
fn generic_text_of_a_dialect_that_mlir_lacks_keeps_its_spelling() {
    let module = |op: &str| format!("\"builtin.module\"() ({{\n  %0 = {op}\n}}) : () -> ()\n");
    let iota = |entries| module(&format!("\"stablehlo.iota\"() {entries} : () -> tensor<2xi8>"));
    let (written, settled) =
        (iota("{iota_dimension = 0 : i64}"), iota("<{iota_dimension = 0 : i64}>"));
    fmt(&["--canonical"], &written).prints(0, &written);
    let custom = "module {\n  %0 = stablehlo.iota dim = 0 : tensor<2xi8>\n}\n";
    fmt(&["--canonical", "--custom"], &written).prints(0, custom);
    fmt(&["--canonical"], custom).prints(0, &settled);
}

#[cfg(unix)]
#[test]
fn what_a_tool_prints_keeps_the_spelling_of_its_release() {
    let op = "\"gpu.thread_id\"() <{dimension = #gpu.dim<x>}> : () -> index";
    let printed = format!("\"builtin.module\"() ({{\n  %0 = {op}\n}}) : () -> ()\n");
    let project = Project::with(&[("printed", &printed)]);
    project
        .fmt_stdin(&["--canonical", "--with", "sh -c 'cat printed'"], "my.op")
        .prints(0, &printed);
}
