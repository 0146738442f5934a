//! The crate's one error type.

use std::fmt;
use std::ops::Range;

use memchr::memchr_iter;
use miette::{Diagnostic, LabeledSpan, SourceCode};

use super::excerpt::Excerpts;
use super::{Chunk, printable, scan};

/// A line and a column, both counted from 1. Columns count bytes, as MLIR's do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// The line.
    pub line: u32,
    /// The column.
    pub column: u32,
}

impl Position {
    fn offset_in(self, text: &[u8]) -> Option<usize> {
        let mut starts = std::iter::once(0).chain(memchr_iter(b'\n', text).map(|at| at + 1));
        let start = starts.nth(self.line.checked_sub(1)? as usize)?;
        let length = starts.next().map_or(text.len(), |next| next - 1) - start;
        let column = self.column.checked_sub(1)? as usize;
        (column <= length).then(|| start + column)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.line, self.column)
    }
}

/// The broad cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text does not follow the grammar.
    Syntax,
    /// An op is in a custom syntax that none of the given dialects reads, or only a dialect could
    /// tell whether two types are one.
    CustomSyntax,
    /// A rule of MLIR or of a dialect is broken, or the builder was misused.
    Invalid,
    /// The input is past one of the stated limits.
    Limit,
    /// Two things that should be the same are not.
    Difference,
}

/// A problem, with its place in the source where it has one.
///
/// `Display` gives one line. As a [`miette::Diagnostic`] it also shows labelled excerpts, which
/// are short and free of control characters whatever the input was.
#[derive(Clone)]
pub struct Error(Box<ErrorDetails>);

#[derive(Clone)]
struct ErrorDetails {
    kind: ErrorKind,
    message: String,
    help: Option<String>,
    /// The first is the place of the fault.
    labels: Vec<(Range<usize>, String)>,
    /// Where the text in which the labels count starts in its file.
    origin: usize,
    position: Option<Position>,
    excerpts: Excerpts,
    related: Vec<Error>,
    op: Option<String>,
    mismatch: Option<TypeMismatch>,
}

/// A value that is used as another type than it has.
#[derive(Clone)]
pub(crate) struct TypeMismatch {
    /// Where its name is used, counted from the start of the chunk.
    pub(crate) offset: usize,
    pub(crate) used: String,
    pub(crate) defined: String,
}

impl Error {
    /// An error of kind [`ErrorKind::Invalid`], for a dialect or a compiler to return.
    #[cold]
    pub fn new(message: impl Into<String>) -> Self {
        Self(Box::new(ErrorDetails {
            kind: ErrorKind::Invalid,
            message: printable(&message.into()),
            help: None,
            labels: Vec::new(),
            origin: 0,
            position: None,
            excerpts: Excerpts::default(),
            related: Vec::new(),
            op: None,
            mismatch: None,
        }))
    }

    /// Adds advice on how to fix the problem.
    #[must_use]
    pub fn with_help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(printable(&help.into()));
        self
    }

    /// Names the file that the source came from.
    #[must_use]
    pub fn with_file_name(mut self, name: impl AsRef<str>) -> Self {
        self.0.excerpts.file_name = Some(printable(name.as_ref()));
        self
    }

    /// Says where it went wrong.
    #[must_use]
    pub fn with_position(mut self, position: Position) -> Self {
        self.0.position = Some(position);
        self
    }

    /// Adds an excerpt of the file that the position counts in, which need not be MLIR.
    ///
    /// The parser's errors have theirs already. Those of [`verify`](crate::verify) do not, as a
    /// module keeps no text. A position outside `source` adds nothing.
    #[must_use]
    pub fn with_source(mut self, source: impl AsRef<[u8]>) -> Self {
        let Ok(chunk) = Chunk::whole(&source) else { return self };
        let start = self.0.position.and_then(|position| position.offset_in(chunk.text()));
        let Some(start) = start.filter(|_| self.0.excerpts.is_empty()) else { return self };
        self = self.or_at(start..scan::word_end(chunk.text(), start).max(start + 1));
        // Labels count from the start of their chunk, and the position tells where that is.
        let Some(chunk_start) = start.checked_sub(self.0.labels[0].0.start) else { return self };
        for (span, _) in &mut self.0.labels {
            *span = span.start + chunk_start..span.end + chunk_start;
        }
        self.located_in(&chunk)
    }

    /// The broad cause.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// What went wrong, without the file and position.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// Where it went wrong. For an op that was built, this comes from its file location.
    pub fn position(&self) -> Option<Position> {
        self.0.position
    }

    /// The bytes at fault, counted from the start of the file. An op that was built has none.
    pub fn byte_range(&self) -> Option<Range<usize>> {
        let (span, _) = self.0.labels.first()?;
        Some(self.0.origin + span.start..self.0.origin + span.end)
    }

    /// For [`ErrorKind::CustomSyntax`], the name of the op that could not be read.
    pub fn unreadable_op(&self) -> Option<&str> {
        self.0.op.as_deref()
    }

    /// Where the name of that op stands. Its last label points there, and its first may point past the op.
    pub(crate) fn unreadable_op_offset(&self) -> Option<usize> {
        self.unreadable_op().and(self.0.labels.last()).map(|(span, _)| self.0.origin + span.start)
    }

    pub(crate) fn with_op(mut self, name: &[u8]) -> Self {
        self.0.op = Some(printable(&String::from_utf8_lossy(name)));
        self
    }

    pub(crate) fn with_mismatch(mut self, mismatch: Option<TypeMismatch>) -> Self {
        self.0.mismatch = mismatch;
        self
    }

    pub(crate) fn mismatch(&self) -> Option<&TypeMismatch> {
        self.0.mismatch.as_ref()
    }

    pub(crate) fn is_placed(&self) -> bool {
        !self.0.labels.is_empty()
    }

    #[cold]
    pub(crate) fn syntax(message: impl Into<String>) -> Self {
        Self::new(message).with_kind(ErrorKind::Syntax)
    }

    pub(crate) fn with_kind(mut self, kind: ErrorKind) -> Self {
        self.0.kind = kind;
        self
    }

    /// Puts a subject before the message.
    pub(crate) fn about(mut self, subject: &str) -> Self {
        self.0.message = format!("{} {}", printable(subject), self.0.message);
        self
    }

    /// Makes it a text that cannot be read, rather than a wrong one.
    pub(crate) fn for_types_that_might_match(self) -> Self {
        self.with_kind(ErrorKind::CustomSyntax)
            .with_help("only their dialect can tell whether these are one type: spell them alike")
    }

    /// Points at `span`, which counts from the start of the chunk's text.
    pub(crate) fn with_label(mut self, span: Range<usize>, text: impl Into<String>) -> Self {
        self.0.labels.push((span, printable(&text.into())));
        self
    }

    /// Points at `span`, unless a more exact place is already known.
    pub(crate) fn or_at(self, span: Range<usize>) -> Self {
        if self.0.labels.is_empty() { self.with_label(span, "here") } else { self }
    }

    /// Says where in its file the chunk starts, for an error that will get no excerpt from it.
    pub(crate) fn counted_from(mut self, origin: usize) -> Self {
        self.0.origin = origin;
        self
    }

    pub(crate) fn with_related(mut self, related: Error) -> Self {
        self.0.related.push(related);
        self
    }

    /// For an error found in a part of a file that starts this many lines and bytes further on.
    pub(crate) fn moved_down(mut self, lines: u32, bytes: usize) -> Self {
        self.0.origin += bytes;
        self.0.position.iter_mut().for_each(|position| position.line += lines);
        self.0.excerpts.move_down(lines);
        self
    }

    /// Turns the labels into a position and excerpts. Takes time linear in the chunk's size.
    pub(crate) fn located_in(mut self, chunk: &Chunk<'_>) -> Self {
        let report = &mut *self.0;
        if report.excerpts.is_empty() && !report.labels.is_empty() {
            report.origin = chunk.offset;
            report.position = report.excerpts.cut(chunk, &report.labels);
        }
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.0.excerpts.file_name, self.0.position) {
            (Some(file), Some(position)) => write!(f, "{file}:{position}: ")?,
            (Some(file), None) => write!(f, "{file}: ")?,
            (None, Some(position)) => write!(f, "{position}: ")?,
            (None, None) => {}
        }
        f.write_str(&self.0.message)
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")?;
        if let Some(help) = &self.0.help {
            write!(f, " (help: {help})")?;
        }
        self.0.related.iter().try_for_each(|related| write!(f, "\n  {related:?}"))
    }
}

impl std::error::Error for Error {}

impl Diagnostic for Error {
    fn help<'a>(&'a self) -> Option<Box<dyn fmt::Display + 'a>> {
        Some(Box::new(self.0.help.as_ref()?))
    }

    fn source_code(&self) -> Option<&dyn SourceCode> {
        (!self.0.excerpts.is_empty()).then_some(&self.0.excerpts)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        self.source_code()?;
        Some(Box::new(self.0.excerpts.labels.iter().cloned()))
    }

    fn related<'a>(&'a self) -> Option<Box<dyn Iterator<Item = &'a dyn Diagnostic> + 'a>> {
        Some(Box::new(self.0.related.iter().map(|error| error as &dyn Diagnostic)))
    }
}
