//! What became of each chunk, as diagnostics, JSON records and a summary.

use serde::Serialize;

use super::baseline::Key;
use super::finding::Finding;
use super::unreadable::{self, Unreadable};
use crate::host::{count, json_line};
use crate::{Dialects, Error, ErrorKind};

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Grade {
    Verified,
    LayoutOnly,
    Skipped,
    /// It has findings, and the baseline lists them all.
    Accepted,
    Failed,
    Invalid,
}

pub(crate) struct Verdict {
    grade: Grade,
    error: Option<Error>,
    /// Whether the error's position counts in the input, and not in a text made from it.
    is_in_input: bool,
    /// Lines to show under the error.
    pub(crate) details: String,
    /// The first error line of a tool that failed.
    cause: Option<String>,
    pub(crate) warnings: Vec<Error>,
    pub(crate) findings: Vec<Finding>,
    pub(crate) unreadable: Option<Box<Unreadable>>,
}

impl Verdict {
    pub(crate) fn new(grade: Grade) -> Self {
        Self {
            grade,
            error: None,
            is_in_input: false,
            details: String::new(),
            cause: None,
            warnings: Vec::new(),
            findings: Vec::new(),
            unreadable: None,
        }
    }

    /// `error` must already name its file.
    pub(crate) fn fault(grade: Grade, error: Error) -> Self {
        Self { error: Some(error), ..Self::new(grade) }
    }

    /// As [`Self::fault`], for an error from the library about the input itself.
    pub(crate) fn of_error(error: Error) -> Self {
        let is_difference = error.kind() == ErrorKind::Difference;
        let grade = if is_difference { Grade::Failed } else { Grade::Invalid };
        Self { is_in_input: true, ..Self::fault(grade, error) }
    }

    /// `reason` goes into the JSON record and the summary, but is not shown as an error.
    pub(crate) fn layout_only(reason: Option<Error>, dialects: &Dialects) -> Self {
        let unreadable = reason
            .as_ref()
            .and_then(Error::unreadable_op)
            .map(|op| Box::new(Unreadable::new(op, dialects)));
        Self { error: reason, is_in_input: true, unreadable, ..Self::new(Grade::LayoutOnly) }
    }

    pub(crate) fn in_input(self) -> Self {
        Self { is_in_input: true, ..self }
    }

    pub(crate) fn in_other_text(self) -> Self {
        Self { is_in_input: false, ..self }
    }

    pub(crate) fn with_details(self, details: String) -> Self {
        Self { details: self.details + &details, ..self }
    }

    pub(crate) fn with_findings(self, findings: Vec<Finding>) -> Self {
        Self { findings, ..self }
    }

    /// If there is an error but no finding, makes one of the error's message and cause.
    pub(crate) fn with_failure(self, finding: impl FnOnce(&str, Option<&str>) -> Finding) -> Self {
        let Some(error) = self.fault_found().filter(|_| self.findings.is_empty()) else {
            return self;
        };
        let position = error.position().filter(|_| self.is_in_input);
        let finding = Finding { position, ..finding(error.message(), self.cause.as_deref()) };
        (if finding.is_known { Self::new(Grade::Accepted) } else { self })
            .with_findings(vec![finding])
    }

    pub(crate) fn fault_found(&self) -> Option<&Error> {
        self.error.as_ref().filter(|_| self.grade != Grade::LayoutOnly)
    }

    pub(crate) fn grade(&self) -> Grade {
        self.grade
    }

    /// Adds what a tool said as it failed.
    pub(crate) fn with_complaint(self, lines: Vec<String>) -> Self {
        let details = lines.iter().map(|line| format!("    {line}\n")).collect();
        Self { details, cause: lines.into_iter().next(), ..self }
    }

    pub(crate) fn with_warnings(self, warnings: Vec<Error>) -> Self {
        Self { warnings, ..self }
    }

    pub(crate) fn record(&self, place: Place<'_>) -> String {
        let position = self.error.as_ref().and_then(Error::position).filter(|_| self.is_in_input);
        let record = JsonLine {
            place,
            status: self.grade,
            message: self.error.as_ref().map(|error| match &self.cause {
                Some(cause) => format!("{}: {cause}", error.message()),
                None => error.message().to_owned(),
            }),
            position: position.map(|it| ReportedPosition { line: it.line, column: it.column }),
            warnings: self.warnings.iter().map(Error::message).collect(),
            findings: (self.findings.iter())
                .map(|Finding { key, message, position, is_known, .. }| FindingRecord {
                    key,
                    message,
                    line: position.map(|position| position.line),
                    accepted: *is_known,
                })
                .collect(),
        };
        json_line(&record)
    }
}

/// Which chunk a record is about.
#[derive(Serialize)]
pub(crate) struct Place<'a> {
    pub(crate) file: &'a str,
    pub(crate) chunk: usize,
    pub(crate) line: u32,
}

#[derive(Serialize)]
struct JsonLine<'a> {
    #[serde(flatten)]
    place: Place<'a>,
    status: Grade,
    message: Option<String>,
    position: Option<ReportedPosition>,
    warnings: Vec<&'a str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    findings: Vec<FindingRecord<'a>>,
}

#[derive(Serialize)]
struct FindingRecord<'a> {
    #[serde(flatten)]
    key: &'a Key,
    message: &'a str,
    line: Option<u32>,
    accepted: bool,
}

#[derive(Serialize)]
struct ReportedPosition {
    line: u32,
    column: u32,
}

pub(crate) fn summary(grades: &[Grade], unreadable: &[&Unreadable]) -> String {
    let total = |wanted| grades.iter().filter(|&&grade| grade == wanted).count();
    let mut text =
        format!("{} of {} verified", total(Grade::Verified), count(grades.len(), "chunk"));
    for (grade, words) in [
        (Grade::LayoutOnly, "layout only"),
        (Grade::Skipped, "skipped"),
        (Grade::Accepted, "accepted"),
        (Grade::Failed, "failed"),
        (Grade::Invalid, "invalid"),
    ] {
        if total(grade) > 0 {
            text += &format!(", {} {words}", total(grade));
        }
    }
    if total(Grade::LayoutOnly) > 0 {
        text += &unreadable::advice(unreadable);
    }
    text
}
