//! The fights and the time that `price` and `army` take, on the 14 units of Age of Empires II.

use std::time::Instant;

use serde_json::Value;

use crate::rig::{Result, ask, rounds_of};

const GAME: &str = "../shared/oracle/custom/aoe2";

/// How good an answer is.
type Judge = fn(&Value) -> Option<f64>;

pub fn speed() -> Result {
    // The mix takes minutes, and so has one round.
    let questions: [(&str, usize, &str, Judge); 3] = [
        (
            "price",
            3,
            "widest margin, in % of the fair cost",
            widest_margin,
        ),
        (
            "army --against paladin*12+arbalester*16",
            3,
            "the best reply's win rate",
            |found| found["armies"][0]["win_rate"].as_f64(),
        ),
        ("army", 1, "the best reply's win rate", |found| {
            found["best_reply"]["win_rate"].as_f64()
        }),
    ];
    for (line, rounds, quality, judge) in questions {
        println!(" {line}");
        let rows = [
            ("fights", 0),
            ("CPU seconds on one thread", 1),
            ("two threads, times one", 2),
            (quality, 3),
        ];
        rounds_of(rounds, rows, || {
            let on = |threads: u32| -> Result<_> {
                let start = Instant::now();
                let (cpu_seconds, answer) =
                    ask(&format!("{line} --catalogue {GAME} --threads {threads}"))?;
                Ok((start.elapsed().as_secs_f64(), cpu_seconds, answer))
            };
            let ((one, cpu_seconds, answer), (two, _, same)) = (on(1)?, on(2)?);
            if answer != same {
                return Err(format!("`{line}` gives another answer on two threads").into());
            }
            let [fights, quality] = [answer["fights"].as_f64(), judge(&answer)]
                .map(|figure| figure.unwrap_or(f64::NAN));
            Ok([fights, cpu_seconds, one / two, quality])
        })?;
    }
    Ok(())
}

fn widest_margin(prices: &Value) -> Option<f64> {
    let margin = |unit: &Value| {
        Some(
            50.0 * (unit["ci95"][1].as_f64()? - unit["ci95"][0].as_f64()?)
                / unit["fair_cost"].as_f64()?,
        )
    };
    prices["units"]
        .as_array()?
        .iter()
        .filter_map(margin)
        .reduce(f64::max)
}
