//! Races `ir-fmt`, or a command of `mlir-text`, against `mlir-opt` on one file, as whole processes.
//!
//!     cargo bench --bench compare -- FILE [COMMAND] [OPTIONS] [-- MLIR-OPT OPTIONS]
//!
//! It needs GNU `time`. `MLIR_OPT` names the rival, which is `mlir-opt-22` by default.

use std::error::Error;
use std::fs::{self, File};
use std::process::{Command, ExitCode};
use std::time::Instant;
use std::{array, env};

const RUNS: usize = 9;
const USAGE: &str = "cargo bench --bench compare -- FILE [COMMAND] [OPTIONS] [-- MLIR-OPT OPTIONS]";

struct Run {
    seconds: f64,
    megabytes: f64,
}

fn main() -> ExitCode {
    // Cargo adds `--bench`.
    let arguments: Vec<String> = env::args().skip(1).filter(|it| it != "--bench").collect();
    match compare(&arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn compare(arguments: &[String]) -> Result<(), Box<dyn Error>> {
    let (file, options) = arguments.split_first().ok_or(format!("usage: {USAGE}"))?;
    let mut options = options.splitn(2, |option| option == "--");
    let [ours, theirs] = array::from_fn(|_| options.next().unwrap_or_default());
    let (name, program) = match ours.first() {
        Some(word) if !word.starts_with('-') => ("mlir-text", env!("CARGO_BIN_EXE_mlir-text")),
        _ => ("ir-fmt", env!("CARGO_BIN_EXE_ir-fmt")),
    };
    let rival = env::var("MLIR_OPT").unwrap_or("mlir-opt-22".into());
    let theirs = [&["--allow-unregistered-dialect".to_owned()], theirs].concat();

    // Taking turns gives both the same share of whatever else the machine is doing.
    let pair = |_| Ok([run(program, ours, file)?, run(&rival, &theirs, file)?]);
    let pairs: Vec<[Run; 2]> = (0..RUNS).map(pair).collect::<Result<_, Box<dyn Error>>>()?;
    let median = |measure: &dyn Fn(&[Run; 2]) -> f64| {
        let mut measures: Vec<f64> = pairs.iter().map(measure).collect();
        measures.sort_by(f64::total_cmp);
        measures[RUNS / 2]
    };
    for (side, name) in [name, &rival].into_iter().enumerate() {
        let (seconds, peak) = (median(&|it| it[side].seconds), median(&|it| it[side].megabytes));
        println!("{name:<12} {seconds:7.3} s {peak:7.1} MB");
    }
    let faster = median(&|[ours, theirs]| theirs.seconds / ours.seconds);
    let memory = median(&|[ours, theirs]| ours.megabytes / theirs.megabytes);
    println!("{faster:.1} times as fast, in {memory:.2} of the memory (medians of {RUNS} runs)");
    Ok(())
}

fn run(program: &str, options: &[String], file: &str) -> Result<Run, Box<dyn Error>> {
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
