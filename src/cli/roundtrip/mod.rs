//! `ir-roundtrip`: checks that MLIR text survives parsing and printing.

mod arguments;

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use rayon::iter::{IntoParallelRefIterator, ParallelIterator};

use crate::cli::{self, Report, Status};
use crate::config::{Config, Configs};
use crate::host::tool::Tool;
use crate::host::{self, DialectFiles, Input, Origin, count};
use crate::roundtrip::gate::baseline::{Baseline, Survey};
use crate::roundtrip::gate::checks::{Checks, NamedChunk};
use crate::roundtrip::gate::finding::{self, Finding};
use crate::roundtrip::gate::inherited;
use crate::roundtrip::gate::unreadable::Unreadable;
use crate::roundtrip::gate::verdict::{self, Grade, Place, Verdict};
use crate::syntax::chunks_of;
use crate::{Chunk, Error};
pub(super) use arguments::{Arguments, EXAMPLES};

/// A verdict, with the index and first line of its chunk.
type Judged = (usize, u32, Verdict);

/// What the summary needs of a chunk.
struct Shown {
    line: u32,
    grade: Grade,
    findings: Vec<Finding>,
    unreadable: Option<Unreadable>,
}

pub(super) fn run(arguments: &Arguments, dialects: &DialectFiles) -> Result<Status, Error> {
    let mut inputs = host::find_inputs(&arguments.paths, arguments.stdin_filename.as_deref())?;
    let other = if arguments.compare { Some(second_of_two(&mut inputs)?) } else { None };
    host::drop_repeats(&mut inputs);
    let may_exclude = |origin: &Origin| !arguments.compare && !matches!(origin, Origin::Stdin);
    let configs = Configs::load(&inputs, arguments.config.as_deref(), dialects, may_exclude)?;
    let (all, found) = (inputs.clone(), inputs.len());
    inputs.retain(|input| configs.of(input).is_some());
    if found == 0 {
        cli::summarize("no .mlir files found");
    } else if found > inputs.len() {
        cli::summarize(&format!("{} excluded", count(found - inputs.len(), "file")));
    }
    let new_tool = |command| Tool::new(command, arguments.timeout, arguments.locations);
    let tool = arguments.with.as_ref().map(new_tool).transpose()?;
    let open = |path: &PathBuf| Baseline::open(path, arguments.update_baseline);
    let baseline = arguments.baseline.as_ref().map(open).transpose()?;

    let is_all_read = AtomicBool::new(true);
    let (status, files) = cli::run(&inputs, |input, report| {
        let Config { dialects, .. } = configs.of(input).expect("excluded inputs are dropped");
        let checks = Checks {
            settings: arguments.settings(),
            dialects,
            tool: tool.as_ref(),
            baseline: baseline.as_ref(),
        };
        let judged = match &other {
            Some(other) => compare(arguments, &checks, input, other),
            None => round_trip(arguments, &checks, input),
        };
        is_all_read.fetch_and(judged.is_ok(), Ordering::Relaxed);
        let judged = judged.unwrap_or_else(|error| vec![(0, 1, Verdict::of_error(error))]);
        Ok((input.name(), show(arguments, input, judged, report)))
    });
    let chunks = || {
        files.iter().flatten().flat_map(|(file, chunks)| chunks.iter().map(move |it| (&**file, it)))
    };
    let findings = || {
        chunks()
            .flat_map(|(file, it)| it.findings.iter().map(move |finding| (file, it.line, finding)))
    };
    let mut remarks = if tool.is_some() { finding::summary(findings()) } else { String::new() };
    if let Some(baseline) = &baseline {
        let breakdown = if inputs.is_empty() {
            Some("there was no file to check")
        } else if !is_all_read.into_inner() || files.iter().any(Option::is_none) {
            Some("a file could not be read")
        } else if tool.as_ref().is_some_and(|tool| !tool.has_printed()) {
            Some("the tool worked on no chunk at all")
        } else {
            None
        };
        let findings = findings().map(|(_, _, finding)| finding).collect();
        let survey = Survey { paths: &arguments.paths, inputs: &all, findings, breakdown };
        remarks += &baseline.conclude(&survey)?;
    }
    if !remarks.is_empty() {
        cli::summarize(remarks.trim_end());
    }
    let crashed = files.iter().filter(|file| file.is_none()).map(|_| Grade::Invalid);
    let grades = chunks().map(|(_, chunk)| chunk.grade).chain(crashed);
    let unreadable: Vec<_> = chunks().filter_map(|(_, chunk)| chunk.unreadable.as_ref()).collect();
    let summary = verdict::summary(&grades.collect::<Vec<_>>(), &unreadable);
    match arguments.json || status == Status::BadInput {
        true => cli::summarize(&summary),
        false => _ = cli::print(format!("{summary}\n").as_bytes()),
    }
    Ok(status)
}

fn second_of_two(inputs: &mut Vec<Input>) -> Result<Input, Error> {
    let origins: Vec<_> = inputs.iter().map(|input| &input.origin).collect();
    match origins[..] {
        [Origin::Named, Origin::Named | Origin::Stdin] | [Origin::Stdin, Origin::Named] => {
            Ok(inputs.remove(1))
        }
        _ => Err(Error::new("`--compare` takes two files, of which one may be `-`")),
    }
}

fn round_trip(
    arguments: &Arguments,
    checks: &Checks<'_>,
    input: &Input,
) -> Result<Vec<Judged>, Error> {
    let (name, text) = (input.name(), read(input)?);
    let sources = sources(arguments, &name, &text)?.into_iter().enumerate();
    let sources: Vec<_> = sources.filter(|(_, source)| !source.chunk.is_empty()).collect();
    Ok(map(&sources, |&(index, source)| (index, source.chunk.line(), checks.round_trip(source))))
}

fn compare(
    arguments: &Arguments,
    checks: &Checks<'_>,
    left: &Input,
    right: &Input,
) -> Result<Vec<Judged>, Error> {
    let (names, texts) = ([left.name(), right.name()], [read(left)?, read(right)?]);
    let left = sources(arguments, &names[0], &texts[0])?;
    let right = sources(arguments, &names[1], &texts[1])?;
    if left.len() != right.len() {
        let [first, second] = &names;
        let (chunks, others) = (count(left.len(), "chunk"), right.len());
        let error = Error::new(format!("{first} has {chunks}, but {second} has {others}"));
        return Ok(vec![(0, 1, Verdict::fault(Grade::Failed, error))]);
    }
    let probes = [(&texts[0], &left), (&texts[1], &right)].map(|(text, sources)| {
        inherited::probes(text, &sources.iter().map(|source| source.chunk).collect::<Vec<_>>())
    });
    let pairs = left.into_iter().zip(right).enumerate();
    let pairs: Vec<_> =
        pairs.filter(|(_, (a, b))| !(a.chunk.is_empty() && b.chunk.is_empty())).collect();
    Ok(map(&pairs, |&(index, (a, b))| {
        let verdict = checks.compare(a, b);
        let inherited = || checks.compare_inherited(a, [&probes[0][index], &probes[1][index]]);
        let failure = (verdict.grade() == Grade::Verified).then(inherited).flatten();
        (index, a.chunk.line(), failure.unwrap_or(verdict))
    }))
}

fn read(input: &Input) -> Result<Vec<u8>, Error> {
    input.read().map_err(|error| error.with_file_name(input.name()))
}

fn sources<'a>(
    arguments: &Arguments,
    name: &'a str,
    text: &'a [u8],
) -> Result<Vec<NamedChunk<'a>>, Error> {
    let chunks: Vec<Chunk<'a>> =
        chunks_of(text, !arguments.no_split, true).map_err(|error| error.with_file_name(name))?;
    Ok(chunks.into_iter().map(|chunk| NamedChunk { name, chunk }).collect())
}

/// In parallel and in order. One item starts no threads.
fn map<T: Sync>(items: &[T], judge: impl Fn(&T) -> Judged + Send + Sync) -> Vec<Judged> {
    match items {
        [only] => vec![judge(only)],
        _ => items.par_iter().map(judge).collect(),
    }
}

fn show(
    arguments: &Arguments,
    input: &Input,
    judged: Vec<Judged>,
    report: &mut Report<'_>,
) -> Vec<Shown> {
    let file = input.name();
    let show = |(index, line, verdict): Judged| {
        if arguments.json {
            let record = verdict.record(Place { file: &file, chunk: index + 1, line });
            report.stdout().extend(record.bytes());
        }
        verdict.warnings.iter().for_each(|warning| report.warning(warning.clone()));
        let grade = verdict.grade();
        if let Some(error) = verdict.fault_found() {
            report.raise(if grade == Grade::Failed { Status::Differs } else { Status::BadInput });
            report.explain(error, &verdict.details);
        }
        let unreadable = verdict.unreadable.map(|boxed| *boxed);
        Shown { line, grade, findings: verdict.findings, unreadable }
    };
    judged.into_iter().map(show).collect()
}
