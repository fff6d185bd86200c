//! Fleeing, skirmishing and dashing.

use super::rig::*;
use crate::sim::walking::Motive::*;

#[test]
fn all_three_are_off_by_default() {
    let duel = Duel::under("brute", "dummy", "start_gap=1")
        .with_hp(A, 1000)
        .through(1550);
    assert_eq!(duel.steps(A), []);
}

#[test]
fn a_hurt_creature_backs_away_to_the_flee_distance_and_does_not_return() {
    // Its foe takes one step, at time 0, and then waits for ten seconds.
    let settings = "flee_hp=0.5 start_gap=1 chase_floor_ms=10000 jockey_ms=60000 attack_lock_ms=0";
    let duel = Duel::under("brute", "dummy", settings)
        .with_hp(A, 5999)
        .through(9000);
    assert_eq!(
        duel.steps(A),
        [
            (0, Flee, [-1, 0]),
            (900, Flee, [-2, 0]),
            (1800, Flee, [-3, 0])
        ]
    );
}

#[test]
fn a_creature_exactly_at_flee_hp_still_chases() {
    let duel = Duel::under("brute", "dummy", "flee_hp=0.5")
        .with_hp(A, 6000)
        .after_opening();
    assert_eq!(duel.steps(A), [(0, Chase, [-1, 0])]);
}

#[test]
fn a_skirmisher_backs_one_step_away_after_a_physical_attack() {
    let duel =
        Duel::under("brute", "mage", "skirmish=true start_gap=1 kite_trigger=0").through(1250);
    assert_eq!(
        duel.steps(A),
        [(350, Skirmish, [-1, 0]), (1250, Chase, [0, 0])]
    );
}

#[test]
fn a_skirmish_waits_for_skirmish_ms() {
    let duel = Duel::under(
        "brute",
        "mage",
        "skirmish=true start_gap=1 kite_trigger=0 jockey_ms=60000",
    )
    .through(4500);
    assert_eq!(
        duel.hits(A),
        [(0, "Slam"), (2000, "Jab"), (4000, "Basic Attack")]
    );
    let skirmishes: Vec<_> = duel
        .steps(A)
        .iter()
        .filter(|step| step.1 == Skirmish)
        .map(|step| step.0)
        .collect();
    assert_eq!(skirmishes, [350, 4350]);
}

#[test]
fn neither_a_special_attack_nor_a_kiter_skirmishes() {
    let settings = "skirmish=true start_gap=1 kite_trigger=0";
    let duel = Duel::under("brute:moves=wave", "mage:moves=shove/spray", settings).through(950);
    assert_eq!(
        (duel.hits(A), duel.hits(B)),
        (vec![(0, "Wave")], vec![(0, "Shove")])
    );
    assert_eq!((duel.steps(A), duel.steps(B)), (vec![], vec![]));
}

#[test]
fn fleeing_comes_before_skirmishing() {
    let settings = "skirmish=true flee_hp=0.5 start_gap=1 kite_trigger=0";
    let duel = Duel::under("brute", "mage", settings)
        .after_opening()
        .with_hp(A, 5000)
        .through(350);
    assert_eq!(duel.steps(A), [(350, Flee, [-1, 0])]);
}

#[test]
fn a_dash_chases_three_tiles_in_one_steps_time_and_then_cools_down() {
    let duel = Duel::under("brute", "mage", "dash=true start_gap=8 prefer_kiter=8").through(500);
    assert_eq!(duel.steps(A), [(0, Chase, [-1, 0]), (500, Chase, [0, 0])]);
}

#[test]
fn a_dash_stops_where_the_chase_ends() {
    let duel = Duel::under("brute", "dummy", "dash=true start_gap=3").after_opening();
    assert_eq!(duel.steps(A), [(0, Chase, [1, 0])]);
}

#[test]
fn a_kiter_dashes_away() {
    let duel = Duel::under("mage", "brute", "dash=true start_gap=1").after_opening();
    assert_eq!(duel.steps(A), [(0, Kite, [-3, 0])]);
}

#[test]
fn a_dash_is_ready_again_after_its_cooldown() {
    let settings =
        "dash=true dash_tiles=2 dash_cooldown_ms=1000 start_gap=8 prefer_kiter=8 kite_trigger=0";
    let duel = Duel::under("brute", "mage", settings).through(1000);
    assert_eq!(
        duel.steps(A),
        [
            (0, Chase, [-2, 0]),
            (500, Chase, [-1, 0]),
            (1000, Chase, [1, 0])
        ]
    );
}
