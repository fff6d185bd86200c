//! The compact timeline that the command line prints: a row for each side, a character a turn.

use std::{cmp::max, fmt::Write};

use super::{Beat, Engine};
use crate::sim::{FightLog, Setup, Side, Sides};

const TURNS_TO_A_LINE: usize = 80;

/// With the ratings above it.
pub fn text<R: Engine>(setup: &Setup<R>, log: &FightLog<R::Event>) -> String {
    let turn_of = |ms: u32| (ms / R::tick(&setup.tuning).0) as usize;
    // One more, for a faint.
    let mut rows: Sides<Vec<char>> =
        [(); 2].map(|()| vec![' '; turn_of(log.outcome.duration.0) + 1]);
    for timed in log.for_counting() {
        let (row, turn) = (&mut rows[timed.side], turn_of(timed.time.0));
        match R::beat(&timed.event) {
            Some(Beat::Hit(hit)) if hit.charged => {
                row[turn - 1] = if hit.shielded { 'c' } else { 'C' }
            }
            Some(Beat::Hit(hit)) => {
                row[hit.began as usize - 1..turn].fill('-');
                row[turn - 1] = '.';
            }
            Some(Beat::Switch) => row[turn - 1] = '>',
            Some(Beat::Faint) => row[turn] = 'X',
            _ => {}
        }
    }
    let (names, ratings) = (setup.names(), R::score(&log.outcome).points);
    let [a, b] = Side::each(|side| format!("{} {}", names[side], ratings[side]));
    let mut text = format!("Ratings: {a}, {b}.\n\n");
    let width = max(names[0].chars().count(), names[1].chars().count());
    let [a, b] = rows.each_ref().map(|row| row.chunks(TURNS_TO_A_LINE));
    for (a, b) in a.zip(b) {
        for (name, turns) in names.iter().zip([a, b]) {
            let line = format!("{name:width$}  {}", String::from_iter(turns));
            let _ = writeln!(text, "{}", line.trim_end());
        }
        text.push('\n');
    }
    let has_switch = rows.iter().any(|row| row.contains(&'>'));
    let switch = if has_switch { " > a switch," } else { "" };
    text + &format!(
        "A character is a turn: -. a fast move landing, C a charged move, c one shielded,{switch} X a faint.\n"
    )
}
