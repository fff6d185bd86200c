//! Statuses, items and pools.

use super::rig::Tables;
use crate::sim::Side::{A, B};

/// A game in which the ability `Curse` gives its target the status in this row as the fight starts.
fn cursed(status: &str) -> Tables {
    Tables::new()
        .status(&format!("name=Cursed; {status}"))
        .ability("name=Curse; on=start; do=apply; what=Cursed")
}

#[test]
fn blocks_move_stops_steps_and_not_casts() {
    let game = cursed("blocks=move; lasts=2");
    // It is free at 2 s, takes its two steps at 2 and 3 s, and hits in the next tick.
    let far = game.fight(
        ["fighter:speed=1", "dummy:abilities=curse"],
        "start_gap=3 max_ms=3100",
    );
    assert_eq!(
        (far.times(A, "step"), far.times(A, "hit")),
        (vec![2000, 3000], vec![3050])
    );
    let near = game.fight(["fighter:speed=1", "dummy:abilities=curse"], "max_ms=1100");
    assert_eq!(near.times(A, "hit"), [0, 1000]);
}

#[test]
fn a_unit_that_cannot_move_can_still_be_pushed() {
    let game = cursed("blocks=move").ability("name=Shove; cooldown=99; do=push; amount=2");
    assert_eq!(
        game.fight(["dummy:abilities=curse/shove", "dummy"], "max_ms=100")
            .times(A, "push"),
        [0]
    );
}

#[test]
fn a_slow_lengthens_the_steps_that_begin_under_it() {
    let fight = cursed("speed=-50%; lasts=1.5").fight(
        ["fighter:speed=2", "dummy:abilities=curse"],
        "start_gap=5 max_ms=9000",
    );
    assert_eq!(fight.times(A, "step"), [0, 1000, 2000, 2500]);
}

#[test]
fn more_hp_comes_with_a_higher_maximum_and_a_lower_one_only_caps_it() {
    let hp_at = |ms: u32| {
        cursed("hp=50; lasts=2.5")
            .fight(
                ["fighter:abilities=hit/curse", "dummy"],
                &format!("max_ms={ms}"),
            )
            .hp(B)[0]
    };
    // 150 less three hits is 120, which the end of the status caps at 100.
    assert_eq!([hp_at(2400), hp_at(2600)], [120.0, 100.0]);
}

#[test]
fn a_status_keeps_its_beat_while_it_is_renewed_and_its_damage_is_its_appliers() {
    let game = Tables::new()
        .status("name=Burn; abilities=Scorch; lasts=1.2")
        .ability("name=Scorch; on=every; cooldown=1; to=self; do=damage; amount=amount")
        .ability("name=Ignite; cooldown=0.7; if=time < 2; do=apply; what=Burn; amount=3");
    // It is applied at 0, 0.7 and 1.4 s, and so lasts until 2.6 s.
    assert_eq!(
        game.fight(["dummy:abilities=ignite", "dummy"], "max_ms=9000")
            .hits(A),
        [(1000, 3.0), (2000, 3.0)]
    );
}

#[test]
fn an_aura_that_is_renewed_for_an_hour_is_one_status() {
    let game = Tables::new()
        .status("name=Glow; attack=5")
        .ability("name=Shine; on=every; to=allies; do=apply; what=Glow");
    let fight = game.fight(
        ["fighter:abilities=hit/shine,reload=3000", "dummy"],
        "max_ms=3600000 tick_ms=1000",
    );
    assert_eq!(fight.hits(A), [(0, 15.0), (3_000_000, 15.0)]);
}

#[test]
fn a_shield_has_no_maximum_unless_it_is_given_one() {
    let game =
        Tables::new().ability("name=Ward; on=start; to=self; do=gain; what=shield; amount=35");
    let hp = |dummy: &str| game.fight(["fighter", dummy], "max_ms=3100").hp(B);
    assert_eq!(
        [
            hp("dummy:abilities=ward"),
            hp("dummy:abilities=ward,max_shield=10")
        ],
        [[95.0], [70.0]]
    );
}

#[test]
fn a_drain_of_hp_goes_past_a_shield_and_kills() {
    let game = Tables::new().ability("name=Drain; cooldown=1; do=gain; what=hp; amount=-60");
    assert_eq!(
        game.fight(["dummy:abilities=drain", "dummy:shield=500"], "")
            .result(),
        (Some(A), 1000)
    );
}
