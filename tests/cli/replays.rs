//! Saving a fight, and playing it again.

use std::fs;

use serde_json::{Value, json};

use crate::rig::*;

const SAMPLE: &str = "tests/samples/replay-v1.json";

/// The sample, with one thing changed.
fn edited(scratch: &Scratch, pointer: &str, value: Value) -> String {
    let mut replay: Value = serde_json::from_slice(&fs::read(SAMPLE).unwrap()).unwrap();
    *replay.pointer_mut(pointer).unwrap() = value;
    format!(
        "replay {}",
        scratch.write("edited.json", replay.to_string())
    )
}

#[test]
fn a_replay_plays_without_its_catalogue() {
    let scratch = Scratch::new();
    let file = scratch.path("fight.json");
    let fight = json(&format!(
        "fight ember-fox tide-ox:level=90 --catalogue tests/samples/creatures.json --set dash=true --run 3 --save {file}"
    ));
    let replay = json(&format!("replay {file}"));
    assert_eq!(replay["verified"], true);
    for field in ["seed", "run", "winner", "duration_ms", "sides", "events"] {
        assert_eq!(replay[field], fight[field], "{field}");
    }
    assert_eq!(scratch.read("fight.json")["version"], 2);
}

/// The sample was saved by the window, with a constant changed in mid-fight.
#[test]
fn a_version_1_replay_still_verifies() {
    let log = stdout(&format!("replay {SAMPLE}"));
    assert!(
        log.contains("attack_chance is set to") && log.contains("Verified"),
        "{log}"
    );
}

#[test]
fn a_replay_from_before_a_correction_opens_and_says_that_a_rule_has_changed() {
    refused(
        "replay tests/samples/replay-v1-dungeon.json",
        &[
            "a rule has changed",
            "critical hits",
            "Saved: at 0.00 s, Warrior hits for 4",
        ],
    );
}

#[test]
fn a_replay_that_plays_otherwise_shows_the_first_difference() {
    let scratch = Scratch::new();
    refused(
        &edited(&scratch, "/constants/damage_scale", json!(7)),
        &["edited.json: events[", "Saved: at", "Played now: at"],
    );
    refused(
        &edited(&scratch, "/inputs", json!([])),
        &["does not verify"],
    );
    refused(
        &edited(&scratch, "/outcome/duration_ms", json!(1)),
        &["outcome: the replay does not verify"],
    );
}

#[test]
fn a_replay_is_held_to_the_same_ranges_as_any_input() {
    let scratch = Scratch::new();
    refused(
        &edited(&scratch, "/constants/tick_ms", json!(0)),
        &["constants: tick_ms: 0 is out of range"],
    );
    refused(
        &edited(&scratch, "/entrants/1/species/types", json!([])),
        &["entrants[1]: species: types"],
    );
    refused(
        &edited(&scratch, "/entrants/0/quality", json!(-1)),
        &["entrants[0]: quality"],
    );
    refused(
        &edited(&scratch, "/inputs/0/key", json!("quality")),
        &["inputs[0]: quality cannot change during a fight"],
    );
    refused(
        &edited(&scratch, "/rules", json!("chess")),
        &["edited.json", "unknown ruleset \"chess\""],
    );
}

#[test]
fn a_file_of_another_kind_or_a_newer_version_is_refused() {
    refused(
        "replay tests/samples/tuning-v1.json",
        &["expected \"duelyard-replay\""],
    );
    refused(
        &edited(&Scratch::new(), "/version", json!(99)),
        &["99 is newer"],
    );
}

#[test]
fn a_replay_that_cannot_be_written_is_an_error() {
    let scratch = Scratch::new();
    refused(
        &format!("fight mew mew --save {}", scratch.path("no/such.json")),
        &["such.json: cannot be written"],
    );
}

#[test]
fn a_replay_is_never_written_over_the_catalogue() {
    let scratch = Scratch::new();
    let catalogue = fs::read("tests/samples/creatures.json").unwrap();
    let file = scratch.write("mine.json", &catalogue);
    refused(
        &format!("fight 1 2 --catalogue {file} --save {file}"),
        &["the catalogue in use"],
    );
    assert_eq!(scratch.bytes("mine.json"), catalogue);
}
