//! Times `mlir-text log` on a log of 50 MB, and shows that its memory does not grow with the dumps.
//!
//!     cargo bench --bench log -- LOG TEXT [OTHER-MLIR-TEXT]
//!
//! LOG is repeated up to that size, and TEXT is what `--find` looks for. It needs GNU `time`.

mod process;

use std::error::Error;
use std::{env, fs};

const BYTES: usize = 50_000_000;
const RUNS: usize = 9;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).filter(|it| it != "--bench").collect();
    let [log, text, other @ ..] = &arguments[..] else {
        return Err("usage: cargo bench --bench log -- LOG TEXT [OTHER-MLIR-TEXT]".into());
    };
    let (folder, once) = (tempfile::tempdir()?, fs::read(log)?);
    let path = |name: &str| folder.path().join(name).to_string_lossy().into_owned();
    let (large, larger, page) = (path("large.log"), path("larger.log"), path("page.html"));
    let copies = BYTES.div_ceil(once.len().max(1));
    fs::write(&large, once.repeat(copies))?;
    fs::write(&larger, once.repeat(4 * copies))?;

    let ours = env!("CARGO_BIN_EXE_mlir-text");
    let mut jobs = vec![
        ("table", ours, vec!["log"], &large),
        ("table, four times the log", ours, vec!["log"], &larger),
        ("--find", ours, vec!["log", "--find", text], &large),
        ("--html", ours, vec!["log", "--html", &page], &large),
    ];
    jobs.extend(
        other.iter().map(|other| ("table, the other program", &**other, vec!["log"], &large)),
    );
    println!("{:.1} MB of log", (once.len() * copies) as f64 / 1e6);
    for (name, program, words, file) in jobs {
        let runs = (0..RUNS).map(|_| process::run(program, &words, file));
        let runs: Vec<_> = runs.collect::<Result<_, _>>()?;
        let seconds = process::median(runs.iter().map(|run| run.seconds));
        let megabytes = process::median(runs.iter().map(|run| run.megabytes));
        println!("{name:<26} {seconds:7.3} s {megabytes:7.1} MB");
    }
    println!("{:.1} MB of page", fs::metadata(page)?.len() as f64 / 1e6);
    Ok(())
}
