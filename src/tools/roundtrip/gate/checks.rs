//! The three checks of a chunk: our own round trip, a tool's, and a comparison with another chunk.

use std::path::Path;

use super::baseline::{Baseline, Key};
use super::finding::Finding;
use super::keep;
use super::verdict::{Grade, Verdict};
use crate::host::printable;
use crate::host::tool::{PrintedForm, Tool};
use crate::roundtrip::{Comparison, Outcome, RoundTrip, Side};
use crate::{Chunk, Dialects, Error, ErrorKind, Module, Parser};

/// A chunk, and the name of its file.
#[derive(Clone, Copy)]
pub(crate) struct NamedChunk<'a> {
    pub(crate) name: &'a str,
    pub(crate) chunk: Chunk<'a>,
}

impl NamedChunk<'_> {
    pub(crate) fn place(&self) -> String {
        format!("{}:{}", self.name, self.chunk.line())
    }
}

/// What the tool printed, and a name that says for what.
struct Printed<'a> {
    name: String,
    text: Vec<u8>,
    /// What the tool read.
    origin: NamedChunk<'a>,
}

#[derive(Clone, Copy)]
pub(crate) struct Settings<'a> {
    pub(crate) verifies: bool,
    /// Whether custom syntax that cannot be read is an error.
    pub(crate) strict: bool,
    pub(crate) mlir_version: Option<u32>,
    /// Whether the locations of ops must match too.
    pub(crate) locations: bool,
    /// The folder for the texts of each failure.
    pub(crate) keep: Option<&'a Path>,
}

pub(crate) struct Checks<'a> {
    pub(crate) settings: Settings<'a>,
    pub(crate) dialects: &'a Dialects,
    pub(crate) tool: Option<&'a Tool<'a>>,
    pub(crate) baseline: Option<&'a Baseline>,
}

impl Checks<'_> {
    pub(crate) fn round_trip(&self, source: NamedChunk<'_>) -> Verdict {
        let mut outputs = Vec::new();
        let verdict = match self.tool {
            Some(_) if source.chunk.expects_error() => Ok(Verdict::new(Grade::Skipped)),
            Some(tool) => self.round_trip_through(tool, source, &mut outputs),
            None => self.round_trip_here(source),
        };
        let verdict = self.settle(verdict, source);
        match (self.tool, self.settings.keep) {
            (Some(tool), Some(root)) if verdict.grade() == Grade::Failed => {
                match keep::save(root, tool, source, &outputs) {
                    Ok(folder) => verdict.with_details(format!(
                        "  kept in {}\n",
                        printable(&folder.to_string_lossy())
                    )),
                    Err(error) => verdict.with_warnings(vec![error]),
                }
            }
            _ => verdict,
        }
    }

    /// Makes a finding of a failure that is no difference, which the baseline may then accept.
    fn settle(&self, verdict: Result<Verdict, Verdict>, source: NamedChunk<'_>) -> Verdict {
        verdict.unwrap_or_else(|verdict| verdict).with_failure(|message, cause| {
            let file = self.baseline.map_or(source.name.to_owned(), |it| it.name_of(source.name));
            self.finding(Key::of_failure(message, cause, self.tool.map(Tool::name), file), message)
        })
    }

    pub(crate) fn finding(&self, key: Key, message: &str) -> Finding {
        let is_known = self.baseline.is_some_and(|baseline| baseline.accepts(&key));
        Finding { key, message: printable(message), position: None, is_known, is_difference: false }
    }

    pub(crate) fn compare(&self, left: NamedChunk<'_>, right: NamedChunk<'_>) -> Verdict {
        // Such a chunk need not parse, but the same text is the same test.
        if left.chunk.expects_error() && left.chunk.text() == right.chunk.text() {
            return Verdict::new(Grade::Verified);
        }
        let verdict = match self.tool {
            Some(tool) => generic_form(tool, left)
                .and_then(|left| self.compare_printed(tool, &left, &generic_form(tool, right)?)),
            None => self.compare_sources([left, right], None).map_err(|error| {
                Verdict::of_error(match error.kind() {
                    ErrorKind::CustomSyntax => error.with_help(
                        "to compare custom syntax, name a tool that reads it: --with 'my-opt'",
                    ),
                    _ => error,
                })
            }),
        };
        self.settle(verdict, left)
    }

    /// Compares the values of the aliases that two equal chunks take from earlier ones.
    pub(crate) fn compare_inherited(
        &self,
        left: NamedChunk<'_>,
        probes: [&[u8]; 2],
    ) -> Option<Verdict> {
        if probes[0] == probes[1] {
            return None;
        }
        let chunks = probes.map(|text| Chunk::whole(text).ok());
        let modules = chunks.map(|chunk| self.parser().parse_chunk(&chunk?).ok());
        let detail = match (&chunks, &modules) {
            ([Some(a), Some(b)], [Some(in_a), Some(in_b)]) => {
                let sides = [Side::new("", a, in_a), Side::new("", b, in_b)];
                let first = Comparison::new().mismatches(sides).into_iter().next()?;
                first.message.replacen("`inherited.alias` differs in attribute ", "", 1)
            }
            _ => "their definitions cannot be read together".into(),
        };
        let error = Error::new(format!(
            "an alias of an earlier chunk, named in a dialect body, differs: {detail}"
        ));
        Some(
            self.settle(
                Ok(Verdict::fault(Grade::Failed, error.with_file_name(left.place()))),
                left,
            ),
        )
    }

    fn round_trip_here(&self, source: NamedChunk<'_>) -> Result<Verdict, Verdict> {
        let round_trip = RoundTrip::new()
            .dialects(self.dialects.clone())
            .verify(self.settings.verifies)
            .mlir_version(self.settings.mlir_version)
            .strict(self.settings.strict);
        let outcome = round_trip.check_with_reason(&source.chunk);
        let (outcome, reason) =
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
            Outcome::LayoutOnly => Verdict::layout_only(reason, self.dialects),
            _ => Verdict::new(Grade::Skipped),
        })
    }

    /// `outputs` gets what each run of the tool prints, if that is to be kept.
    fn round_trip_through(
        &self,
        tool: &Tool<'_>,
        source: NamedChunk<'_>,
        outputs: &mut Vec<Vec<u8>>,
    ) -> Result<Verdict, Verdict> {
        let mut keep = |text: &[u8]| outputs.extend(self.settings.keep.map(|_| text.to_vec()));
        let before = generic_form(tool, source)?;
        keep(&before.text);
        let custom = print_input(tool, PrintedForm::Custom, source)?;
        keep(&custom);
        let text = tool.print(PrintedForm::Generic, &custom, 1).map_err(|failure| {
            let message = format!("`{}` {} its own output", tool.name(), failure.verb);
            let error = Error::new(message).with_file_name(source.place());
            Verdict::fault(Grade::Failed, error).with_complaint(failure.complaint)
        })?;
        keep(&text);
        let name = format!("printed by `{}`", tool.name());
        let origin = NamedChunk {
            name: &name,
            chunk: Chunk::whole(&custom)
                .map_err(|error| Verdict::of_error(error.with_file_name(source.place())))?,
        };
        let after =
            Printed { name: format!("{} (printed and read back)", source.place()), text, origin };
        let verdict = self.compare_printed(tool, &before, &after)?;
        Ok(verdict.with_warnings(Vec::from_iter(self.disagreement(tool, source, &before))))
    }

    /// Where our definitions read a whole chunk, they should give what the tool does. If not, they are
    /// at fault and not the tool, so this is only a warning.
    fn disagreement(
        &self,
        tool: &Tool<'_>,
        source: NamedChunk<'_>,
        generic: &Printed<'_>,
    ) -> Option<Error> {
        let (ours, generic) = (self.parse(source).ok()?, generic.source().ok()?);
        let is_defined = |op: crate::ir::Op| self.dialects.definition(op.name(&ours)).is_some();
        let theirs = ours.walk().all(is_defined).then(|| self.parse(generic))?.ok()?;
        let sides = [
            Side::new(source.name, &source.chunk, &ours),
            Side::new(generic.name, &generic.chunk, &theirs),
        ];
        let first = Comparison::new().mismatches(sides).into_iter().next()?;
        let (line, name) = (source.chunk.line(), tool.name());
        let message =
            format!("from line {line}, we and `{name}` read different IR: {}", first.message);
        Some(
            Error::new(message)
                .with_help("the definitions may be of another release: import the tool's own"),
        )
    }

    fn compare_printed(
        &self,
        tool: &Tool<'_>,
        left: &Printed<'_>,
        right: &Printed<'_>,
    ) -> Result<Verdict, Verdict> {
        let origins = Some((tool, [left.origin, right.origin]));
        let compare = || self.compare_sources([left.source()?, right.source()?], origins);
        compare().map_err(|error| Verdict::of_error(error).in_other_text())
    }

    pub(crate) fn parser(&self) -> Parser {
        Parser::new()
            .dialects(self.dialects.clone())
            .mlir_version(self.settings.mlir_version)
            .verify(false)
    }

    pub(crate) fn parse(&self, source: NamedChunk<'_>) -> Result<Module, Error> {
        // A tool has verified its own output, by its dialects' rules.
        let verify = self.settings.verifies && self.tool.is_none() && !source.chunk.expects_error();
        self.parser()
            .verify(verify)
            .parse_chunk(&source.chunk)
            .map_err(|error| error.with_file_name(source.name))
    }
}

impl Printed<'_> {
    fn source(&self) -> Result<NamedChunk<'_>, Error> {
        let chunk = Chunk::whole(&self.text).and_then(|chunk| match chunk.is_empty() {
            // Or a tool that prints nothing would pass every test.
            true => Err(Error::new("the tool printed no IR on standard output")),
            false => Ok(chunk),
        });
        let chunk = chunk.map_err(|error| error.with_file_name(&self.name))?;
        Ok(NamedChunk { name: &self.name, chunk })
    }
}

fn generic_form<'a>(tool: &Tool<'_>, source: NamedChunk<'a>) -> Result<Printed<'a>, Verdict> {
    let text = print_input(tool, PrintedForm::Generic, source)?;
    Ok(Printed { name: format!("{} (generic form)", source.place()), text, origin: source })
}

fn print_input(
    tool: &Tool<'_>,
    form: PrintedForm,
    source: NamedChunk<'_>,
) -> Result<Vec<u8>, Verdict> {
    tool.print(form, source.chunk.text(), source.chunk.line()).map_err(|failure| {
        // The generic form is asked for first, so after it the input is known to be good.
        let is_bad_input = failure.is_rejection && matches!(form, PrintedForm::Generic);
        let error = Error::new(format!("`{}` {} the input", tool.name(), failure.verb));
        let grade = if is_bad_input { Grade::Invalid } else { Grade::Failed };
        Verdict::fault(grade, error.with_file_name(source.place()))
            .with_complaint(failure.complaint)
    })
}
