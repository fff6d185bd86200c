//! The gym, on the duel's small catalogue: see `pvp::tests::rig`.

use proptest::prelude::*;

use super::{Event, *};
use crate::{
    data::Word,
    games::pokewg::{
        pvp::tests::{
            properties,
            rig::{A, B, catalogue},
        },
        strategies::fighter,
    },
    sim::{
        BatchLoop, Entrant, FightLog, Input, Millis, Scored, Seed, Setup, Side, Silence, Tile,
        TimedInput,
        testing::{self, play_into, play_plainly},
    },
};

/// Every roll passes and no blow misses, unless `settings` say otherwise. `sends` are side A's
/// manual switches, as (time, member).
fn battle(a: &str, b: &str, settings: &str, sends: &[(u32, usize)]) -> FightLog<Event> {
    let settings = format!(
        "attack_chance=1 dodge_chance=0 block_chance=0 crit_chance=0 gym_max_ms=20000 {settings}"
    );
    let mut setup = testing::setup::<Gym>(catalogue(), [a, b], &settings);
    let input = |&(ms, member)| TimedInput {
        time: Millis(ms),
        input: Input::Act {
            side: A,
            act: Act::Send(member),
        },
    };
    setup.inputs = sends.iter().map(input).collect();
    setup.play()
}

fn each<'a, T>(
    record: &'a FightLog<Event>,
    side: Side,
    pick: impl Fn(&'a Event) -> Option<T>,
) -> Vec<(u32, T)> {
    let own = record.events.iter().filter(|timed| timed.side == side);
    own.filter_map(|timed| Some((timed.time.0, pick(&timed.event)?)))
        .collect()
}

/// When a side hit with one move.
fn uses(record: &FightLog<Event>, side: Side, name: &str) -> Vec<u32> {
    let hits = each(record, side, |event| {
        matches!(event, Event::Duel(pvp::Event::Hit { blow, .. }) if blow.name == name)
            .then_some(())
    });
    hits.into_iter().map(|(ms, ())| ms).collect()
}

fn entries(record: &FightLog<Event>, side: Side) -> Vec<(u32, usize)> {
    each(record, side, |event| match event {
        Event::Call(Call::Enter { member, .. }) => Some(*member),
        _ => None,
    })
}

const OUT_AND_BACK: &[(u32, usize)] = &[(1500, 1), (3000, 0)];

#[test]
fn a_creature_comes_back_with_the_hp_that_it_left_with() {
    let record = battle(
        "dummy+brute",
        "mage",
        "switch_cooldown_ms=0 roll_min=1",
        OUT_AND_BACK,
    );
    // Wave: (42 · 50 · 2 / 50 + 2) · 5/6 · 6 = 430, halved. Spray: 52.4 · 5 = 262, halved.
    let hp = each(&record, A, |event| match event {
        Event::Call(Call::Enter { hp, .. }) => Some(*hp),
        _ => None,
    });
    assert_eq!(hp, [(2000, 12_000), (3500, 12_000 - 215 - 131)]);
}

#[test]
fn cooldowns_travel_and_keep_running_on_the_bench() {
    let record = battle("mage+dummy", "dummy", "switch_cooldown_ms=0", OUT_AND_BACK);
    // Back at 3500 it thinks on the half second, and Wave is ready at 10,000.
    assert_eq!(uses(&record, A, "Wave"), [0, 10_500]);
}

#[test]
fn cooldowns_can_be_made_to_stand_still_on_the_bench() {
    let record = battle(
        "mage+dummy",
        "dummy",
        "switch_cooldown_ms=0 bench_cooldowns_run=false",
        OUT_AND_BACK,
    );
    assert_eq!(uses(&record, A, "Wave"), [0, 12_500]);
}

#[test]
fn the_first_think_after_a_switch_skips_its_roll_and_the_second_does_not() {
    let record = battle("dummy+mage", "dummy", "attack_chance=0", &[(2000, 1)]);
    assert_eq!(
        (uses(&record, A, "Wave"), uses(&record, A, "Spray")),
        (vec![2500], vec![])
    );
    let hesitations = each(&record, A, |event| {
        matches!(event, Event::Duel(pvp::Event::Hesitate { .. })).then_some(())
    });
    assert_eq!(hesitations[0].0, 3500);
}

#[test]
fn a_creature_that_returns_skips_the_roll_again() {
    let record = battle(
        "mage+dummy",
        "dummy",
        "attack_chance=0 switch_cooldown_ms=0",
        OUT_AND_BACK,
    );
    assert_eq!(uses(&record, A, "Spray"), [3500]);
}

#[test]
fn during_a_switch_nobody_is_hit_and_the_foes_think_waits() {
    let record = battle("dummy+dummy", "mage", "switch_delay_ms=3000", &[(500, 1)]);
    assert_eq!(uses(&record, B, "Spray")[0], 3500);
    assert!(
        !record
            .events
            .iter()
            .any(|timed| (501..3500).contains(&timed.time.0))
    );
}

#[test]
fn a_second_switch_waits_for_the_switch_cooldown() {
    let record = battle(
        "dummy+mage",
        "dummy",
        "",
        &[(1000, 1), (10_950, 0), (11_000, 1), (11_000, 0)],
    );
    let refusals = each(&record, A, |event| match event {
        Event::Call(Call::Refuse { reason, .. }) => Some(*reason),
        _ => None,
    });
    assert_eq!(
        refusals,
        [(10_950, Refusal::TooSoon), (11_000, Refusal::OnField)]
    );
    assert_eq!(entries(&record, A), [(1500, 1), (11_500, 0)]);
}

/// With 24 HP, it faints to Mage's first blow.
const FRAIL: &str = "dummy:base_hp=0,iv=0";

#[test]
fn the_next_in_line_replaces_a_fainted_creature_and_that_is_no_switch() {
    let record = battle(&format!("{FRAIL}+dummy+brute"), "mage", "", &[(1050, 2)]);
    assert_eq!(entries(&record, A), [(1000, 1), (1550, 2)]);
}

#[test]
fn a_person_may_name_the_replacement_but_not_one_that_has_fainted() {
    let record = battle(
        &format!("{FRAIL}+dummy+brute"),
        "mage",
        "",
        &[(400, 2), (600, 0)],
    );
    assert_eq!(entries(&record, A), [(1000, 2)]);
}

#[test]
fn the_side_with_nobody_left_loses() {
    let outcome = battle(&format!("{FRAIL}+{FRAIL}"), "mage", "", &[]).outcome;
    assert_eq!(
        (outcome.winner, outcome.duration, outcome.timeout),
        (Some(B), Millis(1000), false)
    );
    assert_eq!(outcome.sides[A].max_hp, 48);
}

#[test]
fn at_the_limit_the_larger_share_of_the_teams_hp_wins() {
    // Both leads lose the same, which is half the share for the team of two.
    let outcome = battle("mage+dummy", "mage", "roll_min=1 gym_max_ms=100000", &[]).outcome;
    assert_eq!(
        (outcome.winner, outcome.duration, outcome.timeout),
        (Some(A), Millis(100_000), true)
    );
}

#[test]
fn a_newcomer_takes_its_starting_tile_or_one_beside_the_foe_on_it() {
    let tiles = |settings, at| {
        let record = battle("mage+dummy", "brute", settings, &[(at, 1)]);
        let steps = each(&record, B, |event| match event {
            Event::Duel(pvp::Event::Step { to, .. }) => Some(*to),
            _ => None,
        });
        let entered = each(&record, A, |event| match event {
            Event::Call(Call::Enter { tile, .. }) => Some(*tile),
            _ => None,
        });
        (
            steps.iter().rev().find(|(ms, _)| *ms < at).unwrap().1,
            entered[0].1,
        )
    };
    assert_eq!(tiles("", 50), (Tile::new(1, 0), Tile::new(-2, 0)));
    // Mage backs off (0, 0), and Brute steps onto it.
    assert_eq!(
        tiles("start_gap=1", 50),
        (Tile::new(0, 0), Tile::new(-1, 0))
    );
}

#[test]
fn a_counter_trainer_leaves_a_bad_matchup_and_an_order_trainer_stays() {
    // Brute has only Normal moves and a Fighting basic attack, which a ghost ignores.
    let play = |trainer| {
        battle(
            &format!("dummy:trainer={trainer}+dummy+mage:types=ghost"),
            "brute",
            "",
            &[],
        )
    };
    assert_eq!(entries(&play("counter"), A), [(500, 2)]);
    assert_eq!(entries(&play("order"), A), []);
}

prop_compose! {
    fn lineup()(members in prop::collection::vec(fighter(), 1..=MOST_MEMBERS), trainer in prop::option::of(prop::sample::select(Trainer::ALL.to_vec()))) -> Lineup {
        Lineup::new(members, trainer)
    }
}

fn tuning() -> impl Strategy<Value = Tuning> {
    let base = |(duel, bench_cooldowns_run)| Tuning {
        duel,
        bench_cooldowns_run,
        gym_max_ms: Millis(120_000),
        ..Tuning::default()
    };
    let tunings = (properties::tuning(), any::<bool>())
        .prop_flat_map(move |parts| testing::retuned(base(parts)));
    tunings.prop_map(|tuning| Tuning {
        gym_max_ms: tuning.gym_max_ms.min(Millis(200_000)),
        ..tuning
    })
}

prop_compose! {
    fn setup()(a in lineup(), b in lineup(), tuning in tuning(), seed: u64, run: Option<u64>) -> Setup<Gym> {
        Setup::new([a, b], tuning, Seed { seed, run })
    }
}

proptest! {
    #![proptest_config(testing::seeded(160))]

    #[test]
    fn the_plain_loop_and_the_ecs_give_one_log(setup in setup()) {
        let record = setup.play();
        prop_assert_eq!(play_into(&setup, &mut Silence), record.outcome);
        prop_assert_eq!(play_plainly(&setup), record);
    }

    #[test]
    fn a_team_of_one_gives_the_duels_log(a in fighter(), b in fighter(), duel in properties::tuning(), seed: u64, run: Option<u64>, counters: bool) {
        let (seed, trainer) = (Seed { seed, run }, counters.then_some(Trainer::Counter));
        let alone = [&a, &b].map(|fighter| Lineup::new(vec![fighter.clone()], trainer));
        let gym = Setup::<Gym>::new(alone, Tuning { duel: duel.clone(), gym_max_ms: Millis(900_000), ..Tuning::default() }, seed).play();
        let duel = Setup::<Pvp>::new([a, b], duel, seed).play();
        prop_assert_eq!(serde_json::json!(gym.events), serde_json::json!(duel.events));
        prop_assert_eq!(gym.outcome, duel.outcome);
    }

    #[test]
    fn swapping_the_sides_of_a_run_swaps_its_result(setup in setup(), run: u64) {
        let [a, b] = setup.entrants.clone();
        prop_assume!(a.id() != b.id());
        let seed = Seed { run: Some(run), ..setup.seed };
        let forth = play_into(&Setup { seed, ..setup.clone() }, &mut Silence);
        prop_assert_eq!(forth.flipped(), play_into(&Setup { seed, entrants: [b, a], ..setup }, &mut Silence));
    }
}

/// The figure in the manual is what this prints.
#[test]
fn counter_beats_order_over_a_thousand_mirrored_random_teams() {
    let roster = Vec::from_iter(Fighter::roster(&crate::data::GameData::embedded()));
    let derived = Gym::derive(&Tuning::default());
    let mut die = Seed::single(0).run_seed([0, 0]).dice().walk;
    let mut tally = crate::lab::Tally::default();
    for run in 0..1000 {
        let team = Vec::from_iter((0..6).map(|_| {
            roster[(die.throw().rolls()[0] * roster.len() as f64) as usize]
                .1
                .clone()
        }));
        let teams = [Trainer::Counter, Trainer::Order]
            .map(|trainer| Gym::prepare(&derived, &Lineup::new(team.clone(), Some(trainer))));
        let outcome = Gym::play(
            &Gym::pairing(&derived, teams.each_ref()),
            Seed::of_run(0, run).run_seed([0, 0]),
            &mut Silence,
        );
        tally.add(Gym::score(&outcome), &outcome);
    }
    println!("{:?}", tally.odds());
    assert!(tally.odds().ci95[0] > 0.5);
}
