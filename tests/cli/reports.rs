//! What every report of the lab promises: who takes part, what a figure is, and what it is played under.

use serde_json::Value;

use crate::rig::*;

/// Newt and Crab are common, and Drake is rare. Their table has four stats.
const GAME: &str = "--catalogue tests/samples/three-creatures --rules brawl";

fn fighters(line: &str) -> Value {
    json(&format!("matrix {line} --runs 1"))["fighters"].clone()
}

#[test]
fn only_admits_whoever_any_item_does_and_where_narrows() {
    for (choice, expected) in [
        ("--only drake,rarity=common", &["drake", "newt", "crab"][..]),
        (
            "--only newt,crab,drake,rarity=common",
            &["newt", "crab", "drake"],
        ),
        ("--only rarity=rare,type=tide", &["drake", "crab"]),
        (
            "--only newt,crab,drake --where rarity=common",
            &["newt", "crab"],
        ),
        (
            "--only newt+crab,crab+drake,newt --where rarity=common",
            &["newt+crab", "newt"],
        ),
    ] {
        assert_eq!(
            fighters(&format!("{GAME} {choice}")),
            Value::from(expected),
            "{choice}"
        );
    }
}

#[test]
fn a_cell_equals_its_fight_on_both_sides_of_the_diagonal() {
    for (rules, teams) in [
        (GAME, "newt+crab,crab+drake,drake"),
        (&format!("{GAME} --map pillars"), "newt,crab"),
        (
            &format!("{GAME} --map A..#../...#.B/......"),
            "newt+crab,crab+drake",
        ),
        ("--rules pvp", "abra,abra:level=99,kadabra"),
        ("--rules gym", "abra+onix,onix+machop"),
        ("--rules afk", "abra,pikachu"),
        ("--rules dungeon", "warrior,goo"),
    ] {
        let matrix = json(&format!("matrix {rules} --only {teams} --runs 41"));
        let teams = Vec::from_iter(teams.split(',').enumerate());
        for (row, a) in &teams {
            for (column, b) in teams.iter().filter(|(column, _)| column != row) {
                let fight = json(&format!("fight {a} {b} {rules} --runs 41"));
                assert_eq!(
                    matrix["win_rate"][row][column], fight["win_rate_a"],
                    "{a} {b} {rules}"
                );
            }
        }
    }
}

/// The eight are near one another, so their pick rates swing widely with so few runs.
#[test]
fn a_pick_rates_interval_holds_what_other_seeds_give() {
    let line = "rank --rules pvp --only charizard,blastoise,venusaur,gyarados,arcanine,exeggutor,lapras,dragonite --runs 30";
    let ranks = Vec::from_iter((0..12).map(|seed| {
        let mut rows = json(&format!("{line} --seed {seed}"))
            .as_array()
            .unwrap()
            .clone();
        rows.sort_by_key(|row| row["fighter"].to_string());
        rows
    }));
    let (mut held, mut count, mut width) = (0, 0, 0.0);
    for (one, other) in (0..12)
        .flat_map(|a| (0..12).map(move |b| (a, b)))
        .filter(|(a, b)| a != b)
    {
        for (row, other) in ranks[one].iter().zip(&ranks[other]) {
            let [low, high] = [0, 1].map(|end| number(&row["nash_ci95"][end]));
            held += u32::from((low..=high).contains(&number(&other["nash_weight"])));
            (count, width) = (count + 1, width + high - low);
        }
    }
    assert!(100 * held >= 93 * count, "{held} of {count}");
    // From 0 to 1 would hold them all, and say nothing.
    assert!(width < 0.4 * f64::from(count), "{width}");
}

#[test]
fn a_class_has_an_interval_for_its_pick_rate_and_a_game_without_dice_has_no_doubt() {
    for row in json("rank --rules pvp --by type --first 9 --runs 10")
        .as_array()
        .unwrap()
    {
        let [low, high] = [0, 1].map(|end| number(&row["nash_ci95"][end]));
        assert!((low..=high).contains(&number(&row["nash_weight"])));
    }
    for row in json("rank --rules go --first 4").as_array().unwrap() {
        assert_eq!(
            [&row["nash_ci95"][0], &row["nash_ci95"][1]],
            [&row["nash_weight"]; 2]
        );
    }
}

#[test]
fn one_whose_every_blow_is_healed_has_still_done_harm() {
    let scratch = Scratch::new();
    scratch.write("species.csv", "name,type,hp,atk,def,speed,moves\nImp,neutral,50,50,50,50,\nMonk,neutral,100,50,50,50,Mend\n");
    scratch.write("moves.csv", "name,type,category,power,cooldown_ms,effect,effect_amount\nMend,neutral,status,0,1000,heal,1\n");
    let folder = scratch.path("");
    let audit = json(&format!(
        "check {folder} --rules brawl --set heal_below=1 --set attack_chance=1 --runs 4"
    ));
    assert!(!column(&audit["harmless"], "name").contains(&&"Imp".into()));
}

#[test]
fn no_creatures_own_change_takes_it_farther_from_the_band() {
    let miss = |rate: &Value| (number(rate) - number(rate).clamp(0.45, 0.55)).abs();
    for rules in ["pvp", "brawl"] {
        let game = format!("--catalogue tests/samples/three-creatures --rules {rules}");
        let patch = json(&format!(
            "patch {game} --band 45%..55% --keep-total --runs 200"
        ));
        let changes = patch["changes"].as_array().unwrap();
        let miss_of = |fighter: &str, with_own: bool| {
            let kept = changes
                .iter()
                .filter(|one| with_own || !one["key"].as_str().unwrap().contains(fighter));
            let set =
                String::from_iter(kept.map(|one| {
                    format!(" --set {}={}", one["key"].as_str().unwrap(), one["after"])
                }));
            let rank = json(&format!("rank {game} --runs 200{set}"));
            miss(
                &rank
                    .as_array()
                    .unwrap()
                    .iter()
                    .find(|row| row["fighter"] == fighter)
                    .unwrap()["win_rate"],
            )
        };
        for fighter in ["newt", "crab", "drake"] {
            assert!(
                miss_of(fighter, true) <= miss_of(fighter, false),
                "{fighter} in {rules}"
            );
        }
    }
}

#[test]
fn a_band_that_not_everyone_can_be_in_is_refused() {
    refused(
        &format!("patch {GAME} --band 60%..70%"),
        &["--band", "about a half"],
    );
}

#[test]
fn twin_teams_and_namesakes_are_told_apart_in_text() {
    let twins = format!("newt+crab newt+drake {GAME} --runs 4");
    for command in [
        "fight",
        "measure",
        "heat",
        "compare --to level=50 --seed 0",
        "sweep level=40..50 --steps 2",
    ] {
        let text = stdout(&format!("{command} {twins}"));
        assert!(
            text.contains("Team Newt A") && text.contains("Team Newt B"),
            "{text}"
        );
    }
    assert_eq!(
        json(&format!("fight {twins}"))["names"],
        Value::from(["Newt +1"; 2])
    );
    for line in [
        "shields azumarill azumarill",
        "breakpoints azumarill azumarill",
        "chance warrior warrior",
    ] {
        let (text, name) = (
            stdout(line).to_lowercase(),
            line.rsplit(' ').next().unwrap(),
        );
        assert!(text.contains(&format!("{name} b")), "{text}");
    }
    let table = stdout("matrix --rules pvp --only abra,63,onix --runs 1 --csv");
    assert!(
        table.starts_with("name,Abra (abra),Abra (63),Onix"),
        "{table}"
    );
}

#[test]
fn on_a_lopsided_map_a_rank_is_the_mean_of_both_sides() {
    let game = format!("{GAME} --map A#...../.#...../......B --runs 20");
    let (matrix, rank) = (
        json(&format!("matrix {game}")),
        json(&format!("rank {game}")),
    );
    let cell = |row: usize, column: usize| number(&matrix["win_rate"][row][column]);
    let crab = (cell(2, 0) + cell(2, 1) + (1.0 - cell(0, 2)) + (1.0 - cell(1, 2))) / 4.0;
    let row = rank
        .as_array()
        .unwrap()
        .iter()
        .find(|row| row["name"] == "Crab")
        .unwrap();
    assert!((number(&row["win_rate"]) - crab).abs() < 1e-9);
}

/// One line for each report that a roster or a pairing can have.
const REPORTS: [&str; 15] = [
    "fight newt crab",
    "matrix",
    "rank",
    "rank --by type",
    "counters newt",
    "measure",
    "measure newt crab",
    "outliers",
    "compare --to level=50",
    "compare newt crab --to level=50",
    "sweep level=40..50 --steps 2",
    "sweep level=40..50 newt crab --steps 2",
    "balance newt crab --vary level",
    "patch --band 45%..55%",
    "heat newt crab",
];

#[test]
fn every_report_names_its_ruleset_and_its_tuning() {
    let scratch = Scratch::new();
    let tuning = scratch.write("mine.json", r#"{"level": 60}"#);
    for report in REPORTS.into_iter().chain(["check"]) {
        let line = format!("{report} {GAME} --tuning {tuning} --runs 2");
        let plot = format!("{}.svg", report.replace([' ', '%'], ""));
        let text = stdout(&format!("{line} --plot {}", scratch.path(&plot)));
        assert!(
            text.starts_with("Rules: brawl. Tuning: mine.json.\n"),
            "{text}"
        );
        assert!(
            String::from_utf8_lossy(&scratch.bytes(&plot))
                .contains("Rules: brawl. Tuning: mine.json.")
        );
        let found = json(&line);
        let record = found.get(0).unwrap_or(&found);
        assert_eq!(
            [&record["rules"], &record["tuning"]],
            ["brawl", "mine.json"],
            "{report}"
        );
    }
}

/// Nobody can be knocked out in a second.
#[test]
fn every_report_says_first_that_timeouts_decide_it() {
    const NOTICE: &str = "Timeouts decide much of";
    let scratch = Scratch::new();
    let game = format!("{GAME} --set max_ms=1000 --runs 2");
    let rules = scratch.write(
        "rules.toml",
        "[[expect]]\nfight = ['newt', 'crab']\nwin_rate = [0, 1]",
    );
    assert!(stdout(&format!("test {rules} {game}")).starts_with(NOTICE));
    for report in REPORTS {
        let page = format!("{}.html", report.replace([' ', '%'], ""));
        let text = stdout(&format!("{report} {game} --plot {}", scratch.path(&page)));
        assert!(text.starts_with(NOTICE), "{text}");
        assert!(
            String::from_utf8_lossy(&scratch.bytes(&page))
                .contains(&format!("</h1>\n<p><b>{NOTICE}"))
        );
    }
    assert!(stderr(&format!("rank {game} --csv")).contains(NOTICE));
    assert_eq!(json(&format!("matrix {game}"))["decided_by_timeouts"], true);
    stdout(&format!(
        "patch --band 45%..55% {game} --notes {}",
        scratch.path("notes.md")
    ));
    let notes = String::from_utf8(scratch.bytes("notes.md")).unwrap();
    assert!(
        notes.contains(&format!("# Patch notes\n\n{NOTICE}")) && notes.contains("Rules: brawl."),
        "{notes}"
    );
}

/// Its 11 fights are a sixth of the roster's 66, and each other creature has one of them among its 11.
#[test]
fn one_creature_whose_fights_time_out_is_named_alone() {
    let scratch = Scratch::new();
    let others =
        String::from_iter((0..11).map(|place| format!("c{place},neutral,150,900,150,50\n")));
    let table = scratch.write(
        "game.csv",
        format!("name,type,hp,atk,def,speed\nRock,neutral,9999,1,9999,50\n{others}"),
    );
    let text = stdout(&format!("rank --catalogue {table} --rules brawl --runs 2"));
    let first = text.lines().next().unwrap();
    assert!(
        first.contains("1 of these 12") && first.ends_with("Rock (100.0%)."),
        "{text}"
    );
}

#[test]
fn a_wildcard_varies_only_the_stats_that_the_file_has() {
    let line = |stat: &str| format!("balance {GAME} --vary species.*.base_{stat} --runs 2");
    assert_eq!(column(&json(&line("atk"))["changes"], "key").len(), 3);
    refused(&line("sp_atk"), &["no key to vary"]);
}

#[test]
fn a_report_of_one_run_says_run_and_of_two_runs() {
    for (runs, counted) in [(1, "1 run"), (2, "2 runs")] {
        let odds = stdout(&format!("fight machamp alakazam --runs {runs}"));
        let heading = format!("Machamp against Alakazam: pvp, {counted}, seed 0");
        assert!(odds.contains(&heading), "{odds}");
        let audit = stdout(&format!("check --first 2 --runs {runs}"));
        assert!(audit.contains(&format!(", {counted} each,")), "{audit}");
    }
}
