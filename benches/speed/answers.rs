//! The time to an answer, and how good that answer is, on Poke Idle World's catalogue.

use std::path::Path;

use duelyard::games::benchmark::rank_after_edit;
use serde_json::Value;

use crate::rig::{CATALOGUE, Result, ask, rounds_of};

const ROUNDS: usize = 5;
const EDIT: &str = "species.gengar.base_sp_atk=90";

/// How good an answer is.
type Judge = fn(&Value) -> Option<f64>;

pub fn speed() -> Result {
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
        rounds_of(ROUNDS, [("CPU seconds", 2), (quality, 3)], || {
            let (seconds, answer) = ask(&format!("{line} --catalogue {CATALOGUE} --threads 1"))?;
            Ok([seconds, judge(&answer).unwrap_or(f64::NAN)])
        })?;
    }
    println!(" the window's Rank after {EDIT}");
    rounds_of(ROUNDS, [("seconds", 3)], || {
        Ok([rank_after_edit(Path::new(CATALOGUE), EDIT)?.as_secs_f64()])
    })
}

fn widest_margin(rank: &Value) -> Option<f64> {
    let margin = |row: &Value| Some(50.0 * (row["ci95"][1].as_f64()? - row["ci95"][0].as_f64()?));
    rank.as_array()?.iter().filter_map(margin).reduce(f64::max)
}

fn largest_loss(comparison: &Value) -> Option<f64> {
    Some(-100.0 * comparison["entrants"].as_array()?.last()?["difference"].as_f64()?)
}

/// What the search lowers: the mean squared miss, and 1.5 for each factor of e in a change.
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
