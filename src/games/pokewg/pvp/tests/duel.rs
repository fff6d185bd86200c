//! How a duel ends, and constants that change while it runs.

use bevy::utils::default;

use super::rig::*;
use crate::{
    games::pokewg::pvp::{Event, Pvp},
    sim::{
        AnyTuning, Entrants, Millis, Outcome, Score, Seed, Setup, Side, Timed,
        testing::{events, read_catalogue},
    },
};

fn result(duel: Duel) -> (Option<Side>, u32, bool) {
    let outcome = duel.through(u32::MAX).outcome().unwrap();
    (outcome.winner, outcome.duration.0, outcome.timeout)
}

#[test]
fn a_fainted_creature_does_not_strike_back() {
    let duel = Duel::of("mage", "mage:base_speed=119")
        .with_hp(A, 1)
        .with_hp(B, 1)
        .after_opening();
    assert_eq!(duel.hits(A), []);
    assert_eq!(
        duel.events().last(),
        Some(&Timed {
            time: Millis(0),
            side: A,
            event: Event::Faint
        })
    );
    assert_eq!(result(duel), (Some(B), 0, false));
}

#[test]
fn side_a_strikes_first_at_equal_speed() {
    assert_eq!(
        result(Duel::of("mage", "mage").with_hp(A, 1).with_hp(B, 1)),
        (Some(A), 0, false)
    );
}

#[test]
fn at_the_timeout_the_larger_share_wins_not_the_larger_number() {
    // 5,000 of 12,000 against 1,000 of 1,200.
    let duel = Duel::under("brute", "brute:base_hp=68", "damage_scale=0 max_ms=3000");
    assert_eq!(
        result(duel.with_hp(A, 5000).with_hp(B, 1000)),
        (Some(B), 3000, true)
    );
}

#[test]
fn two_that_cannot_hurt_each_other_draw_at_ninety_seconds() {
    let outcome = Duel::of("dummy:types=normal/ghost", "dummy:types=normal/ghost")
        .through(u32::MAX)
        .outcome()
        .unwrap();
    assert_eq!(
        (outcome.winner, outcome.duration, outcome.is_stalemate()),
        (None, Millis(90_000), true)
    );
    assert_eq!(Score::by_winner(&outcome), Score::of_a(500));
}

#[test]
fn there_is_no_tick_at_max_ms_itself() {
    assert_eq!(
        Duel::under("mage", "dummy", "max_ms=1000")
            .through(u32::MAX)
            .hits(A),
        [(0, "Wave")]
    );
}

#[test]
fn a_changed_constant_acts_from_the_next_tick() {
    // Spray: base 52.4, hit 262 at a scale of 6.
    let duel = Duel::under("mage", "dummy", "roll_min=1")
        .through(950)
        .retuned("damage_scale=12");
    assert_eq!(duel.through(1000).damage(A), [215, 262]);
}

#[test]
fn a_change_that_reorders_the_moves_leaves_each_its_own_cooldown() {
    // Against Grass, Flame scores 40 · 1.5 and Wave 50 / 1.5; with no type effect Wave is the better.
    let duel = Duel::of("mage:moves=wave/flame", "dummy:types=grass").after_opening();
    assert_eq!(
        duel.retuned("type_mult=1").through(1000).hits(A),
        [(0, "Flame"), (1000, "Wave")]
    );
}

#[test]
fn a_time_limit_moved_into_the_past_ends_the_duel_at_once() {
    assert_eq!(
        result(
            Duel::of("mage", "mage")
                .through(2000)
                .retuned("max_ms=1000")
        )
        .1,
        2050
    );
}

#[test]
fn one_seed_gives_one_log_however_many_ticks_a_frame_holds() {
    let mut setup = setup("brute:base_hp=68", "mage:base_hp=68", "").erased();
    setup.retune(
        Millis(2500),
        &AnyTuning::new(tuning("attack_chance=0.9 dash=true")),
    );
    let setup = setup.typed::<Pvp>();
    let record = setup.play();
    for ticks_per_frame in [1, 7, 64] {
        let mut app = app(setup.clone(), ticks_per_frame);
        while !app.world().contains_resource::<Outcome>() {
            app.update();
        }
        assert_eq!(events(app.world()), record.events);
    }
}

#[test]
#[ignore = "reads ../shared"]
fn every_creature_of_the_real_catalogue_can_fight() {
    let catalogue = read_catalogue("../shared/real/poke-idle-world.json", &default());
    let roster = Pvp::roster(&catalogue);
    assert_eq!(roster.len(), 482);
    // Nothing is immune to it, and it has the HP to let the slowest have a go.
    let [target, _] = setup("dummy:types=water,base_atk=0,base_hp=9999", "dummy", "").entrants;
    for (handle, fighter) in roster {
        assert_eq!(
            catalogue.find(&handle, &mut Default::default()).unwrap().id,
            fighter.species.id
        );
        let outcome = Setup::<Pvp>::new([fighter, target.clone()], tuning(""), Seed::single(1))
            .play()
            .outcome;
        assert!(outcome.sides[B].hp < outcome.sides[B].max_hp, "{handle}");
    }
}
