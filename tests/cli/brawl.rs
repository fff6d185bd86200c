//! The brawl on the command line: maps from files, the lab, and the sample game.

use serde_json::{Value, json as value};

use crate::rig::*;

const TEAMS: &str = "--rules brawl machamp+alakazam scizor*2";
const MY_GAME: &str = "--catalogue examples/my-game --tuning examples/my-game/tuning.json";

#[test]
fn a_fights_json_has_members_targets_and_tiles_from_the_top_left() {
    let scratch = Scratch::new();
    let map = scratch.write("hall.txt", "#######\n#A...B#\n#A...B#\n#######\n");
    let fight = json(&format!("fight {TEAMS} --map {map} --seed 1"));
    assert_eq!(fight["sides"][1]["members"], value!(["Scizor", "Scizor"]));
    assert_eq!(
        fight["starts"],
        value!([[[1, 1], [1, 2]], [[5, 1], [5, 2]]])
    );
    let events = fight["events"].as_array().unwrap();
    let first_step = events
        .iter()
        .find(|one| one["kind"] == "step" && one["side"] == "b" && one["member"] == 1)
        .unwrap();
    assert_eq!(
        value!([first_step["from"], first_step["to"]]),
        value!([[5, 2], [4, 2]])
    );
    assert!(
        events
            .iter()
            .all(|one| one["member"].is_u64() && (one["kind"] != "hit" || one["target"].is_u64()))
    );
}

#[test]
fn a_replay_holds_its_map_and_a_tuning_finds_one_beside_it() {
    let scratch = Scratch::new();
    scratch.write("pond.txt", "A.~.B\n.....\n");
    let tuning = scratch.write("mine.json", r#"{"map": "pond.txt"}"#);
    stdout(&format!(
        "fight {TEAMS} --tuning {tuning} --save {}",
        scratch.path("fight.json")
    ));
    std::fs::remove_file(scratch.real_path("pond.txt")).unwrap();
    assert_eq!(
        json(&format!("replay {}", scratch.path("fight.json")))["map"],
        value!(["A.~.B", "....."])
    );
}

#[test]
fn a_replay_from_before_the_rules_were_corrected_says_what_changed() {
    let scratch = Scratch::new();
    stdout(&format!(
        "fight {TEAMS} --save {}",
        scratch.path("fight.json")
    ));
    let mut replay = scratch.read("fight.json");
    assert_eq!(replay["revision"], 1);
    (replay["revision"], replay["events"][0]["t_ms"]) = (value!(0), value!(1));
    let old = scratch.write("old.json", replay.to_string());
    refused(
        &format!("replay {old}"),
        &["keep their own times", "attacks a foe in reach"],
    );
}

#[test]
fn a_bad_map_or_team_is_refused_with_its_file_and_its_cause() {
    let scratch = Scratch::new();
    let ragged = scratch.write("ragged.txt", "A..B\n...\n");
    refused(
        &format!("fight {TEAMS} --map {ragged}"),
        &["ragged.txt: line 2: it has 3 tiles"],
    );
    refused(
        &format!("check {ragged}"),
        &["ragged.txt: line 2: it has 3 tiles"],
    );
    refused(
        &format!("fight {TEAMS} --map pilars"),
        &["did you mean pillars?"],
    );
    refused(
        &format!("fight {TEAMS} --map A.B"),
        &["no room for the 2 of side B"],
    );
    refused(
        "matrix --rules brawl --only mew*2,abra*2 --map A.B",
        &["no room"],
    );
    refused(
        "fight mew abra --map moat",
        &["pvp has no maps; add --rules brawl"],
    );
    refused("fight --rules brawl mew*33 abra", &["at most 32"]);
    refused(
        "fight --rules brawl mew:kitng=smart abra",
        &["did you mean kiting?"],
    );
}

#[test]
fn only_a_brawl_refuses_an_effect_that_it_does_not_know() {
    let scratch = Scratch::new();
    scratch.write(
        "species.csv",
        "name,type,hp,atk,def,speed,moves\nOx,fire,50,50,50,50,Ram\n",
    );
    scratch.write(
        "moves.csv",
        "name,type,category,power,effect\nRam,fire,physical,50,stunn\n",
    );
    let line = format!("show ox --catalogue {}", scratch.path(""));
    assert_eq!(stderr(&format!("{line} --rules pvp")), "");
    refused(
        &format!("{line} --rules brawl"),
        &["moves.csv: line 2 (Ram): effect: unknown effect \"stunn\"; did you mean stun?"],
    );
    assert!(stderr(&format!("{line} --rules brawl --skip-bad-rows")).contains("stunn"));
}

#[test]
fn compare_tells_whom_a_map_favours() {
    // Nobody can cross, so only the kiter can deal damage.
    let shift = json(
        "compare --rules brawl alakazam machamp:moves=karate-chop --to map=A..~~..B --runs 50",
    );
    assert_eq!(shift["after"], 1.0);
}

#[test]
fn a_map_that_is_not_mirrored_is_played_from_both_sides() {
    let duels = |map: &str| {
        json(&format!(
            "matrix --rules brawl --only mew+abra,onix*2 --runs 10 --map {map}"
        ))["duels"]
            .clone()
    };
    assert_eq!([duels("moat"), duels("A.,...B")], [20, 40]);
}

#[test]
fn heat_counts_the_same_runs_as_the_odds() {
    let teams = "machamp+alakazam scizor*2 --rules brawl --map pillars --runs 40";
    let (heat, odds) = (
        json(&format!("heat {teams}")),
        json(&format!("fight {teams}")),
    );
    assert_eq!(heat["win_rate_a"], odds["win_rate_a"]);
    let total = |figure: &str, side: usize| {
        heat["tiles"]
            .as_array()
            .unwrap()
            .iter()
            .map(|one| one[figure][side].as_f64().unwrap())
            .sum::<f64>()
    };
    assert!((total("stands", 0) - 1.0).abs() < 1e-9);

    let is_faint = |event: &&Value| event["kind"] == "faint" && event["side"] == "b";
    let one = |command: &str| {
        json(&format!(
            "{command} machamp+alakazam scizor*2 --rules brawl --map pillars --runs 1"
        ))
    };
    let faints =
        json("fight machamp+alakazam scizor*2 --rules brawl --map pillars --run 0")["events"]
            .as_array()
            .unwrap()
            .iter()
            .filter(is_faint)
            .count();
    assert_eq!(
        one("heat")["tiles"]
            .as_array()
            .unwrap()
            .iter()
            .map(|one| one["falls"][1].as_f64().unwrap())
            .sum::<f64>(),
        faints as f64
    );
}

#[test]
fn the_sample_game_opens_without_a_warning_and_its_export_plays_the_same() {
    let fight = "fight cindermaw+wickling+dewdrop gravelgut+stormowl+thornback --seed 1";
    assert_eq!(stderr(&format!("{fight} {MY_GAME}")), "");
    let scratch = Scratch::new();
    let export = scratch.path("game.xlsx");
    stdout(&format!("export {export} {MY_GAME}"));
    assert_eq!(
        json(&format!(
            "{fight} --catalogue {export} --tuning examples/my-game/tuning.json"
        )),
        json(&format!("{fight} {MY_GAME}"))
    );
}
