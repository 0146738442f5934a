//! Standard output and standard error.

use std::io::{self, Write};

use super::render;
use crate::Error;

const BAD_INPUT_STATUS: i32 = 2;

/// Tells whether standard output still has a reader, and ends the process on any other failure.
///
/// A run goes on after its reader has left, as `head` does, so that the exit status is right.
pub(crate) fn write_stdout(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> bool {
    match open_stdout().and_then(|mut out| write(&mut out).and_then(|()| out.flush())) {
        Ok(()) => true,
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => false,
        Err(error) => {
            let error = Error::new(format!("cannot print: {error}"));
            write_stderr(&render::diagnostic(&error, miette::Severity::Error));
            std::process::exit(BAD_INPUT_STATUS)
        }
    }
}

/// `Stdout` searches all that it is given for line breaks, which is slow in a large constant.
#[cfg(unix)]
fn open_stdout() -> io::Result<impl Write> {
    std::os::fd::AsFd::as_fd(&io::stdout())
        .try_clone_to_owned()
        .map(|it| InPieces(std::fs::File::from(it)))
}

#[cfg(not(unix))]
fn open_stdout() -> io::Result<impl Write> {
    Ok(io::stdout().lock())
}

/// Keeps each write short. For a long one Linux caches the file in huge pages, which a virtual machine
/// may take ten times as long to supply.
#[cfg(unix)]
struct InPieces(std::fs::File);

#[cfg(unix)]
impl Write for InPieces {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        const LONGEST: usize = 128 << 10;
        self.0.write(&bytes[..bytes.len().min(LONGEST)])
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

pub(crate) fn write_stderr(text: &str) {
    // There is nowhere left to report a failure.
    let _ = io::stderr().write_all(text.as_bytes());
}
