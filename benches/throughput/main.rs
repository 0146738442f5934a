//! Each stage of the library on generated inputs: `cargo bench`.

mod inputs;

use divan::Bencher;
use divan::counter::BytesCount;
use inputs::Input;
use mlir_text::{Dialects, Formatter, Parser, Printer};

const GENERIC: [Input; 3] = [Input::Code, Input::DebugInfo, Input::Weights];

fn main() {
    divan::main();
}

#[divan::bench(args = GENERIC, sample_count = 20)]
fn parse(bencher: Bencher<'_, '_>, input: Input) {
    let (text, parser) = (input.generate(), Parser::new().verify(false));
    bencher.counter(BytesCount::of_str(&text)).bench(|| parser.parse(&text).unwrap());
}

#[divan::bench(args = GENERIC, sample_count = 20)]
fn verify(bencher: Bencher<'_, '_>, input: Input) {
    let (text, dialects) = (input.generate(), Dialects::default());
    let module = mlir_text::parse(&text).unwrap();
    bencher
        .counter(BytesCount::of_str(&text))
        .bench(|| mlir_text::verify(&module, &dialects).unwrap());
}

#[divan::bench(args = GENERIC, sample_count = 20)]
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
