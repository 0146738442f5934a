//! The time and memory of a whole process, by GNU `time`.

use std::error::Error;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::process::Command;
use std::time::Instant;

pub struct Run {
    pub seconds: f64,
    pub megabytes: f64,
}

pub fn run(
    program: &str,
    options: &[impl AsRef<OsStr>],
    file: &str,
) -> Result<Run, Box<dyn Error>> {
    let scratch = tempfile::tempdir()?;
    let peak = scratch.path().join("peak");
    let mut command = Command::new("time");
    command.args(["-f", "%M", "-o"]).arg(&peak).arg(program).args(options).arg(file);
    command.stdout(File::create(scratch.path().join("output"))?);
    let started = Instant::now();
    let status = command.status().map_err(|error| format!("cannot run GNU time: {error}"))?;
    let seconds = started.elapsed().as_secs_f64();
    if !status.success() {
        return Err(format!("{program} failed, so there is nothing to compare").into());
    }
    let kibibytes: f64 = fs::read_to_string(peak)?.trim().parse()?;
    Ok(Run { seconds, megabytes: kibibytes * 1024.0 / 1e6 })
}

pub fn median(measures: impl Iterator<Item = f64>) -> f64 {
    let mut measures: Vec<f64> = measures.collect();
    measures.sort_by(f64::total_cmp);
    measures[measures.len() / 2]
}
