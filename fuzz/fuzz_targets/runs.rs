//! Any bytes: reading them in runs, as a large module is read, gives what one reading gives.
#![no_main]

use bstr::ByteSlice;
use mlir_text::{AliasMode, Error, Module, Parser, Printer};

fn outcome(parsed: Result<Module, Error>) -> Result<String, String> {
    let module = parsed.map_err(|error| format!("{error:?}"))?;
    let as_written = Printer::new().keep_names(true).aliases(AliasMode::Keep);
    let texts = [Printer::new(), as_written.custom(true)].map(|printer| printer.print(&module));
    let positions: Vec<_> = module.walk().map(|op| op.position(&module)).collect();
    Ok(format!("{texts:?} {positions:?}"))
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    // The last bytes choose the lines on which runs start and end, or the aliases that are read first.
    let Some((text, choices)) = input.split_last_chunk::<4>() else { return };
    let Ok(chunks) = mlir_text::split(text) else { return };
    let (chunk, parser) = (&chunks[0], Parser::new().verify(false));
    let lines: Vec<_> = chunk.text().find_iter("\n").collect();
    let border = |&choice: &u8| {
        let line = *lines.get(usize::from(choice) % lines.len().max(1))?;
        Some(chunk.text().len() - chunk.text()[line..].trim_ascii_start().len())
    };
    let mut borders: Vec<_> = choices.iter().filter_map(border).collect();
    borders.sort_unstable();
    let in_runs = mlir_text::parse_in_runs(chunk, &borders);
    assert_eq!(outcome(in_runs), outcome(parser.parse_chunk(chunk)), "with {borders:?}");
});
