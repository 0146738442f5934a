//! The three checks of a chunk: our own round trip, a tool's, and a comparison with another chunk.

use super::arguments::Arguments;
use super::tool::{Form, Tool};
use super::trace::Address;
use super::verdict::{Grade, Verdict};
use crate::cli::{printable, render};
use crate::roundtrip::{Comparison, Outcome, RoundTrip, Side};
use crate::{Chunk, Dialects, Error, ErrorKind, Module, Parser};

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
struct Printed<'a> {
    name: String,
    text: Vec<u8>,
    /// What the tool read.
    origin: Source<'a>,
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
                .and_then(|left| self.compare_printed(tool, &left, &generic_form(tool, right)?)),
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
            Verdict::fault(Grade::Failed, error).with_complaint(failure.complaint)
        })?;
        let name = format!("printed by `{}`", tool.name());
        let origin = Source {
            name: &name,
            chunk: Chunk::whole(&custom)
                .map_err(|error| Verdict::of_error(error.with_file_name(source.place())))?,
        };
        let after =
            Printed { name: format!("{} (printed and read back)", source.place()), text, origin };
        self.compare_printed(tool, &before, &after)
    }

    fn compare_printed(
        &self,
        tool: &Tool<'_>,
        left: &Printed<'_>,
        right: &Printed<'_>,
    ) -> Result<Verdict, Verdict> {
        let compared = left.source().and_then(|left| self.compare_sources(left, right.source()?));
        compared.map_err(|error| {
            let traced = self.trace(tool, &error, [left, right]);
            traced.unwrap_or_else(|| Verdict::of_error(error).in_other_text())
        })
    }

    /// Restates a difference between two generic forms at the op that the tool read.
    fn trace(&self, tool: &Tool<'_>, error: &Error, sides: [&Printed<'_>; 2]) -> Option<Verdict> {
        let position = error.position().filter(|_| error.kind() == ErrorKind::Difference)?;
        let parser = self.parser();
        let address = Address::of_op_at(&parser.parse(&sides[0].text).ok()?, position)?;
        let origins = sides.map(|side| side.origin);
        let written = origins
            .map(|Source { chunk, .. }| address.trace(tool, &parser, chunk.text(), chunk.line()));
        let mut details = String::new();
        for (origin, written) in origins.iter().zip(&written) {
            if let Some(written) = written {
                let (name, number) = (printable(origin.name), written.position.line);
                details += &format!("  ↳ {name}, line {number}:\n      {}\n", written.line);
            }
        }
        let restated = Error::new(error.message());
        let verdict = match &written[0] {
            Some(written) => {
                let placed =
                    restated.with_file_name(origins[0].name).with_position(written.position);
                Verdict::fault(Grade::Failed, placed).in_input()
            }
            None => Verdict::fault(Grade::Failed, restated.with_file_name(origins[0].place())),
        };
        Some(verdict.with_details(details + &render::notes(error)))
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

    fn parser(&self) -> Parser {
        Parser::new().dialects(self.dialects.clone()).verify(false)
    }

    fn parse(&self, source: Source<'_>) -> Result<Module, Error> {
        // A tool has verified its own output, by its dialects' rules.
        let verify =
            !self.arguments.no_verify && self.tool.is_none() && !source.chunk.expects_error();
        self.parser()
            .verify(verify)
            .parse_chunk(&source.chunk)
            .map_err(|error| error.with_file_name(source.name))
    }
}

impl Printed<'_> {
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

fn generic_form<'a>(tool: &Tool<'_>, source: Source<'a>) -> Result<Printed<'a>, Verdict> {
    let text = print_input(tool, Form::Generic, source)?;
    Ok(Printed { name: format!("{} (generic form)", source.place()), text, origin: source })
}

fn print_input(tool: &Tool<'_>, form: Form, source: Source<'_>) -> Result<Vec<u8>, Verdict> {
    tool.print(form, source.chunk.text(), source.chunk.line()).map_err(|failure| {
        // The generic form is asked for first, so after it the input is known to be good.
        let is_bad_input = failure.is_rejection && matches!(form, Form::Generic);
        let error = Error::new(format!("`{}` {} the input", tool.name(), failure.verb));
        let grade = if is_bad_input { Grade::Invalid } else { Grade::Failed };
        Verdict::fault(grade, error.with_file_name(source.place()))
            .with_complaint(failure.complaint)
    })
}
