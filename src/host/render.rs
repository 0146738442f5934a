//! Diagnostics and names as text that is safe for a terminal.

use std::fmt;
use std::io::{self, IsTerminal};
use std::sync::LazyLock;

use miette::{
    Diagnostic, GraphicalReportHandler, GraphicalTheme, LabeledSpan, Severity, SourceCode,
};

use crate::Error;
pub(crate) use crate::syntax::{count, printable};

pub(crate) fn wants_colour(stream: &impl IsTerminal) -> bool {
    stream.is_terminal()
        && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// A line of source for a terminal. Its tabs stay.
pub(crate) fn printable_source(line: &[u8]) -> String {
    let line = String::from_utf8_lossy(line.strip_suffix(b"\r").unwrap_or(line));
    line.split('\t').map(printable).collect::<Vec<_>>().join("\t")
}

/// One line of JSON, in which every character that could steer a terminal is escaped.
pub(crate) fn json_line(record: &impl serde::Serialize) -> String {
    let json = serde_json::to_string(record).expect("a record holds only strings and numbers");
    let shown = printable(&json);
    let escape = |(real, shown): (char, char)| match real == shown {
        true => real.to_string(),
        false => format!("\\u{:04x}", real as u32),
    };
    match shown == json {
        true => json + "\n",
        false => json.chars().zip(shown.chars()).map(escape).collect::<String>() + "\n",
    }
}

/// The colours of a diff.
#[derive(Clone, Copy)]
pub(crate) enum Paint {
    Plain,
    Title,
    Heading,
    Removed,
    RemovedWord,
    Added,
    AddedWord,
}

impl Paint {
    /// `text` in this colour, if standard output shows colours.
    pub(crate) fn on(self, text: &str) -> String {
        static WANTED: LazyLock<bool> = LazyLock::new(|| wants_colour(&io::stdout()));
        let code = match self {
            Self::Heading => "36",
            Self::Removed => "31",
            Self::Added => "32",
            Self::Title => "1",
            Self::RemovedWord => "31;7",
            Self::AddedWord => "32;7",
            Self::Plain => return text.to_owned(),
        };
        if *WANTED { format!("\x1b[{code}m{text}\x1b[0m") } else { text.to_owned() }
    }
}

/// The start of `text`, in characters that mean nothing to a file system or a shell.
pub(crate) fn safe_file_name(text: &str, length: usize) -> String {
    let safe = |c: char| if c.is_ascii_alphanumeric() || c == '-' { c } else { '_' };
    text.chars().take(length).map(safe).collect()
}

/// A problem as it is shown on standard error.
pub(crate) fn diagnostic(error: &Error, severity: Severity) -> String {
    block(error, severity, wants_colour(&io::stderr())) + &notes(error)
}

/// A problem that is a command's result, as it is shown on standard output.
pub(crate) fn result(error: &Error) -> String {
    let colour = wants_colour(&io::stdout());
    block(error, Severity::Error, colour) + &related(error, colour)
}

/// What is related to a problem, drawn as its continuation and not as more problems.
pub(crate) fn notes(problem: &dyn Diagnostic) -> String {
    related(problem, wants_colour(&io::stderr()))
}

fn related(problem: &dyn Diagnostic, colour: bool) -> String {
    let notes = problem.related().into_iter().flatten();
    notes.map(|note| block(note, Severity::Advice, colour) + &related(note, colour)).collect()
}

fn block(problem: &dyn Diagnostic, severity: Severity, colour: bool) -> String {
    let mut theme = match colour {
        true => GraphicalTheme::unicode(),
        false => GraphicalTheme::unicode_nocolor(),
    };
    theme.characters.advice = "↳".to_owned();
    // Wrapping would break `file:line:column`, which editors and terminals follow.
    let handler = GraphicalReportHandler::new_themed(theme).with_wrap_lines(false);
    let mut text = String::new();
    match handler.render_report(&mut text, &Graded(problem, severity)) {
        Ok(()) => text,
        Err(_) => format!("{problem}\n"),
    }
}

/// A problem shown at a chosen severity, without what is related to it.
#[derive(Debug)]
struct Graded<'a>(&'a dyn Diagnostic, Severity);

impl fmt::Display for Graded<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self.0, f)
    }
}

impl std::error::Error for Graded<'_> {}

impl Diagnostic for Graded<'_> {
    fn severity(&self) -> Option<Severity> {
        Some(self.1)
    }

    fn help<'a>(&'a self) -> Option<Box<dyn fmt::Display + 'a>> {
        self.0.help()
    }

    fn source_code(&self) -> Option<&dyn SourceCode> {
        self.0.source_code()
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        self.0.labels()
    }
}
