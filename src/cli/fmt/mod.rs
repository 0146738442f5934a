//! `ir-fmt`: formats MLIR files.

mod arguments;
mod canonical;
mod comments;
mod diff;
mod since;

use std::io::Write;
use std::ops::RangeInclusive;
use std::path::Path;

use bstr::ByteSlice;

use crate::cli::{self, Report, Status};
use crate::config::{Config, Configs};
use crate::host::language::refuse_other_language;
use crate::host::{DialectFiles, Input, Origin, count, printable, write};
use crate::{AliasMode, Error, Formatter};
pub(super) use arguments::{Arguments, EXAMPLES};
use canonical::Canonical;
use since::{ChangedLines, Since};

#[derive(Clone, Copy, PartialEq, Eq)]
enum FileOutcome {
    Changed,
    Unchanged,
    Excluded,
}

pub(super) fn run(arguments: &Arguments, dialects: &DialectFiles) -> Result<Status, Error> {
    let mut inputs =
        crate::host::find_inputs(&arguments.paths, arguments.stdin_filename.as_deref())?;
    if arguments.write && inputs.iter().any(|input| matches!(input.origin, Origin::Stdin)) {
        return Err(Error::new("`--write` cannot replace standard input")
            .with_help("name a file or a directory, as in `ir-fmt -w .`"));
    }
    if !arguments.prints_text() {
        // Two jobs must not write the same file, nor a diff patch it twice.
        crate::host::drop_repeats(&mut inputs);
    }
    if !arguments.lines.is_empty() && inputs.len() > 1 {
        return Err(Error::new("`--lines` takes one file"));
    }
    let may_exclude =
        |origin: &Origin| !(arguments.prints_text() && matches!(origin, Origin::Named));
    let configs = Configs::load(&inputs, arguments.config.as_deref(), dialects, may_exclude)?;
    let since = arguments.since.as_ref().map(|it| compare_with(it, arguments)).transpose()?;
    let (status, outcomes) = cli::run(&inputs, |input, report| {
        format_one(arguments, configs.of(input), since.as_ref(), input, report)
    });
    if inputs.is_empty() {
        cli::summarize("no .mlir files found");
    } else if !arguments.prints_text() {
        cli::summarize(&summary(arguments, &outcomes));
    }
    Ok(status)
}

fn compare_with(revision: &str, arguments: &Arguments) -> Result<Since, Error> {
    let mut paths: Vec<&Path> = arguments.paths.iter().map(AsRef::as_ref).collect();
    let given = paths.len();
    paths.retain(|path| path.as_os_str() != "-");
    if paths.is_empty() || paths.len() < given {
        paths.push(arguments.stdin_filename.as_deref().ok_or_else(|| {
            Error::new("`--since` needs a path, or `--stdin-filename`")
                .with_help("name a file or a directory, as in `ir-fmt --check --since main .`")
        })?);
    }
    Since::new(revision, &paths)
}

fn format_one(
    arguments: &Arguments,
    config: Option<&Config>,
    since: Option<&Since>,
    input: &Input,
    report: &mut Report<'_>,
) -> Result<FileOutcome, Error> {
    let Some(config) = config else {
        // An editor replaces its buffer with whatever is printed.
        if arguments.prints_text() && matches!(input.origin, Origin::Stdin) {
            let source = input.read()?;
            report.stream(|out| out.write_all(&source));
        }
        return Ok(FileOutcome::Excluded);
    };
    input.path.as_deref().map_or(Ok(()), refuse_other_language)?;
    let source = input.read()?;
    if arguments.canonical && arguments.prints_text() && arguments.width.unwrap_or(0) == 0 {
        Canonical::new(arguments, config).stream(source, report)?;
        return Ok(FileOutcome::Unchanged);
    }
    warn_of_missing_lines(&arguments.lines, &source, report);
    let text = match since.map_or(Ok(ChangedLines::Whole), |since| since.extent(input, &source))? {
        _ if arguments.canonical => canonical_form(arguments, config, &source, report)?,
        ChangedLines::Whole => lay_out(arguments, config, &arguments.lines, &source, report)?,
        ChangedLines::Lines(lines) => lay_out(arguments, config, &lines, &source, report)?,
        ChangedLines::Nothing => source.to_vec(),
    };
    let Some(destination) = Destination::of(arguments.write, arguments.check, arguments.diff)
    else {
        report.stream(|out| out.write_all(&text));
        return Ok(FileOutcome::Unchanged);
    };
    if text != *source {
        apply_change(destination, input, &source, &text, report)
            .map_err(|error| Error::new(format!("cannot write: {error}")))?;
        return Ok(FileOutcome::Changed);
    }
    Ok(FileOutcome::Unchanged)
}

/// A range that only ends late is a usual way to say "from here on", so it gets no warning.
fn warn_of_missing_lines(ranges: &[RangeInclusive<u32>], source: &[u8], report: &mut Report<'_>) {
    let Some(last) = ranges.iter().max_by_key(|range| range.start()) else { return };
    let lines = source.lines().count();
    if *last.start() as usize > lines {
        let (first, last, lines) = (last.start(), last.end(), count(lines, "line"));
        report.warning(Error::new(format!(
            "`--lines {first}:{last}` is past the end of the file, which has {lines}"
        )));
    }
}

fn canonical_form(
    arguments: &Arguments,
    config: &Config,
    source: &[u8],
    report: &mut Report<'_>,
) -> Result<Vec<u8>, Error> {
    let text = Canonical::new(arguments, config).text(source, report)?;
    if arguments.write {
        comments::check_kept(source, &text)?;
    }
    match arguments.width {
        None | Some(0) => Ok(text),
        Some(width) => Ok(Formatter::new().width(width).format(text)?.into_text().into_bytes()),
    }
}

fn lay_out(
    arguments: &Arguments,
    config: &Config,
    lines: &[RangeInclusive<u32>],
    source: &[u8],
    report: &mut Report<'_>,
) -> Result<Vec<u8>, Error> {
    let mut formatter = config
        .formatter()
        .split(!arguments.no_split)
        .aliases(arguments.aliases.map_or(AliasMode::Keep, Into::into))
        .reflow(arguments.reflow)
        .strip_locations(arguments.strip_locations);
    if let Some(elements) = arguments.elide_constants {
        formatter = formatter.elide_constants(elements);
    }
    if let Some(width) = arguments.width {
        formatter = formatter.width(width);
    }
    let formatter = lines.iter().cloned().fold(formatter, Formatter::lines);
    let formatted = formatter.format(source)?;
    formatted.warnings().iter().for_each(|warning| report.warning(warning.clone()));
    Ok(formatted.into_text().into_bytes())
}

/// What becomes of a text that has changed, if it is not just printed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Destination {
    File,
    List,
    Diff,
}

impl Destination {
    pub(super) fn of(write: bool, check: bool, diff: bool) -> Option<Self> {
        let choices = [(write, Self::File), (diff, Self::Diff), (check, Self::List)];
        choices.into_iter().find_map(|(is_chosen, destination)| is_chosen.then_some(destination))
    }
}

pub(super) fn apply_change(
    destination: Destination,
    input: &Input,
    old: &[u8],
    new: &[u8],
    report: &mut Report<'_>,
) -> std::io::Result<()> {
    if let (Destination::File, Some(path)) = (destination, &input.path) {
        return write::replace(path, old, new);
    }
    report.raise(Status::Differs);
    match destination == Destination::Diff {
        true => diff::write(
            report.stdout(),
            input.path.as_deref().unwrap_or("<stdin>".as_ref()),
            old,
            new,
        ),
        false => writeln!(report.stdout(), "{}", printable(&input.name())),
    }
}

fn summary(arguments: &Arguments, outcomes: &[Option<FileOutcome>]) -> String {
    let total = |wanted| outcomes.iter().filter(|&&outcome| outcome == wanted).count();
    let verb = if arguments.write { "changed" } else { "would change" };
    let mut line = format!("{} {verb}", count(total(Some(FileOutcome::Changed)), "file"));
    for (outcome, word) in [
        (Some(FileOutcome::Unchanged), "unchanged"),
        (Some(FileOutcome::Excluded), "excluded"),
        (None, "failed"),
    ] {
        if total(outcome) > 0 {
            line += &format!(", {} {word}", total(outcome));
        }
    }
    line
}
