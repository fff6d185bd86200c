//! The window's controls under PokeWG's rules, in an app with no renderer.

mod background_work;
mod editing;
mod files;
mod keeping_work;
mod maps;
mod playback;
mod sharing;
mod sprites;

use crate::{
    data::Word,
    games::{
        pokewg::{
            brawl::{Brawl, Chase, Kiting, Targeting},
            catalogue::Effect,
            gym::Gym,
            hunt::Hunt,
            pvp::Pvp,
        },
        registry,
    },
    sim::{FightLog, Outcome, Ruleset, Seed, Setup},
    window::{
        View,
        state::{Playback, opening::FightRequest},
        testing::{TestWindow, check_replay, check_words},
    },
};

/// Gengar against Poliwrath on seed 5.
fn open() -> TestWindow {
    let mut window = TestWindow::new(&registry().views, &registry().arena);
    window.open(FightRequest {
        fighters: Some(["gengar".into(), "poliwrath".into()]),
        seed: Some(Seed::single(5)),
        ..FightRequest::new("pvp", window.sources())
    });
    window
}

impl TestWindow {
    fn setup(&self) -> Setup<Pvp> {
        self.get::<Setup<Pvp>>().clone()
    }

    fn watch_to_the_end(&mut self, speed: f32) -> FightLog<<Pvp as Ruleset>::Event> {
        let mut playback = self.0.world_mut().resource_mut::<Playback>();
        (playback.paused, playback.speed) = (false, speed);
        while self.get::<Playback>().is_moving() {
            self.0.update();
        }
        FightLog {
            counted_later: Vec::new(),
            events: crate::sim::testing::events(self.0.world()),
            outcome: *self.get::<Outcome>(),
        }
    }
}

#[test]
fn every_constant_has_its_help() {
    check_words(View::of::<Pvp>(), &[]);
    check_words(View::of::<Gym>(), &[]);
    check_words(View::of::<Hunt>(), &[]);
    check_words(
        View::of::<Brawl>(),
        &[
            ("target", Targeting::NAMES),
            ("chase", Chase::NAMES),
            ("kiting", Kiting::NAMES),
            ("move-effect", Effect::NAMES),
        ],
    );
}

#[test]
fn a_replay_scrubs_both_ways_and_can_be_taken_over() {
    let (views, arena) = (&registry().views, &registry().arena);
    check_replay(Pvp::NAME, views, arena, "damage_scale=9");
    check_replay(Gym::NAME, views, arena, "damage_scale=9");
    check_replay(Brawl::NAME, views, arena, "target=weakest");
    check_replay(Hunt::NAME, views, arena, "hunt_damage_scale=2");
}
