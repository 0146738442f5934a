//! Any bytes: formatting keeps the tokens, is idempotent, and keeps the IR where there is one.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    // The length picks the width, so that every input stays a plain MLIR file.
    let width = [100, 0, 40, 1, 20, 60, 12][text.len() % 7];
    mlir_text_fuzz::properties::formatting_keeps_the_ir(
        text,
        &mlir_text::Formatter::new().width(width),
    );
});
