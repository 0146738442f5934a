//! `--canonical`: printing each chunk through the IR.

use std::io::Write;

use bstr::ByteSlice;

use super::arguments::Arguments;
use crate::cli::Report;
use crate::config::Config;
use crate::custom::built_in::OUTSIDE_MLIR;
use crate::host::tool::{Failure, PrintedForm, Tool};
use crate::syntax::{chunks_of, is_bytecode, parallel};
use crate::{AliasMode, Chunk, Dialects, Error, Module, Parser, Printer};

pub(crate) struct Canonical<'a> {
    arguments: &'a Arguments,
    parser: Parser,
    /// For generic output, one that is tried first. It lacks the definitions that would change what
    /// `mlir-opt`, or the tool of `--with`, prints.
    literal_parser: Option<Parser>,
    /// `None` with `--no-verify`.
    verified_with: Option<Dialects>,
    printer: Printer,
}

impl<'a> Canonical<'a> {
    pub(crate) fn new(arguments: &'a Arguments, config: &Config) -> Self {
        let parser = Parser::new()
            .dialects(config.dialects.clone())
            // A tool verifies what it reads, by its own dialects' rules.
            .verify(!arguments.no_verify && arguments.with.is_none())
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
        let literal_parser = (!arguments.custom).then(|| {
            let follows_tool = arguments.with.is_some() && arguments.mlir_version.is_none();
            let is_dropped = |name: &str| follows_tool || OUTSIDE_MLIR.contains(&name);
            parser.clone().dialects(config.dialects.clone().without_built_in(is_dropped))
        });
        Self { arguments, parser, literal_parser, verified_with, printer }
    }

    fn read(&self, parse: impl Fn(&Parser) -> Result<Module, Error>) -> Result<Module, Error> {
        let literal = self.literal_parser.as_ref().and_then(|parser| parse(parser).ok());
        literal.map_or_else(|| parse(&self.parser), Ok)
    }

    /// Prints without holding the text of a single module, which may be very large.
    pub(crate) fn stream(&self, source: Vec<u8>, report: &mut Report<'_>) -> Result<(), Error> {
        let Some(module) = self.lone_module(&source)? else {
            let text = self.text(&source, report)?;
            report.stream(|out| out.write_all(&text));
            return Ok(());
        };
        let verify = || {
            let dialects = self.verified_with.as_ref();
            dialects.map_or(Ok(()), |it| crate::verify(&module, it))
        };
        let size = source.len();
        let (plan, verified) = parallel::both(size, || self.printer.plan(&module), verify);
        if let Err(error) = verified {
            return Err(error.with_source(source));
        }
        let plan = plan?;
        // Freeing a large source takes a while too.
        parallel::both(size, || report.stream(|out| plan.write_to(out)), || drop(source));
        Ok(())
    }

    /// The source as one module, not yet verified, unless it has several chunks or a tool is to read it.
    fn lone_module(&self, source: &[u8]) -> Result<Option<Module>, Error> {
        if self.arguments.with.is_some() {
            return Ok(None);
        }
        let is_lone =
            || Ok::<_, Error>(chunks_of(source, !self.arguments.no_split, true)?.len() == 1);
        let parse = || self.read(|parser| parser.clone().verify(false).parse(source));
        if parallel::threads_for(source.len()) == 1 {
            return is_lone()?.then(parse).transpose();
        }
        // A large file is nearly always one chunk, so the search for more need not come first.
        let (module, is_lone) = parallel::both(source.len(), parse, is_lone);
        is_lone?.then_some(module).transpose()
    }

    pub(crate) fn text(&self, source: &[u8], report: &mut Report<'_>) -> Result<Vec<u8>, Error> {
        if self.arguments.with.is_none() || !is_bytecode(source) {
            return self.print_chunks(&chunks_of(source, !self.arguments.no_split, true)?, report);
        }
        if !self.arguments.prints_text() {
            return Err(Error::new("bytecode is not replaced by text, nor compared with it")
                .with_help("print to another file instead"));
        }
        let mut text = Vec::new();
        self.print(&self.read_by_tool(source, 1)?, &mut text).map(|()| text)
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
        let module = match self.arguments.with {
            Some(_) => self.read_by_tool(chunk.text(), chunk.line())?,
            None => self.read(|parser| parser.parse_chunk(chunk))?,
        };
        self.print(&module, out)
    }

    fn print(&self, module: &Module, out: impl Write) -> Result<(), Error> {
        self.printer.plan(module)?.write_to(out).map_err(|error| Error::new(error.to_string()))
    }

    /// `input` starts on `line` of its file.
    fn read_by_tool(&self, input: &[u8], line: u32) -> Result<Module, Error> {
        let command = self.arguments.with.as_ref().expect("a tool is named");
        let tool = Tool::untried(command, self.arguments.timeout);
        let has_locations = is_bytecode(input) || input.contains_str("loc(");
        let form = if has_locations { PrintedForm::Located } else { PrintedForm::Generic };
        let (name, subject) = (tool.name(), format!("the chunk that starts on line {line}"));
        let subject = if is_bytecode(input) { "the bytecode" } else { &subject };
        let printed =
            tool.print(form, input, line).map_err(|Failure { verb, complaint, .. }| {
                let error = Error::new(format!("`{name}` {verb} {subject}"));
                match complaint.first() {
                    Some(first) => error.with_help(format!("it says: {first}")),
                    None => error,
                }
            })?;
        let parsed = Chunk::whole(&printed).and_then(|chunk| match chunk.is_empty() {
            true => Err(Error::new("there is no IR on its standard output")),
            false => self.read(|parser| parser.parse_chunk(&chunk)),
        });
        parsed
            .map_err(|error| Error::new(format!("in what `{name}` prints for {subject}: {error}")))
    }
}

fn follows_a_marker(chunk: &Chunk<'_>) -> bool {
    chunk.separator().trim_ascii_end().ends_with(b"// -----")
}
