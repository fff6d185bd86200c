//! What holds for any game.

use super::{random_game::RandomGame, rig::Tables};
use crate::{
    data::GameData,
    games::custom::{Army, Catalogue, Custom},
    sim::{
        Seed, Setting, Setup, Side, Silence,
        testing::{self, log_of, play_into, play_plainly},
    },
};

/// The fight of each random game that is not refused, with its seed.
fn random_fights(games: u64) -> impl Iterator<Item = (u64, Setup<Custom>)> {
    (0..games).filter_map(|seed| {
        let (game, warnings) = (RandomGame::new(seed), &mut Default::default());
        let settings = Vec::from_iter(
            game.settings
                .split_whitespace()
                .map(|one| one.parse::<Setting>().unwrap()),
        );
        let design = testing::design::<Custom>(Catalogue::parse(&game.tables).ok()?)
            .with(&settings, warnings)
            .ok()?;
        let armies = design
            .entrants(game.armies.each_ref().map(String::as_str), warnings)
            .ok()?;
        Some((seed, design.setup(armies, Seed::single(seed)).typed()))
    })
}

#[test]
fn the_systems_and_the_plain_loop_play_the_same_fight() {
    let mut played = 0;
    for (seed, setup) in random_fights(400) {
        let (systems, plain) = (setup.play(), play_plainly(&setup));
        let first_difference = systems
            .events
            .iter()
            .zip(&plain.events)
            .find(|(one, other)| one != other);
        assert_eq!(first_difference, None, "game {seed}");
        assert_eq!(
            systems,
            log_of([plain.events, plain.counted_later].concat(), plain.outcome),
            "game {seed}"
        );
        assert_eq!(
            play_into(&setup, &mut Silence),
            systems.outcome,
            "game {seed}"
        );
        played += 1;
    }
    assert!(played > 300, "only {played} games were accepted");
}

#[test]
fn an_army_that_is_saved_and_read_again_fights_the_same() {
    for (seed, setup) in random_fights(200) {
        let again =
            |army: &Army| serde_json::from_str(&serde_json::to_string(army).unwrap()).unwrap();
        let saved = Setup {
            entrants: setup.entrants.each_ref().map(again),
            ..setup.clone()
        };
        assert!(play_plainly(&saved) == play_plainly(&setup), "game {seed}");
    }
}

#[test]
fn neither_side_of_a_mirror_gains() {
    const RUNS: u64 = 1000;
    let game = Tables::new().ability("name=Shove; cooldown=3; do=push; amount=2");
    for (army, settings) in [
        (
            "fighter:speed=2,abilities=shove/hit*3+fighter:speed=3,reach=5,kite=3*2",
            "jitter=0.5 scatter=1 start_gap=7",
        ),
        ("fighter:speed=2,attack=34*30", "start_gap=4"),
        ("fighter:speed=2*4", "map=pillars jitter=0.5"),
    ] {
        let setup = game.setup([army; 2], settings);
        let lead = |run| match play_into(
            &Setup {
                seed: Seed::of_run(1, run),
                ..setup.clone()
            },
            &mut Silence,
        )
        .winner
        {
            Some(Side::A) => 1,
            Some(Side::B) => -1,
            None => 0,
        };
        // The standard deviation is at most the root of the runs, which is 32.
        let lead: i32 = (0..RUNS).map(lead).sum();
        assert!(
            lead.abs() < 110,
            "{army} under {settings}: A leads by {lead}"
        );
    }
}
