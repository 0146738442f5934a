//! Any bytes: a page of them, as a log or as two files, and a graph are made without a panic.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &[u8]| mlir_text::pictures_are_made(text));
