//! Range, area and effects.

use serde_json::json;

use super::rig::{Brawling, Told};
use crate::sim::Side;

/// A witch that stays where she is, and casts one spell at time 0 on a brute that walks up.
fn cast(spell: &str, settings: &str, ms: u32) -> Told {
    let witch = format!("witch:moves={spell},base_speed=1");
    let settings = format!("brawlers=none kite_trigger=0 prefer_kiter=24 {settings}");
    Brawling::on("A~.......B..", [&witch, "brute"], &settings).through(ms)
}

#[test]
fn a_creature_comes_to_its_moves_range_and_shoots_from_there() {
    let told = Brawling::on("A......B", ["witch:moves=dart", "post"], "").through(3000);
    assert_eq!(
        told.of("a", "step", "to"),
        json!([[1, 0], [2, 0], [3, 0], [4, 0]])
    );
    let darts = told.of("a", "hit", "t_ms move");
    assert_eq!(
        darts,
        json!([[0, "Basic Attack"], [2000, "Dart"], [3000, "Dart"]])
    );
}

#[test]
fn it_keeps_the_distance_of_its_longest_ready_move() {
    let told = Brawling::on("A.....B", ["witch:moves=dart/snipe", "post"], "").through(2000);
    // Snipe reaches 5 and goes off at once. Only Dart is ready after that.
    assert_eq!(
        told.of("a", "step", "t_ms to"),
        json!([[0, [1, 0]], [500, [2, 0]], [1000, [3, 0]]])
    );
    assert_eq!(
        told.of("a", "hit", "move"),
        json!(["Snipe", "Dart", "Dart"])
    );
}

#[test]
fn an_area_hits_foes_within_its_radius_that_are_in_sight_and_no_friend() {
    let told = Brawling::on(
        "A...B.B/...A#B./....B..",
        ["witch:moves=bomb+post", "post*4"],
        "kite_trigger=0 move.bomb.radius=2",
    )
    .through(0);
    let hits = told.of("a", "hit", "member target splash damage");
    assert_eq!(
        hits,
        json!([[0, 0, null, 30], [0, 1, true, 30], [0, 3, true, 30]])
    );
}

#[test]
fn a_slow_lengthens_steps_for_its_time() {
    let steps = cast("chill", "move.chill.effect_ms=1500", 2500).of("b", "step", "t_ms step_ms");
    assert_eq!(
        steps,
        json!([[0, 500], [500, 750], [1250, 750], [2000, 500], [2500, 500]])
    );
}

#[test]
fn a_root_stops_steps_and_a_stun_stops_thinks_too() {
    assert_eq!(
        cast("vine", "", 2500).of("b", "step", "t_ms"),
        json!([0, 2000, 2500])
    );
    let hits = |spell: &str| {
        let witch = format!("witch:moves={spell}");
        Brawling::on("AB", [&witch, "brute"], "")
            .through(2600)
            .of("b", "hit", "t_ms")
    };
    assert_eq!(
        [hits("vine"), hits("daze")],
        [json!([0, 1000, 2000]), json!([1500, 2500])]
    );
}

#[test]
fn a_knockback_pushes_until_something_is_in_the_way() {
    let pushed = |tiles: u32| {
        cast("shove", &format!("move.shove.effect_amount={tiles}"), 0).of("b", "step", "motive to")
            [1]
        .clone()
    };
    assert_eq!(
        [pushed(2), pushed(9)],
        [json!(["knockback", [10, 0]]), json!(["knockback", [11, 0]])]
    );
}

#[test]
fn a_burn_takes_a_share_each_second_and_again_renews_it_without_stacking() {
    let burns = |settings| cast("singe", settings, 6000).of("a", "burn", "t_ms damage");
    assert_eq!(
        burns(""),
        json!([[1000, 30], [2000, 30], [3000, 30], [4000, 30]])
    );
    assert_eq!(
        burns("move.singe.cooldown_ms=1000"),
        json!([1000, 2000, 3000, 4000, 5000, 6000].map(|ms| [ms, 30]))
    );
}

/// Two witches, of which the faster casts first at time 0, on a brute that walks up.
fn cast_both([first, second]: [&str; 2], settings: &str, ms: u32) -> Told {
    let witches = format!("witch:moves={first},base_speed=2+witch:moves={second},base_speed=1");
    let settings = format!("brawlers=none kite_trigger=0 prefer_kiter=24 {settings}");
    Brawling::on("A~.......B../A~~~~~~~~~~~", [&witches, "brute"], &settings).through(ms)
}

#[test]
fn of_two_burns_the_strongest_that_is_still_running_counts() {
    // Singe takes 30 a second for 4 s, and Blaze 100.
    let burns = |spells, ms: u32| {
        let settings = format!("move.blaze.effect_amount=0.1 move.blaze.effect_ms={ms}");
        cast_both(spells, &settings, 7000).of("a", "burn", "member damage")
    };
    assert_eq!(
        burns(["blaze", "singe"], 2000),
        json!([[0, 100], [0, 100], [1, 30], [1, 30]])
    );
    assert_eq!(
        burns(["singe", "blaze"], 2000),
        json!([[1, 100], [1, 100], [0, 30], [0, 30]])
    );
    assert_eq!(burns(["blaze", "singe"], 5000), json!(vec![[0, 100]; 5]));
}

#[test]
fn of_two_slows_the_strongest_that_is_still_running_counts() {
    // A step of 500 ms takes 1000 ms for the first 2 s, and then 750 ms until 3 s.
    let settings = "move.freeze.effect_amount=1 move.freeze.effect_ms=2000";
    for spells in [["freeze", "chill"], ["chill", "freeze"]] {
        assert_eq!(
            cast_both(spells, settings, 3500).of("b", "step", "t_ms step_ms"),
            json!([
                [0, 500],
                [500, 1000],
                [1500, 1000],
                [2500, 750],
                [3250, 500]
            ])
        );
    }
}

#[test]
fn an_effect_needs_its_chance_a_hit_that_lands_and_a_foe_that_is_not_immune() {
    let effects = |settings| cast("vine", settings, 0).of("a", "effect", "effect ms");
    assert_eq!(effects(""), json!([["root", 2000]]));
    for settings in [
        "move.vine.effect_chance=0",
        "dodge_chance=1",
        "species.brute.types=ghost",
    ] {
        assert_eq!(effects(settings), json!([]), "{settings}");
    }
}

#[test]
fn a_heal_goes_first_to_the_most_hurt_friend_in_range_that_is_under_heal_below() {
    let brawl = Brawling::on(
        "A.A.A~B/A######",
        ["witch:moves=mend/bolt+post*3", "post"],
        "prefer_kiter=9",
    );
    let hurt = [(0, 490), (1, 300), (2, 100), (3, 500)]
        .into_iter()
        .fold(brawl, |brawl, (place, hp)| {
            brawl.with_hp(Side::A, place, hp)
        });
    let told = hurt.through(2000);
    assert_eq!(
        told.of("a", "heal", "target healed hp_left"),
        json!([[1, 250, 550], [0, 250, 740]])
    );
    assert_eq!(told.of("a", "hit", "t_ms move"), json!([[2000, "Bolt"]]));
}
