//! Running the baseline and the binary, and printing what the rounds show.

use std::{
    error::Error,
    fs,
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use bevy::app::App;
use duelyard::prelude::*;
use serde_json::Value;

pub type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

pub const CATALOGUE: &str = "../shared/real/poke-idle-world.json";
const ROUNDS: usize = 9;

/// The JavaScript baseline's `pvp` duels per CPU second.
pub fn baseline() -> Result<f64> {
    let output = Command::new("node")
        .args([
            "../shared/baseline/pvp.mjs",
            CATALOGUE,
            "matrix",
            "100",
            "20",
        ])
        .output()?;
    let report: Value = serde_json::from_slice(&output.stdout)?;
    Ok(report["duels_per_cpu_second"]
        .as_f64()
        .ok_or("the baseline gave no speed")?)
}

/// Runs `measure` round after round. `rows` name its measures, each with its decimals.
pub fn rounds<const N: usize>(
    rows: [(&str, usize); N],
    measure: impl Fn() -> Result<[f64; N]>,
) -> Result {
    rounds_of(ROUNDS, rows, measure)
}

pub fn rounds_of<const N: usize>(
    count: usize,
    rows: [(&str, usize); N],
    measure: impl Fn() -> Result<[f64; N]>,
) -> Result {
    let mut rounds: Vec<[f64; N]> = (0..count).map(|_| measure()).collect::<Result<_>>()?;
    for (place, (what, decimals)) in rows.into_iter().enumerate() {
        rounds.sort_by(|a, b| a[place].total_cmp(&b[place]));
        let [least, median, most] = [0, count / 2, count - 1].map(|round| rounds[round][place]);
        println!(
            "  {what}: {median:.decimals$} ({least:.decimals$} to {most:.decimals$} in {count} rounds)"
        );
    }
    Ok(())
}

fn duelyard(line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_duelyard"));
    command
        .args(line.split(' '))
        .arg("--json")
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    command
}

pub fn json(line: &str) -> Result<Value> {
    Ok(serde_json::from_slice(
        &duelyard(line).stdout(Stdio::piped()).output()?.stdout,
    )?)
}

/// How many fights a matrix or a batch says that it has played. A matrix may play both orders of a pairing.
pub fn fights(line: &str) -> Result<f64> {
    let report = json(line)?;
    let count = report["duels"].as_f64().or(report["runs"].as_f64());
    Ok(count.ok_or_else(|| format!("`duelyard {line}` gives no count"))?)
}

pub fn seconds(line: &str) -> Result<f64> {
    let start = Instant::now();
    if !duelyard(line).status()?.success() {
        return Err(format!("`duelyard {line}` failed").into());
    }
    Ok(start.elapsed().as_secs_f64())
}

/// Prints a line's time and its peak of resident memory, which is known on Linux only.
pub fn time_and_memory(what: &str, line: &str) -> Result {
    let (start, mut child, mut peak) = (Instant::now(), duelyard(line).spawn()?, None::<u64>);
    while child.try_wait()?.is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        peak = peak.max(line.and_then(|line| line.trim_end_matches("kB").trim().parse().ok()));
        thread::sleep(Duration::from_millis(3));
    }
    if !child.wait()?.success() {
        return Err(format!("`duelyard {line}` failed").into());
    }
    let memory = peak.map_or("memory unknown".to_owned(), |kb| {
        format!("{} MB at most", kb / 1000)
    });
    println!("  {what}: {:.1} s, {memory}", start.elapsed().as_secs_f64());
    Ok(())
}

/// Prints how long the ticks of the systems take, in the fight that `fight` gives for each round's number.
pub fn ticks(fight: impl Fn(f64) -> Fight) -> Result {
    let round = std::cell::Cell::new(0.0);
    rounds(
        [
            ("a tick on average, in ms", 3),
            ("the slowest tick but the first", 3),
        ],
        || {
            round.set(round.get() + 1.0);
            let fight = fight(round.get());
            let mut app = App::new();
            let world = app.add_plugins(ArenaPlugin::manual()).world_mut();
            world.start_fight(&fight)?;
            let mut times = Vec::new();
            while !world.contains_resource::<FightResult>() {
                let start = Instant::now();
                world.tick_fight(1);
                times.push(1000.0 * start.elapsed().as_secs_f64());
            }
            // The last tick also writes the whole log as text.
            times.pop();
            Ok([
                times.iter().sum::<f64>() / times.len() as f64,
                times[1..].iter().copied().fold(0.0, f64::max),
            ])
        },
    )
}

/// The CPU seconds that a command takes, and its answer.
pub fn ask(line: &str) -> Result<(f64, Value)> {
    let before = childrens_cpu_seconds()?;
    let answer = json(line)?;
    Ok((childrens_cpu_seconds()? - before, answer))
}

/// Linux counts them in hundredths, as the 16th and 17th fields.
fn childrens_cpu_seconds() -> Result<f64> {
    let status = fs::read_to_string("/proc/self/stat")?;
    let from_third = status.rsplit(") ").next().unwrap_or_default().split(' ');
    Ok(from_third
        .skip(13)
        .take(2)
        .flat_map(str::parse::<f64>)
        .sum::<f64>()
        / 100.0)
}
