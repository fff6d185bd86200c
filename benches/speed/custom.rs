//! `custom` against its own JavaScript baseline, and how its cost grows with the armies.

use std::{fs, process::Command};

use duelyard::prelude::Fight;
use serde_json::Value;

use crate::{
    brawl::largest_map,
    rig::{Result, rounds_of, seconds, ticks, time_and_memory},
};

const GAMES: &str = "../shared/oracle/custom";
const ROUNDS: usize = 5;

/// Armies with areas, statuses, triggers and summons.
const AUTOBATTLER: &str = "data/custom/autobattler.json";
const SPELLCASTERS: [&str; 2] = [
    "bulwark*32+lancer*16+cleric*16+drake*16+pyromancer*24+stormcaller*24",
    "ogre*24+slime*32+ranger*32+assassin*16+necromancer*24",
];

/// A game, two armies, and the runs that take the baseline about two seconds.
const ROWS: [(&str, &str, &str, u32); 4] = [
    ("starcraft", "Marine*3", "Marine*3", 2500),
    ("starcraft", "Stalker*3+Zealot*5", "Stalker*3+Zealot*5", 300),
    ("aoe2", "Champion*20", "Champion*20", 150),
    ("aoe2", "Paladin*20", "Arbalester*20", 50),
];

/// A game, and the unit of each army.
const KINDS: [(&str, &str, &str); 4] = [
    ("starcraft", "Marine", "Marine"),
    ("starcraft", "Zealot", "Zergling"),
    ("aoe2", "Champion", "Champion"),
    ("aoe2", "Paladin", "Arbalester"),
];

fn batch(game: &str, a: &str, b: &str, runs: u32) -> String {
    format!("--catalogue {GAMES}/{game} fight {a} {b} --runs {runs}")
}

/// Our fights a second on one thread, start-up and all.
fn ours(game: &str, a: &str, b: &str, runs: u32) -> Result<f64> {
    Ok(f64::from(runs) / seconds(&(batch(game, a, b, runs) + " --threads 1"))?)
}

fn baseline(game: &str, a: &str, b: &str, runs: u32) -> Result<f64> {
    let arguments = [
        "../shared/baseline/custom.mjs",
        &format!("{GAMES}/{game}"),
        "odds",
        a,
        b,
        &runs.to_string(),
    ];
    let report: Value =
        serde_json::from_slice(&Command::new("node").args(arguments).output()?.stdout)?;
    Ok(report["fights_per_cpu_second"]
        .as_f64()
        .ok_or("the baseline gave no speed")?)
}

pub fn speed() -> Result {
    for (game, a, b, runs) in ROWS {
        println!("  {a} against {b}");
        rounds_of(
            ROUNDS,
            [
                ("  baseline, fights per CPU second", 0),
                ("  ours", 0),
                ("  times the baseline", 1),
            ],
            || {
                let (baseline, ours) = (baseline(game, a, b, runs)?, ours(game, a, b, 20 * runs)?);
                Ok([baseline, ours, ours / baseline])
            },
        )?;
    }
    for ((game, a, b), small) in KINDS
        .into_iter()
        .flat_map(|kinds| [2, 3, 6, 12].map(|small| (kinds, small)))
    {
        let speed =
            |count: u32, runs| ours(game, &format!("{a}*{count}"), &format!("{b}*{count}"), runs);
        let row = format!(
            "{a} against {b}: the cost of {} a side, times that of {small}",
            10 * small
        );
        rounds_of(3, [(&row, 1)], || {
            Ok([speed(small, 36_000 / small)? / speed(10 * small, 1200 / small)?])
        })?;
    }
    for (game, a, b) in KINDS {
        let (a, b) = (format!("{a}*128"), format!("{b}*128"));
        println!("  {a} against {b}");
        ticks(|_| Fight::new("custom", &a, &b).catalogue(format!("{GAMES}/{game}")))?;
        time_and_memory(
            "200 runs on two threads",
            &(batch(game, &a, &b, 200) + " --threads 2"),
        )?;
    }
    let folder = tempfile::tempdir()?;
    let largest = folder.path().join("largest.txt");
    fs::write(&largest, largest_map())?;
    for (map, name) in [
        ("none", "the open floor"),
        (&*largest.to_string_lossy(), "64 by 64"),
    ] {
        let [a, b] = SPELLCASTERS;
        println!("  the auto-battler, 128 a side, on {name}");
        // Each round has another `mud_mult`, so that it finds nothing that the last one worked out.
        ticks(|round| {
            Fight::new("custom", a, b)
                .catalogue(AUTOBATTLER)
                .set("map", map)
                .set("mud_mult", 2.0 + round / 100.0)
        })?;
        time_and_memory(
            "20 runs on two threads",
            &format!("--catalogue {AUTOBATTLER} fight {a} {b} --map {map} --runs 20 --threads 2"),
        )?;
    }
    Ok(())
}
