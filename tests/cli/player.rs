//! The gym, the hunt, and the commands for their players.

use serde_json::{Value, json};

use crate::rig::*;

const GROUNDS: &str = "--catalogue tests/samples/grounds.json";
const ROUTES: &str = "--catalogue tests/samples/routes.json";

fn names(rows: &Value) -> Vec<&str> {
    rows.as_array()
        .unwrap()
        .iter()
        .map(|row| row["name"].as_str().unwrap())
        .collect()
}

#[track_caller]
fn assert_near(found: &Value, expected: f64) {
    assert!(
        (found.as_f64().unwrap() - expected).abs() < 1e-6,
        "{found} is not {expected}"
    );
}

#[test]
fn a_gym_of_one_against_one_is_the_duel_even_when_it_times_out() {
    for pairing in [
        "machamp alakazam --seed 7",
        "gastly chansey --seed 7",
        "machamp alakazam --runs 50",
    ] {
        let [mut duel, mut gym] =
            ["pvp", "gym"].map(|rules| json(&format!("fight {pairing} --rules {rules}")));
        (duel["rules"], gym["rules"]) = (Value::Null, Value::Null);
        assert_eq!(duel, gym);
    }
}

#[test]
fn a_teams_log_names_the_creature_on_the_field() {
    let log = stdout("fight --rules gym magikarp:level=1+snorlax mewtwo --seed 1");
    let (before, after) = log.split_once("Snorlax comes in").unwrap();
    assert!(
        before.contains("Magikarp faints")
            && after.contains("(Snorlax has")
            && !after.contains("(Magikarp has"),
        "{log}"
    );
}

#[test]
fn a_bad_team_or_trainer_is_refused() {
    refused(
        "fight --rules gym a+b+c+d+e+f+g mew",
        &["at most 6", "team of 7"],
    );
    refused("fight --rules gym ␣ mew", &["empty"]);
    refused("fight --rules gym mew+ mew", &["needs a name"]);
    refused(
        "fight --rules gym mew:trainer=ordre mew",
        &["trainer", "did you mean order"],
    );
    refused(
        "fight --rules gym mew:trainer=order+abra:trainer=counter mew",
        &["one trainer"],
    );
    refused(
        "fight --rules hunt mew+abra mew",
        &["side A is one fighter"],
    );
    for line in [
        "fight mew:trainer=manual mew",
        "fight mew mew --set b.trainer=manual --runs 5",
        "rank --set trainer=manual",
    ] {
        refused(
            &format!("{line} --rules gym"),
            &["trainer=manual", "window"],
        );
    }
}

#[test]
fn every_lab_tool_works_under_both_rulesets() {
    for (rules, key) in [("gym", "switch_delay_ms"), ("hunt", "max_turns")] {
        let common = format!("--rules {rules} --first 12 --runs 2");
        for tool in [
            "matrix",
            "rank",
            "counters mew",
            "check",
            &format!("compare --to {key}=2"),
            &format!("sweep {key}=1..9"),
            &format!("balance --vary {key}"),
        ] {
            assert!(!json(&format!("{tool} {common}")).is_null());
        }
    }
    let teams = json("rank --rules gym --only mew+abra,golem+onix:level=5,iv=3,ditto --runs 4");
    assert_eq!(names(&teams), ["Mew +1", "Golem +1", "Ditto"]);
}

#[test]
fn a_hunts_matrix_has_each_creature_on_both_sides() {
    // Whoever is the ally has more HP and strikes first, so both rows win their own column.
    let matrix = json("matrix --rules hunt --only raticate,persian --runs 10");
    assert_eq!(
        (
            &matrix["duels"],
            &matrix["win_rate"][0][0],
            &matrix["win_rate"][1][1]
        ),
        (&json!(40), &json!(1.0), &json!(1.0))
    );
}

#[test]
fn show_gives_the_hunts_max_hp_and_the_preset_reinforces_wilds() {
    // HP stat 90 + 32 as the ally, and 90 + 30 as a wild.
    let card = json("show machamp --rules hunt --preset poke-idle-world");
    assert_eq!(
        (&card["max_hp"], &card["wild"]["max_hp"]),
        (&json!(122 * 12), &json!(120 * 7 * 5))
    );
    refused(
        "show machamp --rules hunt --preset idle",
        &["--preset", "poke-idle-world"],
    );
}

#[test]
fn a_spots_hour_follows_from_its_turns_and_its_rewards() {
    let spots = json(&format!("spots hare {GROUNDS}"));
    assert_eq!(names(&spots), ["Hare", "Lamb", "Wolf"]);
    // A Lamb falls in one turn: 900 + 2000 ms. Its wool is worth 0.25 · 2 · 8.
    let (lamb, kills) = (&spots[1], 3_600_000.0 / 2900.0);
    assert_eq!(
        (&lamb["region"], &lamb["turns_per_kill"]),
        (&json!("Vale"), &json!(1.0))
    );
    assert_near(&lamb["kills_per_hour"], kills);
    assert_near(&lamb["experience_per_hour"], 10.0 * kills);
    assert_near(&lamb["gold_per_hour"], 4.0 * kills);
    // Luck has no price, so a Hare's gold is unknown.
    assert!(spots[0].get("gold_per_hour").is_none());
}

#[test]
fn a_hunt_of_one_turn_lasts_that_turn() {
    let fight = format!("fight --rules hunt hare lamb {GROUNDS}");
    assert!(stdout(&fight).contains("0.90 s"));
    assert_eq!(
        json(&format!("{fight} --runs 10"))["mean_duration_ms"],
        900.0
    );
    let measured = json(&format!(
        "measure --rules hunt hare lamb {GROUNDS} --runs 10"
    ));
    assert_eq!(measured["mean_duration_ms"], 900.0);
}

#[test]
fn among_equal_spots_the_higher_level_comes_first() {
    // The Hare is of level 2 and the Lamb of level 1, and each falls in one turn.
    let spots = json(&format!("spots hare {GROUNDS} --sort kills"));
    assert_eq!(spots[0]["kills_per_hour"], spots[1]["kills_per_hour"]);
    assert_eq!(names(&spots), ["Hare", "Lamb", "Wolf"]);
}

#[test]
fn a_spot_that_kills_the_ally_costs_faints_and_can_be_filtered_out() {
    let wolf = &json(&format!("spots lamb:level=10 {GROUNDS} --region peak"))[0];
    assert_near(&wolf["faints_per_hour"], 3_600_000.0 / 32_900.0);
    assert_eq!(
        (&wolf["kills_per_hour"], &wolf["turns_per_kill"]),
        (&json!(0.0), &Value::Null)
    );
    assert_eq!(
        names(&json(&format!(
            "spots lamb:level=10 {GROUNDS} --max-faints 0 --sort name"
        ))),
        ["Hare", "Lamb"]
    );
}

#[test]
fn missing_columns_are_explained_and_can_come_from_another_catalogue() {
    let bare = stdout(&format!("spots lamb {ROUTES}"));
    assert!(
        !bare.contains("gold/h")
            && bare.contains("no gold column")
            && bare.contains("real_turn_ms=900"),
        "{bare}"
    );
    let line = format!("spots lamb {ROUTES} --rewards tests/samples/grounds.json");
    assert!(stdout(&line).contains("from grounds.json"));
    assert_near(
        &json(&line)[1]["experience_per_hour"],
        10.0 * 3_600_000.0 / 2900.0,
    );
    refused(
        "spots mew --rewards tests/samples/routes.json",
        &["routes.json", "no experience"],
    );
}

#[test]
fn with_no_hunt_levels_each_species_is_at_the_allys_level() {
    let spots = json("spots mew:level=37 --runs 1");
    assert_eq!(
        spots
            .as_array()
            .unwrap()
            .iter()
            .filter(|spot| spot["level"] == 37)
            .count(),
        389
    );
}

#[test]
fn hunt_routes_load_as_one_species_with_its_tm_left_out() {
    let card = json(&format!("show lamb {ROUTES}"));
    assert_eq!(
        (names(&card["moves"]), &card["moves"][0]["cooldown_ms"]),
        (vec!["Butt"], &json!(20_000))
    );
}

/// From players' logs of Poke Idle World (Phoslead/pokeidle_combatlog).
#[test]
fn two_players_stat_sheets_solve_back_to_their_ivs() {
    for (sheet, ivs) in [
        (
            "tentacruel --level 372 --quality 1.8 --stats 923/691/566/774/1024/1014",
            [31, 23, 15, 25, 26, 28],
        ),
        (
            "tyranitar --level 509 --quality 2.217 --stats 1692/1771/1674/1453/1540/1225",
            [28, 25, 32, 28, 30, 26],
        ),
    ] {
        let solved = json(&format!("ivs {sheet}"));
        assert_eq!(solved["ivs"], json!(ivs.map(|iv| [iv, iv])));
        assert_eq!(
            json(&format!("show {}", solved["fighter"].as_str().unwrap()))["stats"],
            solved["stats"]
        );
    }
}

#[test]
fn a_low_level_gives_ranges_and_an_impossible_stat_is_named() {
    // round((100 + 2 · iv) / 10) is 12 for IVs from 8 to 12.
    assert_eq!(
        json("ivs mew --level 10 --quality 1 --stats 12/10/16/12/12/12")["ivs"]
            .as_array()
            .unwrap()[..3],
        [json!([8, 12]), json!([0, 2]), json!([28, 32])]
    );
    refused(
        "ivs mew --level 100 --quality 1 --stats 100/100/101/100/100/200",
        &[
            "Def 101 (IV 0 gives 100, IV 1 gives 102)",
            "Speed 200 (IV 32 gives 164)",
        ],
    );
    refused(
        "ivs mew --level 100 --quality 1 --stats 1/2/3",
        &["--stats", "six"],
    );
}

#[test]
fn a_creature_entered_once_stands_for_itself_anywhere() {
    let scratch = Scratch::new();
    let own = format!("--box {}", scratch.path("box.json"));
    stdout(&format!(
        "ivs golem --level 80 --quality 1.2 --stats 114/148/157/88/97/81 --add Rocky {own}"
    ));
    stdout(&format!("box add abra {own}"));
    let sample: Value = serde_json::from_str(include_str!("../samples/box-v1.json")).unwrap();
    assert_eq!(scratch.read("box.json"), sample);
    assert_eq!(json(&format!("show box:rocky {own}"))["stats"]["def"], 157);
    assert_eq!(json(&format!("show box:rocky:level=5 {own}"))["level"], 5);

    refused(&format!("show @rocky {own}"), &["@rocky"]);

    // A test file of version 1 and a pool may hold the spelling `@NAME`.
    let rule = "[[expect]]\nfight = ['@rocky', 'magikarp:level=1']\nwin_rate = [0.9, 1]\n";
    stdout(&format!("test {} {own}", scratch.write("rules.toml", rule)));
    let pool = scratch.write("pool.txt", "@rocky:level=5\n@abra\n");
    let matrix = json(&format!("matrix --runs 2 --pool {pool} {own}"));
    assert_eq!(matrix["names"], json!(["Golem", "Abra"]));

    refused(&format!("box add mew --name rocky {own}"), &["already"]);
    refused(&format!("box add mwe {own}"), &["Mew"]);
    stdout(&format!("box remove rocky {own}"));
    assert_eq!(names(&json(&format!("box {own}"))), ["abra"]);
    assert_eq!(
        names(&json("check tests/samples/box-v1.json")),
        ["Rocky", "abra"]
    );
}

#[test]
fn a_box_that_cannot_be_read_is_not_saved_over() {
    let scratch = Scratch::new();
    let path = scratch.write("box.json", "{\"format\": \"duelyard-box\", \"vers");
    refused(
        &format!("box add mew --box {path}"),
        &["box.json", "cut off"],
    );
    assert!(scratch.bytes("box.json").ends_with(b"vers"));
}

#[test]
fn the_search_brings_in_the_one_creature_that_can_hurt_the_rival() {
    // Gengar ignores every Normal blow, and the weaker Haunter is left out by its stats.
    let lines = "snorlax:moves=none\n".repeat(6)
        + "haunter:level=150,base_hp=1,base_atk=1,base_def=1,base_sp_def=1,base_speed=90,iv=0";
    let scratch = Scratch::new();
    let line = format!(
        "team --from {} --against gengar:base_hp=1,iv=0 --runs 100",
        scratch.write("mine.txt", lines)
    );
    let found = json(&line);
    assert!(
        names(&found["team"]).contains(&"haunter")
            && !names(&found["by_stats"]["team"]).contains(&"haunter")
    );
    assert!(found["win_rate"].as_f64() > Some(0.5) && found["by_stats"]["win_rate"] == 0.0);
    assert_ne!(found["search_seed"], found["check_seed"]);
    refused(
        &format!("team --from {}", scratch.write("bad.txt", "mew\nmwe")),
        &["bad.txt", "\"mwe\""],
    );
}
