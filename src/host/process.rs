//! A running tool that can be ended together with the processes that it started.

use std::io;
use std::process::{Child, Command, ExitStatus};

pub(crate) struct Process(Child);

impl Process {
    pub(crate) fn start(command: &mut Command) -> io::Result<Self> {
        group::spawn(command).map(Self)
    }

    /// `None` while it runs.
    pub(crate) fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.try_wait()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if !matches!(self.status(), Ok(Some(_))) {
            group::kill(&self.0);
            // These fail only if the process has ended meanwhile.
            let _ = self.0.kill().and_then(|()| self.0.wait());
        }
        group::forget(&self.0);
    }
}

/// Each tool leads a process group, which its children join. A group no longer gets the terminal's
/// Ctrl-C, so a thread here ends the groups when this process is told to stop.
#[cfg(unix)]
mod group {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};
    use std::sync::{Mutex, MutexGuard, Once, PoisonError};

    use rustix::process::{Pid, Signal, kill_process_group};
    use signal_hook::consts::{SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;

    fn running() -> MutexGuard<'static, Vec<Pid>> {
        static RUNNING: Mutex<Vec<Pid>> = Mutex::new(Vec::new());
        RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn spawn(command: &mut Command) -> io::Result<Child> {
        static WATCH: Once = Once::new();
        WATCH.call_once(watch_for_signals);
        let mut running = running();
        let child = command.process_group(0).spawn()?;
        running.push(Pid::from_child(&child));
        Ok(child)
    }

    pub(super) fn kill(leader: &Child) {
        let _ = kill_process_group(Pid::from_child(leader), Signal::KILL);
    }

    pub(super) fn forget(leader: &Child) {
        running().retain(|&pid| pid != Pid::from_child(leader));
    }

    fn watch_for_signals() {
        let Ok(mut signals) = Signals::new([SIGINT, SIGQUIT, SIGTERM]) else { return };
        std::thread::spawn(move || {
            for signal in signals.forever() {
                // The lock is held to the end, so that no further tool starts.
                let running = running();
                running.iter().for_each(|&pid| _ = kill_process_group(pid, Signal::KILL));
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        });
    }
}

#[cfg(not(unix))]
mod group {
    use std::io;
    use std::process::{Child, Command};

    pub(super) fn spawn(command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    pub(super) fn kill(leader: &Child) {
        let id = leader.id().to_string();
        let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &id]).output();
    }

    pub(super) fn forget(_: &Child) {}
}
