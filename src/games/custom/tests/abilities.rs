//! Casts, targets, areas and triggers.

use super::rig::{Played, Tables};
use crate::{
    games::custom::Happening,
    sim::{
        Seed,
        Side::{A, B},
        testing::play_plainly,
    },
};

#[test]
fn equals_kill_each_other() {
    assert_eq!(
        Tables::new().fight(["fighter", "fighter"], "").result(),
        (None, 9000)
    );
}

#[test]
fn a_cooldown_is_not_rounded_to_ticks() {
    // The uses are due at 0, 0.12, 0.24 and 0.36 s.
    let fight = Tables::new().fight(["fighter:reload=0.12,attack=25", "dummy"], "");
    assert_eq!(fight.times(A, "hit"), [0, 150, 250, 400]);
}

#[test]
fn a_cast_is_lost_with_its_cooldown_if_its_target_falls_during_the_wind_up() {
    let game = Tables::new().ability("name=Slam; windup=0.5; cooldown=2; do=damage; amount=7");
    let fight = game.fight(
        [
            "fighter:target=weakest+dummy:abilities=slam,target=weakest",
            "dummy:hp=10+dummy",
        ],
        "max_ms=2600",
    );
    assert_eq!(fight.times(A, "lost"), [500]);
    assert_eq!(
        fight.hits(A),
        [(0, 10.0), (1000, 10.0), (2000, 10.0), (2500, 7.0)]
    );
}

#[test]
fn a_projectile_that_follows_its_target_bursts_where_that_fell() {
    let game = Tables::new().ability("name=Bomb; range=9; target=weakest; projectile=1; cooldown=99; to=foes; area=1; do=damage; amount=5");
    // The first dummy falls at once. The bomb lands on its tile two seconds later, and hits its two neighbours.
    let fight = game.fight(
        [
            "fighter:target=weakest,reload=99+dummy:abilities=bomb",
            "dummy:hp=10+dummy*4",
        ],
        "max_ms=2100",
    );
    assert_eq!(fight.hp(B), [0.0, 95.0, 95.0, 100.0, 100.0]);
}

#[test]
fn within_counts_those_who_stand_near_the_unit_or_its_target() {
    let hit = |amount: &str| {
        let game = Tables::new().ability(&format!(
            "name=Count; cooldown=99; do=damage; amount={amount}"
        ));
        game.fight(["dummy:abilities=count+dummy*2", "dummy*7"], "max_ms=50")
            .hits(A)[0]
            .1
    };
    // The user stands alone in front, with its two allies in the rank behind. The foes' files are -3 to 3.
    assert_eq!(hit("allies_within(1)"), 3.0);
    assert_eq!(hit("allies_within(0)"), 1.0);
    assert_eq!(hit("foes_within(1)"), 3.0);
    assert_eq!(hit("foes_within(2.3)"), 5.0);
    assert_eq!(hit("target.foes_within(1)"), 1.0);
    assert_eq!(hit("target.allies_within(1)"), 3.0);
}

#[test]
fn a_blast_is_aimed_where_the_foes_are_thickest() {
    let game = Tables::new().ability("name=Blast; range=20; target=target.allies_within(1); cooldown=99; to=foes; area=1; do=damage; amount=1");
    // The nearest foe stands alone, and only the middle one of the other three has two neighbours.
    let fight = game.fight(
        ["dummy:abilities=blast", "dummy*4"],
        "max_ms=50 map=A.B..BBB",
    );
    assert_eq!(fight.hp(B), [100.0, 99.0, 99.0, 99.0]);
}

#[test]
fn the_farthest_foe_is_kept_until_it_falls() {
    // The farther foe walks past the other, and is still the one that is shot.
    let fight = Tables::new().fight(
        [
            "fighter:reach=20,target=farthest",
            "dummy+fighter:speed=4,attack=0",
        ],
        "map=A....B..B/......... max_ms=5000",
    );
    assert_eq!(fight.hp(B), [100.0, 50.0]);
}

#[test]
fn of_equals_a_unit_keeps_the_foe_that_came_first() {
    let game = Tables::new().ability("name=Late; first=3; cooldown=99; do=damage; amount=5");
    for seed in 0..8 {
        // The second foe is beside it from the start, and the first arrives after a second.
        let mut setup = game.setup(
            ["dummy:abilities=late", "fighter:speed=1,attack=0+dummy"],
            "map=B..AB max_ms=4000",
        );
        setup.seed = Seed::single(seed);
        assert_eq!(Played(play_plainly(&setup)).hp(B), [100.0, 95.0]);
    }
}

#[test]
fn a_healer_walks_to_the_ally_that_needs_it() {
    let game = Tables::new()
        .ability("name=Mend; at=ally; if=target.hp_share < 1; cooldown=99; do=heal; amount=4");
    // Its ally is hurt at 0 s and is 4 tiles away, so it steps at 0, 1 and 2 s.
    let fight = game.fight(
        ["dummy:speed=1,abilities=mend+dummy", "fighter:reload=99"],
        "map=A...AB max_ms=5000",
    );
    assert_eq!(
        (fight.times(A, "heal"), fight.hp(A)),
        (vec![2050], vec![100.0, 94.0])
    );
}

#[test]
fn a_pull_and_a_leap_away_go_by_the_other_unit() {
    let moved = |row: &str| {
        let fight = Tables::new()
            .ability(&format!("name=Move; range=9; cooldown=99; {row}"))
            .fight(["dummy:abilities=move", "dummy"], "map=...A....B max_ms=50");
        fight.of(A).find_map(|timed| match timed.event.happening {
            Happening::Push { to, .. } | Happening::Leap { to, .. } => Some(to.x),
            _ => None,
        })
    };
    assert_eq!(moved("do=push; amount=-9"), Some(4));
    assert_eq!(moved("do=push; amount=2"), None);
    assert_eq!(moved("do=leap; amount=-2"), Some(1));
    assert_eq!(moved("do=leap; amount=9"), Some(7));
}

#[test]
fn a_summon_has_its_summoners_level_and_acts_from_the_next_tick() {
    let game = Tables::new()
        .with(
            "units",
            "name=Imp; hp=1; attack=3*level; reach=9; reload=99; abilities=Hit",
        )
        .ability("name=Call; on=start; to=self; do=summon; what=Imp; amount=2");
    assert_eq!(
        game.fight(["dummy:level=4,abilities=call", "dummy"], "max_ms=500")
            .hits(A),
        [(50, 12.0); 2]
    );
}

#[test]
fn no_more_than_128_stand_on_a_side() {
    let game =
        Tables::new().ability("name=Call; on=every; to=self; do=summon; what=Dummy; amount=1000");
    assert_eq!(
        game.fight(["dummy:abilities=call+dummy", "dummy"], "max_ms=500")
            .times(A, "summon"),
        [0; 126]
    );
}

#[test]
fn a_chance_and_a_rand_are_rolled_for_each_use() {
    let game =
        Tables::new().ability("name=Poke; on=every; chance=25%; do=damage; amount=rand(2, 4)");
    let hits = game
        .fight(["dummy:abilities=poke", "dummy:hp=1e6"], "max_ms=200000")
        .hits(A);
    // Of 4,000 tries 1,000 are expected, give or take 27, and their mean is 3, give or take 0.02.
    let mean = hits.iter().map(|(_, damage)| damage).sum::<f64>() / hits.len() as f64;
    assert!(
        (900..1100).contains(&hits.len()) && (mean - 3.0).abs() < 0.08,
        "{} of {mean}",
        hits.len()
    );
    assert!(hits.iter().all(|(_, damage)| (2.0..4.0).contains(damage)));
}

#[test]
fn a_hit_shows_each_formula_with_its_values() {
    let fight = Tables::new().fight(
        ["fighter:attack=12", "fighter"],
        "damage_formula=amount-target.attack/4 max_ms=50",
    );
    let shown = fight.of(A).find_map(|timed| match &timed.event.happening {
        Happening::Hit { arithmetic, .. } => Some(
            arithmetic
                .iter()
                .map(|one| (one.values.as_str(), one.result))
                .collect(),
        ),
        _ => None,
    });
    assert_eq!(shown, Some(vec![("12", 12.0), ("12-10/4", 9.5)]));
}

#[test]
fn hp_may_be_tiny_or_a_billion() {
    let left = |armies| {
        Tables::new()
            .fight(armies, "max_ms=50")
            .0
            .outcome
            .points(B, 1)
    };
    assert_eq!(
        left(["fighter:attack=0.001", "dummy:hp=0.004"]),
        [0.003, 0.004]
    );
    assert_eq!(
        left(["fighter:attack=5e8", "dummy:hp=1e9*128"]),
        [127.5e9, 128e9]
    );
}

#[test]
fn a_formula_that_gives_no_number_stops_the_fight_and_names_its_inputs() {
    let game =
        Tables::new().ability("name=Rend; cooldown=1; do=damage; amount=500/(target.hp - 90)");
    let fault = game.fault(["dummy:abilities=rend", "dummy:hp=90"], "");
    assert!(
        fault.ends_with(
            "Rend: amount: 500/(target.hp - 90) gives no finite number when target.hp = 90"
        ),
        "{fault}"
    );
}

#[test]
fn abilities_that_feed_each_other_stop_the_fight() {
    let game = Tables::new()
        .with("units", "name=Spore; hp=1; abilities=Burst")
        .ability("name=Burst; on=death; to=self; do=summon; what=Spore; amount=2")
        .ability("name=Burst; to=all; do=damage; amount=1");
    let fault = game.fault(
        ["fighter:hp=1e6+dummy:hp=1e6*127", "spore"],
        "unit.fighter.reach=9",
    );
    assert!(
        fault.contains("over 100") && fault.contains("Burst"),
        "{fault}"
    );
}
