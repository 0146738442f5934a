//! Each stage of the library on generated inputs: `cargo bench`.

mod inputs;

use divan::Bencher;
use divan::counter::BytesCount;
use inputs::Input;
use mlir_text::diff::Differ;
use mlir_text::lint::Linter;
use mlir_text::log::Log;
use mlir_text::navigate::Outline;
use mlir_text::{Dialects, Formatter, Parser, Printer};

const READABLE: [Input; 4] = [Input::Code, Input::DebugInfo, Input::Weights, Input::Defined];

fn main() {
    divan::main();
}

#[divan::bench(args = READABLE, sample_count = 20)]
fn parse(bencher: Bencher<'_, '_>, input: Input) {
    let (text, parser) = (input.generate(), Parser::new().verify(false));
    bencher.counter(BytesCount::of_str(&text)).bench(|| parser.parse(&text).unwrap());
}

#[divan::bench(args = READABLE, sample_count = 20)]
fn verify(bencher: Bencher<'_, '_>, input: Input) {
    let (text, dialects) = (input.generate(), Dialects::default());
    let module = mlir_text::parse(&text).unwrap();
    bencher
        .counter(BytesCount::of_str(&text))
        .bench(|| mlir_text::verify(&module, &dialects).unwrap());
}

#[divan::bench(args = READABLE, sample_count = 20)]
fn print(bencher: Bencher<'_, '_>, input: Input) {
    let (text, printer) = (input.generate(), Printer::new());
    let module = mlir_text::parse(&text).unwrap();
    bencher
        .counter(BytesCount::of_str(&text))
        .bench(|| printer.plan(&module).unwrap().write_to(std::io::sink()).unwrap());
}

#[divan::bench(args = [Input::Code, Input::Custom], consts = [0, 100], sample_count = 20)]
fn format<const WIDTH: usize>(bencher: Bencher<'_, '_>, input: Input) {
    let (text, formatter) = (input.generate(), Formatter::new().width(WIDTH));
    bencher.counter(BytesCount::of_str(&text)).bench(|| formatter.format(&text).unwrap());
}

#[divan::bench(args = [Input::Defined], sample_count = 20)]
fn print_custom(bencher: Bencher<'_, '_>, input: Input) {
    let (text, printer) = (input.generate(), Printer::new().custom(true));
    let module = mlir_text::parse(&text).unwrap();
    bencher
        .counter(BytesCount::of_str(&text))
        .bench(|| printer.plan(&module).unwrap().write_to(std::io::sink()).unwrap());
}

#[divan::bench(sample_count = 20)]
fn strip_locations(bencher: Bencher<'_, '_>) {
    let (text, formatter) = (Input::DebugInfo.generate(), Formatter::new().strip_locations(true));
    bencher.counter(BytesCount::of_str(&text)).bench(|| formatter.format(&text).unwrap());
}

#[divan::bench(args = [Input::Code, Input::Custom], sample_count = 20)]
fn outline(bencher: Bencher<'_, '_>, input: Input) {
    let text = input.generate();
    bencher.counter(BytesCount::of_str(&text)).bench(|| Outline::read(&text).unwrap());
}

#[divan::bench(args = [Input::Code, Input::Custom], sample_count = 20)]
fn lint(bencher: Bencher<'_, '_>, input: Input) {
    let (text, linter) = (input.generate(), Linter::new());
    bencher.counter(BytesCount::of_str(&text)).bench(|| linter.check(&text).unwrap());
}

#[divan::bench(sample_count = 20)]
fn diff(bencher: Bencher<'_, '_>) {
    let (old, differ) = (Input::Custom.generate(), Differ::new());
    let new = old.replace("%7 = my.add", "%7 = my.subtract");
    bencher.counter(BytesCount::of_str(&old)).bench(|| differ.diff(&old, &new).unwrap());
}

#[divan::bench(sample_count = 20)]
fn log(bencher: Bencher<'_, '_>) {
    let module = Input::Custom.generate();
    let text =
        format!("// -----// IR Dump After CSE (cse) //----- //\nmodule {{\n{module}}}\n").repeat(3);
    bencher.counter(BytesCount::of_str(&text)).bench(|| {
        let mut log = Log::new();
        (log.push(&text).unwrap(), log.finish().unwrap())
    });
}
