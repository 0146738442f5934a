//! Any dialect file, a line of `====`, and any text: no panic or hang, and a custom round trip.
#![no_main]

use bstr::ByteSlice;
use mlir_text::{Dialects, Parser};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (file, text) = input.split_once_str("\n====\n").unwrap_or((input, b""));
    let Ok(dialects) = Dialects::default().with_definitions(file) else { return };
    if let Ok(module) = Parser::new().dialects(dialects.clone()).verify(false).parse(text) {
        mlir_text_fuzz::breakage::custom_form_loses_nothing(&module, &dialects);
    }
});
