//! `test`: a designer's rules.

use serde_json::Value;

use crate::rig::*;

/// The exit code and the verdicts.
fn tested(scratch: &Scratch, rules: &str, options: &str) -> (i32, Value) {
    let output = run(&format!(
        "test {} --json {options}",
        scratch.write("rules.toml", rules)
    ));
    let verdicts = serde_json::from_slice(&output.stdout);
    (
        output.status.code().unwrap(),
        verdicts.unwrap_or_else(|_| panic!("{output:?}")),
    )
}

/// The first blow decides, and lands half of the time, so the faster wins 2 in 3.
const FIRST_BLOOD: &str = r#"
catalogue = "mine.csv"
set = ["damage_scale=1000", "dodge_chance=0.5", "block_chance=0", "basic_cooldown_ms=0", "arena_radius=1", "start_gap=1"]
"#;
const CREATURES: &str = "name,hp,atk,def,sp_atk,sp_def,speed\nHare,1,50,50,51,50,99\nFox,1,50,50,51,50,50\nSnail,1,50,50,51,50,1\n";

fn first_blood(expectations: &str, options: &str) -> (i32, Value) {
    let scratch = Scratch::new();
    scratch.write("mine.csv", CREATURES);
    tested(
        &scratch,
        &format!("{FIRST_BLOOD}[[expect]]\n{expectations}"),
        options,
    )
}

#[test]
fn a_rule_near_its_bound_is_played_until_it_is_clear_and_never_flickers() {
    for seed in 0..20 {
        let rules = "fight = ['hare', 'fox']\nwin_rate = [0.65, 0.9]\n[[expect]]\nfight = ['hare', 'fox']\nwin_rate = ['68%', '90%']";
        let (code, verdicts) = first_blood(rules, &format!("--seed {seed}"));
        assert_eq!(
            (code, column(&verdicts, "holds")),
            (3, vec![&Value::Bool(true), &Value::Bool(false)])
        );
        assert!(
            column(&verdicts, "settled")
                .iter()
                .all(|settled| **settled == true)
        );
    }
}

#[test]
fn a_clear_rule_takes_few_runs_and_one_on_its_bound_says_that_it_is_in_doubt() {
    let (code, verdicts) = first_blood(
        "name = 'Speed pays'\nfight = ['hare', 'fox']\nwin_rate = [0.3, 1]",
        "",
    );
    assert_eq!(
        (code, &verdicts[0]["name"], number(&verdicts[0]["runs"])),
        (0, &Value::from("Speed pays"), 200.0)
    );
    let (_, verdicts) = first_blood(
        "fight = ['hare', 'fox']\nwin_rate = [0.666667, 1]",
        "--runs 1000",
    );
    assert_eq!(
        (&verdicts[0]["settled"], number(&verdicts[0]["runs"])),
        (&Value::Bool(false), 1000.0)
    );
}

/// They win 2/3, 1/2 and 1/3.
#[test]
fn a_rule_for_each_names_the_worst_and_all_who_are_outside() {
    let (code, verdicts) = first_blood("each = 'all'\nwin_rate = [0.45, 0.62]", "");
    assert_eq!((code, &verdicts[0]["who"]), (3, &Value::from("Snail")));
    assert_eq!(verdicts[0]["outside"], serde_json::json!(["Snail", "Hare"]));
    assert!((number(&verdicts[0]["value"]) - 1.0 / 3.0).abs() < 0.08);
}

#[test]
fn a_creature_that_is_new_in_the_catalogue_is_tested() {
    let scratch = Scratch::new();
    let rules = format!("{FIRST_BLOOD}[[expect]]\neach = 'all'\nwin_rate = [0, 0.8]");
    scratch.write("mine.csv", CREATURES);
    assert_eq!(tested(&scratch, &rules, "").0, 0);
    scratch.write(
        "mine.csv",
        format!("{CREATURES}Ogre,9999,999,9999,999,9999,1\n"),
    );
    let (code, verdicts) = tested(&scratch, &rules, "");
    assert_eq!((code, &verdicts[0]["who"]), (3, &Value::from("Ogre")));
}

#[test]
fn any_measure_can_be_tested_under_a_rules_own_settings() {
    let rules = "fight = ['hare', 'fox']\nset = { dodge_chance = 0 }\nlength = [0, '1s']\na.first_blow_rate = [0.9, 1]\nb.tiles_walked = [1, 9]";
    let (_, verdicts) = first_blood(rules, "");
    assert_eq!(
        column(&verdicts, "measure"),
        ["length", "a.first_blow_rate", "b.tiles_walked"]
    );
    assert_eq!(column(&verdicts, "value"), [0.0, 1.0, 0.0]);
    assert_eq!(column(&verdicts, "holds"), [true, true, false]);
}

#[test]
fn a_fault_in_the_file_is_told_with_its_place() {
    let scratch = Scratch::new();
    for (rules, words) in [
        ("", "empty"),
        ("rules = 'pvp'", "it has no [[expect]]"),
        ("\n[[expect]\n", "line 2: this is not TOML"),
        ("catalouge = 'x'", "did you mean catalogue"),
        ("[expect]\nlength = [1, 2]", "[[expect]]"),
        (
            "\n\n[[expect]]\nname = 'Mine'\neach = 'all'",
            "line 3 (Mine): it needs a measure",
        ),
        (
            "[[expect]]\neach = 'all'\nwinrat = [0, 1]",
            "winrat: unknown measure",
        ),
        (
            "[[expect]]\neach = 'kitr'\nwin_rate = [0, 1]",
            "did you mean kiter",
        ),
        (
            "[[expect]]\neach = 'all'\nwin_rate = [40, 60]",
            "40 is out of range",
        ),
        (
            "[[expect]]\neach = 'all'\nwin_rate = [0.6, 0.4]",
            "the lower bound goes first",
        ),
        ("[[expect]]\neach = 'all'\nwin_rate = 0.5", "its two bounds"),
        ("[[expect]]\nwin_rate = [0.4, 0.6]", "always a half"),
        (
            "[[expect]]\nfight = ['mew']\nlength = [0, 1]",
            "expected two fighters",
        ),
        (
            "[[expect]]\nfight = ['mew', 'mwe2']\nlength = [0, 1]",
            "unknown creature",
        ),
        (
            "[[expect]]\nfight = ['mew', 'mew']\neach = 'all'",
            "one thing",
        ),
    ] {
        refused(
            &format!("test {}", scratch.write("rules.toml", rules)),
            &["rules.toml", words],
        );
    }
}
