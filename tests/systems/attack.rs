//! The attack system. With A/D = 2, a move of power 50 has a base of 42 · 50 · 2 / 50 + 2 = 86. Def 100
//! damps that by 5/6, and the two scales come to 3, so it deals 215. Power 40 deals 173.

use duelyard::prelude::*;

use super::rig::*;

/// On neighbouring tiles, where they stay.
fn face_to_face() -> Arena {
    let mut duel = Arena::of(&brute_against_mage())
        .never_walks(A)
        .never_walks(B);
    *duel.get::<Tile>(A) = Tile::new(1, 0);
    duel
}

#[test]
fn a_creature_uses_its_best_move_and_then_its_next_best() {
    // The think at 1000 ms is too soon after a physical move for another.
    let mut duel = face_to_face();
    assert_eq!(duel.through(2000).hits(A), [(0, 215), (2000, 173)]);
    assert_eq!(duel.get::<Health>(B).hp, 12_000 - 215 - 173);
    assert_eq!(
        duel.get::<Cooldowns>(A).ready_at("Jab"),
        Some(Millis(12_000))
    );
}

#[test]
fn only_a_special_move_reaches_beyond_the_next_tile() {
    let mut duel = Arena::of(&brute_against_mage());
    duel.through(0);
    assert_eq!(
        [A, B].map(|id| duel.get::<Health>(id).hp),
        [12_000 - 215, 12_000]
    );
}

#[test]
fn a_hit_names_its_actor_and_its_target() {
    let mut duel = face_to_face().never_thinks(B);
    let events = duel.through(0).events();
    let [hit] = &events[..] else {
        panic!("{events:?}")
    };
    assert_eq!(
        (hit.kind(), hit.actor, hit.target),
        ("hit", duel.entity(A), Some(duel.entity(B)))
    );
}

#[test]
fn stats_that_are_written_during_a_fight_count_from_the_next_tick() {
    let mut duel = face_to_face();
    // Jab's base becomes 42 · 40 · 4 / 50 + 2 = 136.4.
    duel.through(1950).get::<Stats>(A).atk = 400;
    assert_eq!(duel.through(2000).hits(A), [(0, 215), (2000, 341)]);

    // Slam's base becomes 30, and Def 300 halves it.
    let mut duel = face_to_face();
    duel.get::<Stats>(B).def = 300;
    assert_eq!(duel.through(0).hits(A), [(0, 45)]);
}

#[test]
fn a_held_attack_clock_puts_off_the_think() {
    let mut duel = face_to_face();
    duel.get::<AttackClock>(A).next_think = Millis(730);
    assert_eq!(duel.through(1000).hits(A), [(750, 215)]);
}

#[test]
fn a_move_is_ready_when_its_cooldown_says_so() {
    let set_slam = |duel: &mut Arena, time| {
        let mut cooldowns = duel.get::<Cooldowns>(A);
        *cooldowns
            .iter_mut()
            .find(|(name, _)| *name == "Slam")
            .unwrap()
            .1 = time;
    };
    let mut duel = face_to_face();
    set_slam(&mut duel, Millis::NEVER);
    set_slam(duel.through(0), Millis::ZERO);
    assert_eq!(duel.through(2000).hits(A), [(0, 173), (2000, 215)]);
}
