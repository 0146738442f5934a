//! Standard output and standard error, given to each input in its turn.

use std::io::{self, Write};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::Status;
use crate::host::streams::{write_stderr, write_stdout};
use crate::syntax::InOrder;

/// A run that ends sooner than this shows no progress bar.
const PATIENCE: Duration = Duration::from_millis(500);

/// A bar that appears on a terminal once a run has taken a while.
pub(super) struct ProgressLine(ProgressBar);

impl ProgressLine {
    pub(super) fn new(total: Option<u64>) -> Self {
        Self(ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden()))
    }

    /// For reading one input, whose size may not be known.
    pub(super) fn of_bytes(total: Option<u64>) -> Self {
        let template =
            if total.is_some() { "{wide_bar} {bytes}/{total_bytes}" } else { "{bytes} read" };
        let progress = Self::new(total);
        progress
            .0
            .set_style(ProgressStyle::with_template(template).expect("both templates are valid"));
        progress
    }

    pub(super) fn advance(&self, amount: u64) {
        if self.0.is_hidden() && self.0.elapsed() > PATIENCE {
            // This target draws only on a terminal.
            self.0.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.0.inc(amount);
    }

    /// Takes the bar away while something is printed.
    pub(super) fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        self.0.suspend(print)
    }
}

/// All that one input has to say.
#[derive(Default)]
pub(super) struct HeldOutput {
    pub(super) status: Status,
    pub(super) stdout: Vec<u8>,
    pub(super) stderr: String,
}

pub(super) struct Console {
    queue: Mutex<Queue>,
    turn_passed: Condvar,
    progress: ProgressLine,
}

#[derive(Default)]
struct Queue {
    outputs: InOrder<HeldOutput>,
    status: Status,
}

impl Console {
    pub(super) fn new(inputs: usize) -> Self {
        let progress = ProgressLine::new(Some(inputs as u64));
        Self { queue: Mutex::default(), turn_passed: Condvar::new(), progress }
    }

    /// Waits until every earlier input is shown, then writes straight to standard output.
    pub(super) fn stream(&self, turn: usize, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) {
        let waited =
            self.turn_passed.wait_while(self.queue(), |queue| queue.outputs.given() != turn);
        let _queue = waited.unwrap_or_else(PoisonError::into_inner);
        self.progress.suspend(|| write_stdout(write));
    }

    /// Shows `output` now if its turn has come, and otherwise when it does.
    pub(super) fn deliver(&self, turn: usize, output: HeldOutput) {
        let queue = &mut *self.queue();
        queue.status = queue.status.max(output.status);
        queue.outputs.insert(turn + 1, output);
        while let Some(output) = queue.outputs.pop() {
            if !output.stdout.is_empty() || !output.stderr.is_empty() {
                self.progress.suspend(|| {
                    write_stderr(&output.stderr);
                    write_stdout(|out| out.write_all(&output.stdout));
                });
            }
        }
        self.turn_passed.notify_all();
        self.progress.advance(1);
    }

    pub(super) fn finish(&self) -> Status {
        self.progress.0.finish_and_clear();
        self.queue().status
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
