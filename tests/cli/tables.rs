//! `list` and `constants`.

use std::process::{Command, Stdio};

use serde_json::json;

use crate::rig::*;

fn names(line: &str) -> Vec<String> {
    json(line)
        .as_array()
        .unwrap()
        .iter()
        .map(|row| row["name"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn creatures_have_their_total_and_archetype() {
    let row = &json("list creatures --where name=machamp")[0];
    assert_eq!(
        [&row["bst"], &row["archetype"]],
        [&json!(505), &json!("melee")]
    );
}

#[test]
fn rows_can_be_filtered_sorted_and_cut() {
    assert_eq!(
        names("list creatures --sort base_hp --first 2"),
        ["Blissey", "Chansey"]
    );
    assert_eq!(
        names("list creatures --sort base_hp --reverse --first 1"),
        ["Shedinja"]
    );
    assert_eq!(
        names("list creatures --where type=ghost --where id<=151 --sort name"),
        ["Gastly", "Gengar", "Haunter"]
    );
    assert_eq!(names("list creatures --where nidok"), ["Nidoking"]);
}

#[test]
fn a_move_has_its_pvp_cooldown_its_power_per_second_and_its_learners() {
    let row = &json("list moves --where 10000000 --set max_dps=2")[0];
    assert_eq!(
        json!([
            row["power"],
            row["cooldown_ms"],
            row["pvp_cooldown_ms"],
            row["power_per_second"],
            row["learners"]
        ]),
        json!([195, 50_000, 97_500, 2.0, 1])
    );
}

#[test]
fn a_table_is_also_csv() {
    let csv = stdout("list creatures --first 1 --csv");
    let lines: Vec<_> = csv.lines().collect();
    assert!(
        lines[0].starts_with("id,name,types,") && lines[1].starts_with("1,Bulbasaur,grass/poison,"),
        "{csv}"
    );
}

#[test]
fn a_constant_has_its_value_range_unit_and_origin() {
    let constants = json("constants --set chase_floor_ms=300");
    let row = constants
        .as_array()
        .unwrap()
        .iter()
        .find(|row| row["name"] == "chase_floor_ms")
        .unwrap();
    assert_eq!(
        json!([
            row["value"],
            row["default"],
            row["min"],
            row["max"],
            row["unit"],
            row["origin"]
        ]),
        json!([300, 275, 0, 10_000, "ms", "game"])
    );
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_duelyard"));
    let mut child = command
        .args(["list", "creatures", "--json"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
