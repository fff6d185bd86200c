//! The time to an answer, against the first release, commit a0cb1cd. `FIRST_RELEASE` is the path of
//! its binary, built with `--release --no-default-features`.

use std::{
    env, fs,
    path::Path,
    process::{Command, Stdio},
};

use duelyard::games::benchmark::rank_after_edit;
use serde_json::Value;

use crate::rig::{CATALOGUE, Result, rounds_of};

const ROUNDS: usize = 5;
const EDIT: &str = "species.gengar.base_sp_atk=90";

/// How good an answer is.
type Judge = fn(&Value) -> Option<f64>;

pub fn speed() -> Result {
    let Ok(first) = env::var("FIRST_RELEASE") else {
        println!("  skipped, as FIRST_RELEASE is not set");
        return Ok(());
    };
    let questions: [(&str, &str, Judge); 3] = [
        (
            "rank --error 0.3%",
            "widest margin, in points",
            widest_margin,
        ),
        (
            &format!("compare --to {EDIT} --runs 100"),
            "Gengar's loss, in points",
            largest_loss,
        ),
        (
            "balance --vary chase_mult,melee_basic_bonus",
            "cost on the check's seed",
            cost,
        ),
    ];
    for (line, quality, judge) in questions {
        println!(" {line}");
        let [was, is] = ["first release", "ours"].map(|whose| format!("{quality}, {whose}"));
        let rows = [
            ("CPU seconds, first release", 2),
            ("CPU seconds, ours", 2),
            ("times less", 2),
            (&was, 3),
            (&is, 3),
        ];
        rounds_of(ROUNDS, rows, || {
            let (old, new) = (
                ask(&first, line)?,
                ask(env!("CARGO_BIN_EXE_duelyard"), line)?,
            );
            let [was, is] = [&old.1, &new.1].map(|answer| judge(answer).unwrap_or(f64::NAN));
            Ok([old.0, new.0, old.0 / new.0, was, is])
        })?;
    }
    // The first release's window played the whole of `rank` again, but did not read the file.
    println!(" the window's Rank after {EDIT}");
    let rows = [
        ("CPU seconds, first release", 2),
        ("seconds, ours", 3),
        ("times less", 1),
    ];
    rounds_of(ROUNDS, rows, || {
        let old = ask(&first, &format!("rank --set {EDIT}"))?.0 - ask(&first, "rank --first 2")?.0;
        let new = rank_after_edit(Path::new(CATALOGUE), EDIT)?.as_secs_f64();
        Ok([old, new, old / new])
    })
}

/// The CPU seconds that a binary takes on one thread, and its answer.
fn ask(binary: &str, line: &str) -> Result<(f64, Value)> {
    let before = childrens_cpu_seconds()?;
    let options = ["--catalogue", CATALOGUE, "--threads", "1", "--json"];
    let output = Command::new(binary)
        .args(line.split(' '))
        .args(options)
        .stderr(Stdio::inherit())
        .output()?;
    Ok((
        childrens_cpu_seconds()? - before,
        serde_json::from_slice(&output.stdout)?,
    ))
}

/// Linux counts them in hundredths, as the 16th and 17th fields.
fn childrens_cpu_seconds() -> Result<f64> {
    let status = fs::read_to_string("/proc/self/stat")?;
    let from_third = status.rsplit(") ").next().unwrap_or_default().split(' ');
    Ok(from_third
        .skip(13)
        .take(2)
        .flat_map(str::parse::<f64>)
        .sum::<f64>()
        / 100.0)
}

fn widest_margin(rank: &Value) -> Option<f64> {
    let margin = |row: &Value| Some(50.0 * (row["ci95"][1].as_f64()? - row["ci95"][0].as_f64()?));
    rank.as_array()?.iter().filter_map(margin).reduce(f64::max)
}

fn largest_loss(comparison: &Value) -> Option<f64> {
    Some(-100.0 * comparison["entrants"].as_array()?.last()?["difference"].as_f64()?)
}

/// What both searches lower: the mean squared miss, and 1.5 for each factor of e in a change.
fn cost(balance: &Value) -> Option<f64> {
    let aims = balance["aims"].as_array()?;
    let squared_miss = |aim: &Value| Some((100.0 * aim["after"]["value"].as_f64()? - 50.0).powi(2));
    let size = |change: &Value| {
        let (before, after) = (change["before"].as_f64()?, change["after"].as_f64()?);
        Some(((after + before / 10.0) / (1.1 * before)).ln().abs())
    };
    let change: f64 = balance["changes"].as_array()?.iter().filter_map(size).sum();
    Some(aims.iter().filter_map(squared_miss).sum::<f64>() / aims.len() as f64 + 1.5 * change)
}
