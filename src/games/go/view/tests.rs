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
    sim::{Entrant, Ruleset, Setup},
    window::{
        View,
        state::Order,
        testing::{TestWindow, check_replay, check_words},
    },
};

#[test]
fn a_replay_of_2019_scrubs_both_ways_and_can_be_taken_over() {
    check_replay(
        Go2019::NAME,
        &registry().views,
        &registry().arena,
        "bonus=2",
    );
}

#[test]
fn every_word_of_the_rules_of_2019_has_its_message() {
    check_words(
        View::of::<Go2019>(),
        &[("go-2019-reason", of_2019::Reason::NAMES)],
    );
}

#[test]
fn a_replay_scrubs_both_ways_and_can_be_taken_over() {
    check_replay(Go::NAME, &registry().views, &registry().arena, "bonus=2");
}

#[test]
fn every_word_of_the_rules_has_its_message() {
    check_words(
        View::of::<Go>(),
        &[
            ("go-reason", current::Reason::NAMES),
            ("go-shield", current::ShieldReason::NAMES),
            ("go-form", current::Form::NAMES),
            ("go-why-form", current::Form::NAMES),
        ],
    );
}

#[test]
fn settings_of_either_version_give_each_ruleset_its_own_work() {
    for version in ["v1-go", "v2"] {
        let path = format!("tests/samples/settings-{version}.json").into();
        let mut window = TestWindow::restarted(&registry().views, &registry().arena, path);
        let setup: &Setup<Go> = window.get();
        assert_eq!(
            (setup.tuning.team_shields, setup.entrants[0].name()),
            (1, "Aegislash (Shield) +1")
        );
        let setup: &Setup<Go2019> = window.order(Order::Rules(Go2019::NAME)).get();
        assert_eq!(
            (setup.tuning.stab, setup.entrants[0].name()),
            (2.0, "Medicham")
        );
    }
}
