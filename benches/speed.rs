//! The lab's speed, as a ratio to the JavaScript baseline in the same run. Needs `node` and
//! `../shared`. Run it with `cargo bench --no-default-features`.
//!
//! The baseline reports the CPU time of its duels. Ours is the wall time of the whole process on
//! one thread, which is never less than its CPU time.

use std::{
    error::Error,
    fs,
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const CATALOGUE: &str = "../shared/real/poke-idle-world.json";
const ROUNDS: usize = 15;
/// Among the first 100 creatures.
const PAIRINGS: f64 = 100.0 * 99.0 / 2.0;

fn main() -> Result<()> {
    let mut rounds: Vec<[f64; 5]> = Vec::new();
    for _ in 0..ROUNDS {
        let baseline = baseline()?;
        let start_up = seconds("--first 2 --runs 1 --threads 1")?;
        let same_work =
            20.0 * PAIRINGS / (seconds("--first 100 --runs 20 --threads 1")? - start_up);
        let one = 400.0 * PAIRINGS / seconds("--first 100 --runs 400 --threads 1")?;
        let two = 400.0 * PAIRINGS / seconds("--first 100 --runs 400 --threads 2")?;
        rounds.push([
            baseline,
            one,
            same_work / baseline,
            one / baseline,
            two / one,
        ]);
    }
    println!("The median of {ROUNDS} interleaved rounds, with the least and the most:");
    for (place, (what, decimals)) in [
        ("baseline, duels per CPU second", 0),
        ("ours, duels per CPU second", 0),
        ("times the baseline, at its 20 runs, start-up aside", 1),
        ("times the baseline, at 400 runs, start-up and all", 1),
        ("two threads, times one", 2),
    ]
    .into_iter()
    .enumerate()
    {
        rounds.sort_by(|a, b| a[place].total_cmp(&b[place]));
        let [least, median, most] = [0, ROUNDS / 2, ROUNDS - 1].map(|round| rounds[round][place]);
        println!("  {what}: {median:.decimals$} ({least:.decimals$} to {most:.decimals$})");
    }

    println!("The whole matrix, on two threads:");
    for runs in [40, 400] {
        let (time, memory) = time_and_memory(&format!("--runs {runs} --threads 2"))?;
        let memory = memory.map_or("memory unknown".to_owned(), |kb| {
            format!("{} MB at most", kb / 1000)
        });
        println!("  {runs} runs: {:.1} s, {memory}", time.as_secs_f64());
    }
    Ok(())
}

fn baseline() -> Result<f64> {
    let output = Command::new("node")
        .args([
            "../shared/baseline/pvp.mjs",
            CATALOGUE,
            "matrix",
            "100",
            "20",
        ])
        .output()?;
    let report: serde_json::Value = serde_json::from_slice(&output.stdout)?;
    Ok(report["duels_per_cpu_second"]
        .as_f64()
        .ok_or("the baseline gave no speed")?)
}

fn matrix(options: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_duelyard"));
    command
        .args(["--catalogue", CATALOGUE, "matrix", "--json"])
        .args(options.split(' '))
        .stdout(Stdio::null());
    command
}

fn seconds(options: &str) -> Result<f64> {
    let start = Instant::now();
    if !matrix(options).status()?.success() {
        return Err("the matrix failed".into());
    }
    Ok(start.elapsed().as_secs_f64())
}

/// The peak of resident memory, in kB, is known on Linux only.
fn time_and_memory(options: &str) -> Result<(Duration, Option<u64>)> {
    let (start, mut child, mut peak) = (Instant::now(), matrix(options).spawn()?, None);
    while child.try_wait()?.is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        peak = peak.max(line.and_then(|line| line.trim_end_matches("kB").trim().parse().ok()));
        thread::sleep(Duration::from_millis(3));
    }
    Ok((start.elapsed(), peak))
}
