//! Chasing, kiting and circling. The Mage's step is 800 ms, the Brute's and the Dummy's 900.

use super::rig::*;
use crate::sim::walking::Motive::*;

/// Attacks do not hold anybody's feet.
const UNLOCKED: &str = "attack_lock_ms=0";

#[test]
fn the_fighters_start_on_the_middle_row_a_gap_apart() {
    let tiles = |settings| {
        let mut duel = Duel::under("brute", "mage", settings);
        [duel.tile(A), duel.tile(B)]
    };
    assert_eq!(tiles(""), [[-2, 0], [2, 0]]);
    assert_eq!(tiles("start_gap=5"), [[-2, 0], [3, 0]]);
}

#[test]
fn a_chaser_borrows_its_targets_pace() {
    // 800 · 0.62 = 496, which is ten ticks.
    let duel = Duel::under("brute", "mage", UNLOCKED).through(1000);
    assert_eq!(
        duel.steps(A),
        [
            (0, Chase, [-1, 0]),
            (500, Chase, [0, 0]),
            (1000, Chase, [1, 0])
        ]
    );
}

#[test]
fn a_chase_is_never_faster_than_its_floor() {
    // 400 · 0.62 = 248, so the floor of 275 holds: six ticks.
    let duel = Duel::under("brute", "mage:base_speed=500", UNLOCKED).through(300);
    assert_eq!(duel.steps(A), [(0, Chase, [-1, 0]), (300, Chase, [0, 0])]);
}

#[test]
fn a_hybrid_chases_too() {
    assert_eq!(
        Duel::of("dummy", "mage").after_opening().steps(A),
        [(0, Chase, [-1, 0])]
    );
}

#[test]
fn a_kiter_backs_away_at_three_tiles() {
    // At time 0 it is 4 away and content; then the Brute has stepped.
    let duel = Duel::under("brute", "mage", UNLOCKED).through(850);
    assert_eq!(duel.steps(B), [(50, Kite, [3, 0]), (850, Kite, [4, 0])]);
}

#[test]
fn a_kiter_approaches_from_beyond_five_tiles() {
    let duel = Duel::under("mage", "mage", "start_gap=7 attack_lock_ms=0").through(1550);
    assert_eq!(duel.steps(A), [(0, Approach, [-2, 0])]);
    assert_eq!(duel.steps(B), [(0, Approach, [3, 0])]);
}

#[test]
fn a_melee_catches_a_faster_kiter_with_no_wall_to_help() {
    // The Mage flees a tile every 400 ms, from 50 ms on. The Brute's own step is 900 ms, but it
    // chases a tile every 300 ms.
    let gap_at = |ms| {
        let settings = "attack_lock_ms=0 arena_radius=12";
        let duel = Duel::under("brute:base_hp=999", "mage:base_speed=900", settings);
        let mut duel = duel.through(ms);
        [duel.tile(A)[0], duel.tile(B)[0]]
    };
    assert_eq!([2350, 2400].map(gap_at), [[6, 8], [7, 8]]);
}

#[test]
fn a_content_creature_circles_once_every_jockey_ms() {
    let duel = Duel::under("mage", "mage", UNLOCKED).through(3200);
    assert_eq!(
        duel.steps(A),
        [(1600, Jockey, [-2, 1]), (3200, Jockey, [-2, 2])]
    );
}

#[test]
fn a_tie_between_steps_goes_by_dice() {
    let first_step = |roll| {
        Duel::of("mage", "brute")
            .with_tiles([-4, 0], [-1, 0])
            .with_walking_roll(roll)
            .after_opening()
            .tile(A)
    };
    assert_eq!([0.49, 0.5].map(first_step), [[-4, 1], [-4, -1]]);
}

#[test]
fn a_diagonal_step_takes_diagonal_mult_steps() {
    // From (1, 1) against (0, 0), a diagonal gains 1.41 / 1.5 and a cardinal step 0.82.
    let settings = "diagonal_mult=1.5 attack_lock_ms=0 chase_floor_ms=10000";
    let duel = Duel::under("mage", "brute", settings)
        .with_tiles([1, 1], [0, 0])
        .through(1200);
    let steps = duel.steps(A);
    assert_eq!((steps[0], steps[1].0), ((0, Kite, [2, 2]), 1200));
}

#[test]
fn a_cornered_kiter_circles_instead() {
    let duel = Duel::under("mage", "brute", UNLOCKED)
        .with_tiles([4, 4], [3, 3])
        .through(1600);
    assert_eq!(duel.steps(A), [(1600, Jockey, [3, 4])]);
}

#[test]
fn attacking_holds_the_step_clock() {
    // The Mage attacks at time 0, so the step that it wants at 50 waits until 350.
    assert_eq!(
        Duel::of("brute", "mage").through(350).steps(B),
        [(350, Kite, [3, 0])]
    );
}

#[test]
fn the_faster_creature_walks_first_and_side_a_on_a_tie() {
    let takes_the_last_tile =
        |a, b| Duel::under(a, b, "start_gap=2").after_opening().events()[0].side;
    assert_eq!(takes_the_last_tile("dummy", "brute"), B);
    assert_eq!(takes_the_last_tile("brute", "brute"), A);
}
