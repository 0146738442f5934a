//! Any bytes: statements nest, names resolve consistently, and lint, extract and stats answer.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    mlir_text_fuzz::tool_properties::names_are_consistent(text);
});
