//! Running tools, within limits, so that neither they nor their files outlive this process.

use std::fmt;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::time::{Duration, Instant};

const SHORTEST_PAUSE: Duration = Duration::from_micros(200);
const LONGEST_PAUSE: Duration = Duration::from_millis(10);
/// A shell exits with this plus the number of the signal that ended its command.
const SIGNAL_BASE: i32 = 128;

/// What must be cleared away if this process is told to stop.
struct Leftovers {
    leaders: Vec<u32>,
    folders: Vec<PathBuf>,
}

fn leftovers() -> MutexGuard<'static, Leftovers> {
    static ALL: Mutex<Leftovers> =
        Mutex::new(Leftovers { leaders: Vec::new(), folders: Vec::new() });
    static WATCH: Once = Once::new();
    WATCH.call_once(group::watch_for_signals);
    ALL.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Holds an interrupt back until `work` is done.
pub(crate) fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    let _held = leftovers();
    work()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Exited(i32),
    Crashed(ExitStatus),
    OutOfTime,
    TooMuchOutput,
}

impl Ending {
    pub(crate) const SUCCESS: Self = Self::Exited(0);
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exited(code) => write!(f, "exits with status {code}"),
            Self::Crashed(status) => write!(f, "crashes ({status})"),
            Self::OutOfTime => write!(f, "runs out of time"),
            Self::TooMuchOutput => write!(f, "prints too much"),
        }
    }
}

/// A running tool. Dropping it ends the tool, and the processes that it started.
pub(crate) struct Process(Child);

impl Process {
    pub(crate) fn start(command: &mut Command) -> io::Result<Self> {
        let mut leftovers = leftovers();
        let child = group::lead(command).spawn()?;
        leftovers.leaders.push(child.id());
        Ok(Self(child))
    }

    /// Waits for the tool to end, or to put more than `most_bytes` into one of its `outputs`.
    pub(crate) fn wait(
        mut self,
        time_limit: Duration,
        outputs: [&File; 2],
        most_bytes: u64,
    ) -> io::Result<Ending> {
        let started = Instant::now();
        while started.elapsed() < time_limit {
            let status = self.0.try_wait()?;
            if outputs[0].metadata()?.len().max(outputs[1].metadata()?.len()) > most_bytes {
                return Ok(Ending::TooMuchOutput);
            }
            if let Some(status) = status {
                let code = status.code().filter(|code| (0..=SIGNAL_BASE).contains(code));
                return Ok(code.map_or(Ending::Crashed(status), Ending::Exited));
            }
            std::thread::sleep((started.elapsed() / 32).clamp(SHORTEST_PAUSE, LONGEST_PAUSE));
        }
        Ok(Ending::OutOfTime)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // On Unix, what a tool has left running can still be found after its end.
        if cfg!(unix) || !matches!(self.0.try_wait(), Ok(Some(_))) {
            group::kill(self.0.id());
        }
        // These fail only if the process has ended meanwhile.
        let _ = self.0.kill().and_then(|()| self.0.wait());
        leftovers().leaders.retain(|&id| id != self.0.id());
    }
}

/// A temporary folder, which an interrupt removes too.
pub(crate) struct ScratchFolder(tempfile::TempDir);

impl ScratchFolder {
    pub(crate) fn new() -> io::Result<Self> {
        let mut leftovers = leftovers();
        let folder =
            tempfile::Builder::new().prefix("mlir-text-").tempdir().map_err(blame_folder)?;
        leftovers.folders.push(folder.path().to_owned());
        Ok(Self(folder))
    }

    pub(crate) fn path(&self) -> &Path {
        self.0.path()
    }

    /// Makes a file in it.
    pub(crate) fn add(&self, name: impl AsRef<Path>, text: &[u8]) -> io::Result<PathBuf> {
        let path = self.path().join(name);
        uninterrupted(|| std::fs::write(&path, text)).map_err(blame_folder)?;
        Ok(path)
    }
}

impl Drop for ScratchFolder {
    fn drop(&mut self) {
        let mut leftovers = leftovers();
        let _ = std::fs::remove_dir_all(self.path());
        leftovers.folders.retain(|folder| folder != self.path());
    }
}

/// A file without a name that holds `text`. Unlike a pipe, it cannot fill up, or be held open by a
/// process that a tool started.
pub(crate) fn scratch_file(text: &[u8]) -> io::Result<File> {
    let filled = |mut file: File| file.write_all(text).and(file.rewind()).map(|()| file);
    tempfile::tempfile().and_then(filled).map_err(blame_folder)
}

/// Says that the tool is not at fault.
fn blame_folder(error: io::Error) -> io::Error {
    let folder = std::env::temp_dir();
    io::Error::other(format!("cannot write a temporary file in {}: {error}", folder.display()))
}

pub(crate) fn contents(mut file: &File, most_bytes: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(most_bytes).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(crate) use group::forbid_core_dumps;

/// Each tool leads a process group, which its children join. A group no longer gets the terminal's
/// Ctrl-C, so a thread here ends the groups when this process is told to stop.
#[cfg(unix)]
mod group {
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    use rustix::process::{
        Pid, Resource, Rlimit, Signal, getrlimit, kill_process_group, setrlimit,
    };
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;

    pub(super) fn lead(command: &mut Command) -> &mut Command {
        command.process_group(0)
    }

    pub(super) fn kill(leader: u32) {
        if let Some(leader) = leader.try_into().ok().and_then(Pid::from_raw) {
            let _ = kill_process_group(leader, Signal::KILL);
        }
    }

    pub(super) fn watch_for_signals() {
        let wanted =
            [SIGINT, SIGQUIT, SIGTERM].into_iter().chain(ends_at_hangup().then_some(SIGHUP));
        let Ok(mut signals) = Signals::new(wanted) else { return };
        std::thread::spawn(move || {
            for signal in signals.forever() {
                // The lock is held to the end, so that no further tool starts.
                let leftovers = super::leftovers();
                leftovers.leaders.iter().for_each(|&leader| kill(leader));
                leftovers.folders.iter().for_each(|folder| _ = std::fs::remove_dir_all(folder));
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        });
    }

    /// False under `nohup`, and where the system does not tell.
    fn ends_at_hangup() -> bool {
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        let ignored = status
            .lines()
            .find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
        ignored.is_some_and(|signals| signals & 1 << (SIGHUP - 1) == 0)
    }

    /// For tools that are about to crash hundreds of times.
    pub(crate) fn forbid_core_dumps() {
        let _ = setrlimit(Resource::Core, Rlimit { current: Some(0), ..getrlimit(Resource::Core) });
    }
}

/// Ctrl-C reaches every process of the console by itself.
#[cfg(not(unix))]
mod group {
    use std::process::Command;

    pub(super) fn lead(command: &mut Command) -> &mut Command {
        command
    }

    pub(super) fn kill(leader: u32) {
        let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &leader.to_string()]).output();
    }

    pub(super) fn watch_for_signals() {}

    pub(crate) fn forbid_core_dumps() {}
}
