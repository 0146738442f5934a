//! `ir-roundtrip`, with mock tools for `--with`.

use std::process::Command;

use serde_json::{Value, json};

use crate::{Project, Run};

const IR_ROUNDTRIP: &str = env!("CARGO_BIN_EXE_ir-roundtrip");
const GENERIC: &str = "%a = \"my.op\"() {n = 1} : () -> i8\n";
const CUSTOM: &str = "%a = my.op 1 : i8\n";
const INVALID: &str = "\"my.op\"(%missing) : (i8) -> ()\n";
const EXPECTS_ERROR: &str = "// expected-error @+1 {{bad}}\n\"my.op\"(\n";

impl Project {
    pub(crate) fn roundtrip(&self, arguments: &[&str], stdin: &str) -> Run {
        self.run(Command::new(IR_ROUNDTRIP).args(arguments), stdin)
    }
}

fn roundtrip(arguments: &[&str], chunks: &[&str]) -> Run {
    Project::with(&[]).roundtrip(arguments, &chunks.join("// -----\n"))
}

#[test]
fn custom_syntax_is_never_counted_as_verified() {
    let run = roundtrip(&[], &[GENERIC, CUSTOM, EXPECTS_ERROR, "// only a comment\n"]);
    assert_eq!(run.status, Some(0), "{run:?}");
    assert!(run.stdout.starts_with("1 of 3 chunks verified, 1 layout only, 1 skipped\n"));
    assert!(run.stdout.contains("--with"));
    roundtrip(&["--strict"], &[GENERIC, CUSTOM]).prints(2, "").says("<stdin>:3:");
}

#[test]
fn bad_input_prints_nothing_and_does_not_stop_the_rest() {
    let project = Project::with(&[("a.mlir", INVALID), ("b.mlir", GENERIC)]);
    let run = project.roundtrip(&["a.mlir", "missing.mlir", "b.mlir"], "");
    run.prints(2, "").says("a.mlir:1:9").says("missing.mlir: cannot read");
    run.says("1 of 3 chunks verified, 2 invalid");
}

#[test]
fn each_file_counts_once_and_none_is_said() {
    let project = Project::with(&[("a.mlir", GENERIC), ("empty/a.txt", "")]);
    project.roundtrip(&["a.mlir", "a.mlir", "."], "").prints(0, "1 of 1 chunk verified\n");
    project.roundtrip(&["empty"], "").says("no .mlir files found");
}

#[test]
fn json_has_a_record_for_each_chunk() {
    let run = roundtrip(&["--json", "--stdin-filename", "a\"b.mlir"], &[GENERIC, CUSTOM, INVALID]);
    let records: Vec<Value> =
        run.stdout.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    let column = |key| records.iter().map(|record| record[key].clone()).collect::<Value>();
    assert_eq!(column("status"), json!(["verified", "layout-only", "invalid"]));
    assert_eq!((column("chunk"), column("line")), (json!([1, 2, 3]), json!([1, 3, 5])));
    assert_eq!(
        column("position"),
        json!([null, {"line": 3, "column": 6}, {"line": 5, "column": 9}])
    );
    assert_eq!((run.status, &records[0]["file"]), (Some(2), &json!("a\"b.mlir")));
}

#[test]
fn compare_ignores_names_and_shows_the_first_difference() {
    let project = Project::with(&[("a.mlir", GENERIC)]);
    let compare = |other: &str| project.roundtrip(&["--compare", "a.mlir", "-"], other);
    let same = "#n = 0x1\n%b = \"my.op\"() {n = #n} : () -> i8 loc(\"here\")\n";
    compare(same).prints(0, "1 of 1 chunk verified\n");
    let differs = "0 of 1 chunk verified, 1 failed\n";
    compare(&GENERIC.replace('1', "2")).prints(1, differs).says("a.mlir:1:").says("<stdin>:1:");
    compare(&[GENERIC; 2].join("// -----\n")).prints(1, differs).says("but <stdin> has 2");
    compare(INVALID).prints(2, "").says("<stdin>:1:9");
    project.roundtrip(&["--compare", "--locations", "a.mlir", "-"], same).prints(1, differs);
}

#[test]
fn only_a_real_marker_skips_a_chunk() {
    for (line, is_marker) in [
        ("// expected-error {{a}}", true),
        ("//expected-error@-12{{a}}", true),
        ("// @expected-error-re @below {{a}}", true),
        ("my.op \"open // expected-error @unknown {{a}}", true),
        ("my.op #my.a<\n// expected-error {{a}}\n>", true),
        ("// no expected-error here", false),
        ("// expected-error @+1\n{{a}}", false),
        ("my.op {s = \"unexpected-error\"}", false),
        ("my.op \"\\\" // expected-error {{a}}\"", false),
        ("// a\rmy.op \"expected-error {{a}}\"", false),
    ] {
        let run = roundtrip(&["--strict"], &[&format!("{CUSTOM}{line}\n")]);
        assert_eq!(run.status, Some(if is_marker { 0 } else { 2 }), "{line}");
    }
}

#[test]
fn compare_skips_no_chunk() {
    let compare = |left: &str, right: &str| {
        Project::with(&[("a.mlir", left)]).roundtrip(&["--compare", "a.mlir", "-"], right)
    };
    let marked = "\"builtin.op\"() {n = 1} : () -> () // expected-error {{bad}}\n";
    assert_eq!(compare(marked, &marked.replace('1', "0x1")).status, Some(0));
    assert_eq!(compare(marked, &marked.replace('1', "2")).status, Some(1));
    assert_eq!(compare(EXPECTS_ERROR, EXPECTS_ERROR).status, Some(0));
    assert_eq!(compare(EXPECTS_ERROR, &EXPECTS_ERROR.replace("my", "your")).status, Some(2));
    compare(CUSTOM, CUSTOM).prints(2, "").says("--with 'my-opt'");
}

#[test]
fn misuse_is_refused() {
    for arguments in [
        &["--compare", "-"][..],
        &["--compare", "-", "-"],
        &["--locations"],
        &["--stdin-filename", "a.mlir", "."],
        &["--timeout", "1"],
        &["--with", ""],
        &["--with", "'open"],
        &["--with", "./no-such-tool"],
    ] {
        assert_ne!(roundtrip(arguments, &[GENERIC]).prints(2, "").stderr, "");
    }
}

#[test]
fn json_escapes_what_could_steer_a_terminal() {
    let run = roundtrip(&["--json", "--stdin-filename", "a\u{9b}\u{202e}.mlir"], &[GENERIC]);
    assert!(run.stdout.contains(r#""a\u009b\u202e.mlir""#), "{run:?}");
}

#[test]
fn the_status_is_right_after_the_reader_has_left() {
    let names: Vec<_> = (100..200).map(|number| format!("{number}.mlir")).collect();
    let mut files: Vec<_> = names.iter().map(|name| (&**name, GENERIC)).collect();
    files.push(("last.mlir", INVALID));
    let (project, (_, closed)) = (Project::with(&files), std::io::pipe().unwrap());
    let mut command = Command::new(IR_ROUNDTRIP);
    let output = command.arg("--json").arg(project.path("")).stdout(closed).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
}

#[cfg(unix)]
mod with {
    use super::*;

    /// A tool for `my.op N`, whose custom printer is the given shell command.
    fn mock(printer: &str) -> Project {
        let script = format!(
            "case \"$*\" in *--mlir-print-op-generic*) ;; *) {printer}; exit;; esac\n\
             text=$(cat)\n\
             case \"$text\" in *bad*) printf 'error: \\033[31mno good\\n' >&2; exit 1;; esac\n\
             printf '%s\\n' \"$text\" | sed 's/my.op \\([0-9]*\\) :/\"my.op\"() {{n = \\1}} : () ->/'\n"
        );
        Project::with(&[("my opt.sh", &script), ("a.mlir", CUSTOM)])
    }

    fn check(printer: &str, source: &str) -> Run {
        mock(printer).roundtrip(&["--with", "sh 'my opt.sh'"], source)
    }

    #[test]
    fn a_sound_printer_passes() {
        let source = [CUSTOM, EXPECTS_ERROR, CUSTOM].join("// -----\n");
        check("cat", &source).prints(0, "2 of 3 chunks verified, 1 skipped\n");
    }

    #[test]
    fn a_lossy_printer_is_shown_in_both_texts() {
        let run = check("sed 's/op 1/op 7/'", CUSTOM);
        run.prints(1, "0 of 1 chunk verified, 1 failed\n").says("{n = 1}").says("{n = 7}");
    }

    #[test]
    fn a_difference_is_traced_to_the_custom_syntax() {
        // Like a real tool, this gives each op the place where it read it.
        let script = r#"case "$*" in *generic*) ;; *) sed '/^$/d; s/op 1/op 7/'; exit;; esac
            awk -v all="$*" '/my.op/ {
                place = all ~ /debuginfo/ ? " loc(\"<stdin>\":" NR ":6)" : ""
                print $1 " = \"my.op\"() {n = " $4 "} : () -> i8" place }'"#;
        let project = Project::with(&[("opt.sh", script)]);
        let check = |source: &str| project.roundtrip(&["--json", "--with", "sh opt.sh"], source);
        let run = check(&format!("// -----\n%b = my.op 2 : i8\n\n{CUSTOM}"));
        run.says("× <stdin>:4:6: `my.op` differs")
            .says("<stdin>, line 4:\n      %a = my.op 1 : i8");
        run.says("printed by `sh`, line 2:\n      %a = my.op 7 : i8");
        assert!(run.stdout.contains(r#""position":{"line":4,"column":6}"#), "{run:?}");
        assert_eq!((run.stderr.matches('×').count(), run.stderr.contains("Error:")), (1, false));

        let run = check(&format!("  {CUSTOM}"));
        assert!(!run.says("differs").stderr.contains(", line 1:"), "{run:?}");
    }

    #[test]
    fn json_has_the_reason_for_a_rejection() {
        let run = mock("cat").roundtrip(&["--json", "--with", "sh 'my opt.sh'"], "bad.op\n");
        assert!(run.stdout.contains("`sh` rejects the input: error: ␛[31mno good\""), "{run:?}");
    }

    #[test]
    fn rejecting_the_input_differs_from_rejecting_the_output() {
        let run = check("cat", &format!("{CUSTOM}// -----\nbad.op\n"));
        run.prints(2, "").says("<stdin>:3: `sh` rejects the input").says("error: ␛[31mno good");
        let run = check("echo bad", CUSTOM);
        run.prints(1, "0 of 1 chunk verified, 1 failed\n").says("rejects its own output");
    }

    #[test]
    fn a_tool_that_crashes_hangs_or_is_silent_does_not_pass() {
        assert_eq!(check("kill -KILL $$", CUSTOM).says("crashes").status, Some(1));
        let wrapper = ["--with", "sh -c 'exit 134'"];
        assert_eq!(roundtrip(&wrapper, &[CUSTOM]).says("crashes").status, Some(1));
        let hang = ["--with", "sh -c 'exec sleep 600'", "--timeout", "0.1"];
        assert_eq!(roundtrip(&hang, &[CUSTOM]).says("takes over 100ms").status, Some(1));
        roundtrip(&["--with", "sh -c :"], &[CUSTOM]).prints(2, "").says("printed no IR");
    }

    #[test]
    fn a_tool_that_prints_without_end_is_stopped() {
        roundtrip(&["--with", "sh -c yes"], &[CUSTOM]).says("prints over 64 MiB");
    }

    #[test]
    fn running_out_of_time_ends_the_children_too() {
        // The child holds the pipe open, so `cat` ends only when the child does.
        let script = format!(
            "'{IR_ROUNDTRIP}' --timeout 0.2 --with \"sh -c '(sleep 30; echo alive >&3) & wait'\" \
             a.mlir 3>&1 | cat"
        );
        mock("cat").shell(&script).prints(0, "0 of 1 chunk verified, 1 failed\n");
    }

    #[test]
    fn an_unusable_temporary_folder_is_not_blamed_on_the_tool() {
        let mut command = Command::new(IR_ROUNDTRIP);
        let run = mock("cat").run(command.args(["--with", "cat"]).env("TMPDIR", "missing"), CUSTOM);
        run.prints(2, "").says("cannot write a temporary file in missing").says("TMPDIR");
    }

    const SPOILT: &str = r#"%a = "my.op"() {a = 1, b = 1, none = []} : () -> i8
%b = "my.op"() {a = 1} : () -> i8
"#;

    /// A project whose tool changes each `1` and drops `none`, and the arguments that run it.
    fn lossy() -> (Project, [&'static str; 2]) {
        (mock("sed 's/= 1/= 7/g; s/, none = ..//'"), ["--with", "sh 'my opt.sh'"])
    }

    #[test]
    fn every_difference_is_reported_and_grouped() {
        let (project, with) = lossy();
        let run = project.roundtrip(&with, SPOILT);
        assert_eq!(run.stderr.matches("also: `my.op` differs in attribute").count(), 3, "{run:?}");
        run.says("     2  my.op: attribute `a` changes")
            .says("1  my.op: attribute `none` is lost when empty");
    }

    #[test]
    fn a_baseline_accepts_known_findings_wherever_they_move() {
        let (project, with) = lossy();
        let gate = |more: &[&str], source: &str| {
            project.roundtrip(&[&with, &["--baseline", "known.json"][..], more].concat(), source)
        };
        gate(&[], SPOILT).prints(2, "").says("`--update-baseline` creates it");
        let source = format!("{SPOILT}// -----\nbad.op\n");
        gate(&["--update-baseline"], &source).prints(0, "0 of 2 chunks verified, 2 accepted\n");
        let stored: Value = serde_json::from_str(&project.read("known.json")).unwrap();
        assert_eq!(
            stored["findings"][0],
            json!({"file": "<stdin>", "fault": "the tool rejects the input"})
        );
        assert_eq!(stored["findings"][1], json!({"op": "my.op", "fault": "attribute `a` changes"}));

        let edited = "\n\n%c = \"my.op\"() {a = 15} : () -> i1\n";
        gate(&[], edited)
            .prints(0, "0 of 1 chunk verified, 1 accepted\n")
            .says("Stale")
            .says("`b` changes");
        let run = gate(&[], &SPOILT.replace("{a = 1}", "{c = 1}"));
        run.prints(1, "0 of 1 chunk verified, 1 failed\n").says("differs in attribute `c`");
        assert!(!run.stderr.contains("attribute `a`"), "{run:?}");

        for (text, complaint) in
            [("{\"version\": 3, \"new\": 1}", "has version 3"), ("{\n]", "known.json:2:1")]
        {
            std::fs::write(project.path("known.json"), text).unwrap();
            gate(&["--update-baseline"], SPOILT).prints(2, "").says(complaint);
            assert_eq!(project.read("known.json"), text);
        }
    }

    #[test]
    fn an_update_drops_only_what_it_could_have_seen() {
        let (project, with) = lossy();
        project.shell("mkdir t; echo '\"my.op\"() : () -> ()' > t/sound.mlir").prints(0, "");
        std::fs::write(project.path("t/spoilt.mlir"), SPOILT).unwrap();
        let update = |with: &[&str], path: &str| {
            let more = ["--baseline", "known.json", "--update-baseline", path];
            project.roundtrip(&[with, &more].concat(), "")
        };
        update(&with, "t").says("Wrote 3 findings");
        let before = project.read("known.json");
        update(&with, "typo").prints(2, "").says("a file could not be read");
        update(&["--with", "false"], "t").prints(2, "").says("worked on no chunk");
        update(&with, "t/sound.mlir").says("Kept 3 of them");
        assert_eq!(project.read("known.json"), before);

        std::fs::remove_file(project.path("t/spoilt.mlir")).unwrap();
        update(&with, "t/sound.mlir").says("Wrote 0 findings");
    }

    #[test]
    fn a_kept_failure_can_be_repeated() {
        let (project, with) = lossy();
        project.roundtrip(&[&with[..], &["--keep", "kept"]].concat(), SPOILT).says("kept in kept/");
        assert!(project.shell("cat kept/*/printed.mlir").stdout.contains("{a = 7, b = 7}"));
        let repeat = "PATH=$(dirname $FMT):$PATH; cd kept/*; rm *generic*; sh repeat.sh";
        project
            .shell(repeat)
            .prints(1, "0 of 1 chunk verified, 1 failed\n")
            .says("attribute `none`");
    }

    #[test]
    fn no_shell_reads_the_command() {
        let project = mock("cat");
        let run = project.roundtrip(&["--with", "sh 'my opt.sh' > made; $(touch made)"], CUSTOM);
        run.prints(0, "1 of 1 chunk verified\n");
        assert!(!project.path("made").exists());
    }

    #[test]
    fn compare_reads_custom_syntax_through_the_tool() {
        let compare = ["--compare", "a.mlir", "-", "--with", "sh 'my opt.sh'"];
        assert_eq!(mock("cat").roundtrip(&compare, GENERIC).status, Some(0));
        assert_eq!(mock("cat").roundtrip(&compare, "%a = my.op 2 : i8\n").status, Some(1));
    }
}

#[test]
fn compare_minds_the_aliases_of_earlier_chunks() {
    let file = |inner: &str, unused: u8| {
        format!(
            "#i = {inner}\n#u = {unused}\n// -----\n#a = #t.v<#i>\n// -----\n\"t.op\"() {{x = #t.w<#a>}} : () -> ()\n"
        )
    };
    let project =
        Project::with(&[("a", &file("1", 1)), ("same", &file("0x1", 2)), ("b", &file("2", 1))]);
    project.roundtrip(&["--compare", "a", "same"], "").prints(0, "3 of 3 chunks verified\n");
    let run = project.roundtrip(&["--compare", "a", "b"], "");
    assert_eq!(run.says("an alias of an earlier chunk").says("a:6").status, Some(1));
}

#[test]
fn compare_takes_a_bare_body_for_the_value_that_an_alias_names() {
    let op = |inner: &str| format!("\"t.op\"() {{x = #t.outer<of = {inner}>}} : () -> ()\n");
    let aliased = "#a = #t.inner<1>\n".to_owned() + &op("#a");
    for (inner, status) in [("<1>", 0), ("<\0 1>", 0), ("<2>", 1), ("#t.other<1>", 1)] {
        let project = Project::with(&[("a", &aliased), ("b", &op(inner))]);
        assert_eq!(project.roundtrip(&["--compare", "a", "b"], "").status, Some(status), "{inner}");
        assert_eq!(project.roundtrip(&["--compare", "b", "a"], "").status, Some(status), "{inner}");
    }
}

#[test]
fn compare_takes_no_name_in_a_comment_for_a_use() {
    let file = |named| format!("#a = 1\n\"t.op\"() {{x = #t.w<0 // as {named}\n>}} : () -> ()\n");
    let project = Project::with(&[("a", &file("#a")), ("b", &file("1 : i64"))]);
    assert_eq!(project.roundtrip(&["--compare", "a", "b"], "").status, Some(1));
}

#[test]
fn the_version_of_mlir_decides_what_one_byte_of_bits_means() {
    let file = |data| format!("\"t.op\"() {{x = dense<{data}> : tensor<2xi1>}} : () -> ()\n");
    let project = Project::with(&[("hex", &file("\"0x01\"")), ("splat", &file("true"))]);
    project.roundtrip(&["--compare", "hex", "splat"], "").says("--mlir-version 22");
    let in_22 = ["--mlir-version", "22", "--compare", "hex", "splat"];
    assert_eq!(project.roundtrip(&in_22, "").status, Some(1));
    for arguments in [&["--compare", "hex", "splat"][..], &["hex"]] {
        let arguments = [&["--mlir-version", "23"], arguments].concat();
        project.roundtrip(&arguments, "").prints(0, "1 of 1 chunk verified\n");
    }
    project.fmt(&["--canonical", "hex"]).says("--mlir-version 22");
    assert!(
        project
            .fmt(&["--canonical", "--mlir-version=22", "hex"])
            .stdout
            .contains("dense<[true, false]>")
    );
    assert!(
        project.fmt(&["--canonical", "--mlir-version=23", "hex"]).stdout.contains("dense<true>")
    );
}
