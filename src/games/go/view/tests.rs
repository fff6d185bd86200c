//! This game in the window, with no renderer.

use crate::{
    data::Word,
    games::{
        go::{
            self, Go,
            today::{self, Today},
        },
        registry,
    },
    window::testing::{check_replay, check_words},
};

#[test]
fn a_replay_scrubs_both_ways_and_can_be_taken_over() {
    check_replay::<Go>(&registry().views, &registry().arena, "bonus=2");
}

#[test]
fn every_word_of_the_rules_has_its_message() {
    check_words::<Go>(&[("go-reason", go::Reason::NAMES)]);
}

#[test]
fn a_replay_of_today_scrubs_both_ways_and_can_be_taken_over() {
    check_replay::<Today>(&registry().views, &registry().arena, "bonus=2");
}

#[test]
fn every_word_of_todays_rules_has_its_message() {
    check_words::<Today>(&[
        ("today-reason", today::Reason::NAMES),
        ("today-shield", today::ShieldReason::NAMES),
        ("today-form", &["hangry", "busted"]),
    ]);
}
