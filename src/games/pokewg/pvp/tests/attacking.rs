//! The think, the choice of a move, cooldowns and the basic attack.

use super::rig::*;
use crate::games::pokewg::pvp::{Event, Readiness};

const ADJACENT: &str = "start_gap=1";

#[test]
fn the_first_think_skips_the_roll() {
    let duel = Duel::under("mage", "dummy", "attack_chance=0").through(5000);
    assert_eq!(duel.hits(A), [(0, "Wave")]);
}

#[test]
fn with_nothing_in_reach_the_free_first_think_is_gone() {
    assert!(
        Duel::under("brute", "dummy", "attack_chance=0")
            .through(5000)
            .hits(A)
            .is_empty()
    );
}

#[test]
fn a_failed_attack_roll_spends_no_cooldown() {
    let mut duel = Duel::of("mage", "dummy")
        .after_opening()
        .with_rolls(Rolls {
            attack: FAIL,
            ..PLAIN_ROLLS
        })
        .through(1950);
    assert_eq!(duel.ready_at(A, "Spray"), 0);
    assert_eq!(duel.hits(A), [(0, "Wave")]);
    assert_eq!(duel.through(2000).hits(A), [(0, "Wave"), (2000, "Spray")]);
}

#[test]
fn a_move_goes_off_on_a_roll_below_four_tenths() {
    let hits = |roll| {
        Duel::of("mage", "dummy")
            .after_opening()
            .with_rolls(Rolls {
                attack: roll,
                ..PLAIN_ROLLS
            })
            .through(1000)
            .hits(A)
            .len()
    };
    assert_eq!([0.399, 0.4].map(hits), [2, 1]);
}

#[test]
fn moves_go_best_first_then_the_basic_attack_until_one_is_ready_again() {
    // The basic attack's 2300 ms end between thinks, so it comes every third one.
    let duel = Duel::of("mage", "dummy").through(11_000);
    let basic = "Basic Attack";
    assert_eq!(
        duel.hits(A),
        [
            (0, "Wave"),
            (1000, "Spray"),
            (2000, basic),
            (5000, basic),
            (8000, basic),
            (10_000, "Wave"),
            (11_000, "Spray")
        ]
    );
}

#[test]
fn the_basic_attack_needs_no_roll() {
    let duel = Duel::under("dummy", "dummy", "start_gap=1 attack_chance=0").through(3000);
    assert_eq!(duel.hits(A), [(0, "Basic Attack"), (3000, "Basic Attack")]);
}

#[test]
fn the_type_effect_counts_in_the_choice() {
    // Against Grass, Flame scores 40 · 1.5 and Wave 50 / 1.5.
    let duel = Duel::of("mage:moves=wave/flame", "dummy:types=grass").after_opening();
    assert_eq!(duel.hits(A), [(0, "Flame")]);
}

#[test]
fn the_stats_count_in_the_choice() {
    // The Brute's Jab scores 40 · 200/100 and its Wave 50 · 100/100.
    let duel = Duel::under("brute:moves=wave/jab", "dummy", ADJACENT).after_opening();
    assert_eq!(duel.hits(A), [(0, "Jab")]);
}

#[test]
fn the_first_in_the_list_wins_a_tie() {
    assert_eq!(
        Duel::of("mage:moves=twin/wave", "dummy")
            .after_opening()
            .hits(A),
        [(0, "Twin")]
    );
    assert_eq!(
        Duel::of("mage:moves=wave/twin", "dummy")
            .after_opening()
            .hits(A),
        [(0, "Wave")]
    );
}

#[test]
fn a_physical_move_out_of_reach_gives_way_to_a_special_one_and_the_log_says_so() {
    let duel = Duel::of("brute:moves=slam/spray", "dummy").after_opening();
    let Some(Event::Hit { blow, .. }) = duel.events().pop().map(|last| last.event) else {
        panic!("no hit");
    };
    let considered: Vec<_> = blow
        .considered
        .iter()
        .map(|one| (&*one.name, one.score, one.state))
        .collect();
    assert_eq!(
        considered,
        [
            ("Slam", 100.0, Readiness::OutOfReach),
            ("Spray", 30.0, Readiness::Ready)
        ]
    );
}

#[test]
fn a_status_move_with_power_fights_as_a_physical_one() {
    assert!(
        Duel::of("scholar:moves=shove", "dummy")
            .after_opening()
            .hits(A)
            .is_empty()
    );
    assert_eq!(
        Duel::under("scholar:moves=shove", "dummy", ADJACENT)
            .after_opening()
            .hits(A),
        [(0, "Shove")]
    );
}

#[test]
fn two_physical_attacks_are_at_least_the_melee_floor_apart() {
    let duel = Duel::under("brute", "dummy", "start_gap=1 attack_think_ms=100").through(3000);
    assert_eq!(
        duel.hits(A),
        [(0, "Slam"), (1500, "Jab"), (3000, "Basic Attack")]
    );
}

#[test]
fn moves_of_one_name_share_a_cooldown() {
    let duel = Duel::of("mage:moves=wave/wave", "dummy").through(1000);
    assert_eq!(duel.hits(A), [(0, "Wave"), (1000, "Basic Attack")]);
}

#[test]
fn speed_never_shortens_a_cooldown() {
    assert_eq!(
        Duel::of("mage:base_speed=900,moves=nova", "dummy")
            .after_opening()
            .ready_at(A, "Nova"),
        24_000
    );
}
