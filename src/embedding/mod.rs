//! What the Python package needs beyond the public API.

mod plain;

use std::fmt::Write;
use std::path::Path;

use bstr::ByteSlice;

use crate::host::write::{self, Output};
use crate::ir::{Attribute, Builder, Op, compare};
use crate::outline::{Colour, Outline};
use crate::syntax::{body, quote, scan};
use crate::tools::lint::{Linter, Rule};
use crate::tools::roundtrip::difference_in_words;
use crate::{Dialects, Error, Module};
pub use plain::{Plain, enum_case};

/// A notebook is shown no more of a text.
const SHOWN_BYTES: usize = 100_000;

/// Whether [`OpSpec::build`](crate::ir::OpSpec::build) knows the parts of this op.
pub fn has_definition(dialects: &Dialects, op: &str) -> bool {
    dialects.definition(op.as_bytes()).is_some_and(|definition| definition.has_parts())
}

/// Refuses the name of an op that is a slip of the hand from one that has a definition.
pub fn refuse_misspelt_op(dialects: &Dialects, op: &str) -> Result<(), Error> {
    let linter = Linter::new().dialects(dialects.clone()).choose(&[Rule::MisspeltOp], &[]);
    let findings = linter.check(format!("{op:?}() : () -> ()"))?;
    findings
        .first()
        .map_or(Ok(()), |finding| Err(Error::new(finding.message()).with_help(finding.help())))
}

/// The text of a tensor that is shaped as this type of a dialect, if its body starts with a shape:
/// `tensor<4x8xf16>` for `!ttg.memdesc<4x8xf16, #shared>`.
pub fn tensor_shaped_like(ty: &[u8]) -> Option<Vec<u8>> {
    let shape = body::first_parameter(ty.strip_prefix(b"!")?)?;
    matches!(shape, [b'0'..=b'9' | b'?', ..]).then(|| [b"tensor<", shape, b">"].concat())
}

/// The text of the dictionary that is the whole body of a dialect's value, as in `#ttg.blocked<{...}>`.
pub fn dictionary_body(value: &[u8]) -> Option<&[u8]> {
    let body = value.split_once_str("<")?.1.strip_suffix(b">")?;
    (body.starts_with(b"{") && scan::body_end(body, 0).ok()? == body.len()).then_some(body)
}

/// As [`Builder::set_attribute`], but the op is left as the parser would have made it: with its own
/// attributes among its properties, and with their defaults.
pub fn set_attribute(
    builder: &mut Builder<'_>,
    dialects: &Dialects,
    op: Op,
    name: &[u8],
    value: Option<Attribute>,
) -> Result<(), Error> {
    let op_name = builder.get(op)?.name().to_owned();
    let listed = dialects.listed_properties(&op_name);
    if listed.iter().any(|property| property.as_bytes() == name) {
        return builder.set_property(op, name, value);
    }
    builder.set_attribute(op, name, value)?;
    let Some(definition) = dialects.definition_in(&op_name, builder.release()) else {
        return Ok(());
    };
    definition.settle(op, builder, |constant, module| {
        dialects.interpreter().make(constant, module, dialects)
    })
}

/// [`verify`](crate::verify), and each op must fit its definition too.
pub fn verify_with_definitions(module: &Module, dialects: &Dialects) -> Result<(), Error> {
    crate::verify(module, dialects)?;
    let misfit =
        |op: Op| {
            Some(op.error(
                module,
                format!("{} {}", quote(op.name(module)), dialects.misfit(op, module)?),
            ))
        };
    module.walk().find_map(misfit).map_or(Ok(()), Err)
}

/// The first difference between two modules, in words.
pub fn difference(modules: [&Module; 2], locations: bool) -> Option<String> {
    compare::first_difference(modules[0], modules[1], locations)
        .map(|found| difference_in_words(&found, modules).0)
}

/// Puts `new` in the place of a file that still holds `old`, in one step.
pub fn replace_file(path: &Path, old: &[u8], new: &[u8]) -> Result<(), Error> {
    write::replace(path, old, new).map_err(|error| {
        Error::new(format!("cannot write: {error}")).with_file_name(path.to_string_lossy())
    })
}

/// Writes a file that is new, or that we wrote and nobody has edited since.
pub fn write_output(path: &Path, text: &[u8]) -> Result<(), Error> {
    Output::claim(path)?.write(text)
}

/// The start of a text as HTML, in colours that suit a light page and a dark one.
pub fn highlighted(whole: &[u8]) -> String {
    let end = match whole.len() > SHOWN_BYTES {
        true => scan::line_start(whole, SHOWN_BYTES).max(SHOWN_BYTES / 2),
        false => whole.len(),
    };
    let text = &whole[..end];
    let escaped = |bytes: &[u8]| {
        bytes.to_str_lossy().replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
    };
    let (mut html, mut done) = (String::from("<pre>"), 0);
    for (span, colour) in Outline::read(text).coloured(text, &(0..end)) {
        let style = match colour {
            Colour::Keyword | Colour::Key => continue,
            Colour::Comment => "color:#7d8590",
            Colour::String => "color:#2e9b4e",
            Colour::Number | Colour::Attribute => "color:#c4711b",
            Colour::Type => "color:#1a9ba3",
            Colour::Op => "font-weight:bold",
            Colour::Value | Colour::Block => "color:#3b82e6",
            Colour::Symbol => "color:#a565e8",
        };
        let (before, token) = (escaped(&text[done..span.start]), escaped(&text[span.clone()]));
        write!(html, "{before}<span style=\"{style}\">{token}</span>")
            .expect("a string takes any text");
        done = span.end;
    }
    html + &escaped(&text[done..]) + if end < whole.len() { "…</pre>" } else { "</pre>" }
}
