//! This game in the window, with no renderer.

use crate::{
    data::Word,
    games::{
        afk::{self, Afk},
        registry,
    },
    sim::{Ruleset, Setup, Side},
    window::{
        View,
        state::{Order, Played, Session, history::Direction},
        testing::{TestWindow, check_replay, check_words},
    },
};

#[test]
fn a_replay_scrubs_both_ways_and_can_be_taken_over() {
    check_replay(Afk::NAME, &registry().views, &registry().arena, "stab=3");
}

#[test]
fn every_word_of_the_rules_has_its_message() {
    check_words(
        View::of::<Afk>(),
        &[
            ("condition", afk::Condition::NAMES),
            ("stage", afk::Stat::NAMES),
            ("afk-special", afk::Special::NAMES),
            ("afk-refusal", afk::Refusal::NAMES),
            ("afk-obstacle", afk::Obstacle::NAMES),
            ("afk-wound", afk::Wound::NAMES),
        ],
    );
}

#[test]
fn undo_brings_back_what_was_played_by_hand() {
    let mut window = TestWindow::new(&registry().views, &registry().arena);
    let cast = |slot| Played::new(Side::A, afk::Act::Cast(slot));
    window.watch(Afk::NAME, ["snorlax", "chansey"]);
    window
        .at(1000)
        .play(cast(0))
        .at(3000)
        .play(cast(1))
        .at(5000);
    let played = window.get::<Setup<Afk>>().clone();
    let drops: [fn(&mut TestWindow); 4] = [
        |window| _ = window.order(Order::Restart),
        |window| _ = window.order(Order::Pick(Side::B, "onix".into())),
        |window| _ = window.set("hp_mult=2"),
        |window| _ = window.at(2000).order(Order::TakeOver).at(5000),
    ];
    for drop in drops {
        drop(&mut window);
        let dropped = window.get::<Setup<Afk>>().clone();
        assert_ne!(dropped.inputs, played.inputs);
        window.order(Order::History(Direction::Undo));
        assert_eq!(*window.get::<Setup<Afk>>(), played);
        assert_eq!(
            window.get::<Session>().design.tuning,
            played.erased().tuning
        );
        assert_eq!(window.get::<Session>().fighter(Side::B).unwrap(), "chansey");
        window.order(Order::History(Direction::Redo));
        assert_eq!(*window.get::<Setup<Afk>>(), dropped);
        window.order(Order::History(Direction::Undo));
    }
}
