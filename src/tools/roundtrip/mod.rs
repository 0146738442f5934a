//! Proofs that text and IR survive each other, and the first difference where they do not.

mod clauses;
mod comparison;
#[cfg(feature = "cli")]
pub(crate) mod gate;

#[cfg(feature = "cli")]
pub(crate) use comparison::Mismatch;
#[cfg(feature = "cli")]
pub(crate) use comparison::difference_in_words;
pub use comparison::{Comparison, Side};

use crate::dialect::Dialects;
use crate::format::Formatter;
use crate::ir::Module;
use crate::ir::spelling::without_spacing;
use crate::parse::Parser;
use crate::print::Printer;
use crate::syntax::{AliasMode, Chunk, Error, ErrorKind, Text};

const MODES: [AliasMode; 4] =
    [AliasMode::Auto, AliasMode::Keep, AliasMode::Prune, AliasMode::Inline];

/// How far a chunk was checked. Every check that ran has passed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Outcome {
    /// It was parsed, printed and formatted, and stayed the same IR.
    #[non_exhaustive]
    Verified {
        /// The modes that were not tried, as they would have passed a limit.
        skipped_modes: Vec<AliasMode>,
    },
    /// It has custom syntax that no dialect reads, so only its formatting was checked.
    LayoutOnly,
    /// It expects an error, so it was not checked.
    Skipped,
}

/// The checks of `ir-roundtrip`.
///
/// A chunk is parsed, printed in each alias mode and in custom form, parsed again, compared, and
/// printed again to the same bytes. It is also formatted twice, which must settle at once and keep
/// the IR.
#[derive(Clone, Debug)]
#[must_use]
pub struct RoundTrip {
    dialects: Dialects,
    /// It never verifies: equal modules verify alike, so what is read back needs no verifier.
    parser: Parser,
    verify: bool,
    strict: bool,
}

impl Default for RoundTrip {
    fn default() -> Self {
        Self {
            dialects: Dialects::default(),
            parser: Parser::new().verify(false),
            verify: true,
            strict: false,
        }
    }
}

impl RoundTrip {
    /// Checks with the built-in dialects and the verifier.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the dialects that parse and name values.
    pub fn dialects(self, dialects: Dialects) -> Self {
        Self { parser: self.parser.dialects(dialects.clone()), dialects, ..self }
    }

    /// Sets the release of MLIR that the text is from, as [`Parser::mlir_version`] does.
    pub fn mlir_version(self, mlir_version: impl Into<Option<u32>>) -> Self {
        Self { parser: self.parser.mlir_version(mlir_version), ..self }
    }

    /// Sets whether the chunk must pass the verifier.
    pub fn verify(self, verify: bool) -> Self {
        Self { verify, ..self }
    }

    /// Makes custom syntax that no dialect reads an error, rather than [`Outcome::LayoutOnly`].
    pub fn strict(self, strict: bool) -> Self {
        Self { strict, ..self }
    }

    /// Checks one chunk.
    ///
    /// # Errors
    /// [`ErrorKind::Difference`] if a check fails. Any other kind is a fault in the chunk.
    pub fn check(&self, chunk: &Chunk<'_>) -> Result<Outcome, Error> {
        self.check_with_reason(chunk).map(|(outcome, _)| outcome)
    }

    /// With [`Outcome::LayoutOnly`], also gives why the chunk could not be read.
    pub(crate) fn check_with_reason(
        &self,
        chunk: &Chunk<'_>,
    ) -> Result<(Outcome, Option<Error>), Error> {
        if chunk.expects_error() {
            return Ok((Outcome::Skipped, None));
        }
        let module = match self.parser.clone().verify(self.verify).parse_chunk(chunk) {
            Err(error) if error.kind() == ErrorKind::CustomSyntax && !self.strict => {
                return format_twice(chunk).map(|_| (Outcome::LayoutOnly, Some(error)));
            }
            result => result?,
        };
        let original = Side::new("input", chunk, &module);
        let (mut skipped_modes, mut latest) = (Vec::new(), None);
        for mode in MODES {
            let printer = Printer::new().dialects(self.dialects.clone()).aliases(mode);
            match printer.print(&module) {
                Ok(printed) => self.check_printed(
                    original,
                    &printer,
                    printed,
                    &mut latest,
                    &format!("printed with --aliases {mode}"),
                )?,
                Err(_) => skipped_modes.push(mode),
            }
        }
        let printer = Printer::new().dialects(self.dialects.clone()).custom(true);
        if let Ok(printed) = printer.print(&module) {
            self.check_printed(original, &printer, printed, &mut latest, "printed with --custom")?;
        }
        let formatted = format_twice(chunk)?;
        if formatted.as_bytes() != chunk.text() {
            match self.read_back(original, &formatted, "formatted") {
                Err(error) if !self.differs_only_in_spacing(&module, &formatted) => {
                    return Err(error);
                }
                _ => {}
            }
        }
        Ok((Outcome::Verified { skipped_modes }, None))
    }

    /// The formatter spaces a stripped value like the rest of its op, and the value keeps its text.
    fn differs_only_in_spacing(&self, module: &Module, formatted: &Text) -> bool {
        let printer = Printer::new().dialects(Dialects::none());
        let tokens = |module| printer.print(module).ok().map(|it| without_spacing(it.as_bytes()));
        let Ok(again) = self.parser.parse(formatted) else { return false };
        tokens(module).is_some_and(|before| Some(before) == tokens(&again))
    }

    /// Most modes print the same, so `latest` keeps the last text with what it read back as.
    fn check_printed(
        &self,
        original: Side<'_>,
        printer: &Printer,
        printed: Text,
        latest: &mut Option<(Text, Module)>,
        name: &str,
    ) -> Result<(), Error> {
        let module = match latest.take().filter(|(text, _)| *text == printed) {
            Some((_, module)) => module,
            None => self.read_back(original, &printed, name)?,
        };
        let (printed, module) = latest.insert((printed, module));
        match printer.print(module) {
            Ok(again) => comparison::same_text(printed, &again, name, "printed again"),
            // The limit is relative to the input, and the input is now the text that was printed.
            Err(_) => Ok(()),
        }
    }

    /// Parses a text that was made from `original`, and compares the two.
    pub(crate) fn read_back(
        &self,
        original: Side<'_>,
        text: &Text,
        name: &str,
    ) -> Result<Module, Error> {
        let unreadable = |error: Error| {
            comparison::difference(format!("the text {name} does not read back"))
                .with_related(error.with_file_name(name))
        };
        let chunk = Chunk::whole(text).map_err(unreadable)?;
        let module = self.parser.parse_chunk(&chunk).map_err(unreadable)?;
        Comparison::new().locations(true).compare(original, Side::new(name, &chunk, &module))?;
        Ok(module)
    }
}

fn format_twice(chunk: &Chunk<'_>) -> Result<Text, Error> {
    let formatter = Formatter::new().split(false);
    let once = formatter
        .format(chunk.text())
        .map_err(|error| error.moved_down(chunk.line() - 1, chunk.offset))?
        .into_text();
    if once.as_bytes() != chunk.text() {
        let again = formatter.format(&once).map_err(|error| {
            comparison::difference("the formatted text is refused".into()).with_related(error)
        })?;
        comparison::same_text(&once, again.text(), "formatted", "formatted again")?;
    }
    Ok(once)
}
