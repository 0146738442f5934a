//! The linter's findings, and its fixes.

use lsp_types::{CodeActionParams, Diagnostic, DiagnosticRelatedInformation, DiagnosticSeverity};
use lsp_types::{DiagnosticTag, Location, NumberOrString, TextEdit};
use serde_json::{Value, json};

use super::workspace::File;
use crate::lint::{Finding, Rule};

/// An editor is of no use with more.
const MOST_DIAGNOSTICS: usize = 1000;

fn findings(file: &File) -> Vec<Finding> {
    match file.config() {
        Ok(None) => Vec::new(),
        _ => file.document.findings(),
    }
}

pub(super) fn of(file: &File) -> Vec<Diagnostic> {
    findings(file).iter().take(MOST_DIAGNOSTICS).map(|finding| diagnostic(file, finding)).collect()
}

fn diagnostic(file: &File, finding: &Finding) -> Diagnostic {
    let (buffer, rule) = (&file.document.buffer, finding.rule());
    let is_warning = match rule {
        Rule::DeadCheck | Rule::UnusedAlias | Rule::MisspeltOp | Rule::InvalidOp => true,
        Rule::Syntax | Rule::Redefined | Rule::TypeMismatch => false,
        Rule::UndefinedValue
        | Rule::UndefinedBlock
        | Rule::UndefinedAlias
        | Rule::UndefinedSymbol => false,
    };
    let related = finding.related.clone().map(|(bytes, message)| {
        let location = Location::new(file.uri.clone(), buffer.range(bytes));
        vec![DiagnosticRelatedInformation { location, message: message.to_owned() }]
    });
    Diagnostic {
        range: buffer.range(finding.range()),
        severity: Some(if is_warning {
            DiagnosticSeverity::WARNING
        } else {
            DiagnosticSeverity::ERROR
        }),
        code: Some(NumberOrString::String(rule.name().to_owned())),
        source: Some("mlir-text".to_owned()),
        message: format!("{}\n{}", finding.message(), finding.help()),
        related_information: related,
        tags: (rule == Rule::UnusedAlias).then(|| vec![DiagnosticTag::UNNECESSARY]),
        ..Diagnostic::default()
    }
}

/// The fixes of the findings on the lines that are asked about.
pub(super) fn code_actions(file: &File, params: CodeActionParams) -> Vec<Value> {
    let buffer = &file.document.buffer;
    let lines = params.range.start.line as usize..=params.range.end.line as usize;
    let is_wanted =
        params.context.only.is_none_or(|kinds| kinds.iter().any(|it| it.as_str() == "quickfix"));
    let action = |finding: &Finding| {
        let (bytes, text) = finding
            .fix()
            .filter(|_| is_wanted && lines.contains(&buffer.line_of(finding.range().start)))?;
        Some(json!({
            "title": finding.help(),
            "kind": "quickfix",
            "isPreferred": true,
            "diagnostics": [diagnostic(file, finding)],
            "edit": {"changes": {file.uri.as_str(): [TextEdit::new(buffer.range(bytes), text.to_owned())]}},
        }))
    };
    findings(file).iter().filter_map(action).collect()
}
