//! Stats, known moves, archetypes, the step curve and cooldowns.

use serde_json::{Value, json};

use super::rig::*;
use crate::{
    data::GameData,
    games::pokewg::{catalogue::Catalogue, pvp::Pvp},
    sim::{AnyTuning, Describe},
    text::Warnings,
};

fn card_from(catalogue: Catalogue, fighter: &str, settings: &str) -> Value {
    let mut design = crate::sim::testing::design::<Pvp>(catalogue);
    design.tuning = AnyTuning::new(tuning(settings));
    let fighter = design
        .entrant(&fighter.parse().unwrap(), &mut Warnings::default())
        .unwrap();
    json!(Pvp::card(fighter.typed(), design.tuning.typed()))
}

fn card(fighter: &str) -> Value {
    card_from(catalogue(), fighter, "")
}

fn real(fighter: &str) -> Value {
    card_from(Catalogue::embedded(), fighter, "")
}

fn moves(fighter: &str) -> Vec<String> {
    card(fighter)["moves"]
        .as_array()
        .unwrap()
        .iter()
        .map(|one| one["name"].as_str().unwrap().into())
        .collect()
}

/// The sheets are from players' logs of Poke Idle World (Phoslead/pokeidle_combatlog).
#[test]
fn two_players_stat_sheets_come_out_exactly() {
    assert_eq!(
        real("tentacruel:level=372,quality=1.8,iv=31/23/15/25/26/28")["stats"],
        json!({"hp": 923, "atk": 691, "def": 566, "sp_atk": 774, "sp_def": 1024, "speed": 1014})
    );
    assert_eq!(
        real("tyranitar:level=509,quality=2.217,ivs=28/25/32/28/30/26")["stats"],
        json!({"hp": 1692, "atk": 1771, "def": 1674, "sp_atk": 1453, "sp_def": 1540, "speed": 1225})
    );
}

#[test]
fn a_half_rounds_up() {
    assert_eq!(card("dummy:level=50,base_atk=69")["stats"]["atk"], 51);
}

#[test]
fn max_hp_is_twelve_times_the_stat_and_at_least_24() {
    assert_eq!(real("machamp")["max_hp"], (90 + 32) * 12);
    assert_eq!(real("machamp:level=1")["max_hp"], 24);
}

#[test]
fn a_creature_knows_every_move_with_power_up_to_its_level() {
    assert_eq!(moves("scholar:level=29"), ["Flame", "Twin"]);
    assert_eq!(moves("scholar:level=30"), ["Flame", "Twin", "Shove"]);
    assert_eq!(
        moves("scholar:level=101"),
        ["Flame", "Twin", "Shove", "Nova"]
    );
}

#[test]
fn a_tm_is_known_only_when_asked_for() {
    assert_eq!(
        moves("scholar:tms=true"),
        ["Flame", "Twin", "Shove", "Disc"]
    );
    assert_eq!(moves("scholar:moves=disc"), ["Disc"]);
}

#[test]
fn the_archetype_follows_the_ratio_of_base_attacks() {
    let archetype =
        |sp_atk| card(&format!("mage:base_atk=100,base_sp_atk={sp_atk}"))["archetype"].clone();
    assert_eq!(
        [80, 81, 124, 125].map(archetype),
        ["melee", "hybrid", "hybrid", "kiter"]
    );
}

#[test]
fn a_kiter_with_no_special_move_is_a_melee() {
    assert_eq!(card("mage:moves=jab")["archetype"], "melee");
}

#[test]
fn brawlers_are_always_melee() {
    assert_eq!(real("electabuzz:base_sp_atk=200")["archetype"], "melee");
    assert_eq!(
        card_from(catalogue(), "mage", "brawlers=2/3")["archetype"],
        "melee"
    );
}

#[test]
fn the_step_curve_gives_the_worked_figures() {
    let raw = |speed| tuning("").walking.raw_step(speed).0;
    assert_eq!(
        [100, 150, 220, 300, 500].map(raw),
        [1200, 800, 550, 450, 300]
    );
    assert_eq!([raw(1), raw(5000)], [raw(60), raw(900)]);
}

#[test]
fn each_archetypes_step_keeps_within_its_limits() {
    let step =
        |name, speed: u32| card(&format!("{name}:base_speed={}", speed - 32))["step_ms"].clone();
    assert_eq!(
        [100, 220, 500].map(|speed| step("mage", speed)),
        [900, 550, 400]
    );
    assert_eq!(
        [100, 220, 500].map(|speed| step("brute", speed)),
        [900, 495, 350]
    );
}

#[test]
fn a_strong_move_gets_a_longer_cooldown() {
    let cooldown =
        |name| card(&format!("scholar:moves={name}"))["moves"][0]["pvp_cooldown_ms"].clone();
    assert_eq!(["flame", "nova"].map(cooldown), [10_000, 24_000]);
}

#[test]
fn the_basic_attack_follows_base_atk() {
    let basic = |name| {
        let basic = &real(name)["basic"];
        json!([basic["power"], basic["category"], basic["type"]])
    };
    assert_eq!(basic("machamp"), json!([65, "physical", "fighting"]));
    assert_eq!(basic("alakazam"), json!([25, "special", "psychic"]));
    assert_eq!(basic("chansey"), json!([20, "special", "normal"]));
    assert_eq!(basic("slaking"), json!([70, "physical", "normal"]));
}
