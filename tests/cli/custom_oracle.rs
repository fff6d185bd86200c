//! `custom` against the worked cases, the recorded fights and the JavaScript baseline in `../shared`.
//! Run these with `cargo test -- --ignored`.

use std::{fs, process::Command};

use serde_json::Value;

use crate::rig::*;

const GAMES: &str = "../shared/oracle/custom";

/// A fighter string as one word of a line.
fn word(army: &str) -> String {
    army.replace(' ', "␣")
}

fn odds(game: &str, a: &str, b: &str, options: &str) -> Value {
    json(&format!(
        "--catalogue {GAMES}/{game} fight {} {} {options}",
        word(a),
        word(b)
    ))
}

#[test]
#[ignore = "reads ../shared"]
fn every_worked_case_is_exact_on_any_seed_and_either_way_round() {
    let cases: Vec<Value> =
        serde_json::from_slice(&fs::read(format!("{GAMES}/cases/cases.json")).unwrap()).unwrap();
    assert!(cases.len() >= 42);
    for (case, seed) in cases
        .iter()
        .flat_map(|case| (0..4).map(move |seed| (case, seed)))
    {
        let setting = |(key, value): (&String, &Value)| {
            format!(
                " --set {key}={}",
                word(&value.as_str().map_or(value.to_string(), String::from))
            )
        };
        let settings = String::from_iter(case["set"].as_object().unwrap().iter().map(setting));
        // A map's marks are not swapped with the armies.
        let sides = if seed % 2 == 0 || case["set"].get("map").is_some() {
            ["a", "b"]
        } else {
            ["b", "a"]
        };
        let [a, b] = sides.map(|side| case[side].as_str().unwrap());
        let fight = odds("cases", a, b, &format!("--seed {seed}{settings}"));
        let winner = fight["winner"]
            .as_str()
            .map_or("draw", |winner| sides[usize::from(winner == "b")]);
        assert_eq!(
            (winner, &fight["duration_ms"]),
            (case["winner"].as_str().unwrap(), &case["duration_ms"]),
            "{case}"
        );
        for (place, side) in sides.into_iter().enumerate() {
            let hp = Vec::from_iter(
                column(&fight["sides"][place]["units"], "hp")
                    .into_iter()
                    .map(number),
            );
            assert_eq!(
                hp,
                Vec::from_iter(case["hp"][side].as_array().unwrap().iter().map(number)),
                "{case}"
            );
        }
    }
}

/// Each recorded fight's two armies and its winner.
fn recorded() -> Vec<Vec<String>> {
    let table = fs::read_to_string(format!("{GAMES}/aoe2/fights.csv")).unwrap();
    table
        .lines()
        .skip(1)
        .map(|line| line.split(',').map(String::from).collect())
        .collect()
}

#[test]
#[ignore = "reads ../shared"]
fn most_winners_of_the_recorded_fights_are_called() {
    let is_called = |fight: &&Vec<String>| {
        (number(&odds("aoe2", &fight[0], &fight[1], "--runs 100")["win_rate_a"]) > 0.5)
            == (fight[2] == "a")
    };
    let (fights, called) = (
        recorded().len(),
        recorded().iter().filter(is_called).count(),
    );
    println!("{called} of {fights}");
    assert!(fights == 51 && called >= 46, "{called} of {fights}");
}

#[test]
#[ignore = "reads ../shared"]
fn three_stalkers_lose_to_five_zealots_standing_and_win_kiting() {
    for map in ["none", "map.txt"] {
        let rate = |stalkers| {
            number(
                &odds(
                    "starcraft",
                    stalkers,
                    "Zealot*5",
                    &format!("--runs 1000 --set map={map}"),
                )["win_rate_a"],
            )
        };
        assert_eq!(
            [rate("Stalker*3"), rate("Stalker:kite=6*3")],
            [0.0, 1.0],
            "{map}"
        );
    }
}

#[test]
#[ignore = "reads ../shared"]
fn mirrors_are_even() {
    for (game, army) in [
        ("starcraft", "Marine*3"),
        ("starcraft", "Stalker*3+Zealot*5"),
        ("aoe2", "Champion*8"),
        ("aoe2", "Arbalester*4+Siege Onager+Hussar*3"),
    ] {
        // Four standard errors of 10,000 runs are two points.
        let rate = number(&odds(game, army, army, "--runs 10000")["win_rate_a"]);
        assert!((rate - 0.5).abs() < 0.02, "{army}: {rate}");
    }
}

/// Every unit of both games, in fights that are mostly close, and under other constants.
const PAIRINGS: [&str; 43] = [
    "starcraft | Marine*3 | Marine*3",
    "starcraft | Marine*5 | Marine*6",
    "starcraft | Marine*10 | Marine*11",
    "starcraft | Stalker*2+Zealot*3 | Stalker*2+Zealot*3",
    "starcraft | Stalker*3+Zealot*5 | Stalker*3+Zealot*6",
    "starcraft | Marine*6 | Zealot*2",
    "starcraft | Marine*5 | Zergling*8",
    "starcraft | Zealot*2 | Zergling*7",
    "starcraft | Marauder*3 | Stalker*4",
    "starcraft | Marauder*2+Marine*4+Medivac | Marauder*2+Marine*6",
    "starcraft | Marine*7+Medivac | Stalker*4",
    "starcraft | Colossus | Marine*9",
    "starcraft | Colossus+Zealot*2 | Zergling*16",
    "starcraft | Baneling*3+Zergling*4 | Marine*9",
    "starcraft | Baneling*4 | Zealot*3",
    "starcraft | Stalker*3 | Spine Crawler*2",
    "starcraft | Stalker:kite=6*2 | Zealot*4 | map=map.txt",
    "starcraft | Marine:kite=4*4 | Zealot*2 | map=map.txt",
    "starcraft | Marine:target=weakest*5 | Marine*5",
    "starcraft | Marine*5 | Zergling*7 | diagonals=false",
    "aoe2 | Champion*8 | Champion*8",
    "aoe2 | Champion*20 | Champion*19",
    "aoe2 | Paladin*4 | Champion*8",
    "aoe2 | Paladin*5 | Halberdier*7",
    "aoe2 | Paladin*3 | Arbalester*8",
    "aoe2 | Hussar*7 | Elite Skirmisher*12",
    "aoe2 | Arbalester*10 | Elite Skirmisher*7",
    "aoe2 | Heavy Cavalry Archer*6 | Arbalester*8",
    "aoe2 | Hand Cannoneer*5 | Champion*12",
    "aoe2 | Hand Cannoneer*7 | Heavy Camel Rider*6",
    "aoe2 | Elite Battle Elephant*3 | Halberdier*8",
    "aoe2 | Elite Battle Elephant*4 | Paladin*7",
    "aoe2 | Elite Fire Lancer*7 | Paladin*5",
    "aoe2 | Elite Steppe Lancer*8 | Champion*10",
    "aoe2 | Heavy Camel Rider*6 | Paladin*6",
    "aoe2 | Heavy Scorpion*5 | Champion*8",
    "aoe2 | Siege Onager*3 | Arbalester*10",
    "aoe2 | Siege Onager*2+Halberdier*5 | Hussar*8",
    "aoe2 | Halberdier*5+Arbalester*5 | Paladin*3+Elite Skirmisher*4",
    "aoe2 | Champion*6 | Hussar*8 | tick_ms=130",
    // Crowds, whose walks are searched for in another way.
    "aoe2 | Paladin*25 | Arbalester*25",
    "starcraft | Marine*40 | Zealot*16",
    "starcraft | Stalker*10+Zealot*10 | Marine*40",
];
const BASELINE_RUNS: f64 = 200.0;
const OUR_RUNS: f64 = 2000.0;
/// In standard errors, over 86 comparisons.
const TOLERANCE: f64 = 4.0;

#[test]
#[ignore = "reads ../shared"]
fn win_rates_and_lengths_agree_with_the_baseline() {
    let mut misses = Vec::new();
    for pairing in PAIRINGS {
        let [game, a, b, settings @ ..] = &Vec::from_iter(pairing.split(" | "))[..] else {
            unreachable!()
        };
        let settings = Vec::from_iter(settings.iter().flat_map(|setting| ["--set", setting]));
        let ours = odds(
            game,
            a,
            b,
            &format!("--runs {OUR_RUNS} {}", settings.join(" ")),
        );
        let mut node = Command::new("node");
        node.args([
            "../shared/baseline/custom.mjs",
            &format!("{GAMES}/{game}"),
            "odds",
            a,
            b,
            &BASELINE_RUNS.to_string(),
        ]);
        let theirs: Value =
            serde_json::from_slice(&node.args(&settings).output().unwrap().stdout).unwrap();
        // Our win rate counts a draw as half.
        let rates = [
            number(&ours["win_rate_a"]),
            number(&theirs["win_rate"]) + number(&theirs["draw_rate"]) / 2.0,
        ];
        let lengths = [&ours, &theirs].map(|odds| number(&odds["mean_duration_ms"]));
        let variances = [
            (rates[0] * (1.0 - rates[0])).max(1.0 / BASELINE_RUNS),
            number(&ours["sd_duration_ms"]).powi(2),
        ];
        for ([x, y], variance) in [rates, lengths].into_iter().zip(variances) {
            let errors = (x - y) / (variance / OUR_RUNS + variance / BASELINE_RUNS).sqrt();
            println!("{pairing}: {x:.3} against {y:.3}, {errors:+.2} standard errors");
            misses
                .extend((errors.abs() > TOLERANCE).then(|| format!("{pairing}: {x} against {y}")));
        }
    }
    assert_eq!(misses, [""; 0]);
}

#[test]
#[ignore = "reads ../shared"]
fn the_known_counters_of_age_of_empires_hold_at_equal_spend() {
    for (winner, loser) in [
        ("halberdier", "paladin"),
        ("elite-skirmisher", "arbalester"),
        ("champion", "halberdier"),
    ] {
        let rate = number(&odds("aoe2", winner, loser, "--spend 2000 --runs 200")["win_rate_a"]);
        assert!(rate > 0.9, "{winner} wins {rate} against {loser}");
    }
}
