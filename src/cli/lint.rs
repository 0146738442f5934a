//! `mlir-text lint`

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use serde::Serialize;

use super::Status;
use crate::Error;
use crate::config::{Config, Configs};
use crate::host::language::refuse_other_language;
use crate::host::{DialectFiles, count, json_line, printable, render};
use crate::lint::{Finding, Rule};

/// Past this many findings in a file, each takes one line, without its source.
const MOST_EXCERPTS: usize = 200;

pub(super) const EXAMPLES: &str = "\
Examples:
  mlir-text lint test/                       Check every .mlir file under test/
  mlir-text lint --select dead-check test/   Look only for FileCheck lines that never run
  mlir-text lint --format github .           Annotate a pull request

To silence a finding, put `// mlir-text: ignore RULE` on its line or the line above.
Exit status: 0 if all is well, 1 if there is a finding, 2 for bad input or usage.";

#[derive(Args)]
pub(super) struct Arguments {
    /// Files, or directories to search for *.mlir; `-` or no path reads standard input
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,

    #[arg(long, value_name = "RULE,...", value_delimiter = ',', value_parser = rule_parser())]
    #[arg(help = select_help())]
    select: Vec<Rule>,

    /// Do not use these rules
    #[arg(long, value_name = "RULE,...", value_delimiter = ',', value_parser = rule_parser())]
    #[arg(hide_possible_values = true)]
    ignore: Vec<Rule>,

    /// How to print the findings
    #[arg(long, value_name = "FORMAT", default_value = "text")]
    format: ReportFormat,

    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,

    /// Read `// -----` as an ordinary comment, not as the end of a chunk
    #[arg(long)]
    no_split: bool,

    /// The file that standard input stands for, in messages and when finding ir-fmt.toml
    #[arg(long, value_name = "FILE")]
    stdin_filename: Option<PathBuf>,

    /// Use this configuration instead of the nearest ir-fmt.toml
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum ReportFormat {
    /// With the source, for people
    Text,
    /// One object a line
    Json,
    /// As annotations for GitHub Actions
    Github,
}

fn select_help() -> String {
    let off = Rule::ALL.iter().filter(|rule| !rule.is_on_by_default());
    let names: Vec<&str> = off.map(|rule| rule.name()).collect();
    format!("Use only these rules [default: all but {}]", names.join(", "))
}

fn rule_parser() -> impl TypedValueParser<Value = Rule> {
    PossibleValuesParser::new(Rule::ALL.iter().map(|rule| rule.name())).try_map(|name| name.parse())
}

pub(super) fn run(arguments: &Arguments, dialects: &DialectFiles) -> Result<Status, Error> {
    let mut inputs =
        crate::host::find_inputs(&arguments.paths, arguments.stdin_filename.as_deref())?;
    crate::host::drop_repeats(&mut inputs);
    let configs = Configs::load(&inputs, arguments.config.as_deref(), dialects, |_| true)?;
    let format = if arguments.json { ReportFormat::Json } else { arguments.format };
    let (status, counts) = super::run(&inputs, |input, report| {
        let Some(Config { linter, .. }) = configs.of(input) else { return Ok(None) };
        input.path.as_deref().map_or(Ok(()), refuse_other_language)?;
        let linter = linter.clone().choose(&arguments.select, &arguments.ignore);
        let (findings, file) =
            (linter.split(!arguments.no_split).check(input.read_lines()?)?, input.name());
        for (index, finding) in findings.iter().enumerate() {
            let error = || finding.to_error().with_file_name(&file);
            let text = match format {
                ReportFormat::Text if index < MOST_EXCERPTS => render::result(&error()),
                ReportFormat::Text => format!("{}\n", error()),
                ReportFormat::Json => record(&file, finding),
                ReportFormat::Github => annotation(&file, finding),
            };
            report.stdout().extend(text.bytes());
            report.raise(Status::Differs);
        }
        Ok(Some(findings.len()))
    });
    let counts: Vec<usize> = counts.into_iter().flatten().flatten().collect();
    let (findings, files) = (counts.iter().sum(), count(counts.len(), "file"));
    super::summarize(&match inputs.is_empty() {
        true => "no .mlir files found".to_owned(),
        false => format!("{} in {files} checked", count(findings, "finding")),
    });
    Ok(status)
}

fn record(file: &str, finding: &Finding) -> String {
    #[derive(Serialize)]
    struct Record<'a> {
        file: &'a str,
        line: u32,
        column: u32,
        rule: &'a str,
        message: &'a str,
        help: String,
    }
    let crate::Position { line, column } = finding.position();
    let (rule, message, help) = (finding.rule().name(), finding.message(), finding.help());
    json_line(&Record { file, line, column, rule, message, help })
}

/// A workflow command, in which `%`, and in a property also `:` and `,`, must be escaped.
fn annotation(file: &str, finding: &Finding) -> String {
    let data = |text: &str| printable(text).replace('%', "%25");
    let file =
        data(file.strip_prefix("./").unwrap_or(file)).replace(':', "%3A").replace(',', "%2C");
    let crate::Position { line, column } = finding.position();
    let (rule, message, help) = (finding.rule(), data(finding.message()), data(&finding.help()));
    format!("::error file={file},line={line},col={column},title={rule}::{message}%0A{help}\n")
}
