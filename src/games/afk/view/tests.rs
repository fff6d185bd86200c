//! This game in the window, with no renderer.

use crate::{
    data::Word,
    games::{
        afk::{self, Afk},
        registry,
    },
    window::testing::{check_replay, check_words},
};

#[test]
fn a_replay_scrubs_both_ways_and_can_be_taken_over() {
    check_replay::<Afk>(&registry().views, &registry().arena, "stab=3");
}

#[test]
fn every_word_of_the_rules_has_its_message() {
    check_words::<Afk>(&[
        ("condition", afk::Condition::NAMES),
        ("stage", afk::Stat::NAMES),
        ("afk-special", afk::Special::NAMES),
        ("afk-refusal", afk::Refusal::NAMES),
        ("afk-obstacle", afk::Obstacle::NAMES),
        ("afk-wound", afk::Wound::NAMES),
    ]);
}
