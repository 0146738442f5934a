//! The keywords of a test, with continued lines joined and the test's own definitions written out.

use std::ops::Range;

use bstr::ByteSlice;
use memchr::memmem;

use super::expand::{self, Definitions};
use crate::syntax::{Lines, Order, scan};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Keyword {
    Run,
    Define,
    ExpectsFailure,
    Unsupported,
    Other,
    End,
}

const KEYWORDS: [(&str, Keyword); 8] = [
    ("RUN:", Keyword::Run),
    ("DEFINE:", Keyword::Define),
    ("REDEFINE:", Keyword::Define),
    ("XFAIL:", Keyword::ExpectsFailure),
    ("UNSUPPORTED:", Keyword::Unsupported),
    ("REQUIRES:", Keyword::Other),
    ("ALLOW_RETRIES:", Keyword::Other),
    ("END.", Keyword::End),
];

/// One command of a test.
#[derive(Clone, Debug)]
pub(crate) struct Run {
    /// The bytes from its first `RUN:` to the end of its last line.
    pub(crate) span: Range<usize>,
    /// What `lit` or its configuration supplies, such as `%s` and `%if`, is still to be written out.
    pub(crate) command: String,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Script {
    pub(crate) runs: Vec<Run>,
    /// The bytes of each `RUN:` that stands after `END.`, where `lit` no longer looks.
    pub(crate) runs_after_end: Vec<Range<usize>>,
    /// Whether it is run nowhere, or has `XFAIL:`. Only `lit`'s configuration can tell if that
    /// applies here, and then the output is wrong and the checks are right.
    pub(crate) is_turned_off: bool,
    /// Whether a command holds a line number, as `%(line+4)`.
    pub(crate) counts_lines: bool,
}

impl Script {
    pub(crate) fn read(source: &[u8]) -> Self {
        let mut script = Self::default();
        if memmem::find(source, b"RUN:").is_none() {
            return script;
        }
        let (mut definitions, mut lines) = (Definitions::default(), None);
        let mut unfinished: Option<Run> = None;
        let mut keywords = keywords(source).into_iter();
        for (span, keyword) in keywords.by_ref() {
            let end = scan::next_line(source, span.end);
            let mut text = source[span.end..end].trim_ascii().to_str_lossy().into_owned();
            match keyword {
                Keyword::End if text.is_empty() => break,
                Keyword::ExpectsFailure => script.is_turned_off = true,
                Keyword::Unsupported => script.is_turned_off |= text == "*" || text == "true",
                _ => {}
            }
            if !matches!(keyword, Keyword::Run | Keyword::Define) {
                continue;
            }
            if text.contains("%(line") {
                let line = lines.get_or_insert_with(|| Lines::of(source)).holding(span.start) + 1;
                text = expand::line_numbers(&text, line);
                script.counts_lines = true;
            }
            let mut run = unfinished.take().unwrap_or_else(|| Run { span, command: String::new() });
            run.span.end = source[..end].trim_ascii_end().len();
            if let Some(start) = text.strip_suffix('\\') {
                run.command.extend([start, " "]);
                unfinished = Some(run);
                continue;
            }
            run.command += &text;
            if keyword == Keyword::Run {
                script.runs.push(Run { command: definitions.expand(&run.command), ..run });
            } else {
                definitions.read(&run.command);
            }
        }
        script.runs.extend(unfinished);
        let late_runs = keywords.filter(|(_, keyword)| *keyword == Keyword::Run);
        script.runs_after_end = late_runs.map(|(span, _)| span).collect();
        script
    }
}

/// The comments of a test that `lit` reads, each with its line break.
pub(crate) fn keyword_comments(source: &[u8]) -> Vec<Range<usize>> {
    let comment = |(keyword, _): (Range<usize>, Keyword)| {
        let line = scan::line_start(source, keyword.start);
        Some(line + source[line..keyword.start].find("//")?..scan::next_line(source, keyword.end))
    };
    let is_test = memmem::find(source, b"RUN:").is_some();
    if is_test { keywords(source).into_iter().filter_map(comment).collect() } else { Vec::new() }
}

/// The first keyword of each line, wherever in the line it stands.
fn keywords(source: &[u8]) -> Vec<(Range<usize>, Keyword)> {
    let mut found = Vec::new();
    for (spelling, keyword) in KEYWORDS {
        let starts = memmem::find_iter(source, spelling);
        found.extend(starts.map(|start| (start..start + spelling.len(), keyword)));
    }
    found.order_by_key(|(span, _)| span.start);
    let mut next_line = 0;
    found.retain(|(span, _)| {
        let is_first = span.start >= next_line;
        if is_first {
            next_line = scan::next_line(source, span.start);
        }
        is_first
    });
    found
}

pub(super) fn starts_with_keyword(text: &[u8]) -> bool {
    KEYWORDS.iter().any(|&(spelling, keyword)| match keyword {
        Keyword::End => text.trim_ascii_end() == spelling.as_bytes(),
        _ => text.starts_with(spelling.as_bytes()),
    })
}
