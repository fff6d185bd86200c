//! The rules of `dungeon`.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::{Event, *};
use crate::{
    data::GameData,
    sim::{Seed, Setup, Side, Silence, Timed, testing::*},
};

fn duel(a: &str, b: &str, settings: &str) -> Setup<Dungeon> {
    setup(Catalogue::embedded(), [a, b], settings)
}

fn all_skills(fighter: &str, settings: &str) -> Skills {
    let setup = duel(fighter, "rat", settings);
    Skills::new(&setup.entrants[0], &setup.tuning)
}

/// From afar, and at distance 1.
fn skills(fighter: &str, settings: &str) -> [i32; 2] {
    all_skills(fighter, settings).attack_skills
}

const ATTACKS: usize = 10_000;

/// Side A's hits in [`ATTACKS`] attacks at distance 1: whether each was critical, what it rolled,
/// and what armour took off it. Both fighters must have a key.
fn blows(a: &str, b: &str, settings: &str) -> Vec<(bool, u32, u32)> {
    let [a, b] = [a, b].map(|fighter| format!("{fighter},hp=1000000"));
    let log = play_plainly(&duel(
        &a,
        &b,
        &format!("start_gap=1 max_actions=20000 {settings}"),
    ));
    let blow = |timed: &Timed<Event>| match timed.event {
        Event::Hit {
            crit,
            rolled,
            absorbed,
            ..
        } if timed.side == Side::A => Some((crit, rolled, absorbed)),
        _ => None,
    };
    log.events.iter().filter_map(blow).collect()
}

/// Within four standard deviations.
fn is_near(count: usize, of: usize, chance: f64) -> bool {
    (count as f64 / of as f64 - chance).abs() <= 4.0 * (chance * (1.0 - chance) / of as f64).sqrt()
}

#[test]
fn a_level_1_warrior_has_the_games_worked_figures() {
    assert_eq!(skills("warrior", ""), [11, 11]);
    assert_eq!(skills("warrior", "difficulty=0"), [13, 13]);
    assert_eq!(skills("warrior:ring=1,blessed=true", ""), [21, 21]);
    assert_eq!(skills("warrior:weapon=wooden-bow", ""), [11, 5]);
    assert_eq!(skills("warrior:weapon=dagger", ""), [11, 11]);
    assert_eq!(skills("warrior:weapon=dagger,second=dagger", ""), [13, 13]);
    assert_eq!(skills("rat", "difficulty=0"), [9, 9]);
}

#[test]
fn the_less_accurate_hand_counts_and_an_empty_one_is_1() {
    let skill = |keys: &str, settings| skills(&format!("warrior:level=90,{keys}"), settings)[0];
    assert_eq!(skill("weapon=none", ""), 100);
    assert_eq!(skill("weapon=kusarigama", ""), 100);
    assert_eq!(skill("weapon=kusarigama,second=bow", ""), 100);
    assert_eq!(skill("weapon=kusarigama,second=elven-dagger", ""), 150);
    assert_eq!(skill("stone=true,second=kusarigama", ""), 150);
    assert_eq!(skill("weapon=bow,stone=true,second=kusarigama", ""), 110);
    assert_eq!(skill("weapon=none", "empty_hand_caps=false"), 100);
    assert_eq!(skill("weapon=kusarigama", "empty_hand_caps=false"), 200);
    assert_eq!(skill("main_accuracy=25", "empty_hand_caps=false"), 2000);
}

#[test]
fn the_card_says_when_the_other_hand_is_the_limit() {
    let limit = |fighter: &str| {
        let setup = duel(fighter, "rat", "");
        skill::hand_limit(&setup.entrants[0], &setup.tuning).map(|limit| limit.to_string())
    };
    assert!(
        limit("rogue:weapon=dagger")
            .unwrap()
            .ends_with("empty, it counts as 1, against 1.2 for the Dagger.")
    );
    assert!(
        limit("rogue:weapon=mace,second=dagger")
            .unwrap()
            .contains("its Mace counts as 1")
    );
    assert_eq!(limit("rogue:weapon=dagger,second=dagger"), None);
    assert_eq!(limit("rogue:weapon=mace,strength=10"), None);
}

#[test]
fn each_point_of_strength_lacking_divides_accuracy_by_one_and_a_half() {
    let skill = |keys: &str| skills(&format!("warrior:level=10,{keys}"), "")[0];
    assert_eq!(skill("weapon=long-sword"), 20);
    assert_eq!(skill("weapon=long-sword,strength=14"), 8);
    assert_eq!(skill("weapon=long-sword,strength=14,stone=true"), 13);
    assert_eq!(skill("weapon=wooden-bow,strength=11"), 14);
    assert_eq!(skill("weapon=compound-bow,strength=11"), 16);
    assert_eq!(skill("weapon=long-sword,strength=1,main_accuracy=1"), 20);
}

#[test]
fn defence_skills_are_the_games_worked_figures() {
    let defence = |fighter: &str| all_skills(fighter, "").defence_skill;
    assert_eq!(defence("warrior"), 6);
    assert_eq!(defence("warrior:blessed=true"), 7);
    assert_eq!(defence("warrior:easiest=true"), 7);
    assert_eq!(defence("warrior:wears=mail,strength=11"), 2);
    assert_eq!(defence("rogue"), 7);
    assert_eq!(defence("rogue:wears=none"), 16);
}

#[test]
fn the_sources_own_rules_are_constants() {
    assert_eq!(skills("goo", ""), [12, 12]);
    assert_eq!(
        skills("goo:level=9,blessed=true", "goo_fixed_skill=true"),
        [11, 11]
    );
    assert_eq!(
        skills(
            "warrior:level=10,weapon=compound-bow,strength=11",
            "bow_upgrade=0"
        )[0],
        13
    );
    let hits = |a: &str, settings: &str| blows(a, "rat:defence=0,level=0", settings).len();
    assert_eq!(hits("warrior:weapon=bow", ""), ATTACKS);
    assert_eq!(hits("warrior:weapon=bow", "adjacent_arrows_miss=true"), 0);
    assert_eq!(
        hits("warrior:weapon=bow,elf=true", "adjacent_arrows_miss=true"),
        ATTACKS
    );
    assert_eq!(hits("rat:attack=0,level=0", ""), 0);
    assert_eq!(hits("rat:attack=0,level=0", "ties_hit=true"), ATTACKS);
}

#[test]
fn an_enormous_bonus_saturates_as_in_java() {
    assert_eq!(
        skills("warrior:ring=1e12,blessed=true", "difficulty=0")[0],
        i32::MAX
    );
    assert_eq!(skills("warrior:ring=-2000000000", "")[0], 0);
    // Zero times infinity is NaN, which Java makes 0.
    assert_eq!(skills("rat:base_skill=0,level=0,bonus=1000", "")[0], 0);
}

#[test]
fn hits_and_criticals_come_at_their_exact_chances() {
    // a/(2d) or 1 − d/(2a), and the same with 2d for d.
    for (attack, defence, to_hit, to_crit) in [
        (11, 12, 11.0 / 24.0, 11.0 / 48.0),
        (32, 6, 1.0 - 6.0 / 64.0, 1.0 - 12.0 / 64.0),
        (5, 40, 0.0625, 0.03125),
        (3, 0, 1.0, 1.0),
    ] {
        let me = format!("rat:level=0,attack={attack}");
        let (skills, tuning) = (all_skills(&me, ""), Tuning::default());
        assert_eq!(skills.hit_chance(defence, true, &tuning), to_hit);
        assert_eq!(skills.crit_chance(defence, true, &tuning), to_crit);
        let hits = blows(&me, &format!("rat:level=0,defence={defence}"), "");
        let crits = hits.iter().filter(|(crit, ..)| *crit).count();
        assert!(
            is_near(hits.len(), ATTACKS, to_hit),
            "{attack}: {}",
            hits.len()
        );
        assert!(is_near(crits, hits.len(), to_crit), "{attack}: {crits}");
    }
}

#[test]
fn a_hit_adds_the_fighters_own_roll_and_each_weapons() {
    let range = |fighter: &str| all_skills(fighter, "").damage.range();
    assert_eq!(range("warrior"), [1 + 1, 2 + 12]);
    assert_eq!(range("mage"), [1, 1]);
    assert_eq!(range("mage:strength=3"), [1, 1]);
    // The hammer needs strength 18, which is 7 above 11.
    assert_eq!(
        range("mage:weapon=war-hammer,second=dagger"),
        [1 + 5 + 1, 9 + 24 + 8]
    );
    assert_eq!(range("huntress:weapon=bow,second=dagger"), [1 + 2, 1 + 6]);
    assert_eq!(range("huntress:weapon=compound-bow"), [1 + 3, 1 + 7]);
    assert_eq!(range("goo:level=3"), [4, 11 + 3]);
}

#[test]
fn a_monsters_roll_is_triangular_and_a_heros_uniform() {
    // From 1 to 4, the mean of two rolls is in the lowest quarter one time in eight.
    for (fighter, chance) in [
        ("rat:level=0,max_damage=4", 0.125),
        ("mage:strength=13", 0.25),
    ] {
        let hits = blows(fighter, "rat:level=0,defence=0", "crit_mult=1");
        for end in [1, 4] {
            let count = hits.iter().filter(|(_, rolled, _)| *rolled == end).count();
            assert!(
                is_near(count, ATTACKS, chance),
                "{fighter}: {count} of {end}"
            );
        }
    }
}

#[test]
fn a_critical_hit_is_half_as_much_again_rounded_down() {
    let hits = blows("rat:level=0,max_damage=7,min_damage=7", "rat:level=1", "");
    let seen = BTreeSet::from_iter(hits.into_iter().map(|(crit, rolled, _)| (crit, rolled)));
    assert_eq!(seen, [(false, 7), (true, 10)].into());
}

#[test]
fn armour_takes_off_up_to_its_figure_but_nothing_from_a_snipers_shot() {
    let absorbed = |fighter: &str| {
        let hits = blows(fighter, "goo:level=7,wears=cloth", "");
        BTreeSet::from_iter(hits.into_iter().map(|(.., absorbed)| absorbed))
    };
    // Its own, what it wears, and half its level.
    assert_eq!(
        absorbed("huntress:subclass=sniper"),
        (0..=2 + 2 + 3).collect()
    );
    assert_eq!(absorbed("huntress:subclass=sniper,weapon=bow"), [0].into());
}

#[test]
fn a_bow_shoots_while_the_foe_walks_up_and_is_then_halved() {
    let record = duel("warrior:weapon=bow", "king", "").play();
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
        sides in [(0..20_usize, 0..40_u32, -5..8_i32, 0..14_usize), (0..20_usize, 0..40_u32, -5..8_i32, 0..14_usize)],
        tuning in retuned(Tuning::default()),
        seed: u64,
    ) {
        let catalogue = Catalogue::embedded();
        let fighters = sides.map(|(kind, level, ring, weapon)| Fighter {
            level, ring, weapons: [catalogue.weapons.get(weapon).cloned(), None],
            ..Fighter::plain(&catalogue.fighters[kind], &catalogue).unwrap()
        });
        let setup = Setup::<Dungeon>::new(fighters, tuning, Seed::of_run(seed, seed % 2));
        let record = setup.play();
        prop_assert_eq!(play_into(&setup, &mut Silence), record.outcome);
        prop_assert_eq!(play_plainly(&setup), record);
    }
}
