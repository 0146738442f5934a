//! `ir-fmt.toml`.

use crate::{Project, TIDY, UNTIDY};

const LONG: &str = "%0 = \"my.operation\"(%first, %second) : (i32, i32) -> i32\n";

#[test]
fn the_nearest_file_sets_the_width_and_flags_win() {
    let project = Project::with(&[
        ("ir-fmt.toml", "\u{feff}width = 40\r\n"),
        ("narrow/a.mlir", LONG),
        ("wide/ir-fmt.toml", "width = 80\n"),
        ("wide/a.mlir", LONG),
    ]);
    let wraps = |arguments: &[&str]| {
        let run = project.fmt_stdin(arguments, LONG);
        assert_eq!(run.status, Some(0), "{run:?}");
        run.stdout != LONG
    };
    assert!(wraps(&[]));
    assert!(wraps(&["narrow/a.mlir"]));
    assert!(wraps(&["wide/../narrow/a.mlir"]));
    assert!(wraps(&["--config", "ir-fmt.toml", "wide/a.mlir"]));
    assert!(!wraps(&["wide/a.mlir"]));
    assert!(!wraps(&["--stdin-filename", "wide/new/b.mlir"]));
    assert!(!wraps(&["--width", "0", "narrow/a.mlir"]));
}

#[test]
fn excluded_files_are_left_alone() {
    let project = Project::with(&[
        ("ir-fmt.toml", "exclude = [\"vendor/\", \"*.gen.mlir\"]\n"),
        ("vendor/deep/a.mlir", UNTIDY),
        ("src/a.gen.mlir", UNTIDY),
        ("src/a.mlir", UNTIDY),
    ]);
    project.fmt(&["-w", "."]).prints(0, "").says("1 file changed, 2 excluded");
    project.fmt(&["-w", "vendor/deep/a.mlir"]).prints(0, "");
    assert_eq!(project.read("vendor/deep/a.mlir"), UNTIDY);
    project.fmt_stdin(&["--stdin-filename", "vendor/b.mlir"], UNTIDY).prints(0, UNTIDY);
    project.fmt(&["src/a.gen.mlir"]).prints(0, TIDY);
}

#[test]
fn an_outer_exclusion_holds_over_an_inner_configuration() {
    let project = Project::with(&[
        ("ir-fmt.toml", "exclude = [\"third/\"]\n"),
        ("third/ir-fmt.toml", "width = 80\n"),
        ("third/a.mlir", UNTIDY),
        ("third/faulty/ir-fmt.toml", "wdith = 80\n"),
        ("third/faulty/a.mlir", "("),
    ]);
    project.fmt(&["-w", "."]).prints(0, "").says("0 files changed, 2 excluded");
    project.fmt(&["--check", "third/a.mlir"]).prints(0, "");
    project.fmt(&["--check", "--config", "third/ir-fmt.toml", "third/a.mlir"]).says("1 file would");
    let run = project.roundtrip(&["third/faulty/a.mlir"], "");
    run.prints(0, "0 of 0 chunks verified\n").says("1 file excluded");
}

#[test]
fn a_faulty_file_stops_the_run_before_anything_is_written() {
    for (config, message) in [
        ("width = 80\nwdith = 80\n", "ir-fmt.toml:2:1: unknown key `wdith`"),
        ("width = \"80\"\n", "expected a number of columns, found string \"80\""),
        ("exclude = \"a\"\n", "expected an array of strings"),
        ("[alias-names]\nmy.layout = \"layout\"\n", "quote a key that holds a dot"),
        ("width = -1\n", "ir-fmt.toml:1:9: expected a number of columns"),
        ("exclude = [\"a{\"]\n", "in `exclude`"),
    ] {
        let project =
            Project::with(&[("a.mlir", UNTIDY), ("b/ir-fmt.toml", config), ("b/a.mlir", UNTIDY)]);
        project.fmt(&["-w", "."]).prints(2, "").says(message);
        assert_eq!(project.read("a.mlir"), UNTIDY);
    }
    Project::with(&[]).fmt(&["--config", "missing.toml"]).prints(2, "").says("missing.toml");
}

#[test]
fn definitions_come_from_the_configuration_and_the_command_line() {
    let define = |op: &str| format!("version 1\ndialect q\nop {op}\n  format attr-dict\n");
    let project = Project::with(&[
        ("d/ir-fmt.toml", "dialects = [\"a.dialects\"]"),
        ("d/a.dialects", &define("a")),
        ("d/t.mlir", "q.a\nq.b\n"),
        ("b.dialects", &define("b")),
        ("bad.dialects", "version 1\nnonsense\n"),
    ]);
    let run = project.mlir_text(&["roundtrip", "--json", "d"], "");
    assert!(run.stdout.contains(r#""position":{"line":2,"column":1}"#), "{run:?}");
    run.says("1 chunk at q: q.b (1)").says("pass --strict");
    project
        .mlir_text(&["roundtrip", "--dialects", "b.dialects", "d"], "")
        .prints(0, "1 of 1 chunk verified\n");
    assert!(
        project
            .fmt_stdin(&["--canonical", "--dialects", "b.dialects"], "q.b")
            .stdout
            .contains("\"q.b\"()")
    );
    project.fmt(&["--dialects", "bad.dialects", "d"]).prints(2, "").says("bad.dialects:2:1");
}
