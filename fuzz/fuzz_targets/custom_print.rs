//! Ops that were edited to disagree with their definitions lose nothing in custom form.
#![no_main]

use mlir_text::{Dialects, Parser};
use mlir_text_fuzz::breakage::{break_ops, custom_form_loses_nothing};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    // The last bytes choose the edits.
    let Some((text, choices)) = input.split_last_chunk::<9>() else { return };
    if let Ok(mut module) = Parser::new().verify(false).parse(text) {
        break_ops(&mut module, choices);
        custom_form_loses_nothing(&module, &Dialects::default());
    }
});
