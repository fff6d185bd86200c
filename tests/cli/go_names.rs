//! The names of GO's two rulesets, and the files that were saved when they had others.

use serde_json::json as value;

use crate::rig::*;

const SAMPLES: &str = "tests/samples";
const CHANGED: &str = "rules of May 2026";

/// Bubble's power was 7 in 2023, and is 8 now.
#[test]
fn go_is_the_newest_rules_and_roster_in_every_command() {
    let power =
        |rules| json(&format!("show azumarill --rules {rules}"))["fast_moves"][0]["power"].clone();
    assert_eq!(["go", "go-2019"].map(power), [8, 7]);
    for command in ["shields", "breakpoints"] {
        let rules =
            |options| json(&format!("{command} azumarill altaria {options}"))["rules"].clone();
        assert_eq!(
            ["", "--rules go", "--rules go-2019"].map(rules),
            ["go", "go", "go-2019"]
        );
    }
}

#[test]
fn an_old_name_is_refused_with_the_new_one() {
    refused("rank --rules go-today", &["go-today is now called go"]);
    refused("ivs azumarill 0/15/15 --preset today", &["--rules go"]);
    let scratch = Scratch::new();
    let tuning = r#"{"format": "duelyard-tuning", "version": 2, "rules": "go-today", "set": {}}"#;
    refused(
        &format!(
            "constants --tuning {}",
            scratch.write("tuning.json", tuning)
        ),
        &["now called go"],
    );
    let tests = "version = 2\nrules = 'go-today'\n[[expect]]\nwin_rate = [0, 1000]\n";
    refused(
        &format!("test {}", scratch.write("rules.toml", tests)),
        &["now called go"],
    );
}

#[test]
fn a_replay_of_the_old_go_verifies_as_go_2019_and_one_of_may_says_that_the_rules_have_changed() {
    for (file, rules) in [("v1-go", "go-2019"), ("v2", "go")] {
        let replay = json(&format!("replay {SAMPLES}/replay-{file}.json"));
        assert_eq!(
            value!([replay["rules"], replay["verified"]]),
            value!([rules, true])
        );
    }
    let line = format!("replay {SAMPLES}/replay-v1-go-today.json");
    refused(&line, &["a rule has changed", CHANGED]);
    assert!(String::from_utf8_lossy(&run(&line).stdout).contains("changes form: Hangry"));
}

#[test]
fn a_tuning_keeps_its_ruleset_and_its_settings() {
    for (file, rules, key, has_changed) in [
        ("v1-go", "go-2019", "stab", false),
        ("v1-go-today", "go", "team_shields", true),
        ("v2", "go", "stab", false),
    ] {
        let file = format!("{SAMPLES}/tuning-{file}.json");
        let held = json(&format!("check {file}"));
        assert_eq!([&held["rules"], &held["settings"][0]["key"]], [rules, key]);
        let line = format!("shields azumarill altaria --tuning {file}");
        assert_eq!(json(&line)["rules"], rules);
        assert_eq!(stderr(&line).contains(CHANGED), has_changed);
    }
}

#[test]
fn a_test_file_keeps_its_ruleset_and_says_what_its_name_now_means() {
    for (file, rules, note) in [
        ("v1-go", "go-2019", "version = 2"),
        ("v1-go-today", "go", CHANGED),
        ("v2", "go", ""),
    ] {
        let line = format!("test {SAMPLES}/tests-{file}.toml");
        assert!(
            stdout(&line).contains(&format!("Rules: {rules}.")),
            "{file}"
        );
        let said = stderr(&line);
        assert!(
            said.contains(note) && said.is_empty() == note.is_empty(),
            "{said}"
        );
    }
    let newer = Scratch::new();
    refused(
        &format!("test {}", newer.write("rules.toml", "version = 3\n")),
        &["version", "3 is newer"],
    );
}

#[test]
fn a_box_and_a_catalogue_of_may_open_whole() {
    let id = |name| {
        json(&format!(
            "show box:{name} --rules go --box {SAMPLES}/box-v1-go.json"
        ))["id"]
            .clone()
    };
    assert_eq!(
        ["aegislash-shield-forme", "clodsiresb"].map(id),
        ["aegislash_shield", "clodsire"]
    );
    let catalogue = format!("--catalogue {SAMPLES}/catalogue-v1-go.json");
    assert_eq!(
        stdout(&format!("pool --cup first --only fox,ox {catalogue}")),
        "fox,NIP,BURN,none\n"
    );
    assert!(stdout(&format!("fight fox ox --rules go {catalogue}")).contains("Hangry"));
}
