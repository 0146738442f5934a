//! Races `ir-fmt`, or a command of `mlir-text`, against `mlir-opt` on one file, as whole processes.
//!
//!     cargo bench --bench compare -- FILE [COMMAND] [OPTIONS] [-- MLIR-OPT OPTIONS]
//!
//! It needs GNU `time`. `MLIR_OPT` names the rival, which is `mlir-opt-22` by default.

mod process;

use std::error::Error;
use std::process::ExitCode;
use std::{array, env};

use process::{Run, run};

const RUNS: usize = 9;
const USAGE: &str = "cargo bench --bench compare -- FILE [COMMAND] [OPTIONS] [-- MLIR-OPT OPTIONS]";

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
    let median = |measure: &dyn Fn(&[Run; 2]) -> f64| process::median(pairs.iter().map(measure));
    for (side, name) in [name, &rival].into_iter().enumerate() {
        let (seconds, peak) = (median(&|it| it[side].seconds), median(&|it| it[side].megabytes));
        println!("{name:<12} {seconds:7.3} s {peak:7.1} MB");
    }
    let faster = median(&|[ours, theirs]| theirs.seconds / ours.seconds);
    let memory = median(&|[ours, theirs]| ours.megabytes / theirs.megabytes);
    println!("{faster:.1} times as fast, in {memory:.2} of the memory (medians of {RUNS} runs)");
    Ok(())
}
