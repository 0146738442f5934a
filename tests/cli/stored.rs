//! The files that users commit. Those in `tests/stored` must open in every later release.

use crate::{Project, Run};

const DEFINITIONS: &str = include_str!("../stored/version-1.dialects");
const CUSTOM: &str = include_str!("../stored/version-1.mlir");
const GENERIC: &str = include_str!("../stored/version-1.generic.mlir");

fn canonical(definitions: impl AsRef<[u8]>, text: &str) -> Run {
    let project = Project::with(&[]);
    std::fs::write(project.path("q.dialects"), definitions).unwrap();
    project.fmt_stdin(&["--canonical", "--dialects", "q.dialects"], text)
}

#[test]
fn version_1_of_the_dialect_file_keeps_its_meaning() {
    canonical(DEFINITIONS, CUSTOM).prints(0, GENERIC);
    let project = Project::with(&[("q.dialects", DEFINITIONS)]);
    let run = project.roundtrip(&["--strict", "--dialects", "q.dialects"], CUSTOM);
    run.prints(0, "1 of 1 chunk verified\n");
    canonical(DEFINITIONS, "q.func @f()").prints(2, "").says("only assumed");
    canonical(DEFINITIONS, "q.magic 1").prints(2, "").says("its parser is written in C++");
}

#[test]
fn line_ends_tabs_and_a_byte_order_mark_change_nothing() {
    let windows = format!("\u{feff}{}", DEFINITIONS.replace('\n', "\r\n"));
    canonical(windows, CUSTOM).prints(0, GENERIC);
    canonical(DEFINITIONS.replace("  ", "\t").trim_end(), CUSTOM).prints(0, GENERIC);
}

#[test]
fn a_dialect_file_from_a_later_release_is_refused() {
    let run = canonical("version 3\nsomething new\n", "");
    run.prints(2, "").says("q.dialects:1:9: the file has version 3").says("upgrade mlir-text");
}

#[test]
fn damage_is_reported_at_its_place() {
    canonical("", "").prints(2, "").says("q.dialects:1:1: a dialect file must start with");
    canonical(b"version 1\n\xff", "").prints(2, "").says("q.dialects:2:1").says("UTF-8");
    for (fields, place, complaint) in [
        ("  operand x", "4:3", "expected a field of an op"),
        ("  results r:tensor<", "4:13", ""),
        ("  property p = [1,", "4:16", ""),
        ("  property p: enum E", "4:20", "no enum `E`"),
        ("  format $x", "4:10", "nothing named `x`"),
        ("  format (`a`", "4:14", "does not go on"),
        ("  format custom<Mine>()", "4:17", "is written in C++"),
        ("  results r\n  format attr-dict", "5:10", "neither written nor inferred"),
        ("op a", "4:4", "defined twice"),
        ("<<<<<<< HEAD", "4:1", "expected `dialect`, `op`"),
    ] {
        let run = canonical(format!("version 1\ndialect q\nop a\n{fields}\n"), "");
        run.prints(2, "").says(&format!("q.dialects:{place}: ")).says(complaint);
    }
}

#[test]
fn a_file_that_is_cut_short_loads_or_has_an_error_with_a_position() {
    for end in 0..DEFINITIONS.len() {
        if let Err(error) = mlir_text::Dialects::default().with_definitions(&DEFINITIONS[..end]) {
            assert!(error.position().is_some(), "{error} at {end}");
        }
    }
}

#[test]
fn extreme_dialect_files_meet_a_limit() {
    let numbered = |line: &str| -> String {
        (0..20_000).map(|number| line.replace('N', &number.to_string())).collect()
    };
    for (text, limit) in [
        (format!("op a\n  format {}", "(".repeat(20_000)), "16 levels"),
        (format!("op a\n  format {}", "type(".repeat(5000)), "16 levels"),
        (format!("op a\n  format oilist({}`a`)", "`a` | ".repeat(20_000)), "32768 bytes"),
        (format!("op a\n  operands{}", numbered(" xN")), "63 groups"),
        (format!("op a\n  property{}", numbered(" pN")), "128 properties"),
        (format!("op a\n{}", numbered("  also aN\n")), "1024 fields"),
        (format!("op a\n  property p = {}", "[".repeat(20_000)), "limit"),
        (format!("enum E\n  cases{}", numbered(" cN")), "4096 cases"),
        (format!("type t\n{}", numbered("  parameter pN: type\n")), "64 parameters"),
        (numbered("dialect dN\n"), "1024 dialects"),
    ] {
        let run = canonical(format!("version 1\ndialect q\n{text}"), "");
        run.prints(2, "").says("q.dialects:").says(limit);
    }
}

#[test]
fn each_version_of_the_baseline_still_accepts_its_findings() {
    let tool = "text=$(cat); case \"$text\" in *bad*) exit 1;; esac\n\
        case \"$*\" in *generic*) edit=;; *) edit='s/n = 1/n = 2/; s/, none = ..//; s/<{p}>//; s/spoil/bad/';; esac\n\
        printf '%s\\n' \"$text\" | sed \"$edit\"\n";
    let test =
        "\"my.op\"() <{p}> {n = 1, none = []} : () -> ()\n// -----\n\"my.spoil\"() : () -> ()\n";
    let stored = include_str!("../stored/version-1.json");
    let second = include_str!("../stored/version-2.json");
    for baseline in
        [stored.into(), second.into(), format!("\u{feff}{}", stored.replace('\n', "\r\n"))]
    {
        let project = Project::with(&[("opt", tool), ("a.mlir", test), ("known", &baseline)]);
        let run = project.roundtrip(&["--with", "sh opt", "--baseline", "known", "a.mlir"], "");
        run.prints(0, "0 of 2 chunks verified, 2 accepted\n");
        assert!(!run.stderr.contains("Stale"), "{run:?}");
    }
}
