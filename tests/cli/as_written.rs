//! A designer's figures play as written, and PokeWG's own files by PokeWG's rules.

use std::fs;

use crate::rig::*;

const SPECIES: &str =
    "name,type,hp,atk,def,speed,moves\nNewt,ember,70,60,60,80,Spark\nCrab,tide,70,50,70,50,Jet\n";
const MOVES: &str = "name,type,category,power,cooldown_ms,range,effect\n\
                     Spark,ember,special,60,1000,4,burn\nJet,tide,special,50,1000,1,\n";
const TYPES: &str = "attacker,ember,tide\nember,1,0.9\ntide,1.1,1\n";

/// A folder called `game`, as the option that opens it.
pub fn game(scratch: &Scratch) -> String {
    fs::create_dir(scratch.real_path("game")).unwrap();
    for (name, text) in [("species", SPECIES), ("moves", MOVES), ("types", TYPES)] {
        scratch.write(&format!("game/{name}.csv"), text);
    }
    format!("--catalogue {}", scratch.path("game"))
}

fn cooldown(options: &str, creature: &str) -> f64 {
    number(&json(&format!("show {creature} {options}"))["moves"][0]["pvp_cooldown_ms"])
}

/// The factor for the types in the first hit of side B.
fn effect_of_jet(options: &str) -> f64 {
    let fight = json(&format!(
        "fight newt crab --seed 1 --set dodge_chance=0 --set hp_mult=100 {options}"
    ));
    let mut events = fight["events"].as_array().unwrap().iter();
    let hit = events.find(|event| event["kind"] == "hit" && event["move"] == "Jet");
    number(&hit.unwrap()["factors"]["flat"])
}

#[test]
fn with_no_ruleset_named_a_designers_cooldowns_chart_and_effects_play() {
    let scratch = Scratch::new();
    let game = game(&scratch);
    assert_eq!(cooldown(&game, "newt"), 1000.0);
    assert_eq!(effect_of_jet(&game), 1.1);
    assert_eq!(
        effect_of_jet(&format!("{game} --set type.tide.ember=4")),
        4.0
    );
    let line = format!("fight newt crab --seed 1 --set dodge_chance=0 {game}");
    let fight = json(&line);
    assert_eq!(fight["rules"], "brawl");
    assert!(column(&fight["events"], "kind").contains(&&"burn".into()));
    assert_eq!(stderr(&line), "");
    assert_eq!(json(&format!("{line} --rules brawl")), fight);
}

#[test]
fn a_designers_move_that_is_marked_aoe_hits_every_foe() {
    let scratch = Scratch::new();
    let game = game(&scratch);
    for (aoe, foes) in [("true", 3), ("false", 1)] {
        // Its cooldown lets it be used once.
        let moves = format!(
            "name,type,power,cooldown_ms,range,aoe\nSpark,ember,90,3600000,9,{aoe}\nJet,tide,5,1000,1,\n"
        );
        scratch.write("game/moves.csv", moves);
        let fight = json(&format!(
            "fight newt crab*3 --seed 1 --set dodge_chance=0 {game}"
        ));
        let events = fight["events"].as_array().unwrap().iter();
        let hits = events.filter(|event| event["kind"] == "hit" && event["move"] == "Spark");
        assert_eq!(hits.count(), foes);
        stdout(&format!(
            "export {} {game} --force",
            scratch.path("out.json")
        ));
        assert!(scratch.read("out.json")["moves"][0]["radius"].is_null());
    }
}

#[test]
fn whoever_names_pvp_or_one_of_its_constants_gets_pokewgs_rule() {
    let scratch = Scratch::new();
    let game = game(&scratch);
    let pvp = format!("{game} --rules pvp");
    // A power of 60 at 5 a second.
    assert_eq!(cooldown(&pvp, "newt"), 12_000.0);
    assert_eq!(
        cooldown(&format!("{game} --set max_dps=5"), "newt"),
        12_000.0
    );
    assert_eq!(effect_of_jet(&pvp), 1.5);
    assert_eq!(effect_of_jet(&format!("{game} --set type_mult=2")), 2.0);
    let said = stderr(&format!("show newt {pvp}"));
    assert!(
        said.contains("range, effect") && said.contains("type_mult"),
        "{said}"
    );
    refused("show mew --set type_mult=0.5", &["type_mult", "at least 1"]);
}

#[test]
fn only_pokewgs_own_file_has_brawlers_and_an_export_plays_as_its_source() {
    let scratch = Scratch::new();
    for (field, archetype, cooldown_ms) in [("id", "kiter", 1000.0), ("pokeId", "melee", 12_000.0)]
    {
        let text = format!(
            r#"[{{"{field}": 125, "name": "Glow", "type": "fire", "stats": [60, 30, 50, 120, 50, 80], "XP per kill": 9,
                 "moves": [{{"name": "Spark", "type": "fire", "power": 60, "cooldown_ms": 1000}}]}}]"#
        );
        let source = scratch.write(&format!("{field}.json"), text);
        let exports =
            ["", ".xlsx", ".ods", "-out.json"].map(|end| scratch.path(&format!("{field}{end}")));
        for path in &exports {
            stdout(&format!("export {path} --catalogue {source}"));
        }
        for path in exports.iter().chain([&source]) {
            assert_eq!(creatures(path)[0]["archetype"], archetype, "{path}");
            assert_eq!(
                cooldown(&format!("--catalogue {path}"), "glow"),
                cooldown_ms,
                "{path}"
            );
        }
    }
}

#[test]
fn an_export_that_does_not_say_whose_it_is_plays_by_pokewgs_rules() {
    let fight = json("fight lamb hare --seed 1 --catalogue tests/samples/tables-v1");
    assert_eq!(fight["rules"], "pvp");
}

#[test]
fn balance_and_the_copy_that_apply_writes_agree() {
    let scratch = Scratch::new();
    let (game, tuning, copy) = (game(&scratch), scratch.path("b.json"), scratch.path("copy"));
    scratch.write("game/moves.csv", "name,type,category,power,cooldown_ms\nSpark,ember,special,60,1000\nJet,tide,special,60,1000\n");
    let found = json(&format!(
        "balance newt crab {game} --vary species.newt.base_atk --runs 400 --out {tuning}"
    ));
    assert_ne!(found["changes"][0]["after"], found["changes"][0]["before"]);
    stdout(&format!("apply {tuning} {game} --out {copy}"));
    let odds = |options: &str| {
        json(&format!("fight newt crab --runs 500 {options}"))["win_rate_a"].clone()
    };
    assert_eq!(
        odds(&format!("--catalogue {copy}")),
        odds(&format!("{game} --tuning {tuning}"))
    );
}

fn constant(options: &str, name: &str) -> f64 {
    let rows = json(&format!("constants {options}"));
    let row = rows
        .as_array()
        .unwrap()
        .iter()
        .find(|row| row["name"] == name);
    number(&row.unwrap()["value"])
}

#[test]
fn an_export_to_a_folder_keeps_the_constants_that_were_set() {
    let scratch = Scratch::new();
    let (game, export) = (game(&scratch), scratch.path("out"));
    stdout(&format!("export {export} {game} --set hp_mult=2"));
    assert_eq!(constant(&format!("--catalogue {export}"), "hp_mult"), 2.0);
    refused(
        &format!("export {export} {game}"),
        &["tuning.json", "--force"],
    );
    stdout(&format!("export {export} {game} --force"));
    assert_eq!(constant(&format!("--catalogue {export}"), "hp_mult"), 12.0);
}

#[test]
fn a_games_folder_brings_its_own_tuning() {
    let own = "--catalogue examples/my-game";
    let fight = |options: &str| json(&format!("fight shardling gravelgut --seed 3 {options}"));
    assert_eq!(
        fight(own),
        fight(&format!("{own} --tuning examples/my-game/tuning.json"))
    );
    assert_eq!(fight(own), fight(&format!("{own}/species.csv")));
    assert_eq!(constant(own, "hp_mult"), 6.0);
    let scratch = Scratch::new();
    stdout(&format!("export {} {own}", scratch.path("out")));
    assert_eq!(
        fight(own),
        fight(&format!("--catalogue {}", scratch.path("out")))
    );
    assert!(
        stderr(&format!("show shardling {own} --rules hunt"))
            .contains("tuning.json: it is for other rules")
    );
}

#[test]
fn a_bare_tuning_goes_over_the_folders_own_and_a_whole_one_takes_its_place() {
    let scratch = Scratch::new();
    let game = game(&scratch);
    let own = scratch.write(
        "game/tuning.json",
        r#"{"hp_mult": 6, "species.newt.base_hp": "x2"}"#,
    );
    let bare = scratch.write("bare.json", r#"{"level": 50}"#);
    let whole = scratch.write(
        "whole.json",
        r#"{"format": "duelyard-tuning", "version": 1, "rules": " brawl ", "set": {"level": 50}}"#,
    );
    let both = |tuning: &str| {
        ["hp_mult", "level"].map(|name| constant(&format!("{game} --tuning {tuning}"), name))
    };
    assert_eq!(both(&bare), [6.0, 50.0]);
    assert_eq!(both(&whole), [12.0, 50.0]);
    // Named once more, it is still applied once.
    assert_eq!(
        json(&format!("show newt {game} --tuning {own}"))["base_stats"]["hp"],
        140
    );
    assert_eq!(
        json(&format!("fight abra onix --tuning {whole}"))["rules"],
        "brawl"
    );
}

#[test]
fn a_typed_tuning_that_takes_the_place_of_a_games_own_names_what_it_drops() {
    let scratch = Scratch::new();
    let game = game(&scratch);
    scratch.write("game/tuning.json", r#"{"hp_mult": 2, "level": 5}"#);
    let typed =
        r#"{"format": "duelyard-tuning", "version": 1, "rules": "brawl", "set": {"level": 9}}"#;
    let warning = stderr(&format!(
        "show newt {game} --tuning {}",
        scratch.write("typed.json", typed)
    ));
    assert!(warning.contains("defaults: hp_mult."), "{warning}");
}

#[test]
fn a_tuning_with_a_misspelt_ruleset_or_a_stray_field_is_refused() {
    let scratch = Scratch::new();
    for (rest, cause) in [
        (r#""rules": "brwal", "set": {}"#, "did you mean brawl"),
        (r#""rules": "pvp", "set": {}, "hp_mult": 6"#, "hp_mult"),
        (r#""rules": "pvp", "set": {}, "raed": {}"#, "raed"),
    ] {
        let path = scratch.write(
            "t.json",
            format!(r#"{{"format": "duelyard-tuning", "version": 1, {rest}}}"#),
        );
        refused(&format!("show mew --tuning {path}"), &["t.json", cause]);
    }
}
