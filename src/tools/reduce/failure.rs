//! What a tool complains of, without what changes as its input shrinks.

use std::fmt;

use bstr::ByteSlice;

use crate::syntax::{scan, without_colours};

/// What starts the message of a crash, in C++, Rust and Python.
const CRASH_MARKS: [&str; 8] = [
    "Assertion",
    "LLVM ERROR:",
    "UNREACHABLE",
    "Check failed",
    "Sanitizer:",
    "panicked at",
    "what():",
    "Error: ",
];
/// What is on the stack of every crash.
const COMMON_FRAMES: [&str; 9] = [
    "PrintStackTrace",
    "SignalHandler",
    "libc.so",
    "__libc_",
    "libpthread",
    "libsystem_",
    "abort",
    "raise",
    "restore_rt",
];

/// The first error or assertion that a tool printed, with paths, positions and the names of values
/// left out. Two runs fail in the same way if their complaints are equal.
///
/// ```
/// use mlir_text::reduce::Complaint;
///
/// let first = Complaint::of(b"big.mlir:812:9: error: cannot lower %207\n  %207 = my.op\n");
/// assert_eq!(first, Complaint::of(b"/tmp/small.mlir:2:3: error: cannot lower %0\n"));
/// assert_ne!(first, Complaint::of(b"big.mlir:812:9: error: expected type\n"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Complaint {
    message: String,
    /// Whether the message is the innermost function on the stack, for want of anything better.
    is_frame: bool,
}

impl Complaint {
    /// Finds the complaint in what a tool wrote to standard error.
    pub fn of(stderr: &[u8]) -> Self {
        Self::marked(stderr).unwrap_or_else(|| {
            let stderr = without_colours(stderr).to_str_lossy().into_owned();
            let first = stderr.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
            Self { message: without_details(first), is_frame: false }
        })
    }

    /// As [`of`](Self::of), for a tool that may complain on standard output, as after `2>&1`.
    pub fn of_streams(stderr: &[u8], stdout: &[u8]) -> Self {
        Self::marked(stderr).or_else(|| Self::marked(stdout)).unwrap_or_else(|| Self::of(stderr))
    }

    /// What is plainly an error, an assertion or a stack trace.
    fn marked(stderr: &[u8]) -> Option<Self> {
        let stderr = without_colours(stderr).to_str_lossy().into_owned();
        let from = |mark: &str| stderr.lines().find_map(|line| Some(&line[line.find(mark)?..]));
        let message = stderr.lines().find_map(|line| {
            // The source line under a diagnostic, or a stack frame, may hold any word.
            let is_quoted = line.starts_with([' ', '\t', '#']) && !line.contains("what():");
            let marks = ["error:"].iter().chain(&CRASH_MARKS).filter(|_| !is_quoted);
            marks.filter_map(|mark| line.find(mark)).min().map(|at| &line[at..])
        });
        // A crash after an error is another bug than that error alone.
        let crash = ["Assertion", "UNREACHABLE"].into_iter().find_map(from);
        if let Some(message) = crash.filter(|_| stderr.contains("Stack dump")).or(message) {
            return Some(Self { message: without_details(message), is_frame: false });
        }
        let function = stderr.lines().find_map(function_of_frame)?;
        Some(Self { message: format!("in {function}"), is_frame: true })
    }

    /// Whether it only names the function that crashed. After a stack overflow, that is by chance.
    pub fn is_frame(&self) -> bool {
        self.is_frame
    }
}

impl fmt::Display for Complaint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message.fmt(f)
    }
}

/// The function in a line such as `#4 0x00007f12 mlir::Operation::erase() (libMLIR.so+0x12)`.
fn function_of_frame(line: &str) -> Option<&str> {
    let (before, after) = line.split_once(" 0x")?;
    let is_numbered =
        before.trim_start_matches([' ', '#']).starts_with(|c: char| c.is_ascii_digit());
    if !is_numbered || COMMON_FRAMES.iter().any(|common| line.contains(common)) {
        return None;
    }
    let function = after.split_once(' ')?.1.rsplit("(anonymous namespace)::").next()?;
    Some(function.split('(').next()?.trim()).filter(|function| !function.is_empty())
}

fn without_details(message: &str) -> String {
    let words = message.split_whitespace().map(|word| {
        // `add/mul` is no path.
        let is_choice = word.split_once('/').is_some_and(|(left, right)| {
            [left, right]
                .iter()
                .all(|part| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_alphabetic()))
        });
        let is_place = word.contains(['/', '\\']) && !is_choice
            || word.contains(".mlir")
            || word.contains("ir:");
        if is_place { "…".to_owned() } else { without_names(word) }
    });
    words.collect::<Vec<_>>().join(" ")
}

/// Leaves out the names of values and blocks, addresses, and the numbers in `line:12:3`.
fn without_names(word: &str) -> String {
    let (bytes, mut kept, mut at) = (word.as_bytes(), Vec::new(), 0);
    while let Some(&byte) = bytes.get(at) {
        kept.push(byte);
        at = match bytes[at..] {
            [b'%' | b'^', ..] => scan::name_end(bytes, at + 1),
            [b'0', b'x', ..] if scan::hex_digits_end(bytes, at + 2) > at + 8 => {
                scan::hex_digits_end(bytes, at + 2)
            }
            [b':', ..] => scan::digits_end(bytes, at + 1),
            _ => at + 1,
        };
    }
    kept.to_str_lossy().into_owned()
}
