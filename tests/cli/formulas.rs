//! Formulas and knobs on the command line, and in the files that hold them.

use crate::rig::*;

const ARMOUR: &str = "--set damage_formula=20*power*a/(d+armour)/10 --set knob.armour=50";

#[test]
fn a_knob_is_swept_compared_and_balanced_like_any_constant() {
    let sweep = json(&format!(
        "sweep knob.armour=-20..900 machamp snorlax --steps 2 --runs 200 {ARMOUR}"
    ));
    let length = |step: usize| sweep["points"][step]["mean_duration_ms"].as_f64().unwrap();
    assert!(length(1) > 2.0 * length(0), "{sweep}");
    assert_eq!(
        stderr(&format!(
            "compare machamp snorlax --to knob.armour=500 --runs 20 {ARMOUR}"
        )),
        ""
    );
    let balance = json(&format!(
        "balance machamp snorlax --vary knob.armour --aim length=60000 {ARMOUR}"
    ));
    assert!(
        balance["met"] == true && balance["changes"][0]["after"].as_f64().unwrap() > 50.0,
        "{balance}"
    );
    refused(
        &format!("sweep knob.armor=1..2 machamp snorlax {ARMOUR}"),
        &["unknown knob \"armor\"; did you mean armour?"],
    );
}

#[test]
fn a_tuning_and_a_replay_carry_formulas_and_knobs() {
    let scratch = Scratch::new();
    let tuning = scratch.write(
        "mine.json",
        r#"{"damage_formula": "20*power*a/(d+armour)/10", "knob.armour": 50}"#,
    );
    let fight = |options: &str| stdout(&format!("fight machamp snorlax --seed 3 {options}"));
    assert_eq!(
        fight(&format!("--tuning {tuning}")),
        format!("Rules: pvp. Tuning: mine.json.\n{}", fight(ARMOUR))
    );
    assert_ne!(fight(""), fight(ARMOUR));

    fight(&format!("{ARMOUR} --save {}", scratch.path("fight.json")));
    assert_eq!(scratch.read("fight.json")["constants"]["knob.armour"], 50.0);
    stdout(&format!("replay {}", scratch.path("fight.json")));
}

#[test]
fn a_bad_formula_is_refused_with_its_file_its_key_and_its_cause() {
    let scratch = Scratch::new();
    let tuning = scratch.write("mine.json", r#"{"step_formula": "9e4 / sped"}"#);
    refused(
        &format!("show mew --tuning {tuning}"),
        &["mine.json: step_formula: unknown name \"sped\"; did you mean speed?"],
    );
    refused(
        "show mew --set stat_formula=base+",
        &["--set: stat_formula: at its end"],
    );
    refused(
        "show mew --set knob.power=2",
        &["knob.power: power has a meaning"],
    );
    refused(
        "show mew --rules hunt --set knob.x=2",
        &["these rules have no formulas"],
    );
    assert!(stderr("show mew --set knob.x=2").contains("no formula uses the knob x"));
}

#[test]
fn every_command_refuses_a_formula_that_gives_no_number() {
    for line in [
        "fight machamp gengar",
        "fight gengar machamp --runs 10",
        "fight machamp+machamp machamp+gengar --rules gym --runs 10",
        "matrix --only machamp,gengar,mew",
        "rank --only machamp,gengar,mew --rules gym",
        "counters gengar --only machamp,mew",
        "check --only machamp,gengar",
    ] {
        refused(
            &format!("{line} --set damage_formula=power/effect"),
            &[
                "of Machamp on Gengar: damage_formula: power/effect gives no finite number",
                "effect = 0",
            ],
        );
    }
    for line in ["show mew", "list creatures", "rank --only mew,abra"] {
        refused(
            &format!("{line} --set stat_formula=1/(base-100)"),
            &["stat_formula: 1/(base-100) gives no finite number when base = 100"],
        );
    }
}

#[test]
fn of_many_pairings_with_no_number_the_first_is_named_on_any_threads() {
    // Bulbasaur is the first creature, and Gastly the first that its Tackle cannot hurt.
    for line in ["matrix", "counters bulbasaur"] {
        for threads in [1, 2, 8] {
            refused(
                &format!("{line} --runs 20 --threads {threads} --set damage_formula=power/effect"),
                &["Tackle of Bulbasaur on Gastly"],
            );
        }
    }
}
