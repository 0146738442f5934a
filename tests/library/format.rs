//! The formatter's output on small files, its options, and its answers to bad input.
//!
//! Each `tests/format/TOPIC/RULE.mlir` must format to `RULE.out`. `BLESS=1` rewrites those.

use std::path::Path;
use std::{env, fs};

use mlir_text::{ErrorKind, Formatter, Position, format};

fn samples() -> Vec<(std::path::PathBuf, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/format");
    let entries = |folder| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let samples: Vec<_> = entries(folder)
        .flat_map(entries)
        .filter(|path| path.extension().is_some_and(|extension| extension == "mlir"))
        .map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
        .collect();
    assert!(!samples.is_empty());
    samples
}

fn formatted(formatter: Formatter, source: &str) -> String {
    formatter.format(source).unwrap().text().to_string()
}

#[test]
fn snapshots() {
    for (path, source) in samples() {
        let (actual, path) = (format(&source).unwrap(), path.with_extension("out"));
        if env::var_os("BLESS").is_some() {
            fs::write(&path, &actual).unwrap();
        }
        let expected = fs::read_to_string(&path).unwrap();
        assert!(actual == *expected, "{} differs (BLESS=1 accepts):\n{actual}", path.display());
        assert_eq!(format(&actual).unwrap(), actual, "a second pass changes {}", path.display());
    }
}

#[test]
fn crlf_and_a_byte_order_mark_are_kept() {
    let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    for (path, source) in samples() {
        let expected = windows(&format(&source).unwrap().to_string());
        assert_eq!(format(windows(&source)).unwrap(), *expected, "{}", path.display());
    }
}

#[test]
fn a_file_ends_with_one_line_break() {
    assert_eq!(format("a.b {\n\ta.c\t%x \t\n}").unwrap(), "a.b {\n  a.c %x\n}\n");
    assert_eq!(format("a.b\r\na.c // d ").unwrap(), "a.b\r\na.c // d\r\n");
    assert_eq!(format("a.b // c\r  a.d\r\r\r").unwrap(), "a.b // c\ra.d\r");
    assert_eq!(format(" \n\n").unwrap(), "");
}

#[test]
fn any_byte_may_stand_in_text() {
    let text = format(b"a.b  \"\xff\"  #c.d<\xfe\0>  // \xe9\n").unwrap();
    assert_eq!(text.as_bytes(), b"a.b \"\xff\" #c.d<\xfe\0>  // \xe9\n");
}

#[test]
fn the_width_decides_where_lines_break() {
    let line = "%0 = a.b %x, %y : i32 -> i64\n";
    assert_eq!(formatted(Formatter::new().width(28), line), line);
    assert_eq!(formatted(Formatter::new().width(27), line), "%0 = a.b %x, %y\n    : i32 -> i64\n");
    let long = format!("a.b [{}0]\n", "0, ".repeat(100));
    assert_eq!(formatted(Formatter::new().width(0), &long), long);
    assert_eq!(formatted(Formatter::new().width(usize::MAX), &long), long);
}

#[test]
fn only_statements_on_the_chosen_lines_change() {
    let source = "a.f  {\na.one  %a,\n%b  \na.two  %c\n\n\na.three  %d\n }\n// -----\n a.four";
    let on = |lines| formatted(Formatter::new().lines(lines), source);
    assert_eq!(on(3..=3), source.replace("a.one  %a,\n%b  ", "  a.one %a,\n      %b"));
    assert_eq!(on(1..=1), source.replace("a.f  {", "a.f {"));
    assert_eq!(on(10..=10), source.replace(" a.four", "a.four\n"));
    assert_eq!(on(50..=60), source);
    assert_eq!(format(source).unwrap(), *on(1..=u32::MAX));
    let both = formatted(Formatter::new().lines(7..=7).lines(4..=4), source);
    assert_eq!(both, source.replace("a.two ", "  a.two").replace("a.three ", "  a.three"));
}

#[test]
fn without_splitting_a_marker_holds_the_whole_file() {
    let source = "a.b\n\n\n// -----\n// expected-note {{c}}\n";
    assert_eq!(format(source).unwrap(), *source.replace("\n\n\n", "\n\n"));
    assert_eq!(formatted(Formatter::new().split(false), source), source);
}

#[test]
fn repeated_statements_keep_their_own_numbers_and_depth() {
    let source = |i: usize| format!("%{i}=a.b %{i},%9:i{i}\n^b{i}:  // c{i}\n");
    let result = |i: usize| format!("  %{i} = a.b %{i}, %9 : i{i}\n^b{i}:  // c{i}\n");
    let all = |each: &dyn Fn(usize) -> String| (5..15).map(each).collect::<String>();
    let deeper = all(&result).lines().map(|line| format!("  {line}\n")).collect::<String>();
    assert_eq!(
        format(format!("a.f {{\n{0}a.g {{\n{0}}}\n}}\n", all(&source))).unwrap(),
        *format!("a.f {{\n{}  a.g {{\n{deeper}  }}\n}}\n", all(&result))
    );
}

#[test]
fn the_length_of_a_header_does_not_move_the_lines_in_its_region() {
    let ops = "%1 = my.a\n%2 = my.a\nreturn %1, %2 : tensor<?x?x?xf16, #my.layout<{order = \"rows first\"}>>, i64";
    for words in 0..20 {
        let source = format!("func.func @f() {}{{\n{ops}\n}}\n", "a ".repeat(words));
        let text = formatted(Formatter::new().width(60), &source);
        assert!(text.contains("xf16,\n          #my.layout<"), "{text}");
    }
}

#[test]
fn bad_input_is_refused_with_its_place() {
    for (source, message, line, column) in [
        ("a.b\n// -----\na.c (%x]\n", "`]` does not match `(`", 3, 8),
        ("a.b {\n%0 = a.c\n", "`{` is never closed", 1, 5),
        ("a.b )\n", "`)` closes nothing", 1, 5),
        ("{-# a: 1 }\n", "`}` does not match `{-#`", 1, 10),
        ("a.b \"c\n", "string has no closing quote on its line", 1, 5),
        ("\x1b[1ma.b\n", "U+001B starts a terminal's colour or control code", 1, 1),
        ("a.b\u{a0}%x\n", "U+00A0 is not ASCII", 1, 4),
    ] {
        let error = format(source).unwrap_err();
        assert_eq!(
            (error.kind(), error.message(), error.position()),
            (ErrorKind::Syntax, message, Some(Position { line, column }))
        );
    }
}

#[test]
fn lines_that_end_in_cr_alone_cannot_be_split() {
    let source = "a.b\r// -----\ra.c\r";
    assert!(format(source).unwrap_err().message().contains("end in CR alone"));
    assert_eq!(formatted(Formatter::new().split(false), source), source);
}

#[test]
fn odd_text_is_stable() {
    for source in [
        " \"\"()\n p({s // ir-fmt: off\n})",
        "\r//\n // expected-error",
        " // -----\r\r\n",
        "\r// -----// IR Dump\r[\n]",
        "// -----// IR Dump\n=\nc\n\n(",
        "\r// -----\n// expected-error",
        " \"\0a\0\"",
    ] {
        let once = format(source).unwrap();
        assert_eq!(format(&once).unwrap(), once, "{source:?}");
    }
}

/// A test's thread has a 2 MiB stack.
#[test]
fn deep_nesting_is_formatted_or_refused() {
    for (open, close) in [("\"a.b\"() ({\n", "}) : () -> ()\n"), ("[1, ", "]"), ("tuple<i1, ", ">")]
    {
        let nested = |depth| format!("{}i1{}", open.repeat(depth), close.repeat(depth));
        for formatter in [Formatter::new(), Formatter::new().width(2000)] {
            let once = formatter.format(nested(256)).unwrap().into_text();
            assert_eq!(formatter.format(&once).unwrap().text(), &once);
        }
        assert_eq!(format(nested(5000)).unwrap_err().kind(), ErrorKind::Limit);
    }
}

#[test]
fn indentation_cannot_pass_the_output_limit() {
    let source = ["(\n".repeat(1000), "1,\n".repeat(20_000), ")".repeat(1000)].concat();
    assert_eq!(format(source).unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn a_large_file_is_laid_out_like_a_small_one() {
    let part = "%0=a.b %1:i1\n%1=a.b %2:i1\n\"a.c\"()({\na.d\n}):()->()\n%2=a.e\n// f\n";
    let whole = format(part.repeat(20_000)).unwrap();
    assert!(whole == *format(part).unwrap().to_string().repeat(20_000));
}

#[test]
fn dropping_a_nul_does_not_make_a_new_separator() {
    let once = format("// ir-fmt: on\n// -----\r\0").unwrap();
    assert_eq!(format(&once).unwrap(), once);
}

#[test]
fn a_separator_that_ends_in_a_nul_moves_alone() {
    let source = "a.b\n    // x\n  // -----\0\n      // y\n";
    assert_eq!(format(source).unwrap(), "a.b\n// x\n// -----\0\n// y\n");
}

#[test]
fn a_final_dictionary_wraps_alike_whatever_statement_follows() {
    for next in ["my.next", "%b = my.next"] {
        let source = format!("my.op {{first = 1, second = 2}}\n{next}\n");
        let wrapped = format!("my.op {{\n  first = 1,\n  second = 2\n}}\n{next}\n");
        assert_eq!(formatted(Formatter::new().width(20), &source), wrapped);
    }
}

#[test]
fn a_missing_brace_is_traced_by_the_indentation() {
    let source = "func.func @f() {\n  scf.if %a {\n    a.b\n  }\n  scf.if %b {\n    a.b\n}\n";
    let error = format(source).unwrap_err();
    let mut report = String::new();
    miette::NarratableReportHandler::new().render_report(&mut report, &error).unwrap();
    assert!(report.contains("label at line 5, column 13: by the indentation"), "{report}");
}

#[test]
fn reflow_forgets_the_breaks_inside_a_statement() {
    let reflowed = |source| formatted(Formatter::new().reflow(true), source);
    assert_eq!(
        reflowed("a.b(\n  %x,\n  %y\n)\n  : i1\n{ a.c %x }\n"),
        "a.b(%x, %y) : i1 {\n  a.c %x\n}\n"
    );
    for kept in [
        "a.b %x, // first\n    %y\n",
        "// ir-fmt: skip\na.b %x,\n %y\n",
        "// expected-error @+2 {{c}}\na.b %x,\n    %y\n",
        "{-#\n  a: {\n    b: \"0x00\"\n  }\n#-}\n",
    ] {
        assert_eq!(reflowed(kept), kept);
    }
}

#[test]
fn reflow_gives_one_layout_whatever_the_wrapping() {
    let reflow = || Formatter::new().reflow(true);
    for (path, source) in samples().iter().filter(|it| it.0.parent().unwrap().ends_with("wrapping"))
    {
        let (narrow, expected) =
            (formatted(Formatter::new().width(40), source), formatted(reflow(), source));
        assert_eq!(formatted(reflow(), &narrow), expected, "{}", path.display());
        assert_eq!(format(&expected).unwrap(), expected, "{}", path.display());
    }
}

#[test]
fn likely_mistakes_get_a_warning() {
    let source = "%0 = a.b\n%1 = a.b\n%2nd = a.b\n%3 = a.b\n// -----\n// ir-fmt: of\n";
    let formatted = Formatter::new().format(source).unwrap();
    let warnings: Vec<_> = formatted.warnings().iter().map(ToString::to_string).collect();
    assert_eq!(warnings, ["3:1: `%2nd` is not a name", "6:1: `of` is not an `ir-fmt:` directive"]);
    assert_eq!(*formatted.text(), source);
}

#[test]
fn many_regions_on_one_line_are_all_opened() {
    let source = format!("\"a.b\"() ({}) : () -> ()", vec!["{a.c %x}"; 20_000].join(", "));
    let text = format(&source).unwrap().to_string();
    assert!(text.lines().all(|line| line.len() <= 100));
    assert_eq!(text.matches("a.c %x").count(), 20_000);
}

#[test]
fn a_file_splits_where_other_tools_split_it() {
    let texts = |source: &str| -> Vec<String> {
        let chunks = mlir_text::split(source).unwrap();
        let joined: Vec<u8> =
            chunks.iter().flat_map(|it| [it.separator(), it.text()].concat()).collect();
        assert_eq!(joined, source.as_bytes());
        chunks.iter().map(|chunk| String::from_utf8_lossy(chunk.text()).trim().to_owned()).collect()
    };
    for separator in [
        "\n  // -----",
        " // -----",
        "\n// // -----",
        "\n// ----- a title",
        "\n//--- b.mlir",
        "\n//--- x.py\nif (\n//--- b.mlir",
        "\n// *** IR Dump After CSE ***",
    ] {
        assert_eq!(texts(&format!("a.a{separator}\na.b\n")), ["a.a", "a.b"], "{separator:?}");
    }
    for comment in
        ["// ----", "//-----", "// ----- Types -----", "//--- Types ---//", "\"// -----\""]
    {
        assert_eq!(texts(&format!("a.a\n{comment}\na.b\n")).len(), 1, "{comment:?}");
    }
}

#[test]
fn a_line_of_nul_bytes_in_a_log_is_a_blank_line() {
    let log = "// -----// IR Dump After A //----- //\na.b\n\0\nDone :)\n";
    assert!(formatted(Formatter::new(), log).ends_with("\nDone :)\n"));
    let before = ")\n// -----// IR Dump After A //----- //\n";
    assert_eq!(format(format!("\0\n\n{before}")).unwrap(), before);
}

#[test]
fn other_output_after_a_wrapped_dump_stays_outside_it() {
    let source =
        "// -----// IR Dump After A //----- //\nmy.op @first_name, @second : i32\n\nDone :)\n";
    let once = formatted(Formatter::new().width(30), source);
    assert!(once.ends_with("\n    : i32\n\nDone :)\n"), "{once}");
    assert_eq!(formatted(Formatter::new().width(30), &once), once);
}

#[test]
fn what_is_not_mlir_stays_as_written() {
    for text in [
        "RUN: my-opt  %S/a.mlir\nCHECK:   x=1\n",
        "a.py:1:2: error: no  (\n%0=my.op\n^\nmodule {\n}\n/a b/k.py:6:0: note: while  running `CSE`\n",
        "module {\n  my.op : i8 <stdin>:1:2\n  my.op : i8 model:1:2 to 3:4\n} -:1:1\n",
        "my.op \"f\"(<frozen runpy>:1:2)\n at C:\\a.py:3:4\n",
        "// RUN: opt %s -DL=%(line+4)\n\n\n\nmy.op\n",
        "// RUN: opt %s | FileCheck %s\n// CHECK: test.mlir:5\n\n\nmy.op\n",
    ] {
        assert_eq!(format(text).unwrap(), text);
    }
    let prefixed = "12: // -----// IR Dump After A //----- //\n12: module {\n12: }\n";
    assert!(format(prefixed).unwrap_err().message().contains("has a prefix"));
}

#[test]
fn a_text_is_not_made_to_look_like_a_merge_conflict() {
    let short = "<<<<<<<\0<";
    for source in [short.to_owned(), format!("// {}\n{short}", "x".repeat(1 << 20))] {
        assert!(mlir_text::format(&source).unwrap() == *source);
    }
}

#[test]
fn a_broken_log_is_not_made_unreadable() {
    // Indented, the `}}` would no longer end the code, and the stray quote would be a part of it.
    let source = "c.f()\"\"(){=_map<> ((x,y)[n]>f32,i8){\n}}()\n\"\n// -----// IR Dump";
    let formatted = mlir_text::Formatter::new().width(40).format(source).unwrap();
    assert!(*formatted.text() == *source);
}
