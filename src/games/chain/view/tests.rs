//! This game in the window, with no renderer.

use crate::{
    games::{
        chain::{self, Chain},
        registry,
    },
    window::{
        prelude::*,
        testing::{TestWindow, check_replay, check_words},
    },
};

#[test]
fn a_replay_scrubs_both_ways_and_can_be_taken_over() {
    check_replay::<Chain>(&registry().views, &registry().arena, "chain_length=3");
}

#[test]
fn every_word_of_the_rules_has_its_message() {
    check_words::<Chain>(&[
        ("effect", chain::Effect::NAMES),
        ("area", chain::Area::NAMES),
        ("trigger", chain::Trigger::NAMES),
    ]);
}

#[test]
fn its_catalogue_opens_under_its_own_rules_from_another_games() {
    let mut window = TestWindow::new(&registry().views, &registry().arena);
    window
        .order(Order::File(
            FileJob::Open,
            "tests/samples/catalogue-v1.json".into(),
        ))
        .0
        .update();
    assert_eq!(
        window.get::<Setup<Chain>>().names(),
        ["Knight A", "Knight B"]
    );
}
