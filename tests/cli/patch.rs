//! `patch`, and the way from it through `apply` to a passing `test`.

use serde_json::Value;

use crate::rig::*;

const POOL: &str = "--where bst>=490 --where bst<=535 --first 24";
const STATS: [&str; 6] = [
    "base_hp",
    "base_atk",
    "base_def",
    "base_sp_atk",
    "base_sp_def",
    "base_speed",
];

fn stats(creature: &Value) -> [f64; 6] {
    STATS.map(|stat| number(&creature[stat]))
}

/// Each creature before and after a patch with a budget of 30%, which must keep its shape.
fn checked_creatures(tuning: &str) -> Vec<[Value; 2]> {
    let [before, after] = [String::new(), format!("--tuning {tuning}")].map(|tuning| {
        json(&format!("list creatures {tuning}"))
            .as_array()
            .unwrap()
            .clone()
    });
    let both = Vec::from_iter(before.into_iter().zip(after).map(<[Value; 2]>::from));
    for [before, after] in &both {
        assert_eq!(before["archetype"], after["archetype"], "{after}");
        let stats = Vec::from_iter(stats(before).into_iter().zip(stats(after)));
        for &(old, new) in &stats {
            assert!((new - old).abs() <= 0.3 * old + 1e-9, "{after}");
            assert!(
                stats
                    .iter()
                    .all(|&(other, other_new)| old < other || new >= other_new),
                "{after}"
            );
        }
    }
    both
}

#[test]
fn a_patch_brings_a_pool_into_its_band_on_dice_that_it_never_saw() {
    let scratch = Scratch::new();
    let (out, notes) = (scratch.path("patch.json"), scratch.path("notes.md"));
    let found = json(&format!(
        "patch {POOL} --band 42%..58% --runs 400 --seed 3 --out {out} --notes {notes}"
    ));
    assert_eq!(
        (&found["met"], &found["check_seed"]),
        (&Value::Bool(true), &Value::from(4))
    );
    checked_creatures(&out);

    let fighters = Vec::from_iter(
        column(&found["entrants"], "fighter")
            .into_iter()
            .flat_map(Value::as_str),
    );
    let rank = |options: &str| {
        json(&format!(
            "rank --only {} --runs 400 {options}",
            fighters.join(",")
        ))
    };
    let elsewhere = rank(&format!("--seed 99 --tuning {out}"));
    assert!(
        column(&elsewhere, "win_rate")
            .into_iter()
            .all(|rate| (0.41..0.59).contains(&number(rate)))
    );
    for (when, options) in [
        ("before", "--seed 4".to_owned()),
        ("after", format!("--seed 4 --tuning {out}")),
    ] {
        for row in rank(&options).as_array().unwrap() {
            let place = fighters
                .iter()
                .position(|fighter| row["fighter"] == *fighter);
            assert_eq!(found["entrants"][place.unwrap()][when], row["win_rate"]);
        }
    }

    let notes = String::from_utf8(scratch.bytes("notes.md")).unwrap();
    let (change, first) = (&found["changes"][0], &found["entrants"][0]);
    assert!(
        notes.contains(&format!(
            " from {} to {}",
            change["before"], change["after"]
        )),
        "{notes}"
    );
    assert!(notes.contains(&format!(
        "| Venusaur | {:.1}% | {:.1}% |",
        100.0 * number(&first["before"]),
        100.0 * number(&first["after"])
    )));
}

#[test]
fn those_who_are_in_the_band_already_are_left_alone() {
    let found = json(&format!("patch {POOL} --band 0..100 --runs 20"));
    assert_eq!(
        (found["changes"].as_array().unwrap().len(), &found["met"]),
        (0, &Value::Bool(true))
    );
}

#[test]
fn with_the_totals_kept_points_only_move_and_the_pool_still_draws_together() {
    let scratch = Scratch::new();
    let out = scratch.path("patch.json");
    let found = json(&format!(
        "patch {POOL} --band 42%..58% --runs 200 --keep-total --out {out}"
    ));
    assert!(
        checked_creatures(&out)
            .iter()
            .all(|[before, after]| before["bst"] == after["bst"])
    );
    let outside = |when| {
        column(&found["entrants"], when)
            .into_iter()
            .map(|rate| ((number(rate) - 0.5).abs() - 0.08).max(0.0))
            .sum::<f64>()
    };
    assert!(outside("after") < 0.6 * outside("before"), "{found}");
}

#[test]
fn it_names_whoever_cannot_be_brought_in_and_why() {
    let reason = |options: &str| {
        let found = json(&format!(
            "patch --band 40%..60% --budget 5% --runs 40 {options}"
        ));
        assert_eq!(found["met"], false);
        found["entrants"][0]["reason"].clone()
    };
    assert_eq!(
        reason("--only mew,celebi,jirachi --set species.mew.moves=none"),
        "no_moves"
    );
    assert_eq!(
        reason("--only tauros,gengar,haunter --set species.tauros.moves=tackle"),
        "immunities"
    );
    assert_eq!(reason("--only charmander,charmeleon,charizard"), "budget");
}

#[test]
fn it_patches_the_other_games_that_have_base_stats() {
    for (rules, band) in [
        ("go", "470..530"),
        ("afk", "40..60"),
        ("gym", "40..60"),
        ("brawl", "40..60"),
    ] {
        let pool = if rules == "go" {
            "--first 8"
        } else {
            "--only venusaur,charizard,blastoise,machamp,alakazam"
        };
        let found = json(&format!(
            "patch --rules {rules} {pool} --band {band} --runs 100"
        ));
        let spread = |when| {
            column(&found["entrants"], when)
                .into_iter()
                .map(|rate| (number(rate) - 0.5).abs())
                .fold(0.0, f64::max)
        };
        assert!(spread("after") < spread("before"), "{rules}: {found}");
    }
}

#[test]
fn what_cannot_be_patched_is_refused_before_any_work() {
    refused("patch --band 0.6..0.4", &["--band: expected LOW..HIGH"]);
    refused(
        "patch --band 0.4..0.6 --budget 30",
        &["--budget: 30 is out of range"],
    );
    refused(
        "patch --band 0.4..0.6 --only mew,mew:level=5",
        &["mew:level=5", "no species may enter twice"],
    );
    refused(
        "patch --band 0.4..0.6 --only abra,mew:base_hp=5",
        &["its own base stats"],
    );
    refused("patch --band 0.4..0.6 --rules dungeon", &["no base stats"]);
}

/// The example has one attack stat and one defence, which stand for the special ones too.
#[test]
fn a_designers_own_tables_go_from_a_broken_rule_to_a_passing_test() {
    let scratch = Scratch::new();
    let rules = "rules = 'brawl'\n[[expect]]\neach = 'all'\nwin_rate = [0.3, 0.7]";
    let test = |catalogue: &str| {
        run(&format!(
            "test {} --catalogue {catalogue}",
            scratch.write("rules.toml", rules)
        ))
        .status
        .code()
    };
    let (patch, copy) = (scratch.path("patch.json"), scratch.path("patched"));
    assert_eq!(test("examples/my-game"), Some(3));
    stdout(&format!(
        "patch --rules brawl --catalogue examples/my-game --band 35..65 --budget 60% --runs 100 --out {patch}"
    ));
    stdout(&format!(
        "apply {patch} --catalogue examples/my-game --out {copy}"
    ));
    assert_eq!(test(&copy), Some(0));
}
