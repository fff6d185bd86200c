//! Walls, water, mud and crowds.

use serde_json::json;

use super::rig::Brawling;

#[test]
fn a_melee_walks_round_a_wall_without_cutting_its_corner() {
    let told = Brawling::on("A#B/...", ["brute", "post"], "diagonal_mult=1").through(3000);
    assert_eq!(told.of("a", "step", "to"), json!([[0, 1], [1, 1], [2, 1]]));
    assert_eq!(told.of("a", "hit", "t_ms")[0], 1000);
}

#[test]
fn a_step_onto_mud_takes_mud_mult_times_as_long() {
    let told = Brawling::on("A.,..B", ["brute", "post"], "mud_mult=3").through(5000);
    assert_eq!(
        told.of("a", "step", "t_ms step_ms"),
        json!([[0, 500], [500, 1500], [2000, 500], [2500, 500]])
    );
}

#[test]
fn water_stops_a_melee_at_the_bank_and_lets_shots_through() {
    let told = Brawling::on("A.~~~B", ["brute", "mage"], "").through(2000);
    assert_eq!(
        (told.of("a", "step", "to"), told.of("a", "hit", "t_ms")),
        (json!([[1, 0]]), json!([]))
    );
    assert_eq!(told.of("b", "hit", "t_ms"), json!([0, 1000, 2000]));
}

#[test]
fn a_kiter_that_cannot_see_its_target_walks_until_it_can() {
    // From (0, 2) the line to (4, 0) still crosses the wall at (2, 1), and from (3, 2) it is clear.
    let told = Brawling::on("A.#.B/..#../.....", ["mage", "post"], "kite_trigger=0").through(4000);
    assert_eq!(
        told.of("a", "step", "to")
            .as_array()
            .unwrap()
            .last()
            .unwrap(),
        &json!([3, 2])
    );
    assert_eq!(told.of("a", "hit", "t_ms"), json!([2000, 3000, 4000]));
}

#[test]
fn a_melee_goes_round_a_friend_where_there_is_a_way_and_waits_where_there_is_none() {
    let steps = |map| {
        Brawling::on(map, ["brute+post", "post"], "")
            .through(9000)
            .of("a", "step", "to")
    };
    assert_eq!(
        steps("A.A.B/.###./....."),
        json!([
            [1, 0],
            [0, 0],
            [0, 1],
            [0, 2],
            [1, 2],
            [2, 2],
            [3, 2],
            [4, 2],
            [4, 1]
        ])
    );
    assert_eq!(steps("A.A.B"), json!([[1, 0]]));
}

#[test]
fn a_fallen_creature_leaves_its_tile_free() {
    let told = Brawling::on("AB.B", ["brute", "post*2"], "")
        .with_hp(crate::sim::Side::B, 0, 50)
        .through(2000);
    assert_eq!(told.of("b", "faint", "t_ms member"), json!([[0, 0]]));
    assert_eq!(told.of("a", "step", "to"), json!([[1, 0], [2, 0]]));
}

#[test]
fn a_chaser_borrows_its_targets_pace_unless_chase_is_own() {
    let step = |fighter| {
        Brawling::on("A....B", [fighter, "mage:base_speed=50"], "")
            .through(0)
            .of("a", "step", "step_ms")
    };
    // 0.62 of 1000 ms, up to a whole tick.
    assert_eq!(
        [step("brute:chase=borrowed"), step("brute")],
        [json!([650]), json!([500])]
    );
}
