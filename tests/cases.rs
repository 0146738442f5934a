//! The IR path on the small inputs in `tests/cases`. To add a test, add a chunk there.

#[path = "support/cases.rs"]
mod cases;

use cases::{Case, cases, check_all};
use mlir_text::roundtrip::{Outcome, RoundTrip};
use mlir_text::{AliasMode, Chunk, Printer, parse};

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

fn is_refused_on_its_line(case: &Case) -> Result<(), String> {
    let error = parse(&case.source).err().ok_or("is accepted")?;
    let line = error.position().map(|position| position.line.to_string());
    if line.as_deref() == case.header("error-line") {
        Ok(())
    } else {
        Err(format!("is refused elsewhere: {error}"))
    }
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
fn hard_cases_round_trip() {
    check_all(cases("round-trip"), round_trips);
}

#[test]
fn invalid_cases_are_refused() {
    check_all(cases("invalid"), is_refused_on_its_line);
}

#[test]
fn invalid_dialect_cases_are_refused() {
    check_all(cases("dialects-invalid"), is_refused_on_its_line);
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
