//! The lab's speed. `pvp` is compared with a JavaScript baseline that plays the same duels in the
//! same run. Needs `node` and `../shared`. Run it with `cargo bench --no-default-features -F bench`, and add
//! `-- NAME` for one part.
//!
//! The baseline reports the CPU time of its duels. Ours is the wall time of the whole process on
//! one thread, which is never less than its CPU time.

mod answers;
mod armies;
mod brawl;
mod custom;
mod rig;

use std::fs;

use rig::{CATALOGUE, Result, baseline, fights, json, rounds, seconds, time_and_memory};
use serde_json::{Value, json};

type Part = (&'static str, fn() -> Result);

const PARTS: &[Part] = &[
    ("pvp", pvp),
    ("answers", answers::speed),
    ("formula", brawl::formula),
    ("brawl", brawl::speed),
    ("kiting", brawl::kiting),
    ("custom", custom::speed),
    ("armies", armies::speed),
    ("spots", spots),
    ("team", team),
    ("go", go),
    ("go-2019", go_2019),
    ("afk", afk),
    ("dungeon", dungeon),
    ("chain", chain),
    ("loading", loading),
];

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
    rounds(rows, || {
        let baseline = baseline()?;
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
    time_and_memory(
        "the whole matrix at 40 runs, two threads",
        &matrix("--runs 40 --threads 2"),
    )?;
    time_and_memory(
        "the whole matrix at 400 runs, two threads",
        &matrix("--runs 400 --threads 2"),
    )
}

fn spots() -> Result {
    let line = format!("--catalogue {CATALOGUE} spots golem:level=80 --runs 200 --threads 1");
    rounds([("200 runs a wild, in seconds", 3)], || {
        Ok([seconds(&line)?])
    })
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
    time_and_memory("the search on two threads", &line)?;
    let found = json(&line)?;
    println!(
        "  against random teams, the best wins {} and the highest stat totals {}",
        found["win_rate"], found["by_stats"]["win_rate"]
    );
    println!("  the best against those: {}", found["head_to_head"]);
    Ok(())
}

/// Times a command that plays fights on one thread, start-up and all.
fn speed(line: &str) -> Result {
    let fights = fights(line)?;
    rounds([("fights per CPU second", 0)], || {
        Ok([fights / seconds(&format!("{line} --threads 1"))?])
    })
}

/// Every battle is of a new pairing, so each pays for its two automatic movesets.
fn go_2019() -> Result {
    let matrix = "matrix --rules go-2019 --catalogue ../shared/real/pvpoke-gamemaster.json";
    speed(matrix)?;
    time_and_memory(
        "the matrix of all 1,197 released forms, two threads",
        &format!("{matrix} --threads 2"),
    )
}

/// Start-up is mostly the reading of the game master. The baseline's figure has none.
fn go() -> Result {
    // One run is a twentieth as long as the baseline's, and by itself varies too much.
    let repeated = |line: &str| (0..10).map(|_| seconds(line)).collect::<Result<Vec<_>>>();
    let mean = |times: &[f64]| times.iter().sum::<f64>() / times.len() as f64;
    let rules = "--rules go --catalogue ../shared/real/pvpoke-gamemaster-2026-11.json";
    let matrix = format!(
        "matrix {rules} --pool ../shared/real/pvpoke-rankings-great-2026-11.json --threads 1"
    );
    let rows = [
        ("baseline, duels per CPU second", 0),
        ("the matrix of 300, battles per CPU second", 0),
        ("times the baseline, start-up and all", 1),
        ("the same of the first run alone", 1),
        ("times the baseline, start-up aside", 1),
    ];
    let battles = fights(&matrix)?;
    rounds(rows, || {
        let (baseline, times) = (baseline()?, repeated(&matrix)?);
        let whole = mean(&times);
        let (ours, start_up) = (
            battles / whole,
            mean(&repeated(&format!("{matrix} --first 2"))?),
        );
        Ok([
            baseline,
            ours,
            ours / baseline,
            battles / times[0] / baseline,
            battles / (whole - start_up) / baseline,
        ])
    })?;
    time_and_memory(
        "the ranking of all 1,156, two threads",
        &format!("rank {rules} --threads 2"),
    )
}

fn afk() -> Result {
    speed("matrix --rules afk --runs 20")?;
    time_and_memory(
        "the whole matrix at 100 runs, two threads",
        "matrix --rules afk --runs 100 --threads 2",
    )
}

fn dungeon() -> Result {
    speed("matrix --rules dungeon --first 20 --runs 20000")?;
    memory_by_runs("--rules dungeon warrior:level=5 goo")
}

fn chain() -> Result {
    let teams = "--rules chain knight+medic+adder berserker+bard+witch";
    println!(" lone dolls");
    speed("matrix --rules chain --runs 4000")?;
    println!(" three against three");
    speed(&format!("fight {teams} --runs 100000"))?;
    memory_by_runs(teams)
}

fn memory_by_runs(pairing: &str) -> Result {
    [200_000, 2_000_000].into_iter().try_for_each(|runs| {
        time_and_memory(
            &format!("{runs} runs"),
            &format!("fight {pairing} --runs {runs}"),
        )
    })
}

/// The large catalogue is the real one's creatures ten times over, under new names and ids.
fn loading() -> Result {
    let folder = tempfile::tempdir()?;
    let real: Value = serde_json::from_slice(&fs::read(CATALOGUE)?)?;
    let creatures = real["creatures"]
        .as_array()
        .ok_or("the catalogue has no creatures")?;
    for times in [1_u64, 10] {
        let copies = (0..times).flat_map(|copy| {
            creatures.iter().map(move |one| {
                let mut one = one.clone();
                one["pokeId"] = json!(one["pokeId"].as_u64().unwrap_or_default() + 100_000 * copy);
                one["name"] = json!(format!(
                    "{} {copy}",
                    one["name"].as_str().unwrap_or_default()
                ));
                one
            })
        });
        let path = folder.path().join(times.to_string()).display().to_string();
        fs::write(
            format!("{path}.json"),
            json!({"creatures": Vec::from_iter(copies)}).to_string(),
        )?;
        seconds(&format!("export {path} --catalogue {path}.json"))?;
    }
    let load = |name: &str| {
        seconds(&format!(
            "show 1 --catalogue {}",
            folder.path().join(name).display()
        ))
    };
    rounds(
        [
            ("482 species from JSON, in ms", 1),
            ("4,820, times that", 1),
            ("482 species from CSV, in ms", 1),
            ("4,820, times that", 1),
        ],
        || {
            let (json, csv) = (load("1.json")?, load("1")?);
            Ok([
                1000.0 * json,
                load("10.json")? / json,
                1000.0 * csv,
                load("10")? / csv,
            ])
        },
    )
}
