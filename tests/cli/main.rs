//! The commands, run as a user runs them.

mod canonical;
#[cfg(unix)]
mod checks;
mod config;
mod diff;
#[cfg(unix)]
mod docs;
mod extract;
mod extremes;
mod format;
#[cfg(unix)]
mod git;
mod graph;
#[cfg(unix)]
mod import;
mod lint;
mod log;
mod reduce;
mod roundtrip;
mod server;
#[cfg(unix)]
mod stored;
#[cfg(unix)]
mod write;

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

const IR_FMT: &str = env!("CARGO_BIN_EXE_ir-fmt");
const MLIR_TEXT: &str = env!("CARGO_BIN_EXE_mlir-text");
/// Where Debian puts `FileCheck` and `mlir-opt`, for the tests that are ignored by default.
#[cfg(unix)]
const LLVM_TOOLS: &str = "/usr/lib/llvm-22/bin";
const UNTIDY: &str = "%0=my.add %a,%b\n";
const TIDY: &str = "%0 = my.add %a, %b\n";

/// A scratch directory to run commands in.
struct Project(tempfile::TempDir);

#[derive(Debug)]
struct Run {
    /// `None` after a signal.
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

impl Project {
    fn with(files: &[(&str, &str)]) -> Self {
        let project = Self(tempfile::tempdir().unwrap());
        for (name, text) in files {
            fs::create_dir_all(project.path(name).parent().unwrap()).unwrap();
            fs::write(project.path(name), text).unwrap();
        }
        project
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn run(&self, command: &mut Command, stdin: &str) -> Run {
        command.current_dir(self.0.path());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        // A command that refuses its arguments does not read.
        let _ = child.stdin.take().unwrap().write_all(stdin.as_bytes());
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    fn fmt(&self, arguments: &[&str]) -> Run {
        self.fmt_stdin(arguments, "")
    }

    fn mlir_text(&self, arguments: &[&str], stdin: &str) -> Run {
        self.run(Command::new(MLIR_TEXT).args(arguments), stdin)
    }

    /// Runs a shell script in which `$FMT` is `ir-fmt`.
    #[cfg(unix)]
    #[track_caller]
    fn shell(&self, script: &str) -> Run {
        self.run(Command::new("sh").args(["-ec", script]).env("FMT", IR_FMT), "")
    }

    fn fmt_stdin(&self, arguments: &[&str], stdin: &str) -> Run {
        self.run(Command::new(IR_FMT).args(arguments), stdin)
    }
}

impl Run {
    #[track_caller]
    fn prints(&self, status: i32, stdout: &str) -> &Self {
        assert_eq!((self.status, &*self.stdout), (Some(status), stdout), "{}", self.stderr);
        self
    }

    #[track_caller]
    fn says(&self, part: &str) -> &Self {
        assert!(self.stderr.contains(part), "no {part:?} in:\n{}", self.stderr);
        self
    }
}

fn fmt(arguments: &[&str], stdin: &str) -> Run {
    Project::with(&[]).fmt_stdin(arguments, stdin)
}
