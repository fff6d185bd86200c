//! Whom a creature attacks, and whom it backs away from.

use serde_json::json;

use super::rig::Brawling;
use crate::sim::Side;

fn first_target(attacker: &str, foes: &str, settings: &str) -> serde_json::Value {
    let brawl = Brawling::on("..B..B/A....B", [attacker, foes], settings)
        .with_hp(Side::B, 1, 300)
        .with_hp(Side::B, 2, 400);
    brawl.through(0).of("a", "hit", "target")[0].clone()
}

#[test]
fn a_creature_takes_the_nearest_the_weakest_or_the_best_foe() {
    let (foes, by_defence) = ("post+post+post:base_sp_def=50", "damage_formula=power*a/d");
    // The hits of 20, 20 and 40 are 2%, 6.7% and 10% of what each has left.
    let targets = ["nearest", "weakest", "best"]
        .map(|rule| first_target(&format!("mage:target={rule}"), foes, by_defence));
    assert_eq!(targets, [0, 1, 2]);
    assert_eq!(first_target("mage", foes, "target=weakest"), 1);
}

#[test]
fn it_keeps_its_present_target_on_a_tie() {
    // The first foe walks up until it is as near as the second, which the mage began with.
    let told = Brawling::on(
        "B....A...B",
        ["mage", "mage+post"],
        "prefer_kiter=4 kite_trigger=0",
    )
    .through(2000);
    assert_eq!(
        (told.of("b", "step", "to"), told.of("a", "hit", "target")),
        (json!([[1, 0]]), json!([1, 1, 1]))
    );
}

#[test]
fn a_melee_takes_the_foe_with_the_shortest_walk_and_last_one_that_it_cannot_reach() {
    let hit = |map, settings| {
        Brawling::on(map, ["brute", "post*2"], settings)
            .with_hp(Side::B, 0, 900)
            .through(3000)
            .of("a", "hit", "target")[0]
            .clone()
    };
    assert_eq!(hit("B#A..B/.#..../......", ""), 1);
    assert_eq!(hit("B~A..B", "target=weakest"), 1);
}

#[test]
fn a_creature_whose_way_is_blocked_attacks_a_foe_in_reach_and_then_goes_on_to_its_target() {
    let sides = ["brute:target=weakest", "post:base_hp=10+post:base_hp=4"];
    let told = Brawling::on("ABB", sides, "").through(2000);
    assert_eq!(
        told.of("a", "hit", "t_ms target hp_left"),
        json!([[0, 0, 50], [1000, 0, 0], [2000, 1, 0]])
    );
}

#[test]
fn a_creature_that_has_a_way_to_its_target_passes_other_foes_by() {
    let brawl = Brawling::on("AB..B/.....", ["brute:target=weakest", "post*2"], "");
    let hits = brawl
        .with_hp(Side::B, 1, 900)
        .through(5000)
        .of("a", "hit", "target");
    assert_eq!(hits[0], 1);
}

#[test]
fn a_rooted_creature_attacks_a_foe_in_reach() {
    // The witch, its target, roots it for 2 s after its first step, which ends beside the post.
    let sides = ["brute:target=weakest", "witch:moves=vine+post"];
    let brawl = Brawling::on("A.......B/#B#######", sides, "");
    let hits = brawl
        .with_hp(Side::B, 0, 900)
        .through(1900)
        .of("a", "hit", "t_ms target");
    assert_eq!(hits, json!([[0, 1], [1000, 1]]));
}

#[test]
fn a_cornered_kiter_that_cannot_see_its_target_shoots_the_foe_that_corners_it() {
    let brawl = Brawling::on("AB./##./B..", ["mage:target=weakest", "post*2"], "");
    let hits = brawl
        .with_hp(Side::B, 1, 900)
        .through(1000)
        .of("a", "hit", "t_ms target");
    assert_eq!(hits, json!([[0, 0], [1000, 0]]));
}

#[test]
fn a_kiter_backs_away_from_the_nearest_foe_whoever_its_target_is() {
    let brawl =
        Brawling::on("B.A...B", ["mage:target=weakest", "post*2"], "").with_hp(Side::B, 1, 900);
    let told = brawl.through(0);
    assert_eq!(
        (
            told.of("a", "step", "motive to"),
            told.of("a", "hit", "target")
        ),
        (json!([["kite", [3, 0]]]), json!([1]))
    );
}

#[test]
fn all_walk_and_then_all_attack_by_speed() {
    let told = Brawling::on(
        "A...B/A..../A....",
        [
            "mage:base_speed=1+mage:base_speed=3+mage:base_speed=2",
            "post",
        ],
        "",
    )
    .through(0);
    assert_eq!(
        told.of("a", "hit", "member hp_left"),
        json!([[1, 990], [2, 980], [0, 970]])
    );
}
