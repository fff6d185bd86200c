//! `fight` and `show`, and the ways to change what they fight with.

use serde_json::{Value, json};

use crate::rig::*;

fn hits(fight: &Value, side: &str) -> Vec<Value> {
    let events = fight["events"].as_array().unwrap().iter();
    events
        .filter(|event| event["kind"] == "hit" && event["side"] == side)
        .cloned()
        .collect()
}

#[test]
fn a_fights_json_adds_up() {
    let fight = json("fight machamp alakazam --seed 3");
    assert_eq!(
        [&fight["rules"], &fight["seed"], &fight["timeout"]],
        [&json!("pvp"), &json!(3), &json!(false)]
    );
    // (90 + 32) · 12 and (55 + 32) · 12.
    for (side, foe, name, max_hp) in [(0, "b", "Machamp", 1464_u64), (1, "a", "Alakazam", 1044)] {
        let taken: u64 = hits(&fight, foe)
            .iter()
            .map(|hit| hit["damage"].as_u64().unwrap())
            .sum();
        let hp = max_hp.saturating_sub(taken);
        assert_eq!(
            fight["sides"][side],
            json!({"name": name, "hp": hp, "max_hp": max_hp})
        );
        assert_eq!(fight["winner"] == foe, hp == 0);
    }
    assert_eq!(
        fight["duration_ms"],
        fight["events"].as_array().unwrap().last().unwrap()["t_ms"]
    );
}

#[test]
fn a_fight_without_a_seed_prints_the_one_that_repeats_it() {
    let fight = json("fight gengar poliwrath");
    assert_eq!(
        json(&format!("fight gengar poliwrath --seed {}", fight["seed"])),
        fight
    );
}

#[test]
fn the_log_reads_as_sentences() {
    // Base 42 · 90 · 167/117 / 50 + 2 = 109.9; · 1.5 · (1 − 117/600) · 6 = 796; halved.
    let log = stdout(
        "fight machamp alakazam --seed 1 --set roll_min=1 --set dodge_chance=0 --set block_chance=0 --set crit_chance=0",
    );
    assert!(
        log.starts_with("Machamp (1464 HP) against Alakazam (1044 HP): pvp, seed 1\n"),
        "{log}"
    );
    assert!(
        log.contains(
            "0.00 s  Alakazam hits with Psychic for 398, super effective (Machamp has 1066 HP)"
        ),
        "{log}"
    );
}

#[test]
fn a_batch_gives_the_same_bytes_on_any_number_of_threads() {
    let odds = |threads| {
        stdout(&format!(
            "fight machamp alakazam --runs 500 --json --threads {threads}"
        ))
    };
    assert_eq!([odds(2), odds(7)], [odds(1), odds(1)]);
}

#[test]
fn a_batch_is_the_sum_of_its_runs() {
    let runs: Vec<Value> = (0..6)
        .map(|run| json(&format!("fight ditto ditto --seed 9 --run {run}")))
        .collect();
    let mean = |figure: fn(&Value) -> f64| runs.iter().map(figure).sum::<f64>() / 6.0;
    let odds = json("fight ditto ditto --seed 9 --runs 6");
    assert_eq!(
        odds["win_rate_a"],
        mean(|run| if run["winner"] == "a" { 1.0 } else { 0.0 })
    );
    assert_eq!(
        odds["mean_duration_ms"],
        mean(|run| run["duration_ms"].as_f64().unwrap())
    );
}

#[test]
fn a_batch_gives_the_tie_in_speed_to_each_side_in_turn() {
    // The first strike always lands, and always wins.
    let odds = json(
        "fight mew mew --runs 100 --set damage_scale=1000 --set dodge_chance=0 --set block_chance=0 --set start_gap=1",
    );
    assert_eq!([&odds["win_rate_a"], &odds["mean_duration_ms"]], [0.5, 0.0]);
}

#[test]
fn a_draw_counts_a_half() {
    let odds = json("fight ditto ditto --runs 10 --set damage_scale=0");
    assert_eq!(
        [
            &odds["win_rate_a"],
            &odds["timeout_rate"],
            &odds["mean_duration_ms"]
        ],
        [0.5, 1.0, 90_000.0]
    );
}

#[test]
fn names_match_loosely_and_ids_work() {
    let name = |fighter| json(&format!("show {fighter}"))["name"].clone();
    assert_eq!(
        ["MR.MIME", "nidoran-f", "nidoran♂", "farfetchd", "68"].map(name),
        ["Mr. Mime", "Nidoran♀", "Nidoran♂", "Farfetch'd", "Machamp"]
    );
}

#[test]
fn settings_count_on_both_sides_of_the_subcommand_in_order() {
    let card = json("--set hp_mult=10 --set level=1 show machamp --set=level=50");
    assert_eq!(card["max_hp"], 610);
}

#[test]
fn a_key_may_be_a_fighters_or_the_catalogues() {
    let fight = json(
        "fight machamp:level=10 alakazam --seed 1 --set a.level=50 --set species.alakazam.base_hp=68",
    );
    assert_eq!(
        [&fight["sides"][0]["max_hp"], &fight["sides"][1]["max_hp"]],
        [732, 1200]
    );
    let card = json("show alakazam:moves=psychic --set move.psychic.power=150");
    assert_eq!(
        [
            &card["moves"][0]["power"],
            &card["moves"][0]["pvp_cooldown_ms"]
        ],
        [150, 30_000]
    );
}

#[test]
fn a_tuning_file_applies_before_set() {
    let tuned = "show machamp --tuning tests/samples/tuning-v1.json";
    assert_eq!(json(tuned)["max_hp"], (100 + 32) * 10);
    assert_eq!(
        json(&format!("{tuned} --set hp_mult=2"))["max_hp"],
        (100 + 32) * 2
    );
}

#[test]
fn a_tuning_written_by_hand_needs_no_header() {
    let scratch = Scratch::new();
    let file = scratch.write("mine.json", r#"{"hp_mult": 1}"#);
    assert_eq!(
        json(&format!("show machamp --tuning {file}"))["max_hp"],
        122
    );
}

#[test]
fn a_borrowed_move_is_allowed_with_a_warning() {
    let output = run("show machamp:moves=psychic");
    assert!(output.status.success());
    assert!(
        String::from_utf8_lossy(&output.stderr)
            .starts_with("warning: Machamp does not learn Psychic")
    );
}

#[test]
fn gold_counts_the_kills_after_the_log_has_stopped() {
    let long = "hp_mult=30 global_ms=10 global_floor_ms=10 cooldown_floor_ms=0 pp_ms=0"
        .replace(' ', " --set ");
    let sides = "mew:level=100,moves=swift magikarp:level=20,moves=splash*12";
    let fight = json(&format!("fight {sides} --rules afk --seed 1 --set {long}"));
    assert!(fight["log_cut_short"] == true && fight["winner"] == "a");
    // Twelve foes of level 20, at 2 gold a level.
    assert_eq!(fight["gold"], 480);
}
