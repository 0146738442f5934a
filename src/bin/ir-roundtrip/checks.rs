//! The three checks of a chunk: our own round trip, a tool's, and a comparison with another chunk.

use mlir_text::roundtrip::{Comparison, Outcome, RoundTrip, Side};
use mlir_text::{Chunk, Dialects, Error, ErrorKind, Module, Parser};

use crate::arguments::Arguments;
use crate::tool::{Form, Tool};
use crate::verdict::{Grade, Verdict};

/// A chunk, and the name of its file.
#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    pub(crate) name: &'a str,
    pub(crate) chunk: Chunk<'a>,
}

impl Source<'_> {
    fn place(&self) -> String {
        format!("{}:{}", self.name, self.chunk.line())
    }
}

/// What the tool printed, and a name that says for what.
struct Printed {
    name: String,
    text: Vec<u8>,
}

pub(crate) struct Checks<'a> {
    pub(crate) arguments: &'a Arguments,
    pub(crate) dialects: &'a Dialects,
    pub(crate) tool: Option<&'a Tool<'a>>,
}

impl Checks<'_> {
    pub(crate) fn round_trip(&self, source: Source<'_>) -> Verdict {
        match self.tool {
            Some(_) if source.chunk.expects_error() => Ok(Verdict::new(Grade::Skipped)),
            Some(tool) => self.round_trip_through(tool, source),
            None => self.round_trip_here(source),
        }
        .unwrap_or_else(|verdict| verdict)
    }

    pub(crate) fn compare(&self, left: Source<'_>, right: Source<'_>) -> Verdict {
        // Such a chunk need not parse, but the same text is the same test.
        if left.chunk.expects_error() && left.chunk.text() == right.chunk.text() {
            return Verdict::new(Grade::Verified);
        }
        match self.tool {
            Some(tool) => generic_form(tool, left)
                .and_then(|left| self.compare_printed(&left, &generic_form(tool, right)?)),
            None => self.compare_sources(left, right).map_err(|error| {
                Verdict::of_error(match error.kind() {
                    ErrorKind::CustomSyntax => error.with_help(
                        "to compare custom syntax, name a tool that reads it: --with 'my-opt'",
                    ),
                    _ => error,
                })
            }),
        }
        .unwrap_or_else(|verdict| verdict)
    }

    fn round_trip_here(&self, source: Source<'_>) -> Result<Verdict, Verdict> {
        let round_trip = RoundTrip::new()
            .dialects(self.dialects.clone())
            .verify(!self.arguments.no_verify)
            .strict(self.arguments.strict);
        let outcome = round_trip.check(&source.chunk);
        let outcome =
            outcome.map_err(|error| Verdict::of_error(error.with_file_name(source.name)))?;
        let skipped = |mode| {
            let line = source.chunk.line();
            Error::new(format!(
                "`--aliases {mode}` skipped from line {line}: it would pass a limit"
            ))
        };
        Ok(match outcome {
            Outcome::Verified { skipped_modes, .. } => Verdict::new(Grade::Verified)
                .with_warnings(skipped_modes.into_iter().map(skipped).collect()),
            Outcome::LayoutOnly => Verdict::new(Grade::LayoutOnly),
            _ => Verdict::new(Grade::Skipped),
        })
    }

    fn round_trip_through(&self, tool: &Tool<'_>, source: Source<'_>) -> Result<Verdict, Verdict> {
        let before = generic_form(tool, source)?;
        let custom = print_input(tool, Form::Custom, source)?;
        let text = tool.print(Form::Generic, &custom, 1).map_err(|failure| {
            let message = format!("`{}` {} its own output", tool.name(), failure.verb);
            let error = Error::new(message).with_file_name(source.place());
            Verdict::fault(Grade::Failed, error).with_details(failure.complaint)
        })?;
        let after = Printed { name: format!("{} (printed and read back)", source.place()), text };
        self.compare_printed(&before, &after)
    }

    fn compare_printed(&self, left: &Printed, right: &Printed) -> Result<Verdict, Verdict> {
        let compared = left.source().and_then(|left| self.compare_sources(left, right.source()?));
        compared.map_err(|error| Verdict::of_error(error).in_other_text())
    }

    fn compare_sources(&self, left: Source<'_>, right: Source<'_>) -> Result<Verdict, Error> {
        let (left_module, right_module) = (self.parse(left)?, self.parse(right)?);
        let left_side = Side::new(left.name, &left.chunk, &left_module);
        let right_side = Side::new(right.name, &right.chunk, &right_module);
        let comparison = Comparison::new().locations(self.arguments.locations);
        comparison
            .compare(left_side, right_side)
            .map_err(|error| error.with_file_name(left.name))?;
        Ok(Verdict::new(Grade::Verified))
    }

    fn parse(&self, source: Source<'_>) -> Result<Module, Error> {
        // A tool has verified its own output, by its dialects' rules.
        let verify =
            !self.arguments.no_verify && self.tool.is_none() && !source.chunk.expects_error();
        let parser = Parser::new().dialects(self.dialects.clone()).verify(verify);
        parser.parse_chunk(&source.chunk).map_err(|error| error.with_file_name(source.name))
    }
}

impl Printed {
    fn source(&self) -> Result<Source<'_>, Error> {
        let chunk = Chunk::whole(&self.text).and_then(|chunk| match chunk.is_empty() {
            // Or a tool that prints nothing would pass every test.
            true => Err(Error::new("the tool printed no IR on standard output")),
            false => Ok(chunk),
        });
        let chunk = chunk.map_err(|error| error.with_file_name(&self.name))?;
        Ok(Source { name: &self.name, chunk })
    }
}

fn generic_form(tool: &Tool<'_>, source: Source<'_>) -> Result<Printed, Verdict> {
    let text = print_input(tool, Form::Generic, source)?;
    Ok(Printed { name: format!("{} (generic form)", source.place()), text })
}

fn print_input(tool: &Tool<'_>, form: Form, source: Source<'_>) -> Result<Vec<u8>, Verdict> {
    tool.print(form, source.chunk.text(), source.chunk.line()).map_err(|failure| {
        // The generic form is asked for first, so after it the input is known to be good.
        let is_bad_input = failure.is_rejection && matches!(form, Form::Generic);
        let error = Error::new(format!("`{}` {} the input", tool.name(), failure.verb));
        let grade = if is_bad_input { Grade::Invalid } else { Grade::Failed };
        Verdict::fault(grade, error.with_file_name(source.place())).with_details(failure.complaint)
    })
}
