//! This game in the window, with no renderer.

use crate::{
    games::{dungeon::Dungeon, registry},
    sim::Ruleset,
    window::{
        View,
        testing::{check_replay, check_words},
    },
};

#[test]
fn a_replay_scrubs_both_ways_and_can_be_taken_over() {
    check_replay(
        Dungeon::NAME,
        &registry().views,
        &registry().arena,
        "accuracy_base=2",
    );
}

#[test]
fn every_word_of_the_rules_has_its_message() {
    check_words(View::of::<Dungeon>(), &[]);
}
