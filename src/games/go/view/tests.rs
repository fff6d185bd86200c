//! This game in the window, with no renderer.

use crate::{
    data::Word,
    games::{
        go::{
            Go2019,
            current::{self, Go},
            of_2019,
        },
        registry,
    },
    window::testing::{check_replay, check_words},
};

#[test]
fn a_replay_scrubs_both_ways_and_can_be_taken_over() {
    check_replay::<Go2019>(&registry().views, &registry().arena, "bonus=2");
}

#[test]
fn every_word_of_the_rules_has_its_message() {
    check_words::<Go2019>(&[("go-2019-reason", of_2019::Reason::NAMES)]);
}

#[test]
fn a_replay_of_today_scrubs_both_ways_and_can_be_taken_over() {
    check_replay::<Go>(&registry().views, &registry().arena, "bonus=2");
}

#[test]
fn every_word_of_todays_rules_has_its_message() {
    check_words::<Go>(&[
        ("go-reason", current::Reason::NAMES),
        ("go-shield", current::ShieldReason::NAMES),
        ("go-form", current::Form::NAMES),
        ("go-why-form", current::Form::NAMES),
    ]);
}
