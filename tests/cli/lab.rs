//! The lab's commands.

use serde_json::{Value, json};

use crate::rig::*;

const SIX: &str = "--only machamp,alakazam,gengar,snorlax,mew,golem:level=110,iv=20";

#[test]
fn output_is_byte_for_byte_the_same_on_1_2_and_7_threads() {
    for command in [
        "fight machamp alakazam --runs 5000".to_owned(),
        format!("matrix --error 0.1 {SIX}"),
        "rank --first 20 --runs 4".to_owned(),
        format!("counters mew --runs 50 {SIX}"),
        format!("compare --to chase_mult=1 --runs 40 {SIX}"),
        format!("sweep chase_mult=0.5..1 --steps 3 --runs 20 {SIX}"),
        format!("balance --vary melee_basic_bonus --runs 4 {SIX}"),
        "check --first 20 --runs 2".to_owned(),
        "rank --first 20 --error 0.02".to_owned(),
        "measure machamp alakazam --runs 3000".to_owned(),
        "measure --first 40 --runs 2".to_owned(),
        "outliers --peers --first 30 --error 0.03".to_owned(),
        "patch --first 12 --band 40%..60% --runs 40".to_owned(),
        "patch --first 12 --band 40%..60% --runs 40 --keep-total".to_owned(),
        format!("compare --to chase_mult=1 --measure catch_ms --runs 40 {SIX}"),
        format!("sweep level=5..9 --and dash_tiles=1..2 --steps 2 --measure close {SIX} --runs 9"),
    ] {
        let [one, two, seven] =
            [1, 2, 7].map(|threads| stdout(&format!("{command} --json --threads {threads}")));
        assert!(one == two && one == seven, "{command}");
    }
}

#[test]
fn a_matrix_cell_is_that_pairings_batch_from_either_side() {
    for effort in ["--runs 31 --seed 4", "--error 0.1 --set start_gap=3"] {
        let matrix = json(&format!("matrix {SIX} {effort}"));
        for (row, column) in [(0, 1), (1, 0), (5, 2), (3, 4)] {
            let [a, b] = [row, column].map(|place| matrix["fighters"][place].as_str().unwrap());
            assert_eq!(
                matrix["win_rate"][row][column],
                json(&format!("fight {a} {b} {effort}"))["win_rate_a"],
                "{a} {b}"
            );
        }
    }
}

#[test]
fn a_matrix_plays_each_pairing_once() {
    let matrix = json("matrix --first 4 --runs 10");
    assert_eq!(
        matrix["names"],
        json!(["Bulbasaur", "Ivysaur", "Venusaur", "Charmander"])
    );
    assert_eq!(
        [&matrix["duels"], &matrix["win_rate"][2][2]],
        [&json!(60), &json!(0.5)]
    );
    assert_eq!(
        stdout("matrix --first 2 --set damage_scale=0 --runs 1 --csv"),
        "name,Bulbasaur,Ivysaur\nBulbasaur,0.5,0.5\nIvysaur,0.5,0.5\n"
    );
}

#[test]
fn a_rank_is_the_mean_of_a_matrix_row_without_its_diagonal() {
    let (matrix, rank) = (
        json(&format!("matrix {SIX} --runs 20")),
        json(&format!("rank {SIX} --runs 20")),
    );
    for one in rank.as_array().unwrap() {
        let row = matrix["names"]
            .as_array()
            .unwrap()
            .iter()
            .position(|name| *name == one["name"])
            .unwrap();
        let sum: f64 = matrix["win_rate"][row]
            .as_array()
            .unwrap()
            .iter()
            .map(number)
            .sum();
        assert!(((sum - 0.5) / 5.0 - number(&one["win_rate"])).abs() < 1e-12);
    }
    assert!(column(&rank, "win_rate").is_sorted_by(|a, b| number(a) >= number(b)));
    assert!(
        (column(&rank, "nash_weight")
            .into_iter()
            .map(number)
            .sum::<f64>()
            - 1.0)
            .abs()
            < 1e-4
    );
}

#[test]
fn a_groups_win_rate_is_over_its_fights_with_outsiders() {
    let against_alakazam =
        |melee| number(&json(&format!("fight {melee} alakazam --runs 50"))["win_rate_a"]);
    let groups = json("rank --only machamp,snorlax,alakazam --runs 50 --by archetype");
    let melee = groups
        .as_array()
        .unwrap()
        .iter()
        .find(|group| group["name"] == "melee")
        .unwrap();
    assert_eq!(melee["members"], 2);
    assert_eq!(
        melee["win_rate"],
        (against_alakazam("machamp") + against_alakazam("snorlax")) / 2.0
    );
}

#[test]
fn counters_run_from_the_worst_matchup_to_the_best() {
    let counters = json("counters machamp --only caterpie,machamp,mewtwo,machamp:iv=16 --runs 100");
    assert_eq!(column(&counters, "name"), ["Mewtwo", "Machamp", "Caterpie"]);
    assert_eq!(column(&counters, "verdict"), ["loses", "even", "wins"]);
}

#[test]
fn a_comparison_is_two_batches_on_the_same_dice() {
    let odds = |more: &str| {
        json(&format!("fight machamp alakazam --runs 400 {more}"))["win_rate_a"].clone()
    };
    for change in [
        "a.level=120",
        "move.psychic.power=200",
        "melee_floor_ms=6000",
    ] {
        let found = json(&format!(
            "compare machamp alakazam --runs 400 --to {change}"
        ));
        assert_eq!(
            [&found["before"], &found["after"], &found["significant"]],
            [&odds(""), &odds(&format!("--set {change}")), &json!(true)]
        );
    }
}

#[test]
fn a_change_that_does_nothing_is_called_noise() {
    let line = "compare machamp alakazam --runs 200 --to dash_tiles=5 skirmish_ms=1";
    assert_eq!(
        [&json(line)["difference"], &json(line)["significant"]],
        [&json!(0.0), &json!(false)]
    );
    assert!(stdout(line).contains("noise"));
}

#[test]
fn two_catalogues_are_matched_by_id_and_a_tuning_can_be_the_change() {
    let scratch = Scratch::new();
    let mut catalogue: Value =
        serde_json::from_str(&std::fs::read_to_string("tests/samples/creatures.json").unwrap())
            .unwrap();
    catalogue["creatures"].as_array_mut().unwrap().reverse();
    catalogue["creatures"][0]["baseHp"] = json!(1);
    let other = scratch.write("other.json", catalogue.to_string());
    let tuning = scratch.write("tuning.json", r#"{"species.tide-ox.base_hp": 1}"#);
    let compared = |change: String| {
        json(&format!(
            "compare --catalogue tests/samples/creatures.json --runs 100 {change}"
        ))
    };
    let found = compared(format!("--to-catalogue {other}"));
    assert_eq!(column(&found["entrants"], "name"), ["Ember Fox", "Tide Ox"]);
    assert_eq!(found["significant"], true);
    let mut by_tuning = compared(format!("--to-tuning {tuning}"));
    assert!(
        by_tuning
            .as_object_mut()
            .unwrap()
            .remove("to_tuning")
            .is_some()
    );
    assert_eq!(found, by_tuning);
}

#[test]
fn a_sweeps_points_are_batches_at_evenly_spaced_values() {
    let points = &json("sweep a.level=80..120 machamp alakazam --steps 3 --runs 100")["points"];
    assert_eq!(column(points, "value"), [80.0, 100.0, 120.0]);
    assert_eq!(
        points[2]["win_rate_a"],
        json("fight machamp:level=120 alakazam --runs 100")["win_rate_a"]
    );
    assert_eq!(
        column(
            &json("sweep kite_trigger=1..3 mew mew --runs 2")["points"],
            "value"
        ),
        [1.0, 2.0, 3.0]
    );
}

#[test]
fn a_sweep_of_the_roster_has_each_archetype_the_length_and_the_timeouts() {
    let none = &json(&format!("sweep damage_scale=0..6 --steps 2 --runs 2 {SIX}"))["points"][0];
    assert_eq!(
        [
            &none["groups"]["kiter"]["win_rate"],
            &none["mean_duration_ms"],
            &none["timeout_rate"]
        ],
        [0.5, 90_000.0, 1.0]
    );
}

#[test]
fn balance_evens_a_pairing_and_writes_a_tuning_that_does_so_on_other_seeds() {
    let scratch = Scratch::new();
    let out = scratch.path("even.json");
    let found = json(&format!(
        "balance mew mew --set b.level=120 --vary a.level,dash_tiles --runs 1000 --seed 5 --out {out}"
    ));
    assert_ne!(found["search_seed"], found["check_seed"]);
    // Twins are even at one level; 1000 runs can tell it to within one. Dashing is off, so its key stays.
    let saved = scratch.read("even.json")["set"].clone();
    assert!(
        (number(&saved["a.level"]) - 120.0).abs() <= 1.0 && saved["dash_tiles"].is_null(),
        "{saved}"
    );
    assert!(found["met"] == true && number(&found["aims"][0]["before"]["value"]) < 0.3);
    let odds = json(&format!(
        "fight mew mew --tuning {out} --runs 2000 --seed 77"
    ));
    assert!((number(&odds["win_rate_a"]) - 0.5).abs() < 0.04);
}

#[test]
fn balance_cannot_win_by_renaming_kiters() {
    // Mewtwo crushes Machop whatever it is called.
    let found = json("balance --only mewtwo,machop --vary kiter_ratio --runs 50");
    assert_eq!(
        [&found["aims"][0]["name"], &found["met"]],
        [&json!("kiter against melee"), &json!(false)]
    );
    assert!(number(&found["aims"][0]["after"]["value"]) > 0.99);
}

#[test]
fn the_audit_finds_a_dead_move_a_harmless_creature_and_a_stalemate() {
    let creature = |id: u32, name: &str, kind: &str, attacks: Value| {
        json!({
            "pokeId": id, "name": name, "type1": kind, "baseHp": 50, "baseAtk": 50, "baseDef": 50,
            "baseSpAtk": 60, "baseSpDef": 50, "baseSpeed": 50, "attacks": attacks,
        })
    };
    let attack = |name, kind, power, level| json!({"name": name, "type": kind, "category": "SPECIAL", "power": power, "cooldownMs": 0, "learnLevel": level});
    // Blaze is ready again at every think, so Spark never gets its turn.
    let moves = json!([
        attack("Blaze", "FIRE", 90, 1),
        attack("Spark", "FIRE", 10, 1),
        attack("Nova", "FIRE", 200, 101)
    ]);
    let catalogue = json!([
        creature(1, "Wisp", "GHOST", moves),
        creature(2, "Shade", "GHOST", json!([])),
        creature(3, "Plain", "NORMAL", json!([]))
    ]);
    let scratch = Scratch::new();
    let audit = json(&format!(
        "check {} --runs 4 --set max_dps=1000",
        scratch.write("mine.json", catalogue.to_string())
    ));
    assert_eq!(
        [&audit["never_picked"], &audit["unknown_moves"]],
        [&json!(["Spark"]), &json!(["Nova"])]
    );
    assert_eq!(column(&audit["harmless"], "name"), ["Plain"]);
    assert_eq!(
        column(&audit["timeouts"], "names"),
        [&json!(["Shade", "Plain"])]
    );
    assert_eq!(audit["timeouts"][0]["stalemate"], true);
}

#[test]
fn check_knows_a_tuning_and_a_replay_when_it_sees_one() {
    assert!(stdout("check tests/samples/tuning-v1.json").contains("species.machamp.base_hp=100"));
    assert_eq!(json("check tests/samples/replay-v1.json")["verified"], true);
}

#[test]
fn every_tool_gives_a_table_and_a_picture() {
    let scratch = Scratch::new();
    for tool in [
        "matrix",
        "rank",
        "rank --by type",
        "counters mew",
        "compare --to dash=true",
        "sweep level=50..60 --steps 2",
        "balance --vary dash",
        "check",
        "measure",
        "outliers",
        "patch --band 0.4..0.6",
        "sweep level=50..60 --and max_ms=9000..20000 --steps 2 --measure catch_ms",
    ] {
        for (file, start) in [("plot.png", &b"\x89PNG"[..]), ("plot.svg", b"<svg")] {
            let csv = stdout(&format!(
                "{tool} --only mew,machamp,gengar --runs 2 --csv --plot {}",
                scratch.path(file)
            ));
            assert!(csv.lines().count() > 1, "{tool}");
            assert!(scratch.bytes(file).starts_with(start), "{tool}");
        }
    }
}

#[test]
fn bad_input_to_the_lab_is_refused_before_any_work() {
    refused("matrix --first 1", &["at least two"]);
    refused(
        "rank --only mew,mwe2",
        &["list of fighters", "unknown creature \"mwe2\""],
    );
    refused("rank --by colour", &["--by: unknown family \"colour\""]);
    refused("matrix --set a.level=5", &["needs two fighters"]);
    refused("matrix --plot heat.gif", &["heat.gif", ".png or .svg"]);
    refused(
        "compare --to chase=1",
        &["--to: unknown constant \"chase\""],
    );
    refused(
        "sweep attack_chance=0..2",
        &["attack_chance: 2 is out of range"],
    );
    refused("sweep attack_chance=0.5", &["expected KEY=FROM..TO"]);
    refused("sweep start_gap=1..20", &["start_gap (20)"]);
    refused("sweep brawlers=1..2", &["brawlers is not a number"]);
    refused(
        "balance --vary level --aim kitr",
        &["--aim: unknown aim \"kitr\"; did you mean kiter"],
    );
    refused(
        "balance --vary level --only machamp,machop",
        &["one class, melee"],
    );
}

#[test]
fn balance_drops_a_change_that_its_check_does_not_bear_out() {
    // Twins are even whatever the constants, so any gain in the search is luck.
    for seed in 0..4 {
        let found = json(&format!(
            "balance mew mew --vary attack_chance --runs 100 --seed {seed}"
        ));
        let miss = |when: &str| (number(&found["aims"][0][when]["value"]) - 0.5).abs();
        assert!(miss("after") <= miss("before"), "{found}");
    }
}

#[test]
fn a_repeated_entrant_and_a_change_that_touches_nobody_are_pointed_out() {
    let said = |line| String::from_utf8(run(line).stderr).unwrap();
    assert!(said("matrix --only mew,MEW,abra --runs 1").contains("listed twice"));
    assert!(
        said("compare --first 3 --runs 1 --to species.mew.base_hp=1")
            .contains("none of these fighters")
    );
    assert!(
        said("sweep species.mew.base_hp=1..9 --first 3 --runs 1")
            .contains("none of these fighters")
    );
    assert_eq!(
        column(&json("counters mew --only abra --runs 1"), "name"),
        ["Abra"]
    );
}

#[test]
fn a_short_whole_range_is_swept_value_by_value() {
    let sweep = json("sweep a.ring=-3..6 warrior goo --rules dungeon --runs 2");
    let values = Vec::from_iter(
        sweep["points"]
            .as_array()
            .unwrap()
            .iter()
            .map(|point| point["value"].as_f64().unwrap()),
    );
    assert_eq!(values, Vec::from_iter((-3..=6).map(f64::from)));
}

#[test]
fn a_pool_is_the_same_with_any_line_ends_or_as_a_json_list() {
    let scratch = Scratch::new();
    let rank = |pool: &str| {
        json(&format!(
            "rank --runs 2 --pool {}",
            scratch.write("pool", pool)
        ))
    };
    for pool in [
        "# mine\rabra\ronix\r",
        "# mine\r\nabra\r\nonix",
        r#"["abra", "onix"]"#,
    ] {
        assert_eq!(rank(pool), json("rank --runs 2 --only abra,onix"));
    }
}

#[test]
fn each_point_of_a_sweep_over_two_keys_is_that_batch() {
    let found =
        json("sweep chase_mult=0.5..1 --and a.level=90..110 machamp alakazam --steps 2 --runs 200");
    let points = found["points"].as_array().unwrap();
    let expected = [(0.5, 90.0), (0.5, 110.0), (1.0, 90.0), (1.0, 110.0)];
    assert_eq!(points.len(), expected.len());
    for (point, (chase, level)) in points.iter().zip(expected) {
        assert_eq!([&point["value"], &point["and_value"]], [chase, level]);
        let odds = json(&format!(
            "fight machamp:level={level} alakazam --set chase_mult={chase} --runs 200"
        ));
        assert_eq!(point["win_rate_a"], odds["win_rate_a"]);
    }
    refused(
        "sweep level=1..2 --and level=3..4",
        &["--and: level is named twice"],
    );
    refused(
        "sweep level=1..999 --and max_ms=10..9999 --steps 200",
        &["40000 pairs of values"],
    );
}

#[test]
fn a_creature_in_only_one_catalogue_plays_and_counts_for_the_others() {
    let scratch = Scratch::new();
    let table = |last: &str| {
        format!(
            "name,hp,atk,def,speed\nAnt,50,60,50,40\nBee,55,50,55,60\nCat,60,55,45,50\n{last}\n"
        )
    };
    let old = scratch.write("old.csv", table("Dud,5,5,5,5"));
    let new = scratch.write("new.csv", table("Orc,200,200,200,200"));
    let found = json(&format!(
        "compare --catalogue {old} --to-catalogue {new} --runs 50 --notes {}",
        scratch.path("notes.md")
    ));
    assert_eq!(
        [&found["added"][0]["name"], &found["removed"][0]["name"]],
        ["Orc", "Dud"]
    );
    assert_eq!(
        [
            &found["added"][0]["win_rate"],
            &found["removed"][0]["win_rate"]
        ],
        [1.0, 0.0]
    );
    // Of three foes, a sure win has become a sure loss.
    for one in found["entrants"].as_array().unwrap() {
        assert!(
            (number(&one["difference"]) + 1.0 / 3.0).abs() < 1e-9 && one["significant"] == true
        );
    }
    let notes = String::from_utf8(scratch.bytes("notes.md")).unwrap();
    assert!(
        notes.contains("| Orc | – | 100.0% | new |")
            && notes.contains("| Dud | 0.0% | – | removed |")
    );
    let listed = json(&format!(
        "compare --catalogue {old} --to-catalogue {new} --runs 2 --only ant,bee,orc"
    ));
    assert_eq!(
        (column(&listed["added"], "name").len(), &listed["removed"]),
        (1, &json!([]))
    );
}

#[test]
fn a_comparisons_notes_say_what_changed_in_a_players_words() {
    let scratch = Scratch::new();
    let changes = "species.mew.base_sp_atk=80 species.mew.moves=psychic/ember move.psychic.power=95 dodge_chance=0.1";
    let line = format!("compare --only mew,abra --runs 2 --to {changes} --notes");
    stdout(&format!("{line} {}", scratch.path("notes.md")));
    let notes = String::from_utf8(scratch.bytes("notes.md")).unwrap();
    for words in [
        "- dodge chance up from 0.08 to 0.1. Chance that",
        "- **Mew**: Special Attack down from 100 to 80; learns ",
        "Ember; no longer learns ",
        "- **Psychic**: power up from 90 to 95.",
    ] {
        assert!(notes.contains(words), "no {words} in {notes}");
    }
    refused(
        &format!("{line} {}", scratch.write("readme.md", "# Mine\n")),
        &["is not patch notes"],
    );
}

#[test]
fn pairings_that_a_change_does_not_touch_leave_the_differences_as_they_are() {
    let found = json("compare --first 60 --to species.pikachu.base_atk=90 --runs 400");
    assert!(number(&found["untouched_runs"]) < 400.0);
    let raichu = found["entrants"]
        .as_array()
        .unwrap()
        .iter()
        .find(|one| one["name"] == "Raichu");
    let pairing = json("compare raichu pikachu --to species.pikachu.base_atk=90 --runs 400");
    assert!(number(&pairing["difference"]) < 0.0);
    assert!(
        (59.0 * number(&raichu.unwrap()["difference"]) - number(&pairing["difference"])).abs()
            < 1e-9
    );
}

#[test]
fn balance_does_not_even_a_pairing_by_stopping_the_fight() {
    let after = |vary: &str| {
        json(&format!(
            "balance machamp snorlax --runs 2000 --vary {vary}"
        ))["changes"][0]["after"]
            .clone()
    };
    // A third of 0.4 is as far as it goes unasked.
    assert!(number(&after("attack_chance")) >= 0.133);
    let odds = json(&format!(
        "fight machamp snorlax --runs 2000 --set attack_chance={}",
        after("attack_chance=0..1")
    ));
    assert!(number(&odds["timeout_rate"]) < 0.1, "{odds}");
}

#[test]
fn balance_can_aim_at_close_matchups() {
    let found = json(&format!(
        "balance --vary hp_mult --aim close --runs 200 {SIX}"
    ));
    let aim = &found["aims"][0];
    // In a shorter fight luck counts for more.
    assert!(
        number(&found["changes"][0]["after"]) < 12.0 && found["met"] == true,
        "{found}"
    );
    assert!((number(&aim["target"]) - number(&aim["before"]["value"]) - 0.1).abs() < 0.03);
}

#[cfg(unix)]
#[test]
fn a_search_that_is_stopped_prints_and_saves_its_best_so_far() {
    use std::process::{Command, Stdio};
    let scratch = Scratch::new();
    // It waits longer each time, until the search has had time for its first trial.
    let found = (0..8).find_map(|tries| {
        let line = format!(
            "balance machamp snorlax --vary a.level --runs 300000 --json --out {}",
            scratch.path("best.json")
        );
        let mut binary = Command::new(assert_cmd::cargo::cargo_bin!("duelyard"));
        let search = binary
            .args(line.split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        std::thread::sleep(std::time::Duration::from_millis(200 << tries));
        Command::new("sh")
            .args(["-c", &format!("kill -INT {}", search.id())])
            .status()
            .unwrap();
        let output = search.wait_with_output().unwrap();
        Some((
            output.status.code(),
            serde_json::from_slice::<Value>(&output.stdout).ok()?,
        ))
    });
    let (code, best) = found.unwrap();
    assert_eq!((code, &best["checked"]), (Some(130), &json!(false)));
    assert_eq!(scratch.read("best.json")["format"], "duelyard-tuning");
}
