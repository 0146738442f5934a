//! `--canonical`: printing each chunk through the IR.

use std::io::Write;

use super::arguments::Arguments;
use crate::cli::{self, Report};
use crate::config::Config;
use crate::host::Contents;
use crate::syntax::threads;
use crate::{AliasMode, Chunk, Dialects, Error, Parser, Printer};

pub(crate) struct Canonical {
    parser: Parser,
    /// `None` with `--no-verify`.
    verified_with: Option<Dialects>,
    printer: Printer,
    no_split: bool,
}

impl Canonical {
    pub(crate) fn new(arguments: &Arguments, config: &Config) -> Self {
        let parser = Parser::new()
            .dialects(config.dialects.clone())
            .verify(!arguments.no_verify)
            .mlir_version(arguments.mlir_version);
        let mut printer = Printer::new()
            .dialects(config.dialects.clone())
            .aliases(arguments.aliases.map_or(AliasMode::Auto, Into::into))
            .strip_locations(arguments.strip_locations)
            .custom(arguments.custom)
            .keep_names(arguments.keep_names);
        if let Some(elements) = arguments.elide_constants {
            printer = printer.elide_constants(elements);
        }
        let verified_with = (!arguments.no_verify).then(|| config.dialects.clone());
        Self { parser, verified_with, printer, no_split: arguments.no_split }
    }

    /// Prints without holding the text of a single module, which may be very large.
    pub(crate) fn stream(&self, source: Contents, report: &mut Report<'_>) -> Result<(), Error> {
        if let chunks @ [_, _, ..] = &cli::chunks(&source, self.no_split)?[..] {
            let text = self.print_chunks(chunks, report)?;
            report.stream(|out| out.write_all(&text));
            return Ok(());
        }
        let (size, module) = (source.len(), self.parser.clone().verify(false).parse(&source)?);
        // Freeing a large source takes a while too.
        let verify = || {
            let source = source;
            let dialects = self.verified_with.as_ref();
            let verified = dialects.map_or(Ok(()), |it| crate::verify(&module, it));
            verified.map_err(|error| error.with_source(source))
        };
        let (plan, verified) = threads::both(size, || self.printer.plan(&module), verify);
        let plan = verified.and(plan)?;
        report.stream(|out| plan.write_to(out));
        Ok(())
    }

    pub(crate) fn text(&self, source: &[u8], report: &mut Report<'_>) -> Result<Vec<u8>, Error> {
        self.print_chunks(&cli::chunks(source, self.no_split)?, report)
    }

    /// Reports every bad chunk but the last, whose error it returns.
    fn print_chunks(
        &self,
        chunks: &[Chunk<'_>],
        report: &mut Report<'_>,
    ) -> Result<Vec<u8>, Error> {
        let (mut text, mut last_error) = (Vec::new(), None);
        for (index, chunk) in chunks.iter().enumerate() {
            if index > 0 {
                text.extend([chunk.separator().trim_ascii_end(), b"\n"].concat());
            }
            // MLIR prints an empty chunk as an empty module, but only beside a `// -----` line.
            let neighbour = if index == 0 { chunks.get(1) } else { Some(chunk) };
            if chunk.is_empty() && neighbour.is_some_and(|it| !follows_a_marker(it)) {
                continue;
            }
            if let Err(error) = self.print_chunk(chunk, &mut text) {
                last_error.replace(error).into_iter().for_each(|earlier| report.error(earlier));
            }
        }
        last_error.map_or(Ok(text), Err)
    }

    fn print_chunk(&self, chunk: &Chunk<'_>, out: impl Write) -> Result<(), Error> {
        let module = self.parser.parse_chunk(chunk)?;
        self.printer.plan(&module)?.write_to(out).map_err(|error| Error::new(error.to_string()))
    }
}

fn follows_a_marker(chunk: &Chunk<'_>) -> bool {
    chunk.separator().trim_ascii_end().ends_with(b"// -----")
}
