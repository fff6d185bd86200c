//! Checks against a real catalogue and an independent JavaScript duel, both kept in `../shared`.
//! Run them with `cargo test -- --ignored`.

use std::process::Command;

use serde_json::Value;

use crate::rig::*;

const REAL: &str = "../shared/real/poke-idle-world.json";

/// Every archetype against every other, slow and fast, lopsided and close, and under other
/// constants. None has equal Speeds, whose tie the baseline always gives to side A.
const PAIRINGS: [&str; 40] = [
    "machamp alakazam",
    "gengar poliwrath",
    "tyranitar vaporeon",
    "scyther starmie",
    "golem charizard",
    "snorlax lapras",
    "pikachu squirtle",
    "jolteon flareon",
    "dragonite mewtwo",
    "ditto magikarp",
    "chansey onix",
    "electabuzz magmar",
    "gyarados raichu",
    "venusaur blastoise",
    "umbreon espeon",
    "steelix skarmory",
    "shuckle blissey",
    "hitmonlee haunter",
    "arcanine ninetales",
    "rhydon exeggutor",
    "caterpie weedle",
    "kangaskhan tauros",
    "slowbro muk",
    "heracross pinsir",
    "magneton golduck",
    "crobat ampharos",
    "cloyster jynx",
    "nidoking clefable",
    "machamp gengar level=50",
    "kingler kadabra level=20",
    "aerodactyl omastar level=250",
    "scizor houndoom level=400",
    "donphan xatu quality=2",
    "ursaring lanturn quality=4",
    "marowak butterfree arena_radius=2",
    "primeape venomoth arena_radius=8 start_gap=12",
    "sandslash vileplume diagonal_mult=1",
    "granbull togetic tick_ms=130",
    "dodrio tentacruel attack_chance=0.9 attack_think_ms=400 max_dps=20",
    "beedrill psyduck chase_mult=1.5 kite_trigger=4 jockey_ms=500",
];
const RUNS: f64 = 4000.0;
/// In standard errors. The baseline's dice cannot be seeded, so with 120 comparisons this is
/// wide enough to fail by chance about once in ten thousand runs.
const TOLERANCE: f64 = 5.0;

fn baseline(a: &str, b: &str, settings: &[&str]) -> Value {
    let mut node = Command::new("node");
    node.args([
        "../shared/baseline/pvp.mjs",
        REAL,
        "duel",
        a,
        b,
        &RUNS.to_string(),
    ])
    .args(settings);
    serde_json::from_slice(&node.output().unwrap().stdout).unwrap()
}

#[test]
#[ignore = "reads ../shared"]
fn win_rates_and_lengths_agree_with_the_baseline() {
    let mut misses = Vec::new();
    for pairing in PAIRINGS {
        let [a, b, settings @ ..] = &pairing.split(' ').collect::<Vec<_>>()[..] else {
            unreachable!()
        };
        let sets: String = settings
            .iter()
            .map(|setting| format!(" --set {setting}"))
            .collect();
        let ours = json(&format!(
            "--catalogue {REAL} fight {a} {b} --runs {RUNS}{sets}"
        ));
        let theirs = baseline(a, b, settings);
        for field in ["win_rate_a", "timeout_rate", "mean_duration_ms"] {
            let [x, y] = [&ours, &theirs].map(|odds| odds[field].as_f64().unwrap());
            let pooled = (x + y) / 2.0;
            let variance = match field {
                "mean_duration_ms" => ours["sd_duration_ms"].as_f64().unwrap().max(100.0).powi(2),
                _ => (pooled * (1.0 - pooled)).max(1.0 / RUNS),
            };
            let errors = (x - y) / (2.0 * variance / RUNS).sqrt();
            println!("{pairing}: {field} {x:.4} against {y:.4}, {errors:+.2} standard errors");
            misses.extend(
                (errors.abs() > TOLERANCE).then(|| format!("{pairing}: {field} {x} against {y}")),
            );
        }
    }
    assert_eq!(misses, [""; 0]);
}

#[test]
#[ignore = "reads ../shared"]
fn the_real_catalogue_loads_whole() {
    assert_eq!(
        json(&format!("--catalogue {REAL} list creatures"))
            .as_array()
            .unwrap()
            .len(),
        482
    );
    let output = run(&format!("--catalogue {REAL} show blastoise"));
    assert!(String::from_utf8_lossy(&output.stderr).contains("using id 9, not 10001"));
}

/// The counts are those of the files' own lists: 347 hunts of which 4 are towns, beside 139 other
/// species; and 307 entries of which 3 have no creature.
#[test]
#[ignore = "reads ../shared"]
fn both_real_maps_give_every_spot() {
    for (file, spots, on_map) in [
        ("poke-idle-world", 482, 343),
        ("pokewg-hunt-routes", 304, 304),
    ] {
        let rows = json(&format!(
            "spots charizard --runs 2 --catalogue ../shared/real/{file}.json"
        ));
        let rows = rows.as_array().unwrap();
        assert_eq!(
            (
                rows.len(),
                rows.iter().filter(|row| row["region"].is_string()).count()
            ),
            (spots, on_map)
        );
    }
}

const GAME_MASTER: &str = "../shared/real/pvpoke-gamemaster.json";

#[test]
#[ignore = "reads ../shared"]
fn every_real_file_is_recognised_and_survives_an_export() {
    for (file, species) in [
        ("poke-idle-world", 482),
        ("wiki-stats-pt", 250),
        ("pvpoke-gamemaster", 1380),
        ("pokewg-hunt-routes", 275),
    ] {
        let (path, scratch) = (format!("../shared/real/{file}.json"), Scratch::new());
        assert_eq!(
            json(&format!("list creatures --catalogue {path}"))
                .as_array()
                .unwrap()
                .len(),
            species
        );
        stdout(&format!("check {path} --first 20 --runs 2"));
        stdout(&format!(
            "export {} --catalogue {path} --semicolons",
            scratch.path("tables")
        ));
        let questions: &[&str] = if species == 1380 {
            &["list creatures", "list moves"]
        } else {
            &["list creatures", "list moves", "spots charizard --runs 2"]
        };
        for question in questions {
            assert!(
                json(&format!("{question} --catalogue {path}"))
                    == json(&format!(
                        "{question} --catalogue {}",
                        scratch.path("tables")
                    )),
                "{file}: {question}"
            );
        }
    }
}

#[test]
#[ignore = "reads ../shared"]
fn the_starter_roster_has_the_game_masters_figures() {
    for listing in ["creatures", "moves"] {
        let [starter, whole] = [String::new(), format!("--catalogue {GAME_MASTER}")]
            .map(|catalogue| json(&format!("list {listing} --rules go-2019 {catalogue}")));
        starter
            .as_array()
            .unwrap()
            .iter()
            .for_each(|row| assert!(whole.as_array().unwrap().contains(row), "{row}"));
    }
}

#[test]
#[ignore = "reads ../shared"]
fn attack_skills_match_those_worked_in_java() {
    let table = std::fs::read_to_string("../shared/oracle/attack-skill.csv").unwrap();
    let lines = Vec::from_iter(table.lines().map(|line| Vec::from_iter(line.split(','))));
    assert_eq!(lines.len(), 201);
    for case in &lines[1..] {
        let keys = Vec::from_iter(
            lines[0]
                .iter()
                .zip(case)
                .take(7)
                .map(|(key, value)| format!("{key}={value}")),
        )
        .join(",");
        assert_eq!(
            json(&format!("show --rules dungeon warrior:{keys}"))["attack_skill"].to_string(),
            case[7],
            "{keys}"
        );
    }
}

#[test]
#[ignore = "reads ../shared"]
fn whole_dungeon_fighters_have_the_games_attack_skill() {
    let cases = csv::Reader::from_path("../shared/oracle/dungeon-game.csv").unwrap();
    let cases: Vec<(String, i64)> = cases.into_deserialize().map(Result::unwrap).collect();
    assert_eq!(cases.len(), 60);
    for (fighter, skill) in cases {
        let card = json(&format!("show --rules dungeon {fighter}"));
        assert_eq!(card["attack_skill"], skill, "{fighter}");
    }
}

/// The figures to meet are those of a rough trial that scaled each creature by its own miss.
#[test]
#[ignore = "reads ../shared"]
fn a_patch_brings_130_of_the_132_middleweights_into_the_band() {
    let found = json(&format!(
        "patch --catalogue {REAL} --where bst>=480 --where bst<=540 --band 44%..56%"
    ));
    let rates = column(&found["entrants"], "after");
    let inside = rates
        .iter()
        .filter(|rate| (0.44..=0.56).contains(&number(rate)));
    assert!(rates.len() == 132 && inside.count() >= 130);
    assert!(number(&found["mean_change"]) <= 0.07 && number(&found["duels"]) <= 1e7);
}

/// Runs the commands of the manual's study as they are printed there, on its test file.
#[test]
#[ignore = "reads ../shared"]
fn the_manuals_study_ends_in_a_passing_test() {
    let (scratch, page) = (
        Scratch::new(),
        std::fs::read_to_string("docs/guides/balance-a-roster.md").unwrap(),
    );
    let blocks = |kind| {
        page.split("```")
            .filter_map(move |block: &str| block.strip_prefix(kind))
    };
    scratch.write("piwdex.json", std::fs::read(REAL).unwrap());
    scratch.write("rules.toml", blocks("toml").next().unwrap());
    let lines = blocks("sh")
        .flat_map(str::lines)
        .filter_map(|line| line.strip_prefix("duelyard "));
    let codes = lines.map(|line| {
        let output = command(line)
            .current_dir(scratch.real_path(""))
            .output()
            .unwrap();
        (
            line.split(' ').next().unwrap(),
            output.status.code().unwrap(),
        )
    });
    let expected = [
        ("outliers", 0),
        ("outliers", 0),
        ("measure", 0),
        ("test", 3),
        ("patch", 0),
        ("patch", 0),
        ("apply", 0),
        ("test", 0),
        ("compare", 0),
    ];
    assert_eq!(Vec::from_iter(codes), expected);
}
