//! Everyone against everyone, by any measure: the designer's sheet of hits to kill, say.

use std::iter::zip;

use itertools::{Itertools, chain};
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::{
    Batch, Entry, Estimate, Quantity, Report, Roster,
    finding::Finding,
    matrix::DEFAULT_RUNS,
    report::{self, Plot},
    survey, threads, timeouts,
};
use crate::{
    data::{files::csv::Dialect, row},
    sim::{
        Side, Sides,
        measure::{
            Unit,
            armies::{HITS_NEEDED, HITS_TO_KILL},
        },
    },
    text::{Message, Result, t},
};

pub struct MeasureTable {
    pub quantity: Quantity,
    pub entries: Vec<Entry>,
    pub seed: u64,
    pub duels: u64,
    /// Row after row. A cell is of its row's entrant, in fights with its column's.
    cells: Vec<Cell>,
    /// The largest figure, either side of 0.
    largest: f64,
}

#[derive(Clone, Copy)]
pub struct Cell {
    /// NaN if no fight gave a value.
    pub found: Estimate,
    /// In a table of hits to kill, the hits that a foe which never fell would take.
    pub projected: Option<f64>,
    win_rate: f64,
    timeout_rate: f64,
}

/// Plays every pairing, and each entrant against itself.
pub fn play(roster: &Roster, quantity: Quantity, batch: Batch) -> Result<MeasureTable> {
    let (rules, size) = (roster.design.rules, roster.entries.len());
    let is_mirrored = roster.is_symmetric && !roster.is_lopsided;
    let pairs = (0..size).cartesian_product(0..size).map(<[usize; 2]>::from);
    let pairs = Vec::from_iter(pairs.filter(|[a, b]| a <= b || !is_mirrored));
    let is = |quantity: &Quantity, measure| matches!(quantity, Quantity::Measure(own, _) if *own == measure);
    let stand_in = Quantity::measures(rules)
        .find(|other| is(&quantity, HITS_TO_KILL) && is(other, HITS_NEEDED));
    let asked = Vec::from_iter(chain(
        [
            quantity.clone(),
            Quantity::Score(rules.scoring),
            Quantity::Timeouts,
        ],
        stand_in,
    ));

    let effort = roster.effort_or_duels(
        roster.once_if_exact(batch),
        DEFAULT_RUNS * pairs.len() as u64,
        pairs.len(),
    );
    batch.expect(effort, pairs.len());
    let cell = |findings: &[Finding]| Cell {
        found: findings[0].estimate(&quantity),
        projected: findings
            .get(3)
            .map(|needed| needed.value(0))
            .filter(|hits| hits.is_finite() && findings[0].value(0).is_nan()),
        win_rate: findings[1].value(0),
        timeout_rate: findings[2].value(0),
    };
    // The error of a time or a count is taken as a share of its value.
    let error = |found: Estimate| match quantity.unit() {
        Unit::Share | Unit::Lead => found.margin(),
        _ => found.margin() / found.value.abs().max(1.0),
    };
    let play_pair = |place: usize| {
        let (mut findings, mut played) = (Side::each(|_| vec![Finding::default(); asked.len()]), 0);
        let widest = |findings: &Sides<Vec<Finding>>| {
            findings
                .iter()
                .map(|own| error(cell(own).found))
                .fold(0.0, f64::max)
        };
        while let Some(runs) = effort.next(played, || widest(&findings)) {
            played = runs.end;
            survey::add_pairing(roster, pairs[place], &asked, runs, batch, &mut findings)?;
        }
        Ok((findings.map(|own| cell(&own)), played))
    };
    let played = threads::try_map(pairs.len(), play_pair)?;

    let mut cells = vec![played[0].0[Side::A]; size * size];
    for (&[a, b], (sides, _)) in zip(&pairs, &played) {
        if is_mirrored {
            cells[b * size + a] = sides[Side::B];
        }
        cells[a * size + b] = sides[Side::A];
    }
    if is_mirrored {
        (0..size).for_each(|place| cells[place * (size + 1)].win_rate = 0.5);
    }
    Ok(MeasureTable {
        quantity,
        entries: roster.entries.clone(),
        seed: batch.seed,
        duels: played.iter().map(|(_, runs)| runs).sum(),
        largest: cells
            .iter()
            .map(|cell| cell.shown().abs())
            .fold(f64::MIN_POSITIVE, f64::max),
        cells,
    })
}

impl Cell {
    /// The measured value, or else the projected one.
    fn shown(&self) -> f64 {
        self.projected.unwrap_or(self.found.value)
    }
}

impl MeasureTable {
    pub fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunks(self.entries.len())
    }

    pub fn cell(&self, row: usize, column: usize) -> &Cell {
        &self.cells[row * self.entries.len() + column]
    }

    /// A cell's figure, with `~` before one that is projected.
    pub fn figure(&self, cell: &Cell) -> String {
        format!(
            "{}{}",
            if cell.projected.is_some() { "~" } else { "" },
            self.quantity.text(cell.shown())
        )
    }

    /// What the table shows, in a sentence or two.
    pub fn caption(&self) -> String {
        let is_projected = self.cells.iter().any(|cell| cell.projected.is_some());
        t!(
            "report-measure-table",
            measure = self.quantity.label(),
            is_projected
        )
    }

    /// A cell's place on the scale of [`report::heat_colour`].
    pub fn shade(&self, cell: &Cell) -> f32 {
        match (cell.shown(), &self.quantity) {
            (value, _) if value.is_nan() => 0.5,
            (value, Quantity::Score(_)) => value as f32,
            (value, _) => (0.5 + value / self.largest / 2.0) as f32,
        }
    }

    fn grid(&self, field: fn(&Cell) -> Value) -> Value {
        self.rows()
            .map(|row| Value::from_iter(row.iter().map(field)))
            .collect()
    }
}

impl Serialize for MeasureTable {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let each = |field: fn(&Entry) -> &String| Vec::from_iter(self.entries.iter().map(field));
        let mut record = row! {
            "seed": self.seed, "duels": self.duels,
            "names": each(|entry| &entry.name), "fighters": each(|entry| &entry.fighter),
            "win_rate": self.grid(|cell| json!(cell.win_rate)),
        };
        record.insert(
            self.quantity.name(),
            self.grid(|cell| json!(cell.found.value)),
        );
        record.extend(row! { "ci95": self.grid(|cell| json!((!cell.found.value.is_nan()).then_some(cell.found.ci95))) });
        if self.cells.iter().any(|cell| cell.projected.is_some()) {
            record.extend(row! { "projected": self.grid(|cell| json!(cell.projected)) });
        }
        record.serialize(serializer)
    }
}

impl Report for MeasureTable {
    fn timeouts(&self) -> Option<Message> {
        let pairs = self.entries.iter().cartesian_product(&self.entries);
        let rates = pairs.zip(self.cells.iter().map(|cell| cell.timeout_rate));
        timeouts::of_many(rates, |(a, b)| {
            t!("lab-against", a = &a.label, b = &b.label)
        })
    }

    fn csv(&self) -> String {
        let labels = || self.entries.iter().map(|entry| json!(entry.label));
        let header = chain([json!("name")], labels()).collect();
        let line = |(label, row): (Value, &[Cell])| {
            chain([label], row.iter().map(|cell| json!(cell.shown()))).collect()
        };
        Dialect::Commas.write(chain([header], labels().zip(self.rows()).map(line)))
    }

    fn plot(&self) -> Plot {
        Plot::Heat(report::HeatPlot {
            key: t!("plot-measure-table", measure = self.quantity.label()),
            labels: self
                .entries
                .iter()
                .map(|entry| entry.label.clone())
                .collect(),
            shades: self.cells.iter().map(|cell| self.shade(cell)).collect(),
            figures: self.cells.iter().map(|cell| self.figure(cell)).collect(),
        })
    }
}
