//! Starting tiles in a fighter string, and a game's named scenarios.

use serde_json::json;

use crate::rig::{Game, json, refused, stdout};

/// An ox needs two blows for a fox, which does no harm. Nobody walks.
fn game(scenarios: &str) -> Game {
    Game::of(&[
        (
            "units",
            "name,hp,attack,abilities\nOx,40,10,Hit\nFox,20,0,Hit\n",
        ),
        (
            "abilities",
            "name,range,cooldown,do,amount\nHit,3,1,damage,attack\n",
        ),
        ("scenarios", scenarios),
    ])
}

const TWO: &str = "name,a,b,map\nNear,\"ox@0,0\",\"fox@3,0\",\nFar,\"ox@1,1\",\"fox@9,1\",moat\n";

#[test]
fn on_the_open_floor_units_start_as_far_apart_as_their_tiles() {
    let fight = game(TWO).json("fight ox@-2,1@-2,3 fox@4,-1 --set scatter=5 --set max_ms=100");
    let at = |side: usize, place: usize, axis: usize| {
        fight["starts"][side][place][axis].as_i64().unwrap()
    };
    assert_eq!(
        [
            at(1, 0, 0) - at(0, 0, 0),
            at(1, 0, 1) - at(0, 0, 1),
            at(0, 1, 1) - at(0, 0, 1)
        ],
        [6, -2, 2]
    );
}

#[test]
fn a_scenario_gives_the_armies_their_places_and_the_map() {
    let game = game(TWO);
    assert_eq!(game.json("fight --scenario near")["duration_ms"], 1000);
    let far = game.json("fight --scenario FAR --set max_ms=5000");
    assert_eq!(
        (&far["starts"], &far["timeout"]),
        (&json!([[[1, 1]], [[9, 1]]]), &json!(true))
    );
}

#[test]
fn a_test_file_plays_a_scenario() {
    let game = game(TWO);
    let rules = "version = 2\ncatalogue = \"game\"\n[[expect]]\nname = \"The ox wins\"\nscenario = \"Near\"\nwin_rate = [\"90%\", 1]\n";
    stdout(&format!("test {}", game.0.write("tests.toml", rules)));
    refused(
        &format!(
            "test {}",
            game.0.write("typo.toml", rules.replace("Near", "Naer"))
        ),
        &["typo.toml", "Naer", "Near"],
    );
}

#[test]
fn worth_changes_all_the_placed_units_of_a_kind_together() {
    let rows = game(TWO).json("worth ox@0,0@0,1@0,2 fox@3,0 --runs 2");
    assert_eq!(crate::rig::column(&rows, "unit"), [&json!("Ox"); 3]);
}

#[test]
fn an_export_keeps_the_scenarios() {
    let game = game(TWO);
    let copy = game.0.path("copy.xlsx");
    stdout(&game.line(&format!("export {copy}")));
    assert_eq!(
        json(&format!("fight --scenario near --catalogue {copy}"))["duration_ms"],
        1000
    );
}

#[test]
fn a_bad_scenario_or_tile_is_refused_with_its_place() {
    refused(
        &game("name,a,b\nOne,ox,fox\none,fox,ox\n").line("fight ox fox"),
        &["scenarios.csv", "3"],
    );
    refused(
        &game("name,a,b\nOne,ox,\n").line("fight ox fox"),
        &["scenarios.csv", "2", "b"],
    );
    refused(&game(TWO).line("fight ox@60,1 fox --map moat"), &["60"]);
    refused(
        &game("name,a,b\nO\0ne,ox,fox\n").line("fight --scenario one"),
        &["scenarios.csv"],
    );
    refused("fight abra@1,1 onix", &["@"]);
}

#[test]
fn brawlers_start_on_their_tiles_and_a_replay_keeps_them() {
    let fight = json("fight --rules brawl abra@-9,2@-9,3 onix@4,0");
    assert_eq!(fight["starts"], json!([[[-9, 2], [-9, 3]], [[4, 0]]]));
    for rules in ["brawl", "custom"] {
        assert_eq!(
            json(&format!(
                "replay tests/samples/replay-v2-{rules}-placed.json"
            ))["verified"],
            true
        );
    }
}
