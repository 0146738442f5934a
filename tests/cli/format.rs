//! `ir-fmt`: inputs, output modes, diagnostics and exit codes.

use std::process::{Command, Stdio};

use crate::{IR_FMT, Project, TIDY, UNTIDY, fmt};

#[test]
fn reads_standard_input_and_files() {
    assert_eq!(fmt(&[], UNTIDY).prints(0, TIDY).stderr, "");
    let project = Project::with(&[("a.txt", "my.a\n")]);
    project.fmt_stdin(&["a.txt", "-"], UNTIDY).prints(0, &format!("my.a\n{TIDY}"));
}

#[test]
fn a_walk_is_sorted_and_honours_gitignore() {
    let names = ["z.mlir", "b/a.mlir", "a.mlir", "build/x.mlir", ".hidden/x.mlir", "notes.txt"];
    let mut files = names.map(|name| (name, UNTIDY)).to_vec();
    files.extend([(".gitignore", "build/\n"), ("tidy.mlir", TIDY)]);
    Project::with(&files)
        .fmt(&["--check", "."])
        .prints(1, &"./a.mlir\n./b/a.mlir\n./z.mlir\n".replace('/', std::path::MAIN_SEPARATOR_STR))
        .says("3 files would change, 1 unchanged\n");
}

#[test]
fn a_gitignore_above_the_repository_does_not_count() {
    let files = [(".gitignore", "*.mlir\n"), ("inner/.git/HEAD", ""), ("inner/a.mlir", UNTIDY)];
    Project::with(&files).fmt(&["--check", "inner"]).says("1 file would change");
}

#[test]
fn many_files_print_in_order() {
    let files: Vec<_> = (100..200).map(|n| (format!("{n}.mlir"), format!("my.op{n}\n"))).collect();
    let borrowed: Vec<_> = files.iter().map(|(name, text)| (&**name, &**text)).collect();
    let expected: String = borrowed.iter().map(|file| file.1).collect();
    Project::with(&borrowed).fmt(&["."]).prints(0, &expected);
}

#[test]
fn a_bad_file_prints_nothing_and_does_not_stop_the_rest() {
    let project = Project::with(&[("bad.mlir", "my.op {\n  (\n}\n"), ("good.mlir", UNTIDY)]);
    let run = project.fmt(&["bad.mlir", "missing.mlir", "good.mlir"]);
    run.prints(2, TIDY).says("bad.mlir:3:1").says("opened here").says("missing.mlir: cannot read");
    project.fmt(&["--check", "bad.mlir", "good.mlir"]).prints(2, "good.mlir\n").says("1 failed");
}

#[test]
fn diff_shows_the_change() {
    fmt(&["--diff"], TIDY).prints(0, "");
    let spaced = fmt(&["--diff", "--stdin-filename", "a b.mlir"], UNTIDY);
    assert!(spaced.stdout.starts_with("--- a b.mlir\t\n"));
    fmt(&["--diff", "--stdin-filename", "a.mlir"], UNTIDY.trim_end()).prints(
        1,
        &format!(
            "--- a.mlir\n+++ a.mlir\n@@ -1 +1 @@\n-{UNTIDY}\\ No newline at end of file\n+{TIDY}"
        ),
    );
}

#[test]
fn lines_limits_the_change() {
    let expected = [TIDY, UNTIDY, TIDY].concat();
    fmt(&["--lines", "1:1", "--lines", "3:3"], &UNTIDY.repeat(3)).prints(0, &expected);
}

#[test]
fn misuse_is_refused() {
    for arguments in [
        &["-w"][..],
        &["-w", "--check", "."],
        &["--lines", "3:2"],
        &["--lines", "0:2"],
        &["--lines", "1:2", "--strip-locations"],
        &["--lines", "1:2", "a", "b"],
        &["--aliases", "all"],
    ] {
        assert_ne!(fmt(arguments, TIDY).prints(2, "").stderr, "");
    }
}

#[test]
fn rewrites_combine_and_warn() {
    let source =
        "#a = \"a\"\n#b = dense<[1, 2]> : tensor<2xi8>\nmy.op {b = #b} #a : i8 loc(\"f\")\n";
    fmt(&["--aliases", "inline", "--strip-locations", "--elide-constants", "1"], source)
        .prints(0, "#a = \"a\"\nmy.op {b = dense_resource<__elided__> : tensor<2xi8>} #a : i8\n")
        .says("⚠ <stdin>:3:16: `#a` is kept");
}

#[test]
fn diagnostics_are_capped() {
    let run = fmt(&["--aliases", "inline"], &"#a = 1\n".repeat(100));
    assert_eq!(run.says("more problems not shown").stderr.matches("is kept").count(), 10);
}

#[test]
fn two_labels_on_one_line_share_it() {
    let expected = "  × <stdin>:1:9: `]` does not match `(`
   ╭─[<stdin>:1:9]
 1 │ my.op (1]
";
    let run = fmt(&[], "my.op (1]\n");
    let lines: String = run.stderr.lines().map(|line| format!("{}\n", line.trim_end())).collect();
    assert!(lines.starts_with(expected), "{lines}");
    assert_eq!(run.says("opened here").stderr.matches("my.op").count(), 1);
}

#[test]
fn control_characters_are_not_printed_raw() {
    let name = format!("{}\x1b[2J.mlir", "long/".repeat(40));
    let bad = fmt(&["--stdin-filename", &name], "my.op \x1b[2J (\n");
    let listed = fmt(&["--check", "--stdin-filename", &name], UNTIDY);
    bad.says(&format!("{}:1:", name.replace('\x1b', "␛")));
    assert!(listed.stdout.contains('␛'));
    assert!(![bad.stderr, listed.stdout].concat().contains('\x1b'));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let project = Project::with(&[("a.mlir", &TIDY.repeat(10_000))]);
    let mut command = Command::new(IR_FMT);
    command.arg(project.path("a.mlir")).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn describes_itself() {
    fmt(&["--version"], "").prints(0, &format!("ir-fmt {}\n", env!("CARGO_PKG_VERSION")));
    assert!(fmt(&["--help"], "").stdout.contains("Examples:"));
    for shell in ["bash", "zsh", "fish"] {
        assert!(fmt(&["--completions", shell], "").stdout.contains("stdin-filename"));
    }
}

#[test]
fn check_lists_a_file_once() {
    Project::with(&[("a.mlir", UNTIDY)])
        .fmt(&["--check", "a.mlir", "a.mlir", "."])
        .prints(1, "a.mlir\n");
}

#[test]
fn mlir_text_has_the_same_commands() {
    let project = Project::with(&[]);
    project.mlir_text(&["fmt"], UNTIDY).prints(0, TIDY);
    project.mlir_text(&["roundtrip"], "module {}").prints(0, "1 of 1 chunk verified\n");
    assert!(project.mlir_text(&["--completions", "bash"], "").stdout.contains("--strip-locations"));
    project.mlir_text(&[], "").prints(2, "").says("Commands:");
}

#[test]
fn another_language_is_left_alone() {
    let project =
        Project::with(&["a.td", "b.PY", "CMakeLists.txt", "c.ttgir"].map(|it| (it, UNTIDY)));
    let run = project.fmt(&["-w", "a.td", "b.PY", "CMakeLists.txt", "c.ttgir"]);
    run.prints(2, "").says("a.td: by its name this is TableGen").says("1 file changed, 3 failed");
    assert_eq!([project.read("a.td"), project.read("c.ttgir")], [UNTIDY, TIDY]);
}

#[test]
fn lines_past_the_end_get_a_warning() {
    fmt(&["--lines", "2:3"], UNTIDY)
        .prints(0, UNTIDY)
        .says("past the end of the file, which has 1");
    assert_eq!(fmt(&["--lines", "1:99"], UNTIDY).prints(0, TIDY).stderr, "");
}

#[test]
fn a_usage_error_repeats_no_control_character() {
    fmt(&["--a\x07\u{9b}"], "").prints(2, "").says("--a␇\u{fffd}");
}

#[cfg(unix)]
#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let project = Project::with(&[]);
    std::fs::File::create(project.path("a.mlir")).unwrap().set_len(3 << 30).unwrap();
    project.shell("ulimit -v 2000000; $FMT a.mlir").prints(2, "").says("size limit of 2 GiB");
}

#[test]
fn what_a_crash_or_a_report_printed_stays_as_it_is() {
    for output in [
        "my-opt: /src/A.h:5: T cast(const F &) [T = A]: Assertion `isa<T>(v)' failed.\n",
        "PLEASE submit a bug report to https://example.org/\nStack dump:\n0.\tmy-opt -p=f(a,b)\n",
        "Traceback (most recent call last):\n  File \"a.py\", line 1\n    x=f(\nValueError: x\n",
        "RuntimeError: PassManager::run failed\n",
        "===-----===\n   ... Execution time report ...\n===-----===\n  0.1 ( 35.9%)  Parser\n",
    ] {
        fmt(&[], &[UNTIDY, output, UNTIDY].concat()).prints(0, &[TIDY, output, TIDY].concat());
    }
}

#[test]
fn wrapping_never_makes_a_comment_the_header_of_a_dump() {
    let source = "\"my.op\"(%first, %second, // -----// IR Dump After A\n        %third)\n";
    let run = fmt(&["--width", "12"], source);
    assert!(run.stdout.starts_with(source.lines().next().unwrap()), "{run:?}");
}
