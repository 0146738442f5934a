//! What must hold of the tools on any bytes. The property tests and the fuzz targets share these.

use bstr::ByteSlice;
use mlir_text::diff::Differ;
use mlir_text::extract::Extractor;
use mlir_text::lint::{Linter, Rule};
use mlir_text::log::{Dump, Log};
use mlir_text::navigate::{NameKind, Outline};
use mlir_text::roundtrip::{Comparison, Side};
use mlir_text::stats::Stats;
use mlir_text::{Chunk, Module, Parser, split};

/// The IR of a text that is one chunk and that the parser can read.
fn module_of(text: &[u8]) -> Option<Module> {
    split(text).ok().filter(|chunks| chunks.len() == 1)?;
    Parser::new().verify(false).parse(text).ok()
}

fn is_same_ir(left: &Module, right: &Module) -> bool {
    let chunk = Chunk::whole("").unwrap();
    Comparison::new().compare(Side::new("", &chunk, left), Side::new("", &chunk, right)).is_ok()
}

/// Statements nest, a name is spelt as its definition is, and every tool gives an answer.
pub fn names_are_consistent(text: &[u8]) {
    let Ok(outline) = Outline::read(text) else { return };
    for statement in outline.walk() {
        let (inner, outer) =
            (statement.range(), statement.parent().map_or(0..text.len(), |it| it.range()));
        assert!(outer.start <= inner.start && inner.end <= outer.end);
        for name in statement.names() {
            assert_eq!(&text[name.range()], &**name.text());
            let Some(definition) = name.definition() else { continue };
            assert!(definition.is_definition());
            assert!(name.kind() == NameKind::Symbol || name.text() == definition.text());
            assert!(name.is_definition() || definition.uses().any(|it| it.range() == name.range()));
        }
        if let Some(symbol) = statement.symbol() {
            let name = format!("@{}", symbol.text().to_string().trim_start_matches('@'));
            let _verdict = Extractor::new().extract(text, [name]);
        }
    }
    for finding in Linter::new().rule(Rule::UnusedAlias, true).check(text).unwrap_or_default() {
        assert!(finding.range().end <= text.len() && !finding.to_error().message().is_empty());
    }
    let sizes = Stats::of(text).unwrap().sizes();
    assert!(
        sizes.constants + sizes.resources + sizes.locations + sizes.aliases + sizes.comments
            <= sizes.total
    );
}

/// A text equals its renamed self, and no other IR.
pub fn diff_tells_ir_apart(text: &[u8], other: &[u8]) {
    let is_same =
        |old: &[u8], new: &[u8]| Differ::new().diff(old, new).ok().map(|it| it.is_empty());
    assert_ne!(is_same(text, text), Some(false));
    assert_eq!(is_same(text, other), is_same(other, text));
    let Some(module) = module_of(text) else { return };
    if let (Some(true), Some(other)) = (is_same(text, other), module_of(other)) {
        assert!(is_same_ir(&module, &other));
    }
    let outline = Outline::read(text).unwrap();
    let names = outline.walk().flat_map(|statement| statement.names());
    let names = names
        .filter(|it| it.is_definition() && matches!(it.kind(), NameKind::Value | NameKind::Block));
    for edits in names.take(4).filter_map(|name| name.rename("renamed").ok()) {
        let mut renamed = text.to_vec();
        edits
            .into_iter()
            .rev()
            .for_each(|(range, new)| drop(renamed.splice(range, format!("{new} ").bytes())));
        assert_eq!(is_same(text, &renamed), Some(true));
    }
}

/// It does not matter how a log is cut into parts, and a dump has a diff exactly if it changed.
pub fn log_is_read_alike(text: &[u8], step: usize) {
    let read = |step: usize| {
        let (mut log, mut dumps) = (Log::new(), Vec::new());
        for part in text.chunks(step) {
            dumps.extend(log.push(part).ok()?);
        }
        dumps.extend(log.finish().ok()?);
        Some(dumps)
    };
    let facts = |dump: &Dump| {
        assert_eq!(dump.changed() == Some(true), !dump.diff().unwrap().is_empty());
        (dump.line(), dump.pass().to_owned(), dump.text().to_vec(), dump.changed())
    };
    let [cut, whole] =
        [step, usize::MAX].map(|step| Some(read(step)?.iter().map(facts).collect::<Vec<_>>()));
    assert_eq!(cut, whole);
}

/// A log gives the same verdicts with a timestamp before each line.
pub fn log_is_read_alike_with_a_prefix(text: &[u8]) {
    let read = |text: &[u8]| {
        let mut log = Log::new();
        let dumps = [log.push(text).ok()?, log.finish().ok()?].concat();
        Some(Vec::from_iter(dumps.iter().map(|dump| (dump.line(), dump.changed(), dump.ops()))))
    };
    // A log that has a prefix already, or bytes that a terminal would act on, is not a clean one.
    let is_clean = |line: &[u8]| {
        line.iter().all(|byte| matches!(byte, b' '..=b'~' | b'\n'))
            && (line.starts_with(b"// -----// IR Dump ") || !line.contains_str("IR Dump"))
    };
    let lines: Vec<_> = text.lines_with_terminator().filter(|line| is_clean(line)).collect();
    let stamp =
        |(number, line)| [format!("2026-01-02T03:04:05.{number:07}Z ").as_bytes(), line].concat();
    let stamped: Vec<u8> = lines.iter().copied().enumerate().flat_map(stamp).collect();
    assert_eq!(read(&stamped), read(&lines.concat()));
}
