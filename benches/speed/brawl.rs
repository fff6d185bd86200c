//! The brawl beside the baseline, what a formula costs, and what smart kiting gains.

use std::fs;

use duelyard::prelude::*;

use crate::rig::{CATALOGUE, Result, baseline, fights, json, rounds, seconds, time_and_memory};

/// Sturdy creatures, whose fights last about three times as long as the baseline's duels.
const STURDY: &str = "machamp+alakazam+lapras,scizor+gengar+venusaur,snorlax+jolteon+starmie,\
    tauros+espeon+dragonite,golem+arcanine+exeggutor,gyarados+magneton+umbreon";
const HORDES: [&str; 2] = [
    "machamp*12+alakazam*10+lapras*10",
    "scizor*12+gengar*10+venusaur*10",
];

fn matrix(options: &str) -> Result<f64> {
    seconds(&format!(
        "--catalogue {CATALOGUE} --threads 1 matrix {options}"
    ))
}

pub fn speed() -> Result {
    let rows = [
        ("baseline, duels per CPU second", 0),
        ("one against one on the open floor, times the baseline", 1),
        (
            "the same with chase=own, which the duel's loop cannot play",
            1,
        ),
        (
            "three against three on pillars, of the baseline's creatures",
            2,
        ),
        ("the same with kiting=smart", 2),
        ("three against three on pillars, of sturdy creatures", 2),
    ];
    // The baseline plays the first 100 creatures. Those of one family are neighbours, so they are dealt apart.
    let mixed =
        Vec::from_iter((1..=33).map(|id| format!("{id}+{}+{}", id + 33, id + 66))).join(",");
    let lines = [
        "--first 100 --runs 100".to_owned(),
        "--first 100 --runs 100 --set chase=own".to_owned(),
        format!("--map pillars --only {mixed} --runs 200"),
        format!("--map pillars --only {mixed} --runs 40 --set kiting=smart"),
        format!("--map pillars --only {STURDY} --runs 4000"),
    ]
    .map(|options| format!("--catalogue {CATALOGUE} --threads 1 matrix --rules brawl {options}"));
    let counts: Vec<f64> = lines
        .iter()
        .map(|line| fights(line))
        .collect::<Result<_>>()?;
    rounds(rows, || {
        let (baseline, mut speeds) = (baseline()?, [0.0; 5]);
        for (place, line) in lines.iter().enumerate() {
            speeds[place] = counts[place] / seconds(line)?;
        }
        let [one, own, three, smart, sturdy] = speeds.map(|speed| speed / baseline);
        Ok([baseline, one, own, three, smart, sturdy])
    })?;

    let folder = tempfile::tempdir()?;
    let largest = folder.path().join("largest.txt");
    fs::write(&largest, largest_map())?;
    for (name, map) in [
        ("ruins", "ruins".to_owned()),
        ("64 by 64", largest.display().to_string()),
    ] {
        println!(" 32 against 32 on {name}");
        ticks(&map)?;
        let [a, b] = HORDES;
        time_and_memory(
            "200 runs, two threads",
            &format!("fight --rules brawl {a} {b} --map {map} --runs 200 --threads 2"),
        )?;
    }
    Ok(())
}

/// With a pillar on one tile in twenty.
pub fn largest_map() -> String {
    let tile = |x: u32, y: u32| match (x, y) {
        (8, 16..48) => 'A',
        (55, 16..48) => 'B',
        _ if (x + 7 * y).is_multiple_of(20) => '#',
        _ => '.',
    };
    (0..64)
        .flat_map(|y| (0..64).map(move |x| tile(x, y)).chain(['\n']))
        .collect()
}

/// Each round has another `mud_mult`, so that it finds none of the last round's walks.
fn ticks(map: &str) -> Result {
    crate::rig::ticks(|round| {
        Fight::new("brawl", HORDES[0], HORDES[1])
            .set("map", map)
            .set("mud_mult", 2.0 + round / 100.0)
    })
}

/// The formula is the game's rule, so that the fights are as long.
pub fn formula() -> Result {
    const RULE: &str = "((2*level/5+2)*power*a/d/50+2)*min(ceil(effect),1)*max(1/1.5,min(effect,1.5))\
        *max(0.5,1-d/600)*scale*1.15^(basic*(1-special))";
    let with_formula =
        format!("--first 200 --runs 100 --set knob.scale=3 --set damage_formula={RULE}");
    rounds(
        [("pvp with a damage_formula, times its speed without", 3)],
        || Ok([matrix("--first 200 --runs 100")? / matrix(&with_formula)?]),
    )
}

/// Every fifth kiter against every tenth melee.
pub fn kiting() -> Result {
    let options = format!("--catalogue {CATALOGUE} --set level=400");
    let ids = |archetype: &str, every: usize| -> Result<Vec<String>> {
        let rows = json(&format!(
            "{options} list creatures --where archetype={archetype}"
        ))?;
        Ok(rows
            .as_array()
            .into_iter()
            .flatten()
            .step_by(every)
            .map(|row| row["id"].to_string())
            .collect())
    };
    let (kiters, melees) = (ids("kiter", 5)?, ids("melee", 10)?);
    let pairs = Vec::from_iter(
        kiters
            .iter()
            .flat_map(|kiter| melees.iter().map(move |melee| format!("{kiter} {melee}"))),
    );
    println!("  {} pairings, 200 runs each", pairs.len());
    for (map, kiting) in ["none", "pillars"]
        .into_iter()
        .flat_map(|map| [(map, "game"), (map, "smart")])
    {
        let (mut cornered, mut wins) = (0.0, 0.0);
        for pair in &pairs {
            let heat = json(&format!(
                "{options} heat {pair} --runs 200 --map {map} --set chase=own --set kiting={kiting}"
            ))?;
            cornered += heat["cornered"][0].as_f64().ok_or("no share")?;
            wins += heat["win_rate_a"].as_f64().ok_or("no win rate")?;
        }
        let [cornered, wins] = [cornered, wins].map(|sum| 100.0 * sum / pairs.len() as f64);
        println!("  map={map} kiting={kiting}: cornered {cornered:.1}%, wins {wins:.1}%");
    }
    Ok(())
}
