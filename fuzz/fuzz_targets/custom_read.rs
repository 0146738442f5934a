//! Any bytes: no panic, and whatever is read comes back from its custom form.
#![no_main]

use mlir_text::{Dialects, Parser};

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    if let Ok(module) = Parser::new().verify(false).parse(text) {
        mlir_text_fuzz::breakage::custom_form_loses_nothing(&module, &Dialects::default());
    }
});
