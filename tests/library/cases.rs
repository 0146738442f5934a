//! The IR path on the small inputs in `tests/cases`. To add a test, add a chunk there.

use miette::{GraphicalReportHandler, GraphicalTheme};
use mlir_text::roundtrip::{Outcome, RoundTrip};
use mlir_text::{AliasMode, Chunk, Printer, parse};

use crate::support::cases::{Case, cases, check_all};

fn round_trips(case: &Case) -> Result<(), String> {
    match RoundTrip::new().strict(true).check(&Chunk::whole(&case.source).unwrap()) {
        Ok(Outcome::Verified { skipped_modes, .. }) if skipped_modes.is_empty() => Ok(()),
        other => Err(format!("{other:?}")),
    }
}

fn prints_as_expected(case: &Case) -> Result<(), String> {
    let flags = case.header("flags").unwrap_or("--strip-locations");
    let modes = [AliasMode::Keep, AliasMode::Prune, AliasMode::Inline];
    let mode = modes.into_iter().find(|mode| flags.contains(&format!("--aliases {mode}")));
    let printer = Printer::new()
        .aliases(mode.unwrap_or(AliasMode::Auto))
        .strip_locations(flags.contains("--strip-locations"));
    let printed = parse(&case.source)
        .and_then(|module| printer.print(&module))
        .map_err(|error| format!("{error:?}"))?;
    let expected = case.expected.as_deref().unwrap();
    if printed != expected {
        return Err(format!("printed\n{printed}instead of\n{expected}"));
    }
    round_trips(case)
}

/// Each case is refused on the line that it names, and the folder's diagnostics are those in its
/// `diagnostics.txt`. `BLESS=1` writes that file.
fn check_refusals(folder: &str) {
    let handler = GraphicalReportHandler::new_themed(GraphicalTheme::none()).with_width(200);
    let mut drawn = String::new();
    for case in cases(folder) {
        let error = parse(&case.source).err().unwrap_or_else(|| panic!("{} is read", case.name));
        let line = error.position().map(|position| position.line.to_string());
        assert_eq!(line.as_deref(), case.header("error-line"), "{}: {error}", case.name);
        drawn += &format!("=== {} ({:?})\n", case.name, error.kind());
        handler.render_report(&mut drawn, &error).unwrap();
    }
    let drawn: String = drawn.lines().map(|line| format!("{}\n", line.trim_end())).collect();
    let path = format!("{}/tests/cases/{folder}/diagnostics.txt", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("BLESS").is_some() {
        std::fs::write(&path, &drawn).unwrap();
    }
    let stored = std::fs::read_to_string(&path).unwrap();
    drawn
        .split("=== ")
        .zip(stored.split("=== "))
        .for_each(|(new, old)| assert!(new == old, "{new}was\n{old}"));
    assert_eq!(drawn.len(), stored.len());
}

#[test]
fn valid_cases_print_as_expected() {
    check_all(cases("valid"), prints_as_expected);
}

#[test]
fn dialect_cases_print_as_expected() {
    check_all(cases("dialects"), prints_as_expected);
}

#[test]
fn custom_cases_are_read_and_print_as_they_are_written() {
    check_all(cases("custom"), |case| {
        prints_as_expected(case)?;
        let printed = Printer::new().custom(true).print(&parse(&case.source).unwrap()).unwrap();
        // `mlir-opt`, which printed the cases, leaves stray blanks inside some lines.
        let words = |text: &str| text.lines().map(|it| it.replace(' ', "")).collect::<Vec<_>>();
        let is_same = words(&printed.to_string()) == words(&case.source)[1..];
        is_same.then_some(()).ok_or(format!("prints as\n{printed}"))
    });
}

#[test]
fn hard_cases_round_trip() {
    check_all(cases("round-trip"), round_trips);
}

#[test]
fn invalid_cases_are_refused() {
    check_refusals("invalid");
}

#[test]
fn invalid_dialect_cases_are_refused() {
    check_refusals("dialects-invalid");
}

#[test]
fn a_text_that_ends_early_is_read_or_gets_a_position() {
    check_all(cases("valid"), |case| {
        let source = case.source.as_bytes();
        let mut ends = (1..source.len()).filter(|&end| source[end - 1].is_ascii_punctuation());
        match ends.find(|&end| parse(&source[..end]).is_err_and(|it| it.position().is_none())) {
            Some(end) => Err(format!("has no position for its first {end} bytes")),
            None => Ok(()),
        }
    });
    let error = parse(r#""t.op"() {a = array<i1:"#).unwrap_err();
    assert_eq!(error.to_string(), "1:24: the elements of this type must be `true` or `false`");
}

#[test]
fn windows_line_breaks_and_a_byte_order_mark_change_nothing() {
    check_all(cases("valid"), |case| {
        let saved = format!("\u{feff}{}", case.source.trim_end().replace('\n', "\r\n"));
        if parse(saved).ok() == Some(parse(&case.source).unwrap()) {
            Ok(())
        } else {
            Err("differs".into())
        }
    });
}
