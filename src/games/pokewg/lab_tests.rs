//! The lab's statistics, tested as statistics, on a game whose true odds are known by hand.
//!
//! In it every fight is decided by who lands the first blow, and an attack lands with chance h.
//! So the faster of two wins h + (1 − h)²·h + … = 1 / (2 − h) of the time.

use bevy::utils::default;
use serde_json::json;

use super::{
    catalogue::Catalogue,
    pvp::{Pvp, Tuning},
};
use crate::{
    data::GameData,
    lab::{
        Batch, Effort, Filter, Progress, Ranking, Roster, Subject,
        compare::{self, Comparison},
        matrix::Matrix,
        measure, odds,
        rank::{self, TierList},
        tournament::Tournament,
    },
    sim::{AnyTuning, Design},
    text::Warnings,
};

/// `size` creatures from the fastest down, each of whose attacks lands with chance `lands`.
fn first_blood(size: u32, lands: f64) -> Design {
    let creature = |id: u32| {
        json!({
            "pokeId": id, "name": format!("C{id}"), "type1": "NORMAL", "baseHp": 1, "baseAtk": 50,
            "baseDef": 50, "baseSpAtk": 51, "baseSpDef": 50, "baseSpeed": 100 - id, "attacks": [],
        })
    };
    let catalogue =
        Catalogue::parse(&json!(Vec::from_iter((0..size).map(creature))).to_string()).unwrap();
    let tuning = Tuning {
        damage_scale: 1000.0,
        dodge_chance: 1.0 - lands,
        block_chance: 0.0,
        ..Tuning::default()
    };
    let mut design = crate::sim::testing::design::<Pvp>(catalogue);
    design.tuning = AnyTuning::new(tuning);
    with(&design, "basic_cooldown_ms=0 arena_radius=1 start_gap=1")
}

fn with(design: &Design, settings: &str) -> Design {
    let settings: Vec<_> = settings
        .split(' ')
        .map(|setting| setting.parse().unwrap())
        .collect();
    design.with(&settings, &mut Warnings::default()).unwrap()
}

fn first_two() -> Subject {
    Subject::Pairing(["c0".into(), "c1".into()])
}

const EVERYONE: Subject = Subject::Roster(Filter {
    only: Vec::new(),
    conditions: Vec::new(),
    first: None,
    pool: None,
    is_fixed: false,
});

fn roster(design: &Design, subject: &Subject) -> Roster {
    Roster::new(design, subject, &mut Warnings::default()).unwrap()
}

/// The share of `seeds` seeds on which something holds.
fn how_often(seeds: u64, effort: Effort, holds: impl Fn(Batch) -> bool) -> f64 {
    let progress = &Progress::default();
    (0..seeds)
        .filter(|&seed| {
            holds(Batch {
                seed,
                effort: Some(effort),
                progress,
            })
        })
        .count() as f64
        / seeds as f64
}

fn once<T>(effort: Effort, work: impl Fn(Batch) -> T) -> T {
    work(Batch {
        seed: 0,
        effort: Some(effort),
        progress: &Progress::default(),
    })
}

fn holds([low, high]: [f64; 2], truth: f64) -> bool {
    (low..=high).contains(&truth)
}

/// A share of 95% measured over 1000 seeds has a deviation of 0.7 points.
#[track_caller]
fn assert_about_95_percent(share: f64) {
    println!("covered: {share}");
    assert!((0.93..=0.975).contains(&share), "{share}");
}

#[test]
fn a_pairings_interval_covers_the_truth_95_times_in_100() {
    for (lands, truth) in [(0.5, 2.0 / 3.0), (0.9, 1.0 / 1.1)] {
        let roster = roster(&first_blood(2, lands), &first_two());
        assert_about_95_percent(how_often(1000, Effort::Runs(120), |batch| {
            holds(odds::play(&roster, batch).unwrap().ci95, truth)
        }));
    }
}

#[test]
fn playing_until_an_error_reaches_it_and_still_covers_the_truth() {
    let roster = roster(&first_blood(2, 0.5), &first_two());
    assert_about_95_percent(how_often(1000, Effort::Error(0.07), |batch| {
        let [low, high] = odds::play(&roster, batch).unwrap().ci95;
        assert!((0.05..=0.07).contains(&((high - low) / 2.0)));
        holds([low, high], 2.0 / 3.0)
    }));
}

#[test]
fn a_ranks_interval_covers_the_truth_95_times_in_100() {
    // The second of six loses to one two times in three, and beats four so.
    let roster = roster(&first_blood(6, 0.5), &EVERYONE);
    assert_about_95_percent(how_often(1000, Effort::Runs(16), |batch| {
        let tiers = TierList::of(&rank::play(&roster, batch).unwrap());
        holds(
            tiers
                .0
                .iter()
                .find(|one| one.entry.name == "C1")
                .unwrap()
                .odds
                .ci95,
            (1.0 / 3.0 + 4.0 * 2.0 / 3.0) / 5.0,
        )
    }));
}

/// Six who beat each slower one two times in three, and two giants who beat them all for sure.
#[test]
fn a_rank_to_an_error_spares_foregone_pairings_and_still_covers_the_truth() {
    let giants = "species.c0.base_hp=9999 species.c1.base_hp=9999";
    let roster = roster(
        &with(&first_blood(8, 0.5), &format!("damage_scale=100 {giants}")),
        &EVERYONE,
    );
    // C2 loses to both giants, and beats five. C7 loses to them, and to five two times in three.
    for (place, truth) in [(2, 5.0 * 2.0 / 3.0 / 7.0), (7, 5.0 / 3.0 / 7.0)] {
        assert_about_95_percent(how_often(1000, Effort::Error(0.04), |batch| {
            let matrix = rank::play(&roster, batch).unwrap();
            let rates = Vec::from_iter(matrix.means().iter().map(|mean| mean.rate()));
            assert!(rates.iter().all(|rate| rate.margin() <= 0.04));
            holds(rates[place].ci95, truth)
        }));
    }
    let matrix = once(Effort::Error(0.01), |batch| {
        rank::play(&roster, batch).unwrap()
    });
    let runs = |a, b| matrix.cell(a, b).unwrap().runs;
    assert!(runs(2, 3) > 4 * runs(0, 3), "{} {}", runs(2, 3), runs(0, 3));
}

fn compared(designs: [&Design; 2], subject: &Subject, batch: Batch) -> Comparison {
    compare::play(designs, subject, &[], batch, &mut Warnings::default()).unwrap()
}

fn shift(designs: [&Design; 2], batch: Batch) -> compare::Shift {
    match compared(designs, &first_two(), batch) {
        Comparison::Pairing(pairing) => pairing.shift,
        Comparison::Roster(_) => unreachable!(),
    }
}

#[test]
fn a_paired_interval_covers_the_true_difference_95_times_in_100() {
    let before = first_blood(2, 0.5);
    let after = with(&before, "dodge_chance=0.25");
    assert_about_95_percent(how_often(1000, Effort::Runs(150), |batch| {
        holds(shift([&before, &after], batch).ci95, 0.8 - 2.0 / 3.0)
    }));
}

/// The faster lands the first blow, which ends the fight, two times in three.
#[test]
fn a_measures_interval_covers_the_truth_95_times_in_100() {
    let design = first_blood(2, 0.5);
    // Each second both miss one time in four, so a fight lasts 1/4 + 1/16 + … = 1/3 of a second.
    for (name, truth) in [("first_blow_rate", 2.0 / 3.0), ("length", 1000.0 / 3.0)] {
        assert_about_95_percent(how_often(1000, Effort::Runs(400), |batch| {
            let found = measure::play(&design, &first_two(), None, batch, &mut default()).unwrap();
            let mut figures = found.overall.iter().chain(&found.parties[0].figures);
            holds(
                figures
                    .find(|(quantity, _)| quantity.name() == name)
                    .unwrap()
                    .1
                    .ci95,
                truth,
            )
        }));
    }
}

/// Blocking half of all attacks in place of dodging half changes which land, and not how many.
const NO_REAL_EFFECT: &str = "dodge_chance=0 block_chance=0.5";

#[test]
fn a_change_with_no_real_effect_is_called_real_one_time_in_twenty() {
    let before = first_blood(2, 0.5);
    let after = with(&before, NO_REAL_EFFECT);
    assert_about_95_percent(how_often(1000, Effort::Runs(100), |batch| {
        !shift([&before, &after], batch).significant
    }));
}

#[test]
fn over_a_whole_roster_it_names_any_winner_or_loser_one_time_in_twenty_or_less() {
    let before = first_blood(8, 0.5);
    let after = with(&before, NO_REAL_EFFECT);
    let false_alarms = how_often(
        400,
        Effort::Runs(12),
        |batch| matches!(compared([&before, &after], &EVERYONE, batch), Comparison::Roster(roster) if roster.significant),
    );
    println!("false alarms: {false_alarms}");
    // Two deviations above 5%. With no allowance for eight tests it would be about 30%.
    assert!(false_alarms <= 0.072, "{false_alarms}");
}

#[test]
fn a_real_change_names_its_winner_and_its_loser() {
    // C1 overtakes C0, and nobody else's fights change.
    let before = first_blood(5, 0.5);
    let after = with(&before, "species.c1.base_speed=200");
    let Comparison::Roster(roster) = once(Effort::Runs(600), |batch| {
        compared([&before, &after], &EVERYONE, batch)
    }) else {
        unreachable!()
    };
    let names = roster
        .winners_and_losers()
        .map(|movers| Vec::from_iter(movers.iter().map(|mover| mover.name.as_str())));
    assert_eq!(names, [["C1"], ["C0"]]);
    assert!(holds(
        roster.entrants[0].shift.ci95,
        (2.0 / 3.0 - 1.0 / 3.0) / 4.0
    ));
}

#[test]
fn the_best_against_all_has_all_the_nash_weight_and_twins_are_tied() {
    let design = with(&first_blood(4, 1.0), "species.c2.base_speed=99");
    let tiers = TierList::of(&once(Effort::Runs(50), |batch| {
        rank::play(&roster(&design, &EVERYONE), batch).unwrap()
    }));
    let found = Vec::from_iter(
        tiers
            .0
            .iter()
            .map(|one| (one.rank, one.tied, one.odds.value, one.nash_weight.unwrap())),
    );
    assert_eq!(
        found,
        [
            (1, false, 1.0, 1.0),
            (2, true, 0.5, 0.0),
            (2, true, 0.5, 0.0),
            (4, false, 0.0, 0.0)
        ]
    );
}

#[test]
fn a_matrix_played_in_rounds_comes_to_the_same() {
    let roster = roster(&first_blood(5, 0.5), &EVERYONE);
    for effort in [Effort::Runs(50), Effort::Error(0.1)] {
        let (whole, (in_rounds, rough)) = once(effort, |batch| {
            let mut rough = Vec::new();
            let mut in_rounds = Matrix::new(&roster, 0);
            in_rounds
                .play_in_rounds(&roster, batch, |matrix| rough.push(matrix.duels()))
                .unwrap();
            (Matrix::play(&roster, batch).unwrap(), (in_rounds, rough))
        });
        assert_eq!(whole.cells, in_rounds.cells);
        assert_eq!(rough[..3], [20, 60, 180]);
    }
}

#[test]
fn after_an_edit_only_that_creatures_cells_are_played_and_the_matrix_is_the_same() {
    let before = first_blood(6, 0.5);
    let play = |design: &Design, last| {
        once(Effort::Runs(50), |batch| {
            let roster = roster(design, &EVERYONE);
            let played = Tournament::play(roster, batch, last, None).unwrap();
            (played, batch.progress.read().0)
        })
    };
    let (first, _) = play(&before, None);
    // One creature has 5 of the 15 pairings, and a constant has all.
    for (edit, pairings) in [("species.c4.base_speed=200", 5), ("dodge_chance=0.2", 15)] {
        let after = with(&before, edit);
        let (again, duels) = play(&after, Some(&first));
        assert_eq!(duels, 50 * pairings);
        assert_eq!(again.matrix.cells, play(&after, None).0.matrix.cells);
    }
}

#[test]
fn a_list_of_fighters_keeps_each_ones_keys_apart_from_the_conditions() {
    let filter = Filter::of_list("stage=2, mew, abra:level=5,iv=3,ditto:iv=1,bst>=500");
    assert_eq!(
        filter.only,
        [
            "stage=2",
            "mew",
            "abra:level=5,iv=3",
            "ditto:iv=1",
            "bst>=500"
        ]
    );
}

#[test]
fn a_ranking_plays_the_embedded_catalogue_under_its_settings() {
    // The data file has 389 creatures. With every attack dodged, each fight is a draw.
    let ranking = Ranking::<Pvp>::new().runs(1).set("max_ms", 1000);
    let draws = ranking
        .clone()
        .set("dodge_chance", 1)
        .set("block_chance", 0)
        .play()
        .unwrap();
    assert_eq!(draws.len(), 389);
    assert!(draws.iter().all(|one| one.score == 0.5));

    // One side's win is the other's loss, so the scores average a half.
    let standings = ranking.seed(3).play().unwrap();
    assert!(standings.is_sorted_by(|a, b| a.score >= b.score) && standings[0].score > 0.5);
    assert!((standings.iter().map(|one| one.score).sum::<f64>() / 389.0 - 0.5).abs() < 1e-9);
    assert!(standings.iter().all(|one| holds(one.ci95, one.score)));
}

#[test]
fn a_ranking_refuses_an_unknown_key() {
    let error = Ranking::<Pvp>::new()
        .set("dodge_chanse", 1)
        .play()
        .unwrap_err();
    assert!(error.to_string().contains("dodge_chanse"), "{error}");
}

#[test]
fn a_lab_error_names_no_flag_outside_the_command_line() {
    let progress = Progress::within(Some(10));
    assert_eq!(
        progress.advance(11).unwrap_err().to_string(),
        "this would play 11 duels or more, and the limit is 10: ask for fewer"
    );
}
