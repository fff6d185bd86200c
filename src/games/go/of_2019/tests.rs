//! The rules of `go-2019`. Most use two made-up species whose Atk and Def are equal, so that a move of
//! another type deals floor(0.65 · power) + 1.

use proptest::prelude::*;
use serde_json::json;

use super::{Event, *};
use crate::{
    data::GameData,
    games::go::{
        Arrival, Growth, Hit, Method, fighter,
        stats::{self, Era, default_ivs},
    },
    sim::{
        Entrant, Entrants, FightLog, Health, Millis, Outcome, Scored, Seed, Setup, Side, Silence,
        testing::*,
    },
};

/// At level 40 with no IVs, both have floor(127 · 0.7903) = 100 HP.
fn catalogue() -> Catalogue {
    let species = |name: &str, dex: u32, shadow: bool| {
        json!({"id": name, "name": name, "dex": dex, "types": ["fairy"], "shadow": shadow,
        "base_atk": 100, "base_def": 100, "base_hp": 127, "fast_moves": ["jab", "slow"], "charged_moves": ["big", "cheap", "poor"]})
    };
    let file = json!({"species": [species("one", 1, false), species("two", 2, false), species("dark", 3, true)], "moves": [
        {"id": "jab", "name": "Jab", "type": "normal", "power": 1, "energy_gain": 10},
        {"id": "slow", "name": "Slow", "type": "normal", "power": 15, "energy_gain": 20, "turns": 5},
        {"id": "big", "name": "Big", "type": "normal", "power": 100, "energy": 60},
        {"id": "cheap", "name": "Cheap", "type": "normal", "power": 40, "energy": 30},
        {"id": "poor", "name": "Poor", "type": "normal", "power": 60, "energy": 50},
        {"id": "sure", "name": "Sure", "type": "normal", "power": 0, "energy": 10, "self_atk": 3, "foe_def": -1},
        {"id": "luck", "name": "Luck", "type": "normal", "power": 0, "energy": 10, "self_atk": 1, "buff_chance": 0.5},
    ]});
    Catalogue::parse(&file.to_string()).unwrap()
}

fn battle(a: &str, b: &str, settings: &str) -> FightLog<Event> {
    let [a, b] = [("one", a), ("two", b)].map(|(name, keys)| {
        format!("{name}:level=40,ivs=0,fast=jab,charged=none,shields=0,{keys}")
    });
    setup::<Go2019>(catalogue(), [&a, &b], settings).play()
}

fn hits(record: &FightLog<Event>, side: Side) -> Vec<&Hit<Reason>> {
    record
        .events
        .iter()
        .filter_map(|timed| match &timed.event {
            Event::Hit(hit) if timed.side == side => Some(&**hit),
            _ => None,
        })
        .collect()
}

fn first(record: &FightLog<Event>) -> (&str, Reason, u32) {
    let hit = hits(record, Side::A)[0];
    (&hit.name, hit.reason, hit.damage)
}

/// The figures that GO's players know by heart.
#[test]
fn a_perfect_mewtwo_has_cp_4178_at_level_40_and_4724_at_50() {
    let catalogue = embedded::<Go2019>();
    let cp = |level| {
        Growth::at(
            Era::Of2019,
            catalogue.species.find("mewtwo").unwrap(),
            [15; 3],
            level,
        )
        .cp
    };
    assert_eq!([20.0, 25.0, 40.0, 50.0].map(cp), [2387, 2984, 4178, 4724]);
}

#[test]
fn default_ivs_have_the_64th_best_stat_product_or_a_lucky_trades_third() {
    let (catalogue, tuning) = (embedded::<Go2019>(), Tuning::default());
    for (name, floor, better) in [("swampert", 5, 63), ("azumarill", 12, 2)] {
        let species = catalogue.species.find(name).unwrap();
        let product = |ivs| {
            Growth::capped(Era::Of2019, species, ivs, &tuning)
                .stats
                .product()
        };
        let ivs = default_ivs(Era::Of2019, species, &tuning);
        assert!(ivs.iter().all(|&iv| iv >= floor));
        assert!(
            stats::spreads(floor)
                .filter(|&other| product(other) > product(ivs))
                .count()
                <= better
        );
        assert!(
            stats::spreads(floor)
                .filter(|&other| product(other) >= product(ivs))
                .count()
                > better
        );
    }
    assert_eq!(
        default_ivs(
            Era::Of2019,
            catalogue.species.find("azumarill").unwrap(),
            &Tuning {
                cp_cap: 2500,
                ..tuning
            }
        ),
        [15; 3]
    );
}

#[test]
fn a_fast_move_lands_on_its_last_turn_and_energy_stops_at_100() {
    let record = battle("fast=slow,energy=70", "", "");
    let seen = Vec::from_iter(
        hits(&record, Side::A)
            .iter()
            .take(2)
            .map(|hit| (hit.began, hit.turn, hit.damage, hit.energy)),
    );
    assert_eq!(seen, [(1, 5, 10, [70, 90]), (6, 10, 10, [90, 100])]);
}

#[test]
fn a_charged_move_makes_the_foes_fast_move_land_at_once() {
    let record = battle("fast=slow", "charged=cheap,energy=20", "");
    let turns = Vec::from_iter(
        hits(&record, Side::A)
            .iter()
            .take(2)
            .map(|hit| (hit.began, hit.turn, hit.cut_short)),
    );
    assert_eq!(turns, [(1, 2, true), (3, 6, true)]);
}

#[test]
fn a_shield_lets_one_through_while_shields_last() {
    let record = battle("charged=cheap,energy=90", "shields=2", "");
    assert_eq!(
        Vec::from_iter(hits(&record, Side::A).iter().take(3).map(|hit| hit.damage)),
        [1, 1, 27]
    );
}

#[test]
fn the_secondary_is_used_for_three_reasons_and_no_other() {
    let both = "charged=cheap/big,energy=30";
    assert_eq!(first(&battle(both, "", "")), ("Jab", Reason::Charging, 1));
    assert_eq!(
        first(&battle(both, "hp=27", "")),
        ("Cheap", Reason::Knockout, 27)
    );
    assert_eq!(first(&battle(both, "hp=28", "")).1, Reason::Charging);
    assert_eq!(
        first(&battle(both, "shields=1", "")),
        ("Cheap", Reason::Bait, 1)
    );
    assert_eq!(
        first(&battle(
            &format!("{both},hp=66"),
            "charged=big,energy=60",
            ""
        )),
        ("Cheap", Reason::LastChance, 27)
    );
    assert_eq!(
        first(&battle(
            &format!("{both},hp=67"),
            "charged=big,energy=60",
            ""
        ))
        .1,
        Reason::Charging
    );
    assert_eq!(
        first(&battle("charged=cheap/big,energy=60", "shields=1", "")),
        ("Big", Reason::Main, 1)
    );
}

#[test]
fn two_fatal_charged_moves_are_a_double_knockout_and_flagged() {
    let record = battle(
        "charged=big,energy=60,hp=50",
        "charged=big,energy=60,hp=60",
        "",
    );
    assert_eq!(
        (record.outcome.winner, Go2019::score(&record.outcome).points),
        (None, [500, 500])
    );
    assert!(record.events.iter().any(|timed| timed.event
        == Event::SameTurn {
            decides_winner: true
        }));
}

#[test]
fn the_rating_runs_from_0_to_1000() {
    // Only a move that a shield stops altogether leaves a winner unhurt.
    let record = battle(
        "charged=big,energy=60,shields=1",
        "charged=big,energy=60,hp=60",
        "shielded_damage=0",
    );
    assert_eq!(Go2019::score(&record.outcome).points, [1000, 0]);
    let health = |hp, max_hp| Health { hp, max_hp };
    assert_eq!(rating::of(health(10, 102), health(0, 136)), 549);
    assert_eq!(rating::of(health(0, 136), health(10, 102)), 450);
}

#[test]
fn certain_buffs_apply_up_to_four_stages_and_chancy_ones_only_with_dice() {
    // Atk 7/4 over Def 4/5, then 8/4 over 4/6: 9.75 becomes 21.3 and 29.25.
    for (energy, damage) in [(10, 22), (20, 30)] {
        let record = battle(&format!("fast=slow,charged=sure,energy={energy}"), "", "");
        assert_eq!(
            hits(&record, Side::A)
                .iter()
                .find(|hit| !hit.charged)
                .unwrap()
                .damage,
            damage
        );
    }
    let has_stages = |settings| {
        battle("charged=luck", "", settings)
            .events
            .iter()
            .any(|timed| matches!(timed.event, Event::Stages(_)))
    };
    assert_eq!(
        [has_stages(""), has_stages("buff_dice=true")],
        [false, true]
    );
}

#[test]
fn stab_the_chart_and_shadows_multiply() {
    let damage = |a: &str, b: &str, settings| {
        first(&battle(&format!("charged=big,energy=60,{a}"), b, settings)).2
    };
    // 65 times: 1.2; 0.625; 0.390625 · 0.625; 1.6 · 1.6; 1.2; 1 / 0.8333.
    assert_eq!(damage("types=normal,base_atk=101", "", ""), 79);
    assert_eq!(damage("", "types=rock", ""), 41);
    assert_eq!(damage("", "types=ghost/steel", ""), 16);
    assert_eq!(damage("", "types=water/rock", "move.big.type=grass"), 167);
    assert_eq!(damage("shadow=true,base_atk=101", "", ""), 79);
    assert_eq!(damage("", "shadow=true", ""), 79);
}

/// Per energy: Big 1.1, Cheap 0.9, Poor 0.8. A cycle deals 72 in 7 turns with Jab, 96 in 16 with Slow.
#[test]
fn the_automatic_moveset_goes_by_damage_per_energy_and_per_cycle() {
    let record = battle("fast=auto,charged=auto", "", "");
    let Event::Enter(Arrival { moveset, .. }) = &record.events[0].event else {
        panic!()
    };
    assert_eq!(moveset.to_string(), "Jab, Big / Cheap");
}

#[test]
fn a_battle_ends_at_240_seconds() {
    let Outcome {
        timeout,
        duration,
        winner,
        ..
    } = battle("base_hp=999", "base_hp=900", "").outcome;
    assert_eq!(
        (timeout, duration, winner),
        (true, Millis(240_000), Some(Side::A))
    );
}

fn setups() -> impl Strategy<Value = Setup<Go2019>> {
    let roster = Go2019::roster(&embedded::<Go2019>());
    let fighter = (
        prop::sample::select(roster),
        prop::option::of(0..3_u32),
        prop::option::of(0.01..1.0),
        0..120_u32,
        any::<[bool; 2]>(),
    )
        .prop_map(
            |((_, plain), shields, hp, energy, [has_energy, searches])| Fighter {
                shields,
                hp: hp.map(fighter::StartingHp::Share),
                energy: energy * u32::from(has_energy),
                moveset: searches.then_some(Method::Search),
                ..plain
            },
        );
    (
        fighter.clone(),
        fighter,
        retuned(Tuning::default()),
        any::<u64>(),
    )
        .prop_map(|(a, b, tuning, seed)| Setup::new([a, b], tuning, Seed::of_run(seed, seed % 4)))
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_loop_and_the_ecs_agree(setup in setups()) {
        let record = setup.play();
        prop_assert_eq!(play_into(&setup, &mut Silence), record.outcome);
        prop_assert_eq!(play_plainly(&setup), record);
    }

    #[test]
    fn swapping_the_sides_swaps_the_result(setup in setups()) {
        prop_assume!(setup.entrants[0].id() != setup.entrants[1].id() || !setup.tuning.buff_dice);
        let mut swapped = setup.clone();
        swapped.entrants.reverse();
        let (one, other) = (play_plainly(&setup), play_plainly(&swapped));
        prop_assert_eq!(one.outcome, other.outcome.flipped());
        prop_assert_eq!(hits(&one, Side::A), hits(&other, Side::B));
    }

    #[test]
    fn a_search_is_never_worse_than_the_automatic_moveset(mut setup in setups()) {
        (setup.tuning.buff_dice, setup.entrants[1].moveset) = (false, None);
        let [auto, search] = [Method::Auto, Method::Search].map(|choice| {
            setup.entrants[0].moveset = Some(choice);
            Go2019::score(&play_into(&setup, &mut Silence)).points[0]
        });
        prop_assert!(search >= auto);
    }
}
