//! The lab's speed, as a ratio to the JavaScript baseline in the same run. Needs `node` and
//! `../shared`. Run it with `cargo bench --no-default-features`, and add `-- NAME` for one part.
//!
//! The baseline reports the CPU time of its duels. Ours is the wall time of the whole process on
//! one thread, which is never less than its CPU time.

mod rig;

use std::fs;

use rig::{CATALOGUE, Result, json, rounds, seconds, weigh};
use serde_json::json;

type Part = (&'static str, fn() -> Result);

const PARTS: &[Part] = &[("pvp", pvp), ("spots", spots), ("team", team)];

fn main() -> Result {
    let asked: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    for (name, part) in PARTS {
        if asked.is_empty() || asked.iter().any(|asked| asked == name) {
            println!("{name}");
            part()?;
        }
    }
    Ok(())
}

fn pairings(entrants: u32) -> f64 {
    f64::from(entrants * (entrants - 1) / 2)
}

fn pvp() -> Result {
    let matrix = |options: &str| format!("--catalogue {CATALOGUE} matrix {options}");
    let rows = [
        ("baseline, duels per CPU second", 0),
        ("ours, duels per CPU second", 0),
        ("times the baseline, at its 20 runs, start-up aside", 1),
        ("times the baseline, at 400 runs, start-up and all", 1),
        ("two threads, times one", 2),
    ];
    rounds(rows, |baseline| {
        let start_up = seconds(&matrix("--first 2 --runs 1 --threads 1"))?;
        let same_work = 20.0 * pairings(100)
            / (seconds(&matrix("--first 100 --runs 20 --threads 1"))? - start_up);
        let one = 400.0 * pairings(100) / seconds(&matrix("--first 100 --runs 400 --threads 1"))?;
        let two = 400.0 * pairings(100) / seconds(&matrix("--first 100 --runs 400 --threads 2"))?;
        Ok([
            baseline,
            one,
            same_work / baseline,
            one / baseline,
            two / one,
        ])
    })?;
    weigh(
        "the whole matrix at 40 runs, two threads",
        &matrix("--runs 40 --threads 2"),
    )?;
    weigh(
        "the whole matrix at 400 runs, two threads",
        &matrix("--runs 400 --threads 2"),
    )
}

fn spots() -> Result {
    rounds(
        [
            ("200 runs a wild, in seconds", 3),
            ("as a share of the baseline's time for 20,000 duels", 2),
        ],
        |baseline| {
            let time = seconds(&format!(
                "--catalogue {CATALOGUE} spots golem:level=80 --runs 200 --threads 1"
            ))?;
            Ok([time, time * baseline / 20_000.0])
        },
    )
}

/// The box holds every fifth of the first 150 built-in creatures.
fn team() -> Result {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("box.json");
    let creatures = Vec::from_iter((1..=30).map(|place| json!({"game": "pokewg", "name": format!("no {place}"), "fighter": (5 * place).to_string()})));
    fs::write(
        &path,
        json!({"format": "duelyard-box", "version": 1, "creatures": creatures}).to_string(),
    )?;
    let line = format!("team --from {} --threads 2", path.display());
    weigh("the search on two threads", &line)?;
    let found = json(&line)?;
    println!(
        "  against the field, the best wins {} and the highest stat totals {}",
        found["win_rate"], found["by_stats"]["win_rate"]
    );
    println!("  the best against those: {}", found["head_to_head"]);
    Ok(())
}
