//! The hunt, on creatures whose every stat is 100 at level 100, so that a move of power 100 has a
//! base damage of 42 · 100 / 50 + 2 = 86.

use proptest::prelude::*;
use serde_json::json;

use super::{Event, *};
use crate::{
    data::GameData,
    games::pokewg::strategies::fighter,
    sim::{
        BatchLoop, FightLog, Millis, Score, Scored, Seed, Setup, Side, Silence,
        testing::{self, play_into, play_plainly},
    },
};

const A: Side = Side::A;
const B: Side = Side::B;

fn catalogue() -> Catalogue {
    let attack = |name, kind, power, cooldown, level| json!({"name": name, "type": kind, "category": "PHYSICAL", "power": power, "cooldownMs": cooldown, "learnLevel": level, "aoe": name == "Storm"});
    let species = |id, name, hunt_level: Option<u32>, attacks| {
        json!({
            "pokeId": id, "name": name, "type1": "NORMAL", "baseHp": 68, "baseAtk": 68, "baseDef": 68,
            "baseSpAtk": 68, "baseSpDef": 68, "baseSpeed": 68, "huntLevel": hunt_level, "attacks": attacks,
        })
    };
    let moves = json!([
        attack("Ember", "FIRE", 100, 5000, 1),
        attack("Tackle", "NORMAL", 100, 5000, 60),
        attack("Poke", "NEUTRAL", 10, 0, 1),
        attack("Storm", "ELECTRIC", 50, 0, 1),
    ]);
    let creatures = json!([
        species(1, "Hunter", None, moves),
        species(2, "Sheep", None, json!([])),
        species(3, "Lamb", Some(20), json!([]))
    ]);
    Catalogue::parse(&creatures.to_string()).unwrap()
}

/// With a roll of 1, and wilds of the ally's IVs.
fn setup(ally: &str, wilds: &str, settings: &str) -> Setup<Hunt> {
    testing::setup(
        catalogue(),
        [ally, wilds],
        &format!("roll_min=1 wild_iv=16 {settings}"),
    )
}

fn hunt(ally: &str, wilds: &str, settings: &str) -> FightLog<Event> {
    setup(ally, wilds, settings).play()
}

fn hits(record: &FightLog<Event>, side: Side) -> Vec<&Hit> {
    let own = record.events.iter().filter(|timed| timed.side == side);
    own.filter_map(|timed| match &timed.event {
        Event::Hit(hit) => Some(&**hit),
        Event::Faint { .. } => None,
    })
    .collect()
}

fn moves(record: &FightLog<Event>) -> Vec<&str> {
    hits(record, A)
        .iter()
        .map(|hit| hit.name.as_str())
        .collect()
}

#[test]
fn the_chart_is_amplified() {
    let hit = |one: &str, types: &str| {
        let record = hunt(
            &format!("hunter:moves={one}"),
            &format!("sheep:types={types}"),
            "",
        );
        let hit = hits(&record, A)[0];
        (crate::text::to_decimals(hit.factors.effect, 2), hit.damage)
    };
    // 86 · effect · 0.85
    assert_eq!(hit("ember", "grass"), (2.5, 183));
    assert_eq!(hit("ember", "grass/bug"), (5.5, 402));
    assert_eq!(hit("ember", "water"), (0.33, 24));
    assert_eq!(hit("ember", "normal"), (1.0, 73));
    assert_eq!(hit("tackle", "ghost"), (0.0, 0));
}

#[test]
fn a_move_of_its_users_type_has_stab() {
    assert_eq!(
        hits(&hunt("hunter:moves=tackle", "sheep", ""), A)[0].damage,
        110
    );
}

#[test]
fn the_score_has_the_charts_own_effect_and_not_the_amplified_one() {
    let record = hunt("hunter:moves=ember/tackle", "sheep:types=grass", "");
    let scores = Vec::from_iter(
        hits(&record, A)[0]
            .considered
            .iter()
            .map(|one| (one.name.as_str(), one.score)),
    );
    assert_eq!(scores, [("Ember", 200.0), ("Tackle", 150.0)]);
}

#[test]
fn a_move_of_5000_ms_returns_six_turns_later() {
    let record = hunt("hunter:moves=ember/poke", "sheep", "");
    let turns = Vec::from_iter(
        hits(&record, A)
            .into_iter()
            .filter(|hit| hit.name == "Ember")
            .map(|hit| hit.turn),
    );
    assert_eq!(turns[..3], [1, 7, 13]);
}

#[test]
fn with_every_move_cooling_it_uses_the_best_anyway_or_else_the_basic_attack() {
    assert_eq!(
        moves(&hunt("hunter:moves=ember/tackle", "sheep", ""))[..3],
        ["Tackle", "Ember", "Tackle"]
    );
    assert_eq!(
        moves(&hunt(
            "hunter:moves=ember/tackle",
            "sheep",
            "no_basic=false"
        ))[..3],
        ["Tackle", "Ember", "Basic Attack"]
    );
    assert_eq!(moves(&hunt("sheep", "sheep", ""))[..2], ["Basic Attack"; 2]);
}

#[test]
fn with_no_target_it_picks_the_highest_raw_power() {
    let Setup {
        entrants, tuning, ..
    } = setup("hunter:moves=poke/ember/tackle", "sheep", "");
    assert_eq!(
        turn::untargeted_choice(&Creature::new(&entrants[A][0], A, &tuning)),
        1
    );
}

#[test]
fn the_ally_has_twelve_times_its_hp_stat_and_a_wild_seven() {
    let max_hp = |wild, settings| {
        hunt("hunter", wild, settings)
            .outcome
            .sides
            .map(|side| side.max_hp)
    };
    assert_eq!(max_hp("sheep", ""), [1200, 700]);
    assert_eq!(max_hp("sheep", "wild_hp_boost=5"), [1200, 3500]);
    assert_eq!(max_hp("sheep:level=1", ""), [1200, 24]);
}

#[test]
fn a_wild_has_its_hunt_level_and_iv_15() {
    // 20/100 · (68 + 30) = 19.6, and 20 · 7.
    assert_eq!(
        hunt("hunter", "lamb", "wild_iv=15").outcome.sides[B].max_hp,
        140
    );
}

#[test]
fn only_a_wilds_damage_is_boosted() {
    let record = hunt(
        "hunter:moves=ember",
        "hunter:moves=ember",
        "wild_damage_boost=1.8",
    );
    assert_eq!([A, B].map(|side| hits(&record, side)[0].damage), [73, 132]);
}

#[test]
fn the_ally_has_its_trainers_level_for_stats_and_for_moves() {
    let record = hunt("hunter:level=90", "sheep", "trainer_level=50");
    assert_eq!(record.outcome.sides.map(|side| side.max_hp), [600, 700]);
    assert!(!moves(&record).contains(&"Tackle"));
    assert_eq!(
        moves(&hunt("hunter:level=5", "sheep", "trainer_level=60"))[0],
        "Tackle"
    );
}

#[test]
fn as_a_cap_the_trainers_level_lowers_an_ally_and_does_not_raise_one() {
    let max_hp = |ally| {
        hunt(ally, "sheep", "trainer_level=50 level_is_cap=true")
            .outcome
            .sides[A]
            .max_hp
    };
    assert_eq!(max_hp("hunter:level=90"), 600);
    assert_eq!(max_hp("hunter:level=25"), 300);
}

#[test]
fn an_area_move_is_weighted_with_three_wilds_and_not_with_two() {
    // Ember scores 100, and Storm 50 or 125.
    assert_eq!(
        moves(&hunt("hunter:moves=ember/storm", "sheep+sheep", ""))[0],
        "Ember"
    );
    let record = hunt("hunter:moves=ember/storm", "sheep+sheep+sheep", "");
    let first_turn = hits(&record, A).into_iter().filter(|hit| hit.turn == 1);
    assert_eq!(
        Vec::from_iter(first_turn.map(|hit| (
            hit.name.as_str(),
            hit.wild,
            hit.considered[0].score
        ))),
        [0, 1, 2].map(|wild| ("Storm", wild, 125.0))
    );
}

#[test]
fn the_area_weight_never_overrides_an_immunity() {
    assert_eq!(
        moves(&hunt(
            "hunter:moves=poke/storm",
            "sheep:types=ground+sheep+sheep",
            ""
        ))[0],
        "Poke"
    );
}

#[test]
fn the_ally_strikes_the_first_wild_standing_and_those_that_stand_strike_back() {
    let record = hunt("hunter:moves=tackle,base_speed=0", "lamb+lamb+sheep", "");
    let wilds = |side, turn| {
        Vec::from_iter(
            hits(&record, side)
                .into_iter()
                .filter(|hit| hit.turn == turn)
                .map(|hit| hit.wild),
        )
    };
    assert_eq!(
        [1, 2].map(|turn| (wilds(A, turn), wilds(B, turn))),
        [(vec![0], vec![1, 2]), (vec![1], vec![2])]
    );
}

#[test]
fn after_forty_turns_nobody_has_won_and_nothing_is_earned() {
    let record = hunt("hunter:moves=poke", "sheep", "wild_damage_boost=0");
    assert_eq!(moves(&record).len(), 40);
    assert_eq!(
        (
            record.outcome.winner,
            record.outcome.timeout,
            record.outcome.duration
        ),
        (None, true, Millis(36_000))
    );
    assert_eq!(Hunt::score(&record.outcome), Score::of_a(0));
}

#[test]
fn cooldowns_and_damage_carry_over_to_the_next_wild() {
    // Each Sheep has 24 HP, and faints to Tackle at once or to Poke's 9 in three turns.
    let setup = setup(
        "hunter:moves=tackle/poke",
        "sheep",
        "wild_hp_mult=0 heal_between=0.01",
    );
    let contenders = setup
        .entrants
        .each_ref()
        .map(|team| Hunt::prepare(&setup.tuning, team));
    let pairing = Hunt::pairing(&setup.tuning, contenders.each_ref());
    let mut hunter = Hunter::new(&pairing);
    let fights = [(); 3]
        .map(|()| hunter.fight(&pairing, setup.run_seed(), &mut Silence))
        .map(|(outcome, turns)| (turns, outcome.sides[A].hp));
    // Its basic attack has power 34: (42 · 34 / 50 + 2) · 1.5 · 0.85 = 39. Between fights 12 heal.
    assert_eq!(
        fights,
        [(1, 1200), (3, 1200 - 2 * 39), (3, 1200 - 4 * 39 + 12)]
    );
}

prop_compose! {
    fn any_setup()(
        ally in fighter(), wilds in prop::collection::vec(fighter(), 1..=MOST_WILDS), size in 1..=MOST_WILDS,
        tuning in testing::retuned(Tuning::default()), seed: u64, run: Option<u64>,
    ) -> Setup<Hunt> {
        Setup::new([vec![ally].into(), Vec::from_iter(wilds.into_iter().take(size)).into()], tuning, Seed { seed, run })
    }
}

proptest! {
    #![proptest_config(testing::seeded(256))]

    #[test]
    fn the_plain_loop_and_the_ecs_give_one_log(setup in any_setup()) {
        let record = setup.play();
        prop_assert_eq!(play_into(&setup, &mut Silence), record.outcome);
        prop_assert_eq!(play_plainly(&setup), record);
    }
}
