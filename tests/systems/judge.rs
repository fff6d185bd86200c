//! The judge system.

use duelyard::prelude::*;

use super::rig::*;

#[test]
fn a_knockout_ends_the_fight_in_its_own_tick() {
    let mut duel = Arena::of(&brute_against_mage());
    duel.get::<Health>(A).hp = 215;
    assert_eq!(duel.ticks(100).result(), Some((Some(Side::B), 0)));
    assert_eq!(duel.times(A, "faint"), [0]);
    assert_eq!(duel.world().resource::<FightClock>().now_ms(), 50);
}

#[test]
fn one_hit_point_is_enough_to_fight_on() {
    let mut duel = Arena::of(&brute_against_mage());
    duel.get::<Health>(A).hp = 216;
    assert_eq!(duel.through(0).result(), None);
}

#[test]
fn at_the_timeout_the_larger_share_wins_and_equal_shares_draw() {
    let winner = |hp| {
        let mut duel = Arena::of(&brute_against_mage().set("max_ms", 1000))
            .never_thinks(A)
            .never_thinks(B);
        *duel.get::<Health>(A) = Health { hp, max_hp: 100 };
        duel.get::<Health>(B).hp = 6000;
        assert_eq!(duel.ticks(19).result(), None);
        let result = duel.ticks(1).world().resource::<FightResult>();
        assert_eq!((result.timeout, result.duration_ms), (true, 1000));
        result.winner
    };
    assert_eq!(
        [49, 50, 51].map(winner),
        [Some(Side::B), None, Some(Side::A)]
    );
}

#[test]
fn two_that_faint_in_one_tick_draw() {
    let mut duel = Arena::of(&brute_against_mage());
    duel.through(100).get::<Health>(A).hp = 0;
    duel.get::<Health>(B).hp = 0;
    assert_eq!(duel.ticks(1).result(), Some((None, 150)));
}
