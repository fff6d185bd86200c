//! The walk system. Speed 150 gives a kiter a step of 800 ms, and its chaser 0.62 of that, which is
//! 500 ms in whole ticks.

use duelyard::prelude::*;

use super::rig::*;

fn peaceful() -> Arena {
    Arena::of(&brute_against_mage())
        .never_thinks(A)
        .never_thinks(B)
}

#[test]
fn a_melee_chases_at_the_pace_of_its_target_and_stops_beside_it() {
    let mut duel = peaceful().never_walks(B);
    assert_eq!(duel.through(1550).times(A, "step"), [0, 500, 1000]);
    assert_eq!(*duel.get::<Tile>(A), Tile::new(1, 0));
}

#[test]
fn a_kiter_backs_away_once_its_foe_is_three_tiles_off() {
    let mut duel = peaceful();
    assert_eq!(duel.through(1000).times(B, "step"), [50, 850]);
    assert_eq!(*duel.get::<Tile>(B), Tile::new(4, 0));
}

#[test]
fn a_faster_target_is_chased_faster() {
    // Speed 300 gives a step of 450 ms, and 0.62 of that is 279 ms, or six ticks.
    let mut duel = peaceful().never_walks(B);
    duel.get::<Stats>(B).speed = 300;
    assert_eq!(duel.through(1000).times(A, "step"), [0, 300, 600]);
}

#[test]
fn a_creature_that_is_moved_walks_on_from_there() {
    let mut duel = peaceful().never_walks(B);
    *duel.through(0).get::<Tile>(A) = Tile::new(2, 4);
    assert_eq!(*duel.through(500).get::<Tile>(A), Tile::new(2, 3));
}

#[test]
fn a_tile_beyond_the_wall_counts_as_the_nearest_inside() {
    let mut duel = peaceful().never_walks(A);
    *duel.get::<Tile>(A) = Tile::new(i32::MIN, 900);
    assert_eq!(*duel.through(0).get::<Tile>(A), Tile::new(-4, 4));
}

#[test]
fn an_attack_holds_the_step_clock() {
    let mut duel = Arena::of(&brute_against_mage());
    assert_eq!(duel.through(500).times(B, "step"), [350]);
}
