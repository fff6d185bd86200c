//! The rules of `dungeon`.

use proptest::prelude::*;

use super::{Event, *};
use crate::sim::{prelude::*, testing::*};

fn duel(a: &str, b: &str, settings: &str) -> Setup<Dungeon> {
    setup(Catalogue::embedded(), [a, b], settings)
}

/// From afar, and at distance 1.
fn skills(fighter: &str, settings: &str) -> [i32; 2] {
    let setup = duel(fighter, "rat", settings);
    Skills::new(&setup.entrants[0], &setup.tuning).attack_skills
}

#[test]
fn a_level_1_warrior_has_the_games_worked_figures() {
    assert_eq!(skills("warrior", ""), [11, 11]);
    assert_eq!(skills("warrior", "difficulty=0"), [13, 13]);
    assert_eq!(skills("warrior:ring=1,blessed=true", ""), [21, 21]);
    assert_eq!(skills("warrior:weapon=wooden-bow", ""), [11, 5]);
    assert_eq!(skills("rat", "difficulty=0"), [8, 8]);
}

#[test]
fn the_less_accurate_weapon_counts_and_an_empty_hand_does_not() {
    let skill = |keys: &str| skills(&format!("warrior:level=90,{keys}"), "")[0];
    assert_eq!(skill("weapon=none"), 100);
    assert_eq!(skill("weapon=compound-bow"), 120);
    assert_eq!(skill("stone=true"), 120);
    assert_eq!(skill("weapon=compound-bow,second=war-hammer"), 80);
    assert_eq!(skill("main_accuracy=25"), 2000);
}

#[test]
fn an_enormous_bonus_saturates_as_in_java() {
    assert_eq!(
        skills("warrior:ring=1e12,blessed=true", "difficulty=0")[0],
        i32::MAX
    );
    assert_eq!(skills("warrior:ring=-2000000000", "")[0], 0);
    // Zero times infinity is NaN, which Java makes 0.
    assert_eq!(skills("rat:base_skill=0,bonus=1000", "")[0], 0);
}

#[test]
fn hit_rates_match_the_exact_chance() {
    // a/(2d), 1 − d/(2a), and the edges.
    for (attack, defence, chance) in [
        (11, 12, 11.0 / 24.0),
        (32, 6, 1.0 - 6.0 / 64.0),
        (5, 40, 0.0625),
        (0, 5, 0.0),
        (3, 0, 1.0),
    ] {
        let setup = duel(
            &format!("rat:hp=1000000,attack={attack}"),
            &format!("rat:hp=1000000,defence={defence}"),
            "start_gap=1 max_actions=20000",
        );
        let hits = play_plainly(&setup)
            .events
            .iter()
            .filter(|timed| timed.side == Side::A && matches!(timed.event, Event::Hit { .. }))
            .count();
        assert_eq!(hit_chance(attack, defence), chance);
        assert!(
            (hits as f64 / 10_000.0 - chance).abs()
                <= 4.0 * (chance * (1.0 - chance) / 10_000.0).sqrt(),
            "{attack} against {defence}: {hits}"
        );
    }
}

#[test]
fn a_hit_is_anywhere_in_its_range_less_up_to_the_armour() {
    let record = play_plainly(&duel(
        "goo:hp=1000000",
        "king:hp=1000000,armour=5",
        "max_actions=4000",
    ));
    let damages = record.events.iter().filter_map(|timed| match timed.event {
        Event::Hit { damage, .. } if timed.side == Side::A => Some(damage),
        _ => None,
    });
    assert_eq!(
        std::collections::BTreeSet::from_iter(damages),
        (0..=11).collect()
    );
}

#[test]
fn a_bow_shoots_while_the_foe_walks_up_and_is_then_halved() {
    let record = arena::play(&duel("warrior:weapon=bow", "king", ""));
    let told = record.events.iter().take(7).map(|timed| match timed.event {
        Event::Hit { attempt, .. } | Event::Miss(attempt) => attempt.skills[0],
        _ => 0,
    });
    assert_eq!(Vec::from_iter(told), [11, 0, 11, 0, 11, 0, 5]);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_loop_and_the_ecs_agree(
        sides in [(0..6_usize, 0..40_u32, -5..8_i32, 0..9_usize), (0..6_usize, 0..40_u32, -5..8_i32, 0..9_usize)],
        tuning in retuned(Tuning::default()),
        seed: u64,
    ) {
        let catalogue = Catalogue::embedded();
        let fighters = sides.map(|(kind, level, ring, weapon)| Fighter {
            level, ring, weapons: [catalogue.weapons.get(weapon).cloned(), None],
            ..Fighter::plain(&catalogue.fighters[kind], &catalogue).unwrap()
        });
        let setup = Setup::<Dungeon>::new(fighters, tuning, Seed::of_run(seed, seed % 2));
        let record = arena::play(&setup);
        prop_assert_eq!(play_into(&setup, &mut Silence), record.outcome);
        prop_assert_eq!(play_plainly(&setup), record);
    }
}
